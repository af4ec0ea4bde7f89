//! Homework on paper: a web page to print, with each student on sheets of his own.

use quick_xml::escape::escape;
use strum::VariantArray;

use super::Homework;
use crate::notebook::Level;
use crate::notebook::{Body, Cell, Content, Notebook, Prose, Reference, Span, Ticket, Work};
use crate::question::{Answer, Input, Task};
use crate::text::{Lang, Message, list, msg, plain_words, untoned};

/// A table on paper has at least so many, so that their number seldom gives anything away.
const PAPER_ROWS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Questions,
    Answers,
}

#[derive(Clone, Copy)]
pub struct Paper {
    pub side: Side,
    pub lang: Lang,
}

pub(super) fn tagged(tag: &str, inside: &str) -> String {
    format!("<{tag}>{inside}</{}>", tag.split(' ').next().unwrap_or(tag))
}

/// Whether it is a paragraph that tells the reader to use the keyboard or the mouse.
fn is_for_the_screen(body: &Body) -> bool {
    let Body::Paragraph(spans) = body else { return false };
    let spaced = |text: &str| format!(" {} ", plain_words(text).join(" "));
    let text = spaced(&String::from_iter(spans.iter().map(|span| &*span.text)));
    let names_an_act = |&lang: &Lang| {
        msg!("paper-screen-words").text(lang).split(',').any(|act| text.contains(&spaced(act)))
    };
    spans.iter().any(|span| span.key) || Lang::VARIANTS.iter().any(names_an_act)
}

impl Paper {
    pub(super) fn say(self, message: Message) -> String {
        escape(untoned(&message.text(self.lang))).into_owned()
    }

    fn spans(self, spans: &[Span], notebook: &Notebook) -> String {
        let span = |span: &Span| {
            let text = match &span.link {
                Some(Reference::Fact(fact)) => {
                    fact.value(notebook).map_or("?".to_owned(), |value| self.say(value))
                }
                _ => escape(&span.text).into_owned(),
            };
            let styles = [
                (span.bold, "b"),
                (span.italic, "i"),
                (span.code || span.key, "code"),
                (span.struck, "s"),
                (span.level == Level::Raised, "sup"),
                (span.level == Level::Lowered, "sub"),
            ];
            styles
                .into_iter()
                .filter(|(is_on, _)| *is_on)
                .fold(text, |text, (_, tag)| tagged(tag, &text))
        };
        spans.iter().map(span).collect()
    }

    pub(super) fn prose(self, prose: &Prose, notebook: &Notebook) -> String {
        let spans = |spans: &[Span]| self.spans(spans, notebook);
        let pieces = prose.pieces.iter().map(|piece| match &piece.body {
            Body::Heading(level, words) => tagged(&format!("h{level}"), &spans(words)),
            Body::Paragraph(words) => {
                tagged("p", &format!("{} {}", piece.marker.as_deref().unwrap_or(""), spans(words)))
            }
            Body::Code(code) => tagged("pre", &escape(code)),
            Body::Table(rows) => tagged(
                "table",
                &String::from_iter(rows.iter().map(|row| {
                    tagged(
                        "tr",
                        &String::from_iter(row.iter().map(|words| tagged("td", &spans(words)))),
                    )
                })),
            ),
            Body::Rule => "<hr>".to_owned(),
            Body::Picture { name, caption } => {
                let caption = escape(caption);
                let shown = notebook.document.picture(name).map(|picture| {
                    format!("<img src=\"{}\" alt=\"{caption}\">", picture.data_uri())
                });
                tagged(
                    "figure",
                    &[shown.unwrap_or_default(), tagged("figcaption class=\"key\"", &caption)]
                        .concat(),
                )
            }
        });
        pieces.collect()
    }

    fn room_to_answer(self, cell: &Cell, task: &dyn Task, notebook: &Notebook) -> String {
        let options = |all: Vec<String>| {
            tagged("ol", &String::from_iter(all.iter().map(|words| tagged("li", words))))
        };
        let lines = |count| "<p class=\"line\"></p>".repeat(count);
        let blank = |label: Message| tagged("p class=\"line\"", &self.say(label));
        // Fields that wait for a "no" are there from the start on paper.
        match task.input(&vec!["no".to_owned(); 2 * PAPER_ROWS]) {
            Input::Choices => options(
                cell.wording.choices.iter().map(|words| self.prose(words, notebook)).collect(),
            ),
            Input::Options(all) => {
                options(all.into_iter().map(|(_, name)| self.say(name)).collect())
            }
            Input::Costs => tagged("p", "G = ______ &emsp; H = ______ &emsp; F = ______"),
            Input::Move => {
                tagged("p", "Dx = ______ &emsp; Dy = ______<br><br>↑ &ensp; → &ensp; ↓ &ensp; ←")
            }
            Input::Fields(fields) => fields.into_iter().map(|field| blank(field.label)).collect(),
            Input::Table { headings, first, closed } => {
                let row = |tag, cells: [String; 4]| {
                    tagged("tr", &cells.map(|cell| tagged(tag, &cell)).concat())
                };
                let step = |step: usize, open: &str| {
                    row(
                        "td",
                        [step.to_string(), String::new(), escape(open).into_owned(), String::new()],
                    )
                };
                let rows = (1..=closed.len().max(task.difficulty().unwrap_or(0)))
                    .map(|number| step(number, ""));
                tagged(
                    "table class=\"steps\"",
                    &[
                        row("th", headings.map(|heading| self.say(heading))),
                        step(0, &first),
                        rows.collect(),
                    ]
                    .concat(),
                )
            }
            Input::Elsewhere => match cell.exercise() {
                Some(exercise) => [tagged("pre", &escape(&*exercise.starter)), lines(8)].concat(),
                None => tagged("p class=\"key\"", &self.say(msg!("paper-needs-computer"))),
            },
            Input::Clicks
                if !matches!(
                    task.examples(),
                    Ok(Some([Answer::Search(_) | Answer::Nodes(_), _]))
                ) =>
            {
                lines(1)
            }
            Input::Text | Input::Clicks => lines(4),
        }
    }

    fn answer(self, task: &dyn Task) -> String {
        let Ok(Some([right, _])) = task.examples() else {
            return self.say(msg!("paper-yours-to-mark"));
        };
        let words = match &right {
            Answer::Code(code) => tagged("pre", &escape(code)),
            Answer::Trace(cells) => escape(cells).replace('\n', " &ensp;"),
            _ => self.say(task.in_words(&right)).replace('\n', "<br>"),
        };
        match &task.other_right_answers()[..] {
            [] if task.has_many_answers() => {
                format!("{words} <i>{}</i>", self.say(msg!("paper-one-of-many")))
            }
            [] => words,
            others => {
                let answers =
                    list(others.iter().map(|answer| task.in_words(answer).text(self.lang)));
                format!("{words} {}", self.say(msg!("paper-or", answers = answers)))
            }
        }
    }

    fn question(self, number: usize, cell: &Cell, notebook: &Notebook) -> Option<String> {
        let ask = &cell.activity.question.as_ref()?.ask;
        let task = ask.set(notebook.setup(cell).as_ref()).ok()?;
        if self.side == Side::Answers {
            return Some(tagged(
                "div class=\"answer\"",
                &format!("{} {}", tagged("b", &format!("{number}.")), self.answer(&*task)),
            ));
        }
        let words = [
            Some(tagged("h3", &self.say(msg!("question-number", number = number)))),
            cell.wording.prompt.as_ref().map(|prompt| self.prose(prompt, notebook)),
            task.prompt().map(|prompt| tagged("p", &self.say(prompt))),
            Some(self.room_to_answer(cell, &*task, notebook)),
        ];
        let board =
            self.board(cell, Some(&*task)).map(|board| tagged("div", &board)).unwrap_or_default();
        let words = String::from_iter(words.into_iter().flatten());
        Some(format!("<section><div class=\"words\">{words}</div>{board}</section>"))
    }

    /// One student's part of the page.
    pub fn sheet(self, homework: &Homework, ticket: &Ticket) -> String {
        let notebook = Notebook { document: homework.document_for(ticket), work: Work::default() };
        let (name, number) = (escape(ticket.label()), escape(&ticket.number));
        let mut sheet = format!("<header><b>{name}</b><span>{number}</span></header>");
        if self.side == Side::Questions {
            sheet += &tagged("p class=\"key\"", &self.say(msg!("paper-pencil")));
        }
        let mut numbers = 1..;
        for block in &notebook.document.blocks {
            match (&block.content, block.question()) {
                (Content::Prose(prose), _) if self.side == Side::Questions => {
                    let mut prose = prose.clone();
                    prose.pieces.retain(|piece| !is_for_the_screen(&piece.body));
                    sheet += &self.prose(&prose, &notebook)
                }
                (Content::Cell(cell), None)
                    if self.side == Side::Questions && cell.ticket().is_none() =>
                {
                    sheet += &self.figure(cell)
                }
                (_, Some(cell)) => sheet.extend(
                    numbers.next().and_then(|number| self.question(number, cell, &notebook)),
                ),
                _ => {}
            }
        }
        tagged("article", &sheet)
    }

    pub fn page(self, homework: &Homework, sheets: &[String]) -> String {
        let title = homework.original.title().unwrap_or_default();
        match self.side {
            Side::Questions => self.document("questions", &title, &sheets.join("\n")),
            Side::Answers => {
                let title = msg!("paper-answers", title = title).text(self.lang);
                let body = [tagged("h1", &escape(&title)), sheets.join("\n")].join("\n");
                self.document("answers", &title, &body)
            }
        }
    }

    pub(super) fn document(self, class: &str, title: &str, body: &str) -> String {
        let head = format!(
            "<meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">{}{}",
            tagged("title", &escape(title)),
            tagged("style", include_str!("worksheet.css"))
        );
        format!(
            "<!doctype html>\n<html lang=\"{}\">{head}\n<body class=\"{class}\">\n{body}\n</body></html>\n",
            self.lang
        )
    }
}
