//! What a search runs on: a maze or a graph.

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

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum World {
    Maze(Arc<Maze>),
    Graph(Arc<Graph>),
}

impl World {
    pub fn maze(&self) -> Option<&Arc<Maze>> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    pub fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    /// For what cannot be done on a graph.
    pub fn only_maze(&self) -> Result<&Arc<Maze>, Message> {
        self.maze().ok_or_else(|| msg!("graph-not-here"))
    }

    pub fn is_graph(&self) -> bool {
        self.graph().is_some()
    }

    /// The key that a lesson gives it under, and the ending of its file.
    pub fn key(&self) -> &'static str {
        if self.is_graph() { "graph" } else { "maze" }
    }

    pub fn title(&self) -> Option<&str> {
        match self {
            Self::Maze(maze) => maze.title(),
            Self::Graph(graph) => graph.title(),
        }
    }

    pub fn set_title(&mut self, title: &str) {
        match self {
            Self::Maze(maze) => Arc::make_mut(maze).set_title(title),
            Self::Graph(graph) => Arc::make_mut(graph).set_title(title),
        }
    }

    /// Roughly the bytes that it takes.
    pub(crate) fn bulk(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.area(),
            Self::Graph(graph) => 40 * (graph.nodes().len() + graph.edges().len()),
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
        }
    }

    /// A message about cells, worded for what this has in their place.
    pub(crate) fn worded(&self, message: Message) -> Message {
        if self.is_graph() { message.about_nodes() } else { message }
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

/// As its own kind of file.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Maze(maze) => maze.fmt(f),
            Self::Graph(graph) => graph.fmt(f),
        }
    }
}

/// How saved work holds one.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Maze(String),
    Graph { graph: String },
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        if self.is_graph() { Stored::Graph { graph: text } } else { Stored::Maze(text) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Stored::deserialize(deserializer)? {
            Stored::Maze(text) => {
                Maze::read(text).map(|file| file.maze.into()).map_err(D::Error::custom)
            }
            Stored::Graph { graph } => Graph::read(graph)
                .map(|GraphFile { graph, .. }| graph.into())
                .map_err(D::Error::custom),
        }
    }
}
