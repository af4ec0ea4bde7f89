//! Markdown as a flat list of pieces, ready to be set.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::Fact;
use super::part::is_live;

pub(super) const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose {
    pub pieces: Vec<Piece>,
    /// The lines of `paso` blocks that are inside something else, and so cannot run.
    pub(super) misplaced: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub body: Body,
    pub is_quoted: bool,
    /// How many lists it is inside.
    pub depth: usize,
    /// The bullet or number, if it begins an item.
    pub marker: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    Heading(usize, Vec<Span>),
    Paragraph(Vec<Span>),
    Code(String),
    /// The head, and then each row.
    Table(Vec<Vec<Vec<Span>>>),
    Rule,
    Picture {
        name: String,
        caption: String,
    },
}

/// Where a part of a formula stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Base,
    Raised,
    Lowered,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub struck: bool,
    pub code: bool,
    /// A key of the keyboard.
    pub key: bool,
    pub level: Level,
    pub link: Option<Reference>,
}

impl Span {
    fn style(&self) -> ([bool; 5], Level, &Option<Reference>) {
        ([self.bold, self.italic, self.struck, self.code, self.key], self.level, &self.link)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reference {
    Web(String),
    Fact(Fact),
}

#[derive(Default)]
struct Reader {
    prose: Prose,
    style: Span,
    spans: Vec<Span>,
    rows: Vec<Vec<Vec<Span>>>,
    quotes: usize,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    in_comment: bool,
    /// Whether a picture cannot stand here, as in a heading or a table, and so is only its words.
    is_one_line: bool,
    /// The name of the picture whose words are being read.
    picture: Option<String>,
}

impl Reader {
    fn push(&mut self, body: Body) {
        let (is_quoted, depth, marker) = (self.quotes > 0, self.lists.len(), self.marker.take());
        self.prose.pieces.push(Piece { body, is_quoted, depth, marker });
    }

    fn end_paragraph(&mut self) {
        let spans = std::mem::take(&mut self.spans);
        if spans.iter().any(|span| !span.text.trim().is_empty() || span.link.is_some()) {
            self.push(Body::Paragraph(spans));
        }
    }

    fn write(&mut self, text: &str) {
        match self.spans.last_mut() {
            Some(last) if last.style() == self.style.style() => last.text += text,
            _ => self.spans.push(Span { text: text.to_owned(), ..self.style.clone() }),
        }
    }

    /// Comments are dropped, `br` and `kbd` do what they do on GitHub, and any other tag is text.
    fn html(&mut self, html: &str) {
        match html.trim() {
            "<br>" | "<br/>" | "<br />" => self.write("\n"),
            tag @ ("<kbd>" | "</kbd>") => self.style.key = tag == "<kbd>",
            tag if self.in_comment || tag.starts_with("<!--") => {
                let after = html.split_once("-->").map(|(_, after)| after);
                self.in_comment = after.is_none();
                self.write(after.unwrap_or("").trim_end());
            }
            _ => self.write(html),
        }
    }

    /// One that cannot be set is shown as it was typed.
    fn formula(&mut self, source: &str) {
        let typed = || vec![Span { text: format!("${source}$"), ..self.style.clone() }];
        self.spans.extend(super::formula::set(source, &self.style).unwrap_or_else(typed));
    }

    fn start(&mut self, tag: Tag, line: usize) {
        self.is_one_line |= matches!(tag, Tag::Heading { .. } | Tag::Table(_));
        match tag {
            Tag::Image { dest_url: url, .. }
                if !self.is_one_line
                    && self.picture.is_none()
                    && !url.contains("://")
                    && !url.starts_with("data:")
                    && !url.is_empty() =>
            {
                self.end_paragraph();
                self.picture = Some(
                    percent_encoding::percent_decode_str(&url).decode_utf8_lossy().into_owned(),
                );
            }
            Tag::Emphasis | Tag::Image { .. } => self.style.italic = true,
            Tag::Strong => self.style.bold = true,
            Tag::Strikethrough => self.style.struck = true,
            Tag::Link { dest_url: url, .. } => {
                let is_web = url.starts_with("https://") || url.starts_with("http://");
                let fact = Fact::from_link(&url, line).map(Reference::Fact);
                self.style.link = fact.or(is_web.then(|| Reference::Web(url.into_string())));
                self.write("");
            }
            Tag::TableCell => {}
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            block => {
                self.end_paragraph();
                match block {
                    Tag::BlockQuote(_) => self.quotes += 1,
                    Tag::List(first) => self.lists.push(first),
                    Tag::Item => {
                        let number = self.lists.last_mut().and_then(Option::as_mut);
                        let marker = number
                            .map(|number| format!("{}.", std::mem::replace(number, *number + 1)));
                        self.marker = marker.or(Some("•".to_owned()));
                    }
                    Tag::CodeBlock(kind) if is_live(&kind) => self.prose.misplaced.push(line),
                    _ => {}
                }
            }
        }
    }

    fn end(&mut self, tag: TagEnd) {
        self.is_one_line &= !matches!(tag, TagEnd::Heading(_) | TagEnd::Table);
        match tag {
            TagEnd::Image if let Some(name) = self.picture.take() => {
                let caption = plain(&std::mem::take(&mut self.spans));
                self.push(Body::Picture { name, caption });
            }
            TagEnd::Emphasis | TagEnd::Image => self.style.italic = false,
            TagEnd::Strong => self.style.bold = false,
            TagEnd::Strikethrough => self.style.struck = false,
            TagEnd::Link => self.style.link = None,
            TagEnd::Heading(level) => {
                let spans = std::mem::take(&mut self.spans);
                self.push(Body::Heading(level as usize, spans));
            }
            TagEnd::CodeBlock => {
                let code = plain(&std::mem::take(&mut self.spans));
                self.push(Body::Code(code.trim_end().to_owned()));
            }
            TagEnd::TableCell => {
                let spans = std::mem::take(&mut self.spans);
                self.rows.last_mut().into_iter().for_each(|row| row.push(spans.clone()));
            }
            TagEnd::Table => {
                let rows = std::mem::take(&mut self.rows);
                self.push(Body::Table(rows));
            }
            block => {
                self.end_paragraph();
                match block {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    TagEnd::List(_) => drop(self.lists.pop()),
                    _ => {}
                }
            }
        }
    }
}

/// With a sign before each power or index, which has no other way to stand out.
fn plain(spans: &[Span]) -> String {
    let runs = spans.chunk_by(|span, next| span.level == next.level).map(|run| {
        let text: String = run.iter().map(|span| span.text.as_str()).collect();
        let sign = match run[0].level {
            Level::Base => return text,
            Level::Raised => '^',
            Level::Lowered => '_',
        };
        if text.chars().count() > 1 { format!("{sign}({text})") } else { format!("{sign}{text}") }
    });
    runs.collect()
}

impl Prose {
    pub fn read(source: &str, lines_before: usize) -> Self {
        Self::read_as(source, lines_before, OPTIONS | Options::ENABLE_MATH)
    }

    pub(super) fn read_as(source: &str, lines_before: usize, options: Options) -> Self {
        let line_ends: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
        let mut reader = Reader::default();
        for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
            match event {
                Event::InlineMath(source) => reader.formula(&source),
                Event::DisplayMath(source) => reader.formula(source.trim()),
                Event::Start(tag) => {
                    reader.start(
                        tag,
                        lines_before + 1 + line_ends.partition_point(|&end| end < range.start),
                    );
                }
                Event::End(tag) => reader.end(tag),
                Event::Text(text) => reader.write(&text),
                Event::Code(code) => {
                    reader.spans.push(Span {
                        text: code.into_string(),
                        code: true,
                        ..reader.style.clone()
                    });
                }
                Event::Html(html) | Event::InlineHtml(html) => reader.html(&html),
                Event::SoftBreak => reader.write(" "),
                Event::HardBreak => reader.write("\n"),
                Event::Rule => reader.push(Body::Rule),
                _ => {}
            }
        }
        reader.prose
    }

    /// The words of its heading, if it begins with one that starts a section.
    pub(crate) fn section_title(&self) -> Option<String> {
        let Body::Heading(..=2, spans) = &self.pieces.first()?.body else { return None };
        Some(plain(spans))
    }

    /// Its paragraphs and code, as a screen reader would say them.
    pub fn words(&self) -> String {
        let words = self.pieces.iter().map(|piece| match &piece.body {
            Body::Heading(_, spans) | Body::Paragraph(spans) => plain(spans),
            Body::Code(words) | Body::Picture { caption: words, .. } => words.clone(),
            Body::Table(_) | Body::Rule => String::new(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn spans(&self) -> impl Iterator<Item = &Span> {
        self.pieces.iter().flat_map(|piece| match &piece.body {
            Body::Heading(_, spans) | Body::Paragraph(spans) => spans.iter().collect(),
            Body::Table(rows) => rows.iter().flatten().flatten().collect(),
            Body::Code(_) | Body::Rule | Body::Picture { .. } => Vec::new(),
        })
    }

    /// The names of its pictures.
    pub(super) fn pictures(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match &piece.body {
            Body::Picture { name, .. } => Some(name.as_str()),
            _ => None,
        })
    }

    /// Each fact, with the words that stand for it in the file.
    pub fn facts(&self) -> impl Iterator<Item = (&Fact, &str)> {
        self.spans().filter_map(|span| match &span.link {
            Some(Reference::Fact(fact)) => Some((fact, span.text.as_str())),
            _ => None,
        })
    }
}

/// The Markdown without its comments, where an author may have left himself an answer.
pub(super) fn without_comments(source: &str) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for (event, range) in Parser::new_ext(source, OPTIONS).into_offset_iter() {
        if matches!(event, Event::Html(_) | Event::InlineHtml(_))
            && let Some(start) = source[range.clone()].find("<!--").map(|at| range.start + at)
            && start >= from
        {
            kept += &source[from..start];
            from =
                source[start..].find("-->").map_or(source.len(), |end| start + end + "-->".len());
        }
    }
    (kept + &source[from..]).trim_end().to_owned()
}

/// The Markdown with "?" for each fact that `blanking` answers for, still live if it says so.
pub(crate) fn with_facts_blanked(source: &str, blanking: impl Fn(&Fact) -> Option<bool>) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for (event, range) in Parser::new_ext(source, OPTIONS).into_offset_iter() {
        if let Event::Start(Tag::Link { dest_url: url, .. }) = event
            && let Some(is_live) = Fact::from_link(&url, 0).as_ref().and_then(&blanking)
        {
            kept += &source[from..range.start];
            kept += &if is_live { format!("[?]({url})") } else { "?".to_owned() };
            from = range.end;
        }
    }
    kept + &source[from..]
}
