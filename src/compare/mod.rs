//! One or two algorithms in one world, recorded and put in step.

mod rows;
mod walk;

pub use walk::Walk;

use crate::chase::{ChaseAt, RecordedChase, Rule};
use crate::graph::Node;
use crate::maze::{Cost, Maze, Pos, Problem, ProblemError};
use crate::script::{Errand, as_errand, wrapped};
use crate::search::{RecordedSearch, SearchAt, costs_to};
use crate::setup::{Mode, Setup};
use crate::text::Message;
use crate::trace::{Budget, Steps, Stop};

/// Small enough to rerun both sides on every frame of a drag.
pub const LIVE_BUDGET: Budget = Budget(100_000);
/// What "run it all" allows each side: enough to flood 1,024 × 1,024 cells with eight moves.
pub const FULL_BUDGET: Budget = Budget(11_000_000);

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a comparison holds two, so a box would save nothing")]
pub enum Run {
    Search(RecordedSearch),
    Chase(RecordedChase),
}

/// A run at one line.
#[derive(Clone, Copy, Debug)]
pub enum RunAt<'run> {
    Search(SearchAt<'run>),
    Chase(ChaseAt<'run>),
}

impl Run {
    pub fn steps(&self) -> &Steps {
        match self {
            Self::Search(run) => &run.steps,
            Self::Chase(run) => &run.steps,
        }
    }

    pub fn at(&self, line: usize) -> RunAt<'_> {
        match self {
            Self::Search(run) => RunAt::Search(run.at(line)),
            Self::Chase(run) => RunAt::Chase(run.at(line)),
        }
    }

    /// Why it ended without an answer, if it did.
    pub fn stop(&self) -> Option<&Stop> {
        match self {
            Self::Search(run) => run.result.as_ref().err(),
            Self::Chase(run) => run.result.as_ref().err(),
        }
    }

    /// The same in words, with how far a search had got.
    pub fn why_stopped(&self) -> Option<Message> {
        match (self, self.stop()?) {
            (Self::Search(run), Stop::OverBudget) => run.remark.clone(),
            (_, stop) => Some(stop.message()),
        }
    }
}

impl RunAt<'_> {
    pub fn line(self) -> usize {
        match self {
            Self::Search(at) => at.line,
            Self::Chase(at) => at.line,
        }
    }

    /// The lines so far that are about a node.
    pub fn history(self, node: Node) -> Vec<usize> {
        match self {
            Self::Search(at) => at.history(node),
            Self::Chase(at) => at.history(node.cell()).collect(),
        }
    }

    /// Where the action is, for a board that cannot show all of it.
    pub fn focus(self) -> Option<Node> {
        match self {
            Self::Search(at) => at.current().map(|entry| entry.node).or(at.event().node()),
            Self::Chase(at) => Some(at.cell().into()),
        }
    }
}

/// One racer's progress, after each of his steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The cost of the cheapest path to the target, where one is known.
    pub distance_left: Vec<Option<Cost>>,
    /// The cells looked at so far.
    pub work: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    /// The left and the right, or one alone.
    pub sides: Vec<Run>,
    pub steps: Steps,
    /// Each side's, in a race.
    pub progress: Option<[Progress; 2]>,
    /// The first step at which the two sides differ.
    pub parts_at: Option<usize>,
}

/// Making a comparison, within a budget.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Comparing(Setup, usize);

impl Errand for Comparing {
    const NAME: &str = "compare";

    fn run(self) {
        let _ = Comparison::new(&self.0, Budget(self.1));
    }
}

impl Comparing {
    /// For any work that runs what a setup names.
    pub(crate) fn around<T>(setup: &Setup, budget: Budget, work: impl FnOnce() -> T) -> T {
        as_errand(|| Some(wrapped(&Self(setup.clone(), budget.0))), work)
    }
}

impl Comparison {
    pub fn new(setup: &Setup, budget: Budget) -> Result<Self, ProblemError> {
        Comparing::around(setup, budget, || Self::record(setup, budget))
    }

    fn record(setup: &Setup, budget: Budget) -> Result<Self, ProblemError> {
        let on_maze = setup.on_maze().ok();
        let record = |side, at_least| match setup.sides.rule(side).zip(on_maze.as_ref()) {
            Some((rule, on_maze)) => on_maze.record_judged(rule, at_least, budget).map(Run::Chase),
            None => setup.record_audited(side, budget).map(Run::Search),
        };
        if setup.sides.mode.is_alone() {
            let run = record(usize::from(setup.sides.mode == Mode::Chase), 0)?;
            return Ok(Self {
                steps: run.steps().clone(),
                sides: vec![run],
                progress: None,
                parts_at: None,
            });
        }
        // A chaser in vigilance goes on pacing for as long as the other side runs.
        let mut left = record(0, 0)?;
        let right = record(1, left.steps().last_step())?;
        if matches!(&left, Run::Chase(run) if run.result.as_ref().is_ok_and(|chase| !chase.cycle.is_empty()))
        {
            left = record(0, right.steps().last_step())?;
        }
        let progress = match (&left, &right) {
            (Run::Chase(left), Run::Chase(right)) if setup.sides.mode == Mode::Race => {
                setup.world.maze().map(|maze| progress(maze, [left, right], budget))
            }
            _ => None,
        };
        let steps = left.steps().abreast(right.steps());
        let both = Self { sides: vec![left, right], steps, progress, parts_at: None };
        Ok(Self { parts_at: both.first_difference(), ..both })
    }

    /// The first step at which the two sides take or enter different cells. Beside a search, a
    /// chaser is compared by the cell that he decides in, since a search begins with the start.
    fn first_difference(&self) -> Option<usize> {
        let [left, right] = &self.sides[..] else { return None };
        let both_walk = matches!((left, right), (Run::Chase(_), Run::Chase(_)));
        let cell = |run: &Run, step: usize| match run {
            Run::Search(run) => run
                .after(step)
                .current()
                .filter(|_| step <= run.steps.last_step())
                .map(|entry| entry.node),
            Run::Chase(run) => {
                run.trail.get(step - usize::from(!both_walk)).map(|&cell| cell.into())
            }
        };
        (1..=self.steps.last_step()).find(|&step| cell(left, step) != cell(right, step))
    }

    /// One side, when the comparison is at `line`.
    pub fn at(&self, side: usize, line: usize) -> RunAt<'_> {
        let run = &self.sides[side];
        run.at(run.steps().own_line(&self.steps, line))
    }

    /// The comparison's line at which a side reaches its own `line`.
    pub fn line_for(&self, side: usize, line: usize) -> usize {
        let own = self.sides[side].steps();
        let step = own.step_of(line);
        self.steps.first_line_of(step) + line - own.first_line_of(step)
    }

    /// What the cheapest path costs, if a side knows.
    pub(crate) fn best_cost(&self) -> Option<Cost> {
        self.sides.iter().find_map(|run| match run {
            Run::Search(run) => run
                .shortfall()
                .map(|(best, _)| best)
                .or(run.cost().filter(|_| !run.audit.is_in_doubt)),
            Run::Chase(run) => run.best,
        })
    }

    pub(crate) fn is_over_budget(&self) -> bool {
        self.sides.iter().any(|run| run.stop() == Some(&Stop::OverBudget))
    }
}

fn progress(maze: &Maze, racers: [&RecordedChase; 2], budget: Budget) -> [Progress; 2] {
    racers.map(|racer| {
        let cells: Vec<Pos> =
            (0..=racer.steps.last_step()).map(|step| racer.after(step).cell()).collect();
        Progress { distance_left: costs_to(maze, racer.target, &cells, budget), work: racer.work() }
    })
}

/// The search behind an A* chaser's move at this line, run again so that it can be drawn.
pub fn plan_behind(maze: &Maze, at: ChaseAt) -> Option<RecordedSearch> {
    let decision = at.decision();
    let (Rule::AStar(options), Some(_)) = (at.run.rule, decision.plan) else {
        return None;
    };
    let problem = Problem::between(maze, Some(decision.from), Some(at.run.target)).ok()?;
    Some(RecordedSearch::new(&problem, options, FULL_BUDGET))
}
