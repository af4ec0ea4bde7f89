//! Code to write. It is judged by what it does on many mazes, never by how it reads.

mod chaser;
mod errand;
mod exercise;
mod heuristic;
mod pilot;
mod target;

pub(crate) use errand::Checking;

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{Answer, Input, Task, Verdict};
use crate::chase::RuleName;
use crate::explain::{distance_name, ghost, python_of, rule_name, search_name, source_name};
use crate::game::pacman::{Pacman, Personality, Rules, Tableau};
use crate::maze::generate::{Generator, Recipe};
use crate::maze::{End, Maze, Pos};
use crate::mistake::Mistake;
use crate::script::{FOR_A_RUN, Language, Role, Script, as_errand, limited, wrapped};
use crate::search::Distance;
use crate::setup::{OnMaze, Setup};
use crate::text::{Message, msg};
use crate::trial::{self, Trial};

const TRIALS: usize = 200;

/// What is to be written, and how well it must do. With no demand, it must only run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// It must be the search that its cell names.
    Search,
    /// `at_least` is a percentage of the chases.
    Chaser {
        like: Option<RuleName>,
        beats: Option<RuleName>,
        at_least: usize,
    },
    /// Unless it is to be like another, it must never guess too high.
    Heuristic {
        like: Option<Distance>,
        beats: Option<Distance>,
    },
    Target {
        like: Option<Personality>,
        rules: &'static Rules,
    },
    /// `at_least` is a mean score.
    Pilot {
        rules: &'static Rules,
        at_least: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub standard: Standard,
    pub language: Language,
    pub starter: Arc<str>,
    /// A student's copy of a graded one has none.
    pub solution: Option<Arc<str>>,
}

/// Somewhere to see the code at work.
#[derive(Clone)]
pub enum Case {
    Search(Box<Setup>),
    /// At a step of its run, and with the cell to look at.
    Board(Box<OnMaze>, usize, Option<Pos>),
    Ghost(Box<OnMaze>, Tableau),
    Game(Box<Pacman>),
}

/// Why code fails, and where.
type Failure = (Message, Option<Case>);

pub struct Coding {
    setup: Setup,
    exercise: Exercise,
}

impl Standard {
    pub fn role(self) -> Role {
        match self {
            Self::Search => Role::Search,
            Self::Chaser { .. } => Role::Chaser,
            Self::Heuristic { .. } => Role::Heuristic,
            Self::Target { .. } => Role::Target,
            Self::Pilot { .. } => Role::Pilot,
        }
    }

    /// Whether the usual starter would fail it.
    pub(crate) fn is_demanding(self) -> bool {
        match self {
            Self::Search => true,
            Self::Chaser { like, beats, at_least } => like.or(beats).is_some() || at_least > 0,
            Self::Heuristic { like, beats } => like.or(beats).is_some(),
            Self::Target { like, .. } => like.is_some(),
            Self::Pilot { at_least, .. } => at_least > 0,
        }
    }
}

/// The same mazes everywhere, the smallest first, so that the first failure is easy to follow.
fn trials() -> impl Iterator<Item = Maze> {
    (0..TRIALS).filter_map(|trial| {
        let (width, seed) = (4 + (trial * 9 / TRIALS) as i32, trial as u64);
        let dice = &mut Dice::seed_from_u64(!seed);
        let density = dice.random_range(15..35);
        let mut maze =
            Recipe { kind: Generator::Scattered, width, height: width * 3 / 4, seed, density }
                .make()
                .ok()?;
        for end in End::BOTH {
            let cell = maze
                .cells()
                .filter(|&cell| maze.is_floor(cell) && !maze.is_marked(cell))
                .choose(dice)?;
            maze.place(end, cell);
        }
        maze.set_title("");
        Some(maze)
    })
}

impl Coding {
    pub fn new(setup: &Setup, exercise: Exercise) -> Result<Self, Message> {
        let coding = Self { setup: setup.clone(), exercise };
        coding.first_case()?;
        Ok(coding)
    }

    /// The cell's own maze, before anything has run.
    pub(crate) fn first_case(&self) -> Result<Case, Message> {
        Ok(match self.exercise.standard {
            Standard::Search => {
                trial::refusal(&self.setup).map_or(Ok(()), Err)?;
                Case::Search(self.setup.clone().into())
            }
            Standard::Target { rules, .. } => target::scene_on(&self.setup.on_maze()?, rules)?,
            Standard::Pilot { rules, .. } => {
                Case::Game(pilot::game_on(&self.setup.on_maze()?, rules, 0)?.into())
            }
            _ => Case::Board(self.setup.on_maze()?.into(), 0, None),
        })
    }

    fn on(&self, maze: Maze) -> OnMaze {
        OnMaze { world: maze.into(), sides: self.setup.sides.clone() }
    }

    fn script(&self, text: &str) -> Script {
        Script::new(self.exercise.language, text)
    }

    fn trial(&self, script: Script) -> Trial {
        Trial { script, setup: self.setup.clone(), is_on_own_world: false }
    }

    fn searches(&self, script: Script) -> Result<Message, Failure> {
        let found = self.trial(script).findings();
        match found.smallest {
            None => Ok(found.message),
            Some(setup) => Err((found.message, Some(Case::Search(setup.into())))),
        }
    }

    /// Does work that tries a script, within what one check may take.
    fn checking<T>(&self, script: Script, work: impl FnOnce() -> T) -> T {
        as_errand(|| Some(wrapped(&Checking::of(self, script))), || limited(4 * FOR_A_RUN, work))
    }

    /// The verdict and, if it fails somewhere in particular, where.
    pub fn try_out(&self, script: Script) -> (Verdict, Option<Case>) {
        let standard = self.exercise.standard;
        let run = || match standard {
            _ if let Some(fault) = script.fault(standard.role()) => Err((fault, None)),
            Standard::Search => self.searches(script),
            Standard::Chaser { like: Some(rule), .. } => self.moves_like(script, rule),
            Standard::Chaser { beats, at_least, .. } => self.catches(script, beats, at_least),
            Standard::Heuristic { like, beats } => self.guesses(script, like, beats),
            Standard::Target { like, rules } => self.aims(script, like, rules),
            Standard::Pilot { rules, at_least } => self.scores(script, rules, at_least),
        };
        match self.checking(script, run) {
            Ok(account) => (Verdict::Right(account), None),
            Err((why, case)) => (Verdict::Wrong(why), case),
        }
    }
}

impl Task for Coding {
    fn input(&self, _: &[String]) -> Input {
        Input::Elsewhere
    }

    fn has_many_answers(&self) -> bool {
        true
    }

    fn prompt(&self) -> Option<Message> {
        Some(match self.exercise.standard {
            Standard::Search => {
                let ask = msg!("ask-code-search", name = search_name(self.setup.sides.search));
                let reopens = self.setup.sides.search.reopen;
                if reopens { ask.then(msg!("convention-reopen")) } else { ask }
            }
            Standard::Chaser { like: Some(rule), .. } => {
                msg!("ask-code-like", rule = rule_name(rule))
            }
            Standard::Chaser { beats: Some(rule), at_least, .. } => {
                msg!("ask-code-beats", rule = rule_name(rule), least = at_least)
            }
            Standard::Chaser { at_least, .. } => msg!("ask-code-chaser", least = at_least),
            Standard::Heuristic { like: Some(like), .. } => {
                msg!("ask-code-guess-like", name = distance_name(like))
            }
            Standard::Heuristic { beats: Some(rival), .. } => {
                msg!("ask-code-guess-beats", name = distance_name(rival))
            }
            Standard::Heuristic { .. } => msg!("ask-code-guess"),
            Standard::Target { like: Some(like), rules } => msg!(
                "ask-code-aim-like",
                ghost = ghost(like as usize),
                rules = source_name(rules.source)
            ),
            Standard::Target { .. } => msg!("ask-code-aim"),
            Standard::Pilot { at_least, .. } => msg!("ask-code-pilot", least = at_least),
        })
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let Answer::Code(text) = answer else { return Verdict::other_kind() };
        self.try_out(self.script(text)).0
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let Exercise { standard, starter, solution, .. } = &self.exercise;
        let (right, wrong) = match (standard, solution.as_deref()) {
            (Standard::Search, None) => {
                (Some(python_of(&self.setup.world, self.setup.sides.search)), &**starter)
            }
            (_, solution) if standard.is_demanding() => (solution.map(str::to_owned), &**starter),
            (_, solution) => (Some(solution.unwrap_or(starter).to_owned()), ""),
        };
        Ok(right.map(|right| [right, wrong.to_owned()].map(Answer::Code)))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        let code = |text| self.exercise.language.without_comments(text);
        matches!(answer, Answer::Code(text) if code(text) != code(&self.exercise.starter))
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        match (answer, self.exercise.standard) {
            (Answer::Code(text), Standard::Chaser { like: Some(RuleName::NextStep), .. }) => {
                self.checking(self.script(text), || self.slips(self.script(text)))
            }
            (Answer::Code(text), Standard::Search) => {
                self.trial(self.script(text)).findings().mistakes
            }
            _ => Vec::new(),
        }
    }
}
