//! How does the chase end?

use super::Input;
use super::kind::{Board, Kind, on_maze, on_room};
use crate::keys::{Fault, Fields};
use crate::setup::Setup;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Answer, Scene, Task, Verdict};
use crate::chase::{Chase, Chaser, Outcome, Rule, RuleName, Sight, pursue};
use crate::compare::LIVE_BUDGET;
use crate::explain::ending;
use crate::maze::{Cost, Problem};
use crate::mistake::{Mistake, WrongThief};
use crate::search::{Options, Workspace, search};
use crate::setup::OnMaze;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Shortest,
    Longer,
    /// He is in vigilance, boxed in, or still wandering at the limit.
    Never,
}

impl Fate {
    pub fn name(self) -> Message {
        match self {
            Self::Shortest => msg!("fate-shortest"),
            Self::Longer => msg!("fate-longer"),
            Self::Never => msg!("fate-never"),
        }
    }
}

/// The thief's chase, beside the best that could be done.
pub struct Ending {
    pub chase: Chase,
    /// What his walk cost, if he caught Paul.
    pub walked: Option<Cost>,
    pub best: Option<Cost>,
}

impl Ending {
    pub fn of(setup: &OnMaze) -> Result<Self, Message> {
        let run = setup.record_chase(LIVE_BUDGET)?;
        let problem = Problem::new(&setup.world)?.toward_target();
        let best = search(
            &problem,
            Options::default(),
            &mut Workspace::default(),
            &mut LIVE_BUDGET.clone(),
        )?;
        let chase = run.result?;
        let walked = (chase.outcome == Outcome::Caught).then_some(run.cost);
        Ok(Self { chase, walked, best: best.cost })
    }

    pub fn fate(&self) -> Fate {
        match self.walked {
            None => Fate::Never,
            walked if walked == self.best => Fate::Shortest,
            Some(_) => Fate::Longer,
        }
    }

    /// What the thief does, to follow "he".
    pub fn in_words(&self) -> Message {
        ending(&self.chase)
    }

    /// The same as a sentence, with the costs.
    pub fn account(&self) -> Message {
        match self.walked.zip(self.best) {
            Some((walked, best)) => msg!("account-caught", walked = walked, best = best),
            None => msg!("account-never", ending = self.in_words()),
        }
    }
}

pub struct Prediction {
    setup: OnMaze,
    ending: Ending,
}

impl Prediction {
    pub fn new(setup: &OnMaze) -> Result<Self, Message> {
        Ok(Self { setup: setup.clone(), ending: Ending::of(setup)? })
    }

    /// With a corrector that turns the wrong way. A flipped sign nearly always ends in "never",
    /// which is too easily a guess to be named.
    fn anticlockwise(&self) -> Option<Answer> {
        let (Rule::NextStep(rule), maze) = (self.setup.sides.thief_rule(), &*self.setup.world)
        else {
            return None;
        };
        let problem = Problem::new(maze).ok()?;
        let mut sight =
            Sight { maze, target: problem.target(), workspace: &mut Workspace::default() };
        let thief = WrongThief(rule, Mistake::Anticlockwise);
        let chase = pursue(
            &thief,
            &mut Chaser::new(problem.start, 0),
            &mut sight,
            &mut LIVE_BUDGET.clone(),
        )
        .ok()?;
        let walked = chase.cost(maze);
        Some(Answer::Outcome(Ending { chase, walked, best: self.ending.best }.fate()))
    }
}

impl Task for Prediction {
    fn input(&self, _: &[String]) -> Input {
        Input::Options(
            Fate::VARIANTS.iter().map(|&fate| (Answer::Outcome(fate), fate.name())).collect(),
        )
    }

    fn prompt(&self) -> Option<Message> {
        Some(msg!("ask-outcome"))
    }

    fn hint(&self) -> Option<Message> {
        Some(if self.setup.sides.thief_rule().name() == RuleName::NextStep {
            msg!("hint-outcome")
        } else {
            msg!("hint-outcome-other")
        })
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Outcome(given) = answer else { return Verdict::other_kind() };
        Verdict::Wrong(match (given, self.ending.fate()) {
            (given, fate) if given == fate => return Verdict::Right(self.ending.account()),
            (_, Fate::Never) => msg!("wrong-fate-never"),
            (Fate::Never, _) => msg!("wrong-fate-arrives"),
            _ => msg!("wrong-fate-length"),
        })
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let fate = self.ending.fate();
        let other = if fate == Fate::Never { Fate::Shortest } else { Fate::Never };
        Ok(Some([fate, other].map(Answer::Outcome)))
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let shows_end = practice && answer.is_some_and(|answer| self.mark(answer).is_right());
        let scene = Scene::at(&self.setup, if shows_end { usize::MAX } else { 0 });
        Some(Scene { is_driven: answer.is_none(), ..scene })
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let fits = *answer != Answer::Outcome(self.ending.fate())
            && self.anticlockwise().as_ref() == Some(answer);
        fits.then_some(Mistake::Anticlockwise).into_iter().collect()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        self.anticlockwise().map(|answer| (Mistake::Anticlockwise, answer)).into_iter().collect()
    }

    /// The moves to follow. One who never arrives is seen to pace after a few.
    fn difficulty(&self) -> Option<usize> {
        let Chase { steps, cycle, .. } = &self.ending.chase;
        Some(steps + cycle.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast;

impl Kind for Forecast {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-outcome"), on_room(""))]
    }

    fn read(_: &mut Fields) -> Result<Self, Fault> {
        Ok(Self)
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::Chase]
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Prediction::new(&on_maze(setup)?)?))
    }
}
