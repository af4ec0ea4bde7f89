//! A game at one moment as a figure, and its last seconds as a film.

use egui::{RichText, Ui, Vec2, vec2};

use super::{Deck, OnScreen, clock};
use crate::figure::{Figure, Pose};
use crate::game::{Millis, Session};
use crate::text::Lang;
use crate::ui::Look;
use crate::ui::export::{AXES, Poster, Subject, board_size, place_board};
use crate::ui::layout::column;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::prose;

const MOST_FRAMES: Millis = 150;
const LONGEST_SIDE: f32 = 760.0;

/// The flag is whether it is a still.
type Draw<G> = dyn Fn(&mut Figure, &G, Pose, bool, Lang);

struct Game<G: OnScreen> {
    session: Session<G>,
    now: Millis,
    pose: Pose,
    size: Vec2,
    draw: Box<Draw<G>>,
}

pub fn poster<G: OnScreen>(
    deck: &Deck<G>,
    draw: impl Fn(&mut Figure, &G, Pose, bool, Lang) + 'static,
) -> Poster {
    let (session, maze) = (deck.session.clone(), deck.session.game().maze());
    let size = board_size(maze, LONGEST_SIDE);
    Poster::of_world(
        maze,
        Game { now: session.now(), session, pose: deck.settled_pose(), size, draw: Box::new(draw) },
    )
}

impl<G: OnScreen> Game<G> {
    fn last_frame(&self) -> Millis {
        (self.now / G::FRAME).min(MOST_FRAMES)
    }
}

impl<G: OnScreen> Subject for Game<G> {
    fn width(&self) -> f32 {
        (AXES.x + self.size.x).max(480.0)
    }

    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>) {
        let time = frame.map(|frame| self.now - (self.last_frame() - frame as Millis) * G::FRAME);
        // It has all been played once already, so it cannot fail now.
        let _ = self.session.seek(time.unwrap_or(self.now));
        let (game, pose) = (self.session.game(), time.map_or(self.pose, Pose::Live));
        place_board(ui, game.maze(), self.size)
            .draw(ui, |figure| (self.draw)(figure, game, pose, frame.is_none(), ui.lang()));
        ui.add_space(GAP / 2.0);
        let (_, room) = ui.allocate_space(vec2(self.width(), 40.0));
        column(ui, "status", room).label(prose(ui, &ui.tr(game.status()), BODY));
        let [score, lives] = game.tally().map(|words| ui.tr(words));
        ui.label(
            RichText::new(format!("{} · {score} · {lives}", clock(self.session.now())))
                .small()
                .weak(),
        );
    }

    fn film(&self) -> Vec<u16> {
        (0..self.last_frame()).map(|_| G::FRAME as u16 / 10).chain([200]).collect()
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        G::rows(&self.session, self.now, lang)
    }
}
