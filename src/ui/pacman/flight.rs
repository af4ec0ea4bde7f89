//! The panel beside a pilot's game: what she is thinking, and how well she does.

use egui::{Button, Label, Rect, RichText, Ui, Vec2, pos2};

use super::{panel, thesis};
use crate::experiment::{Games, Played, THESIS_GAMES, mean_score};
use crate::explain::Source;
use crate::explain::pacman_status;
use crate::explain::pilot::{outlook, statement};
use crate::figure::pacman_sprite;
use crate::game::pacman::{Pacman, Phase};
use crate::game::{Millis, Playable, Session};
use crate::maze::Dir;
use crate::notebook::{Activity, Lab};
use crate::pilot::lookahead::Plan;
use crate::pilot::thesis::Tuning;
use crate::pilot::{Pilot, Planner, Thinking, fly};
use crate::script::{FOR_A_RUN, Patience, Reply, Script, Watched, limited};
use crate::text::{Message, msg};
use crate::ui::game::Deck;
use crate::ui::job::Job;
use crate::ui::lab::LabCell;
use crate::ui::layout::{Carve, column, from_right, in_scroll, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, bold};
use crate::ui::widgets::{prose, source_code, speak, variables};
use crate::ui::{Look, paint};

/// The thesis's pilot with one tuning, over its forty games.
pub struct Mean {
    job: Job<Result<Option<Played>, Message>>,
    games: Vec<Played>,
}

/// A game by its seed, a move by its time, and the instant too if the game is paused.
type When = (u64, Millis, Option<Millis>);

pub struct Flight {
    planner: Planner,
    /// As the student has it now, which the cell will notice.
    pub tuning: Tuning,

    thought: Option<(When, Thinking)>,
    /// The way that the student has asked about.
    asked: Option<Dir>,
    /// As described, and as tuned.
    pub means: [Option<Mean>; 2],
    /// A move, opened.
    pub lab: Option<LabCell>,
}

impl Flight {
    pub fn new(planner: Planner, tuning: Tuning) -> Self {
        Self { planner, tuning, thought: None, asked: None, means: [None, None], lab: None }
    }

    /// One who has played this game so far.
    pub fn pilot_for(&self, session: &Session<Pacman>) -> Box<dyn Pilot<Pacman>> {
        let (mut pilot, game) = (self.planner.pilot(self.tuning), session.latest());
        if self.planner != Planner::Lookahead {
            // Only her memory needs it. The game is the same as before, so it cannot fail now.
            let mut again =
                Pacman::new(game.rules, game.maps.clone(), game.seed).in_edition(game.edition);
            again.minds = game.minds;
            let _ = limited(FOR_A_RUN, || fly(&mut *pilot, again, session.end()));
        }
        pilot
    }

    pub fn thinking(&self) -> Option<&Thinking> {
        self.thought.as_ref().map(|(_, thinking)| thinking)
    }

    /// While the game runs it is worked out once a move, a little before she does so herself.
    fn follow(&mut self, deck: &Deck<Pacman>) {
        let game = deck.session.game();
        let when =
            (game.seed, game.player_next_turn(), (!deck.is_running()).then(|| deck.session.now()));
        if self.thought.as_ref().is_none_or(|(then, _)| *then != when) {
            let pilot = deck
                .pilot
                .as_ref()
                .filter(|_| matches!(game.phase, Phase::Playing | Phase::Ready { .. }));
            let Some(thinking) =
                Patience::default().finish(|| pilot.and_then(|pilot| pilot.thinking(game)))
            else {
                return;
            };
            self.thought = thinking.map(|thinking| (when, thinking));
            self.asked = self.asked.filter(|_| !deck.is_running());
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, mut room: Rect, deck: &mut Deck<Pacman>) {
        self.follow(deck);
        if self.planner == Planner::Thesis {
            self.buttons(&mut row(ui, "buttons", room.cut_bottom(CONTROL_HEIGHT)), deck);
            self.scores(&mut row(ui, "means", room.cut_bottom(22.0)), deck);
        }
        let (game, is_running, before) = (deck.session.game(), deck.is_running(), self.asked);
        in_scroll(ui, "pilot", room, |ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (20.0, 3.0);
            panel::score(ui, game, deck.session.now());
            ui.separator();
            let words = match (&deck.failure, self.thought.as_ref()) {
                (Some(cause), _) => cause.clone(),
                (None, None) => pacman_status(game),
                (None, Some((_, Thinking::Code(script, watched)))) => {
                    about_code(ui, *script, watched)
                }
                (None, Some((_, Thinking::Plan(plan)))) => about_plan(ui, plan),
                (None, Some((_, Thinking::Move(solved, counter)))) => {
                    thesis::show(ui, solved, *counter, game.player.facing, &mut self.asked)
                }
            };
            let sentence = ui.add(Label::new(prose(ui, &ui.tr(words), BODY)).wrap());
            if self.asked != before {
                sentence.scroll_to_me(None);
            }
            // Eight sentences a second would be only noise.
            if !is_running {
                speak(&sentence);
            }
        });
        if self.asked != before {
            deck.pause();
            ui.request_repaint();
        }
    }

    fn buttons(&mut self, ui: &mut Ui, deck: &mut Deck<Pacman>) {
        super::tuning::tuning_menu(ui, &mut self.tuning);
        let solved = match self.thinking() {
            Some(Thinking::Move(solved, _)) if !deck.is_running() => Some(solved),
            _ => None,
        };
        let button =
            ui.add_enabled(solved.is_some(), Button::new(ui.tr(msg!("pilot-open-in-lab"))));
        if button.on_disabled_hover_text(ui.tr(msg!("pilot-pause-first"))).clicked() {
            self.lab = solved.map(|solved| {
                LabCell::new(Lab::of(&statement(solved, ui.lang())), &Activity::default())
            });
        }
    }

    /// They are worked out only while the game is paused, so as to cost it no frame.
    fn scores(&mut self, ui: &mut Ui, deck: &Deck<Pacman>) {
        let tunings = [Tuning::default(), self.tuning];
        let wanted = if self.tuning == Tuning::default() { 1 } else { 2 };
        let (mut figures, mut is_busy) = (Vec::new(), deck.is_running());
        for (mean, tuning) in self.means.iter_mut().zip(tunings).take(wanted) {
            let Mean { job, games } = mean.get_or_insert_with(|| Mean {
                job: Job::new(Games::new(
                    deck.session.game(),
                    Planner::Thesis,
                    tuning,
                    THESIS_GAMES,
                )),
                games: Vec::new(),
            });
            if !is_busy && !job.is_done() {
                games.extend(job.work(ui).into_iter().flatten().flatten());
                is_busy = true;
            }
            figures.push(
                mean_score(games)
                    .filter(|_| job.is_done())
                    .map_or(ui.tr(msg!("pilot-mean-so-far", played = games.len())), |mean| {
                        mean.to_string()
                    }),
            );
        }
        let words = match &figures[..] {
            [usual, own] => msg!(
                "pilot-mean-changed",
                games = THESIS_GAMES,
                usual = usual.as_str(),
                own = own.as_str()
            ),
            _ => msg!("pilot-mean", games = THESIS_GAMES, mean = figures[0].as_str()),
        };
        // On the right, where the menu of rules does not cover it.
        from_right(ui, |ui| ui.label(RichText::new(ui.tr(words)).font(bold(BODY - 1.0))));
    }
}

/// Shows the line that chose, and the variables. Returns the sentence.
fn about_code(ui: &mut Ui, script: Script, watched: &Watched) -> Message {
    let (_, mut room) = ui.allocate_space(egui::vec2(ui.available_width(), 350.0));
    source_code(
        &mut column(ui, "code", room.cut_top(200.0)),
        &Source::of_script(script, [watched.end.line]),
    );
    variables(&mut column(ui, "variables", room), &watched.end, None);
    match &watched.result {
        Ok(Reply::Go(dir, _)) => msg!("pilot-script-goes", dir = *dir),
        Ok(_) => msg!("own-code"),
        Err(cause) => cause.clone(),
    }
}

/// Draws the key to the board, and returns the sentence.
fn about_plan(ui: &mut Ui, plan: &Plan) -> Message {
    let moves = plan.route.len().saturating_sub(1);
    let parts = [
        (
            msg!("plan-variables"),
            msg!("plan-variables-are", moves = moves, tried = plan.assignments),
        ),
        (msg!("plan-constraints"), msg!("plan-constraints-are", cells = plan.ruled_out.len())),
        (msg!("plan-objective"), msg!("plan-objective-is")),
    ];
    for (place, (title, words)) in parts.into_iter().enumerate() {
        let (_, mut room) = ui.allocate_space(egui::vec2(ui.available_width(), 78.0));
        paint::icon(
            ui,
            Rect::from_min_size(room.cut_left(24.0).min, Vec2::splat(22.0)),
            |figure| match place {
                0 => {
                    figure.line(pos2(0.1, 0.5), pos2(0.6, 0.5), 0.18, figure.palette.path.ink);
                    figure.pointer(pos2(0.72, 0.5), Dir::Right, 0.5, figure.palette.path.ink);
                }
                1 => figure.ruled_out(pos2(0.5, 0.5), 0),
                _ => pacman_sprite::fruit(figure.pen(pos2(0.5, 0.5), 0.95)),
            },
        );
        let ui = &mut column(ui, &place.to_string(), room.with_max_x(room.right() - GAP));
        ui.label(RichText::new(ui.tr(title)).font(bold(BODY)));
        ui.add(Label::new(RichText::new(ui.tr(words)).size(14.0)).wrap());
    }
    ui.separator();
    outlook(plan)
}
