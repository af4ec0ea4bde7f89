//! What is to be run, and on what.

use std::fmt;
use std::sync::Arc;

use strum::VariantArray;

use crate::chase::{Chaser, NextStep, Outcome, RecordedChase, Rule, RuleName};
use crate::game::city::Choice;
use crate::maze::{End, Maze, Pos, Problem, ProblemError};
use crate::search::{Algorithm, Audit, Lists, Moves, Options, RecordedSearch, search};
use crate::trace::Budget;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// A step is one expansion of a search, or one decision of a chaser.
    #[default]
    Think,
    /// Both walk, a cell a step. A search is run afresh before each move.
    Race,
    /// The left side's search alone.
    Search,
    /// The right side's chase alone.
    Chase,
}

impl Mode {
    pub(crate) fn is_alone(self) -> bool {
        matches!(self, Self::Search | Self::Chase)
    }
}

/// What one side runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    Search(Algorithm),
    Chase(RuleName),
}

impl Runner {
    /// The chaser who plans is left out: he is what a search becomes in a race.
    pub fn all() -> impl Iterator<Item = Self> {
        let rules = RuleName::VARIANTS.iter().filter(|&&rule| rule != RuleName::AStar);
        Algorithm::VARIANTS.iter().copied().map(Self::Search).chain(rules.copied().map(Self::Chase))
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(algorithm) => algorithm.fmt(f),
            Self::Chase(rule) => rule.fmt(f),
        }
    }
}

/// All that a comparison depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub maze: Arc<Maze>,
    pub mode: Mode,
    /// The left side's search. Its moves and costs are both sides', so that the two compare.
    pub search: Options,
    pub right_search: Options,
    /// Each side's chase rule, if it chases in place of searching.
    pub rules: [Option<RuleName>; 2],
    pub next_step: NextStep,
    /// The thief's memory and coin. His cell is the maze's start.
    pub thief: Chaser,
    /// The cells that the search takes first, when a student drives it.
    pub picks: Vec<Pos>,
}

fn thief_with(coin: u8) -> Chaser {
    let mut thief = Chaser::new(Pos::default(), 0);
    (0..coin).for_each(|_| thief.swap_coin());
    thief
}

impl Setup {
    pub fn new(maze: impl Into<Arc<Maze>>) -> Self {
        let (mode, search, right_search, next_step, picks) = Default::default();
        let (thief, rules) = (thief_with(0), [None, Some(RuleName::NextStep)]);
        Self { maze: maze.into(), mode, search, right_search, rules, next_step, thief, picks }
    }

    /// A moment of a game, frozen: the first step of the race is the thief's move.
    pub(crate) fn of_choice(maze: &Maze, choice: &Choice) -> Self {
        let mut maze = maze.clone();
        maze.place(End::Start, choice.chaser.cell);
        maze.place(End::Goal, choice.target);
        let mut setup = Self { mode: Mode::Race, thief: choice.chaser.clone(), ..Self::new(maze) };
        setup.next_step = choice.rule.next_step().unwrap_or_default();
        match choice.rule {
            Rule::AStar(options) => setup.search = options,
            rule => setup.rules[1] = Some(rule.name()),
        }
        setup
    }

    /// Which of the thief's coins is in use: how many times it has been swapped.
    pub fn coin(&self) -> u8 {
        (0..=u8::MAX).find(|&coin| thief_with(coin) == self.thief).unwrap_or(0)
    }

    /// A thief who has memories of a game keeps them, since he has swapped no coin.
    pub(crate) fn take_coin(&mut self, coin: u8) {
        if coin != self.coin() {
            self.thief = thief_with(coin);
        }
    }

    pub fn options(&self, side: usize) -> Options {
        if side == 0 { self.search } else { self.right_search.moving_as(self.search) }
    }

    pub(crate) fn options_mut(&mut self, side: usize) -> &mut Options {
        if side == 0 { &mut self.search } else { &mut self.right_search }
    }

    pub fn runner(&self, side: usize) -> Runner {
        self.rules[side].map_or(Runner::Search(self.options(side).algorithm), Runner::Chase)
    }

    /// Jump point search brings the eight moves that it needs.
    pub fn choose(&mut self, side: usize, runner: Runner) {
        self.rules[side] = if let Runner::Chase(rule) = runner { Some(rule) } else { None };
        if let Runner::Search(algorithm) = runner {
            self.options_mut(side).algorithm = algorithm;
            if algorithm.usual_moves() == Moves::Eight {
                self.search.moves = Moves::Eight;
            }
        }
    }

    /// The rule that a side walks by, if it walks.
    pub fn rule(&self, side: usize) -> Option<Rule> {
        let name = self.rules[side].or((self.mode == Mode::Race).then_some(RuleName::AStar))?;
        Some(name.with(self.next_step, self.options(side)))
    }

    /// The rule of the right side's thief, or else next step.
    pub(crate) fn thief_rule(&self) -> Rule {
        self.rules[1].unwrap_or_default().with(self.next_step, self.options(1))
    }

    pub(crate) fn record_search(&self, budget: Budget) -> Result<RecordedSearch, ProblemError> {
        Ok(RecordedSearch::driven(&Problem::new(&self.maze)?, self.search, &self.picks, budget))
    }

    /// A side's search, with how far it falls short of the best.
    pub fn record_audited(
        &self,
        side: usize,
        budget: Budget,
    ) -> Result<RecordedSearch, ProblemError> {
        let (problem, options) = (Problem::new(&self.maze)?, self.options(side));
        let mut run = RecordedSearch::driven(&problem, options, &self.picks, budget);
        run.audit =
            Audit::new(&problem, options, budget).with_overestimates(&problem, options, budget);
        Ok(run)
    }

    /// The thief's chase, on its own.
    pub(crate) fn record_chase(&self, budget: Budget) -> Result<RecordedChase, ProblemError> {
        self.record_judged(self.thief_rule(), 0, budget)
    }

    /// A chase and, if he arrives, what the best walk would have cost.
    pub(super) fn record_judged(
        &self,
        rule: Rule,
        at_least: usize,
        budget: Budget,
    ) -> Result<RecordedChase, ProblemError> {
        let problem = Problem::new(&self.maze)?;
        let mut thief = self.thief.clone();
        thief.cell = problem.start;
        let mut run =
            RecordedChase::new(&self.maze, thief, problem.target(), rule, at_least, budget);
        if run.result.as_ref().is_ok_and(|chase| chase.outcome == Outcome::Caught) {
            let best = search(
                &problem.toward_target(),
                Options::default(),
                &mut Lists::default(),
                &mut budget.clone(),
            );
            run.best = best.ok().and_then(|best| best.cost);
        }
        Ok(run)
    }
}
