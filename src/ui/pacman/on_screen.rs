//! Pac-Man on a deck.

use crate::explain::{pacman_status, period_name};
use crate::game::pacman::Pacman;
use crate::game::{Millis, Session};
use crate::text::{Lang, Message, msg};
use crate::ui::game::OnScreen;

impl OnScreen for Pacman {
    const CHASERS: usize = 4;
    const STEP: Millis = 125;
    /// Three cells.
    const STALL_SECONDS: f64 = 0.4;
    const FRAME: Millis = 50;

    fn status(&self) -> Message {
        pacman_status(self)
    }

    fn tally(&self) -> [Message; 2] {
        [msg!("pacman-score", score = self.score), msg!("panel-lives", lives = self.lives)]
    }

    fn rows(session: &Session<Self>, until: Millis, lang: Lang) -> Vec<Vec<String>> {
        let head = [msg!("csv-mode"), msg!("csv-from-ms"), msg!("csv-until-ms")]
            .map(|name| name.text(lang));
        let spans = session.periods().into_iter().filter(|(span, _)| span.start <= until);
        let body = spans.map(|(span, period)| {
            vec![
                period_name(period).text(lang),
                span.start.to_string(),
                span.end.min(until).to_string(),
            ]
        });
        [head.to_vec()].into_iter().chain(body).collect()
    }
}
