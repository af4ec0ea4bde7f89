//! What a kind of cell must say about itself. Each kind is a file here.

pub mod city;
pub mod constraints;
pub mod experiment;
pub mod homework;
pub mod map;
pub mod pacman;
mod registry;
pub mod run;
pub mod scores;
pub mod targets;

pub(crate) use registry::with_cells;

use super::{Cell, Controls};
use crate::keys::{Fault, Fields};
use crate::script::{Role, Script};
use crate::setup::Mode;
use crate::text::Message;

/// How many seeds `paso check` tries. It only has to see the cell run.
const CHECKED_SEEDS: usize = 2;

/// What holds for every cell of a kind.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    /// The keys that [`CellType::read`] takes.
    pub keys: &'static [&'static str],
    /// The mode of its setup. One that has none takes no settings.
    pub mode: Option<Mode>,
    pub has_maze: bool,
    pub has_steps: bool,
    pub uses_keyboard: bool,
    /// The students' code that it can run.
    pub runs: &'static [Role],
    /// The keys that it needs to open from a link with no lesson, if it can.
    pub alone: Option<&'static str>,
}

impl Traits {
    const USUAL: Self = Self {
        keys: &[],
        mode: None,
        has_maze: true,
        has_steps: false,
        uses_keyboard: true,
        runs: &[],
        alone: Some(""),
    };
}

/// What an author sets in one kind of cell. Under a question, or with no lesson, it is the default.
pub(super) trait CellType: Default {
    const TRAITS: Traits;

    /// Its name in the menu of cells to add, and the keys that it then begins with.
    fn template() -> Option<(Message, String)>;

    fn read(_: &mut Fields) -> Result<Self, Fault> {
        Ok(Self::default())
    }

    /// The choices that it begins with, if a student has any that are not about a maze.
    fn controls() -> Option<Controls> {
        None
    }

    fn needs_maze(&self) -> bool {
        Self::TRAITS.has_maze
    }

    /// Takes a student's code, where its setup and its controls do not.
    fn plug(&mut self, _: Role, _: Script) {}

    /// Runs it as its author wrote it.
    fn check(&self, cell: &Cell) -> Result<(), Message>;
}

impl View {
    /// Whether it can show a search alone, and so take any kind of world.
    pub(crate) fn is_search(self) -> bool {
        matches!(self.traits().mode, Some(Mode::Think | Mode::Search))
    }
}

macro_rules! views {
    ($($view:ident = $name:literal, $own:ty, $_widget:ty;)*) => {
        /// A kind of cell: the value of `show`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
        pub enum View {
            $(#[strum(serialize = $name)] $view,)*
        }

        /// A kind of cell, with what its author set.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Exhibit {
            $($view($own),)*
        }

        impl View {
            pub(crate) fn traits(self) -> Traits {
                match self { $(Self::$view => <$own>::TRAITS,)* }
            }

            pub(crate) fn usual(self) -> Exhibit {
                match self { $(Self::$view => Exhibit::$view(<$own>::default()),)* }
            }

            pub(super) fn template(self) -> Option<(Message, String)> {
                match self { $(Self::$view => <$own>::template(),)* }
            }

            pub(super) fn controls(self) -> Option<Controls> {
                match self { $(Self::$view => <$own>::controls(),)* }
            }

            pub(super) fn read(self, fields: &mut Fields) -> Result<Exhibit, Fault> {
                match self { $(Self::$view => <$own>::read(fields).map(Exhibit::$view),)* }
            }
        }

        impl Exhibit {
            pub(crate) fn view(&self) -> View {
                match self { $(Self::$view(_) => View::$view,)* }
            }

            pub(super) fn needs_maze(&self) -> bool {
                match self { $(Self::$view(own) => own.needs_maze(),)* }
            }

            pub(super) fn plug(&mut self, role: Role, script: Script) {
                match self { $(Self::$view(own) => own.plug(role, script),)* }
            }

            pub(super) fn check(&self, cell: &Cell) -> Result<(), Message> {
                match self { $(Self::$view(own) => own.check(cell),)* }
            }
        }
    };
}
with_cells!(views);
