//! A maze with the player and some ghosts standing in it, and room around it for their targets.

use egui::{Rect, Ui, Vec2, vec2};

use crate::figure::{Figure, bounds, square};
use crate::game::pacman::{Choice, Reach, Tableau, Title};
use crate::maze::{Maze, Pos};
use crate::question::MARGIN;
use crate::ui::widgets::Viewport;

pub fn visible(maze: &Maze) -> Rect {
    bounds(maze).expand(MARGIN as f32)
}

/// It leaves room for the numbers of the rows and columns, and draws them.
pub fn place(ui: &Ui, maze: &Maze, room: Rect) -> Viewport {
    let viewport =
        Viewport::part(visible(maze), Rect::from_min_max(room.min + vec2(18.0, 14.0), room.max));
    viewport.axes(ui);
    viewport
}

pub fn draw(
    figure: &mut Figure,
    maze: &Maze,
    tableau: Tableau,
    present: [bool; 4],
    minds: &[Choice],
) {
    figure.hedges(maze);
    // A speck in each cell, to count by.
    if figure.pixels >= 12.0 {
        let (min, max) = (figure.visible.min, figure.visible.max);
        for (x, y) in (min.x as i32..max.x as i32)
            .flat_map(|x| (min.y as i32..max.y as i32).map(move |y| (x, y)))
        {
            let speck = Rect::from_center_size(
                square(Pos::new(x, y)).center(),
                Vec2::splat(3.0 / figure.pixels),
            );
            figure.rect(speck, 1.0, figure.palette.muted.gamma_multiply(0.5));
        }
    }
    let tags = minds
        .iter()
        .flat_map(|choice| figure.mind(maze, choice, Reach::Target, minds.len() == 1))
        .collect();
    figure.tableau(tableau, present, Title::Pacman);
    figure.tags(tags);
}
