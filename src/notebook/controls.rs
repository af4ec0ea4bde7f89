//! The choices in a cell that are not about a maze, as words. They are the same in a lesson, in a
//! student's saved work and in a link.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantArray;

use super::View;
use super::fields::{Fault, Fields};
use super::settings::{choice, flag, side_and_name};
use crate::csp::puzzle::Puzzle;
use crate::csp::{Method, Options};
use crate::experiment::Games;
use crate::game::pacman::{Pacman, Rules, Source, maps_from};
use crate::pilot::Planner;
use crate::pilot::thesis::Tuning;
use crate::script::Script;
use crate::text::{Message, list, msg, variant_named};

pub(super) const OF_A_LAB: [&str; 13] = [
    "problem",
    "own-problem",
    "leading-zeros",
    "all",
    "seed",
    "algo",
    "variables",
    "tie-break",
    "values",
    "right",
    "right-variables",
    "right-tie-break",
    "right-values",
];
/// In the order in which they are to be set. A student may change the game that `show` names.
pub(super) const OF_A_GAME: [&str; 5] = ["show", "rules", "pilot", "priority", "off"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controls {
    Lab(Lab),
    Game(Cockpit),
    /// Many games of Ms. Pac-Man, which need a pilot.
    Scores(Cockpit),
}

/// A problem, and one or two searches of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    /// As it was typed, so it may be faulty.
    pub problem: Arc<str>,
    /// What "Your own problem" held, while another is on show.
    pub own_problem: Arc<str>,
    pub leading_zeros: bool,
    /// The left side's `all` and `seed` hold for both.
    pub sides: [Options; 2],
    pub compares: bool,
}

/// Which game of Pac-Man, and who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cockpit {
    pub rules: &'static Rules,
    pub pilot: Option<Planner>,
    pub tuning: Tuning,
}

impl From<&'static Rules> for Cockpit {
    fn from(rules: &'static Rules) -> Self {
        Self { rules, pilot: None, tuning: Tuning::default() }
    }
}

impl Lab {
    pub fn of(problem: &str) -> Self {
        let sides = [Options::default(), Options { method: Method::Fc, ..Options::default() }];
        Self {
            problem: problem.into(),
            own_problem: "".into(),
            leading_zeros: false,
            sides,
            compares: false,
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, Message> {
        Puzzle::read(&self.problem, self.leading_zeros)
    }

    /// The searches on show.
    pub fn searches(&self) -> Vec<Options> {
        let [left, right] = self.sides;
        [left]
            .into_iter()
            .chain(self.compares.then_some(Options { all: left.all, seed: left.seed, ..right }))
            .collect()
    }

    fn get(&self, key: &str) -> String {
        let (side, name) = side_and_name(key);
        let options = self.sides[side];
        match name {
            "problem" => self.problem.to_string(),
            "own-problem" => self.own_problem.to_string(),
            "leading-zeros" => self.leading_zeros.to_string(),
            "all" => options.all.to_string(),
            "seed" => options.seed.to_string(),
            "algo" => options.method.to_string(),
            "right" if self.compares => self.sides[1].method.to_string(),
            "right" => "none".to_owned(),
            "variables" => options.variables.to_string(),
            "tie-break" => options.tie_break.to_string(),
            _ => options.values.to_string(),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Message> {
        let (side, name) = side_and_name(key);
        let options = &mut self.sides[side];
        match name {
            "problem" => self.problem = value.into(),
            "own-problem" => self.own_problem = value.into(),
            "leading-zeros" => self.leading_zeros = flag(value)?,
            "all" => options.all = flag(value)?,
            "seed" => {
                options.seed = value
                    .parse::<u32>()
                    .map_err(|_| msg!("bad-number", least = 0, most = u32::MAX))?
                    .into()
            }
            "algo" => options.method = choice(value)?,
            "right" if value == "none" => self.compares = false,
            "right" => (self.sides[1].method, self.compares) = (choice(value)?, true),
            "variables" => options.variables = choice(value)?,
            "tie-break" => options.tie_break = choice(value)?,
            _ => options.values = choice(value)?,
        }
        Ok(())
    }
}

impl Cockpit {
    /// Her games on the first seeds, on the game's own mazes.
    pub fn games(&self, seeds: usize) -> Result<Games, Message> {
        let title = self.rules.title;
        let maps = maps_from(&title.mazes()[0].maze().into(), title)?;
        let start = Pacman::new(self.rules, maps, 0);
        Ok(Games::new(&start, self.pilot.unwrap_or(Planner::Thesis), self.tuning, seeds))
    }

    fn get(&self, key: &str) -> String {
        match key {
            "show" => self.rules.title.to_string(),
            "rules" => self.rules.source.to_string(),
            "pilot" => self.pilot.map_or("none".to_owned(), |pilot| pilot.to_string()),
            "priority" => self.tuning.priority.to_string(),
            _ => self.tuning.off.to_string(),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Message> {
        match key {
            "show" => {
                let title = choice(value)?;
                self.rules = Rules::named(title, Some(self.rules.source))
                    .or(Rules::named(title, Some(Source::Arcade)))?;
            }
            "rules" => self.rules = Rules::named(self.rules.title, variant_named(value))?,
            "pilot" if value == "none" => self.pilot = None,
            "pilot" => {
                self.pilot = Some(
                    Script::in_setting(value)
                        .map_or_else(|| choice(value), |script| Ok(Planner::Script(script)))?,
                )
            }
            "priority" => self.tuning.priority = choice(value)?,
            _ => self.tuning.off = value.parse()?,
        }
        Ok(())
    }
}

impl Controls {
    pub(super) fn read(fields: &mut Fields, view: View) -> Result<Option<Self>, Fault> {
        let Some(mut controls) = view.controls() else { return Ok(None) };
        for &key in controls.keys() {
            let value = match key {
                "problem" => Some(fields.problem()?),
                "own-problem" => fields.text(key)?,
                _ => fields.word(key)?,
            };
            let set = value.map_or(Ok(()), |value| controls.set(key, &value));
            set.map_err(|wanted| {
                fields.fault(key, msg!("fault-value", key = key, wanted = wanted))
            })?;
        }
        Ok(Some(controls))
    }

    fn keys(&self) -> &'static [&'static str] {
        match self {
            Self::Lab(_) => &OF_A_LAB,
            Self::Game(_) => &OF_A_GAME,
            Self::Scores(_) => &OF_A_GAME[1..],
        }
    }

    fn get(&self, key: &str) -> String {
        match self {
            Self::Lab(lab) => lab.get(key),
            Self::Game(cockpit) | Self::Scores(cockpit) => cockpit.get(key),
        }
    }

    /// The error says what the key takes.
    fn set(&mut self, key: &str, value: &str) -> Result<(), Message> {
        match self {
            Self::Lab(lab) => lab.set(key, value),
            Self::Scores(_) if (key, value) == ("pilot", "none") => {
                Err(msg!("bad-choice", values = list(Planner::VARIANTS)))
            }
            Self::Game(cockpit) | Self::Scores(cockpit) => cockpit.set(key, value),
        }
    }

    /// Takes all that it understands. Returns whether that was everything meant for it.
    pub(super) fn take(&mut self, words: &BTreeMap<String, String>) -> bool {
        let given = self.keys().iter().filter_map(|&key| Some((key, words.get(key)?)));
        given.filter(|(key, value)| self.set(key, value).is_err()).count() == 0
    }

    pub(super) fn words(&self) -> BTreeMap<String, String> {
        self.keys().iter().map(|&key| (key.to_owned(), self.get(key))).collect()
    }

    /// Those of its words that are not the same in `old`.
    pub(super) fn differences(&self, old: &Self) -> BTreeMap<String, String> {
        self.words().into_iter().filter(|(key, value)| old.get(key) != *value).collect()
    }
}
