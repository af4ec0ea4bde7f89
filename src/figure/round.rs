//! Paul's round: its search, in which one cell holds many nodes, and its walk through the city.

use emath::{Pos2, Rect, vec2};

use super::search::F_FROM_PIXELS;

use super::sprite::{self, Stance};
use super::{Figure, Tone, centre, square};
use crate::compare::Walk;
use crate::maze::{Maze, Pos};
use crate::search::{Bags, Names, SearchAt};

impl Figure {
    /// The bags on show are those that are left in the current node.
    pub(super) fn round(&mut self, maze: &Maze, bags: &[Pos], at: SearchAt) {
        let (palette, piles) = (self.palette, at.piles());
        let way = Vec::from_iter(at.way_here().iter().map(|entry| entry.node.cell()));
        let open =
            rustc_hash::FxHashSet::from_iter(at.open().iter().map(|row| row.entry.node.cell()));
        let seen = Vec::from_iter(
            self.cells(maze).filter_map(|cell| Some((cell, piles.get(&cell)?.len()))),
        );
        for &(cell, nodes) in &seen {
            self.pile(
                square(cell),
                nodes,
                if open.contains(&cell) { palette.open } else { palette.closed },
            );
        }
        let tone = if at.path().is_empty() { palette.current } else { palette.path };
        self.route(maze, &way, self.at_least(0.5, 3.0), tone.ink);
        self.route(maze, &way, 0.42, tone.fill);
        let start = at.run.row(0).entry.node;
        let now = at.current().map_or(start, |current| current.node);
        let has_counts = self.pixels >= F_FROM_PIXELS;
        if at.current().is_some() && at.path().is_empty() {
            self.current_tile(square(now.cell()));
        }
        for &(cell, nodes) in seen.iter().filter(|_| has_counts) {
            let size = (1.15 / nodes.to_string().len() as f32).min(0.42);
            self.text(centre(cell), nodes, size, palette.ink, true);
        }
        self.tolls(maze, |cell| !piles.contains_key(&cell));
        let spot = |figure: &mut Self, cell, size| match has_counts && piles.contains_key(&cell) {
            true => (figure.free_corner(cell), 0.56),
            false => (centre(cell), size),
        };
        for bag in Bags::left_in(now).iter() {
            let (at, size) = spot(self, bags[bag], 0.9);
            sprite::marked_bag(self.pen(at, self.at_least(size, 19.0)), Bags::letter(bag));
        }
        if now.cell() != start.cell() {
            let at = self.free_corner(start.cell());
            sprite::start_flag(self.pen(at, 0.46));
        }
        let (at, size) = spot(self, now.cell(), 0.95);
        sprite::paul(self.pen(at, self.at_least(size, 18.0)), Stance::default());
    }

    /// A sheet for each node, up to three.
    pub(crate) fn pile(&mut self, cell: Rect, nodes: usize, tone: Tone) {
        let sheets = nodes.min(3);
        for depth in (0..sheets).rev() {
            let shift = (depth as f32 - (sheets - 1) as f32 / 2.0) * 0.08;
            let sheet = cell.shrink(0.02 + 0.04 * sheets as f32).translate(vec2(shift, shift));
            let radius = if tone == self.palette.closed { 0.03 } else { 0.2 };
            self.rect(sheet, radius, tone.fill);
            self.outline(sheet, radius, self.at_least(0.025, 1.0), tone.ink);
        }
    }

    /// Paul after so many moves, `done` of the way through the last. Where he has taken a bag, a number
    /// says when.
    pub(crate) fn round_walked(
        &mut self,
        maze: &Maze,
        walk: &Walk,
        moves: usize,
        done: f32,
        tone: Tone,
    ) {
        let Names::Round(bags) = &walk.names else { return };
        self.streets(maze);
        let done = if (1..=walk.moves()).contains(&moves) { done } else { 1.0 };
        let nodes = Vec::from_iter(
            walk.path.iter().take(moves + usize::from(done >= 1.0)).map(|&(node, _)| node),
        );
        let cells = Vec::from_iter(nodes.iter().map(|node| node.cell()));
        let colour = if self.palette.is_dark { tone.ink } else { tone.fill };
        self.route(maze, &cells, self.at_least(0.2, 2.0), colour);
        sprite::start_flag(self.pen(centre(cells[0]), 0.7));
        let takings =
            nodes.windows(2).filter(|pair| Bags::left_in(pair[0]) != Bags::left_in(pair[1]));
        for (pair, order) in takings.zip(1..) {
            let radius = self.at_least(0.32, 9.0);
            self.circle(centre(pair[1].cell()), radius, tone.fill);
            self.text(centre(pair[1].cell()), order, radius * 1.35, tone.ink, true);
        }
        for bag in Bags::left_in(nodes[nodes.len() - 1]).iter() {
            sprite::marked_bag(
                self.pen(centre(bags[bag]), self.at_least(0.8, 19.0)),
                Bags::letter(bag),
            );
        }
        let [from, to] = [moves.saturating_sub(1), moves].map(|moves| walk.after(moves).0.cell());
        let stride = (done * std::f32::consts::TAU).sin();
        let stance = maze
            .direction(from, to)
            .map_or_else(Stance::default, |facing| Stance { facing, stride });
        sprite::paul(self.pen(between(from, to, done), self.at_least(1.05, 24.0)), stance);
    }
}

/// Through a tunnel he jumps.
fn between(from: Pos, to: Pos, done: f32) -> Pos2 {
    let (from, to) = (centre(from), centre(to));
    if from.distance(to) < 1.5 { from.lerp(to, done) } else { to }
}
