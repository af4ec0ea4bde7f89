//! The search tree so far. Its figure is measured in pixels.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Figure, Shape, Tone};
use crate::csp::{Judgement, Node, SolveAt};

/// The room that a leaf needs for its value to be read, and the most that it takes.
const PITCHES: (f32, f32) = (19.0, 44.0);
const OVERVIEW_HEIGHT: f32 = 22.0;

/// The leaves in view, and where. It follows the search when they do not all fit.
pub struct TreeView<'a> {
    at: SolveAt<'a>,
    room: Rect,
    overview: Option<Rect>,
    leaves: Range<usize>,
    pitch: f32,
}

impl<'a> TreeView<'a> {
    pub fn new(at: SolveAt<'a>, mut room: Rect) -> Self {
        let nodes = at.nodes();
        let (so_far, fit) =
            (nodes[nodes.len() - 1].leaves.start + 1, (room.width() / PITCHES.0).max(1.0) as usize);
        let overview = (nodes[0].leaves.end > fit).then(|| {
            room.max.y -= OVERVIEW_HEIGHT + 4.0;
            Rect::from_min_size(
                room.left_bottom() + vec2(0.0, 4.0),
                vec2(room.width(), OVERVIEW_HEIGHT),
            )
        });
        let pitch = (room.width() / nodes[0].leaves.end as f32).clamp(PITCHES.0, PITCHES.1);
        room.min.x += ((room.width() - pitch * nodes[0].leaves.end as f32) / 2.0).max(0.0);
        Self { at, room, overview, leaves: so_far.saturating_sub(fit)..so_far, pitch }
    }

    fn row_height(&self) -> f32 {
        (self.room.height() / (self.at.run.problem.variables.len() as f32 + 0.6)).min(46.0)
    }

    pub(crate) fn y_of(&self, depth: usize) -> f32 {
        self.room.top() + (depth as f32 + 0.15) * self.row_height()
    }

    pub fn left(&self) -> f32 {
        self.room.left()
    }

    /// Whether there is room for words beside each level.
    pub(crate) fn is_legible(&self) -> bool {
        self.row_height() >= 13.0
    }

    /// Over the middle of those of its leaves that are in view.
    fn place(&self, node: usize) -> Pos2 {
        let Node { leaves, depth, .. } = &self.at.run.nodes[node];
        let [first, end] = [leaves.start, leaves.end]
            .map(|leaf| leaf.clamp(self.leaves.start, self.leaves.end) - self.leaves.start);
        pos2(self.room.left() + (first + end) as f32 / 2.0 * self.pitch, self.y_of(*depth))
    }

    fn in_view(&self) -> impl Iterator<Item = usize> {
        let nodes = self.at.nodes();
        let first = nodes.partition_point(|node| node.leaves.start < self.leaves.start);
        self.at.run.ancestry(first).skip(1).chain(first..nodes.len())
    }

    /// The node at a point, in the tree or in its overview.
    pub(crate) fn node_at(&self, point: Pos2) -> Option<usize> {
        let nodes = &self.at.run.nodes;
        if let Some(strip) = self.overview.filter(|strip| strip.contains(point)) {
            let leaves_a_pixel = nodes[0].leaves.end as f32 / strip.width();
            let leaf = ((point.x - strip.left()) * leaves_a_pixel) as usize;
            // A solution's mark is too thin to hit exactly.
            let gap = |node: usize| nodes[node].leaves.start.abs_diff(leaf);
            let solutions = (0..self.at.nodes().len())
                .filter(|&node| self.at.fate(node) == Some(Judgement::Solution));
            let near = solutions
                .min_by_key(|&node| gap(node))
                .filter(|&node| gap(node) as f32 <= 5.0 * leaves_a_pixel);
            return near.or(Some(nodes.partition_point(|node| node.leaves.start <= leaf) - 1));
        }
        self.in_view().find(|&node| self.place(node).distance(point) < 10.0)
    }
}

impl Figure {
    pub fn tree(&mut self, view: &TreeView) {
        let (at, palette) = (view.at, self.palette);
        let (nodes, path): (_, Vec<usize>) = (&at.run.nodes, at.run.ancestry(at.node).collect());
        let radius = (view.row_height() * 0.45).min(view.pitch * 0.45).clamp(1.5, 13.0);
        for node in view.in_view().filter(|&node| node > 0) {
            let (width, colour) = if path.contains(&node) {
                (2.5, palette.current.ink)
            } else {
                (1.0, palette.muted.lerp_to_gamma(palette.card, 0.45))
            };
            self.shapes.push(Shape::Path {
                points: vec![view.place(nodes[node].parent), view.place(node)],
                width,
                colour,
            });
        }
        for node in view.in_view() {
            let place = view.place(node);
            let tone = match at.fate(node) {
                Some(Judgement::Solution) => Tone { ink: palette.card, fill: palette.path.ink },
                Some(_) => palette.blocked,
                None if path.contains(&node) => palette.current,
                None => palette.closed,
            };
            // A dead end is square, so that it is not known by colour alone.
            let corner = if tone == palette.blocked { radius * 0.2 } else { radius };
            let rect = Rect::from_center_size(
                place,
                Vec2::splat(2.0 * if node == 0 { radius.min(3.0) } else { radius }),
            );
            self.rect(
                rect,
                corner,
                if radius < 5.0 && tone.ink != palette.card { tone.ink } else { tone.fill },
            );
            if node == at.node || path.contains(&node) {
                self.outline(
                    rect,
                    corner,
                    if node == at.node { 2.0 } else { 1.0 },
                    if node == at.node { palette.ink } else { palette.current.ink },
                );
            }
            if node > 0 && radius >= 5.0 {
                let label: String = at
                    .run
                    .problem
                    .spell(nodes[node].var, nodes[node].value)
                    .chars()
                    .take(3)
                    .collect();
                self.text(
                    place,
                    &label,
                    radius * if label.chars().count() > 2 { 0.82 } else { 1.45 },
                    tone.ink,
                    true,
                );
            }
        }
        let is_seen = |&&(line, from, _): &&(usize, usize, usize)| {
            line <= at.line && nodes[from].leaves.end > view.leaves.start
        };
        for &(_, from, to) in at.run.jumps.iter().filter(is_seen) {
            let last_tried =
                view.in_view().filter(|&node| nodes[node].parent == from).last().unwrap_or(from);
            self.jump(
                view.place(last_tried) + vec2(radius, -radius * 0.5),
                view.place(to) + vec2(radius + 3.0, 1.0),
            );
        }
        view.overview.into_iter().for_each(|strip| self.tree_overview(view, strip));
    }

    fn jump(&mut self, from: Pos2, to: Pos2) {
        let (bend, colour) =
            (pos2(from.x.max(to.x) + 26.0, to.y + 4.0), self.palette.vigilance.ink);
        let along = |part: i32| {
            let share = part as f32 / 16.0;
            from.lerp(bend, share).lerp(bend.lerp(to, share), share)
        };
        self.shapes.push(Shape::Path { points: (0..=16).map(along).collect(), width: 2.2, colour });
        self.arrowhead(to, to - bend, 9.0, colour);
    }

    /// The whole tree as a skyline: how deep it goes at each place, and where its solutions are.
    fn tree_overview(&mut self, view: &TreeView, strip: Rect) {
        const MOST_BARS: usize = 300;
        let (at, palette) = (view.at, self.palette);
        let (leaves, levels) = (at.run.nodes[0].leaves.end, at.run.problem.variables.len());
        let mut bars = vec![(0, false); leaves.min(MOST_BARS)];
        for (node, Node { leaves: own, depth, .. }) in at.nodes().iter().enumerate() {
            let bar = &mut bars[own.start * leaves.min(MOST_BARS) / leaves];
            *bar = (bar.0.max(*depth), bar.1 || at.fate(node) == Some(Judgement::Solution));
        }
        self.rect(strip, 3.0, palette.control);
        let width = strip.width() / bars.len() as f32;
        let block = |(place, (depth, solves)): (usize, (usize, bool))| {
            let size = vec2(width, strip.height() * depth as f32 / levels as f32);
            let colour = if solves {
                palette.path.ink
            } else {
                palette.muted.lerp_to_gamma(palette.control, 0.5)
            };
            (Rect::from_min_size(strip.min + vec2(place as f32 * width, 0.0), size), colour)
        };
        self.shapes.push(Shape::Raster(bars.into_iter().enumerate().map(block).collect()));
        let [left, right] = [view.leaves.start, view.leaves.end]
            .map(|leaf| strip.left() + strip.width() * leaf as f32 / leaves as f32);
        self.outline(
            Rect::from_x_y_ranges(left - 1.5..=right + 1.5, strip.y_range()),
            3.0,
            1.5,
            palette.ink,
        );
    }
}
