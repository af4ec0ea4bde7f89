//! A search's events, packed as they come: four bytes a line, and a record of each entry.

use strum::{EnumCount, FromRepr};

use super::space::{Layout, Numbering};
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
    Pass,
    CutOff,
    Forget,
    Meet,
    Enough,
}

const TAG_BITS: u32 = 5;
pub const NEVER: u32 = u32::MAX;

/// One stay of a node on the open list. A new parent begins a new one.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    /// In the short form of [`Tape::short`].
    node: u32,
    pub is_backward: bool,
    pub g: Cost,
    pub h: Cost,
    /// The line that added it, and the one that took or replaced it.
    pub since: u32,
    pub until: u32,
    /// The stay that was being expanded, and the same node's stay before this one.
    pub parent: u32,
    pub earlier: u32,
}

/// Where a search begins again.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub line: usize,
    pub limit: Cost,
    /// The number of its start's entry. Those before it are forgotten.
    pub first: u32,
}

#[derive(Clone, Debug)]
pub struct Tape {
    /// A tag, under a node, a way, or a place in `stays`, `keeps` or `passes`.
    lines: Vec<u32>,
    /// By their entries' numbers.
    pub stays: Vec<Stay>,
    /// A node, and the two halves of the G that it was offered. Most lines are of this kind.
    keeps: Vec<[u32; 3]>,
    /// For each node, its last stay plus one, or zero: from the start, and from the goal.
    latest: [Vec<u32>; 2],
    pub passes: Vec<Pass>,
    /// The lines that dropped every open node.
    forgettings: Vec<u32>,
    /// The lines that found a better meeting.
    pub meetings: Vec<u32>,
    /// The lines that closed a node.
    pub closings: Vec<u32>,
    /// The line before each that began the search, took a node, or found none worth taking.
    pub step_ends: Vec<usize>,
    /// A search notes each kind of event from one line of its source, but for a second start.
    sources: [Option<SourceLine>; Tag::COUNT],
    first_source: Option<SourceLine>,
    layout: Layout,
    /// A puzzle's, which has no layout.
    pub states: Option<Numbering>,
    current: u32,
    budget: Budget,
}

impl Tape {
    pub fn new(layout: Option<Layout>, budget: Budget) -> Self {
        let (states, layout) =
            (layout.is_none().then(Numbering::default), layout.unwrap_or_default());
        // Room that is never written costs nothing, and growing would copy. But the allocator
        // does not use a very large block twice, and fresh memory is slow.
        let steps = layout.size.min(budget.0 / 6).min(1 << 18);
        Self {
            lines: Vec::with_capacity(steps * 8),
            stays: Vec::with_capacity(steps * 2),
            keeps: Vec::with_capacity(steps * 2),
            latest: Default::default(),
            passes: Vec::new(),
            forgettings: Vec::new(),
            meetings: Vec::new(),
            states,
            closings: Vec::with_capacity(steps),
            step_ends: Vec::with_capacity(steps),
            sources: Default::default(),
            first_source: None,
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
        self.first_source.filter(|_| line == 0).or(self.sources[self.line(line).0 as usize])
    }

    pub fn entry(&self, number: u32) -> Entry {
        let Stay { node, g, h, is_backward, .. } = self.stays[number as usize];
        Entry { node: self.long(node), number, g, h, is_backward }
    }

    /// A node in 24 bits. A puzzle's states are too large for that, and are numbered as they come.
    #[inline(always)]
    fn short(&mut self, node: Node) -> u32 {
        #[inline(never)]
        fn number(states: &mut Numbering, node: Node) -> u32 {
            states.insert_full(node).0 as u32
        }
        self.states.as_mut().map_or(node.0 as u32, |states| number(states, node))
    }

    fn long(&self, short: u32) -> Node {
        self.states.as_ref().map_or(Node(short.into()), |states| states[short as usize])
    }

    /// The numbers of a node's stays that had begun by a line, the latest first.
    pub fn stays_of(
        &self,
        node: Node,
        is_backward: bool,
        line: usize,
    ) -> impl Iterator<Item = u32> {
        let slot = self
            .states
            .as_ref()
            .map_or(Some(self.layout.slot(node)), |states| states.get_index_of(&node));
        let last =
            slot.and_then(|slot| self.latest[usize::from(is_backward)].get(slot)?.checked_sub(1));
        let stay = |number: u32| &self.stays[number as usize];
        std::iter::successors(last, move |&number| {
            Some(stay(number).earlier).filter(|&earlier| earlier != NEVER)
        })
        .skip_while(move |&number| stay(number).since as usize > line)
        // A cell that is off the grid has the slot of another.
        .filter(move |&number| self.long(stay(number).node) == node)
    }

    /// Each line at which the open list grew longer than ever before.
    pub fn records(&self) -> Vec<usize> {
        let (mut records, mut open) = (Vec::new(), 0);
        for line in 0..self.len() {
            match self.line(line).0 {
                Tag::Start | Tag::Pass | Tag::Add | Tag::Reopen => open += 1,
                Tag::Take => open -= 1,
                Tag::Forget => open = 0,
                _ => {}
            }
            records.extend((open > records.len()).then_some(line));
        }
        records
    }

    /// The entry that a line took or closed, if it did.
    pub fn taken_at(&self, line: usize) -> Option<u32> {
        let (tag, number) = self.line(line);
        matches!(tag, Tag::Take | Tag::Expand).then_some(number)
    }

    /// The node that a line is about, found more quickly than its whole event.
    pub fn node_at(&self, line: usize) -> Option<Node> {
        match self.line(line) {
            (Tag::Keep, place) => Some(self.long(self.keeps[place as usize][0])),
            _ => self.event(line).node(),
        }
    }

    pub fn event(&self, line: usize) -> Event {
        let (tag, rest) = self.line(line);
        let (entry, way) = (|| self.entry(rest), Way::ALL[rest as usize % 8]);
        let parent = || self.entry(self.stays[rest as usize].parent).node;
        let offer = || {
            let [node, high, low] = self.keeps[rest as usize];
            (self.long(node), Cost::from_bits(u64::from(high) << 32 | u64::from(low)))
        };
        let old_g = || self.stays[self.stays[rest as usize].earlier as usize].g;
        match tag {
            Tag::Start => Event::Start(entry()),
            Tag::Take => Event::Take(entry()),
            Tag::Found => Event::Found(entry()),
            Tag::Expand => Event::Expand(entry()),
            Tag::SkipWall => Event::SkipWall { from: self.long(rest / 8), dir: way },
            Tag::SkipClosed => Event::SkipClosed(self.long(rest)),
            Tag::SkipOpen => Event::SkipOpen(self.long(rest)),
            Tag::SkipOnPath => Event::SkipOnPath(self.long(rest)),
            Tag::NoJump => Event::NoJump { dir: way },
            Tag::Add => Event::Add { next: entry(), parent: parent() },
            Tag::Again => Event::Again { next: entry(), parent: parent() },
            Tag::Improve => Event::Improve { next: entry(), parent: parent(), old_g: old_g() },
            Tag::Reopen => Event::Reopen { next: entry(), parent: parent(), old_g: old_g() },
            Tag::Keep => {
                let closing =
                    self.closings[self.closings.partition_point(|&own| (own as usize) < line) - 1];
                let (is_backward, (node, g)) =
                    (self.entry(self.line(closing as usize).1).is_backward, offer());
                let known =
                    self.stays_of(node, is_backward, line).next().expect("it had a G to keep");
                Event::Keep { node, g, old_g: self.entry(known).g }
            }
            Tag::NoPath => Event::NoPath,
            Tag::Pass => {
                let Pass { limit, first, .. } = self.passes[rest as usize];
                Event::Pass { start: self.entry(first), limit }
            }
            Tag::CutOff => Event::CutOff { next: entry(), parent: parent() },
            Tag::Forget => Event::Forget,
            Tag::Meet => Event::Meet { node: offer().0, cost: offer().1 },
            Tag::Enough => Event::Enough,
        }
    }

    #[inline(always)]
    fn open(&mut self, Entry { node, number, g, h, is_backward }: Entry, until: u32) -> u32 {
        let (node, since, parent) = (self.short(node), self.lines.len() as u32, self.current);
        self.stays.push(Stay { node, is_backward, g, h, since, until, parent, earlier: NEVER });
        number
    }

    /// An entry with no parent, in a step of its own.
    fn begin(&mut self, entry: Entry) -> u32 {
        self.step_ends.extend(self.lines.len().checked_sub(1));
        self.current = NEVER;
        self.open(entry, NEVER)
    }

    #[inline(always)]
    fn offer(&mut self, node: Node, cost: Cost) -> u32 {
        let node = self.short(node);
        self.keeps.push([node, (cost.to_bits() >> 32) as u32, cost.to_bits() as u32]);
        self.keeps.len() as u32 - 1
    }

    /// Links each stay to its end and to the node's one before. It must follow the last line. While
    /// the search runs, such writes here and there would push its tables out of the cache.
    pub fn finish(&mut self) {
        let size = self.states.as_ref().map_or(self.layout.size, Numbering::len);
        let has_two_ends = self.stays.get(1).is_some_and(|second| second.is_backward);
        self.latest = [size, if has_two_ends { size } else { 0 }].map(|size| vec![0; size]);
        for number in 0..self.stays.len() {
            let Stay { node, since, is_backward, .. } = self.stays[number];
            let latest =
                &mut self.latest[usize::from(is_backward)][self.layout.slot(Node(node.into()))];
            let earlier = std::mem::replace(latest, number as u32 + 1).wrapping_sub(1);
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
        let mut first = 0;
        for &line in &self.forgettings {
            let end = self.stays.partition_point(|stay| stay.since < line);
            let dropped = &mut self.stays[std::mem::replace(&mut first, end)..end];
            dropped.iter_mut().for_each(|stay| stay.until = stay.until.min(line));
        }
    }
}

impl Recorder<Event> for Tape {
    #[inline(always)]
    fn note_at(&mut self, event: Event, source: SourceLine) -> Result<(), Stop> {
        let line = self.lines.len();

        let (tag, rest) = match event {
            Event::Start(entry) => {
                self.first_source.get_or_insert(source);
                (Tag::Start, self.begin(entry))
            }
            Event::Pass { start, limit } => {
                let first = self.begin(start);
                self.passes.push(Pass { line, limit, first });
                (Tag::Pass, self.passes.len() as u32 - 1)
            }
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
            Event::SkipWall { from, dir } => (Tag::SkipWall, self.short(from) * 8 + dir as u32),
            Event::SkipClosed(node) => (Tag::SkipClosed, self.short(node)),
            Event::SkipOpen(node) => (Tag::SkipOpen, self.short(node)),
            Event::SkipOnPath(node) => (Tag::SkipOnPath, self.short(node)),
            Event::NoJump { dir } => (Tag::NoJump, dir as u32),
            Event::Add { next, .. } => (Tag::Add, self.open(next, NEVER)),
            Event::Again { next, .. } => (Tag::Again, self.open(next, NEVER)),
            Event::Improve { next, .. } => (Tag::Improve, self.open(next, NEVER)),
            Event::Reopen { next, .. } => (Tag::Reopen, self.open(next, NEVER)),
            Event::CutOff { next, .. } => (Tag::CutOff, self.open(next, line as u32)),
            Event::Keep { node, g, .. } => (Tag::Keep, self.offer(node, g)),
            Event::Meet { node, cost } => {
                self.meetings.push(line as u32);
                (Tag::Meet, self.offer(node, cost))
            }
            Event::Forget => {
                self.forgettings.push(line as u32);
                (Tag::Forget, 0)
            }
            Event::NoPath | Event::Enough => {
                self.step_ends.push(line - 1);
                (if event == Event::NoPath { Tag::NoPath } else { Tag::Enough }, 0)
            }
        };
        self.lines.push(rest << TAG_BITS | tag as u32);
        self.sources[tag as usize] = Some(source);
        // The search finishes its step first, so a recording ends with a whole one.
        if matches!(tag, Tag::Start | Tag::Pass | Tag::Expand) && line >= self.budget.0 {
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
