//! Following a student's chaser from every start, where that can be ended.

use super::FateMap;
use crate::chase::Rule;
use crate::maze::{Maze, Pos};
use crate::script::{Errand, FOR_A_RUN, Script, as_errand, limited, wrapped};
use crate::world::World;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Following(World, Script, Pos);

impl Errand for Following {
    const NAME: &str = "follow";

    fn run(self) {
        let _ = self.0.maze().map(|maze| FateMap::new(maze, Rule::Script(self.1), self.2));
    }
}

/// Does work that chases one target from every start.
pub(super) fn toward<T>(maze: &Maze, rule: Rule, target: Pos, work: impl FnOnce() -> T) -> T {
    let errand = || match rule {
        Rule::Script(script) => Some(wrapped(&Following(maze.clone().into(), script, target))),
        _ => None,
    };
    as_errand(errand, || limited(FOR_A_RUN, work))
}
