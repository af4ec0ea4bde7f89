//! Which options have a meaning on which world, and what to say of those that have none.

use strum::VariantArray;

use super::{Algorithm, Corners, Distance, GoalTest, Moves, Options, Order};
use crate::graph::{Graph, Table};
use crate::maze::Maze;
use crate::script::{Language, Script};
use crate::text::{Message, list, msg};
use crate::world::World;

impl Options {
    /// The measures that H can have there, the usual one first. A maze also takes a student's own.
    pub(crate) fn distances_on(self, world: &World) -> Vec<Distance> {
        match world {
            World::Maze(_) if self.collect => Distance::OF_A_ROUND.into(),
            World::Maze(_) => Distance::VARIANTS.into(),
            World::Tiles(_) => Distance::OF_TILES.into(),
            World::Graph(graph) => {
                tables_of(graph).map(Distance::Table).chain([Distance::Zero]).collect()
            }
        }
    }

    /// Whether an algorithm is worth offering there.
    pub(crate) fn offers(self, algorithm: Algorithm, world: &World) -> bool {
        let collects = self.collect && world.is_maze();
        match algorithm {
            Algorithm::Jps => world.is_maze() && !collects,
            Algorithm::Bidirectional => !collects,
            Algorithm::Nearest => collects,
            _ => true,
        }
    }

    /// Without any choice that has no meaning there.
    pub(crate) fn fitted_to(self, world: &World) -> Self {
        let own = if world.is_maze() { self } else { self.moving_as(Self::default()) };
        let fits = |distance: &Distance| match distance {
            Distance::Script(script) => (world.is_maze() || is_python(*script)) && !own.collect,
            _ => own.distances_on(world).contains(distance),
        };
        let is_in_order = own.order.is_for_graph() == world.is_graph();
        let algorithm =
            if own.offers(own.algorithm, world) { own.algorithm } else { Algorithm::AStar };
        Self {
            order: if is_in_order { own.order } else { Self::usual_on(world).order },
            heuristic: own.heuristic.filter(fits),
            ..own.with(algorithm)
        }
    }

    /// With another algorithm, and without the conventions that it cannot follow.
    pub(crate) fn with(self, algorithm: Algorithm) -> Self {
        let goal_test = if algorithm.can_test_early() { self.goal_test } else { GoalTest::Take };
        let tree = self.tree && (algorithm == Algorithm::Jps || !algorithm.needs_closed_list());
        Self { algorithm, goal_test, tree, ..self }
    }

    /// What is wrong with it anywhere.
    fn contradiction(self) -> Option<Message> {
        let algo = self.algorithm.to_string();
        match self.algorithm {
            Algorithm::Jps if self.tree => Some(msg!("jps-needs-closed-list")),
            Algorithm::Nearest if !self.collect => {
                Some(msg!("search-needs-round", setting = "algo nearest"))
            }
            Algorithm::Bidirectional if self.collect => Some(msg!("round-has-no-end")),
            own if self.tree && own.needs_closed_list() => {
                Some(msg!("search-cannot", algo = algo, setting = "tree"))
            }
            own if self.goal_test == GoalTest::Add && !own.can_test_early() => {
                Some(msg!("search-cannot", algo = algo, setting = "goal-test add"))
            }
            _ => None,
        }
    }

    /// Why this search cannot run on a maze, if it cannot.
    pub(crate) fn unfit_for(self, maze: &Maze) -> Option<Message> {
        let is_jumping = self.algorithm == Algorithm::Jps;
        self.contradiction().or_else(|| match self.heuristic {
            _ if self.order.is_for_graph() => {
                Some(msg!("search-needs-graph", setting = format!("order {}", self.order)))
            }
            Some(Distance::Table(table)) => {
                Some(msg!("search-needs-graph", setting = format!("heuristic {table}")))
            }
            _ if self.collect && is_jumping => {
                Some(msg!("search-cannot", algo = "jps", setting = "collect"))
            }
            _ if self.collect => self.unknown_distance(&Distance::OF_A_ROUND),
            Some(distance @ (Distance::SpanningTree | Distance::Farthest | Distance::Count)) => {
                Some(msg!("search-needs-round", setting = format!("heuristic {distance}")))
            }
            Some(Distance::Misplaced) => self.unknown_distance(Distance::VARIANTS),
            _ if !is_jumping => None,
            _ if (self.moves, self.corners) != (Moves::Eight, Corners::BothFree) => {
                Some(msg!("jps-needs-moves"))
            }
            _ if maze.wraps() => Some(msg!("jps-needs-edges")),
            _ => maze.lanes().has_mud.then(|| msg!("jps-needs-even")),
        })
    }

    fn unknown_distance(self, known: &[Distance]) -> Option<Message> {
        let name = match self.heuristic.filter(|own| !known.contains(own))? {
            Distance::Script(_) => "script".to_owned(),
            distance => distance.to_string(),
        };
        Some(msg!("search-no-such-h", name = name, names = list(known)))
    }

    fn needing_a_maze(self) -> Option<String> {
        Some(match self.heuristic {
            Some(Distance::Script(script)) if !is_python(script) => "script".to_owned(),
            _ if self.collect => "collect".to_owned(),
            _ if self.algorithm == Algorithm::Jps => "algo jps".to_owned(),
            _ if self.moves != Moves::default() => format!("moves {}", self.moves),
            _ if self.corners != Corners::default() => format!("corners {}", self.corners),
            _ if self.blackboard => "blackboard".to_owned(),
            _ => return None,
        })
    }

    pub(crate) fn unfit_for_graph(self, graph: &Graph) -> Option<Message> {
        let setting = match self.heuristic {
            Some(Distance::Table(table)) if !graph.has_table(table) => {
                return Some(msg!(
                    "search-no-table",
                    table = table.to_string(),
                    tables = list(tables_of(graph))
                ));
            }
            Some(Distance::Misplaced) => {
                return self
                    .unknown_distance(&Vec::from_iter(tables_of(graph).map(Distance::Table)));
            }
            Some(distance)
                if !matches!(
                    distance,
                    Distance::Zero | Distance::Table(_) | Distance::Script(_)
                ) =>
            {
                Some(format!("heuristic {distance}"))
            }
            _ if !self.order.is_for_graph() && self.order != Order::default() => {
                Some(format!("order {}", self.order))
            }
            _ => self.needing_a_maze(),
        };
        setting.map(|setting| msg!("search-needs-maze", setting = setting)).or(self.contradiction())
    }

    pub(crate) fn unfit_for_tiles(self) -> Option<Message> {
        let misplaced = match self.needing_a_maze() {
            Some(setting) => Some(msg!("search-needs-maze", setting = setting)),
            None if self.order.is_for_graph() => {
                Some(msg!("search-needs-graph", setting = format!("order {}", self.order)))
            }
            None if matches!(self.heuristic, Some(Distance::Script(_))) => None,
            None => self.unknown_distance(&Distance::OF_TILES),
        };
        misplaced.map(Message::about_states).or(self.contradiction())
    }

    /// The same for any of them.
    pub(crate) fn unfit_for_world(self, world: &World) -> Option<Message> {
        match world {
            World::Maze(maze) => self.unfit_for(maze),
            World::Graph(graph) => self.unfit_for_graph(graph),
            World::Tiles(_) => self.unfit_for_tiles(),
        }
    }
}

/// Rhai is given only cells.
fn is_python(script: Script) -> bool {
    script.language() == Language::Python
}

fn tables_of(graph: &Graph) -> impl Iterator<Item = Table> {
    [Table::H].into_iter().chain(graph.tables().filter(|&table| table != Table::H))
}
