//! What is to be run, and on what: a world, and the sides that run on it.

pub(crate) mod settings;
mod sides;

pub use sides::{Mode, Runner, Sides};

use std::sync::Arc;

use crate::chase::{Outcome, RecordedChase, Rule, RuleName};
use crate::game::city::Choice;
use crate::maze::{End, Maze, Problem, ProblemError, builtin};
use crate::search::{Algorithm, Audit, Options, Quest, RecordedSearch, Workspace, search};
use crate::text::{Message, msg};
use crate::trace::Budget;
use crate::world::{Sample, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup<W = World> {
    pub world: W,
    pub sides: Sides,
}

/// One whose world is known to be a maze.
pub type OnMaze = Setup<Arc<Maze>>;

impl From<OnMaze> for Setup {
    fn from(OnMaze { world, sides }: OnMaze) -> Self {
        Self { world: world.into(), sides }
    }
}

impl Setup {
    pub fn new(world: impl Into<World>) -> Self {
        let (world, mut sides) = (world.into(), Sides::default());
        if !world.is_maze() {
            sides.carry_to(&world);
        }
        Self { world, sides }
    }

    pub fn in_mode(mut self, mode: Mode) -> Self {
        self.sides.mode = mode;
        self
    }

    /// A moment of a game, frozen: the first step of the race is the thief's move.
    pub(crate) fn of_choice(maze: &Maze, choice: &Choice) -> Self {
        let mut maze = maze.clone();
        maze.place(End::Start, choice.chaser.cell);
        maze.place(End::Goal, choice.target);
        let mut sides =
            Sides { mode: Mode::Race, thief: choice.chaser.clone(), ..Sides::default() };
        sides.next_step = choice.rule.next_step().unwrap_or_default();
        match choice.rule {
            Rule::AStar(options) => sides.search = options,
            rule => sides.rules[1] = Some(rule.name()),
        }
        Self { world: maze.into(), sides }
    }

    /// Whether its nodes are states: of sliding tiles, or of a round.
    pub fn is_puzzle(&self) -> bool {
        self.world.tiles().is_some() || self.sides.search.collect
    }

    /// Whether its nodes are cells, so that a chaser can run on it.
    pub(crate) fn has_cells(&self) -> bool {
        self.world.is_maze() && !self.is_puzzle()
    }

    /// A message about cells, worded for what this has in their place.
    pub(crate) fn worded(&self, message: Message) -> Message {
        if self.is_puzzle() { message.about_states() } else { self.world.worded(message) }
    }

    pub fn quest(&self) -> Result<Quest<'_>, ProblemError> {
        Quest::new(&self.world, self.sides.search)
    }

    pub fn on_maze(&self) -> Result<OnMaze, Message> {
        if !self.has_cells() {
            return Err(self.worded(msg!("graph-not-here")));
        }
        Ok(OnMaze { world: self.world.only_maze()?.clone(), sides: self.sides.clone() })
    }

    /// The same sides somewhere else, as far as they can run there.
    pub fn moved_to(&self, world: impl Into<World>) -> Self {
        let mut moved = Self { world: world.into(), sides: self.sides.clone() };
        if moved.world.key() != self.world.key() {
            moved.sides.carry_to(&moved.world);
        }
        moved.sides.fit(&moved.world);
        moved
    }

    /// The same for one that has just been chosen. Only the maze that is made for it is a round.
    pub(crate) fn opened_on(&self, world: World) -> Self {
        let mut opened = self.moved_to(world);
        let is_round = Sample::titled_as(&opened.world) == Some(Sample::Maze(builtin::ROUND));
        opened.sides.set_collect(is_round && self.sides.mode != Mode::Chase);
        opened
    }

    /// Why an author may not ask for this, if he may not.
    pub(crate) fn unfit(&self) -> Option<Message> {
        let used = self.sides.in_use();
        let walks = used.iter().any(|&side| self.sides.rule(side).is_some());
        if !self.has_cells() && walks {
            return Some(self.worded(msg!("graph-not-here")));
        }
        // A maze that does not suit jump point search can be changed on its board until it does.
        let options = used.iter().map(|&side| self.sides.options(side));
        let mut misplaced = options.filter(|options| options.fitted_to(&self.world) != *options);
        misplaced.find_map(|options| options.unfit_for_world(&self.world))
    }

    /// A side's search, with how far it falls short of the best.
    pub fn record_audited(
        &self,
        side: usize,
        budget: Budget,
    ) -> Result<RecordedSearch, ProblemError> {
        let (quest, options) = (self.quest()?, self.sides.options(side));
        let mut run = RecordedSearch::driven(&quest, options, &self.sides.picks, budget);
        run.audit = Audit::new(&quest, options, run.cost(), budget);
        if let Quest::Maze(problem) = &quest {
            run.audit.find_overestimates(problem, options, budget);
        }
        Ok(run)
    }
}

impl OnMaze {
    pub(crate) fn with(&self, maze: impl Into<Arc<Maze>>) -> Self {
        Self { world: maze.into(), sides: self.sides.clone() }
    }

    pub(crate) fn record_search(&self, budget: Budget) -> Result<RecordedSearch, ProblemError> {
        let problem = Problem::new(&self.world)?;
        Ok(RecordedSearch::driven(&(&problem).into(), self.sides.search, &self.sides.picks, budget))
    }

    /// The thief's chase, on its own.
    pub(crate) fn record_chase(&self, budget: Budget) -> Result<RecordedChase, ProblemError> {
        self.record_judged(self.sides.thief_rule(), 0, budget)
    }

    /// A chase and, if he arrives, what the best walk would have cost.
    pub(crate) fn record_judged(
        &self,
        rule: Rule,
        at_least: usize,
        budget: Budget,
    ) -> Result<RecordedChase, ProblemError> {
        let problem = Problem::new(&self.world)?;
        let mut thief = self.sides.thief.clone();
        thief.cell = problem.start;
        let mut run =
            RecordedChase::new(&self.world, thief, problem.target(), rule, at_least, budget);
        if run.result.as_ref().is_ok_and(|chase| chase.outcome == Outcome::Caught) {
            let best = search(
                &problem.toward_target(),
                Options::default(),
                &mut Workspace::default(),
                &mut budget.clone(),
            );
            run.best = best.ok().and_then(|best| best.cost);
        }
        Ok(run)
    }
}

impl Sides {
    /// To another kind of world. Chasers walk only on mazes, so elsewhere greedy search stands in.
    fn carry_to(&mut self, world: &World) {
        self.set_collect(false);
        let greedy = Runner::Search(Algorithm::Greedy);
        if !world.is_maze() && self.rules[1].is_some() {
            self.choose(1, greedy);
        } else if world.is_maze() && self.runner(1) == greedy {
            self.right_search.algorithm = Algorithm::default();
            self.choose(1, Runner::Chase(RuleName::NextStep));
        }
        let usual = Options::usual_on(world).ties;
        (self.search.ties, self.right_search.ties) = (usual, usual);
        self.fit(world);
    }

    /// Drops any choice that has no meaning there.
    pub(crate) fn fit(&mut self, world: &World) {
        (self.search, self.right_search) =
            (self.search.fitted_to(world), self.right_search.fitted_to(world));
        if !world.is_maze() {
            self.rules = [None; 2];
            self.mode = if self.mode.is_alone() { self.mode } else { Mode::Think };
        }
    }
}
