//! A search's notes, packed as they come: eight bytes a line, and an entry each time a cell is opened.

use std::panic::Location;

use super::{Event, Node};
use crate::maze::{Cost, Maze, Pos};
use crate::trace::{Budget, Recorder, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Kind {
    Start,
    Take,
    Found,
    Expand,
    SkipWall,
    SkipClosed,
    SkipOpen,
    NoJump,
    Add,
    Improve,
    Reopen,
    Keep,
    NoPath,
}

/// A kind, a cell, and a detail: an entry's number, a way, or what a move would have cost.
#[derive(Clone, Copy, Debug)]
pub struct Line(u64);

impl Line {
    pub fn kind(self) -> Kind {
        <Kind as strum::VariantArray>::VARIANTS[(self.0 & 15) as usize]
    }

    pub fn cell(self) -> Pos {
        Pos::unpacked((self.0 >> 4) as u32)
    }

    pub fn detail(self) -> u64 {
        self.0 >> 28
    }
}

pub const NONE: u32 = u32::MAX;

/// One stay of a cell on the open list. A new parent begins a new one.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub g: Cost,
    pub h: Cost,
    /// The line that added it, which also gives its cell.
    pub since: u32,
    /// The line that took or replaced it.
    pub until: u32,
    /// The stay of the cell that was being expanded, and the same cell's stay before this one.
    pub parent: u32,
    pub replaces: u32,
}

#[derive(Clone, Debug)]
pub struct Tape {
    pub lines: Vec<Line>,
    pub stays: Vec<Stay>,
    /// For each cell, its last stay plus one, or zero.
    pub latest: Vec<u32>,
    /// The line before each that took a cell, or found none to take.
    pub step_ends: Vec<usize>,
    /// A search notes each kind of event from one line of its source.
    pub sources: [Option<&'static Location<'static>>; 16],
    pub width: i32,
    /// The stay of the cell last taken, and its G.
    current: (u32, Cost),
    budget: Budget,
}

impl Tape {
    pub fn new(maze: &Maze, budget: Budget) -> Self {
        let (lines, stays, step_ends, sources) = Default::default();
        let (latest, current) = (vec![0; maze.area()], (NONE, Cost::ZERO));
        Self { lines, stays, latest, step_ends, sources, width: maze.width(), current, budget }
    }

    /// Returns the new stay's number.
    #[inline]
    fn open(&mut self, node: Node) -> u64 {
        let (since, number) = (self.lines.len() as u32, self.stays.len() as u32);
        let latest = &mut self.latest[(node.cell.y * self.width + node.cell.x) as usize];
        let replaces = std::mem::replace(latest, number + 1).wrapping_sub(1);
        if let Some(old) = self.stays.get_mut(replaces as usize) {
            old.until = old.until.min(since);
        }
        self.stays.push(Stay {
            g: node.g,
            h: node.h,
            since,
            until: NONE,
            parent: self.current.0,
            replaces,
        });
        number.into()
    }

    #[inline]
    fn take(&mut self, node: Node) -> u64 {
        let number = self.latest[(node.cell.y * self.width + node.cell.x) as usize] - 1;
        self.stays[number as usize].until = self.lines.len() as u32;
        self.step_ends.push(self.lines.len() - 1);
        self.current = (number, node.g);
        number.into()
    }
}

impl Recorder<Event> for Tape {
    #[inline(always)]
    fn note(&mut self, event: Event) -> Result<(), Stop> {
        let nowhere = Pos::default();
        let (kind, cell, detail) = match event {
            Event::Start(node) => (Kind::Start, node.cell, self.open(node)),
            Event::Take(node) => (Kind::Take, node.cell, self.take(node)),
            Event::Found(node) => (Kind::Found, node.cell, self.current.0.into()),
            Event::Expand(node) => (Kind::Expand, node.cell, self.current.0.into()),
            // Its cell may be off the grid, so that is worked out again from its way.
            Event::SkipWall { dir, .. } => (Kind::SkipWall, nowhere, dir as u64),
            Event::SkipClosed { cell } => (Kind::SkipClosed, cell, 0),
            Event::SkipOpen { cell } => (Kind::SkipOpen, cell, 0),
            Event::NoJump { dir } => (Kind::NoJump, nowhere, dir as u64),
            Event::Add { next, .. } => (Kind::Add, next.cell, self.open(next)),
            Event::Improve { next, .. } => (Kind::Improve, next.cell, self.open(next)),
            Event::Reopen { next, .. } => (Kind::Reopen, next.cell, self.open(next)),
            Event::Keep { cell, g, .. } => {
                (Kind::Keep, cell, g.to_bits() - self.current.1.to_bits())
            }
            Event::NoPath => {
                self.step_ends.push(self.lines.len() - 1);
                (Kind::NoPath, nowhere, 0)
            }
        };
        // Kept before it is charged, so a stopped run's tables match its recording.
        self.lines.push(Line(detail << 28 | u64::from(cell.packed()) << 4 | kind as u64));
        self.sources[kind as usize] = Some(Location::caller());
        self.budget.note(())
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}
