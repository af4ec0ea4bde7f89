//! Proving that a lesson works, before a class meets it.

use strum::VariantArray;

use super::{Cell, Fault, Markup, Notebook};
use crate::keys::Fields;
use crate::text::{Lang, Message, excerpt, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub cells: usize,
    pub questions: usize,
    /// The questions that only a teacher can mark, and so were only set.
    pub unmarked: usize,
    pub faults: Vec<Fault>,
    /// What works, but teaches less than its author meant.
    pub warnings: Vec<Fault>,
}

/// Runs every cell as its author wrote it, and tries each question with a right and a wrong answer.
pub fn check(notebook: &Notebook) -> Report {
    let fresh = notebook.without_work();
    let mut report = Report::default();
    if fresh.document.blocks.is_empty() {
        report.faults.push(Fault::new(1, msg!("check-empty")));
    }
    for block in &fresh.document.blocks {
        report.faults.extend(block.faults.iter().cloned());
        let doubts = (block.part.kind == Markup::Toml)
            .then(|| Fields::parse(&block.part).ok())
            .flatten()
            .map(Fields::doubts_about_graph);
        report.warnings.extend(doubts.into_iter().flatten());
        if let Some(cell) = block.cell() {
            report.cells += 1;
            let line = block.part.lines_before + 1;
            let cause = try_cell(&fresh.plugged(cell), line, &mut report).err();
            report.faults.extend(cause.map(|cause| Fault::new(line, cause)));
        }
        let facts = block.proses().into_iter().flat_map(|prose| prose.facts());
        for (fact, written) in facts.filter(|(fact, _)| fact.resolve(&fresh.document).is_ok()) {
            let cause = match fact.value(&fresh) {
                Ok(value) if stands_for(written, &value) => continue,
                Ok(value)
                    if let Ok(answers) = fact.right_answers(&fresh)
                        && answers.iter().any(|answer| stands_for(written, answer)) =>
                {
                    let cause =
                        msg!("check-partial-key", written = excerpt(written), value = value);
                    report.warnings.push(Fault::new(fact.line, cause));
                    continue;
                }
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

fn try_cell(cell: &Cell, line: usize, report: &mut Report) -> Result<(), Message> {
    let setup = cell.ground.as_ref().map(|ground| &ground.setup);
    report.questions += usize::from(cell.activity.question.is_some());
    cell.activity.exhibit.iter().try_for_each(|exhibit| exhibit.check(cell))?;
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
        Some(_) if !task.can_go_wrong() => {
            report.warnings.push(Fault::new(line, msg!("check-cannot-go-wrong")));
        }
        Some(_) => {}
    }
    Ok(())
}
