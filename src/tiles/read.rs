//! Reading a puzzle's file, and a state as people type it.

use super::{Tiles, Tray};
use crate::graph::Node;
use crate::text::{Message, error_with_message, excerpt, msg, plain_words, without_comment};

/// A puzzle takes a few dozen, even with comments.
const MOST_BYTES: usize = 1 << 16;
const GAPS: [&str; 9] = ["_", "__", "-", ".", "*", "x", "none", "□", "·"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilesError {
    pub line: Option<usize>,
    cause: Message,
}

impl TilesError {
    fn at(line: usize) -> impl Fn(Message) -> Self {
        move |cause| Self { line: Some(line), cause }
    }

    pub fn message(&self) -> Message {
        self.cause.clone().at_line(self.line)
    }
}

error_with_message!(TilesError);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Puzzle,
    Title,
    Start,
    Goal,
}

impl Key {
    fn named(name: &str) -> Option<Self> {
        Some(match plain_words(name).join(" ").as_str() {
            "puzzle" | "rompecabezas" => Self::Puzzle,
            "title" | "titulo" => Self::Title,
            "start" | "inicio" => Self::Start,
            "goal" | "meta" => Self::Goal,
            _ => return None,
        })
    }
}

/// Each with its number. A fence comes with text that is copied from a chat.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let is_written = |line: &str| !(line.is_empty() || line.starts_with(['#', '`']));
    (1..).zip(lines.map(str::trim)).filter(move |(_, line)| is_written(line))
}

impl Tiles {
    /// Whether a file says that it is a puzzle. A graph may have a node of that name, but no such key.
    pub(crate) fn is_declared_in(bytes: &[u8]) -> bool {
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MOST_BYTES)]);
        let key = |line: &str| Key::named(line.split_once(':')?.0).filter(|_| !line.contains('-'));
        lines(&text).any(|(_, line)| key(without_comment(line)) == Some(Key::Puzzle))
    }

    /// A state's rows may go on below its key. Rows with no key above them are the start.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, TilesError> {
        let whole = |cause| TilesError { line: None, cause };
        let (text, ..) = encoding_rs::UTF_8.decode(bytes.as_ref());
        if text.trim_start().len() > MOST_BYTES {
            return Err(whole(msg!("tiles-too-long", limit = MOST_BYTES >> 10)));
        }
        let (mut values, mut key) = (<[Option<(usize, String)>; 4]>::default(), Key::Start);
        for (number, line) in lines(&text) {
            let fault = TilesError::at(number);
            let mut rest = line;
            match line.split_once([':', '=']).filter(|(name, _)| !name.contains('#')) {
                Some((name, value)) => {
                    let name = excerpt(name.trim());
                    key = Key::named(&name)
                        .ok_or_else(|| fault(msg!("tiles-unknown-key", key = name.as_str())))?;
                    if values[key as usize].is_some() {
                        return Err(fault(msg!("fault-key-twice", key = name)));
                    }
                    rest = value.trim();
                }
                None if matches!(key, Key::Puzzle | Key::Title) => key = Key::Start,
                None => {}
            }
            let (_, value) = values[key as usize].get_or_insert((number, String::new()));
            *value += if key == Key::Title { rest } else { without_comment(rest) };
            value.push('\n');
        }

        let [kind, title, start, goal] = values;
        if let Some((line, kind)) = kind
            && !["tiles", "fichas"].contains(&plain_words(&kind).join(" ").as_str())
        {
            return Err(TilesError::at(line)(msg!("tiles-unknown-kind", kind = excerpt(&kind))));
        }
        let (line, start) = start.ok_or_else(|| whole(msg!("tiles-no-start")))?;
        let (tray, start) = Tray::read(&start).map_err(TilesError::at(line))?;
        let goal = goal.map(|(line, goal)| tray.state(&goal).map_err(TilesError::at(line)));
        let mut tiles =
            Self { start, goal: goal.unwrap_or(Ok(tray.in_order()))?, tray, title: None };
        title.inspect(|(_, title)| tiles.set_title(title));
        Ok(tiles)
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        let title = title.replace(char::is_control, " ");
        self.title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
    }
}

/// Words such as `724`, with no space between their tiles, stand for several.
fn rows(text: &str) -> Vec<Vec<String>> {
    let words = |row: &str| {
        let words = row.split(|c: char| c.is_whitespace() || ",[(\"'“”".contains(c));
        Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_lowercase))
    };
    let rows = text.split(['/', '\n', ';', '|', ']', ')']).map(words);
    let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
    let is_run_together = rows.iter().all(|row| row.len() == 1) && rows.len() <= 4;
    let letters = |row: &Vec<String>| Vec::from_iter(row[0].chars().map(String::from));
    if is_run_together { rows.iter().map(letters).collect() } else { rows }
}

impl Tray {
    /// A state, with the tray that its rows make. All in one row, it must make a square.
    pub fn read(text: &str) -> Result<(Self, Node), Message> {
        let rows = rows(text);
        let (words, columns) = (rows.concat(), rows.first().map_or(0, Vec::len));
        if let Some((place, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != columns) {
            return Err(msg!("tiles-ragged", row = place + 1, own = row.len(), first = columns));
        }
        let side = words.len().isqrt();
        let is_square = side * side == words.len() && rows.len().min(columns) == 1;
        let tray = if is_square { Self::new(side, side) } else { Self::new(columns, rows.len()) };
        let tray = tray.ok_or_else(|| msg!("tiles-size", columns = columns, rows = rows.len()))?;
        Ok((tray, tray.packed(&words)?))
    }

    /// A state of this tray.
    pub fn state(self, text: &str) -> Result<Node, Message> {
        let rows = rows(text);
        if rows.len() == 1 && rows[0].len() == self.places().len() {
            return self.packed(&rows[0]);
        }
        let (tray, state) = Self::read(text)?;
        let unlike = || msg!("tiles-other-size", columns = self.columns, rows = self.rows);
        if tray == self { Ok(state) } else { Err(unlike()) }
    }

    fn packed(self, words: &[String]) -> Result<Node, Message> {
        let mut tiles = Vec::new();
        for word in words {
            let tile = if GAPS.contains(&word.as_str()) { Some(0) } else { word.parse().ok() };
            match tile.filter(|tile| self.places().contains(tile)) {
                None => {
                    let last = self.places().len() - 1;
                    return Err(msg!("tiles-no-such-tile", tile = excerpt(word), last = last));
                }
                Some(0) if tiles.contains(&0) => return Err(msg!("tiles-two-gaps")),
                Some(tile) if tiles.contains(&tile) => {
                    return Err(msg!("tiles-twice", tile = tile));
                }
                Some(tile) => tiles.push(tile),
            }
        }
        Ok(Self::pack(tiles))
    }
}
