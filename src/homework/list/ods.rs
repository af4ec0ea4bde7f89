//! Filling in cells of an OpenDocument spreadsheet, where a run of like rows or cells is written once.

use std::collections::BTreeMap;
use std::ops::Range;

use roxmltree::{Document, Node};

use super::Table;
use super::table::{Filling, Fillings, MOST_COLUMNS, MOST_ROWS, too_large};
use super::workbook::{Parts, Splices, attribute, damaged, named, spliced};
use crate::text::{Message, msg, xml_escaped};

pub(super) const CONTENT: &str = "content.xml";
const ROWS: &str = "number-rows-repeated";
const COLUMNS: &str = "number-columns-repeated";

type Run<'a> = (Range<usize>, Node<'a, 'a>);

fn runs<'a>(nodes: impl Iterator<Item = Node<'a, 'a>>, repeats: &str) -> Vec<Run<'a>> {
    let mut end = 0usize;
    let run = |node| {
        let count = attribute(node, repeats).and_then(|own| own.parse().ok()).unwrap_or(1);
        let start = end;
        end = end.saturating_add(count);
        (start..end, node)
    };
    nodes.map(run).collect()
}

fn rows_of<'a>(table: Node<'a, 'a>) -> Vec<Run<'a>> {
    runs(named(table.descendants(), "table-row"), ROWS)
}

fn cells_of<'a>(row: Node<'a, 'a>) -> Vec<Run<'a>> {
    runs(row.children().filter(Node::is_element), COLUMNS)
}

/// Before it is read, since the reader lays out every cell up to the farthest that is filled.
pub(super) fn check_size(content: &str) -> Result<(), Message> {
    let (content, mut area) = (Document::parse(content).map_err(damaged)?, 0usize);
    for table in named(content.descendants(), "table") {
        let (mut height, mut width) = (0, 0);
        for (rows, row) in rows_of(table) {
            let is_filled = |(_, cell): &Run| {
                cell.has_children() || cell.attributes().any(|own| own.name().contains("value"))
            };
            if let Some((columns, _)) = cells_of(row).into_iter().rfind(is_filled) {
                (height, width) = (rows.end, width.max(columns.end));
            }
        }
        area = area.saturating_add(height.saturating_mul(width));
    }
    if area > MOST_ROWS * MOST_COLUMNS / 10 { Err(too_large()) } else { Ok(()) }
}

/// The element as it is written, standing for so many, and with those splices.
fn repeated(node: Node, repeats: &str, count: usize, mut splices: Splices) -> String {
    let old = node.attributes().find(|own| own.name() == repeats);
    splices.extend(old.map(|old| (old.range_value(), count.to_string())));
    if count == 0 {
        String::new()
    } else {
        spliced(node.document().input_text(), node.range(), splices)
    }
}

/// It keeps the style of the cell that it replaces.
fn cell(old: Option<Node>, filling: &Filling) -> String {
    let style = old.and_then(|old| attribute(old, "style-name"));
    let style = style.map(|own| format!(" table:style-name=\"{}\"", xml_escaped(own)));
    let (value, shown) = match filling {
        Filling::Number(number) => {
            (format!("\"float\" office:value=\"{number}\""), number.to_string())
        }
        Filling::Text(words) => ("\"string\"".to_owned(), xml_escaped(words)),
    };
    let opening =
        format!("table:table-cell{} office:value-type={value}", style.unwrap_or_default());
    format!("<{opening}><text:p>{shown}</text:p></table:table-cell>")
}

fn new_cells(row: Node, number: usize, own: &BTreeMap<usize, Filling>) -> Result<Splices, Message> {
    let (cells, mut splices) = (cells_of(row), Splices::new());
    for (columns, old) in &cells {
        let (mut written, mut next) = (String::new(), columns.start);
        for (&column, filling) in own.range(columns.clone()) {
            if attribute(*old, "formula").is_some() {
                let place = format!("{}{number}", Table::letters(column));
                return Err(msg!("gradebook-formula", cell = place));
            }
            written += &repeated(*old, COLUMNS, column - next, Vec::new());
            written += &cell(Some(*old), filling);
            next = column + 1;
        }
        if next > columns.start {
            written += &repeated(*old, COLUMNS, columns.end - next, Vec::new());
            splices.push((old.range(), written));
        }
    }
    let (columns, last) = cells.last().ok_or_else(|| damaged(()))?;
    let (mut next, end) = (columns.end, last.range().end);
    for (&column, filling) in own.range(columns.end..) {
        splices.push((
            end..end,
            "<table:table-cell/>".repeat(column - next) + cell(None, filling).as_str(),
        ));
        next = column + 1;
    }
    Ok(splices)
}

/// The numbers that formulas last gave may no longer hold. Without them, they are worked out again.
fn without_results(content: &str) -> Result<String, Message> {
    let (document, mut splices) = (Document::parse(content).map_err(damaged)?, Splices::new());
    let is_sum = |&cell: &Node| attribute(cell, "formula").and(attribute(cell, "value")).is_some();
    for cell in document.descendants().filter(is_sum) {
        let values = cell.attributes().filter(|own| own.name().starts_with("value"));
        let shown = named(cell.children(), "p").map(|own| own.range());
        splices.extend(values.map(|own| own.range()).chain(shown).map(|old| (old, String::new())));
    }
    Ok(spliced(content, 0..content.len(), splices))
}

/// Returns the parts that change.
pub(super) fn fill(parts: &Parts, sheet: &str, fillings: &Fillings) -> Result<Parts, Message> {
    let content = parts.get(CONTENT).ok_or_else(|| damaged(()))?;
    let (document, mut splices) = (Document::parse(content).map_err(damaged)?, Splices::new());
    let table =
        named(document.descendants(), "table").find(|&own| attribute(own, "name") == Some(sheet));
    for (rows, row) in rows_of(table.ok_or_else(|| damaged(()))?) {
        let (mut written, mut next) = (String::new(), rows.start);
        for (&number, own) in
            fillings.range(rows.start.saturating_add(1)..rows.end.saturating_add(1))
        {
            written += &repeated(row, ROWS, number - 1 - next, Vec::new());
            written += &repeated(row, ROWS, 1, new_cells(row, number, own)?);
            next = number;
        }
        if next > rows.start {
            written += &repeated(row, ROWS, rows.end - next, Vec::new());
            splices.push((row.range(), written));
        }
    }
    let filled = without_results(&spliced(content, 0..content.len(), splices))?;
    Ok(Parts::from([(CONTENT.to_owned(), filled)]))
}
