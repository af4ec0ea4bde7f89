//! A class's marks: each marked file put with its student, and the teacher's own marks over them.

use std::collections::BTreeMap;

use super::owner::{Class, Stranger, known_as};
use super::scores::stamp_of;
use super::{Homework, Mark, Marked, Roster, Score, Scores};
use crate::maze::Cost;
use crate::text::{Message, list, msg, plain_words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Marked,
    #[default]
    Missing,
    Damaged,
    /// He is marked only if all his files earn the same, or the teacher has chosen one.
    Doubled,
    /// He is marked, but is not on the class list.
    Unlisted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub number: String,
    pub hand_ins: Vec<Marked>,
    /// What the teacher's scores may know him by.
    pub(super) known_as: Vec<String>,
    pub(super) is_unlisted: bool,
    counting: Option<usize>,
    pub status: Status,
    /// Paso's, from the file that counts.
    pub marks: Option<Vec<Mark>>,
    /// What each question earns, by the teacher or else by Paso.
    pub points: Vec<Option<Cost>>,
    pub earned: Option<Cost>,
    /// Whether the total still lacks a written answer's score.
    pub is_pending: bool,
    /// Whether work has come that the teacher had not seen when he gave a mark.
    pub is_overtaken: bool,
    /// The teacher's: one for each question, and last one on the whole.
    pub comments: Vec<String>,
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub ids: Vec<String>,
    /// What each question is worth.
    pub points: Vec<Cost>,
    is_markable: Vec<bool>,
    /// Whether each is in the total. One that Paso cannot mark is, once the teacher has begun to.
    pub counts: Vec<bool>,
    pub out_of: Cost,
    /// In the order of the class list, and then by name.
    pub rows: Vec<Row>,
}

fn sum(points: impl Iterator<Item = Cost>) -> Cost {
    points.fold(Cost::ZERO, |sum, own| sum + own)
}

impl Row {
    fn of(name: String, number: String, mut hand_ins: Vec<Marked>) -> Self {
        // Moodle puts what was typed in its own box beside the files.
        let is_typed =
            |file: &Marked| file.file.ends_with("onlinetext.html") && file.marks.is_err();
        if !hand_ins.iter().all(is_typed) {
            hand_ins.retain(|file| !is_typed(file));
        }
        let known_as = hand_ins.iter().map(Marked::known_as).collect();
        Self { name, number, hand_ins, known_as, ..Self::default() }
    }

    pub fn files(&self) -> Vec<&str> {
        self.hand_ins.iter().map(|own| &*own.file).collect()
    }

    pub fn counting(&self) -> Option<&Marked> {
        self.hand_ins.get(self.counting?)
    }

    /// The mark that may go back to him.
    pub fn final_mark(&self) -> Option<Cost> {
        self.earned.filter(|_| !self.is_pending)
    }

    /// Settles which of his files counts.
    fn weigh_files(&mut self, chosen: Option<&str>, points: &[Cost], out_of: Cost) {
        let files = &self.hand_ins;
        let readable = Vec::from_iter((0..files.len()).filter(|&own| files[own].marks.is_ok()));
        let agree = readable.windows(2).all(|pair| files[pair[0]].marks == files[pair[1]].marks);
        let chosen = readable.iter().find(|&&own| Some(&*files[own].stamp) == chosen);
        let (status, note) = match (files.len(), readable.len(), chosen) {
            (0, ..) => (Status::Missing, Some(msg!("mark-missing"))),
            (_, 0, _) => (Status::Damaged, None),
            (1, ..) if self.is_unlisted => (Status::Unlisted, None),
            (1, ..) => (Status::Marked, None),
            (count, ..) if agree => (Status::Doubled, Some(msg!("mark-doubled", count = count))),
            (count, _, Some(&own)) => {
                let name = files[own].file.as_str();
                (Status::Doubled, Some(msg!("mark-doubled-chosen", count = count, name = name)))
            }
            (count, ..) => (Status::Doubled, Some(msg!("mark-doubled-differ", count = count))),
        };
        let of_file = |file: &Marked| {
            let cause = match &file.marks {
                Err(cause) => Some(msg!("mark-damaged", cause = cause.clone())),
                Ok(marks) => (files.len() > 1).then(|| {
                    let earns = marks.iter().zip(points).map(|(mark, &worth)| mark.earns(worth));
                    msg!("mark-file-by-paso", mark = sum(earns), out_of = out_of)
                }),
            };
            let named =
                |cause: Message| msg!("file-problem", name = file.file.as_str(), cause = cause);
            let is_shared = files.iter().any(|other| !file.is_signed_like(other));
            let signature =
                Some(file.signature()).filter(|own| is_shared && !file.notes.contains(own));
            Vec::from_iter(cause.into_iter().chain(file.notes.clone()).chain(signature).map(named))
        };
        let unlisted = (status == Status::Unlisted).then(|| msg!("mark-unlisted"));
        self.notes =
            note.into_iter().chain(files.iter().flat_map(of_file)).chain(unlisted).collect();
        (self.status, self.counting) =
            (status, chosen.or(readable.first().filter(|_| agree)).copied());
        self.marks = self.counting().and_then(|file| file.marks.clone().ok());
    }

    fn add_up(&mut self, scores: &Scores, ids: &[String], worth: &[Cost], counts: &[bool]) {
        let own = Vec::from_iter(ids.iter().map(|id| scores.get(self, id)));
        let whole = scores.get(self, Scores::WHOLE);
        let mark = |index: usize| self.marks.as_ref().map(|marks| &marks[index]);
        let is_written = |index| matches!(mark(index), Some(Mark::ToRead(_)));
        let points = Vec::from_iter((0..ids.len()).map(|index| {
            let pasos =
                mark(index).filter(|_| !is_written(index)).map(|own| own.earns(worth[index]));
            own[index].and_then(Score::cost).map(|given| given.min(worth[index])).or(pasos)
        }));
        let is_changed = |&index: &usize| {
            let now = stamp_of(self.counting().and_then(|file| file.answer(&ids[index])));
            own[index].is_some_and(|own| own.points.is_some() && own.seen != Some(now))
        };
        let changed = list((0..ids.len()).filter(is_changed).map(|index| index + 1));
        let total = whole.and_then(Score::cost);
        let is_marked = self.marks.is_some() || points.iter().any(Option::is_some);
        self.is_pending = total.is_none()
            && (0..ids.len()).any(|own| counts[own] && is_written(own) && points[own].is_none());
        self.earned = total.or(is_marked.then(|| sum(points.iter().flatten().copied())));
        let is_overtaken =
            total.is_some() && whole.is_some_and(|own| own.seen.is_none()) && self.marks.is_some();
        self.is_overtaken = is_overtaken || !changed.is_empty();
        self.points = points;
        let comment = |score: Option<&Score>| score.map_or("", |own| own.comment.trim()).to_owned();
        self.comments = own.into_iter().chain([whole]).map(comment).collect();
        self.notes.extend(is_overtaken.then(|| msg!("mark-total-older")));
        self.notes
            .extend((!changed.is_empty()).then(|| msg!("mark-answer-changed", numbers = changed)));
    }
}

impl Marks {
    fn worth(&self, counts: &[bool]) -> Cost {
        sum(self.points.iter().zip(counts).filter(|&(_, &counts)| counts).map(|(&own, _)| own))
    }

    /// Takes the teacher's marks and comments, in place of any that it had.
    pub fn score(&mut self, scores: &Scores) {
        let is_begun = |id: &str| {
            self.rows.iter().any(|row| scores.get(row, id).is_some_and(|own| own.points.is_some()))
        };
        let counts = self.ids.iter().zip(&self.is_markable).map(|(id, &own)| own || is_begun(id));
        self.counts = counts.collect();
        self.out_of = self.worth(&self.counts);
        let pasos = self.worth(&self.is_markable);
        for row in &mut self.rows {
            let chosen = scores.get(row, Scores::WHOLE).and_then(|own| own.seen.as_deref());
            row.weigh_files(chosen, &self.points, pasos);
            row.add_up(scores, &self.ids, &self.points, &self.counts);
            row.earned = row.earned.map(|earned| earned.min(self.out_of));
        }
    }

    /// The rows whose written answer to that question has no score yet.
    pub fn unscored(&self, question: usize) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(move |&row| {
            self.rows[row].marks.is_some() && self.rows[row].points[question].is_none()
        })
    }
}

impl Homework {
    pub fn gather(&self, mut files: Vec<Marked>, roster: Option<&Roster>) -> Marks {
        let students = roster.map_or(&[][..], |roster| &roster.students);
        let (class, mut others) = (Class::of(roster), BTreeMap::<Stranger, Vec<Marked>>::new());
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
            let row = Row::of(files[0].name(), number.unwrap_or_default(), files);
            Row { is_unlisted: roster.is_some(), ..row }
        };
        let mut strangers: Vec<Row> = others.into_values().map(stranger).collect();
        // So that "Student 2" comes before "Student 10".
        let numbers_first = |word: String| (word.parse::<u64>().unwrap_or(u64::MAX), word);
        strangers.sort_by_cached_key(|row| {
            Vec::from_iter(plain_words(&row.name).into_iter().map(numbers_first))
        });
        let rows = students.iter().zip(listed).enumerate().map(|(place, (student, files))| {
            let mut row = Row::of(student.label(), student.number.clone(), files);
            row.known_as
                .extend(roster.and_then(|own| own.account_of(place)).map(|own| format!("@{own}")));
            row.known_as.push(known_as(student));
            row
        });
        let questions =
            || self.original.questions().filter_map(|cell| cell.activity.question.as_ref());
        let mut marks = Marks {
            ids: self.original.questions().map(|cell| cell.id.clone()).collect(),
            points: questions().map(|own| own.points.unwrap_or(Cost::whole(1))).collect(),
            is_markable: questions().map(|own| own.ask.is_markable()).collect(),
            counts: Vec::new(),
            out_of: Cost::ZERO,
            rows: rows.chain(strangers).collect(),
        };
        marks.score(&Scores::default());
        marks
    }
}
