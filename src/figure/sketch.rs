//! A student's own search: only what it has been seen to do, and what its variables hold.

use std::collections::BTreeMap;

use emath::vec2;

use super::search::F_FROM_PIXELS;
use super::{Chart, Figure, Standing, centre, square};
use crate::graph::Node;
use crate::maze::{Maze, Pos, Tile};

#[derive(Default)]
pub struct Sketch {
    pub standings: BTreeMap<Node, Standing>,
    pub path: Vec<Node>,
    /// The nodes in the variables that are drawn, each with its number if it has one.
    pub held: BTreeMap<Node, String>,
    /// From a node to its parent.
    pub links: BTreeMap<Node, Node>,
    pub wrong: Option<Node>,
}

impl Sketch {
    pub(super) fn standing(&self, node: Node) -> Standing {
        self.standings.get(&node).copied().unwrap_or(Standing::Unseen)
    }
}

impl Figure {
    pub fn sketch(&mut self, maze: &Maze, sketch: &Sketch) {
        let (palette, path) =
            (self.palette, Vec::from_iter(sketch.path.iter().map(|node| node.cell())));
        let is_walk =
            path.windows(2).all(|pair| matches!(maze.span(pair[0], pair[1]), (..=1, ..=1)));
        let route = if is_walk { &path[..] } else { &[] };
        self.route(maze, route, 0.6, palette.path.ink);
        for (node, standing) in &sketch.standings {
            let cell = square(node.cell());
            match standing {
                Standing::Open => self.open_tile(cell),
                Standing::Current => self.current_tile(cell),
                Standing::OnPath => self.path_tile(cell),
                _ => self.closed_tile(cell),
            }
        }
        self.route(maze, route, 0.5, palette.path.fill);
        let is_drawn = |cell: Pos| {
            sketch.standings.contains_key(&cell.into()) || sketch.held.contains_key(&cell.into())
        };
        for cell in self
            .cells(maze)
            .filter(|&cell| is_drawn(cell) && matches!(maze.tile(cell), Tile::Terrain(2..)))
        {
            self.mud_corner(centre(cell), 1.0);
        }
        self.tolls(maze, |cell| !is_drawn(cell));
        for (node, number) in sketch
            .held
            .iter()
            .filter(|(node, _)| !sketch.links.contains_key(node) || !sketch.held[node].is_empty())
        {
            let at = centre(node.cell());
            if number.is_empty() || self.pixels < F_FROM_PIXELS {
                self.circle(at, 0.13, palette.ink);
            } else {
                self.text(at, number, (1.1 / number.len() as f32).min(0.46), palette.ink, true);
            }
        }
        for (node, parent) in &sketch.links {
            let (from, to) = (centre(node.cell()), centre(parent.cell()));
            let way = (to - from).normalized();
            let edge = from + way * 0.47;
            self.arrowhead(edge + way * 0.015, way, 0.3, palette.card);
            self.arrowhead(edge, way, 0.22, palette.ink);
        }
        self.ends(maze, is_drawn);
        sketch.wrong.into_iter().for_each(|node| self.chosen(node.cell(), true));
    }

    /// What goes over a graph that has been drawn with this sketch.
    pub(super) fn sketch_marks(&mut self, chart: &Chart, sketch: &Sketch) {
        self.parents(chart, |node| sketch.links.get(&node).copied());
        if let Some(card) = sketch.wrong.map(|node| chart.card(node)) {
            self.no_entry(card.corner(vec2(1.0, -1.0)), 0.6 * chart.framing.font.min(20.0));
        }
    }
}
