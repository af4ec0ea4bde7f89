//! A search's events, packed as they come: four bytes a line, and a record of each entry.

use strum::{EnumCount, FromRepr};

use super::space::Layout;
use super::{Entry, Event};
use crate::graph::Node;
use crate::maze::{Cost, Way};
use crate::trace::{Budget, Recorder, SourceLine, Stop};

/// Which [`Event`] a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, FromRepr)]
#[repr(u8)]
enum Tag {
    Start,
    Take,
    Found,
    Expand,
    SkipWall,
    SkipClosed,
    SkipOpen,
    SkipOnPath,
    NoJump,
    Add,
    Again,
    Improve,
    Reopen,
    Keep,
    NoPath,
}

const TAG_BITS: u32 = 4;
pub const NEVER: u32 = u32::MAX;

/// One stay of a node on the open list. A new parent begins a new one.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub node: Node,
    pub g: Cost,
    pub h: Cost,
    /// The line that added it, and the one that took or replaced it.
    pub since: u32,
    pub until: u32,
    /// The stay that was being expanded, and the same node's stay before this one.
    pub parent: u32,
    pub earlier: u32,
}

#[derive(Clone, Debug)]
pub struct Tape {
    /// A tag, under a node, a way, or a place in `stays` or `keeps`.
    lines: Vec<u32>,
    /// By their entries' numbers.
    pub stays: Vec<Stay>,
    /// A node, and the two halves of the G that it was offered. Most lines are of this kind.
    keeps: Vec<[u32; 3]>,
    /// For each node, its last stay plus one, or zero.
    latest: Vec<u32>,
    /// The lines that closed a node.
    pub closings: Vec<u32>,
    /// The line before each that took a node, or found none to take.
    pub step_ends: Vec<usize>,
    /// A search notes each kind of event from one line of its source.
    sources: [Option<SourceLine>; Tag::COUNT],
    layout: Layout,
    current: u32,
    budget: Budget,
}

impl Tape {
    pub fn new(layout: Layout, budget: Budget) -> Self {
        // Room that is never written costs nothing, and growing would copy. But the allocator
        // does not use a very large block twice, and fresh memory is slow.
        let steps = layout.size.min(budget.0 / 6).min(1 << 18);
        Self {
            lines: Vec::with_capacity(steps * 8),
            stays: Vec::with_capacity(steps * 2),
            keeps: Vec::with_capacity(steps * 2),
            latest: Vec::new(),
            closings: Vec::with_capacity(steps),
            step_ends: Vec::with_capacity(steps),
            sources: Default::default(),
            layout,
            current: NEVER,
            budget,
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    fn line(&self, line: usize) -> (Tag, u32) {
        let bits = self.lines[line];
        (
            Tag::from_repr(bits as u8 % (1 << TAG_BITS)).expect("it was written as one"),
            bits >> TAG_BITS,
        )
    }

    pub fn source(&self, line: usize) -> Option<SourceLine> {
        self.sources[self.line(line).0 as usize]
    }

    pub fn entry(&self, number: u32) -> Entry {
        let Stay { node, g, h, .. } = self.stays[number as usize];
        Entry { node, number, g, h }
    }

    /// The numbers of a node's stays that had begun by a line, the latest first.
    pub fn stays_of(&self, node: Node, line: usize) -> impl Iterator<Item = u32> {
        let last = self.latest.get(self.layout.slot(node)).and_then(|latest| latest.checked_sub(1));
        let stay = |number: u32| &self.stays[number as usize];
        std::iter::successors(last, move |&number| {
            Some(stay(number).earlier).filter(|&earlier| earlier != NEVER)
        })
        .skip_while(move |&number| stay(number).since as usize > line)
        // A cell that is off the grid has the slot of another.
        .filter(move |&number| stay(number).node == node)
    }

    /// The entry that a line took or closed, if it did.
    pub fn taken_at(&self, line: usize) -> Option<u32> {
        let (tag, number) = self.line(line);
        matches!(tag, Tag::Take | Tag::Expand).then_some(number)
    }

    /// The node that a line is about, found more quickly than its whole event.
    pub fn node_at(&self, line: usize) -> Option<Node> {
        match self.line(line) {
            (Tag::Keep, place) => Some(Node(self.keeps[place as usize][0])),
            _ => self.event(line).node(),
        }
    }

    pub fn event(&self, line: usize) -> Event {
        let (tag, rest) = self.line(line);
        let (entry, way) = (|| self.entry(rest), Way::ALL[rest as usize % 8]);
        let parent = || self.stays[self.stays[rest as usize].parent as usize].node;
        let old_g = || self.stays[self.stays[rest as usize].earlier as usize].g;
        match tag {
            Tag::Start => Event::Start(entry()),
            Tag::Take => Event::Take(entry()),
            Tag::Found => Event::Found(entry()),
            Tag::Expand => Event::Expand(entry()),
            Tag::SkipWall => Event::SkipWall { from: Node(rest / 8), dir: way },
            Tag::SkipClosed => Event::SkipClosed(Node(rest)),
            Tag::SkipOpen => Event::SkipOpen(Node(rest)),
            Tag::SkipOnPath => Event::SkipOnPath(Node(rest)),
            Tag::NoJump => Event::NoJump { dir: way },
            Tag::Add => Event::Add { next: entry(), parent: parent() },
            Tag::Again => Event::Again { next: entry(), parent: parent() },
            Tag::Improve => Event::Improve { next: entry(), parent: parent(), old_g: old_g() },
            Tag::Reopen => Event::Reopen { next: entry(), parent: parent(), old_g: old_g() },
            Tag::Keep => {
                let [node, high, low] = self.keeps[rest as usize];
                let g = Cost::from_bits(u64::from(high) << 32 | u64::from(low));
                let known = self.stays_of(Node(node), line).next().expect("it had a G to keep");
                Event::Keep { node: Node(node), g, old_g: self.entry(known).g }
            }
            Tag::NoPath => Event::NoPath,
        }
    }

    #[inline(always)]
    fn open(&mut self, Entry { node, number, g, h }: Entry) -> u32 {
        let since = self.lines.len() as u32;
        self.stays.push(Stay {
            node,
            g,
            h,
            since,
            until: NEVER,
            parent: self.current,
            earlier: NEVER,
        });
        number
    }

    /// Links each stay to its end and to the node's one before. It must follow the last line. While
    /// the search runs, such writes here and there would push its tables out of the cache.
    pub fn finish(&mut self) {
        self.latest = vec![0; self.layout.size];
        for number in 0..self.stays.len() {
            let Stay { node, since, .. } = self.stays[number];
            let earlier =
                std::mem::replace(&mut self.latest[self.layout.slot(node)], number as u32 + 1)
                    .wrapping_sub(1);
            self.stays[number].earlier = earlier;
            if earlier != NEVER && matches!(self.line(since as usize).0, Tag::Again | Tag::Improve)
            {
                self.stays[earlier as usize].until = since;
            }
        }
        for &end in &self.step_ends {
            if let Some(number) = self.taken_at(end + 1) {
                self.stays[number as usize].until = end as u32 + 1;
            }
        }
    }
}

impl Recorder<Event> for Tape {
    #[inline(always)]
    fn note_at(&mut self, event: Event, source: SourceLine) -> Result<(), Stop> {
        let line = self.lines.len();

        let (tag, rest) = match event {
            Event::Start(entry) => (Tag::Start, self.open(entry)),
            Event::Take(entry) => {
                self.current = entry.number;
                self.step_ends.push(line - 1);
                (Tag::Take, entry.number)
            }
            Event::Found(entry) => (Tag::Found, entry.number),
            Event::Expand(entry) => {
                self.closings.push(line as u32);
                (Tag::Expand, entry.number)
            }
            Event::SkipWall { from, dir } => (Tag::SkipWall, from.0 * 8 + dir as u32),
            Event::SkipClosed(node) => (Tag::SkipClosed, node.0),
            Event::SkipOpen(node) => (Tag::SkipOpen, node.0),
            Event::SkipOnPath(node) => (Tag::SkipOnPath, node.0),
            Event::NoJump { dir } => (Tag::NoJump, dir as u32),
            Event::Add { next, .. } => (Tag::Add, self.open(next)),
            Event::Again { next, .. } => (Tag::Again, self.open(next)),
            Event::Improve { next, .. } => (Tag::Improve, self.open(next)),
            Event::Reopen { next, .. } => (Tag::Reopen, self.open(next)),
            Event::Keep { node, g, .. } => {
                self.keeps.push([node.0, (g.to_bits() >> 32) as u32, g.to_bits() as u32]);
                (Tag::Keep, self.keeps.len() as u32 - 1)
            }
            Event::NoPath => {
                self.step_ends.push(line - 1);
                (Tag::NoPath, 0)
            }
        };
        self.lines.push(rest << TAG_BITS | tag as u32);
        self.sources[tag as usize] = Some(source);
        // The search finishes its step first, so a recording ends with a whole one.
        if matches!(tag, Tag::Start | Tag::Expand) && line >= self.budget.0 {
            Err(Stop::OverBudget)
        } else {
            Ok(())
        }
    }

    fn keeps_notes(&self) -> bool {
        true
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}
