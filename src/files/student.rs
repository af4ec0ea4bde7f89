//! The students who share a computer. Each has a numbered folder, so no name is ever a path.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::slot::Slot;
use super::{failure, read, store, system};
use crate::text::{Lang, Message, msg, variant_named};

const PREFIX: &str = "student-";
const FORMAT: u32 = 1;
const LANGUAGE_FILE: &str = "language";

/// The language last chosen on this computer, which is needed before anyone has said who he is.
pub fn last_language(home: &Path) -> Option<Lang> {
    variant_named(str::from_utf8(&read(&home.join(LANGUAGE_FILE)).ok()?).ok()?)
}

/// A failure costs only a click at the next start, and the work's own saving will report it.
pub fn remember_language(home: &Path, lang: Lang) {
    let _ = system::make_folder(home).map(|()| store(&home.join(LANGUAGE_FILE), &lang.to_string()));
}

/// Who a student is, and where he was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    pub format: u32,
    pub name: String,
    /// The notebook on show, and the block at its top.
    pub notebook: String,
    pub place: usize,
    /// The folder of the class that is being marked, while that is on show.
    pub marking: Option<String>,
    pub files: Vec<OpenedFile>,
    pub comfort: Comfort,
}

/// How he has set the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Comfort {
    pub is_dark: Option<bool>,
    pub zoom_percent: Option<u16>,
    pub is_still: bool,
    pub lang: Option<Lang>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OpenedFile {
    pub path: String,
    pub stamp: u32,
    pub is_listed: bool,
}

impl Record {
    /// Takes the name and the files that another window has changed since both held `base`.
    fn take_in(&mut self, theirs: &Self, base: &Self) {
        if self.name == base.name {
            self.name.clone_from(&theirs.name);
        }
        for file in theirs.files.iter().filter(|file| !base.files.contains(file)) {
            match self.files.iter_mut().find(|own| own.path == file.path) {
                Some(own) if base.files.contains(own) => own.clone_from(file),
                Some(_) => {}
                None => self.files.push(file.clone()),
            }
        }
    }

    fn read(bytes: &[u8]) -> Result<Self, Message> {
        // A newer record may have any shape, so its version is read first, and alone.
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let damaged = |error: toml_edit::de::Error| msg!("store-damaged", detail = error.message());
        match toml_edit::de::from_slice::<Version>(bytes).map_err(damaged)?.format {
            ..=FORMAT => toml_edit::de::from_slice(bytes).map_err(damaged),
            format => Err(msg!("notebook-newer", format = format, known = FORMAT)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Student {
    /// His folder's, once he has one.
    number: Option<u32>,
    pub(super) record: Record,
    saved: Record,
    slot: Slot,
    /// What could not be read, to be told if he is chosen.
    pub(super) notices: Vec<Message>,
}

impl Student {
    /// He gets a folder when he first has something to save.
    pub fn new(name: &str) -> Self {
        let record = Record { format: FORMAT, name: name.trim().to_owned(), ..Record::default() };
        let slot = Slot::new("student".to_owned(), "toml");
        Self { number: None, record, saved: Record::default(), slot, notices: Vec::new() }
    }

    /// All who have saved work, the latest first.
    pub fn all(home: &Path) -> Vec<Self> {
        let load = |entry: system::Entry| {
            let number = entry.name.strip_prefix(PREFIX)?.parse().ok()?;
            let mut student = Self { number: Some(number), ..Self::new("") };
            if let Some(record) = student.slot.load(&entry.path, Record::read, &mut student.notices)
            {
                (student.saved, student.record) = (record.clone(), record);
            }
            entry.is_folder.then_some((entry.modified, student))
        };
        let mut students: Vec<_> = system::list(home).into_iter().filter_map(load).collect();
        students.sort_by_key(|(modified, student)| std::cmp::Reverse((*modified, student.number)));
        students.into_iter().map(|(_, student)| student).collect()
    }

    /// As he typed it. It is empty until he does.
    pub fn name(&self) -> &str {
        &self.record.name
    }

    pub(crate) fn comfort(&self) -> Comfort {
        self.record.comfort
    }

    pub fn label(&self) -> Message {
        match self.name() {
            "" => msg!("student-unnamed", number = self.number.unwrap_or(1)),
            name => msg!("verbatim", text = name),
        }
    }

    /// Tells apart two students who have one name.
    pub fn number(&self) -> Option<u32> {
        self.number
    }

    pub(crate) fn has_folder(&self) -> bool {
        self.number.is_some()
    }

    pub fn is(&self, other: &Self) -> bool {
        self.has_folder() && self.number == other.number
    }

    pub(super) fn folder(&self, home: &Path) -> Option<PathBuf> {
        Some(home.join(format!("{PREFIX}{}", self.number?)))
    }

    pub(super) fn is_saved(&self) -> bool {
        self.record == self.saved
    }

    /// Saves his record, and returns his folder.
    pub(super) fn save(&mut self, home: &Path) -> Result<PathBuf, Message> {
        let folder = match self.folder(home) {
            Some(folder) => folder,
            None => {
                let claimed = system::claim_numbered(home, PREFIX);
                let (number, folder) = claimed.map_err(|error| failure(home, &error))?;
                self.number = Some(number);
                folder
            }
        };
        // Some labs wipe the folder while a program is running.
        system::make_folder(&folder).map_err(|error| failure(&folder, &error))?;
        if !self.is_saved() || !system::exists(&self.slot.path(&folder)) {
            if let Some(theirs) = self.slot.news(&folder, Record::read, &mut Vec::new()) {
                self.record.take_in(&theirs, &self.saved);
                self.saved = theirs;
            }
            let text =
                toml_edit::ser::to_string_pretty(&self.record).expect("a record is plain data");
            self.slot.save(&folder, &text)?;
            self.saved = self.record.clone();
        }
        Ok(folder)
    }
}
