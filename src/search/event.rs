//! What a search notes as it runs. `paso trace` prints these.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::maze::{Cost, Pos, Way};

/// A cell with its G and H.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub cell: Pos,
    pub g: Cost,
    pub h: Cost,
}

impl Node {
    pub fn new(cell: Pos, g: Cost, h: Cost) -> Self {
        Self { cell, g, h }
    }

    pub(crate) fn without_h(cell: Pos, g: Cost) -> Self {
        Self::new(cell, g, Cost::ZERO)
    }

    pub fn f(self) -> Cost {
        self.g + self.h
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(4))?;
        map.serialize_entry("cell", &self.cell)?;
        map.serialize_entry("g", &self.g)?;
        map.serialize_entry("h", &self.h)?;
        map.serialize_entry("f", &self.f())?;
        map.end()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// The start joins the open list.
    Start(Node),
    /// The best cell leaves the open list.
    Take(Node),
    /// The cell taken is a goal.
    Found(Node),
    /// The cell taken joins the closed list.
    Expand(Node),
    SkipWall {
        cell: Pos,
        dir: Way,
    },
    SkipClosed {
        cell: Pos,
    },
    /// Breadth-first search adds a cell only once.
    SkipOpen {
        cell: Pos,
    },
    /// A jump this way meets a wall before any cell worth stopping at.
    NoJump {
        dir: Way,
    },
    /// A neighbour joins the open list.
    Add {
        #[serde(flatten)]
        next: Node,
        parent: Pos,
    },
    /// An open neighbour gets a lower G and a new parent.
    Improve {
        #[serde(flatten)]
        next: Node,
        parent: Pos,
        old_g: Cost,
    },
    /// A closed neighbour gets a lower G and a new parent, and is open again.
    Reopen {
        #[serde(flatten)]
        next: Node,
        parent: Pos,
        old_g: Cost,
    },
    /// A neighbour keeps `old_g`, because the way that costs `g` is no cheaper.
    Keep {
        cell: Pos,
        g: Cost,
        old_g: Cost,
    },
    /// The open list is empty.
    NoPath,
}

impl Event {
    /// The cell that it is about.
    pub fn cell(&self) -> Option<Pos> {
        match *self {
            Self::Start(node) | Self::Take(node) | Self::Found(node) | Self::Expand(node) => {
                Some(node.cell)
            }
            Self::Add { next, .. } | Self::Improve { next, .. } | Self::Reopen { next, .. } => {
                Some(next.cell)
            }
            Self::SkipWall { cell, .. }
            | Self::SkipClosed { cell }
            | Self::SkipOpen { cell }
            | Self::Keep { cell, .. } => Some(cell),
            Self::NoJump { .. } | Self::NoPath => None,
        }
    }
}
