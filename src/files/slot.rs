//! A file that saves itself, and never overwrites what it has not read.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{failure, in_file, store, system};
use crate::maze::MAX_BYTES;
use crate::text::{Message, msg};

/// `NAME.md` or, once that could not be read, `NAME.2.md` and so on. Every window uses the same.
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

    /// Nothing if the file is as it was when it was last seen, or is not there.
    fn read<T>(
        &mut self,
        folder: &Path,
        parse: impl Fn(&[u8]) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let path = self.path(folder);
        let bytes = match system::read(&path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| failure(&path, &error))?,
        };
        let checksum = Some(crc32fast::hash(&bytes));
        if checksum == self.known {
            return Ok(None);
        }
        let value = parse(&bytes).map_err(|cause| in_file(&path, cause))?;
        self.known = checksum;
        Ok(Some(value))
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
            match self.read(folder, &parse) {
                Ok(value) => return value,
                Err(cause) => notices.push(msg!("store-unreadable", cause = cause)),
            }
        }
        self.move_on(folder);
        None
    }

    /// Leaves the present file as it is, for good.
    fn move_on(&mut self, folder: &Path) {
        self.known = None;
        while system::exists(&self.path(folder)) {
            self.number = self.number.wrapping_add(1);
        }
    }

    /// What another window has saved there since this one last looked. It must be asked, and its
    /// answer taken in, before each save.
    pub(crate) fn news<T>(
        &mut self,
        folder: &Path,
        parse: impl Fn(&[u8]) -> Result<T, Message>,
        notices: &mut Vec<Message>,
    ) -> Option<T> {
        self.read(folder, parse).unwrap_or_else(|cause| {
            notices.push(msg!("store-unreadable", cause = cause));
            self.move_on(folder);
            None
        })
    }

    pub fn save(&mut self, folder: &Path, text: &str) -> Result<(), Message> {
        store(&self.path(folder), text)?;
        self.known = Some(crc32fast::hash(text.as_bytes()));
        Ok(())
    }
}
