//! Trying a student's chase rule.

use super::{Case, Coding, Failure, TRIALS, trials};
use crate::chase::{Chaser, Decide, Move, Outcome, Rule, RuleName, Sight, advance, chase};
use crate::explain::{ending, rule_name};
use crate::maze::{Dir, Maze, Pos, Problem};
use crate::mistake::{Mistake, WrongThief};
use crate::script::Script;
use crate::search::Workspace;
use crate::setup::OnMaze;
use crate::text::{Message, msg};
use crate::trace::Budget;

/// Enough to cross the largest trial, or to fall into a cycle and go round it.
const MOVES_COMPARED: usize = 24;

/// The first move at which a script leaves a rule, from 1.
enum Parting {
    Fault(usize, Message),
    Move { step: usize, from: Pos, own: Dir, other: Dir },
}

fn parting(maze: &Maze, script: Script, rule: &impl Decide) -> Option<Parting> {
    let (mut thief, target) = (Chaser::new(maze.starts()[0], 0), maze.goals()[0]);
    let (mut model, mut log) = (thief.clone(), Budget::SILENT);
    let mut sight = Sight { maze, target, workspace: &mut Workspace::default() };
    for step in 1..=MOVES_COMPARED {
        let from = thief.cell;
        let Ok(Move::Go(other)) = advance(rule, &mut model, &mut sight, &mut log) else { break };
        match advance(&script, &mut thief, &mut sight, &mut log) {
            Err(stop) => return Some(Parting::Fault(step, stop.message())),
            Ok(Move::Go(own)) if own != other => {
                return Some(Parting::Move { step, from, own, other });
            }
            _ if thief.cell == target => break,
            _ => {}
        }
    }
    None
}

fn failure(why: Message, setup: OnMaze, step: usize) -> Failure {
    (why, Some(Case::Board(setup.into(), step, None)))
}

impl Coding {
    fn built_in(&self, rule: RuleName) -> Rule {
        rule.with(self.setup.sides.next_step, self.setup.sides.search)
    }

    pub(super) fn moves_like(&self, script: Script, name: RuleName) -> Result<Message, Failure> {
        let rule = self.built_in(name);
        let Some((parting, maze)) =
            trials().find_map(|maze| Some((parting(&maze, script, &rule)?, maze)))
        else {
            return Ok(msg!("right-code-like", rule = rule_name(name), trials = TRIALS));
        };
        Err(match parting {
            Parting::Fault(step, why) => failure(why, self.on(maze), step),
            Parting::Move { step, from, own, other } => {
                let mut why = msg!(
                    "wrong-code-move",
                    cell = from,
                    target = maze.goals()[0],
                    own = own,
                    rule = rule_name(name),
                    other = other
                );
                if name == RuleName::NextStep {
                    why = why.then(Mistake::account(&self.slips(script)));
                }
                failure(why, self.on(maze), step)
            }
        })
    }

    /// The wrong versions of next step that it moves like, on every maze.
    pub(super) fn slips(&self, script: Script) -> Vec<Mistake> {
        let fits = |&mistake: &Mistake| {
            trials().all(|maze| {
                parting(&maze, script, &WrongThief(self.setup.sides.next_step, mistake)).is_none()
            })
        };
        Mistake::OF_A_THIEF.into_iter().filter(fits).collect()
    }

    pub(super) fn catches(
        &self,
        script: Script,
        beats: Option<RuleName>,
        at_least: usize,
    ) -> Result<Message, Failure> {
        let (mut caught, mut rivals, mut first_miss) = (0_usize, 0_usize, None);
        for maze in trials() {
            let run = |rule| chase(&Problem::new(&maze)?, rule, 0).map_err(Message::from);
            let own = run(Rule::Script(script))
                .map_err(|why| failure(why, self.on(maze.clone()), usize::MAX))?;
            rivals += usize::from(beats.is_some_and(|rule| {
                run(self.built_in(rule)).is_ok_and(|chase| chase.outcome == Outcome::Caught)
            }));
            if own.outcome == Outcome::Caught {
                caught += 1;
            } else {
                first_miss.get_or_insert((maze, own));
            }
        }
        let mut account =
            msg!("code-catches", caught = caught, trials = TRIALS, percent = caught * 100 / TRIALS);
        if let Some(rule) = beats {
            account =
                msg!("code-rival-catches", own = account, rule = rule_name(rule), caught = rivals);
        }
        let is_enough = caught * 100 >= at_least * TRIALS && (beats.is_none() || caught > rivals);
        match first_miss {
            _ if is_enough => Ok(account),
            Some((maze, chase)) => Err(failure(
                msg!("wrong-code-misses", account = account, ending = ending(&chase)),
                self.on(maze),
                usize::MAX,
            )),
            None => Err((account, None)),
        }
    }
}
