//! Choosing among the built-in mazes and the user's own.

use std::sync::Arc;

use egui::{ComboBox, Ui};

use crate::maze::Maze;
use crate::maze::builtin::{self, Builtin};
use crate::text::{Message, msg};
use crate::ui::Look;

pub struct MazePicker {
    /// `None` stands for the user's own.
    chosen: Option<Builtin>,
    maze: Arc<Maze>,
    own: Option<Arc<Maze>>,
}

impl MazePicker {
    pub fn new(maze: &Arc<Maze>) -> Self {
        let chosen = builtin::all().find(|builtin| builtin.maze() == **maze);
        Self { chosen, maze: maze.clone(), own: chosen.is_none().then(|| maze.clone()) }
    }

    /// Chooses a maze that came from elsewhere, unless it is the chosen one with a few changes.
    pub fn follow(&mut self, maze: &Arc<Maze>) {
        let outline = |maze: &Maze| (maze.title().map(str::to_owned), maze.width(), maze.height());
        if outline(maze) != outline(&self.maze) {
            let fresh = Self::new(maze);
            *self = Self { own: fresh.own.or(self.own.take()), ..fresh };
        }
    }

    /// The chosen maze, before any change made on a board.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn caption(&self) -> Option<Message> {
        self.chosen.map(Builtin::caption)
    }

    fn title(&self, ui: &Ui, choice: Option<Builtin>) -> String {
        match (choice, self.own.as_deref().and_then(Maze::title)) {
            (Some(builtin), _) => ui.tr(builtin.title()),
            (None, Some(title)) => title.chars().take(60).collect(),
            (None, None) => ui.tr(msg!("picker-untitled")),
        }
    }

    /// Shows itself for a cell's maze, and replaces that with the one picked.
    pub fn offer(
        &mut self,
        ui: &mut Ui,
        offered: impl Iterator<Item = Builtin>,
        maze: &mut Arc<Maze>,
    ) {
        self.follow(maze);
        if self.show(ui, offered) {
            *maze = self.maze.clone();
        }
    }

    /// Returns whether a maze was picked.
    pub fn show(&mut self, ui: &mut Ui, offered: impl Iterator<Item = Builtin>) -> bool {
        let mut picked = None;
        let menu = ComboBox::from_id_salt("maze").width(200.0).height(600.0).truncate();
        let menu = menu.selected_text(self.title(ui, self.chosen));
        ui.allocate_ui(egui::vec2(200.0, ui.available_height()), |ui| {
            let shown = menu.show_ui(ui, |ui| {
                for choice in
                    self.own.is_some().then_some(None).into_iter().chain(offered.map(Some))
                {
                    let title = self.title(ui, choice);
                    if ui.selectable_value(&mut self.chosen, choice, title).clicked() {
                        picked = choice.map(|builtin| builtin.maze().into()).or(self.own.clone());
                    }
                }
            });
            shown.response.accessible_name(ui.tr(msg!("picker-name")));
        });
        picked.map(|maze| self.maze = maze).is_some()
    }
}
