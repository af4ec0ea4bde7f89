//! What a search runs on: a maze, a graph or sliding tiles.

mod read;
mod sample;

pub use read::Opened;
pub use sample::Sample;

use std::fmt;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::graph::{Graph, GraphFile, Node};
use crate::maze::{End, Maze};
use crate::text::{Message, msg};
use crate::tiles::Tiles;

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum World {
    Maze(Arc<Maze>),
    Graph(Arc<Graph>),
    Tiles(Arc<Tiles>),
}

impl World {
    /// As an author would type it: a maze has no header unless it needs one.
    pub(crate) fn as_typed(&self) -> String {
        self.to_string().trim_start_matches("wrap: no\n\n").to_owned()
    }

    pub fn maze(&self) -> Option<&Arc<Maze>> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    pub fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    pub fn tiles(&self) -> Option<&Arc<Tiles>> {
        if let Self::Tiles(tiles) = self { Some(tiles) } else { None }
    }

    /// For what can be done only on a maze.
    pub fn only_maze(&self) -> Result<&Arc<Maze>, Message> {
        self.maze().ok_or_else(|| self.not_here())
    }

    /// What to say where only a maze will do.
    pub(crate) fn not_here(&self) -> Message {
        self.worded(msg!("graph-not-here"))
    }

    pub fn is_maze(&self) -> bool {
        self.maze().is_some()
    }

    pub fn is_graph(&self) -> bool {
        self.graph().is_some()
    }

    /// The key that a lesson gives it under, and the ending of its file.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Maze(_) => "maze",
            Self::Graph(_) => "graph",
            Self::Tiles(_) => "puzzle",
        }
    }

    pub(crate) const KEYS: [&str; 3] = ["maze", "graph", "puzzle"];

    pub fn title(&self) -> Option<&str> {
        match self {
            Self::Maze(maze) => maze.title(),
            Self::Graph(graph) => graph.title(),
            Self::Tiles(tiles) => tiles.title.as_deref(),
        }
    }

    pub fn set_title(&mut self, title: &str) {
        match self {
            Self::Maze(maze) => Arc::make_mut(maze).set_title(title),
            Self::Graph(graph) => Arc::make_mut(graph).set_title(title),
            Self::Tiles(tiles) => Arc::make_mut(tiles).set_title(title),
        }
    }

    /// Roughly the bytes that it takes.
    pub(crate) fn bulk(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.area(),
            Self::Graph(graph) => 40 * (graph.nodes().len() + graph.edges().len()),
            Self::Tiles(_) => size_of::<Tiles>(),
        }
    }

    /// Tells one from another, and is the same on every machine and in every release.
    pub(crate) fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.to_string().as_bytes())
    }

    /// Moves the start or the goal. Returns whether that is a change.
    pub fn place(&mut self, end: End, node: Node) -> bool {
        match self {
            Self::Maze(maze) => Arc::make_mut(maze).place(end, node.cell()),
            Self::Graph(graph) => Arc::make_mut(graph).place(end, node),
            Self::Tiles(tiles) => Arc::make_mut(tiles).place(end, node),
        }
    }

    /// A message about cells, worded for what this has in their place.
    pub(crate) fn worded(&self, message: Message) -> Message {
        match self {
            Self::Maze(_) => message,
            Self::Graph(_) => message.about_nodes(),
            Self::Tiles(_) => message.about_states(),
        }
    }
}

impl From<Arc<Maze>> for World {
    fn from(maze: Arc<Maze>) -> Self {
        Self::Maze(maze)
    }
}

impl From<Maze> for World {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze.into())
    }
}

impl From<Graph> for World {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph.into())
    }
}

impl From<Tiles> for World {
    fn from(tiles: Tiles) -> Self {
        Self::Tiles(tiles.into())
    }
}

/// As its own kind of file.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Maze(maze) => maze.fmt(f),
            Self::Graph(graph) => graph.fmt(f),
            Self::Tiles(tiles) => tiles.fmt(f),
        }
    }
}

/// How saved work holds one.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Maze(String),
    Graph { graph: String },
    Tiles { puzzle: String },
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        let stored = match self {
            Self::Maze(_) => Stored::Maze(text),
            Self::Graph(_) => Stored::Graph { graph: text },
            Self::Tiles(_) => Stored::Tiles { puzzle: text },
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Stored::deserialize(deserializer)? {
            Stored::Maze(text) => {
                Maze::read(text).map(|file| file.maze.into()).map_err(D::Error::custom)
            }
            Stored::Tiles { puzzle } => {
                Tiles::read(puzzle).map(Self::from).map_err(D::Error::custom)
            }
            Stored::Graph { graph } => Graph::read(graph)
                .map(|GraphFile { graph, .. }| graph.into())
                .map_err(D::Error::custom),
        }
    }
}
