//! The panes of a side: one for its lists or its working, and one for its code.

use egui::{Rect, RichText, Stroke, Ui, Vec2, vec2};

use super::arrange::{self, TABS};
use super::motion::Motion;
use super::side::Drawn;
use super::table::Table;
use super::tree::Tree;
use super::{Request, decision, history, lists, plots, review};
use crate::chase::Rule;
use crate::compare::RunAt;
use crate::explain::{self, Grain};
use crate::notebook::Pane;
use crate::search::RecordedSearch;
use crate::setup::Mode;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::{Carve, column, from_right, in_scroll, row};
use crate::ui::theme::{SMALL, regular, width_of};
use crate::ui::widgets::{pseudocode, pseudocode_size, source_code, tabs_or_menu, variables};

/// Source is longer than any pane, and this much of it reads well.
const SOURCE: Vec2 = vec2(440.0, 260.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Pseudocode,
    Python,
    Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Lists,
    /// The tree, the table or the audit.
    View(Pane),
    Distance,
    Work,
    Decision,
    History,
    Code(Listing),
}

#[derive(Default)]
pub struct Panes {
    /// In the pane of data.
    pub chosen: Option<Tab>,
    table: Table,
    tree: Tree,
    motion: Motion,
}

fn is_script(at: RunAt) -> bool {
    matches!(at, RunAt::Chase(at) if matches!(at.run.rule, Rule::Script(_)))
}

fn data_tabs(side: usize, scene: Drawn) -> Vec<Tab> {
    let at = scene.at(side);
    let mut tabs = Vec::from_iter(
        (scene.setup.sides.mode == Mode::Race && matches!(at, RunAt::Chase(_)))
            .then_some([Tab::Distance, Tab::Work][side]),
    );
    match at {
        RunAt::Search(_) => {
            tabs.extend([Tab::Lists, Tab::View(Pane::Table), Tab::View(Pane::Tree)]);
            tabs.extend(scene.setup.world.is_graph().then_some(Tab::View(Pane::Audit)));
        }
        RunAt::Chase(at) if matches!(at.run.rule, Rule::AStar(_)) => tabs.push(Tab::Lists),
        RunAt::Chase(_) => tabs.push(Tab::Decision),
    }
    tabs.extend(scene.shared.selected.map(|_| Tab::History));
    tabs
}

fn listings(at: RunAt, scene: Drawn) -> &'static [Listing] {
    match () {
        () if is_script(at) => &[Listing::Source],
        () if scene.shared.dress.hides_python || !explain::has_python(at) => {
            &[Listing::Pseudocode, Listing::Source]
        }
        () => &[Listing::Pseudocode, Listing::Python, Listing::Source],
    }
}

fn listing(at: RunAt, scene: Drawn) -> Listing {
    scene
        .shared
        .code
        .filter(|asked| listings(at, scene).contains(asked))
        .unwrap_or(listings(at, scene)[0])
}

fn name(tab: Tab, at: RunAt, scene: Drawn) -> Message {
    match tab {
        Tab::Lists => msg!("pane-lists"),
        Tab::View(Pane::Table) => msg!("pane-table"),
        Tab::View(Pane::Tree) => msg!("pane-tree"),
        Tab::View(_) => msg!("verbatim", text = "H"),
        Tab::Distance => msg!("pane-distance"),
        Tab::Work => msg!("pane-work"),
        Tab::Decision if is_script(at) => msg!("pane-variables"),
        Tab::Decision => msg!("pane-decision"),
        Tab::History if !scene.setup.world.is_maze() => msg!("pane-node"),
        Tab::History => {
            msg!("pane-history", cell = scene.shared.selected.unwrap_or_default().cell())
        }
        Tab::Code(Listing::Pseudocode) => msg!("pane-pseudocode"),
        Tab::Code(Listing::Python) => msg!("pane-python"),
        Tab::Code(Listing::Source) if is_script(at) => msg!("own-code"),
        Tab::Code(Listing::Source) => msg!("pane-source"),
    }
}

/// What the pane of data needs for its first tab or its view: its least width, and its fit.
pub fn data_needs(side: usize, scene: Drawn) -> (f32, impl Fn(Vec2) -> f32) {
    let (tabs, at) = (data_tabs(side, scene), scene.at(side));
    let view = scene.shared.view.map(Tab::View).filter(|view| tabs.contains(view));
    let tab = view.unwrap_or(tabs[0]);
    let least = match (tab, at) {
        (Tab::Lists, RunAt::Search(at)) => lists::least_width(at),
        (Tab::Lists | Tab::Decision, _) => 220.0,
        _ => 320.0,
    };
    let fit = move |size: Vec2| match (tab, at) {
        (Tab::Lists, RunAt::Search(at)) => lists::fit(at, least, size),
        (Tab::Lists, _) => arrange::fit_area(size, vec2(300.0, 260.0)).min(1.0),
        (Tab::Decision, _) => decision::fit(size - vec2(0.0, TABS)),
        (Tab::View(_), _) => 1.5 * arrange::fit_area(size, vec2(480.0, 300.0)),
        _ => arrange::fit_area(size, vec2(420.0, 130.0)).min(1.1),
    };
    (least, fit)
}

pub fn code_needs(ui: &Ui, side: usize, scene: Drawn) -> arrange::Code {
    let (at, is_asked) = (scene.at(side), scene.shared.code.is_some());
    let size = match listing(at, scene) {
        Listing::Pseudocode => pseudocode_size(ui, explain::listing(at)),
        Listing::Python | Listing::Source => SOURCE,
    };
    let worth = match scene.shared.view {
        _ if is_asked => 6.0,
        Some(_) => 0.2,
        None if scene.setup.sides.mode.is_alone() => 4.0,
        None => 1.1,
    };
    arrange::Code { size: size + vec2(0.0, TABS), worth, is_asked }
}

/// Draws a strip of tabs. Returns the one that is then chosen, the rest of the strip, and the body.
fn strip(ui: &mut Ui, shown: Tab, offered: &[Tab], at: RunAt, scene: Drawn) -> (Tab, Ui, Ui) {
    let mut rect = ui.max_rect();
    let strip = rect.cut_top(TABS - 4.0);
    ui.painter().hline(strip.x_range(), strip.bottom() - 0.5, Stroke::new(1.0, ui.palette().rule));
    let (mut tab, mut strip) = (shown, row(ui, "tabs", strip));
    let is_offered = |&&tab: &&Tab| {
        tab == shown
            || !scene.shared.dress.hides_tabs
            || !matches!(tab, Tab::View(_) | Tab::Code(_))
    };
    let named = offered.iter().filter(is_offered).map(|&tab| (tab, name(tab, at, scene)));
    tabs_or_menu(&mut strip, &mut tab, named.collect(), 14.0);
    (tab, strip, column(ui, "body", rect))
}

/// At the right end of a strip, if there is room.
fn aside(strip: &mut Ui, words: String) {
    if strip.available_width() > width_of(strip, &words, regular(SMALL)) + 16.0 {
        from_right(strip, |ui| ui.label(RichText::new(words).small().weak()));
    }
}

impl Panes {
    pub fn forget_run(&mut self) {
        *self = Self { chosen: self.chosen, ..Self::default() };
    }

    /// `plan` is the search behind an A* chaser's move. While the code has no pane, its tabs are
    /// here, and ask for one.
    pub fn data(
        &mut self,
        ui: &mut Ui,
        side: usize,
        scene: Drawn,
        plan: Option<&RecordedSearch>,
        offers_code: bool,
        requests: &mut Vec<Request>,
    ) {
        let (at, mut offered) = (scene.at(side), data_tabs(side, scene));
        let mut wanted = scene.shared.view.map(Tab::View).into_iter().chain(self.chosen);
        let shown = wanted.find(|tab| offered.contains(tab)).unwrap_or(offered[0]);
        offered.extend(listings(at, scene).iter().filter(|_| offers_code).copied().map(Tab::Code));
        let (tab, mut strip, mut body) = strip(ui, shown, &offered, at, scene);
        match tab {
            _ if tab == shown => {}
            Tab::View(view) => requests.push(Request::View(Some(view))),
            Tab::Code(listing) => requests.push(Request::Code(Some(listing))),
            _ => {
                requests.extend(matches!(shown, Tab::View(_)).then_some(Request::View(None)));
                self.chosen = Some(tab);
            }
        }
        let (rect, ui): (Rect, _) = (body.max_rect(), &mut body);
        match (shown, at) {
            (Tab::Lists, RunAt::Search(at)) => {
                aside(&mut strip, ui.tr(explain::most_open(at)));
                lists::show(ui, at, scene, &mut self.motion, requests);
            }
            (Tab::Lists, RunAt::Chase(_)) => match plan {
                Some(plan) => {
                    lists::show(ui, plan.at(usize::MAX), scene, &mut Motion::default(), requests)
                }
                None => drop(ui.weak(ui.tr(msg!("pane-no-plan")))),
            },
            (Tab::View(Pane::Table), RunAt::Search(at)) => self.table.show(ui, side, at, requests),
            (Tab::View(Pane::Tree), RunAt::Search(at)) => {
                self.tree.show(ui, at, scene.shared, requests)
            }
            (Tab::View(_), RunAt::Search(at))
                if let Some((graph, review)) =
                    at.run.names.graph().zip(at.run.audit.review.as_ref()) =>
            {
                in_scroll(ui, "review", rect, |ui| {
                    review::faults(ui, graph, review, requests);
                    review::table(ui, graph, review);
                });
            }
            (Tab::Decision, RunAt::Chase(at)) if let Some(seen) = at.seen() => {
                let before = at.seen_before().filter(|_| scene.transport.grain == Grain::Line);
                variables(ui, &seen, before.as_ref());
            }
            (Tab::Decision, RunAt::Chase(at)) => decision::show(ui, at),
            (Tab::Distance, _) => plots::distance(ui, scene),
            (Tab::Work, _) => plots::work(ui, scene),
            (Tab::History, _) => history::show(ui, side, scene, requests),
            _ => {}
        }
    }
}

pub fn code(ui: &mut Ui, side: usize, scene: Drawn, requests: &mut Vec<Request>) {
    let at = scene.at(side);
    let (shown, offered) =
        (listing(at, scene), Vec::from_iter(listings(at, scene).iter().copied().map(Tab::Code)));
    let (tab, mut strip, mut body) = strip(ui, Tab::Code(shown), &offered, at, scene);
    if let Tab::Code(chosen) = tab
        && chosen != shown
    {
        requests.push(Request::Code(Some(chosen)));
    }
    from_right(&mut strip, |strip| {
        if scene.shared.code.is_some()
            && !scene.shared.dress.hides_tabs
            && !scene.setup.sides.mode.is_alone()
        {
            (strip.spacing_mut().interact_size.y, strip.spacing_mut().button_padding) =
                (20.0, vec2(6.0, 0.0));
            let (name, close) = (
                strip.tr(msg!("pane-close-code")),
                egui::Button::new("×").frame_when_inactive(false),
            );
            requests.extend(
                strip
                    .add(close)
                    .on_hover_text(&name)
                    .accessible_name(name)
                    .clicked()
                    .then_some(Request::Code(None)),
            );
        }
        match shown {
            Listing::Pseudocode => pseudocode(&mut body, explain::listing(at)),
            Listing::Python => {
                source_code(&mut body, &explain::python_source(at, &scene.setup.world))
            }
            Listing::Source => {
                let source = explain::source(at, scene.transport.grain);
                aside(strip, source.name.to_owned());
                source_code(&mut body, &source);
            }
        }
    });
}
