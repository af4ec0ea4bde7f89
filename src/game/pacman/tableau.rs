//! The player and the ghosts, standing still, with no game running.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Choice, Dice, Mind, Mode, Outlook, Rules, Situation, Streets};
use crate::chase::Chaser;
use crate::maze::{Dir, Pos};
use crate::search::Workspace;
use crate::trace::Stop;

/// Any farther out is all the same, and its square could overflow.
const FAR: i32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tableau {
    pub player: Pos,
    pub facing: Dir,
    /// Blinky, Pinky, Inky and Clyde.
    pub ghosts: [Pos; 4],
}

impl Default for Tableau {
    /// On any maze, this puts each ghost in his corner.
    fn default() -> Self {
        let ghosts =
            [(FAR, -FAR), (-FAR, -FAR), (FAR, FAR), (-FAR, FAR)].map(|(x, y)| Pos::new(x, y));
        Self { player: Pos::default(), facing: Dir::Right, ghosts }
    }
}

impl Tableau {
    /// With each on the nearest floor, since the maze may have changed under them.
    pub fn on(self, streets: &Streets) -> Self {
        let settle = |cell: Pos| {
            streets.nearest_open(Pos::new(cell.x.clamp(-FAR, FAR), cell.y.clamp(-FAR, FAR)))
        };
        Self { player: settle(self.player), ghosts: self.ghosts.map(settle), ..self }
    }

    /// A ghost's move in chase mode. With no `last_move`, no way is his way back.
    pub fn choice(
        self,
        streets: &Streets,
        rules: &Rules,
        ghost: usize,
        last_move: Option<Dir>,
    ) -> Result<Choice, Stop> {
        self.choice_by(rules.minds()[ghost], streets, rules, ghost, last_move)
    }

    /// The same, with a mind that is not his own.
    pub(crate) fn choice_by(
        self,
        mind: Mind,
        streets: &Streets,
        rules: &Rules,
        ghost: usize,
        last_move: Option<Dir>,
    ) -> Result<Choice, Stop> {
        let own = self.ghosts[ghost];
        let corner = streets.scatter_target(rules, ghost, own);
        let scene = Outlook {
            player: self.player,
            facing: self.facing,
            own,
            blinky: self.ghosts[0],
            corner,
        };
        let mut chaser = Chaser::new(own, 0);
        chaser.last_move = last_move;
        let situation = Situation {
            ghost,
            mind,
            mode: Mode::Chase,
            scene,
            chaser,
            must_reverse: false,
            others: [None; 4],
        };
        Ok(situation
            .choose(streets, rules, &mut Dice::seed_from_u64(0), &mut Workspace::default())?
            .0)
    }
}
