//! A table from a CSV file, a workbook or the clipboard, and the same file with some cells filled in.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use super::workbook::Workbook;
use crate::maze::Cost;
use crate::text::{Message, msg, not_a_formula};

const MOST_BYTES: usize = 4 << 20;
pub(super) const MOST_ROWS: usize = 10_000;
pub(super) const MOST_COLUMNS: usize = 1_000;

/// A row that has something in it.
#[derive(Clone, Debug, Default)]
pub struct Line {
    /// As an editor or a spreadsheet numbers it.
    pub number: usize,
    pub cells: Vec<String>,
    /// The columns whose cells seem to hold the rows below as well, for want of a quotation mark.
    pub(super) swallowing: Vec<usize>,
}

#[derive(Clone, Debug)]
enum Form {
    Text { separator: u8 },
    Workbook(Workbook),
}

#[derive(Clone, Debug)]
pub struct Table {
    pub lines: Vec<Line>,
    pub width: usize,
    bytes: Arc<[u8]>,
    form: Form,
}

pub(super) enum Filling {
    Number(Cost),
    Text(String),
}

/// By the number of a line, and then by column.
pub(super) type Fillings = BTreeMap<usize, BTreeMap<usize, Filling>>;

pub(super) fn too_large() -> Message {
    msg!("roster-too-large", size = MOST_BYTES >> 20, rows = MOST_ROWS, columns = MOST_COLUMNS)
}

impl Line {
    pub(super) fn new<'a>(number: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let tidy = |cell: &str| {
            let cell: String = cell.nfc().filter(|&c| !"\u{feff}\u{200b}".contains(c)).collect();
            let words = cell.split(|c: char| c.is_whitespace() || c.is_control());
            Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
        };
        Self { number, cells: cells.map(tidy).collect(), swallowing: Vec::new() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn words(&self) -> String {
        Vec::from_iter(self.filled()).join(" ")
    }
}

fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few names are little to go on, so it is told where most of them come from.
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0
}

/// A comma may be part of a name, so it is the last resort.
fn separator_of(text: &str) -> u8 {
    let unquoted: String = text.split('"').step_by(2).collect();
    let lines_with = |sign: u8| {
        unquoted.split(['\n', '\r']).filter(|line| line.contains(char::from(sign))).count()
    };
    let fits = |&sign: &u8| lines_with(sign) > 0 && 2 * lines_with(sign) >= lines_with(b',');
    [b'\t', b';'].into_iter().find(fits).unwrap_or(b',')
}

/// Each record, with the number of its line and its place in the text.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, Range<usize>, StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let (mut reader, mut line, mut counted) = (builder.from_reader(text.as_bytes()), 1, 0);
    std::iter::from_fn(move || {
        let (from, mut record) = (reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let raw = text.get(from..reader.position().byte() as usize)?;
        let start = from + raw.len() - raw.trim_start_matches(['\r', '\n']).len();
        line += text[counted..start].replace("\r\n", "\n").matches(['\r', '\n']).count();
        counted = start;
        Some((line, start..start + raw.trim_matches(['\r', '\n']).len(), record))
    })
}

fn lines_of(text: &str, separator: u8) -> Result<Vec<Line>, Message> {
    let mut lines = Vec::new();
    for (number, place, record) in records(text, separator) {
        let mut line = Line::new(number, record.iter().take(MOST_COLUMNS));
        // Excel's note of the separator, and the fence round what is copied from a chat.
        let is_wrapping = ["sep=", "```"].iter().any(|own| line.cell(0).starts_with(own));
        if line.filled().next().is_none() || is_wrapping {
            continue;
        }
        if lines.len() == MOST_ROWS || record.len() > MOST_COLUMNS {
            return Err(too_large());
        }
        let has_lines = |cell: &str| cell.trim().contains(['\r', '\n']);
        if record.iter().any(has_lines) && text[place].matches('"').count() % 2 == 1 {
            return Err(msg!("roster-open-quote").at_line(number));
        }
        let swallows = |&column: &usize| {
            has_lines(&record[column]) && record[column].contains(char::from(separator))
        };
        line.swallowing = (0..record.len()).filter(swallows).collect();
        lines.push(line);
    }
    Ok(lines)
}

impl Table {
    /// Of a workbook, that sheet, or else the first with headings or anything at all.
    pub fn read(bytes: Arc<[u8]>, sheet: Option<usize>) -> Result<Self, Message> {
        if bytes.len() > MOST_BYTES {
            return Err(too_large());
        }
        let (form, lines) = if bytes.starts_with(b"PK\x03\x04") {
            let (workbook, lines) = Workbook::read(&bytes, sheet)?;
            (Form::Workbook(workbook), lines)
        } else {
            let text = decoded(&bytes);
            if text.contains('\0') {
                return Err(msg!("roster-not-a-list"));
            }
            let separator = separator_of(&text);
            (Form::Text { separator }, lines_of(&text, separator)?)
        };
        let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        Ok(Self { lines, width, bytes, form })
    }

    /// A workbook's sheets, and the place of the one that was read.
    pub fn sheets(&self) -> (&[String], usize) {
        match &self.form {
            Form::Text { .. } => (&[], 0),
            Form::Workbook(workbook) => (&workbook.sheets, workbook.sheet),
        }
    }

    /// Of a file of its kind.
    pub fn ending(&self) -> &'static str {
        match &self.form {
            Form::Text { .. } => "csv",
            Form::Workbook(workbook) => workbook.ending(),
        }
    }

    /// As a spreadsheet names a column.
    pub fn letters(column: usize) -> String {
        let before = (column / 26).checked_sub(1).map(Self::letters).unwrap_or_default();
        format!("{before}{}", char::from(b'A' + (column % 26) as u8))
    }

    /// Its own decimals tell it. With none, semicolons go with decimal commas.
    fn has_decimal_commas(&self, separator: u8) -> bool {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|c| c.is_ascii_digit());
        // Three digits after the sign may be the thousands of a student's number.
        let count = |sign| {
            let parts = self.lines.iter().flat_map(Line::filled).filter_map(|c| c.split_once(sign));
            parts.filter(|(a, b)| is_digits(a) && is_digits(b) && b.len() != 3).count()
        };
        match (count(','), count('.')) {
            (0, 0) => separator == b';',
            (commas, points) => commas > points,
        }
    }

    /// The same file, with those cells changed and no others.
    pub(super) fn filled(&self, fillings: &Fillings) -> Result<Vec<u8>, Message> {
        match &self.form {
            Form::Workbook(workbook) => workbook.filled(&self.bytes, fillings),
            &Form::Text { separator } => {
                let old = decoded(&self.bytes);
                let text = self.text_with(&old, separator, fillings);
                // Without a byte-order mark Excel mangles accents, so only a file that did without one goes on so.
                let did_without =
                    old.as_bytes() == &*self.bytes && old.is_ascii() == text.is_ascii();
                Ok([if did_without { "" } else { "\u{feff}" }, &text].concat().into_bytes())
            }
        }
    }

    /// A workbook's values as CSV, with those cells changed.
    pub(super) fn filled_as_text(&self, fillings: &Fillings) -> Result<Vec<u8>, Message> {
        if matches!(self.form, Form::Text { .. }) {
            return self.filled(fillings);
        }
        let mut rows =
            vec![vec![String::new(); self.width]; self.lines.last().map_or(0, |l| l.number)];
        for line in &self.lines {
            for (own, cell) in rows[line.number - 1].iter_mut().zip(&line.cells) {
                *own = if cell.parse::<f64>().is_ok() { cell.clone() } else { not_a_formula(cell) };
            }
        }
        Self::read(crate::text::csv(rows).into(), None)?.filled(fillings)
    }

    fn text_with(&self, text: &str, separator: u8, fillings: &Fillings) -> String {
        let sign = if self.has_decimal_commas(separator) { "," } else { "." };
        // Importers want rows of one length.
        let widest = fillings.values().flat_map(BTreeMap::keys).max().map_or(0, |last| last + 1);
        let (mut written, mut copied) = (String::new(), 0);
        for (number, place, record) in records(text, separator) {
            let own = fillings.get(&number);
            if own.is_none() && (widest <= self.width || record.len() < self.width) {
                continue;
            }
            let cell = |column| match own.and_then(|own| own.get(&column)) {
                Some(Filling::Number(number)) => number.to_string().replace('.', sign),
                Some(Filling::Text(words)) => not_a_formula(words),
                None => record.get(column).unwrap_or_default().to_owned(),
            };
            let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
            let cells = (0..widest.max(record.len())).map(cell);
            writer.write_record(cells).expect("memory takes any write");
            let row = writer.into_inner().expect("memory takes any write");
            written += &text[copied..place.start];
            written += String::from_utf8_lossy(&row).trim_end_matches('\n');
            copied = place.end;
        }
        written + &text[copied..]
    }
}
