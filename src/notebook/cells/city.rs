//! The city game.

use super::{CellType, Traits, run};
use crate::chase::RuleName;
use crate::game::city::CityMap;
use crate::notebook::Cell;
use crate::script::{Role, Script};
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct City {
    /// The rule that the thieves begin with, if not the usual.
    pub chaser: Option<RuleName>,
}

impl CellType for City {
    const TRAITS: Traits = Traits { runs: &[Role::Chaser], ..Traits::USUAL };

    fn template() -> Option<(Message, String)> {
        Some((msg!("page-city"), "picker = true\nmaze = \"barrio\"".to_owned()))
    }

    fn plug(&mut self, _: Role, script: Script) {
        self.chaser = Some(RuleName::Script(script));
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        CityMap::check(&cell.authors_maze()?.world)?;
        run::check(cell)
    }
}
