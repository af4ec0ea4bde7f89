//! Saving work as it is done, and noticing when a lesson's file changes.

use egui::{Ui, ViewportCommand};

use crate::files::{Desk, Seen, Watch, late_failure};
use crate::text::{Message, msg};

const SAVE_EVERY: f64 = 0.5;
/// Saving a huge maze takes a few frames, so it waits a second more for each of these.
const CELLS_A_SECOND: f64 = 1_000_000.0;
const RETRY_EVERY: f64 = 3.0;

#[derive(Default)]
pub struct Keeper {
    /// Why work is not being saved, for as long as it is not.
    pub failure: Option<Message>,
    tried_at: Option<f64>,
    has_refused_to_close: bool,
    watch: Option<Watch>,
}

impl Keeper {
    pub fn tend(&mut self, ui: &Ui, desk: &mut Desk) {
        let (now, is_dragging, is_closing) = ui.input(|input| {
            (
                input.time,
                input.pointer.any_down() && input.pointer.has_pointer(),
                input.viewport().close_requested(),
            )
        });
        if !desk.needs_saving() {
            if std::mem::replace(&mut self.failure, late_failure()) != self.failure {
                ui.request_repaint();
            }
            return;
        }
        let every = if self.failure.is_some() {
            RETRY_EVERY
        } else {
            SAVE_EVERY + desk.book().notebook().work.cells() as f64 / CELLS_A_SECOND
        };
        let wait = self.tried_at.map_or(0.0, |tried_at| tried_at + every - now);
        if is_closing || (wait <= 0.0 && !is_dragging) {
            let failure = desk.save().err().or_else(late_failure);
            if failure != self.failure || !desk.notices.is_empty() {
                ui.request_repaint();
            }
            (self.failure, self.tried_at) = (failure, Some(now));
        } else if self.failure.is_none() && wait > 0.0 {
            ui.request_repaint_after_secs(wait as f32);
        }
        if is_closing
            && desk.has_unsaved_work()
            && !std::mem::replace(&mut self.has_refused_to_close, true)
        {
            ui.send_viewport_cmd(ViewportCommand::CancelClose);
            desk.notices.push(msg!("store-closing"));
        }
    }

    /// Whether the notebook's file, or one that it names, has just been saved.
    pub fn is_changed_outside(&mut self, ui: &Ui, desk: &Desk) -> bool {
        let seen = &desk.book().seen;
        if self.watch.take_if(|watch| watch.has_changed() && watch.seen == *seen).is_some() {
            ui.request_repaint();
            return true;
        }
        if self.watch.as_ref().map(|watch| &watch.seen) != Some(seen) {
            let ctx = ui.ctx().clone();
            self.watch = (*seen != Seen::default())
                .then(|| Watch::new(seen.clone(), move || ctx.request_repaint()));
        }
        false
    }
}
