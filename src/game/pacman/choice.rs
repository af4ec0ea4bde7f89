//! One move of one ghost: his mode gives a target, and his rule a way toward it.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::streets::exits;
use super::{Aim, Dice, Mode, Outlook, Personality, Reason, Rules, Streets};
use crate::chase::{Chaser, Decide, Event, Move, NextStep, Rule, RuleName, Sight};
use crate::maze::{Dir, Pos};
use crate::script::{Given, Reply, Role, Script};
use crate::search::Workspace;
use crate::trace::SourceLine;
use crate::trace::{Budget, Recorder, Stop};

/// The two halves of a ghost's mind: where he aims, and how he gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mind {
    pub personality: Personality,
    pub rule: RuleName,
    /// A student's own way of aiming, in place of the personality's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Script>,
}

impl Rules {
    pub fn minds(&self) -> [Mind; 4] {
        use Personality::*;
        [Blinky, Pinky, Inky, Clyde].map(|personality| Mind {
            personality,
            rule: self.chaser,
            target: None,
        })
    }
}

/// All that a move depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub ghost: usize,
    pub mind: Mind,
    pub mode: Mode,
    pub scene: Outlook,
    pub chaser: Chaser,
    pub must_reverse: bool,
    /// The other ghosts who are in the streets.
    pub others: [Option<Pos>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// For A*, the target has been moved to the floor.
    Follow {
        rule: Rule,
        target: Pos,
    },
    Reverse,
    Random,
    /// He is on his own target, so A* has nowhere to go.
    StepAside,
}

/// A move and all that went into it, so that it can be run again and explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub situation: Situation,
    /// A frightened ghost has none.
    pub aim: Option<Aim>,
    pub act: Act,
    /// The way that his rule chose, if he left it to another ghost.
    pub avoided: Option<Dir>,
    pub went: Option<Dir>,
    /// The cells that he examined.
    pub work: usize,
}

impl Outlook {
    /// What a script is told of it.
    pub fn given(self) -> Given {
        Given {
            facing: self.facing,
            ghosts: vec![(self.blinky, false)],
            ..Given::new(Role::Target, self.own, self.player)
        }
    }
}

struct Tally(usize, Budget);

impl Recorder<Event> for Tally {
    fn note_at(&mut self, event: Event, _: SourceLine) -> Result<(), Stop> {
        self.0 += event.work();
        self.1.note(event)
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.1
    }
}

impl Situation {
    /// Also returns the chaser with what his rule now remembers. He has not moved yet.
    pub fn choose(
        self,
        streets: &Streets,
        rules: &Rules,
        dice: &mut Dice,
        workspace: &mut Workspace,
    ) -> Result<(Choice, Chaser), Stop> {
        let (maze, scene, mut chaser) = (&*streets.maze, self.scene, self.chaser.clone());
        let back =
            chaser.last_move.map(Dir::opposite).filter(|&back| !maze.is_blocked(scene.own, back));
        let onward = exits(maze, scene.own).filter(|&dir| Some(dir) != back);
        let is_taken = |dir| {
            let cell = maze.neighbour(scene.own, dir);
            rules.avoids_others
                && self.others.iter().flatten().any(|&other| streets.share_a_corridor(cell, other))
        };
        let free = onward.clone().filter(|&dir| !is_taken(dir));
        let apart = |dir, place| maze.neighbour(scene.own, dir).squared_distance(place);

        let aim = match self.mode {
            Mode::Frightened => None,
            Mode::Scatter => Some(Aim { target: scene.corner, reason: Reason::Scatter }),
            _ if let Some(script) = self.mind.target => {
                match script.call(maze, &scene.given()).map_err(Stop::Failed)? {
                    Reply::Aim(target) => Some(Aim { target, reason: Reason::Script }),
                    _ => None,
                }
            }
            _ => Some(self.mind.personality.aim(scene, rules.aims)),
        };
        let act = match (aim, self.mind.rule) {
            _ if self.must_reverse && back.is_some() => Act::Reverse,
            (None, _) if rules.flees => Act::Follow {
                rule: Rule::NextStep(NextStep { flees: true, ..NextStep::default() }),
                target: scene.player,
            },
            (None, _) => Act::Random,
            (Some(aim), RuleName::AStar) => match streets.nearest_open(aim.target) {
                target if target == scene.own => Act::StepAside,
                target => Act::Follow { rule: RuleName::AStar.with_defaults(), target },
            },
            (Some(aim), rule) => Act::Follow { rule: rule.with_defaults(), target: aim.target },
        };
        let mut tally = Tally(0, Budget::SILENT);
        let mut went = match act {
            Act::Reverse => back,
            Act::Random => {
                let ways: Vec<Dir> = if free.clone().count() > 0 {
                    free.clone().collect()
                } else {
                    onward.collect()
                };
                ways.choose(dice).copied().or(back)
            }
            Act::StepAside => {
                exits(maze, scene.own).min_by_key(|&dir| Reverse(apart(dir, scene.player)))
            }
            Act::Follow { rule, target } => {
                match rule.decide(
                    &mut chaser,
                    &mut Sight { maze, target, workspace },
                    &mut tally,
                )? {
                    Move::Go(dir) => Some(dir),
                    Move::BoxedIn | Move::NoPath => None,
                }
            }
        };

        let mut avoided = None;
        if let Act::Follow { target, .. } = act
            && went.is_some_and(is_taken)
            && let Some(best) = free.min_by_key(|&dir| apart(dir, target))
        {
            avoided = went.replace(best);
        }
        Ok((Choice { situation: self, aim, act, avoided, went, work: tally.0 }, chaser))
    }
}
