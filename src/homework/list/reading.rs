//! Which rows of a table are students, and which columns hold their names and numbers.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::headings::{self, ACCOUNT, ASIDE, ID, MARK, NAME, NUMBER, PERSON, is_heading, mentions};
use super::{Line, Table};
use crate::text::{Message, decimal, excerpt, list, msg, plain_words};

/// The headings are among the first rows, and the names and numbers among the first columns.
const FIRST_ROWS: usize = 30;
const FIRST_COLUMNS: usize = 50;

/// What a column is for. These are stored, so their names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    Name,
    Number,
    Address,
    Mark,
    Comment,
}

/// What the teacher has said. The rest is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub sheet: Option<usize>,
    /// The number of the line of headings, or 0 if there is none.
    pub heading: Option<usize>,
    /// One past the table's last column is a new one.
    pub columns: BTreeMap<Use, Vec<usize>>,
    /// Whether the line of that number is a student.
    pub students: BTreeMap<usize, bool>,
    /// The most that a mark in the gradebook can be.
    pub out_of: Option<u32>,
}

/// Rows are known here by their places among the table's lines.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub heading: Option<usize>,
    pub names: Vec<usize>,
    pub number: Option<usize>,
    pub address: Option<usize>,
    pub students: Vec<usize>,
    /// The column of Moodle's "Participant 4711".
    pub(super) participant: Option<usize>,
    /// A column of numbers that a spreadsheet has spoilt, as in 2.02401E+11.
    pub(super) rounded: Option<usize>,
    /// A column where the list begins again, beside itself.
    pub(super) second_block: Option<usize>,
    /// The row below the headings, where that goes on with them.
    subheading: Option<usize>,
    pub(super) is_canvas: bool,
}

pub(super) fn participant_in(cell: &str) -> Option<&str> {
    let digits = cell.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
    let is_whole = cell.len() - digits.len() > 5 && digits.parse::<u64>().is_ok();
    is_whole.then_some(digits)
}

fn is_identifier(heading: &str) -> bool {
    ["identifier", "identificador"].contains(&&*heading.to_lowercase())
}

/// Such as `A123`, `12.345.678-9` or `20 240 101`.
fn is_number(cell: &str) -> bool {
    let is_grouped = !cell.contains(char::is_alphabetic);
    let fits =
        |c: char| c.is_alphanumeric() || "-.".contains(c) || (is_grouped && ", ".contains(c));
    cell.contains(char::is_numeric) && cell.chars().all(fits)
}

fn is_rounded(cell: &str) -> bool {
    cell.to_uppercase().contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok()
}

fn columns_of(line: &Line) -> std::ops::Range<usize> {
    0..line.cells.len().min(FIRST_COLUMNS)
}

fn headed_names(heading: &Line) -> Vec<usize> {
    let headed = |lists: &[_]| {
        Vec::from_iter(columns_of(heading).filter(|&column| {
            let cell = heading.cell(column);
            is_heading(cell, lists) && !mentions(cell, &[ID, NUMBER, ACCOUNT])
        }))
    };
    Some(headed(&[NAME])).filter(|names| !names.is_empty()).unwrap_or_else(|| headed(&[PERSON]))
}

/// The row that names the most columns. A title such as "Students" may come before it.
pub(super) fn heading_of(lines: &[Line]) -> Option<usize> {
    let count = |row: usize| {
        let line = &lines[row];
        // "Rut" heads a column of numbers in Chile, but it is a name too.
        let heads_numbers = |&column: &usize| {
            let (cell, mut below) = (line.cell(column), lines[row + 1..].iter().take(FIRST_ROWS));
            (cell == "#" || is_heading(cell, &[ID, NUMBER]) || is_identifier(cell))
                && below.any(|own| own.cell(column).contains(|c: char| c.is_ascii_digit()))
        };
        headed_names(line).len() + columns_of(line).filter(heads_numbers).count()
    };
    let rows = (0..lines.len().min(FIRST_ROWS)).filter(|&row| !headings::is_field(&lines[row]));
    let named = rows.map(|row| (count(row), row)).filter(|&(count, _)| count > 0);
    let rank = |&(count, row): &(usize, usize)| {
        (std::cmp::Reverse(count), headings::is_title(&lines[row]))
    };
    named.min_by_key(rank).map(|(_, row)| row)
}

/// The rows that may be students, to tell a column by what it holds.
struct Body<'a>(Vec<&'a Line>);

impl Body<'_> {
    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.0.iter().filter(|line| test(line.cell(column))).count() > self.0.len()
    }

    fn different(&self, column: usize) -> usize {
        BTreeSet::from_iter(self.0.iter().map(|line| line.cell(column))).len()
    }

    fn counts_rows(&self, column: usize) -> bool {
        let is_small = |number: f64| number <= 2.0 * self.0.len() as f64 + 2.0;
        self.mostly(column, |cell| cell.parse().is_ok_and(is_small))
    }

    /// With no headings: the first two columns of words.
    fn names(&self, width: usize) -> Vec<usize> {
        let is_words = |&column: &usize| {
            !self.mostly(column, |cell| is_number(cell) || is_rounded(cell))
                && !self.mostly(column, |cell| cell.contains('@') || cell.chars().count() < 2)
                && (width == 1 || self.0.len() < 3 || self.different(column) > 1)
        };
        let names = Vec::from_iter((0..width).filter(is_words).take(2));
        let is_alone = !(1..width).any(|column| self.mostly(column, |cell| !cell.is_empty()));
        // In a list of one column, a name with a comma in it has been cut in two.
        if names == [0] && is_alone { (0..width).collect() } else { names }
    }

    /// How likely a column is to hold the students' numbers, if it may. The least is the likeliest.
    fn rank_as_number(&self, column: usize, heading: Option<&str>) -> Option<(bool, bool, usize)> {
        let is_mark =
            |cell: &str| decimal(cell).is_some_and(|own| own <= 100.0 && own.fract() > 0.0);
        let holds_numbers = |digits: usize| {
            self.mostly(column, |cell| {
                (is_number(cell) || is_rounded(cell))
                    && cell.matches(char::is_alphanumeric).count() >= digits
                    && !is_mark(cell)
            }) && (2 * self.different(column) > self.0.len() || self.mostly(column, is_rounded))
        };
        let is_date = |cell: &str| cell.matches('-').count() == 2;
        let rank = match heading {
            None => holds_numbers(1).then_some(0)?,
            Some(cell) if cell.eq_ignore_ascii_case("SIS User ID") => 0,
            Some(cell) if is_heading(cell, &[ID]) => 1,
            // Of two, the first is more often the row's.
            Some(cell) if is_heading(cell, &[NUMBER]) => 2 + FIRST_COLUMNS - column,
            Some("#") => 3 + FIRST_COLUMNS,
            Some(cell) if mentions(cell, &[ASIDE, ACCOUNT, MARK]) => return None,
            Some(cell) if mentions(cell, &[ID, NUMBER]) && holds_numbers(3) => 4 + FIRST_COLUMNS,
            Some(_) => {
                (holds_numbers(5) && !self.mostly(column, is_date)).then_some(5 + FIRST_COLUMNS)?
            }
        };
        Some((self.mostly(column, str::is_empty), self.counts_rows(column), rank))
    }
}

impl Reading {
    pub fn of(table: &Table, choices: &Choices) -> Self {
        let (lines, width) = (&table.lines, table.width.min(FIRST_COLUMNS));
        let heading = match choices.heading {
            Some(number) => lines.iter().position(|line| line.number == number),
            None => heading_of(lines),
        };
        let is_wide =
            2 * lines.iter().filter(|line| line.filled().count() > 1).count() > lines.len();
        let is_title = |line: &&Line| {
            headings::is_title(line)
                || headings::is_field(line)
                || (is_wide && line.filled().count() == 1)
        };
        let first =
            heading.map_or_else(|| lines.iter().take_while(is_title).count(), |row| row + 1);
        let top = heading.map(|row| &lines[row]);
        let headed = |test: fn(&str) -> bool| top?.cells.iter().position(|cell| test(cell));
        let is_canvas = headed(|cell| cell.eq_ignore_ascii_case("ID"))
            .and(headed(|cell| cell.eq_ignore_ascii_case("Section")))
            .and(headed(|cell| ["student", "lastname"].contains(&&*cell.to_lowercase())))
            .and(headed(|cell| cell.to_lowercase().starts_with("sis ") || cell.ends_with(')')))
            .is_some();
        let mut reading = Self { heading, is_canvas, ..Self::default() };

        let chosen = |purpose| choices.columns.get(&purpose);
        let body = Body(lines[first..].iter().filter(|line| !headings::is_field(line)).collect());
        reading.participant = headed(is_identifier)
            .filter(|&column| body.mostly(column, |cell| participant_in(cell).is_some()));
        reading.names = match (chosen(Use::Name), top.map(headed_names), reading.participant) {
            (Some(names), ..) => names.clone(),
            // Under one heading, a name with a comma in it has been cut in two.
            (_, Some(names), _) if names == [0] && top.is_some_and(|top| top.cells.len() == 1) => {
                (0..width).collect()
            }
            (_, Some(names), _) if !names.is_empty() => names,
            (.., Some(column)) => vec![column],
            _ => body.names(width),
        };
        if let Some(top) = top.filter(|_| chosen(Use::Name).is_none()) {
            let is_again = |&column: &usize| {
                top.cells[..column.min(top.cells.len())]
                    .iter()
                    .any(|own| !own.is_empty() && own == top.cell(column))
            };
            reading.second_block = reading.names.iter().copied().find(is_again);
            reading.names.retain(|&own| reading.second_block.is_none_or(|again| own < again));
        }
        let goes_on = |line: &Line| {
            reading.name_in(line).is_empty() && line.filled().all(|own| decimal(own).is_none())
        };
        reading.subheading = heading
            .map(|row| row + 1)
            .filter(|&row| !is_canvas && lines.get(row).is_some_and(goes_on));
        let body = Body(body.0.into_iter().filter(|line| reading.is_somebody(line, top)).collect());
        let free = (0..width)
            .filter(|&own| !reading.names.contains(&own) && Some(own) != reading.participant);
        let ranked = free.clone().filter_map(|column| {
            Some((body.rank_as_number(column, top.map(|top| top.cell(column)))?, column))
        });
        let (rounded, whole): (Vec<_>, Vec<_>) = ranked
            .partition(|&(_, column)| body.0.iter().any(|line| is_rounded(line.cell(column))));
        let address =
            free.into_iter().find(|&column| body.mostly(column, |cell| cell.contains('@')));
        let one =
            |purpose, guess| chosen(purpose).map_or(guess, |own: &Vec<_>| own.first().copied());
        reading.rounded = rounded.into_iter().min().map(|(_, column)| column);
        reading.number = one(Use::Number, whole.into_iter().min().map(|(_, column)| column));
        reading.address = one(Use::Address, address);

        let is_student = |&row: &usize| {
            let line = &lines[row];
            let is_anybody = !reading.names.is_empty() || !reading.number_in(line).is_empty();
            let guess = || row >= first && is_anybody && reading.is_somebody(line, top);
            Some(row) != heading
                && choices.students.get(&line.number).copied().unwrap_or_else(guess)
        };
        reading.students = (0..lines.len()).filter(is_student).collect();
        reading
    }

    fn is_somebody(&self, line: &Line, heading: Option<&Line>) -> bool {
        let name = self.name_in(line);
        let is_total = !name.contains(char::is_alphabetic) && line.filled().any(headings::is_label);
        let is_nobody = (name.is_empty() && !self.names.is_empty())
            || is_total
            || headings::is_label(&name)
            || headings::is_footer(&name)
            || headings::is_field(line)
            || heading.is_some_and(|heading| heading.cells == line.cells)
            || (self.is_canvas && headings::is_test_student(&name));
        !is_nobody
    }

    pub(super) fn name_in(&self, line: &Line) -> String {
        Vec::from_iter(self.names.iter().map(|&column| line.cell(column)))
            .join(" ")
            .trim()
            .to_owned()
    }

    /// A spreadsheet may write 7 as 7.0.
    pub(super) fn number_in(&self, line: &Line) -> String {
        self.number.map_or("", |column| line.cell(column)).trim_end_matches(".0").to_owned()
    }

    pub fn heading<'a>(&self, table: &'a Table, column: usize) -> &'a str {
        let mut cells = self
            .subheading
            .into_iter()
            .chain(self.heading)
            .map(|row| table.lines[row].cell(column));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    /// Its letter, and its heading if it has one.
    pub fn column_name(&self, table: &Table, column: usize) -> String {
        match self.heading(table, column) {
            "" => Table::letters(column),
            heading => format!("{} “{}”", Table::letters(column), excerpt(heading)),
        }
    }

    /// By its heading, its letter, or its place from 1.
    pub fn column_called(&self, table: &Table, typed: &str) -> Result<usize, Message> {
        let (words, all) = (plain_words(typed), || 0..table.width);
        let heading = |column| self.heading(table, column);
        let found = all()
            .find(|&column| heading(column) == typed.trim())
            .or_else(|| all().find(|&own| !words.is_empty() && plain_words(heading(own)) == words))
            .or_else(|| all().find(|&own| Table::letters(own).eq_ignore_ascii_case(typed.trim())))
            .or_else(|| all().find(|&column| typed.trim().parse() == Ok(column + 1)));
        let columns = list(all().take(FIRST_COLUMNS).map(|own| self.column_name(table, own)));
        found.ok_or(msg!("roster-no-such-column", name = excerpt(typed), columns = columns))
    }
}
