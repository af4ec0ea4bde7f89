//! Reading a `paso` block's TOML, with faults that name their line in the reader's language.
//! Each key that is read is described as it is, and the block's form is made from that.

mod described;
pub(crate) mod ghosts;

pub use described::{Entry, Key};

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use strum::VariantArray;
use toml_edit::{Document, Item, Value};

use crate::csp::puzzle::{Picture, Puzzle};
use crate::graph::{Graph, cost_from};
use crate::maze::{Cost, Maze, Pos};
use crate::script::Script;
use crate::setting::Setting;
use crate::text::{Message, excerpt, list, msg, variant_named};
use crate::tiles::Tiles;
use crate::world::World;

/// Markdown, and how many lines of the file come before it.
pub type Written = (String, usize);

/// Something wrong in a lesson. The message names the line too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub message: Message,
}

impl Fault {
    pub(crate) fn new(line: usize, cause: Message) -> Self {
        Self { line, message: cause.at_line(line) }
    }
}

pub struct Fields<'a> {
    source: &'a str,
    lines_before: usize,
    toml: Document<&'a str>,
    pub asked: Vec<Key>,
    /// Whether every key that it takes has been asked for.
    pub is_finished: bool,
}

pub(crate) fn line_at(source: &str, span: Option<Range<usize>>) -> usize {
    let before = source.bytes().take(span.map_or(0, |span| span.start));
    1 + before.filter(|&byte| byte == b'\n').count()
}

impl<'a> Fields<'a> {
    pub fn new(source: &'a str, lines_before: usize) -> Result<Self, Fault> {
        let toml = Document::parse(source).map_err(|error| {
            let line = lines_before + line_at(source, error.span());
            let text = source.lines().nth(line - lines_before - 1).unwrap_or("");
            let key = excerpt(text.split('=').next().unwrap_or("").trim());
            let cause = match error.message() {
                detail if detail.contains("duplicate") => msg!("fault-key-twice", key = key),
                _ if text.contains(['“', '”', '‘', '’']) && !text.contains('"') => {
                    msg!("fault-curly-quotes")
                }
                detail => msg!("fault-not-toml", detail = detail),
            };
            Fault::new(line, cause)
        })?;
        Ok(Self { source, lines_before, toml, asked: Vec::new(), is_finished: false })
    }

    pub fn has(&self, key: &str) -> bool {
        self.toml.contains_key(key)
    }

    pub(crate) fn line_of(&self, key: &str) -> usize {
        self.lines_before + line_at(self.source, self.toml.key(key).and_then(|key| key.span()))
    }

    pub fn fault(&self, key: &str, cause: Message) -> Fault {
        Fault::new(self.line_of(key), cause)
    }

    pub fn missing(&self, key: &str) -> Fault {
        self.fault(key, msg!("fault-missing", key = key))
    }

    /// A misspelt key explains any missing one, so it is looked for first.
    pub(crate) fn check_spelling(&self, all: &[&str]) -> Result<(), Fault> {
        self.only(all, |key| msg!("fault-unknown-key", key = key, keys = list(all)))
    }

    /// Refuses a key that nothing has read, which its author would take to be working.
    pub(crate) fn finish(&mut self) -> Result<(), Fault> {
        self.is_finished = true;
        let asked = Vec::from_iter(self.asked.iter().map(|key| key.name));
        self.only(&asked, |key| msg!("fault-idle-key", key = key, keys = list(&asked)))
    }

    fn only(&self, keys: &[&str], cause: impl Fn(String) -> Message) -> Result<(), Fault> {
        match self.toml.iter().find(|(key, _)| !keys.contains(key)) {
            Some((key, _)) => Err(self.fault(key, cause(excerpt(key)))),
            None => Ok(()),
        }
    }

    fn get<T>(
        &mut self,
        key: &'static str,
        entry: Entry,
        wanted: Message,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        self.describe(key, entry);
        let wrong = || self.fault(key, msg!("fault-value", key = key, wanted = wanted));
        self.toml.get(key).map(|item| item.as_value().and_then(read).ok_or_else(wrong)).transpose()
    }

    pub fn text(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        self.get(key, Entry::Lines, msg!("wanted-text"), |value| value.as_str().map(str::to_owned))
    }

    /// An id, or the name of a maze. It must fit in a link such as `#id.cost`.
    pub fn name(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        let is_name = |name: &&str| {
            (1..=80).contains(&name.len())
                && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        self.get(key, Entry::Word, msg!("wanted-name"), |value| {
            value.as_str().filter(is_name).map(str::to_owned)
        })
    }

    pub fn flag(&mut self, key: &'static str) -> Result<bool, Fault> {
        Ok(self.get(key, Entry::Flag, msg!("wanted-flag"), Value::as_bool)?.unwrap_or(false))
    }

    pub fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Fault> {
        let wanted = msg!("bad-number", least = *range.start(), most = *range.end());
        self.get(key, Entry::Number(range.clone()), wanted, |value| {
            usize::try_from(value.as_integer()?).ok().filter(|number| range.contains(number))
        })
    }

    pub fn choice<T: VariantArray + Display + Copy>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<T>, Fault> {
        let wanted = msg!("bad-choice", values = list(T::VARIANTS));
        self.get(key, Entry::among(T::VARIANTS), wanted, |value| {
            variant_named(&value.as_str()?.to_lowercase())
        })
    }

    /// A string, a number, or `true` or `false`, as words.
    pub fn word(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        self.get(key, Entry::Word, msg!("wanted-text"), |value| {
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            let other = value
                .as_bool()
                .map(|flag| flag.to_string())
                .or(number.map(|number| number.to_string()));
            let folded = |word: &str| {
                if Script::in_setting(word).is_some() {
                    word.to_owned()
                } else {
                    word.to_lowercase()
                }
            };
            value.as_str().map(folded).or(other)
        })
    }

    /// Sets each of them that is given.
    pub fn settings<T: Clone + 'static>(
        &mut self,
        settings: impl Iterator<Item = &'static Setting<T>>,
        whole: &mut T,
    ) -> Result<(), Fault> {
        for setting in settings {
            let key = &*setting.key;
            self.describe_setting(setting, whole);
            let set = self.word(key)?.map_or(Ok(()), |word| setting.set(whole, &word));
            set.map_err(|wanted| self.fault(key, msg!("fault-value", key = key, wanted = wanted)))?;
        }
        Ok(())
    }

    /// A list of texts, or one with commas in it.
    pub fn texts(&mut self, key: &'static str) -> Result<Option<Vec<String>>, Fault> {
        self.get(key, Entry::Word, msg!("wanted-texts"), |value| match value.as_str() {
            Some(text) => Some(text.split(',').map(str::to_owned).collect()),
            None => value.as_array()?.iter().map(|text| text.as_str().map(str::to_owned)).collect(),
        })
    }

    pub fn cells(&mut self, key: &'static str) -> Result<Option<Vec<Pos>>, Fault> {
        self.get(key, Entry::Cells, msg!("wanted-cells"), |value| {
            serde::Deserialize::deserialize(serde::de::IntoDeserializer::into_deserializer(
                value.clone(),
            ))
            .ok()
        })
    }

    /// A number that need not be whole.
    pub fn amount(&mut self, key: &'static str) -> Result<Option<Cost>, Fault> {
        self.word(key)?
            .map(|word| cost_from(&word).map_err(|cause| self.fault(key, cause)))
            .transpose()
    }

    pub(crate) fn written(&mut self, key: &'static str) -> Result<Option<Written>, Fault> {
        let value = self.get(key, Entry::Prose, msg!("wanted-text"), |value| {
            text_in(value).is_some().then(|| value.clone())
        })?;
        Ok(value.map(|value| self.as_written(&value)))
    }

    pub(crate) fn all_written(&mut self, key: &'static str) -> Result<Vec<Written>, Fault> {
        let read = |value: &Value| {
            value.as_array().filter(|all| all.iter().all(|own| text_in(own).is_some())).cloned()
        };
        let all = self.get(key, Entry::Choices, msg!("wanted-texts"), read)?.unwrap_or_default();
        Ok(all.iter().map(|value| self.as_written(value)).collect())
    }

    fn as_written(&self, value: &Value) -> Written {
        (text_in(value).unwrap_or_default(), self.lines_before_text(value))
    }

    /// TOML drops a line break that follows three quotes.
    fn lines_before_text(&self, value: &Value) -> usize {
        let raw = value.span().and_then(|span| self.source.get(span)).unwrap_or("");
        self.lines_before + line_at(self.source, value.span())
            - usize::from(raw.get(3..4) != Some("\n"))
    }

    pub fn code(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        Ok(self.text(key)?.map(|text| unindented(&text)))
    }

    /// The value of `problem`. What is wrong in it is told by the lesson's line.
    pub fn problem(&mut self) -> Result<String, Fault> {
        let text = unindented(&self.text("problem")?.ok_or_else(|| self.missing("problem"))?);
        Picture::named(&text).map_err(|cause| self.fault("problem", cause))?;
        let value = self.toml.get("problem").and_then(Item::as_value);
        let lines_before = value.map_or(0, |value| self.lines_before_text(value));
        match Puzzle::read(&("\n".repeat(lines_before) + text.as_str()), false) {
            Ok(_) => Ok(text),
            Err(message) => {
                Err(Fault { line: message.count("line").unwrap_or(lines_before + 1), message })
            }
        }
    }

    /// Which of `maze`, `graph` and `puzzle` is given, and its value.
    pub(crate) fn world_key(&mut self) -> Result<(&'static str, String), Fault> {
        let key = World::KEYS.into_iter().rfind(|key| self.has(key)).unwrap_or("maze");
        self.describe(key, Entry::World);
        Ok((key, self.text(key)?.ok_or_else(|| self.missing(key))?))
    }

    /// What looks odd in a graph that is written out here.
    pub(crate) fn doubts_about_graph(self) -> Vec<Fault> {
        let text = self.toml.get("graph").and_then(Item::as_str).filter(|text| text.contains('\n'));
        let warnings =
            text.and_then(|text| Graph::read(text).ok()).into_iter().flat_map(|file| file.warnings);
        warnings.map(|warning| self.fault("graph", warning)).collect()
    }

    /// The world that is written out as the value of that key.
    pub(crate) fn drawn(&self, key: &str, drawing: &str) -> Result<World, Fault> {
        let value = self.toml.get(key).and_then(Item::as_value);
        let lines_before = value.map_or(0, |value| self.lines_before_text(value));
        // The empty lines make its line numbers those of the lesson.
        let text = "\n".repeat(lines_before) + unindented(drawing).as_str();
        let fault = |line: Option<usize>, message: Message| match line {
            Some(line) => Fault { line, message },
            None => self.fault(key, message),
        };
        if key == "puzzle" {
            return Ok(Tiles::read(text)
                .map_err(|error| fault(error.line, error.message()))?
                .into());
        }
        if key == "graph" {
            // What a graph is warned of may be meant, so that is left to `paso check`.
            let file = Graph::read(text).map_err(|error| fault(error.line, error.message()))?;
            return Ok(file.graph.into());
        }
        let file = Maze::read(text).map_err(|error| fault(error.line(), error.message()))?;
        match file.warnings.first() {
            Some(warning) => Err(fault(warning.line(), warning.message())),
            None => Ok(file.maze.into()),
        }
    }
}

fn text_in(value: &Value) -> Option<String> {
    // A choice such as `3` is as good as `"3"`.
    value.as_str().map(unindented).or(value.as_integer().map(|number| number.to_string()))
}

/// Authors indent a long string. That must not add floor to a maze, or make prose into code.
fn unindented(text: &str) -> String {
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let written = text.lines().filter(|line| !line.trim().is_empty());
    let indent = written.map(indent_of).min().unwrap_or(0);
    text.lines().map(|line| line.get(indent..).unwrap_or("")).collect::<Vec<_>>().join("\n")
}
