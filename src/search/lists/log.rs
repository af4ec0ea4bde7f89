//! Where the containers' notes go. A search learns that it must stop only when it next takes a
//! node, so no other line of an algorithm has to ask.

use std::cell::{Cell, RefCell};

use crate::search::Event;
use crate::trace::{Budget, Recorder, SourceLine, Stop};

pub trait Log {
    const KEEPS_NOTES: bool;

    fn note(&self, event: Event, source: SourceLine);

    /// So many ways out of a node are about to be looked at. Each will have one note.
    #[inline(always)]
    fn expect(&self, _ways: usize) {}

    fn check(&self) -> Result<(), Stop>;
}

/// For a recorder that keeps nothing, it is quicker to count the notes, and pay for them at the end.
pub struct Counter {
    budget: Budget,
    notes: Cell<usize>,
}

impl Counter {
    pub fn new(budget: Budget) -> Self {
        Self { budget, notes: Cell::new(0) }
    }

    pub fn left(&self) -> Budget {
        Budget(self.budget.0.saturating_sub(self.notes.get()))
    }
}

impl Log for &Counter {
    const KEEPS_NOTES: bool = false;

    #[inline(always)]
    fn note(&self, event: Event, _: SourceLine) {
        use Event::*;
        self.expect(
            matches!(event, Start(_) | Pass { .. } | Take(_) | Found(_) | Expand(_) | NoPath)
                .into(),
        );
    }

    #[inline(always)]
    fn expect(&self, ways: usize) {
        self.notes.update(|notes| notes + ways);
    }

    #[inline(always)]
    fn check(&self) -> Result<(), Stop> {
        if self.notes.get() > self.budget.0 { Err(Stop::OverBudget) } else { Ok(()) }
    }
}

/// Passes each note on to a recorder.
pub struct Relay<'a, R: ?Sized>(RefCell<(&'a mut R, Option<Stop>)>);

impl<'a, R: ?Sized> Relay<'a, R> {
    pub fn new(recorder: &'a mut R) -> Self {
        Self((recorder, None).into())
    }
}

impl<R: Recorder<Event> + ?Sized> Log for &Relay<'_, R> {
    const KEEPS_NOTES: bool = true;

    #[inline(always)]
    fn note(&self, event: Event, source: SourceLine) {
        let (recorder, stop) = &mut *self.0.borrow_mut();
        if let Err(why) = recorder.note_at(event, source) {
            std::hint::cold_path();
            stop.get_or_insert(why);
        }
    }

    #[inline(always)]
    fn check(&self) -> Result<(), Stop> {
        if let Some(stop) = &self.0.borrow().1 { Err(stop.clone()) } else { Ok(()) }
    }
}
