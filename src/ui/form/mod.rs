//! The form in which a block is changed. It has a field for each key that the block's reader asks for.

mod fields;
mod labels;

use std::sync::Arc;

use egui::{CollapsingHeader, Ui};

use super::Look;
use super::widgets::complain;
use crate::keys::{Entry, Key};
use crate::notebook::{Amendment, Block, BlockForm, Document, Markup};
use crate::text::msg;

pub enum Filled {
    /// The block's new source.
    Source(String),
    /// The teacher's notes that follow it.
    Notes(String),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    What,
    Where,
    Search,
    Own,
    Conventions,
    Marks,
    More,
}

fn section(key: &Key, is_question: bool) -> Section {
    match key.name {
        "ask" | "prompt" | "choices" | "define" => Section::What,
        "show" if !is_question => Section::What,
        "show" => Section::Where,
        _ if key.entry == Entry::World => Section::Where,
        "algo" | "left" | "right" | "rule" | "heuristic" | "right-heuristic" => Section::Search,
        "points" | "graded" | "hint" | "explain" => Section::Marks,
        "id" | "code" | "own-problem" | "solution" => Section::More,
        "free-ties" => Section::Conventions,
        _ if key.usual.is_some() => Section::Conventions,
        _ => Section::Own,
    }
}

/// Nothing if its text is past a form's help.
pub fn of(ui: &Ui, document: &Document, index: usize) -> Option<Arc<BlockForm>> {
    type Known = (usize, String, Arc<BlockForm>);
    let (id, part) = (egui::Id::unique("form"), &document.blocks[index].part);
    let known = ui.data(|data| data.get_temp::<Known>(id)).filter(|known| known.0 == index);
    if let Some((.., form)) = known.as_ref().filter(|known| known.1 == part.source) {
        return Some(form.clone());
    }
    let form = Arc::new(BlockForm::new(
        document,
        part,
        known.as_ref().map_or(&[], |known| &known.2.keys),
    )?);
    ui.data_mut(|data| data.insert_temp::<Known>(id, (index, part.source.clone(), form.clone())));
    Some(form)
}

pub fn faults(ui: &mut Ui, block: &Block) {
    block.faults.iter().take(3).for_each(|fault| complain(ui, labels::of_fault(fault)));
}

/// `step` is the one on show on the block's board.
pub fn show(
    ui: &mut Ui,
    form: &BlockForm,
    document: &Document,
    index: usize,
    step: Option<usize>,
) -> Option<Filled> {
    let (is_question, mut amendment, mut notes) = (form.has("ask"), None, None);
    let mut keys = Vec::from_iter(form.keys.iter().filter(|key| key.entry != Entry::Idle));
    keys.sort_by_key(|key| {
        (section(key, is_question), key.name != "ask", ["hint", "explain"].contains(&key.name))
    });
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 26.0);
    for keys in keys.chunk_by(|a, b| section(a, is_question) == section(b, is_question)) {
        let own = section(keys[0], is_question);
        let mut add = |ui: &mut Ui| {
            for key in keys {
                amendment = fields::field(ui, form, key, document).or(amendment.take());
                if let Some(step) = step.filter(|&step| {
                    key.name == "step" && form.text("step").parse().unwrap_or(0) != step
                }) && ui.button(ui.tr(msg!("form-use-step", step = step))).clicked()
                {
                    amendment = Some(Amendment::Set("step", step.to_string()));
                }
            }
            if own == Section::Marks {
                let after = document
                    .blocks
                    .get(index + 1)
                    .filter(|block| matches!(block.part.kind, Markup::Notes { .. }));
                let (mut text, name) = (
                    after.map(|block| block.part.source.clone()).unwrap_or_default(),
                    ui.tr(msg!("notes-title")),
                );
                fields::heading(ui, &name);
                notes = fields::lines(ui, &mut text, &name, false).then_some(text);
            }
        };
        let title = match own {
            Section::Conventions => msg!("form-conventions"),
            Section::Marks => msg!("form-marks"),
            Section::More => msg!("form-more"),
            _ => {
                add(ui);
                continue;
            }
        };
        ui.add_space(6.0);
        CollapsingHeader::new(ui.tr(title))
            .default_open(own == Section::Marks)
            .show_unindented(ui, add);
    }
    amendment
        .map(|amendment| Filled::Source(form.amended(document, &amendment)))
        .or(notes.map(Filled::Notes))
}
