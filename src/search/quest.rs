//! What a search is asked, on a maze or on a graph.

use std::borrow::Cow;
use std::sync::Arc;

use super::lists::{Counter, Log, Relay, Watched};
use super::space::{Layout, Network, Unfolded};
use super::{
    Algorithm, AnySpace, Entry, Event, Grid, Options, Solution, Space, Workspace, jps::jps,
    registry,
};
use crate::graph::{Graph, Node};
use crate::maze::{Cost, Pos, Problem, ProblemError};
use crate::script::{FOR_A_RUN, limited};
use crate::text::Message;
use crate::trace::{Recorder, Stop};
use crate::world::World;

/// A maze or a graph that is known to have a start and a goal.
#[derive(Clone, Debug)]
pub enum Quest<'a> {
    Maze(Cow<'a, Problem<'a>>),
    Graph { graph: &'a Arc<Graph>, start: Node },
}

impl<'a> From<&'a Problem<'a>> for Quest<'a> {
    fn from(problem: &'a Problem<'a>) -> Self {
        Self::Maze(Cow::Borrowed(problem))
    }
}

impl<'a> Quest<'a> {
    pub fn new(world: &'a World) -> Result<Self, ProblemError> {
        Ok(match world {
            World::Maze(maze) => Self::Maze(Cow::Owned(Problem::new(maze)?)),
            World::Graph(graph) => Self::Graph { graph, start: graph.ready_start()? },
        })
    }

    pub(crate) fn names(&self) -> Names {
        Names(if let Self::Graph { graph, .. } = *self { Some(graph.clone()) } else { None })
    }

    /// Nothing if it has no such cell.
    pub(crate) fn node_at(&self, cell: Pos) -> Option<Node> {
        matches!(self, Self::Maze(problem) if problem.maze.contains(cell)).then(|| cell.into())
    }

    pub(super) fn layout(&self) -> Layout {
        match self {
            Self::Maze(problem) => Layout::of(problem.maze),
            Self::Graph { graph, .. } => Layout::of_graph(graph.nodes().len()),
        }
    }

    /// Why a search cannot run here, if it cannot.
    pub(crate) fn refuses(&self, options: Options) -> Option<Message> {
        match self {
            Self::Maze(problem) => options.unfit_for(problem.maze),
            Self::Graph { graph, .. } => options.unfit_for_graph(graph),
        }
    }

    pub(crate) fn space(&self, options: Options) -> AnySpace<'_> {
        match *self {
            Self::Maze(ref problem) => AnySpace::Grid(Grid::new(problem, options)),
            Self::Graph { graph, start } => AnySpace::Network(Network::new(graph, start, options)),
        }
    }

    pub fn search(
        &self,
        options: Options,
        workspace: &mut Workspace,
        log: &mut impl Recorder<Event>,
    ) -> Result<Solution<Node>, Stop> {
        if let Some(why) = self.refuses(options) {
            // The start is noted all the same, so that the window has a board to show.
            let space = self.space(options);
            log.note(Event::Start(Entry {
                node: space.start(),
                h: space.h(space.start())?,
                ..Entry::default()
            }))?;
            return Err(Stop::Failed(why));
        }
        limited(FOR_A_RUN, || {
            if options.tree {
                let paths = Unfolded::new(self.space(options), *log.budget());
                let relay = Relay::new(log as &mut dyn Recorder<Event>);
                Watched::run(paths, options, workspace, &relay, registry::run)
            } else if log.keeps_notes() {
                self.run(options, workspace, &Relay::new(log))
            } else {
                let counter = Counter::new(*log.budget());
                let result = self.run(options, workspace, &counter);
                *log.budget() = counter.left();
                result
            }
        })
    }

    fn run(
        &self,
        options: Options,
        workspace: &mut Workspace,
        log: impl Log,
    ) -> Result<Solution<Node>, Stop> {
        match self.space(options) {
            AnySpace::Grid(grid) if options.algorithm == Algorithm::Jps => {
                Watched::run(grid, options, workspace, log, jps)
            }
            AnySpace::Grid(grid) => Watched::run(grid, options, workspace, log, registry::run),
            AnySpace::Network(network) => {
                Watched::run(network, options, workspace, log, registry::run)
            }
        }
    }
}

/// What a run's nodes are called: by their graph, or else by their column and row.
#[derive(Clone, Debug)]
pub struct Names(Option<Arc<Graph>>);

impl Names {
    pub fn graph(&self) -> Option<&Arc<Graph>> {
        self.0.as_ref()
    }

    pub fn of(&self, node: Node) -> String {
        self.graph().map_or_else(|| node.cell().to_string(), |graph| graph.name(node).to_owned())
    }

    /// A graph's costs are as they were typed, and are shown whole.
    pub fn cost(&self, cost: Cost) -> String {
        if self.0.is_some() { cost.in_full() } else { cost.to_string() }
    }

    /// For a sentence, where a square bracket would begin or end a colour.
    pub(crate) fn in_prose(&self, node: Node) -> String {
        self.of(node).replace('[', "(").replace(']', ")")
    }

    pub fn json(&self, node: Node) -> serde_json::Value {
        self.graph().map_or_else(|| serde_json::json!(node.cell()), |graph| graph.name(node).into())
    }

    /// A message about cells, worded for what the run has in their place.
    pub(crate) fn worded(&self, message: Message) -> Message {
        if self.0.is_some() { message.about_nodes() } else { message }
    }
}
