//! The program's board, and Paso's beside it.

use egui::{Rect, RichText, Role, Sense, Ui, vec2};

use crate::explain::search_name;
use crate::figure::{Gloss, Sketch, Standing, tray_size};
use crate::maze::Pos;
use crate::search::SearchAt;
use crate::text::msg;
use crate::trial::Film;
use crate::ui::layout::{Carve, column, row};
use crate::ui::theme::{GAP, SMALL, bold};
use crate::ui::widgets::{Describe, GraphView, Viewport};
use crate::ui::{Look, paint};
use crate::world::World;

#[derive(Default)]
pub struct Boards {
    graphs: [GraphView; 2],
}

#[derive(Clone, Copy)]
enum Shown<'a> {
    Theirs(&'a Sketch),
    Ours(SearchAt<'a>),
}

impl Boards {
    pub fn forget(&mut self) {
        self.graphs.iter_mut().for_each(GraphView::refit);
    }

    /// Returns the cell of a maze that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        film: &Film,
        at: usize,
        sketch: &Sketch,
    ) -> Option<Pos> {
        let (ours, [left, right]) = (film.ours(at), rect.halves(GAP));
        let run = ours.map(|at| at.run);
        let sides = [
            Some((Shown::Theirs(sketch), if ours.is_some() { left } else { rect })),
            ours.map(|at| (Shown::Ours(at), right)),
        ];
        let mut clicked = None;
        for ((shown, mut room), view) in sides.into_iter().flatten().zip(&mut self.graphs) {
            let (title, name) = match shown {
                Shown::Theirs(_) => (msg!("own-code"), msg!("trial-board")),
                Shown::Ours(at) => (
                    msg!("trial-ours", name = search_name(at.run.options)),
                    msg!("diff-board-ours"),
                ),
            };
            let ui = &mut column(ui, title.id(), room);
            row(ui, "title", room.cut_top(14.0))
                .label(RichText::new(ui.tr(title)).font(bold(SMALL)).weak());
            match (&film.setup.world, shown) {
                (World::Maze(maze), _) => {
                    let viewport = Viewport::whole(
                        maze,
                        Rect::from_min_max(room.min + vec2(16.0, 12.0), room.max),
                    );
                    viewport.axes(ui);
                    viewport.draw(ui, |figure| {
                        figure.ground(maze);
                        match shown {
                            Shown::Theirs(sketch) => figure.sketch(maze, sketch),
                            Shown::Ours(at) => figure.search(maze, at, false),
                        }
                    });
                    let board =
                        ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::CLICK);
                    board.describe(Role::Canvas, name);
                    clicked = board
                        .interact_pointer_pos()
                        .filter(|_| board.clicked())
                        .map(|point| viewport.cell_at(point))
                        .or(clicked);
                }
                (World::Graph(graph), _) => {
                    let Some(placed) = view.place(ui, room, graph, run, None) else { continue };
                    let gloss = match shown {
                        Shown::Theirs(sketch) => Gloss::Sketch(sketch),
                        Shown::Ours(at) => Gloss::Search(at, false),
                    };
                    placed.viewport.draw(ui, |figure| figure.graph(graph, &placed.chart, gloss));
                    view.zoom_button(ui, room, &placed);
                }
                (World::Tiles(tiles), _) => {
                    let state = match shown {
                        Shown::Theirs(sketch) => {
                            let current = sketch
                                .standings
                                .iter()
                                .find(|(_, standing)| **standing == Standing::Current);
                            sketch
                                .wrong
                                .or(sketch.path.last().copied())
                                .or(current.map(|(&node, _)| node))
                        }
                        Shown::Ours(at) => at.current().map(|entry| entry.node),
                    };
                    let size = tray_size(tiles.tray);
                    let rect = Rect::from_center_size(
                        room.center(),
                        size * (room.size() / size).min_elem(),
                    );
                    paint::tray(ui, rect, tiles, state.unwrap_or(tiles.start), None);
                    ui.interact(rect, ui.scope_id().with("board"), Sense::hover())
                        .describe(Role::Canvas, name);
                }
            }
        }
        clicked
    }
}
