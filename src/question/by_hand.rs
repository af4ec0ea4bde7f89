//! A whole search, driven by the student: he takes each cell, then follows the parents back.

use super::next_cell::{has_a_wrong_choice, objection, with_ties};
use super::printed::Expansions;
use super::{Answer, Scene, Task, Verdict};
use crate::compare::LIVE_BUDGET;
use crate::explain::Grain;
use crate::maze::Pos;
use crate::mistake::Mistake;
use crate::search::{Event, RecordedSearch, Status};
use crate::setup::OnMaze;
use crate::text::{Message, msg};

pub struct ByHand {
    setup: OnMaze,
    own: RecordedSearch,
    expansions: Expansions,
    ties_fixed: bool,
}

/// How far a student's clicks lead.
struct Drive {
    run: RecordedSearch,
    taken: usize,
    /// The cells clicked on the way back from the goal, once he has taken it.
    back: Option<usize>,
    /// Why the next click was not followed.
    objection: Option<Message>,
}

impl Drive {
    fn clicks(&self) -> usize {
        self.taken + self.back.unwrap_or(0)
    }

    /// The parents, from the goal's to the start.
    fn way_back(&self) -> Vec<Pos> {
        self.run.at(usize::MAX).path_in_cells().into_iter().rev().skip(1).collect()
    }
}

fn clicks_of(answer: Option<&Answer>) -> &[Pos] {
    if let Some(Answer::Search(cells)) = answer { cells } else { &[] }
}

impl ByHand {
    pub fn new(setup: &OnMaze, ties_fixed: bool) -> Result<Self, Message> {
        Ok(Self {
            setup: setup.clone(),
            own: setup.record_search(LIVE_BUDGET)?,
            expansions: Expansions::new(setup)?,
            ties_fixed,
        })
    }

    fn picking(&self, picks: &[Pos]) -> OnMaze {
        let mut setup = self.setup.clone();
        setup.sides.picks = picks.to_vec();
        setup
    }

    /// Follows the clicks until one is wrong or, when not `strict`, until one is impossible.
    fn drive(&self, clicks: &[Pos], strict: bool) -> Drive {
        let setup = self.picking(clicks);
        let run = setup.record_search(LIVE_BUDGET).expect("the same maze was searched before");
        let mut drive = Drive { run, taken: 0, back: None, objection: None };
        for &cell in clicks {
            let at = drive.run.after(drive.taken);
            let is_open = at.cell(cell).is_some_and(|(_, status)| status == Status::Open);
            if strict || !is_open {
                drive.objection = objection(&setup.world, at, cell, self.ties_fixed);
            }
            if drive.objection.is_some() {
                return drive;
            }
            drive.taken += 1;
            if setup.world.goals().contains(&cell) {
                let (given, parents) = (&clicks[drive.taken..], drive.way_back());
                let agreed = given.iter().zip(&parents).take_while(|(a, b)| a == b).count();
                let back = if strict { agreed } else { given.len() };
                drive.back = Some(back);
                drive.objection = given.get(back).map(|&wrong| {
                    msg!("wrong-parent", cell = wrong, child = clicks[drive.clicks() - 1])
                });
                break;
            }
        }
        drive
    }

    fn has_ended(&self, drive: &Drive, clicks: &[Pos]) -> bool {
        match drive.back {
            Some(_) => self.setup.world.starts().first() == clicks.get(drive.clicks() - 1),
            None => drive.run.after(drive.taken).open().is_empty(),
        }
    }
}

impl Task for ByHand {
    fn prompt(&self) -> Option<Message> {
        Some(with_ties(msg!("ask-search"), self.own.options.ties, self.ties_fixed))
    }

    fn hint(&self) -> Option<Message> {
        Some(msg!("hint-search"))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let Answer::Search(clicks) = answer else { return Verdict::other_kind() };
        let drive = self.drive(clicks, true);
        let (end, has_ended) = (drive.run.at(usize::MAX), self.has_ended(&drive, clicks));
        match (drive.objection.clone(), end.event()) {
            (Some(reason), _) => Verdict::Wrong(reason),
            (_, Event::Found(goal)) if has_ended => {
                Verdict::Right(msg!("right-search", cost = goal.g, expanded = end.expanded()))
            }
            _ if has_ended => Verdict::Right(msg!("right-search-no-path")),
            _ if drive.back.is_some() => Verdict::Unfinished(msg!("going-back")),
            _ => Verdict::Unfinished(msg!("going-on", taken = drive.taken)),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let taken: Vec<Pos> = self.own.taken().map(|node| node.cell()).collect();
        let right = [taken.clone(), self.drive(&taken, true).way_back()].concat();
        Ok(Some([right, vec![taken[0]; 2]].map(Answer::Search)))
    }

    fn can_go_wrong(&self) -> bool {
        (0..self.own.steps.last_step())
            .any(|step| has_a_wrong_choice(self.own.after(step), self.ties_fixed))
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let clicks = clicks_of(answer);
        let drive = self.drive(clicks, practice);
        let steps = &drive.run.steps;
        let is_over = practice && drive.objection.is_none() && self.has_ended(&drive, clicks);
        let (line, grain) = match drive.back {
            _ if is_over => (steps.last_line(), Grain::Step),
            // The goal is taken, and the path not yet drawn.
            Some(_) => (steps.first_line_of(drive.taken), Grain::Line),
            None => (steps.last_line_of(drive.taken), Grain::Step),
        };
        let setup = self.picking(&clicks[..drive.taken]);
        // Once the path is drawn, marks on it would only hide it.
        let marked = if is_over { drive.taken } else { clicks.len().min(drive.clicks() + 1) };
        let chosen = clicks[drive.taken..marked].to_vec();
        Some(Scene { grain, chosen, is_driven: !is_over, ..Scene::at(&setup, line) })
    }

    /// A click takes the place of a wrong one.
    fn click(&self, so_far: Option<&Answer>, cell: Pos, practice: bool) -> Option<Answer> {
        let clicks = clicks_of(so_far);
        let drive = self.drive(clicks, practice);
        let next = [&clicks[..drive.clicks()], &[cell]].concat();
        let is_possible = practice || self.drive(&next, false).objection.is_none();
        (is_possible && !self.has_ended(&drive, clicks)).then_some(Answer::Search(next))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        let clicks = clicks_of(Some(answer));
        self.has_ended(&self.drive(clicks, false), clicks)
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let mut parts =
            clicks_of(Some(answer)).split_inclusive(|cell| self.setup.world.goals().contains(cell));
        parts.next().map(|taken| self.expansions.diagnose(taken).fitting).unwrap_or_default()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let made = self.expansions.mistaken();
        made.map(|(mistake, cells)| (mistake, Answer::Search(cells))).collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.own.steps.last_step())
    }
}
