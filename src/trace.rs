//! Recording. An algorithm runs once and notes events; every picture is a query on those notes.

use std::panic::Location;

use crate::text::{Message, error_with_message, msg};

/// Why a run ended before it had an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// It used up the work that it was allowed.
    OverBudget,
    /// A rule, heuristic or pilot failed.
    Failed(Message),
}

impl Stop {
    /// The cause, for the user.
    pub fn message(&self) -> Message {
        match self {
            Self::OverBudget => msg!("stop-over-budget"),
            Self::Failed(cause) => cause.clone(),
        }
    }
}
error_with_message!(Stop);

/// A line of Paso's own source.
pub type SourceLine = &'static Location<'static>;

/// Takes an algorithm's notes, and stops it when its budget is spent.
pub trait Recorder<Event> {
    /// Notes what has just happened, at a cost of one unit of work.
    #[track_caller]
    #[inline(always)]
    fn note(&mut self, event: Event) -> Result<(), Stop> {
        self.note_at(event, Location::caller())
    }

    /// The same, on behalf of another line of source.
    fn note_at(&mut self, event: Event, source: SourceLine) -> Result<(), Stop>;

    /// What is left, for work whose notes are not kept, such as a search inside a chase.
    fn budget(&mut self) -> &mut Budget;

    /// Whether it is worth taking trouble over a note. If not, a search may only charge the budget.
    fn keeps_notes(&self) -> bool {
        false
    }
}

impl<Event> Recorder<Event> for &mut (dyn Recorder<Event> + '_) {
    fn note_at(&mut self, event: Event, source: SourceLine) -> Result<(), Stop> {
        (**self).note_at(event, source)
    }

    fn budget(&mut self) -> &mut Budget {
        (**self).budget()
    }

    fn keeps_notes(&self) -> bool {
        (**self).keeps_notes()
    }
}

/// The work that a run may still do. As a recorder it counts, and keeps nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub usize);

impl Budget {
    /// Enough for A* to flood the largest maze, at six notes a cell.
    pub const SILENT: Self = Self(200_000_000);
}

impl<Event> Recorder<Event> for Budget {
    #[inline]
    fn note_at(&mut self, _: Event, _: SourceLine) -> Result<(), Stop> {
        let Some(left) = self.0.checked_sub(1) else {
            std::hint::cold_path();
            return Err(Stop::OverBudget);
        };
        self.0 = left;
        Ok(())
    }

    fn budget(&mut self) -> &mut Budget {
        self
    }
}

/// A run's events in order, each with the line of source that noted it.
#[derive(Clone, Debug)]
pub struct Recording<Event> {
    pub events: Vec<Event>,
    pub sources: Vec<SourceLine>,
    budget: Budget,
}

impl<Event> Recording<Event> {
    pub fn new(budget: Budget) -> Self {
        Self { events: Vec::new(), sources: Vec::new(), budget }
    }
}

impl<Event> Recorder<Event> for Recording<Event> {
    fn note_at(&mut self, event: Event, source: SourceLine) -> Result<(), Stop> {
        // Kept before it is charged, so a stopped run's tables match its recording.
        self.events.push(event);
        self.sources.push(source);
        self.budget.note(())
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    fn keeps_notes(&self) -> bool {
        true
    }
}

/// Lines grouped into whole steps. Both count from 0, and step 0 is line 0 alone: the run at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    last_lines: Vec<usize>,
}

impl Steps {
    /// Groups events, given whether an event begins a step when it follows another.
    pub fn group<Event>(events: &[Event], begins_step: impl Fn(&Event, &Event) -> bool) -> Self {
        let last = events.len().saturating_sub(1);
        let ends_step = |&line: &usize| line == 0 || begins_step(&events[line], &events[line + 1]);
        Self { last_lines: (0..last).filter(ends_step).chain([last]).collect() }
    }

    /// From the last line of each step but the last, and the last line of all.
    pub fn ending_at(mut last_lines: Vec<usize>, last: usize) -> Self {
        last_lines.push(last);
        Self { last_lines }
    }

    /// Two runs in step: each step is as long as the longer of the two.
    pub fn abreast(&self, other: &Self) -> Self {
        let mut line = 0;
        let last_lines = (0..=self.last_step().max(other.last_step())).map(|step| {
            line += self.lines_in(step).max(other.lines_in(step));
            line
        });
        Self { last_lines: last_lines.collect() }
    }

    /// This run's own line, when the runs of `both` are at `line`. A shorter step waits at its end.
    pub fn own_line(&self, both: &Self, line: usize) -> usize {
        let step = both.step_of(line);
        let done = line.saturating_sub(both.first_line_of(step));
        (self.first_line_of(step) + done).min(self.last_line_of(step))
    }

    pub fn last_step(&self) -> usize {
        self.last_lines.len() - 1
    }

    pub fn last_line(&self) -> usize {
        self.last_lines[self.last_step()]
    }

    pub fn step_of(&self, line: usize) -> usize {
        self.last_lines.partition_point(|&last| last < line).min(self.last_step())
    }

    pub fn first_line_of(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |previous| self.last_line_of(previous) + 1)
    }

    pub fn last_line_of(&self, step: usize) -> usize {
        self.last_lines[step.min(self.last_step())]
    }

    /// The lines of the step under way, up to and including `line`.
    pub fn step_so_far(&self, line: usize) -> std::ops::RangeInclusive<usize> {
        self.first_line_of(self.step_of(line))..=line
    }

    fn lines_in(&self, step: usize) -> usize {
        self.last_line_of(step) - self.last_line_of(step.saturating_sub(1))
    }
}
