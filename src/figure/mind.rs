//! What a ghost is thinking: how his target is built, and his way toward it.

use emath::{Pos2, Rect, Vec2, vec2};

use super::shape::unit;
use super::{Figure, Shape, Tag, Tone, centre, square};
use crate::chase::Decision;
use crate::compare::RunAt;
use crate::game::pacman::{Act, Choice, Plan, Reach, Reason};
use crate::maze::{Dir, Maze};

const CLYDES_CIRCLE: f32 = 8.0;

impl Figure {
    fn tone_of(&self, choice: &Choice) -> Tone {
        self.palette.ghost(choice.situation.ghost)
    }

    /// His whole mind. The compared distances are too quick to read unless all is still.
    pub fn mind(&mut self, maze: &Maze, choice: &Choice, reach: Reach, is_still: bool) -> Vec<Tag> {
        let plan = choice.plan(maze, reach);
        self.plan(maze, choice, &plan);
        self.aim(choice, (usize::MAX, true));
        plan.junction
            .filter(|_| is_still)
            .map(|decision| self.weighed(maze, &decision, choice))
            .unwrap_or_default()
    }

    /// Each ghost's line is thinner than the last's, so that all show where they run together.
    fn plan(&mut self, maze: &Maze, choice: &Choice, plan: &Plan) {
        let (tone, width) = (self.tone_of(choice), 0.5 - 0.1 * choice.situation.ghost as f32);
        self.route(
            maze,
            &plan.route,
            self.at_least(width, 2.0),
            tone.fill.lerp_to_gamma(tone.ink, 0.35),
        );
        if let [.., before, last] = plan.route[..]
            && let Some(dir) = maze.direction(before, last)
        {
            self.pointer(centre(last), dir, 0.5, tone.ink);
        }
    }

    /// A line to his target from each cell that he has compared, and their tags.
    fn weighed(&mut self, maze: &Maze, decision: &Decision, choice: &Choice) -> Vec<Tag> {
        let Act::Follow { target, .. } = choice.act else { return Vec::new() };
        let best = decision.weighed.iter().min_by_key(|(_, squared)| squared).map(|&(dir, _)| dir);
        let tag = |&(dir, squared): &(Dir, i32)| {
            let tone = if Some(dir) == best { self.tone_of(choice) } else { self.palette.closed };
            let cell = centre(maze.neighbour(decision.from, dir));
            self.line(cell, centre(target), self.at_least(0.03, 1.0), tone.ink);
            (cell + unit(dir) * self.tag_size() * vec2(1.5, 0.9), squared.to_string(), tone)
        };
        decision.weighed.iter().map(tag).collect()
    }

    /// The first `parts` of his target, and whether those are all.
    pub fn aim(&mut self, choice: &Choice, (parts, is_whole): (usize, bool)) {
        let Some(aim) = choice.aim.filter(|_| parts > 0) else { return };
        let (tone, player, target) =
            (self.tone_of(choice), centre(choice.situation.scene.player), centre(aim.target));
        let width = self.at_least(0.07, 2.0);
        match aim.reason {
            Reason::Player | Reason::Scatter | Reason::Script => {}
            Reason::Ahead { straight, .. } => {
                self.ruler(player, centre(straight), tone);
                self.ruler(
                    centre(straight),
                    if is_whole { target } else { centre(straight) },
                    tone,
                );
            }
            Reason::Doubled { straight, pivot, from } => {
                self.ruler(player, centre(straight), tone);
                self.ruler(centre(straight), centre(pivot), tone);
                let (from, pivot) = (centre(from), centre(pivot));
                for tip in [(parts > 1).then_some(pivot), is_whole.then_some(target)]
                    .into_iter()
                    .flatten()
                    .filter(|&tip| tip != from)
                {
                    self.line(from, tip, width, tone.ink);
                    self.arrowhead(
                        tip - (tip - from).normalized() * 0.5,
                        tip - from,
                        0.45,
                        tone.ink,
                    );
                }
                self.circle(pivot, 0.2, tone.ink);
            }
            Reason::Far { .. } | Reason::Near { .. } => {
                let rim = (0..=72).map(|step| {
                    player + Vec2::angled((step as f32 * 5.0).to_radians()) * CLYDES_CIRCLE
                });
                self.shapes.push(Shape::Path {
                    points: rim.collect(),
                    width: width * 0.75,
                    colour: tone.ink,
                });
            }
        }
        if !is_whole {
            return;
        }
        self.mark(target, choice);
        if let Act::Follow { target: floor, .. } = choice.act
            && floor != aim.target
        {
            self.line(target, centre(floor), width / 2.0, tone.ink);
            self.outline(square(floor), 0.2, width, tone.ink);
        }
    }

    /// A line with a bead on each cell, to count by.
    fn ruler(&mut self, from: Pos2, to: Pos2, tone: Tone) {
        let cells = from.distance(to).round();
        self.line(from, to, self.at_least(0.07, 2.0), tone.ink);
        for bead in 1..=cells as i32 {
            self.circle(from.lerp(to, bead as f32 / cells), 0.16, tone.ink);
        }
    }

    /// Rings of different sizes, so that two ghosts can aim at one cell. Off the board, an arrow at its edge.
    fn mark(&mut self, target: Pos2, choice: &Choice) {
        let (tone, inside) = (self.tone_of(choice), self.visible.shrink(0.5).clamp(target));
        if inside != target {
            self.circle(inside, 0.48, tone.ink);
            return self.arrowhead(inside, target - inside, 0.5, self.palette.card);
        }
        let radius = self.actor_size() * (0.6 + 0.04 * choice.situation.ghost as f32);
        let (ring, width) =
            (Rect::from_center_size(target, Vec2::splat(2.0 * radius)), self.at_least(0.08, 2.0));
        self.outline(ring.expand(width / 2.0), 2.0 * radius, 2.0 * width, tone.fill);
        self.outline(ring, 2.0 * radius, width, tone.ink);
        for way in Dir::ALL.map(unit) {
            self.line(target + way * radius * 0.6, target + way * radius * 1.2, width, tone.ink);
        }
    }

    /// His rule at one line of its working.
    pub(crate) fn working(&mut self, maze: &Maze, choice: &Choice, at: RunAt) -> Vec<Tag> {
        match at {
            RunAt::Search(at) => {
                self.lists(maze, at);
                at.current()
                    .into_iter()
                    .for_each(|current| self.current_tile(square(current.node.cell())));
                at.path().iter().for_each(|node| self.path_tile(square(node.cell())));
                for (row, _) in self.cells(maze).filter_map(|cell| at.cell(cell)) {
                    self.numbers(row.entry, at.run.options.algorithm);
                }
                Vec::new()
            }
            RunAt::Chase(at) => {
                let decision = at.decision();
                let mut tags = self.legs(&decision, at.run.target);
                tags.extend(self.weighed(maze, &decision, choice));
                for &(dir, _) in &decision.blocked {
                    self.no_entry(
                        centre(decision.from) + unit(dir) * self.actor_size() * 0.75,
                        self.at_least(0.22, 7.0),
                    );
                }
                tags
            }
        }
    }
}
