//! Catch a thief in vigilance. The answer is the keys played, so the engine can play it again.

use super::kind::{Board, Kind, on_maze};
use crate::keys::{Fault, Fields};
use crate::setup::Setup;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Answer, Task, Verdict};
use crate::chase::{Rule, RuleName};
use crate::game::city::{City, CityMap, Input, Mode};
use crate::game::{Millis, Session};
use crate::maze::{Dir, Maze};
use crate::pilot::{Simple, fly};
use crate::setup::OnMaze;
use crate::text::{Message, list, msg};

/// An hour. It bounds the work of playing a stored answer again.
const LONGEST_GAME: Millis = 3_600_000;

pub type Keys = Vec<(Millis, Key)>;

/// An input, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Key {
    Steer(Dir),
    Swap {
        swap: [RuleName; 2],
    },
    /// Format 1 had these in place of a swap, for both thieves or for each.
    Rule(RuleName),
    Rules([RuleName; 2]),
}

impl Answer {
    /// The moment of a game that is on show.
    pub(crate) fn moment_of(session: &Session<City>) -> Self {
        let keys = session.inputs().iter().map(|&(time, input)| match input {
            Input::Steer(dir) => (time, Key::Steer(dir)),
            Input::Rules(rules) => (time, Key::Swap { swap: rules.map(Rule::name) }),
            Input::RulesOfFormat1(rules) => (time, Key::Rules(rules.map(Rule::name))),
        });
        Self::Moment { keys: keys.collect(), time: session.now() }
    }

    /// The game that this answer is a moment of.
    pub(crate) fn game_on(&self, map: Arc<CityMap>) -> Result<Session<City>, Message> {
        let Self::Moment { keys, time } = self else { return Err(msg!("wrong-kind")) };
        if *time > LONGEST_GAME {
            return Err(msg!("wrong-moment-late"));
        }
        let rules = |names: [RuleName; 2]| names.map(RuleName::with_defaults);
        let inputs = keys.iter().map(|&(time, key)| match key {
            Key::Steer(dir) => (time, Input::Steer(dir)),
            Key::Swap { swap } => (time, Input::Rules(rules(swap))),
            Key::Rule(name) => (time, Input::RulesOfFormat1(rules([name; 2]))),
            Key::Rules(names) => (time, Input::RulesOfFormat1(rules(names))),
        });
        Ok(Session::replay(City::new(map, Rule::default(), 0), inputs.collect(), *time)?)
    }
}

pub struct Moment(Arc<CityMap>);

impl Moment {
    pub fn new(setup: &OnMaze) -> Result<Self, Message> {
        Ok(Self(CityMap::new(Maze::clone(&setup.world))?.into()))
    }
}

impl Task for Moment {
    fn input(&self, _: &[String]) -> super::Input {
        super::Input::Elsewhere
    }

    fn has_many_answers(&self) -> bool {
        true
    }

    fn prompt(&self) -> Option<Message> {
        Some(msg!("ask-moment"))
    }

    fn hint(&self) -> Option<Message> {
        Some(msg!("hint-moment"))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let session = match answer.game_on(self.0.clone()) {
            Ok(session) => session,
            Err(cause) => return Verdict::Wrong(cause),
        };
        let thieves = &session.game().thieves;
        match thieves.iter().position(|thief| thief.mode == Mode::Vigilance) {
            Some(index) => {
                let cells = list(thieves[index].cycle());
                Verdict::Right(msg!("right-moment", thief = index + 1, cells = cells))
            }
            None => Verdict::Wrong(msg!("wrong-moment")),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let city = || City::new(self.0.clone(), Rule::default(), 0);
        let wanderers = (0..20).map(|seed| Simple::Random.pilot(seed));
        for mut pilot in [Simple::Still.pilot(0)].into_iter().chain(wanderers) {
            let mut session = fly(&mut *pilot, city(), 120_000)?;
            let spans = [0, 1].map(|thief| session.mode_spans(thief)).concat();
            let episodes = spans.iter().filter(|(_, mode)| *mode == Mode::Vigilance);
            if let Some(time) = episodes.map(|(span, _)| span.start).min() {
                session.seek(time)?;
                return Ok(Some([&session, &Session::new(city())].map(Answer::moment_of)));
            }
        }
        Err(msg!("ask-no-vigilance"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt;

impl Kind for Hunt {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-moment"), "maze = \"barrio\"".to_owned())]
    }

    fn read(_: &mut Fields) -> Result<Self, Fault> {
        Ok(Self)
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::City]
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Moment::new(&on_maze(setup)?)?))
    }
}
