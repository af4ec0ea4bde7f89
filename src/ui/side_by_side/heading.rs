//! A side's heading: what it runs, which can be changed there, and how far it has got.

use egui::{ComboBox, Frame, Label, Margin, Response, RichText, Ui};
use strum::VariantArray;

use super::Request;
use super::side::Drawn;
use crate::chase::{Outcome, Rule, RuleName};
use crate::compare::RunAt;
use crate::explain::{self, distance_name, rule_motto, rule_name, search_motto, search_name};
use crate::figure::Tone;
use crate::script::Role;
use crate::search::{Algorithm, Distance, Event, GoalTest, Options, SearchAt, Ties, Weight};
use crate::setup::{Mode, Runner, Setup};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::{from_right, row};
use crate::ui::theme::{BODY, HEADING, bold, regular};
use crate::ui::widgets::OwnCode;

const BADGE: f32 = 14.0;

pub fn name(at: RunAt) -> Message {
    match at {
        RunAt::Search(at) => search_name(at.run.options),
        RunAt::Chase(at) => match at.run.rule {
            Rule::AStar(options) => search_name(options),
            rule => rule_name(rule.name()),
        },
    }
}

fn motto(at: RunAt) -> Message {
    match at {
        RunAt::Search(at) => search_motto(at.run.options.algorithm),
        RunAt::Chase(at) => rule_motto(at.run.rule),
    }
}

/// What tells a search from the same algorithm on the other side.
fn contrast(index: usize, setup: &Setup) -> Option<Message> {
    let (own, other) = (setup.sides.options(index), setup.sides.options(1 - index));
    if setup.sides.mode.is_alone()
        || setup.sides.rules != [None; 2]
        || own.algorithm != other.algorithm
    {
        None
    } else if own.distance() != other.distance() {
        let table = own.table().filter(|_| setup.world.is_graph()).map(Distance::Table);
        Some(msg!("side-heuristic-motto", name = distance_name(table.unwrap_or(own.distance()))))
    } else if (own.tree, own.reopen) != (other.tree, other.reopen) {
        Some(super::settings::repeats_name(own))
    } else if own.goal_test != other.goal_test {
        Some(if own.goal_test == GoalTest::Add {
            msg!("side-goal-add-motto")
        } else {
            msg!("side-goal-take-motto")
        })
    } else {
        (own.ties != other.ties).then(|| match own.ties {
            Ties::LowH => msg!("side-low-h-motto"),
            Ties::Name => msg!("side-name-motto"),
            Ties::Fifo => msg!("side-fifo-motto"),
            Ties::Lifo => msg!("side-lifo-motto"),
        })
    }
}

pub fn title(ui: &Ui, at: RunAt) -> RichText {
    let plans = match at {
        RunAt::Search(at) => at.run.options.algorithm != Algorithm::Nearest,
        RunAt::Chase(at) => matches!(at.run.rule, Rule::AStar(_)),
    };
    let tone = if plans { ui.palette().path } else { ui.palette().thief };
    titled(ui, name(at), tone)
}

pub fn titled(ui: &Ui, name: Message, tone: Tone) -> RichText {
    RichText::new(ui.tr(name)).font(bold(HEADING)).color(tone.ink)
}

pub fn badge(ui: &mut Ui, status: Message, tone: Tone) -> Response {
    let text = RichText::new(ui.tr(status)).font(bold(BADGE)).color(tone.ink);
    let frame =
        Frame::new().fill(tone.fill).corner_radius(12).inner_margin(Margin::symmetric(10, 0));
    frame.show(ui, |ui| ui.label(text)).inner
}

pub fn show(ui: &mut Ui, index: usize, at: RunAt, scene: Drawn, requests: &mut Vec<Request>) {
    chooser(ui, index, at, scene, requests);
    rest(ui, index, at, scene.setup);
}

/// The title, which is a menu except in a question.
pub fn chooser(ui: &mut Ui, index: usize, at: RunAt, scene: Drawn, requests: &mut Vec<Request>) {
    if scene.shared.question.is_some() || scene.shared.dress.hides_chooser {
        ui.label(title(ui, at));
    } else {
        let side = if scene.setup.sides.mode == Mode::Chase { 1 } else { index };
        requests.extend(picker(ui, title(ui, at), side, scene.setup));
    }
}

/// A deepening search's limit, or the best meeting so far of one from both ends.
fn bound(at: SearchAt) -> Option<Message> {
    let best = at.meeting().filter(|_| at.path().is_empty());
    let best = best.map(|(_, cost)| msg!("status-meeting", cost = at.run.names.cost(cost)));
    explain::limit(at).or(best)
}

/// What follows the title.
pub fn rest(ui: &mut Ui, index: usize, at: RunAt, setup: &Setup) {
    from_right(ui, |ui| {
        let (status, tone) = status(ui, at);
        let status = setup.worded(status);
        let bound = if let RunAt::Search(at) = at { bound(at) } else { None };
        let width = |words: &Message| {
            let text = ui.painter().layout_no_wrap(ui.tr(words.clone()), bold(BADGE), tone.ink);
            text.size().x + 20.0 + ui.spacing().item_spacing.x
        };
        // Where only one fits, the bound stays: the sentence tells the rest.
        let fits = |bound| width(bound) + width(&status) <= ui.available_width();
        if bound.as_ref().is_none_or(fits) {
            let shown = badge(ui, status, tone);
            if let RunAt::Search(at) = at {
                let work = [
                    setup.worded(msg!("status-expanded", expanded = at.expanded())),
                    explain::most_open(at),
                ];
                shown.on_hover_text(work.map(|line| ui.tr(line)).join("\n"));
            }
        }
        bound.map(|bound| badge(ui, bound, ui.palette().current));
        let (room, contrast) = (ui.available_rect_before_wrap(), contrast(index, setup));
        let words = ui.tr(setup.worded(contrast.clone().unwrap_or_else(|| motto(at))));
        let whole = ui.painter().layout_no_wrap(words.clone(), regular(BODY), tone.ink);
        // Half a motto says nothing, but half of what tells the sides apart still may.
        if contrast.is_some() || whole.size().x <= room.width() {
            row(ui, "motto", room).add(Label::new(RichText::new(words).weak()).truncate());
        }
    });
}

fn picker(ui: &mut Ui, title: RichText, side: usize, setup: &Setup) -> Option<Request> {
    let mut offered: Vec<(Runner, Weight)> = match setup.sides.mode {
        Mode::Chase => {
            RuleName::VARIANTS.iter().map(|&rule| (Runner::Chase(rule), Weight::ONE)).collect()
        }
        Mode::Search => Algorithm::VARIANTS
            .iter()
            .map(|&algorithm| (Runner::Search(algorithm), Weight::ONE))
            .collect(),
        Mode::Think | Mode::Race => Runner::all().map(|runner| (runner, Weight::ONE)).collect(),
    };
    if setup.sides.mode != Mode::Chase {
        offered.insert(1, (Runner::Search(Algorithm::AStar), Weight::new(2.0)?));
    }
    let written = OwnCode::of(ui, Role::Chaser);
    if setup.sides.mode != Mode::Search {
        offered.extend(
            written.scripts().map(|script| (Runner::Chase(RuleName::Script(script)), Weight::ONE)),
        );
    }
    offered.retain(|&(runner, _)| match runner {
        Runner::Search(Algorithm::Jps) if setup.sides.mode == Mode::Race => false,
        Runner::Search(algorithm) => setup.sides.search.offers(algorithm, &setup.world),
        Runner::Chase(_) => setup.has_cells(),
    });
    let (mut chosen, own) =
        (None, (setup.sides.runner(side), setup.sides.options(side).weight != Weight::ONE));
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
            (24.0, egui::vec2(6.0, 1.0));
        let menu = ComboBox::from_id_salt("runner")
            .width(0.0)
            .height(600.0)
            .selected_text(title)
            .show_ui(ui, |ui| {
                for (runner, weight) in offered {
                    let name = match runner {
                        Runner::Search(_) if weight != Weight::ONE => msg!("algo-weighted-choice"),
                        Runner::Search(algorithm) => {
                            search_name(Options { algorithm, ..Options::default() })
                        }
                        Runner::Chase(rule) => written.rule_name(rule),
                    };
                    if ui
                        .selectable_label(own == (runner, weight != Weight::ONE), ui.tr(name))
                        .clicked()
                    {
                        chosen = Some(Request::Choose { side, runner, weight });
                    }
                }
            });
        let name = if side == 0 || setup.sides.mode.is_alone() {
            msg!("side-choose")
        } else {
            msg!("side-choose-right")
        };
        menu.response.accessible_name(ui.tr(name));
    });
    chosen
}

/// How far it has got, or how it ended.
fn status(ui: &Ui, at: RunAt) -> (Message, Tone) {
    let palette = ui.palette();
    let under_way = Tone { ink: palette.muted, fill: palette.control };
    match at {
        RunAt::Search(at) => match (at.event(), at.run.shortfall()) {
            (Event::Found(goal), shortfall) => {
                let cost = at.run.names.cost(at.run.cost().unwrap_or(goal.g));
                match shortfall {
                    Some((best, _)) => (
                        msg!("status-dearer", cost = cost, best = at.run.names.cost(best)),
                        palette.thief,
                    ),
                    None => (msg!("status-found", cost = cost), palette.path),
                }
            }
            (Event::NoPath, _) => (msg!("status-no-path"), palette.blocked),
            _ => (msg!("status-expanded", expanded = at.expanded()), under_way),
        },
        RunAt::Chase(at) => match at.verdict().map(|chase| chase.outcome) {
            None => (msg!("status-steps", steps = at.moves()), under_way),
            Some(Outcome::Caught) => (msg!("status-caught", steps = at.moves()), palette.path),
            Some(Outcome::Vigilance) => (msg!("mode-vigilance"), palette.vigilance),
            Some(Outcome::BoxedIn) => (msg!("status-boxed-in"), palette.blocked),
            Some(Outcome::NoPath) => (msg!("status-no-path"), palette.blocked),
            Some(Outcome::Undecided) => (msg!("status-undecided"), under_way),
        },
    }
}
