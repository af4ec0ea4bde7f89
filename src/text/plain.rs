//! Values as text that is the same in every language.

use std::fmt;

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A number with a true minus sign: a hyphen is easy to miss on a projector.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// Items joined by commas.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// Enough of the user's text to recognise it by, made safe to print.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).filter(|c| !c.is_control()).collect()
}

pub fn unaccented(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// What stands before any `#`, trimmed.
pub fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or("").trim()
}

/// XML has no way to write a control character, or these two others.
pub fn xml_escaped(text: &str) -> String {
    let is_barred = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_barred, " ")).into_owned()
}

/// Its words, without capitals, accents or punctuation.
pub fn plain_words(text: &str) -> Vec<String> {
    unaccented(text)
        .to_lowercase()
        .split(|c: char| !c.is_alphanumeric() || c == 'º')
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The same in no order, since one writes his surname first and another does not.
pub fn name_words(name: &str) -> Vec<String> {
    let mut words = plain_words(name);
    words.sort();
    words
}

/// However it was typed. A blank is nobody's name.
pub fn is_same_name(a: &str, b: &str) -> bool {
    let words = name_words(a);
    if words.is_empty() {
        a.trim() == b.trim() && !a.trim().is_empty()
    } else {
        words == name_words(b)
    }
}

/// One of Paso's own sentences, with `words` for each `[tone:words]`.
pub fn untoned(text: &str) -> String {
    let mut parts = text.split('[');
    let plain = |part: &str| match part
        .split_once(']')
        .and_then(|(marked, after)| Some((marked.split_once(':')?.1, after)))
    {
        Some((words, after)) => format!("{words}{after}"),
        None => format!("[{part}"),
    };
    parts.next().map(str::to_owned).into_iter().chain(parts.map(plain)).collect()
}

/// The variant that displays as `name`.
pub fn variant_named<T: VariantArray + fmt::Display + Copy>(name: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|variant| variant.to_string() == name)
}

/// Rows for a spreadsheet. With a byte-order mark, without which Excel mangles the accents.
pub fn csv(rows: Vec<Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    rows.iter().for_each(|row| writer.write_record(row).expect("the rows are of one length"));
    writer.into_inner().expect("memory takes any write")
}

/// The same table for an Excel that writes decimal commas, and so parts cells with semicolons.
pub fn with_semicolons(commas: &[u8]) -> Vec<u8> {
    let mark = Vec::from(if commas.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" });
    let mut writer = csv::WriterBuilder::new().delimiter(b';').flexible(true).from_writer(mark);
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(commas);
    let cell = |cell: &str| match cell.parse::<f64>() {
        Ok(_) => cell.replace('.', ","),
        Err(_) => cell.to_owned(),
    };
    for row in reader.into_records().flatten() {
        writer.write_record(row.iter().map(cell)).expect("memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

/// A number that is not below zero, with a decimal point or a decimal comma.
pub fn decimal(typed: &str) -> Option<f64> {
    let plain = typed.trim().replace(',', ".");
    plain.parse().ok().filter(|_| plain.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

/// A spreadsheet would run what begins like a formula, even after a semicolon where that parts cells.
pub fn not_a_formula(words: &str) -> String {
    let guard = |part: &str| {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    words.replace(char::is_control, " ").split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// A large count in groups of three, parted by spaces, which both languages read alike.
pub fn grouped(count: u64) -> String {
    match count {
        ..10_000 => count.to_string(),
        _ => {
            let digits = count.to_string().into_bytes();
            Vec::from_iter(digits.rchunks(3).rev().map(String::from_utf8_lossy)).join("\u{a0}")
        }
    }
}
