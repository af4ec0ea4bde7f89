//! Noticing that a file has been saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

/// It asks, rather than wait to be told, because schools' network drives do not tell.
const EVERY: Duration = Duration::from_millis(300);

type State = Option<(SystemTime, u64)>;

/// Some files, and how each was when it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seen(Vec<(PathBuf, State)>);

fn state_of(path: &Path) -> State {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Seen {
    pub(crate) fn of(path: &Path) -> Self {
        let mut seen = Self::default();
        seen.add(path);
        seen
    }

    /// A browser sees a file only as it was when it was chosen.
    pub(super) fn add(&mut self, path: &Path) {
        if !super::IN_BROWSER {
            self.0.push((path.to_owned(), state_of(path)));
        }
    }

    /// The same files, as they are now.
    pub(super) fn again(&self) -> Self {
        Self(self.0.iter().map(|(path, _)| (path.clone(), state_of(path))).collect())
    }
}

/// Waits on a thread of its own, so that the window can rest. It stops when it is dropped.
pub struct Watch {
    pub seen: Seen,
    has_changed: Arc<AtomicBool>,
}

impl Watch {
    pub fn new(seen: Seen, wake: impl FnOnce() + Send + 'static) -> Self {
        let watch = Self { seen: seen.clone(), has_changed: Arc::default() };
        let has_changed = Arc::downgrade(&watch.has_changed);
        thread::spawn(move || {
            // A change counts once it has held still, so that half a file is never read.
            let mut before = seen.clone();
            while has_changed.strong_count() > 0 {
                thread::sleep(EVERY);
                let now = seen.again();
                if now != seen && now == before {
                    has_changed.upgrade().inspect(|flag| flag.store(true, Ordering::Relaxed));
                    return wake();
                }
                before = now;
            }
        });
        watch
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.has_changed.load(Ordering::Relaxed)
    }
}
