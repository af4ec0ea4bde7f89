//! Reading a `paso` block's TOML, with faults that name their line in the reader's language.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use strum::VariantArray;
use toml_edit::{Document, Item, Value};

use super::{Part, Prose, View};
use crate::csp::puzzle::{Picture, Puzzle};
use crate::graph::Graph;
use crate::maze::{Maze, Pos};
use crate::script::Script;
use crate::setting::Setting;
use crate::setup::{Mode, settings};
use crate::text::{Message, excerpt, list, msg, variant_named};
use crate::tiles::Tiles;
use crate::world::World;

/// Every key that any block takes.
fn all_keys() -> Vec<&'static str> {
    let of_cells = [
        "show", "ask", "define", "picture", "id", "maze", "graph", "puzzle", "step", "pane",
        "picker", "code",
    ];
    let of_views = View::VARIANTS.iter().flat_map(|view| view.traits().keys);
    let of_sides = [Mode::Think, Mode::Search, Mode::Chase].into_iter().flat_map(settings::of);
    let listed =
        of_cells.iter().chain(of_views).copied().chain(of_sides.map(|setting| &*setting.key));
    let mut keys = Vec::new();
    for key in listed.chain(super::ask::KEYS).chain(super::controls::all_keys()) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Something wrong in a lesson. The message names the line too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub message: Message,
}

impl Fault {
    pub(super) fn new(line: usize, cause: Message) -> Self {
        Self { line, message: msg!("fault", line = line, cause = cause) }
    }
}

pub(super) struct Fields<'a> {
    part: &'a Part,
    toml: Document<&'a str>,
    pub asked: Vec<&'static str>,
}

pub(super) fn line_at(part: &Part, span: Option<Range<usize>>) -> usize {
    let before = part.source.bytes().take(span.map_or(0, |span| span.start));
    part.lines_before + 1 + before.filter(|&byte| byte == b'\n').count()
}

impl<'a> Fields<'a> {
    pub fn parse(part: &'a Part) -> Result<Self, Fault> {
        let toml = Document::parse(part.source.as_str()).map_err(|error| {
            let line = line_at(part, error.span());
            let text = part.source.lines().nth(line - part.lines_before - 1).unwrap_or("");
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
        Ok(Self { part, toml, asked: Vec::new() })
    }

    pub fn has(&self, key: &str) -> bool {
        self.toml.contains_key(key)
    }

    pub(crate) fn line_of(&self, key: &str) -> usize {
        line_at(self.part, self.toml.key(key).and_then(|key| key.span()))
    }

    pub fn fault(&self, key: &str, cause: Message) -> Fault {
        Fault::new(self.line_of(key), cause)
    }

    pub fn missing(&self, key: &str) -> Fault {
        self.fault(key, msg!("fault-missing", key = key))
    }

    /// A misspelt key explains any missing one, so it is looked for first.
    pub(crate) fn check_spelling(&self) -> Result<(), Fault> {
        self.only(&all_keys(), |key| msg!("fault-unknown-key", key = key, keys = list(all_keys())))
    }

    /// Refuses a key that nothing has read, which its author would take to be working.
    pub(crate) fn finish(&self) -> Result<(), Fault> {
        self.only(&self.asked, |key| msg!("fault-idle-key", key = key, keys = list(&self.asked)))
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
        wanted: Message,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        debug_assert!(all_keys().contains(&key));
        if !self.asked.contains(&key) {
            self.asked.push(key);
        }
        let wrong = || self.fault(key, msg!("fault-value", key = key, wanted = wanted));
        self.toml.get(key).map(|item| item.as_value().and_then(read).ok_or_else(wrong)).transpose()
    }

    pub fn text(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        self.get(key, msg!("wanted-text"), |value| value.as_str().map(str::to_owned))
    }

    /// An id, or the name of a maze. It must fit in a link such as `#id.cost`.
    pub fn name(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        let is_name = |name: &&str| {
            (1..=80).contains(&name.len())
                && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        self.get(key, msg!("wanted-name"), |value| {
            value.as_str().filter(is_name).map(str::to_owned)
        })
    }

    pub fn flag(&mut self, key: &'static str) -> Result<bool, Fault> {
        Ok(self.get(key, msg!("wanted-flag"), Value::as_bool)?.unwrap_or(false))
    }

    pub fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Fault> {
        let wanted = msg!("bad-number", least = *range.start(), most = *range.end());
        self.get(key, wanted, |value| {
            usize::try_from(value.as_integer()?).ok().filter(|number| range.contains(number))
        })
    }

    pub fn choice<T: VariantArray + Display + Copy>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<T>, Fault> {
        let wanted = msg!("bad-choice", values = list(T::VARIANTS));
        self.get(key, wanted, |value| variant_named(&value.as_str()?.to_lowercase()))
    }

    /// A string, a number, or `true` or `false`, as words.
    pub fn word(&mut self, key: &'static str) -> Result<Option<String>, Fault> {
        self.get(key, msg!("wanted-text"), |value| {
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
            let set = self.word(key)?.map_or(Ok(()), |word| setting.set(whole, &word));
            set.map_err(|wanted| self.fault(key, msg!("fault-value", key = key, wanted = wanted)))?;
        }
        Ok(())
    }

    /// A list of texts, or one with commas in it.
    pub fn texts(&mut self, key: &'static str) -> Result<Option<Vec<String>>, Fault> {
        self.get(key, msg!("wanted-texts"), |value| match value.as_str() {
            Some(text) => Some(text.split(',').map(str::to_owned).collect()),
            None => value.as_array()?.iter().map(|text| text.as_str().map(str::to_owned)).collect(),
        })
    }

    pub fn cells(&mut self, key: &'static str) -> Result<Option<Vec<Pos>>, Fault> {
        self.get(key, msg!("wanted-cells"), |value| {
            serde::Deserialize::deserialize(serde::de::IntoDeserializer::into_deserializer(
                value.clone(),
            ))
            .ok()
        })
    }

    pub(crate) fn prose(&mut self, key: &'static str) -> Result<Option<Prose>, Fault> {
        let part = self.part;
        self.get(key, msg!("wanted-text"), |value| prose_in(part, value))
    }

    pub fn proses(&mut self, key: &'static str) -> Result<Vec<Prose>, Fault> {
        let part = self.part;
        let read =
            |value: &Value| value.as_array()?.iter().map(|value| prose_in(part, value)).collect();
        Ok(self.get(key, msg!("wanted-texts"), read)?.unwrap_or_default())
    }

    pub fn script(&mut self, key: &'static str) -> Result<Option<Script>, Fault> {
        Ok(self.text(key)?.map(|text| Script::new(&unindented(&text))))
    }

    /// The value of `problem`. What is wrong in it is told by the lesson's line.
    pub fn problem(&mut self) -> Result<String, Fault> {
        let text = unindented(&self.text("problem")?.ok_or_else(|| self.missing("problem"))?);
        Picture::named(&text).map_err(|cause| self.fault("problem", cause))?;
        let value = self.toml.get("problem").and_then(Item::as_value);
        let lines_before = value.map_or(0, |value| lines_before_text(self.part, value));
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
        let lines_before = value.map_or(0, |value| lines_before_text(self.part, value));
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

/// TOML drops a line break that follows three quotes.
fn lines_before_text(part: &Part, value: &Value) -> usize {
    let raw = value.span().and_then(|span| part.source.get(span)).unwrap_or("");
    line_at(part, value.span()) - usize::from(raw.get(3..4) != Some("\n"))
}

fn prose_in(part: &Part, value: &Value) -> Option<Prose> {
    // A choice such as `3` is as good as `"3"`.
    let text =
        value.as_str().map(unindented).or(value.as_integer().map(|number| number.to_string()))?;
    Some(Prose::read(&text, lines_before_text(part, value)))
}

/// Authors indent a long string. That must not add floor to a maze, or make prose into code.
fn unindented(text: &str) -> String {
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let written = text.lines().filter(|line| !line.trim().is_empty());
    let indent = written.map(indent_of).min().unwrap_or(0);
    text.lines().map(|line| line.get(indent..).unwrap_or("")).collect::<Vec<_>>().join("\n")
}
