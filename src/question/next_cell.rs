//! Which node does the search take next?

use std::cell::OnceCell;

use super::brief::{Brief, MOST_TAKEN, Tying};
use super::kind::{Kind, on_room, read_step};
use super::{Answer, Scene, Task, Verdict};
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::mistake::{Mistake, Replica};
use crate::search::{Algorithm, RecordedSearch};
use crate::setup::Setup;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextCell {
    step: usize,
    tying: Tying,
}

impl Kind for NextCell {
    fn keys() -> &'static [&'static str] {
        &["free-ties"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-next-cell"), on_room("step = 3\n"))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { step: read_step(fields)?, tying: Tying::read(fields)? })
    }

    fn step(&mut self) -> Option<&mut usize> {
        Some(&mut self.step)
    }

    /// If the search is over by its step, it asks about the last node taken.
    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let brief = Brief::new(setup, self.tying)?;
        let run = brief.record(&[]);
        let last = self.step.min(run.steps.last_step().saturating_sub(1)).min(MOST_TAKEN);
        let next = |step| Some((step, run.after(step + 1).current()?.node));
        let (step, taken) = (0..=last).rev().find_map(next).ok_or(msg!("ask-nothing"))?;
        let before = (1..=step).filter_map(|step| Some(run.after(step).current()?.node)).collect();
        let (right, misled) = (OnceCell::new(), OnceCell::new());
        Ok(Box::new(Posed { brief, run, step, before, taken, right, misled }))
    }
}

struct Posed {
    brief: Brief,
    run: RecordedSearch,
    step: usize,
    before: Vec<Node>,
    taken: Node,
    right: OnceCell<Right>,
    misled: OnceCell<Vec<(Mistake, Vec<Node>)>>,
}

/// What the right search could take next.
struct Right {
    tied: Vec<Node>,
    /// Those that the rule for ties leaves.
    allowed: Vec<Node>,
}

/// The board shows each node's right G, so only a wrong choice among them can mislead.
fn on_the_board(brief: &Brief) -> Vec<Mistake> {
    match brief.options().algorithm {
        _ if brief.is_plain() => vec![Mistake::LowestH, Mistake::LowestG, Mistake::Walker],
        Algorithm::AStar if brief.options().table().is_some() => {
            vec![Mistake::LowestH, Mistake::LowestG]
        }
        Algorithm::Dfs => vec![Mistake::QueueForStack],
        Algorithm::Bfs => vec![Mistake::StackForQueue],
        _ => Vec::new(),
    }
}

/// Asks something of a version of the search that has taken those nodes.
fn after<R>(
    brief: &Brief,
    before: &[Node],
    mistake: Option<Mistake>,
    ask: impl FnOnce(&Replica) -> R,
) -> R {
    let quest = brief.quest();
    let mut replica = brief.replica(&quest, mistake);
    before.iter().for_each(|&node| replica.take(node));
    ask(&replica)
}

/// What each wrong version could take after those nodes.
pub fn misled(brief: &Brief, before: &[Node]) -> Vec<(Mistake, Vec<Node>)> {
    let takes = |mistake| match mistake {
        Mistake::QueueForStack | Mistake::StackForQueue => after(brief, before, None, |right| {
            right.open_list().last().map(|last| last.node).into_iter().collect()
        }),
        _ => after(brief, before, Some(mistake), |replica| replica.choices()),
    };
    on_the_board(brief).into_iter().map(|mistake| (mistake, takes(mistake))).collect()
}

/// The wrong versions that could take this node.
pub fn taking(misled: &[(Mistake, Vec<Node>)], node: Node) -> Vec<Mistake> {
    misled.iter().filter(|(_, nodes)| nodes.contains(&node)).map(|&(mistake, _)| mistake).collect()
}

/// Why the search would not take this node next, by the mistake that would explain it if one does.
pub fn objection(
    brief: &Brief,
    replica: &Replica,
    node: Node,
    mistakes: impl FnOnce() -> Vec<Mistake>,
) -> Option<Message> {
    let plain = brief.objection(replica, node)?;
    let Some(f) = replica.key_of(node).filter(|_| !replica.allows(node)) else {
        return Some(plain);
    };
    let mistakes = mistakes();
    let fits = |mistake| mistakes.contains(&mistake);
    let (cell, f) = (brief.names.in_prose(node), brief.names.cost(f));
    Some(brief.worded(match () {
        () if fits(Mistake::LowestH) => msg!("wrong-cell-lowest-h", cell = cell, f = f),
        () if fits(Mistake::Walker) => msg!("wrong-cell-walker", cell = cell, f = f),
        () if fits(Mistake::LowestG) => msg!("wrong-cell-lowest-g", cell = cell, f = f),
        () => plain,
    }))
}

pub fn has_a_wrong_choice(brief: &Brief, replica: &Replica) -> bool {
    let allowed = brief.allowed(replica);
    replica.open_list().iter().any(|listed| !allowed.contains(&listed.node))
}

impl Posed {
    fn ask<R>(&self, ask: impl FnOnce(&Replica) -> R) -> R {
        after(&self.brief, &self.before, None, ask)
    }

    fn right(&self) -> &Right {
        self.right.get_or_init(|| {
            self.ask(|replica| Right {
                tied: replica.choices(),
                allowed: self.brief.allowed(replica),
            })
        })
    }

    fn misled(&self) -> &[(Mistake, Vec<Node>)] {
        self.misled.get_or_init(|| misled(&self.brief, &self.before))
    }

    fn node_in(&self, answer: &Answer) -> Option<Node> {
        self.brief
            .clicked(answer)
            .filter(|_| matches!(answer, Answer::Cell(_) | Answer::Node(_)))?
            .pop()
    }

    fn praise(&self, replica: &Replica, node: Node) -> Message {
        let (names, letter) = (&self.brief.names, self.brief.letter());
        let (cell, f) =
            (names.in_prose(node), names.cost(replica.key_of(node).unwrap_or_default()));
        match self.brief.options().algorithm {
            Algorithm::Bfs => msg!("right-cell-queue", cell = cell),
            own if !own.ranks() => msg!("right-cell-stack", cell = cell),
            _ if node != self.taken => msg!(
                "right-cell-tied",
                cell = cell,
                letter = letter,
                f = f,
                taken = names.in_prose(self.taken)
            ),
            _ if self.brief.holds_ties && replica.choices().len() > 1 => {
                msg!("right-cell-wins-tie", cell = cell, letter = letter, f = f)
            }
            _ => msg!("right-cell", cell = cell, letter = letter, f = f),
        }
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        Some(self.brief.stating(if self.brief.is_plain() {
            msg!("ask-next-cell")
        } else {
            msg!("ask-next-of-any")
        }))
    }

    fn hint(&self) -> Option<Message> {
        Some(if self.brief.is_plain() {
            self.brief.stating(msg!("hint-next-cell"))
        } else {
            self.brief.hint()
        })
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let Some(node) = self.node_in(answer) else { return Verdict::other_kind() };
        let mistakes = || taking(self.misled(), node);
        self.ask(|replica| match objection(&self.brief, replica, node, mistakes) {
            Some(reason) => Verdict::Wrong(reason),
            None => Verdict::Right(self.brief.worded(self.praise(replica, node))),
        })
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let (open, tied) = self.ask(|replica| (replica.open_list(), replica.choices()));
        let (quest, start) = (self.brief.quest(), self.run.row(0).entry.node);
        let cells = self
            .brief
            .setup
            .world
            .maze()
            .into_iter()
            .flat_map(|maze| maze.cells())
            .filter_map(|cell| quest.node_at(cell));
        let beyond = self.run.events().filter_map(|event| Some(event.opened()?.node));
        let mut all =
            open.iter().map(|listed| listed.node).chain(cells).chain([start]).chain(beyond);
        let wrong = all.find(|node| !tied.contains(node)).ok_or(msg!("ask-nothing"))?;
        Ok(Some([self.taken, wrong].map(|node| self.brief.one_click(node))))
    }

    fn can_go_wrong(&self) -> bool {
        self.ask(|replica| has_a_wrong_choice(&self.brief, replica))
    }

    fn other_right_answers(&self) -> Vec<Answer> {
        let others = self.right().allowed.iter().filter(|&&node| node != self.taken);
        others.map(|&node| self.brief.one_click(node)).collect()
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let shows_step = practice && answer.is_some_and(|answer| self.mark(answer).is_right());
        let line = self.run.after(self.step + usize::from(shows_step)).line;
        let chosen = Vec::from_iter(answer.and_then(|answer| self.node_in(answer)));
        Some(Scene { chosen, ..Scene::at(&self.brief.setup, line) })
    }

    fn pick(&self, _: Option<&Answer>, node: Node, _: bool) -> Option<Answer> {
        Some(self.brief.one_click(node))
    }

    fn candidates(&self, _: Option<&Answer>, _: bool) -> Vec<(Node, String)> {
        self.ask(|replica| self.brief.open_states(replica))
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let Some(node) = self.node_in(answer) else { return Vec::new() };
        let Right { tied, allowed } = self.right();
        if allowed.contains(&node) {
            return Vec::new();
        }
        if self.brief.options().algorithm.ranks() && tied.contains(&node) {
            return vec![Mistake::WrongTies];
        }
        taking(self.misled(), node)
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let answers = self.misled().iter().flat_map(|(mistake, nodes)| {
            nodes.iter().map(|&node| (*mistake, self.brief.one_click(node)))
        });
        answers.collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.run.after(self.step).open().len())
    }
}
