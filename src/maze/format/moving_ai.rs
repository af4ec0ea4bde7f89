//! Moving AI's `.map`. It has no start or goal: its `S` and `G` are kinds of ground.

use super::legend::Legend;
use super::lines::{Line, Text, grid_lines, refuse_gaps};
use super::rows::{FLOOR, WALL};
use super::{Format, MazeFile, ReadError};
use crate::maze::{MAX_SIDE, Maze};
use crate::text::excerpt;

fn key_and_value<'a>(line: Line<'a>) -> (String, &'a str) {
    let (key, value) =
        line.text.trim().split_once(char::is_whitespace).unwrap_or((line.text.trim(), ""));
    (excerpt(key).to_lowercase(), value.trim())
}

/// A title of ours may begin with "Type" too.
pub fn is_one(text: Text) -> bool {
    let mut header = text.written_lines().map(key_and_value);
    let has_size = |(key, _): (String, &str)| ["height", "width"].contains(&key.as_str());
    header.next().is_some_and(|(key, value)| {
        key == "type" && (value.starts_with("octile") || header.next().is_some_and(has_size))
    })
}

pub fn read(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let mut lines = text.lines();
    let (mut width, mut height, mut last) = (None, None, 1);
    for line in lines.by_ref().filter(|line| !line.text.is_empty()) {
        last = line.number;
        let bad_header = ReadError::BadHeader { line: line.number };
        let (key, value) = key_and_value(line);
        let size = || match value.trim_start_matches('0') {
            digits if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) => {
                Err(bad_header.clone())
            }
            digits => {
                let too_many =
                    || ReadError::ClaimsTooMany { line: line.number, cells: excerpt(digits) };
                digits.parse().ok().filter(|&cells| cells <= MAX_SIDE).ok_or_else(too_many)
            }
        };
        match key.as_str() {
            "type" if value.eq_ignore_ascii_case("octile") => {}
            "type" => {
                return Err(ReadError::UnknownType { line: line.number, name: excerpt(value) });
            }
            "height" => height = Some(size()?),
            "width" => width = Some(size()?),
            "map" => break,
            _ => return Err(bad_header),
        }
    }
    let (width, height) = width.zip(height).ok_or(ReadError::BadHeader { line: last })?;
    let rows = grid_lines(lines.skip_while(|line| line.text.is_empty()))?;
    refuse_gaps(&rows)?;
    if let Some(row) = rows.iter().find(|row| row.text.chars().count() != width) {
        return Err(ReadError::RowLength {
            line: row.number,
            found: row.text.chars().count(),
            expected: width,
        });
    }
    if rows.len() != height {
        let line = rows[height.min(rows.len() - 1)].number;
        return Err(ReadError::RowCount { line, found: rows.len(), expected: height });
    }
    let mut file = MazeFile::new(Format::MovingAi, width, None);
    file.add_lines(&rows, legend, |symbol| match symbol {
        "." | "G" | "S" => Some(FLOOR),
        "@" | "O" | "T" | "W" => Some(WALL),
        _ => None,
    })?;
    Ok(file)
}

pub fn write(maze: &Maze) -> String {
    let rows = super::export::rows(maze, "", |cell| if maze.is_floor(cell) { '.' } else { '@' });
    format!("type octile\nheight {}\nwidth {}\nmap\n{rows}", maze.height, maze.width)
}
