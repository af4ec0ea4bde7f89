//! The mazes, graphs and puzzles that come with Paso.

use super::World;
use crate::graph::Graph;
use crate::maze::builtin::{self, Builtin};
use crate::text::Message;
use crate::tiles::Tiles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Maze(Builtin),
    /// Its title and caption are the messages `sample-NAME` and `sample-NAME-shows`.
    Graph {
        name: &'static str,
        source: &'static str,
    },
    /// The same.
    Tiles {
        name: &'static str,
        source: &'static str,
    },
}

impl Sample {
    pub const GRAPHS: [Self; 3] = [
        Self::Graph { name: "towns", source: include_str!("../../graphs/towns.graph") },
        Self::Graph { name: "shortcut", source: include_str!("../../graphs/shortcut.graph") },
        Self::Graph { name: "romania", source: include_str!("../../graphs/romania.graph") },
    ];

    pub const TILES: [Self; 4] = [
        Self::Tiles { name: "five-moves", source: include_str!("../../puzzles/five-moves.puzzle") },
        Self::Tiles { name: "eight", source: include_str!("../../puzzles/eight.puzzle") },
        Self::Tiles { name: "hardest", source: include_str!("../../puzzles/hardest.puzzle") },
        Self::Tiles { name: "fifteen", source: include_str!("../../puzzles/fifteen.puzzle") },
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let mazes = |all: &'static [Builtin]| all.iter().copied().map(Self::Maze);
        mazes(builtin::FOR_STUDY)
            .chain(Self::GRAPHS)
            .chain(Self::TILES)
            .chain([Self::Maze(builtin::ROUND)])
            .chain(mazes(builtin::CITIES))
            .chain(mazes(builtin::FOR_PACMAN))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|sample| sample.name() == name)
    }

    /// The one that a world is, unchanged.
    pub fn of(world: &World) -> Option<Self> {
        Self::titled_as(world).filter(|sample| sample.world() == *world)
    }

    /// The one that a world is, or began as.
    pub(crate) fn titled_as(world: &World) -> Option<Self> {
        let mut alike = Self::all().filter(|sample| sample.key() == world.key());
        alike.find(|sample| sample.world().title() == world.title())
    }

    /// As [`World::key`].
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Maze(_) => "maze",
            Self::Graph { .. } => "graph",
            Self::Tiles { .. } => "puzzle",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(builtin) => builtin.name,
            Self::Graph { name, .. } | Self::Tiles { name, .. } => name,
        }
    }

    pub fn world(self) -> World {
        match self {
            Self::Maze(builtin) => builtin.maze().into(),
            Self::Tiles { source, .. } => {
                Tiles::read(source).expect("built-in puzzles are well formed").into()
            }
            Self::Graph { source, .. } => {
                Graph::read(source).expect("built-in graphs are well formed").graph.into()
            }
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Maze(builtin) => builtin.title(),
            Self::Graph { name, .. } | Self::Tiles { name, .. } => {
                Message::new(format!("sample-{name}"), Vec::new())
            }
        }
    }

    /// What it is there to show.
    pub fn caption(self) -> Message {
        match self {
            Self::Maze(builtin) => builtin.caption(),
            Self::Graph { name, .. } | Self::Tiles { name, .. } => {
                Message::new(format!("sample-{name}-shows"), Vec::new())
            }
        }
    }
}
