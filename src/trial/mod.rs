//! A student's own search, in Python: running it, judging it, and saying where it goes wrong.

mod film;
mod holding;
mod judge;
mod problems;
mod run;
mod suspects;
mod version;
mod wording;

pub(crate) use film::{Film, Progress};
pub(crate) use holding::Holding;
pub use judge::{Departure, Flaw, Judgement};
pub use problems::problems;
pub(crate) use run::Running;
pub use run::{Asked, Question, Run};

use crate::mistake::Mistake;
use crate::script::{Errand, FOR_A_RUN, Role, Script, as_errand, limited, wrapped};
use crate::search::{Algorithm, Options, Workspace};
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::trace::Budget;

/// What Paso's own search may expand on a problem that a program is to be tried on.
const MOST_EXPANDED: usize = 5_000;

/// A program, and the search that it is meant to be.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Trial {
    pub script: Script,
    /// Its world counts only if `is_on_own_world`.
    pub setup: Setup,
    pub is_on_own_world: bool,
}

pub struct Findings {
    pub problems: usize,
    pub failed: usize,
    pub mistakes: Vec<Mistake>,
    pub message: Message,
    /// The smallest problem that it fails.
    pub smallest: Option<Setup>,
}

/// Why a program cannot be tried there, if it cannot.
pub(crate) fn refusal(setup: &Setup) -> Option<Message> {
    let options = setup.sides.search;
    if matches!(options.algorithm, Algorithm::Jps | Algorithm::Nearest) {
        return Some(msg!("trial-no-such-search", algo = options.algorithm.to_string()));
    }
    let quest = match setup.quest() {
        Ok(quest) => quest,
        Err(error) => return Some(error.message()),
    };
    let budget = &mut Budget(100 * MOST_EXPANDED);
    let is_small = || {
        quest
            .search(options, &mut Workspace::default(), budget)
            .is_ok_and(|own| own.expanded <= MOST_EXPANDED)
    };
    let too_large = || (!{ is_small }()).then(|| msg!("trial-too-large", limit = MOST_EXPANDED));
    quest.refuses(options).or_else(|| quest.hopeless()).or_else(too_large)
}

impl Errand for Trial {
    const NAME: &str = "trial";

    fn run(self) {
        self.findings();
    }
}

impl Trial {
    pub fn findings(&self) -> Findings {
        as_errand(|| Some(wrapped(self)), || self.find())
    }

    fn find(&self) -> Findings {
        let Options { algorithm, reopen, .. } = self.setup.sides.search;
        let all = if self.is_on_own_world {
            vec![self.setup.clone()]
        } else {
            problems(algorithm, reopen)
        };
        let problems = all.len();
        if let Some(message) = self.script.fault(Role::Search) {
            return Findings {
                problems,
                failed: problems,
                mistakes: Vec::new(),
                message,
                smallest: all.first().cloned(),
            };
        }
        let try_on = |setup| {
            let run = Run::of(self.script, &setup, false);
            (Judgement::of(&setup, &run, !self.is_on_own_world), setup, run)
        };
        let tried: Vec<_> = limited(4 * FOR_A_RUN, || all.into_iter().map(try_on).collect());
        let mut failures = tried
            .iter()
            .filter_map(|(judgement, setup, _)| Some((judgement.departure.as_ref()?, setup)));
        let failed = failures.clone().count();
        let Some((departure, setup)) = failures.next() else {
            let repeats = tried.iter().map(|(judgement, ..)| judgement.repeats).sum();
            let message = wording::success(algorithm, problems, repeats);
            return Findings { problems, failed, mistakes: Vec::new(), message, smallest: None };
        };
        let mistakes = suspects::singled_out(&tried);
        let watched = matches!(departure.flaw, Flaw::OutOfTurn { .. } | Flaw::StopsEarly { .. })
            .then(|| Run::of(self.script, setup, true));
        let mut why = departure.in_words(setup, watched.as_ref());
        let is_fault = |departure: &Departure| matches!(departure.flaw, Flaw::Fault(_));
        let on_graphs = failures
            .filter(|(departure, setup)| setup.world.is_graph() && is_fault(departure))
            .count();
        // All its failures are errors on graphs, and they are on most of those.
        if on_graphs + 1 == failed
            && setup.world.is_graph()
            && is_fault(departure)
            && 4 * failed > problems.max(4)
        {
            why = why.then(msg!("trial-graphs-too"));
        }
        let message = msg!(
            "trial-fails",
            failed = failed,
            problems = problems,
            why = Mistake::shown_by(why, &mistakes)
        );
        Findings { problems, failed, mistakes, message, smallest: Some(setup.clone()) }
    }
}
