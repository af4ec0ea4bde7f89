//! The choices in a cell that are not about a maze, as words. They are the same in a lesson, in a
//! student's saved work and in a link.

use std::sync::{Arc, LazyLock};

use strum::VariantArray;

use super::View;
use crate::csp::puzzle::Puzzle;
use crate::csp::{Method, Options};
use crate::experiment::Games;
use crate::game::pacman::{Pacman, Rules, Source, maps_from};
use crate::keys::{Fault, Fields};
use crate::pilot::Planner;
use crate::pilot::thesis::Tuning;
use crate::script::Script;
use crate::setting::{self, Described, Form, Setting, Words, choice};
use crate::text::{Message, list, msg, variant_named};

static OF_A_LAB: LazyLock<Vec<Setting<Lab>>> = LazyLock::new(Lab::settings);
static OF_A_GAME: LazyLock<Vec<Setting<Cockpit>>> = LazyLock::new(Cockpit::settings);

pub(super) fn all_keys() -> impl Iterator<Item = &'static str> {
    OF_A_GAME
        .iter()
        .map(|setting| &*setting.key)
        .chain(OF_A_LAB.iter().map(|setting| &*setting.key))
}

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

    fn set_right(&mut self, word: &str) -> Result<(), Message> {
        if word != "none" {
            self.sides[1].method = choice(word)?;
        }
        self.compares = word != "none";
        Ok(())
    }
}

fn or_none(values: &[impl ToString]) -> Form {
    Form::among(["none".to_owned()].into_iter().chain(values.iter().map(ToString::to_string)))
}

impl Described for Lab {
    fn settings() -> Vec<Setting<Self>> {
        let seed = |word: &str| {
            word.parse::<u32>()
                .map(u64::from)
                .map_err(|_| msg!("bad-number", least = 0, most = u32::MAX))
        };
        let mut all = vec![
            Setting::field(
                "problem",
                Form::Typed,
                |own: &mut Self| &mut own.problem,
                |text| Ok(text.into()),
            ),
            Setting::field(
                "own-problem",
                Form::Typed,
                |own: &mut Self| &mut own.own_problem,
                |text| Ok(text.into()),
            ),
            Setting::flag("leading-zeros", |own: &mut Self| &mut own.leading_zeros),
            Setting::field("seed", Form::Typed, |own: &mut Self| &mut own.sides[0].seed, seed),
        ];
        all.extend(
            Options::settings()
                .into_iter()
                .map(|left| left.inside(|own: &mut Self| &mut own.sides[0])),
        );
        let right = |own: &Self| {
            if own.compares { own.sides[1].method.to_string() } else { "none".to_owned() }
        };
        all.push(Setting::new("right", or_none(Method::VARIANTS), right, Self::set_right));
        let orders = Options::settings()
            .into_iter()
            .filter(|setting| !["algo", "all"].contains(&&*setting.key));
        all.extend(
            orders.map(|right| right.inside(|own: &mut Self| &mut own.sides[1]).on_the_right()),
        );
        all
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

    fn set_title(&mut self, word: &str) -> Result<(), Message> {
        let title = choice(word)?;
        self.rules = Rules::named(title, Some(self.rules.source))
            .or(Rules::named(title, Some(Source::Arcade)))?;
        Ok(())
    }

    fn set_source(&mut self, word: &str) -> Result<(), Message> {
        Rules::named(self.rules.title, variant_named(word)).map(|rules| self.rules = rules)
    }

    fn set_pilot(&mut self, word: &str) -> Result<(), Message> {
        let own = Script::in_setting(word).map(Planner::Script);
        self.pilot =
            if word == "none" { None } else { Some(own.map_or_else(|| choice(word), Ok)?) };
        Ok(())
    }
}

/// A student may change the game that `show` names.
impl Described for Cockpit {
    fn settings() -> Vec<Setting<Self>> {
        let pilot = |own: &Self| own.pilot.map_or("none".to_owned(), |pilot| pilot.to_string());
        let mut all = vec![
            Setting::new(
                "show",
                Form::Typed,
                |own: &Self| own.rules.title.to_string(),
                Self::set_title,
            ),
            Setting::new(
                "rules",
                Form::among(Source::VARIANTS),
                |own: &Self| own.rules.source.to_string(),
                Self::set_source,
            ),
            Setting::new("pilot", or_none(Planner::VARIANTS), pilot, Self::set_pilot),
        ];
        all.extend(
            Tuning::settings()
                .into_iter()
                .map(|tuning| tuning.inside(|own: &mut Self| &mut own.tuning)),
        );
        all
    }
}

/// Many games are always of Ms. Pac-Man, and need a pilot.
fn of_scores() -> &'static [Setting<Cockpit>] {
    static ALL: LazyLock<Vec<Setting<Cockpit>>> = LazyLock::new(|| {
        let mut all = OF_A_GAME[1..].to_vec();
        let any = all[1].clone();
        let set = |own: &mut Cockpit, word: &str| match word {
            "none" => Err(msg!("bad-choice", values = list(Planner::VARIANTS))),
            _ => own.set_pilot(word),
        };
        all[1] =
            Setting::new("pilot", Form::among(Planner::VARIANTS), move |own| any.get(own), set);
        all
    });
    &ALL
}

impl Controls {
    pub(super) fn read(fields: &mut Fields, view: View) -> Result<Option<Self>, Fault> {
        let Some(mut controls) = view.controls() else { return Ok(None) };
        match &mut controls {
            Self::Lab(lab) => {
                lab.problem = fields.problem()?.into();
                fields
                    .text("own-problem")?
                    .into_iter()
                    .for_each(|own| lab.own_problem = own.into());
                fields.settings(
                    OF_A_LAB.iter().filter(|setting| !setting.key.ends_with("problem")),
                    lab,
                )?;
            }
            Self::Game(cockpit) => fields.settings(OF_A_GAME.iter(), cockpit)?,
            Self::Scores(cockpit) => fields.settings(of_scores().iter(), cockpit)?,
        }
        Ok(Some(controls))
    }

    /// Takes all that it understands. Returns whether that was everything meant for it.
    pub(super) fn take(&mut self, words: &Words) -> bool {
        match self {
            Self::Lab(lab) => setting::take(&OF_A_LAB, lab, words),
            Self::Game(cockpit) => setting::take(&OF_A_GAME, cockpit, words),
            Self::Scores(cockpit) => setting::take(of_scores(), cockpit, words),
        }
    }

    pub(super) fn words(&self) -> Words {
        match self {
            Self::Lab(lab) => setting::words(&OF_A_LAB, lab),
            Self::Game(cockpit) => setting::words(&OF_A_GAME, cockpit),
            Self::Scores(cockpit) => setting::words(of_scores(), cockpit),
        }
    }

    /// Those of its words that are not the same in `old`.
    pub(super) fn differences(&self, old: &Self) -> Words {
        let old = old.words();
        self.words().into_iter().filter(|(key, word)| old.get(key) != Some(word)).collect()
    }
}
