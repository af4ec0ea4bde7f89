//! A class list, as a spreadsheet saves it or as it is pasted from one.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::columns::{self, Row};
use crate::notebook::{LONGEST_NAME, Ticket};
use crate::text::{Message, excerpt, msg};

const MOST_STUDENTS: usize = 1_000;
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub students: Vec<Ticket>,
    /// Each row with words in it that was taken for neither a student nor the headings.
    pub skipped: Vec<Message>,
}

fn rows(text: &str) -> Vec<Row> {
    // A comma may be part of a name, so it is the last resort.
    let unquoted: String = text.split('"').step_by(2).collect();
    let lines_with =
        |sign: u8| unquoted.lines().filter(|line| line.contains(char::from(sign))).count();
    let delimiter = [b'\t', b';']
        .into_iter()
        .find(|&sign| lines_with(sign) > 0 && 2 * lines_with(sign) >= lines_with(b','))
        .unwrap_or(b',');
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let tidy = |cell: &str| {
        let cell: String = cell.nfc().filter(|&c| !"\u{feff}\u{200b}".contains(c)).collect();
        cell.split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, |place| place.line() as usize),
        cells: record.iter().map(tidy).collect(),
    };
    let is_wanted = |row: &Row| row.filled() > 0 && !row.cell(0).starts_with("sep=");
    reader.into_records().flatten().map(row).filter(is_wanted).collect()
}

impl Roster {
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > MOST_BYTES {
            return Err(msg!("roster-too-long", limit = MOST_STUDENTS));
        }
        let rows = rows(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let (titles, first, columns) = columns::find(&rows);
        let skip = |row: &Row| {
            msg!("roster-skipped", line = row.line, text = excerpt(row.cells.join(" ").trim()))
        };
        let mut roster =
            Self { students: Vec::new(), skipped: rows[..titles].iter().map(skip).collect() };
        for row in &rows[first..] {
            // Under one heading, a name with a comma in it has been cut in two as well.
            let is_whole_row =
                first > titles && rows[titles].cells.len() == 1 && columns.number.is_none();
            let parts: Vec<&str> = if is_whole_row {
                row.cells.iter().map(String::as_str).collect()
            } else {
                columns.names.iter().map(|&column| row.cell(column)).collect()
            };
            let (name, number) = (
                parts.join(" ").trim().to_owned(),
                // A spreadsheet may write 7 as 7.0.
                columns
                    .number
                    .map_or("", |column| row.cell(column))
                    .trim_end_matches(".0")
                    .to_owned(),
            );
            if name.chars().count().max(number.chars().count()) > LONGEST_NAME {
                return Err(msg!(
                    "fault",
                    line = row.line,
                    cause = msg!("roster-long-name", limit = LONGEST_NAME)
                ));
            }
            match (name.is_empty(), columns.names.is_empty() && !number.is_empty()) {
                (true, false) => roster.skipped.push(skip(row)),
                _ => roster.students.push(Ticket { name, number, twin: 0 }),
            }
        }
        match roster.students.len() {
            0 => Err(msg!("roster-empty")),
            1..=MOST_STUDENTS => Ok(roster.with_twins_numbered()),
            _ => Err(msg!("roster-too-long", limit = MOST_STUDENTS)),
        }
    }

    fn with_twins_numbered(mut self) -> Self {
        let mut alike: BTreeMap<Ticket, Vec<usize>> = BTreeMap::new();
        for (place, student) in self.students.iter().enumerate() {
            alike.entry(student.clone()).or_default().push(place);
        }
        for places in alike.into_values().filter(|places| places.len() > 1) {
            (1..).zip(places).for_each(|(twin, place)| self.students[place].twin = twin);
        }
        self
    }
}
