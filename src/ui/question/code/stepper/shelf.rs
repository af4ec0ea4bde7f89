//! The program's variables. One that holds nodes can be drawn on its board.

use std::collections::BTreeSet;

use egui::{Button, Label, Rect, RichText, Ui, vec2};

use crate::figure::{Sketch, Standing};
use crate::script::Value;
use crate::text::{Message, msg};
use crate::trial::{Film, Holding, Progress};
use crate::ui::Look;
use crate::ui::layout::in_scroll;
use crate::ui::theme::SMALL;

const LONGEST_SHOWN: usize = 200;
const LONGEST_ON_HOVER: usize = 1_200;
const LINES_PRINTED: usize = 12;

#[derive(Default)]
pub struct Shelf {
    /// The variables that hold nodes, somewhere in the run.
    drawable: BTreeSet<String>,
    drawn: BTreeSet<String>,
    has_chosen: bool,
    /// With the frame that it is of.
    sketch: Option<(usize, Sketch)>,
}

/// What it has done so far, in a few words.
pub fn account(film: &Film, at: usize) -> Message {
    let (Progress { expanded, path, wrong, .. }, quest) = (film.progress(at), film.setup.quest());
    match (&film.run.result, expanded.last(), quest) {
        (.., Ok(quest)) if let Some(node) = wrong => {
            msg!("trial-expands", step = expanded.len() + 1, node = quest.names().of(node))
        }
        (Ok(_), ..) if !path.is_empty() => {
            msg!("trial-returns-path", nodes = path.len(), expansions = expanded.len())
        }
        (Ok(value), ..) if film.is_at_end(at) => {
            msg!("trial-returns", value = value.excerpt(20), expansions = expanded.len())
        }
        (_, Some(&node), Ok(quest)) => {
            msg!("trial-expands", step = expanded.len(), node = quest.names().of(node))
        }
        _ => msg!("trial-not-begun"),
    }
}

impl Shelf {
    /// Until he chooses, the list that ranks its nodes is drawn.
    pub fn follow(&mut self, film: &Film) {
        const MOST_TRIES: usize = 2_000;
        (self.drawable, self.sketch) = Default::default();
        // The board of tiles is one state, with no room for others.
        let Some(quest) = film.setup.quest().ok().filter(|_| !film.setup.is_puzzle()) else {
            return;
        };
        let mut ranking = None;
        for (name, value) in film.run.notes.variables.iter().take(MOST_TRIES) {
            if self.drawable.contains(name) {
                continue;
            }
            let Holding(held) = Holding::of(&quest, value);
            self.drawable.extend((!held.is_empty()).then(|| name.clone()));
            ranking = ranking.or(held
                .values()
                .any(|held| held.number.is_some() && held.place.is_some())
                .then_some(name));
        }
        if !self.has_chosen {
            self.drawn = ranking.cloned().into_iter().collect();
        }
    }

    pub fn sketch(&mut self, film: &Film, at: usize) -> &Sketch {
        self.sketch.take_if(|(then, _)| *then != at);
        &self.sketch.get_or_insert_with(|| (at, sketch(film, at, &self.drawn))).1
    }

    fn variable(&mut self, ui: &mut Ui, name: &str, value: &Value, has_changed: bool) {
        let code = |text: String| RichText::new(text).monospace().size(13.0);
        if self.drawable.contains(name) {
            let about = ui.tr(msg!("trial-draw", name = name));
            let button = Button::new(code(name.to_owned())).selected(self.drawn.contains(name));
            if ui.add(button).on_hover_text(&about).accessible_name(about).clicked() {
                if !self.drawn.remove(name) {
                    self.drawn.insert(name.to_owned());
                }
                (self.has_chosen, self.sketch) = (true, None);
            }
        } else {
            ui.add_space(ui.spacing().button_padding.x);
            ui.label(code(name.to_owned()));
        }
        let mut words = code(format!("= {}", value.excerpt(LONGEST_SHOWN)));
        if has_changed {
            words = words.background_color(ui.palette().current.fill);
        }
        let label = ui.add(Label::new(words).truncate().show_tooltip_when_elided(false));
        label.on_hover_ui(|ui| _ = ui.label(code(value.excerpt(LONGEST_ON_HOVER))));
    }

    /// `frames` are the one on show, and the one since which changes are picked out.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, film: &Film, [at, since]: [usize; 2]) {
        in_scroll(ui, "variables", room, |ui| {
            let spacing = ui.spacing_mut();
            (spacing.interact_size.y, spacing.item_spacing, spacing.button_padding) =
                (18.0, vec2(4.0, 2.0), vec2(4.0, 0.0));
            let Some(mut variables) = film.variables(at, since) else {
                let words = if at == 0 || film.run.notes.moments.is_empty() {
                    msg!("trial-variables-come")
                } else {
                    msg!("trial-variables-not-kept")
                };
                ui.label(RichText::new(ui.tr(words)).size(SMALL).weak());
                return printed(ui, film.printed(at));
            };
            variables.sort_by_key(|(name, ..)| !self.drawable.contains(*name));
            for (name, value, has_changed) in variables {
                ui.horizontal(|ui| self.variable(ui, name, value, has_changed));
            }
            printed(ui, film.printed(at));
        });
    }
}

fn printed(ui: &mut Ui, text: &str) {
    if text.is_empty() {
        return;
    }
    ui.separator();
    ui.label(RichText::new(ui.tr(msg!("trial-printed"))).size(SMALL).weak());
    let lines = Vec::from_iter(text.lines());
    for line in &lines[lines.len().saturating_sub(LINES_PRINTED)..] {
        ui.add(Label::new(RichText::new(*line).monospace().size(13.0)).truncate());
    }
}

fn sketch(film: &Film, at: usize, drawn: &BTreeSet<String>) -> Sketch {
    let Progress { expanded, found, path, wrong } = film.progress(at);
    let mut sketch = Sketch { wrong, ..Sketch::default() };
    let current = wrong.as_ref().or(expanded.last().filter(|_| !film.is_at_end(at)));
    sketch.standings.extend(found.iter().map(|&node| (node, Standing::Open)));
    sketch.standings.extend(expanded.iter().map(|&node| (node, Standing::Closed)));
    sketch.standings.extend(current.map(|&node| (node, Standing::Current)));
    sketch.standings.extend(path.iter().map(|&node| (node, Standing::OnPath)));
    sketch.path = path;
    let Ok(quest) = film.setup.quest() else { return sketch };
    let variables = film.variables(at, at).unwrap_or_default();
    for (_, value, _) in variables.into_iter().filter(|(name, ..)| drawn.contains(*name)) {
        for (node, held) in Holding::of(&quest, value).0 {
            let number = held.number.map(|number| ((number * 10.0).round() / 10.0).to_string());
            let label = sketch.held.entry(node).or_default();
            *label = number.unwrap_or(std::mem::take(label));
            sketch.links.extend(held.link.map(|parent| (node, parent)));
        }
    }
    sketch
}
