//! One search: its heading, its picture and domains, its tree and its code.

use egui::{Align2, DragValue, Grid, Rect, RichText, Role, Sense, Ui, pos2};
use strum::VariantArray;

use super::domains;
use crate::csp::puzzle::{Picture, Puzzle};
use crate::csp::{Method, Options, SolveAt, Value, ValueOrder, Var, VariableOrder};
use crate::explain::csp::{sentence, value_order_name, variable_order_name, why_out};
use crate::explain::{Grain, method_name, solver_listing, solver_source};
use crate::figure::{TreeView, picture_bounds};
use crate::notebook::Pane;
use crate::text::msg;
use crate::ui::layout::{Carve, column, from_right, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING, SMALL, bold, regular};
use crate::ui::widgets::{
    Describe, Viewport, announce, listed, menu, pseudocode, source_code, tabs,
};
use crate::ui::{Look, paint};

/// From this width the tree and the code each have a place of their own.
const WIDE: f32 = 720.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Tree,
    Pseudocode,
    Rust,
    Constraints,
}

pub type Seen<'a> = (&'a Puzzle, SolveAt<'a>, Grain);

pub struct Side {
    tab: Tab,
    shows_orders: bool,
    /// The line last drawn, and the value that is being asked about on it.
    line: usize,
    asked: Option<(Var, Value)>,
}

impl Side {
    pub fn new(pane: Option<Pane>) -> Self {
        let tab = match pane {
            Some(Pane::Pseudocode) => Tab::Pseudocode,
            Some(Pane::Rust) => Tab::Rust,
            _ => Tab::Tree,
        };
        Self { tab, shows_orders: false, line: 0, asked: None }
    }

    pub fn forget(&mut self) {
        self.asked = None;
    }

    /// Without `choices` it is for a figure. Returns the line of a node that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        seen: Seen,
        mut choices: Option<(usize, &mut Options)>,
    ) -> Option<usize> {
        let (puzzle, at, grain) = seen;
        let has_moved = std::mem::replace(&mut self.line, at.line) != at.line;
        self.asked = self.asked.filter(|_| !has_moved);
        let is_wide = room.width() >= WIDE;
        self.heading(
            &mut row(ui, "heading", room.cut_top(CONTROL_HEIGHT)),
            at,
            &mut choices,
            is_wide,
        );
        if !is_wide {
            counters(&mut row(ui, "counters", room.cut_top(18.0)), at);
        }
        let (words, blamed) = self
            .asked
            .and_then(|(var, value)| why_out(puzzle, at, var, value))
            .unwrap_or_else(|| (sentence(puzzle, at, grain), None));
        let (words, foot) = (ui.tr(words), room.cut_bottom(if is_wide { 24.0 } else { 56.0 }));
        announce(
            &mut column(ui, "sentence", foot),
            &words,
            if is_wide { BODY + 1.0 } else { BODY },
        );

        room.min.y += GAP / 2.0;
        let mut top = room.cut_top((room.height() * 0.54).round());
        room.min.y += GAP / 2.0;
        let mut clicked = None;
        if is_wide {
            clicked = tree(ui, room, at);
            room = top.cut_right(
                (top.width() * if puzzle.picture == Picture::Written { 0.35 } else { 0.38 })
                    .round(),
            );
        }
        let is_still = choices.is_none();
        match choices.filter(|_| self.shows_orders) {
            Some((index, options)) => orders(&mut column(ui, "orders", top), options, index),
            None => {
                let picture_room = top.cut_left(
                    (top.width() * if puzzle.picture == Picture::Written { 0.56 } else { 0.48 })
                        .round(),
                );
                let on_picture = picture(ui, picture_room, seen, blamed);
                let on_domains =
                    domains::show(&mut column(ui, "domains", top), at, self.asked, has_moved);
                if let Some(pair) = on_picture.or(on_domains) {
                    self.asked = Some(pair).filter(|_| self.asked != Some(pair));
                    ui.request_repaint();
                }
            }
        }
        let shown = if is_wide && self.tab == Tab::Tree { Tab::Pseudocode } else { self.tab };
        let mut tab = shown;
        if !is_still {
            let all = [
                (Tab::Tree, msg!("lab-tree")),
                (Tab::Pseudocode, msg!("lab-pseudocode")),
                (Tab::Rust, msg!("verbatim", text = "Rust")),
                (Tab::Constraints, msg!("lab-constraints")),
            ];
            tabs(
                &mut row(ui, "tabs", room.cut_top(24.0)),
                &mut tab,
                all.into_iter().skip(usize::from(is_wide)),
                SMALL + 1.0,
            );
        }
        if tab != shown {
            self.tab = tab;
        }
        let pane = &mut column(ui, "pane", room);
        match tab {
            Tab::Tree => clicked = tree(pane, room, at),
            Tab::Pseudocode => pseudocode(pane, solver_listing(at)),
            Tab::Rust => source_code(pane, &solver_source(at, grain)),
            Tab::Constraints => constraints(pane, seen, blamed),
        }
        clicked
    }

    fn heading(
        &mut self,
        ui: &mut Ui,
        at: SolveAt,
        choices: &mut Option<(usize, &mut Options)>,
        is_wide: bool,
    ) {
        if let Some((index, options)) = choices {
            ui.scope(|ui| {
                ui.style_mut().override_font_id = Some(bold(BODY));
                let name =
                    if *index == 0 { msg!("side-choose") } else { msg!("side-choose-right") };
                menu(ui, &mut options.method, Method::VARIANTS.iter().copied(), method_name, name);
            });
            let is_usual = **options
                == Options {
                    method: options.method,
                    all: options.all,
                    seed: options.seed,
                    ..Options::default()
                };
            let label = if is_usual { msg!("lab-orders") } else { msg!("lab-orders-changed") };
            self.shows_orders ^=
                ui.add(egui::Button::new(ui.tr(label)).selected(self.shows_orders)).clicked();
        } else {
            ui.label(RichText::new(ui.tr(method_name(at.run.options.method))).font(bold(HEADING)));
        }
        from_right(ui, |ui| {
            if at.run.outcome.stop.is_some() {
                let why = ui.tr(msg!("lab-cut-short-means", budget = crate::csp::RECORDED_LINES));
                ui.label(
                    RichText::new(ui.tr(msg!("lab-cut-short")))
                        .font(bold(14.0))
                        .color(ui.palette().blocked.ink),
                )
                .on_hover_text(why);
            }
            if is_wide {
                counters(ui, at);
            }
        });
    }
}

fn counters(ui: &mut Ui, at: SolveAt) {
    let work = msg!("solve-work", assignments = at.assignments(), checks = at.checks());
    ui.label(
        RichText::new(ui.tr(msg!("lab-counters", work = work, solutions = at.solutions())))
            .size(SMALL + 0.5)
            .weak(),
    );
}

fn orders(ui: &mut Ui, options: &mut Options, index: usize) {
    Grid::new("orders").spacing([GAP, GAP]).show(ui, |ui| {
        for (order, name) in [
            (&mut options.variables, msg!("lab-next-variable")),
            (&mut options.tie_break, msg!("lab-tie-break")),
        ] {
            ui.label(ui.tr(name.clone()));
            menu(ui, order, VariableOrder::VARIANTS.iter().copied(), variable_order_name, name);
            ui.end_row();
        }
        ui.label(ui.tr(msg!("lab-values")));
        menu(
            ui,
            &mut options.values,
            ValueOrder::VARIANTS.iter().copied(),
            value_order_name,
            msg!("lab-values"),
        );
        ui.end_row();
        if index == 0 && [options.variables, options.tie_break].contains(&VariableOrder::Random) {
            let label = ui.label(ui.tr(msg!("lab-seed")));
            ui.add(DragValue::new(&mut options.seed).range(0..=u32::MAX)).labelled_by(label.id);
        }
    });
    if !options.method.prunes() {
        ui.add_space(GAP);
        ui.add(
            egui::Label::new(RichText::new(ui.tr(msg!("lab-orders-note"))).small().weak()).wrap(),
        );
    }
}

fn constraints(ui: &mut Ui, (puzzle, at, _): Seen, blamed: Option<usize>) {
    let in_hand = match at.event() {
        crate::csp::Event::Remove { constraint, .. } => Some(constraint),
        event => event.check(),
    };
    let (statement, lit) = (
        &puzzle.statement,
        blamed.or(in_hand).map(|place| puzzle.problem.constraints[place].line - 1),
    );
    let shown = match puzzle.picture {
        Picture::Written => statement.clone(),
        _ => crate::csp::puzzle::in_language(statement, ui.lang()),
    };
    listed(ui, "constraints", shown.lines(), lit);
}

/// Returns the square that was clicked, on a chessboard.
fn picture(ui: &mut Ui, room: Rect, seen: Seen, blamed: Option<usize>) -> Option<(Var, Value)> {
    let (puzzle, at, _) = seen;
    let Some(bounds) = picture_bounds(&puzzle.picture) else {
        constraints(&mut column(ui, "statement", room), seen, blamed);
        return None;
    };
    let is_board = matches!(puzzle.picture, Picture::Queens(_));
    let viewport = Viewport::part(
        bounds,
        if is_board {
            Rect::from_min_max(room.min + egui::vec2(14.0, 14.0), room.max)
        } else {
            room
        },
    );
    if is_board {
        viewport.axes(ui);
    }
    viewport.draw(ui, |figure| figure.puzzle(&puzzle.picture, at, blamed));
    let values = at.values().into_iter().enumerate().filter_map(|(var, value)| Some((var, value?)));
    let response = ui.interact(viewport.screen, ui.scope_id().with("picture"), Sense::CLICK);
    response.describe(
        Role::Canvas,
        msg!("lab-picture", title = puzzle.title(), values = puzzle.problem.spell_all(values)),
    );
    let square = viewport
        .cell_at(response.interact_pointer_pos().filter(|_| is_board && response.clicked())?);
    Some((square.x as Var, square.y))
}

/// Returns the line of a node that was clicked.
fn tree(ui: &mut Ui, mut room: Rect, at: SolveAt) -> Option<usize> {
    let variables = &at.run.problem.variables;
    let longest = variables.iter().map(|variable| variable.name.chars().count()).max().unwrap_or(0);
    let names = room.cut_left((longest as f32 * 7.5).clamp(20.0, 80.0));
    let names = names.with_max_x(room.right());
    let view =
        TreeView::new(at, room.shrink2(egui::vec2(0.0, 2.0)).with_max_x(room.right() - 14.0));
    paint::figure(ui, room.expand(2.0), room.expand(2.0), |figure| figure.tree(&view));
    // With an order that changes, a level has no one variable: these are of the way to the present node.
    for node in at
        .run
        .ancestry(at.node)
        .filter(|&node| node > 0 && view.is_legible())
        .map(|node| &at.run.nodes[node])
    {
        let at = pos2(view.left() - GAP, view.y_of(node.depth));
        ui.painter_at(names.expand(GAP)).text(
            at,
            Align2::RIGHT_CENTER,
            &variables[node.var].name,
            regular(SMALL - 1.0),
            ui.palette().muted,
        );
    }
    let response = ui.interact(room, ui.scope_id().with("tree"), Sense::CLICK);
    if at.assignments() == 0 {
        let (words, font) = (ui.tr(msg!("lab-tree-grows")), regular(SMALL));
        ui.painter_at(room).text(
            room.center(),
            Align2::CENTER_CENTER,
            words,
            font,
            ui.palette().muted,
        );
    }
    let jumps = at.run.jumps.partition_point(|&(line, ..)| line <= at.line);
    response.describe(Role::Canvas, msg!("lab-tree-is", nodes = at.assignments(), jumps = jumps));
    let node = view.node_at(response.hover_pos().or(response.interact_pointer_pos())?)?;
    response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked()
        .then(|| at.run.nodes[node].settled_on())
}
