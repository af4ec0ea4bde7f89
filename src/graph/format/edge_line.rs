//! One edge on one line, in all the ways that it is typed: `A - B: 3`, `A→B 3`, `A,B,3`.

use super::number::number_from;

/// The longest of those that begin alike comes first. Each has whether it leads right, and left.
const JOINS: [(&str, [bool; 2]); 12] = [
    ("<->", [true, true]),
    ("↔", [true, true]),
    ("-->", [true, false]),
    ("->", [true, false]),
    ("–>", [true, false]),
    ("→", [true, false]),
    ("<-", [false, true]),
    ("←", [false, true]),
    ("--", [true, true]),
    (" - ", [true, true]),
    ("–", [true, true]),
    ("—", [true, true]),
];
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

pub struct EdgeLine<'a> {
    /// As they were typed, with any quotes.
    pub names: [&'a str; 2],
    pub is_two_way: bool,
    pub cost: Option<&'a str>,
}

/// The places of a sign, outside quotes. A quote opens only where a word could begin.
pub fn places_of<'a>(text: &'a str, sign: &'a str) -> impl Iterator<Item = usize> + 'a {
    let (mut closing, mut before) = (None, ' ');
    let is_bare = move |&(place, c): &(usize, char)| {
        let (was_quoted, may_open) =
            (closing.is_some(), !std::mem::replace(&mut before, c).is_alphanumeric());
        closing = match (closing, c) {
            (None, '"') if may_open => Some('"'),
            (None, '“') if may_open => Some('”'),
            _ => closing.filter(|&closing| closing != c),
        };
        !was_quoted && closing.is_none() && text[place..].starts_with(sign)
    };
    text.char_indices().filter(is_bare).map(|(place, _)| place)
}

pub fn split<'a>(text: &'a str, sign: &str) -> Vec<&'a str> {
    let (mut parts, mut first) = (Vec::new(), 0);
    for place in places_of(text, sign) {
        if place >= first {
            parts.push(text[first..place].trim());
            first = place + sign.len();
        }
    }
    parts.push(text[first..].trim());
    parts
}

/// As in a spreadsheet, a quote inside quotes is doubled.
pub fn unquoted(text: &str) -> String {
    let text = text.trim();
    let inside = text.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inside.map_or(text.to_owned(), |inside| inside.replace("\"\"", "\""))
}

fn has_spaces(name: &str) -> bool {
    places_of(name, " ").next().is_some()
}

/// Two names and nothing else. The plainest sign between them wins, so a name may hold a hyphen.
fn two_names(text: &str) -> Option<EdgeLine<'_>> {
    let plain = ["\t", ";", ",", " -", "- ", "-", " "].map(|sign| (sign, [true, true]));
    let mut signs = JOINS.into_iter().chain(plain).filter(|(sign, _)| text.contains(sign));
    let (sign, ways) = signs.find(|(sign, _)| places_of(text, sign).next().is_some())?;
    let mut parts = split(text, sign);
    parts.retain(|part| !part.is_empty() || !sign.trim().is_empty());
    let [left, right] = parts[..] else { return None };
    let is_name = |name: &str| {
        let is_joined =
            |(sign, _): &(&str, _)| name.contains(sign) && places_of(name, sign).next().is_some();
        name.contains(|c: char| c.is_alphanumeric() || c == '"') && !JOINS.iter().any(is_joined)
    };
    let names = if ways[0] { [left, right] } else { [right, left] };
    let is_two_way = ways == [true, true];
    names.into_iter().all(is_name).then_some(EdgeLine { names, is_two_way, cost: None })
}

impl<'a> EdgeLine<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let with_cost_after = |place: usize| {
            let (names, cost) =
                (text[..place].trim_end().trim_end_matches(SEPARATORS), &text[place + 1..]);
            Some(Self { cost: Some(cost.trim()), ..two_names(names.trim_end())? })
        };
        if let Some(colon) = places_of(text, ":").last().or_else(|| places_of(text, "=").last()) {
            return with_cost_after(colon);
        }
        let is_before_number =
            |&place: &usize| number_from(&unquoted(&text[place + 1..])).is_some();
        let last = |sign| places_of(text, sign).last().filter(is_before_number);
        // `Room 1 - Room 2` has no cost.
        let after_space = last(" ")
            .and_then(with_cost_after)
            .filter(|edge| !edge.names.into_iter().any(has_spaces));
        let after_separator =
            || ["\t", ";", ","].into_iter().filter_map(last).find_map(with_cost_after);
        after_space.or_else(after_separator).or_else(|| two_names(text))
    }
}
