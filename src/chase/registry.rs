//! The built-in chase rules. Every menu, flag and lesson key follows from these lists.

use super::arcade::Arcade;
use super::closed_list::ClosedList;
use super::no_reverse::NoReverse;
use super::planner::Planner;
use super::{Chaser, Decide, Log, Move, NextStep, Recall, Sight};
use crate::maze::Maze;
use crate::script::Script;
use crate::search::Options;
use crate::trace::Stop;

/// A built-in chase rule, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Shrink the longer of Dx and Dy, and turn clockwise while blocked.
    NextStep(NextStep),
    /// As next step, but the way back is blocked unless it is the only way.
    NoReverse(NextStep),
    /// Take the neighbour nearest the target, but not the way back unless it is the only way.
    Arcade,
    /// As next step, but visited cells are blocked, and he backs out of a dead end.
    ClosedList(NextStep),
    /// Take the first move of a fresh search, in four directions.
    AStar(Options),
    #[doc(hidden)]
    Script(Script),
}

/// A rule, without its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleName {
    NextStep,
    NoReverse,
    Arcade,
    ClosedList,
    #[serde(rename = "astar")]
    AStar,
    Script(Script),
}

impl strum::VariantArray for RuleName {
    const VARIANTS: &[Self] =
        &[Self::NextStep, Self::NoReverse, Self::Arcade, Self::ClosedList, Self::AStar];
}

impl RuleName {
    /// What its messages are filed under.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::NextStep => "next-step",
            Self::NoReverse => "no-reverse",
            Self::Arcade => "arcade",
            Self::ClosedList => "closed-list",
            Self::AStar => "astar",
            Self::Script(_) => "script",
        }
    }

    /// The name of its file, and what is in it.
    pub(crate) fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::NextStep => ("next_step.rs", include_str!("next_step.rs")),
            Self::NoReverse => ("no_reverse.rs", include_str!("no_reverse.rs")),
            Self::Arcade => ("arcade.rs", include_str!("arcade.rs")),
            Self::ClosedList => ("closed_list.rs", include_str!("closed_list.rs")),
            Self::AStar => ("planner.rs", include_str!("planner.rs")),
            Self::Script(script) => (script.language().name(), script.text()),
        }
    }

    /// A cell holds both kinds of settings, and a rule takes the kind that it needs.
    pub fn with(self, next_step: NextStep, search: Options) -> Rule {
        match self {
            Self::NextStep => Rule::NextStep(next_step),
            Self::NoReverse => Rule::NoReverse(next_step),
            Self::Arcade => Rule::Arcade,
            Self::ClosedList => Rule::ClosedList(next_step),
            Self::AStar => Rule::AStar(search.on_foot()),
            Self::Script(script) => Rule::Script(script),
        }
    }
}

impl Rule {
    pub(crate) fn name(self) -> RuleName {
        match self {
            Self::NextStep(_) => RuleName::NextStep,
            Self::NoReverse(_) => RuleName::NoReverse,
            Self::Arcade => RuleName::Arcade,
            Self::ClosedList(_) => RuleName::ClosedList,
            Self::AStar(_) => RuleName::AStar,
            Self::Script(script) => RuleName::Script(script),
        }
    }

    /// The settings of its wish, if it begins as next step does.
    pub(crate) fn next_step(self) -> Option<NextStep> {
        match self {
            Self::NextStep(own) | Self::NoReverse(own) | Self::ClosedList(own) => Some(own),
            _ => None,
        }
    }

    fn as_decider<R>(self, with: impl FnOnce(&dyn Decide) -> R) -> R {
        match self {
            Self::NextStep(next_step) => with(&next_step),
            Self::NoReverse(next_step) => with(&NoReverse { next_step }),
            Self::Arcade => with(&Arcade),
            Self::ClosedList(next_step) => with(&ClosedList { next_step }),
            Self::AStar(options) => with(&Planner { options }),
            Self::Script(script) => with(&script),
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::NextStep(NextStep::default())
    }
}

impl Default for RuleName {
    fn default() -> Self {
        Rule::default().name()
    }
}

impl RuleName {
    pub fn with_defaults(self) -> Rule {
        self.with(NextStep::default(), Options::default())
    }
}

impl std::fmt::Display for RuleName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Self::Script(script) = self { script.fmt(f) } else { f.pad(self.id()) }
    }
}

impl Decide for Rule {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        self.as_decider(|rule| rule.decide(thief, sight, log))
    }

    fn recall(&self) -> Recall {
        self.as_decider(|rule| rule.recall())
    }

    fn most_moves(&self, maze: &Maze) -> usize {
        self.as_decider(|rule| rule.most_moves(maze))
    }
}
