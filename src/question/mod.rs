//! Questions. The engine sets and marks each one on whatever maze it is given.

mod answer;
mod attempt;
mod by_hand;
mod challenge;
mod code;
mod costs;
mod fate;
mod ghost;
mod moment;
mod next_cell;
mod next_move;
mod posed;
mod printed;
mod starter;
mod worded;

pub use answer::{Answer, whole_number};
pub use attempt::Attempt;
pub use challenge::{Challenge, Change, Goal};
pub use code::{Case, Coding};
pub(crate) use code::{Exercise, Standard};
pub(crate) use fate::Ending;
pub use fate::Fate;
pub(crate) use ghost::MARGIN;
pub(crate) use ghost::Staging;
pub use moment::Key;
pub(crate) use moment::Keys;
pub(crate) use posed::Posed;
pub(crate) use printed::tidy_trace;
pub(crate) use starter::Language;

use crate::explain::Grain;
use crate::game::pacman::{Rules, Tableau};
use crate::maze::Pos;
use crate::mistake::Mistake;
use crate::setup::{OnMaze, Setup};
use crate::text::{Message, msg};

/// The most cells along a side of a question's maze. A run on it always fits the live budget.
pub const MAX_SIDE: i32 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Ask,
    /// A graded question keeps the answer and gives no verdict.
    pub graded: bool,
}

impl Question {
    /// A graded answer is not even marked, so that nothing stored can give its verdict away.
    pub fn verdict(&self, task: &dyn Task, answer: &Answer) -> Verdict {
        if self.graded { Verdict::Unmarked } else { task.mark(answer) }
    }
}

/// What is asked. A `step` is how many steps are done when it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Unless the ties are fixed, any cell with the lowest F is right.
    NextCell {
        step: usize,
        ties_fixed: bool,
    },
    /// G, H and F of the next cell to be opened or, if `improved`, to get a better parent.
    Costs {
        step: usize,
        improved: bool,
    },
    Move {
        step: usize,
    },
    Search {
        ties_fixed: bool,
    },
    Outcome,
    Challenge(Challenge),
    /// A moment of vigilance, to be found in the city game.
    Moment,
    /// The player stands on the maze's `G`, wherever the tableau has him.
    Target {
        ghost: usize,
        rules: &'static Rules,
        tableau: Tableau,
    },
    Swerve {
        rules: &'static Rules,
        tableau: Tableau,
    },
    /// Choices count from 1. A student's copy of a graded one does not say which is right.
    Choice {
        choices: usize,
        right: Option<usize>,
    },
    Text,
    Code(Exercise),
    /// The cells that the student's own program expands.
    Trace,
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
    /// The cell whose numbers are asked for.
    pub asked: Option<Pos>,
    /// The cells that the student has chosen.
    pub chosen: Vec<Pos>,
    /// Whether to leave out the thief's last decision, which could be taken for the next.
    pub hides_working: bool,
    /// Whether the student's answer is all that may move the run.
    pub is_driven: bool,
}

impl Scene {
    fn at(setup: &OnMaze, line: usize) -> Self {
        let (grain, asked, chosen, hides_working, is_driven) = Default::default();
        Self { setup: setup.clone().into(), line, grain, asked, chosen, hides_working, is_driven }
    }
}

/// A question, set on one maze.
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

    /// The answer after a click on a cell, if clicks answer this question.
    fn click(&self, _so_far: Option<&Answer>, _cell: Pos, _practice: bool) -> Option<Answer> {
        None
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

impl Ask {
    /// Whether its words are all the author's, so that it needs no board.
    pub(crate) fn is_worded(&self) -> bool {
        matches!(self, Self::Choice { .. } | Self::Text)
    }

    /// Whether an answer holds only for the maze that it was given on.
    pub(crate) fn is_about_maze(&self) -> bool {
        !self.is_worded() && !matches!(self, Self::Code(_))
    }

    /// The same question at another step, if it is asked at one.
    pub(crate) fn at_step(&self, new: usize) -> Self {
        let mut ask = self.clone();
        if let Self::NextCell { step, .. } | Self::Costs { step, .. } | Self::Move { step } =
            &mut ask
        {
            *step = new;
        }
        ask
    }

    /// The step that it is asked at, if its author chooses that.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::NextCell { step, .. } | Self::Costs { step, .. } | Self::Move { step } => {
                Some(step)
            }
            _ => None,
        }
    }

    /// Sets the question. The error says why this maze will not do.
    pub fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        self.set_on(setup.and_then(|setup| setup.on_maze().ok()).as_ref())
    }

    pub(crate) fn set_on(&self, setup: Option<&OnMaze>) -> Result<Box<dyn Task>, Message> {
        let setup = || match setup {
            Some(setup) if setup.world.width().max(setup.world.height()) <= MAX_SIDE => Ok(setup),
            _ => Err(msg!("ask-needs-maze", limit = MAX_SIDE)),
        };
        Ok(match *self {
            Self::NextCell { step, ties_fixed } => {
                Box::new(next_cell::NextCell::new(setup()?, step, ties_fixed)?)
            }
            Self::Costs { step, improved } => {
                Box::new(costs::Costs::new(setup()?, step, improved)?)
            }
            Self::Move { step } => Box::new(next_move::NextMove::new(setup()?, step)?),
            Self::Search { ties_fixed } => Box::new(by_hand::ByHand::new(setup()?, ties_fixed)?),
            Self::Outcome => Box::new(fate::Prediction::new(setup()?)?),
            Self::Challenge(ref challenge) => Box::new(challenge.on(setup()?)?),
            Self::Moment => Box::new(moment::Moment::new(setup()?)?),
            Self::Target { ghost, rules, tableau } => {
                Box::new(ghost::Target::new(setup()?, rules, tableau, ghost)?)
            }
            Self::Swerve { rules, tableau } => {
                Box::new(ghost::Swerve::new(setup()?, rules, tableau)?)
            }
            Self::Choice { choices, right } => Box::new(worded::Choice { choices, right }),
            Self::Text => Box::new(worded::Text),
            Self::Code(exercise) => Box::new(Coding::new(setup()?, exercise)?),
            Self::Trace => Box::new(printed::Printed::new(setup()?)?),
        })
    }
}
