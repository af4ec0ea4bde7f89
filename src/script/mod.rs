//! Students' own code, in Rhai. A script is given a few variables, and returns one value.

mod engine;
mod fault;
mod mended;
mod role;
mod watch;

pub(crate) use engine::limited;
pub(crate) use role::Reply;
pub use role::{Given, Role};
pub(crate) use watch::MOST_LINES_SEEN;
pub(crate) use watch::{Seen, Watched};

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub const LONGEST_SCRIPT: usize = 10_000;
/// The operations that all the calls of one run may take: about half a second's worth.
pub const FOR_A_RUN: u64 = 6_000_000;

/// A script's text. Each different one is kept until the program ends, so that a script can be
/// copied into any setting, as the name of a built-in rule is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Script(&'static String);

impl Script {
    /// Line ends, and the spaces before them, do not count.
    pub fn new(text: &str) -> Self {
        static KEPT: Mutex<BTreeSet<&'static String>> = Mutex::new(BTreeSet::new());

        let text = text
            .replace("\r\n", "\n")
            .split(['\n', '\r'])
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n");
        // Enough is kept to be refused as too long, however often it is read again.
        let is_long = text.chars().count() > LONGEST_SCRIPT;
        let text =
            if is_long { text.chars().take(LONGEST_SCRIPT).chain(['…']).collect() } else { text };
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let own = kept.get(&text).copied().unwrap_or_else(|| Box::leak(Box::new(text)));
        kept.insert(own);
        Self(own)
    }

    pub fn text(self) -> &'static str {
        self.0
    }

    /// What is the same in a lesson's twin.
    pub(crate) fn without_comments(self) -> Self {
        let code = self
            .0
            .lines()
            .filter_map(|line| line.split("//").next())
            .filter(|code| !code.trim().is_empty());
        Self::new(&code.collect::<Vec<_>>().join("\n"))
    }

    /// From a setting's value, as `Display` writes it.
    pub(crate) fn in_setting(value: &str) -> Option<Self> {
        value.strip_prefix("script:").map(Self::new)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "script:{}", self.0)
    }
}

impl Serialize for Script {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::new(&text))
    }
}
