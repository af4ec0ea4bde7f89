//! The versions of a student's notebooks that have been kept.

use egui::{Label, RichText, ScrollArea, Ui};

use super::form::{last_button, title};
use super::made::SaveMade;
use super::{Outcome, Step};
use crate::files::{self, Desk, Kept};
use crate::text::{Message, list, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::theme::{BODY, GAP, bold};

pub struct KeptVersions {
    all: Vec<Kept>,
    pub saving: Option<SaveMade>,
}

fn account(kept: &Kept) -> Message {
    match &kept.notebook {
        Err(cause) => cause.clone(),
        Ok(_) if kept.differs_in.is_empty() => msg!("kept-same-answers"),
        Ok(notebook) => {
            let (done, all) = notebook.progress(&notebook.document.blocks);
            msg!(
                "kept-differs",
                count = kept.differs_in.len(),
                numbers = list(&kept.differs_in),
                progress = msg!("progress", done = done, all = all)
            )
        }
    }
}

/// Returns whether it is to be brought back, and whether to be saved.
fn row(ui: &mut Ui, kept: &Kept) -> [bool; 2] {
    ui.separator();
    let buttons = ui.horizontal(|ui| {
        from_right(ui, |ui| {
            let saves = ui.button(ui.tr(msg!("kept-save"))).clicked();
            let returns =
                kept.notebook.is_ok() && ui.button(ui.tr(msg!("kept-bring-back"))).clicked();
            let heading = Label::new(RichText::new(&kept.title).font(bold(BODY))).truncate();
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(heading));
            [returns, saves]
        })
    });
    ui.weak(ui.tr(account(kept)));
    buttons.inner
}

impl KeptVersions {
    pub fn new(desk: &Desk) -> Self {
        Self { all: desk.kept(), saving: None }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        if SaveMade::show_within(&mut self.saving, ui, desk)? {
            return Ok(None);
        }
        title(ui, msg!("kept-title"));
        ui.label(ui.tr(msg!("kept-about")));
        let height = (ui.content_rect().height() - 280.0).max(80.0);
        let asked =
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                if self.all.is_empty() {
                    ui.weak(ui.tr(msg!("kept-none")));
                }
                Vec::from_iter(self.all.iter().map(|kept| (kept, row(ui, kept))))
            });
        ui.add_space(GAP);
        let closes = last_button(ui, msg!("dialog-close"));
        for (kept, [returns, saves]) in asked.inner {
            if returns {
                return desk.bring_back(kept).map(|()| Some(Outcome::Closed));
            } else if saves {
                let name = files::name_from(&kept.title, "md");
                self.saving = Some(SaveMade::new(msg!("kept-title"), &name, kept.bytes()?));
            }
        }
        Ok(closes.then_some(Outcome::Closed))
    }
}
