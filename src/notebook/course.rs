//! The notebooks in `lessons/`, embedded in the program.

use super::{Document, Notebook, Part, Wording};
use crate::text::Lang;

/// A built-in notebook, in both languages. The twins have the same parts in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub name: &'static str,
    english: &'static str,
    spanish: &'static str,
}

macro_rules! lesson {
    ($name:literal) => {
        Lesson {
            name: $name,
            english: include_str!(concat!("../../lessons/en/", $name, ".md")),
            spanish: include_str!(concat!("../../lessons/es/", $name, ".md")),
        }
    };
}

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
    COURSE.iter().copied().chain([LAB]).chain(FREE_PLAY)
}

impl Lesson {
    pub fn notebook(self, lang: Lang) -> Notebook {
        let source = match lang {
            Lang::En => self.english,
            Lang::Es => self.spanish,
        };
        let mut notebook =
            Notebook::read_alone(source.as_bytes()).expect("built-in lessons are well formed");
        notebook.work.lesson = Some(self.name.to_owned());
        notebook
    }
}

impl Notebook {
    /// Puts whatever is still a built-in lesson's own words into a language. All else stays.
    pub fn translate(&mut self, lang: Lang) {
        let Some(lesson) = all().find(|lesson| Some(lesson.name) == self.work.lesson.as_deref())
        else {
            return;
        };
        let [from, to] = [lang.other(), lang].map(|lang| lesson.notebook(lang).document);
        let twins = || from.blocks.iter().zip(&to.blocks);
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
