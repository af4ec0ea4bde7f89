//! Building a maze a row at a time, within the limits. Every reader of text ends here.

use super::legend::Legend;
use super::lines::Line;
use super::{Format, MazeFile, ReadError, Warning};
use crate::maze::{End, MAX_MARKS, MAX_SIDE, Maze, Pos, Tile};

/// More than anyone would read.
const MAX_WARNINGS: usize = 20;

/// What one symbol stands for.
pub type Cell = (Tile, Option<End>);

pub const WALL: Cell = (Tile::Wall, None);
pub const FLOOR: Cell = (Tile::Bare, None);
pub const START: Cell = (Tile::Bare, Some(End::Start));
pub const GOAL: Cell = (Tile::Bare, Some(End::Goal));

impl MazeFile {
    /// With no rows yet.
    pub(super) fn new(format: Format, width: usize, title: Option<&str>) -> Self {
        let mut maze = Maze::filled(width as i32, 0, Tile::Bare);
        maze.set_title(title.unwrap_or(""));
        Self { maze, warnings: Vec::new(), format }
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// A short row is filled out with floor, and a long one is cut.
    pub(super) fn add_row(
        &mut self,
        line: usize,
        cells: impl Iterator<Item = Result<Cell, ReadError>>,
    ) -> Result<(), ReadError> {
        let maze = &mut self.maze;
        if maze.height as usize == MAX_SIDE {
            return Err(ReadError::TooTall { line });
        }
        for (x, cell) in (0..maze.width).zip(cells) {
            let (tile, mark) = cell?;
            maze.tiles.push(tile.symbol());
            let marks = match mark {
                None => continue,
                Some(End::Start) => &mut maze.starts,
                Some(End::Goal) => &mut maze.goals,
            };
            if marks.len() == MAX_MARKS {
                return Err(ReadError::TooManyMarks { line, column: x as usize + 1 });
            }
            marks.push(Pos::new(x, maze.height));
        }
        maze.height += 1;
        maze.tiles.resize((maze.width * maze.height) as usize, Tile::Bare.symbol());
        Ok(())
    }

    /// For a format with one character a cell.
    pub(super) fn add_lines(
        &mut self,
        rows: &[Line],
        legend: &mut Legend,
        meaning: impl Fn(&str) -> Option<Cell>,
    ) -> Result<(), ReadError> {
        let format = self.format;
        rows.iter().try_for_each(|row| {
            let cell = |(name, column): (&str, usize)| {
                let symbol = || name.chars().next().unwrap_or_default();
                let meaning = legend.take(name, || meaning(name));
                meaning.ok_or_else(|| ReadError::for_symbol(format, row.number, column, symbol()))
            };
            self.add_row(row.number, row.text.matches(|_| true).zip(1..).map(cell))
        })
    }

    /// Warns if the author walled the maze in, and filling out a short row has made a hole.
    pub(super) fn check_border(&mut self, rows: &[Line], wall: char) {
        let all_wall =
            |row: Option<&Line>| row.is_some_and(|row| row.text.chars().all(|c| c == wall));
        let is_closed = all_wall(rows.first())
            && all_wall(rows.last())
            && rows.iter().all(|row| row.text.starts_with(wall));
        let short = rows.iter().find(|row| row.text.chars().count() < self.maze.width as usize);
        if let Some(short) = short.filter(|_| is_closed && !self.maze.wrap) {
            self.warn(Warning::BorderOpened { line: short.number });
        }
    }
}
