//! Reading the `.maze` format, as people really type and save it.

use super::{Maze, Pos, ReadError, Tile, Warning};
use crate::text::excerpt;

/// The most cells along either side.
pub const MAX_SIDE: usize = 4096;
/// The largest file.
pub const MAX_BYTES: usize = 64 << 20;
/// The most starts, and the most goals: H is measured to every goal, from every cell.
pub const MAX_MARKS: usize = 256;
/// More than anyone would read, and a bound on the memory that a hostile header takes.
const MAX_WARNINGS: usize = 20;

/// A maze as read, with what looked odd in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeFile {
    pub maze: Maze,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// Without the spaces at its end, which nobody can see.
    text: &'a str,
    had_spaces: bool,
}

impl Maze {
    /// Reads the contents of a maze file.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<MazeFile, ReadError> {
        if bytes.as_ref().len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (text, _, lost_letters) = encoding_rs::UTF_8.decode(bytes.as_ref());
        if text.contains('\0') {
            return Err(ReadError::NotText);
        }
        let maze = Self {
            title: None,
            wrap: false,
            width: 0,
            height: 0,
            tiles: Vec::new(),
            starts: Vec::new(),
            goals: Vec::new(),
        };
        let warnings = Vec::from_iter(lost_letters.then_some(Warning::LostLetters));
        let mut file = MazeFile { maze, warnings };
        let mut lines = lines(&text).peekable();
        let mut is_first = true;
        let mut shared_cells = Vec::new();
        while let Some(line) = lines.next_if(|line| !starts_grid(line.text, is_first)) {
            if !line.text.is_empty() {
                file.header_line(line, &mut shared_cells)?;
                is_first = false;
            }
        }
        let rows = rows(lines)?;
        file.grid(&rows)?;
        for (line, value) in shared_cells {
            file.maze.also(value).ok_or(ReadError::BadAlso { line })?;
        }
        Ok(file)
    }

    /// Puts floor of some kind, or a goal, in a cell that the grid shows as a mark: `3,2 9`.
    fn also(&mut self, value: &str) -> Option<()> {
        let (place, symbol) = value.rsplit_once(' ')?;
        let cell = Pos::parse(place).filter(|&cell| self.is_marked(cell))?;
        match (symbol.parse().ok()?, self.goals.binary_search(&cell)) {
            ('G', Err(place)) if self.goals.len() < MAX_MARKS => self.goals.insert(place, cell),
            ('S' | 's' | 'G' | 'g' | 'E', _) => return None,
            (symbol, _) => {
                let index = self.index(cell);
                self.tiles[index] = tile_for(symbol).filter(|tile| tile.is_floor())?;
            }
        }
        Some(())
    }
}

/// Splits at LF, CRLF or a lone CR.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let raw_lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    raw_lines.zip(1..).map(|(raw, number)| {
        let text = raw.trim_end();
        Line { number, text, had_spaces: raw.contains(' ') }
    })
}

fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let key = key.trim();
    let is_word = key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    // `S:..G` is a row with a slip.
    let is_cells = key.chars().all(|symbol| tile_for(symbol).is_some());
    (is_word && !is_cells).then_some((key, value.trim()))
}

/// Only the first line can be a bare title. One that is mostly walls and floor is a row with a
/// typing slip: taken as the title, it would silently shorten the maze.
fn starts_grid(text: &str, is_first: bool) -> bool {
    let visible = || text.chars().filter(|c| !c.is_whitespace());
    let mostly_cells =
        || 2 * visible().filter(|&c| "#._SG".contains(c)).count() > visible().count();
    let is_row = || text.chars().all(|symbol| tile_for(symbol).is_some()) || mostly_cells();
    !text.is_empty() && key_and_value(text).is_none() && (!is_first || is_row())
}

/// The grid's lines, without the empty ones after it, and within the limits.
fn rows<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<Line<'a>>, ReadError> {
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
    match rows.iter().find(|row| row.text.is_empty() && !row.had_spaces) {
        Some(gap) => Err(ReadError::GapInGrid { line: gap.number }),
        None if rows.is_empty() => Err(ReadError::NoGrid),
        None => Ok(rows),
    }
}

fn tile_for(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '#' => Tile::Wall,
        '.' => Tile::Dot,
        // Text pasted from a page or a slide has no-break spaces.
        ' ' | '\u{a0}' | '_' | 'S' | 's' | 'G' | 'g' | 'E' => Tile::Bare,
        'o' => Tile::Pill,
        '1'..='9' => Tile::Terrain(symbol as u8 - b'0'),
        'H' => Tile::House,
        '-' => Tile::Door,
        _ => return None,
    })
}

impl MazeFile {
    fn header_line<'a>(
        &mut self,
        line: Line<'a>,
        shared_cells: &mut Vec<(usize, &'a str)>,
    ) -> Result<(), ReadError> {
        let (key, value) = key_and_value(line.text).unwrap_or(("title", line.text.trim()));
        match key.to_lowercase().as_str() {
            "title" => self.maze.title = (!value.is_empty()).then(|| value.to_owned()),
            "also" if shared_cells.len() == 2 * MAX_MARKS => {
                return Err(ReadError::TooManyMarks { line: line.number, column: 1 });
            }
            "also" => shared_cells.push((line.number, value)),
            "wrap" => {
                self.maze.wrap = match value.to_lowercase().as_str() {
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
            _ if self.warnings.len() < MAX_WARNINGS => {
                self.warnings.push(Warning::UnknownKey { line: line.number, key: excerpt(key) });
            }
            _ => {}
        }
        Ok(())
    }

    fn grid(&mut self, rows: &[Line]) -> Result<(), ReadError> {
        let maze = &mut self.maze;
        let length = |row: &Line| row.text.chars().count();
        let width = rows.iter().map(length).max().unwrap_or(0);
        (maze.width, maze.height) = (width as i32, rows.len() as i32);
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.text.chars().enumerate() {
                let (line, column) = (row.number, x + 1);
                maze.tiles.push(tile_for(symbol).ok_or(ReadError::UnknownSymbol {
                    line,
                    column,
                    symbol,
                })?);
                let marks = match symbol {
                    'S' | 's' => &mut maze.starts,
                    'G' | 'g' | 'E' => &mut maze.goals,
                    _ => continue,
                };
                if marks.len() == MAX_MARKS {
                    return Err(ReadError::TooManyMarks { line, column });
                }
                marks.push(Pos::new(x as i32, y as i32));
            }
            maze.tiles.resize((y + 1) * width, Tile::Bare);
        }
        if !maze.wrap
            && is_typed_closed(rows)
            && let Some(short) = rows.iter().find(|row| length(row) < width)
        {
            self.warnings.push(Warning::BorderOpened { line: short.number });
        }
        Ok(())
    }
}

/// Whether the author walled the maze in, allowing for a row that lacks its last wall.
fn is_typed_closed(rows: &[Line]) -> bool {
    let all_wall = |row: Option<&Line>| row.is_some_and(|row| row.text.chars().all(|c| c == '#'));
    all_wall(rows.first())
        && all_wall(rows.last())
        && rows.iter().all(|row| row.text.starts_with('#'))
}
