//! A line, cut into what it declares and the constraints that it states.

use super::token::{Token, tokens};
use crate::text::{Message, plain_words};

#[derive(Clone, Debug)]
pub enum Statement<'a> {
    Declares {
        names: Vec<Token<'a>>,
        values: Vec<Token<'a>>,
    },
    /// With its text.
    Constrains(&'a str, Vec<Token<'a>>),
}

const COLON: Token = Token::Sign(":");

pub fn is_heading(names: &[Token], headings: &[&str]) -> bool {
    matches!(names, [Token::Word(word)] if headings.contains(&&*plain_words(word).concat()))
}

pub const VARIABLES: &[&str] = &["variables"];
pub const DOMAINS: &[&str] = &["domain", "domains", "dominio", "dominios"];
const CONSTRAINTS: &[&str] = &["constraint", "constraints", "restriccion", "restricciones"];

/// Where one of these signs stands outside all brackets. "If this, then that" keeps its comma.
fn pieces<'a>(line: &'a str, signs: &[char]) -> Vec<&'a str> {
    let (mut depth, mut start, mut pieces) = (0, 0, Vec::new());
    for (place, sign) in line.char_indices() {
        depth += i32::from("([{".contains(sign)) - i32::from(")]}".contains(sign));
        let is_before_then = || {
            let next = plain_words(&line[place + 1..]).into_iter().next().unwrap_or_default();
            Token::Word(&next).meaning() == "then"
        };
        if depth == 0 && signs.contains(&sign) && !is_before_then() {
            pieces.push(line[start..place].trim());
            start = place + 1;
        }
    }
    pieces.push(line[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// `A, B: 1..3`, `A ∈ {1, 2}`, `A in 1..3`, `A = {1, 2}` or `D(A) = {1, 2}`.
fn declaration<'a>(tokens: &[Token<'a>]) -> Option<Statement<'a>> {
    let parts = |place: &usize| {
        use Token::{Sign, Word};
        matches!(
            tokens[*place..],
            [Sign("=") | Word("in" | "en"), Sign("{"), ..] | [Word("in" | "en"), _, Sign(".."), ..]
        )
    };
    let place = tokens.iter().position(|&own| own == COLON).or((1..tokens.len()).find(parts))?;
    let names = match &tokens[..place] {
        [Token::Word(word), Token::Sign("("), names @ .., Token::Sign(")")]
            if ["d", "dom", "domain", "dominio"].contains(&&*word.to_lowercase()) =>
        {
            names
        }
        names => names,
    };
    Some(Statement::Declares { names: names.to_vec(), values: tokens[place + 1..].to_vec() })
}

pub fn read(line: &str) -> Result<Vec<Statement<'_>>, Message> {
    let all = tokens(line.trim_end_matches([';', ',']))?;
    if let [_, COLON, rest @ ..] = &all[..] {
        let is_list = rest.iter().all(|own| {
            matches!(
                own,
                Token::Word(_) | Token::Number(_) | Token::Sign("," | ".." | "-" | "{" | "}")
            )
        });
        let is_label = is_heading(&all[..1], &[VARIABLES, DOMAINS, CONSTRAINTS].concat());
        if let Some((_, rest)) =
            line.split_once(':').filter(|_| is_label && (rest.is_empty() || !is_list))
        {
            return read(rest.trim());
        }
    }
    if declaration(&all).is_none() {
        let constraint = |text| Ok(Statement::Constrains(text, tokens(text)?));
        return pieces(line, &[',', ';']).into_iter().map(constraint).collect();
    }
    // A semicolon may only stand for a comma, as in `x;y: 1..4`.
    let is_whole = |piece: &&str| {
        let is_comparison = piece.contains(['=', '<', '>', '≠', '≤', '≥', '(']);
        is_comparison || tokens(piece).is_ok_and(|own| declaration(&own).is_some())
    };
    let parts = [&[';'][..], &[',']].map(|signs| pieces(line, signs));
    match parts.iter().find(|own| own.len() > 1 && own.iter().all(is_whole)) {
        Some(several) => {
            Ok(several.iter().map(|own| read(own)).collect::<Result<Vec<_>, _>>()?.concat())
        }
        None => Ok(Vec::from_iter(declaration(&all))),
    }
}
