//! A class that is being marked, as it saves itself: a folder with its files, and a ledger.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::slot::Slot;
use super::{Book, Desk, HandIns, failure, read, system, write_failure};
use crate::homework::list::Choices;
use crate::homework::{HandIn, ListFile, Scores, stamp};
use crate::notebook::decoded;
use crate::text::{Message, msg};

const PREFIX: &str = "marking-";
const FORMAT: u32 = 1;

/// A file by the name that it came with, and the stamp that it is kept under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Received {
    name: String,
    /// Or why it could not be read.
    stamp: Result<String, Message>,
}

/// These are stored, so their names never change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Ledger {
    format: u32,
    /// The notebook's key, title and identity. It may be moved, or corrected, but not both.
    source: String,
    title: String,
    identity: String,
    list: Option<(Received, Choices)>,
    hand_ins: BTreeMap<String, Received>,
    scores: Scores,
}

/// What this window has changed since `base` stays. All else is as the other has it.
fn take_in<V: Clone + PartialEq>(
    ours: &mut BTreeMap<String, V>,
    theirs: &BTreeMap<String, V>,
    base: &BTreeMap<String, V>,
) {
    for key in BTreeSet::from_iter(theirs.keys().chain(base.keys())) {
        if ours.get(key) == base.get(key) {
            ours.remove(key);
            ours.extend(theirs.get(key).map(|value| (key.clone(), value.clone())));
        }
    }
}

impl Ledger {
    fn read(bytes: &[u8]) -> Result<Self, Message> {
        let damaged = |error: serde_json::Error| msg!("store-damaged", detail = error.to_string());
        let whole: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
        match whole["format"].as_u64().unwrap_or(0) as u32 {
            ..=FORMAT => serde_json::from_value(whole).map_err(damaged),
            format => Err(msg!("notebook-newer", format = format, known = FORMAT)),
        }
    }

    fn stamps(&self) -> BTreeSet<&String> {
        let files = self.hand_ins.values().chain(self.list.iter().map(|(file, _)| file));
        files.filter_map(|file| file.stamp.as_ref().ok()).collect()
    }
}

pub struct Marking {
    ledger: Ledger,
    /// As it was last saved or read.
    stored: Ledger,
    folder: Option<PathBuf>,
    slot: Slot,
    /// The files that have come in this run, by their stamps.
    held: HashMap<String, Arc<[u8]>>,
    /// It goes up with each change that was not made here.
    pub news: u32,
}

impl Marking {
    fn new() -> Self {
        let (ledger, stored, folder, held) = Default::default();
        Self { ledger, stored, folder, slot: Slot::new("ledger".to_owned(), "json"), held, news: 0 }
    }

    /// All in a student's folder, the latest last.
    pub(super) fn all(student: &Path, notices: &mut Vec<Message>) -> Vec<Self> {
        let mut folders = system::list(student);
        folders.retain(|entry| entry.is_folder && entry.name.starts_with(PREFIX));
        folders.sort_by_key(|entry| entry.modified);
        let load = |entry: system::Entry| {
            let mut own = Self::new();
            own.stored = own.slot.load(&entry.path, Ledger::read, notices)?;
            Some(Self { ledger: own.stored.clone(), folder: Some(entry.path), ..own })
        };
        folders.into_iter().filter_map(load).collect()
    }

    /// Its folder's, once it has one.
    pub(super) fn name(&self) -> Option<&str> {
        self.folder.as_ref()?.file_name()?.to_str()
    }

    fn is_of(&self, book: &Book) -> bool {
        let (ledger, document) = (&self.ledger, &book.notebook().document);
        let is_titled_so = ledger.title == document.title().unwrap_or_default();
        let is_builtin =
            matches!(book.source, super::Source::Builtin(_)) && !book.notebook().work.edited;
        ledger.identity == document.identity()
            || (ledger.source == book.source.key() && (is_titled_so || is_builtin))
    }

    fn follow(&mut self, book: &Book) {
        let document = &book.notebook().document;
        (self.ledger.format, self.ledger.source) = (FORMAT, book.source.key());
        self.ledger.title = document.title().unwrap_or_default();
        self.ledger.identity = document.identity();
    }

    pub fn is_empty(&self) -> bool {
        self.ledger.list.is_none() && self.ledger.hand_ins.is_empty()
    }

    /// What tells it from another class's.
    pub fn label(&self) -> Message {
        let name = self.ledger.list.as_ref().map(|(file, _)| &*file.name);
        let count = self.ledger.hand_ins.len();
        match name.filter(|name| !name.is_empty()) {
            Some(name) => msg!("marking-class-of", name = name, count = count),
            None => msg!("marking-file-count", count = count),
        }
    }

    fn hold(&mut self, bytes: Arc<[u8]>) -> String {
        let stamp = stamp(&bytes);
        self.held.insert(stamp.clone(), bytes);
        stamp
    }

    fn bytes(&self, file: &Received) -> Result<Vec<u8>, Message> {
        let stamp = file.stamp.as_ref().map_err(Message::clone)?;
        let on_disk = || read(&self.folder.as_ref()?.join(Path::new(stamp).file_name()?)).ok();
        self.held.get(stamp).map(|own| own.to_vec()).or_else(on_disk).ok_or(msg!("mark-unreadable"))
    }

    pub fn list(&self) -> Option<ListFile> {
        let (file, choices) = self.ledger.list.clone()?;
        Some(ListFile { bytes: self.bytes(&file).ok()?.into(), name: file.name, choices })
    }

    pub fn set_list(&mut self, list: Option<ListFile>) {
        self.ledger.list = list.map(|ListFile { name, bytes, choices }| {
            (Received { name, stamp: Ok(self.hold(bytes)) }, choices)
        });
    }

    /// Each one's key and name.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&String, &str)> {
        self.ledger.hand_ins.iter().map(|(key, file)| (key, &*file.name))
    }

    pub fn hand_in(&self, key: &str) -> Option<HandIn> {
        let file = self.ledger.hand_ins.get(key)?;
        Some(HandIn { file: file.name.clone(), bytes: self.bytes(file) })
    }

    /// Returns how many are new. One that is here already, name and all, is not taken twice.
    pub fn add(&mut self, later: HandIns) -> Result<usize, Message> {
        let mut all = self.ledger.hand_ins.clone();
        for HandIn { file, bytes } in later.files {
            // Photographs and films would fill a browser's storage.
            let may_be_work = |bytes: &Vec<u8>| {
                bytes.is_empty() || decoded(bytes).0.replace('\0', "").contains("paso")
            };
            let kept =
                bytes.and_then(|own| Some(own).filter(may_be_work).ok_or(msg!("mark-not-this")));
            let stamp = kept.map(|bytes| self.hold(bytes.into()));
            let key = format!("{file} {}", stamp.as_deref().unwrap_or_default());
            all.insert(key, Received { name: file, stamp });
        }
        HandIns::check_count(all.len())?;
        Ok(all.len() - std::mem::replace(&mut self.ledger.hand_ins, all).len())
    }

    pub fn remove(&mut self, key: &str) {
        self.ledger.hand_ins.remove(key);
    }

    pub fn scores(&self) -> &Scores {
        &self.ledger.scores
    }

    pub fn scores_mut(&mut self) -> &mut Scores {
        &mut self.ledger.scores
    }

    /// For a computer that others use.
    pub fn forget(&mut self) {
        self.ledger = Ledger { format: FORMAT, ..Ledger::default() };
    }

    pub(super) fn needs_saving(&self) -> bool {
        self.ledger != self.stored && (self.folder.is_some() || !self.is_empty())
    }

    /// For when what was last written may have been covered.
    pub(super) fn doubt(&mut self) {
        self.stored = Ledger::default();
    }

    /// Takes in what another window has saved.
    pub(super) fn refresh(&mut self, notices: &mut Vec<Message>) {
        let Some(folder) = &self.folder else { return };
        let Some(theirs) = self.slot.news(folder, Ledger::read, notices) else { return };
        let (ours, base) = (&mut self.ledger, &self.stored);
        take_in(&mut ours.hand_ins, &theirs.hand_ins, &base.hand_ins);
        take_in(&mut ours.scores.0, &theirs.scores.0, &base.scores.0);
        if ours.list == base.list {
            ours.list.clone_from(&theirs.list);
        }
        (self.stored, self.news) = (theirs, self.news + 1);
    }

    pub(super) fn save(
        &mut self,
        student: &Path,
        notices: &mut Vec<Message>,
    ) -> Result<(), Message> {
        self.refresh(notices);
        let claimed = || system::claim_numbered(student, PREFIX).map(|(_, folder)| folder);
        let folder = self.folder.clone().map_or_else(claimed, Ok);
        let folder = self.folder.insert(folder.map_err(|error| failure(student, &error))?);
        system::make_folder(folder).map_err(|error| failure(folder, &error))?;
        let put = |stamp: &str, bytes: &[u8]| {
            let path = folder.join(Path::new(stamp).file_name().unwrap_or_default());
            system::store(&path, bytes).map_err(|error| write_failure(&path, &error))
        };
        let (now, before) = (self.ledger.stamps(), self.stored.stamps());
        for &stamp in now.difference(&before) {
            self.held.get(stamp).map_or(Ok(()), |bytes| put(stamp, bytes))?;
        }
        let text = serde_json::to_string(&self.ledger).expect("a ledger is plain data");
        self.slot.save(folder, &text)?;
        // A file that was taken out leaves nothing of a student's behind.
        before.difference(&now).try_for_each(|stamp| put(stamp, &[]))?;
        self.stored = self.ledger.clone();
        Ok(())
    }
}

impl Desk {
    /// The places of the classes that were set the notebook on show, the latest last.
    pub fn classes(&self) -> Vec<usize> {
        (0..self.markings.len()).filter(|&own| self.markings[own].is_of(self.book())).collect()
    }

    /// With those of any notebook of its title, since it may have been both moved and corrected.
    pub fn classes_by_title(&self) -> Vec<usize> {
        let title = self.book().notebook().document.title();
        let fits =
            |own: &Marking| own.is_of(self.book()) || Some(&own.ledger.title) == title.as_ref();
        (0..self.markings.len()).filter(|&own| fits(&self.markings[own])).collect()
    }

    pub fn class(&self, place: usize) -> &Marking {
        &self.markings[place]
    }

    pub fn class_mut(&mut self, place: usize) -> &mut Marking {
        &mut self.markings[place]
    }

    /// Makes ready that class, or a new one, for the notebook on show. Returns its place.
    pub fn take_class(&mut self, place: Option<usize>) -> usize {
        let unused = self.classes().into_iter().find(|&own| self.markings[own].is_empty());
        let place = place.or(unused).unwrap_or_else(|| {
            self.markings.push(Marking::new());
            self.markings.len() - 1
        });
        self.markings[place].follow(&self.books[self.current]);
        place
    }

    /// So that marking need not ask for the list again.
    pub fn note_assigned(&mut self, list: ListFile) {
        let is_same = |own: &ListFile| own.bytes == list.bytes;
        let mut classes = self.classes().into_iter();
        let known = classes.find(|&own| self.markings[own].list().as_ref().is_some_and(is_same));
        let place = self.take_class(known);
        self.markings[place].set_list(Some(list));
    }

    /// The class that is on show in place of the notebook, which is so again after a restart.
    pub fn class_on_show(&self) -> Option<usize> {
        let shown = self.student.record.marking.as_deref()?;
        self.classes().into_iter().find(|&own| self.markings[own].name() == Some(shown))
    }

    pub fn show_class(&mut self, place: Option<usize>) {
        self.student.record.marking =
            place.and_then(|own| self.markings[own].name()).map(str::to_owned);
    }
}
