//! Questions. The engine sets and marks each one on whatever maze, graph or puzzle it is given.

mod answer;
mod attempt;
mod audit;
mod brief;
mod by_hand;
mod challenge;
mod code;
mod conventions;
mod costs;
mod fate;
mod ghost;
mod input;
mod kind;
mod measure;
mod moment;
mod next_cell;
mod next_move;
mod number;
mod order;
mod posed;
mod printed;
mod registry;
mod starter;
mod table;
mod typed;
mod worded;

pub use answer::{Answer, whole_number};
pub use attempt::Attempt;
pub use challenge::{Challenge, Change, Goal};
pub use code::{Case, Coding};
pub(crate) use code::{Checking, Exercise, Standard};
pub(crate) use fate::Ending;
pub use fate::Fate;
pub(crate) use ghost::MARGIN;
pub(crate) use ghost::Staging;
pub use input::{Field, Input};
pub use kind::MAX_SIDE;
pub(crate) use kind::{Board, on_graph, on_room, read_step};
pub(crate) use measure::Measure;
pub use moment::Key;
pub(crate) use moment::Keys;
pub(crate) use posed::Posed;
pub(crate) use printed::tidy_trace;
pub use registry::Ask;
pub(crate) use starter::Language;
pub(crate) use typed::LONGEST_FIELD;
pub(crate) use worded::MOST_CHOICES;

use crate::explain::Grain;
use crate::graph::Node;
use crate::maze::{Cost, Pos};
use crate::mistake::Mistake;
use crate::setup::Setup;
use crate::text::{Message, msg};
use kind::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Ask,
    /// A graded question keeps the answer and gives no verdict.
    pub graded: bool,
    /// Its weight, if its author gives one.
    pub points: Option<Cost>,
}

impl Question {
    /// A graded answer is not even marked, so that nothing stored can give its verdict away.
    pub fn verdict(&self, task: &dyn Task, answer: &Answer) -> Verdict {
        match answer {
            _ if self.graded => Verdict::Unmarked,
            Answer::Typed { is_draft: true, .. } => Verdict::Unfinished(msg!("question-unchecked")),
            _ => task.mark(answer),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right(Message),
    Wrong(Message),
    /// Right as far as it goes.
    Unfinished(Message),
    /// Only a teacher can say.
    Unmarked,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    /// For an answer that was stored for another kind of question.
    fn other_kind() -> Self {
        Self::Wrong(msg!("wrong-kind"))
    }
}

/// What the board shows while a question is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub setup: Setup,
    pub line: usize,
    pub grain: Grain,
    /// The node whose numbers are asked for.
    pub asked: Option<Node>,
    /// The nodes that the student has chosen.
    pub chosen: Vec<Node>,
    /// Whether to leave out a search's first numbers, which could be the answer, or the thief's last
    /// decision, which could be taken for the next.
    pub hides_working: bool,
    /// Whether the student's answer is all that may move the run.
    pub is_driven: bool,
}

impl Scene {
    fn at(setup: &(impl Into<Setup> + Clone), line: usize) -> Self {
        let (grain, asked, chosen, hides_working, is_driven) = Default::default();
        Self { setup: setup.clone().into(), line, grain, asked, chosen, hides_working, is_driven }
    }

    /// The world with nothing worked out on it.
    fn bare(setup: &Setup) -> Self {
        Self { hides_working: true, ..Self::at(setup, 0) }
    }
}

/// A question, set on one world.
pub trait Task {
    /// What to ask, where the lesson has no words of its own.
    fn prompt(&self) -> Option<Message> {
        None
    }

    fn hint(&self) -> Option<Message> {
        None
    }

    fn mark(&self, answer: &Answer) -> Verdict;

    /// A right answer and a wrong one, unless only a teacher can mark it.
    fn examples(&self) -> Result<Option<[Answer; 2]>, Message>;

    /// Whether some answer that a student might really give is wrong.
    fn can_go_wrong(&self) -> bool {
        true
    }

    /// Any others that are as right as the example, if they are few.
    fn other_right_answers(&self) -> Vec<Answer> {
        Vec::new()
    }

    /// The board, given the answer so far. Only in `practice` may it show whether that is right.
    fn scene(&self, _answer: Option<&Answer>, _practice: bool) -> Option<Scene> {
        None
    }

    /// The same, for a question about the ghosts.
    fn staging(&self, _answer: Option<&Answer>, _practice: bool) -> Option<Staging> {
        None
    }

    /// How it is answered, given what has been typed so far.
    fn input(&self, _typed: &[String]) -> Input {
        Input::Clicks
    }

    /// The answer after a click on a cell, which may be off the maze, if clicks answer this question.
    fn click(&self, so_far: Option<&Answer>, cell: Pos, practice: bool) -> Option<Answer> {
        self.pick(so_far, cell.into(), practice)
    }

    /// The same for a node.
    fn pick(&self, _so_far: Option<&Answer>, _node: Node, _practice: bool) -> Option<Answer> {
        None
    }

    /// The nodes to pick from, each with its words, where a board cannot show them all.
    fn candidates(&self, _so_far: Option<&Answer>, _practice: bool) -> Vec<(Node, String)> {
        Vec::new()
    }

    /// A count that he is to reach, as it now stands. Even a graded question shows it.
    fn tally(&self, _so_far: Option<&Answer>) -> Option<Message> {
        None
    }

    /// How many of its parts are right, and how many there are.
    fn parts(&self, _answer: &Answer) -> [usize; 2] {
        [0, 1]
    }

    /// The places of the typed fields that are wrong.
    fn slips(&self, _answer: &Answer) -> Vec<usize> {
        Vec::new()
    }

    /// Whether more answers are right than could be listed.
    fn has_many_answers(&self) -> bool {
        false
    }

    /// What a key says of an answer.
    fn in_words(&self, answer: &Answer) -> Message {
        answer.in_words()
    }

    /// Whether nothing more needs giving, right or wrong.
    fn is_complete(&self, _answer: &Answer) -> bool {
        true
    }

    /// Why an answer cannot even be read, if it cannot. That gives nothing away.
    fn unreadable(&self, _answer: &Answer) -> Option<Message> {
        None
    }

    /// The known wrong versions that would give this answer. A right one has none.
    fn mistakes(&self, _answer: &Answer) -> Vec<Mistake> {
        Vec::new()
    }

    /// What each wrong version would answer.
    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        Vec::new()
    }

    /// A measure of the work in it, if it may be set to each student on a maze of his own.
    fn difficulty(&self) -> Option<usize> {
        None
    }
}
