//! A text file as numbered lines, however it was saved.

use std::borrow::Cow;

use super::ReadError;
use crate::maze::MAX_SIDE;

/// Enough of a file to tell its format by, so that telling costs the same for any size.
const SAMPLE_BYTES: usize = 1 << 16;

/// Far more than any maze or scenario has, even counting empty ones.
pub const MAX_LINES: usize = 1_000_000;

/// The text, and whether any of its letters were lost.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool), ReadError> {
    let (text, _, lost_letters) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    let breaks = |end| text.bytes().filter(|&byte| byte == end).count();
    if breaks(b'\n').max(breaks(b'\r')) > MAX_LINES {
        return Err(ReadError::TooManyLines);
    }
    Ok((text, lost_letters))
}

#[derive(Clone, Copy)]
pub struct Text<'a> {
    all: &'a str,
    /// How many lines at its top are left out.
    skipped: usize,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without the spaces at its end, which nobody can see.
    pub text: &'a str,
    pub raw: &'a str,
}

impl Line<'_> {
    /// Whether it reads as words. No row of cells has two letters that mean nothing in a maze.
    pub fn is_words(self) -> bool {
        let mut strange = self
            .text
            .chars()
            .take(500)
            .filter(|&c| c.is_alphabetic() && !"ABEFGHPSgos".contains(c));
        strange.next().is_some_and(|first| strange.any(|other| other != first))
    }
}

impl<'a> Text<'a> {
    pub fn new(all: &'a str) -> Self {
        Self { all, skipped: 0 }
    }

    /// The numbers of a first line such as `5 7` or `5`, as programming contests give a grid's
    /// size, and the text below it.
    pub fn sized(self) -> Option<(Vec<i32>, Self)> {
        let first = self.lines().next()?;
        let words =
            first.text.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
        let sides: Vec<i32> = words.take(3).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        (1..=2).contains(&sides.len()).then_some((sides, Self { skipped: first.number, ..self }))
    }

    /// From the first that is not empty. It splits at LF, CRLF or a lone CR.
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let raw_lines = self.all.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines = raw_lines.zip(1..).skip(self.skipped).map(|(raw, number)| Line {
            number,
            text: raw.trim_end(),
            raw,
        });
        // Text copied from a chat or a web page comes in a Markdown fence.
        lines.filter(|line| !line.text.starts_with("```")).skip_while(|line| line.text.is_empty())
    }

    pub fn written_lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.lines().filter(|line| !line.text.is_empty())
    }

    /// The title, if the first line is words and the next is not, and the lines after it.
    pub fn titled(self) -> (Option<&'a str>, impl Iterator<Item = Line<'a>> + Clone) {
        let mut written = self.written_lines();
        let title = written.next().filter(|first| {
            first.is_words() && written.next().is_some_and(|second| !second.is_words())
        });
        let rest =
            self.lines().skip(usize::from(title.is_some())).skip_while(|line| line.text.is_empty());
        (title.map(|line| line.text), rest)
    }

    /// The characters near the start, but for the title's.
    pub fn sample(self) -> impl Iterator<Item = char> + Clone {
        let (_, lines) = self.titled();
        lines.flat_map(|line| line.text.chars()).take(SAMPLE_BYTES)
    }
}

/// The lines of a grid of characters, without the empty ones after it, and within the limits.
pub fn grid_lines<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<Line<'a>>, ReadError> {
    let mut rows = Vec::new();
    let mut height = 0;
    for line in lines {
        if rows.len() == MAX_SIDE {
            if line.text.is_empty() {
                continue;
            }
            return Err(ReadError::TooTall { line: line.number });
        }
        if line.text.chars().nth(MAX_SIDE).is_some() {
            return Err(ReadError::TooWide { line: line.number });
        }
        rows.push(line);
        if !line.text.is_empty() {
            height = rows.len();
        }
    }
    rows.truncate(height);
    if rows.is_empty() { Err(ReadError::NoGrid) } else { Ok(rows) }
}

/// An empty line inside a grid is an error. A line of spaces is floor.
pub fn refuse_gaps(rows: &[Line]) -> Result<(), ReadError> {
    match rows.iter().find(|row| row.text.is_empty() && !row.raw.contains(' ')) {
        Some(gap) => Err(ReadError::GapInGrid { line: gap.number }),
        None => Ok(()),
    }
}

pub fn widest(rows: &[Line]) -> usize {
    rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0)
}
