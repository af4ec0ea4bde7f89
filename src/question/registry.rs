//! The kinds of question. Each is a file here that implements [`Kind`], and a line below.

use super::{Board, Kind, Task};
use crate::keys::{Fault, Fields};
use crate::setup::Setup;
use crate::text::Message;
use crate::world::World;

macro_rules! kinds {
    ($($kind:ident = $name:literal, $own:ty;)*) => {
        /// What is asked, with what its author set.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Ask { $($kind($own),)* }

        #[derive(Clone, Copy, strum::Display, strum::VariantArray)]
        enum Name { $(#[strum(serialize = $name)] $kind,)* }

        impl Ask {
            pub(crate) fn read(fields: &mut Fields) -> Result<Option<Self>, Fault> {
                let Some(name) = fields.choice("ask")? else { return Ok(None) };
                match name { $(Name::$kind => <$own as Kind>::read(fields).map(Self::$kind),)* }.map(Some)
            }

            pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
                [$(<$own as Kind>::keys(),)*].into_iter().flatten().copied()
            }

            /// Each with its kind, its name in the menu and the keys that it begins with.
            pub(crate) fn templates() -> Vec<(&'static str, Message, String)> {
                let all = [$(($name, <$own>::templates()),)*].into_iter();
                all.flat_map(|(kind, own)| own.into_iter().map(move |(name, keys)| (kind, name, keys))).collect()
            }

            fn kind(&self) -> &dyn Kind {
                match self { $(Self::$kind(own) => own,)* }
            }

            fn kind_mut(&mut self) -> &mut dyn Kind {
                match self { $(Self::$kind(own) => own,)* }
            }
        }
    };
}

// In the order of the menu.
kinds! {
    Choice = "choice", super::worded::Choice;
    Order = "order", super::order::Order;
    Table = "table", super::table::Table;
    Number = "number", super::number::Number;
    Audit = "audit", super::audit::Audit;
    Text = "text", super::worded::Text;
    NextCell = "next-cell", super::next_cell::NextCell;
    Costs = "costs", super::costs::Costs;
    Search = "search", super::by_hand::ByHand;
    Challenge = "challenge", super::challenge::Challenge;
    Trace = "trace", super::printed::Trace;
    Move = "move", super::next_move::Move;
    Outcome = "outcome", super::fate::Forecast;
    Moment = "moment", super::moment::Hunt;
    Target = "target", super::ghost::Aim;
    Swerve = "swerve", super::ghost::Bluff;
    Code = "code", super::code::Exercise;
}

impl Ask {
    /// Sets the question. The error says why this world will not do.
    pub fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        self.kind().set(setup).map_err(|cause| match setup {
            Some(setup) => setup.worded(cause),
            None => cause,
        })
    }

    /// Whether its words are all the author's, so that it needs no board.
    pub(crate) fn is_worded(&self) -> bool {
        self.kind().is_worded()
    }

    /// Whether an answer holds only for the world that it was given on.
    pub(crate) fn is_about_maze(&self) -> bool {
        !self.is_worded() && !matches!(self, Self::Code(_))
    }

    pub(crate) fn boards(&self) -> &'static [Board] {
        self.kind().boards()
    }

    pub(crate) fn fits(&self, world: &World) -> bool {
        self.kind().fits(world)
    }

    pub(crate) fn takes(&self, setting: &str) -> bool {
        self.kind().takes(setting)
    }

    pub(crate) fn is_markable(&self) -> bool {
        self.kind().is_markable()
    }

    /// The step that it is asked at, if its author chooses that.
    pub fn step(&self) -> Option<usize> {
        self.clone().kind_mut().step().copied()
    }

    /// The same question at another step, if it is asked at one.
    pub(crate) fn at_step(&self, new: usize) -> Self {
        let mut ask = self.clone();
        ask.kind_mut().step().into_iter().for_each(|step| *step = new);
        ask
    }
}
