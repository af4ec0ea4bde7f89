//! A cell's settings as words. They are the same in a lesson and in a student's saved work.

use std::collections::BTreeMap;
use std::fmt::Display;

use strum::VariantArray;

use crate::chase::RuleName;
use crate::compare::{Mode, Runner, Setup};
use crate::script::Script;
use crate::search::Distance;
use crate::text::{Message, list, msg, variant_named};

/// Each is for the left side and, after `right-`, for the right.
const OF_A_SEARCH: [&str; 5] = ["heuristic", "weight", "ties", "order", "reopen"];
const OF_THE_RIGHT: [&str; 5] =
    ["right-heuristic", "right-weight", "right-ties", "right-order", "right-reopen"];
const OF_MOVES: [&str; 3] = ["moves", "corners", "blackboard"];
const OF_A_WISH: [&str; 3] = ["reading", "on-tie", "flee"];

/// The keys that mean something in a mode, in the order in which they are to be set.
pub fn keys(mode: Mode) -> Vec<&'static str> {
    match mode {
        Mode::Think | Mode::Race => {
            [&["mode", "left", "right"][..], &OF_A_SEARCH, &OF_THE_RIGHT, &OF_MOVES, &OF_A_WISH]
                .concat()
        }
        Mode::Search => [&["algo"][..], &OF_A_SEARCH, &OF_MOVES].concat(),
        Mode::Chase => [&["rule"][..], &OF_A_WISH].concat(),
    }
}

pub fn all_keys() -> Vec<&'static str> {
    [keys(Mode::Think), vec!["algo", "rule"]].concat()
}

pub fn side_and_name(key: &str) -> (usize, &str) {
    key.strip_prefix("right-").map_or((0, key), |name| (1, name))
}

fn get(setup: &Setup, key: &str) -> String {
    let (side, name) = side_and_name(key);
    let options = setup.options(side);
    match name {
        "mode" => if setup.mode == Mode::Race { "race" } else { "think" }.to_owned(),
        "left" | "algo" => setup.runner(0).to_string(),
        "right" | "rule" => setup.runner(1).to_string(),
        "heuristic" => options.heuristic.map_or("auto".to_owned(), |distance| distance.to_string()),
        "weight" => options.weight.to_string(),
        "ties" => options.ties.to_string(),
        "order" => options.order.to_string(),
        "reopen" => options.reopen.to_string(),
        "moves" => options.moves.to_string(),
        "corners" => options.corners.to_string(),
        "blackboard" => options.blackboard.to_string(),
        "reading" => setup.next_step.reading.to_string(),
        "on-tie" => setup.next_step.tie.to_string(),
        _ => setup.next_step.flees.to_string(),
    }
}

pub fn choice<T: VariantArray + Display + Copy>(value: &str) -> Result<T, Message> {
    variant_named(value).ok_or_else(|| msg!("bad-choice", values = list(T::VARIANTS)))
}

pub fn flag(value: &str) -> Result<bool, Message> {
    value.parse().map_err(|_| msg!("wanted-flag"))
}

/// The error says what the key takes.
pub fn set(setup: &mut Setup, key: &str, value: &str) -> Result<(), Message> {
    let script = Script::in_setting(value);
    let runner = || {
        Runner::all()
            .find(|runner| runner.to_string() == value)
            .ok_or_else(|| msg!("bad-choice", values = list(Runner::all())))
    };
    let (side, name) = side_and_name(key);
    match (name, value) {
        _ if !keys(setup.mode).contains(&key) => {}
        ("mode", "think") => setup.mode = Mode::Think,
        ("mode", "race") => setup.mode = Mode::Race,
        ("mode", _) => return Err(msg!("bad-choice", values = "think, race")),
        ("left" | "right" | "rule", _) if let Some(script) = script => {
            setup.choose(usize::from(name != "left"), Runner::Chase(RuleName::Script(script)))
        }
        ("heuristic", _) if let Some(script) = script => {
            setup.options_mut(side).heuristic = Some(Distance::Script(script))
        }
        ("left", _) => setup.choose(0, runner()?),
        ("right", _) => setup.choose(1, runner()?),
        ("algo", _) => setup.choose(0, Runner::Search(choice(value)?)),
        ("rule", _) => setup.choose(1, Runner::Chase(choice(value)?)),
        ("heuristic", "auto") => setup.options_mut(side).heuristic = None,
        ("heuristic", _) => setup.options_mut(side).heuristic = Some(choice(value)?),
        ("weight", _) => setup.options_mut(side).weight = value.parse()?,
        ("ties", _) => setup.options_mut(side).ties = choice(value)?,
        ("order", _) => setup.options_mut(side).order = value.parse()?,
        ("reopen", _) => setup.options_mut(side).reopen = flag(value)?,
        ("moves", _) => setup.search.moves = choice(value)?,
        ("corners", _) => setup.search.corners = choice(value)?,
        ("blackboard", _) => setup.search.blackboard = flag(value)?,
        ("reading", _) => setup.next_step.reading = choice(value)?,
        ("on-tie", _) => setup.next_step.tie = choice(value)?,
        _ => setup.next_step.flees = flag(value)?,
    }
    Ok(())
}

/// One that the cell no longer takes does nothing.
pub fn take(setup: &mut Setup, words: &BTreeMap<String, String>) {
    for key in keys(setup.mode) {
        let _ = words.get(key).map(|value| set(setup, key, value));
    }
}

pub fn all(setup: &Setup) -> BTreeMap<String, String> {
    keys(setup.mode).into_iter().map(|key| (key.to_owned(), get(setup, key))).collect()
}

/// The settings that turn `old` into `new`. One may undo what an earlier one brings with it.
pub fn differences(old: &Setup, new: &Setup) -> BTreeMap<String, String> {
    let (mut so_far, mut changed) = (old.clone(), BTreeMap::new());
    for (key, value) in keys(new.mode).into_iter().map(|key| (key, get(new, key))) {
        if get(&so_far, key) != value {
            let _ = set(&mut so_far, key, &value);
            changed.insert(key.to_owned(), value);
        }
    }
    changed
}
