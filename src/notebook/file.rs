//! A notebook as one Markdown file.

use std::collections::BTreeMap;

use super::cell::is_drawing;
use super::edit::definition;
use super::part::{join, split};
use super::picture::without_stray_pictures;
use super::{Content, Document, Markup, Notebook, Part, Work};
use crate::keys::Fields;
use crate::text::{Message, msg};
use crate::world::World;

/// The version of the format that this release writes. A file that states none is taken as 1.
const FORMAT: u32 = 2;
pub const MAX_BYTES: usize = crate::maze::MAX_BYTES;
pub(super) const MAX_PARTS: usize = 2_000;
const MAX_PROSE_BYTES: usize = 2 << 20;
const STAMP: &str = "<!-- paso notebook, format";

/// From UTF-8, or from UTF-16 with its byte-order mark. The flag is whether any letter was lost.
pub fn decoded(bytes: &[u8]) -> (String, bool) {
    let (text, _, lost_letters) = encoding_rs::UTF_8.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), lost_letters)
}

/// Paso closes every block that it writes, so such a text of its own has been cut short.
pub fn ends_inside_a_cell(text: &str) -> bool {
    check_prose_length(text).is_ok()
        && split(&format!("{text}\n\n.")).last().is_some_and(|part| part.kind == Markup::Toml)
}

/// Takes the stamp off the first line, and leaves the line, so that the others keep their numbers.
fn unstamped(text: &str) -> Result<String, Message> {
    let Some(rest) = text.trim_start().strip_prefix(STAMP) else { return Ok(text.to_owned()) };
    let (number, after) = rest.split_once("-->").ok_or(msg!("notebook-bad-format"))?;
    match number.trim().parse::<u64>() {
        Ok(format) if format > u64::from(FORMAT) => {
            Err(msg!("notebook-newer", format = format.to_string(), known = FORMAT))
        }
        Ok(1..) => Ok(format!("{}{after}", &text[..text.len() - text.trim_start().len()])),
        _ => Err(msg!("notebook-bad-format")),
    }
}

/// Only mazes make a notebook large. As much Markdown would take seconds and gigabytes to parse.
fn check_prose_length(text: &str) -> Result<(), Message> {
    let mut is_fenced = false;
    let prose = text.split_inclusive('\n').filter(|line| {
        is_fenced ^= line.starts_with("```");
        !is_fenced
    });
    match prose.map(str::len).sum() {
        ..=MAX_PROSE_BYTES => Ok(()),
        _ => Err(msg!("notebook-too-much-text", limit = MAX_PROSE_BYTES >> 20)),
    }
}

/// The file of a maze or a graph that a cell names, if it names one.
fn file_named_in(part: &Part) -> Option<String> {
    let mut fields = (part.kind == Markup::Toml).then(|| Fields::parse(part))?.ok()?;
    let (key, name) = fields.world_key().ok().filter(|_| !fields.has("define"))?;
    (!is_drawing(key, &name) && name.contains(['.', '/', '\\'])).then_some(name)
}

impl Notebook {
    /// Reads a file's contents. Each maze file that it names is got from `attach`, and becomes
    /// part of the notebook. Only a fault of the whole file is an error; a cell's shows in place.
    pub fn read(
        bytes: &[u8],
        attach: &mut dyn FnMut(&str) -> Result<World, Message>,
    ) -> Result<Self, Message> {
        if bytes.len() > MAX_BYTES {
            return Err(msg!("read-too-large", limit = MAX_BYTES >> 20));
        }
        let (text, lost_letters) = decoded(bytes);
        if lost_letters || text.contains('\0') {
            let before = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or("");
            return Err(msg!("notebook-not-text", line = before.matches('\n').count() + 1));
        }
        let text = unstamped(&text)?;
        check_prose_length(&text)?;
        let mut parts = split(&text);
        let mut work = Work::default();
        if let Some(index) = parts.iter().rposition(Work::is_in) {
            work = Work::read(&parts.remove(index)).map_err(|(line, detail)| {
                msg!("notebook-bad-work", line = line, detail = detail)
            })?;
        }
        if parts.len() > MAX_PARTS {
            return Err(msg!("notebook-too-many-parts", limit = MAX_PARTS));
        }

        let mut document = Document::new(parts, BTreeMap::new());
        let faulty = document.blocks.iter().filter(|block| block.content == Content::Unreadable);
        let mut wanted: Vec<String> =
            faulty.filter_map(|block| file_named_in(&block.part)).collect();
        wanted.retain(|name| document.place_of_world(name).is_none());
        wanted.sort();
        wanted.dedup();
        if !wanted.is_empty() {
            let (mut parts, mut unread, mut size) = (document.parts(), BTreeMap::new(), text.len());
            for name in wanted {
                match attach(&name) {
                    Ok(world) => {
                        size += world.bulk();
                        parts.push(definition(&name, &world));
                    }
                    Err(cause) => drop(unread.insert(name, cause)),
                }
                if size > MAX_BYTES {
                    return Err(msg!("read-too-large", limit = MAX_BYTES >> 20));
                }
            }
            document = Document::new(parts, unread);
        }
        let mut notebook = Self { document: document.into(), work };
        notebook.give_answers_their_drawings();
        Ok(notebook)
    }

    /// For a notebook with no folder of its own.
    pub fn read_alone(bytes: &[u8]) -> Result<Self, Message> {
        Self::read(bytes, &mut |_| Err(msg!("file-not-found")))
    }

    /// For a file that Paso wrote. It ends with its work, so one that does not was cut short.
    pub fn read_saved(bytes: &[u8]) -> Result<Self, Message> {
        let notebook = Self::read_alone(bytes)?;
        let (text, _) = decoded(bytes);
        let is_whole = text.contains("\n[work]") && text.trim_end().ends_with("```");
        if is_whole { Ok(notebook) } else { Err(msg!("notebook-cut-short")) }
    }

    /// The whole notebook, with its mazes and its work.
    pub fn write(&self) -> Result<String, Message> {
        stamped([self.document.parts(), vec![self.work.part()]].concat())
    }

    /// What a student hands in: the answers that count, and none of the teacher's notes.
    pub fn write_hand_in(&self) -> Result<String, Message> {
        let mut parts = self.document.parts();
        parts.retain(|part| !matches!(part.kind, Markup::Notes { .. }));
        stamped([without_stray_pictures(parts), vec![self.work_to_hand_in().part()]].concat())
    }
}

/// It refuses to write what could not be read back.
pub(super) fn stamped(parts: Vec<Part>) -> Result<String, Message> {
    let text = format!("{STAMP} {FORMAT} -->\n\n{}", join(&parts));
    check_prose_length(&text)?;
    match text.len() {
        ..=MAX_BYTES if parts.len() <= MAX_PARTS + 1 => Ok(text),
        ..=MAX_BYTES => Err(msg!("notebook-too-many-parts", limit = MAX_PARTS)),
        _ => Err(msg!("read-too-large", limit = MAX_BYTES >> 20)),
    }
}
