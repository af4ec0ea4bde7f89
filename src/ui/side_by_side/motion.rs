//! Rows that move as the algorithm moves them: out of one list, and into their place in another.

use egui::emath::easing;
use egui::{Pos2, Ui, vec2};
use rustc_hash::FxHashMap;

/// Where each row in view is, from the pane's corner, by its entry's number.
type Places = FxHashMap<u32, Pos2>;

#[derive(Default)]
pub struct Motion {
    /// The step and the line on show.
    shown: Option<(usize, usize)>,
    since: f64,
    /// How much of the move is done.
    done: f32,
    before: Places,
    now: Places,
}

/// How a row is drawn in this frame.
pub struct Pose {
    pub corner: Pos2,
    pub opacity: f32,
}

impl Motion {
    /// Begins a frame. A jump of more than a step is not played.
    pub fn advance(&mut self, ui: &Ui, step: usize, line: usize, seconds: f32) {
        let (time, last) = (ui.input(|input| input.time), std::mem::take(&mut self.now));
        match self.shown.replace((step, line)) {
            Some((_, was)) if was == line => {}
            Some((was, _)) if was.abs_diff(step) <= 1 => (self.before, self.since) = (last, time),
            _ => self.since = f64::NEG_INFINITY,
        }
        self.done =
            if seconds > 0.0 { ((time - self.since) as f32 / seconds).min(1.0) } else { 1.0 };
        if self.done < 1.0 {
            ui.request_repaint();
        }
    }

    /// A row that was not there waits for the others to make room, and then slots in from the side.
    pub fn pose(&mut self, number: u32, place: Pos2) -> Pose {
        self.now.insert(number, place);
        let part = |from: f32, to: f32| {
            easing::cubic_in_out(((self.done - from) / (to - from)).clamp(0.0, 1.0))
        };
        match self.before.get(&number) {
            Some(was) => Pose { corner: was.lerp(place, part(0.0, 0.7)), opacity: 1.0 },
            None => {
                let arrived = part(0.45, 1.0);
                Pose { corner: place - vec2(36.0 * (1.0 - arrived), 0.0), opacity: arrived }
            }
        }
    }
}
