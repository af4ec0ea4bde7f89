//! What a program does wrong, with its own numbers where they can be found.

use super::version::Known;
use super::{Departure, Flaw, Holding, Run};
use crate::graph::Node;
use crate::maze::Cost;
use crate::script::{Role, Value};
use crate::search::{Algorithm, Quest};
use crate::setup::Setup;
use crate::text::{Message, msg};

pub fn success(algorithm: Algorithm, problems: usize, repeats: usize) -> Message {
    let right = msg!("trial-passes", problems = problems);
    if repeats == 0 || algorithm == Algorithm::Dfs {
        return right;
    }
    right.then(msg!("trial-repeats", repeats = repeats))
}

/// An object's parent would crowd out its numbers.
fn without_parent(entry: &Value) -> Value {
    match entry {
        Value::Object(class, fields) => {
            let own = fields
                .iter()
                .filter(|(_, value)| !matches!(value, Value::Object(..) | Value::None));
            Value::Object(class.clone(), own.cloned().collect())
        }
        Value::Tuple(parts) => Value::Tuple(parts.iter().map(without_parent).collect()),
        other => other.clone(),
    }
}

/// The entries that the program's own list last held for two nodes, before it had asked so much.
fn own_entries(quest: &Quest, run: &Run, asked: usize, nodes: [Node; 2]) -> Option<Message> {
    const MOST_LINES_BACK: usize = 200;
    let moments =
        &run.notes.moments[..run.notes.moments.partition_point(|moment| moment.asked <= asked)];
    let variables = moments.iter().rev().take(MOST_LINES_BACK).flat_map(|moment| &moment.variables);
    let mut seen = std::collections::BTreeSet::new();
    variables.filter(|&&place| seen.insert(place)).find_map(|&place| {
        let (name, value) = &run.notes.variables[place];
        let holding = Holding::of(quest, value);
        let [one, other] = nodes.map(|node| {
            let held = holding.0.get(&node).filter(|held| held.number.is_some())?;
            Some(without_parent(&value.items()?[held.place?]).excerpt(48))
        });
        Some(msg!("trial-own-entries", name = name.as_str(), one = one?, other = other?))
    })
}

impl Departure {
    /// `watched` is the same run, with its variables.
    pub fn in_words(&self, setup: &Setup, watched: Option<&Run>) -> Message {
        let quest = match setup.quest() {
            Ok(quest) => quest,
            Err(error) => return error.message(),
        };
        let (names, algorithm) = (quest.names(), setup.sides.search.algorithm);
        let (name, cost) =
            (|node| names.in_prose(node), |number: f64| names.cost(Cost::near(number)));
        let ranked = |&(node, Known { g, h, moves, .. }): &(Node, Known)| match algorithm {
            Algorithm::AStar => {
                msg!("trial-with-f", node = name(node), g = cost(g), h = cost(h), f = cost(g + h))
            }
            Algorithm::Dijkstra => {
                msg!("trial-with", node = name(node), letter = "G", number = cost(g))
            }
            Algorithm::Greedy => {
                msg!("trial-with", node = name(node), letter = "H", number = cost(h))
            }
            Algorithm::Bfs => msg!("trial-with-moves", node = name(node), moves = moves),
            _ => msg!("verbatim", text = name(node)),
        };
        let step = self.after + 1;
        let with_entries = |why: Message, nodes| {
            let own = watched
                .and_then(|run| own_entries(&quest, run, self.place.unwrap_or(usize::MAX), nodes));
            own.map_or(why.clone(), |own| why.then(own))
        };
        let cause = match &self.flaw {
            Flaw::Fault(cause) => return cause.clone(),
            Flaw::OutOfTurn { taken, first, .. } if algorithm == Algorithm::Dfs => {
                msg!("trial-not-newest", step = step, taken = ranked(taken), first = ranked(first))
            }
            Flaw::OutOfTurn { taken, first, .. } => {
                let why = msg!(
                    "trial-out-of-turn",
                    step = step,
                    taken = ranked(taken),
                    first = ranked(first)
                );
                with_entries(why, [taken.0, first.0])
            }
            &Flaw::Unfound(node) => msg!("trial-unfound", node = name(node)),
            &Flaw::GoesOn(goal) => msg!("trial-goes-on", step = step, goal = name(goal)),
            Flaw::StopsEarly { goal, first } => {
                let why = msg!("trial-stops-early", goal = ranked(goal), first = ranked(first));
                with_entries(why, [goal.0, first.0])
            }
            &Flaw::GivesUp(Some(node)) => msg!("trial-gives-up", node = name(node)),
            Flaw::GivesUp(None) => msg!("trial-has-path"),
            Flaw::NoPath(value) => Role::Search.refusal(value, &value.excerpt(60)),
            Flaw::Backwards => msg!("trial-backwards"),
            Flaw::KeepsPath => msg!("trial-keeps-path"),
            Flaw::OnePass => msg!("trial-one-pass"),
            Flaw::LacksStart(_) => msg!("trial-lacks-start"),
            Flaw::LacksGoal(_) => msg!("trial-lacks-goal"),
            &Flaw::Gap(from, to) => msg!("trial-gap", from = name(from), to = name(to)),
            &Flaw::Longer { own, best, .. }
                if matches!(algorithm, Algorithm::Bfs | Algorithm::Ids) =>
            {
                msg!("trial-longer", own = cost(own), best = cost(best))
            }
            &Flaw::Longer { own, best, .. } => {
                msg!("trial-dearer", own = cost(own), best = cost(best))
            }
        };
        msg!("trial-noticed", line = self.line, cause = cause)
    }
}
