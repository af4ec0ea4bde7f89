//! A class's marks: each marked file put with its student.

use std::collections::BTreeMap;

use super::columns::plain_words;
use super::{Homework, Mark, Marked, Roster};
use crate::notebook::Ticket;
use crate::question::Ask;
use crate::text::{Message, msg};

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
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub ids: Vec<String>,
    /// How many of the questions Paso can mark.
    pub out_of: usize,
    /// In the order of the class list, and then by name.
    pub rows: Vec<Row>,
}

pub(super) fn total(marks: &[Mark]) -> usize {
    marks.iter().filter(|&mark| *mark == Mark::Right).count()
}

/// Whose a file is, as far as the file itself tells.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Named(Ticket),
    Numbered(String),
    /// In any order, since one writes his surname first and another does not.
    Signed(Vec<String>),
    Unknown(String),
}

fn signature(name: &str) -> Option<Owner> {
    let mut words = plain_words(name);
    words.sort();
    (!words.is_empty()).then_some(Owner::Signed(words))
}

fn numbered(ticket: &Ticket) -> Option<Owner> {
    Some(Ticket::plain_number(&ticket.number))
        .filter(|number| !number.is_empty())
        .map(Owner::Numbered)
}

impl Marked {
    fn owner(&self) -> Owner {
        match &self.ticket {
            Some(ticket) if ticket.name.is_empty() => numbered(ticket),
            Some(ticket) => Some(Owner::Named(ticket.clone())),
            None => signature(&self.signed),
        }
        .unwrap_or_else(|| Owner::Unknown(self.file.clone()))
    }

    fn name(&self) -> String {
        let ticketed =
            self.ticket.as_ref().filter(|ticket| !ticket.name.is_empty()).map(Ticket::label);
        ticketed
            .or(Some(self.signed.trim().to_owned()).filter(|name| !name.is_empty()))
            .unwrap_or(self.file.clone())
    }
}

/// The place on the list that each owner could have, or none if two could.
fn places(roster: &Roster) -> BTreeMap<Owner, Option<usize>> {
    let mut places = BTreeMap::new();
    for (place, student) in roster.students.iter().enumerate() {
        for owner in
            [Some(Owner::Named(student.clone())), numbered(student), signature(&student.name)]
                .into_iter()
                .flatten()
        {
            places.entry(owner).and_modify(|known| *known = None).or_insert(Some(place));
        }
    }
    places
}

impl Row {
    fn of(name: String, number: String, files: Vec<Marked>, out_of: usize) -> Self {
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
                    .then(|| msg!("mark-file-earns", mark = total(marks), out_of = out_of)),
            };
            let named =
                |cause: Message| msg!("file-problem", name = file.file.as_str(), cause = cause);
            cause.into_iter().chain(file.note.clone()).map(named).collect::<Vec<_>>()
        };
        let notes = note.into_iter().chain(files.iter().flat_map(of_file)).collect();
        let marks = readable.first().filter(|_| agree).map(|&marks| marks.clone());
        Self {
            name,
            number,
            files: files.iter().map(|file| file.file.clone()).collect(),
            status,
            marks,
            notes,
        }
    }
}

impl Homework {
    pub fn gather(&self, mut files: Vec<Marked>, roster: Option<&Roster>) -> Marks {
        let is_markable =
            |set: &super::Set| !matches!(set.ask, Ask::Text | Ask::Choice { right: None, .. });
        let out_of = self.questions(None).filter(is_markable).count();
        // A lesson that was given out as it is has no tickets. But where it had, to remove one
        // must not win the teacher's own mazes.
        let readable = || files.iter().filter(|file| file.marks.is_ok());
        if 2 * readable().filter(|file| file.ticket.is_some()).count() >= readable().count() {
            for file in files.iter_mut().filter(|file| file.ticket.is_none() && file.marks.is_ok())
            {
                (file.marks, file.note) = (Err(msg!("mark-no-ticket")), None);
            }
        }
        let (students, places) = (
            roster.map_or(&[][..], |roster| &roster.students),
            roster.map(places).unwrap_or_default(),
        );
        let (mut listed, mut others) =
            (vec![Vec::<Marked>::new(); students.len()], BTreeMap::<Owner, Vec<Marked>>::new());
        files.sort_by(|a, b| a.file.cmp(&b.file));
        for file in files {
            // His name may have been corrected on the list since. But another class may have his number.
            let by_number = |ticket: &Ticket| {
                let (place, words) =
                    ((*places.get(&numbered(ticket)?)?)?, plain_words(&ticket.name));
                let listed = plain_words(&students[place].name);
                let shared = listed.iter().filter(|word| words.contains(word)).count();
                (2 * shared >= listed.len().min(words.len())).then_some(place)
            };
            match places
                .get(&file.owner())
                .copied()
                .flatten()
                .or_else(|| by_number(file.ticket.as_ref()?))
            {
                Some(place) => listed[place].push(file),
                None => others.entry(file.owner()).or_default().push(file),
            }
        }
        let stranger = |files: Vec<Marked>| {
            let number = files[0].ticket.as_ref().map(|ticket| ticket.number.clone());
            let mut row = Row::of(files[0].name(), number.unwrap_or_default(), files, out_of);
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
            Row::of(student.label(), student.number.clone(), files, out_of)
        });
        Marks {
            ids: self.original.questions().map(|cell| cell.id.clone()).collect(),
            out_of,
            rows: rows.chain(strangers).collect(),
        }
    }
}
