//! What a pilot is thinking: on the board, and as little pictures of the thesis's rules.

use emath::{Pos2, Rect, Vec2, vec2};

use super::pacman_sprite::{self as sprite};
use super::shape::unit;
use super::{Figure, centre, square};
use crate::game::Playable;
use crate::game::pacman::{Pacman, Title};
use crate::maze::{Dir, Pos};
use crate::pilot::Thinking;
use crate::pilot::lookahead::{Outlook, Plan};
use crate::pilot::thesis::{Demand, Lay, Move, REACH, RULES, Rule, Thing, Want, Window};

/// All that a picture of a rule shows, and whether each is only one of several that would do.
fn demands(rule: &Rule) -> impl Iterator<Item = (Demand, bool)> {
    let way = if rule.needs_clear_way { &RULES[0].all_of[..2] } else { &[] };
    let all = way.iter().chain(rule.all_of).map(|&demand| (demand, false));
    all.chain(rule.one_of.iter().map(|&demand| (demand, true)))
}

/// The cells that a rule looks at, with hers at (0, 0).
pub fn rule_bounds(rule: &Rule, lay: Lay) -> Rect {
    demands(rule)
        .map(|((cell, _), _)| square(lay.offset(cell)))
        .fold(square(Pos::default()), Rect::union)
}

impl Figure {
    /// It lies over the dots, and under everyone.
    pub(crate) fn thinking(&mut self, game: &Pacman, thinking: &Thinking) {
        let palette = self.palette;
        match thinking {
            Thinking::Move(_, counter) => {
                let seen = square(game.player()).expand(REACH as f32);
                self.rect(seen, 0.3, palette.open.ink.gamma_multiply(0.14));
                self.outline(seen, 0.3, self.at_least(0.1, 2.0), palette.open.ink);
                if let Some(dot) = counter.seeking {
                    self.line(
                        centre(game.player()),
                        centre(dot),
                        self.at_least(0.06, 1.5),
                        palette.vigilance.ink,
                    );
                    self.outline(
                        square(dot).expand(0.2),
                        0.7,
                        self.at_least(0.14, 2.5),
                        palette.vigilance.ink,
                    );
                }
            }
            Thinking::Code(..) => {}
            Thinking::Plan(plan) => self.planned_route(game, plan),
        }
    }

    fn planned_route(&mut self, game: &Pacman, plan: &Plan) {
        let palette = self.palette;
        let tone = match plan.outlook {
            Outlook::Safe => palette.path,
            Outlook::Gamble => palette.thief,
            Outlook::Trapped { .. } => palette.blocked,
        };
        let moves = plan
            .route
            .windows(2)
            .filter_map(|pair| Some((pair[0], game.maze().direction(pair[0], pair[1])?)));
        for (from, dir) in moves.clone() {
            self.line(centre(from), centre(from) + unit(dir), self.at_least(0.2, 3.0), tone.ink);
        }
        for (from, dir) in moves.rev().step_by(4) {
            self.pointer(centre(from) + unit(dir) * 0.8, dir, self.at_least(0.5, 8.0), tone.ink);
        }
        plan.ruled_out.iter().for_each(|&(cell, ghost)| self.ruled_out(centre(cell), ghost));
    }

    pub fn ruled_out(&mut self, at: Pos2, ghost: usize) {
        let tone = self.palette.ghost(ghost);
        self.rect(Rect::from_center_size(at, Vec2::splat(0.92)), 0.2, tone.fill);
        self.cross(at, 0.42, self.at_least(0.12, 2.0), tone.ink);
    }

    /// She is at (0, 0).
    pub fn window(&mut self, solved: &Move, facing: Dir) {
        for offset in (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| Pos::new(x, y))) {
            self.thing(offset, solved.window.at(offset));
        }
        self.herself(facing);
        if let Some(dir) = solved.went {
            self.pointer(centre(Pos::default()) + unit(dir) * 0.85, dir, 0.75, self.palette.card);
            self.pointer(centre(Pos::default()) + unit(dir) * 0.85, dir, 0.5, self.palette.ink);
        }
    }

    fn herself(&mut self, facing: Dir) {
        sprite::player(self.pen(centre(Pos::default()), 0.95), Title::MsPacman, facing, 26.0);
    }

    fn thing(&mut self, cell: Pos, thing: Thing) {
        let (palette, tile) = (self.palette, square(cell).shrink(0.04));
        self.rect(tile, 0.14, if thing == Thing::Wall { palette.wall } else { palette.control });
        match thing {
            Thing::Dot => self.circle(centre(cell), 0.17, palette.current.ink),
            Thing::PowerPill => {
                self.circle(centre(cell), 0.36, palette.current.ink);
                self.circle(centre(cell), 0.24, palette.current.fill);
            }
            Thing::Ghost => sprite::plain_ghost(self.pen(centre(cell), 0.92)),
            Thing::Empty | Thing::Wall => {}
        }
    }

    /// What a rule asks of one cell. A stroke through a thing means anything but that.
    pub(crate) fn want(&mut self, cell: Pos, want: Want, is_one_of: bool) {
        let palette = self.palette;
        let thing = match want {
            Want::Free | Want::Empty => Thing::Empty,
            Want::Food | Want::Dot | Want::NoDot | Want::EmptyOrGhost => Thing::Dot,
            Want::Wall => Thing::Wall,
            Want::Ghost | Want::NoGhost | Want::NoDotOrGhost => Thing::Ghost,
        };
        self.thing(cell, thing);
        if thing == Thing::Empty {
            self.rect(square(cell).shrink(0.04), 0.14, palette.open.fill);
        }
        if matches!(want, Want::NoDot | Want::NoGhost | Want::EmptyOrGhost | Want::NoDotOrGhost) {
            self.line(
                centre(cell) + vec2(-0.34, 0.34),
                centre(cell) + vec2(0.34, -0.34),
                0.13,
                palette.ink,
            );
        }
        if is_one_of {
            self.outline(square(cell), 0.5, 0.1, palette.dy.ink);
        }
    }

    /// With a window, the cells that do not fit it are crossed out.
    pub fn rule(&mut self, rule: &Rule, lay: Lay, window: Option<&Window>) {
        demands(rule)
            .for_each(|((cell, want), is_one_of)| self.want(lay.offset(cell), want, is_one_of));
        self.herself(lay.dir);
        for &(cell, want) in rule.all_of {
            if window.is_some_and(|window| !want.accepts(window.at(lay.offset(cell)))) {
                self.no_entry(centre(lay.offset(cell)), 0.42);
            }
        }
    }
}
