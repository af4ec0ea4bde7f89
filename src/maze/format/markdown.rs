//! A Markdown table, as rows with semicolons between their cells.

use super::lines::Text;
use super::source_code::{BLANK, MOST_ROWS, Row};

fn cells_of(row: &str) -> Vec<&str> {
    let inside = row.trim().strip_prefix('|').unwrap_or(row.trim());
    let cells = inside.strip_suffix('|').unwrap_or(inside).split('|').map(str::trim);
    let bare =
        |cell| str::strip_prefix(cell, "**").and_then(|own| own.strip_suffix("**")).unwrap_or(cell);
    cells.map(|cell| bare(cell).trim_matches(['`', '\u{fe0f}']).trim_start_matches('\\')).collect()
}

/// Nothing if there is none. Its heading is kept only if it is a row of cells.
pub fn rows(text: Text) -> Option<Vec<Row<'static>>> {
    let mut lines =
        text.written_lines().take(MOST_ROWS).skip_while(|line| !line.text.contains('|'));
    let (top, rule) = (lines.next()?, lines.next()?);
    let is_rule = |cell: &&str| cell.contains('-') && cell.trim_matches([':', '-']).is_empty();
    let heading = cells_of(top.text);
    if heading.len() < 2
        || cells_of(rule.text).len() != heading.len()
        || !cells_of(rule.text).iter().all(is_rule)
    {
        return None;
    }
    let body = Vec::from_iter(lines.take_while(|line| line.text.contains('|')));
    let counts = |cells: &[&str]| {
        [0, 1]
            .iter()
            .any(|first| (*first..).zip(cells).all(|(number, cell)| cell.parse() == Ok(number)))
    };
    let firsts = Vec::from_iter(body.iter().map(|line| cells_of(line.text)[0]));
    let is_numbered =
        counts(&firsts) && (firsts.len() > 2 || heading[0].is_empty() && counts(&heading[1..]));
    let heading = &heading[usize::from(is_numbered)..];
    let is_below = |cell: &&str| {
        (!cell.is_ascii() || super::guess::is_known(cell))
            && body.iter().any(|line| cells_of(line.text).contains(cell))
    };
    let is_strange = |cell: &&&str| !cell.is_empty() && !is_below(cell);
    let is_short = |cell: &&str| cell.chars().count() <= 2 || super::guess::is_known(cell);
    let is_heading = is_numbered
        || (heading.len() > 2 && counts(heading))
        || heading.iter().all(|cell| cell.is_empty())
        || heading.iter().filter(is_strange).count() > 2
        || !heading.iter().all(is_short);
    let row = |line: super::lines::Line| {
        let cells = cells_of(line.text).into_iter().skip(usize::from(is_numbered));
        let cells = Vec::from_iter(cells.map(|cell| if cell.is_empty() { BLANK } else { cell }));
        Row { line: line.number, text: cells.join(";").into() }
    };
    Some((!is_heading).then_some(top).into_iter().chain(body.iter().copied()).map(row).collect())
}
