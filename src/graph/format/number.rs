//! Numbers as people type them.

use crate::maze::Cost;
use crate::text::{Message, excerpt, msg};

/// So that the longest path of the largest graph can still be added up.
const MOST_COST: u32 = 10_000_000;

/// With a sign, and a decimal point or comma.
pub(super) fn number_from(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace(['−', '–'], "-");
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || "+-.eE".contains(c));
    text.parse().ok().filter(|_| is_plain)
}

/// A cost or an H, to the nearest millionth.
pub fn cost_from(text: &str) -> Result<Cost, Message> {
    let text = text.trim();
    let could_be_thousands = text.split_once(',').is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3
    });
    match number_from(text) {
        None => Err(msg!("graph-not-number", text = excerpt(text))),
        Some(number) if number < 0.0 => Err(msg!("graph-negative", text = excerpt(text))),
        Some(_) if could_be_thousands => Err(msg!("graph-unclear-comma", text = text)),
        Some(number) if number > f64::from(MOST_COST) => {
            Err(msg!("graph-too-dear", text = excerpt(text), limit = MOST_COST))
        }
        Some(number) => Ok(Cost::from_bits((number * 1e6).round() as u64)),
    }
}
