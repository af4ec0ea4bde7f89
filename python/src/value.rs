//! Python's values, outside the interpreter.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    #[default]
    None,
    Bool(bool),
    Int(i64),
    /// Its bits, since JSON has no infinity.
    Float(u64),
    Text(String),
    Tuple(Vec<Self>),
    List(Vec<Self>),
    Set(Vec<Self>),
    Dict(Vec<(Self, Self)>),
    /// A `deque`, or one of `queue`'s, by its class.
    Queue(String, Vec<Self>),
    /// Its class and its fields.
    Object(String, Vec<(String, Self)>),
    /// One that the caller of [`crate::Call`] answers for.
    Function(String),
    /// Anything else, in words.
    Other(String),
}

impl Value {
    pub fn float(number: f64) -> Self {
        Self::Float(number.to_bits())
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(whole) => Some(whole as f64),
            Self::Float(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// Of anything that holds values one after another.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::Tuple(items) | Self::List(items) | Self::Set(items) | Self::Queue(_, items) => {
                Some(items)
            }
            _ => None,
        }
    }

    /// As Python would print it, but cut after so many characters.
    pub fn excerpt(&self, most: usize) -> String {
        struct Capped(String, usize);
        impl Write for Capped {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                for letter in text.chars() {
                    self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                    self.0.push(letter);
                }
                Ok(())
            }
        }
        let mut capped = Capped(String::new(), most);
        if write!(capped, "{self}").is_err() {
            capped.0.push('…');
        }
        capped.0
    }
}

fn listed<T>(
    f: &mut fmt::Formatter,
    [open, close]: [&str; 2],
    items: &[T],
    write: impl Fn(&T, &mut fmt::Formatter) -> fmt::Result,
) -> fmt::Result {
    f.write_str(open)?;
    for (place, item) in items.iter().enumerate() {
        f.write_str(if place > 0 { ", " } else { "" })?;
        write(item, f)?;
    }
    f.write_str(close)
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::Int(whole) => write!(f, "{whole}"),
            Self::Float(bits) => write!(f, "{:?}", f64::from_bits(*bits)),
            Self::Text(text) => write!(f, "'{text}'"),
            Self::Tuple(items) if items.len() == 1 => write!(f, "({},)", items[0]),
            Self::Tuple(items) => listed(f, ["(", ")"], items, Self::fmt),
            Self::List(items) => listed(f, ["[", "]"], items, Self::fmt),
            Self::Set(items) if items.is_empty() => f.write_str("set()"),
            Self::Set(items) => listed(f, ["{", "}"], items, Self::fmt),
            Self::Dict(pairs) => {
                listed(f, ["{", "}"], pairs, |(key, value), f| write!(f, "{key}: {value}"))
            }
            Self::Queue(class, items) => listed(f, [&format!("{class}(["), "])"], items, Self::fmt),
            Self::Object(class, fields) => {
                let ends = [&format!("{class}("), ")"];
                listed(f, ends, fields, |(name, value), f| write!(f, "{name}={value}"))
            }
            Self::Function(words) | Self::Other(words) => f.write_str(words),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i32> for Value {
    fn from(whole: i32) -> Self {
        Self::Int(whole.into())
    }
}
