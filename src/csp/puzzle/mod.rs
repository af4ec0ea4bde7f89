//! Problems with a picture. Each is written out in the text form and read like a teacher's own.

mod atlas;
mod word_sum;

pub(crate) use atlas::{ATLASES, Atlas, MOST_COLOURS};
pub(crate) use word_sum::{SEND_MORE, WordSum};

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Problem;
use crate::text::{Lang, Message, list, msg};

pub const QUEENS: RangeInclusive<usize> = 1..=30;
pub const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    Queens(usize),
    Sum(WordSum),
    Map {
        atlas: &'static Atlas,
        colours: usize,
    },
    /// A teacher's own has none.
    Written,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub picture: Picture,
    /// In the text form.
    pub statement: String,
    pub problem: Arc<Problem>,
}

impl Puzzle {
    /// From `queens 6`, `send-more`, `TWO + TWO = FOUR`, `map australia 3`, or the text form.
    /// `leading_zeros` lets a sum's words begin with 0.
    pub fn read(text: &str, leading_zeros: bool) -> Result<Self, Message> {
        if text.len() > MOST_BYTES {
            return Err(msg!("csp-too-long", limit = MOST_BYTES));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let picture = Picture::named(&text)?;
        let statement = match &picture {
            Picture::Queens(size) => queens(*size),
            Picture::Sum(sum) => sum.statement(leading_zeros),
            Picture::Map { atlas, colours } => atlas.statement(*colours),
            Picture::Written => text,
        };
        Ok(Self { picture, problem: Problem::read(&statement)?.into(), statement })
    }

    pub fn title(&self) -> Message {
        match &self.picture {
            Picture::Queens(size) => msg!("puzzle-queens-title", size = *size),
            Picture::Sum(sum) => msg!("verbatim", text = sum.to_string()),
            Picture::Map { atlas, colours } => {
                msg!("puzzle-map-title", map = (atlas.title)(), colours = *colours)
            }
            Picture::Written => msg!("puzzle-own"),
        }
    }
}

/// A statement that Paso wrote, with its keywords in the reader's language.
pub fn in_language(statement: &str, lang: Lang) -> String {
    let spanish =
        [(" and ", " y "), ("different(", "distintos("), ("if ", "si "), (" then ", " entonces ")];
    let swaps = spanish.into_iter().filter(|_| lang == Lang::Es);
    swaps.fold(statement.to_owned(), |text, (english, own)| text.replace(english, own))
}

impl Picture {
    pub fn named(text: &str) -> Result<Self, Message> {
        let lines = text
            .lines()
            .filter_map(|line| line.split('#').next())
            .filter(|line| !line.trim().is_empty());
        let [line] = lines.take(2).collect::<Vec<_>>()[..] else { return Ok(Self::Written) };
        let number = |words: &[&str], range: RangeInclusive<usize>| {
            let number = words.join(" ").parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| msg!("bad-number", least = *range.start(), most = *range.end()))
        };
        let lower = line.to_lowercase();
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            _ if line.contains([':', '{', '∈']) || line.contains("..") => Ok(Self::Written),
            _ if line.contains(['+', '=']) => WordSum::read(line).map(Self::Sum),
            ["send-more"] => WordSum::read(SEND_MORE).map(Self::Sum),
            ["queens" | "reinas", ref size @ ..] | [ref size @ .., "queens" | "reinas"] => {
                number(size, QUEENS)
                    .map(Self::Queens)
                    .map_err(|wanted| msg!("puzzle-bad-queens", wanted = wanted))
            }
            ["map" | "mapa", ref rest @ ..] => {
                let atlas = ATLASES.iter().find(|atlas| Some(&atlas.name) == rest.first());
                let atlas = atlas.ok_or_else(|| {
                    msg!("puzzle-no-such-map", maps = list(ATLASES.iter().map(|atlas| atlas.name)))
                })?;
                let colours = if rest.len() == 1 {
                    Ok(atlas.fewest_colours)
                } else {
                    number(&rest[1..], 1..=MOST_COLOURS)
                };
                Ok(Self::Map {
                    atlas,
                    colours: colours
                        .map_err(|wanted| msg!("puzzle-bad-colours", wanted = wanted))?,
                })
            }
            _ => Err(msg!("puzzle-unknown")),
        }
    }
}

/// A variable for each column, whose value is its queen's row, and a constraint for each pair.
fn queens(size: usize) -> String {
    let mut text =
        format!("{}: 0..{}\n", list((0..size).map(|column| format!("Q{column}"))), size - 1);
    for right in 0..size {
        for left in 0..right {
            text += &format!("Q{left} ≠ Q{right} and abs(Q{left} − Q{right}) ≠ {}\n", right - left);
        }
    }
    text
}
