//! The settings and the help, which fold away into the toolbar.

use egui::{Color32, Grid, RichText, ScrollArea, Slider, SliderClamping, Ui};

use crate::chase::{Reading, Rule, Tie};
use crate::explain::{distance_name, search_name};
use crate::maze::{Maze, Tile};
use crate::script::Role;
use crate::search::{Algorithm, Corners, Distance, GoalTest, Moves, Options, Order, Ties, Weight};
use crate::setup::{Mode, Setup, Sides};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::theme::{BODY, bold};
use crate::ui::widgets::OwnCode;
use crate::ui::widgets::{fold, segmented};

/// So that a huge maze is not read on every frame.
const CELLS_READ_FOR_BAGS: usize = 256 * 256;

/// It offers only what bears on the two sides. Returns whether a setting changed.
pub fn menu(ui: &mut Ui, setup: &mut Setup) -> bool {
    let before = setup.clone();
    let (world, sides) = (&before.world, setup.sides.in_use());
    let rules: Vec<_> = sides.iter().map(|&side| (side, setup.sides.rule(side))).collect();
    fold(ui, msg!("settings"), |ui| {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.spacing_mut().button_padding.y = 2.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let height = ui.content_rect().height() - 120.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            Grid::new("settings").spacing([14.0, 4.0]).show(ui, |ui| {
                if setup.sides.mode != Mode::Chase
                    && let Some(maze) = world.maze()
                {
                    aim(ui, &mut setup.sides, maze);
                }
                if rules.iter().any(|(_, rule)| rule.is_none()) && world.is_maze() {
                    moves(ui, &mut setup.sides.search);
                }
                for &(side, _) in
                    rules.iter().filter(|(_, rule)| matches!(rule, None | Some(Rule::AStar(_))))
                {
                    let shown = setup.sides.options(side);
                    search(ui, setup.sides.options_mut(side), shown, &before);
                }
                if rules.iter().any(|(_, rule)| rule.and_then(Rule::next_step).is_some()) {
                    next_step(ui, setup);
                } else if rules
                    .iter()
                    .all(|&(_, rule)| matches!(rule, Some(Rule::Arcade | Rule::Script(_))))
                {
                    ui.weak(ui.tr(msg!("settings-none")));
                }
            });
        });
    });
    before != *setup
}

fn heading(ui: &mut Ui, name: Message, colour: Color32) {
    ui.label(RichText::new(ui.tr(name)).font(bold(BODY)).color(colour));
    ui.end_row();
}

fn setting<R>(ui: &mut Ui, name: Message, add: impl FnOnce(&mut Ui) -> R) {
    ui.weak(ui.tr(name));
    ui.horizontal(add);
    ui.end_row();
}

/// Offered only where there are bags.
fn aim(ui: &mut Ui, sides: &mut Sides, maze: &Maze) {
    let mut collects = sides.search.collect;
    if collects || maze.cells().take(CELLS_READ_FOR_BAGS).any(|cell| maze.tile(cell) == Tile::Dot) {
        let aims = [(false, msg!("settings-reach")), (true, msg!("key-collect"))];
        setting(ui, msg!("settings-aim"), |ui| segmented(ui, &mut collects, aims));
        sides.set_collect(collects);
    }
}

fn moves(ui: &mut Ui, options: &mut Options) {
    setting(ui, msg!("settings-moves"), |ui| {
        segmented(
            ui,
            &mut options.moves,
            [(Moves::Four, msg!("settings-four")), (Moves::Eight, msg!("value-moves-8"))],
        );
    });
    if options.moves == Moves::Eight {
        let corners = [
            (Corners::BothFree, msg!("settings-both-free")),
            (Corners::OneFree, msg!("settings-one-free")),
            (Corners::Any, msg!("settings-any-corner")),
        ];
        setting(ui, msg!("settings-corners"), |ui| segmented(ui, &mut options.corners, corners));
    }
    if options.moves == Moves::Eight || options.blackboard {
        let costs = [(false, msg!("settings-exact-costs")), (true, msg!("settings-blackboard"))];
        setting(ui, msg!("settings-costs"), |ui| segmented(ui, &mut options.blackboard, costs));
    }
}

fn weight(ui: &mut Ui, options: &mut Options) {
    let mut weight = options.weight.to_f64();
    (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (240.0, 22.0);
    let slider = Slider::new(&mut weight, 0.0..=5.0)
        .step_by(0.1)
        .clamping(SliderClamping::Edits)
        .show_value(false);
    if ui.add(slider).accessible_name(ui.tr(msg!("settings-weight"))).changed() {
        options.weight = Weight::new(weight).unwrap_or_default();
    }
    ui.label(options.weight.to_string());
}

/// The last search's weight alone, since the menu would cover the board that it changes. Returns whether it changed.
pub fn weight_in_line(ui: &mut Ui, sides: &mut Sides) -> bool {
    let is_weighted =
        |&&side: &&usize| sides.rule(side).is_none() && sides.options(side).algorithm.has_weight();
    let Some(&side) = sides.in_use().iter().rfind(is_weighted) else { return false };
    let options = sides.options_mut(side);
    let before = options.weight;
    ui.label(ui.tr(msg!("settings-weight")));
    weight(ui, options);
    options.weight != before
}

fn search(ui: &mut Ui, options: &mut Options, shown: Options, setup: &Setup) {
    let (algorithm, world, worded) =
        (options.algorithm, &setup.world, |message| setup.worded(message));
    heading(ui, search_name(shown), ui.palette().path.ink);
    if algorithm.guesses() {
        let chosen =
            shown.table().filter(|_| world.is_graph()).map_or(shown.distance(), Distance::Table);
        let mut offer = |ui: &mut Ui, distance: Distance, name: Message| {
            if ui.selectable_label(chosen == distance, ui.tr(name)).clicked() {
                options.heuristic = Some(distance);
            }
        };
        setting(ui, worded(msg!("settings-heuristic")), |ui| {
            // Its choices are in line: a menu within this one would close it.
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 6.0;
            for distance in shown.distances_on(world) {
                offer(ui, distance, distance_name(distance));
            }
        });
        let own = OwnCode::of(ui, Role::Heuristic);
        let fits = |&script: &_| {
            Options { heuristic: Some(Distance::Script(script)), ..shown }
                .fitted_to(world)
                .heuristic
                .is_some()
        };
        if own.scripts().any(|script| fits(&script)) {
            setting(ui, msg!("settings-own-heuristic"), |ui| {
                for script in own.scripts().filter(fits) {
                    offer(ui, Distance::Script(script), own.name(script));
                }
            });
        }
    }
    if algorithm.has_weight() {
        setting(ui, msg!("settings-weight"), |ui| weight(ui, options));
    }
    if algorithm.ranks() {
        let ties = [
            (Ties::LowH, msg!("settings-low-h")),
            (Ties::Fifo, msg!("settings-fifo")),
            (Ties::Lifo, msg!("settings-lifo")),
        ];
        let [low_h, fifo, lifo] = ties.map(|(ties, name)| (ties, worded(name)));
        setting(ui, msg!("settings-ties"), |ui| {
            match world.is_graph() || options.ties == Ties::Name {
                true => segmented(
                    ui,
                    &mut options.ties,
                    [(Ties::Name, worded(msg!("settings-by-name"))), low_h, fifo, lifo],
                ),
                false => segmented(ui, &mut options.ties, [low_h, fifo, lifo]),
            }
        });
    }
    if world.is_graph() {
        let orders = [
            (Order::BY_NAME, msg!("settings-alphabetical")),
            (Order::AS_WRITTEN, msg!("settings-written")),
        ];
        setting(ui, worded(msg!("settings-order")), |ui| segmented(ui, &mut options.order, orders));
    } else if algorithm != Algorithm::Jps && world.is_maze() {
        setting(ui, msg!("settings-order"), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (place, dir) in options.order.dirs().into_iter().enumerate() {
                let button = ui.button(format!("{} {}", dir.arrow(), ui.tr(dir.name())));
                if button.on_hover_text(ui.tr(msg!("settings-order-means"))).clicked() {
                    options.order.promote(place);
                }
            }
        });
    }
    if !(algorithm.needs_closed_list() || algorithm.deepens()) || options.tree {
        setting(ui, worded(msg!("settings-repeats")), |ui| repeats(ui, options));
    }
    let tests =
        [(GoalTest::Take, msg!("settings-goal-take")), (GoalTest::Add, msg!("settings-goal-add"))];
    if algorithm.can_test_early() {
        setting(ui, msg!("settings-goal-test"), |ui| segmented(ui, &mut options.goal_test, tests));
    }
}

/// What a search does about a node that it meets again.
pub fn repeats_name(options: Options) -> Message {
    match options {
        Options { tree: true, .. } => msg!("settings-tree"),
        Options { reopen: true, .. } => msg!("settings-reopen"),
        _ => msg!("settings-closed"),
    }
}

fn repeats(ui: &mut Ui, options: &mut Options) {
    let named =
        |(tree, reopen)| ((tree, reopen), repeats_name(Options { tree, reopen, ..*options }));
    let [closed, reopen, tree] = [(false, false), (false, true), (true, false)].map(named);
    let can_reopen = options.algorithm.can_reopen();
    let mut chosen = (options.tree, options.reopen && can_reopen && !options.tree);
    let has_changed = if can_reopen {
        segmented(ui, &mut chosen, [closed, reopen, tree])
    } else {
        segmented(ui, &mut chosen, [closed, tree])
    };
    if has_changed {
        (options.tree, options.reopen) = chosen;
    }
}

fn next_step(ui: &mut Ui, setup: &mut Setup) {
    heading(ui, msg!("rule-next-step"), ui.palette().thief.ink);
    let readings = [
        (Reading::Prose, msg!("settings-prose")),
        (Reading::Listing, msg!("settings-listing")),
        (Reading::Table, msg!("settings-table")),
    ];
    setting(ui, msg!("key-reading"), |ui| {
        segmented(ui, &mut setup.sides.next_step.reading, readings)
    });
    setting(ui, msg!("settings-tie"), |ui| {
        let ties = [
            (Tie::Vertical, msg!("settings-vertical")),
            (Tie::Horizontal, msg!("settings-horizontal")),
            (Tie::Random, msg!("settings-random")),
        ];
        segmented(ui, &mut setup.sides.next_step.tie, ties);
        if setup.sides.next_step.tie == Tie::Random
            && ui.button(ui.tr(msg!("settings-toss-again"))).clicked()
        {
            setup.sides.thief.swap_coin();
        }
    });
}
