//! Figures of a puzzle with no search on it: its solutions, or just its start and its goal.

use egui::{Rect, Ui, vec2};

use super::slide::labelled_tray;
use super::{heading, solution};
use crate::compare::Walk;
use crate::explain::{search_name, walked};
use crate::text::{Lang, msg};
use crate::tiles::Tiles;
use crate::ui::Look;
use crate::ui::export::{Subject, board_size};
use crate::ui::layout::{Carve, column, from_right, row};
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::prose;
use crate::world::World;

const BETWEEN_SIDES: f32 = 24.0;
/// A longer solution is filmed at this many moves, evenly spaced.
const MOST_MOVES_FILMED: usize = 200;

pub struct Played {
    pub world: World,
    pub walks: Vec<Walk>,
    /// How many are on show, and how many are filmed.
    pub moves: usize,
    pub last_filmed: usize,
}

impl Played {
    fn board(&self) -> egui::Vec2 {
        let size = self.world.maze().map_or(vec2(0.0, 340.0), |maze| board_size(maze, 620.0));
        size.max(vec2(480.0, 0.0)).ceil()
    }

    fn frames(&self) -> usize {
        self.last_filmed.min(MOST_MOVES_FILMED)
    }
}

impl Subject for Played {
    fn width(&self) -> f32 {
        (self.board().x + BETWEEN_SIDES) * self.walks.len() as f32 - BETWEEN_SIDES
    }

    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>) {
        let moves =
            frame.map_or(self.moves, |frame| frame * self.last_filmed / self.frames().max(1));
        let lines = if self.walks.iter().all(|walk| walk.work.is_ok()) { 2.0 } else { 5.0 };
        let (_, mut all) =
            ui.allocate_space(vec2(self.width(), self.board().y + 24.0 + 2.0 * GAP + 20.0 * lines));
        for (side, walk) in self.walks.iter().enumerate() {
            let mut room = all.cut_left(self.board().x);
            all.min.x += BETWEEN_SIDES;
            let ui = &mut column(ui, &side.to_string(), room);
            let head = &mut row(ui, "heading", room.cut_top(24.0));
            head.label(heading::titled(head, search_name(walk.options), ui.palette().path));
            from_right(head, |ui| solution::status(ui, &self.walks, side, moves));
            let board = room.cut_top(self.board().y + 2.0 * GAP).shrink2(vec2(0.0, GAP));
            solution::draw(ui, board, &self.world, walk, moves, 1.0);
            column(ui, "sentence", room).label(prose(ui, &ui.tr(walked(walk, moves)), BODY));
        }
    }

    fn film(&self) -> Vec<u16> {
        let pace = if self.last_filmed > 40 { 20 } else { 45 };
        std::iter::repeat_n(pace, self.frames()).chain([250]).collect()
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let [step, node] = [msg!("table-step"), msg!("table-node")].map(|name| name.text(lang));
        let mut rows = vec![vec![String::new(), step, node, "G".to_owned()]];
        for walk in &self.walks {
            let name = search_name(walk.options).text(lang);
            for (step, &(node, g)) in walk.path.iter().enumerate().take(self.moves + 1) {
                let node = crate::text::not_a_formula(&walk.names.of(node));
                rows.push(vec![name.clone(), step.to_string(), node, g.to_string()]);
            }
        }
        rows
    }
}

/// Its start beside its goal.
impl Subject for Tiles {
    fn width(&self) -> f32 {
        620.0
    }

    fn draw(&mut self, ui: &mut Ui, _: Option<usize>) {
        let (_, room): (_, Rect) = ui.allocate_space(vec2(self.width(), 260.0));
        let [left, right] = room.halves(BETWEEN_SIDES);
        labelled_tray(ui, left, self, self.start, msg!("slide-start"));
        labelled_tray(ui, right, self, self.goal, msg!("slide-goal"));
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let names = [msg!("slide-start"), msg!("slide-goal")].map(|name| name.text(lang));
        vec![names.into(), [self.start, self.goal].map(|state| self.tray.name(state)).into()]
    }
}
