//! The board of a question about the ghosts.

use egui::{Key, Modifiers, Rect, Role, Sense, Ui, vec2};

use super::board;
use crate::explain::source_name;
use crate::figure::{Figure, centre, square};
use crate::maze::Pos;
use crate::question::Staging;
use crate::text::{Lang, msg};
use crate::ui::export::{Poster, Subject};
use crate::ui::layout::card;
use crate::ui::widgets::{Describe, focus_ring, move_cursor, speak_cursor, take_key};

#[derive(Clone)]
pub struct Asked {
    pub staging: Staging,
    pub is_wrong: bool,
    /// The cell that the keys have chosen.
    pub cursor: Option<Pos>,
}

impl Asked {
    fn paint(&self, figure: &mut Figure) {
        let Staging { streets, tableau, present, mind, chosen, .. } = &self.staging;
        board::draw(figure, &streets.maze, *tableau, *present, mind.as_slice());
        chosen
            .iter()
            .filter(|_| mind.is_none())
            .for_each(|&cell| figure.chosen(cell, self.is_wrong));
    }

    /// Returns the cell picked as an answer, if one was.
    pub fn show(&mut self, ui: &Ui, rect: Rect, has_keys: bool) -> Option<Pos> {
        let viewport = board::place(ui, &self.staging.streets.maze, card(ui, rect));
        let response =
            ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::click_and_drag());
        let player = self.staging.tableau.player;
        response.describe(
            Role::Canvas,
            msg!("targets-board", rules = source_name(self.staging.rules.source), cell = player),
        );
        let is_on_board = |cell| viewport.visible.contains(centre(cell));
        let cursor =
            if has_keys { move_cursor(ui, self.cursor, player, is_on_board) } else { self.cursor };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            response.request_focus();
        }
        speak_cursor(ui, &response, &self.staging.streets.maze, cursor);
        let pointed = response.hover_pos().map(|point| viewport.cell_at(point));
        viewport.draw(ui, |figure| {
            self.paint(figure);
            for (cell, pixels) in [(pointed, 1.5), (self.cursor, 3.0)] {
                cell.inspect(|&cell| {
                    figure.outline(square(cell), 0.08, pixels / figure.pixels, figure.palette.ink)
                });
            }
        });
        focus_ring(&response, viewport.screen.expand(3.0));
        let by_key =
            self.cursor.filter(|_| has_keys && take_key(ui, Modifiers::NONE, Key::Enter) > 0);
        by_key.or(response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
            .map(|point| viewport.cell_at(point)))
    }

    pub fn poster(&self) -> Poster {
        Poster::of_world(&self.staging.streets.maze, self.clone())
    }
}

impl Subject for Asked {
    fn width(&self) -> f32 {
        640.0
    }

    fn draw(&mut self, ui: &mut Ui, _: Option<usize>) {
        let maze = &self.staging.streets.maze;
        let (_, room) = ui.allocate_space(vec2(
            self.width(),
            (self.width() / board::visible(maze).aspect_ratio()).clamp(80.0, 700.0),
        ));
        board::place(ui, maze, room).draw(ui, |figure| self.paint(figure));
    }

    fn rows(&self, _: Lang) -> Vec<Vec<String>> {
        Vec::new()
    }

    fn is_picture_only(&self) -> bool {
        true
    }
}
