//! A widget for each way of giving a value.

use egui::{ComboBox, DragValue, FontId, RichText, TextEdit, Ui};

use super::labels;
use crate::keys::{Entry, Key};
use crate::notebook::{Amendment, BlockForm, Choices, Document};
use crate::question::MOST_CHOICES;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::theme::{BODY, SMALL, bold};
use crate::ui::widgets::{Icon, checkbox, icon_button};
use crate::world::{Sample, World};

/// A longer drawing is changed only on its board.
const LONGEST_DRAWING: usize = 20_000;

pub fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(words).font(bold(SMALL)).weak());
}

/// Returns whether it was changed.
pub fn lines(ui: &mut Ui, text: &mut String, name: &str, is_code: bool) -> bool {
    let font = if is_code { FontId::monospace(BODY - 1.0) } else { FontId::proportional(BODY) };
    let field = TextEdit::multiline(text)
        .id_salt(name)
        .font(font)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(6);
    ui.add(field).accessible_name(name).changed()
}

/// Returns the one that is chosen, if one is.
fn among<T>(
    ui: &mut Ui,
    name: &str,
    shown: Message,
    all: impl Iterator<Item = (T, Message)>,
) -> Option<T> {
    let (mut chosen, shown) = (None, ui.tr(shown));
    let menu = ComboBox::from_id_salt(name)
        .width(ui.available_width())
        .wrap()
        .height(380.0)
        .selected_text(&shown);
    let menu = menu.show_ui(ui, |ui| {
        for (value, label) in all {
            let label = ui.tr(label);
            if ui.selectable_label(label == shown, label).clicked() {
                chosen = Some(value);
            }
        }
    });
    menu.response.accessible_name(name);
    chosen
}

pub fn field(ui: &mut Ui, form: &BlockForm, key: &Key, document: &Document) -> Option<Amendment> {
    let (label, mut text) = (labels::of_key(key.name), form.text(key.name));
    let (name, set) = (ui.tr(label.clone()), |text: String| Amendment::Set(key.name, text));
    if key.entry == Entry::Flag {
        let mut is_on =
            if form.has(key.name) { text == "true" } else { key.usual.as_deref() == Some("true") };
        return checkbox(ui, &mut is_on, label).changed().then(|| set(is_on.to_string()));
    }
    heading(ui, &name);
    match &key.entry {
        Entry::Among(values) => {
            let named = |word: &str| labels::of_value(key.name, word);
            let usual = key.usual.as_deref().map_or(labels::of_value(key.name, "unset"), |word| {
                msg!("form-usual", value = named(word))
            });
            let can_be_unset = key.name != "ask" && (key.name != "show" || form.has("ask"));
            let all = can_be_unset
                .then(|| (String::new(), usual.clone()))
                .into_iter()
                .chain(values.iter().map(|word| (word.clone(), named(word))));
            among(
                ui,
                &name,
                if text.is_empty() { usual.clone() } else { named(&text.to_lowercase()) },
                all,
            )
            .map(set)
        }
        // One that may be left out can be dragged below its least.
        Entry::Number(range) => {
            let (least, mut number) = (
                range.start().saturating_sub(1),
                text.parse().unwrap_or(range.start().saturating_sub(1)),
            );
            let words = |number: f64, _| {
                if range.contains(&(number as usize)) {
                    number.to_string()
                } else {
                    "–".to_owned()
                }
            };
            let dial = DragValue::new(&mut number)
                .range(least..=*range.end())
                .speed(0.1)
                .clamp_existing_to_range(false)
                .custom_formatter(words);
            let is_changed = ui.add(dial).accessible_name(&name).changed();
            is_changed.then(|| {
                set(if range.contains(&number) { number.to_string() } else { String::new() })
            })
        }
        Entry::Word | Entry::Cells => {
            let edit = TextEdit::singleline(&mut text)
                .id_salt(key.name)
                .hint_text(key.usual.clone().unwrap_or_default())
                .desired_width(f32::INFINITY)
                .margin(6);
            ui.add(edit).accessible_name(&name).changed().then(|| set(text))
        }
        Entry::Lines | Entry::Prose => {
            lines(ui, &mut text, &name, key.entry == Entry::Lines).then(|| set(text))
        }
        Entry::Choices => choices(ui, form.choices()).map(Amendment::Choices),
        Entry::World => world(ui, form, &name, document),
        Entry::Flag | Entry::Idle => None,
    }
}

fn choices(ui: &mut Ui, before: Choices) -> Option<Choices> {
    let (mut choices, mut deleted) = (before.clone(), None);
    for (place, [words, reason]) in choices.all.iter_mut().enumerate() {
        let number = place + 1;
        ui.horizontal(|ui| {
            let mark = ui
                .radio(choices.right == Some(place), ui.tr(msg!("form-is-right", number = number)));
            choices.right = mark.clicked().then_some(place).or(choices.right);
            let can_go = before.all.len() > 2;
            deleted =
                icon_button(ui, Icon::Delete, msg!("form-delete-choice", number = number), can_go)
                    .clicked()
                    .then_some(place)
                    .or(deleted);
        });
        lines(ui, words, &ui.tr(msg!("form-choice", number = number)), false);
        let name = ui.tr(msg!("form-reason", number = number));
        ui.add(
            TextEdit::multiline(reason)
                .id_salt(&name)
                .hint_text(&name)
                .desired_rows(1)
                .desired_width(f32::INFINITY)
                .margin(6),
        )
        .accessible_name(name);
    }
    if let Some(place) = deleted {
        choices.all.remove(place);
        choices.right = choices
            .right
            .filter(|&right| right != place)
            .map(|right| right - usize::from(right > place));
    }
    if choices.all.len() < MOST_CHOICES && ui.button(ui.tr(msg!("form-add-choice"))).clicked() {
        choices.all.push(Default::default());
    }
    (choices != before).then_some(choices)
}

fn world(ui: &mut Ui, form: &BlockForm, name: &str, document: &Document) -> Option<Amendment> {
    let ((key, is_own), defines) = (form.world(), form.has("define"));
    let mut text = form.text(key);
    let shared = || {
        document
            .worlds()
            .filter(|_| !defines)
            .map(|(name, world)| (name.to_owned(), world.clone(), msg!("form-shared", name = name)))
    };
    let samples =
        || Sample::all().map(|sample| (sample.name().to_owned(), sample.world(), sample.title()));
    let named = (!is_own)
        .then(|| {
            shared().find(|own| own.0 == text).or_else(|| {
                Sample::named(&text).map(|sample| (text.clone(), sample.world(), sample.title()))
            })
        })
        .flatten();
    let written = |world: &World| Amendment::World(world.key(), world.as_typed());
    let own = named.as_ref().map(|(_, world, _)| (written(world), msg!("form-own-copy")));
    let others = shared().chain(samples()).map(|(name, world, label)| {
        (if defines { written(&world) } else { Amendment::World(world.key(), name) }, label)
    });
    let shown = named.as_ref().map_or(
        if is_own { msg!("form-own") } else { msg!("verbatim", text = text.as_str()) },
        |own| own.2.clone(),
    );
    let chosen = among(ui, name, shown, own.into_iter().chain(others));
    if is_own && text.len() <= LONGEST_DRAWING {
        let is_changed = lines(ui, &mut text, &ui.tr(msg!("form-drawing")), true);
        let help = match key {
            "graph" => msg!("form-graph-help"),
            "puzzle" => msg!("form-puzzle-help"),
            _ => msg!("edit-maze-help"),
        };
        ui.label(RichText::new(ui.tr(help)).small().weak());
        if is_changed {
            // With no line in it, it would be taken for a name.
            return Some(Amendment::World(
                key,
                if text.contains('\n') || key == "puzzle" { text } else { text + "\n" },
            ));
        }
    }
    chosen
}
