//! One move of one ghost, opened step by step.

use egui::{Rect, RichText, Role, ScrollArea, Sense, Ui};

use super::pondering::Pondering;
use crate::compare::RunAt;
use crate::explain::{Grain, listing};
use crate::game::pacman::Choice;
use crate::game::pacman::Pacman;
use crate::game::{Millis, Playable, Session};
use crate::script::Patience;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::export::Poster;
use crate::ui::game::{Request, clock, moment_bar};
use crate::ui::layout::{Carve, card, column, row};
use crate::ui::theme::{CONTROL_HEIGHT, GAP, HEADING, bold};
use crate::ui::widgets::{Describe, Transport, pseudocode};

pub struct Moment {
    pub ghost: usize,
    pub transport: Transport,
    /// When he chose, unless he has yet to.
    time: Option<Millis>,
    scene: Pondering,
    /// With the choice, since a student's code may have yet to run for it.
    awaited: (Patience, Choice),
}

impl Moment {
    /// His last move at a junction or turning back, or else his next. A ghost who is not in the street decides nothing.
    pub fn of(session: &Session<Pacman>, ghost: usize) -> Option<Self> {
        let game = session.game();
        let (time, choice) = match game
            .ghosts
            .get(ghost)
            .filter(|ghost| ghost.is_in_street())?
            .last_choice
            .clone()
        {
            Some((time, choice)) => (Some(time), choice),
            None => (None, game.next_choice(ghost)?),
        };
        let mut transport = Transport::default();
        transport.grain = Grain::Line;
        let mut patience = Patience::default();
        let scene = patience.attempt(|| Pondering::new(choice.clone(), game));
        Some(Self { ghost, transport, time, scene, awaited: (patience, choice) })
    }

    pub fn go_to(&mut self, line: usize, grain: Grain) {
        self.scene.line = line.min(self.scene.thought.steps.last_line());
        self.transport.jump_to(self.scene.line, grain);
    }

    pub fn poster(&self) -> Poster {
        Poster::of_world(&self.scene.maze, self.scene.clone())
    }

    fn heading(&self) -> Message {
        self.time.map_or(msg!("thought-next"), |time| msg!("thought-at", time = clock(time)))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        game: &Pacman,
        has_keys: bool,
    ) -> Option<Request> {
        let (patience, choice) = &mut self.awaited;
        if patience.is_due() {
            self.scene = patience.attempt(|| Pondering::new(choice.clone(), game));
        }
        let mut bar = row(ui, "moment bar", rect.cut_top(CONTROL_HEIGHT));
        let request = moment_bar(&mut bar, game.is_over(), has_keys);
        bar.label(RichText::new(ui.tr(msg!("thought-hint"))).weak());
        let steps = &self.scene.thought.steps;
        if has_keys {
            self.transport.keys(ui, steps);
        }
        self.transport.show(&mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT)), steps);
        self.scene.line = self.transport.line;
        rect = rect.shrink2(egui::vec2(0.0, GAP / 2.0));

        let mut side = card(ui, rect.cut_right((rect.width() * 0.4).round()));
        let room = card(ui, rect);
        let viewport =
            self.scene.viewport(room.with_min_x(room.left() + 14.0).with_min_y(room.top() + 12.0));
        viewport.axes(ui);
        viewport.draw(ui, |figure| self.scene.paint(figure, self.scene.line));
        ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::hover())
            .describe(Role::Canvas, msg!("thought-board"));

        row(ui, "heading", side.cut_top(26.0))
            .label(RichText::new(ui.tr(self.heading())).font(bold(HEADING)));
        if let Some(at @ RunAt::Search(_)) = self.scene.thought.working_at(self.scene.line) {
            pseudocode(&mut column(ui, "code", side.cut_bottom(side.height() * 0.3)), listing(at));
        }
        let area = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
        area.show(&mut column(ui, "sentences", side), |ui| self.scene.tell(ui, self.scene.line));
        request
    }
}
