//! A city game as it goes to where students' code runs.

use serde::{Deserialize, Serialize};

use super::{City, CityMap, Input};
use crate::chase::{Rule, RuleName};
use crate::game::{Millis, Session};
use crate::maze::{Dir, Maze};
use crate::script::Errand;
use crate::world::World;

#[derive(Serialize, Deserialize)]
enum Key {
    Steer(Dir),
    Rules([RuleName; 2]),
}

/// A built-in rule goes with its usual settings. If others change the game, calls go one by one.
#[derive(Serialize, Deserialize)]
pub struct Chasing {
    maze: World,
    keys: Vec<(Millis, Key)>,
    until: Millis,
}

impl Chasing {
    pub(super) fn of(session: &Session<City>, until: Millis) -> Self {
        let first = [(0, Input::Rules(session.first().rules))];
        let keys = first.iter().chain(session.all_inputs()).map(|&(time, input)| match input {
            Input::Steer(dir) => (time, Key::Steer(dir)),
            Input::Rules(rules) | Input::RulesOfFormat1(rules) => {
                (time, Key::Rules(rules.map(Rule::name)))
            }
        });
        Self { maze: Maze::clone(&session.first().map.maze).into(), keys: keys.collect(), until }
    }
}

impl Errand for Chasing {
    const NAME: &str = "city";

    fn run(self) {
        let Some(Ok(map)) = self.maze.maze().map(|maze| CityMap::new(Maze::clone(maze))) else {
            return;
        };
        let inputs = self.keys.into_iter().map(|(time, key)| match key {
            Key::Steer(dir) => (time, Input::Steer(dir)),
            Key::Rules(names) => (time, Input::Rules(names.map(RuleName::with_defaults))),
        });
        let _ = Session::relive(
            City::new(map.into(), Rule::default(), 0),
            inputs.collect(),
            self.until,
        );
    }
}
