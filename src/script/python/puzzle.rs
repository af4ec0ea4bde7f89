//! A puzzle that a teacher defines in Python. It is followed to all its states, and is then a graph.

use paso_python::Entry;
use serde::{Deserialize, Serialize};

use super::Task;
use crate::graph::{Graph, State};
use crate::maze::Cost;
use crate::script::elsewhere::key_of;
use crate::script::{Query, Role, Script, Value, ask};
use crate::text::{Message, msg};

pub const MOST_STATES: usize = 5_000;
const MOST_LINES: u64 = 500_000;

#[derive(Serialize, Deserialize)]
pub struct Exploring(Script);

impl Query for Exploring {
    const NAME: &str = "explore";
    type Answer = Result<Value, Message>;

    fn script(&self) -> Script {
        self.0
    }

    fn key(&self) -> u64 {
        key_of(&(Self::NAME, self.0))
    }

    fn answer(&self) -> (Self::Answer, u64) {
        let task = Task::new(Role::Search, Entry::Explore(MOST_STATES));
        let ran = Task { most_lines: MOST_LINES, ..task }.run_alone(self.0);
        (ran.result, ran.operations)
    }
}

/// Whether it is meant for one.
pub fn defines_puzzle(text: &str) -> bool {
    text.lines().any(|line| {
        ["def neighbours(", "def neighbors("].iter().any(|start| line.starts_with(start))
    })
}

fn cost(value: &Value) -> Result<Cost, Message> {
    let number = value.number().filter(|number| (0.0..=1e6).contains(number));
    number.map(Cost::near).ok_or_else(|| msg!("python-puzzle-cost", value = value.excerpt(40)))
}

fn state(found: &Value) -> Result<State, Message> {
    let Some([name, is_goal, h, exits]) = found.items() else {
        return Err(msg!("python-no-puzzle"));
    };
    let exit = |exit: &Value| match exit.items() {
        Some([Value::Int(place), price]) => Ok((*place as usize, cost(price)?)),
        _ => Err(msg!("python-no-puzzle")),
    };
    Ok(State {
        name: if let Value::Text(name) = name { name.clone() } else { name.to_string() },
        is_goal: *is_goal == Value::Bool(true),
        h: (*h != Value::None).then(|| cost(h)).transpose()?,
        exits: exits.items().unwrap_or_default().iter().map(exit).collect::<Result<_, _>>()?,
    })
}

pub fn puzzle(script: Script) -> Result<Graph, Message> {
    let found = ask(&Exploring(script))??;
    let states: Vec<State> =
        found.items().unwrap_or_default().iter().map(state).collect::<Result<_, _>>()?;
    if !states.iter().any(|state| state.is_goal) {
        return Err(msg!("python-puzzle-no-goal", states = states.len()));
    }
    Graph::of_states(&states)
}
