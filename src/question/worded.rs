//! Questions whose words are all the author's: multiple choice, and an answer to write out.

use super::{Answer, Task, Verdict};
use crate::text::{Message, msg};

pub struct Choice {
    pub choices: usize,
    pub right: Option<usize>,
}

impl Task for Choice {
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

pub struct Text;

impl Task for Text {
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
