//! A ghost's decision at one line, drawn and told alike on the screen and in a figure.

use std::rc::Rc;
use std::sync::Arc;

use egui::{Label, Rect, Ui, Vec2};

use crate::compare::RunAt;
use crate::explain::Thought;
use crate::figure::{Figure, bounds, centre, square};
use crate::game::pacman::{Choice, Mode, Pacman, Reach, Reason, Tableau, Title};
use crate::maze::Maze;
use crate::text::{Lang, msg};
use crate::ui::Look;
use crate::ui::export::{AXES, Subject};
use crate::ui::layout::{Carve, column};
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Viewport, announce, prose};

/// The least that is shown, in cells, and how far outside the maze a target is followed.
const LEAST_SIDE: f32 = 11.0;
const MOST_OUTSIDE: f32 = 4.0;

/// All that is drawn of it.
#[derive(Clone)]
pub struct Pondering {
    pub thought: Rc<Thought>,
    pub maze: Arc<Maze>,
    title: Title,
    visible: Rect,
    pub line: usize,
}

/// The cells that the decision is about, with a little around them.
fn part_that_matters(thought: &Thought, maze: &Maze) -> Rect {
    let (choice, scene) = (&thought.choice, thought.choice.situation.scene);
    let mut cells = [
        Vec::from_iter((choice.situation.mode != Mode::Scatter).then_some(scene.player)),
        choice.plan(maze, Reach::Junction).route,
        choice.aim.iter().map(|aim| aim.target).collect(),
    ]
    .concat();
    let mut area = square(scene.own);
    match choice.aim.map(|aim| aim.reason) {
        Some(Reason::Doubled { from, .. }) => cells.push(from),
        Some(Reason::Far { .. } | Reason::Near { .. }) => area |= square(scene.player).expand(7.0),
        _ => {}
    }
    area = cells.into_iter().map(square).fold(area, Rect::union);
    area.expand(1.0).intersect(bounds(maze).expand(MOST_OUTSIDE))
}

impl Pondering {
    pub fn new(choice: Choice, game: &Pacman) -> Self {
        let thought = Thought::new(choice, &game.map().streets, game.rules);
        let (maze, title) = (game.map().maze().clone(), game.rules.title);
        Self {
            visible: part_that_matters(&thought, &maze),
            thought: thought.into(),
            maze,
            title,
            line: 0,
        }
    }

    /// What matters, and as much more of the maze as fills the room.
    pub fn viewport(&self, room: Rect) -> Viewport {
        let pixels = (room.size() / self.visible.size().max(Vec2::splat(LEAST_SIDE))).min_elem();
        let most = bounds(&self.maze).union(self.visible);
        let size = (room.size() / pixels).floor().max(self.visible.size()).min(most.size());
        let corner =
            (self.visible.center() - size / 2.0).round().min(most.max - size).max(most.min);
        Viewport::part(Rect::from_min_size(corner, size), room)
    }

    pub fn paint(&self, figure: &mut Figure, line: usize) {
        let (thought, choice) = (&self.thought, &self.thought.choice);
        let (scene, ghost) = (choice.situation.scene, choice.situation.ghost);
        figure.hedges(&self.maze);
        figure.aim(choice, thought.built(line));
        let tags = thought
            .working_at(line)
            .map(|at| figure.working(&self.maze, choice, at))
            .unwrap_or_default();

        let looks_from_blinky = matches!(choice.aim.map(|aim| aim.reason), Some(Reason::Doubled { from, .. }) if from != scene.own);
        let ghosts =
            [0, 1, 2, 3].map(|index| if index == ghost { scene.own } else { scene.blinky });
        let present = [0, 1, 2, 3].map(|index| index == ghost || (index == 0 && looks_from_blinky));
        figure.tableau(
            Tableau { player: scene.player, facing: scene.facing, ghosts },
            present,
            self.title,
        );
        if let Some(dir) = choice.went.filter(|_| line == thought.steps.last_line()) {
            let tip =
                centre(scene.own).lerp(centre(scene.own.toward(dir)), 0.62 * figure.actor_size());
            figure.pointer(tip, dir, 0.6, figure.palette.card);
            figure.pointer(tip, dir, 0.44, figure.palette.ink);
        }
        figure.tags(tags);
    }

    /// The sentences so far, with the latest picked out.
    pub fn tell(&self, ui: &mut Ui, line: usize) {
        ui.spacing_mut().item_spacing.y = GAP;
        let mut sentences = self.thought.sentences(line);
        let latest = sentences.pop();
        sentences.into_iter().for_each(|earlier| {
            _ = ui.add(Label::new(prose(ui, &ui.tr(earlier), BODY - 1.0)).wrap())
        });
        let frame = egui::Frame::new()
            .fill(ui.palette().current.fill.lerp_to_gamma(ui.palette().card, 0.6));
        frame.corner_radius(8).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            latest.into_iter().for_each(|latest| _ = announce(ui, &ui.tr(latest), BODY + 1.0));
        });
    }
}

/// In a figure.
const BOARD: Vec2 = Vec2::new(560.0, 560.0);
const WORDS_WIDTH: f32 = 400.0;
const MOST_FRAMES: usize = 120;

impl Pondering {
    fn lines_filmed(&self) -> Vec<usize> {
        let last = self.thought.steps.last_line();
        (0..=last.min(MOST_FRAMES)).map(|frame| frame * last / last.min(MOST_FRAMES)).collect()
    }
}

impl Subject for Pondering {
    fn width(&self) -> f32 {
        AXES.x + BOARD.x + WORDS_WIDTH
    }

    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>) {
        let line = frame.map_or(self.line, |frame| self.lines_filmed()[frame]);
        let (_, mut room) = ui.allocate_space(egui::vec2(self.width(), AXES.y + BOARD.y));
        self.tell(&mut column(ui, "sentences", room.cut_right(WORDS_WIDTH - GAP)), line);
        let viewport = self.viewport(Rect::from_min_max(room.min + AXES, room.max));
        viewport.axes(ui);
        viewport.draw(ui, |figure| self.paint(figure, line));
    }

    fn film(&self) -> Vec<u16> {
        let is_search = |line| matches!(self.thought.working_at(line), Some(RunAt::Search(_)));
        let is_quick = |line| is_search(line) && line < self.thought.steps.last_line();
        self.lines_filmed().into_iter().map(|line| if is_quick(line) { 25 } else { 250 }).collect()
    }

    /// His plan, cell by cell.
    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let route = (1..).zip(self.thought.choice.plan(&self.maze, Reach::Junction).route);
        let body = route
            .map(|(place, cell)| [place, cell.x, cell.y].map(|number| number.to_string()).to_vec());
        [vec![msg!("csv-place").text(lang), "x".to_owned(), "y".to_owned()]]
            .into_iter()
            .chain(body)
            .collect()
    }
}
