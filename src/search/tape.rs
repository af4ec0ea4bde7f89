//! A search's notes, packed as they come: a byte a line, and an entry each time a cell is opened.
//!
//! A line's cell is not kept. A step goes through its cell's neighbours in order, so the line's
//! place in its step says which it is about.

use std::panic::Location;

use strum::EnumCount;

use super::layout::Layout;
use super::{Event, Node};
use crate::maze::{Cost, Maze, Pos};
use crate::trace::{Budget, Recorder, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Kind {
    Start,
    Take,
    Found,
    Expand,
    SkipWall,
    SkipClosed,
    SkipOpen,
    Add,
    Improve,
    Reopen,
    Keep,
    NoPath,
    NoJump,
}

pub const NONE: u32 = u32::MAX;

/// One stay of a cell on the open list. A new parent begins a new one.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    /// G over the cell's column, and H over its row.
    node: [u64; 2],
    /// The line that added it.
    pub since: u32,
    /// The line that took or replaced it.
    pub until: u32,
    /// The stay of the cell that was being expanded, and the same cell's stay before this one.
    pub parent: u32,
    pub replaces: u32,
}

impl Stay {
    pub fn node(&self) -> Node {
        let [(g, x), (h, y)] =
            self.node.map(|bits| (Cost::from_bits(bits >> 12), bits as i32 & 0xFFF));
        Node::new(Pos::new(x, y), g, h)
    }
}

#[derive(Clone, Debug)]
pub struct Tape {
    pub lines: Vec<Kind>,
    pub stays: Vec<Stay>,
    /// For each cell, its last stay plus one, or zero.
    pub latest: Vec<u32>,
    /// The stay that each step took.
    pub taken: Vec<u32>,
    /// The line before each that took a cell, or found none to take.
    pub step_ends: Vec<usize>,
    /// The jumps that opened nothing, with their lines.
    pub jumps: Vec<(usize, Event)>,
    /// A search notes each kind of event from one line of its source.
    pub sources: [Option<&'static Location<'static>>; Kind::COUNT],
    pub layout: Layout,
    current: u32,
    budget: Budget,
}

impl Tape {
    pub fn new(maze: &Maze, budget: Budget) -> Self {
        // Room that is never written costs nothing, and growing would copy. But the allocator
        // does not use a very large block twice, and fresh memory is slow.
        let steps = maze.area().min(budget.0 / 6).min(1 << 18);
        let layout = Layout::of(maze);
        Self {
            lines: Vec::with_capacity(steps * 6),
            stays: Vec::with_capacity(steps),
            latest: vec![0; layout.size],
            taken: Vec::with_capacity(steps),
            step_ends: Vec::with_capacity(steps),
            jumps: Vec::new(),
            sources: Default::default(),
            layout,
            current: NONE,
            budget,
        }
    }

    #[inline(always)]
    fn open(&mut self, Node { cell, g, h }: Node, kind: Kind) -> Kind {
        let (since, number) = (self.lines.len() as u32, self.stays.len() as u32);
        let latest = &mut self.latest[self.layout.index(cell)];
        let replaces = std::mem::replace(latest, number + 1).wrapping_sub(1);
        if let Some(old) = self.stays.get_mut(replaces as usize) {
            old.until = old.until.min(since);
        }
        let node = [g.to_bits() << 12 | cell.x as u64, h.to_bits() << 12 | cell.y as u64];
        self.stays.push(Stay { node, since, until: NONE, parent: self.current, replaces });
        kind
    }

    #[inline(always)]
    fn take(&mut self, cell: Pos) -> Kind {
        self.current = self.latest[self.layout.index(cell)] - 1;
        self.stays[self.current as usize].until = self.lines.len() as u32;
        self.taken.push(self.current);
        self.step_ends.push(self.lines.len() - 1);
        Kind::Take
    }
}

impl Recorder<Event> for Tape {
    #[inline(always)]
    fn note(&mut self, event: Event) -> Result<(), Stop> {
        let kind = match event {
            Event::Start(node) => self.open(node, Kind::Start),
            Event::Take(node) => self.take(node.cell),
            Event::Found(_) => Kind::Found,
            Event::Expand(_) => Kind::Expand,
            Event::SkipWall { .. } => Kind::SkipWall,
            Event::SkipClosed { .. } => Kind::SkipClosed,
            Event::SkipOpen { .. } => Kind::SkipOpen,
            Event::NoJump { .. } => Kind::NoJump,
            Event::Keep { .. } => Kind::Keep,
            Event::Add { next, .. } => self.open(next, Kind::Add),
            Event::Improve { next, .. } => self.open(next, Kind::Improve),
            Event::Reopen { next, .. } => self.open(next, Kind::Reopen),
            Event::NoPath => {
                self.step_ends.push(self.lines.len() - 1);
                Kind::NoPath
            }
        };

        self.lines.push(kind);
        self.sources[kind as usize] = Some(Location::caller());
        // Judged after it is kept, so a stopped run's tables match its recording.
        if self.lines.len() > self.budget.0 {
            std::hint::cold_path();
            return Err(Stop::OverBudget);
        }
        Ok(())
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

/// Records jump point search, where a line's place does not say which cell it is about.
pub struct Jumping<'tape>(pub &'tape mut Tape);

impl Recorder<Event> for Jumping<'_> {
    fn note(&mut self, event: Event) -> Result<(), Stop> {
        if matches!(event, Event::SkipClosed { .. } | Event::Keep { .. } | Event::NoJump { .. }) {
            self.0.jumps.push((self.0.lines.len(), event));
        }
        self.0.note(event)
    }

    fn budget(&mut self) -> &mut Budget {
        self.0.budget()
    }
}
