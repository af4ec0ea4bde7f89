//! Making a new maze, and changing the whole of this one.

use egui::{Button, TextEdit, Ui};
use strum::VariantArray;

use super::palette::number;
use super::{Editor, Errand};
use crate::edit::with_dots;
use crate::game::city::MapError;
use crate::graph::Graph;
use crate::maze::generate::{Generator, MOST_DENSITY, Recipe};
use crate::maze::{MAX_SIDE, Maze, Pos, Tile};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::widgets::{checkbox, fold, main_button};

const LARGEST: i32 = MAX_SIDE as i32;

pub struct Menus {
    recipe: Recipe,
    /// Whether the new maze is to be bare floor, and so of no kind.
    is_empty: bool,
    /// The size that is being chosen, and the maze's own when that began.
    size: [(i32, i32); 2],
    /// While it is being typed, and whether that has changed the maze yet.
    title: Option<(String, bool)>,
}

impl Default for Menus {
    fn default() -> Self {
        Self {
            recipe: Recipe::new(Generator::Perfect),
            is_empty: true,
            size: [(0, 0); 2],
            title: None,
        }
    }
}

impl Editor {
    pub(super) fn new_menu(&mut self, ui: &mut Ui) {
        fold(ui, msg!("editor-new"), |ui| {
            let Menus { recipe, is_empty, .. } = &mut self.menus;
            ui.spacing_mut().interact_size.y = 26.0;
            *is_empty |= ui.radio(*is_empty, ui.tr(msg!("editor-empty"))).clicked();
            for &kind in Generator::VARIANTS {
                if ui.radio(!*is_empty && recipe.kind == kind, ui.tr(kind.name())).clicked() {
                    if (recipe.width, recipe.height) == recipe.kind.usual() {
                        (recipe.width, recipe.height) = kind.usual();
                    }
                    (recipe.kind, *is_empty) = (kind, false);
                }
            }
            ui.separator();
            let (least_width, least_height) =
                if *is_empty { (1, 1) } else { recipe.kind.smallest() };
            ui.horizontal(|ui| {
                number(ui, msg!("editor-width"), &mut recipe.width, least_width..=LARGEST);
                number(ui, msg!("editor-height"), &mut recipe.height, least_height..=LARGEST);
            });
            if !*is_empty {
                number(ui, msg!("editor-seed"), &mut recipe.seed, 0..=u32::MAX.into());
            }
            if !*is_empty && recipe.kind == Generator::Scattered {
                number(ui, msg!("editor-density"), &mut recipe.density, 0..=MOST_DENSITY);
            }
            ui.add_space(4.0);
            let buttons = ui.horizontal(|ui| {
                let makes = ui.add(main_button(ui, msg!("editor-make"))).clicked();
                (makes, !*is_empty && ui.button(ui.tr(msg!("editor-another"))).clicked())
            });
            let (makes, wants_another) = buttons.inner;
            recipe.seed += u64::from(wants_another);
            if makes || wants_another {
                let made = if *is_empty {
                    Ok(Maze::filled(recipe.width, recipe.height, Tile::Bare))
                } else {
                    recipe.make()
                };
                made.into_iter().for_each(|maze| self.take(maze.into()));
            }
            ui.separator();
            let wants_graph = ui.button(ui.tr(msg!("editor-new-graph"))).clicked();
            self.errands.extend(wants_graph.then(|| Errand::Begin(Graph::default().into())));
            // It stays open only to try one seed after another.
            if makes || wants_graph {
                ui.close();
            }
        });
    }

    pub(super) fn maze_menu(&mut self, ui: &mut Ui) {
        let size = (self.easel.maze().width(), self.easel.maze().height());
        if self.menus.size[1] != size {
            self.menus.size = [size; 2];
        }
        let mut is_typing = false;
        fold(ui, msg!("editor-maze"), |ui| {
            let (maze, Menus { size: [size, _], title, .. }) =
                (self.easel.maze().clone(), &mut self.menus);
            ui.set_width(330.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            let name = ui.tr(msg!("editor-title"));
            let (mut typed, goes_on) =
                title.clone().unwrap_or_else(|| (maze.title().unwrap_or("").to_owned(), false));
            let field = TextEdit::singleline(&mut typed)
                .hint_text(&name)
                .char_limit(80)
                .desired_width(f32::INFINITY)
                .margin(6);
            let field = ui.add(field).accessible_name(name);
            is_typing = field.has_focus();
            if field.changed() {
                let has_changed = self.easel.retitle(&typed, goes_on);
                *title = Some((typed, goes_on || has_changed));
            }
            let mut made = None;
            ui.horizontal(|ui| {
                number(ui, msg!("editor-width"), &mut size.0, 1..=LARGEST);
                number(ui, msg!("editor-height"), &mut size.1, 1..=LARGEST);
            });
            if ui.button(ui.tr(msg!("editor-resize"))).clicked() {
                made = Some(maze.part(Pos::default(), size.0, size.1, Tile::Bare));
            }
            ui.separator();
            if checkbox(ui, &mut maze.wraps(), msg!("editor-wrap")).clicked() {
                made.insert(Maze::clone(&maze)).set_wrap(!maze.wraps());
            }
            if ui.button(ui.tr(msg!("editor-invert"))).clicked() {
                made = Some(maze.inverted());
            }
            let has_room = maze.width().max(maze.height()) + 2 <= LARGEST;
            if ui.add_enabled(has_room, Button::new(ui.tr(msg!("editor-border")))).clicked() {
                made = Some(maze.walled());
            }
            let is_playable = self.survey.city != Err(MapError::TooLarge);
            if ui.add_enabled(is_playable, Button::new(ui.tr(msg!("editor-dots")))).clicked() {
                made = Some(with_dots(&maze));
            }
            made.into_iter().for_each(|maze| self.easel.replace(maze));
        });
        self.menus.title.take_if(|_| !is_typing);
    }
}
