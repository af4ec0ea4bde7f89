//! What G, H and F does a neighbour get?

use super::{Answer, Scene, Task, Verdict};
use crate::compare::LIVE_BUDGET;
use crate::explain::Grain;
use crate::maze::{Cost, Pos, Problem};
use crate::mistake::Mistake;
use crate::search::{Entry, Event, costs_to};
use crate::setup::OnMaze;
use crate::text::{Message, msg};

pub struct Costs {
    setup: OnMaze,
    /// The line that gives the cell its numbers.
    line: usize,
    entry: Entry,
    parent: Pos,
    old_g: Option<Cost>,
    /// The true cost to the goal, which students take for H.
    distance: Option<Cost>,
}

impl Costs {
    /// About the first such cell after `step` or, if there is none, the last before it.
    pub fn new(setup: &OnMaze, step: usize, improved: bool) -> Result<Self, Message> {
        let run = setup.record_search(LIVE_BUDGET)?;
        let fitting = run.events().enumerate().filter_map(|(line, event)| match event {
            Event::Add { next, parent } if !improved => Some((line, next, parent.cell(), None)),
            Event::Improve { next, parent, old_g } if improved => {
                Some((line, next, parent.cell(), Some(old_g)))
            }
            _ => None,
        });
        let after = run.after(step).line;
        let found =
            fitting.clone().find(|&(line, ..)| line > after).or(fitting.clone().next_back());
        let nothing = if improved { msg!("ask-no-better-parent") } else { msg!("ask-nothing") };
        let (line, entry, parent, old_g) = found.ok_or(nothing)?;
        let target = Problem::new(&setup.world)?.target();
        let distance = costs_to(&setup.world, target, &[entry.node.cell()], LIVE_BUDGET)[0];
        Ok(Self { setup: setup.clone(), line, entry, parent, old_g, distance })
    }
}

fn whole(cost: Cost) -> i32 {
    cost.to_f64() as i32
}

impl Task for Costs {
    fn prompt(&self) -> Option<Message> {
        let (cell, parent) = (self.entry.node.cell(), self.parent);
        Some(match self.old_g {
            None => msg!("ask-costs", cell = cell, parent = parent),
            Some(_) => msg!("ask-costs-again", cell = cell, parent = parent),
        })
    }

    fn hint(&self) -> Option<Message> {
        let toll = self.setup.world.cost_to_enter(self.entry.node.cell());
        Some(msg!("hint-costs", parent = self.parent, g = self.entry.g - toll, toll = toll))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Costs { g, h, f } = answer else { return Verdict::other_kind() };
        let entry = self.entry;
        let (true_g, true_h) = (whole(entry.g), whole(entry.h));
        Verdict::Wrong(match (g == true_g, h == true_h) {
            (true, true) if f == whole(entry.f()) => {
                return Verdict::Right(msg!("right-costs", g = g, h = h, f = f));
            }
            (true, true) => msg!("wrong-f"),
            (false, false) if (g, h) == (true_h, true_g) => msg!("wrong-g-h-swapped"),
            (false, _) if Some(g) == self.old_g.map(whole) => msg!("wrong-g-old"),
            (false, _) => msg!("wrong-g"),
            (true, false) if Some(h) == self.distance.map(whole) => msg!("wrong-h-true-distance"),
            (true, false) => msg!("wrong-h"),
        })
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let [g, h, f] = [self.entry.g, self.entry.h, self.entry.f()].map(whole);
        Ok(Some([Answer::Costs { g, h, f }, Answer::Costs { g: g - 1, h, f: f - 1 }]))
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let is_hidden = !(practice && answer.is_some_and(|answer| self.mark(answer).is_right()));
        let scene = Scene::at(&self.setup, self.line - usize::from(is_hidden));
        Some(Scene {
            grain: Grain::Line,
            asked: is_hidden.then_some(self.entry.node.cell()),
            ..scene
        })
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let keeps_old =
            matches!(*answer, Answer::Costs { g, .. } if Some(g) == self.old_g.map(whole));
        keeps_old.then_some(Mistake::NoReparent).into_iter().collect()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let h = whole(self.entry.h);
        self.old_g
            .map(whole)
            .map(|g| (Mistake::NoReparent, Answer::Costs { g, h, f: g + h }))
            .into_iter()
            .collect()
    }

    /// Equal numbers would hide a swap of the two.
    fn difficulty(&self) -> Option<usize> {
        (self.entry.g != self.entry.h).then_some(whole(self.entry.f()) as usize)
    }
}
