//! A recorded search, whose lists can be read at any line without replaying it.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use super::queue::Rank;
use super::tape::{Kind, Line, Stay, Tape};
use super::{Audit, Event, Flaw, Lists, Node, Options, Solution, Status, search};
use crate::maze::{Cost, Pos, Problem, Way};
use crate::trace::{Budget, Steps, Stop};

/// Stays are passed over this many at a time, in looking for the open ones.
const SHELF: usize = 256;

/// A row of the open or the closed list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub node: Node,
    pub parent: Option<Pos>,
}

#[derive(Clone, Debug)]
pub struct RecordedSearch {
    pub steps: Steps,
    pub result: Result<Solution, Stop>,
    pub options: Options,
    /// How many of its first steps a student chose.
    pub picks: usize,
    /// Empty unless it has been asked for.
    pub audit: Audit,
    tape: Tape,
    /// For each shelf of stays, the line at which the last of them ends.
    shelves: Vec<u32>,
    height: i32,
    wraps: bool,
    /// The open list last asked for, and its line. A long one is slow to sort on every frame.
    sorted: RefCell<Option<(usize, Rc<[Entry]>)>>,
}

impl RecordedSearch {
    pub fn new(problem: &Problem, options: Options, budget: Budget) -> Self {
        Self::in_workspace(problem, options, &mut Lists::default(), budget)
    }

    /// A search that takes a student's `picks` from the open list, and then goes on by itself.
    pub fn driven(problem: &Problem, options: Options, picks: &[Pos], budget: Budget) -> Self {
        Self {
            picks: picks.len(),
            ..Self::in_workspace(problem, options, &mut Lists::driven(picks), budget)
        }
    }

    pub fn in_workspace(
        problem: &Problem,
        options: Options,
        lists: &mut Lists,
        budget: Budget,
    ) -> Self {
        let mut tape = Tape::new(problem.maze, budget);
        let result = search(problem, options, lists, &mut tape);
        let steps = Steps::ending_at(std::mem::take(&mut tape.step_ends), tape.lines.len() - 1);
        let shelves = tape
            .stays
            .chunks(SHELF)
            .map(|shelf| shelf.iter().fold(0, |last, stay| stay.until.max(last)))
            .collect();
        let (height, wraps, (picks, audit, sorted)) =
            (problem.maze.height(), problem.maze.wraps(), Default::default());
        Self { steps, result, options, picks, audit, tape, shelves, height, wraps, sorted }
    }

    /// The search just after the event at `line`, or at its end if it has fewer.
    pub fn at(&self, line: usize) -> SearchAt<'_> {
        SearchAt { run: self, line: line.min(self.steps.last_line()) }
    }

    /// The search at the end of a whole step.
    pub fn after(&self, step: usize) -> SearchAt<'_> {
        self.at(self.steps.last_line_of(step))
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator + Clone {
        (0..self.tape.lines.len()).map(|line| self.at(line).event())
    }

    /// The line of source that noted a line's event.
    pub fn source(&self, line: usize) -> Option<&'static Location<'static>> {
        self.tape.sources[self.tape.lines[line].kind() as usize]
    }

    /// The cheapest cost and the reason, if the path found is known to be dearer.
    pub fn shortfall(&self) -> Option<(Cost, Flaw)> {
        self.audit.shortfall(self.result.as_ref().ok()?.cost?)
    }

    fn cell_of(&self, stay: &Stay) -> Pos {
        self.tape.lines[stay.since as usize].cell()
    }

    fn entry(&self, stay: &Stay) -> Entry {
        let parent = self.tape.stays.get(stay.parent as usize).map(|parent| self.cell_of(parent));
        Entry { node: Node::new(self.cell_of(stay), stay.g, stay.h), parent }
    }

    /// The stay that a line took, opened or closed.
    fn stay_of(&self, line: usize) -> &Stay {
        &self.tape.stays[self.tape.lines[line].detail() as usize]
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
        let (run, line) = (self.run, self.run.tape.lines[self.line]);
        let (cell, dir) = (line.cell(), Way::ALL[line.detail() as usize % Way::ALL.len()]);
        let opened = || {
            let stay = run.stay_of(self.line);
            let old_g = run.tape.stays.get(stay.replaces as usize).map_or(Cost::ZERO, |old| old.g);
            let Entry { node, parent } = run.entry(stay);
            (node, parent.unwrap_or(cell), old_g)
        };
        let current = || self.current().unwrap_or(Node::without_h(cell, Cost::ZERO));
        match line.kind() {
            Kind::Start => Event::Start(opened().0),
            Kind::Take => Event::Take(current()),
            Kind::Found => Event::Found(current()),
            Kind::Expand => Event::Expand(current()),
            Kind::SkipWall => {
                let Pos { x, y } = dir.ahead(current().cell, 1);
                let wraps = run.wraps && !dir.is_diagonal();
                let cell = if wraps {
                    Pos::new(x.rem_euclid(run.tape.width), y.rem_euclid(run.height))
                } else {
                    Pos::new(x, y)
                };
                Event::SkipWall { cell, dir }
            }
            Kind::SkipClosed => Event::SkipClosed { cell },
            Kind::SkipOpen => Event::SkipOpen { cell },
            Kind::NoJump => Event::NoJump { dir },
            Kind::Keep => {
                let old_g = self.cell(cell).map_or(Cost::ZERO, |(entry, _)| entry.node.g);
                Event::Keep { cell, g: current().g + Cost::from_bits(line.detail()), old_g }
            }
            Kind::NoPath => Event::NoPath,
            kind @ (Kind::Add | Kind::Improve | Kind::Reopen) => match (kind, opened()) {
                (Kind::Improve, (next, parent, old_g)) => Event::Improve { next, parent, old_g },
                (Kind::Reopen, (next, parent, old_g)) => Event::Reopen { next, parent, old_g },
                (_, (next, parent, _)) => Event::Add { next, parent },
            },
        }
    }

    /// The events of the step under way, up to this line.
    pub fn step_events(self) -> Vec<Event> {
        self.run.steps.step_so_far(self.line).map(|line| self.run.at(line).event()).collect()
    }

    /// Whether a student chose this step's cell.
    pub fn was_picked(self) -> bool {
        self.run.steps.step_of(self.line) <= self.run.picks
    }

    /// The cell that this step took from the open list.
    pub fn current(self) -> Option<Node> {
        let first = *self.run.steps.step_so_far(self.line).start();
        (self.run.tape.lines[first].kind() == Kind::Take)
            .then(|| self.run.entry(self.run.stay_of(first)).node)
    }

    /// What the search knows about a cell, if it has seen it.
    pub fn cell(self, cell: Pos) -> Option<(Entry, Status)> {
        let tape = &self.run.tape;
        if !(0..tape.width).contains(&cell.x) || !(0..self.run.height).contains(&cell.y) {
            return None;
        }
        let mut stay = &tape.stays
            [tape.latest[(cell.y * tape.width + cell.x) as usize].checked_sub(1)? as usize];
        while stay.since as usize > self.line {
            stay = tape.stays.get(stay.replaces as usize)?;
        }
        let line = tape.lines[self.line];
        let status = match line.kind() {
            _ if stay.until as usize > self.line => Status::Open,
            Kind::Take | Kind::Found if line.cell() == cell => Status::Taken,
            _ => Status::Closed,
        };
        Some((self.run.entry(stay), status))
    }

    fn ranked(self) -> impl Iterator<Item = (Rank, Entry)> {
        let (run, line) = (self.run, self.line as u32);
        let added = &run.tape.stays[..run.tape.stays.partition_point(|stay| stay.since <= line)];
        let shelves = added.chunks(SHELF).zip(&run.shelves).filter(move |&(_, &last)| last > line);
        shelves.flat_map(|(shelf, _)| shelf).filter(move |stay| stay.until > line).map(|stay| {
            let entry = run.entry(stay);
            (Rank::new(&run.options, entry.node, stay.since as usize), entry)
        })
    }

    /// The open list, in the order that it would be taken.
    pub fn open(self) -> Rc<[Entry]> {
        let mut sorted = self.run.sorted.borrow_mut();
        sorted.take_if(|(line, _)| *line != self.line);
        let sort = || {
            let mut open: Vec<_> = self.ranked().collect();
            open.sort_by_key(|&(rank, _)| rank);
            (self.line, open.into_iter().map(|(_, entry)| entry).collect())
        };
        sorted.get_or_insert_with(sort).1.clone()
    }

    /// The first of the open list.
    pub fn next(self) -> Option<Entry> {
        self.ranked().min_by_key(|&(rank, _)| rank).map(|(_, entry)| entry)
    }

    /// Every step but the last takes a cell on its first line, and closes it on its second.
    pub fn expanded(self) -> usize {
        let step = self.run.steps.step_of(self.line);
        let second = self.run.steps.first_line_of(step) + 1;
        let has_closed =
            step > 0 && second <= self.line && self.run.tape.lines[second].kind() == Kind::Expand;
        step.saturating_sub(1) + usize::from(has_closed)
    }

    /// A row of the closed list, oldest first, below [`Self::expanded`]. A reopened cell has several.
    pub fn closed(self, row: usize) -> Entry {
        self.run.entry(self.run.stay_of(self.run.steps.first_line_of(row + 1)))
    }

    /// The path, once the goal has been found.
    pub fn path(self) -> &'run [Pos] {
        match (self.run.tape.lines[self.line].kind(), &self.run.result) {
            (Kind::Found, Ok(solution)) => &solution.path,
            _ => &[],
        }
    }

    /// The lines so far that are about a cell of the floor.
    pub fn history(self, cell: Pos) -> impl Iterator<Item = usize> {
        let lines = self.run.tape.lines[..=self.line].iter().enumerate();
        let is_about = move |line: Line| {
            line.cell() == cell
                && !matches!(line.kind(), Kind::SkipWall | Kind::NoJump | Kind::NoPath)
        };
        lines.filter(move |&(_, &line)| is_about(line)).map(|(number, _)| number)
    }
}
