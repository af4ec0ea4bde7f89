//! Telling a maze, a graph and a puzzle apart, by what is in its file.

use super::World;
use crate::graph::{Graph, GraphFile};
use crate::maze::{Format, Hints, Maze, MazeFile, Survey};
use crate::text::{Message, excerpt, list, msg};
use crate::tiles::Tiles;

/// A world, and what the user should be told of where it came from.
#[derive(Clone)]
pub struct Opened {
    pub world: World,
    pub warnings: Vec<Message>,
}

impl From<World> for Opened {
    fn from(world: World) -> Self {
        Self { world, warnings: Vec::new() }
    }
}

impl From<Maze> for Opened {
    fn from(maze: Maze) -> Self {
        World::from(maze).into()
    }
}

impl From<MazeFile> for Opened {
    fn from(file: MazeFile) -> Self {
        let warnings = file.warnings.iter().map(|warning| warning.message()).collect();
        Self { world: file.maze.into(), warnings }
    }
}

impl From<GraphFile> for Opened {
    fn from(GraphFile { graph, warnings, .. }: GraphFile) -> Self {
        Self { warnings, ..World::from(graph).into() }
    }
}

impl Opened {
    /// For a file whose name says that it is a graph.
    pub(crate) fn read_graph(bytes: &[u8]) -> Result<Self, Message> {
        if Tiles::is_declared_in(bytes) {
            return Self::read_tiles(bytes);
        }
        let file = Graph::read(bytes)?;
        if file.graph.nodes().len() == 0 { Err(msg!("graph-empty")) } else { Ok(file.into()) }
    }

    pub(crate) fn read_tiles(bytes: &[u8]) -> Result<Self, Message> {
        Ok(World::from(Tiles::read(bytes)?).into())
    }

    /// What is said of how to read a file is said of a maze.
    pub(crate) fn read_with(bytes: &[u8], hints: &Hints) -> Result<Self, Message> {
        if *hints == Hints::default() {
            return Self::read(bytes);
        }
        if let Ok(Self { world, .. }) = Self::read(bytes)
            && !world.is_maze()
            && Maze::read_with(bytes, hints).is_err()
        {
            let setting = if hints.invert {
                "invert"
            } else if hints.symbols.is_empty() {
                "read-as"
            } else {
                "symbol"
            };
            return Err(world.worded(msg!("search-needs-maze", setting = setting)));
        }
        let Survey { file, symbols, .. } = Maze::survey(bytes, hints);
        let (file, is_found) = (file?, |name: &String| symbols.iter().any(|own| own.name == *name));
        match hints.symbols.iter().find(|(name, _)| !is_found(name)) {
            Some((name, _)) => {
                let found = list(symbols.iter().map(|own| format!("“{}”", excerpt(&own.name))));
                Err(msg!("read-no-such-symbol", symbol = excerpt(name), symbols = found))
            }
            None => Ok(file.into()),
        }
    }

    /// Whatever can be read as a maze is one, unless it has a graph's headings, start or H.
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        if Tiles::is_declared_in(bytes) {
            return Self::read_tiles(bytes);
        }
        let as_maze = match Maze::read(bytes) {
            // A program may hold a grid and some dictionary too.
            Ok(file)
                if !matches!(file.format, Format::Array | Format::Cs50 | Format::Drawn)
                    || bytes.contains(&b'{') =>
            {
                return Ok(file.into());
            }
            as_maze => as_maze,
        };
        let has_letters = |graph: &Graph| {
            graph.nodes().all(|node| graph.name(node).contains(char::is_alphabetic))
        };
        match (as_maze, Graph::read(bytes)) {
            (_, Ok(file)) if file.is_surely_a_graph => Ok(file.into()),
            (Ok(maze), _) => Ok(maze.into()),
            // Any two words would make an edge.
            (_, Ok(file)) if file.graph.edges().len() > 1 && has_letters(&file.graph) => {
                Ok(file.into())
            }
            (_, Err(error)) if error.is_surely_a_graph => Err(error.into()),
            (Err(error), _) => Err(error.into()),
        }
    }
}
