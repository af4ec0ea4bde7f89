//! A recorded chase, which can be read at any line.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Chase, Chaser, Decision, Event, Outcome, Rule, Sight, advance, pursue};
use crate::maze::{Cost, Maze, Pos};
use crate::script::{FOR_A_RUN, Patience, Seen, Watched, limited};
use crate::search::Workspace;
use crate::trace::{Budget, Recording, Steps, Stop};

/// Beside a search of a million steps, pacing for all of them would only fill memory.
const MOST_PACING: usize = 2_000;

#[derive(Clone, Debug)]
pub struct RecordedChase {
    pub recording: Recording<Event>,
    pub steps: Steps,
    pub result: Result<Chase, Stop>,
    pub rule: Rule,
    pub target: Pos,
    /// The start, and the cell after each move.
    pub trail: Vec<Pos>,
    /// What the whole trail cost to walk.
    pub cost: Cost,
    /// What the cheapest walk costs, if that has been asked for and is known.
    pub best: Option<Cost>,
    /// The line at which the chaser reached each cell of the trail.
    arrivals: Vec<usize>,
    /// The line that gave the outcome.
    verdict_line: usize,
    /// For a script: how the chase began, so that any move can be watched again.
    rerun: Option<(Maze, Chaser)>,
    /// The move last watched.
    watched: RefCell<Option<(usize, Rc<Watched>)>>,
}

impl RecordedChase {
    /// Records a chase. In vigilance the chaser goes on pacing until he has made `at_least` moves
    /// and been round once more, so that a student sees the cycle and not just its name.
    pub fn new(
        maze: &Maze,
        mut thief: Chaser,
        target: Pos,
        rule: Rule,
        at_least: usize,
        budget: Budget,
    ) -> Self {
        let mut recording = Recording::new(budget);
        let mut sight = Sight { maze, target, workspace: &mut Workspace::default() };
        let rerun = matches!(rule, Rule::Script(_)).then(|| (maze.clone(), thief.clone()));
        let result = limited(FOR_A_RUN, || pursue(&rule, &mut thief, &mut sight, &mut recording));
        let verdict_line = recording.events.len() - 1;
        if let Ok(Chase { outcome: Outcome::Vigilance, steps, cycle, .. }) = &result {
            let made = steps + cycle.len();
            let mut paces = made..at_least.min(made + MOST_PACING).max(made + cycle.len());
            limited(FOR_A_RUN, || {
                paces.all(|_| advance(&rule, &mut thief, &mut sight, &mut recording).is_ok())
            });
        }
        let arrival = |(line, event): (usize, &Event)| match *event {
            Event::Start { cell } | Event::Walk { to: cell, .. } => Some((line, cell)),
            _ => None,
        };
        let (arrivals, trail): (_, Vec<Pos>) =
            recording.events.iter().enumerate().filter_map(arrival).unzip();
        let steps = Steps::group(&recording.events, Event::begins_step);
        let cost = trail[1..].iter().fold(Cost::ZERO, |sum, &cell| sum + maze.cost_to_enter(cell));
        Self {
            recording,
            steps,
            result,
            rule,
            target,
            trail,
            cost,
            best: None,
            arrivals,
            verdict_line,
            rerun,
            watched: RefCell::default(),
        }
    }

    /// The chase just after the event at `line`, or at its end if it has fewer.
    pub fn at(&self, line: usize) -> ChaseAt<'_> {
        ChaseAt { run: self, line: line.min(self.steps.last_line()) }
    }

    /// The chase at the end of a whole step.
    pub fn after(&self, step: usize) -> ChaseAt<'_> {
        self.at(self.steps.last_line_of(step))
    }

    /// The work done by the end of each step.
    pub fn work(&self) -> Vec<usize> {
        let mut total = 0;
        let by_step = (0..=self.steps.last_step()).map(|step| {
            total += self.after(step).step_events().iter().map(|event| event.work()).sum::<usize>();
            total
        });
        by_step.collect()
    }
}

/// A recorded chase at one line.
#[derive(Clone, Copy, Debug)]
pub struct ChaseAt<'run> {
    pub run: &'run RecordedChase,
    pub line: usize,
}

impl<'run> ChaseAt<'run> {
    pub fn event(self) -> Event {
        self.run.recording.events[self.line]
    }

    pub fn step_events(self) -> &'run [Event] {
        &self.run.recording.events[self.run.steps.step_so_far(self.line)]
    }

    /// The cells walked so far, from the start.
    pub fn trail(self) -> &'run [Pos] {
        &self.run.trail[..self.run.arrivals.partition_point(|&line| line <= self.line)]
    }

    pub fn moves(self) -> usize {
        self.trail().len() - 1
    }

    pub fn cell(self) -> Pos {
        self.trail()[self.moves()]
    }

    /// How the chase ended, once that is known.
    pub fn verdict(self) -> Option<&'run Chase> {
        self.run.result.as_ref().ok().filter(|_| self.line >= self.run.verdict_line)
    }

    pub(crate) fn decision(self) -> Decision {
        let first_line = *self.run.steps.step_so_far(self.line).start();
        Decision::of(self.run.at(first_line).cell(), self.step_events())
    }

    /// For a script: the line that is about to run, or else the last that did, with its variables.
    pub fn seen(self) -> Option<Seen> {
        let (Rule::Script(script), Some((maze, first))) = (self.run.rule, &self.run.rerun) else {
            return None;
        };
        let moves = self.run.steps.step_of(self.line).saturating_sub(1);
        let mut known = self.run.watched.borrow_mut();
        if known.as_ref().is_none_or(|(then, _)| *then != moves) {
            let (mut thief, target) = (first.clone(), self.run.target);
            let mut sight = Sight { maze, target, workspace: &mut Workspace::default() };
            // With notes, as they were made, since those calls have their answers already.
            let mut step = |_| {
                advance(&script, &mut thief, &mut sight, &mut Recording::new(Budget::SILENT))
                    .map(drop)
            };
            (0..moves).try_for_each(&mut step).ok()?;
            let watched =
                Patience::default().finish(|| script.watch(maze, &thief.given(target)))?;
            *known = Some((moves, watched.into()));
        }
        let (watched, lines_run) = (&known.as_ref()?.1, self.step_events().len());
        match self.event() {
            Event::Start { .. } => watched.lines.first().cloned(),
            Event::Line { .. } => watched.lines.get(lines_run - 1).cloned(),
            _ => Some(watched.end.clone()),
        }
    }

    /// The same a line earlier, within one move.
    pub(crate) fn seen_before(self) -> Option<Seen> {
        (self.step_events().len() > 1).then(|| self.run.at(self.line - 1).seen())?
    }

    /// The lines so far at which the chaser arrived in a cell.
    pub fn history(self, cell: Pos) -> impl Iterator<Item = usize> {
        let visits = self.trail().iter().zip(&self.run.arrivals);
        visits.filter(move |&(&visited, _)| visited == cell).map(|(_, &line)| line)
    }
}
