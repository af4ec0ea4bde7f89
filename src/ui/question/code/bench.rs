//! Where a student's code is seen at work: a board, and the variables of one call.

use std::sync::Arc;

use egui::{Button, Label, Rect, RichText, Sense, Ui};

use super::Workbench;
use crate::compare::RunAt;
use crate::explain::Grain;
use crate::figure::Pose;
use crate::game::pacman::Tableau;
use crate::maze::{Dir, Maze, Pos};
use crate::notebook::Pane;
use crate::pilot::Scripted;
use crate::question::{Case, Staging, Standard};
use crate::script::{Given, Patience, Role, Script, Seen, Watched, is_no_answer};
use crate::setup::{OnMaze, Setup};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::CellWidget;
use crate::ui::export::Poster;
use crate::ui::layout::{Carve, card, column, from_right, row};
use crate::ui::side_by_side::{Marks, SideBySide};
use crate::ui::targets::{Asked, facing_buttons};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, bold};
use crate::ui::widgets::{Describe, Icon, Viewport, icon_button, speak, variables};

const VARIABLES_HEIGHT: f32 = 172.0;

/// One call of a script that is not a chaser's, whose lines the transport does not step through.
struct Call {
    of: (Script, Given),
    watched: Watched,
    /// The line on show, unless it is the end.
    place: Option<usize>,
}

pub struct Bench {
    standard: Standard,
    own: Case,
    /// Where the last check failed. It is shown in place of the cell's own maze.
    failing: Option<Case>,
    script: Option<Script>,
    board: Option<SideBySide>,
    /// Whether the board has yet to go to its case's step.
    is_new_case: bool,
    ghosts: Option<Asked>,
    call: Option<Call>,
    fault: Option<Message>,
    patience: Patience,
}

impl Bench {
    pub fn new(standard: Standard, own: Case) -> Self {
        let (failing, script, board, is_new_case, ghosts, call, fault, patience) =
            Default::default();
        Self { standard, own, failing, script, board, is_new_case, ghosts, call, fault, patience }
    }

    /// The line on show with its variables, and the variables a line before.
    fn seen(&self) -> Option<(Seen, Option<Seen>)> {
        if let Some(Call { watched, place, .. }) = &self.call {
            let before = place.and_then(|place| watched.lines.get(place.checked_sub(1)?));
            return Some((
                place.map_or(&watched.end, |place| &watched.lines[place]).clone(),
                before.cloned(),
            ));
        }
        let RunAt::Chase(at) = self.board.as_ref()?.at()? else { return None };
        Some((at.seen()?, at.seen_before()))
    }

    fn lit_line(&self) -> Option<usize> {
        let is_at_rest =
            self.board.as_ref().and_then(SideBySide::at).is_some_and(|at| at.line() == 0);
        let is_stepped = self.call.as_ref().map_or(!is_at_rest, |call| call.place.is_some());
        self.seen().filter(|_| is_stepped).map(|(seen, _)| seen.line)
    }

    fn run(&mut self, ui: &mut Ui, rect: &mut Rect, script: Script, has_keys: bool) {
        let (role, is_new) = (
            self.standard.role(),
            self.script.replace(script) != Some(script) || self.patience.is_due(),
        );
        let mut fault = None;
        let called = match (self.failing.as_ref().unwrap_or(&self.own), self.standard) {
            (Case::Board(setup, step, cell), _) => {
                let mut running = Setup::from(OnMaze::clone(setup));
                running.sides.plug(script, role);
                self.board.take_if(|_| std::mem::take(&mut self.is_new_case));
                let board = self.board.get_or_insert_with(|| {
                    SideBySide::at_step(running.clone(), *step, Some(Pane::None))
                });
                board.follow(ui, &running);
                let chosen = cell.iter().map(|&cell| cell.into()).collect();
                board.mark(Marks {
                    chosen,
                    is_wrong: self.failing.is_some(),
                    locks_maze: self.failing.is_some(),
                    ..Marks::default()
                });
                board.controls(ui, rect, has_keys);
                fault = board.failure();
                let latest = board.at().and_then(|at| {
                    if let RunAt::Search(at) = at {
                        at.event()
                            .node()
                            .or(at.current().map(|entry| entry.node))
                            .map(|node| node.cell())
                    } else {
                        None
                    }
                });
                let ends = cell
                    .or(latest)
                    .or(setup.world.starts().first().copied())
                    .zip(setup.world.goals().first());
                ends.filter(|_| role == Role::Heuristic)
                    .map(|(cell, &goal)| (setup.world.clone(), Given::new(role, cell, goal)))
            }
            (Case::Ghost(setup, tableau), Standard::Target { rules, .. }) => {
                if is_new {
                    let cursor = self.ghosts.take().and_then(|asked| asked.cursor);
                    self.ghosts = Staging::of_script(setup, rules, *tableau, script)
                        .ok()
                        .map(|(staging, _)| Asked { staging, is_wrong: false, cursor });
                }
                self.ghosts
                    .as_ref()
                    .and_then(|asked| Some((setup.world.clone(), asked.staging.given()?)))
            }
            (Case::Game(game), _) => {
                Some((game.map().maze().clone(), Scripted::new(script).given(game)))
            }
            _ => None,
        };
        self.call = called.map(|(maze, given)| match self.call.take() {
            Some(call) if !is_new && call.of == (script, given.clone()) => call,
            _ => Call { watched: script.watch(&maze, &given), of: (script, given), place: None },
        });
        self.fault = script
            .fault(role)
            .or(self.call.as_ref().and_then(|call| call.watched.result.clone().err()))
            .or(fault);
    }

    fn boards(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool) -> Option<Arc<Maze>> {
        let under = rect.cut_bottom(VARIABLES_HEIGHT);
        if self.failing.is_some() {
            let bar = &mut row(ui, "case", rect.cut_top(CONTROL_HEIGHT));
            bar.label(
                RichText::new(ui.tr(msg!("code-case")))
                    .font(bold(BODY))
                    .color(ui.palette().blocked.ink),
            );
            if from_right(bar, |ui| {
                ui.add(Button::new(ui.tr(msg!("code-own-maze"))).truncate()).clicked()
            }) {
                self.open(None);
                ui.request_repaint();
            }
        }
        let (is_own, mut edited) = (self.failing.is_none(), None);
        match (self.failing.as_mut().unwrap_or(&mut self.own), &mut self.board, &mut self.ghosts) {
            (Case::Board(setup, _, cell), Some(board), _) => {
                let picked = board.boards(ui, rect).map(|node| node.cell());
                let mut maze = board.setup().world.maze()?.clone();
                match picked {
                    Some(picked) if self.standard.role() == Role::Heuristic => {
                        *cell = Some(picked)
                            .filter(|&picked| maze.is_floor(picked) && *cell != Some(picked))
                    }
                    Some(picked) if is_own => {
                        _ = Arc::make_mut(&mut maze).set_wall(picked, setup.world.is_floor(picked))
                    }
                    _ => {}
                }
                edited = (is_own && maze != setup.world && !self.is_new_case).then_some(maze);
                picked.inspect(|_| ui.request_repaint());
            }
            (Case::Ghost(_, tableau), _, Some(asked)) => {
                let has_moved = move_player(ui, rect, asked, tableau, has_keys);
                if has_moved {
                    self.script = None;
                    ui.request_repaint();
                }
            }
            (Case::Game(game), ..) => {
                let viewport = Viewport::whole(game.map().maze(), card(ui, rect));
                viewport.draw(ui, |figure| {
                    figure.pacman(game, Pose::Turn { since: 0, now: 0, done: 1.0 }, |_| {})
                });
                ui.interact(viewport.screen, ui.scope_id().with("game"), Sense::hover())
                    .describe(egui::Role::Canvas, msg!("code-game-board"));
            }
            _ => {}
        }
        self.variables(ui, card(ui, under));
        edited
    }

    fn variables(&mut self, ui: &mut Ui, mut room: Rect) {
        let bar = &mut row(ui, "call", room.cut_top(CONTROL_HEIGHT));
        let title = match &self.call {
            Some(call) if call.of.1.role == Role::Heuristic => {
                msg!("code-call-at", cell = call.of.1.own)
            }
            _ => msg!("pane-variables"),
        };
        bar.label(RichText::new(ui.tr(title)).font(bold(BODY)));
        if let Some(Call { watched, place, .. }) = &mut self.call {
            let (now, end) = (place.unwrap_or(watched.lines.len()), watched.lines.len());
            from_right(bar, |ui| {
                let forward =
                    icon_button(ui, Icon::Down, msg!("code-line-forward"), end > 0).clicked();
                let back = icon_button(ui, Icon::Up, msg!("code-line-back"), now > 0).clicked();
                if forward || back {
                    // From the end, it begins again.
                    *place = Some(if back { now - 1 } else { (now + 1) % (end + 1) })
                        .filter(|&place| place < end);
                    ui.request_repaint();
                }
                if let (Ok(reply), None) = (&watched.result, &place) {
                    let words = ui.tr(msg!("code-returns", value = reply.to_string()));
                    speak(&ui.add(Label::new(words).truncate()));
                }
            });
        }
        let by_line = self.call.is_some()
            || self.board.as_ref().is_some_and(|board| board.grain() == Grain::Line);
        if let Some((now, before)) = self.seen() {
            variables(
                &mut column(ui, "variables", room),
                &now,
                before.as_ref().filter(|_| by_line),
            );
        }
    }
}

impl Workbench for Bench {
    /// The board keeps its step while its maze is being changed.
    fn move_to(&mut self, own: Case) {
        *self = Self { board: self.board.take(), ..Self::new(self.standard, own) };
    }

    fn open(&mut self, failing: Option<Case>) {
        self.is_new_case = failing.is_some() || self.failing.is_some();
        (self.failing, self.script) = (failing, None);
    }

    fn fault(&self) -> Option<Message> {
        self.fault.clone().filter(|fault| !is_no_answer(fault))
    }

    fn line(&self) -> Option<usize> {
        self.lit_line()
    }

    fn poster(&self) -> Option<Poster> {
        self.board.as_ref().and_then(SideBySide::poster).or(self.ghosts.as_ref().map(Asked::poster))
    }

    fn controls(&mut self, ui: &mut Ui, rect: &mut Rect, script: Script, has_keys: bool) {
        let mut patience = Patience::default();
        patience.attempt(|| self.run(ui, rect, script, has_keys));
        if patience.is_waiting() || self.patience.is_due() {
            self.patience = patience;
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, has_keys: bool, _: bool) -> Option<Arc<Maze>> {
        self.boards(ui, rect, has_keys)
    }
}

/// Returns whether the player was moved or turned.
fn move_player(
    ui: &mut Ui,
    mut rect: Rect,
    asked: &mut Asked,
    tableau: &mut Tableau,
    has_keys: bool,
) -> bool {
    let before: (Pos, Dir) = (tableau.player, tableau.facing);
    let bar = &mut row(ui, "facing", rect.cut_top(CONTROL_HEIGHT));
    facing_buttons(bar, &mut tableau.facing);
    bar.add(Label::new(RichText::new(ui.tr(msg!("code-move-player"))).weak()).truncate());
    tableau.player = asked
        .show(ui, rect, has_keys)
        .filter(|&cell| asked.staging.streets.is_open(cell))
        .unwrap_or(tableau.player);
    before != (tableau.player, tableau.facing)
}
