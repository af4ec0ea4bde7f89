//! Workbooks. calamine reads them. It cannot write, and the libraries that can would lose the
//! teacher's formats, so marks go straight into the file's own XML.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::ops::Range;

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use roxmltree::Node;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::reading::heading_of;
use super::table::{Fillings, Line, MOST_COLUMNS, MOST_ROWS, too_large};
use super::{ods, xlsx};
use crate::text::{Message, msg};

const MOST_UNPACKED: u64 = 32 << 20;

#[derive(Clone, Debug)]
pub(super) struct Workbook {
    is_ods: bool,
    pub sheets: Vec<String>,
    pub sheet: usize,
}

/// A workbook's XML files, by name.
pub(super) type Parts = BTreeMap<String, String>;

pub(super) fn damaged<E>(_: E) -> Message {
    msg!("roster-not-a-list")
}

fn parts_of(bytes: &[u8]) -> Result<Parts, Message> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut parts, mut room) = (Parts::new(), MOST_UNPACKED);
    for index in 0..zip.len() {
        let (name, mut contents) = (name_at(&zip, index), Vec::new());
        let entry = zip.by_index(index).map_err(damaged)?;
        room -= entry.take(room).read_to_end(&mut contents).map_err(damaged)? as u64;
        if room == 0 {
            return Err(too_large());
        }
        parts.extend(String::from_utf8(contents).map(|text| (name, text)));
    }
    Ok(parts)
}

fn name_at(zip: &ZipArchive<Cursor<&[u8]>>, index: usize) -> String {
    zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned()
}

/// A sheet's cells, by row and column.
#[derive(Default)]
struct Cells(BTreeMap<usize, Vec<String>>);

impl Cells {
    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Message> {
        let value = value.to_string();
        if value.trim().is_empty() {
            return Ok(());
        }
        if row >= MOST_ROWS || column >= MOST_COLUMNS {
            return Err(too_large());
        }
        let cells = self.0.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = value;
        Ok(())
    }

    /// A cell at a time, since one far from the rest would make the whole sheet huge.
    fn of_xlsx(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Self, Message> {
        let mut cells = Self::default();
        // A sheet may be a chart.
        let Ok(mut reader) = book.worksheet_cells_reader(sheet) else { return Ok(cells) };
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            cells.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(cells)
    }

    fn of_ods(book: &mut Ods<Cursor<&[u8]>>, sheet: &str) -> Result<Self, Message> {
        let (range, mut cells) = (book.worksheet_range(sheet).map_err(damaged)?, Self::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.put(top as usize + row, left as usize + column, value)?;
        }
        Ok(cells)
    }
}

impl Workbook {
    pub fn read(bytes: &[u8], sheet: Option<usize>) -> Result<(Self, Vec<Line>), Message> {
        match parts_of(bytes)?.get(ods::CONTENT) {
            Some(content) => {
                ods::check_size(content)?;
                Self::of(Ods::new(Cursor::new(bytes)).map_err(damaged)?, true, sheet, Cells::of_ods)
            }
            None => {
                let book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
                Self::of(book, false, sheet, Cells::of_xlsx)
            }
        }
    }

    fn of<'a, Book: Reader<Cursor<&'a [u8]>>>(
        mut book: Book,
        is_ods: bool,
        chosen: Option<usize>,
        read: fn(&mut Book, &str) -> Result<Cells, Message>,
    ) -> Result<(Self, Vec<Line>), Message> {
        let visible =
            book.sheets_metadata().iter().filter(|own| own.visible == SheetVisible::Visible);
        let sheets = Vec::from_iter(visible.map(|own| own.name.clone()));
        let mut best = None;
        for sheet in (0..sheets.len()).filter(|&sheet| chosen.is_none_or(|own| own == sheet)) {
            let line = |(row, cells): (usize, Vec<String>)| {
                Line::new(row + 1, cells.iter().map(String::as_str))
            };
            let lines = Vec::from_iter(read(&mut book, &sheets[sheet])?.0.into_iter().map(line));
            // The first may be a cover.
            if heading_of(&lines).is_some() || chosen.is_some() {
                best = Some((sheet, lines));
                break;
            }
            best = best.or((!lines.is_empty()).then_some((sheet, lines)));
        }
        let (sheet, lines) = best.ok_or(msg!("roster-empty"))?;
        Ok((Self { is_ods, sheets, sheet }, lines))
    }

    pub fn ending(&self) -> &'static str {
        if self.is_ods { "ods" } else { "xlsx" }
    }

    pub fn filled(&self, bytes: &[u8], fillings: &Fillings) -> Result<Vec<u8>, Message> {
        let fill = if self.is_ods { ods::fill } else { xlsx::fill };
        let changed = fill(&parts_of(bytes)?, &self.sheets[self.sheet], fillings)?;
        let mut old = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut new = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..old.len() {
            let name = name_at(&old, index);
            if let Some(text) = changed.get(&name) {
                new.start_file(name, SimpleFileOptions::default()).map_err(damaged)?;
                new.write_all(text.as_bytes()).map_err(damaged)?;
            } else {
                new.raw_copy_file(old.by_index_raw(index).map_err(damaged)?).map_err(damaged)?;
            }
        }
        Ok(new.finish().map_err(damaged)?.into_inner())
    }
}

/// Stretches of a text, each with what takes its place.
pub(super) type Splices = Vec<(Range<usize>, String)>;

/// That stretch of the text, with the splices made.
pub(super) fn spliced(text: &str, within: Range<usize>, mut splices: Splices) -> String {
    splices.sort_by_key(|(old, _)| (old.start, old.end));
    let (mut written, mut copied) = (String::new(), within.start);
    for (old, new) in splices {
        written.extend([&text[copied..old.start.max(copied)], &new]);
        copied = old.end.max(copied);
    }
    written + &text[copied..within.end]
}

pub(super) fn named<'a, 'b>(
    nodes: impl Iterator<Item = Node<'a, 'b>>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'b>>
where
    'b: 'a,
{
    nodes.filter(move |node| node.tag_name().name() == name)
}

/// By its name without a prefix.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|own| own.name() == name).map(|own| own.value())
}
