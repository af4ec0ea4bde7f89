//! Under the board: what A* and the thief make of it, what it lacks, and the view's buttons.

use egui::{Button, Label, Rect, RichText, Ui};

use super::hands::ZOOM_STEP;
use super::{Editor, View, palette};
use crate::edit::{Effort, Ink, with_dots};
use crate::explain::ending;
use crate::game::city::MapError;
use crate::maze::End;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::{Carve, from_right, row};
use crate::ui::theme::BODY;
use crate::ui::widgets::{prose, speak};

pub const HEIGHT: f32 = 56.0;
const LINE: f32 = 26.0;

fn say(ui: &mut Ui, message: Message) {
    let job = prose(ui, &ui.tr(message), BODY);
    speak(&ui.add(Label::new(job).truncate()));
}

impl Editor {
    pub(super) fn status(&mut self, ui: &mut Ui, mut rect: Rect, room: Rect) {
        ui.spacing_mut().interact_size.y = LINE - 2.0;
        ui.spacing_mut().button_padding.y = 1.0;
        from_right(&mut row(ui, "routes", rect.cut_top(LINE)), |ui| {
            self.view_buttons(ui, room);
            self.routes(&mut row(ui, "words", ui.available_rect_before_wrap()));
        });
        from_right(&mut row(ui, "needs", rect), |ui| {
            self.place(ui);
            self.needs(&mut row(ui, "words", ui.available_rect_before_wrap()));
        });
    }

    fn routes(&mut self, ui: &mut Ui) {
        let routes = match &self.survey.routes {
            Ok(routes) => routes,
            Err(error) => return say(ui, msg!("editor-search-lacks", cause = error.message())),
        };
        let search = match &routes.search {
            Ok(solution) => solution
                .cost
                .map_or(msg!("editor-no-path"), |cost| msg!("editor-path", cost = cost)),
            Err(_) => msg!("editor-path-unknown"),
        };
        match &routes.chase {
            Ok(chase) => say(ui, msg!("editor-routes", search = search, ending = ending(chase))),
            Err(_) => say(ui, search),
        }
        let can_try_harder = self.survey.is_over_budget() && self.survey.effort == Effort::AtRest;
        if can_try_harder && ui.button(ui.tr(msg!("compare-run-all"))).clicked() {
            self.survey.update(&mut self.easel.draft, Effort::Whole);
            ui.request_repaint();
        }
    }

    fn needs(&mut self, ui: &mut Ui) {
        let Err(error) = self.survey.city else { return say(ui, msg!("editor-city-ready")) };
        say(ui, msg!("editor-city-lacks", cause = error.message()));
        if matches!(error, MapError::NoBags | MapError::BagOutOfReach(_))
            && ui.button(ui.tr(msg!("editor-dots-fix"))).clicked()
        {
            self.easel.replace(with_dots(self.easel.maze()));
        }
    }

    fn view_buttons(&mut self, ui: &mut Ui, room: Rect) {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.add_enabled(!self.view.fits(), Button::new(ui.tr(msg!("board-zoom-out")))).clicked() {
            self.view = View::default();
        }
        for (sign, name, factor) in [
            ("+", msg!("board-zoom-in"), ZOOM_STEP),
            ("−", msg!("editor-zoom-out"), ZOOM_STEP.recip()),
        ] {
            let name = ui.tr(name);
            if ui.button(sign).on_hover_text(&name).accessible_name(name).clicked() {
                self.view.zoom(self.easel.maze(), room, factor, room.center());
            }
        }
    }

    /// The cursor's cell, and the maze's size.
    fn place(&mut self, ui: &mut Ui) {
        let maze = self.easel.maze();
        let mut words = format!("{} × {}", maze.width(), maze.height());
        if maze.wraps() {
            words = format!("{words} ↔");
        }
        if let Some(cell) = self.hands.cursor {
            let mark = End::BOTH.into_iter().find(|&end| maze.marks(end).contains(&cell));
            let (kind, _) = palette::about_ink(mark.map_or(Ink::Tile(maze.tile(cell)), Ink::Mark));
            words = format!("{cell} {} · {words}", ui.tr(kind));
        }
        speak(&ui.label(RichText::new(words).weak()));
    }
}
