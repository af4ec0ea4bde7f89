//! Simple formulas in LaTeX, set on one line: letters in italics, with raised and lowered parts.

use pulldown_latex::event::{Content, Event, Grouping, ScriptType, Visual};
use pulldown_latex::{Parser, Storage};

use super::prose::{Level, Span};

const LONGEST: usize = 500;
/// The commands that define others, which could expand for ever.
const DEFINING: [&str; 5] = ["def", "\\let", "futurelet", "command", "\\global"];
/// The parser reads what follows these a byte at a time, and panics inside a longer character.
const READ_BY_BYTES: [&str; 2] = ["\\char", "#"];

struct Setter<'a> {
    events: std::vec::IntoIter<Event<'a>>,
    /// That of the words around it.
    style: &'a Span,
}

/// Nothing if it is not LaTeX, or needs more than a line.
pub fn set(source: &str, style: &Span) -> Option<Vec<Span>> {
    if source.len() > LONGEST
        || source.contains('\\') && DEFINING.iter().any(|word| source.contains(word))
        || !source.is_ascii() && READ_BY_BYTES.iter().any(|word| source.contains(word))
    {
        return None;
    }
    let storage = Storage::new();
    let mut events: Vec<Event> = Parser::new(source, &storage).collect::<Result<_, _>>().ok()?;
    events.push(Event::End);
    Setter { events: events.into_iter(), style }.group(Level::Base)
}

impl Setter<'_> {
    fn upright(&self, text: impl Into<String>, level: Level) -> Vec<Span> {
        vec![Span { text: text.into(), level, italic: false, ..self.style.clone() }]
    }

    /// All as far as the end of the group.
    fn group(&mut self, level: Level) -> Option<Vec<Span>> {
        let mut spans: Vec<Span> = Vec::new();
        while !matches!(self.events.as_slice().first()?, Event::End) {
            // A sign is a number's own if no value stands before it.
            let last = spans.last().and_then(|span| span.text.chars().last());
            let follows_value =
                last.is_some_and(|last| !last.is_whitespace() && !"([{".contains(last));
            spans.extend(self.element(level, follows_value)?);
        }
        self.events.next();
        Some(spans)
    }

    /// The next element, in brackets unless it is one symbol.
    fn operand(&mut self, level: Level) -> Option<Vec<Span>> {
        let spans = self.element(level, false)?;
        Some(match spans.iter().filter(|span| span.level == level).count() {
            ..=1 => spans,
            _ => [self.upright("(", level), spans, self.upright(")", level)].concat(),
        })
    }

    /// There is one level up and one down, so a script of a script is written with its sign.
    fn script(&mut self, own: Level, level: Level) -> Option<Vec<Span>> {
        let sign = if own == Level::Raised { "^" } else { "_" };
        match level {
            Level::Base => self.element(own, false),
            _ => Some([self.upright(sign, level), self.operand(level)?].concat()),
        }
    }

    fn element(&mut self, level: Level, follows_value: bool) -> Option<Vec<Span>> {
        Some(match self.events.next()? {
            Event::Content(content) => self.content(content, level, follows_value),
            Event::Begin(Grouping::Normal) => self.group(level)?,
            Event::Begin(Grouping::LeftRight(left, right)) => {
                let [left, right] =
                    [left, right].map(|end| self.upright(String::from_iter(end), level));
                [left, self.group(level)?, right].concat()
            }
            Event::Script { ty, .. } => {
                let mut spans = self.element(level, follows_value)?;
                if !matches!(ty, ScriptType::Superscript) {
                    spans.extend(self.script(Level::Lowered, level)?);
                }
                if !matches!(ty, ScriptType::Subscript) {
                    spans.extend(self.script(Level::Raised, level)?);
                }
                spans
            }
            Event::Visual(Visual::Fraction(_)) => {
                [self.operand(level)?, self.upright("/", level), self.operand(level)?].concat()
            }
            Event::Visual(Visual::SquareRoot) => {
                [self.upright("√", level), self.operand(level)?].concat()
            }
            Event::Space { .. } => self.upright("\u{a0}", level),
            Event::StateChange(_) => Vec::new(),
            _ => return None,
        })
    }

    fn content(&self, content: Content, level: Level, follows_value: bool) -> Vec<Span> {
        let space = if level == Level::Base { "\u{a0}" } else { "" };
        let text = match content {
            Content::Ordinary { content, .. } => {
                return vec![Span {
                    text: content.into(),
                    italic: content.is_alphabetic(),
                    level,
                    ..self.style.clone()
                }];
            }
            Content::Text(text) | Content::Number(text) | Content::Function(text) => {
                text.to_owned()
            }
            Content::BinaryOp { content, .. } if follows_value => {
                format!("{space}{content}{space}")
            }
            Content::Relation { content, .. } => {
                format!(
                    "{space}{}{space}",
                    String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8]))
                )
            }
            Content::Punctuation(mark @ (',' | ';')) => format!("{mark}{space}"),
            Content::BinaryOp { content, .. }
            | Content::LargeOp { content, .. }
            | Content::Delimiter { content, .. }
            | Content::Punctuation(content) => content.into(),
        };
        self.upright(text, level)
    }
}
