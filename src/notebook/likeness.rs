//! Telling whether two documents are one lesson, or one homework.

use std::collections::BTreeMap;
use std::mem::discriminant;

use serde_json::{Value, json};

use super::prose::OPTIONS;
use super::student_copy::SECRETS;
use super::{Cell, Document, Prose};
use crate::world::World;

/// How another document departs from one. Questions go by their numbers in that one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Differences {
    pub title: bool,
    /// Those that are missing, of another kind or programming language, or in other words.
    pub reworded: Vec<usize>,
    /// Those of the rest that are on another maze, or at another step.
    pub moved: Vec<usize>,
    added: usize,
    questions: usize,
}

impl Differences {
    pub fn count(&self) -> usize {
        usize::from(self.title) + self.reworded.len() + self.moved.len() + self.added
    }

    /// Whether it is still the same notebook, with a few corrections.
    pub(crate) fn are_slight(&self) -> bool {
        !self.title && 2 * self.count() <= self.questions
    }
}

impl Document {
    /// A checksum of its title and its questions. The prose, the notes, the hints and the key can be
    /// corrected without changing it. It is stored in homework, so how it is worked out never changes.
    pub fn identity(&self) -> String {
        let questions = self.blocks.iter().filter_map(|block| {
            let maze =
                block.question()?.ground.as_ref().map(|ground| ground.setup.world.fingerprint());
            let mut keys: BTreeMap<String, Value> =
                toml_edit::de::from_str(&block.part.source).ok()?;
            keys.retain(|key, _| {
                !SECRETS.contains(&&**key)
                    && !["graded", "points"].contains(&&**key)
                    && !World::KEYS.contains(&&**key)
            });
            Some((keys, maze))
        });
        // A formula in the title counts as it was typed.
        let titled = self.blocks.iter().find(|block| block.section_title().is_some());
        let title =
            titled.and_then(|block| Prose::read_as(&block.part.source, 0, OPTIONS).section_title());
        let all =
            json!([title.filter(|title| !title.trim().is_empty()), Vec::from_iter(questions)]);
        format!("{:08x}", crc32fast::hash(all.to_string().as_bytes()))
    }

    pub(crate) fn differences_in(&self, other: &Self) -> Differences {
        let ask =
            |cell: &Cell| cell.activity.question.as_ref().map(|question| question.ask.clone());
        let words = |cell: &Cell| {
            let texts = cell.wording.prompt.iter().chain(&cell.wording.choices);
            let language = cell.exercise().map(|exercise| exercise.language);
            (
                ask(cell).as_ref().map(discriminant),
                language,
                Vec::from_iter(texts.map(Prose::words)),
            )
        };
        let place = |cell: &Cell| {
            let maze = cell.ground.as_ref().map(|ground| ground.setup.world.clone());
            (maze, ask(cell).and_then(|ask| ask.step()))
        };
        let mut found = Differences {
            title: self.title() != other.title(),
            added: other.questions().filter(|cell| self.cell(&cell.id).is_none()).count(),
            questions: self.questions().count(),
            ..Differences::default()
        };
        for (number, own) in (1..).zip(self.questions()) {
            match other.cell(&own.id).filter(|theirs| words(theirs) == words(own)) {
                None => found.reworded.push(number),
                Some(theirs) if place(theirs) != place(own) => found.moved.push(number),
                Some(_) => {}
            }
        }
        found
    }

    /// Whether it has this question, and would give any answer the same verdict.
    pub(crate) fn asks_the_same_as(&self, cell: &Cell) -> bool {
        self.cell(&cell.id).is_some_and(|own| own.has_shape_of(cell))
    }

    /// Whether it is the same to the letter, wherever in its file each part was.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        let [own, theirs] =
            [self, other].map(|each| each.blocks.iter().map(|block| &block.part.source));
        own.eq(theirs)
    }
}
