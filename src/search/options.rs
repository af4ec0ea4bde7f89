//! The choices that a search's pseudocode leaves open.

use super::Algorithm;
use super::{Corners, Distance, Moves, Order, Weight};
use crate::graph::Table;
use crate::maze::Cost;
use crate::script::Script;
use crate::setting::{Described, Form, Setting};
use crate::text::{Message, list, msg};
use crate::world::World;

/// How to search. Start from `Options::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub algorithm: Algorithm,
    pub ties: Ties,
    pub order: Order,
    /// How H is measured. `None` is Manhattan with four moves, and octile with eight.
    pub heuristic: Option<Distance>,
    pub weight: Weight,
    pub moves: Moves,
    pub corners: Corners,
    /// Whether a straight move costs 10 and a diagonal 14, as on a blackboard.
    pub blackboard: bool,
    /// Whether a closed cell that is reached more cheaply goes back to the open list.
    pub reopen: bool,
    /// Tree search: each path is an entry of its own, and only a cell already on it is skipped.
    pub tree: bool,
    pub goal_test: GoalTest,
    /// Whether it is asked for the cheapest walk over every bag, in place of a path to a goal.
    #[doc(hidden)]
    pub collect: bool,
}

impl Options {
    /// The measure that H really uses.
    pub(crate) fn distance(self) -> Distance {
        match (self.heuristic, self.moves) {
            _ if !self.algorithm.guesses() => Distance::Zero,
            (Some(distance), _) => distance,
            (None, _) if self.collect => Distance::SpanningTree,
            (None, Moves::Four) => Distance::Manhattan,
            (None, Moves::Eight) => Distance::Octile,
        }
    }

    /// The table that H comes from on a graph, unless it is zero.
    pub(crate) fn table(self) -> Option<Table> {
        match self.distance() {
            Distance::Zero | Distance::Script(_) => None,
            Distance::Table(table) => Some(table),
            _ => Some(Table::H),
        }
    }

    /// What a straight move and a diagonal cost on plain floor.
    pub(super) fn lengths(self) -> [Cost; 2] {
        if self.blackboard { [10, 14].map(Cost::whole) } else { [Cost::whole(1), Cost::DIAGONAL] }
    }

    /// The defaults, which are not the same for a graph.
    #[doc(hidden)]
    pub fn usual_on(world: &World) -> Self {
        match world {
            World::Maze(_) | World::Tiles(_) => Self::default(),
            World::Graph(_) => Self { ties: Ties::Name, order: Order::BY_NAME, ..Self::default() },
        }
    }

    /// Whether each path is an entry of its own, so that it has no closed list.
    pub(crate) fn keeps_paths(self) -> bool {
        self.tree || self.algorithm.deepens()
    }

    /// The default search, which finds the cheapest path, with these moves and costs.
    pub(crate) fn exact(self) -> Self {
        Self::default().moving_as(self)
    }

    pub(crate) fn moving_as(self, other: Self) -> Self {
        Self {
            moves: other.moves,
            corners: other.corners,
            blackboard: other.blackboard,
            collect: other.collect,
            ..self
        }
    }

    /// For a chaser, who walks in four directions.
    pub(crate) fn on_foot(self) -> Self {
        let plans = !matches!(self.algorithm, Algorithm::Jps | Algorithm::Nearest);
        let algorithm = if plans { self.algorithm } else { Algorithm::AStar };
        Self { algorithm, ..self.moving_as(Self::default()) }
    }

    fn set_heuristic(&mut self, word: &str) -> Result<(), Message> {
        let own = Script::in_setting(word)
            .map(Distance::Script)
            .or(Table::named(word).map(Distance::Table));
        self.heuristic = if word == "auto" {
            None
        } else {
            Some(
                own.or(Distance::all().find(|own| own.to_string() == word))
                    .ok_or_else(|| msg!("bad-choice", values = list(Distance::all())))?,
            )
        };
        Ok(())
    }
}

impl Described for Options {
    fn settings() -> Vec<Setting<Self>> {
        let heuristic =
            |own: &Self| own.heuristic.map_or("auto".to_owned(), |distance| distance.to_string());
        vec![
            Setting::choice("algo", |own: &mut Self| &mut own.algorithm),
            Setting::choice("ties", |own: &mut Self| &mut own.ties),
            Setting::typed("order", |own: &mut Self| &mut own.order),
            Setting::new("heuristic", Form::among(Distance::all()), heuristic, Self::set_heuristic),
            Setting::typed("weight", |own: &mut Self| &mut own.weight),
            Setting::flag("reopen", |own: &mut Self| &mut own.reopen),
            Setting::flag("tree", |own: &mut Self| &mut own.tree),
            Setting::choice("goal-test", |own: &mut Self| &mut own.goal_test),
        ]
    }
}

/// The settings that say how a search may move on a maze. Two sides share them, and a chaser has none.
pub struct Moving;

impl Described<Options> for Moving {
    fn settings() -> Vec<Setting<Options>> {
        vec![
            Setting::choice("moves", |own: &mut Options| &mut own.moves),
            Setting::choice("corners", |own: &mut Options| &mut own.corners),
            Setting::flag("blackboard", |own: &mut Options| &mut own.blackboard),
        ]
    }
}

/// When a search asks whether it has reached the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GoalTest {
    /// When it takes the goal from the open list.
    #[default]
    Take,
    /// When the goal joins the open list. That can miss a cheaper path.
    Add,
}

/// Which open cell goes first when several share the lowest F.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ties {
    /// The lowest H, then reading order.
    #[default]
    LowH,
    /// The one added first. An improved cell counts as newly added.
    Fifo,
    /// The one added last. An improved cell counts as newly added.
    Lifo,
    /// The first in alphabetical order, or on a maze in reading order.
    Name,
}
