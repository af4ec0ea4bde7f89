//! Finding an array's rows, whether they are lines or stand between brackets in source code.

use std::borrow::Cow;
use std::iter::Peekable;

use super::ReadError;
use super::lines::{Line, Text};
use crate::maze::MAX_SIDE;

/// Room for titles, and for an empty line after each row.
const MOST_ROWS: usize = 2 * MAX_SIDE + 16;

/// Far more than a program has above its maze.
const MOST_ARRAYS: usize = 100;

/// An array with fewer is a place or a pair of steps, and no maze.
const FEWEST_CELLS: usize = 6;

pub struct Row<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
}

/// Without a comment, and without the name that an array is given, whose brackets only hold a size.
fn code_of<'a>(line: Line<'a>) -> &'a str {
    let code = ["//", "#", "/*"]
        .iter()
        .fold(line.text, |code, sign| code.split(sign).next().unwrap_or(""));
    match code.split_once('=') {
        Some((_, value)) if value.contains(['[', '{']) || value.trim().is_empty() => value,
        Some((before, _)) => before,
        None => code,
    }
}

fn opens_array(line: Line) -> bool {
    let code = code_of(line);
    code.contains(['[', '{'])
        && (code.trim_start().starts_with(['[', '{']) || line.text.contains(['=', '(']))
}

/// The rows, and whether they are the largest of several arrays.
pub fn rows(text: Text) -> Result<(Vec<Row>, bool), ReadError> {
    if !text.written_lines().take(20).any(opens_array) {
        return Ok((by_line(text)?, false));
    }
    let cells = |text: &str| text.matches(['0', '1']).count();
    let mut lines = text.lines().peekable();
    let mut arrays = Vec::new();
    while arrays.len() < MOST_ARRAYS {
        while lines.next_if(|&line| !opens_array(line)).is_some() {}
        if lines.peek().is_none() {
            break;
        }
        let rest = lines.clone();
        match by_bracket(&mut lines) {
            Ok(rows) => arrays.push((rows.iter().map(|row| cells(&row.text)).sum(), Ok(rows))),
            // Nobody can tell where a broken array ends.
            Err(error) => {
                arrays.push((rest.map(|line| cells(line.text)).sum::<usize>(), Err(error)));
                break;
            }
        }
    }
    let grids =
        arrays.iter().filter(|(cells, rows)| *cells >= FEWEST_CELLS && rows.is_ok()).count();
    let largest = arrays.into_iter().rev().max_by_key(|&(cells, _)| cells);
    Ok((unpack(largest.ok_or(ReadError::NoGrid)?.1?)?, grids > 1))
}

fn unpack(groups: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    match &groups[..] {
        // One pair of brackets holds it all, so its rows are its lines or its strings.
        [Row { line, text: all }] => {
            let pieces: Vec<(usize, &str)> = match all.contains(['"', '\''])
                && all.split(',').all(|piece| piece.trim().len() != 3)
            {
                true => all
                    .lines()
                    .zip(*line..)
                    .flat_map(|(text, line)| text.split(',').map(move |piece| (line, piece)))
                    .take(MOST_ROWS + 1)
                    .collect(),
                false => (*line..).zip(all.lines()).take(MOST_ROWS + 1).collect(),
            };
            if let Some(&(line, _)) = pieces.get(MOST_ROWS) {
                return Err(ReadError::TooTall { line });
            }
            let written = pieces.into_iter().filter(|(_, text)| !text.trim().is_empty());
            Ok(written
                .map(|(line, text)| Row { line, text: text.trim().to_owned().into() })
                .collect())
        }
        _ => Ok(groups),
    }
}

fn by_line(text: Text) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::new();
    for line in text.lines() {
        if rows.len() < MOST_ROWS {
            rows.push(Row { line: line.number, text: line.raw.into() });
        } else if !line.text.is_empty() {
            return Err(ReadError::TooTall { line: line.number });
        }
    }
    Ok(rows)
}

/// What is in each innermost pair of brackets, as far as the end of the array.
fn by_bracket<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Vec<Row<'static>>, ReadError> {
    let (mut rows, mut open, mut depth, mut last) =
        (Vec::new(), None::<(usize, String)>, 0_usize, 1);
    let has_cells = |text: &str| text.contains(char::is_alphanumeric);
    // Rows need no brackets round them all, so a new name also ends the array.
    while let Some(line) =
        lines.next_if(|line| depth > 0 || rows.is_empty() || !line.text.contains('='))
    {
        let unmatched = |line| Err(ReadError::Brackets { line });
        for symbol in code_of(line).chars() {
            last = line.number;
            match (symbol, &mut open) {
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
                ('0'..='9', None) if !rows.is_empty() => return unmatched(line.number),
                _ => {}
            }
        }
        if let Some((_, text)) = &mut open {
            text.push('\n');
        }
    }
    if depth > 0 { Err(ReadError::Brackets { line: last }) } else { Ok(rows) }
}
