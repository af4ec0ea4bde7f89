//! A cell's settings as words. They are the same in a lesson and in a student's saved work.

use std::collections::BTreeMap;
use std::fmt::Display;

use strum::VariantArray;

use crate::compare::{Mode, Setup};
use crate::text::{Message, list, msg, variant_named};

/// The keys that mean something in a mode.
pub fn keys(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Think | Mode::Race => &["mode", "ties", "order", "reading", "on-tie", "flee"],
        Mode::Search => &["ties", "order"],
        Mode::Chase => &["reading", "on-tie", "flee"],
    }
}

fn get(setup: &Setup, key: &str) -> String {
    match key {
        "mode" => if setup.mode == Mode::Race { "race" } else { "think" }.to_owned(),
        "ties" => setup.search.ties.to_string(),
        "order" => setup.search.order.to_string(),
        "reading" => setup.next_step.reading.to_string(),
        "on-tie" => setup.next_step.tie.to_string(),
        _ => setup.next_step.flees.to_string(),
    }
}

/// The error says what the key takes.
pub fn set(setup: &mut Setup, key: &str, value: &str) -> Result<(), Message> {
    fn choice<T: VariantArray + Display + Copy>(value: &str) -> Result<T, Message> {
        variant_named(value).ok_or_else(|| msg!("bad-choice", values = list(T::VARIANTS)))
    }
    match (key, value) {
        _ if !keys(setup.mode).contains(&key) => {}
        ("mode", "think") => setup.mode = Mode::Think,
        ("mode", "race") => setup.mode = Mode::Race,
        ("mode", _) => return Err(msg!("bad-choice", values = "think, race")),
        ("ties", _) => setup.search.ties = choice(value)?,
        ("order", _) => setup.search.order = value.parse()?,
        ("reading", _) => setup.next_step.reading = choice(value)?,
        ("on-tie", _) => setup.next_step.tie = choice(value)?,
        _ => setup.next_step.flees = value.parse().map_err(|_| msg!("wanted-flag"))?,
    }
    Ok(())
}

/// The settings of `new` that are not those of `old`.
pub fn differences(old: &Setup, new: &Setup) -> BTreeMap<String, String> {
    let changed = keys(new.mode).iter().filter(|key| get(old, key) != get(new, key));
    changed.map(|&key| (key.to_owned(), get(new, key))).collect()
}
