//! A class's marks: each marked file put with its student.

use std::collections::BTreeMap;

use super::owner::{Class, Stranger};
use super::{Homework, Mark, Marked, Roster};
use crate::maze::Cost;
use crate::question::Question;
use crate::text::{Message, msg, plain_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Marked,
    Missing,
    Damaged,
    /// He is marked only if all his files earn the same.
    Doubled,
    /// He is marked, but is not on the class list.
    Unlisted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub number: String,
    pub files: Vec<String>,
    pub status: Status,
    pub marks: Option<Vec<Mark>>,
    /// What they add up to.
    pub earned: Option<Cost>,
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub ids: Vec<String>,
    /// What each question is worth.
    pub points: Vec<Cost>,
    /// The points of those that Paso can mark.
    pub out_of: Cost,
    /// In the order of the class list, and then by name.
    pub rows: Vec<Row>,
}

fn total(marks: &[Mark], points: &[Cost]) -> Cost {
    marks.iter().zip(points).fold(Cost::ZERO, |sum, (mark, &points)| sum + mark.earns(points))
}

impl Row {
    fn of(name: String, number: String, files: Vec<Marked>, points: &[Cost], out_of: Cost) -> Self {
        let readable: Vec<&Vec<Mark>> =
            files.iter().filter_map(|file| file.marks.as_ref().ok()).collect();
        let agree = readable.windows(2).all(|pair| pair[0] == pair[1]);
        let (status, note) = match (files.len(), readable.len()) {
            (0, _) => (Status::Missing, Some(msg!("mark-missing"))),
            (_, 0) => (Status::Damaged, None),
            (1, _) => (Status::Marked, None),
            (count, _) if agree => (Status::Doubled, Some(msg!("mark-doubled", count = count))),
            (count, _) => (Status::Doubled, Some(msg!("mark-doubled-differ", count = count))),
        };
        let of_file = |file: &Marked| {
            let cause = match &file.marks {
                Err(cause) => Some(msg!("mark-damaged", cause = cause.clone())),
                Ok(marks) => (files.len() > 1)
                    .then(|| msg!("mark-file-earns", mark = total(marks, points), out_of = out_of)),
            };
            let named =
                |cause: Message| msg!("file-problem", name = file.file.as_str(), cause = cause);
            let is_shared = files.iter().any(|other| !file.is_signed_like(other));
            let signature =
                Some(file.signature()).filter(|own| is_shared && !file.notes.contains(own));
            cause
                .into_iter()
                .chain(file.notes.clone())
                .chain(signature)
                .map(named)
                .collect::<Vec<_>>()
        };
        let notes = note.into_iter().chain(files.iter().flat_map(of_file)).collect();
        let marks = readable.first().filter(|_| agree).map(|&marks| marks.clone());
        Self {
            name,
            number,
            files: files.iter().map(|file| file.file.clone()).collect(),
            status,
            earned: marks.as_ref().map(|marks| total(marks, points)),
            marks,
            notes,
        }
    }
}

impl Homework {
    pub fn gather(&self, mut files: Vec<Marked>, roster: Option<&Roster>) -> Marks {
        let questions =
            || self.original.questions().filter_map(|cell| cell.activity.question.as_ref());
        let worth = |question: &Question| question.points.unwrap_or(Cost::whole(1));
        let points = Vec::from_iter(questions().map(worth));
        let out_of = questions()
            .filter(|question| question.ask.is_markable())
            .map(worth)
            .fold(Cost::ZERO, |sum, own| sum + own);
        let students = roster.map_or(&[][..], |roster| &roster.students);
        let (class, mut others) = (Class::of(students), BTreeMap::<Stranger, Vec<Marked>>::new());
        let mut listed = vec![Vec::<Marked>::new(); students.len()];
        files.sort_by(|a, b| a.file.cmp(&b.file));
        for (index, mut file) in files.into_iter().enumerate() {
            let (place, notes) = class.place(&file);
            file.notes.extend(notes);
            match place {
                Some(place) => listed[place].push(file),
                None => others.entry(file.stranger(index)).or_default().push(file),
            }
        }
        let stranger = |files: Vec<Marked>| {
            let number = files[0].ticket.as_ref().map(|ticket| ticket.number.clone());
            let mut row =
                Row::of(files[0].name(), number.unwrap_or_default(), files, &points, out_of);
            if roster.is_some() && row.status == Status::Marked {
                row.status = Status::Unlisted;
                row.notes.push(msg!("mark-unlisted"));
            }
            row
        };
        let mut strangers: Vec<Row> = others.into_values().map(stranger).collect();
        // So that "Student 2" comes before "Student 10".
        let numbers_first = |word: String| (word.parse::<u64>().unwrap_or(u64::MAX), word);
        strangers.sort_by_cached_key(|row| {
            Vec::from_iter(plain_words(&row.name).into_iter().map(numbers_first))
        });
        let rows = students.iter().zip(listed).map(|(student, files)| {
            Row::of(student.label(), student.number.clone(), files, &points, out_of)
        });
        Marks {
            ids: self.original.questions().map(|cell| cell.id.clone()).collect(),
            out_of,
            rows: rows.chain(strangers).collect(),
            points,
        }
    }
}
