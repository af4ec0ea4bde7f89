//! Cells with separators between them, from a spreadsheet or from source code.

use std::cmp::Reverse;

use super::legend::{Legend, ReadAs};
use super::lines::Text;
use super::source_code::{BLANK, MOST_ROWS, Row};
use super::{Format, MazeFile, ReadError, Warning, guess};
use crate::maze::{MAX_SIDE, Maze};
use crate::text::excerpt;

/// The most rows of titles and headings above the grid.
const MOST_TITLES: usize = 8;

/// Rows with a 0 or a separator. A stray one among the `#` and `.` of a maze of ours is a slip.
pub fn is_one(text: Text) -> bool {
    let rows =
        text.written_lines().filter(|line| !line.is_words() || line.text.contains(['[', '{']));
    let sample = rows.flat_map(|line| line.text.chars()).take(1 << 16);
    let count = |symbols: &str| sample.clone().filter(|&symbol| symbols.contains(symbol)).count();
    let decimal_points = sample.clone().zip(sample.clone().skip(1));
    let decimal_points = decimal_points.filter(|pair| matches!(pair, ('0'..='3', '.'))).count();
    let has_truths = text
        .written_lines()
        .take(1)
        .any(|line| line.text.to_lowercase().matches("false").nth(1).is_some());
    has_truths || count("0,;\t") > 0 && count("01,;\t") + decimal_points > count("#._%")
}

/// Whether its rows are single symbols with the same separator between them, whatever they mean.
pub fn is_divided(text: Text) -> bool {
    let rows = Vec::from_iter(text.titled().1.filter(|line| !line.text.is_empty()).take(20));
    [';', '\t', ',', ' '].into_iter().any(|separator| {
        let split = Split { separator: Some(separator), has_costs: false };
        let rows = Vec::from_iter(rows.iter().map(|line| Row { line: 0, text: line.text.into() }));
        let mut fields = rows.iter().flat_map(|row| split.fields(row).take(100));
        let widths =
            Vec::from_iter(rows.iter().map(|row| split.fields(row).take(MAX_SIDE).count()));
        let is_cell = |field: &str| field.chars().count() < 2 || guess::is_known(field);
        // With no symbol for floor, the spaces are the floor.
        let is_even = || {
            let mut fields = rows.iter().flat_map(|row| split.fields(row).take(100));
            widths.iter().all(|&own| own == widths[0] && own > 2) && fields.any(guess::is_floor)
        };
        rows.len() > 1
            && widths.iter().all(|&own| own > 1)
            && fields.all(is_cell)
            && (separator != ' ' || is_even())
    })
}

/// A line for each.
pub fn rows(text: Text) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::new();
    for line in text.lines() {
        if rows.len() < MOST_ROWS {
            rows.push(Row { line: line.number, text: line.raw.into() });
        } else if !line.text.is_empty() {
            return Err(ReadError::TooTall { line: line.number });
        }
    }
    // A whole matrix may be on one line, with semicolons between its rows.
    rows.retain({
        let is_alone = text.written_lines().nth(1).is_none();
        move |row| !is_alone || !row.text.trim().is_empty()
    });
    if let [Row { line, text }] = &rows[..]
        && text.trim().trim_end_matches(';').contains(';')
        && text.split(';').all(|row| row.trim().is_empty() || row.matches([',', ' ']).count() > 1)
    {
        let row = |text: &str| Row { line: *line, text: text.trim().to_owned().into() };
        return Ok(text.split(';').take(MOST_ROWS).map(row).collect());
    }
    Ok(rows)
}

pub fn read(mut rows: Vec<Row>, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let has_costs = legend.reads_as(ReadAs::Costs);
    let mut split = Split::of(&rows, has_costs);
    // Twice the limit leaves room for a sheet's empty margins.
    if let Some(row) = rows.first().filter(|row| split.fields(row).nth(2 * MAX_SIDE).is_some()) {
        return Err(ReadError::TooWide { line: row.line });
    }
    let titles = rows.iter().take(MOST_TITLES).take_while(|row| split.is_title(row)).count();
    let titles = titles + usize::from(split.has_corner(&rows[titles..]));
    let titles: Vec<Row> = rows.drain(..titles.min(rows.len().saturating_sub(1))).collect();
    split = Split::of(&rows, has_costs);
    let is_empty = |row: &Row| split.fields(row).all(str::is_empty);
    let below =
        rows.split_off(rows.iter().rposition(|row| !is_empty(row)).ok_or(ReadError::NoGrid)? + 1);

    // Columns that are empty all the way down are the sheet's margins, and so is a column of row numbers.
    let extent = |row: &Row| {
        let mut written = split
            .fields(row)
            .enumerate()
            .filter(|(_, field)| !field.is_empty())
            .map(|(place, _)| place);
        written.next().map(|first| (first, written.last().unwrap_or(first) + 1))
    };
    let extents: Vec<_> = rows.iter().map(extent).collect();
    let is_numbered = split.has_row_numbers(&rows, !titles.is_empty());
    let left = extents.iter().flatten().map(|&(first, _)| first).min().unwrap_or(0)
        + usize::from(is_numbered);
    // Where no floor is written as 0, it has been left blank.
    let blanks_are_floor = split.separator.is_some_and(|separator| separator != ' ')
        && !rows.iter().any(|row| {
            split.fields(row).skip(left).any(|field| field == " " || guess::is_floor(field))
        });
    let ends = extents.iter().flatten().map(|&(_, end)| end.saturating_sub(left));
    let width = if blanks_are_floor { ends.max() } else { commonest(ends) }.unwrap_or(0);
    match (width, rows.first()) {
        (1..=MAX_SIDE, _) => {}
        (0, _) | (_, None) => return Err(ReadError::NoGrid),
        (_, Some(first)) => return Err(ReadError::TooWide { line: first.line }),
    }

    let mut file = MazeFile::new(Format::Array, width, None);
    let line = rows[0].line;
    fn named(field: &str, blanks_are_floor: bool) -> &str {
        if blanks_are_floor && field.is_empty() { " " } else { field }
    }
    let cells = rows.iter().flat_map(|row| split.fields(row).skip(left).take(width));
    let cells = cells.map(|field| named(field, blanks_are_floor)).filter(|field| !field.is_empty());
    legend.guess(cells).into_iter().for_each(|doubt| file.warn(doubt));
    let firsts = rows.iter().filter_map(|row| split.fields(row).nth(left));
    if is_count(split.fields(&rows[0]).skip(left), 2) || is_count(firsts, 2) {
        file.warn(Warning::MaybeHeading { line });
    }
    for (row, extent) in rows.iter().zip(extents) {
        let line = row.line;
        match extent.map(|(_, end)| end.saturating_sub(left)) {
            _ if blanks_are_floor
                && row.text.contains(|symbol| Some(symbol) == split.separator) => {}
            None => {
                file.warn(Warning::EmptyRow { line });
                continue;
            }
            Some(found) if found != width => {
                return Err(ReadError::RowLength { line, found, expected: width });
            }
            Some(_) => {}
        }
        let cell =
            |(field, place): (&str, usize)| {
                let name = Some(named(field, blanks_are_floor)).filter(|name| !name.is_empty());
                name.and_then(|name| legend.take(name, || None))
                    .ok_or_else(|| ReadError::BadValue { line, place, value: excerpt(field) })
            };
        file.add_row(line, split.fields(row).zip(1..).skip(left).map(cell))?;
    }
    let numbered_ends = |digit| {
        let own = legend.symbols.iter().find(|own| own.name == digit);
        own.filter(|own| own.meaning.is_some_and(|own| own.0.1.is_some()))
            .map_or(0, |own| own.count)
    };
    let has_zeros = legend.symbols.iter().any(|own| own.name == "0");
    let maze = &file.maze;
    let is_plain_floor = |cell| maze.is_floor(cell) && !maze.is_marked(cell);
    let border = || maze.cells().filter(|&cell| maze.is_on_border(cell));
    let is_blank = |row: &Row| is_empty(row) && split.fields(row).count() >= width;
    let has_margins = left > usize::from(is_numbered)
        || split.fields(&rows[0]).count() > left + width
        || titles.last().into_iter().chain(below.first()).any(is_blank);
    let numbered = ["2", "3"].map(numbered_ends);
    let doubts = [
        (
            numbered
                .iter()
                .any(|&count| count > 1 || (count > 0 && !maze.cells().any(is_plain_floor))),
            Warning::NumberedEnds,
        ),
        (blanks_are_floor && has_margins && border().any(is_plain_floor), Warning::BlankMargins),
        (
            has_zeros
                && maze.width.min(maze.height) > 2
                && border().all(|cell| maze.is_floor(cell)),
            Warning::MaybeInverted,
        ),
    ];
    doubts.into_iter().filter(|&(holds, _)| holds).for_each(|(_, doubt)| file.warn(doubt));
    Ok(file)
}

/// Of equals, the first. The odd row is the one to blame, even if it is at the top.
fn commonest(widths: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let sample = widths.take(9);
    sample
        .clone()
        .min_by_key(|&width| Reverse(sample.clone().filter(|&other| other == width).count()))
}

/// Whether it is a cell wherever it stands. Other letters may head columns.
fn is_cell(field: &str) -> bool {
    let is_letter = field.len() == 1 && field.contains(char::is_alphabetic);
    field == " " || if is_letter { "SsFfGgEeXW".contains(field) } else { guess::is_known(field) }
}

/// How rows divide into cells. With no separator, each character is one.
#[derive(Clone, Copy)]
struct Split {
    separator: Option<char>,
    /// Whether a row or a column that counts upwards may be cells.
    has_costs: bool,
}

fn bare(field: &str) -> &str {
    let field =
        field.trim_matches(|own: char| own.is_whitespace() || "\"'();\u{fe0f}".contains(own));
    // Numbers that went through floating point, such as 1.0 or 1,00E+00.
    let is_zeros = |rest: &str| rest.bytes().all(|byte| b"0eE+".contains(&byte));
    let is_number = |whole: &str| whole.ends_with(|own: char| own.is_ascii_digit());
    match field.split_once(['.', ',', 'e', 'E']) {
        Some((whole, rest)) if is_number(whole) && is_zeros(rest) => whole,
        _ if field == BLANK => " ",
        _ => field,
    }
}

impl Split {
    /// By the first that most rows have. A semicolon wins, since a comma may then be a decimal one.
    fn of(rows: &[Row], has_costs: bool) -> Self {
        let written =
            || rows.iter().map(|row| &*row.text).filter(|text| !text.trim().is_empty()).take(100);
        let divides = |text: &str, separator| match separator {
            '\t' => text.trim_start().contains('\t') && !text.contains(",\t"),
            _ => text
                .trim()
                .trim_end_matches(['"', '\'', ' '])
                .strip_suffix([',', ';'])
                .unwrap_or(text.trim())
                .contains(separator),
        };
        let is_common = |&separator: &char| {
            2 * written().filter(|text| divides(text, separator)).count() >= written().count()
        };
        Self { separator: [';', '\t', ',', ' '].into_iter().find(is_common), has_costs }
    }

    fn fields<'a>(self, row: &'a Row) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.separator {
            Some(' ') => Box::new(row.text.split_whitespace().map(bare)),
            Some(separator) => Box::new(row.text.split(separator).map(bare)),
            None => Box::new(
                row.text
                    .trim_matches(|own: char| own.is_whitespace() || "\"'();,".contains(own))
                    .matches(|_| true),
            ),
        }
    }

    /// A row that is mostly cells has a slip: taken as a title, it would silently shorten the maze.
    fn is_title(self, row: &Row) -> bool {
        let written = || self.fields(row).filter(|field| !field.is_empty());
        let cells = written().filter(|field| is_cell(field)).count();
        let is_blank_floor = written().next().is_none();
        let is_words =
            written().any(|field| field.contains(char::is_alphabetic) && !is_cell(field));
        // No heading has a letter twice.
        let letters = Vec::from_iter(written().take(100));
        let is_one_letter = self.separator.is_some()
            && letters.iter().all(|field| field.len() == 1)
            && (1..letters.len()).any(|place| letters[..place].contains(&letters[place]))
            || letters.len() > 1
                && letters.iter().all(|field| field.len() == 1 && *field == letters[0]);
        is_blank_floor
            || (is_words && !is_one_letter && 2 * cells <= written().count())
            || (!self.has_costs && is_count(written(), 4))
    }

    /// Whether numbers run along the top and down the side, from a blank corner.
    fn has_corner(self, rows: &[Row]) -> bool {
        rows.split_first().is_some_and(|(top, rest)| {
            self.fields(top).next() == Some("")
                && is_count(self.fields(top).skip(1), 1)
                && is_count(rest.iter().filter_map(|row| self.fields(row).next()), 1)
        })
    }

    fn has_row_numbers(self, rows: &[Row], has_heading: bool) -> bool {
        let firsts = rows.iter().filter_map(|row| self.fields(row).find(|field| !field.is_empty()));
        self.separator.is_some()
            && (has_heading || !self.has_costs)
            && is_count(firsts, if has_heading { 2 } else { 4 })
    }
}

/// Whether these count up from 0 or 1, as far as `reaches`. No cell is a 4.
fn is_count<'a>(mut fields: impl Iterator<Item = &'a str>, reaches: usize) -> bool {
    let first =
        fields.next().and_then(|field| field.parse::<usize>().ok()).filter(|&first| first <= 1);
    let next = |number: usize, field: &str| (field.parse() == Ok(number + 1)).then_some(number + 1);
    first.and_then(|first| fields.try_fold(first, next)).is_some_and(|last| last >= reaches)
}

pub fn write(maze: &Maze) -> String {
    super::export::rows(maze, ",", |cell| match () {
        () if maze.starts.binary_search(&cell).is_ok() => 'S',
        () if maze.is_marked(cell) => 'G',
        () if maze.is_floor(cell) => '0',
        () => '1',
    })
}
