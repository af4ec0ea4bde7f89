//! Change a maze or a graph, within a limit, until something happens in it.

mod numbers;
mod walls;

use super::Task;
use super::kind::{Board, Kind, on_graph, on_maze, on_room, small};
use crate::keys::{Entry, Fault, Fields};
use crate::maze::Pos;
use crate::setup::Setup;
use crate::text::{Message, list, msg};
use crate::world::World;

const MOST_CHANGES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub goal: Goal,
    pub change: Change,
    /// The most cells, or numbers, that may change.
    pub most: usize,
    /// The author's own, for when the solver cannot find one.
    pub solution: Option<Vec<Pos>>,
}

/// Each also needs a path to remain: walling Paul in proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The thief falls into vigilance.
    Trap,
    /// The thief catches Paul.
    Catch,
    /// He does, by a way that costs at least this much more than the best.
    Detour(u32),
    /// A* expands at least this many cells.
    Work(u32),
    /// The search finds a path that is not the cheapest.
    Mislead,
    /// H is admissible, but not consistent.
    Inconsistent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    #[default]
    AddWalls,
    RemoveWalls,
    MovePaul,
    H,
    Cost,
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum GoalName {
    Trap,
    Catch,
    Detour,
    Work,
    Mislead,
    Inconsistent,
}

/// One of those that suit its kind of world.
fn suited<T: strum::VariantArray + std::fmt::Display + Copy + PartialEq>(
    fields: &mut Fields,
    key: &'static str,
    all: &[T],
) -> Result<Option<T>, Fault> {
    fields.describe(key, Entry::among(all));
    match fields.choice(key)? {
        Some(own) if !all.contains(&own) => Err(fields.fault(
            key,
            msg!("fault-value", key = key, wanted = msg!("bad-choice", values = list(all))),
        )),
        chosen => Ok(chosen),
    }
}

impl Kind for Challenge {
    fn keys() -> &'static [&'static str] {
        &["goal", "at-least", "change", "most", "solution"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![
            (msg!("add-graph-challenge"), on_graph("goal = \"mislead\"\nmost = 1\n")),
            (msg!("add-challenge"), on_room("goal = \"trap\"\nmost = 3\n")),
        ]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        use GoalName::*;
        let (goals, changes): (&[_], &[_]) = match fields.has("graph") {
            true => (&[Mislead, Inconsistent], &[Change::H, Change::Cost]),
            false => (
                &[Trap, Catch, Detour, Work, Mislead],
                &[Change::AddWalls, Change::RemoveWalls, Change::MovePaul],
            ),
        };
        let at_least = |fields: &mut Fields| {
            let least = fields.number("at-least", 1..=1_000_000)?;
            least.map(|least| least as u32).ok_or_else(|| fields.missing("at-least"))
        };
        let goal = match suited(fields, "goal", goals)?.ok_or_else(|| fields.missing("goal"))? {
            Trap => Goal::Trap,
            Catch => Goal::Catch,
            Mislead => Goal::Mislead,
            Inconsistent => Goal::Inconsistent,
            Detour => Goal::Detour(at_least(fields)?),
            Work => Goal::Work(at_least(fields)?),
        };
        let change = suited(fields, "change", changes)?.unwrap_or(changes[0]);
        let most = match change {
            Change::MovePaul => 1,
            _ => fields.number("most", 1..=MOST_CHANGES)?.ok_or_else(|| fields.missing("most"))?,
        };
        Ok(Self {
            goal,
            change,
            most,
            solution: if fields.has("graph") { None } else { fields.cells("solution")? },
        })
    }

    fn boards(&self) -> &'static [Board] {
        match self.goal {
            Goal::Work(_) | Goal::Mislead | Goal::Inconsistent => &[Board::Search],
            _ => &[Board::Chase],
        }
    }

    fn fits(&self, world: &World) -> bool {
        if matches!(self.change, Change::H | Change::Cost) {
            world.is_graph()
        } else {
            world.is_maze()
        }
    }

    fn takes(&self, setting: &str) -> bool {
        match self.goal {
            Goal::Inconsistent => setting == "heuristic",
            Goal::Work(_) => !["algo", "collect"].contains(&setting),
            _ => setting != "collect",
        }
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        match self.change {
            Change::H | Change::Cost => Ok(Box::new(self.on_graph(small(setup)?)?)),
            _ => Ok(Box::new(self.on_maze(&on_maze(setup)?)?)),
        }
    }
}
