//! The mazes and graphs that come with Paso.

use super::World;
use crate::graph::Graph;
use crate::maze::builtin::{self, Builtin};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Maze(Builtin),
    /// Its title and caption are the messages `sample-NAME` and `sample-NAME-shows`.
    Graph {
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

    pub fn all() -> impl Iterator<Item = Self> {
        let mazes = |all: &'static [Builtin]| all.iter().copied().map(Self::Maze);
        mazes(builtin::FOR_STUDY)
            .chain(Self::GRAPHS)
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
        let mut alike =
            Self::all().filter(|sample| matches!(sample, Self::Graph { .. }) == world.is_graph());
        alike.find(|sample| sample.world().title() == world.title())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(builtin) => builtin.name,
            Self::Graph { name, .. } => name,
        }
    }

    pub fn world(self) -> World {
        match self {
            Self::Maze(builtin) => builtin.maze().into(),
            Self::Graph { source, .. } => {
                Graph::read(source).expect("built-in graphs are well formed").graph.into()
            }
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Maze(builtin) => builtin.title(),
            Self::Graph { name, .. } => Message::new(format!("sample-{name}"), Vec::new()),
        }
    }

    /// What it is there to show.
    pub fn caption(self) -> Message {
        match self {
            Self::Maze(builtin) => builtin.caption(),
            Self::Graph { name, .. } => Message::new(format!("sample-{name}-shows"), Vec::new()),
        }
    }
}
