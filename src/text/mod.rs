//! Messages in English and Spanish.
//!
//! Code builds a [`Message`] with [`msg!`], and only the window or a command chooses its language.

mod plain;

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
pub use plain::{
    csv, decimal, excerpt, grouped, is_same_name, list, name_words, not_a_formula, plain_words,
    signed, unaccented, untoned, variant_named, with_semicolons, without_comment, xml_escaped,
};

/// Of all that the program embeds. `scripts/licences` writes it.
pub(crate) const LICENCES: &str = include_str!("licences.txt");

/// A language that Paso speaks.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Latin American Spanish.
    Es,
}

impl Lang {
    /// The language for a locale such as `es-SV` or `en_GB.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        match locale.split(['-', '_', '.']).next() {
            Some(code) if code.eq_ignore_ascii_case("es") => Self::Es,
            _ => Self::En,
        }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::En { Self::Es } else { Self::En }
    }

    /// The Fluent source of every message in this language.
    #[doc(hidden)]
    pub fn catalogue(self) -> &'static str {
        macro_rules! topics {
            ($lang:literal) => {
                topics!($lang: "maze", "formats", "graph", "puzzle", "editor", "explain", "window", "compare", "city", "pacman", "ghosts", "csp", "pilot", "script", "python", "homework", "experiment", "question", "form", "lesson", "notebook", "share", "browser", "cli")
            };
            ($lang:literal: $($topic:literal),*) => {
                concat!($(include_str!(concat!($lang, "/", $topic, ".ftl")), "\n"),*)
            };
        }
        match self {
            Self::En => topics!("en"),
            Self::Es => topics!("es"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::En.load());
        static ES: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::Es.load());
        match self {
            Self::En => &EN,
            Self::Es => &ES,
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let id = self.to_string().parse().expect("a valid language code");
        let resource = FluentResource::try_new(self.catalogue().to_owned());
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // Both languages run left to right, and terminals print the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.expect("the catalogue parses"));
        bundle
    }
}

/// Something to tell the user, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(Cow<'static, str>, Arg)>,
    /// What to add to its id for a better wording, the most fitting first.
    #[serde(skip)]
    endings: &'static [&'static str],
}

/// A value inside a message.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Arg {
    /// A count, which can choose between singular and plural.
    Count(u64),
    Text(String),
    Message(Message),
}

impl Arg {
    /// Out of line, as [`Message::filled`] is.
    #[inline(never)]
    pub(crate) fn of(value: impl Into<Self>) -> Self {
        value.into()
    }
}

/// `msg!("id", name = value, …)`. A test checks each use against both catalogues.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::filled($id, &[$(stringify!($name)),*], [$($crate::text::Arg::of($value)),*])
    };
}
pub(crate) use msg;

impl Message {
    pub(crate) fn new(id: impl Into<String>, args: Vec<(Cow<'static, str>, Arg)>) -> Self {
        Self { id: id.into().into(), args, endings: &[] }
    }

    /// For `msg!`, which is used thousands of times: a copy at each would slow the build.
    #[inline(never)]
    pub(crate) fn filled<const N: usize>(
        id: &'static str,
        names: &[&'static str; N],
        values: [Arg; N],
    ) -> Self {
        let args = names.iter().map(|&name| name.into()).zip(values).collect();
        Self { id: id.into(), args, endings: &[] }
    }

    /// This sentence, and another after it.
    pub(crate) fn then(self, second: Self) -> Self {
        msg!("two-sentences", first = self, second = second)
    }

    /// As the cause of a fault on a line, if that is known.
    pub(crate) fn at_line(self, line: impl Into<Option<usize>>) -> Self {
        match line.into() {
            Some(line) => msg!("fault", line = line, cause = self),
            None => self,
        }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// One that has no variables, if there is one of that id.
    pub(crate) fn known(id: String) -> Option<Self> {
        Lang::En.bundle().has_message(&id).then(|| Self::new(id, Vec::new()))
    }

    pub(crate) fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(own, _)| *own == name).map(|(_, arg)| arg)
    }

    /// One of its own numbers, such as the line that a fault is on.
    pub(crate) fn count(&self, name: &str) -> Option<usize> {
        self.args.iter().find_map(|arg| match arg {
            (own, Arg::Count(count)) if *own == name => Some(*count as usize),
            _ => None,
        })
    }

    /// The line of a text that it, or the first message within it, finds fault with.
    pub(crate) fn line(&self) -> Option<usize> {
        let within =
            |(_, arg): &(_, Arg)| if let Arg::Message(inner) = arg { inner.line() } else { None };
        self.count("line").or_else(|| self.args.iter().find_map(within))
    }

    /// Worded for a graph: it, and each message in it, gives way to `ID-node` if there is one.
    pub(crate) fn about_nodes(self) -> Self {
        self.with_endings(&["node"])
    }

    /// Worded for a puzzle, by `ID-state` or else as for a graph.
    pub(crate) fn about_states(self) -> Self {
        self.with_endings(&["state", "node"])
    }

    fn with_endings(mut self, endings: &'static [&'static str]) -> Self {
        self.endings = endings;
        for (_, arg) in &mut self.args {
            if let Arg::Message(inner) = arg {
                *inner = inner.clone().with_endings(endings);
            }
        }
        self
    }

    /// The message in the given language.
    pub fn text(&self, lang: Lang) -> String {
        let bundle = lang.bundle();
        let reworded = self
            .endings
            .iter()
            .find_map(|ending| bundle.get_message(&format!("{}-{ending}", self.id)));
        let found = reworded.or_else(|| bundle.get_message(&self.id));
        let Some(pattern) = found.and_then(|found| found.value()) else {
            our_slip(&format!("no message {} in {lang}", self.id));
            return self.id.to_string();
        };
        let value = |arg: &Arg| match arg {
            Arg::Count(count) => FluentValue::from(count),
            Arg::Text(text) => FluentValue::from(text.clone()),
            Arg::Message(message) => FluentValue::from(message.text(lang)),
        };
        let args: FluentArgs = self.args.iter().map(|(name, arg)| (&**name, value(arg))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            our_slip(&format!("{} in {lang}: {errors:?}", self.id));
        }
        text.into_owned()
    }
}

/// It fails a test, and a release goes on as well as it can.
#[track_caller]
pub(crate) fn our_slip(what: &str) {
    if cfg!(strict) {
        panic!("{what}");
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

/// Makes an error of a type with a `message` method: it displays in English, and `?` turns it
/// into a [`Message`].
macro_rules! error_with_message {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.message(), f)
            }
        }
        impl std::error::Error for $error {}
        impl From<$error> for $crate::text::Message {
            fn from(error: $error) -> Self {
                error.message()
            }
        }
    };
}
pub(crate) use error_with_message;

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<u32> for Arg {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<i32> for Arg {
    fn from(number: i32) -> Self {
        Self::Text(signed(number))
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
