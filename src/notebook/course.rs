//! The notebooks in `lessons/`, embedded in the program.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use strum::VariantArray;

use super::{Document, Notebook, Part, Wording};
use crate::text::{Lang, Message, msg};

/// A built-in notebook, in both languages. The twins have the same parts in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub name: &'static str,
    english: &'static str,
    spanish: &'static str,
}

macro_rules! lesson {
    ($name:literal $(in $folder:literal)?) => {
        Lesson {
            name: $name,
            english: include_str!(concat!("../../lessons/", $($folder,)? "en/", $name, ".md")),
            spanish: include_str!(concat!("../../lessons/", $($folder,)? "es/", $name, ".md")),
        }
    };
}

/// By the number that a file's name begins with, which `--lesson` takes. Units give the teaching order.
pub const COURSE: &[Lesson] = &[
    lesson!("01-the-chase"),
    lesson!("02-a-star"),
    lesson!("03-side-by-side"),
    lesson!("04-vigilance"),
    lesson!("05-repairing-next-step"),
    lesson!("06-your-own-chaser"),
    lesson!("07-heuristics"),
    lesson!("08-what-a-path-costs"),
    lesson!("09-four-ghosts"),
    lesson!("10-constraints"),
    lesson!("11-a-pilot-made-of-constraints"),
    lesson!("12-queue-stack-priority-queue"),
    lesson!("13-the-tree-and-the-table"),
    lesson!("14-why-a-star-is-right"),
    lesson!("15-programming-a-search"),
    lesson!("16-puzzles-time-and-memory"),
];

/// Lessons that a teacher can take without the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Unit {
    Chase,
    Search,
    Ghosts,
    Constraints,
}

impl Unit {
    pub fn title(self) -> Message {
        match self {
            Self::Chase => msg!("unit-chase"),
            Self::Search => msg!("unit-search"),
            Self::Ghosts => msg!("unit-ghosts"),
            Self::Constraints => msg!("unit-constraints"),
        }
    }

    /// Its aims, its time and what it assumes.
    pub fn about(self) -> Message {
        match self {
            Self::Chase => msg!("unit-chase-about"),
            Self::Search => msg!("unit-search-about"),
            Self::Ghosts => msg!("unit-ghosts-about"),
            Self::Constraints => msg!("unit-constraints-about"),
        }
    }

    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        let numbers: &[usize] = match self {
            Self::Chase => &[1, 2, 3, 4, 5, 6],
            Self::Search => &[12, 13, 14, 7, 15, 16, 8],
            Self::Ghosts => &[9],
            Self::Constraints => &[10, 11],
        };
        numbers.iter().map(|number| COURSE[number - 1])
    }

    pub fn homework(self) -> Lesson {
        match self {
            Self::Chase => lesson!("homework-chase"),
            Self::Search => lesson!("homework-search"),
            Self::Ghosts => lesson!("homework-ghosts"),
            Self::Constraints => lesson!("homework-constraints"),
        }
    }
}

/// In the order of teaching: each unit's lessons, and then its homework.
pub fn in_order() -> impl Iterator<Item = Lesson> {
    Unit::VARIANTS.iter().flat_map(|unit| unit.lessons().chain([unit.homework()]))
}

/// Lessons as a release had them, where a title or a question has changed since. Homework that was
/// set from one is marked by it. Each has the same question ids as today's.
pub const EARLIER: &[Lesson] = &[
    lesson!("02-a-star" in "earlier/1/"),
    lesson!("03-side-by-side" in "earlier/1/"),
    lesson!("06-your-own-chaser" in "earlier/1/"),
    lesson!("07-heuristics" in "earlier/1/"),
    lesson!("08-what-a-path-costs" in "earlier/1/"),
    lesson!("09-four-ghosts" in "earlier/1/"),
    lesson!("10-constraints" in "earlier/1/"),
    lesson!("11-a-pilot-made-of-constraints" in "earlier/1/"),
];

/// The blank notebook.
pub const LAB: Lesson = lesson!("lab");
/// Free play: a notebook whose one cell fills the window.
pub const SIDE_BY_SIDE: Lesson = lesson!("free-side-by-side");
pub const CITY: Lesson = lesson!("free-city");
pub const PACMAN: Lesson = lesson!("free-pacman");
pub const EDITOR: Lesson = lesson!("free-editor");
pub const FREE_PLAY: [Lesson; 4] = [SIDE_BY_SIDE, CITY, PACMAN, EDITOR];

pub fn all() -> impl Iterator<Item = Lesson> {
    in_order().chain([LAB]).chain(FREE_PLAY)
}

impl Lesson {
    /// Today's, and then the earlier ones.
    pub(crate) fn editions(self) -> impl Iterator<Item = Self> {
        [self].into_iter().chain(EARLIER.iter().copied().filter(move |old| old.name == self.name))
    }

    pub fn notebook(self, lang: Lang) -> Notebook {
        let source = match lang {
            Lang::En => self.english,
            Lang::Es => self.spanish,
        };
        // Translating and marking ask for the same ones again and again.
        static READ: Mutex<BTreeMap<&str, Notebook>> = Mutex::new(BTreeMap::new());
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        let afresh =
            || Notebook::read_alone(source.as_bytes()).expect("built-in lessons are well formed");
        let mut notebook = read.entry(source).or_insert_with(afresh).clone();
        notebook.work.lesson = Some(self.name.to_owned());
        notebook
    }
}

impl Notebook {
    /// Whatever else a class may have been given for it: its twin in the other language and, for a
    /// lesson of the course or a file that is one, the other editions.
    pub(crate) fn other_editions(&self) -> Vec<Arc<Document>> {
        let (own, in_both) = (self.document.identity(), |edition: Lesson| {
            Lang::VARIANTS.iter().map(move |&lang| edition.notebook(lang).document)
        });
        let editions = |lesson: Lesson| lesson.editions().flat_map(in_both);
        let lesson = in_order().find(|&lesson| editions(lesson).any(|each| each.identity() == own));
        let twins = Lang::VARIANTS.iter().map(|&lang| {
            let mut twin = self.without_work();
            twin.work.lesson = lesson.map(|lesson| lesson.name.to_owned()).or(twin.work.lesson);
            twin.translate(lang);
            twin.document
        });
        let mut seen = HashSet::from([own.clone()]);
        let all = twins.chain(lesson.into_iter().flat_map(editions));
        all.filter(|document| seen.insert(document.identity())).collect()
    }

    /// Puts whatever is still a built-in lesson's own words into a language. All else stays.
    pub fn translate(&mut self, lang: Lang) {
        let Some(lesson) = all().find(|lesson| Some(lesson.name) == self.work.lesson.as_deref())
        else {
            return;
        };
        let both =
            |edition: Lesson| [lang.other(), lang].map(|lang| edition.notebook(lang).document);
        let editions = Vec::from_iter(lesson.editions().map(both));
        let twins = || editions.iter().flat_map(|[from, to]| from.blocks.iter().zip(&to.blocks));
        let parts: Vec<Part> = self
            .document
            .blocks
            .iter()
            .map(|block| {
                let mut part = block.part.clone();
                let id = block.cell().map(|cell| &cell.id);
                if let Some((_, twin)) = twins().find(|(own, _)| own.part.source == part.source) {
                    part = Part { lines_before: part.lines_before, ..twin.part.clone() };
                } else if let Some((own, twin)) =
                    twins().find(|(own, _)| id.is_some() && own.cell().map(|cell| &cell.id) == id)
                {
                    translate_wording(&mut part, &own.part, &twin.part);
                }
                part
            })
            .collect();
        if parts != self.document.parts() {
            self.document = Document::new(parts, self.document.unread.clone()).into();
        }
    }
}

/// For a cell that has been edited: each of its texts that has not.
fn translate_wording(part: &mut Part, from: &Part, to: &Part) {
    let [from, to] =
        [from, to].map(|part| part.source.parse::<toml_edit::DocumentMut>().unwrap_or_default());
    part.amend(|toml| {
        for key in Wording::KEYS {
            let written = |toml: &toml_edit::DocumentMut| toml.get(key).map(ToString::to_string);
            if let Some(twin) = to.get(key).filter(|_| written(toml) == written(&from)) {
                toml[key] = twin.clone();
            }
        }
    });
}
