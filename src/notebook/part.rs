//! Cutting a Markdown file into its parts, and joining them again.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};

use super::prose::OPTIONS;

/// Keeps two texts apart. Like any comment, it is invisible on GitHub.
const SEPARATOR: &str = "<!-- -->";
const NOTES_START: &str = "<details";
const NOTES_END: &str = "</details>";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Markup {
    Text,
    /// A `details` element, which GitHub folds away too.
    Notes {
        summary: String,
    },
    /// A fenced `paso` block.
    Toml,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub kind: Markup,
    /// Without the fence or tags around it.
    pub source: String,
    /// How many lines of the file come before it. Zero once it has been edited here.
    pub lines_before: usize,
}

pub(super) fn is_live(kind: &CodeBlockKind) -> bool {
    let CodeBlockKind::Fenced(info) = kind else { return false };
    info.split_whitespace().any(|word| word.eq_ignore_ascii_case("paso"))
}

struct Splitter<'a> {
    text: &'a str,
    parts: Vec<Part>,
    /// Where the next part begins.
    from: usize,
    /// An offset, and the lines before it.
    counted: (usize, usize),
}

impl Splitter<'_> {
    fn lines_before(&mut self, offset: usize) -> usize {
        self.counted =
            (offset, self.counted.1 + self.text[self.counted.0..offset].matches('\n').count());
        self.counted.1
    }

    /// Makes a part of all that comes before `until`, and goes on from `next`.
    fn cut(&mut self, kind: Markup, until: usize, next: usize) {
        let until = until.max(self.from);
        let piece = &self.text[self.from..until];
        // Only whole blank lines go, because an indent means something.
        let blank =
            piece[..piece.len() - piece.trim_start().len()].rfind('\n').map_or(0, |at| at + 1);
        let source = piece[blank..].trim_end().to_owned();
        if !source.is_empty() || kind != Markup::Text {
            let lines_before = self.lines_before(self.from + blank);
            self.parts.push(Part { kind, source, lines_before });
        }
        self.from = next.max(until);
    }

    fn cut_notes(&mut self, until: usize, next: usize) {
        let lower = self.text[self.from..until].to_ascii_lowercase();
        let mut summary = "";
        let mut inside = lower.find('>').map_or(lower.len(), |at| at + 1);
        if let Some(rest) = lower[inside..].trim_start().strip_prefix("<summary>")
            && let Some(length) = rest.find("</summary>")
        {
            let start = lower.len() - rest.len();
            summary = &self.text[self.from + start..][..length];
            inside = start + length + "</summary>".len();
        }
        self.from += inside;
        self.cut(
            Markup::Notes { summary: summary.split_whitespace().collect::<Vec<_>>().join(" ") },
            until,
            next,
        );
    }
}

/// A heading of level 1 or 2 always begins a part. The text must have LF line endings.
pub fn split(text: &str) -> Vec<Part> {
    let mut splitter = Splitter { text, parts: Vec::new(), from: 0, counted: (0, 0) };
    let (mut depth, mut open_notes) = (0, 0_usize);
    let mut events = Parser::new_ext(text, OPTIONS).into_offset_iter().peekable();
    while let Some((event, range)) = events.next() {
        let is_outermost = depth == 0 && open_notes == 0;
        depth +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        match event {
            Event::Start(Tag::Heading { level, .. })
                if is_outermost && level <= HeadingLevel::H2 =>
            {
                splitter.cut(Markup::Text, range.start, range.start);
            }
            Event::Start(Tag::CodeBlock(kind)) if is_outermost && is_live(&kind) => {
                splitter.cut(Markup::Text, range.start, range.end);
                let mut source = String::new();
                while let Some((Event::Text(line), _)) =
                    events.next_if(|(event, _)| matches!(event, Event::Text(_)))
                {
                    source.push_str(&line);
                }
                let lines_before = splitter.lines_before(range.start) + 1;
                splitter.parts.push(Part {
                    kind: Markup::Toml,
                    source: source.trim_end().to_owned(),
                    lines_before,
                });
            }
            Event::Start(Tag::HtmlBlock)
                if is_outermost && text[range.clone()].trim() == SEPARATOR =>
            {
                splitter.cut(Markup::Text, range.start, range.end);
            }
            // Wherever they stand, even in a list or a sentence, notes must stay hidden.
            Event::Html(_) | Event::InlineHtml(_)
                if !text[range.clone()].trim_start().starts_with("<!--") =>
            {
                let lower = text[range.clone()].to_ascii_lowercase();
                for (offset, _) in lower.match_indices('<') {
                    let at = range.start + offset;
                    if lower[offset..].starts_with(NOTES_START) {
                        if open_notes == 0 {
                            splitter.cut(Markup::Text, at, at);
                        }
                        open_notes += 1;
                    } else if open_notes > 0 && lower[offset..].starts_with(NOTES_END) {
                        open_notes -= 1;
                        if open_notes == 0 {
                            splitter.cut_notes(at, at + NOTES_END.len());
                        }
                    }
                }
            }
            _ => {}
        }
    }
    if open_notes > 0 {
        splitter.cut_notes(text.len(), text.len());
    }
    splitter.cut(Markup::Text, text.len(), text.len());
    splitter.parts
}

impl Part {
    pub fn new(kind: Markup, source: impl Into<String>) -> Self {
        Self { kind, source: source.into(), lines_before: 0 }
    }

    fn wrapped(&self, source: &str) -> String {
        match &self.kind {
            Markup::Text => source.to_owned(),
            Markup::Notes { summary } => {
                format!("{NOTES_START}>\n<summary>{summary}</summary>\n\n{source}\n\n{NOTES_END}")
            }
            Markup::Toml => {
                let fence = fence_longer_than_any_in(source, '`');
                format!("{fence}paso\n{source}\n{fence}")
            }
        }
    }

    /// The part as Markdown. An unclosed fence, comment or tag would swallow the parts after it,
    /// so a fence is closed and a tag becomes plain text.
    pub fn markdown(&self) -> String {
        let lets_next_stand = |markdown: &String| {
            let parts = split(&format!("{markdown}\n\n```paso\nnext\n```"));
            let is_whole = self.kind == Markup::Text || parts.len() == 2;
            is_whole
                && parts
                    .last()
                    .is_some_and(|last| last.kind == Markup::Toml && last.source == "next")
        };
        if self.kind == Markup::Toml {
            return self.wrapped(&self.source);
        }
        let sources = [self.source.clone(), self.source.replace('<', "&lt;")].into_iter().flat_map(
            |source| {
                let closed = ['`', '~']
                    .map(|mark| format!("{source}\n{}", fence_longer_than_any_in(&source, mark)));
                [source].into_iter().chain(closed)
            },
        );
        let as_code = || {
            let fence = fence_longer_than_any_in(&self.source, '`');
            self.wrapped(&format!("{fence}\n{}\n{fence}", self.source))
        };
        sources.map(|source| self.wrapped(&source)).find(lets_next_stand).unwrap_or_else(as_code)
    }
}

fn fence_longer_than_any_in(text: &str, mark: char) -> String {
    let longest = text.split(|other| other != mark).map(str::len).max().unwrap_or(0);
    mark.to_string().repeat(longest.max(2) + 1)
}

pub fn join<'a>(parts: impl IntoIterator<Item = &'a Part>) -> String {
    let mut text = String::new();
    let mut follows_text = false;
    for part in parts {
        let is_text = part.kind == Markup::Text;
        if follows_text
            && is_text
            && !["# ", "## "].iter().any(|sign| part.source.starts_with(sign))
        {
            text += &format!("{SEPARATOR}\n\n");
        }
        text += &format!("{}\n\n", part.markdown());
        follows_text = is_text;
    }
    text.pop();
    text
}
