//! What G, H and F does a neighbour get?

use super::brief::{Brief, Tying};
use super::kind::{Kind, on_room, read_step};
use super::{Answer, Field, Input, Scene, Task, Verdict, conventions};
use crate::compare::LIVE_BUDGET;
use crate::explain::Grain;
use crate::graph::{Node, cost_from};
use crate::keys::{Fault, Fields};
use crate::maze::Cost;
use crate::mistake::Mistake;
use crate::search::{Entry, Event, Quest, costs_to};
use crate::setup::Setup;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    step: usize,
    /// Whether it is about one that gets a better parent, and not about a new one.
    improved: bool,
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Neighbour {
    New,
    Improved,
}

impl Kind for Costs {
    fn keys() -> &'static [&'static str] {
        &["neighbour"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-costs"), on_room("step = 3\n"))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self {
            step: read_step(fields)?,
            improved: fields.choice("neighbour")? == Some(Neighbour::Improved),
        })
    }

    fn step(&mut self) -> Option<&mut usize> {
        Some(&mut self.step)
    }

    /// About the first such node after its step or, if there is none, the last before it.
    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let brief = Brief::new(setup, Tying::Usual)?;
        let run = brief.record(&[]);
        let fitting = run.events().enumerate().filter_map(|(line, event)| match event {
            Event::Add { next, parent } if !self.improved => Some((line, next, parent, None)),
            Event::Improve { next, parent, old_g } | Event::Reopen { next, parent, old_g }
                if self.improved =>
            {
                Some((line, next, parent, Some(old_g)))
            }
            _ => None,
        });
        let after = run.after(self.step).line;
        let found =
            fitting.clone().find(|&(line, ..)| line > after).or(fitting.clone().next_back());
        let nothing =
            if self.improved { msg!("ask-no-better-parent") } else { msg!("ask-nothing") };
        let (line, entry, parent, old_g) = found.ok_or(nothing)?;
        let distance = match brief.quest() {
            Quest::Maze(problem) if brief.is_plain() => {
                costs_to(problem.maze, problem.target(), &[entry.node.cell()], LIVE_BUDGET)[0]
            }
            _ => None,
        };
        let parents_g = run.row(entry.number).parent.map_or(Cost::ZERO, |parent| parent.g);
        let [cell, from] = [entry.node, parent].map(|node: Node| brief.names.in_prose(node));
        Ok(Box::new(Posed { brief, line, entry, cell, parent: from, parents_g, old_g, distance }))
    }
}

struct Posed {
    brief: Brief,
    /// The line that gives the node its numbers.
    line: usize,
    entry: Entry,
    cell: String,
    parent: String,
    parents_g: Cost,
    old_g: Option<Cost>,
    /// The true cost to the goal, which students take for H.
    distance: Option<Cost>,
}

impl Posed {
    /// G alone, for a search that has no H.
    fn right(&self) -> Vec<Cost> {
        let asked = if self.brief.options().algorithm.guesses() { 3 } else { 1 };
        [self.entry.g, self.entry.h, self.entry.f()][..asked].to_vec()
    }

    /// Only on a plain maze are they always whole.
    fn answer(&self, g: Cost) -> Answer {
        let all = [g, self.entry.h, g + self.entry.h];
        let [g, h, f] = all.map(|cost| cost.to_f64() as i32);
        match self.brief.is_plain() {
            true => Answer::Costs { g, h, f },
            false => Answer::typed(
                all[..self.right().len()].iter().map(|&cost| self.brief.names.cost(cost)),
            ),
        }
    }

    /// Whether he gives that number in that place.
    fn gives(&self, answer: &Answer, place: usize, cost: Option<Cost>) -> bool {
        let given = match *answer {
            Answer::Costs { g, h, f } => Some(f64::from([g, h, f][place])),
            _ => cost_from(answer.field(place)).ok().map(Cost::to_f64),
        };
        let slack = if self.brief.setup.world.is_graph() { 1e-9 } else { 0.0501 };
        given.zip(cost).is_some_and(|(given, cost)| (given - cost.to_f64()).abs() <= slack)
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        let (cell, parent) = (self.cell.as_str(), self.parent.as_str());
        Some(match self.old_g {
            _ if !self.brief.is_plain() => {
                let asked = msg!("ask-costs-of-any", cell = cell, parent = parent);
                self.brief.worded(conventions::under(
                    asked,
                    &self.brief.setup,
                    self.brief.holds_ties,
                ))
            }
            None => msg!("ask-costs", cell = cell, parent = parent),
            Some(_) => msg!("ask-costs-again", cell = cell, parent = parent),
        })
    }

    fn hint(&self) -> Option<Message> {
        let (parent, [g, toll]) = (
            self.parent.as_str(),
            [self.parents_g, self.entry.g - self.parents_g].map(|cost| self.brief.names.cost(cost)),
        );
        Some(if self.brief.is_plain() {
            msg!("hint-costs", parent = parent, g = g, toll = toll)
        } else {
            msg!("hint-g", parent = parent, g = g, toll = toll)
        })
    }

    fn input(&self, _: &[String]) -> Input {
        let fields = ["G", "H", "F"].into_iter().take(self.right().len()).enumerate();
        let fields =
            fields.map(|(place, letter)| Field::typed(place, msg!("verbatim", text = letter)));
        if self.brief.is_plain() { Input::Costs } else { Input::Fields(fields.collect()) }
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        if !matches!(answer, Answer::Costs { .. } | Answer::Typed { .. }) {
            return Verdict::other_kind();
        }
        let (Entry { g, h, .. }, gives) =
            (self.entry, |place, cost| self.gives(answer, place, cost));
        let written = |cost| self.brief.names.cost(cost);
        Verdict::Wrong(self.brief.worded(match self.slips(answer)[..] {
            [] if self.right().len() == 1 => return Verdict::Right(msg!("right-number")),
            [] => {
                return Verdict::Right(msg!(
                    "right-costs",
                    g = written(g),
                    h = written(h),
                    f = written(g + h)
                ));
            }
            [0, 1, ..] if gives(0, Some(h)) && gives(1, Some(g)) => msg!("wrong-g-h-swapped"),
            [0, ..] if gives(0, self.old_g) => msg!("wrong-g-old"),
            [0, ..] => msg!("wrong-g"),
            [1, ..] if gives(1, self.distance) => msg!("wrong-h-true-distance"),
            [1, ..] if self.brief.is_plain() => msg!("wrong-h"),
            [1, ..] => msg!("wrong-h-of-any"),
            _ => msg!("wrong-f"),
        }))
    }

    fn slips(&self, answer: &Answer) -> Vec<usize> {
        let right = self.right().into_iter().enumerate();
        right
            .filter(|&(place, cost)| !self.gives(answer, place, Some(cost)))
            .map(|(place, _)| place)
            .collect()
    }

    fn parts(&self, answer: &Answer) -> [usize; 2] {
        [self.right().len() - self.slips(answer).len(), self.right().len()]
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        Ok(Some([self.entry.g, self.entry.g + Cost::whole(1)].map(|g| self.answer(g))))
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let is_hidden = !(practice && answer.is_some_and(|answer| self.mark(answer).is_right()));
        let scene = Scene::at(&self.brief.setup, self.line - usize::from(is_hidden));
        Some(Scene { grain: Grain::Line, asked: is_hidden.then_some(self.entry.node), ..scene })
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        self.brief.is_plain()
            || (0..self.right().len()).all(|place| !answer.field(place).is_empty())
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        answer
            .fields()
            .iter()
            .filter(|field| !field.trim().is_empty())
            .find_map(|field| cost_from(field).err())
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        self.gives(answer, 0, self.old_g).then_some(Mistake::NoReparent).into_iter().collect()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        self.old_g.map(|g| (Mistake::NoReparent, self.answer(g))).into_iter().collect()
    }

    /// Equal numbers would hide a swap of the two.
    fn difficulty(&self) -> Option<usize> {
        (self.entry.g != self.entry.h).then_some(self.entry.f().to_f64() as usize)
    }
}
