//! Where a file is to be saved. A folder can be typed, since a locked-down computer may have no
//! file chooser.

use std::path::{Path, PathBuf};

use egui::{Button, Response, Ui};

use super::form::{LONGEST_PATH, confirm, labelled};
use super::{Outcome, Step};
use crate::files::{self, Desk};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::widgets::{complain, focus_when_new, is_entered};

pub struct Destination {
    pub file: String,
    /// Why the dialog is not ready to save, if it is not.
    pub lacks: Option<Message>,
    /// If the dialog has none of its own, it begins as the one last saved in.
    folder: Option<String>,
    /// A file that is already there, and that he has been asked about.
    doubted: Option<PathBuf>,
    holds_work: bool,
}

impl Destination {
    pub fn new(file: String, folder: Option<&Path>) -> Self {
        let folder = folder.map(|folder| folder.display().to_string());
        Self { file, lacks: None, folder, doubted: None, holds_work: false }
    }

    /// `above` is a field that the dialog has before these, and `with_ending` completes a typed name.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        above: Option<Response>,
        with_ending: impl Fn(PathBuf) -> PathBuf,
        write: impl FnOnce(&mut Desk, &Path) -> Result<(), Message>,
    ) -> Step {
        let (file, _) = labelled(ui, msg!("save-file"), &mut self.file, LONGEST_PATH, None);
        let folder = self.folder.get_or_insert_with(|| {
            desk.last_folder.clone().unwrap_or_else(files::documents).display().to_string()
        });
        let fields: Vec<Response> =
            above.into_iter().chain([file]).chain(folder_field(ui, folder)).collect();
        focus_when_new(&fields[0]);

        let folder = files::typed_path(folder);
        let path = with_ending(folder.join(files::typed_path(&self.file)));
        let replaces = self.doubted.as_ref() == Some(&path);
        if replaces {
            complain(
                ui,
                if self.holds_work { msg!("save-holds-work") } else { msg!("save-exists") },
            );
        }
        let (saves, cancels) =
            confirm(ui, if replaces { msg!("save-replace") } else { msg!("save-button") });
        if !saves && (replaces || !fields.iter().any(is_entered)) {
            return Ok(cancels.then_some(Outcome::Closed));
        }
        if let Some(cause) =
            self.lacks.clone().or(self.file.trim().is_empty().then(|| msg!("save-needs-name")))
        {
            return Err(cause);
        }
        if files::exists(&path) && !replaces {
            (self.holds_work, self.doubted) = (files::holds_work(&path), Some(path));
            return Ok(None);
        }
        write(desk, &path)?;
        desk.last_folder = Some(folder);
        let name = path.display().to_string();
        desk.notices = vec![if files::IN_BROWSER {
            msg!("browser-saved", name = name)
        } else {
            msg!("save-done", name = name)
        }];
        Ok(Some(Outcome::Closed))
    }
}

/// A browser chooses the folder itself.
fn folder_field(ui: &mut Ui, folder: &mut String) -> Option<Response> {
    if files::IN_BROWSER {
        return None;
    }
    let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
    let (field, browses) = labelled(ui, msg!("save-folder"), folder, LONGEST_PATH, browse);
    if let Some(picked) = browses.then(|| files::pick_folder(folder)).flatten() {
        *folder = picked.display().to_string();
    }
    Some(field)
}
