//! Filling in cells of an Excel workbook.

use roxmltree::{Document, Node};

use super::Table;
use super::table::{Filling, Fillings};
use super::workbook::{Parts, Splices, attribute, damaged, named, spliced};
use crate::text::{Message, msg, xml_escaped};

const BOOK: &str = "xl/workbook.xml";
const LINKS: &str = "xl/_rels/workbook.xml.rels";

fn parsed<'a>(parts: &'a Parts, name: &str) -> Result<Document<'a>, Message> {
    Document::parse(parts.get(name).ok_or_else(|| damaged(()))?).map_err(damaged)
}

fn column_of(cell: Node) -> Option<usize> {
    let letters = attribute(cell, "r")?.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |sum, letter| 26 * sum + usize::from(letter - b'A') + 1).checked_sub(1)
}

/// It keeps the style of the cell that it replaces.
fn cell(row: Node, place: String, old: Option<Node>, filling: &Filling) -> String {
    let style = old.and_then(|old| attribute(old, "s")?.parse::<u32>().ok());
    let style = style.map(|style| format!(" s=\"{style}\"")).unwrap_or_default();
    // Some programs give every element a prefix.
    let space = row.tag_name().namespace().filter(|&own| row.default_namespace() != Some(own));
    let space = space.map(|own| format!(" xmlns=\"{}\"", xml_escaped(own))).unwrap_or_default();
    let rest = match filling {
        Filling::Number(number) => format!("><v>{number}</v>"),
        Filling::Text(words) => format!(" t=\"inlineStr\"><is><t>{}</t></is>", xml_escaped(words)),
    };
    format!("<c{space} r=\"{place}\"{style}{rest}</c>")
}

fn new_cells(sheet: &Document, fillings: &Fillings) -> Result<Splices, Message> {
    let (mut splices, mut number) = (Splices::new(), 0);
    for row in named(sheet.descendants(), "row") {
        number = attribute(row, "r").and_then(|own| own.parse().ok()).unwrap_or(number + 1);
        let mut next = 0;
        let cells = Vec::from_iter(named(row.children(), "c").map(|cell| {
            next = column_of(cell).unwrap_or(next) + 1;
            (next - 1, cell)
        }));
        for (&column, filling) in fillings.get(&number).into_iter().flatten() {
            let place = format!("{}{number}", Table::letters(column));
            let (stretch, old) = match cells.iter().find(|(own, _)| *own >= column) {
                Some(&(own, old)) if own == column => (old.range(), Some(old)),
                Some((_, after)) => (after.range().start..after.range().start, None),
                None => {
                    let end = cells.last().ok_or_else(|| damaged(()))?.1.range().end;
                    (end..end, None)
                }
            };
            if old.is_some_and(|old| named(old.children(), "f").next().is_some()) {
                return Err(msg!("gradebook-formula", cell = place));
            }
            splices.push((stretch, cell(row, place, old, filling)));
        }
    }
    Ok(splices)
}

/// The sheet's stated size, and the numbers that its formulas last gave, may no longer hold.
fn outdated(sheet: &Document) -> Splices {
    let sums = named(sheet.descendants(), "f").filter_map(|formula| formula.parent());
    let sums = sums.filter(|&cell| attribute(cell, "t").is_none_or(|kind| kind == "n"));
    let results = sums.flat_map(|cell| named(cell.children(), "v"));
    let all = results.chain(named(sheet.root_element().children(), "dimension"));
    all.map(|node| (node.range(), String::new())).collect()
}

/// Returns the parts that change.
pub(super) fn fill(parts: &Parts, sheet: &str, fillings: &Fillings) -> Result<Parts, Message> {
    let (book, links) = (parsed(parts, BOOK)?, parsed(parts, LINKS)?);
    let whole = |document: &Document, splices| {
        spliced(document.input_text(), 0..document.input_text().len(), splices)
    };
    // With no record of its last calculation, Excel makes a new one.
    let record = named(book.descendants(), "calcPr").map(|node| (node.range(), String::new()));
    let mut changed = Parts::from([(BOOK.to_owned(), whole(&book, record.collect()))]);
    for listed in named(book.descendants(), "sheet") {
        let link = links.descendants().find(|&own| attribute(own, "Id") == attribute(listed, "id"));
        let target = link.and_then(|link| attribute(link, "Target")).ok_or_else(|| damaged(()))?;
        let path = target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned);
        let own = parsed(parts, &path)?;
        let mut splices = outdated(&own);
        if attribute(listed, "name") == Some(sheet) {
            splices.extend(new_cells(&own, fillings)?);
        }
        changed.insert(path, whole(&own, splices));
    }
    Ok(changed)
}
