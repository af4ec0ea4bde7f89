//! A maze drawn with characters of its author's own choosing.

use super::legend::Legend;
use super::lines::{Line, Text, grid_lines, refuse_gaps, widest};
use super::{Format, MazeFile, ReadError, Warning, guess, own};

/// Whether every other column is blank.
fn is_spaced<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> bool {
    let written = rows.flat_map(|row| row.chars().enumerate().filter(|(_, own)| *own != ' '));
    let mut columns = written.map(|(column, _)| column);
    let is_wide = columns.clone().any(|column| column > 2);
    columns.next().is_some_and(|first| is_wide && columns.all(|own| own % 2 == first % 2))
}

/// Whether its characters could all be ours, but plainly follow other rules.
pub fn is_one(text: Text) -> bool {
    let has = |symbol| text.sample().any(|own| own == symbol);
    let rows = text.titled().1.take(100).map(|line| line.text);
    (has('-') && !has('H'))
        || (rows.clone().nth(1).is_some() && is_spaced(rows))
        || has_digits_among_blanks(text)
}

pub fn has_digits_among_blanks(text: Text) -> bool {
    let count = |symbols: &str| text.sample().filter(|&own| symbols.contains(own)).count();
    let rows = || text.titled().1.take(100).map(|line| line.text.trim_start());
    let are_walls = |wall: &str, other| count(other) == 0 && rows().any(|row| row.contains(wall));
    count(",;\t#[{") == 0
        && rows().any(|row| row.contains(' '))
        && (are_walls("11", "0") || are_walls("00", "1"))
}

/// One character for each cell.
fn evened(rows: &[Line]) -> Vec<String> {
    let plain = |row: &Line| row.text.replace('\u{fe0f}', "").replace(['\u{a0}', '\u{3000}'], " ");
    let rows = Vec::from_iter(rows.iter().map(plain));
    let is_wide = |symbol: char| symbol >= '\u{2b00}' || symbol == '❌';
    let has_pairs = |row: &String| !row.replace("  ", "").contains(' ');
    if rows.len() > 1 && is_spaced(rows.iter().map(String::as_str)) {
        let skipped =
            rows.iter().find_map(|row| row.chars().position(|own| own != ' ')).unwrap_or(0) % 2;
        rows.iter().map(|row| row.chars().skip(skipped).step_by(2).collect()).collect()
    } else if rows.iter().any(|row| row.contains(is_wide)) && rows.iter().all(has_pairs) {
        // An emoji is as wide as two spaces.
        rows.iter().map(|row| row.replace("  ", " ")).collect()
    } else {
        rows
    }
}

/// A row of strange letters is no title if the rows below have them too.
fn titled(text: Text<'_>) -> (Option<&str>, Vec<Line<'_>>) {
    let mut lines = Vec::from_iter(text.lines().take(2 * crate::maze::MAX_SIDE));
    let is_below = |symbol| lines.iter().skip(1).take(100).any(|line| line.text.contains(symbol));
    let title = lines.first().filter(|first| {
        let strange =
            first.text.chars().take(200).filter(|&own| own.is_alphabetic() && !is_below(own));
        first.is_words() && strange.count() > 2
    });
    let title = title.map(|line| line.text);
    lines.drain(..usize::from(title.is_some()));
    (title, lines.into_iter().skip_while(|line| line.text.is_empty()).collect())
}

pub fn read(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let (title, lines) = titled(text);
    let mut lines = grid_lines(lines.into_iter())?;
    // In a maze of ours, an empty line is a slip. In others, it ends the maze.
    let is_foreign =
        |gap: &usize| *gap > 1 && !lines[..*gap].iter().all(|own| own::is_all_cells(own.text));
    let gap = lines.iter().position(|line| line.raw.is_empty()).filter(is_foreign);
    let rest = lines.split_off(gap.unwrap_or(lines.len()));
    refuse_gaps(&lines)?;
    let cells = evened(&lines);
    let rows = lines.iter().zip(&cells).map(|(&line, text)| Line { text, ..line });
    let rows = Vec::from_iter(rows);
    let mut file = MazeFile::new(Format::Drawn, widest(&rows), title);
    let doubts = legend.guess(cells.iter().flat_map(|row| row.matches(|_| true)));
    // Words, with spaces between them, are not a maze with no walls.
    let is_ground = |name: &str| {
        guess::is_floor(name) || !name.contains(|c: char| c.is_alphabetic() || c == ' ')
    };
    let has_walls =
        legend.symbols.iter().any(|own| own.meaning.is_some_and(|own| !own.0.0.is_floor()));
    if !has_walls && !legend.symbols.iter().any(|own| is_ground(&own.name)) {
        return Err(ReadError::NoGrid);
    }
    let after = rest.iter().find(|line| !line.text.is_empty());
    let doubts =
        doubts.into_iter().chain(after.map(|own| Warning::TextAfterGrid { line: own.number }));
    doubts.for_each(|doubt| file.warn(doubt));
    file.add_lines(&rows, legend, |_| None)?;
    cells[0]
        .chars()
        .next()
        .filter(|_| !file.maze.is_floor(Default::default()))
        .inspect(|&wall| file.check_border(&rows, wall));
    Ok(file)
}
