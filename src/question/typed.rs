//! Lists of nodes as students write them: `S, A, G`, `S→A→G`, `SAG`, `(1,2) (1,3)`, `A (5); B = 2+4 = 6`.

use crate::graph::{Node, cost_from};
use crate::maze::Cost;
use crate::mistake::Listed;
use crate::search::Names;
use crate::text::{Message, excerpt, msg};

/// A field is refused past this, so that reading it is quick.
pub const LONGEST_FIELD: usize = 2_000;
/// No state takes more letters to write.
const LONGEST_STATE: usize = 64;

/// Whether it says that there is nothing.
pub fn is_nothing(text: &str) -> bool {
    let words = msg!("typed-nothing");
    let is_word = |lang: &_| words.text(*lang).split(", ").any(|word| word == text.to_lowercase());
    !text.contains(char::is_alphanumeric)
        || <crate::text::Lang as strum::VariantArray>::VARIANTS.iter().any(is_word)
}

/// The node that a text begins with, and the rest. A whole word is better than a part of one.
fn first_node<'t>(names: &Names, text: &'t str) -> Option<(Node, &'t str)> {
    let longest = names.graph().map_or(LONGEST_STATE, |graph| {
        graph.nodes().map(|node| graph.name(node).len() + 2).max().unwrap_or(0)
    });
    let ends = Vec::from_iter(text.char_indices().map(|(at, c)| at + c.len_utf8()).take(longest));
    let ends_a_word = |&end: &usize| {
        !text[end..].starts_with(char::is_alphanumeric)
            || !text[..end].ends_with(char::is_alphanumeric)
    };
    let node = |end: usize| Some((names.find(&text[..end])?, &text[end..]));
    // A state's reader passes over commas and brackets, which belong to what comes next.
    let is_tidy = |&end: &usize| !text[..end].ends_with([' ', ',', ';', '(', '[']);
    let longest_first = || ends.iter().rev().copied().filter(is_tidy);
    longest_first()
        .filter(ends_a_word)
        .find_map(node)
        .or_else(|| longest_first().filter(|_| names.graph().is_some()).find_map(node))
}

/// The number that follows a node, and the rest. Of a sum, it is what that comes to.
fn first_number<'t>(names: &Names, text: &'t str) -> Option<(Cost, &'t str)> {
    let text = text.trim_start_matches([' ', ':', '=']);
    let (written, rest) = match text.strip_prefix(['(', '[']) {
        Some(_) if names.graph().is_none() && first_node(names, text).is_some() => return None,
        Some(inside) => inside.split_once([')', ']'])?,
        None => {
            let is_decimal = |at: usize| {
                text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
                    && first_node(names, &text[at + 1..]).is_none()
            };
            let ends = |&(at, c): &(usize, char)| {
                !(c.is_ascii_digit() || " .+=".contains(c) || c == ',' && is_decimal(at))
            };
            text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
        }
    };
    Some((cost_from(written.rsplit('=').next()?.trim_end_matches([' ', '.'])).ok()?, rest))
}

/// In a list of entries, a path such as `S→A→C` stands for its last node.
fn read(names: &Names, text: &str, are_entries: bool) -> Result<Vec<Listed>, Message> {
    if text.len() > LONGEST_FIELD {
        return Err(msg!("typed-too-long", limit = LONGEST_FIELD));
    }
    let (mut all, mut rest) = (Vec::new(), text.trim());
    while let Some(next) = rest.chars().next() {
        match first_node(names, rest).filter(|_| !" ,;".contains(next)) {
            Some((node, after)) => {
                let (key, after) = first_number(names, after)
                    .filter(|_| are_entries)
                    .map_or((None, after), |(key, after)| (Some(key), after));
                let goes_on =
                    ["→", "->", ">", "-"].iter().any(|arrow| after.trim_start().starts_with(arrow));
                all.extend(
                    (!(are_entries && key.is_none() && goes_on)).then_some(Listed { node, key }),
                );
                rest = after;
            }
            None if !next.is_alphanumeric() => rest = &rest[next.len_utf8()..],
            None if all.is_empty() && is_nothing(text.trim()) => break,
            None => {
                let piece = rest
                    .split([',', ';'])
                    .next()
                    .filter(|_| names.graph().is_some())
                    .unwrap_or(rest);
                return Err(names.worded(msg!("typed-no-cell", text = excerpt(piece))));
            }
        }
    }
    Ok(all)
}

pub fn nodes(names: &Names, text: &str) -> Result<Vec<Node>, Message> {
    Ok(read(names, text, false)?.into_iter().map(|listed| listed.node).collect())
}

/// Each with its number, if it has one.
pub fn entries(names: &Names, text: &str) -> Result<Vec<Listed>, Message> {
    read(names, text, true)
}

pub fn write_nodes(names: &Names, nodes: &[Node]) -> String {
    write_entries(names, &Vec::from_iter(nodes.iter().map(|&node| Listed { node, key: None })))
}

pub fn write_entries(names: &Names, entries: &[Listed]) -> String {
    let write = |&Listed { node, key }: &Listed| match key {
        Some(key) if names.graph().is_some() => format!("{} ({})", names.of(node), names.cost(key)),
        Some(key) => format!("{} = {}", names.of(node), names.cost(key)),
        None => names.of(node),
    };
    let between = if names.graph().is_some() { ", " } else { "; " };
    if entries.is_empty() {
        "–".to_owned()
    } else {
        Vec::from_iter(entries.iter().map(write)).join(between)
    }
}
