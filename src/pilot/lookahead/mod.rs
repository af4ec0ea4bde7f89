//! A pilot who plans her next few seconds as a constraint problem with an objective.
//!
//! - Variables: her next moves. The domain of each is the ways out of the cell that she is then in.
//! - Constraints: she is through each cell before any dangerous ghost can be in it.
//! - Objective: points, the sooner the better.
//!
//! She knows the rules, so she works out where the ghosts go in answer to each route. Where one
//! turns at random she counts on every turn that he could take. There are too many routes to try
//! them all, so after each move only the best few go on: a beam search.

mod objective;

use std::collections::BTreeMap;

use super::{Pilot, Thinking};
use crate::game::pacman::{DOT_POINTS, Pacman, Phase, Stay, exits, is_junction};
use crate::game::{Millis, Playable};
use crate::maze::{Dir, Pos};
use crate::search::Workspace;
use crate::trace::Stop;
use objective::Objective;

const MOVES_AHEAD: usize = 32;
const ROUTES_KEPT: usize = 14;
/// What a point is worth, for each move that she must wait for it.
const DISCOUNT: f32 = 0.95;
/// Beyond this a ghost who turns at random could be almost anywhere, so she goes by one guess.
const CHANCE_HORIZON: Millis = 1_200;
/// Ghosts who search cost far more to foresee. Past this many cells examined, the route ends.
const MOST_GHOST_WORK: u64 = 40_000;

pub struct Lookahead;

impl Pilot<Pacman> for Lookahead {
    fn steer(&mut self, game: &Pacman) -> Result<Option<Dir>, Stop> {
        Ok(plan(game)?.first_move)
    }

    fn thinking(&self, game: &Pacman) -> Option<Thinking> {
        plan(game).ok().map(Thinking::Plan)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub first_move: Option<Dir>,
    /// From her cell.
    pub route: Vec<Pos>,
    /// Where routes met a ghost, and which. A cell that her own passes safely is left out.
    pub ruled_out: Vec<(Pos, usize)>,
    pub outlook: Outlook,
    /// What she expects the route to win.
    pub points: u32,
    /// The values that she tried for her variables.
    pub assignments: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// Every route that she tried ends with a ghost. She takes one that lasts longest.
    Trapped { by: usize },
    /// It holds only if a ghost's random turn goes her way.
    Gamble,
    #[default]
    Safe,
}

/// A partial assignment, and the game as it would then be.
#[derive(Clone)]
struct Route {
    game: Box<Pacman>,
    cells: Vec<Pos>,
    outlook: Outlook,
    won: f32,
    /// The nearest that it comes to food, and a little for being slow to.
    from_food: f32,
    worth: f32,
    /// In mid-street, with nothing just won, turning back is left out of the domain.
    may_turn_back: bool,
}

struct Beam {
    objective: Objective,
    stays: Vec<Stay>,
    ruled_out: BTreeMap<Pos, usize>,
    workspace: Workspace,
    assignments: usize,
    ghost_work: u64,
}

pub fn plan(real: &Pacman) -> Result<Plan, Stop> {
    if !matches!(real.phase, Phase::Playing | Phase::Ready { .. }) {
        return Ok(Plan::default());
    }
    let now = real.player_next_turn();
    // All that she works out is on this copy, whose dice are her own.
    let game = real.imagined(now.into());
    let mut beam = Beam {
        objective: Objective::new(&game),
        stays: game.stays_left_to_chance(now + CHANCE_HORIZON),
        ruled_out: BTreeMap::new(),
        workspace: Workspace::default(),
        assignments: 0,
        ghost_work: 0,
    };
    let cells = vec![game.player()];
    let mut routes = vec![Route {
        game: game.into(),
        cells,
        outlook: Outlook::Safe,
        won: 0.0,
        from_food: f32::INFINITY,
        worth: 0.0,
        may_turn_back: true,
    }];
    let mut weight = 1.0;
    for _ in 0..MOVES_AHEAD {
        let mut longer = Vec::new();
        for route in routes {
            beam.extend(route, weight, &mut longer)?;
        }
        routes = best_few(longer);
        weight *= DISCOUNT;
        if routes[0].outlook < Outlook::Gamble || beam.ghost_work > MOST_GHOST_WORK {
            break;
        }
    }
    let Route { game, cells: route, outlook, .. } = routes.swap_remove(0);
    beam.ruled_out.retain(|cell, _| !route.contains(cell) || outlook != Outlook::Safe);
    Ok(Plan {
        first_move: route.get(1).and_then(|&next| real.maze().direction(route[0], next)),
        ruled_out: beam.ruled_out.into_iter().collect(),
        route,
        outlook,
        points: game.score - real.score,
        assignments: beam.assignments,
    })
}

impl Beam {
    /// Tries each value of a route's next variable.
    fn extend(&mut self, route: Route, weight: f32, longer: &mut Vec<Route>) -> Result<(), Stop> {
        let (maze, own) = (route.game.maze(), route.game.player);
        let mut ways: Vec<Dir> = exits(maze, own.cell).collect();
        if ways.len() > 1 && !route.may_turn_back {
            ways.retain(|&dir| dir != own.facing.opposite());
        }
        ways.sort_by_key(|&dir| dir != own.facing);
        match route.game.phase {
            Phase::Cleared { .. } => longer.push(route),
            Phase::Caught { .. } => {}
            _ => {
                for (mut route, dir) in std::iter::repeat_n(route, ways.len()).zip(ways) {
                    self.assign(&mut route, dir, weight)?;
                    longer.push(route);
                }
            }
        }
        Ok(())
    }

    fn assign(&mut self, route: &mut Route, dir: Dir, weight: f32) -> Result<(), Stop> {
        let game = &mut route.game;
        let (score, work) = (game.score, game.work);
        game.play_move(dir, &mut self.workspace)?;
        self.assignments += 1;
        self.ghost_work += game.work - work;
        route.cells.push(game.player());

        if let Some((ghost, outlook)) = self.ghost_met(game) {
            self.ruled_out.entry(game.player()).or_insert(ghost);
            route.outlook = route.outlook.min(outlook);
        }

        let objective = &self.objective;
        route.won += weight * objective.gain(game, score);
        route.from_food =
            route.from_food.min(objective.moves_from_food(game) + 0.1 * route.cells.len() as f32);
        route.worth = route.won + weight * objective.promise(game)
            - route.from_food
            - objective.crowding(game);
        route.may_turn_back =
            game.score > score + DOT_POINTS || is_junction(game.maze(), game.player());
        Ok(())
    }

    /// The constraint: no dangerous ghost can be in her cell while she is.
    fn ghost_met(&self, game: &Pacman) -> Option<(usize, Outlook)> {
        if let Phase::Caught { by, .. } = game.phase {
            return Some((by, Outlook::Trapped { by }));
        }
        let (own, leaves) = (game.player, game.player_next_turn());
        let meets = |stay: &&Stay| {
            let ghost = &game.ghosts[stay.ghost];
            stay.cell == own.cell
                && stay.from <= leaves
                && own.moved_at <= stay.until
                && ghost.is_in_street()
                && !ghost.is_frightened
        };
        self.stays.iter().find(meets).map(|stay| (stay.ghost, Outlook::Gamble))
    }
}

/// The best first. Of those that end alike only one goes on, or all would crowd into one street.
fn best_few(mut routes: Vec<Route>) -> Vec<Route> {
    routes.sort_by(|a, b| b.outlook.cmp(&a.outlook).then(b.worth.total_cmp(&a.worth)));
    let mut kept: Vec<Route> = Vec::new();
    let ending = |route: &Route| (route.game.player.cell, route.game.player.facing);
    for route in routes {
        if kept.len() < ROUTES_KEPT && kept.iter().all(|other| ending(other) != ending(&route)) {
            kept.push(route);
        }
    }
    kept
}
