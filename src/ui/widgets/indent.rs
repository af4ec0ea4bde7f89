//! The keys that indent and dedent code.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Id, Key, Modifiers, TextEdit, Ui};

use crate::script::Language;

const STEP: &str = "    ";
/// After one of these, a block of Python is over.
const LAST_WORDS: [&str; 5] = ["return", "continue", "break", "pass", "raise"];

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// What one step less would take off the end of an indent.
fn last_step(indent: &str) -> usize {
    if indent.ends_with('\t') { 1 } else { (indent.len() + STEP.len() - 1) % STEP.len() + 1 }
        .min(indent.len())
}

fn new_line(text: &mut String, chosen: Range<usize>, language: Language) -> Range<usize> {
    let line = &text[line_start(text, chosen.start)..chosen.start];
    let (code, mut indent) = (language.without_comments(line), indent_of(line).to_owned());
    if code.ends_with(['{', '(', '[']) || language == Language::Python && code.ends_with(':') {
        indent += if indent.contains('\t') { "\t" } else { STEP };
    } else if language == Language::Python
        && code.split_whitespace().next().is_some_and(|word| LAST_WORDS.contains(&word))
    {
        indent.truncate(indent.len() - last_step(&indent));
    }
    let end = chosen.start + 1 + indent.len();
    text.replace_range(chosen, &format!("\n{indent}"));
    end..end
}

/// Moves each line that the selection touches.
fn shift(text: &mut String, chosen: Range<usize>, is_deeper: bool) -> Range<usize> {
    let first = line_start(text, chosen.start);
    let last = chosen.end - usize::from(!chosen.is_empty() && text[..chosen.end].ends_with('\n'));
    let end = text[last..].find('\n').map_or(text.len(), |rest| last + rest);
    let moved = text[first..end].split('\n').map(|line| match is_deeper {
        true if line.is_empty() && !chosen.is_empty() => String::new(),
        true => format!("{}{line}", if line.starts_with('\t') { "\t" } else { STEP }),
        false => line[last_step(indent_of(line))..].to_owned(),
    });
    let moved = Vec::from_iter(moved).join("\n");
    let caret = (chosen.start + moved.len()).saturating_sub(end - first).max(first);
    text.replace_range(first..end, &moved);
    if chosen.is_empty() { caret..caret } else { first..first + moved.len() }
}

fn is_press(event: &Event, held: Modifiers, wanted: Key) -> bool {
    matches!(*event, Event::Key { key, pressed: true, modifiers, .. } if key == wanted && modifiers.matches_exact(held))
}

fn is_typing(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Cut
    )
}

/// Enter and Tab depend on all that was typed before them. So on a slow machine, where several keys
/// come in one frame, one that is not the first waits for the next frame, with all that follows it.
fn keep_in_order(ui: &Ui, id: Id) {
    let mut held: Vec<Event> = ui.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(id)));
    let depends = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. })
    };
    ui.input_mut(|input| {
        held.extend(input.events.extract_if(.., |event| is_typing(event)));
        let now = held.iter().skip(1).position(depends).map_or(held.len(), |place| place + 1);
        input.events.extend(held.drain(..now));
    });
    if !held.is_empty() {
        ui.request_repaint();
        ui.data_mut(|data| data.insert_temp(id, held));
    }
}

/// Only if nothing was typed before it.
fn take_first(ui: &Ui, held: Modifiers, wanted: Key) -> bool {
    ui.input_mut(|input| {
        let first = input.events.iter().position(is_typing);
        first
            .filter(|&place| is_press(&input.events[place], held, wanted))
            .map(|place| input.events.remove(place))
    })
    .is_some()
}

/// Takes those keys before the field does. Returns whether the text has changed.
pub fn indent_keys(
    ui: &Ui,
    id: Id,
    text: &mut String,
    language: Language,
    takes_tab: bool,
) -> bool {
    keep_in_order(ui, id.with("held"));
    let Some((mut state, cursor)) = TextEdit::load_state(ui, id)
        .and_then(|state| state.cursor.char_range().map(|cursor| (state, cursor)))
    else {
        return false;
    };
    let (letters, byte) = (cursor.as_sorted_char_range(), |letter: usize| {
        text.char_indices().nth(letter).map_or(text.len(), |(at, _)| at)
    });
    let chosen = byte(letters.start.into())..byte(letters.end.into());
    let before = &text[line_start(text, chosen.start)..chosen.start];
    let is_in_indent = chosen.is_empty() && !before.is_empty() && indent_of(before) == before;
    let pressed = |modifiers, key| take_first(ui, modifiers, key);
    let chosen = if text.len() > language.longest() {
        return false;
    } else if pressed(Modifiers::NONE, Key::Enter) {
        new_line(text, chosen, language)
    } else if takes_tab && pressed(Modifiers::SHIFT, Key::Tab)
        || is_in_indent && pressed(Modifiers::NONE, Key::Backspace)
    {
        shift(text, chosen, false)
    } else if takes_tab && pressed(Modifiers::NONE, Key::Tab) {
        shift(text, chosen, true)
    } else {
        return false;
    };
    let [start, end] =
        [chosen.start, chosen.end].map(|at| CCursor::new(text[..at].chars().count()));
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui, id);
    true
}
