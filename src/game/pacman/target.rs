//! The ghosts' personalities. A personality is only a choice of target:
//! no ghost says anything to another, and all get there in the same way.

use serde::{Deserialize, Serialize};

use crate::maze::{Dir, Pos};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Personality {
    Blinky,
    Pinky,
    Inky,
    Clyde,
}

/// All that a ghost looks at to choose his target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub player: Pos,
    pub facing: Dir,
    pub own: Pos,
    pub blinky: Pos,
    /// Where he would aim in scatter.
    pub corner: Pos,
}

/// Where the article and the arcade differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aims {
    pub pinky_ahead: i32,
    /// The arcade's bug: "up" spills over into "left".
    pub overflows: bool,
    pub inky_looks_from_blinky: bool,
    /// Clyde chases from this squared distance on.
    pub clyde_dares: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    /// It may be in a wall, or off the maze.
    pub target: Pos,
    pub reason: Reason,
}

/// How a target was built. `straight` is the cell ahead, before any overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Player,
    Ahead {
        cells: i32,
        straight: Pos,
    },
    Doubled {
        straight: Pos,
        pivot: Pos,
        from: Pos,
    },
    Far {
        squared: i32,
    },
    Near {
        squared: i32,
    },
    Scatter,
    /// A student's code chose it.
    Script,
}

impl Personality {
    pub fn aim(self, scene: Outlook, aims: Aims) -> Aim {
        let (target, reason) = match self {
            Self::Blinky => (scene.player, Reason::Player),

            Self::Pinky => {
                let cells = aims.pinky_ahead;
                let (straight, target) = ahead(scene, cells, aims);
                (target, Reason::Ahead { cells, straight })
            }

            Self::Inky => {
                let (straight, pivot) = ahead(scene, 2, aims);
                let from = if aims.inky_looks_from_blinky { scene.blinky } else { scene.own };
                let target = Pos::new(2 * pivot.x - from.x, 2 * pivot.y - from.y);
                (target, Reason::Doubled { straight, pivot, from })
            }

            Self::Clyde => match scene.own.squared_distance(scene.player) {
                squared if squared >= aims.clyde_dares => (scene.player, Reason::Far { squared }),
                squared => (scene.corner, Reason::Near { squared }),
            },
        };
        Aim { target, reason }
    }
}

/// The place some cells ahead of the player: as it should be, and as the rules work it out.
fn ahead(scene: Outlook, cells: i32, aims: Aims) -> (Pos, Pos) {
    let (dx, dy) = scene.facing.offset();
    let straight = Pos::new(scene.player.x + cells * dx, scene.player.y + cells * dy);
    let spill = if aims.overflows && scene.facing == Dir::Up { cells } else { 0 };
    (straight, Pos::new(straight.x - spill, straight.y))
}
