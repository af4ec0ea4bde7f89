//! Choosing among the built-in mazes and the user's own.

use egui::{ComboBox, Ui};

use crate::maze::Maze;
use crate::maze::builtin::{self, Builtin};
use crate::text::{Message, msg};
use crate::ui::Look;

pub struct MazePicker {
    /// `None` stands for the user's own.
    chosen: Option<Builtin>,
    own: Option<Maze>,
}

impl MazePicker {
    pub fn new(maze: &Maze) -> Self {
        let chosen = builtin::all().find(|builtin| builtin.maze() == *maze);
        Self { chosen, own: chosen.is_none().then(|| maze.clone()) }
    }

    /// The chosen maze, before any change made on a board.
    pub fn maze(&self) -> Maze {
        self.chosen.map(Builtin::maze).or_else(|| self.own.clone()).expect("a maze is chosen")
    }

    pub fn caption(&self) -> Option<Message> {
        self.chosen.map(Builtin::caption)
    }

    fn title(&self, ui: &Ui, choice: Option<Builtin>) -> String {
        match (choice, self.own.as_ref().and_then(Maze::title)) {
            (Some(builtin), _) => ui.tr(builtin.title()),
            (None, Some(title)) => title.chars().take(60).collect(),
            (None, None) => ui.tr(msg!("picker-untitled")),
        }
    }

    /// Returns whether a maze was picked.
    pub fn show(&mut self, ui: &mut Ui, offered: impl Iterator<Item = Builtin>) -> bool {
        let mut picked = false;
        let menu = ComboBox::from_id_salt("maze").width(200.0).height(600.0).truncate();
        let menu = menu.selected_text(self.title(ui, self.chosen));
        ui.allocate_ui(egui::vec2(200.0, ui.available_height()), |ui| {
            let shown = menu.show_ui(ui, |ui| {
                for choice in
                    self.own.is_some().then_some(None).into_iter().chain(offered.map(Some))
                {
                    let title = self.title(ui, choice);
                    picked |= ui.selectable_value(&mut self.chosen, choice, title).clicked();
                }
            });
            shown.response.accessible_name(ui.tr(msg!("picker-name")));
        });
        picked
    }
}
