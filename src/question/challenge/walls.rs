//! Change a maze, within a limit, until something happens in it.

use std::collections::BTreeSet;

use super::{Challenge, Change, Goal};
use crate::chase::{Decide, Outcome, Recall};
use crate::compare::LIVE_BUDGET;
use crate::maze::{Cost, End, Maze, Pos};
use crate::question::{Answer, Ending, Scene, Task, Verdict};
use crate::setup::{OnMaze, Setup};
use crate::text::{Message, msg};

/// How many cells' worth of mazes to try, in looking for a solution: about a second's work.
const SOLVER_BUDGET: usize = 4_000_000;
/// The same, for each of the many mazes that are tried for a class.
const VARIANT_BUDGET: usize = 40_000;

pub struct Posed {
    rules: Challenge,
    setup: OnMaze,
}

impl Challenge {
    pub(super) fn on_maze(&self, setup: &OnMaze) -> Result<Posed, Message> {
        let posed = Posed { rules: self.clone(), setup: setup.clone() };
        if posed.judge(setup)?.0 { Err(msg!("ask-already-solved")) } else { Ok(posed) }
    }
}

fn changes_of(answer: Option<&Answer>) -> &[Pos] {
    if let Some(Answer::Changes(cells)) = answer { cells } else { &[] }
}

impl Posed {
    /// The maze after the changes, if the rules allow them all.
    fn changed(&self, cells: &[Pos]) -> Option<OnMaze> {
        let mut maze = Maze::clone(&self.setup.world);
        let mut apply = |cell: Pos| match self.rules.change {
            Change::AddWalls => maze.set_wall(cell, true),
            Change::RemoveWalls => maze.set_wall(cell, false),
            Change::MovePaul => !maze.is_marked(cell) && maze.place(End::Goal, cell),
            Change::H | Change::Cost => false,
        };
        let is_allowed = cells.len() <= self.rules.most && cells.iter().all(|&cell| apply(cell));
        is_allowed.then(|| self.setup.with(maze))
    }

    /// Whether the goal is met, what happens, and the cells where a new wall could alter that.
    fn judge(&self, setup: &OnMaze) -> Result<(bool, Message, Vec<Pos>), Message> {
        let ending = Ending::of(setup)?;
        let Some(best) = ending.best else {
            return Ok((false, msg!("account-no-path"), Vec::new()));
        };
        let is_met = match self.rules.goal {
            Goal::Trap => ending.chase.outcome == Outcome::Vigilance,
            Goal::Catch => ending.walked.is_some(),
            Goal::Detour(extra) => ending.walked >= Some(best + Cost::whole(extra)),
            Goal::Inconsistent => false,
            Goal::Mislead => {
                let run = Setup::from(setup.clone()).record_audited(0, LIVE_BUDGET)?;
                let solution = run.result.clone()?;
                let cost = solution.cost.unwrap_or_default();
                let account = msg!(
                    "account-found",
                    cost = cost,
                    best = run.shortfall().map_or(cost, |(best, _)| best)
                );
                return Ok((run.shortfall().is_some(), account, solution.in_cells().path));
            }
            Goal::Work(least) => {
                let run = setup.record_search(LIVE_BUDGET)?;
                let end = run.at(usize::MAX);
                let closed =
                    (0..end.expanded()).map(|row| end.closed(row).entry.node.cell()).collect();
                let account = msg!("account-work", expanded = end.expanded());
                return Ok((end.expanded() >= least as usize, account, closed));
            }
        };
        Ok((is_met, ending.account(), [&ending.chase.path[..], &ending.chase.cycle].concat()))
    }

    /// One that leaves a path, since nobody would take walling Paul in for an answer.
    fn a_change_that_fails(&self) -> Option<Pos> {
        let fails = |setup: OnMaze| {
            Ending::of(&setup).is_ok_and(|ending| ending.best.is_some())
                && self.judge(&setup).is_ok_and(|(is_met, ..)| !is_met)
        };
        self.setup.world.cells().find(|&cell| self.changed(&[cell]).is_some_and(fails))
    }

    /// Tries one change, then two, and so on, so the solution is among the smallest.
    fn solve(&self, budget: usize) -> Option<Vec<Pos>> {
        let mut trials = budget / self.setup.world.area();
        let mut layer = BTreeSet::from([Vec::new()]);
        while !layer.is_empty() {
            for cells in std::mem::take(&mut layer) {
                let Some(setup) = self.changed(&cells) else { continue };
                let (is_met, _, mut next) = self.judge(&setup).ok()?;
                if is_met {
                    return Some(cells);
                }
                if self.rules.change != Change::AddWalls {
                    let is_for_floor = self.rules.change == Change::MovePaul;
                    let maze = &setup.world;
                    next =
                        maze.cells().filter(|&cell| maze.is_floor(cell) == is_for_floor).collect();
                }
                for cell in next.into_iter().filter(|_| cells.len() < self.rules.most).take(trials)
                {
                    let mut more = [&cells[..], &[cell]].concat();
                    more.sort();
                    trials -= usize::from(layer.insert(more));
                }
            }
        }
        None
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        let most = self.rules.most;
        let change = match self.rules.change {
            Change::AddWalls => msg!("change-add-walls", most = most),
            Change::RemoveWalls => msg!("change-remove-walls", most = most),
            _ => msg!("change-move-paul"),
        };
        Some(match self.rules.goal {
            Goal::Trap => msg!("ask-trap", change = change),
            Goal::Catch => msg!("ask-catch", change = change),
            Goal::Mislead | Goal::Inconsistent => msg!("ask-mislead", change = change),
            Goal::Detour(extra) => msg!("ask-detour", change = change, extra = extra),
            Goal::Work(least) => msg!("ask-work", change = change, least = least),
        })
    }

    fn hint(&self) -> Option<Message> {
        Some(match self.rules.goal {
            Goal::Trap if self.setup.sides.thief_rule().recall() == Recall::LastMove => {
                msg!("hint-trap-loop")
            }
            Goal::Trap => msg!("hint-trap"),
            Goal::Mislead | Goal::Inconsistent => msg!("hint-mislead"),
            Goal::Catch => msg!("hint-catch"),
            Goal::Detour(_) => msg!("hint-detour"),
            Goal::Work(_) => msg!("hint-work"),
        })
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let Answer::Changes(cells) = answer else { return Verdict::other_kind() };
        let Some(setup) = self.changed(cells) else { return Verdict::Wrong(msg!("wrong-changes")) };
        match self.judge(&setup) {
            Ok((true, account, _)) => Verdict::Right(account),
            Ok((false, account, _)) if cells.len() < self.rules.most => {
                Verdict::Unfinished(account)
            }
            Ok((false, account, _)) | Err(account) => Verdict::Wrong(account),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let solution = self.rules.solution.clone().or_else(|| self.solve(SOLVER_BUDGET));
        let wrong = Vec::from_iter(self.a_change_that_fails());
        Ok(Some([solution.ok_or(msg!("ask-unsolved"))?, wrong].map(Answer::Changes)))
    }

    fn can_go_wrong(&self) -> bool {
        self.a_change_that_fails().is_some()
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let chosen = changes_of(answer).to_vec();
        let setup = self.changed(&chosen).unwrap_or_else(|| self.setup.clone());
        let maze = &self.setup.world;
        let chosen =
            chosen.into_iter().filter(|&cell| maze.contains(cell)).map(Into::into).collect();
        Some(Scene { chosen, ..Scene::at(&setup, if practice { usize::MAX } else { 0 }) })
    }

    fn has_many_answers(&self) -> bool {
        true
    }

    fn tally(&self, so_far: Option<&Answer>) -> Option<Message> {
        let setup = self
            .changed(changes_of(so_far))
            .filter(|_| matches!(self.rules.goal, Goal::Work(_) | Goal::Detour(_)))?;
        self.judge(&setup).ok().map(|(_, account, _)| account)
    }

    /// A second click undoes a change. Past the limit, a new one takes the place of the last.
    fn click(&self, so_far: Option<&Answer>, cell: Pos, _: bool) -> Option<Answer> {
        let mut cells = changes_of(so_far).to_vec();
        if cells.contains(&cell) {
            cells.retain(|&other| other != cell);
        } else {
            cells.truncate(self.rules.most - 1);
            cells.push(cell);
        }
        self.changed(&cells).map(|_| Answer::Changes(cells))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        !changes_of(Some(answer)).is_empty()
    }

    /// Weighted, so that only as many changes count as alike.
    fn difficulty(&self) -> Option<usize> {
        self.solve(VARIANT_BUDGET).map(|changes| 1 << (2 * changes.len().min(10)))
    }
}
