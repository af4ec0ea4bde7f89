//! A search as a student is asked to run it: on some world, and under stated conventions.

use super::kind::small;
use super::{Answer, conventions};
use crate::compare::LIVE_BUDGET;
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::maze::Pos;
use crate::mistake::{Mistake, Replica, diagnose};
use crate::search::{Algorithm, Names, Options, Quest, RecordedSearch, Status, Ties};
use crate::setup::Setup;
use crate::text::{Message, msg};

/// Nobody takes more by hand. It is every cell of the largest maze.
pub const MOST_TAKEN: usize = 4_096;

/// Whether a student is held to the rule for ties. Usually he is only on a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tying {
    Usual,
    Fixed,
    Free,
}

impl Tying {
    pub fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(match fields.flag("free-ties")? {
            true => Self::Free,
            false if fields.has("ties") => Self::Fixed,
            false => Self::Usual,
        })
    }
}

#[derive(Clone)]
pub struct Brief {
    pub setup: Setup,
    pub names: Names,
    pub holds_ties: bool,
}

/// What one version of the search does, left to itself.
pub struct Course {
    pub taken: Vec<Node>,
    pub path: Vec<Node>,
    pub has_ended: bool,
}

impl Brief {
    pub fn new(setup: Option<&Setup>, tying: Tying) -> Result<Self, Message> {
        let setup = small(setup)?;
        let quest = setup.quest()?;
        quest.refuses(setup.sides.search).or(quest.hopeless()).map_or(Ok(()), Err)?;
        let holds_ties = tying == Tying::Fixed || tying == Tying::Usual && setup.world.is_graph();
        Ok(Self { setup: setup.clone(), names: quest.names(), holds_ties })
    }

    pub fn options(&self) -> Options {
        self.setup.sides.search
    }

    /// A queue or a stack has no ties to leave to the student.
    pub fn leaves_ties(&self) -> bool {
        !self.holds_ties && self.options().algorithm.ranks()
    }

    pub fn quest(&self) -> Quest<'_> {
        self.setup.quest().expect("it was checked when it was set")
    }

    /// Whether it is A* on a maze as the course teaches it, which needs no introduction.
    pub fn is_plain(&self) -> bool {
        let (own, mut plain) = (self.options(), Options::default());
        (plain.ties, plain.order) = (own.ties, own.order);
        self.setup.has_cells() && own == plain
    }

    pub fn letter(&self) -> &'static str {
        self.options().algorithm.takes().letter()
    }

    pub fn worded(&self, message: Message) -> Message {
        self.names.worded(message)
    }

    /// Ends a prompt with the conventions, so that no student has to guess.
    pub fn stating(&self, prompt: Message) -> Message {
        let stated = match (self.is_plain(), self.holds_ties) {
            (true, true) => conventions::tie_rule(self.options().ties),
            (true, false) => msg!("tie-rule-any"),
            (false, holds_ties) => {
                return self.worded(conventions::under(prompt, &self.setup, holds_ties));
            }
        };
        self.worded(prompt.then(stated))
    }

    pub fn hint(&self) -> Message {
        self.worded(match self.options().algorithm {
            Algorithm::Bfs => msg!("hint-queue"),
            own if !own.ranks() => msg!("hint-stack"),
            _ => msg!("hint-lowest", letter = self.letter()),
        })
    }

    /// The setup in which the search takes these first.
    pub fn picking(&self, picks: &[Node]) -> Setup {
        let mut setup = self.setup.clone();
        setup.sides.picks = picks.to_vec();
        setup
    }

    pub fn record(&self, picks: &[Node]) -> RecordedSearch {
        RecordedSearch::driven(&self.quest(), self.options(), picks, LIVE_BUDGET)
    }

    pub fn replica<'a, 'q>(
        &self,
        quest: &'a Quest<'q>,
        mistake: Option<Mistake>,
    ) -> Replica<'a, 'q> {
        Replica::new(quest, self.options(), mistake)
    }

    /// Every node that the conventions let it take next. No rule can put a puzzle's states in order.
    pub fn allowed(&self, replica: &Replica) -> Vec<Node> {
        let (first, mut tied) = (replica.first(), replica.choices());
        let h = |node| replica.open_entry(node).map(|entry| entry.h);
        tied.retain(|&node| match self.options().ties {
            _ if !self.options().algorithm.ranks() => Some(node) == first,
            _ if !self.holds_ties => true,
            Ties::Name if self.setup.is_puzzle() => true,
            Ties::LowH if self.setup.is_puzzle() => h(node) == first.and_then(h),
            _ => Some(node) == first,
        });
        tied.dedup();
        tied
    }

    /// Why the search would not take this node next, if it would not.
    pub fn objection(&self, replica: &Replica, node: Node) -> Option<Message> {
        let (cell, letter) = (self.names.in_prose(node), self.letter());
        let is_wall = self.setup.has_cells()
            && self.setup.world.maze().is_some_and(|maze| !maze.is_floor(node.cell()));
        let f = self.names.cost(replica.key_of(node).unwrap_or_default());
        Some(self.worded(match replica.status(node) {
            _ if self.allowed(replica).contains(&node) => return None,
            _ if replica.has_ended() => msg!("wrong-goes-on", cell = cell),
            Some(Status::Open) if self.options().algorithm == Algorithm::Bfs => {
                msg!("wrong-cell-queue", cell = cell)
            }
            Some(Status::Open) if !self.options().algorithm.ranks() => {
                msg!("wrong-cell-stack", cell = cell)
            }
            Some(Status::Open) if replica.allows(node) => msg!(
                "wrong-cell-tie",
                cell = cell,
                letter = letter,
                rule = conventions::tie_rule(self.options().ties)
            ),
            Some(Status::Open) => msg!("wrong-cell-higher", cell = cell, letter = letter, f = f),
            Some(_) if !self.options().keeps_paths() => msg!("wrong-cell-closed", cell = cell),
            _ if is_wall => msg!("wrong-cell-wall", cell = cell),
            _ => msg!("wrong-cell-unseen", cell = cell),
        }))
    }

    /// Takes the nodes for as long as they are allowed, and returns how many were. A search that
    /// stops on seeing the goal never takes it, but he may write it last.
    pub fn follow(&self, replica: &mut Replica, nodes: &[Node]) -> usize {
        let agrees = |&&node: &&Node| {
            self.allowed(replica).contains(&node).then(|| replica.take(node)).is_some()
        };
        let agreed = nodes.iter().take_while(agrees).count();
        let adds_goal = replica.has_arrived()
            && matches!(nodes[agreed..], [goal] if replica.is_goal(goal) && !nodes[..agreed].ends_with(&[goal]));
        agreed + usize::from(adds_goal)
    }

    /// Whether it has ended. If only the goal is left to take, that is taken.
    pub fn finish(&self, replica: &mut Replica) -> bool {
        let goal = self.allowed(replica).into_iter().find(|&node| replica.is_goal(node));
        goal.into_iter()
            .filter(|_| self.options().algorithm != Algorithm::Bidirectional)
            .for_each(|goal| replica.take(goal));
        replica.has_ended()
    }

    pub fn course(&self, mistake: Option<Mistake>, most: usize) -> Course {
        let quest = self.quest();
        let mut replica = self.replica(&quest, mistake);
        Course { taken: replica.go_on(most), path: replica.path(), has_ended: replica.has_ended() }
    }

    /// The whole of the right one, if it is short enough to be asked for.
    pub fn whole_course(&self, most: usize) -> Result<Course, Message> {
        Some(self.course(None, most))
            .filter(|course| course.has_ended)
            .ok_or(msg!("ask-too-long", limit = most))
    }

    /// The wrong versions that `fits`. Breaking ties the wrong way is named only if nothing else is wrong.
    pub fn versions_that(&self, fits: impl Fn(&Self, Option<Mistake>) -> bool) -> Vec<Mistake> {
        if fits(self, None) {
            return Vec::new();
        }
        if fits(&Self { holds_ties: false, ..self.clone() }, None) {
            return vec![Mistake::WrongTies];
        }
        Mistake::possible_in(self.options())
            .into_iter()
            .filter(|&mistake| fits(self, Some(mistake)))
            .collect()
    }

    /// Those that take just these nodes: to their end, or else the `first` so many.
    pub fn mistakes(&self, nodes: &[Node], first: Option<usize>) -> Vec<Mistake> {
        let quest = self.quest();
        if self.is_plain() && first.is_none() {
            let cells = Vec::from_iter(nodes.iter().map(|node| node.cell()));
            let found = diagnose(&quest, self.options(), &cells);
            if found.difference.is_some() {
                return found.fitting;
            }
        }
        self.versions_that(|brief, mistake| {
            let mut replica = brief.replica(&quest, mistake);
            brief.follow(&mut replica, nodes) == nodes.len()
                && (first == Some(nodes.len()) || brief.finish(&mut replica))
        })
    }

    /// What each wrong version takes. With the oldest cell first, no cell of a plain maze ever needs a
    /// better parent, so that mistake is tried there only with the question's own ties.
    pub fn mistaken(&self, most: usize) -> Vec<(Mistake, Vec<Node>)> {
        if !self.is_plain() {
            let taken = |mistake| (mistake, self.course(Some(mistake), most).taken);
            return Mistake::possible_in(self.options()).into_iter().map(taken).collect();
        }
        let (quest, own) = (self.quest(), self.options().ties);
        let other = if own == Ties::Fifo { Ties::LowH } else { Ties::Fifo };
        let versions =
            Mistake::OF_A_SEARCH.into_iter().flat_map(|mistake| [(mistake, own), (mistake, other)]);
        let tried = versions.filter(|&version| version != (Mistake::NoReparent, Ties::Fifo));
        let taken = |mistake, ties| {
            self.replica(&quest, Some(mistake)).run(ties).into_iter().take(most).collect()
        };
        tried.map(|(mistake, ties)| (mistake, taken(mistake, ties))).collect()
    }

    /// The nodes of an answer that is made of clicks, unless one of them is not in this world.
    pub fn clicked(&self, answer: &Answer) -> Option<Vec<Node>> {
        let quest = self.quest();
        match answer {
            Answer::Cell(cell) => Some(vec![quest.node_at(*cell)?]),
            Answer::Search(cells) => cells.iter().map(|&cell| quest.node_at(cell)).collect(),
            Answer::Node(name) => Some(vec![self.names.find(name)?]),
            Answer::Nodes(names) => names.iter().map(|name| self.names.find(name)).collect(),
            _ => None,
        }
    }

    pub fn one_click(&self, node: Node) -> Answer {
        if self.names.are_cells() {
            Answer::Cell(node.cell())
        } else {
            Answer::Node(self.names.of(node))
        }
    }

    pub fn clicks(&self, nodes: &[Node]) -> Answer {
        match self.names.are_cells() {
            true => Answer::Search(Vec::<Pos>::from_iter(nodes.iter().map(|node| node.cell()))),
            false => Answer::Nodes(nodes.iter().map(|&node| self.names.of(node)).collect()),
        }
    }

    /// A puzzle's open states, with their numbers, in an order that gives nothing away.
    pub fn open_states(&self, replica: &Replica) -> Vec<(Node, String)> {
        let mut open = if self.setup.is_puzzle() && !replica.has_ended() {
            replica.open_list()
        } else {
            Vec::new()
        };
        open.sort_by_key(|listed| listed.node);
        let words = |key: Option<_>| {
            key.map(|key| format!("{} {}", self.letter(), self.names.cost(key))).unwrap_or_default()
        };
        open.into_iter().map(|listed| (listed.node, words(listed.key))).collect()
    }
}
