//! Known wrong versions of the searches and of next step, and telling which of them an answer follows.

mod diagnosis;
mod loose;
mod place;
mod printout;
mod replica;
mod wrong_thief;

pub(crate) use diagnosis::run_beside;
pub use diagnosis::{Diagnosis, diagnose};
pub(crate) use loose::tidied;
pub use place::Place;
pub(crate) use printout::read_nodes;
pub use printout::{print_cells, read_cells};
pub(crate) use replica::{Listed, Replica};
pub(crate) use wrong_thief::WrongThief;

use crate::search::{Algorithm, Distance, GoalTest, Options};
use crate::text::{Message, msg};

/// Its name is in commands' JSON and in teachers' spreadsheets, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    LowestH,
    LowestG,
    /// Takes the best neighbour of the last cell, and backs up when it has none.
    Walker,
    NoReparent,
    SwappedRowColumn,
    DxSign,
    DySign,
    Anticlockwise,
    /// Stops when the goal joins the open list, where it should wait to take it.
    EarlyGoal,
    NoReopening,
    WrongTies,
    QueueForStack,
    StackForQueue,
    NodeBeforeF,
    AppendToHeap,
    PopForHeappop,
    NotPushedAgain,
    UnitCost,
    LastMoveOnly,
    GBuiltOnF,
    CostOfCellLeft,
    HOfParent,
    HTooHeavy,
    HSquared,
    HNoAbs,
    HMixedXy,
    HToStart,
    NoClosedList,
    ParentNotImproved,
    NoStop,
    FailsOnEmpty,
    PathBackwards,
    PathLacksEnd,
}

impl Mistake {
    pub const OF_A_SEARCH: [Self; 4] =
        [Self::LowestH, Self::LowestG, Self::Walker, Self::NoReparent];
    pub(crate) const OF_A_THIEF: [Self; 3] = [Self::DxSign, Self::DySign, Self::Anticlockwise];

    /// Those that change what a search with these conventions takes, on some graph.
    pub(crate) fn possible_in(options: Options) -> Vec<Self> {
        let algorithm = options.algorithm;
        let is_astar = algorithm == Algorithm::AStar && options.distance() != Distance::Zero;
        let improves = matches!(algorithm, Algorithm::AStar | Algorithm::Dijkstra) && !options.tree;
        // Greedy search takes the goal as soon as it has seen it.
        let waits_for_goal = algorithm.can_test_early() && algorithm != Algorithm::Greedy;
        let all = [
            (Self::LowestH, is_astar),
            (Self::LowestG, is_astar),
            (Self::NoReparent, improves),
            (Self::EarlyGoal, waits_for_goal && options.goal_test == GoalTest::Take),
            (Self::NoReopening, algorithm.can_reopen() && (options.reopen || options.tree)),
            (Self::QueueForStack, algorithm == Algorithm::Dfs),
            (Self::StackForQueue, algorithm == Algorithm::Bfs),
        ];
        all.into_iter()
            .filter_map(|(mistake, is_possible)| is_possible.then_some(mistake))
            .collect()
    }

    /// Some mistakes are another course's conventions.
    pub(crate) fn bend(self, mut options: Options) -> Options {
        match self {
            Self::EarlyGoal => options.goal_test = GoalTest::Add,
            Self::NoReopening => (options.reopen, options.tree) = (false, false),
            Self::QueueForStack => options.algorithm = Algorithm::Bfs,
            Self::StackForQueue => options.algorithm = Algorithm::Dfs,
            _ => {}
        }
        options
    }

    /// What one who makes it does.
    pub fn name(self) -> Message {
        match self {
            Self::LowestH => msg!("mistake-lowest-h"),
            Self::LowestG => msg!("mistake-lowest-g"),
            Self::Walker => msg!("mistake-walker"),
            Self::NoReparent => msg!("mistake-no-reparent"),
            Self::SwappedRowColumn => msg!("mistake-swapped"),
            Self::DxSign => msg!("mistake-dx-sign"),
            Self::DySign => msg!("mistake-dy-sign"),
            Self::Anticlockwise => msg!("mistake-anticlockwise"),
            Self::EarlyGoal => msg!("mistake-early-goal"),
            Self::NoReopening => msg!("mistake-no-reopening"),
            Self::WrongTies => msg!("mistake-wrong-ties"),
            Self::QueueForStack => msg!("mistake-queue-for-stack"),
            Self::StackForQueue => msg!("mistake-stack-for-queue"),
            Self::NodeBeforeF => msg!("mistake-node-before-f"),
            Self::AppendToHeap => msg!("mistake-append-to-heap"),
            Self::PopForHeappop => msg!("mistake-pop-for-heappop"),
            Self::NotPushedAgain => msg!("mistake-not-pushed-again"),
            Self::UnitCost => msg!("mistake-unit-cost"),
            Self::LastMoveOnly => msg!("mistake-last-move-only"),
            Self::GBuiltOnF => msg!("mistake-g-built-on-f"),
            Self::CostOfCellLeft => msg!("mistake-cost-of-cell-left"),
            Self::HOfParent => msg!("mistake-h-of-parent"),
            Self::HTooHeavy => msg!("mistake-h-too-heavy"),
            Self::HSquared => msg!("mistake-h-squared"),
            Self::HNoAbs => msg!("mistake-h-no-abs"),
            Self::HMixedXy => msg!("mistake-h-mixed-xy"),
            Self::HToStart => msg!("mistake-h-to-start"),
            Self::NoClosedList => msg!("mistake-no-closed-list"),
            Self::ParentNotImproved => msg!("mistake-parent-not-improved"),
            Self::NoStop => msg!("mistake-no-stop"),
            Self::FailsOnEmpty => msg!("mistake-fails-on-empty"),
            Self::PathBackwards => msg!("mistake-path-backwards"),
            Self::PathLacksEnd => msg!("mistake-path-lacks-end"),
        }
    }

    /// Adds to a reason the wrong versions that fit a student's own work, if any does.
    pub(crate) fn after(reason: Message, fitting: &[Self]) -> Message {
        match Self::names(fitting) {
            Some(names) => msg!("mistake-after", reason = reason, names = names),
            None => reason,
        }
    }

    /// Adds to a reason the bugs that a program has been shown to have.
    pub(crate) fn shown_by(reason: Message, found: &[Self]) -> Message {
        found.iter().fold(reason, |reason, mistake| {
            msg!("mistake-shown", reason = reason, name = mistake.name())
        })
    }

    fn names(fitting: &[Self]) -> Option<Message> {
        let names = fitting.iter().map(|mistake| mistake.name());
        names.reduce(|first, second| msg!("mistake-or", first = first, second = second))
    }

    /// A sentence that names those that fit, or says that none does.
    pub fn account(fitting: &[Self]) -> Message {
        match Self::names(fitting) {
            Some(names) => msg!("mistake-fits", names = names),
            None => msg!("mistake-none-fits"),
        }
    }
}
