//! Two algorithms on one maze, recorded and put in step.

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
}

/// All that a comparison depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub maze: Maze,
    pub mode: Mode,
    pub search: Options,
    pub next_step: NextStep,
    /// The thief's memory and coin. His cell is the maze's start.
    pub thief: Chaser,
}

impl Setup {
    pub fn new(maze: Maze) -> Self {
        let (mode, search, next_step) = Default::default();
        Self { maze, mode, search, next_step, thief: Chaser::new(Pos::default(), 0) }
    }

    /// A moment of a game, frozen: the first step of the race is the thief's move.
    pub fn of_choice(maze: &Maze, choice: &Choice) -> Self {
        let mut setup =
            Self { mode: Mode::Race, thief: choice.chaser.clone(), ..Self::new(maze.clone()) };
        setup.maze.place(End::Start, choice.chaser.cell);
        setup.maze.place(End::Goal, choice.target);
        match choice.rule {
            Rule::NextStep(rule) => setup.next_step = rule,
            Rule::AStar(options) => setup.search = options,
        }
        setup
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
    /// A* on the left, and next-step on the right.
    pub sides: [Run; 2],
    pub steps: Steps,
    /// Each side's, in a race.
    pub progress: Option<[Progress; 2]>,
}

impl Comparison {
    pub fn new(setup: &Setup, budget: Budget) -> Result<Self, ProblemError> {
        let problem = Problem::new(&setup.maze)?;
        let mut thief = setup.thief.clone();
        thief.cell = problem.start;
        let chase = |rule, at_least| {
            RecordedChase::new(&setup.maze, thief.clone(), problem.target(), rule, at_least, budget)
        };
        let left = match setup.mode {
            Mode::Think => Run::Search(RecordedSearch::new(&problem, setup.search, budget)),
            Mode::Race => Run::Chase(chase(Rule::AStar(setup.search), 0)),
        };
        let right = chase(Rule::NextStep(setup.next_step), left.steps().last_step());
        let progress = match &left {
            Run::Chase(left) => Some(progress(&setup.maze, [left, &right], budget)),
            Run::Search(_) => None,
        };
        let steps = left.steps().abreast(&right.steps);
        Ok(Self { sides: [left, Run::Chase(right)], steps, progress })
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
