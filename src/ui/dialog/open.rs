//! Choosing a lesson or a maze to open, or pasting a link, a maze or a graph. A path can be typed, since a locked-down
//! computer may have no file chooser.

use egui::{Button, Event, Ui};

use super::form::{confirm, labelled, title};
use super::{Outcome, Step};
use crate::files::{self, IN_BROWSER};
use crate::notebook::{LONGEST_CODE, Link};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::app::Opening;
use crate::ui::widgets::{focus_when_new, is_entered, main_button};

#[derive(Default)]
pub struct Open {
    typed: String,
}

impl Open {
    pub fn show(&mut self, ui: &mut Ui) -> Step {
        title(ui, msg!("open-title"));
        ui.label(ui.tr(msg!("open-about")));
        // A field of one line would join the rows.
        let rows = ui.input_mut(|input| {
            let has_rows = |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains(['\n', '\r']));
            input.events.extract_if(.., has_rows).last()
        });
        if let Some(Event::Paste(text)) = rows {
            let opening = Link::read(&text).map(|link| Ok(Opening::Link(link?.into())));
            return Ok(Some(Outcome::Open(
                opening.unwrap_or_else(|| Opening::of_pasted(text.as_bytes()))?,
            )));
        }
        // Room for a link that is too long, so that it is told as such and not as damaged.
        let longest = 2 * LONGEST_CODE;
        let (field, browses) = if IN_BROWSER {
            let choose = ui.add(main_button(ui, msg!("browser-choose")));
            ui.weak(ui.tr(msg!("browser-choose-together")));
            ui.separator();
            focus_when_new(&choose);
            (labelled(ui, msg!("open-link"), &mut self.typed, longest, None).0, choose.clicked())
        } else {
            let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
            let (field, browses) =
                labelled(ui, msg!("open-path"), &mut self.typed, longest, browse);
            focus_when_new(&field);
            (field, browses)
        };
        let (opens, cancels) = confirm(ui, msg!("open-button"));
        let opening = if let Some(path) = browses.then(files::pick_file).flatten() {
            Opening::of_file(path)?
        } else if self.typed.trim().is_empty() || !(opens || is_entered(&field)) {
            return Ok(cancels.then_some(Outcome::Closed));
        } else {
            let path = files::typed_path(&self.typed);
            match Link::read(&self.typed).filter(|_| !files::exists(&path)) {
                Some(link) => Opening::Link(link?.into()),
                None if files::exists(&path) => Opening::of_file(path)?,
                None => match Opening::of_pasted(self.typed.as_bytes()) {
                    Ok(opening) => opening,
                    Err(_) if IN_BROWSER => return Err(msg!("link-none")),
                    Err(_) => Opening::of_file(path)?,
                },
            }
        };
        Ok(Some(Outcome::Open(opening)))
    }
}
