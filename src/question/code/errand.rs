//! A check of code, as it goes to where that can be ended.

use serde::{Deserialize, Serialize};

use super::{Coding, Exercise, Standard};
use crate::chase::RuleName;
use crate::game::pacman::{Personality, Rules, Source, Title};
use crate::question::{Answer, Task};
use crate::script::{Errand, Script};
use crate::setup::Setup;
use crate::text::variant_named;

/// As much of a [`Standard`] as decides which calls are made.
#[derive(Serialize, Deserialize)]
enum Demand {
    Search,
    Chaser(Option<RuleName>),
    /// By the name of the measure that it must be like.
    Heuristic(Option<String>),
    Target(Option<Personality>, Title, Source),
    Pilot(Title, Source),
}

#[derive(Serialize, Deserialize)]
pub struct Checking(Setup, Demand, Script);

impl Checking {
    pub(super) fn of(coding: &Coding, script: Script) -> Self {
        let demand = match coding.exercise.standard {
            Standard::Search => Demand::Search,
            Standard::Chaser { like, .. } => Demand::Chaser(like),
            Standard::Heuristic { like, .. } => {
                Demand::Heuristic(like.map(|like| like.to_string()))
            }
            Standard::Target { like, rules } => Demand::Target(like, rules.title, rules.source),
            Standard::Pilot { rules, .. } => Demand::Pilot(rules.title, rules.source),
        };
        Self(coding.setup.clone(), demand, script)
    }
}

impl Demand {
    fn standard(self) -> Option<Standard> {
        let rules = |title, source| Rules::named(title, Some(source)).ok();
        Some(match self {
            Self::Search => Standard::Search,
            Self::Chaser(like) => Standard::Chaser { like, beats: None, at_least: 0 },
            Self::Heuristic(like) => Standard::Heuristic {
                like: like.and_then(|like| variant_named(&like)),
                beats: None,
            },
            Self::Target(like, title, source) => {
                Standard::Target { like, rules: rules(title, source)? }
            }
            Self::Pilot(title, source) => {
                Standard::Pilot { rules: rules(title, source)?, at_least: 0 }
            }
        })
    }
}

impl Errand for Checking {
    const NAME: &str = "check";

    fn run(self) {
        let Self(setup, demand, script) = self;
        let Some(standard) = demand.standard() else { return };
        let coding = Coding {
            setup,
            exercise: Exercise {
                standard,
                language: script.language(),
                starter: "".into(),
                solution: None,
            },
        };
        if !coding.try_out(script).0.is_right() {
            coding.mistakes(&Answer::Code(script.text().to_owned()));
        }
    }
}
