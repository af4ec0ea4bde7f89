//! How the chase of one target ends from every start, in time linear in the cells.
//!
//! A rule that remembers at most its last move has five states a cell, and each state leads to one
//! other. So a chase that comes to a state already followed ends as that one did.

use crate::chase::{Chaser, Decide, Move, Recall, Rule, Sight, Tie};
use crate::maze::{Dir, Maze, Pos};
use crate::search::Workspace;
use crate::text::{Message, msg};
use crate::trace::{Budget, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Unknown,
    /// On the chase that is being followed.
    Following,
    /// With the cost of the rest of the walk.
    Caught(u32),
    Vigilance,
    BoxedIn,
}

#[derive(Default)]
pub struct Walks {
    ends: Vec<End>,
    pub cycles: Vec<Vec<Pos>>,
    trail: Vec<(usize, Pos)>,
    workspace: Workspace,
}

/// With random ties, a start has no one fate.
pub fn check(rule: Rule) -> Result<(), Message> {
    match rule.next_step() {
        Some(rule) if rule.tie == Tie::Random => Err(msg!("map-random-ties")),
        _ => Ok(()),
    }
}

/// Whether its chases can be followed here. The other built-in rules arrive whenever there is a path.
pub fn is_forgetful(rule: Rule) -> bool {
    match rule {
        Rule::AStar(_) | Rule::ClosedList(_) => false,
        Rule::Script(script) => !script.reads("memory"),
        _ => true,
    }
}

impl Walks {
    pub fn first_move(
        &mut self,
        maze: &Maze,
        rule: Rule,
        thief: &mut Chaser,
        target: Pos,
    ) -> Result<Option<Dir>, Stop> {
        let mut sight = Sight { maze, target, workspace: &mut self.workspace };
        let decided = rule.decide(thief, &mut sight, &mut Budget::SILENT.clone())?;
        Ok(if let Move::Go(dir) = decided { Some(dir) } else { None })
    }

    pub(crate) fn follow_all(&mut self, maze: &Maze, rule: Rule, target: Pos) -> Result<(), Stop> {
        let recalls = rule.recall() == Recall::LastMove;
        let state = |thief: &Chaser| {
            maze.index(thief.cell) + maze.area() * thief.last_move.map_or(0, |dir| dir as usize + 1)
        };
        self.ends.clear();
        self.ends.resize(maze.area() * if recalls { 5 } else { 1 }, End::Unknown);
        self.cycles.clear();
        self.trail.clear();
        let mut thief = Chaser::new(target, 0);
        for start in maze.cells().filter(|&cell| maze.is_floor(cell)) {
            (thief.cell, thief.last_move) = (start, None);
            let mut end = loop {
                let here = state(&thief);
                match self.ends[here] {
                    _ if thief.cell == target => break End::Caught(0),
                    End::Unknown => self.ends[here] = End::Following,
                    End::Following => {
                        let since =
                            self.trail.iter().rposition(|&(state, _)| state == here).unwrap_or(0);
                        self.cycles
                            .push(self.trail[since..].iter().map(|&(_, cell)| cell).collect());
                        break End::Vigilance;
                    }
                    known => break known,
                }
                self.trail.push((here, thief.cell));
                let Some(dir) = self.first_move(maze, rule, &mut thief, target)? else {
                    break End::BoxedIn;
                };
                (thief.cell, thief.last_move) =
                    (maze.neighbour(thief.cell, dir), Some(dir).filter(|_| recalls));
            };
            let mut entered = thief.cell;
            while let Some((state, cell)) = self.trail.pop() {
                if let End::Caught(cost) = &mut end {
                    *cost += maze.toll(entered);
                }
                (self.ends[state], entered) = (end, cell);
            }
        }
        Ok(())
    }

    /// For a chase that starts in this cell, which is not the target.
    pub fn end(&self, maze: &Maze, start: Pos) -> End {
        self.ends[maze.index(start)]
    }
}
