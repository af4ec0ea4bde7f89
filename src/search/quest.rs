//! What a search is asked, and giving each algorithm the space that it needs.

use std::borrow::Cow;
use std::sync::Arc;

use super::bidirectional::bidirectional;
use super::lists::{Counter, Log, Relay, Watched};
use super::space::{BothWays, Collecting, Layout, Network, Numbered, Sliding, Unfolded};
use super::{Algorithm, AnySpace, Entry, Event, Grid, Names, Options, Round, Solution, Space};
use super::{Workspace, jps::jps, nearest::nearest, registry};
use crate::graph::{Graph, Node};
use crate::maze::{Pos, Problem, ProblemError};
use crate::script::{FOR_A_RUN, limited};
use crate::text::{Message, msg};
use crate::tiles::Tiles;
use crate::trace::{Budget, Recorder, Stop};
use crate::world::World;

const USUAL_STATES: usize = 1 << 14;

type Searched = Result<Solution<Node>, Stop>;

/// A world that is known to have a start, and something to look for.
#[derive(Clone, Debug)]
pub enum Quest<'a> {
    Maze(Cow<'a, Problem<'a>>),
    Graph { graph: &'a Arc<Graph>, start: Node },
    Tiles(&'a Tiles),
    Round(Round<'a>),
}

impl<'a> From<&'a Problem<'a>> for Quest<'a> {
    fn from(problem: &'a Problem<'a>) -> Self {
        Self::Maze(Cow::Borrowed(problem))
    }
}

impl<'a> Quest<'a> {
    /// It serves any search that moves and collects as `options` does.
    pub fn new(world: &'a World, options: Options) -> Result<Self, ProblemError> {
        Ok(match world {
            World::Maze(maze) if options.collect => Self::Round(Round::new(maze, None, options)?),
            World::Maze(maze) => Self::Maze(Cow::Owned(Problem::new(maze)?)),
            World::Graph(graph) => Self::Graph { graph, start: graph.ready_start()? },
            World::Tiles(tiles) => Self::Tiles(tiles),
        })
    }

    pub(crate) fn names(&self) -> Names {
        match *self {
            Self::Maze(_) => Names::Cells,
            Self::Graph { graph, .. } => Names::Graph(graph.clone()),
            Self::Tiles(tiles) => Names::Tiles(tiles.clone()),
            Self::Round(ref round) => Names::Round(round.bags.clone()),
        }
    }

    /// Nothing if it has no such cell.
    pub(crate) fn node_at(&self, cell: Pos) -> Option<Node> {
        matches!(self, Self::Maze(problem) if problem.maze.contains(cell)).then(|| cell.into())
    }

    /// A puzzle has none: its nodes are made as the search reaches them.
    pub(super) fn layout(&self) -> Option<Layout> {
        match self {
            Self::Maze(problem) => Some(Layout::of(problem.maze)),
            Self::Graph { graph, .. } => Some(Layout::of_graph(graph.nodes().len())),
            Self::Tiles(_) | Self::Round(_) => None,
        }
    }

    /// Why a search cannot run here, if it cannot.
    pub(crate) fn refuses(&self, options: Options) -> Option<Message> {
        match self {
            Self::Maze(problem) => options.unfit_for(problem.maze),
            Self::Graph { graph, .. } => options.unfit_for_graph(graph),
            Self::Tiles(_) => options.unfit_for_tiles(),
            Self::Round(round) => options.unfit_for(round.maze).or(round.refusal.clone()),
        }
    }

    /// Why a puzzle has no solution, if it has none. A search would try every state to learn that.
    pub fn hopeless(&self) -> Option<Message> {
        match self {
            Self::Tiles(tiles) if !tiles.is_solvable() => {
                let [swaps, steps] = tiles.swaps_and_steps();
                Some(msg!("tiles-unsolvable", swaps = swaps, steps = steps))
            }
            Self::Round(round) => {
                round.bag_out_of_reach().map(|cell| msg!("round-out-of-reach", cell = cell))
            }
            _ => None,
        }
    }

    pub(crate) fn space(&self, options: Options) -> AnySpace<'_> {
        match *self {
            Self::Maze(ref problem) => AnySpace::Grid(Grid::new(problem, options)),
            Self::Graph { graph, start } => AnySpace::Network(Network::new(graph, start, options)),
            Self::Tiles(tiles) => AnySpace::Sliding(Sliding::new(tiles, options).into()),
            Self::Round(ref round) => AnySpace::Collecting(Collecting::new(round, options)),
        }
    }

    pub fn search(
        &self,
        options: Options,
        workspace: &mut Workspace,
        log: &mut impl Recorder<Event>,
    ) -> Searched {
        let refusal = self.refuses(options);
        if refusal.is_some() || self.hopeless().is_some() {
            return self.decline(options, refusal, log);
        }
        let is_usual =
            !options.keeps_paths() && !matches!(options.algorithm, Algorithm::Bidirectional);
        limited(FOR_A_RUN, || match (self.space(options), log.keeps_notes()) {
            (AnySpace::Grid(grid), true) if is_usual => {
                on_grid(grid, options, workspace, &Relay::new(log))
            }
            (AnySpace::Network(network), true) if is_usual => {
                Watched::run(network, options, workspace, &Relay::new(log), registry::run)
            }
            (space, false) if is_usual || options.algorithm.deepens() => {
                counted(space, options, workspace, log.budget())
            }
            (space, _) => relayed(space, options, workspace, log),
        })
    }

    /// The start is noted all the same, so that the window has a board to show.
    fn decline(
        &self,
        options: Options,
        refusal: Option<Message>,
        log: &mut dyn Recorder<Event>,
    ) -> Searched {
        let space = self.space(options);
        log.note(Event::Start(Entry {
            node: space.start(),
            h: space.h(space.start())?,
            ..Entry::default()
        }))?;
        refusal.map_or(Ok(()), |why| Err(Stop::Failed(why)))?;
        log.note(Event::NoPath)?;
        Ok(Solution { cost: None, expanded: 0, path: Vec::new(), most_open: 1, limits: Vec::new() })
    }
}

fn on_grid(grid: Grid, options: Options, workspace: &mut Workspace, log: impl Log) -> Searched {
    match options.algorithm {
        Algorithm::Jps => Watched::run(grid, options, workspace, log, jps),
        _ => Watched::run(grid, options, workspace, log, registry::run),
    }
}

/// With no notes kept. Each of these is compiled for its own space, which makes it quick.
fn counted(
    space: AnySpace,
    options: Options,
    workspace: &mut Workspace,
    budget: &mut Budget,
) -> Searched {
    let (log, deepens) = (&Counter::new(*budget), options.algorithm.deepens());
    let result = match space {
        AnySpace::Sliding(tiles) if deepens => {
            Watched::run(*tiles, options, workspace, log, registry::deepen)
        }
        space if deepens => Watched::run(space, options, workspace, log, registry::deepen),
        AnySpace::Grid(grid) => on_grid(grid, options, workspace, log),
        AnySpace::Network(network) => Watched::run(network, options, workspace, log, registry::run),
        AnySpace::Sliding(tiles) => {
            // Tables with room for every state take longer to clear than most searches take to run.
            let run = |room: Budget, workspace: &mut Workspace, log| {
                Watched::run(
                    Numbered::new(Sliding::clone(&tiles), room),
                    options,
                    workspace,
                    log,
                    registry::run,
                )
            };
            let trial = &Counter::new(*budget);
            match run(Budget(budget.0.min(USUAL_STATES)), workspace, trial) {
                Err(Stop::OverBudget) if budget.0 > USUAL_STATES => run(*budget, workspace, log),
                result => {
                    *budget = trial.left();
                    return result;
                }
            }
        }
        space @ AnySpace::Collecting(_) => return relayed(space, options, workspace, budget),
    };
    *budget = log.left();
    result
}

/// The rest, compiled once for all spaces and recorders, which keeps the program small.
fn relayed(
    space: AnySpace,
    options: Options,
    workspace: &mut Workspace,
    log: &mut dyn Recorder<Event>,
) -> Searched {
    let (budget, log) = (*log.budget(), &Relay::new(log));
    let has_slots = matches!(space, AnySpace::Grid(_) | AnySpace::Network(_));
    match options.algorithm {
        Algorithm::Ids | Algorithm::Ida => {
            Watched::run(space, options, workspace, log, registry::deepen)
        }
        Algorithm::Bidirectional if has_slots => {
            Watched::run(BothWays(space), options, workspace, log, |space, _| bidirectional(space))
        }
        Algorithm::Bidirectional => {
            let space = BothWays(Numbered::new(space, budget));
            Watched::run(space, options, workspace, log, |space, _| bidirectional(space))
        }
        Algorithm::Nearest => {
            Watched::run(Numbered::new(space, budget), options, workspace, log, |space, _| {
                nearest(space)
            })
        }
        _ if options.tree => {
            Watched::run(Unfolded::new(space, budget), options, workspace, log, registry::run)
        }
        _ => Watched::run(Numbered::new(space, budget), options, workspace, log, registry::run),
    }
}
