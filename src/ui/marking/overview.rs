//! The whole class at a glance: by student, and by question.

use egui::{Align2, Button, Label, Rect, RichText, ScrollArea, Ui, vec2};

use super::answers::Spot;
use crate::explain::search_name;
use crate::figure::Tone;
use crate::homework::{Mark, Marks, Row};
use crate::maze::Cost;
use crate::notebook::Cell;
use crate::text::{Arg, Message, msg, untoned};
use crate::ui::Look;
use crate::ui::layout::{Carve, card, column, from_right, in_scroll, row};
use crate::ui::theme::{BODY, GAP, SMALL, bold, regular};
use crate::ui::widgets::{main_button, quieten};

const ROW: f32 = 28.0;
const NAME: f32 = 250.0;
const TOTAL: f32 = 84.0;
const MARK: f32 = 50.0;
const LEAST_NOTES: f32 = 260.0;

/// A question's points in a few letters, and their colours. Past the last question is the total.
pub(super) fn sign(ui: &Ui, marks: &Marks, row: &Row, question: usize) -> (String, Tone) {
    let palette = ui.palette();
    let plain = Tone { ink: palette.muted, fill: palette.control };
    let Some(&points) = row.points.get(question) else {
        let total = row.earned.map(|total| {
            format!("{total}/{}{}", marks.out_of, if row.is_pending { "…" } else { "" })
        });
        return (total.unwrap_or("–".to_owned()), Tone { ink: palette.ink, ..plain });
    };
    match (points, row.marks.as_ref().map(|own| &own[question])) {
        (None, None) | (Some(Cost::ZERO), Some(Mark::Blank)) => ("–".to_owned(), plain),
        (None, _) => ("?".to_owned(), palette.open),
        (Some(Cost::ZERO), _) => ("0".to_owned(), palette.blocked),
        (Some(own), _) if own == marks.points[question] => (own.to_string(), palette.path),
        (Some(own), _) => (own.to_string(), palette.current),
    }
}

/// A mark that can be clicked. A dot says that it has a comment.
pub(super) fn chip(ui: &mut Ui, rect: Rect, marks: &Marks, spot: Spot) -> bool {
    let own = &marks.rows[spot.row];
    let (words, tone) = sign(ui, marks, own, spot.question);
    let name = format!("{}, {}: {words}", own.name, ui.tr(spot.heading(marks)));
    let button = Button::new(RichText::new(words).font(bold(SMALL)).color(ui.palette().ink));
    let button =
        button.fill(tone.fill.lerp_to_gamma(ui.palette().card, 0.3)).stroke((0.0, tone.fill));
    let inside = &mut row(ui, &format!("chip {} {}", spot.row, spot.question), rect);
    (inside.spacing_mut().interact_size.y, inside.spacing_mut().button_padding) =
        (0.0, vec2(2.0, 0.0));
    let clicked = inside.add_sized(rect.size(), button).accessible_name(name).clicked();
    if !own.comments[spot.question].is_empty() {
        ui.painter().circle_filled(rect.right_top() + vec2(-6.0, 6.0), 2.5, ui.palette().ink);
    }
    clicked
}

/// Moodle's names for files would fill the line.
fn without_file(note: &Message) -> Message {
    match note.arg("cause").filter(|_| note.id() == "file-problem") {
        Some(Arg::Message(cause)) => cause.clone(),
        _ => note.clone(),
    }
}

/// In its author's words, or else in Paso's.
pub(super) fn prompt_of(cell: &Cell) -> Message {
    let own = cell.wording.prompt.as_ref().map(|own| msg!("verbatim", text = own.words()));
    let setup = cell.ground.as_ref().map(|own| &own.setup);
    let pasos = || cell.activity.question.as_ref()?.ask.set(setup).ok()?.prompt();
    // A sheet asks the same of several searches, and names each only at the end.
    let named = |prompt: Message| match setup.map(|setup| setup.sides.search) {
        Some(search) if prompt.id() == "ask-under" => {
            msg!("marking-of-search", name = search_name(search), prompt = prompt)
        }
        _ => prompt,
    };
    own.or_else(|| pasos().map(named)).unwrap_or(msg!("verbatim", text = cell.id.as_str()))
}

fn nothing_yet(ui: &mut Ui, room: Rect, marks: &Marks) -> bool {
    if marks.rows.is_empty() {
        column(ui, "nothing", room).weak(ui.tr(msg!("marking-nothing-yet")));
    }
    marks.rows.is_empty()
}

pub(super) fn by_student(ui: &mut Ui, room: Rect, marks: &Marks) -> Option<Spot> {
    let (room, count, mut chosen) = (card(ui, room), marks.ids.len(), None);
    if nothing_yet(ui, room, marks) {
        return None;
    }
    let notes_at = NAME + TOTAL + MARK * count as f32 + GAP;
    let size = vec2(
        (notes_at + LEAST_NOTES).max(room.width() - 14.0),
        ROW * (marks.rows.len() + 1) as f32,
    );
    ScrollArea::both().auto_shrink(false).show_viewport(
        &mut column(ui, "class", room),
        |ui, seen| {
            let (whole, palette) = (ui.allocate_space(size).1, ui.palette());
            let cell = |top: f32, left: f32, width: f32| {
                Rect::from_min_size(whole.min + vec2(left, top), vec2(width, ROW)).shrink(2.0)
            };
            let mark_at = |top, question| match question == count {
                true => cell(top, NAME, TOTAL),
                false => cell(top, NAME + TOTAL + MARK * question as f32, MARK),
            };
            // The headings stay in view.
            let headings = (0..count).map(|own| (own, (own + 1).to_string()));
            for (question, words) in headings.chain([(count, ui.tr(msg!("marking-total")))]) {
                let at = mark_at(seen.top(), question).center();
                ui.painter().text(at, Align2::CENTER_CENTER, words, regular(SMALL), palette.muted);
            }
            ui.shrink_clip_rect(ui.clip_rect().with_min_y(whole.top() + seen.top() + ROW));
            let rows = marks.rows.iter().enumerate().skip((seen.top() / ROW) as usize);
            for (place, own) in rows.take((seen.height() / ROW) as usize + 1) {
                let top = ROW * (place + 1) as f32;
                ui.painter().hline(whole.x_range(), whole.top() + top + ROW, (1.0, palette.rule));
                let inside = &mut row(ui, &format!("name {place}"), cell(top, 0.0, NAME));
                quieten(inside);
                (inside.spacing_mut().interact_size.y, inside.spacing_mut().button_padding.y) =
                    (0.0, 2.0);
                if inside.add(Button::new(&own.name).truncate()).clicked() {
                    chosen = Some(Spot {
                        row: place,
                        question: if own.marks.is_some() { 0 } else { count },
                    });
                }
                for question in [count].into_iter().chain(0..count) {
                    let spot = Spot { row: place, question };
                    chosen =
                        chip(ui, mark_at(top, question), marks, spot).then_some(spot).or(chosen);
                }
                let said =
                    |all: Vec<Message>| Vec::from_iter(all.into_iter().map(|own| ui.tr(own)));
                let words = match &own.notes[..] {
                    [] => RichText::new(
                        said(own.mistakes().iter().map(|own| own.name()).collect()).join("; "),
                    )
                    .weak(),
                    notes => {
                        RichText::new(said(notes.iter().map(without_file).collect()).join(" "))
                            .color(palette.thief.ink)
                    }
                };
                let rect = cell(top, notes_at, size.x - notes_at);
                row(ui, &format!("notes {place}"), rect)
                    .add(Label::new(words.size(BODY - 1.0)).truncate());
            }
        },
    );
    chosen
}

/// How the class's points on a question fall, as a bar.
fn shares(ui: &mut Ui, marks: &Marks, question: usize) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
    let mut rows = Vec::from_iter(marks.rows.iter().filter(|own| own.marks.is_some()));
    rows.sort_by_key(|own| std::cmp::Reverse(own.points[question]));
    let edge = |place: usize| (bar.left() + bar.width() * place as f32 / rows.len() as f32).round();
    for (place, own) in rows.iter().enumerate() {
        let part = bar.with_min_x(edge(place)).with_max_x(edge(place + 1));
        let Tone { ink, fill } = sign(ui, marks, own, question).1;
        ui.painter().rect_filled(part, 0, fill.lerp_to_gamma(ink, 0.4));
    }
}

pub(super) fn by_question(
    ui: &mut Ui,
    mut room: Rect,
    marks: &Marks,
    prompts: &[Message],
) -> Option<Spot> {
    let (side, mut chosen) = (room.cut_right((room.width() * 0.42).round()), None);
    in_scroll(ui, "findings", card(ui, side), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let parts = [
            (msg!("mark-by-mistake"), Vec::from_iter(marks.by_mistake())),
            (msg!("mark-problems"), marks.problems().collect()),
        ];
        for (heading, lines) in parts.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            ui.label(RichText::new(ui.tr(heading)).font(bold(BODY)));
            lines.into_iter().for_each(|line| drop(ui.label(ui.tr(line))));
            ui.add_space(GAP);
        }
    });
    let room = card(ui, room);
    if nothing_yet(ui, room, marks) {
        return None;
    }
    in_scroll(ui, "questions", room, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        // Those that wait for the teacher come first.
        let mut questions = Vec::from_iter(prompts.iter().enumerate());
        questions.sort_by_key(|&(question, _)| marks.unscored(question).next().is_none());
        for (question, prompt) in questions {
            let (number, unscored) = (question + 1, marks.unscored(question).next());
            let prompt = untoned(&ui.tr(prompt.clone())).replace('\n', " ");
            let line = |ui: &mut Ui| {
                let (button, name) = match unscored {
                    Some(_) => (
                        main_button(ui, msg!("marking-score")),
                        msg!("marking-score-of", number = number),
                    ),
                    None => (
                        Button::new(ui.tr(msg!("marking-see"))),
                        msg!("marking-see-of", number = number),
                    ),
                };
                if ui.add(button).accessible_name(ui.tr(name)).clicked() {
                    let first = marks.rows.iter().position(|own| own.marks.is_some());
                    chosen = Some(Spot { row: unscored.or(first).unwrap_or(0), question });
                }
                let words = RichText::new(format!("{number}. {prompt}")).font(bold(BODY));
                row(ui, &marks.ids[question], ui.available_rect_before_wrap())
                    .add(Label::new(words).truncate());
            };
            ui.horizontal(|ui| from_right(ui, line));
            shares(ui, marks, question);
            ui.weak(ui.tr(marks.tally(question)));
            ui.add_space(GAP);
        }
    });
    chosen
}
