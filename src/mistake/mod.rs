//! Known wrong versions of A* and next step, and telling which of them an answer follows.

mod diagnosis;
mod place;
mod printout;
mod replica;
mod wrong_thief;

pub(crate) use diagnosis::run_beside;
pub use diagnosis::{Diagnosis, diagnose};
pub use place::Place;
pub(crate) use printout::read_nodes;
pub use printout::{print_cells, read_cells};
pub(crate) use replica::Replica;
pub(crate) use wrong_thief::WrongThief;

use crate::text::{Message, msg};

/// Its name is in commands' JSON and in teachers' spreadsheets, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    LowestH,
    LowestG,
    /// Takes the best neighbour of the last cell, and backs up when it has none.
    Walker,
    NoReparent,
    SwappedRowColumn,
    DxSign,
    DySign,
    Anticlockwise,
}

impl Mistake {
    pub const OF_A_SEARCH: [Self; 4] =
        [Self::LowestH, Self::LowestG, Self::Walker, Self::NoReparent];
    pub(crate) const OF_A_THIEF: [Self; 3] = [Self::DxSign, Self::DySign, Self::Anticlockwise];

    /// What one who makes it does.
    pub fn name(self) -> Message {
        match self {
            Self::LowestH => msg!("mistake-lowest-h"),
            Self::LowestG => msg!("mistake-lowest-g"),
            Self::Walker => msg!("mistake-walker"),
            Self::NoReparent => msg!("mistake-no-reparent"),
            Self::SwappedRowColumn => msg!("mistake-swapped"),
            Self::DxSign => msg!("mistake-dx-sign"),
            Self::DySign => msg!("mistake-dy-sign"),
            Self::Anticlockwise => msg!("mistake-anticlockwise"),
        }
    }

    /// A sentence that names those that fit, or says that none does.
    pub fn account(fitting: &[Self]) -> Message {
        let names = fitting.iter().map(|mistake| mistake.name());
        match names.reduce(|first, second| msg!("mistake-or", first = first, second = second)) {
            Some(names) => msg!("mistake-fits", names = names),
            None => msg!("mistake-none-fits"),
        }
    }
}
