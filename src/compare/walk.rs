//! The solution of a puzzle, to be played a move at a time.

use super::Run;
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Exit, Names, Options, Quest, Space, Workspace};
use crate::text::Message;
use crate::trace::{Budget, Steps, Stop};

/// For a search that was too long to record. Each lasts about a fifth of a second.
const WITH_LISTS: Budget = Budget(3_000_000);
const WITHOUT: Budget = Budget(30_000_000);

#[derive(Clone, Debug)]
pub struct Walk {
    pub options: Options,
    pub(crate) names: Names,
    /// From the start, each with the cost so far. With no solution it has the start alone.
    pub path: Vec<(Node, Cost)>,
    /// How many nodes the search expanded to find it, or why there is none.
    pub work: Result<usize, Message>,
}

impl Walk {
    /// The one that a run found or, if it was cut short, would have.
    pub fn of(quest: &Quest, options: Options, run: Option<&Run>) -> Self {
        let (workspace, space) = (&mut Workspace::default(), quest.space(options));
        let result = match run {
            Some(Run::Search(run)) if run.result != Err(Stop::OverBudget) => run.result.clone(),
            _ => {
                let is_quick = options.algorithm.deepens() && matches!(quest, Quest::Tiles(_));
                quest.search(options, workspace, &mut if is_quick { WITHOUT } else { WITH_LISTS })
            }
        };
        let mut path = vec![(space.start(), Cost::ZERO)];
        for &next in result.iter().flat_map(|solution| solution.path.iter().skip(1)) {
            let (last, paid) = path[path.len() - 1];
            let way = space.exits(last).filter_map(Exit::open).find(|&(node, _)| node == next);
            path.extend(way.map(|(_, cost)| (next, paid + cost)));
        }
        let work = match result {
            Ok(solution) => quest.hopeless().map_or(Ok(solution.expanded), Err),
            Err(Stop::OverBudget) => Err(quest.outgrown(options, workspace)),
            Err(stop) => Err(stop.message()),
        };
        Self { options, names: quest.names(), path, work }
    }

    pub fn moves(&self) -> usize {
        self.path.len() - 1
    }

    /// After so many moves, or at its end.
    pub fn after(&self, moves: usize) -> (Node, Cost) {
        self.path[moves.min(self.moves())]
    }

    /// A step for each move of the longest.
    pub fn in_step(walks: &[Self]) -> Steps {
        let last = walks.iter().map(Self::moves).max().unwrap_or(0);
        Steps::ending_at((0..last).collect(), last)
    }
}
