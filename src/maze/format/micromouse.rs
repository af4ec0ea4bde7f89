//! Micromouse mazes, whose walls are thin and stand between the cells. Here each wall and post
//! becomes a cell, so W × H becomes 2W + 1 by 2H + 1, and lengths double.

use super::legend::Legend;
use super::lines::{Line, Text};
use super::rows::{Cell, FLOOR, GOAL, START, WALL};
use super::{Format, MazeFile, ReadError, Warning};
use crate::maze::{End, MAX_SIDE, Pos};

const POSTS: [char; 2] = ['o', '+'];

pub fn is_one(text: Text) -> bool {
    let (_, mut lines) = text.titled();
    let is_posts = |line: Line| {
        line.text.trim_start().starts_with(POSTS)
            && line.text.contains('-')
            && posts_in(line).is_some()
    };
    lines.next().is_some_and(is_posts) && lines.take(4).any(|line| line.text.contains('|'))
}

/// Where the first post of a row stands, how far apart they are, and the row's length.
fn posts_in(top: Line) -> Option<[usize; 3]> {
    let posts = top.text.chars().enumerate().filter(|(_, symbol)| POSTS.contains(symbol));
    let mut places = posts.map(|(place, _)| place);
    let (indent, second) = places.next().zip(places.next())?;
    let (pitch, length) = (second - indent, top.text.chars().count());
    ((2..=8).contains(&pitch) && (length - indent - 1) % pitch == 0)
        .then_some([indent, pitch, length])
}

pub fn read(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let (title, mut lines) = text.titled();
    let top = lines.clone().next().ok_or(ReadError::NoGrid)?;
    let [indent, pitch, length] = posts_in(top).ok_or(ReadError::BadPosts { line: top.number })?;
    let width = (length - indent - 1) / pitch * 2 + 1;
    if width > MAX_SIDE {
        return Err(ReadError::TooWide { line: top.number });
    }

    let mut file = MazeFile::new(Format::Micromouse, width, title);
    let mut last = top;
    // A row of cells with no wall in it can be empty, but a row of posts cannot.
    while let Some(line) = lines
        .next()
        .filter(|line| file.maze.height % 2 == 0 || !is_after_grid(*line, lines.clone()))
    {
        let mut symbols: Vec<char> = line.text.chars().take(length + 1).collect();
        if symbols.len() > length
            || symbols.iter().take(indent).any(|symbol| !symbol.is_whitespace())
        {
            return Err(ReadError::BadPosts { line: line.number });
        }
        symbols.resize(length, ' ');
        let is_posts = file.maze.height % 2 == 0;
        let cells = (0..width).map(|x| {
            let first = indent + x / 2 * pitch + x % 2;
            let part = &symbols[first..first + if x % 2 == 0 { 1 } else { pitch - 1 }];
            let name = part.iter().find(|own| !own.is_whitespace()).unwrap_or(&' ').to_string();
            // The same post or dash means nothing where it does not belong.
            let usual = cell(part, is_posts, x % 2 == 0);
            let is_mark = !is_posts && x % 2 == 1 && !"o+-|".contains(&name);
            let told =
                (usual.is_ok() || is_mark).then(|| legend.take(&name, || usual.ok())).flatten();
            told.ok_or(usual.err().unwrap_or(0)).map_err(|odd| {
                ReadError::for_symbol(Format::Micromouse, line.number, first + odd + 1, part[odd])
            })
        });
        file.add_row(line.number, cells)?;
        last = line;
    }
    if file.maze.height % 2 == 0 || file.maze.height == 1 {
        return Err(ReadError::BadPosts { line: last.number });
    }
    if let Some(after) = text.written_lines().find(|line| line.number > last.number) {
        file.warn(Warning::TextAfterGrid { line: after.number });
    }
    let maze = &mut file.maze;
    let (right, bottom) = (maze.width - 1, maze.height - 1);
    // A puzzle drawn in this style has a way in and a way out, where a contest's maze is closed.
    let gaps: Vec<Pos> =
        maze.cells().filter(|&cell| maze.is_on_border(cell) && maze.is_floor(cell)).collect();
    let is_puzzle = gaps.len() == 2 && maze.starts.is_empty() && maze.goals.is_empty();
    if is_puzzle {
        maze.set_marks(End::Start, [gaps[0]]);
        maze.set_marks(End::Goal, [gaps[1]]);
    }
    if maze.starts.is_empty() {
        maze.set_marks(End::Start, [Pos::new(1, bottom - 1)]);
    }
    if maze.goals.is_empty() {
        let middle = |last: i32| [(last / 2 - 1) | 1, (last / 2) | 1];
        maze.set_marks(
            End::Goal,
            middle(right).into_iter().flat_map(|x| middle(bottom).map(|y| Pos::new(x, y))),
        );
    }
    if maze.row(bottom, 0..right).filter(|tile| tile.is_floor()).count() > 1 {
        file.warn(Warning::OpenBottom { line: last.number });
    }
    Ok(file)
}

/// Whether a line that follows a row of posts is no row of cells, but blank space or a remark.
fn is_after_grid<'a>(line: Line, mut rest: impl Iterator<Item = Line<'a>>) -> bool {
    let has_posts = |line: Line| line.text.trim_start().starts_with(POSTS) && !line.is_words();
    !line.text.trim_start().starts_with('|')
        && !has_posts(line)
        && !rest.next().is_some_and(has_posts)
}

/// The error is the place of the symbol that does not belong.
fn cell(part: &[char], in_post_row: bool, in_post_column: bool) -> Result<Cell, usize> {
    let mut written =
        part.iter().copied().enumerate().filter(|(_, symbol)| !symbol.is_whitespace());
    let (meaning, rest) = match (in_post_row, in_post_column, written.next()) {
        (true, true, Some((_, 'o' | '+'))) | (false, true, Some((_, '|'))) => (WALL, None),
        (true, true, None) => return Err(0),
        (_, _, None) => (FLOOR, None),
        (true, false, Some(_)) => (WALL, part.iter().position(|&symbol| symbol != '-')),
        (false, false, Some((_, 'S' | 's'))) => (START, written.next().map(|(place, _)| place)),
        (false, false, Some((_, 'G' | 'g' | 'E'))) => {
            (GOAL, written.next().map(|(place, _)| place))
        }
        (_, _, Some((place, _))) => return Err(place),
    };
    rest.map_or(Ok(meaning), Err)
}
