//! Answers that are typed into fields, or into a table. They are kept at each key, as drafts.

use egui::{
    Button, Grid, Label, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::panel::Panel;
use crate::figure::tray_size;
use crate::question::{Answer, Field, LONGEST_FIELD};
use crate::search::Names;
use crate::text::Message;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, SMALL, bold, regular};
use crate::ui::widgets::{Describe, focus_ring, is_entered};
use crate::ui::{Look, paint};

/// A label that is no longer has its field beside it.
const SHORT_LABEL: usize = 14;

fn typed(panel: Panel, place: usize) -> String {
    panel
        .posed
        .answer
        .as_ref()
        .and_then(|answer| answer.fields().get(place).cloned())
        .unwrap_or_default()
}

fn field(ui: &mut Ui, panel: Panel, place: usize, name: String, width: f32) -> Option<Answer> {
    let (mut text, given) = (typed(panel, place), panel.posed.answer.as_ref());
    let edit = TextEdit::singleline(&mut text)
        .id_salt(("field", place))
        .char_limit(LONGEST_FIELD / 4)
        .font(regular(BODY));
    let response = ui
        .add_sized(vec2(width, CONTROL_HEIGHT - 4.0), edit.margin(vec2(6.0, 4.0)))
        .accessible_name(name);
    if panel.posed.slips.contains(&place) {
        ui.painter().rect_stroke(
            response.rect,
            6,
            Stroke::new(2.0, ui.palette().blocked.ink),
            StrokeKind::Inside,
        );
    }
    if response.changed() {
        return Some(Answer::with_field(given, place, text));
    }
    if !is_entered(&response) || !panel.posed.can_be_checked() {
        return None;
    }
    let whole =
        given.filter(|given| panel.posed.task.as_ref().is_ok_and(|task| task.is_complete(given)));
    let sent = whole.map(|whole| Answer::typed(whole.fields()));
    panel.stay_to_correct(&response, sent.as_ref());
    sent
}

pub fn fields(ui: &mut Ui, panel: Panel, fields: &[Field]) -> Option<Answer> {
    let mut answer = None;
    ui.spacing_mut().item_spacing.y = 4.0;
    for Field { place, label, options } in fields {
        let label = ui.tr(label.clone());
        let shown = RichText::new(&label).font(bold(BODY));
        if !options.is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.label(shown);
                for (word, name) in options {
                    let (name, is_chosen) = (ui.tr(name.clone()), typed(panel, *place) == *word);
                    if ui
                        .add(Button::new(&name).selected(is_chosen))
                        .accessible_name(format!("{label} {name}"))
                        .clicked()
                    {
                        answer = Some(Answer::with_field(
                            panel.posed.answer.as_ref(),
                            *place,
                            (*word).to_owned(),
                        ));
                    }
                }
            });
        } else if label.chars().count() <= SHORT_LABEL {
            ui.horizontal(|ui| {
                ui.label(shown);
                answer = field(ui, panel, *place, label, ui.available_width().min(160.0))
                    .or(answer.take());
            });
        } else {
            ui.label(shown);
            answer = field(ui, panel, *place, label, ui.available_width()).or(answer);
        }
    }
    answer
}

pub fn table(
    ui: &mut Ui,
    panel: Panel,
    headings: &[Message; 4],
    first: &str,
    closed: &[String],
) -> Option<Answer> {
    let (palette, mut answer) = (ui.palette(), None);
    let is_puzzle = panel.posed.setup.as_ref().is_some_and(|setup| setup.is_puzzle());
    let (rest, headings) =
        (ui.available_width() - 56.0, headings.clone().map(|heading| ui.tr(heading)));
    let has_closed = !is_puzzle
        && panel.posed.setup.as_ref().is_some_and(|setup| !setup.sides.search.algorithm.deepens());
    let [taken, open, done] = if has_closed { [0.19, 0.54, 0.27] } else { [0.3, 0.7, 0.0] }
        .map(|share| (share * rest).floor());
    let words = |ui: &mut Ui, width: f32, text: RichText| {
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(width, 20.0), layout, |ui| ui.add(Label::new(text).wrap()));
    };
    Grid::new("table").spacing([4.0, 3.0]).min_col_width(0.0).min_row_height(20.0).show(ui, |ui| {
        let inks = [palette.muted, palette.current.ink, palette.open.ink, palette.closed.ink];
        for ((heading, ink), width) in headings
            .iter()
            .zip(inks)
            .zip([40.0, taken, open, done])
            .filter(|&(_, width)| width > 0.0)
        {
            words(ui, width, RichText::new(heading).font(bold(SMALL)).color(ink));
        }
        ui.end_row();
        ui.weak("0");
        ui.weak("–");
        words(ui, open, RichText::new(first));
        ui.end_row();
        for (row, closed) in closed.iter().enumerate() {
            ui.weak((row + 1).to_string());
            for (column, width) in [taken, open].into_iter().enumerate() {
                let name = format!("{} {}, {}", headings[0], row + 1, headings[column + 1]);
                answer = field(ui, panel, 2 * row + column, name, width).or(answer.take());
            }
            if has_closed {
                words(ui, done, RichText::new(closed).size(SMALL));
            }
            ui.end_row();
        }
    });
    answer
}

/// A puzzle's states to pick from, which are too long to type.
pub fn candidates(ui: &mut Ui, panel: Panel) -> Option<Answer> {
    const MOST_SHOWN: usize = 120;
    let names = panel
        .posed
        .setup
        .as_ref()
        .filter(|_| !panel.posed.candidates.is_empty())?
        .quest()
        .ok()?
        .names();
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        for (node, note) in panel.posed.candidates.iter().take(MOST_SHOWN) {
            let name = format!("{} {note}", names.of(*node)).trim_end().to_owned();
            let Names::Tiles(tiles) = &names else {
                picked = ui.button(name).clicked().then_some(*node).or(picked);
                continue;
            };
            let size = tray_size(tiles.tray) * 17.0;
            let (rect, response) = ui.allocate_exact_size(
                size + Vec2::Y * if note.is_empty() { 0.0 } else { 18.0 },
                Sense::click(),
            );
            response.describe_as(WidgetInfo::labeled(egui::Role::Button, true, name));
            paint::tray(ui, rect.with_max_y(rect.top() + size.y), tiles, *node, None);
            ui.painter().text(
                rect.center_bottom(),
                egui::Align2::CENTER_BOTTOM,
                note,
                bold(SMALL),
                ui.palette().ink,
            );
            focus_ring(&response, rect);
            picked = response
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .clicked()
                .then_some(*node)
                .or(picked);
        }
    });
    panel.posed.pick(picked?)
}
