//! The vigilance map.

use super::{CellType, Traits, run};
use crate::experiment::FateMap;
use crate::keys::{Fault, Fields};
use crate::maze::Problem;
use crate::notebook::Cell;
use crate::question::on_room;
use crate::script::Role;
use crate::setup::Mode;
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    /// Whether it opens on the hiding places.
    pub hiding: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Colour {
    Starts,
    Targets,
}

impl CellType for Map {
    const TRAITS: Traits = Traits {
        keys: &["colour"],
        mode: Some(Mode::Chase),
        runs: &[Role::Chaser],
        ..Traits::USUAL
    };

    fn template() -> Option<(Message, String)> {
        Some((msg!("map-title"), on_room("picker = true\n")))
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { hiding: fields.choice("colour")? == Some(Colour::Targets) })
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        let setup = cell.authors_maze()?;
        FateMap::new(&setup.world, setup.sides.thief_rule(), Problem::new(&setup.world)?.target())?;
        run::check(cell)
    }
}
