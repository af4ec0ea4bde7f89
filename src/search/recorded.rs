//! A recorded search, indexed so that its lists can be read at any line without replaying it.

use super::{Event, Lists, Node, Options, Solution, Status, Ties, search};
use crate::maze::{Pos, Problem};
use crate::trace::{Budget, Recording, Steps, Stop};

/// One stay of a cell on the open list. A better parent begins a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub node: Node,
    pub parent: Option<Pos>,
    /// The line that added it.
    since: usize,
    /// The line that took or replaced it.
    until: usize,
    /// The same cell's entry before this one.
    replaces: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct RecordedSearch {
    pub recording: Recording<Event>,
    pub steps: Steps,
    pub result: Result<Solution, Stop>,
    pub ties: Ties,
    /// How many of its first steps a student chose.
    pub picks: usize,
    entries: Vec<Entry>,
    /// For each cell, its last entry plus one, or zero.
    latest: Vec<u32>,
    /// The line that closed each closed cell, and its entry, in order.
    closed: Vec<(usize, u32)>,
    size: Pos,
}

impl RecordedSearch {
    pub fn new(problem: &Problem, options: Options, budget: Budget) -> Self {
        Self::driven(problem, options, &[], budget)
    }

    /// A search that takes a student's `picks` from the open list, and then goes on by itself.
    pub fn driven(problem: &Problem, options: Options, picks: &[Pos], budget: Budget) -> Self {
        let mut recording = Recording::new(budget);
        let result = search(problem, options, &mut Lists::driven(picks), &mut recording);
        let maze = problem.maze;
        let mut entries: Vec<Entry> = Vec::new();
        let mut latest = vec![0_u32; maze.area()];
        let mut closed = Vec::new();
        for (line, event) in recording.events.iter().enumerate() {
            let (node, parent) = match *event {
                Event::Start(node) => (node, None),
                Event::Add { next, parent } | Event::Improve { next, parent, .. } => {
                    (next, Some(parent))
                }
                Event::Take(node) => {
                    entries[latest[maze.index(node.cell)] as usize - 1].until = line;
                    continue;
                }
                Event::Expand(node) => {
                    closed.push((line, latest[maze.index(node.cell)] - 1));
                    continue;
                }
                _ => continue,
            };
            let slot = &mut latest[maze.index(node.cell)];
            let replaces = slot.checked_sub(1);
            if let Some(old) = replaces {
                entries[old as usize].until = line;
            }
            entries.push(Entry { node, parent, since: line, until: usize::MAX, replaces });
            *slot = entries.len() as u32;
        }
        let steps = Steps::group(&recording.events, |_, next| {
            matches!(next, Event::Take(_) | Event::NoPath)
        });
        let size = Pos::new(maze.width(), maze.height());
        let (ties, picks) = (options.ties, picks.len());
        Self { recording, steps, result, ties, picks, entries, latest, closed, size }
    }

    /// The search just after the event at `line`, or at its end if it has fewer.
    pub fn at(&self, line: usize) -> SearchAt<'_> {
        SearchAt { run: self, line: line.min(self.steps.last_line()) }
    }

    /// The search at the end of a whole step.
    pub fn after(&self, step: usize) -> SearchAt<'_> {
        self.at(self.steps.last_line_of(step))
    }
}

/// A recorded search at one line.
#[derive(Clone, Copy, Debug)]
pub struct SearchAt<'run> {
    pub run: &'run RecordedSearch,
    pub line: usize,
}

impl<'run> SearchAt<'run> {
    pub fn event(self) -> Event {
        self.run.recording.events[self.line]
    }

    /// The events of the step under way, up to this line.
    pub fn step_events(self) -> &'run [Event] {
        &self.run.recording.events[self.run.steps.step_so_far(self.line)]
    }

    /// Whether a student chose this step's cell.
    pub fn was_picked(self) -> bool {
        self.run.steps.step_of(self.line) <= self.run.picks
    }

    /// The cell that this step took from the open list.
    pub fn current(self) -> Option<Node> {
        match self.step_events().first() {
            Some(&Event::Take(node)) => Some(node),
            _ => None,
        }
    }

    /// What the search knows about a cell, if it has seen it.
    pub fn cell(self, cell: Pos) -> Option<(&'run Entry, Status)> {
        let Pos { x: width, y: height } = self.run.size;
        if !(0..width).contains(&cell.x) || !(0..height).contains(&cell.y) {
            return None;
        }
        let entry_at = |index: u32| &self.run.entries[index as usize];
        let mut entry =
            entry_at(self.run.latest[(cell.y * width + cell.x) as usize].checked_sub(1)?);
        while entry.since > self.line {
            entry = entry_at(entry.replaces?);
        }
        let status = match self.event() {
            _ if entry.until > self.line => Status::Open,
            Event::Take(node) | Event::Found(node) if node.cell == cell => Status::Taken,
            _ => Status::Closed,
        };
        Some((entry, status))
    }

    /// The open list, in the order that it would be taken.
    pub fn open(self) -> Vec<&'run Entry> {
        let added = self.run.entries.iter().take_while(|entry| entry.since <= self.line);
        let mut open: Vec<_> = added.filter(|entry| entry.until > self.line).collect();
        open.sort_by_key(|entry| self.run.ties.rank(entry.node, entry.since));
        open
    }

    pub fn expanded(self) -> usize {
        self.run.closed.partition_point(|&(line, _)| line <= self.line)
    }

    /// A row of the closed list, oldest first, below [`Self::expanded`].
    pub fn closed(self, row: usize) -> &'run Entry {
        &self.run.entries[self.run.closed[row].1 as usize]
    }

    /// The path, once the goal has been found.
    pub fn path(self) -> &'run [Pos] {
        match (self.event(), &self.run.result) {
            (Event::Found(_), Ok(solution)) => &solution.path,
            _ => &[],
        }
    }

    /// The lines so far that are about a cell.
    pub fn history(self, cell: Pos) -> impl Iterator<Item = usize> {
        (0..=self.line).filter(move |&line| self.run.recording.events[line].cell() == Some(cell))
    }
}
