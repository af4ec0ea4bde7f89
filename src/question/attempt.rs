//! How a student has fared with a question.

use serde::{Deserialize, Serialize};

use super::{Answer, Verdict};
use crate::world::World;

/// These are stored in notebooks, so their names never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The one that counts: it is what is handed in, and marked.
    pub answer: Answer,
    /// The fingerprint of the maze that it was given on. On another it is no answer.
    pub maze: Option<u32>,
    #[serde(default)]
    pub mistakes: u32,
    /// Whether `answer` is right or, where there is no verdict, whole.
    #[serde(default)]
    pub done: bool,
    /// That maze, if it is not the author's.
    pub drawing: Option<World>,
    /// What he has gone on to try after a right answer. It counts only once it is right too.
    pub trying: Option<Answer>,
    /// The maze that he is trying on, if he has changed it since.
    pub trying_on: Option<World>,
}

impl Attempt {
    /// One that has not been judged yet.
    pub fn of(answer: Answer) -> Self {
        let (maze, drawing, trying, trying_on) = Default::default();
        Self { answer, maze, mistakes: 0, done: false, drawing, trying, trying_on }
    }

    pub(crate) fn is_trying(&self) -> bool {
        self.trying.is_some() || self.trying_on.is_some()
    }

    pub fn on_show(&self) -> Option<&Answer> {
        if self.is_trying() { self.trying.as_ref() } else { Some(&self.answer) }
    }

    /// Puts the answer that counts on show again.
    pub fn go_back(&mut self) {
        (self.trying, self.trying_on) = (None, None);
    }

    /// Takes his next answer, and returns whether it is now the one that counts. Code has no
    /// verdict until its author asks for one.
    pub(crate) fn take(
        &mut self,
        answer: Answer,
        verdict: Option<&Verdict>,
        is_complete: bool,
    ) -> bool {
        let is_typing = self.on_show().is_some_and(|old| answer.is_a_key_away_from(old));
        if matches!(verdict, Some(Verdict::Wrong(_))) && !is_typing {
            self.mistakes = self.mistakes.saturating_add(1);
        }
        self.done = match verdict {
            Some(Verdict::Unmarked) => is_complete,
            Some(Verdict::Right(_)) => true,
            _ if self.done => {
                self.trying = (answer != self.answer || self.trying_on.is_some()).then_some(answer);
                return false;
            }
            _ => false,
        };
        self.answer = answer;
        self.go_back();
        true
    }
}
