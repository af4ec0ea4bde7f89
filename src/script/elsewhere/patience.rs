//! Knowing that some work lacked an answer, and when it is worth doing again.

use std::cell::Cell;

thread_local! {
    static WAITS: Cell<u64> = const { Cell::new(0) };
    static NEWS: Cell<u64> = const { Cell::new(0) };
}

pub(super) fn note_wait() {
    WAITS.set(WAITS.get() + 1);
}

pub(super) fn note_news() {
    NEWS.set(NEWS.get() + 1);
}

/// Does some work, and tells whether a call in it had no answer yet. Its result is then not the real one.
pub fn waited_in<T>(work: impl FnOnce() -> T) -> (T, bool) {
    let before = WAITS.get();
    let result = work();
    (result, WAITS.get() != before)
}

/// It stands beside a result that is kept from one frame to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patience {
    /// The news that there had been when it had to wait.
    since: Option<u64>,
}

impl Patience {
    pub fn attempt<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, has_waited) = waited_in(work);
        self.since = has_waited.then(|| NEWS.get());
        result
    }

    /// Nothing if it had to wait.
    pub fn finish<T>(&mut self, work: impl FnOnce() -> T) -> Option<T> {
        Some(self.attempt(work)).filter(|_| !self.is_waiting())
    }

    pub fn is_waiting(self) -> bool {
        self.since.is_some()
    }

    /// Whether the last attempt had to wait, and another might not.
    pub fn is_due(self) -> bool {
        self.since.is_some_and(|since| since != NEWS.get())
    }
}

/// Makes something of each item. One that had to wait is not used up, and comes again.
pub fn patiently<T, U>(items: Vec<T>, make: impl FnMut(&T) -> U) -> impl Iterator<Item = U> {
    struct Patient<T, F>(std::vec::IntoIter<T>, F);
    impl<T, U, F: FnMut(&T) -> U> Iterator for Patient<T, F> {
        type Item = U;

        fn next(&mut self) -> Option<U> {
            let item = self.0.as_slice().first()?;
            let (made, has_waited) = waited_in(|| self.1(item));
            if !has_waited {
                self.0.next();
            }
            Some(made)
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            (self.0.len(), None)
        }
    }
    Patient(items.into_iter(), make)
}
