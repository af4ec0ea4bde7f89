//! Stepping, playing and scrubbing through a recording. Where it stands is one integer.

use egui::{Key, Modifiers, Slider, Ui};

use super::{Icon, icon_button, invitation, play_button, segmented, speed_menu, take_key};
use crate::explain::Grain;
use crate::text::msg;
use crate::trace::Steps;
use crate::ui::Look;
use crate::ui::cell::Offer;
use crate::ui::layout::from_right;

/// Steps a second.
const SPEEDS: [f32; 7] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0];
const COUNTER_WIDTH: f32 = 132.0;

/// A clicker goes this far into a run of more than twice as many steps, and then to its end.
const MOST_CLICKS: usize = 30;

/// How many of its controls it shows. The keys work the same in each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trim {
    Full,
    /// Back, Play, Forward and the scrubber.
    Lean {
        has_grain: bool,
    },
    /// Play alone, until the run has begun.
    Invitation,
}

impl Trim {
    pub fn of(offer: Offer) -> Self {
        match offer {
            Offer::All => Self::Full,
            _ => Self::Lean { has_grain: offer.has(msg!("transport-by-line")) },
        }
    }
}

/// "What happens next?": each step forward is asked about before it is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guessing {
    Off,
    Asking,
    Shown,
}

pub struct Transport {
    pub trim: Trim,
    guessing: Guessing,
    pub line: usize,
    pub grain: Grain,
    speed: f32,
    /// While playing: the time of the last step.
    stepped_at: Option<f64>,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            trim: Trim::Full,
            guessing: Guessing::Off,
            line: 0,
            grain: Grain::Step,
            speed: 1.0,
            stepped_at: None,
        }
    }
}

impl Transport {
    /// Where it stands and where it ends, counted in the grain.
    fn place(&self, steps: &Steps) -> (usize, usize) {
        match self.grain {
            Grain::Step => (steps.step_of(self.line), steps.last_step()),
            Grain::Line => (self.line, steps.last_line()),
        }
    }

    fn go(&mut self, steps: &Steps, place: usize) {
        self.line = match self.grain {
            Grain::Step => steps.last_line_of(place),
            Grain::Line => place.min(steps.last_line()),
        };
    }

    /// Moves by hand, which stops any playing.
    fn nudge(&mut self, steps: &Steps, by: isize) {
        let (place, last) = self.place(steps);
        self.stepped_at = None;
        match (self.guessing, by) {
            (Guessing::Shown, 1) if place < last => return self.guessing = Guessing::Asking,
            (Guessing::Asking, -1) => return self.guessing = Guessing::Shown,
            (Guessing::Asking, _) => self.guessing = Guessing::Shown,
            _ => {}
        }
        self.go(steps, place.saturating_add_signed(by));
    }

    /// Whether it is waiting for the class's guess.
    pub fn is_asking(&self) -> bool {
        self.guessing == Guessing::Asking
    }

    fn toggle_guessing(&mut self, steps: &Steps) {
        self.guessing =
            if self.guessing == Guessing::Off { Guessing::Shown } else { Guessing::Off };
        self.nudge(steps, isize::from(self.guessing == Guessing::Shown));
    }

    /// A clicker's two keys. At either end of the run they are left for the slides.
    fn click(&mut self, ui: &Ui, steps: &Steps) {
        let (place, last) = self.place(steps);
        let skips = last > 2 * MOST_CLICKS && self.guessing == Guessing::Off;
        if place < last && take_key(ui, Modifiers::NONE, Key::PageDown) > 0 {
            self.nudge(steps, if skips && place == MOST_CLICKS { isize::MAX } else { 1 });
        }
        if (place > 0 || self.is_asking()) && take_key(ui, Modifiers::NONE, Key::PageUp) > 0 {
            self.nudge(
                steps,
                if skips && place == last { MOST_CLICKS as isize - last as isize } else { -1 },
            );
        }
    }

    /// How long the rows of a list may take to find their places.
    pub fn shuffle_seconds(&self) -> f32 {
        match self.stepped_at {
            Some(_) if self.speed > 4.0 => 0.0,
            Some(_) => (0.7 / self.speed).min(0.45),
            None => 0.45,
        }
    }

    pub fn jump_to(&mut self, line: usize, grain: Grain) {
        (self.line, self.grain, self.stepped_at) = (line, grain, None);
        if self.is_asking() {
            self.guessing = Guessing::Shown;
        }
    }

    /// Keeps its step when the recording is made again; if it was at the end, it stays at the end.
    pub fn carry_over(&mut self, old: &Steps, new: &Steps) {
        let at_end = self.line == old.last_line() && self.line > 0;
        self.line = if at_end { new.last_line() } else { new.last_line_of(old.step_of(self.line)) };
    }

    /// How long a figure may take to glide to its next cell.
    pub fn glide_seconds(&self) -> f32 {
        if self.stepped_at.is_some() { (0.8 / self.speed).min(0.25) } else { 0.2 }
    }

    pub fn at_speed(speed: f32) -> Self {
        Self { speed, ..Self::default() }
    }

    fn toggle_play(&mut self, ui: &Ui, steps: &Steps) {
        if self.guessing != Guessing::Off {
            self.nudge(steps, 1);
        } else if self.stepped_at.take().is_none() {
            if self.line == steps.last_line() {
                self.line = 0;
            } else {
                self.nudge(steps, 1);
            }
            self.stepped_at = Some(ui.input(|input| input.time));
        }
    }

    pub fn keys(&mut self, ui: &Ui, steps: &Steps) {
        let presses = |key| take_key(ui, Modifiers::NONE, key) as isize;
        let (by_grain, by_line) = (
            presses(Key::ArrowRight) - presses(Key::ArrowLeft),
            presses(Key::ArrowDown) - presses(Key::ArrowUp),
        );
        let to_end = (presses(Key::End) - presses(Key::Home)).signum() * isize::MAX;
        if by_line != 0 {
            self.grain = Grain::Line;
        }
        for by in [by_grain, by_line, to_end].into_iter().filter(|&by| by != 0) {
            self.nudge(steps, by);
        }
        if presses(Key::L) > 0 {
            self.grain = if self.grain == Grain::Step { Grain::Line } else { Grain::Step };
            self.nudge(steps, 0);
        }
        let faster = presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus);
        let speed =
            SPEEDS.partition_point(|&speed| speed < self.speed).saturating_add_signed(faster);
        self.speed = SPEEDS[speed.min(SPEEDS.len() - 1)];
        if presses(Key::N) > 0 {
            self.toggle_guessing(steps);
        }
        self.click(ui, steps);
        if presses(Key::Space) > 0 {
            self.toggle_play(ui, steps);
        }
    }

    fn play_on(&mut self, ui: &Ui, steps: &Steps) {
        let Some(stepped_at) = self.stepped_at else { return };
        let (now, period) = (ui.input(|input| input.time), 1.0 / f64::from(self.speed));
        // After a stall, or a visit to another page, it goes on from where it was.
        let stepped_at = stepped_at.max(now - period - 0.25);
        let due = ((now - stepped_at) / period).floor();
        self.nudge(steps, due as isize);
        if self.line < steps.last_line() {
            self.stepped_at = Some(stepped_at + due * period);
            ui.request_repaint_after_secs((stepped_at + (due + 1.0) * period - now) as f32);
        }
    }

    /// The row of controls.
    pub fn show(&mut self, ui: &mut Ui, steps: &Steps) {
        let ((place, last), is_full) = (self.place(steps), self.trim == Trim::Full);
        if self.trim == Trim::Invitation
            && self.line == 0
            && self.stepped_at.is_none()
            && self.guessing == Guessing::Off
        {
            if invitation(ui, msg!("transport-invite")).clicked() {
                self.toggle_play(ui, steps);
                ui.request_repaint();
            }
            return;
        }
        ui.spacing_mut().item_spacing.x = 4.0;
        let button = |ui: &mut Ui, this: &mut Self, icon, name, by: isize| {
            if icon_button(ui, icon, name, if by < 0 { place > 0 } else { place < last }).clicked()
            {
                this.nudge(steps, by);
            }
        };
        if is_full {
            button(ui, self, Icon::First, msg!("transport-first"), isize::MIN);
        }
        button(ui, self, Icon::Back, msg!("transport-back"), -1);
        if play_button(ui, self.stepped_at.is_some()).clicked() {
            self.toggle_play(ui, steps);
        }
        button(ui, self, Icon::Forward, msg!("transport-forward"), 1);
        if is_full {
            button(ui, self, Icon::Last, msg!("transport-last"), isize::MAX);
        }
        if is_full || self.guessing != Guessing::Off {
            let (name, is_on) = (ui.tr(msg!("transport-guess")), self.guessing != Guessing::Off);
            let label =
                if self.is_asking() { ui.tr(msg!("transport-asking")) } else { "?".to_owned() };
            let toggle = egui::Button::new(label).selected(is_on).min_size(egui::vec2(36.0, 0.0));
            if ui.add(toggle).on_hover_text(&name).accessible_name(name).clicked() {
                self.toggle_guessing(steps);
            }
        }
        ui.add_space(10.0);
        self.play_on(ui, steps);

        from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 10.0;
            if is_full || self.speed != 1.0 {
                speed_menu(ui, &mut self.speed, &SPEEDS);
            }
            let has_grain =
                is_full || self.grain == Grain::Line || self.trim == Trim::Lean { has_grain: true };
            if has_grain
                && steps.last_line() > steps.last_step()
                && segmented(
                    ui,
                    &mut self.grain,
                    [
                        (Grain::Step, msg!("transport-by-step")),
                        (Grain::Line, msg!("transport-by-line")),
                    ],
                )
            {
                self.nudge(steps, 0);
            }
            let (mut place, last) = self.place(steps);
            let counter = match self.grain {
                Grain::Step => msg!("transport-step", place = place, last = last),
                Grain::Line => msg!("transport-line", place = place, last = last),
            };
            let width = ui.label(ui.tr(counter)).rect.width();
            // The scrubber keeps its length as the counter gains digits.
            ui.add_space(
                (COUNTER_WIDTH + last.max(100).ilog10() as f32 * 20.0 - 40.0 - width).max(0.0),
            );
            ui.spacing_mut().slider_width = ui.available_width();
            ui.spacing_mut().interact_size.y = 22.0;
            ui.visuals_mut().widgets.inactive.fg_stroke.color = ui.palette().accent;
            let scrubber =
                ui.add(Slider::new(&mut place, 0..=last).show_value(false).smart_aim(false));
            if scrubber.accessible_name(ui.tr(msg!("transport-scrub"))).changed() {
                self.go(steps, place);
                self.nudge(steps, 0);
                ui.request_repaint();
            }
        });
    }
}
