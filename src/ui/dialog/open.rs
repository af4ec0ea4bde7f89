//! Choosing a lesson or a maze to open. A path can be typed, since a locked-down computer may
//! have no file chooser.

use egui::{Button, Ui};

use super::{LONGEST_PATH, Outcome, Step, confirm, is_entered, labelled, title};
use crate::files;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::app::Opening;

use crate::ui::widgets::focus_when_new;

#[derive(Default)]
pub struct Open {
    path: String,
}

impl Open {
    pub fn show(&mut self, ui: &mut Ui) -> Step {
        title(ui, msg!("open-title"));
        ui.label(ui.tr(msg!("open-about")));
        let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
        let (field, browses) =
            labelled(ui, msg!("open-path"), &mut self.path, LONGEST_PATH, browse);
        focus_when_new(&field);
        if let Some(path) = browses.then(|| rfd::FileDialog::new().pick_file()).flatten() {
            return Opening::of_file(path).map(|opening| Some(Outcome::Open(opening)));
        }
        let has_path = !self.path.trim().is_empty();
        let (opens, cancels) = confirm(ui, msg!("open-button"));
        if has_path && (opens || is_entered(&field)) {
            return Opening::of_file(files::typed_path(&self.path))
                .map(|opening| Some(Outcome::Open(opening)));
        }
        Ok(cancels.then_some(Outcome::Closed))
    }
}
