//! One decision, gathered from its events.

use super::{Axis, Chaser, Event, Rule, Sight, advance};
use crate::maze::{Cost, Dir, Maze, Pos};
use crate::search::Lists;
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
    /// The directions that the corrector turned away from.
    pub blocked: Vec<Dir>,
    /// The cost of the path planned, if there is one, and the cells expanded to find out.
    pub plan: Option<(Option<Cost>, usize)>,
    pub walked: Option<Dir>,
}

impl Decision {
    pub(super) fn of(from: Pos, events: &[Event]) -> Self {
        let mut decision = Self { from, ..Self::default() };
        for &event in events {
            match event {
                Event::Measure { dx, dy } => decision.offset = Some((dx, dy)),
                Event::Compare { axis } => decision.axis = Some(axis),
                Event::Wish { dir } => decision.wish = Some(dir),
                Event::Flee { dir } => decision.reversed = Some(dir),
                Event::Turn { blocked } => decision.blocked.push(blocked),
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
        let mut sight = Sight { maze, target, lists: &mut Lists::default() };
        advance(&rule, &mut thief.clone(), &mut sight, &mut recording)?;
        Ok(Self::of(thief.cell, &recording.events))
    }
}
