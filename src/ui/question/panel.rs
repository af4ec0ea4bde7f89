//! A question's words: what is asked, and what is said of the answer.

use crate::maze::Cost;
use egui::{Align, Frame, Label, Margin, Response, RichText, Ui};

use super::form::Form;
use crate::figure::Tone;
use crate::notebook::Prose;
use crate::question::Posed;
use crate::question::{Answer, Ask, Attempt, Input, Question, Verdict};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::Stage;
use crate::ui::markdown::Reading;
use crate::ui::theme::{BODY, GAP, PROSE, SMALL, bold};
use crate::ui::widgets::{announce, main_button, prose, restart_tab, sentence, speak_as};
use crate::world::World;

/// The first mistake gets its reason, and the second a hint as well.
const HINT_AFTER: u32 = 2;

pub enum Reply {
    Answer(Answer),
    ThisMoment,
    Edit(World),
    /// Back to the step that is asked about.
    Return,
    /// Back to a right answer.
    GoBack,
}

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub stage: Stage<'a>,
    pub question: &'a Question,
    pub posed: &'a Posed,
    /// Whether the board has been stepped away from what is asked.
    pub is_away: bool,
}

impl<'a> Panel<'a> {
    /// Beside a board or a game there is less room than on the page.
    pub fn reading(self) -> Reading<'a> {
        let reading = self.stage.reading;
        let size = match self.stage.setup {
            None => reading.size,
            Some(_) if self.posed.input == Input::Elsewhere => BODY,
            Some(_)
                if !self.stage.is_slide
                    && matches!(self.posed.input, Input::Fields(_) | Input::Table { .. }) =>
            {
                BODY
            }
            Some(_) if self.stage.is_slide => reading.size - 2.0,
            Some(_) => reading.size.min(PROSE + 1.0),
        };
        reading.at_size(size)
    }

    pub fn ask(self, ui: &mut Ui) {
        let (palette, reading) = (ui.palette(), self.reading());
        let number = self.stage.number;
        let heading = if self.question.graded {
            msg!("question-graded", number = number)
        } else {
            msg!("question-practice", number = number)
        };
        let heading = match self.question.points.filter(|&points| points != Cost::whole(1)) {
            Some(points) => msg!("question-worth", heading = heading, points = points),
            None => heading,
        };
        ui.add_space(2.0);
        if number > 0 {
            ui.label(RichText::new(ui.tr(heading)).font(bold(SMALL)).color(palette.muted));
        }
        if let Some(prompt) = &self.stage.cell.wording.prompt {
            reading.show(ui, prompt);
        }
        let task = self.posed.task.as_ref();
        if let Some(prompt) = task.map_or_else(|cause| Some(cause.clone()), |task| task.prompt()) {
            let mut job = prose(ui, &ui.tr(prompt), reading.size);
            job.sections.iter_mut().for_each(|section| {
                section.format.line_height = Some((reading.size * 1.45).round())
            });
            ui.label(job);
        }
        ui.add_space(GAP / 2.0);
    }

    pub fn reply(self, ui: &mut Ui, form: &mut Form) -> Option<Reply> {
        self.posed.task.as_ref().ok()?;
        ui.spacing_mut().item_spacing.y = if self.is_of_a_game() { 4.0 } else { GAP };
        if self.stage.starts_tab {
            restart_tab(ui);
        }
        let mut reply = form.show(ui, self).map(Reply::Answer);
        let is_right = self.is_right();
        let taken_back = self.posed.answer.as_ref().and_then(Answer::taken_back);
        let is_typed = matches!(
            self.posed.input,
            Input::Costs | Input::Move | Input::Fields(_) | Input::Table { .. }
        );
        let offers = [
            is_typed && self.posed.can_be_checked(),
            self.is_of_a_game(),
            taken_back.is_some(),
            self.is_away && !is_right,
            self.has_hint() && !self.shows_hint(form),
        ];
        if offers.contains(&true) {
            let [check, moment, take_back, back, _] = offers;
            ui.horizontal_wrapped(|ui| {
                if check && ui.add(main_button(ui, msg!("question-check"))).clicked() {
                    let typed =
                        self.posed.answer.as_ref().filter(|answer| !answer.fields().is_empty());
                    form.is_sent = typed.is_none();
                    reply = typed
                        .map(|answer| Reply::Answer(Answer::typed(answer.fields())))
                        .or(reply.take());
                    ui.request_repaint();
                }
                if moment && ui.add(main_button(ui, msg!("question-this-moment"))).clicked() {
                    reply = Some(Reply::ThisMoment);
                }
                if take_back && ui.button(ui.tr(msg!("question-take-back"))).clicked() {
                    reply = taken_back.map(Reply::Answer);
                }
                if back && ui.button(ui.tr(msg!("question-return"))).clicked() {
                    reply = Some(Reply::Return);
                }
                self.hint_button(ui, form);
            });
        }
        self.remarks(ui, form).then_some(Reply::GoBack).or(reply)
    }

    fn is_of_a_game(self) -> bool {
        matches!(self.question.ask, Ask::Moment(_))
    }

    fn is_right(self) -> bool {
        self.posed.verdict.as_ref().is_some_and(Verdict::is_right)
    }

    /// After Enter, leaves him in the field if he will want to correct it. A graded question must not tell him so.
    pub fn stay_to_correct(self, field: &Response, sent: Option<&Answer>) {
        let is_right = |sent| self.posed.task.as_ref().is_ok_and(|task| task.mark(sent).is_right());
        if sent.is_none_or(|sent| self.posed.can_be_checked() && !is_right(sent)) {
            field.request_focus();
        }
    }

    fn engine_hint(self) -> Option<Message> {
        self.posed.task.as_ref().ok()?.hint().filter(|_| self.stage.cell.wording.hint.is_none())
    }

    fn has_hint(self) -> bool {
        self.posed.allows_hint()
            && (self.stage.cell.wording.hint.is_some() || self.engine_hint().is_some())
    }

    fn shows_hint(self, form: &Form) -> bool {
        self.has_hint()
            && (form.wants_hint
                || self.stage.attempt.is_some_and(|attempt| attempt.mistakes >= HINT_AFTER))
    }

    pub fn hint_button(self, ui: &mut Ui, form: &mut Form) {
        form.wants_hint |= self.has_hint()
            && !self.shows_hint(form)
            && ui.button(ui.tr(msg!("question-hint"))).clicked();
    }

    /// Says what counts, where that is not what is on show. Returns whether he asks to see it.
    fn standing(self, ui: &mut Ui) -> bool {
        if self.stage.reading.notebook.is_left_behind(self.stage.cell) {
            ui.label(RichText::new(ui.tr(msg!("question-keeps-maze"))).size(SMALL).weak());
        }
        if !self.stage.attempt.is_some_and(Attempt::is_trying) {
            return false;
        }
        let asks = ui.horizontal_wrapped(|ui| {
            let words = RichText::new(ui.tr(msg!("question-right-is-kept"))).size(BODY);
            ui.label(words.color(ui.palette().path.ink));
            ui.button(ui.tr(msg!("question-show-right"))).clicked()
        });
        asks.inner
    }

    /// Whether [`Self::remarks`] would say anything of code.
    pub fn has_remarks(self, form: &Form) -> bool {
        let is_blank = || {
            self.posed
                .answer
                .as_ref()
                .zip(self.posed.task.as_ref().ok())
                .is_none_or(|(answer, task)| !task.is_complete(answer))
        };
        self.posed
            .verdict
            .as_ref()
            .is_some_and(|verdict| *verdict != Verdict::Unmarked || !is_blank())
            || self.shows_hint(form)
            || self.stage.attempt.is_some_and(Attempt::is_trying)
    }

    /// The verdict, and the hint if it is due. Returns whether he asks to go back to a right answer.
    pub fn remarks(self, ui: &mut Ui, form: &mut Form) -> bool {
        let (wording, shows_hint) = (&self.stage.cell.wording, self.shows_hint(form));
        let top = ui.cursor().top();
        self.posed
            .tally
            .iter()
            .for_each(|tally| drop(announce(ui, &ui.tr(tally.clone()), self.reading().size)));
        self.verdict(ui);
        let goes_back = self.standing(ui);
        if shows_hint {
            self.remark(
                ui,
                ui.palette().current,
                Some(msg!("question-hint")),
                self.engine_hint(),
                wording.hint.iter(),
            );
        }
        // In a short panel or at the foot of the page, what was just said may be out of sight.
        let said = (self.posed.answer.clone(), form.wants_hint);
        let (answer, wanted_hint) = std::mem::replace(&mut form.said, said.clone());
        let is_typing = matches!(
            self.posed.answer,
            Some(Answer::Typed { is_draft: true, .. } | Answer::Text(_))
        ) && wanted_hint == form.wants_hint;
        let is_news = (answer, wanted_hint) != said && !is_typing;
        let said = ui.min_rect().with_min_y(top);
        if is_news && self.stage.setup.is_none() {
            ui.scroll_to_rect(said, None);
        } else if is_news {
            let shows_top =
                said.height() > ui.clip_rect().height() && wanted_hint == form.wants_hint;
            ui.scroll_to_rect(said, Some(if shows_top { Align::Min } else { Align::Max }));
        }
        goes_back
    }

    fn verdict(self, ui: &mut Ui) {
        let (palette, wording) = (ui.palette(), &self.stage.cell.wording);
        let (Some(verdict), Some(answer), Ok(task)) =
            (&self.posed.verdict, &self.posed.answer, &self.posed.task)
        else {
            return;
        };
        let reason = if let Answer::Choice(number) = answer {
            wording.reasons.get(number.wrapping_sub(1)).filter(|reason| !reason.pieces.is_empty())
        } else {
            None
        };
        let own = |words: &Message, authors: bool| {
            (!authors || !self.question.ask.is_worded()).then(|| words.clone())
        };
        let neutral = Tone { ink: palette.muted, fill: palette.control };
        match verdict {
            Verdict::Right(words) => {
                let words = own(words, reason.is_some() || wording.explain.is_some());
                self.remark(
                    ui,
                    palette.path,
                    Some(msg!("question-right")),
                    words,
                    reason.into_iter().chain(&wording.explain),
                );
            }
            Verdict::Wrong(words) => {
                self.remark(
                    ui,
                    palette.blocked,
                    Some(msg!("question-wrong")),
                    own(words, reason.is_some()),
                    reason,
                );
            }
            Verdict::Unfinished(words) => self.remark(ui, neutral, None, Some(words.clone()), None),
            Verdict::Unmarked if !task.is_complete(answer) => {
                let so_far = matches!(answer, Answer::Search(_) | Answer::Nodes(_))
                    .then(|| msg!("question-stored-so-far"));
                so_far
                    .into_iter()
                    .for_each(|words| self.remark(ui, neutral, None, Some(words), None));
            }
            Verdict::Unmarked => {
                let words = match answer {
                    Answer::Text(_)
                    | Answer::Choice(_)
                    | Answer::Search(_)
                    | Answer::Nodes(_)
                    | Answer::Typed { .. }
                    | Answer::Code(_)
                    | Answer::Trace(_) => {
                        msg!("question-stored")
                    }
                    _ => msg!("question-stored-as", answer = answer.in_words()),
                };
                self.remark(ui, neutral, None, Some(words), None);
            }
        }
    }

    fn remark<'p>(
        self,
        ui: &mut Ui,
        tone: Tone,
        title: Option<Message>,
        engine: Option<Message>,
        author: impl IntoIterator<Item = &'p Prose>,
    ) {
        let reading = self.reading();
        let fill = tone.fill.lerp_to_gamma(ui.palette().card, 0.55);
        let frame = Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(10, 7));
        let mut said = Vec::new();
        let shown = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            if let Some(title) = title.map(|title| ui.tr(title)) {
                ui.label(RichText::new(&title).font(bold(reading.size)).color(tone.ink));
                said.push(title);
            }
            if let Some(words) = engine.map(|words| sentence(ui, &ui.tr(words), reading.size)) {
                said.push(words.text.clone());
                ui.add(Label::new(words).wrap());
            }
            for prose in author {
                reading.show(ui, prose);
                said.push(prose.words());
            }
        });
        speak_as(&shown.response, said.join("\n"));
    }
}
