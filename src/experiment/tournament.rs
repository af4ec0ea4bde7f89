//! The same seeded games of Pac-Man, against one chase rule after another.

use std::sync::Arc;

use super::{Experiment, Table};
use crate::chase::RuleName;
use crate::explain::rule_name;
use crate::game::Millis;
use crate::game::pacman::{Event, Mind, PACMAN_ARCADE, PacMap, Pacman};
use crate::maze::Maze;
use crate::pilot::{Simple, fly};
use crate::text::{Message, msg};

pub const SECONDS: Millis = 120;
const RULES: [RuleName; 3] = [RuleName::NextStep, RuleName::Arcade, RuleName::AStar];

pub(super) fn new(maze: Arc<Maze>, seeds: usize) -> Result<Experiment, Message> {
    let maps: Arc<[PacMap]> = Arc::from([PacMap::new(maze)?]);
    let quantities = vec![msg!("axis-survival"), msg!("axis-ghost-work")];
    let table = Table::new(msg!("axis-rule"), RULES.map(rule_name).into(), quantities, &[]);
    Ok(Experiment::in_rounds(table, seeds, move |seed, row| {
        let mut game = Pacman::new(&PACMAN_ARCADE, maps.clone(), seed as u64);
        (game.lives, game.minds) = (1, game.minds.map(|mind| Mind { rule: RULES[row], ..mind }));
        let session = fly(&mut *Simple::Careful.pilot(seed as u64), game, SECONDS * 1000)?;
        let caught = session.events().iter().find(|(_, event)| *event == Event::LifeLost);
        let (survived, game) = (caught.map_or(SECONDS * 1000, |&(time, _)| time), session.game());
        Ok(vec![(f64::from(survived) / 1000.0, 1.0), (game.work as f64, game.ghost_moves as f64)])
    }))
}
