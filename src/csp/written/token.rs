//! A line of a problem, cut into words, numbers and signs.

use std::fmt;

use crate::csp::problem::time_of_day;
use crate::text::{Message, msg};

const LARGEST_NUMBER: i64 = 1_000_000;

/// Each sign as people type it, or as a word processor changes it, and what it is read as.
const SIGNS: &[(&str, &str)] = &[
    ("...", ".."),
    ("..", ".."),
    ("…", ".."),
    ("==", "="),
    ("!=", "!="),
    ("<>", "!="),
    ("≠", "!="),
    ("<=", "<="),
    ("≤", "<="),
    (">=", ">="),
    ("≥", ">="),
    ("&&", "and"),
    ("||", "or"),
    ("!", "not"),
    ("∧", "and"),
    ("∨", "or"),
    ("¬", "not"),
    ("->", "implies"),
    ("→", "implies"),
    ("⇒", "implies"),
    ("|", "|"),
    ("/", "/"),
    ("÷", "/"),
    ("%", "mod"),
    ("{", "{"),
    ("}", "}"),
    ("[", "("),
    ("]", ")"),
    ("∈", ":"),
    ("=", "="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("–", "-"),
    ("*", "*"),
    ("×", "*"),
    ("·", "*"),
    ("(", "("),
    (")", ")"),
    (",", ","),
    (";", ","),
    (":", ":"),
];

/// The first of each is what it is read as.
const KEYWORDS: &[&[&str]] = &[
    &["and", "y"],
    &["or", "o"],
    &["not", "no"],
    &["if", "si"],
    &["then", "entonces"],
    &["abs"],
    &["mod"],
    &[
        "different",
        "alldifferent",
        "alldiff",
        "all_different",
        "distintos",
        "distintas",
        "diferentes",
    ],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Number(i64),
    /// In minutes.
    Time(i64),
    Sign(&'static str),
}

impl Token<'_> {
    /// What it means as a sign or a keyword, in English. A keyword may be a name too, such as `y`.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Sign(sign) => sign,
            Self::Word(word) => {
                let known = KEYWORDS
                    .iter()
                    .find(|all| all.iter().any(|known| known.eq_ignore_ascii_case(word)));
                known.map_or("", |all| all[0])
            }
            Self::Number(_) | Self::Time(_) => "",
        }
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Word(text) | Self::Sign(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::Time(minutes) => f.write_str(&time_of_day(minutes)),
        }
    }
}

/// The fault for a token that does not belong, or for a line that stops short.
pub fn unexpected(token: Option<Token>) -> Message {
    token.map_or(msg!("csp-line-stops"), |token| msg!("csp-unexpected", text = token.to_string()))
}

/// A time such as `9:00` at the start of the text, and its minutes.
fn time_in(text: &str) -> Option<(&str, i64)> {
    let written = text.split(|c: char| !c.is_ascii_digit() && c != ':').next()?;
    let (hours, minutes) = written.split_once(':').filter(|(a, b)| a.len() <= 2 && b.len() == 2)?;
    let minutes = minutes.parse::<i64>().ok().filter(|&minutes| minutes < 60)?;
    Some((written, 60 * hours.parse::<i64>().ok()? + minutes))
}

pub fn tokens(line: &str) -> Result<Vec<Token<'_>>, Message> {
    // A Mac may write an accent as a mark after its letter.
    let is_in_word =
        |c: char| c.is_alphanumeric() || c == '_' || ('\u{300}'..='\u{36f}').contains(&c);
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|c| !is_in_word(c)).next().unwrap_or("");
        let (text, token) = if let Some((text, minutes)) = time_in(rest) {
            (text, Token::Time(minutes))
        } else if word.is_empty() {
            let sign = SIGNS.iter().find(|(typed, _)| rest.starts_with(typed));
            let (typed, sign) = sign
                .ok_or_else(|| msg!("csp-unknown-sign", sign = first.escape_debug().to_string()))?;
            (*typed, Token::Sign(sign))
        } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = word.parse().ok().filter(|&number| number <= LARGEST_NUMBER);
            (
                word,
                Token::Number(
                    number
                        .ok_or_else(|| msg!("csp-large-number", limit = LARGEST_NUMBER as usize))?,
                ),
            )
        } else {
            (word, Token::Word(word))
        };
        tokens.push(token);
        rest = rest[text.len()..].trim_start();
    }
    Ok(tokens)
}
