//! The choices that a search's pseudocode leaves open.

use strum::VariantArray;

use super::Algorithm;
use super::{Corners, Distance, Moves, Order, Weight};
use crate::graph::{Graph, Table};
use crate::maze::{Cost, Maze};
use crate::script::Script;
use crate::setting::{Described, Form, Setting, choice};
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
}

impl Options {
    /// The measure that H really uses.
    pub(crate) fn distance(self) -> Distance {
        match (self.heuristic, self.moves) {
            _ if !self.algorithm.guesses() => Distance::Zero,
            (Some(distance), _) => distance,
            (None, Moves::Four) => Distance::Manhattan,
            (None, Moves::Eight) => Distance::Octile,
        }
    }

    /// The table that H comes from on a graph, unless it is zero.
    pub(crate) fn table(self) -> Option<Table> {
        match self.distance() {
            Distance::Zero => None,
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
            World::Maze(_) => Self::default(),
            World::Graph(_) => Self { ties: Ties::Name, order: Order::BY_NAME, ..Self::default() },
        }
    }

    /// Without any choice that has no meaning there.
    pub(crate) fn fitted_to(self, world: &World) -> Self {
        let usual = Self::usual_on(world);
        let fits = |distance: &Distance| match (*distance, world) {
            (Distance::Table(table), world) => {
                world.graph().is_some_and(|graph| graph.has_table(table))
            }
            (distance, world) => distance == Distance::Zero || !world.is_graph(),
        };
        let order =
            if self.order.is_for_graph() == world.is_graph() { self.order } else { usual.order };
        let own = Self { order, heuristic: self.heuristic.filter(fits), ..self };
        if world.is_graph() { own.on_foot() } else { own }
    }

    /// The default search, which finds the cheapest path, with these moves and costs.
    pub(crate) fn exact(self) -> Self {
        Self::default().moving_as(self)
    }

    pub(crate) fn moving_as(self, other: Self) -> Self {
        Self { moves: other.moves, corners: other.corners, blackboard: other.blackboard, ..self }
    }

    /// For a chaser, who walks in four directions.
    pub(crate) fn on_foot(self) -> Self {
        let algorithm =
            if self.algorithm == Algorithm::Jps { Algorithm::AStar } else { self.algorithm };
        Self { algorithm, ..self.moving_as(Self::default()) }
    }

    /// Why this search cannot run on a maze, if it cannot.
    pub(crate) fn unfit_for(self, maze: &Maze) -> Option<Message> {
        match self.algorithm {
            _ if self.order.is_for_graph() => {
                Some(msg!("search-needs-graph", setting = format!("order {}", self.order)))
            }
            _ if let Some(Distance::Table(table)) = self.heuristic => {
                Some(msg!("search-needs-graph", setting = format!("heuristic {table}")))
            }
            Algorithm::Jps if self.tree => Some(msg!("jps-needs-closed-list")),
            Algorithm::Jps if (self.moves, self.corners) != (Moves::Eight, Corners::BothFree) => {
                Some(msg!("jps-needs-moves"))
            }
            Algorithm::Jps if maze.wraps() => Some(msg!("jps-needs-edges")),
            Algorithm::Jps if maze.lanes().has_mud => Some(msg!("jps-needs-even")),
            _ => None,
        }
    }

    pub(crate) fn unfit_for_graph(self, graph: &Graph) -> Option<Message> {
        let setting = match self.heuristic {
            Some(Distance::Table(table)) if !graph.has_table(table) => {
                let others = graph.tables().filter(|&own| own != Table::H);
                let tables = list([Table::H].into_iter().chain(others));
                return Some(msg!("search-no-table", table = table.to_string(), tables = tables));
            }
            Some(Distance::Script(_)) => "script".to_owned(),
            Some(distance) if !matches!(distance, Distance::Zero | Distance::Table(_)) => {
                format!("heuristic {distance}")
            }
            _ if self.algorithm == Algorithm::Jps => "algo jps".to_owned(),
            _ if self.moves != Moves::default() => format!("moves {}", self.moves),
            _ if self.corners != Corners::default() => format!("corners {}", self.corners),
            _ if self.blackboard => "blackboard".to_owned(),
            _ if !self.order.is_for_graph() && self.order != Order::default() => {
                format!("order {}", self.order)
            }
            _ => return None,
        };
        Some(msg!("search-needs-maze", setting = setting))
    }

    /// The same for either.
    pub(crate) fn unfit_for_world(self, world: &World) -> Option<Message> {
        match world {
            World::Maze(maze) => self.unfit_for(maze),
            World::Graph(graph) => self.unfit_for_graph(graph),
        }
    }

    fn set_heuristic(&mut self, word: &str) -> Result<(), Message> {
        let own = Script::in_setting(word)
            .map(Distance::Script)
            .or(Table::named(word).map(Distance::Table));
        self.heuristic =
            if word == "auto" { None } else { Some(own.map_or_else(|| choice(word), Ok)?) };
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
            Setting::new(
                "heuristic",
                Form::among(Distance::VARIANTS),
                heuristic,
                Self::set_heuristic,
            ),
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
