//! Where each ghost aims, by two sets of rules.

use super::{CellType, Traits};
use crate::game::pacman::{Streets, Tableau};
use crate::keys::ghosts;
use crate::keys::{Fault, Fields};
use crate::notebook::Cell;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Targets {
    pub tableau: Tableau,
    /// The one ghost that it opens on, if not all.
    pub ghost: Option<usize>,
}

impl CellType for Targets {
    const TRAITS: Traits = Traits { keys: &["facing", "ghosts", "ghost"], ..Traits::USUAL };

    fn template() -> Option<(Message, String)> {
        Some((
            msg!("targets-title"),
            "picker = true\nmaze = \"barrio\"\nfacing = \"left\"".to_owned(),
        ))
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { tableau: ghosts::tableau(fields)?, ghost: ghosts::ghost(fields)? })
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        Streets::for_tableau(&cell.authors_maze()?.world).map(drop)
    }
}
