//! UC Berkeley's Pac-Man `.lay`, in which `G` is a ghost and `P` is the player.

use super::legend::Legend;
use super::lines::{Line, Text, grid_lines, refuse_gaps};
use super::rows::{FLOOR, GOAL, START, WALL};
use super::{Format, MazeFile, ReadError, Warning, cs50};
use crate::maze::{End, Maze, Tile};

/// One stray `%` in a maze of ours is a slip, and no layout has an `A` or a `B`.
pub fn is_one(text: Text) -> bool {
    let count = |wall| text.sample().filter(|&symbol| symbol == wall).count();
    count('%') > count('#') && !cs50::is_one(text)
}

/// Berkeley's own reader strips each line. In a maze that is open at the left, a space is floor.
fn unindent(rows: &mut [Line]) {
    let is_wall = |row: &Line| row.text.trim_start().chars().all(|symbol| symbol == '%');
    let width = rows[0].text.trim_start().len();
    let is_whole =
        |row: &Line| row.text.trim_start().starts_with('%') && row.text.trim_start().len() == width;
    if rows.len() > 2 && is_wall(&rows[0]) && rows.last().is_some_and(is_wall) {
        rows.iter_mut()
            .filter(|row| is_whole(row))
            .for_each(|row| row.text = row.text.trim_start());
    }
}

pub fn read(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let (title, lines) = text.titled();
    let mut rows = grid_lines(lines)?;
    refuse_gaps(&rows)?;
    unindent(&mut rows);
    let width = rows[0].text.chars().count();
    let mut file = MazeFile::new(Format::Berkeley, width, title);
    file.add_lines(&rows, legend, |symbol| match symbol {
        "%" => Some(WALL),
        " " | "\u{a0}" => Some(FLOOR),
        "." => Some((Tile::Dot, None)),
        "o" => Some((Tile::Pill, None)),
        "P" => Some(GOAL),
        _ if "G0123456789".contains(symbol) => Some(START),
        _ => None,
    })?;
    file.check_border(&rows, '%');
    for row in &rows {
        let mut excess = row.text.chars().skip(width - 1);
        // Spare wall after a wall changes nothing.
        if excess.clone().nth(1).is_some() && excess.any(|symbol| symbol != '%') {
            file.warn(Warning::RowCut { line: row.number });
        }
    }
    let maze = &mut file.maze;
    if maze.starts.is_empty() {
        // With no ghost it is a search, from the player to the only food.
        maze.starts = std::mem::take(&mut maze.goals);
        let food: Vec<_> =
            maze.cells().filter(|&cell| maze.tile(cell) == Tile::Dot).take(2).collect();
        if food.len() == 1 {
            maze.set_marks(End::Goal, food);
        }
    }
    Ok(file)
}

/// A maze whose only dot is its goal is written as a search, and any other as a game.
pub fn write(maze: &Maze) -> String {
    let is_search = |goal| maze.starts.len() == 1 && maze.tile(goal) == Tile::Dot;
    let dots = maze.tiles.iter().filter(|&&symbol| symbol == Tile::Dot.symbol()).count();
    let has_ghosts = !matches!(maze.goals[..], [goal] if dots == 1 && is_search(goal));
    let player = if has_ghosts { maze.goals.first() } else { maze.starts.first() };
    super::export::rows(maze, "", |cell| match maze.tile(cell) {
        _ if player == Some(&cell) => 'P',
        _ if maze.starts.binary_search(&cell).is_ok() => 'G',
        Tile::Dot => '.',
        Tile::Pill => 'o',
        tile if tile.is_floor() => ' ',
        _ => '%',
    })
}
