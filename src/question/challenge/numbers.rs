//! Change a graph's H or its costs, until a search is misled or H is no longer consistent.

use crate::explain::verdict_on_h;
use std::sync::Arc;

use super::{Challenge, Change, Goal};
use crate::compare::LIVE_BUDGET;
use crate::graph::{Graph, Node, Table, cost_from};
use crate::maze::Cost;
use crate::question::{Answer, Field, Input, Scene, Task, Verdict, conventions, typed};
use crate::search::{Names, Review};
use crate::setup::Setup;
use crate::text::{Message, msg};

/// How many nodes' worth of graphs to try, in looking for a solution.
const SOLVER_BUDGET: usize = 200_000;
const VARIANT_BUDGET: usize = 3_000;

/// A node, or the two ends of an edge, and its new number.
type Alteration = (Vec<Node>, Cost);

pub struct Posed {
    rules: Challenge,
    setup: Setup,
    graph: Arc<Graph>,
    names: Names,
}

impl Challenge {
    pub(super) fn on_graph(&self, setup: &Setup) -> Result<Posed, Message> {
        let graph = setup.world.graph().ok_or(msg!("ask-needs-graph"))?.clone();
        let posed = Posed {
            rules: self.clone(),
            setup: setup.clone(),
            graph,
            names: setup.quest()?.names(),
        };
        if posed.judge(setup)?.0 { Err(msg!("ask-already-solved")) } else { Ok(posed) }
    }
}

impl Posed {
    fn table(&self) -> Table {
        self.setup.sides.search.table().unwrap_or_default()
    }

    /// Those that are whole. Each is two fields.
    fn alterations(&self, answer: &Answer) -> Result<Vec<Alteration>, Message> {
        let rows =
            (0..self.rules.most).map(|row| [0, 1].map(|column| answer.field(2 * row + column)));
        let read = |[what, number]: [&str; 2]| {
            let nodes = typed::nodes(&self.names, what)?;
            match (self.rules.change, &nodes[..]) {
                (Change::H, &[node]) if !self.graph.is_goal(node) => {}
                (Change::H, _) => return Err(msg!("wrong-change-h")),
                (_, &[from, to])
                    if self.graph.cost(from, to).or(self.graph.cost(to, from)).is_some() => {}
                _ => return Err(msg!("wrong-change-cost")),
            }
            Ok((nodes, cost_from(number)?))
        };
        rows.filter(|row| !row.contains(&"")).map(read).collect()
    }

    fn altered(&self, alterations: &[Alteration]) -> Setup {
        let mut graph = Graph::clone(&self.graph);
        for (nodes, number) in alterations {
            let &[a, b] = &nodes[..] else {
                graph.set_h(self.table(), nodes[0], *number);
                continue;
            };
            // Two ways with costs of their own are two edges.
            let [there, back] = [graph.cost(a, b), graph.cost(b, a)];
            let new_back =
                if there.is_none() || there == back { back.map(|_| *number) } else { back };
            graph.join([a, b], [there.map(|_| *number), new_back]);
        }
        Setup { world: graph.into(), sides: self.setup.sides.clone() }
    }

    /// Whether the goal is met, and what happens.
    fn judge(&self, setup: &Setup) -> Result<(bool, Message), Message> {
        if let (Goal::Inconsistent, Some(graph)) = (self.rules.goal, setup.world.graph()) {
            let review = Review::new(graph, setup.sides.search);
            return Ok((
                review.too_high.is_empty() && !review.inconsistent.is_empty(),
                verdict_on_h(&review),
            ));
        }
        let run = setup.record_audited(0, LIVE_BUDGET)?;
        let cost = run.result.clone()?.cost.ok_or(msg!("ask-no-path"))?;
        let best = run.shortfall().map_or(cost, |(best, _)| best);
        Ok((best < cost, msg!("account-found", cost = cost.in_full(), best = best.in_full())))
    }

    /// Every single change that is worth trying.
    fn singles(&self) -> Vec<Alteration> {
        let all = self.graph.edges().iter().map(|edge| edge.cost.to_f64()).sum::<f64>().ceil();
        let numbers = |around: Cost| {
            let steps = (1..=12)
                .map(move |step| Cost::near((around.to_f64() * f64::from(step) / 12.0).floor()));
            std::collections::BTreeSet::from_iter(steps.chain([0.0, all].map(Cost::near)))
        };
        let review = Review::new(&self.graph, self.setup.sides.search);
        let places: Vec<(Vec<Node>, Cost)> = match self.rules.change {
            Change::H => self
                .graph
                .nodes()
                .filter(|&node| !self.graph.is_goal(node))
                .map(|node| (vec![node], review.costs[node.index()].1.unwrap_or_default()))
                .collect(),
            _ => self
                .graph
                .edges()
                .iter()
                .map(|edge| (vec![edge.from, edge.to], edge.cost))
                .collect(),
        };
        places
            .into_iter()
            .flat_map(|(nodes, around)| {
                numbers(around).into_iter().map(move |number| (nodes.clone(), number))
            })
            .collect()
    }

    fn meets(&self, alterations: &[Alteration]) -> bool {
        self.judge(&self.altered(alterations)).is_ok_and(|(is_met, _)| is_met)
    }

    /// Tries one change, and then two.
    fn solve(&self, budget: usize) -> Option<Vec<Alteration>> {
        let singles = self.singles();
        let pairs = singles.iter().flat_map(|first| {
            singles
                .iter()
                .filter(|second| first.0 < second.0)
                .map(|second| vec![first.clone(), second.clone()])
        });
        let all = singles
            .iter()
            .map(|single| vec![single.clone()])
            .chain(pairs.take_while(|_| self.rules.most > 1));
        all.take(budget / self.graph.nodes().len()).find(|alterations| self.meets(alterations))
    }

    fn answer(&self, alterations: &[Alteration]) -> Answer {
        Answer::typed(
            alterations.iter().flat_map(|(nodes, number)| {
                [typed::write_nodes(&self.names, nodes), number.in_full()]
            }),
        )
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        let most = self.rules.most;
        let change = if self.rules.change == Change::H {
            msg!("change-h", most = most)
        } else {
            msg!("change-cost", most = most)
        };
        Some(self.names.worded(match self.rules.goal {
            Goal::Inconsistent => msg!("ask-inconsistent", change = change),
            _ => conventions::under(msg!("ask-mislead", change = change), &self.setup, true),
        }))
    }

    fn hint(&self) -> Option<Message> {
        Some(if self.rules.goal == Goal::Inconsistent {
            msg!("hint-inconsistent")
        } else {
            msg!("hint-mislead-by-numbers")
        })
    }

    fn input(&self, typed: &[String]) -> Input {
        let (what, number) = if self.rules.change == Change::H {
            (msg!("table-node"), msg!("field-new-h"))
        } else {
            (msg!("field-edge"), msg!("field-new-cost"))
        };
        let rows = (typed.len() / 2 + 1).min(self.rules.most);
        Input::Fields(
            (0..rows)
                .flat_map(|row| {
                    [Field::typed(2 * row, what.clone()), Field::typed(2 * row + 1, number.clone())]
                })
                .collect(),
        )
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        match self
            .alterations(answer)
            .and_then(|alterations| self.judge(&self.altered(&alterations)))
        {
            Ok((true, account)) => Verdict::Right(account),
            Ok((false, account)) | Err(account) => Verdict::Wrong(account),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let solution = self.solve(SOLVER_BUDGET).ok_or(msg!("ask-unsolved-by-numbers"))?;
        Ok(Some([self.answer(&solution), self.answer(&[])]))
    }

    fn has_many_answers(&self) -> bool {
        true
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let alterations =
            answer.and_then(|answer| self.alterations(answer).ok()).unwrap_or_default();
        let (setup, chosen) = (
            self.altered(&alterations),
            alterations.into_iter().flat_map(|(nodes, _)| nodes).collect(),
        );
        let shows_run = practice && self.rules.goal == Goal::Mislead;
        Some(Scene {
            chosen,
            ..if shows_run { Scene::at(&setup, usize::MAX) } else { Scene::bare(&setup) }
        })
    }

    /// It names the node of the first change that has no number yet, or one end of its edge.
    fn pick(&self, so_far: Option<&Answer>, node: Node, _: bool) -> Option<Answer> {
        let field = |place| so_far.map_or("", |answer| answer.field(place));
        let row = (0..self.rules.most)
            .find(|row| field(2 * row + 1).is_empty())
            .unwrap_or(self.rules.most - 1);
        let ends = typed::nodes(&self.names, field(2 * row))
            .ok()
            .filter(|ends| ends.len() == 1 && self.rules.change == Change::Cost);
        Some(Answer::with_field(
            so_far,
            2 * row,
            typed::write_nodes(&self.names, &[&ends.unwrap_or_default()[..], &[node]].concat()),
        ))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        self.alterations(answer).is_ok_and(|all| !all.is_empty())
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        self.alterations(answer).err()
    }

    /// Weighted, so that only as many changes count as alike.
    fn difficulty(&self) -> Option<usize> {
        self.solve(VARIANT_BUDGET).map(|changes| 1 << (2 * changes.len()))
    }
}
