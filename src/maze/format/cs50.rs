//! Harvard CS50's mazes: from `A` to `B` over spaces, and anything else is a wall.

use std::collections::HashMap;

use super::legend::Legend;
use super::lines::{Text, grid_lines, widest};
use super::rows::{FLOOR, GOAL, START, WALL};
use super::{Format, MazeFile, ReadError, Warning, guess};

pub fn is_one(text: Text) -> bool {
    let (_, lines) = text.titled();
    let count = |mark| lines.clone().flat_map(|line| line.text.matches(mark)).take(2).count();
    count('A') == 1 && count('B') == 1
}

fn has_spaces(text: Text) -> bool {
    text.titled().1.any(|line| line.text.trim_start().contains([' ', '\u{a0}']))
}

/// Whether it is one whose dashes are walls, as all else is.
pub fn has_other_walls(text: Text) -> bool {
    is_one(text) && text.sample().any(|own| own == '-') && has_spaces(text)
}

/// Whether it only shares the letters for its ends.
pub fn has_other_floor(text: Text) -> bool {
    let is_floor = |own: char| own != '.' && guess::is_floor(own.encode_utf8(&mut [0; 4]));
    !has_spaces(text) && text.sample().any(is_floor)
}

pub fn read(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let (title, lines) = text.titled();
    let rows = grid_lines(lines)?;
    let has_spaces = has_spaces(text);
    let meaning = |symbol: &str| match symbol {
        "A" => Some(START),
        "B" => Some(GOAL),
        " " | "\u{a0}" => Some(FLOOR),
        "." if !has_spaces => Some(FLOOR),
        // It looks like floor, of a width that nobody can tell.
        "\t" => None,
        _ => Some(WALL),
    };
    let mut file = MazeFile::new(Format::Cs50, widest(&rows), title);
    file.add_lines(&rows, legend, meaning)?;

    // Any wall but the commonest may have been meant as something else.
    let cells = rows.iter().flat_map(|row| {
        row.text.chars().zip(1..).map(|(symbol, column)| (row.number, column, symbol))
    });
    let mut walls =
        cells.filter(|&(.., symbol)| meaning(symbol.encode_utf8(&mut [0; 4])) == Some(WALL));
    let mut counts = HashMap::new();
    walls.clone().take(10_000).for_each(|(.., symbol)| *counts.entry(symbol).or_insert(0) += 1);
    let usual =
        counts.into_iter().max_by_key(|&(symbol, count)| (count, symbol)).map(|(symbol, _)| symbol);
    if let Some((line, column, symbol)) = walls.find(|&(.., symbol)| Some(symbol) != usual) {
        file.warn(Warning::OddWall { line, column, symbol });
    }
    Ok(file)
}
