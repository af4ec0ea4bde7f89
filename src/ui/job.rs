//! Long work, done a little between frames, since a browser has no threads.

use egui::{ProgressBar, Ui};

use super::Look;
use crate::files::clock;
use crate::script::Patience;
use crate::text::msg;

/// Of a frame's 16 milliseconds.
const SECONDS_A_FRAME: f64 = 0.008;
const SECONDS_WHILE_WAITING: f64 = 0.15;

/// Dropping it cancels it. Its iterator's least size says how much is left, and is 0 only at the end.
pub struct Job<T> {
    items: Box<dyn Iterator<Item = T>>,
    total: usize,
    seconds_a_frame: f64,
    patience: Patience,
}

impl<T> Job<T> {
    pub fn new(items: impl Iterator<Item = T> + 'static) -> Self {
        Self {
            total: items.size_hint().0,
            items: Box::new(items),
            seconds_a_frame: SECONDS_A_FRAME,
            patience: Patience::default(),
        }
    }

    /// For work that the user only waits for. With no graphics card, to draw each frame takes longer than the work.
    pub fn hurried(self) -> Self {
        Self { seconds_a_frame: SECONDS_WHILE_WAITING, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.items.size_hint().0 == 0
    }

    /// This frame's results: at least one, unless it is done or waits for a student's code.
    pub fn work(&mut self, ui: &Ui) -> Vec<T> {
        let (until, mut results) = (clock() + self.seconds_a_frame, Vec::new());
        if self.patience.is_waiting() && !self.patience.is_due() {
            return results;
        }
        while let Some(item) = self.next() {
            results.push(item);
            if clock() > until {
                break;
            }
        }
        if !results.is_empty() {
            ui.request_repaint();
        }
        results
    }

    /// An item that had to wait for a student's code is dropped, and the iterator must give it again.
    fn next(&mut self) -> Option<T> {
        self.patience.finish(|| self.items.next())?
    }

    /// All the results that are left.
    pub fn finish(mut self) -> Vec<T> {
        std::iter::from_fn(|| self.next()).collect()
    }

    pub fn bar(&self, ui: &mut Ui, width: f32) {
        ui.visuals_mut().extreme_bg_color = ui.palette().control;
        let bar =
            ProgressBar::new(1.0 - self.items.size_hint().0 as f32 / self.total.max(1) as f32);
        ui.add(bar.desired_width(width).desired_height(10.0))
            .accessible_name(ui.tr(msg!("job-progress")));
    }
}
