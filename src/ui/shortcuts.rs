//! The lists of keys.

use egui::{Grid, RichText, Ui};

use super::Look;
use super::theme::{BODY, bold};
use super::widgets::fold;
use crate::files::IN_BROWSER;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shortcuts {
    #[default]
    Lesson,
    Board,
    Game,
    Editor,
    Graph,
}

impl Shortcuts {
    pub const ALL: [Self; 5] = [Self::Lesson, Self::Board, Self::Game, Self::Editor, Self::Graph];

    pub fn name(self) -> Message {
        match self {
            Self::Lesson => msg!("page-notebook"),
            Self::Board => msg!("keys-of-boards"),
            Self::Game => msg!("keys-of-games"),
            Self::Editor => msg!("page-editor"),
            Self::Graph => msg!("keys-of-graphs"),
        }
    }

    /// Some keys, and what they do.
    fn rows(self) -> Vec<(Message, Message)> {
        let plain = |keys: &str| msg!("verbatim", text = keys);
        match self {
            Self::Lesson => {
                let mut rows = vec![
                    (msg!("keys-page"), msg!("keys-page-does")),
                    (plain("Tab"), msg!("keys-tab-does")),
                    (msg!("keys-select"), msg!("keys-select-does")),
                    (plain("Enter"), msg!("keys-enter-does")),
                    (msg!("code-run-keys"), msg!("keys-run-does")),
                    (plain("Ctrl + Enter"), msg!("keys-check-does")),
                    (plain("Esc"), msg!("keys-escape-does")),
                    (plain("Ctrl + Z, Y"), msg!("keys-undo-does")),
                    (plain("Ctrl + O, S"), msg!("keys-file-does")),
                    (plain("F1"), msg!("help")),
                ];
                rows.extend((!IN_BROWSER).then(|| (plain("F5"), msg!("present"))));
                rows
            }
            Self::Board => vec![
                (plain("← →"), msg!("keys-step-does")),
                (plain("↑ ↓"), msg!("keys-line-does")),
                (plain("L"), msg!("keys-grain-does")),
                (msg!("keys-play"), msg!("keys-play-does")),
                (msg!("keys-ends"), msg!("keys-ends-does")),
                (plain("+ −"), msg!("keys-speed-does")),
                (plain("N"), msg!("keys-guess-does")),
                (msg!("keys-select"), msg!("keys-select-does")),
                (plain("W, S, G"), msg!("keys-edit-does")),
                (msg!("keys-right-click"), msg!("keys-right-click-does")),
            ],
            Self::Game => vec![
                (msg!("keys-steer"), msg!("keys-steer-does")),
                (msg!("keys-play"), msg!("keys-turn-does")),
                (msg!("keys-back"), msg!("keys-back-does")),
                (msg!("keys-ends"), msg!("keys-ends-does")),
                (plain("← →"), msg!("keys-time-does")),
                (plain("Enter"), msg!("keys-play-on-does")),
                (plain("1, 2, 3, 4"), msg!("keys-explain-does")),
            ],
            Self::Graph => vec![
                (plain("← ↑ → ↓"), msg!("graph-keys-arrows")),
                (msg!("keys-select"), msg!("graph-keys-move")),
                (plain("N"), msg!("graph-keys-add")),
                (plain("J"), msg!("graph-keys-join")),
                (plain("Enter, H"), msg!("graph-keys-type")),
                (plain("S, G"), msg!("graph-keys-ends")),
                (plain("D"), msg!("graph-keys-direction")),
                (msg!("graph-keys-delete"), msg!("graph-delete")),
                (plain("Ctrl + Z, Y"), msg!("keys-undo-does")),
            ],
            Self::Editor => vec![
                (msg!("editor-keys-move"), msg!("editor-keys-move-does")),
                (msg!("keys-play"), msg!("editor-keys-tap-does")),
                (msg!("keys-select"), msg!("editor-keys-drag-does")),
                (plain("B E L R K F M V"), msg!("editor-keys-letters-does")),
                (plain("Ctrl + A C X V"), msg!("editor-keys-clipboard-does")),
                (plain("+ − 0"), msg!("editor-keys-zoom-does")),
                (plain("Esc"), msg!("editor-keys-escape-does")),
                (msg!("keys-right-click"), msg!("editor-keys-right-does")),
                (msg!("editor-keys-wheel"), msg!("editor-keys-wheel-does")),
            ],
        }
    }

    pub fn table(self, ui: &mut Ui) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        Grid::new(("keys", self as u8)).min_row_height(22.0).spacing([16.0, 2.0]).show(ui, |ui| {
            for (key, does) in self.rows() {
                ui.label(RichText::new(ui.tr(key)).font(bold(BODY)));
                ui.label(ui.tr(does));
                ui.end_row();
            }
        });
    }

    pub fn button(self, ui: &mut Ui) {
        fold(ui, msg!("keys"), |ui| self.table(ui));
    }
}
