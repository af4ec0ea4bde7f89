//! The teacher's own marks and comments. They are stored, so their names never change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Homework, Row};
use crate::maze::Cost;
use crate::question::Answer;
use crate::text::{Message, excerpt, msg};

const FORMAT: u32 = 1;

/// What the teacher has said of one answer, or of a student's whole work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub points: Option<f64>,
    pub comment: String,
    /// The stamp of the answer that he saw. For the whole work, that of the file that counts.
    pub seen: Option<String>,
}

/// By student and question. A student is known by his files first, so a corrected list loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(pub(crate) BTreeMap<String, Score>);

/// It tells any two files of a class apart, which one checksum might not.
pub fn stamp(bytes: &[u8]) -> String {
    let backwards = Vec::from_iter(bytes.iter().rev().copied());
    format!("{:08x}{:08x}", crc32fast::hash(bytes), crc32fast::hash(&backwards))
}

pub(super) fn stamp_of(answer: Option<&Answer>) -> String {
    stamp(&serde_json::to_vec(&answer).expect("an answer is plain data"))
}

impl Score {
    pub fn cost(&self) -> Option<Cost> {
        self.points.map(Cost::near)
    }
}

impl Scores {
    /// The id that stands for a student's whole work. No question has it.
    pub const WHOLE: &str = "";

    fn key(&self, row: &Row, id: &str) -> String {
        let keys = Vec::from_iter(row.known_as.iter().map(|student| format!("{student} / {id}")));
        let used = keys.iter().find(|&key| self.0.contains_key(key));
        used.or(keys.first()).cloned().unwrap_or_default()
    }

    pub fn get(&self, row: &Row, id: &str) -> Option<&Score> {
        self.0.get(&self.key(row, id))
    }

    fn entry(&mut self, row: &Row, id: &str) -> &mut Score {
        self.0.entry(self.key(row, id)).or_default()
    }

    /// The file that he was looking at goes on counting, whatever comes later.
    pub fn set(&mut self, row: &Row, id: &str, points: Option<f64>, comment: &str) {
        let seen = Some(stamp_of(row.counting().and_then(|file| file.answer(id))));
        *self.entry(row, id) = Score { points, comment: comment.to_owned(), seen };
        self.entry(row, Self::WHOLE).seen = row.counting().map(|file| file.stamp.clone());
    }

    pub fn choose(&mut self, row: &Row, file: usize) {
        self.entry(row, Self::WHOLE).seen = row.hand_ins.get(file).map(|file| file.stamp.clone());
    }

    /// As a file, to keep or to take to another computer.
    pub fn write(&self, homework: &Homework) -> String {
        let (title, identity) = (homework.title(), &homework.docket.identity);
        format!(
            "{:#}\n",
            serde_json::json!({ "format": FORMAT, "title": title, "identity": identity, "scores": self })
        )
    }

    pub fn read(text: &str, homework: &Homework) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct File {
            format: u32,
            #[serde(default)]
            title: String,
            identity: Option<String>,
            scores: serde_json::Value,
        }
        let damaged = |error: serde_json::Error| msg!("scores-damaged", detail = error.to_string());
        match serde_json::from_str(text).map_err(damaged)? {
            File { format: ..=FORMAT, title, identity, .. }
                if title != homework.title() && identity != homework.docket.identity =>
            {
                Err(msg!("scores-of-another", title = excerpt(&title)))
            }
            File { format: ..=FORMAT, scores, .. } => {
                serde_json::from_value(scores).map_err(damaged)
            }
            File { format, .. } => Err(msg!("notebook-newer", format = format, known = FORMAT)),
        }
    }

    /// Takes those that it lacks, and returns how many others differ from its own.
    pub fn take_in(&mut self, other: Self) -> usize {
        let differs = |(key, score): (String, Score)| {
            let own = self.0.entry(key).or_default();
            if own.points.is_none() && own.comment.is_empty() {
                *own = score.clone();
            }
            (own.points, &own.comment) != (score.points, &score.comment)
        };
        other.0.into_iter().map(differs).filter(|&differs| differs).count()
    }
}
