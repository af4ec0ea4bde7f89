//! Questions whose words are all the author's: multiple choice, and an answer to write out.

use super::Input;
use super::kind::{Board, Kind};
use super::{Answer, Task, Verdict};
use crate::keys::{Entry, Fault, Fields};
use crate::setup::Setup;
use crate::text::{Message, msg};

pub const MOST_CHOICES: usize = 10;

/// Choices count from 1. A student's copy of a graded one does not say which is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    choices: usize,
    right: Option<usize>,
}

impl Task for Choice {
    fn input(&self, _: &[String]) -> Input {
        Input::Choices
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Choice(given) = answer else { return Verdict::other_kind() };
        match self.right {
            None => Verdict::Unmarked,
            Some(right) if given == right => Verdict::Right(msg!("right-choice")),
            Some(_) => Verdict::Wrong(msg!("wrong-choice")),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        Ok(self.right.map(|right| [right, right % self.choices + 1].map(Answer::Choice)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text;

impl Task for Text {
    fn input(&self, _: &[String]) -> Input {
        Input::Text
    }

    fn mark(&self, _: &Answer) -> Verdict {
        Verdict::Unmarked
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        Ok(None)
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        matches!(answer, Answer::Text(text) if !text.trim().is_empty())
    }
}

impl Kind for Choice {
    fn keys() -> &'static [&'static str] {
        &["choices", "reasons", "answer"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-choice"), "choices = [\"\", \"\"]\nanswer = 1".to_owned())]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        let (choices, reasons) =
            (fields.all_written("choices")?.len(), fields.all_written("reasons")?.len());
        if !(2..=MOST_CHOICES).contains(&choices) {
            return Err(fields.fault("choices", msg!("fault-choices", most = MOST_CHOICES)));
        }
        if ![0, choices].contains(&reasons) {
            return Err(fields.fault("reasons", msg!("fault-reasons", choices = choices)));
        }
        // A form shows both with the choices.
        fields.narrow("reasons", Entry::Idle);
        fields.describe("answer", Entry::Idle);
        match fields.number("answer", 1..=choices)? {
            None if !fields.flag("graded")? => Err(fields.missing("answer")),
            right => Ok(Self { choices, right }),
        }
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::Search, Board::Chase]
    }

    fn is_worded(&self) -> bool {
        true
    }

    fn is_markable(&self) -> bool {
        self.right.is_some()
    }

    fn set(&self, _: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(self.clone()))
    }
}

impl Kind for Text {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-written"), String::new())]
    }

    fn read(_: &mut Fields) -> Result<Self, Fault> {
        Ok(Self)
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::Search, Board::Chase]
    }

    fn is_worded(&self) -> bool {
        true
    }

    fn is_markable(&self) -> bool {
        false
    }

    fn set(&self, _: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Self))
    }
}
