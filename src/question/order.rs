//! The nodes in the order expanded, and the path.

use std::collections::BTreeSet;

use super::brief::{Brief, Course, Tying};
use super::kind::{Kind, on_graph};
use super::{Answer, Field, Input, Scene, Task, Verdict, typed};
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::mistake::Mistake;
use crate::search::{Exit, Space};
use crate::setup::Setup;
use crate::text::{Message, msg};

const MOST_LISTED: usize = 60;
const ORDER: usize = 0;
const PATH: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    tying: Tying,
    /// If only so many nodes are asked for, and no path.
    first: Option<usize>,
}

impl Kind for Order {
    fn keys() -> &'static [&'static str] {
        &["first"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-order"), on_graph(""))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { first: fields.number("first", 2..=MOST_LISTED)?, tying: Tying::read(fields)? })
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let brief = Brief::new(setup, self.tying)?;
        let own = self.first.map_or_else(
            || brief.whole_course(MOST_LISTED),
            |first| Ok(brief.course(None, first)),
        )?;
        Ok(Box::new(Posed { first: self.first.map(|_| own.taken.len()), own, brief }))
    }
}

struct Posed {
    brief: Brief,
    own: Course,
    first: Option<usize>,
}

impl Posed {
    fn nodes(&self, answer: &Answer, place: usize) -> Result<Vec<Node>, Message> {
        typed::nodes(&self.brief.names, answer.field(place))
    }

    fn answer(&self, taken: &[Node], path: &[Node]) -> Answer {
        let lists = [taken, path].map(|nodes| typed::write_nodes(&self.brief.names, nodes));
        Answer::typed(lists.into_iter().take(2 - usize::from(self.first.is_some())))
    }

    /// What is wrong with the order, and with the path. After a right order, the path is that order's.
    fn faults(&self, answer: &Answer) -> [Option<Message>; 2] {
        let quest = self.brief.quest();
        let mut replica = self.brief.replica(&quest, None);
        let of_order = self.nodes(answer, ORDER).and_then(|mut nodes| {
            nodes.truncate(self.first.unwrap_or(usize::MAX));
            let agreed = self.brief.follow(&mut replica, &nodes);
            match nodes.get(agreed).and_then(|&node| self.brief.objection(&replica, node)) {
                Some(why) => Err(msg!("wrong-at-place", place = agreed + 1, why = why)),
                None if Some(agreed) == self.first || self.brief.finish(&mut replica) => Ok(()),
                None => Err(msg!("wrong-stops-early", taken = agreed)),
            }
        });
        let right = if of_order.is_ok() { replica.path() } else { self.own.path.clone() };
        let of_path = self.nodes(answer, PATH).and_then(|path| match path == right {
            _ if self.first.is_some() => Ok(()),
            true if !answer.field(PATH).is_empty() || of_order.is_ok() => Ok(()),
            _ => Err(self.brief.worded(msg!("wrong-path"))),
        });
        [of_order.err(), of_path.err()]
    }

    /// Whether his list has reached a goal, so that clicks go to the path.
    fn is_at_path(&self, answer: &Answer) -> bool {
        let quest = self.brief.quest();
        let has_goal = |nodes: Vec<Node>| {
            nodes.last().is_some_and(|&last| quest.space(self.brief.options()).is_goal(last))
        };
        let is_two_way = self.brief.options().algorithm == crate::search::Algorithm::Bidirectional;
        self.first.is_none()
            && (!answer.field(PATH).is_empty()
                || !is_two_way && self.nodes(answer, ORDER).is_ok_and(has_goal))
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        let asked =
            self.first.map_or(msg!("ask-order"), |first| msg!("ask-order-first", first = first));
        let named = if self.brief.is_plain() {
            asked.then(msg!("convention-search", name = msg!("rule-astar")))
        } else {
            asked
        };
        Some(self.brief.stating(named))
    }

    fn hint(&self) -> Option<Message> {
        Some(self.brief.hint())
    }

    fn input(&self, _: &[String]) -> Input {
        let path = self.first.is_none().then(|| Field::typed(PATH, msg!("field-path")));
        Input::Fields([Field::typed(ORDER, msg!("field-order"))].into_iter().chain(path).collect())
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        match self.faults(answer) {
            [None, None] => Verdict::Right(msg!("right-order")),
            [None, Some(why)] => Verdict::Wrong(msg!("right-order-only").then(why)),
            [Some(why), _] => {
                Verdict::Wrong(self.brief.worded(Mistake::after(why, &self.mistakes(answer))))
            }
        }
    }

    fn slips(&self, answer: &Answer) -> Vec<usize> {
        [ORDER, PATH]
            .into_iter()
            .zip(self.faults(answer))
            .filter_map(|(place, fault)| fault.map(|_| place))
            .collect()
    }

    fn parts(&self, answer: &Answer) -> [usize; 2] {
        let parts = 2 - usize::from(self.first.is_some());
        [parts.saturating_sub(self.slips(answer).len()), parts]
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let Course { taken, path, .. } = &self.own;
        Ok(Some([self.answer(taken, path), self.answer(&[], &[])]))
    }

    fn has_many_answers(&self) -> bool {
        self.brief.leaves_ties()
    }

    fn scene(&self, _: Option<&Answer>, _: bool) -> Option<Scene> {
        Some(Scene::bare(&self.brief.setup))
    }

    fn pick(&self, so_far: Option<&Answer>, node: Node, _: bool) -> Option<Answer> {
        let place = if so_far.is_some_and(|answer| self.is_at_path(answer)) { PATH } else { ORDER };
        let mut nodes = so_far.map_or(Ok(Vec::new()), |answer| self.nodes(answer, place)).ok()?;
        nodes.push(node);
        (nodes.len() <= MOST_LISTED).then(|| {
            Answer::with_field(so_far, place, typed::write_nodes(&self.brief.names, &nodes))
        })
    }

    /// The states that he has given, and those one move from them.
    fn candidates(&self, so_far: Option<&Answer>, _: bool) -> Vec<(Node, String)> {
        if !self.brief.setup.is_puzzle() {
            return Vec::new();
        }
        let quest = self.brief.quest();
        let space = quest.space(self.brief.options());
        let given = so_far.and_then(|answer| self.nodes(answer, ORDER).ok()).unwrap_or_default();
        let beside = given
            .iter()
            .flat_map(|&node| space.exits(node).filter_map(Exit::open))
            .map(|(next, _)| next);
        let all = BTreeSet::from_iter(beside.chain(given.iter().copied()).chain([space.start()]));
        all.into_iter().map(|node| (node, String::new())).collect()
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        !answer.field(ORDER).is_empty() && (self.first.is_some() || !answer.field(PATH).is_empty())
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        [ORDER, PATH].into_iter().find_map(|place| self.nodes(answer, place).err())
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        self.nodes(answer, ORDER)
            .map(|nodes| self.brief.mistakes(&nodes, self.first))
            .unwrap_or_default()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let all = self.brief.mistaken(self.first.unwrap_or(MOST_LISTED)).into_iter();
        all.map(|(mistake, taken)| (mistake, self.answer(&taken, &[]))).collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.own.taken.len())
    }
}
