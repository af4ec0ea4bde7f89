//! Moving AI's `.scen`: searches to make on a map that is in another file.

use super::lines::{Line, Text, decode};
use super::{MAX_BYTES, ReadError};
use crate::maze::{Cost, Maze, Pos, Problem};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub queries: Vec<Query>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub line: usize,
    /// The map's file name alone, since the folders in its path are often wrong.
    pub map: String,
    pub width: i32,
    pub height: i32,
    pub start: Pos,
    pub goal: Pos,
    /// With eight moves, and no corner cut. Zero between two cells means that there is no path.
    pub length: f64,
}

impl Query {
    /// The error names the query's line.
    pub fn on<'maze>(&self, maze: &'maze Maze) -> Result<Problem<'maze>, Message> {
        let at_line = |cause: Message| cause.at_line(self.line);
        if (maze.width(), maze.height()) != (self.width, self.height) {
            return Err(at_line(msg!(
                "scenario-other-size",
                width = self.width,
                height = self.height
            )));
        }
        Problem::between(maze, Some(self.start), Some(self.goal))
            .map_err(|error| at_line(error.message()))
    }

    /// The lengths in the files are rounded.
    pub fn is_answered_by(&self, cost: Option<Cost>) -> bool {
        let has_path = self.length > 0.0 || self.start == self.goal;
        cost.map_or(!has_path, |cost| (cost.to_f64() - self.length).abs() <= 0.01)
    }
}

/// A title of ours may be "Version 2" too.
pub(super) fn is_one(text: Text) -> bool {
    let mut lines = text.written_lines();
    let is_version = |line: Line| {
        let (word, number) = line.text.trim().split_once(char::is_whitespace).unwrap_or_default();
        word.eq_ignore_ascii_case("version") && number.trim().parse::<f64>().is_ok()
    };
    let is_query =
        |line: Line| line.text.trim().starts_with(|c: char| c.is_ascii_digit()) && line.is_words();
    lines.next().is_some_and(is_version) && lines.next().is_none_or(is_query)
}

impl Scenario {
    /// It has at least one query.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (text, _) = decode(bytes)?;
        if !is_one(Text::new(&text)) {
            return Err(ReadError::BadQuery { line: 1 });
        }
        let read = |line: Line| query(line).ok_or(ReadError::BadQuery { line: line.number });
        let queries: Vec<Query> =
            Text::new(&text).written_lines().skip(1).map(read).collect::<Result<_, _>>()?;
        if queries.is_empty() { Err(ReadError::BadQuery { line: 2 }) } else { Ok(Self { queries }) }
    }
}

/// The numbers are taken from the end, because the map's path may have spaces in it.
fn query(line: Line) -> Option<Query> {
    let (bucket, mut rest) = line.text.trim().split_once(char::is_whitespace)?;
    bucket.parse::<u64>().ok()?;
    let mut last = || {
        let (before, word) = rest.trim_end().rsplit_once(char::is_whitespace)?;
        rest = before;
        Some(word)
    };
    let length =
        last()?.parse().ok().filter(|length: &f64| length.is_finite() && *length >= 0.0)?;
    let mut number = || last()?.parse::<i32>().ok();
    let [goal_y, goal_x, y, x, height, width] =
        [number()?, number()?, number()?, number()?, number()?, number()?];
    let map = rest.trim().rsplit(['/', '\\']).next().filter(|name| !name.is_empty())?.to_owned();
    Some(Query {
        line: line.number,
        map,
        width,
        height,
        start: Pos::new(x, y),
        goal: Pos::new(goal_x, goal_y),
        length,
    })
}
