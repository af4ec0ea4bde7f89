//! The `.maze` format. It is read as people really type it, and what is written reads back the same.

use std::fmt;

use super::legend::Legend;
use super::lines::{Line, Text, grid_lines, refuse_gaps, widest};
use super::rows::{Cell, FLOOR, GOAL, START};
use super::{Format, MazeFile, ReadError, Warning};
use crate::maze::{End, MAX_MARKS, Maze, Pos, Tile};
use crate::text::excerpt;

const KEYS: [&str; 3] = ["title", "wrap", "also"];

/// A bare title, or a key of the author's own, may come before ours.
pub fn has_header(text: Text) -> bool {
    let keys = text.written_lines().take(3).filter_map(|line| key_and_value(line.text));
    keys.into_iter().any(|(key, _)| KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)))
}

pub fn read(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let mut file = MazeFile::new(Format::Maze, 0, None);
    let mut lines = text.lines().peekable();
    let mut is_first = true;
    let mut shared_cells = Vec::new();
    let is_titled = !is_row_with_slips(text);
    while let Some(line) = lines.next_if(|line| !starts_grid(line.text, is_first && is_titled)) {
        if !line.text.is_empty() {
            header_line(&mut file, line, &mut shared_cells)?;
            is_first = false;
        }
    }
    let rows = grid_lines(lines)?;
    refuse_gaps(&rows)?;
    file.maze.width = widest(&rows) as i32;
    file.add_lines(&rows, legend, meaning)?;
    file.check_border(&rows, '#');
    if let Some(doubt) =
        doubt(&rows).filter(|_| !has_header(text) && legend.hints.read_as.is_none())
    {
        file.warn(doubt);
    }
    for (line, value) in shared_cells {
        also(&mut file.maze, value).ok_or(ReadError::BadAlso { line })?;
    }
    Ok(file)
}

/// With no header, a grid may have been written to other rules that use the same characters.
fn doubt(rows: &[Line]) -> Option<Warning> {
    let first = rows.first()?;
    let line = first.number;
    let has = |symbol| rows.iter().find(|row| row.text.contains(symbol));
    let is_indented = rows.iter().all(|row| row.text.starts_with(' '));
    let is_spaced = |row: &Line| row.text.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    if first.text.chars().all(|symbol| symbol.is_ascii_digit() || symbol == ' ')
        && !first.text.is_empty()
    {
        Some(Warning::DigitsAreTerrain { line })
    } else if is_indented || (widest(rows) > 3 && rows.iter().all(is_spaced)) {
        Some(Warning::SpacesAreFloor { line })
    } else {
        has('-')
            .filter(|_| has('H').is_none())
            .map(|row| Warning::DashesAreDoors { line: row.number })
    }
}

/// Whether the first line is no words, and just as wide as the next: `XXXXX` is no title.
fn is_row_with_slips(text: Text) -> bool {
    let mut lines = text.lines();
    lines.next().zip(lines.next()).is_some_and(|(first, second)| {
        !first.is_words()
            && !first.text.contains(' ')
            && first.text.chars().count() == second.text.chars().count()
    })
}

pub fn meaning(symbol: &str) -> Option<Cell> {
    match symbol {
        // Text pasted from a page or a slide has no-break spaces.
        " " | "\u{a0}" => Some(FLOOR),
        "S" | "s" => Some(START),
        "G" | "g" | "E" => Some(GOAL),
        _ => {
            let &[byte] = symbol.as_bytes() else { return None };
            Some((Tile::from_symbol(byte), None)).filter(|(tile, _)| tile.symbol() == byte)
        }
    }
}

pub fn is_all_cells(text: &str) -> bool {
    text.matches(|_| true).all(|symbol| meaning(symbol).is_some())
}

fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let key = key.trim();
    let is_word = key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    // `S:..G` is a row with a slip.
    let is_cells = is_all_cells(key);
    (is_word && !is_cells).then_some((key, value.trim()))
}

/// Only the first line can be a bare title. One that is mostly walls and floor is a row with a
/// typing slip: taken as the title, it would silently shorten the maze.
fn starts_grid(text: &str, is_first: bool) -> bool {
    let visible = || text.chars().filter(|c| !c.is_whitespace());
    let mostly_cells =
        || 2 * visible().filter(|&c| "#._SG".contains(c)).count() > visible().count();
    let is_row = || is_all_cells(text) || mostly_cells();
    !text.is_empty() && key_and_value(text).is_none() && (!is_first || is_row())
}

fn header_line<'a>(
    file: &mut MazeFile,
    line: Line<'a>,
    shared_cells: &mut Vec<(usize, &'a str)>,
) -> Result<(), ReadError> {
    let (key, value) = key_and_value(line.text).unwrap_or(("title", line.text));
    match key.to_lowercase().as_str() {
        "title" => file.maze.set_title(value),
        "also" if shared_cells.len() == 2 * MAX_MARKS => {
            return Err(ReadError::TooManyMarks { line: line.number, column: 1 });
        }
        "also" => shared_cells.push((line.number, value)),
        "wrap" => {
            file.maze.wrap = match value.to_lowercase().as_str() {
                "yes" | "true" | "sí" | "si" => true,
                "no" | "false" => false,
                _ => {
                    let column = line.text.chars().count() - value.chars().count() + 1;
                    return Err(ReadError::BadWrap {
                        line: line.number,
                        column,
                        value: excerpt(value),
                    });
                }
            }
        }
        _ => file.warn(Warning::UnknownKey { line: line.number, key: excerpt(key) }),
    }
    Ok(())
}

/// Puts floor of some kind, or a goal, in a cell that the grid shows as a mark: `3,2 9`.
fn also(maze: &mut Maze, value: &str) -> Option<()> {
    let (place, symbol) = value.rsplit_once(' ')?;
    let cell = Pos::parse(place).filter(|&cell| maze.is_marked(cell))?;
    match (meaning(symbol)?, maze.goals.binary_search(&cell)) {
        ((_, Some(End::Goal)), Err(place)) if maze.goals.len() < MAX_MARKS => {
            maze.goals.insert(place, cell)
        }
        ((tile, None), _) if tile.is_floor() => _ = maze.set_tile(cell, tile),
        _ => return None,
    }
    Some(())
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(f, "title: {title}")?;
        }
        if self.wrap || self.title.is_none() {
            writeln!(f, "wrap: {}", if self.wrap { "yes" } else { "no" })?;
        }
        let mut grid = self.tiles.clone();
        for (mark, cells) in [(b'G', &self.goals), (b'S', &self.starts)] {
            for &cell @ Pos { x, y } in cells {
                let hidden = std::mem::replace(&mut grid[self.index(cell)], mark);
                if hidden != Tile::Bare.symbol() {
                    writeln!(f, "also: {x},{y} {}", char::from(hidden))?;
                }
            }
        }
        writeln!(f)?;
        grid.chunks(self.width as usize)
            .try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
