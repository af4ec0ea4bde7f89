//! The maze editor. It is a page of its own, and opens on the maze of any cell.

mod canvas;
mod hands;
mod menus;
mod palette;
mod raster;
mod status;
mod view;

use std::sync::Arc;

use egui::{Button, Rect, Ui};

use super::Look;
use super::layout::{Carve, bar, bar_end, card, in_scroll};
use super::map::Overlay;
use super::shortcuts::Shortcuts;
use super::theme::GAP;
use super::widgets::OwnCode;
use super::widgets::{Icon, fold, icon_button, main_button};
use crate::chase::RuleName;
use crate::edit::{Easel, Effort, Survey};
use crate::game::city::MapError;
use crate::maze::Maze;
use crate::script::Role;
use crate::text::msg;
use crate::world::World;
use hands::Hands;
use menus::Menus;
pub use palette::number;
use raster::Raster;
use view::View;

pub const LEAST_HEIGHT: f32 = 440.0;

/// What the editor needs the window to do.
pub enum Errand {
    Open,
    Gallery,
    Save(World),
    Compare(World),
    Play(World),
    PlayPacman(World),
    /// A graph in place of a maze, or a maze in place of a graph.
    Begin(World),
    /// A drawing is being replaced, and should be kept among the recent mazes.
    Keep(World),
    Close,
}

pub struct Editor {
    easel: Easel,
    survey: Survey,
    view: View,
    raster: Raster,
    hands: Hands,
    menus: Menus,
    /// The map over the board, and the rule that it is of.
    overlay: (Overlay, RuleName),
    /// The notebook's maze when it was last seen, and the draft's version when it was last given.
    known: (Arc<Maze>, u64),
    /// The version that came whole from a file or a generator, and so is no loss if it is replaced.
    pristine: Option<u64>,
    errands: Vec<Errand>,
}

impl Editor {
    pub fn new(maze: Arc<Maze>, is_pristine: bool) -> Self {
        let mut easel = Easel::new(maze.clone());
        let (view, raster, hands, menus, overlay, errands) = Default::default();
        let (survey, pristine) = (Survey::new(&mut easel.draft), is_pristine.then_some(0));
        Self {
            easel,
            survey,
            view,
            raster,
            hands,
            menus,
            overlay,
            known: (maze, 0),
            pristine,
            errands,
        }
    }

    /// Puts another maze in place of the drawing. Undo brings the drawing back.
    pub fn take(&mut self, maze: Arc<Maze>) {
        self.errands.extend(self.unsaved().map(Errand::Keep));
        self.easel.replace(maze);
        (self.pristine, self.view) = (Some(self.easel.draft.version()), View::default());
    }

    /// The drawing, if it would be a loss.
    pub fn unsaved(&self) -> Option<World> {
        (self.pristine != Some(self.easel.draft.version())).then(|| self.maze().clone().into())
    }

    pub fn maze(&self) -> &Arc<Maze> {
        self.easel.maze()
    }

    /// Takes the notebook's maze, if something else has changed it.
    pub fn follow(&mut self, maze: &Arc<Maze>) {
        if !Arc::ptr_eq(maze, &self.known.0) && maze != self.easel.maze() {
            self.easel.replace(maze.clone());
            (self.known.1, self.view) = (self.easel.draft.version(), View::default());
        }
        self.known.0 = maze.clone();
    }

    /// The maze for the notebook to keep, when a stroke has ended.
    pub fn finished_change(&mut self) -> Option<Arc<Maze>> {
        let version = self.easel.draft.version();
        (!self.easel.is_pressed() && std::mem::replace(&mut self.known.1, version) != version)
            .then(|| self.easel.maze().clone())
    }

    pub fn save(&mut self) {
        self.easel.release();
        self.errands.push(Errand::Save(self.easel.maze().clone().into()));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        has_keys: bool,
        can_close: bool,
    ) -> Vec<Errand> {
        let (mut bar, bottom) = (bar(ui, &mut rect), rect.cut_bottom(status::HEIGHT));
        rect = rect.shrink2(egui::vec2(0.0, GAP / 2.0));
        let side = rect.with_max_x(rect.left() + palette::WIDTH);
        let board = rect.with_min_x(side.right() + GAP);

        self.toolbar(&mut bar, can_close);
        in_scroll(ui, "palette", card(ui, side), |ui| self.palette(ui));
        let mut room = card(ui, board);
        room.min += egui::vec2(20.0, 12.0);
        let response = self.handle(ui, room, has_keys, can_close);
        let effort = if self.easel.is_pressed() { Effort::InPassing } else { Effort::AtRest };
        self.survey.update(&mut self.easel.draft, effort);
        let (maze, (overlay, rule)) = (self.easel.maze(), &mut self.overlay);
        overlay.update(ui, maze, rule.with_defaults(), maze.goals().first().copied());
        self.draw(ui, room, &response);
        let version = self.easel.draft.version();
        self.status(ui, bottom, room);
        if self.survey.reach.is_flooding()
            || version != self.easel.draft.version()
            || !self.errands.is_empty()
        {
            ui.request_repaint();
        }
        std::mem::take(&mut self.errands)
    }

    fn toolbar(&mut self, ui: &mut Ui, can_close: bool) {
        ui.spacing_mut().item_spacing.x = 5.0;
        self.new_menu(ui);
        if file_buttons(ui, &mut self.errands) {
            self.save();
        }
        self.maze_menu(ui);
        fold(ui, msg!("map-short"), |ui| {
            let (overlay, rule) = &mut self.overlay;
            ui.set_width(280.0);
            overlay.choices(ui);
            ui.separator();
            let own = OwnCode::of(ui, Role::Chaser);
            for choice in own.rules() {
                ui.radio_value(rule, choice, ui.tr(own.rule_name(choice)));
            }
            ui.separator();
            overlay.legend(ui);
        });
        if icon_button(ui, Icon::Undo, msg!("undo"), self.easel.draft.can_undo()).clicked() {
            self.easel.undo();
        }
        if icon_button(ui, Icon::Redo, msg!("redo"), self.easel.draft.can_redo()).clicked() {
            self.easel.redo();
        }
        bar_end(ui, |ui| {
            if can_close && ui.add(main_button(ui, msg!("edit-done"))).clicked() {
                self.easel.release();
                self.errands.push(Errand::Close);
            }
            let maze = self.easel.maze();
            let uses = [
                // Its own page says what a maze lacks.
                (
                    msg!("page-pacman"),
                    self.survey.city != Err(MapError::TooLarge),
                    Errand::PlayPacman as fn(_) -> _,
                ),
                (msg!("editor-play"), self.survey.city.is_ok(), Errand::Play),
                (msg!("editor-compare"), self.survey.routes.is_ok(), Errand::Compare),
            ];
            for (label, is_ready, errand) in uses {
                let button =
                    if can_close { Button::new(ui.tr(label)) } else { main_button(ui, label) };
                if ui.add_enabled(is_ready, button).clicked() {
                    self.errands.push(errand(maze.clone().into()));
                }
            }
            Shortcuts::Editor.button(ui);
        });
    }
}

/// Those that the graph editor has too. Returns whether Save was pressed.
pub fn file_buttons(ui: &mut Ui, errands: &mut Vec<Errand>) -> bool {
    for (label, errand) in
        [(msg!("editor-gallery"), Errand::Gallery), (msg!("menu-open"), Errand::Open)]
    {
        errands.extend(ui.button(ui.tr(label)).clicked().then_some(errand));
    }
    ui.button(ui.tr(msg!("editor-save"))).clicked()
}
