//! What a block's reader says of each key that it reads.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Fields;
use crate::setting::{Form, Setting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub name: &'static str,
    pub entry: Entry,
    /// If it is a setting, what that is when the key is left out.
    pub usual: Option<String>,
}

/// How a value is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Flag,
    Among(Vec<String>),
    Number(RangeInclusive<usize>),
    Word,
    /// Code, or a problem.
    Lines,
    Prose,
    /// A multiple choice's options, or their reasons.
    Choices,
    Cells,
    /// A maze, a graph or a puzzle, written out or by its name.
    World,
    /// It is read, but has no effect here.
    Idle,
}

impl Entry {
    pub(crate) fn among<V: Display>(values: impl IntoIterator<Item = V>) -> Self {
        Self::Among(values.into_iter().map(|value| value.to_string()).collect())
    }
}

impl Fields<'_> {
    /// The first description of a key stands.
    pub(crate) fn describe(&mut self, name: &'static str, entry: Entry) {
        if self.asked.iter().all(|key| key.name != name) {
            self.asked.push(Key { name, entry, usual: None });
        }
    }

    pub(super) fn describe_setting<T: Clone + 'static>(
        &mut self,
        setting: &'static Setting<T>,
        whole: &T,
    ) {
        let entry = match &setting.form {
            Form::Flag => Entry::Flag,
            Form::Choice(values) => Entry::Among(values.clone()),
            Form::Typed => Entry::Word,
        };
        if self.asked.iter().all(|key| key.name != setting.key) {
            self.asked.push(Key { name: &setting.key, entry, usual: Some(setting.get(whole)) });
        }
    }

    /// Corrects a description, once more is known.
    pub(crate) fn narrow(&mut self, name: &str, entry: Entry) {
        if let Some(key) = self.asked.iter_mut().find(|key| key.name == name) {
            key.entry = entry;
        }
    }
}
