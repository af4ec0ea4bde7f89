//! What A* and the thief make of a drawing, and what it still lacks.

use super::{Draft, Reach};
use crate::chase::{Chase, Chaser, Rule, Sight, pursue};
use crate::game::city::{CityMap, MapError};
use crate::maze::{End, Problem, ProblemError};
use crate::search::{Options, Solution, Workspace, search};
use crate::trace::{Budget, Stop};

/// Up to this many cells, everything is worked out whole after every change.
const ALWAYS_WHOLE: usize = 128 * 128;

/// How much work a larger maze may be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A small part of a frame, while a stroke is being made.
    InPassing,
    /// About one frame, once the stroke has ended.
    AtRest,
    /// A few seconds, when it is asked for.
    Whole,
}

impl Effort {
    fn budget(self) -> Budget {
        Budget(match self {
            Self::InPassing => 6_000,
            Self::AtRest => 300_000,
            Self::Whole => 30_000_000,
        })
    }
}

#[derive(Debug)]
pub struct Routes {
    pub search: Result<Solution, Stop>,
    pub chase: Result<Chase, Stop>,
}

#[derive(Debug)]
pub struct Survey {
    /// They are always of the maze as it is now, or else over their budget: never of an earlier one.
    pub routes: Result<Routes, ProblemError>,
    pub city: Result<(), MapError>,
    pub reach: Reach,
    pub effort: Effort,
    version: u64,
    workspace: Workspace,
}

impl Survey {
    pub fn new(draft: &mut Draft) -> Self {
        let (reach, workspace) = Default::default();
        let routes = Err(ProblemError::Missing(End::Start));
        let mut survey = Self {
            routes,
            city: Ok(()),
            reach,
            effort: Effort::InPassing,
            version: u64::MAX,
            workspace,
        };
        survey.update(draft, Effort::AtRest);
        survey
    }

    /// Call it every frame. It does only what has not been done for this version of the draft.
    pub fn update(&mut self, draft: &mut Draft, effort: Effort) {
        let maze = &*draft.maze().clone();
        let effort = if maze.area() <= ALWAYS_WHOLE { Effort::Whole } else { effort };
        let is_new = std::mem::replace(&mut self.version, draft.version()) != draft.version();
        let was_passing = self.effort == Effort::InPassing;
        if is_new || (effort > self.effort && self.is_over_budget()) {
            self.routes = Problem::new(maze)
                .map(|problem| routes(&problem, &mut self.workspace, effort.budget()));
        }
        if is_new {
            self.city = CityMap::check(maze);
        }
        match effort {
            Effort::InPassing if is_new => self.reach.pause(),
            Effort::AtRest | Effort::Whole if is_new || was_passing => {
                self.reach.restart(maze, &mut draft.touched)
            }
            _ => {}
        }
        self.effort = if is_new { effort } else { effort.max(self.effort) };
        self.reach.advance(maze, &mut draft.touched);
    }

    pub(crate) fn is_over_budget(&self) -> bool {
        self.routes.as_ref().is_ok_and(|routes| routes.search.is_err() || routes.chase.is_err())
    }
}

fn routes(problem: &Problem, workspace: &mut Workspace, budget: Budget) -> Routes {
    let search = search(problem, Options::default(), workspace, &mut budget.clone());
    let mut sight = Sight { maze: problem.maze, target: problem.target(), workspace };
    let chase = pursue(
        &Rule::default(),
        &mut Chaser::new(problem.start, 0),
        &mut sight,
        &mut budget.clone(),
    );
    Routes { search, chase }
}
