//! One decision, gathered from its events.

use super::{Axis, Bar, Chaser, Event, Rule, Sight, advance};
use crate::maze::{Cost, Dir, Maze, Pos};
use crate::search::Workspace;
use crate::trace::{Budget, Recording, Stop};

/// As much of one decision as has happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    pub from: Pos,
    /// Dx and Dy.
    pub offset: Option<(i32, i32)>,
    pub axis: Option<Axis>,
    pub wish: Option<Dir>,
    pub reversed: Option<Dir>,
    /// The directions that were turned away from or passed over, and why.
    pub blocked: Vec<(Dir, Bar)>,
    /// The squared distance to the target from the cell each way.
    pub weighed: Vec<(Dir, i32)>,
    pub retreats: bool,
    /// The cost of the path planned, if there is one, and the cells expanded to find out.
    pub plan: Option<(Option<Cost>, usize)>,
    pub walked: Option<Dir>,
}

impl Decision {
    /// The way that the corrector is facing, or else the wish.
    pub(crate) fn trying(&self) -> Option<Dir> {
        let wish = self.reversed.or(self.wish)?;
        Some(self.blocked.last().map_or(wish, |(dir, _)| dir.clockwise()))
    }

    pub(super) fn of(from: Pos, events: &[Event]) -> Self {
        let mut decision = Self { from, ..Self::default() };
        for &event in events {
            match event {
                Event::Measure { dx, dy } => decision.offset = Some((dx, dy)),
                Event::Compare { axis } => decision.axis = Some(axis),
                Event::Wish { dir } => decision.wish = Some(dir),
                Event::Flee { dir } => decision.reversed = Some(dir),
                Event::Turn { blocked: dir, by } | Event::Skip { dir, by } => {
                    decision.blocked.push((dir, by))
                }
                Event::Weigh { dir, squared } => decision.weighed.push((dir, squared)),
                Event::Retreat { .. } => decision.retreats = true,
                Event::Plan { cost, expanded } => decision.plan = Some((cost, expanded)),
                Event::Walk { dir, .. } => decision.walked = Some(dir),
                _ => {}
            }
        }
        decision
    }

    /// What a rule would decide, with no chase around it.
    pub fn once(maze: &Maze, thief: &Chaser, target: Pos, rule: Rule) -> Result<Self, Stop> {
        let mut recording = Recording::new(Budget::SILENT);
        let mut sight = Sight { maze, target, workspace: &mut Workspace::default() };
        advance(&rule, &mut thief.clone(), &mut sight, &mut recording)?;
        Ok(Self::of(thief.cell, &recording.events))
    }
}
