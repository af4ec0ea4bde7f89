//! A graph from all the states of a puzzle.

use super::builder::{Builder, Remark};
use crate::graph::{Graph, Table};
use crate::maze::Cost;
use crate::text::{Message, excerpt, msg};

pub struct State {
    pub name: String,
    pub is_goal: bool,
    pub h: Option<Cost>,
    /// Each by its place among the states.
    pub exits: Vec<(usize, Cost)>,
}

impl Graph {
    /// The first is the start.
    pub(crate) fn of_states(states: &[State]) -> Result<Self, Message> {
        let mut builder = Builder::default();
        for (place, State { name, is_goal, h, .. }) in states.iter().enumerate() {
            if builder.knows(name) {
                return Err(msg!("python-puzzle-alike", name = excerpt(name)));
            }
            builder.node(name)?;
            let remarks = [
                (place == 0).then_some(Remark::Start),
                is_goal.then_some(Remark::Goal),
                h.map(|h| Remark::Guess(Table::H, h)),
            ];
            remarks.into_iter().flatten().for_each(|remark| builder.remark(0, name, remark));
        }
        for (from, state) in states.iter().enumerate() {
            // A move may change nothing, and two moves may come to the same.
            let mut exits = Vec::from_iter(
                state.exits.iter().filter(|&&(to, _)| to != from && to < states.len()),
            );
            exits.sort();
            exits.dedup_by_key(|exit| exit.0);
            for &(to, cost) in exits {
                builder.edge(0, [&state.name, &states[to].name], cost, false)?;
            }
        }
        builder.pair_up();
        Ok(builder.finish().map_err(|(_, cause)| cause)?.graph)
    }
}
