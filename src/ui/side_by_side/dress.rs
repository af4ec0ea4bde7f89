//! How much of itself the cell shows: in a lesson, only the controls that the text speaks of.

use super::SideBySide;
use crate::notebook::Pane;
use crate::text::msg;
use crate::ui::cell::Stage;
use crate::ui::widgets::Trim;

#[derive(Clone, Copy, Default)]
pub struct Dress {
    pub hides_tabs: bool,
    pub hides_python: bool,
    /// Whether a side's title is no menu.
    pub hides_chooser: bool,
    /// On a slide, that of the prose.
    pub sentence_size: Option<f32>,
}

impl SideBySide {
    pub fn dress(&mut self, stage: Stage) {
        let offer = stage.offer;
        let tabs = [
            msg!("pane-table"),
            msg!("pane-tree"),
            msg!("pane-pseudocode"),
            msg!("pane-python"),
            msg!("pane-source"),
        ];
        self.shared.dress = Dress {
            hides_tabs: !tabs.into_iter().any(|tab| offer.has(tab)) && self.shared.view.is_none(),
            hides_python: stage.cell.activity.pane != Some(Pane::Python)
                && (stage.cell.activity.hides_python
                    || stage.reading.notebook.document.asks_for_a_search()),
            hides_chooser: !offer.speaks_of(msg!("terms-chooser")),
            sentence_size: stage.is_slide.then_some(stage.reading.size),
        };
        let invites = stage.is_opening && self.shared.hides_panes && self.shared.question.is_none();
        self.transport.trim = match Trim::of(offer) {
            Trim::Lean { .. } if invites => Trim::Invitation,
            trim => trim,
        };
        self.solutions.iter_mut().for_each(|played| played.transport.trim = Trim::of(offer));
    }
}
