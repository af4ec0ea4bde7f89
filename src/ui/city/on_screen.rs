//! The city game on a deck.

use std::sync::Arc;

use egui::Ui;

use crate::chase::{Rule, RuleName};
use crate::explain::{city_status, mode_name};
use crate::game::city::{City, CityMap, Input, PAUL_PACE};
use crate::game::{Millis, Session};
use crate::text::{Lang, Message, msg};
use crate::ui::game::{Deck, OnScreen};

impl OnScreen for City {
    const CHASERS: usize = 2;
    const STEP: Millis = PAUL_PACE;
    const STALL_SECONDS: f64 = 1.0;
    const FRAME: Millis = 100;

    fn status(&self) -> Message {
        city_status(self)
    }

    fn tally(&self) -> [Message; 2] {
        [msg!("panel-score", score = self.score), msg!("panel-lives", lives = self.lives)]
    }

    fn rows(session: &Session<Self>, until: Millis, lang: Lang) -> Vec<Vec<String>> {
        let head = [msg!("csv-thief"), msg!("csv-mode"), msg!("csv-from-ms"), msg!("csv-until-ms")];
        let mut rows = vec![head.map(|name| name.text(lang)).to_vec()];
        for thief in 0..Self::CHASERS {
            let spans =
                session.mode_spans(thief).into_iter().filter(|(span, _)| span.start <= until);
            rows.extend(spans.map(|(span, mode)| {
                let [from, until] = [span.start, span.end.min(until)].map(|time| time.to_string());
                vec![(thief + 1).to_string(), mode_name(mode).text(lang), from, until]
            }));
        }
        rows
    }
}

pub fn fresh(map: Arc<CityMap>) -> Session<City> {
    Session::new(City::new(map, Rule::default(), 0))
}

impl Deck<City> {
    /// A new game, with the same rules.
    pub fn restart(&mut self, map: Arc<CityMap>) {
        let rules = self.rules();
        self.load(fresh(map));
        self.set_rules(rules);
    }

    pub fn rules(&self) -> [RuleName; 2] {
        self.session.game().rules.map(Rule::name)
    }

    pub fn set_rules(&mut self, rules: [RuleName; 2]) {
        self.amend(Input::Rules(rules.map(RuleName::with_defaults)));
    }

    pub fn other_rule(&self) -> RuleName {
        if self.rules() == [RuleName::AStar; 2] { RuleName::NextStep } else { RuleName::AStar }
    }

    /// From the moment on show, or from the start if no keys come after it.
    pub fn replay_with_other_rule(&mut self, ui: &Ui) {
        let from = if self.session.is_rewound() { self.session.now() } else { 0 };
        self.replay(ui, from, Input::Rules([self.other_rule().with_defaults(); 2]));
    }
}
