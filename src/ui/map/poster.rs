//! A finished map as a figure.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::overlay::{Overlay, Picture};
use super::{Layer, draw};
use crate::explain::rule_name;
use crate::maze::{Cost, Maze, Pos};
use crate::setup::OnMaze;
use crate::text::{Lang, msg};
use crate::ui::export::{AXES, Poster, Subject, board_size, place_board};
use crate::ui::layout::column;

const LEGEND_WIDTH: f32 = 310.0;
const LONGEST_SIDE: f32 = 900.0;

struct Map {
    maze: Arc<Maze>,
    overlay: Overlay,
}

pub fn poster(setup: &OnMaze, overlay: Overlay) -> Poster {
    let means = overlay.layer.unwrap_or(Layer::Starts).meaning();
    let mut poster = Poster::of_world(&setup.world, Map { maze: setup.world.clone(), overlay });
    poster.note =
        Some(msg!("map-of-rule", rule = rule_name(setup.sides.thief_rule().name()), means = means));
    poster
}

impl Subject for Map {
    fn width(&self) -> f32 {
        AXES.x + board_size(&self.maze, LONGEST_SIDE).x + LEGEND_WIDTH
    }

    fn draw(&mut self, ui: &mut Ui, _: Option<usize>) {
        let viewport = place_board(ui, &self.maze, board_size(&self.maze, LONGEST_SIDE));
        viewport.draw(ui, |figure| draw(figure, &self.maze, &self.overlay, None));
        let beside = viewport.screen.right_top() + vec2(16.0, 0.0);
        let mut legend =
            column(ui, "legend", Rect::from_min_size(beside, vec2(LEGEND_WIDTH - 16.0, 300.0)));
        self.overlay.legend(&mut legend);
        ui.expand_to_include_rect(legend.min_rect());
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let (maze, written) = (&self.maze, |cost: Option<Cost>| {
            cost.map(|cost| cost.to_string()).unwrap_or_default()
        });
        let (names, values): (_, &dyn Fn(Pos) -> Option<Vec<String>>) = match self.overlay.picture()
        {
            Some(Picture::Fates(map)) => {
                (vec![msg!("csv-fate"), msg!("csv-walked"), msg!("csv-best")], &|cell| {
                    let start = map.start(maze, cell)?;
                    Some(vec![
                        start.fate().name().text(lang),
                        written(start.walked),
                        written(start.best),
                    ])
                })
            }
            Some(Picture::Hiding(shares)) => (vec![msg!("csv-safe")], &|cell| {
                Some(vec![format!("{:.1}", shares[maze.index(cell)]? * 100.0)])
            }),
            None => return Vec::new(),
        };
        let head = ["x", "y"]
            .map(str::to_owned)
            .into_iter()
            .chain(names.iter().map(|name| name.text(lang)));
        let body = maze.cells().filter_map(|cell| {
            Some([vec![cell.x.to_string(), cell.y.to_string()], values(cell)?].concat())
        });
        [head.collect()].into_iter().chain(body).collect()
    }
}
