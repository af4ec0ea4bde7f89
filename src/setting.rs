//! A setting, described once. A lesson's key, a link, saved work and a command's flag all follow.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use strum::VariantArray;

use crate::text::{Message, list, msg, variant_named};

type Set<T> = dyn Fn(&mut T, &str) -> Result<(), Message> + Send + Sync;

/// One part of a `T`, as words.
#[derive(Clone)]
pub struct Setting<T> {
    pub key: String,
    pub form: Form,
    /// What stands for its value in a command's help.
    pub placeholder: String,
    get: Arc<dyn Fn(&T) -> String + Send + Sync>,
    set: Arc<Set<T>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Flag,
    /// The values that are worth listing.
    Choice(Vec<String>),
    Typed,
}

/// Something that is made of settings, or that names some of those of a `Whole`.
pub trait Described<Whole = Self> {
    /// In the order in which they are to be set.
    fn settings() -> Vec<Setting<Whole>>;
}

pub fn choice<V: VariantArray + Display + Copy>(word: &str) -> Result<V, Message> {
    variant_named(word).ok_or_else(|| msg!("bad-choice", values = list(V::VARIANTS)))
}

impl Form {
    pub(crate) fn among<V: Display>(values: impl IntoIterator<Item = V>) -> Self {
        Self::Choice(values.into_iter().map(|value| value.to_string()).collect())
    }
}

impl<T: Clone + 'static> Setting<T> {
    pub fn new(
        key: &str,
        form: Form,
        get: impl Fn(&T) -> String + Send + Sync + 'static,
        set: impl Fn(&mut T, &str) -> Result<(), Message> + Send + Sync + 'static,
    ) -> Self {
        let placeholder = key.to_uppercase().replace('-', "_");
        Self { key: key.to_owned(), form, placeholder, get: Arc::new(get), set: Arc::new(set) }
    }

    /// One that is a field, and has no effect on any other.
    pub fn field<V: Display + 'static>(
        key: &str,
        form: Form,
        field: fn(&mut T) -> &mut V,
        read: fn(&str) -> Result<V, Message>,
    ) -> Self {
        let get = move |whole: &T| field(&mut whole.clone()).to_string();
        Self::new(key, form, get, move |whole, word| read(word).map(|new| *field(whole) = new))
    }

    pub fn flag(key: &str, field: fn(&mut T) -> &mut bool) -> Self {
        Self::field(key, Form::Flag, field, |word| word.parse().map_err(|_| msg!("wanted-flag")))
    }

    pub fn choice<V: VariantArray + Display + Copy>(
        key: &str,
        field: fn(&mut T) -> &mut V,
    ) -> Self {
        Self::field(key, Form::among(V::VARIANTS), field, choice)
    }

    pub fn typed<V: FromStr<Err: Into<Message>> + Display + 'static>(
        key: &str,
        field: fn(&mut T) -> &mut V,
    ) -> Self {
        Self::field(key, Form::Typed, field, |word| word.parse().map_err(Into::into))
    }

    pub(crate) fn taking(self, placeholder: &str) -> Self {
        Self { placeholder: placeholder.to_owned(), ..self }
    }

    /// The same setting, of something that has a `T` as a part.
    pub fn inside<Whole: Clone + 'static>(self, part: fn(&mut Whole) -> &mut T) -> Setting<Whole> {
        let Self { key, form, get, set, .. } = self;
        let get = move |whole: &Whole| get(part(&mut whole.clone()));
        Setting::new(&key, form, get, move |whole, word| set(part(whole), word))
    }

    /// The same for the right one of two sides.
    pub(crate) fn on_the_right(self) -> Self {
        Self { key: format!("right-{}", self.key), ..self }
    }

    pub fn get(&self, whole: &T) -> String {
        (self.get)(whole)
    }

    /// The error says what it takes.
    pub fn set(&self, whole: &mut T, word: &str) -> Result<(), Message> {
        (self.set)(whole, word)
    }
}

/// Settings as they are stored, by key.
pub type Words = BTreeMap<String, String>;

pub fn words<T: Clone + 'static>(settings: &[Setting<T>], whole: &T) -> Words {
    settings.iter().map(|setting| (setting.key.clone(), setting.get(whole))).collect()
}

/// Takes all that it understands. Returns whether that was everything meant for it.
pub fn take<T: Clone + 'static>(settings: &[Setting<T>], whole: &mut T, words: &Words) -> bool {
    let given = settings.iter().filter_map(|setting| Some((setting, words.get(&setting.key)?)));
    given.filter(|(setting, word)| setting.set(whole, word).is_err()).count() == 0
}

/// The words that turn `old` into `new`. One may undo what an earlier one brings with it.
pub fn differences<T: Clone + 'static>(settings: &[Setting<T>], old: &T, new: &T) -> Words {
    let (mut so_far, mut changed) = (old.clone(), Words::new());
    for setting in settings {
        let word = setting.get(new);
        if setting.get(&so_far) != word {
            let _ = setting.set(&mut so_far, &word);
            changed.insert(setting.key.clone(), word);
        }
    }
    changed
}
