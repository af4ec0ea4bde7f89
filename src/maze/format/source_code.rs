//! Finding a maze in a program: an array between brackets, a list of strings, or one long string.

use std::borrow::Cow;
use std::iter::Peekable;

use super::ReadError;
use super::lines::{Line, Text};
use crate::maze::MAX_SIDE;

/// Room for titles, and for an empty line after each row.
pub const MOST_ROWS: usize = 2 * MAX_SIDE + 16;

/// Far more than a program has above its maze.
const MOST_ARRAYS: usize = 100;
const FIRST_LINES: usize = 500;

/// An array with fewer is a place or a pair of steps, and no maze.
const FEWEST_CELLS: usize = 6;

/// It stands for a cell that is a space, which would be trimmed away.
pub const BLANK: &str = "␣";

const QUOTES: [char; 2] = ['"', '\''];

pub struct Row<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
}

pub enum Found {
    /// Rows of cells with separators, and whether they are the largest of several arrays.
    Array(Vec<Row<'static>>, bool),
    /// The contents of strings, a row to a line, and the line of the first.
    Drawing(String, usize),
}

/// Each character with its place, and whether it is part of a string.
fn quoted(code: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let mut open = None;
    code.char_indices().map(move |(place, symbol)| {
        let was_open = open.take_if(|own| *own == symbol).is_some();
        if !was_open
            && open.is_none()
            && QUOTES.contains(&symbol)
            && code[place + 1..].contains(symbol)
        {
            open = Some(symbol);
        }
        (place, symbol, was_open || open.is_some())
    })
}

fn strings_in(code: &str) -> Vec<&str> {
    let (mut strings, mut rest) = (Vec::new(), code);
    while let Some(start) = rest.find(QUOTES)
        && let Some((string, after)) = rest[start + 1..].split_once(&rest[start..=start])
    {
        strings.push(string);
        rest = after;
    }
    strings
}

/// What is given a value, and that value without a comment. A name's brackets only hold a size or a place.
fn assignment<'a>(line: Line<'a>) -> (Option<&'a str>, &'a str) {
    let outside =
        || quoted(line.text).filter(|&(.., is_quoted)| !is_quoted).map(|(place, ..)| place);
    let is_comment =
        |&place: &usize| ["//", "#", "/*"].iter().any(|sign| line.text[place..].starts_with(sign));
    let code = &line.text[..outside().find(is_comment).unwrap_or(line.text.len())];
    let equals = outside()
        .take_while(|&place| place < code.len())
        .find(|&place| code[place..].starts_with('='));
    match equals.map(|place| (&code[..place], &code[place + 1..])) {
        Some((name, value)) if value.contains(['[', '{', '(']) || value.trim().is_empty() => {
            (Some(name), value)
        }
        Some((before, _)) => (Some(before), before),
        None => (None, code),
    }
}

fn opens_array(line: Line) -> bool {
    let (name, code) = assignment(line);
    let is_tuple = code.trim_start().strip_prefix('(').is_some_and(|rest| {
        rest.trim().is_empty()
            || rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || "('\"TF".contains(c))
    });
    is_tuple
        || code.contains(['[', '{'])
            && (code.trim_start().starts_with(['[', '{']) || name.is_some() || code.contains('('))
}

/// Whether a string could be cells, and is not words.
fn is_drawn(string: &&str) -> bool {
    string.matches(char::is_lowercase).take(200).all(super::guess::is_known)
}

/// How much of it looks like cells.
fn cells_in(code: &str) -> usize {
    let drawn = strings_in(code).into_iter().filter(is_drawn).map(|own| own.chars().count());
    let digits =
        quoted(code).filter(|&(_, symbol, is_quoted)| !is_quoted && symbol.is_ascii_digit());
    let words = ["rue", "alse", "TRUE", "FALSE"].map(|word| code.matches(word).count());
    digits.count() + drawn.chain(words).sum::<usize>()
}

fn cells_of(rows: &[Row]) -> usize {
    rows.iter().flat_map(|row| row.text.lines()).map(cells_in).sum()
}

/// Between triple quotes or backticks, less the indent of the program.
fn long_string(text: Text) -> Option<(usize, Found)> {
    let opens = |line: Line| {
        let value = line.text.split_once('=')?.1.trim_start().trim_start_matches('r');
        ["\"\"\"", "'''", "`"]
            .into_iter()
            .find_map(|quote| Some((line.number, quote, value.strip_prefix(quote)?.to_owned())))
    };
    let (number, quote, first) = text.lines().take(FIRST_LINES).find_map(opens)?;
    let later = text.lines().skip_while(|line| line.number <= number).take(MOST_ROWS);
    let all = Vec::from_iter(
        [first.trim_end_matches('\\')].into_iter().chain(later.map(|line| line.raw)),
    )
    .join("\n");
    let rows = all.split_once(quote)?.0.trim_end().lines();
    let indent = |row: &str| row.len() - row.trim_start_matches([' ', '\t']).len();
    let least = rows.clone().filter(|row| !row.trim().is_empty()).map(indent).min()?;
    let drawing = Vec::from_iter(rows.map(|row| row.get(least..).unwrap_or_default())).join("\n");
    let cells = drawing.lines().filter(is_drawn).map(|row| row.trim().chars().count()).sum();
    Some((cells, Found::Drawing(drawing, number)))
}

/// The largest maze in it. Nothing if it is no program, or has none.
pub fn find(text: Text) -> Option<Result<Found, ReadError>> {
    let (mut lines, mut arrays) = (text.lines().peekable(), Vec::new());
    let is_program = text.written_lines().take(FIRST_LINES).any(opens_array);
    while is_program && arrays.len() < MOST_ARRAYS {
        while lines.next_if(|&line| !opens_array(line)).is_some() {}
        if lines.peek().is_none() {
            break;
        }
        let rest = lines.clone();
        match by_bracket(&mut lines) {
            Ok(rows) => arrays.push((cells_of(&rows), Ok(rows))),
            // Nobody can tell where a broken array ends.
            Err(error) => {
                arrays.push((rest.map(|line| cells_in(line.text)).sum::<usize>(), Err(error)));
                break;
            }
        }
    }
    let grids =
        arrays.iter().filter(|(cells, rows)| *cells >= FEWEST_CELLS && rows.is_ok()).count();
    let largest = arrays.into_iter().rev().max_by_key(|&(cells, _)| cells);
    match (largest, long_string(text)) {
        (array, Some((cells, drawing))) if cells > array.as_ref().map_or(1, |own| own.0) => {
            Some(Ok(drawing))
        }
        // A title may have a number or two in brackets.
        (Some((cells, _)), _) if cells < 4 && text.written_lines().nth(2).is_some() => None,
        (array, _) => array.map(|(_, rows)| rows.and_then(|rows| unpack(rows, grids > 1))),
    }
}

fn unpack(groups: Vec<Row<'static>>, has_others: bool) -> Result<Found, ReadError> {
    let line = groups.first().ok_or(ReadError::NoGrid)?.line;
    let strings = Vec::from_iter(groups.iter().map(|row| strings_in(&row.text)));
    // Each string is a row, unless it is one cell.
    let is_row = |string: &&str| {
        string.replace('\u{fe0f}', "").chars().count() > 1 && !super::guess::is_known(string)
    };
    if strings.iter().all(|own| {
        !own.is_empty() && own.iter().all(is_row) && (own.len() == 1 || groups.len() == 1)
    }) {
        return Ok(Found::Drawing(
            strings.concat().join("\n").replace("\\n\n", "\n").replace("\\n", ""),
            line,
        ));
    }
    let with_blanks = |text: &str| {
        ["' '", "\" \"", "''", "\"\""].iter().fold(text.to_owned(), |text, own| {
            if text.contains(',') { text.replace(own, BLANK) } else { text }
        })
    };
    let [Row { text: all, .. }] = &groups[..] else {
        let row = |row: &Row| Row { line: row.line, text: with_blanks(&row.text).into() };
        return Ok(Found::Array(groups.iter().map(row).collect(), has_others));
    };
    // One pair of brackets holds it all, so its rows are its lines, or have semicolons between them.
    let has_semicolons = all.contains([',', ' ']);
    let pieces = (line..).zip(all.lines()).flat_map(|(line, text)| {
        text.split(move |c| c == ';' && has_semicolons).map(move |piece| (line, piece.trim()))
    });
    let pieces = Vec::from_iter(pieces.filter(|(_, text)| !text.is_empty()).take(MOST_ROWS + 1));
    if let Some(&(line, _)) = pieces.get(MOST_ROWS) {
        return Err(ReadError::TooTall { line });
    }
    let rows = pieces.into_iter().map(|(line, text)| Row { line, text: with_blanks(text).into() });
    Ok(Found::Array(rows.collect(), has_others))
}

/// What `room[0]` and `room[1]` have in common, or `row0` and `row1`.
fn stem(name: &str) -> Option<&str> {
    let stem = name.trim().trim_end_matches(|c: char| c.is_ascii_digit() || "[] ".contains(c));
    name[name.find(stem)? + stem.len()..].contains(|c: char| c.is_ascii_digit()).then_some(stem)
}

/// What is in each innermost pair of brackets, as far as the end of the array.
fn by_bracket<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Vec<Row<'static>>, ReadError> {
    let (mut rows, mut open, mut depth, mut last) =
        (Vec::new(), None::<(usize, String)>, 0_usize, 1);
    // For each round bracket that is open, whether it is a tuple's and not a call's.
    let (mut round, mut array) = (Vec::new(), None);
    let has_cells =
        |text: &str| text.contains(|c: char| c.is_alphanumeric() || QUOTES.contains(&c));
    // Rows need no brackets round them all, so a new name also ends the array.
    while let Some(line) = lines.next_if(|&line| {
        depth > 0
            || rows.is_empty()
            || assignment(line).0.is_none_or(|name| array.is_some() && stem(name) == array)
    }) {
        let ((name, code), unmatched) =
            (assignment(line), |line| Err(ReadError::Brackets { line }));
        array = name.map_or(array, stem);
        for (place, symbol, is_quoted) in quoted(code) {
            last = line.number;
            let sign = match symbol {
                _ if is_quoted => '"',
                '(' => {
                    let is_call = code[..place]
                        .trim_end()
                        .ends_with(|c: char| c.is_alphanumeric() || "])".contains(c));
                    round.push(!is_call && (depth > 0 || code[..place].trim().is_empty()));
                    if round.last() == Some(&true) { '[' } else { symbol }
                }
                ')' if round.pop() == Some(true) => ']',
                _ => symbol,
            };
            match (sign, &mut open) {
                // A key of a dictionary, which may follow the maze or name it.
                (':', _) if depth > 0 && cells_of(&rows) >= FEWEST_CELLS => return Ok(rows),
                (':', _) if depth > 0 => (rows, open) = (Vec::new(), None),
                ('[' | '{', Some((line, text))) if has_cells(text) => return unmatched(*line),
                ('[' | '{', _) => (open, depth) = (Some((line.number, String::new())), depth + 1),
                (']' | '}', _) if depth == 0 => return unmatched(line.number),
                (']' | '}', _) => {
                    depth -= 1;
                    match open.take() {
                        Some(_) if rows.len() == MAX_SIDE => {
                            return Err(ReadError::TooTall { line: line.number });
                        }
                        Some((line, text)) if has_cells(&text) => {
                            rows.push(Row { line, text: text.into() })
                        }
                        // The brackets around all the rows have closed. What follows is other code.
                        None if depth == 0 => return Ok(rows),
                        _ => {}
                    }
                }
                (_, Some((_, text))) => text.push(symbol),
                ('0'..='9', None) if depth > 0 && !rows.is_empty() => {
                    return unmatched(line.number);
                }
                _ => {}
            }
        }
        if let Some((_, text)) = &mut open {
            text.push('\n');
        }
        // After `maze = [...]`, a line such as `print(maze[0])` is no row.
        let is_other = |next: &Line| {
            assignment(*next).0.is_none() && next.text.trim_start().starts_with(char::is_alphabetic)
        };
        if depth == 0 && name.is_some() && !rows.is_empty() && lines.peek().is_some_and(is_other) {
            break;
        }
    }
    if depth > 0 { Err(ReadError::Brackets { line: last }) } else { Ok(rows) }
}
