//! The city at one moment as a figure, and its last seconds as a film.

use egui::{RichText, Ui, vec2};

use super::clock;
use crate::explain::{city_status, mode_name};
use crate::figure::Pose;
use crate::game::city::City;
use crate::game::{Millis, Session};
use crate::text::{Lang, msg};
use crate::ui::Look;
use crate::ui::export::{AXES, Poster, Subject, board_size, place_board};
use crate::ui::layout::column;
use crate::ui::map::Overlay;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::prose;

const FILMED: Millis = 15_000;
const FRAME: Millis = 100;
const LONGEST_SIDE: f32 = 900.0;

struct Game {
    session: Session<City>,
    now: Millis,
    pose: Pose,
    overlay: Overlay,
}

pub fn poster(session: &Session<City>, pose: Pose, overlay: Overlay) -> Poster {
    let game = Game { session: session.clone(), now: session.now(), pose, overlay };
    Poster::of_maze(&session.game().map.maze, game)
}

impl Game {
    fn last_frame(&self) -> Millis {
        self.now.min(FILMED) / FRAME
    }
}

impl Subject for Game {
    fn width(&self) -> f32 {
        (AXES.x + board_size(&self.session.game().map.maze, LONGEST_SIDE).x).max(480.0)
    }

    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>) {
        let time = frame.map(|frame| self.now - (self.last_frame() - frame as Millis) * FRAME);
        // It has all been played once already, so it cannot fail now.
        let _ = self.session.seek(time.unwrap_or(self.now));
        let (city, pose) = (self.session.game(), time.map_or(self.pose, Pose::Live));
        let maze = &city.map.maze;
        // A map is of where Paul stands now, and would be wrong earlier in a film.
        let map = Some(&self.overlay).filter(|_| frame.is_none());
        place_board(ui, maze, board_size(maze, LONGEST_SIDE)).draw(ui, |figure| {
            figure.city(city, pose, ui.lang(), |figure| {
                map.iter().for_each(|map| map.draw(figure, maze))
            })
        });
        ui.add_space(GAP / 2.0);
        let (_, room) = ui.allocate_space(vec2(self.width(), 40.0));
        column(ui, "status", room).label(prose(ui, &ui.tr(city_status(city)), BODY));
        let tally =
            [msg!("panel-score", score = city.score), msg!("panel-lives", lives = city.lives)];
        let [score, lives] = tally.map(|words| ui.tr(words));
        ui.label(
            RichText::new(format!("{} · {score} · {lives}", clock(self.session.now())))
                .small()
                .weak(),
        );
    }

    fn film(&self) -> Vec<u16> {
        let delays = (0..self.last_frame()).map(|_| FRAME as u16 / 10);
        delays.chain([200]).collect()
    }

    /// The timeline, up to the moment on show.
    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let head = [msg!("csv-thief"), msg!("csv-mode"), msg!("csv-from-ms"), msg!("csv-until-ms")];
        let mut rows = vec![head.map(|name| name.text(lang)).to_vec()];
        for thief in 0..2 {
            let spans = self
                .session
                .mode_spans(thief)
                .into_iter()
                .filter(|(span, _)| span.start <= self.now);
            rows.extend(spans.map(|(span, mode)| {
                let [from, until] =
                    [span.start, span.end.min(self.now)].map(|time| time.to_string());
                vec![(thief + 1).to_string(), mode_name(mode).text(lang), from, until]
            }));
        }
        rows
    }
}
