//! The values that a line gives its variables: numbers, times or words, listed or as ranges.

use super::names::Phrases;
use super::token::{Token, unexpected};
use crate::csp::Value;
use crate::text::{Message, msg, plain_words};

/// A domain must fit the bits of a `Domain`.
pub const MOST_VALUES: usize = 100;
const HOUR: Value = 60;

const SEQUENCES: [&str; 9] = [
    "mon tue wed thu fri sat sun",
    "monday tuesday wednesday thursday friday saturday sunday",
    "lun mar mié jue vie sáb dom",
    "lunes martes miércoles jueves viernes sábado domingo",
    "jan feb mar apr may jun jul aug sep oct nov dec",
    "january february march april may june july august september october november december",
    "ene feb mar abr may jun jul ago sep oct nov dic",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "a b c d e f g h i j k l m n o p q r s t u v w x y z",
];

pub enum Listed {
    Numbers(Vec<Value>),
    /// In minutes.
    Times(Vec<Value>),
    Words(Vec<String>),
}

/// Without the brackets of a set, if it has them.
pub fn unbracketed<'a, 'b>(tokens: &'a [Token<'b>]) -> &'a [Token<'b>] {
    match tokens {
        [Token::Sign("{" | "("), inside @ .., Token::Sign("}" | ")")] => unbracketed(inside),
        _ => tokens,
    }
}

/// `others` are the words of each line that lists its own.
pub fn read(
    tokens: &[Token],
    phrases: &Phrases,
    others: &[Vec<String>],
) -> Result<Listed, Message> {
    let tokens = unbracketed(tokens);
    match tokens.first() {
        Some(Token::Word(_)) => words(tokens, phrases, others).map(Listed::Words),
        Some(Token::Time(_)) => numbers(tokens, true).map(Listed::Times),
        _ => numbers(tokens, false).map(Listed::Numbers),
    }
}

/// `1, 2, ..., 9` is a range too.
fn after_dots<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    let without_comma = |own: &'a [Token<'b>]| own.strip_prefix(&[Token::Sign(",")]).unwrap_or(own);
    match tokens {
        // `1-9` is meant for a range, and would pass for 1 and −9.
        [Token::Sign("-"), rest @ ..] => Some(rest),
        _ => without_comma(tokens).strip_prefix(&[Token::Sign("..")]).map(without_comma),
    }
}

/// Such as `-1, 3..5`. Times go by the hour, or by the part of one that reaches the last.
fn numbers(mut tokens: &[Token], are_times: bool) -> Result<Vec<Value>, Message> {
    let number = |tokens: &mut &[Token]| {
        let is_negative = tokens.first() == Some(&Token::Sign("-")) && !are_times;
        *tokens = &tokens[usize::from(is_negative)..];
        match tokens.split_off_first().copied() {
            Some(Token::Number(own)) if !are_times => {
                Ok(if is_negative { -own } else { own } as Value)
            }
            Some(Token::Time(minutes)) if are_times => Ok(minutes as Value),
            Some(Token::Number(_) | Token::Time(_)) => Err(msg!("csp-time-and-number")),
            other => Err(unexpected(other)),
        }
    };
    let mut values: Vec<Value> = Vec::new();
    loop {
        let first = number(&mut tokens)?;
        let goes_on = tokens.starts_with(&[Token::Sign(","), Token::Sign("..")]);
        let last = match after_dots(tokens) {
            Some(rest) => {
                tokens = rest;
                number(&mut tokens)?
            }
            None => first,
        };
        if last < first {
            let spelt =
                |own| if are_times { Token::Time(own) } else { Token::Number(own) }.to_string();
            return Err(msg!(
                "csp-backward-range",
                first = spelt(first.into()),
                last = spelt(last.into())
            ));
        }
        let mut parts = [HOUR, 30, 15, 5].into_iter().filter(|_| are_times);
        let usual = parts.find(|part| (last - first) % part == 0).unwrap_or(1);
        // `2, 4, ..., 10` goes on as it began.
        let step = values.last().map(|before| first - before).filter(|&step| goes_on && step > 0);
        let step = step.unwrap_or(usual);
        if (last - first) % step != 0 {
            return Err(msg!("csp-range-misses"));
        }
        values.extend((first..=last).step_by(step as usize).take(MOST_VALUES + 1));
        tokens = tokens.strip_prefix(&[Token::Sign(",")]).unwrap_or(tokens);
        if tokens.is_empty() {
            return Ok(values);
        }
    }
}

fn words(
    tokens: &[Token],
    phrases: &Phrases,
    others: &[Vec<String>],
) -> Result<Vec<String>, Message> {
    let mut pieces = tokens.split(|token| matches!(token, Token::Sign(".." | "-")));
    let mut words = phrases.names_in(pieces.next().unwrap_or_default())?;
    for piece in pieces {
        let later = phrases.names_in(piece)?;
        words.extend(between(&words[words.len() - 1], &later[0], others)?);
        words.extend(later);
    }
    Ok(words)
}

/// As another line lists them, or else as the days, the months or the letters go.
fn between(first: &str, last: &str, others: &[Vec<String>]) -> Result<Vec<String>, Message> {
    let in_its_case = |word: &str| match first.chars().filter(|c| c.is_uppercase()).count() {
        0 => word.to_owned(),
        1 => word[..1].to_uppercase() + &word[1..],
        _ => word.to_uppercase(),
    };
    let known = SEQUENCES.map(|all| Vec::from_iter(all.split(' ').map(in_its_case)));
    let stretch = |all: &Vec<String>| {
        let place = |word| all.iter().position(|own| plain_words(own) == plain_words(word));
        all.get(place(first)? + 1..place(last)?).map(<[_]>::to_vec)
    };
    others.iter().chain(&known).find_map(stretch).ok_or(msg!(
        "csp-unknown-range",
        first = first,
        last = last
    ))
}
