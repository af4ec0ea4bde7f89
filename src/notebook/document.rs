//! What an author wrote: each part of the file, read as prose, a maze or a cell.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::Picture;
use super::cell::is_drawing;
use super::file::MAX_PARTS;
use super::{Cell, Markup, Part, Prose};
use crate::keys::{Entry, Fault, Fields, Key};
use crate::text::{Message, excerpt, list, msg};
use crate::world::{Sample, World};

/// Text is set a part at a time, so a longer part would stall the window.
const MAX_PART_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// Why each maze file that a cell names could not be read.
    pub(super) unread: BTreeMap<String, Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub part: Part,
    pub content: Content,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Prose(Prose),
    /// For the teacher.
    Notes(Prose),
    /// A maze or a graph for cells to share by its name.
    World(String, World),
    /// One for prose to show by its name.
    Picture(String, Picture),
    Cell(Box<Cell>),
    /// Its faults say why.
    Unreadable,
}

impl Block {
    pub fn cell(&self) -> Option<&Cell> {
        if let Content::Cell(cell) = &self.content { Some(cell) } else { None }
    }

    pub fn question(&self) -> Option<&Cell> {
        self.cell().filter(|cell| cell.activity.question.is_some())
    }

    pub(crate) fn section_title(&self) -> Option<String> {
        if let Content::Prose(prose) = &self.content { prose.section_title() } else { None }
    }

    pub fn proses(&self) -> Vec<&Prose> {
        match &self.content {
            Content::Prose(prose) | Content::Notes(prose) => vec![prose],
            Content::Cell(cell) => cell.wording.all().collect(),
            Content::World(..) | Content::Picture(..) | Content::Unreadable => Vec::new(),
        }
    }
}

/// The names in use, as a document is read.
#[derive(Default)]
struct Names {
    worlds: BTreeMap<String, Result<World, Message>>,
    ids: HashSet<String>,
}

impl Names {
    fn define(&mut self, fields: &mut Fields) -> Result<Content, Fault> {
        fields.describe("define", Entry::Word);
        let name = fields.text("define")?.unwrap_or_default();
        if is_drawing("define", &name) {
            return Err(fields.fault(
                "define",
                msg!("fault-value", key = "define", wanted = msg!("wanted-name")),
            ));
        }
        if fields.has("picture") {
            let text = fields.text("picture")?.unwrap_or_default();
            let picture =
                Picture::from_base64(&text).map_err(|cause| fields.fault("picture", cause))?;
            return fields.finish().map(|()| Content::Picture(name, picture));
        }
        if self.worlds.contains_key(&name) {
            return Err(fields.fault("define", msg!("fault-maze-twice", name = excerpt(&name))));
        }
        self.worlds.insert(name.clone(), Err(msg!("fault-maze-faulty", name = excerpt(&name))));
        fields.check_spelling(&super::fields::all_keys())?;
        let (key, value) = fields.world_key()?;
        fields.finish()?;
        let world = Sample::named(&value)
            .map_or_else(|| fields.drawn(key, &value), |sample| Ok(sample.world()))?;
        self.worlds.insert(name.clone(), Ok(world.clone()));
        Ok(Content::World(name, world))
    }

    fn world(&self, name: &str, unread: &BTreeMap<String, Message>) -> Result<World, Message> {
        let builtin = || Sample::named(name).map(|sample| Ok(sample.world()));
        let file = || unread.get(name).cloned().map(Err);
        self.worlds.get(name).cloned().or_else(builtin).or_else(file).unwrap_or_else(|| {
            let own = self.worlds.keys().map(|name| excerpt(name)).take(20);
            let names = list(own.chain(Sample::all().map(|sample| sample.name().to_owned())));
            Err(msg!("fault-no-such-maze", name = excerpt(name), names = names))
        })
    }

    fn cell(&mut self, part: &Part, unread: &BTreeMap<String, Message>) -> Result<Content, Fault> {
        let mut fields = Fields::parse(part)?;
        fields.check_spelling(&super::fields::all_keys())?;
        // From its words and not its place, so that its work stays with it when it moves.
        let hash = crc32fast::hash(part.source.as_bytes());
        let mut spare_ids = (0..).map(|copy| format!("cell-{:08x}", hash.wrapping_add(copy)));
        let spare_id = spare_ids.find(|id| !self.ids.contains(id)).unwrap_or_default();
        let cell = Cell::read(&mut fields, spare_id, &|name| self.world(name, unread))?;
        if !self.ids.insert(cell.id.clone()) {
            return Err(fields.fault("id", msg!("fault-id-twice", id = cell.id)));
        }
        Ok(Content::Cell(cell.into()))
    }
}

impl Document {
    pub(crate) fn new(parts: Vec<Part>, unread: BTreeMap<String, Message>) -> Self {
        let mut names = Names::default();
        // Mazes first, so that a cell may use one that is defined after it.
        let mut define = |part: &Part| {
            let mut fields = (part.kind == Markup::Toml).then(|| Fields::parse(part))?.ok()?;
            fields.has("define").then(|| names.define(&mut fields))
        };
        let mazes: Vec<_> = parts.iter().map(&mut define).collect();
        let blocks = parts.into_iter().zip(mazes).map(|(part, maze)| {
            let prose = || Prose::read(&part.source, part.lines_before);
            let content = maze.unwrap_or_else(|| match part.kind {
                Markup::Toml => names.cell(&part, &unread),
                _ if part.source.len() > MAX_PART_BYTES => Err(Fault::new(
                    part.lines_before + 1,
                    msg!("fault-long-text", limit = MAX_PART_BYTES),
                )),
                Markup::Text => Ok(Content::Prose(prose())),
                Markup::Notes { .. } => Ok(Content::Notes(prose())),
            });
            match content {
                Ok(content) => Block { part, content, faults: Vec::new() },
                Err(fault) => Block { part, content: Content::Unreadable, faults: vec![fault] },
            }
        });
        let mut document = Self { blocks: blocks.collect(), unread };
        for index in 0..document.blocks.len() {
            let faults = document.faults_in_references(&document.blocks[index]);
            document.blocks[index].faults.extend(faults);
        }
        document
    }

    /// The keys that reading a block asks for, and whether it got to the end of them.
    pub(crate) fn keys_of(&self, part: &Part) -> (Vec<Key>, bool) {
        let Ok(mut fields) = Fields::parse(part) else { return Default::default() };
        let mut names = Names::default();
        if fields.has("define") {
            let _ = names.define(&mut fields);
        } else {
            names.worlds =
                self.worlds().map(|(name, world)| (name.to_owned(), Ok(world.clone()))).collect();
            let _ = Cell::read(&mut fields, String::new(), &|name| names.world(name, &self.unread));
        }
        (fields.asked, fields.is_finished)
    }

    /// Those that it defines for its cells to share.
    pub(crate) fn worlds(&self) -> impl Iterator<Item = (&str, &World)> {
        self.blocks.iter().filter_map(|block| {
            if let Content::World(name, world) = &block.content {
                Some((name.as_str(), world))
            } else {
                None
            }
        })
    }

    fn faults_in_references(&self, block: &Block) -> Vec<Fault> {
        let unfit = block.cell().and_then(|cell| self.unfit_code(cell));
        let mut faults =
            Vec::from_iter(unfit.map(|cause| Fault::new(block.part.lines_before + 1, cause)));
        for prose in block.proses() {
            faults.extend(
                prose.misplaced.iter().map(|&line| Fault::new(line, msg!("fault-misplaced"))),
            );
            for (fact, _) in prose.facts() {
                faults.extend(fact.resolve(self).err().map(|cause| Fault::new(fact.line, cause)));
            }
        }
        faults
    }

    /// Why no block can be added, if none can.
    pub(crate) fn refuses_more(&self) -> Option<Message> {
        (self.blocks.len() >= MAX_PARTS).then(|| msg!("notebook-too-many-parts", limit = MAX_PARTS))
    }

    pub fn parts(&self) -> Vec<Part> {
        self.blocks.iter().map(|block| block.part.clone()).collect()
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.blocks.iter().filter_map(Block::cell)
    }

    /// The block that defines a maze.
    pub(super) fn place_of_world(&self, name: &str) -> Option<usize> {
        self.blocks
            .iter()
            .position(|block| matches!(&block.content, Content::World(known, _) if known == name))
    }

    pub fn cell(&self, id: &str) -> Option<&Cell> {
        self.cells().find(|cell| cell.id == id)
    }

    pub fn questions(&self) -> impl Iterator<Item = &Cell> {
        self.blocks.iter().filter_map(Block::question)
    }

    /// Its first heading.
    pub fn title(&self) -> Option<String> {
        self.blocks.iter().find_map(Block::section_title).filter(|title| !title.trim().is_empty())
    }

    /// The blocks of each section. Whatever comes before the first heading is part of the first.
    pub(crate) fn sections(&self) -> Vec<Range<usize>> {
        let headed =
            (0..self.blocks.len()).filter(|&index| self.blocks[index].section_title().is_some());
        let starts: Vec<usize> =
            [0].into_iter().chain(headed.skip(1)).chain([self.blocks.len()]).collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}
