//! The constraint searches, a line each. Every menu, flag and lesson key follows from that line.

use super::{Event, Search};
use crate::trace::{Recorder, Stop};

/// What a search does when it has given a value. Its pseudocode and its sentences go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    GoesOn,
    Checks,
    ChecksAndBlames,
    Prunes,
    PrunesUntilSettled,
}

macro_rules! methods {
    ($($(#[$attribute:meta])* $method:ident: $then:ident, $file:ident::$start:ident;)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum Method {
            $($(#[$attribute])* $method,)*
        }

        impl Method {
            pub(crate) fn then(self) -> Then {
                match self { $(Self::$method => Then::$then,)* }
            }

            /// The name of its file, and what is in it.
            pub(crate) fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$method => (concat!(stringify!($file), ".rs"), include_str!(concat!(stringify!($file), ".rs"))),)*
                }
            }

            pub(super) fn run(self, search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
                match self { $(Self::$method => super::$file::$start(search, log).map(drop),)* }
            }
        }
    };
}

methods! {
    Gt: GoesOn, generate_and_test::generate;
    #[default]
    Bt: Checks, backtracking::backtrack;
    Bj: ChecksAndBlames, backjumping::backjump;
    Fc: Prunes, forward_checking::start;
    Mac: PrunesUntilSettled, mac::start;
}

impl Method {
    /// Whether it removes values from the domains.
    pub(crate) fn prunes(self) -> bool {
        matches!(self.then(), Then::Prunes | Then::PrunesUntilSettled)
    }
}
