//! Reading the keys of the cells that have ghosts.

use strum::{Display, VariantArray};

use super::{Entry, Fault, Fields};
use crate::game::pacman::{Personality, Rules, Source, Tableau, Title};
use crate::maze::{Dir, Pos};
use crate::text::{msg, variant_named};

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Facing {
    Up,
    Right,
    Down,
    Left,
}

pub(crate) fn rules(fields: &mut Fields, title: Title) -> Result<&'static Rules, Fault> {
    let sources =
        Source::VARIANTS.iter().filter(|&&source| Rules::named(title, Some(source)).is_ok());
    fields.describe("rules", Entry::among(sources));
    // As a word, so that 2010 needs no quotes.
    let source =
        fields.word("rules")?.map_or(Some(Default::default()), |word| variant_named(&word));
    Rules::named(title, source).map_err(|cause| fields.fault("rules", cause))
}

pub(crate) fn ghost(fields: &mut Fields) -> Result<Option<usize>, Fault> {
    Ok(fields.choice::<Personality>("ghost")?.map(|ghost| ghost as usize))
}

/// The player is left to be put on the maze's `G`.
pub(crate) fn tableau(fields: &mut Fields) -> Result<Tableau, Fault> {
    let facing =
        fields.choice("facing")?.map_or(Dir::Right, |facing: Facing| Dir::ALL[facing as usize]);
    let ghosts = fields.cells("ghosts")?.map(<[Pos; 4]>::try_from).transpose();
    let ghosts = ghosts.map_err(|_| {
        fields.fault(
            "ghosts",
            msg!("fault-value", key = "ghosts", wanted = msg!("wanted-four-cells")),
        )
    })?;
    let usual = Tableau::default();
    Ok(Tableau { facing, ghosts: ghosts.unwrap_or(usual.ghosts), ..usual })
}
