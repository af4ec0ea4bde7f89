//! Nodes' names, and their alphabetical order.

use crate::text::unaccented;
use unicode_normalization::UnicodeNormalization;

pub const LONGEST_NAME: usize = 60;

/// One spelling for all the ways of typing a name that look alike.
pub fn tidy_name(typed: &str) -> String {
    let is_unseen = |c: char| c.is_control() || matches!(c, '\u{200b}' | '\u{feff}');
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    words.nfc().filter(|&c| !is_unseen(c)).collect::<String>().trim().to_owned()
}

/// Without capitals or accents.
pub(super) fn folded(name: &str) -> String {
    unaccented(name).chars().flat_map(char::to_lowercase).collect()
}

/// It ignores case and accents, unless nothing else differs, and puts `n2` before `n10`.
pub(super) fn sort_key(name: &str) -> (String, String) {
    let letters: Vec<char> = folded(name).chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = runs.map(|run| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>LONGEST_NAME$}"),
        other => other,
    });
    (padded.collect(), name.to_owned())
}
