//! A recorded search, whose lists can be read at any line without replaying it.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use super::moves::Stride;
use super::queue::{Rank, Ranking};
use super::tape::{Jumping, Kind, Stay, Tape};
use super::{Algorithm, Audit, Event, Flaw, Lists, Node, Options, Solution, Status, search};
use crate::maze::{Cost, Maze, Pos, Problem};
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
    maze: Maze,
    stride: Stride,
    /// The open list last asked for, and its line. A long one is slow to sort on every frame.
    sorted: RefCell<Option<(usize, Rc<[Entry]>)>>,
}

impl RecordedSearch {
    pub fn new(problem: &Problem, options: Options, budget: Budget) -> Self {
        Self::in_workspace(problem, options, &mut Lists::default(), budget)
    }

    /// A search that takes a student's `picks` from the open list, and then goes on by itself.
    pub(crate) fn driven(
        problem: &Problem,
        options: Options,
        picks: &[Pos],
        budget: Budget,
    ) -> Self {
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
        let result = match options.algorithm {
            Algorithm::Jps => search(problem, options, lists, &mut Jumping(&mut tape)),
            _ => search(problem, options, lists, &mut tape),
        };
        if tape.lines.is_empty() {
            // A script failed on the start itself. A recording needs its first line.
            let blind = Options { heuristic: Some(super::Distance::Zero), ..options };
            return Self {
                result,
                options,
                ..Self::in_workspace(problem, blind, lists, Budget(0))
            };
        }
        let steps = Steps::ending_at(std::mem::take(&mut tape.step_ends), tape.lines.len() - 1);
        let shelves = tape
            .stays
            .chunks(SHELF)
            .map(|shelf| shelf.iter().fold(0, |last, stay| stay.until.max(last)))
            .collect();
        let (maze, stride, (picks, audit, sorted)) =
            (problem.maze.clone(), Stride::new(options), Default::default());
        Self { steps, result, options, picks, audit, tape, shelves, maze, stride, sorted }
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
        self.tape.sources[self.tape.lines[line] as usize]
    }

    /// The cheapest cost and the reason, if the path found is known to be dearer.
    pub fn shortfall(&self) -> Option<(Cost, Flaw)> {
        self.audit.shortfall(self.result.as_ref().ok()?.cost?)
    }

    fn entry(&self, stay: &Stay) -> Entry {
        let parent = self.tape.stays.get(stay.parent as usize).map(|parent| parent.node().cell);
        Entry { node: stay.node(), parent }
    }

    /// The stay that a step took.
    fn taken_in(&self, step: usize) -> Option<&Stay> {
        Some(&self.tape.stays[*self.tape.taken.get(step.checked_sub(1)?)? as usize])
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
        let (run, kind) = (self.run, self.run.tape.lines[self.line]);
        if let Ok(place) = run.tape.jumps.binary_search_by_key(&self.line, |jump| jump.0) {
            return run.tape.jumps[place].1;
        }
        let current = || {
            self.current().expect("every line but the first and last is in a step that took a cell")
        };
        let neighbour = || {
            // The step's first two lines take and close its cell.
            let place = run.steps.step_so_far(self.line).count() - 3;
            run.stride
                .neighbours(&run.maze, current().cell)
                .nth(place)
                .expect("a line for each way")
        };
        match kind {
            Kind::Take => Event::Take(current()),
            Kind::Found => Event::Found(current()),
            Kind::Expand => Event::Expand(current()),
            Kind::SkipWall => {
                let step = neighbour();
                Event::SkipWall { cell: step.cell, dir: step.way }
            }
            Kind::SkipClosed => Event::SkipClosed { cell: neighbour().cell },
            Kind::SkipOpen => Event::SkipOpen { cell: neighbour().cell },
            Kind::Keep => {
                let step = neighbour();
                let old_g = self.cell(step.cell).map_or(Cost::ZERO, |(entry, _)| entry.node.g);
                Event::Keep {
                    cell: step.cell,
                    g: current().g + run.stride.cost(&run.maze, step),
                    old_g,
                }
            }
            Kind::NoJump => unreachable!("it is among the jumps"),
            Kind::NoPath => Event::NoPath,
            Kind::Start | Kind::Add | Kind::Improve | Kind::Reopen => {
                let stay = self.stays().last().expect("this line began one");
                let old_g = run
                    .tape
                    .stays
                    .get(stay.replaces as usize)
                    .map_or(Cost::ZERO, |old| old.node().g);
                let Entry { node: next, parent } = run.entry(stay);
                match (kind, parent) {
                    (_, None) => Event::Start(next),
                    (Kind::Improve, Some(parent)) => Event::Improve { next, parent, old_g },
                    (Kind::Reopen, Some(parent)) => Event::Reopen { next, parent, old_g },
                    (_, Some(parent)) => Event::Add { next, parent },
                }
            }
        }
    }

    /// The stays that have begun.
    fn stays(self) -> &'run [Stay] {
        let all = &self.run.tape.stays;
        &all[..all.partition_point(|stay| stay.since as usize <= self.line)]
    }

    /// The events of the step under way, up to this line.
    pub fn step_events(self) -> Vec<Event> {
        self.run.steps.step_so_far(self.line).map(|line| self.run.at(line).event()).collect()
    }

    /// Whether a student chose this step's cell.
    pub(crate) fn was_picked(self) -> bool {
        self.run.steps.step_of(self.line) <= self.run.picks
    }

    /// The cell that this step took from the open list.
    pub fn current(self) -> Option<Node> {
        self.run.taken_in(self.run.steps.step_of(self.line)).map(Stay::node)
    }

    /// What the search knows about a cell, if it has seen it.
    pub fn cell(self, cell: Pos) -> Option<(Entry, Status)> {
        let tape = &self.run.tape;
        if !self.run.maze.contains(cell) {
            return None;
        }
        let mut stay = &tape.stays[tape.latest[tape.layout.index(cell)].checked_sub(1)? as usize];
        while stay.since as usize > self.line {
            stay = tape.stays.get(stay.replaces as usize)?;
        }
        let status = match tape.lines[self.line] {
            _ if stay.until as usize > self.line => Status::Open,
            Kind::Take | Kind::Found
                if self.current().is_some_and(|current| current.cell == cell) =>
            {
                Status::Taken
            }
            _ => Status::Closed,
        };
        Some((self.run.entry(stay), status))
    }

    fn ranked(self) -> impl Iterator<Item = (Rank, Entry)> {
        let (run, line, ranking) = (self.run, self.line as u32, Ranking::new(self.run.options));
        let shelves =
            self.stays().chunks(SHELF).zip(&run.shelves).filter(move |&(_, &last)| last > line);
        shelves.flat_map(|(shelf, _)| shelf).filter(move |stay| stay.until > line).map(
            move |stay| {
                let entry = run.entry(stay);
                (ranking.of(entry.node, stay.since as usize), entry)
            },
        )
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
            step > 0 && second <= self.line && self.run.tape.lines[second] == Kind::Expand;
        step.saturating_sub(1) + usize::from(has_closed)
    }

    /// A row of the closed list, oldest first, below [`Self::expanded`]. A reopened cell has several.
    pub fn closed(self, row: usize) -> Entry {
        self.run.entry(&self.run.tape.stays[self.run.tape.taken[row] as usize])
    }

    /// The path, once the goal has been found.
    pub fn path(self) -> &'run [Pos] {
        match (self.run.tape.lines[self.line], &self.run.result) {
            (Kind::Found, Ok(solution)) => &solution.path,
            _ => &[],
        }
    }

    /// The lines so far that are about a cell of the floor.
    pub fn history(self, cell: Pos) -> impl Iterator<Item = usize> {
        let (run, steps) = (self.run, &self.run.steps);
        let is_near = move |stay: &Stay| {
            let (columns, rows) = run.maze.span(stay.node().cell, cell);
            let is_in_line = columns == 0 || rows == 0 || columns == rows;
            columns.max(rows) <= 1 || (run.options.algorithm == Algorithm::Jps && is_in_line)
        };
        let is_about = move |&line: &usize| match run.at(line).event() {
            Event::SkipWall { .. } => false,
            event => event.cell() == Some(cell),
        };
        (0..=steps.step_of(self.line))
            .filter(move |&step| run.taken_in(step).is_none_or(is_near))
            .flat_map(move |step| {
                steps.first_line_of(step)..=steps.last_line_of(step).min(self.line)
            })
            .filter(is_about)
    }
}
