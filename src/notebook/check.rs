//! Proving that a lesson works, before a class meets it.

use strum::VariantArray;

use super::{Block, Cell, Content, Controls, Document, Fault, Notebook, Work};
use crate::question::{Ask, Question};
use crate::script::Script;
use crate::text::{Lang, Message, excerpt, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub cells: usize,
    pub questions: usize,
    /// The questions that only a teacher can mark, and so were only set.
    pub unmarked: usize,
    pub faults: Vec<Fault>,
}

/// Runs every cell as its author wrote it, and tries each question with a right and a wrong answer.
pub fn check(notebook: &Notebook) -> Report {
    let fresh = Notebook { document: notebook.document.clone(), work: Work::default() };
    let mut report = Report::default();
    if fresh.document.blocks.is_empty() {
        report.faults.push(Fault::new(1, msg!("check-empty")));
    }
    for block in &fresh.document.blocks {
        report.faults.extend(block.faults.iter().cloned());
        if let Some(cell) = block.cell() {
            report.cells += 1;
            let cause = try_cell(&fresh.plugged(cell), &mut report).err();
            report.faults.extend(cause.map(|cause| Fault::new(block.part.lines_before + 1, cause)));
        }
        let facts = block.proses().into_iter().flat_map(|prose| prose.facts());
        for (fact, written) in facts.filter(|(fact, _)| fact.resolve(&fresh.document).is_ok()) {
            let cause = match fact.value(&fresh) {
                Ok(value) if stands_for(written, &value) => continue,
                Ok(value) => msg!("check-stale-fact", written = excerpt(written), value = value),
                Err(cause) => cause,
            };
            report.faults.push(Fault::new(fact.line, cause));
        }
    }
    report
}

/// What is written shows on GitHub, so it must be true, or else claim nothing.
fn stands_for(written: &str, value: &Message) -> bool {
    let plain = |text: &str| text.trim().replace('−', "-");
    let mut values = Lang::VARIANTS.iter().map(|&lang| value.text(lang));
    ["", "?"].contains(&written.trim()) || values.any(|value| plain(&value) == plain(written))
}

fn try_cell(cell: &Cell, report: &mut Report) -> Result<(), Message> {
    let setup = cell.ground.as_ref().map(|ground| &ground.setup);
    report.questions += usize::from(cell.activity.question.is_some());
    cell.activity.shown.iter().try_for_each(|shown| shown.check(cell))?;
    let Some(question) = &cell.activity.question else { return Ok(()) };
    let task = question.ask.set(setup)?;
    match task.examples()? {
        None => report.unmarked += 1,
        Some([right, _]) if !task.mark(&right).is_right() => {
            return Err(msg!("check-model-fails", answer = right.in_words()));
        }
        Some([_, wrong]) if task.mark(&wrong).is_right() => {
            return Err(msg!("check-wrong-passes", answer = wrong.in_words()));
        }
        Some(_) => {}
    }
    Ok(())
}

/// The first cell that is not the same in a lesson's twin, but for its words.
pub fn compare_twins(own: &Document, twin: &Document) -> Option<Fault> {
    fn live(document: &Document) -> impl Iterator<Item = &Block> {
        let is_live =
            |block: &&Block| matches!(block.content, Content::Cell(_) | Content::Maze(..));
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
                // A problem's names are words too.
                let shape = |cell: &Cell| {
                    let mut choices =
                        cell.controls.as_ref().map(Controls::words).unwrap_or_default();
                    choices.retain(|key, value| key != "problem" || !value.contains(':'));
                    let mut activity = cell.activity.clone();
                    // So are a script's comments.
                    if let Some(Question { ask: Ask::Code(exercise), .. }) = &mut activity.question
                    {
                        exercise.starter = exercise.starter.without_comments();
                        exercise.solution = exercise.solution.map(Script::without_comments);
                    }
                    (cell.wording.all().count(), choices, activity)
                };
                (&a.id, &a.code, &a.ground, shape(a)) == (&b.id, &b.code, &b.ground, shape(b))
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
