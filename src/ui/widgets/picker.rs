//! Choosing among the built-in worlds, and the user's own.

use std::sync::Arc;

use egui::{ComboBox, Ui};

use crate::maze::Maze;
use crate::maze::builtin::Builtin;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::world::{Sample, World};

pub struct Picker {
    /// `None` stands for the user's own.
    chosen: Option<Sample>,
    world: World,
    own: Option<World>,
}

impl Picker {
    pub fn new(world: &(impl Into<World> + Clone)) -> Self {
        let world = world.clone().into();
        let chosen = Sample::of(&world);
        Self { chosen, own: chosen.is_none().then(|| world.clone()), world }
    }

    /// Chooses one that came from elsewhere, unless it is the chosen one with a few changes.
    pub fn follow(&mut self, world: &(impl Into<World> + Clone)) {
        let outline = |world: &World| match world {
            World::Maze(maze) => {
                (maze.title().map(str::to_owned), maze.width() as usize, maze.height() as usize)
            }
            World::Graph(graph) => (graph.title().map(str::to_owned), graph.nodes().len(), 0),
            World::Tiles(tiles) => (None, 0, tiles.tray.places().len()),
        };
        if outline(&world.clone().into()) != outline(&self.world) {
            let fresh = Self::new(world);
            *self = Self { own: fresh.own.or(self.own.take()), ..fresh };
        }
    }

    /// The chosen one, before any change made on a board.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn caption(&self) -> Option<Message> {
        self.chosen.map(Sample::caption)
    }

    fn title(&self, ui: &Ui, choice: Option<Sample>) -> String {
        let own = self.own.as_ref().unwrap_or(&self.world);
        match (choice, own.title()) {
            (Some(sample), _) => ui.tr(sample.title()),
            (None, Some(title)) => title.chars().take(60).collect(),
            (None, None) => ui.tr(own.worded(msg!("picker-untitled"))),
        }
    }

    /// Shows itself for a cell that takes only mazes, and replaces its maze with the one picked.
    pub fn offer(
        &mut self,
        ui: &mut Ui,
        offered: impl Iterator<Item = Builtin>,
        maze: &mut Arc<Maze>,
    ) {
        self.follow(maze);
        if self.show(ui, offered.map(Sample::Maze)) {
            self.world.maze().into_iter().for_each(|picked| *maze = picked.clone());
        }
    }

    /// Returns whether one was picked.
    pub fn show(&mut self, ui: &mut Ui, offered: impl Iterator<Item = Sample>) -> bool {
        let (mut picked, mut last_kind) = (None, "maze");
        let menu = ComboBox::from_id_salt("maze").width(200.0).height(600.0).truncate();
        let menu = menu.selected_text(self.title(ui, self.chosen));
        ui.allocate_ui(egui::vec2(200.0, ui.available_height()), |ui| {
            let shown = menu.show_ui(ui, |ui| {
                for choice in
                    self.own.is_some().then_some(None).into_iter().chain(offered.map(Some))
                {
                    let kind = choice.map_or(last_kind, Sample::key);
                    if std::mem::replace(&mut last_kind, kind) != kind {
                        ui.separator();
                    }
                    let title = self.title(ui, choice);
                    if ui.selectable_value(&mut self.chosen, choice, title).clicked() {
                        picked = choice.map(Sample::world).or(self.own.clone());
                    }
                }
            });
            shown.response.accessible_name(ui.tr(self.world.worded(msg!("picker-name"))));
        });
        picked.map(|world| self.world = world).is_some()
    }
}
