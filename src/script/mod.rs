//! Students' own code, in Python or Rhai. A script is given a few values, and returns one.

mod allowance;
mod call;
mod elsewhere;
pub(crate) mod python;
mod rhai;
mod role;

pub use allowance::FOR_A_RUN;
pub(crate) use allowance::limited;
pub use call::{Seen, Watched};
#[cfg(not(target_family = "wasm"))]
pub(crate) use elsewhere::set_manner;
pub use elsewhere::{Ending, Link, Manner, Report, is_busy, run_elsewhere};
pub(crate) use elsewhere::{
    Errand, Patience, Query, Runs, as_errand, ask, exchange, is_no_answer, is_stopped, key_of,
    patiently, resume, serve, stop, waited_in, wrapped,
};
pub use paso_python::Value;
pub(crate) use role::Reply;
pub use role::{Given, Role};

pub(crate) use call::{Call, MOST_LINES_SEEN};

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{Message, msg};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Python,
    Rhai,
}

impl Language {
    /// Of a text that nothing else tells of. All Python that Paso runs defines a function.
    pub fn of(text: &str) -> Self {
        if text.lines().any(|line| line.starts_with("def ")) { Self::Python } else { Self::Rhai }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Rhai => "Rhai",
        }
    }

    /// In characters.
    pub(crate) fn longest(self) -> usize {
        match self {
            Self::Python => 30_000,
            Self::Rhai => 10_000,
        }
    }

    /// Line ends, and the spaces before them, do not count.
    pub(crate) fn tidied(self, text: &str) -> String {
        let text = text.replace("\r\n", "\n");
        let mut text = Vec::from_iter(text.split(['\n', '\r']).map(str::trim_end)).join("\n");
        // Enough is kept to be refused as too long, however often it is read again.
        if let Some((end, _)) = text.char_indices().nth(self.longest()) {
            text.replace_range(end.., "…");
        }
        text
    }

    /// What is the same in a lesson's twin.
    pub(crate) fn without_comments(self, text: &str) -> String {
        let sign = if self == Self::Python { "#" } else { "//" };
        let code = text.split(['\n', '\r']).filter_map(|line| line.split(sign).next());
        Vec::from_iter(code.map(str::trim_end).filter(|code| !code.is_empty())).join("\n")
    }

    /// What a script begins with when it is a setting's value.
    fn prefix(self) -> &'static str {
        match self {
            Self::Python => "python:",
            Self::Rhai => "script:",
        }
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Kept {
    /// It spares hashing the whole text at each call.
    digest: u64,
    language: Language,
    text: String,
}

/// A script's text. Each different one is kept until the program ends, so that a script can be
/// copied into any setting, as the name of a built-in rule is. So make one to run, and not at each key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Script(&'static Kept);

static KEPT: Mutex<BTreeSet<&'static Kept>> = Mutex::new(BTreeSet::new());

impl Script {
    pub fn new(language: Language, text: &str) -> Self {
        let text = language.tidied(text);
        let new = Kept { digest: elsewhere::key_of(&(language, &text)), language, text };
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let own = kept.get(&new).copied().unwrap_or_else(|| Box::leak(Box::new(new)));
        kept.insert(own);
        Self(own)
    }

    pub fn python(text: &str) -> Self {
        Self::new(Language::Python, text)
    }

    pub fn rhai(text: &str) -> Self {
        Self::new(Language::Rhai, text)
    }

    /// How many of those that are kept hold these words. A test asks, to see that typing keeps none.
    pub fn kept_with(words: &str) -> usize {
        let kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.iter().filter(|kept| kept.text.contains(words)).count()
    }

    pub fn text(self) -> &'static str {
        &self.0.text
    }

    pub fn language(self) -> Language {
        self.0.language
    }

    /// From a setting's value, as `Display` writes it.
    pub(crate) fn in_setting(value: &str) -> Option<Self> {
        let read =
            |language: Language| Some(Self::new(language, value.strip_prefix(language.prefix())?));
        read(Language::Python).or_else(|| read(Language::Rhai))
    }

    fn check_length(self) -> Result<(), Message> {
        let limit = self.language().longest();
        if self.text().chars().count() > limit {
            Err(msg!("script-long", limit = limit))
        } else {
            Ok(())
        }
    }

    /// What is wrong with it before it is even run.
    pub fn fault(self, role: Role) -> Option<Message> {
        match self.language() {
            Language::Python => ask(&Call::Compile(self)).and_then(|done| done.result).err(),
            Language::Rhai => rhai::program(self, role).err(),
        }
    }

    /// Whether, as a chaser, it ever names this variable.
    pub fn reads(self, name: &str) -> bool {
        match self.language() {
            Language::Python => python::reads(self, name),
            Language::Rhai => rhai::reads(self, name),
        }
    }
}

impl Hash for Script {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.digest.hash(hasher);
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.language().prefix(), self.text())
    }
}

/// How a replay or an answer holds one.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Rhai(String),
    Python { python: String },
}

impl Serialize for Script {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.text().to_owned();
        match self.language() {
            Language::Python => Stored::Python { python: text },
            Language::Rhai => Stored::Rhai(text),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Stored::deserialize(deserializer)? {
            Stored::Python { python } => Self::python(&python),
            Stored::Rhai(text) => Self::rhai(&text),
        })
    }
}
