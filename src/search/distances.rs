//! The true cost from everywhere to a goal, to judge a heuristic or a chase by.

use super::dijkstra::dijkstra;
use super::lists::Watched;
use super::moves::Stride;
use super::space::Layout;
use super::{Algorithm, Exit, Options, Space, Status, Workspace};
use crate::graph::{Graph, Node};
use crate::maze::{Cost, Maze, Pos};
use crate::trace::{Budget, Stop};

/// A space with every arrow turned round. It has no goal, and its start leads to each of the true
/// goals for nothing.
struct Backward<Entrances> {
    goals: Vec<Node>,
    layout: Layout,
    entrances: Entrances,
}

const BEYOND_THE_GOALS: Node = Node(u32::MAX - 1);

impl<Entrances: Fn(Node) -> Ways, Ways: Iterator<Item = (Node, Cost)>> Space
    for Backward<Entrances>
{
    fn start(&self) -> Node {
        BEYOND_THE_GOALS
    }

    fn is_goal(&self, _: Node) -> bool {
        false
    }

    fn h(&self, _: Node) -> Result<Cost, Stop> {
        Ok(Cost::ZERO)
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        let mut entrances = (node != BEYOND_THE_GOALS).then(|| (self.entrances)(node));
        let mut goals = self.goals.iter().map(|&goal| (goal, Cost::ZERO));
        let next = move || entrances.as_mut().map_or_else(|| goals.next(), Iterator::next);
        std::iter::from_fn(next).map(|(from, cost)| Exit::To(from, cost))
    }

    fn size(&self) -> usize {
        self.layout.size + 1
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        if node == BEYOND_THE_GOALS { self.layout.size } else { self.layout.slot(node) }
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
        let entrances = |node: Node| {
            // Walking the other way pays for this cell, not for that one.
            let toll = maze.toll(node.cell());
            let steps = stride.neighbours(maze, node.cell()).filter(|step| !step.is_blocked);
            steps.map(move |step| (step.cell.into(), step.length.times(toll)))
        };
        let goals = goals.iter().map(|&goal| goal.into()).collect();
        // A budget pays for a cell's four neighbours, and to take it and close it are two more.
        self.flood(
            Backward { goals, layout: Layout::of(maze), entrances },
            Budget(budget.0 + budget.0 / 2),
        );
    }

    pub fn of_graph(graph: &Graph) -> Self {
        let (mut distances, links) = (Self::default(), graph.links_by_name().reversed());
        let (goals, layout) = (graph.goals().into(), Layout::flat(graph.nodes().len()));
        let entrances = |node| links.from(node).iter().copied();
        distances.flood(Backward { goals, layout, entrances }, Budget::SILENT);
        distances
    }

    fn flood<Entrances>(&mut self, space: Backward<Entrances>, mut budget: Budget)
    where
        Backward<Entrances>: Space,
    {
        let options = Options { algorithm: Algorithm::Dijkstra, ..Options::default() };
        let flooded =
            Watched::run(&space, options, &mut self.workspace, &mut budget, None, dijkstra);
        (self.layout, self.is_whole) = (space.layout, flooded.is_ok());
    }

    /// It is `None` where there is no path, or beyond the budget's reach.
    pub fn at(&self, node: impl Into<Node>) -> Option<Cost> {
        let (tables, slot) = (&self.workspace.tables, self.layout.slot(node.into()));
        tables.g(slot).filter(|_| tables.is(slot, Status::Closed))
    }
}

/// The true cost of a walk from each of `cells` to `target`.
pub fn costs_to(maze: &Maze, target: Pos, cells: &[Pos], budget: Budget) -> Vec<Option<Cost>> {
    let mut distances = Distances::default();
    distances.measure(maze, &[target], Options::default(), budget);
    cells.iter().map(|&cell| distances.at(cell)).collect()
}
