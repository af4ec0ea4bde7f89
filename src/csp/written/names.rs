//! Names, which may have several words, as in `Linear Algebra, Art`.

use super::token::{Token, unexpected};
use crate::text::{Message, excerpt, msg};

const LONGEST_NAME: usize = 30;
const COMMA: Token = Token::Sign(",");

/// The formulas of a problem. How they use some words tells whether those are one name.
pub struct Phrases<'a>(pub Vec<&'a [Token<'a>]>);

fn joined(words: &[Token]) -> String {
    Vec::from_iter(words.iter().map(Token::to_string)).join(" ")
}

impl Phrases<'_> {
    fn has(&self, words: &[Token]) -> bool {
        self.0.iter().any(|formula| formula.windows(words.len()).any(|own| own == words))
    }

    /// Commas part the names. With none, spaces do.
    pub fn names_in(&self, tokens: &[Token]) -> Result<Vec<String>, Message> {
        let mut names = Vec::new();
        for words in tokens.split(|&token| token == COMMA).filter(|words| !words.is_empty()) {
            let is_odd = |&(place, token): &(usize, &Token)| match token {
                Token::Word(_) => false,
                Token::Number(_) => place == 0,
                _ => true,
            };
            if let Some((_, &odd)) = words.iter().enumerate().find(is_odd) {
                return Err(unexpected(Some(odd)));
            }
            let is_one = words.len() == 1
                || words.iter().any(|word| matches!(word, Token::Number(_)))
                || match (tokens.contains(&COMMA), self.has(words)) {
                    (true, is_used) => is_used || !words.chunks(1).all(|word| self.has(word)),
                    // In `a < x y b < c`, the second word is a keyword.
                    (false, is_used) => {
                        is_used && words.iter().all(|word| word.meaning().is_empty())
                    }
                };
            names.extend(words.chunks(if is_one { words.len() } else { 1 }).map(joined));
        }
        match names.iter().find(|name| name.chars().count() > LONGEST_NAME) {
            Some(name) => Err(msg!("csp-long-name", name = excerpt(name), limit = LONGEST_NAME)),
            None if names.is_empty() => Err(msg!("csp-no-names")),
            None => Ok(names),
        }
    }
}

/// With each of these names as one word, the longest where several fit.
pub fn with_whole<'a>(mut tokens: &[Token<'a>], names: &'a [String]) -> Vec<Token<'a>> {
    let mut whole = Vec::new();
    while let Some(&first) = tokens.first() {
        let length = |name: &String| name.split(' ').count();
        let fits = |name: &&String| {
            matches!(first, Token::Word(word) if name.starts_with(word))
                && tokens.get(..length(name)).is_some_and(|own| joined(own) == **name)
        };
        let name = names.iter().filter(fits).max_by_key(|name| name.len());
        whole.push(name.map_or(first, |name| Token::Word(name)));
        tokens = &tokens[name.map_or(1, length)..];
    }
    whole
}
