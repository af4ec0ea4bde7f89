//! Tiles for the student to slide, and the controls that set another puzzle.

use egui::{
    Button, CursorIcon, DragValue, Grid, Modifiers, Rect, Role, Sense, TextEdit, Ui, Vec2, vec2,
};

use crate::explain;
use crate::figure::{tile_rect, tray_size};
use crate::graph::Node;
use crate::maze::Cost;
use crate::maze::{Dir, End};
use crate::search::Quest;
use crate::text::{Message, msg};
use crate::tiles::{MOST_SHUFFLED, Tiles, Tray};
use crate::ui::layout::{Carve, card, column, in_scroll, row};
use crate::ui::theme::{CONTROL_HEIGHT, GAP, HEADING};
use crate::ui::widgets::{
    Describe, announce, complain, focus_ring, main_button, menu, take_arrows,
};
use crate::ui::{Look, paint};

const CONTROLS_WIDTH: f32 = 400.0;
const ENDS: [End; 2] = [End::Start, End::Goal];

pub struct Slide {
    /// The puzzle that all the rest is about.
    tiles: Tiles,
    /// From the start to the state on show.
    states: Vec<Node>,
    slid_at: f64,
    /// The start and the goal as they are being typed, and why one was not taken.
    typed: [String; 2],
    fault: Option<Message>,
    shuffle: usize,
    seed: u32,
}

/// What the student asks for.
pub enum Wish {
    Set(Tiles),
    Search(Tiles),
}

impl Slide {
    pub fn new(tiles: &Tiles) -> Self {
        let typed = [tiles.start, tiles.goal].map(|state| tiles.tray.name(state));
        let slid_at = f64::NEG_INFINITY;
        Self {
            tiles: tiles.clone(),
            states: vec![tiles.start],
            slid_at,
            typed,
            fault: None,
            shuffle: 10,
            seed: 1,
        }
    }

    pub fn state(&self) -> Node {
        self.states[self.states.len() - 1]
    }

    /// Starts afresh if the puzzle is another.
    pub fn follow(&mut self, tiles: &Tiles) {
        if self.tiles != *tiles {
            *self = Self { shuffle: self.shuffle, seed: self.seed, ..Self::new(tiles) };
        }
    }

    /// `fewest` is the least number of moves that solves it, if that is known.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        has_keys: bool,
        fewest: Option<Cost>,
    ) -> Option<Wish> {
        for dir in if has_keys { take_arrows(ui, Modifiers::NONE) } else { Vec::new() } {
            self.move_gap(ui, dir.opposite());
        }
        let mut room = card(ui, rect);
        let (sentence, mut controls) =
            (room.cut_bottom(48.0), room.cut_right(CONTROLS_WIDTH.min(room.width() * 0.55)));
        let mut board = room.shrink(GAP);
        let goal = board.cut_right(board.width() * 0.3);
        self.board(
            ui,
            Rect::from_center_size(board.center(), board.size().min(Vec2::splat(420.0))),
        );
        labelled_tray(
            ui,
            goal.shrink2(vec2(GAP, 0.0)),
            &self.tiles,
            self.tiles.goal,
            msg!("slide-goal"),
        );
        controls.min.y += GAP;
        let searched = self.buttons(&mut row(ui, "buttons", controls.cut_top(CONTROL_HEIGHT)));
        controls.min.y += 2.0 * GAP;
        let set = in_scroll(ui, "controls", controls, |ui| self.controls(ui));
        let here = Tiles { start: self.state(), ..self.tiles.clone() };
        let said = Quest::Tiles(&here)
            .hopeless()
            .unwrap_or_else(|| explain::slid(&here, self.states.len() - 1, fewest));
        let said = ui.tr(said);
        announce(&mut column(ui, "sentence", sentence), &said, HEADING);
        searched.map(Wish::Search).or(set.map(Wish::Set))
    }

    fn move_gap(&mut self, ui: &Ui, dir: Dir) {
        if let Some(next) = self.tiles.tray.slide(self.state(), dir) {
            self.states.push(next);
            self.slid_at = ui.input(|input| input.time);
        }
    }

    fn board(&mut self, ui: &mut Ui, room: Rect) {
        let (tray, state) = (self.tiles.tray, self.state());
        let gap = tray.cell(tray.gap(state));
        let beside =
            Dir::ALL.into_iter().filter_map(|dir| Some((dir, tray.place(gap.toward(dir))?)));
        let mut buttons = Vec::new();
        for (dir, place) in beside {
            let (tile, rect) = (tray.tile(state, place), tile_rect(tray, room, place));
            let response = ui.interact(rect, ui.scope_id().with(("tile", tile)), Sense::click());
            response.describe(Role::Button, msg!("slide-tile", tile = tile, dir = dir.opposite()));
            if response.clicked() {
                self.move_gap(ui, dir);
            }
            buttons.push(response.on_hover_cursor(CursorIcon::PointingHand));
        }
        let since = (ui.input(|input| input.time) - self.slid_at) as f32;
        let done = if since < ui.gliding(0.14) { since / 0.14 } else { 1.0 };
        if done < 1.0 {
            ui.request_repaint();
        }
        let before = self.states.iter().rev().nth(1).map(|&before| (before, done));
        paint::tray(ui, room, &self.tiles, self.state(), before);
        let whole = ui.interact(room, ui.scope_id().with("tray"), Sense::hover());
        whole.describe(Role::Canvas, msg!("slide-board", state = tray.name(self.state())));
        buttons.iter().for_each(|button| focus_ring(button, button.rect));
    }

    /// Returns the puzzle to search, if that is asked for.
    fn buttons(&mut self, ui: &mut Ui) -> Option<Tiles> {
        let (has_moved, mut tiles) = (self.states.len() > 1, self.tiles.clone());
        let is_asked = ui
            .add_enabled(self.state() != tiles.goal, main_button(ui, msg!("slide-search")))
            .clicked();
        tiles.place(End::Start, self.state());
        for (label, kept) in [(msg!("slide-back"), self.states.len() - 1), (msg!("slide-again"), 1)]
        {
            if ui.add_enabled(has_moved, Button::new(ui.tr(label))).clicked() {
                self.states.truncate(kept);
                self.slid_at = f64::NEG_INFINITY;
            }
        }
        is_asked.then_some(tiles)
    }

    /// Returns another puzzle, if one was set.
    fn controls(&mut self, ui: &mut Ui) -> Option<Tiles> {
        let mut wanted = self.tiles.clone();
        Grid::new("puzzle").spacing([12.0, 8.0]).show(ui, |ui| {
            ui.weak(ui.tr(msg!("slide-size")));
            let trays = (2..=4)
                .flat_map(|rows| (rows..=4).filter_map(move |columns| Tray::new(columns, rows)));
            let name =
                |tray: Tray| msg!("verbatim", text = format!("{} × {}", tray.columns, tray.rows));
            menu(ui, &mut wanted.tray, trays, name, msg!("slide-size"));
            let mut shuffles = wanted.tray != self.tiles.tray;
            if shuffles {
                wanted = Tiles::solved(wanted.tray);
            }
            ui.end_row();
            ui.weak(ui.tr(msg!("slide-moves")));
            ui.horizontal(|ui| {
                let moves = DragValue::new(&mut self.shuffle).range(0..=MOST_SHUFFLED).speed(0.1);
                ui.add(moves).accessible_name(ui.tr(msg!("slide-moves")));
                ui.weak(ui.tr(msg!("slide-seed")));
                ui.add(DragValue::new(&mut self.seed).speed(0.1))
                    .accessible_name(ui.tr(msg!("slide-seed")));
                if ui
                    .button(ui.tr(msg!("slide-shuffle")))
                    .on_hover_text(ui.tr(msg!("slide-shuffle-means")))
                    .clicked()
                {
                    // Pressed again, it is another puzzle that is wanted.
                    let is_on_show =
                        wanted.shuffled(self.shuffle, self.seed.into()).start == self.state();
                    (self.seed, shuffles) = (self.seed.wrapping_add(is_on_show.into()), true);
                    self.states.truncate(1);
                }
            });
            if shuffles {
                wanted = wanted.shuffled(self.shuffle, self.seed.into());
            }
            ui.end_row();
            for ((end, typed), name) in
                ENDS.into_iter().zip(&mut self.typed).zip([msg!("slide-start"), msg!("slide-goal")])
            {
                ui.weak(ui.tr(name.clone()));
                let field = TextEdit::singleline(typed)
                    .char_limit(120)
                    .font(egui::TextStyle::Monospace)
                    .min_size(vec2(280.0, 0.0));
                if ui.add(field).accessible_name(ui.tr(name)).lost_focus() {
                    self.fault = wanted.type_in(end, typed).err();
                }
                ui.end_row();
            }
        });
        self.fault.iter().for_each(|fault| complain(ui, fault.clone()));
        (wanted != self.tiles).then_some(wanted)
    }
}

/// A tray in the middle of `room`, under its name.
pub fn labelled_tray(ui: &mut Ui, room: Rect, tiles: &Tiles, state: Node, name: Message) {
    let shape = tray_size(tiles.tray);
    let size = shape * ((room.size() - vec2(0.0, 24.0)) / shape).min_elem().clamp(1.0, 70.0);
    let mut all = Rect::from_center_size(room.center().round(), size + vec2(0.0, 24.0));
    let label = egui::RichText::new(ui.tr(name)).weak();
    ui.place(all.cut_top(24.0), egui::Label::new(label).extend());
    paint::tray(ui, all, tiles, state, None);
}
