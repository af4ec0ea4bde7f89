//! The words and signs of source code, for Python and DOT alike.

use std::iter::Peekable;

use super::Fault;
use crate::text::{excerpt, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    Quoted(String),
    Sign(&'a str),
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

pub struct Tokens<'a> {
    scanner: Peekable<Scanner<'a>>,
    /// That of the last one taken.
    pub line: usize,
}

impl<'a> Scanner<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length.min(self.rest.len()));
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    fn skip_comments(&mut self) {
        const COMMENTS: [[&str; 2]; 6] = [
            ["#", "\n"],
            ["//", "\n"],
            ["```", "\n"],
            ["/*", "*/"],
            ["\"\"\"", "\"\"\""],
            ["'''", "'''"],
        ];
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            let Some([open, close]) =
                COMMENTS.into_iter().find(|[open, _]| self.rest.starts_with(open))
            else {
                return;
            };
            self.take(open.len());
            self.take(self.rest.find(close).map_or(usize::MAX, |place| place + close.len()));
        }
    }

    /// Nothing if the quote is not closed on its line.
    fn quoted(&mut self, opening: char) -> Option<String> {
        let closing = if "\"“”".contains(opening) { "\"”" } else { "'’" };
        let (mut text, mut letters) = (String::new(), self.rest.char_indices().skip(1));
        while let Some((place, c)) = letters.next().filter(|&(_, c)| c != '\n') {
            if closing.contains(c) && (c == opening || !opening.is_ascii()) {
                self.take(place + c.len_utf8());
                return Some(text);
            }
            text.push(match c {
                '\\' => Some(letters.next()?.1).filter(|&c| c != 'n').unwrap_or(' '),
                _ => c,
            });
        }
        None
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_comments();
        let (line, first) = (self.line, self.rest.chars().next()?);
        let is_in_word = |c: char| c.is_alphanumeric() || "_.".contains(c);
        let sign =
            usize::from(first == '-' && self.rest[1..].starts_with(|c: char| c.is_ascii_digit()));
        let token = if "\"'“”‘".contains(first) {
            // The rest of the line goes with a quote that is left open.
            let unclosed = |own: &mut Self| own.take(own.rest.find('\n').unwrap_or(usize::MAX));
            self.quoted(first).map_or_else(|| Token::Sign(unclosed(self)), Token::Quoted)
        } else if is_in_word(first) || sign == 1 {
            let length =
                self.rest[sign..].find(|c| !is_in_word(c)).map_or(usize::MAX, |end| sign + end);
            Token::Word(self.take(length))
        } else {
            let is_edge = self.rest.starts_with("->") || self.rest.starts_with("--");
            Token::Sign(self.take(if is_edge { 2 } else { first.len_utf8() }))
        };
        Some((line, token))
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { scanner: Scanner { rest: text, line: 1 }.peekable(), line: 1 }
    }

    /// Takes the next if it is this sign.
    pub(crate) fn skip_sign(&mut self, sign: &str) -> bool {
        let taken =
            self.scanner.next_if(|(_, token)| matches!(token, Token::Sign(own) if *own == sign));
        taken.map(|(line, _)| self.line = line).is_some()
    }

    pub(crate) fn unexpected(&self, token: Option<Token>) -> Fault {
        let cause = match token {
            Some(Token::Word(text) | Token::Sign(text)) => {
                msg!("graph-unexpected", text = excerpt(text))
            }
            Some(Token::Quoted(text)) => msg!("graph-unexpected", text = excerpt(&text)),
            None => msg!("graph-unclosed"),
        };
        (self.line, cause)
    }

    /// The next, which must be a word or be in quotes.
    pub fn name(&mut self) -> Result<String, Fault> {
        match self.next() {
            Some(Token::Word(word)) => Ok(word.to_owned()),
            Some(Token::Quoted(text)) => Ok(text),
            other => Err(self.unexpected(other)),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (line, token) = self.scanner.next()?;
        self.line = line;
        Some(token)
    }
}
