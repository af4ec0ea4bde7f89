//! A file that saves itself, and never overwrites what it did not read or write.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{in_file, read, store, system};
use crate::text::{Message, msg};

/// `NAME.md` or, once that has had to be left alone, `NAME.2.md` and so on. The newest counts.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    stem: String,
    extension: &'static str,
    number: u32,
    /// The checksum of what it last read or wrote there.
    known: Option<u32>,
}

impl Slot {
    pub fn new(stem: String, extension: &'static str) -> Self {
        Self { stem, extension, number: 1, known: None }
    }

    pub(crate) fn is_used(&self) -> bool {
        self.known.is_some()
    }

    pub fn path(&self, folder: &Path) -> PathBuf {
        let number = if self.number > 1 { format!(".{}", self.number) } else { String::new() };
        folder.join(format!("{}{number}.{}", self.stem, self.extension))
    }

    fn number_in(&self, name: &str) -> Option<u32> {
        match name.strip_prefix(&self.stem)?.strip_suffix(self.extension)? {
            "." => Some(1),
            number => number.strip_prefix('.')?.strip_suffix('.')?.parse().ok(),
        }
    }

    /// Reads the newest file that can be read, and reports any newer one.
    pub(crate) fn load<T>(
        &mut self,
        folder: &Path,
        parse: impl Fn(&[u8]) -> Result<T, Message>,
        notices: &mut Vec<Message>,
    ) -> Option<T> {
        let dated = |entry: system::Entry| Some((entry.modified, self.number_in(&entry.name)?));
        let mut found: Vec<_> = system::list(folder).into_iter().filter_map(dated).collect();
        found.sort();
        for (_, number) in found.into_iter().rev() {
            self.number = number;
            let path = self.path(folder);
            let loaded = read(&path).and_then(|bytes| {
                Ok((parse(&bytes).map_err(|cause| in_file(&path, cause))?, crc32fast::hash(&bytes)))
            });
            match loaded {
                Ok((value, checksum)) => {
                    self.known = Some(checksum);
                    return Some(value);
                }
                Err(cause) => notices.push(msg!("store-unreadable", cause = cause)),
            }
        }
        self.move_on(folder);
        None
    }

    /// Leaves the present file as it is, for good.
    pub(crate) fn move_on(&mut self, folder: &Path) {
        self.known = None;
        while system::exists(&self.path(folder)) {
            self.number = self.number.wrapping_add(1);
        }
    }

    /// Offers what something else has written there. If that is taken in, it may be overwritten.
    pub(crate) fn absorb(&mut self, folder: &Path, takes_in: impl FnOnce(&[u8]) -> bool) {
        let Ok(bytes) = read(&self.path(folder)) else { return };
        let checksum = Some(crc32fast::hash(&bytes));
        if checksum != self.known && takes_in(&bytes) {
            self.known = checksum;
        }
    }

    /// Returns the file that it left alone, if something else had written there.
    pub fn save(&mut self, folder: &Path, text: &str) -> Result<Option<PathBuf>, Message> {
        let path = self.path(folder);
        let is_foreign = match system::read(&path) {
            Ok(bytes) => Some(crc32fast::hash(&bytes)) != self.known,
            Err(error) => error.kind() != ErrorKind::NotFound,
        };
        if is_foreign {
            self.move_on(folder);
        }
        store(&self.path(folder), text)?;
        self.known = Some(crc32fast::hash(text.as_bytes()));
        Ok(is_foreign.then_some(path))
    }
}
