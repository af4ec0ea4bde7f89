//! The true cost from everywhere to a goal, to judge a heuristic or a chase by.

use super::dijkstra::dijkstra;
use super::lists::{Counter, Watched};
use super::moves::Stride;
use super::space::Layout;
use super::{Algorithm, Exit, Options, Space, Workspace};
use crate::graph::{Graph, Node};
use crate::maze::{Cost, Maze, Pos};
use crate::trace::{Budget, Stop};

/// A space with every arrow turned round. It has no goal. It starts at the first of the true goals,
/// which leads to the others for nothing.
struct Backward<Entrances> {
    goals: Vec<Node>,
    layout: Layout,
    entrances: Entrances,
}

impl<Entrances: Fn(Node) -> Ways, Ways: Iterator<Item = (Node, Cost)>> Space
    for Backward<Entrances>
{
    fn start(&self) -> Node {
        self.goals[0]
    }

    fn is_goal(&self, _: Node) -> bool {
        false
    }

    fn h(&self, _: Node) -> Result<Cost, Stop> {
        Ok(Cost::ZERO)
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        let others = if node == self.goals[0] { &self.goals[1..] } else { &[] };
        let ways = (self.entrances)(node).chain(others.iter().map(|&goal| (goal, Cost::ZERO)));
        ways.map(|(from, cost)| Exit::To(from, cost))
    }

    fn size(&self) -> usize {
        self.layout.size
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        self.layout.slot(node)
    }
}

#[derive(Default)]
pub struct Distances {
    workspace: Workspace,
    layout: Layout,
    /// Whether the budget lasted, so that a node with no cost has no path.
    pub is_whole: bool,
}

impl Distances {
    /// With the moves of `options`.
    pub fn measure(&mut self, maze: &Maze, goals: &[Pos], options: Options, budget: Budget) {
        let stride = Stride::new(options);
        let entrances = |node| stride.entrances(maze, node).filter_map(Exit::open);
        let goals = goals.iter().map(|&goal| goal.into()).collect();
        // A budget pays for a cell's four neighbours, and to take it and close it are two more.
        self.flood(
            Backward { goals, layout: Layout::of(maze), entrances },
            Budget(budget.0 + budget.0 / 2),
        );
    }

    pub fn of_graph(graph: &Graph) -> Self {
        let (mut distances, links) = (Self::default(), graph.links_by_name().reversed());
        let (goals, layout) = (graph.goals().into(), Layout::of_graph(graph.nodes().len()));
        let entrances = |node| links.from(node).iter().copied();
        distances.flood(Backward { goals, layout, entrances }, Budget::SILENT);
        distances
    }

    fn flood<Entrances>(&mut self, space: Backward<Entrances>, budget: Budget)
    where
        Backward<Entrances>: Space,
    {
        if space.goals.is_empty() {
            *self = Self { is_whole: true, ..Self::default() };
            return;
        }
        let options = Options { algorithm: Algorithm::Dijkstra, ..Options::default() };
        self.layout = space.layout;
        self.is_whole =
            Watched::run(space, options, &mut self.workspace, &Counter::new(budget), dijkstra)
                .is_ok();
    }

    /// It is `None` where there is no path, or beyond the budget's reach.
    pub fn at(&self, node: impl Into<Node>) -> Option<Cost> {
        self.workspace.final_g(self.layout.slot(node.into()))
    }
}

/// The true cost of a walk from each of `cells` to `target`.
pub fn costs_to(maze: &Maze, target: Pos, cells: &[Pos], budget: Budget) -> Vec<Option<Cost>> {
    let mut distances = Distances::default();
    distances.measure(maze, &[target], Options::default(), budget);
    cells.iter().map(|&cell| distances.at(cell)).collect()
}
