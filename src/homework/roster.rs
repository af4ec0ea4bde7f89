//! A class list, as a spreadsheet saves it or as it is pasted from one.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::notebook::{LONGEST_NAME, Ticket};
use crate::text::{Message, excerpt, msg};

const MOST_STUDENTS: usize = 1_000;
const MOST_BYTES: usize = 1 << 20;

// Without accents, and in small letters.
const NAME_WORDS: &str = "name names surname firstname lastname fullname student students pupil nombre nombres apellido apellidos alumno alumna alumnos estudiante estudiantes";
const ID_WORDS: &str =
    "id code carne carnet codigo matricula nie dni cedula rut legajo boleta expediente";
const NUMBER_WORDS: &str = "number no num n nr nro numero";
const OTHER_WORDS: &str = "email mail e correo user username usuario first last full given family middle preferred primer segundo completo paterno materno de del y and o s of the lista list";
const TITLE_WORDS: &str = "class list roster group section course students period grade homework clase lista listado nomina grupo seccion curso grado alumnos estudiantes tarea programming programacion";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub students: Vec<Ticket>,
    /// Each row with words in it that was taken for neither a student nor the headings.
    pub skipped: Vec<Message>,
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

#[derive(Default)]
struct Columns {
    names: Vec<usize>,
    number: Option<usize>,
}

/// Its words, as they are compared: without accents or capitals.
pub(super) fn plain_words(text: &str) -> Vec<String> {
    let plain: String =
        text.nfd().filter(|&c| !unicode_normalization::char::is_combining_mark(c)).collect();
    plain
        .to_lowercase()
        .split(|c: char| !c.is_alphanumeric() || c == 'º')
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn is_among(word: &str, lists: &[&str]) -> bool {
    lists.iter().any(|list| list.split(' ').any(|known| known == word))
}

/// Whether a cell is a heading with one of these words, and no word that could be someone's name.
fn is_heading(cell: &str, list: &str) -> bool {
    let words = plain_words(&cell.to_lowercase().replace("/a", "").replace("(a)", ""));
    // "Apellido 2" is a heading, but "Student 2" is somebody.
    let is_known = |word: &String| {
        is_among(word, &[NAME_WORDS, ID_WORDS, NUMBER_WORDS, OTHER_WORDS])
            || (word.len() == 1 && words.contains(&"apellido".to_owned()))
    };
    words.iter().all(is_known) && words.iter().any(|word| is_among(word, &[list]))
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The columns that it names, if it is the row of headings.
    fn headings(&self) -> Option<Columns> {
        let with =
            |list| (0..self.cells.len()).filter(move |&column| is_heading(self.cell(column), list));
        let is_other = |column| {
            [ID_WORDS, NUMBER_WORDS, "email mail correo user username usuario"]
                .iter()
                .any(|list| is_heading(self.cell(column), list))
        };
        let mut names: Vec<usize> = with(NAME_WORDS).filter(|&column| !is_other(column)).collect();
        // Beside a column of names, one headed only "Student" is the same again, or his number.
        let is_vague = |&column: &usize| {
            !is_heading(
                self.cell(column),
                "name names surname firstname lastname fullname nombre nombres apellido apellidos",
            )
        };
        if !names.iter().all(is_vague) {
            names.retain(|column| !is_vague(column));
        }
        let number = with(ID_WORDS)
            .next()
            .or(with(NUMBER_WORDS).next_back())
            .or(self.cells.iter().position(|cell| cell == "#"));
        (!names.is_empty() || number.is_some()).then_some(Columns { names, number })
    }

    fn looks_like_title(&self) -> bool {
        self.filled() == 1
            && self
                .cells
                .iter()
                .flat_map(|cell| plain_words(cell))
                .any(|word| is_among(&word, &[TITLE_WORDS]))
    }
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

/// With no headings: a column of numbers, and the first two of words.
fn guess_columns(rows: &[Row]) -> Columns {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(50);
    let mostly = |column, test: fn(&str) -> bool| {
        2 * rows.iter().filter(|row| test(row.cell(column))).count() > rows.len()
    };
    let varies = |&column: &usize| {
        rows.len() < 3 || rows.iter().any(|row| row.cell(column) != rows[0].cell(column))
    };
    let is_number = |cell: &str| {
        cell.contains(|c: char| c.is_ascii_digit())
            && cell.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let is_unique = |&column: &usize| {
        2 * rows.iter().map(|row| row.cell(column)).collect::<std::collections::BTreeSet<_>>().len()
            > rows.len()
    };
    let is_words = |&column: &usize| {
        !mostly(column, is_number)
            && !mostly(column, |cell| cell.contains('@') || cell.chars().count() < 2)
    };
    let names: Vec<usize> =
        (0..width).filter(is_words).filter(|column| width == 1 || varies(column)).take(2).collect();
    // In a list of one column, a name with a comma in it has been cut in two.
    let names = if names == [0] && !(1..width).any(|column| mostly(column, |cell| !cell.is_empty()))
    {
        (0..width).collect()
    } else {
        names
    };
    Columns {
        names,
        number: (0..width).filter(is_unique).find(|&column| mostly(column, is_number)),
    }
}

impl Roster {
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > MOST_BYTES {
            return Err(msg!("roster-too-long", limit = MOST_STUDENTS));
        }
        let rows = rows(&text.replace("\r\n", "\n").replace('\r', "\n"));
        // A title such as "Students" may come before the real one.
        let headed = rows
            .iter()
            .enumerate()
            .take(12)
            .filter_map(|(place, row)| Some((place, row.headings()?)))
            .min_by_key(|&(place, _)| rows[place].looks_like_title());
        let (titles, first, columns) = match headed {
            Some((place, columns)) if columns.names.is_empty() => (
                place,
                place + 1,
                Columns { names: guess_columns(&rows[place + 1..]).names, ..columns },
            ),
            Some((place, columns)) => (place, place + 1, columns),
            None => {
                let is_short = |row: &Row| {
                    row.filled() == 1
                        && 2 * rows.iter().filter(|other| other.filled() > 1).count() > rows.len()
                };
                let titles =
                    rows.iter().take_while(|row| row.looks_like_title() || is_short(row)).count();
                (titles, titles, guess_columns(&rows[titles..]))
            }
        };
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
