//! A whole search, driven by the student: he takes each node, then follows the parents back.

use super::brief::{Brief, Course, MOST_TAKEN, Tying};
use super::kind::{Kind, on_room};
use super::next_cell::{has_a_wrong_choice, misled, objection, taking};
use super::{Answer, Scene, Task, Verdict};
use crate::explain::Grain;
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::mistake::Mistake;
use crate::setup::Setup;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByHand(Tying);

impl Kind for ByHand {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-by-hand"), on_room(""))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Tying::read(fields).map(Self)
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let brief = Brief::new(setup, self.0)?;
        Ok(Box::new(Posed { own: brief.whole_course(MOST_TAKEN)?, brief }))
    }
}

struct Posed {
    brief: Brief,
    own: Course,
}

/// How far a student's clicks lead.
#[derive(Default)]
struct Drive {
    taken: usize,
    /// The path from its end, but for a goal that he has just taken.
    way_back: Vec<Node>,
    /// How many nodes he has clicked on that way, once the search has arrived.
    back: Option<usize>,
    /// Why the next click was not followed.
    objection: Option<Message>,
    has_ended: bool,
    open: Vec<(Node, String)>,
}

impl Drive {
    fn clicks(&self) -> usize {
        self.taken + self.back.unwrap_or(0)
    }
}

impl Posed {
    fn clicks_of(&self, answer: Option<&Answer>) -> Option<Vec<Node>> {
        self.brief.clicked(
            answer.filter(|answer| matches!(answer, Answer::Search(_) | Answer::Nodes(_)))?,
        )
    }

    /// Follows the clicks until one is wrong or, when not `strict`, until one is impossible.
    fn drive(&self, clicks: &[Node], strict: bool) -> Drive {
        let (quest, names) = (self.brief.quest(), &self.brief.names);
        let (mut replica, mut drive) = (self.brief.replica(&quest, None), Drive::default());
        while let Some(&node) = clicks.get(drive.taken).filter(|_| !replica.has_arrived()) {
            if strict || replica.open_entry(node).is_none() {
                let mistakes = || taking(&misled(&self.brief, &clicks[..drive.taken]), node);
                drive.objection = objection(&self.brief, &replica, node, mistakes);
            }
            if drive.objection.is_some() {
                break;
            }
            replica.take(node);
            drive.taken += 1;
        }
        (drive.has_ended, drive.open) = (replica.has_ended(), self.brief.open_states(&replica));
        if replica.has_arrived() {
            let (mut path, (taken, given)) = (replica.path(), clicks.split_at(drive.taken));
            let start = path[0];
            path.pop_if(|goal| taken.last() == Some(goal));
            drive.way_back = path.into_iter().rev().collect();
            let agreed = given.iter().zip(&drive.way_back).take_while(|(a, b)| a == b).count();
            drive.back = Some(if strict { agreed } else { given.len() });
            let last = clicks[drive.clicks() - 1];
            drive.has_ended =
                last == start && (drive.clicks() > drive.taken || drive.way_back.is_empty());
            let wrong = clicks.get(drive.clicks()).map(|&wrong| names.in_prose(wrong));
            drive.objection = wrong.map(|cell| {
                self.brief.worded(match drive.way_back.first() {
                    Some(&goal) if agreed == 0 && replica.is_goal(goal) => {
                        msg!("wrong-not-goal", cell = cell)
                    }
                    _ => msg!("wrong-parent", cell = cell, child = names.in_prose(last)),
                })
            });
        }
        drive
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        Some(self.brief.stating(if self.brief.is_plain() {
            msg!("ask-search")
        } else {
            msg!("ask-search-of-any")
        }))
    }

    fn hint(&self) -> Option<Message> {
        Some(if self.brief.is_plain() { msg!("hint-search") } else { self.brief.hint() })
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let Some(clicks) = self.clicks_of(Some(answer)) else { return Verdict::other_kind() };
        let (drive, worded) = (self.drive(&clicks, true), |words| self.brief.worded(words));
        match (drive.objection, drive.back) {
            (Some(reason), _) => Verdict::Wrong(reason),
            (_, Some(_)) if drive.has_ended => {
                let run = self.brief.record(&clicks[..drive.taken]);
                let cost = self.brief.names.cost(run.cost().unwrap_or_default());
                Verdict::Right(worded(msg!(
                    "right-search",
                    cost = cost,
                    expanded = run.at(usize::MAX).expanded()
                )))
            }
            _ if drive.has_ended => Verdict::Right(msg!("right-search-no-path")),
            (_, Some(_)) if drive.way_back.first() == self.own.path.last() => {
                Verdict::Unfinished(msg!("going-back-from-goal"))
            }
            (_, Some(_)) => Verdict::Unfinished(worded(msg!("going-back"))),
            _ => Verdict::Unfinished(worded(msg!("going-on", taken = drive.taken))),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let taken = &self.own.taken;
        let right = [taken.clone(), self.drive(taken, true).way_back].concat();
        Ok(Some(
            [right.clone(), [&right[..], &taken[..1]].concat()]
                .map(|nodes| self.brief.clicks(&nodes)),
        ))
    }

    fn can_go_wrong(&self) -> bool {
        let quest = self.brief.quest();
        let mut replica = self.brief.replica(&quest, None);
        self.own
            .taken
            .iter()
            .any(|&node| (has_a_wrong_choice(&self.brief, &replica), replica.take(node)).0)
    }

    fn has_many_answers(&self) -> bool {
        self.brief.leaves_ties()
    }

    fn parts(&self, answer: &Answer) -> [usize; 2] {
        [
            usize::from(
                self.clicks_of(Some(answer))
                    .is_some_and(|clicks| self.drive(&clicks, true).back.is_some()),
            ),
            2,
        ]
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let clicks = self.clicks_of(answer).unwrap_or_default();
        let drive = self.drive(&clicks, practice);
        let run = self.brief.record(&clicks[..drive.taken]);
        let is_over = practice && drive.objection.is_none() && drive.has_ended;
        let (line, grain) = match drive.back {
            _ if is_over => (run.steps.last_line(), Grain::Step),
            // The goal is reached, and the path not yet drawn.
            Some(_) => (run.steps.last_line().saturating_sub(1), Grain::Line),
            None => (
                run.before_take(drive.taken)
                    .map_or(run.steps.last_line_of(drive.taken), |at| at.line),
                Grain::Step,
            ),
        };
        // Once the path is drawn, marks on it would only hide it.
        let marked = if is_over { drive.taken } else { clicks.len().min(drive.clicks() + 1) };
        let (chosen, setup) =
            (clicks[drive.taken..marked].to_vec(), self.brief.picking(&clicks[..drive.taken]));
        Some(Scene { grain, chosen, is_driven: !is_over, ..Scene::at(&setup, line) })
    }

    /// A click takes the place of a wrong one.
    fn pick(&self, so_far: Option<&Answer>, node: Node, practice: bool) -> Option<Answer> {
        let clicks = self.clicks_of(so_far).unwrap_or_default();
        let drive = self.drive(&clicks, practice);
        let next = [&clicks[..drive.clicks()], &[node]].concat();
        let is_possible = practice || self.drive(&next, false).objection.is_none();
        (is_possible && !drive.has_ended).then(|| self.brief.clicks(&next))
    }

    /// On the way back, they are all the states that he took.
    fn candidates(&self, so_far: Option<&Answer>, practice: bool) -> Vec<(Node, String)> {
        let clicks = self.clicks_of(so_far).unwrap_or_default();
        let drive = self.drive(&clicks, practice);
        if drive.back.is_none() || drive.has_ended || !self.brief.setup.is_puzzle() {
            return drive.open;
        }
        let seen = std::collections::BTreeSet::from_iter(
            clicks[..drive.taken].iter().chain(&drive.way_back),
        );
        seen.into_iter().map(|&node| (node, String::new())).collect()
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        self.clicks_of(Some(answer)).is_some_and(|clicks| self.drive(&clicks, false).has_ended)
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let (clicks, quest) =
            (self.clicks_of(Some(answer)).unwrap_or_default(), self.brief.quest());
        let replica = self.brief.replica(&quest, None);
        let taken = clicks.split_inclusive(|&node| replica.is_goal(node)).next();
        taken.map(|taken| self.brief.mistakes(taken, None)).unwrap_or_default()
    }

    /// The board keeps the lists, so he cannot get those wrong.
    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let shows = |mistake: &Mistake| {
            self.brief.is_plain() || matches!(mistake, Mistake::LowestG | Mistake::LowestH)
        };
        let made =
            self.brief.mistaken(MOST_TAKEN).into_iter().filter(|(mistake, _)| shows(mistake));
        made.map(|(mistake, nodes)| (mistake, self.brief.clicks(&nodes))).collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.brief.record(&[]).steps.last_step())
    }
}
