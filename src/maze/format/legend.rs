//! What each symbol or colour of a file was taken for. Every reader asks here, so that one
//! correction serves for all formats.

use super::rows::{Cell, FLOOR, GOAL, START, WALL};
use super::{Warning, guess};
use crate::maze::{End, Tile};
use crate::text::{Message, msg};

/// Far more than a maze has. Others mean nothing.
const MOST_SYMBOLS: usize = 64;

/// Another way to read a file than the one that Paso would guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ReadAs {
    /// 0 is wall, and other numbers are costs.
    Costs,
    /// As in a `.maze` file, where a space is a cell and `-` is a door.
    Characters,
    Pixels,
}

/// What the person has said of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub read_as: Option<ReadAs>,
    pub invert: bool,
    pub symbols: Vec<(String, Meaning)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning(pub(super) Cell);

impl Meaning {
    pub const WALL: Self = Self(WALL);
    pub const FLOOR: Self = Self(FLOOR);

    /// Those that a person may choose.
    pub fn all() -> impl Iterator<Item = Self> {
        let costs = (2..=9).map(|cost| (Tile::Terrain(cost), None));
        [WALL, FLOOR, START, GOAL].into_iter().chain(costs).map(Self)
    }

    /// `wall`, `floor`, `start`, `goal`, or a cost.
    pub fn named(word: &str) -> Option<Self> {
        let words = ["wall", "floor", "start", "goal", "2", "3", "4", "5", "6", "7", "8", "9"];
        let word = if word == "1" { "floor" } else { word };
        words.into_iter().zip(Self::all()).find(|(own, _)| *own == word).map(|(_, own)| own)
    }

    pub fn name(self) -> Message {
        match self.0 {
            (_, Some(End::Start)) => msg!("meaning-start"),
            (_, Some(End::Goal)) => msg!("meaning-goal"),
            (Tile::Wall, _) => msg!("meaning-wall"),
            (Tile::House | Tile::Door, _) => msg!("meaning-house"),
            (Tile::Terrain(cost @ 2..), _) => msg!("meaning-cost", cost = usize::from(cost)),
            _ => msg!("meaning-floor"),
        }
    }

    /// The ends stay.
    pub fn swapped(self) -> Self {
        match self.0 {
            (_, Some(_)) => self,
            (tile, None) if tile.is_floor() => Self::WALL,
            _ => Self::FLOOR,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// As it is written, or the English for a colour.
    pub name: String,
    pub count: usize,
    /// Nothing if Paso cannot tell.
    pub meaning: Option<Meaning>,
    pub colour: Option<[u8; 3]>,
}

pub(super) struct Legend<'a> {
    pub hints: &'a Hints,
    /// Whether a symbol that means nothing passes for a wall, so that the rest can be shown.
    pub is_lenient: bool,
    pub symbols: Vec<Symbol>,
    /// The place of each ASCII symbol, since a maze may have millions of cells.
    places: [Option<u8>; 128],
}

impl<'a> Legend<'a> {
    pub fn new(hints: &'a Hints, is_lenient: bool) -> Self {
        Self { hints, is_lenient, symbols: Vec::new(), places: [None; 128] }
    }

    /// For another try at the same file.
    pub fn afresh(&mut self) -> &mut Self {
        *self = Self::new(self.hints, self.is_lenient);
        self
    }

    pub fn reads_as(&self, way: ReadAs) -> bool {
        self.hints.read_as == Some(way)
    }

    /// What the person has said that it means, which may be that it means nothing.
    pub fn told(&self, name: &str) -> Option<Option<Cell>> {
        let own =
            self.hints.symbols.iter().rfind(|(own, _)| own == name).map(|(_, own)| Some(own.0));
        let number = name.parse::<u64>().ok().filter(|_| self.reads_as(ReadAs::Costs));
        own.or(number.map(|number| match number {
            0 => Some(WALL),
            _ => Meaning::named(&number.to_string()).map(|own| own.0),
        }))
    }

    /// Counts it, and gives its meaning. `usual` is what the format makes of it.
    pub fn take(&mut self, name: &str, usual: impl FnOnce() -> Option<Cell>) -> Option<Cell> {
        let ascii = if let &[byte] = name.as_bytes() { Some(usize::from(byte)) } else { None };
        let known = match ascii {
            Some(byte) => self.places[byte].map(usize::from),
            None => self.symbols.iter().position(|own| own.name == name),
        };
        let place = match known {
            Some(place) => place,
            None if self.symbols.len() == MOST_SYMBOLS => return usual(),
            None => {
                let meaning = self.told(name).unwrap_or_else(usual).map(Meaning);
                ascii.inspect(|&byte| self.places[byte] = Some(self.symbols.len() as u8));
                self.symbols.push(Symbol {
                    name: name.to_owned(),
                    count: 0,
                    meaning,
                    colour: None,
                });
                self.symbols.len() - 1
            }
        };
        self.symbols[place].count += 1;
        self.symbols[place].meaning.map(|own| own.0).or(self.is_lenient.then_some(WALL))
    }

    /// For a file with no rules of its own: settles all meanings from the cells, before they are taken.
    pub fn guess<'b>(&mut self, cells: impl Iterator<Item = &'b str>) -> Vec<Warning> {
        cells.for_each(|name| _ = self.take(name, || None));
        let (guesses, mut doubts) = (guess::meanings(&self.symbols), Vec::new());
        for (place, (guess, is_doubtful)) in guesses.into_iter().enumerate() {
            let told = self.told(&self.symbols[place].name);
            let symbol = &mut self.symbols[place];
            (symbol.count, symbol.meaning) = (0, told.unwrap_or(guess).map(Meaning));
            doubts.extend(symbol.doubt().filter(|_| is_doubtful && told.is_none()));
        }
        doubts
    }
}

impl Symbol {
    pub(super) fn doubt(&self) -> Option<Warning> {
        Some(Warning::Guessed { symbol: self.name.clone(), taken_for: self.meaning?.name() })
    }
}
