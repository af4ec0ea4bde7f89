//! What is noted as a search runs. `paso trace` prints these.

use crate::graph::Node;
use crate::maze::{Cost, Way};

/// A node as it was put on the open list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub node: Node,
    /// How many were put there before it.
    pub number: u32,
    pub g: Cost,
    pub h: Cost,
    /// Whether its G counts from the goal, in a search from both ends.
    pub is_backward: bool,
}

impl Entry {
    pub fn f(self) -> Cost {
        self.g + self.h
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The start joins the open list, or a goal does, to be searched from.
    Start(Entry),
    /// All is forgotten, and the search begins from the start with this limit.
    Pass {
        start: Entry,
        limit: Cost,
    },
    /// The best node leaves the open list.
    Take(Entry),
    /// It is a goal, or where the two ends meet.
    Found(Entry),
    /// The node taken joins the closed list.
    Expand(Entry),
    SkipWall {
        from: Node,
        dir: Way,
    },
    SkipClosed(Node),
    /// Breadth-first search adds a node only once.
    SkipOpen(Node),
    /// Tree search does not go round in a circle.
    SkipOnPath(Node),
    /// A jump this way meets a wall before any cell worth stopping at.
    NoJump {
        dir: Way,
    },
    /// A neighbour joins the open list.
    Add {
        next: Entry,
        parent: Node,
    },
    /// Depth-first search moves an open neighbour to the top, with a new parent.
    Again {
        next: Entry,
        parent: Node,
    },
    /// An open neighbour gets a lower G and a new parent.
    Improve {
        next: Entry,
        parent: Node,
        old_g: Cost,
    },
    /// A closed neighbour gets a lower G and a new parent, and is open again.
    Reopen {
        next: Entry,
        parent: Node,
        old_g: Cost,
    },
    /// A neighbour keeps `old_g`, because the way that costs `g` is no cheaper.
    Keep {
        node: Node,
        g: Cost,
        old_g: Cost,
    },
    /// A neighbour is past the limit, and never joins the open list.
    CutOff {
        next: Entry,
        parent: Node,
    },
    /// Every open node is dropped.
    Forget,
    /// Both ends have reached a node, which makes the cheapest path so far.
    Meet {
        node: Node,
        cost: Cost,
    },
    /// No open node can lead to a cheaper meeting.
    Enough,
    /// There is nothing left to try.
    NoPath,
}

impl Event {
    /// The neighbour that it puts on the open list.
    pub fn opened(self) -> Option<Entry> {
        match self {
            Self::Add { next, .. }
            | Self::Again { next, .. }
            | Self::Improve { next, .. }
            | Self::Reopen { next, .. } => Some(next),
            _ => None,
        }
    }

    /// The neighbour that it leaves as it is.
    pub(crate) fn passed_over(self) -> Option<Node> {
        match self {
            Self::SkipClosed(node)
            | Self::SkipOpen(node)
            | Self::SkipOnPath(node)
            | Self::Keep { node, .. } => Some(node),
            _ => None,
        }
    }

    /// The node that it is about.
    pub fn node(self) -> Option<Node> {
        match self {
            Self::Start(entry) | Self::Take(entry) | Self::Found(entry) | Self::Expand(entry) => {
                Some(entry.node)
            }
            Self::Pass { start: entry, .. } | Self::CutOff { next: entry, .. } => Some(entry.node),
            Self::Meet { node, .. } => Some(node),
            _ => self.opened().map(|next| next.node).or(self.passed_over()),
        }
    }
}
