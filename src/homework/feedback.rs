//! What goes back to a student: a page to read or print, and a few words for the gradebook.

use quick_xml::escape::escape;
use strum::VariantArray;

use super::worksheet::{Paper, Side, tagged};
use super::{Homework, Mark, Marks, Review, Row};
use crate::notebook::{Block, Prose};
use crate::question::Answer;
use crate::text::{Lang, Message, msg, plain_words};

impl Homework {
    /// The language that it is written in, by its commonest words, or else `usual`.
    pub fn lang(&self, usual: Lang) -> Lang {
        let proses = self.original.blocks.iter().flat_map(Block::proses);
        let words = Vec::from_iter(proses.flat_map(|prose| plain_words(&prose.words())));
        let count = |&lang: &Lang| {
            let common = plain_words(&msg!("feedback-common-words").text(lang));
            (words.iter().filter(|word| common.contains(word)).count(), lang == usual)
        };
        Lang::VARIANTS.iter().copied().max_by_key(count).unwrap_or(usual)
    }

    pub fn title(&self) -> String {
        self.original.title().unwrap_or_default()
    }

    /// Nothing until he has his mark.
    pub fn feedback(&self, marks: &Marks, row: &Row, lang: Lang) -> Option<String> {
        let paper = Paper { side: Side::Questions, lang };
        let total = msg!("feedback-mark", mark = row.final_mark()?, out_of = marks.out_of);
        let title = row.counting().and_then(|file| file.work.as_ref()?.notebook.document.title());
        let title = title.unwrap_or_else(|| self.title());
        let (name, number) = (escape(&row.name), escape(&row.number));
        let mut body = format!("<header><b>{name}</b><span>{number}</span></header>");
        body += &tagged("h1", &escape(&title));
        body += &tagged("p class=\"total\"", &paper.say(total));
        body += &paper.comment(&row.comments[marks.ids.len()]);
        for question in 0..marks.ids.len() {
            let heading = tagged("h3", &paper.say(marks.earnings(row, question)));
            let review = row.counting().and_then(|file| file.review(question));
            let is_full = row.points[question] == Some(marks.points[question]);
            let (words, board) = review.map(|own| paper.review(&own, is_full)).unwrap_or_default();
            let words = [heading, words, paper.comment(&row.comments[question])].concat();
            body += &tagged("section", &[tagged("div class=\"words\"", &words), board].concat());
        }
        Some(paper.document("feedback", &format!("{title} · {}", row.name), &body))
    }
}

impl Paper {
    fn labelled(self, class: &str, label: Message, inside: &str) -> String {
        let label = tagged("h4", &self.say(label));
        tagged(&format!("div class=\"{class}\""), &[&label, inside].concat())
    }

    fn comment(self, words: &str) -> String {
        match words {
            "" => String::new(),
            _ => self.labelled("comment", msg!("feedback-comment"), &tagged("p", &escape(words))),
        }
    }

    fn said(self, review: &Review, answer: &Answer) -> String {
        let lines = Vec::from_iter(review.lines(answer, self.lang).into_iter().map(|line| {
            let words = escape(line.words).into_owned();
            if line.is_slip { tagged("mark", &format!("{words} ✗")) } else { words }
        }));
        match answer {
            Answer::Code(_) => tagged("pre", &lines.join("\n")),
            Answer::Trace(_) => tagged("p", &lines.join(" &ensp;")),
            _ => tagged("p", &lines.join("<br>")),
        }
    }

    /// Its words, and its board. The teacher may have given full marks to what Paso calls wrong.
    fn review(self, review: &Review, is_full: bool) -> (String, String) {
        let (cell, task) = (&review.cell, &*review.task);
        let prose = |prose: &Prose| self.prose(prose, &review.notebook);
        let class = match review.mark {
            _ if is_full => "right",
            Mark::ToRead(_) => "",
            _ => "wrong",
        };
        let given = match &review.given {
            Some(answer) => self.said(review, answer),
            None => tagged("p", &self.say(msg!("review-blank"))),
        };
        let right =
            review.right.as_ref().filter(|_| review.mark != Mark::Right).map(|right| {
                self.labelled("right", review.right_heading(), &self.said(review, right))
            });
        let why = review.why.clone().map(|why| tagged("p", &self.say(why)));
        let reasons = review.reason().into_iter().chain(&cell.wording.explain).map(prose);
        let why = String::from_iter(why.into_iter().chain(reasons));
        let words = [
            cell.wording.prompt.as_ref().map(prose),
            task.prompt().map(|prompt| tagged("p", &self.say(prompt))),
            Some(self.labelled(class, msg!("feedback-yours"), &given)),
            right,
            (!why.is_empty()).then(|| self.labelled("why", msg!("feedback-why"), &why)),
        ];
        let board = self.board(cell, Some(task)).map(|board| tagged("div", &board));
        (words.into_iter().flatten().collect(), board.unwrap_or_default())
    }
}

impl Review {
    pub fn right_heading(&self) -> Message {
        if self.task.has_many_answers() || !self.task.other_right_answers().is_empty() {
            msg!("review-one-right")
        } else {
            msg!("review-right")
        }
    }
}

impl Marks {
    fn earnings(&self, row: &Row, question: usize) -> Message {
        match row.points[question].filter(|_| self.counts[question]) {
            Some(mark) => msg!(
                "feedback-earns",
                number = question + 1,
                mark = mark,
                out_of = self.points[question]
            ),
            None => msg!("feedback-no-mark", number = question + 1),
        }
    }

    /// The teacher's words, and each question where points were lost.
    pub fn comment_on(&self, row: &Row, lang: Lang) -> String {
        let total =
            row.earned.map(|mark| msg!("mark-file-earns", mark = mark, out_of = self.out_of));
        let ended = |words: &str| {
            let is_open = words.ends_with(char::is_alphanumeric);
            format!("{words}{}", if is_open { "." } else { "" })
        };
        let mut parts = Vec::from_iter(total.map(|total| total.text(lang)));
        parts.push(ended(&row.comments[self.ids.len()]));
        for question in 0..self.ids.len() {
            let has_lost = self.counts[question]
                && row.points[question].is_some_and(|own| own < self.points[question]);
            if has_lost || !row.comments[question].is_empty() {
                parts.extend(
                    [&self.earnings(row, question).text(lang), &row.comments[question]]
                        .map(|own| ended(own)),
                );
            }
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }
}
