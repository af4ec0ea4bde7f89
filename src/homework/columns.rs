//! Telling which columns of a class list hold the names and the numbers.

use crate::text::plain_words;

// Without accents, and in small letters.
const NAME_WORDS: &str = "name names surname firstname lastname fullname student students pupil nombre nombres apellido apellidos alumno alumna alumnos estudiante estudiantes";
const ID_WORDS: &str =
    "id code carne carnet codigo matricula nie dni cedula rut legajo boleta expediente";
const NUMBER_WORDS: &str = "number no num n nr nro numero";
const OTHER_WORDS: &str = "email mail e correo user username usuario first last full given family middle preferred primer segundo completo paterno materno de del y and o s of the lista list";
const TITLE_WORDS: &str = "class list roster group section course students period grade homework clase lista listado nomina grupo seccion curso grado alumnos estudiantes tarea programming programacion";

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

#[derive(Default)]
pub struct Columns {
    pub names: Vec<usize>,
    pub number: Option<usize>,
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
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> usize {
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

/// How many rows are titles, the place of the first student, and his columns.
pub fn find(rows: &[Row]) -> (usize, usize, Columns) {
    // "Rut" heads a column of numbers in Chile, but it is a name too.
    let is_borne_out = |(place, columns): &(usize, Columns)| {
        let has_digit = |row: &Row| {
            columns
                .number
                .is_some_and(|column| row.cell(column).contains(|c: char| c.is_ascii_digit()))
        };
        !columns.names.is_empty() || rows[place + 1..].iter().any(has_digit)
    };
    // A title such as "Students" may come before the real one.
    let headed = rows
        .iter()
        .enumerate()
        .take(12)
        .filter_map(|(place, row)| Some((place, row.headings()?)))
        .filter(is_borne_out)
        .min_by_key(|&(place, _)| rows[place].looks_like_title());
    match headed {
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
    }
}
