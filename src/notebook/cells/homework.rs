//! Whose homework a notebook is. His mazes are seeded by this and by nothing else in his file.

use toml_edit::{DocumentMut, value};

use super::{CellType, Exhibit, Traits, View};
use crate::keys::{Fault, Fields};
use crate::notebook::{Cell, Document, Markup, Part};
use crate::text::{Message, excerpt, msg};

pub const LONGEST_NAME: usize = 120;

/// One with no name is from the file for everyone, and is blank until he gives his number.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket {
    pub name: String,
    pub number: String,
    /// Among those who are otherwise alike, from 1. It is 0 if there is no other.
    pub twin: usize,
}

/// What a copy of homework says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Docket {
    pub ticket: Ticket,
    /// How its mazes are made and its answers marked. One that states none is of version 1.
    pub version: Option<usize>,
    /// That of the document that it was set from. Format 1 had none.
    pub identity: Option<String>,
}

impl Ticket {
    /// A number as it is typed: its case, spaces, hyphens and leading zeros do not count.
    pub(crate) fn plain_number(typed: &str) -> String {
        let plain: String =
            typed.chars().filter(|c| c.is_alphanumeric()).take(LONGEST_NAME).collect();
        let zeros = plain.len() - plain.trim_start_matches('0').len();
        plain[zeros.min(plain.len().saturating_sub(1))..].to_uppercase()
    }

    pub fn of_number(typed: &str) -> Option<Self> {
        (!Self::plain_number(typed).is_empty())
            .then(|| Self { number: typed.trim().to_owned(), ..Self::default() })
    }

    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// His name, with whatever tells him from another of that name.
    pub fn label(&self) -> String {
        match (self.name.as_str(), self.twin) {
            ("", _) => self.number.clone(),
            (name, 0) => name.to_owned(),
            (name, twin) => format!("{name} ({twin})"),
        }
    }
}

impl Docket {
    pub fn part(&self) -> Part {
        let (Ticket { name, number, twin }, mut toml) = (&self.ticket, DocumentMut::new());
        toml["show"] = value(View::Homework.to_string());
        let identity = &self.identity.clone().unwrap_or_default();
        for (key, text) in [("name", name), ("number", number), ("identity", identity)] {
            toml.extend((!text.is_empty()).then_some((key, value(text))));
        }
        for (key, count) in [("twin", *twin), ("version", self.version.unwrap_or(0))] {
            toml.extend((count > 0).then_some((key, value(count as i64))));
        }
        Part::new(Markup::Toml, toml.to_string().trim_end())
    }
}

impl CellType for Docket {
    const TRAITS: Traits = Traits {
        keys: &["name", "number", "twin", "identity", "version"],
        has_maze: false,
        uses_keyboard: false,
        alone: None,
        ..Traits::USUAL
    };

    /// Only setting homework adds one.
    fn template() -> Option<(Message, String)> {
        None
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        let mut text =
            |key| Ok(fields.text(key)?.unwrap_or_default().chars().take(LONGEST_NAME).collect());
        let (name, number) = (text("name")?, text("number")?);
        Ok(Self {
            ticket: Ticket { name, number, twin: fields.number("twin", 1..=100_000)?.unwrap_or(0) },
            version: fields.number("version", 1..=100_000)?,
            identity: fields.text("identity")?,
        })
    }

    fn check(&self, _: &Cell) -> Result<(), Message> {
        Ok(())
    }
}

impl Cell {
    fn docket(&self) -> Option<&Docket> {
        if let Some(Exhibit::Homework(docket)) = &self.activity.exhibit {
            Some(docket)
        } else {
            None
        }
    }

    pub(crate) fn ticket(&self) -> Option<&Ticket> {
        self.docket().map(|docket| &docket.ticket)
    }
}

impl Document {
    pub(crate) fn docket(&self) -> Option<&Docket> {
        self.cells().find_map(Cell::docket)
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.cells().find_map(Cell::ticket)
    }

    /// Why it is no teacher's original, if it is not.
    pub(crate) fn why_not_original(&self) -> Option<Message> {
        self.ticket().map(|ticket| {
            if ticket.is_blank() {
                msg!("homework-is-copy")
            } else {
                msg!("homework-is-students", name = excerpt(&ticket.label()))
            }
        })
    }
}
