//! Is H admissible, and is it consistent? If not, where does that show?

use super::kind::{Kind, on_graph, small};
use super::{Answer, Field, Input, Scene, Task, Verdict, typed};
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::search::{Names, Review};
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::world::World;

/// Each is followed by the field that shows it to be false.
const ADMISSIBLE: usize = 0;
const CONSISTENT: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit;

impl Kind for Audit {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-audit"), on_graph("").replace("h(B) = 3", "h(B) = 2"))]
    }

    fn read(_: &mut Fields) -> Result<Self, Fault> {
        Ok(Self)
    }

    fn fits(&self, world: &World) -> bool {
        world.is_graph()
    }

    fn takes(&self, setting: &str) -> bool {
        setting == "heuristic"
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let setup = small(setup)?;
        let graph = setup.world.graph().ok_or(msg!("ask-needs-graph"))?;
        let (names, review) = (setup.quest()?.names(), Review::new(graph, setup.sides.search));
        Ok(Box::new(Posed { setup: setup.clone(), names, review }))
    }
}

struct Posed {
    setup: Setup,
    names: Names,
    review: Review,
}

impl Posed {
    /// All that would show a property to be false: nodes, or edges.
    fn witnesses(&self, property: usize) -> Vec<Vec<Node>> {
        match property {
            ADMISSIBLE => self.review.too_high.iter().map(|&node| vec![node]).collect(),
            _ => self.review.inconsistent.iter().map(|&(from, to, _)| vec![from, to]).collect(),
        }
    }

    fn shown(&self, answer: &Answer, property: usize) -> Result<Vec<Node>, Message> {
        if answer.field(property) == "no" {
            typed::nodes(&self.names, answer.field(property + 1))
        } else {
            Ok(Vec::new())
        }
    }

    /// The place of the wrong field, and why. An edge may be named from either end.
    fn fault(&self, answer: &Answer, property: usize) -> Option<(usize, Message)> {
        let (witnesses, shown) =
            (self.witnesses(property), self.shown(answer, property).unwrap_or_default());
        let is_shown = match property {
            ADMISSIBLE => {
                !shown.is_empty() && shown.iter().all(|&node| witnesses.contains(&vec![node]))
            }
            _ => witnesses.iter().any(|edge| *edge == shown || edge.iter().rev().eq(&shown)),
        };
        match (answer.field(property), witnesses.is_empty(), property) {
            ("yes", true, _) => None,
            ("no", false, _) if is_shown => None,
            ("no", false, ADMISSIBLE) => Some((property + 1, msg!("wrong-witness"))),
            ("no", false, _) => Some((property + 1, msg!("wrong-witness-edge"))),
            (_, _, ADMISSIBLE) => Some((property, msg!("wrong-admissible"))),
            _ => Some((property, msg!("wrong-consistent"))),
        }
    }

    fn faults(&self, answer: &Answer) -> impl Iterator<Item = (usize, Message)> {
        [ADMISSIBLE, CONSISTENT].into_iter().filter_map(|property| self.fault(answer, property))
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        Some(msg!("ask-audit"))
    }

    fn hint(&self) -> Option<Message> {
        Some(msg!("hint-audit"))
    }

    fn input(&self, typed: &[String]) -> Input {
        let pair = |place, question, witness| {
            let options = vec![("yes", msg!("field-yes")), ("no", msg!("field-no"))];
            let is_no = typed.get(place).is_some_and(|word: &String| word == "no");
            [Field { place, label: question, options }]
                .into_iter()
                .chain(is_no.then(|| Field::typed(place + 1, witness)))
        };
        let first = pair(ADMISSIBLE, msg!("field-admissible"), msg!("field-too-high"));
        Input::Fields(
            first.chain(pair(CONSISTENT, msg!("field-consistent"), msg!("field-falls"))).collect(),
        )
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let reasons = self.faults(answer).map(|(_, why)| why);
        reasons
            .reduce(Message::then)
            .map_or_else(|| Verdict::Right(msg!("right-audit")), Verdict::Wrong)
    }

    fn slips(&self, answer: &Answer) -> Vec<usize> {
        self.faults(answer).map(|(place, _)| place).collect()
    }

    /// A right "no" with a wrong place earns half of its half.
    fn parts(&self, answer: &Answer) -> [usize; 2] {
        [4 - self.faults(answer).map(|(place, _)| 2 - place % 2).sum::<usize>(), 4]
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let pair = |property| match self.witnesses(property).first() {
            Some(nodes) => ["no".to_owned(), typed::write_nodes(&self.names, nodes)],
            None => ["yes".to_owned(), String::new()],
        };
        Ok(Some([
            Answer::typed([ADMISSIBLE, CONSISTENT].map(pair).concat()),
            Answer::typed(["no", "", "yes"]),
        ]))
    }

    fn has_many_answers(&self) -> bool {
        self.review.too_high.len().max(self.review.inconsistent.len()) > 1
    }

    fn in_words(&self, answer: &Answer) -> Message {
        let said = |place: usize| match answer.field(place) {
            "yes" => msg!("field-yes"),
            _ => msg!("answer-no-because", shown = answer.field(place + 1)),
        };
        msg!("answer-audit", admissible = said(ADMISSIBLE), consistent = said(CONSISTENT))
    }

    fn scene(&self, answer: Option<&Answer>, _: bool) -> Option<Scene> {
        let shown = |answer| {
            [ADMISSIBLE, CONSISTENT]
                .map(|property| self.shown(answer, property).unwrap_or_default())
                .concat()
        };
        Some(Scene {
            chosen: answer.map(shown).unwrap_or_default(),
            is_driven: true,
            ..Scene::bare(&self.setup)
        })
    }

    /// A click points at the node while one is wanted, and then at each end of the edge.
    fn pick(&self, so_far: Option<&Answer>, node: Node, _: bool) -> Option<Answer> {
        let answer = so_far?;
        let is_no = |property| answer.field(property) == "no";
        if is_no(ADMISSIBLE) && (answer.field(ADMISSIBLE + 1).is_empty() || !is_no(CONSISTENT)) {
            return Some(Answer::with_field(so_far, ADMISSIBLE + 1, self.names.of(node)));
        }
        let ends =
            self.shown(answer, CONSISTENT).ok().filter(|ends| ends.len() == 1).unwrap_or_default();
        let edge = typed::write_nodes(&self.names, &[&ends[..], &[node]].concat());
        is_no(CONSISTENT).then(|| Answer::with_field(so_far, CONSISTENT + 1, edge))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        [ADMISSIBLE, CONSISTENT]
            .into_iter()
            .all(|place| answer.field(place) == "yes" || !answer.field(place + 1).is_empty())
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        [ADMISSIBLE, CONSISTENT].into_iter().find_map(|property| self.shown(answer, property).err())
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.review.too_high.len() + self.review.inconsistent.len())
    }
}
