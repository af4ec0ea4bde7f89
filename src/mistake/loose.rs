//! What programs really print: a whole list on one line, or `Iteration 3: (1, 2) f=7`.

use super::{read_cells, read_nodes};
use crate::maze::Pos;
use crate::search::Quest;
use crate::text::plain_words;

/// A line that begins so is about the problem or the result, and not about an expansion.
const OF_THE_RESULT: [&str; 12] = [
    "start", "inicio", "path", "cost", "total", "found", "goal", "camino", "ruta", "costo",
    "coste", "meta",
];

/// What stands between each pair of brackets that has no other within it.
fn bracketed(line: &str) -> impl Iterator<Item = &str> {
    line.split(['(', '[']).skip(1).filter_map(|rest| Some(rest.split_once([')', ']'])?.0))
}

/// The places in it, as [`read_cells`] or [`read_nodes`] would have them.
fn places(line: &str, quest: &Quest) -> Vec<String> {
    let names = quest.names();
    let Some(graph) = names.graph() else {
        let place = |inside: &str| {
            let numbers = inside.replace(|c: char| c.is_alphabetic() || c == '=', "");
            let cell = Pos::parse(&numbers)
                .or_else(|| {
                    Pos::parse(
                        &numbers[..numbers
                            .match_indices(',')
                            .nth(1)
                            .filter(|_| inside.contains('='))?
                            .0],
                    )
                })
                .filter(|_| names.are_cells());
            cell.map(|cell| format!("{},{}", cell.x, cell.y))
                .or_else(|| Some(names.of(names.find(&numbers)?)))
        };
        return bracketed(line).filter_map(place).collect();
    };
    // A label such as `Step 3:` comes before the node, and `F = 7` after it.
    let after_label = line.split_once(':').map_or(line, |(_, rest)| rest).replace(" =", "=");
    let is_apart = |c: char| ",;[](){}'\">→".contains(c);
    let named = |words: &str| graph.named(words.trim().trim_end_matches('-').trim_end());
    let found = after_label.split(is_apart).flat_map(|part| {
        let before_numbers = part.split_whitespace().take_while(|word| !word.contains('='));
        let words = Vec::from_iter(before_numbers);
        named(&words.join(" ")).map_or_else(
            || words.iter().filter_map(|word| named(word)).collect(),
            |node| vec![node],
        )
    });
    found.map(|node| graph.name(node).to_owned()).collect()
}

/// The same trace with a place a line. Nothing if it is so already, or has no place in it.
pub(crate) fn tidied(text: &str, quest: &Quest) -> Option<String> {
    let is_plain = |text: &str| {
        if quest.names().are_cells() {
            read_cells(text).is_ok()
        } else {
            read_nodes(text, quest).is_ok()
        }
    };
    if is_plain(text) {
        return None;
    }
    let is_of_result = |line: &&str| {
        plain_words(line).first().is_some_and(|word| OF_THE_RESULT.contains(&word.as_str()))
    };
    let lines = text.split(['\n', '\r']).filter(|line| !is_of_result(line));
    let lines =
        Vec::from_iter(lines.map(|line| places(line, quest)).filter(|places| !places.is_empty()));
    // Of several lines, each tells of one expansion, and may go on to its parent or its neighbours.
    let places = match &lines[..] {
        [list] => list.clone(),
        _ if text.trim_start().starts_with('[') && text.matches('[').count() == 1 => lines.concat(),
        _ => lines.iter().map(|places| places[0].clone()).collect(),
    };
    // A place with a slip in it is told of, and not passed over.
    let has_slip = text.lines().any(|line| {
        !line.contains(char::is_alphabetic)
            && line.contains(char::is_numeric)
            && self::places(line, quest).is_empty()
    });
    (places.len() > 1 && !has_slip).then(|| places.join("\n") + "\n")
}
