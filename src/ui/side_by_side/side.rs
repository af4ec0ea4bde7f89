//! One side's card: its title, board and sentence, and the panes under them.

use egui::{Rect, RichText, Stroke, Ui};

use super::board::Board;
use super::run::Showing;
use super::{Request, Shared, decision, heading, history, lists, plots};
use crate::chase::Rule;
use crate::compare::{Comparison, Mode, RunAt, Setup};
use crate::explain;

use crate::notebook;

use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::{Carve, card, column, from_right, row};
use crate::ui::theme::{BODY, GAP, HEADING};
use crate::ui::widgets::{Transport, announce, pseudocode, rust_source, tabs, variables};

/// From this width, code gets a pane of its own and the sentence a larger size.
const WIDE: f32 = 780.0;

/// All that a side draws from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub setup: &'a Setup,
    pub comparison: &'a Comparison,
    pub transport: &'a Transport,
    pub shared: &'a Shared,
}

impl<'a> Scene<'a> {
    pub fn showing(self, at: RunAt<'a>) -> Showing<'a> {
        Showing { at, grain: self.transport.grain, marks: self.shared.question.as_ref() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Lists,
    Distance,
    Work,
    Decision,
    History,
    Pseudocode,
    Source,
}

pub struct Side {
    index: usize,
    board: Board,
    /// The tab chosen in the first pane and, when there is room, in the second.
    chosen: [Option<Pane>; 2],
    mode: Mode,
}

impl Side {
    pub fn new(index: usize, mode: Mode, opens_on: Option<notebook::Pane>) -> Self {
        let chosen = match opens_on {
            Some(notebook::Pane::Pseudocode) => Some(Pane::Pseudocode),
            Some(notebook::Pane::Rust) => Some(Pane::Source),
            Some(notebook::Pane::None) | None => None,
        };
        Self { index, board: Board::default(), chosen: [chosen; 2], mode }
    }

    pub fn forget_run(&mut self) {
        self.board.forget_run();
    }

    pub fn forget_maze(&mut self) {
        self.board = Board::default();
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: Scene, requests: &mut Vec<Request>) {
        let at = scene.comparison.at(self.index, scene.transport.line);
        let mut room = card(ui, rect);
        let is_beside = scene.setup.mode.is_alone() && !scene.shared.hides_panes;
        let beside = is_beside.then(|| room.cut_right(room.width() * 0.46));
        room.max.x -= if is_beside { GAP } else { 0.0 };
        let is_wide = room.width() >= WIDE;
        heading::show(&mut row(ui, "heading", room.cut_top(24.0)), self.index, at, scene, requests);
        let (size, lines) = if is_wide { (HEADING + 1.0, 2.0) } else { (BODY, 3.0) };
        let sentence_height = (size * 1.25).ceil() * lines + GAP;
        let panes = match beside {
            _ if scene.shared.hides_panes => Vec::new(),
            Some(mut beside) => {
                let code = beside.cut_bottom((beside.height() * 0.6).min(270.0));
                vec![beside, code]
            }
            None => {
                // The board comes first, and the panes get any height that it cannot use.
                let useful = Board::useful_height(scene.setup, room.width());
                let spare =
                    (room.height() - sentence_height - GAP - useful).min(room.height() / 2.0);
                let under =
                    room.cut_bottom((room.height() * 0.45 - 120.0).clamp(116.0, 270.0).max(spare));
                if is_wide { under.halves(20.0).into() } else { vec![under] }
            }
        };
        let sentence = room.cut_bottom(sentence_height).shrink2(egui::vec2(0.0, GAP / 2.0));

        let asked = requests.len();
        self.board.show(ui, room, at, scene, requests);
        if std::mem::replace(&mut self.mode, scene.setup.mode) != scene.setup.mode {
            self.chosen[0] = None;
        }
        if requests[asked..].iter().any(|request| matches!(request, Request::Select(_))) {
            self.chosen[0] = Some(Pane::History);
        }
        let said = ui.tr(scene.showing(at).sentence(&scene.comparison.sides[self.index]));
        announce(&mut column(ui, "sentence", sentence), &said, size);

        let mut data = match (at, scene.setup.mode) {
            (RunAt::Search(_), _) => vec![Pane::Lists],
            (_, Mode::Race) => vec![[Pane::Distance, Pane::Work][self.index]],
            _ => Vec::new(),
        };
        data.extend(
            matches!(at, RunAt::Chase(at) if !matches!(at.run.rule, Rule::AStar(_)))
                .then_some(Pane::Decision),
        );
        data.extend(scene.shared.selected.map(|_| Pane::History));
        let code =
            if is_script(at) { vec![Pane::Source] } else { vec![Pane::Pseudocode, Pane::Source] };
        let code = if data.is_empty() {
            data.push(Pane::Pseudocode);
            vec![Pane::Source]
        } else {
            code
        };
        let groups = if panes.len() == 2 { vec![data, code] } else { vec![[data, code].concat()] };
        for (slot, (rect, offered)) in panes.into_iter().zip(groups).enumerate() {
            self.pane(
                &mut column(ui, ["first pane", "second pane"][slot], rect),
                slot,
                &offered,
                scene,
                requests,
            );
        }
    }

    fn pane(
        &mut self,
        ui: &mut Ui,
        slot: usize,
        offered: &[Pane],
        scene: Scene,
        requests: &mut Vec<Request>,
    ) {
        let at = scene.comparison.at(self.index, scene.transport.line);
        let source = explain::source(at, scene.transport.grain);
        let name = |pane| match pane {
            Pane::Lists => msg!("pane-lists"),
            Pane::Distance => msg!("pane-distance"),
            Pane::Work => msg!("pane-work"),
            Pane::Decision if is_script(at) => msg!("pane-variables"),
            Pane::Source if is_script(at) => msg!("own-code"),
            Pane::Decision => msg!("pane-decision"),
            Pane::History => msg!("pane-history", cell = scene.shared.selected.unwrap_or_default()),
            Pane::Pseudocode => msg!("pane-pseudocode"),
            Pane::Source => msg!("pane-source"),
        };
        let mut rect = ui.max_rect();
        let strip = rect.cut_top(26.0);
        ui.painter().hline(
            strip.x_range(),
            strip.bottom() - 0.5,
            Stroke::new(1.0, ui.palette().rule),
        );
        let shown = self.chosen[slot].filter(|pane| offered.contains(pane)).unwrap_or(offered[0]);
        let mut pane = shown;
        let mut strip = row(ui, "tabs", strip);
        tabs(&mut strip, &mut pane, offered.iter().map(|&pane| (pane, name(pane))), 14.0);
        if pane != shown {
            self.chosen[slot] = Some(pane);
        }
        if pane == Pane::Source && strip.available_width() > 100.0 {
            from_right(&mut strip, |ui| ui.label(RichText::new(source.name).monospace().weak()));
        }

        let ui = &mut column(ui, "body", rect);
        match (pane, at) {
            (Pane::Lists, RunAt::Search(at)) => lists::show(ui, at, scene.shared, requests),
            (Pane::Decision, RunAt::Chase(at)) if let Some(seen) = at.seen() => {
                let before =
                    at.seen_before().filter(|_| scene.transport.grain == explain::Grain::Line);
                variables(ui, &seen, before.as_ref());
            }
            (Pane::Decision, RunAt::Chase(at)) => decision::show(ui, at),
            (Pane::Distance, _) => plots::distance(ui, scene),
            (Pane::Work, _) => plots::work(ui, scene),
            (Pane::History, _) => history::show(ui, self.index, scene, requests),
            (Pane::Source, _) => rust_source(ui, &source),
            _ => pseudocode(ui, explain::listing(at)),
        }
    }
}

fn is_script(at: RunAt) -> bool {
    matches!(at, RunAt::Chase(at) if matches!(at.run.rule, Rule::Script(_)))
}
