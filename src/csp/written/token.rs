//! A line of a problem, cut into words, numbers and signs.

use crate::text::{Message, msg};

const LARGEST_NUMBER: i64 = 1_000_000;

/// Each sign as people type it, or as a word processor changes it, and what it is read as.
const SIGNS: [(&str, &str); 29] = [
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

const KEYWORDS: [[&str; 2]; 7] = [
    ["and", "y"],
    ["or", "o"],
    ["not", "no"],
    ["if", "si"],
    ["then", "entonces"],
    ["abs", "abs"],
    ["different", "distintos"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Number(i64),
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
                    .find(|both| both.iter().any(|known| known.eq_ignore_ascii_case(word)));
                known.map_or("", |both| both[0])
            }
            Self::Number(_) => "",
        }
    }
}

/// The fault for a token that does not belong, or for a line that stops short.
pub fn unexpected(token: Option<Token>) -> Message {
    let text = match token {
        None => return msg!("csp-line-stops"),
        Some(Token::Word(text) | Token::Sign(text)) => text.to_owned(),
        Some(Token::Number(number)) => number.to_string(),
    };
    msg!("csp-unexpected", text = text)
}

pub fn tokens(line: &str) -> Result<Vec<Token<'_>>, Message> {
    // A Mac may write an accent as a mark after its letter.
    let is_in_word =
        |c: char| c.is_alphanumeric() || c == '_' || ('\u{300}'..='\u{36f}').contains(&c);
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|c| !is_in_word(c)).next().unwrap_or("");
        let (text, token) = if word.is_empty() {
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
