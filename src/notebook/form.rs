//! A block as a form: its keys, their values, and changing one without touching the rest.

use toml_edit::{Array, DocumentMut, Item, Value, value};

use super::cell::is_drawing;
use super::{Document, Markup, Part};
use crate::keys::{Entry, Key};
use crate::question::Ask;
use crate::setup::{Mode, settings};
use crate::world::{Sample, World};

pub struct BlockForm {
    toml: DocumentMut,
    pub keys: Vec<Key>,
}

/// What a form asks of its block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    /// As it is typed or chosen. An empty one takes the key away.
    Set(&'static str, String),
    /// A world's key, and its name or its text.
    World(&'static str, String),
    Choices(Choices),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Each with its reason.
    pub all: Vec<[String; 2]>,
    /// From 0.
    pub right: Option<usize>,
}

fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), str::to_owned)
}

/// A comment beside the old value stays.
fn put(toml: &mut DocumentMut, key: &str, mut new: Value) {
    if let Some(old) = toml.get(key).and_then(Item::as_value) {
        *new.decor_mut() = old.decor().clone();
    }
    toml[key] = value(new);
}

impl BlockForm {
    /// Nothing if the block is not TOML. Reading stops at a fault, so the keys that the form had
    /// `before` stand in for the rest.
    pub fn new(document: &Document, part: &Part, before: &[Key]) -> Option<Self> {
        let toml = part.source.parse().ok().filter(|_| part.kind == Markup::Toml)?;
        let (mut keys, is_whole) = document.keys_of(part);
        let is_same = |own: &Key, other: &Key| {
            own.name == other.name || own.entry == Entry::World && other.entry == Entry::World
        };
        let unread = Vec::from_iter(
            before
                .iter()
                .filter(|old| !is_whole && !keys.iter().any(|key| is_same(key, old)))
                .cloned(),
        );
        keys.extend(unread);
        Some(Self { toml, keys })
    }

    pub fn has(&self, key: &str) -> bool {
        self.toml.contains_key(key)
    }

    pub fn text(&self, key: &str) -> String {
        self.toml.get(key).and_then(Item::as_value).map(as_typed).unwrap_or_default()
    }

    /// The key of its world, and whether that is written out here and not named.
    pub fn world(&self) -> (&'static str, bool) {
        let key = World::KEYS.into_iter().rfind(|key| self.has(key)).unwrap_or("maze");
        (key, self.has(key) && is_drawing(key, &self.text(key)))
    }

    pub fn choices(&self) -> Choices {
        let list = |key| {
            Vec::from_iter(
                self.toml.get(key).and_then(Item::as_array).into_iter().flatten().map(as_typed),
            )
        };
        let reasons = list("reasons").into_iter().chain(std::iter::repeat(String::new()));
        let right =
            self.text("answer").parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        Choices { all: list("choices").into_iter().zip(reasons).map(Into::into).collect(), right }
    }

    fn set(&self, toml: &mut DocumentMut, key: &str, text: &str) {
        let entry = self.keys.iter().find(|own| own.name == key).map(|own| &own.entry);
        let parsed = text.parse::<Value>().ok().filter(|parsed| match entry {
            Some(Entry::Flag) => parsed.is_bool(),
            Some(Entry::Number(_)) => parsed.is_integer(),
            Some(Entry::Cells) => parsed.is_array(),
            Some(Entry::Word) => {
                !["id", "code", "define"].contains(&key)
                    && (parsed.is_integer() || parsed.is_float())
            }
            _ => false,
        });
        match text {
            "" => _ = toml.remove(key),
            _ => put(toml, key, parsed.unwrap_or_else(|| text.into())),
        }
    }

    /// The block's new source. A key that it used to read, and now has no use for, goes too.
    pub fn amended(&self, document: &Document, amendment: &Amendment) -> String {
        let mut toml = self.toml.clone();
        match amendment {
            Amendment::Set("ask", kind) => {
                put(&mut toml, "ask", kind.as_str().into());
                begin_as(&mut toml, kind);
            }
            Amendment::Set(key, text) => {
                self.set(&mut toml, key, text);
                if *key == "show" && !World::KEYS.iter().any(|key| toml.contains_key(key)) {
                    toml["maze"] = value(Sample::all().next().map_or("", Sample::name));
                }
            }
            Amendment::World(key, text) => {
                if !self.has(key) {
                    // Settings are words about one kind of world.
                    let is_setting = |own: &str| {
                        settings::of(Mode::Think).iter().any(|setting| setting.key == own)
                    };
                    toml.retain(|own, _| {
                        !World::KEYS.contains(&own) && !is_setting(own) && own != "pane"
                    });
                }
                put(&mut toml, key, text.as_str().into());
            }
            Amendment::Choices(Choices { all, right }) => {
                let column = |place: usize| {
                    Value::from(Array::from_iter(all.iter().map(|pair| pair[place].as_str())))
                };
                put(&mut toml, "choices", column(0));
                if all.iter().all(|[_, reason]| reason.is_empty()) {
                    toml.remove("reasons");
                } else {
                    put(&mut toml, "reasons", column(1))
                }
                match right {
                    Some(right) => put(&mut toml, "answer", (*right as i64 + 1).into()),
                    None => _ = toml.remove("answer"),
                }
            }
        }
        let (keys, is_whole) = document.keys_of(&Part::new(Markup::Toml, toml.to_string()));
        let is_among = |keys: &[Key], name: &str| keys.iter().any(|key| key.name == name);
        let is_new_world = |name: &str| {
            matches!(amendment, Amendment::Set("show", _)) && World::KEYS.contains(&name)
        };
        toml.retain(|name, _| {
            !is_whole
                || is_among(&keys, name)
                || !(is_among(&self.keys, name) || is_new_world(name))
        });
        toml.to_string().trim_end().to_owned()
    }
}

/// Gives a question that has changed its kind whatever the new kind cannot do without.
fn begin_as(toml: &mut DocumentMut, kind: &str) {
    let has_world = World::KEYS.iter().any(|key| toml.contains_key(key));
    let templates = Ask::templates().into_iter().filter(|template| template.0 == kind);
    let templates =
        Vec::from_iter(templates.filter_map(|(.., keys)| keys.parse::<DocumentMut>().ok()));
    let is_alike = |own: &&DocumentMut| {
        World::KEYS.iter().all(|key| own.contains_key(key) == toml.contains_key(key))
    };
    let Some(template) = templates.iter().find(is_alike).or(templates.first()) else { return };
    for (key, item) in template.iter().filter(|(key, _)| !(has_world && World::KEYS.contains(key)))
    {
        toml.entry(key).or_insert(item.clone());
    }
}
