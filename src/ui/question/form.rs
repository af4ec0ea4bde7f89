//! The fields and options in which an answer is given, where a click on the board will not do.

use super::typed;
use egui::{
    Align2, Button, Frame, Margin, RichText, Role, Sense, Stroke, TextEdit, Ui, WidgetInfo, vec2,
};

use super::panel::Panel;
use crate::maze::Dir;
use crate::question::{Answer, Input, whole_number};
use crate::text::{msg, signed};
use crate::ui::Look;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, bold, regular};
use crate::ui::widgets::{Describe, focus_ring, is_entered};

const LONGEST_TEXT: usize = 20_000;

/// What has been typed and chosen, which may not be an answer yet.
#[derive(Default)]
pub struct Form {
    numbers: [String; 3],
    dir: Option<Dir>,
    /// Whether it was sent with something missing.
    is_lacking: bool,
    /// Whether its button was pressed, in the frame before.
    pub is_sent: bool,
    pub wants_hint: bool,
    /// The answer last remarked on, and whether with a hint.
    pub said: (Option<Answer>, bool),
}

impl Form {
    pub fn fill(&mut self, answer: Option<&Answer>) {
        let (numbers, dir) = match answer {
            Some(&Answer::Costs { g, h, f }) => ([Some(g), Some(h), Some(f)], None),
            Some(&Answer::Move { dx, dy, dir }) => ([Some(dx), Some(dy), None], Some(dir)),
            _ => ([None; 3], None),
        };
        for (typed, number) in self.numbers.iter_mut().zip(numbers) {
            if number.is_none() || whole_number(typed) != number {
                *typed = number.map(signed).unwrap_or_default();
            }
        }
        (self.dir, self.is_lacking) = (dir, false);
        self.wants_hint &= answer.is_some();
    }

    pub fn show(&mut self, ui: &mut Ui, panel: Panel) -> Option<Answer> {
        let given = panel.posed.answer.as_ref();
        match &panel.posed.input {
            Input::Costs | Input::Move => self.numbers(ui, panel),
            Input::Fields(fields) => {
                typed::fields(ui, panel, fields).or(typed::candidates(ui, panel))
            }
            Input::Table { headings, first, closed } => {
                typed::table(ui, panel, headings, first, closed)
            }
            Input::Options(options) => {
                let mut chosen = None;
                for (answer, name) in options.iter().cloned() {
                    let name = ui.tr(name);
                    let words = |ui: &mut Ui| {
                        drop(ui.label(RichText::new(&name).size(panel.reading().size)))
                    };
                    chosen = option(ui, &name, given == Some(&answer), words)
                        .then_some(answer)
                        .or(chosen);
                }
                chosen
            }
            Input::Choices => {
                let mut chosen = None;
                for (prose, answer) in
                    panel.stage.cell.wording.choices.iter().zip((1..).map(Answer::Choice))
                {
                    let words = |ui: &mut Ui| panel.reading().show(ui, prose);
                    chosen = option(ui, &prose.words(), given == Some(&answer), words)
                        .then_some(answer)
                        .or(chosen);
                }
                chosen
            }
            Input::Text => {
                let mut text =
                    if let Some(Answer::Text(text)) = given { text.clone() } else { String::new() };
                let name = ui.tr(msg!("question-your-answer"));
                let field = TextEdit::multiline(&mut text)
                    .font(regular(panel.reading().size))
                    .hint_text(&name);
                let field = field
                    .char_limit(LONGEST_TEXT)
                    .desired_rows(3)
                    .desired_width(f32::INFINITY)
                    .margin(8);
                ui.add(field).accessible_name(name).changed().then_some(Answer::Text(text))
            }
            Input::Clicks => {
                if let Some(setup) =
                    panel.stage.setup.filter(|setup| given.is_none() && !setup.is_puzzle())
                {
                    ui.label(
                        RichText::new(ui.tr(setup.worded(msg!("question-by-keys")))).small().weak(),
                    );
                }
                typed::candidates(ui, panel)
            }
            Input::Elsewhere => None,
        }
    }

    fn numbers(&mut self, ui: &mut Ui, panel: Panel) -> Option<Answer> {
        let palette = ui.palette();
        let is_move = panel.posed.input == Input::Move;
        let names: &[_] = if is_move {
            &[("Dx", palette.dx.ink), ("Dy", palette.dy.ink)]
        } else {
            &[("G", palette.ink), ("H", palette.ink), ("F", palette.ink)]
        };
        let (mut changed, mut entered) = (false, None);
        ui.horizontal(|ui| {
            for (typed, &(name, colour)) in self.numbers.iter_mut().zip(names) {
                ui.label(RichText::new(format!("{name} =")).font(bold(BODY + 1.0)).color(colour));
                let field = TextEdit::singleline(typed).char_limit(8).font(regular(BODY + 2.0));
                let field = field.align(Align2::CENTER_CENTER);
                let field = ui.add_sized(vec2(56.0, CONTROL_HEIGHT), field).accessible_name(name);
                changed |= field.changed();
                entered = Some(field).filter(is_entered).or(entered.take());
                ui.add_space(4.0);
            }
        });
        if is_move {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.spacing_mut().button_padding.x = 6.0;
                for dir in Dir::ALL {
                    let button = Button::new(format!("{} {}", dir.arrow(), ui.tr(dir.name())));
                    if ui.add(button.selected(self.dir == Some(dir))).clicked() {
                        (self.dir, changed) = (Some(dir), true);
                    }
                }
            });
        }
        let answer = match (self.numbers.each_ref().map(|typed| whole_number(typed)), self.dir) {
            ([Some(dx), Some(dy), _], Some(dir)) if is_move => Some(Answer::Move { dx, dy, dir }),
            ([Some(g), Some(h), Some(f)], _) if !is_move => Some(Answer::Costs { g, h, f }),
            _ => None,
        };
        entered.iter().for_each(|field| panel.stay_to_correct(field, answer.as_ref()));
        // A graded answer has no button to forget: it is stored as soon as it is whole.
        let is_stored = changed && !panel.posed.can_be_checked();
        let sent = std::mem::take(&mut self.is_sent) || entered.is_some() || is_stored;
        self.is_lacking = answer.is_none() && (sent || self.is_lacking);
        if self.is_lacking {
            ui.weak(ui.tr(if is_move {
                msg!("question-lacks-move")
            } else {
                msg!("question-lacks-numbers")
            }));
        }
        answer.filter(|_| sent)
    }
}

/// One of several answers, as wide as the panel. Returns whether it was chosen.
fn option(ui: &mut Ui, name: &str, is_chosen: bool, words: impl FnOnce(&mut Ui)) -> bool {
    let palette = ui.palette();
    let margin = Margin { left: 34, right: 10, top: 6, bottom: 6 };
    let mut frame = Frame::new()
        .corner_radius(8)
        .inner_margin(margin)
        .stroke(Stroke::new(1.0, palette.rule))
        .begin(ui);
    frame.content_ui.set_width(frame.content_ui.available_width());
    words(&mut frame.content_ui);
    let space = frame.allocate_space(ui);
    let response = ui.interact(space.rect, space.id.with("option"), Sense::click());
    if is_chosen || response.hovered() {
        frame.frame = frame.frame.fill(palette.control).stroke(Stroke::new(1.0, palette.muted));
    }
    frame.paint(ui);
    let dot = response.rect.left_center() + vec2(18.0, 0.0);
    ui.painter().circle_stroke(dot, 7.5, Stroke::new(1.5, palette.muted));
    if is_chosen {
        ui.painter().circle_filled(dot, 4.5, palette.accent);
    }
    response.describe_as(WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
    focus_ring(&response, response.rect);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
