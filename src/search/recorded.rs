//! A recorded search, whose lists can be read at any line without replaying it.

use std::cell::RefCell;
use std::rc::Rc;

use super::lists::Rank;
use super::tape::{NEVER, Stay, Tape};
use super::{
    Audit, Distance, Entry, Event, Flaw, Names, Options, Quest, Solution, Space, Status, Workspace,
};
use crate::graph::Node;
use crate::maze::{Cost, MAX_SIDE, Pos};
use crate::trace::{Budget, SourceLine, Steps, Stop};

/// Stays are passed over this many at a time, in looking for the open ones.
const SHELF: usize = 256;

/// A row of the open or the closed list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub entry: Entry,
    pub parent: Option<Entry>,
}

#[derive(Clone, Debug)]
pub struct RecordedSearch {
    pub steps: Steps,
    pub result: Result<Solution<Node>, Stop>,
    pub options: Options,
    /// Empty unless it has been asked for.
    pub audit: Audit,
    pub(crate) names: Names,
    /// How many of its first steps a student chose.
    picks: usize,
    tape: Tape,
    /// For each shelf of stays, the line at which the last of them ends.
    shelves: Vec<u32>,
    /// The open list last asked for, and its line. A long one is slow to sort on every frame.
    sorted: RefCell<Option<(usize, Rc<[Row]>)>>,
    /// The same for the lines about a node.
    traced: RefCell<Option<(Node, Vec<usize>)>>,
}

impl RecordedSearch {
    pub fn new<'a>(quest: impl Into<Quest<'a>>, options: Options, budget: Budget) -> Self {
        Self::in_workspace(&quest.into(), options, &mut Workspace::default(), budget)
    }

    /// A search that takes a student's `picks` from the open list, and then goes on by itself.
    pub(crate) fn driven(quest: &Quest, options: Options, picks: &[Pos], budget: Budget) -> Self {
        // One that is off the grid is never open, and nor is the start once it has been taken.
        let start = quest.space(options).start();
        let node = |&cell| quest.node_at(cell).unwrap_or(start);
        let nodes = picks.iter().map(node);
        let workspace = &mut Workspace::driven(&Vec::from_iter(nodes));
        Self { picks: picks.len(), ..Self::in_workspace(quest, options, workspace, budget) }
    }

    pub fn in_workspace(
        quest: &Quest,
        options: Options,
        workspace: &mut Workspace,
        budget: Budget,
    ) -> Self {
        let mut tape = Tape::new(quest.layout(), budget);
        let result = quest.search(options, workspace, &mut tape);
        if tape.len() == 0 {
            // A script failed on the start itself. A recording needs its first line.
            let blind = Options { heuristic: Some(Distance::Zero), ..options };
            return Self {
                result,
                options,
                ..Self::in_workspace(quest, blind, workspace, Budget(0))
            };
        }
        tape.finish();
        let steps = Steps::ending_at(std::mem::take(&mut tape.step_ends), tape.len() - 1);
        let last_end = |shelf: &[Stay]| shelf.iter().fold(0, |last, stay| stay.until.max(last));
        let shelves = tape.stays.chunks(SHELF).map(last_end).collect();
        let (picks, audit, sorted, traced) = Default::default();
        Self {
            steps,
            result,
            options,
            audit,
            names: quest.names(),
            picks,
            tape,
            shelves,
            sorted,
            traced,
        }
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
        (0..self.tape.len()).map(|line| self.tape.event(line))
    }

    /// The nodes that it takes, in order.
    pub fn taken(&self) -> impl Iterator<Item = Node> {
        (1..=self.steps.last_step()).filter_map(|step| Some(self.after(step).current()?.node))
    }

    /// The line of source that did what a line's event tells of.
    pub fn source(&self, line: usize) -> Option<SourceLine> {
        self.tape.source(line)
    }

    /// What its path costs, if it found one.
    pub fn cost(&self) -> Option<Cost> {
        self.result.as_ref().ok()?.cost
    }

    /// The cheapest cost and the reason, if the path found is known to be dearer.
    pub fn shortfall(&self) -> Option<(Cost, Flaw)> {
        self.audit.shortfall(self.cost()?)
    }

    /// The entry with this number.
    pub fn row(&self, number: u32) -> Row {
        let parent =
            Some(self.tape.stays[number as usize].parent).filter(|&parent| parent != NEVER);
        Row { entry: self.tape.entry(number), parent: parent.map(|parent| self.tape.entry(parent)) }
    }

    /// An entry, its parent as it was then, and so on to the start.
    pub(crate) fn ancestry(&self, entry: Entry) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(entry), |entry| self.row(entry.number).parent)
    }
}

fn node_of(cell: Pos) -> Option<Node> {
    [cell.x, cell.y].iter().all(|&side| (side as usize) < MAX_SIDE).then(|| cell.into())
}

/// A recorded search at one line.
#[derive(Clone, Copy, Debug)]
pub struct SearchAt<'run> {
    pub run: &'run RecordedSearch,
    pub line: usize,
}

impl<'run> SearchAt<'run> {
    pub fn event(self) -> Event {
        self.run.tape.event(self.line)
    }

    pub fn step(self) -> usize {
        self.run.steps.step_of(self.line)
    }

    /// How many entries have been put on the open list.
    pub fn entries(self) -> usize {
        self.run.tape.stays.partition_point(|stay| stay.since as usize <= self.line)
    }

    /// The events of the step under way, up to this line.
    pub fn step_events(self) -> Vec<Event> {
        self.run.steps.step_so_far(self.line).map(|line| self.run.tape.event(line)).collect()
    }

    /// Whether a student chose this step's node.
    pub(crate) fn was_picked(self) -> bool {
        self.step() <= self.run.picks
    }

    /// What this step took from the open list.
    pub fn current(self) -> Option<Entry> {
        let tape = &self.run.tape;
        tape.taken_at(self.run.steps.first_line_of(self.step())).map(|number| tape.entry(number))
    }

    /// The step that took an entry, if one has.
    pub(crate) fn step_that_took(self, number: u32) -> Option<usize> {
        let until = self.run.tape.stays[number as usize].until as usize;
        (until <= self.line && self.run.tape.taken_at(until).is_some())
            .then(|| self.run.steps.step_of(until))
    }

    /// Where an entry that has been added is now. Nothing if a later one took its place.
    pub fn status(self, number: u32) -> Option<Status> {
        let (tape, until) = (&self.run.tape, self.run.tape.stays[number as usize].until as usize);
        if until > self.line {
            return Some(Status::Open);
        }
        let is_closed = until < self.line && tape.taken_at(until + 1) == Some(number);
        tape.taken_at(until).map(|_| if is_closed { Status::Closed } else { Status::Taken })
    }

    /// What the search knows about a node, if it has seen it. Of several paths to one node in tree
    /// search, it is the one being expanded, or else the next to be, or else the latest.
    pub fn node(self, node: Node) -> Option<(Row, Status)> {
        let (run, mut numbers) = (self.run, self.run.tape.stays_of(node, self.line));
        let number = if run.options.tree {
            let current = self.current().map(|entry| entry.number);
            numbers.min_by_key(|&number| {
                let is_open = self.status(number) == Some(Status::Open);
                (
                    Some(number) != current,
                    !is_open,
                    is_open.then(|| (Rank::of(run.tape.entry(number), run.options), number)),
                )
            })
        } else {
            numbers.next()
        }?;
        Some((run.row(number), self.status(number)?))
    }

    /// The same for any place on or off a maze.
    pub fn cell(self, cell: Pos) -> Option<(Row, Status)> {
        self.node(node_of(cell)?)
    }

    fn ranked(self) -> impl Iterator<Item = (Rank, u32)> {
        let (run, line) = (self.run, self.line as u32);
        let shelves = run.tape.stays[..self.entries()].chunks(SHELF).zip(&run.shelves).enumerate();
        let stays = shelves
            .filter(move |(_, (_, last))| **last > line)
            .flat_map(|(shelf, (stays, _))| stays.iter().zip((shelf * SHELF) as u32..));
        let open = stays.filter(move |(stay, _)| stay.until > line);
        open.map(|(_, number)| (Rank::of(run.tape.entry(number), run.options), number))
    }

    /// The open list, in the order that it would be taken.
    pub fn open(self) -> Rc<[Row]> {
        let mut sorted = self.run.sorted.borrow_mut();
        sorted.take_if(|(line, _)| *line != self.line);
        let sort = || {
            let mut open: Vec<_> = self.ranked().collect();
            open.sort_unstable();
            (self.line, open.into_iter().map(|(_, number)| self.run.row(number)).collect())
        };
        sorted.get_or_insert_with(sort).1.clone()
    }

    /// The first of the open list.
    pub fn next(self) -> Option<Entry> {
        self.ranked().min().map(|(_, number)| self.run.tape.entry(number))
    }

    pub fn expanded(self) -> usize {
        self.run.tape.closings.partition_point(|&line| line as usize <= self.line)
    }

    /// A row of the closed list, oldest first, below [`Self::expanded`]. A reopened node has several.
    pub fn closed(self, row: usize) -> Row {
        let tape = &self.run.tape;
        self.run.row(tape.taken_at(tape.closings[row] as usize).expect("that line closed one"))
    }

    /// The path, once the goal has been found.
    pub fn path(self) -> &'run [Node] {
        match (self.event(), &self.run.result) {
            (Event::Found(_), Ok(solution)) => &solution.path,
            _ => &[],
        }
    }

    pub(crate) fn path_in_cells(self) -> Vec<Pos> {
        self.path().iter().map(|node| node.cell()).collect()
    }

    /// The lines so far that are about a node.
    pub fn history(self, node: Node) -> Vec<usize> {
        let (tape, mut traced) = (&self.run.tape, self.run.traced.borrow_mut());
        traced.take_if(|(known, _)| *known != node);
        let about =
            || (node, (0..tape.len()).filter(|&line| tape.node_at(line) == Some(node)).collect());
        let (_, lines) = traced.get_or_insert_with(about);
        lines[..lines.partition_point(|&line| line <= self.line)].to_vec()
    }
}
