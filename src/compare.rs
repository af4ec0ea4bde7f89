//! One or two algorithms on one maze, recorded and put in step.

use std::sync::Arc;

use crate::chase::{ChaseAt, Chaser, NextStep, RecordedChase, Rule};
use crate::game::city::Choice;
use crate::maze::{Cost, End, Maze, Pos, Problem, ProblemError};
use crate::search::{Options, RecordedSearch, SearchAt, costs_to};
use crate::trace::{Budget, Steps, Stop};

/// Small enough to rerun both sides on every frame of a drag.
pub const LIVE_BUDGET: Budget = Budget(100_000);
/// What "run it all" allows each side: about 500 MB of recording.
pub const FULL_BUDGET: Budget = Budget(7_000_000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// An expansion on the left for each decision on the right.
    #[default]
    Think,
    /// Both chasers walk, a cell a step.
    Race,
    /// The search alone.
    Search,
    /// The next-step chase alone.
    Chase,
}

impl Mode {
    pub fn is_alone(self) -> bool {
        matches!(self, Self::Search | Self::Chase)
    }
}

/// All that a comparison depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub maze: Arc<Maze>,
    pub mode: Mode,
    pub search: Options,
    pub next_step: NextStep,
    /// The thief's memory and coin. His cell is the maze's start.
    pub thief: Chaser,
    /// The cells that the search takes first, when a student drives it.
    pub picks: Vec<Pos>,
}

impl Setup {
    pub fn new(maze: impl Into<Arc<Maze>>) -> Self {
        let (mode, search, next_step, picks) = Default::default();
        let thief = Chaser::new(Pos::default(), 0);
        Self { maze: maze.into(), mode, search, next_step, thief, picks }
    }

    /// A moment of a game, frozen: the first step of the race is the thief's move.
    pub fn of_choice(maze: &Maze, choice: &Choice) -> Self {
        let mut maze = maze.clone();
        maze.place(End::Start, choice.chaser.cell);
        maze.place(End::Goal, choice.target);
        let mut setup = Self { mode: Mode::Race, thief: choice.chaser.clone(), ..Self::new(maze) };
        match choice.rule {
            Rule::NextStep(rule) => setup.next_step = rule,
            Rule::AStar(options) => setup.search = options,
        }
        setup
    }

    pub fn record_search(&self, budget: Budget) -> Result<RecordedSearch, ProblemError> {
        Ok(RecordedSearch::driven(&Problem::new(&self.maze)?, self.search, &self.picks, budget))
    }

    /// The next-step thief's chase, on its own.
    pub fn record_chase(&self, budget: Budget) -> Result<RecordedChase, ProblemError> {
        self.record_rule(Rule::NextStep(self.next_step), 0, budget)
    }

    fn record_rule(
        &self,
        rule: Rule,
        at_least: usize,
        budget: Budget,
    ) -> Result<RecordedChase, ProblemError> {
        let problem = Problem::new(&self.maze)?;
        let mut thief = self.thief.clone();
        thief.cell = problem.start;
        Ok(RecordedChase::new(&self.maze, thief, problem.target(), rule, at_least, budget))
    }
}

#[derive(Clone, Debug)]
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
}

impl RunAt<'_> {
    pub fn line(self) -> usize {
        match self {
            Self::Search(at) => at.line,
            Self::Chase(at) => at.line,
        }
    }

    /// The lines so far that are about a cell.
    pub fn history(self, cell: Pos) -> Vec<usize> {
        match self {
            Self::Search(at) => at.history(cell).collect(),
            Self::Chase(at) => at.history(cell).collect(),
        }
    }

    /// Where the action is, for a board that cannot show the whole maze.
    pub fn focus(self) -> Option<Pos> {
        match self {
            Self::Search(at) => at.step_events().first().and_then(|event| event.cell()),
            Self::Chase(at) => Some(at.cell()),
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
    /// A* on the left and next-step on the right, or one of them alone.
    pub sides: Vec<Run>,
    pub steps: Steps,
    /// Each side's, in a race.
    pub progress: Option<[Progress; 2]>,
}

impl Comparison {
    pub fn new(setup: &Setup, budget: Budget) -> Result<Self, ProblemError> {
        let left = match setup.mode {
            Mode::Think | Mode::Search => Run::Search(setup.record_search(budget)?),
            Mode::Race => Run::Chase(setup.record_rule(Rule::AStar(setup.search), 0, budget)?),
            Mode::Chase => Run::Chase(setup.record_chase(budget)?),
        };
        if setup.mode.is_alone() {
            return Ok(Self { steps: left.steps().clone(), sides: vec![left], progress: None });
        }
        let rule = Rule::NextStep(setup.next_step);
        let right = setup.record_rule(rule, left.steps().last_step(), budget)?;
        let progress = match &left {
            Run::Chase(left) => Some(progress(&setup.maze, [left, &right], budget)),
            Run::Search(_) => None,
        };
        let steps = left.steps().abreast(&right.steps);
        Ok(Self { sides: vec![left, Run::Chase(right)], steps, progress })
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

    pub fn is_over_budget(&self) -> bool {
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
