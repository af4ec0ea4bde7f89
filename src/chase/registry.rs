//! The built-in chase rules, a line each. Every menu, flag and lesson key follows from that line.

use super::{Chaser, Decide, Log, Move, NextStep, Recall, Sight};
use crate::maze::Maze;
use crate::script::Script;
use crate::search::Options;
use crate::trace::Stop;

macro_rules! rules {
    ($($(#[$doc:meta])* $rule:ident $(($own:ident: $settings:ty))? = $name:tt, $file:tt, $decider:expr;)*) => {
        /// A built-in chase rule, with its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $rule $(($settings))?,)*
            #[doc(hidden)]
            Script(Script),
        }

        /// A rule, without its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum RuleName {
            $(#[serde(rename = $name)] $rule,)*
            #[serde(rename = "script")]
            Script(Script),
        }

        impl strum::VariantArray for RuleName {
            const VARIANTS: &[Self] = &[$(Self::$rule),*];
        }

        impl RuleName {
            /// What its messages are filed under.
            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$rule => $name,)* Self::Script(_) => "script" }
            }

            /// The name of its file, and what is in it.
            pub(crate) fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$rule => ($file, include_str!($file)),)*
                    Self::Script(script) => ("Rhai", script.text()),
                }
            }

            pub fn with(self, next_step: NextStep, search: Options) -> Rule {
                match self {
                    $(Self::$rule => Rule::$rule $((<$settings>::among(next_step, search)))?,)*
                    Self::Script(script) => Rule::Script(script),
                }
            }
        }

        impl Rule {
            pub(crate) fn name(self) -> RuleName {
                match self {
                    $(Self::$rule { .. } => RuleName::$rule,)*
                    Self::Script(script) => RuleName::Script(script),
                }
            }

            /// The settings of its wish, if it begins as next step does.
            pub(crate) fn next_step(self) -> Option<NextStep> {
                match self {
                    $(Self::$rule $(($own))? => None $(.or($own.as_next_step()))?,)*
                    Self::Script(_) => None,
                }
            }

            fn as_decider<R>(self, with: impl FnOnce(&dyn Decide) -> R) -> R {
                match self {
                    $(Self::$rule $(($own))? => with(&$decider),)*
                    Self::Script(script) => with(&script),
                }
            }
        }
    };
}

rules! {
    /// Shrink the longer of Dx and Dy, and turn clockwise while blocked.
    NextStep(own: NextStep) = "next-step", "next_step.rs", own;
    /// As next step, but the way back is blocked unless it is the only way.
    NoReverse(own: NextStep) = "no-reverse", "no_reverse.rs", super::no_reverse::NoReverse { next_step: own };
    /// Take the neighbour nearest the target, but not the way back unless it is the only way.
    Arcade = "arcade", "arcade.rs", super::arcade::Arcade;
    /// As next step, but visited cells are blocked, and he backs out of a dead end.
    ClosedList(own: NextStep) = "closed-list", "closed_list.rs", super::closed_list::ClosedList { next_step: own };
    /// Take the first move of a fresh search, in four directions.
    AStar(own: Options) = "astar", "planner.rs", super::planner::Planner { options: own };
}

/// A cell holds both kinds of settings, and a rule takes the kind that it needs.
trait Settings {
    fn among(next_step: NextStep, search: Options) -> Self;
    fn as_next_step(&self) -> Option<NextStep>;
}

impl Settings for NextStep {
    fn among(next_step: NextStep, _: Options) -> Self {
        next_step
    }

    fn as_next_step(&self) -> Option<NextStep> {
        Some(*self)
    }
}

impl Settings for Options {
    fn among(_: NextStep, search: Options) -> Self {
        search.on_foot()
    }

    fn as_next_step(&self) -> Option<NextStep> {
        None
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
