//! A class's marks as a spreadsheet, and in a few sentences.

use crate::maze::Cost;
use std::collections::{BTreeMap, BTreeSet};

use super::{Mark, Marked, Marks, Row};
use crate::mistake::Mistake;
use crate::text::not_a_formula;
use crate::text::{Lang, Message, csv, excerpt, list, msg};

impl Row {
    pub fn mistakes(&self) -> BTreeSet<Mistake> {
        self.marks.iter().flatten().flat_map(Mark::mistakes).copied().collect()
    }
}

impl Marks {
    fn marked(&self) -> impl Iterator<Item = &[Mark]> + Clone {
        self.rows.iter().filter_map(|row| row.marks.as_deref())
    }

    /// Each with how many students made it, the commonest first.
    pub fn commonest(&self) -> Vec<(Mistake, usize)> {
        let mut counts = BTreeMap::new();
        self.rows
            .iter()
            .flat_map(Row::mistakes)
            .for_each(|mistake| *counts.entry(mistake).or_insert(0) += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// The wrong answers that no known mistake fits.
    pub fn unexplained(&self) -> usize {
        self.marked().flatten().filter(|&mark| matches!(mark, Mark::Wrong(fitting) | Mark::Partly(_, fitting) if fitting.is_empty())).count()
    }

    pub(crate) fn headline(&self) -> Message {
        let totals = self.rows.iter().filter_map(Row::final_mark).map(Cost::to_f64);
        let (marked, sum) = (totals.clone().count(), totals.sum::<f64>());
        let mean = format!("{:.1}", sum / marked.max(1) as f64);
        msg!(
            "mark-headline",
            marked = marked,
            all = self.rows.len(),
            mean = mean,
            out_of = self.out_of
        )
    }

    /// Each heading that has anything under it.
    pub fn summary(&self) -> impl Iterator<Item = (Message, Vec<Message>)> {
        let parts = [
            (msg!("mark-by-mistake"), Vec::from_iter(self.by_mistake())),
            (msg!("mark-by-question"), self.by_question().collect()),
            (msg!("mark-problems"), self.problems().collect()),
        ];
        parts.into_iter().filter(|(_, lines)| !lines.is_empty())
    }

    fn by_question(&self) -> impl Iterator<Item = Message> {
        self.ids.iter().enumerate().map(|(index, id)| {
            msg!("mark-question", number = index + 1, id = id.as_str(), cause = self.tally(index))
        })
    }

    /// How the class did on a question.
    pub fn tally(&self, index: usize) -> Message {
        let count =
            |test: fn(&Mark) -> bool| self.marked().filter(|marks| test(&marks[index])).count();
        match count(|mark| matches!(mark, Mark::ToRead(_))) {
            0 if let partly @ 1.. = count(|mark| matches!(mark, Mark::Partly(..))) => msg!(
                "mark-counts-partly",
                right = count(|mark| *mark == Mark::Right),
                partly = partly,
                wrong = count(|mark| matches!(mark, Mark::Wrong(_))),
                blank = count(|mark| *mark == Mark::Blank)
            ),
            0 => msg!(
                "mark-counts",
                right = count(|mark| *mark == Mark::Right),
                wrong = count(|mark| matches!(mark, Mark::Wrong(_))),
                blank = count(|mark| *mark == Mark::Blank)
            ),
            written => msg!("mark-to-read", count = written, left = self.unscored(index).count()),
        }
    }

    pub fn by_mistake(&self) -> impl Iterator<Item = Message> {
        let named = self.commonest().into_iter().map(|(mistake, count)| {
            msg!("mark-mistake", count = count, name = mistake.name(), id = mistake.to_string())
        });
        named.chain(
            Some(self.unexplained())
                .filter(|&count| count > 0)
                .map(|count| msg!("mark-unexplained", count = count)),
        )
    }

    /// Each thing that needs the teacher's eye, after its student's name.
    pub fn problems(&self) -> impl Iterator<Item = Message> {
        let is_as_it_is = |row: &Row, note: &Message| {
            let named = |file: &str| msg!("file-problem", name = file, cause = Marked::as_it_is());
            row.files().into_iter().any(|file| *note == named(file))
        };
        // What holds of the whole class is said once.
        let mut marked = self.rows.iter().filter(|row| row.marks.is_some());
        let is_of_all = self.marked().count() > 1
            && marked.all(|row| row.notes.iter().any(|note| is_as_it_is(row, note)));
        let each = self.rows.iter().flat_map(move |row| {
            let named = |note: &Message| {
                if row.files() == [&row.name] {
                    note.clone()
                } else {
                    msg!("file-problem", name = row.name.as_str(), cause = note.clone())
                }
            };
            row.notes.iter().filter(move |note| !(is_of_all && is_as_it_is(row, note))).map(named)
        });
        is_of_all.then(|| msg!("mark-all-no-ticket")).into_iter().chain(each)
    }

    /// Why some marks cannot go back yet, or will not hold everything.
    pub fn lacks(&self) -> Vec<Message> {
        let of_question = |index: usize| {
            let is_waiting = |&row: &usize| self.rows[row].is_pending || !self.counts[index];
            let (number, count) = (index + 1, self.unscored(index).filter(is_waiting).count());
            (count > 0).then(|| match self.counts[index] {
                true => msg!("mark-lacks-scores", number = number, count = count),
                false => msg!("mark-lacks-question", number = number),
            })
        };
        let unmarked = self.rows.iter().filter(|row| row.earned.is_none()).count();
        let unlisted =
            self.rows.iter().filter(|row| row.is_unlisted && row.earned.is_some()).count();
        let overtaken =
            self.rows.iter().filter(|row| row.is_overtaken).map(|row| excerpt(&row.name));
        let overtaken = list(overtaken.take(10));
        let others = [
            (!overtaken.is_empty()).then(|| msg!("mark-lacks-look", names = overtaken)),
            (unmarked > 0).then(|| msg!("mark-lacks-work", count = unmarked)),
            (unlisted > 0).then(|| msg!("mark-lacks-row", count = unlisted)),
        ];
        (0..self.ids.len()).map(of_question).chain(others).flatten().collect()
    }

    pub fn csv(&self, lang: Lang) -> Vec<u8> {
        let words = |messages: &[Message]| {
            messages.iter().map(|message| message.text(lang)).collect::<Vec<_>>()
        };
        let has_comments =
            self.rows.iter().flat_map(|row| &row.comments).any(|own| !own.is_empty());
        let headings = [
            words(&[
                msg!("mark-name"),
                msg!("mark-number"),
                msg!("mark-mark"),
                msg!("mark-out-of"),
            ]),
            self.ids.iter().map(|id| not_a_formula(id)).collect(),
            words(&[msg!("mark-mistakes"), msg!("mark-notes"), msg!("mark-file")]),
            words(has_comments.then(|| msg!("mark-comment")).as_slice()),
        ];
        let line = |row: &Row| {
            let each = (0..self.ids.len()).map(|index| {
                match (row.marks.as_ref().map(|marks| &marks[index]), row.points[index]) {
                    (Some(Mark::ToRead(text)), None) => not_a_formula(text),
                    (Some(Mark::Blank), Some(Cost::ZERO)) => String::new(),
                    (_, points) => list(points),
                }
            });
            let first = [
                not_a_formula(&row.name),
                not_a_formula(&row.number),
                list(row.earned),
                self.out_of.to_string(),
            ];
            let last = [
                list(row.mistakes()),
                not_a_formula(&words(&row.notes).join(" ")),
                not_a_formula(&list(row.files())),
            ];
            let comment = has_comments.then(|| not_a_formula(&self.comment_on(row, lang)));
            first.into_iter().chain(each).chain(last).chain(comment).collect()
        };
        csv([headings.concat()].into_iter().chain(self.rows.iter().map(line)).collect())
    }
}
