//! Finding an array's rows, whether they are lines or stand between brackets in source code.

use std::borrow::Cow;

use super::ReadError;
use super::lines::{Line, Text};
use crate::maze::MAX_SIDE;

/// Room for titles, and for an empty line after each row.
const MOST_ROWS: usize = 2 * MAX_SIDE + 16;

pub struct Row<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
}

/// Without a comment, and without what is before an `=`, where brackets only give a size.
fn code_of<'a>(line: Line<'a>) -> &'a str {
    let code = ["//", "#", "/*"]
        .iter()
        .fold(line.text, |code, sign| code.split(sign).next().unwrap_or(""));
    code.split_once('=').map_or(code, |(_, value)| value)
}

pub fn rows(text: Text) -> Result<Vec<Row>, ReadError> {
    let opens_array = |line: Line| {
        let code = code_of(line);
        code.contains(['[', '{'])
            && (code.trim_start().starts_with(['[', '{']) || line.text.contains(['=', '(']))
    };
    if !text.written_lines().take(20).any(opens_array) {
        return by_line(text);
    }
    let lines = text.lines().skip_while(|&line| !opens_array(line));
    match by_bracket(lines)? {
        // One pair of brackets holds it all, so its rows are its lines or its strings.
        (groups, last) if groups.len() == 1 => {
            let Row { line, text: all } = &groups[0];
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
            if pieces.len() > MOST_ROWS {
                return Err(ReadError::TooTall { line: last });
            }
            let written = pieces.into_iter().filter(|(_, text)| !text.trim().is_empty());
            Ok(written
                .map(|(line, text)| Row { line, text: text.trim().to_owned().into() })
                .collect())
        }
        (groups, _) => Ok(groups),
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

/// What is in each innermost pair of brackets, as far as the end of the array, and its last line.
fn by_bracket<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<(Vec<Row<'static>>, usize), ReadError> {
    let (mut rows, mut open, mut depth, mut last) =
        (Vec::new(), None::<(usize, String)>, 0_usize, 1);
    let has_cells = |text: &str| text.contains(char::is_alphanumeric);
    for line in lines {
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
                        None if depth == 0 => return Ok((rows, last)),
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
    if depth > 0 { Err(ReadError::Brackets { line: last }) } else { Ok((rows, last)) }
}
