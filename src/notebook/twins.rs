//! Comparing a lesson with its translation.

use super::{Block, Cell, Content, Controls, Document, Fault};
use crate::question::{Ask, Question};
use crate::text::msg;

impl Cell {
    /// Whether the two are the same, but for their words.
    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        let shape = |cell: &Self| {
            // A problem's names are words too.
            let mut choices = cell.controls.as_ref().map(Controls::words).unwrap_or_default();
            choices.retain(|key, value| !key.ends_with("problem") || !value.contains(':'));
            let mut activity = cell.activity.clone();
            // So are a script's comments.
            if let Some(Question { ask: Ask::Code(exercise), .. }) = &mut activity.question {
                for code in exercise.solution.iter_mut().chain([&mut exercise.starter]) {
                    *code = exercise.language.without_comments(code).into();
                }
            }
            (choices, activity)
        };
        (&self.id, &self.code, &self.ground, shape(self))
            == (&other.id, &other.code, &other.ground, shape(other))
    }
}

/// The first cell that is not the same in a lesson's twin, but for its words.
pub fn compare_twins(own: &Document, twin: &Document) -> Option<Fault> {
    fn live(document: &Document) -> impl Iterator<Item = &Block> {
        let is_live =
            |block: &&Block| matches!(block.content, Content::Cell(_) | Content::World(..));
        document.blocks.iter().filter(is_live)
    }
    let mut twins = live(twin);
    for block in live(own) {
        let line = block.part.lines_before + 1;
        let Some(other) = twins.next() else {
            return Some(Fault::new(line, msg!("check-twin-lacks")));
        };
        let is_same = match (block.cell(), other.cell()) {
            (Some(a), Some(b)) => {
                a.has_shape_of(b) && a.wording.all().count() == b.wording.all().count()
            }
            _ => block.content == other.content,
        };
        if !is_same {
            return Some(Fault::new(
                line,
                msg!("check-twin-differs", twin = other.part.lines_before + 1),
            ));
        }
    }
    let end = own.blocks.last().map_or(1, |block| block.part.lines_before + 1);
    twins.next().map(|extra| {
        Fault::new(end, msg!("check-twin-has-more", twin = extra.part.lines_before + 1))
    })
}
