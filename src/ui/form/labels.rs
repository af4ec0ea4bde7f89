//! What a form calls a key, and each of its values.

use crate::notebook::{Fault, Form, Template};
use crate::text::{Arg, Lang, Message, msg};

pub fn of_key(key: &str) -> Message {
    match key.strip_prefix("right-") {
        Some(own) => msg!("form-on-the-right", label = of_key(own)),
        None => Message::known(format!("key-{key}")).unwrap_or(msg!("verbatim", text = key)),
    }
}

/// Most values have a name already, in the menu that offers them to students.
pub fn of_value(key: &str, word: &str) -> Message {
    let key = key.trim_start_matches("right-");
    let families: &[&str] = match key {
        "algo" | "left" | "right" | "rule" | "chaser" | "like" | "beats" | "heuristic" => {
            &["algo", "rule", "method", "distance"]
        }
        "variables" | "tie-break" => &["variables"],
        "rules" => &["source"],
        "facing" => &["dir"],
        "pane" | "measure" | "pilot" | "values" => &[key],
        _ => &[],
    };
    let ids = [format!("value-{key}-{word}")]
        .into_iter()
        .chain(families.iter().map(|family| format!("{family}-{word}")));
    let in_menu = || {
        let is_it = |template: &Template| match template.form {
            Form::Cell(view) => key == "show" && view.to_string() == word,
            Form::Question(kind) => key == "ask" && kind == word,
            _ => false,
        };
        ["show", "ask"]
            .contains(&key)
            .then(|| Template::all(Lang::En).into_iter().find(is_it))
            .flatten()
            .map(|template| template.name)
    };
    ids.chain([format!("value-{word}")])
        .find_map(Message::known)
        .or_else(in_menu)
        .unwrap_or(msg!("verbatim", text = word))
}

/// Without its line, and with its key called as the form calls it.
pub fn of_fault(fault: &Fault) -> Message {
    let Some(Arg::Message(cause)) = fault.message.arg("cause") else {
        return fault.message.clone();
    };
    match (cause.id(), cause.arg("key"), cause.arg("wanted")) {
        ("fault-missing", Some(Arg::Text(key)), _) => msg!("form-missing", label = of_key(key)),
        ("fault-value", Some(Arg::Text(key)), Some(wanted)) => {
            msg!("form-wrong", label = of_key(key), wanted = wanted.clone())
        }
        _ => cause.clone(),
    }
}
