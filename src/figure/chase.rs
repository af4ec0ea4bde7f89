//! A chase at one line: the trail, the decision being made, and the thief.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::shape::{corner_of, unit};
use super::sprite::{self, Stance};
use super::{Figure, Tag, Tone, centre, square};
use crate::chase::{Axis, ChaseAt, Decision, Rule};
use crate::maze::{Dir, Maze, Pos};
use crate::search::RecordedSearch;
use crate::text::{Lang, msg, signed};

impl Figure {
    /// `thief` is where he is drawn, which trails his cell while he glides. `plan` is the search
    /// behind his move, if he made one, and `decision` as much of the working as is to be shown.
    pub fn chase(
        &mut self,
        maze: &Maze,
        at: ChaseAt,
        decision: &Decision,
        thief: Pos2,
        plan: Option<&RecordedSearch>,
        lang: Lang,
    ) {
        let palette = self.palette;

        let plans = matches!(at.run.rule, Rule::AStar(_));
        let tone = if plans { palette.path } else { palette.thief };
        if let Some(plan) = plan.map(|plan| plan.at(usize::MAX)) {
            self.lists(maze, plan);
            self.route(maze, &plan.path_in_cells(), self.at_least(0.14, 2.5), palette.path.ink);
        }
        let cycle = at.verdict().map_or(&[][..], |chase| &chase.cycle);
        // Beside a long search he goes round thousands of times, and once shows it all.
        let once = at.verdict().map_or(usize::MAX, |chase| chase.path.len() + cycle.len());
        self.trail(maze, &at.trail()[..once.min(at.trail().len())], tone);
        self.cycle(maze, cycle);
        let mut tags = self.legs(decision, at.run.target);
        for &(dir, squared) in &decision.weighed {
            let cell = centre(maze.neighbour(decision.from, dir));
            self.line(cell, centre(at.run.target), self.at_least(0.025, 1.0), palette.muted);
            tags.push((
                cell + vec2(0.0, 0.42),
                squared.to_string(),
                if decision.walked == Some(dir) { tone } else { palette.closed },
            ));
        }
        tags.extend(self.name_of_cycle(cycle, &tags, lang));

        let size = self.at_least(0.95, 18.0);
        if at.cell() != at.run.trail[0] {
            sprite::start_flag(self.pen(corner_of(at.run.trail[0]), self.at_least(0.55, 12.0)));
        }
        // Two figures in one cell stand apart, so that neither hides the other.
        let apart = vec2(0.2, 0.0) * (1.0 - thief.distance(centre(at.run.target))).max(0.0);
        sprite::paul(self.pen(centre(at.run.target) + apart, size), Stance::default());
        let trying = decision.trying();
        let stance =
            Stance { facing: decision.walked.or(trying).unwrap_or(Dir::Down), stride: 0.0 };
        let hat = if plans { sprite::PLANNER_HAT } else { sprite::HATS[0] };
        sprite::thief(self.pen(thief - apart, size), stance, hat);

        self.corner_tolls(maze);
        let ways = decision.blocked.iter().map(|&(dir, _)| dir).chain(decision.walked.or(trying));
        let marks = ways
            .map(|dir| centre(decision.from) + unit(dir) * 0.5)
            .map(|at| Rect::from_center_size(at, Vec2::splat(self.at_least(0.75, 22.0))));
        // An arcade rule's distances stay in the cells that they are for.
        let taken = if decision.weighed.is_empty() {
            marks
                .chain([Rect::from_center_size(centre(at.cell()), Vec2::splat(0.8 * size))])
                .collect()
        } else {
            Vec::new()
        };
        self.tags_around(tags, taken);
        for &(dir, _) in decision.blocked.iter().filter(|&&(dir, _)| decision.walked != Some(dir)) {
            self.barred(decision.from, dir);
        }
        if let Some(dir) = decision.walked.or(trying.filter(|_| decision.blocked.len() < 4)) {
            let reach = if decision.walked.is_some() { 0.36 } else { 0.66 };
            let (tip, size) = (centre(decision.from) + unit(dir) * reach, self.at_least(0.3, 9.0));
            self.pointer(tip, dir, size * 1.4, palette.card);
            self.pointer(tip, dir, size, tone.ink);
        }
    }

    /// Above or below the cycle, wherever there is room and the other tags are farther.
    pub(super) fn name_of_cycle(&self, cycle: &[Pos], others: &[Tag], lang: Lang) -> Option<Tag> {
        let area = cycle.iter().map(|&cell| square(cell)).reduce(Rect::union)?;
        let clear = vec2(0.0, 0.25 + self.tag_size() * 0.7);
        let room = |spot: &Pos2| {
            let nearest = others.iter().map(|other| other.0.distance(*spot)).fold(3.0, f32::min);
            (self.visible.contains(*spot), (nearest * 10.0) as i32)
        };
        let spot = [area.center_bottom() + clear, area.center_top() - clear]
            .into_iter()
            .max_by_key(room)?;
        let name = msg!("mode-vigilance").text(lang);
        self.visible.intersects(area).then_some((spot, name, self.palette.vigilance))
    }

    fn trail(&mut self, maze: &Maze, cells: &[Pos], tone: Tone) {
        self.route(maze, cells, self.at_least(0.34, 3.0), tone.fill);
        if !self.is_raster() {
            let visible = self.visible;
            for at in cells.iter().map(|&cell| centre(cell)).filter(|&at| visible.contains(at)) {
                self.circle(at, 0.07, tone.ink);
            }
        }
    }

    /// Rings the cells of a cycle.
    pub(super) fn cycle(&mut self, maze: &Maze, cycle: &[Pos]) {
        let closed: Vec<Pos> = cycle.iter().chain(cycle.first()).copied().collect();
        let (tone, edge) = (self.palette.vigilance, self.at_least(0.06, 2.0));
        let width = self.at_least(0.86, 8.0);
        self.route(maze, &closed, width + 2.0 * edge, tone.ink);
        self.route(maze, &closed, width, tone.fill);
    }

    /// Draws Dx and Dy from where the decision was made, and returns their labels to go on top.
    pub(super) fn legs(&mut self, decision: &Decision, target: Pos) -> Vec<Tag> {
        let Some((dx, dy)) = decision.offset else { return Vec::new() };
        let (from, to) = (centre(decision.from), centre(target));
        let corner = pos2(to.x, from.y);
        let palette = self.palette;
        self.leg(from, corner, decision.axis == Some(Axis::Horizontal), palette.dx);
        self.leg(corner, to, decision.axis == Some(Axis::Vertical), palette.dy);

        // Labels go outside the triangle, unless the board's edge would push them onto a figure.
        let text = self.tag_size();
        let room = self.visible;
        let outside = |at: Pos2, away: Vec2| {
            if room.contains(at + away * 1.25) { at + away } else { at - away }
        };
        let above = if dy <= 0 { -1.0 } else { 1.0 };
        let beyond = if dx <= 0 { 1.0 } else { -1.0 };
        let dx_at = outside(from.lerp(corner, 0.5), vec2(0.0, above * (0.42 + text * 0.7)));
        let dy_at = match dy {
            0 => outside(to, vec2(0.0, 0.5 + text * 0.7)),
            _ => outside(corner.lerp(to, 0.5), vec2(beyond * (0.3 + text * 2.2), 0.0)),
        };
        vec![
            (dx_at, format!("Dx {}", signed(dx)), palette.dx),
            (dy_at, format!("Dy {}", signed(dy)), palette.dy),
        ]
    }

    /// A ruler with a tick at each cell. The one that the comparison chose is heavier.
    fn leg(&mut self, from: Pos2, to: Pos2, chosen: bool, tone: Tone) {
        let cells = from.distance(to).round();
        if cells == 0.0 {
            return;
        }
        let width = if chosen { self.at_least(0.09, 3.0) } else { self.at_least(0.04, 1.5) };
        let along = (to - from) / cells;
        self.line(from, to, width + self.at_least(0.07, 2.0), tone.fill);
        self.line(from, to, width, tone.ink);
        if !self.is_raster() {
            for at in (0..=cells as i32).map(|tick| from + along * tick as f32) {
                self.line(
                    at - along.rot90() * 0.12,
                    at + along.rot90() * 0.12,
                    self.at_least(0.04, 1.5),
                    tone.ink,
                );
            }
        }
    }
}
