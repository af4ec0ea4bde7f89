//! A number: any fact of a run, or one that the teacher sets.

use std::cell::OnceCell;

use super::brief::{Brief, Tying};
use super::kind::{Board, Kind, on_graph, on_maze};
use super::{Answer, Field, Input, Measure, Scene, Task, Verdict, conventions};
use crate::csp::{self, puzzle::Puzzle};
use crate::explain::rule_name;
use crate::keys::{Entry, Fault, Fields};
use crate::maze::Cost;
use crate::mistake::Mistake;
use crate::search::{Algorithm, Distance, GoalTest};
use crate::setting::{Described, Setting};
use crate::setup::Setup;
use crate::text::{Message, excerpt, list, msg};

const OF_A_SEARCH: [Measure; 5] =
    [Measure::Cost, Measure::Best, Measure::Expanded, Measure::MostOpen, Measure::H];
const OF_A_CHASE: [Measure; 8] = [
    Measure::Steps,
    Measure::Walked,
    Measure::Dx,
    Measure::Dy,
    Measure::Starts,
    Measure::Trapped,
    Measure::AstarWork,
    Measure::ThiefWork,
];
const OF_A_PROBLEM: [Measure; 3] = [Measure::Solutions, Measure::Assignments, Measure::Checks];
/// Past this many, the ways of breaking ties are not all tried.
const MOST_TIE_BREAKS: usize = 2_000;

static OF_A_SOLVER: std::sync::LazyLock<Vec<Setting<csp::Options>>> =
    std::sync::LazyLock::new(csp::Options::settings);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    source: Source,
    /// How far off it may be.
    within: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// In millionths. A student's copy of a graded one does not say.
    Given(Option<i64>),
    Run(Measure),
    Problem(Measure, String, csp::Options),
}

/// In millionths, with a point or a comma, any minus sign, or as a fraction.
fn number_in(typed: &str) -> Option<i64> {
    let plain =
        typed.replace(['−', '–', '—'], "-").replace(char::is_whitespace, "").replace(',', ".");
    let number = |text: &str| text.parse::<f64>().ok();
    let value = plain
        .split_once('/')
        .map_or_else(|| number(&plain), |(over, under)| Some(number(over)? / number(under)?))?;
    (value.abs() < 1e12).then_some((value * 1e6).round() as i64)
}

/// `181,440` and `181.440` may each be a whole number.
fn readings(typed: &str) -> impl Iterator<Item = i64> {
    let is_grouped = typed.split([',', '.']).skip(1).all(|group| group.len() == 3)
        && !typed.trim_start_matches('-').starts_with('0');
    number_in(typed)
        .into_iter()
        .chain(number_in(&typed.replace([',', '.'], "")).filter(|_| is_grouped))
}

impl Kind for Number {
    fn keys() -> &'static [&'static str] {
        &["fact", "answer", "within"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-number"), on_graph("fact = \"cost\"\n"))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        let facts: Vec<Measure> = [&OF_A_SEARCH[..], &OF_A_CHASE, &OF_A_PROBLEM].concat();
        fields.describe("fact", Entry::among(&facts));
        let wrong = |fields: &Fields, key: &str, wanted: Message| {
            fields.fault(key, msg!("fault-value", key = key, wanted = wanted))
        };
        let source = match fields.word("fact")? {
            Some(word) => match facts.iter().copied().find(|fact| fact.to_string() == word) {
                Some(fact) if fact.is_of_a_lab() => {
                    let (problem, mut options) = (fields.problem()?, csp::Options::default());
                    fields.settings(OF_A_SOLVER.iter(), &mut options)?;
                    options.all |= fact == Measure::Solutions;
                    Source::Problem(fact, problem, options)
                }
                Some(fact) => Source::Run(fact),
                None => {
                    return Err(wrong(fields, "fact", msg!("bad-choice", values = list(facts))));
                }
            },
            None => match fields.word("answer")? {
                Some(word) => Source::Given(Some(
                    number_in(&word)
                        .ok_or_else(|| wrong(fields, "answer", msg!("wanted-number")))?,
                )),
                None if fields.flag("graded")? => Source::Given(None),
                None => return Err(fields.missing("answer")),
            },
        };
        Ok(Self { source, within: fields.amount("within")? })
    }

    fn boards(&self) -> &'static [Board] {
        match self.source {
            Source::Run(fact) if OF_A_CHASE.contains(&fact) => &[Board::Chase],
            Source::Run(_) => &[Board::Search],
            _ => &[Board::Search, Board::Chase],
        }
    }

    fn is_worded(&self) -> bool {
        !matches!(self.source, Source::Run(_))
    }

    fn is_markable(&self) -> bool {
        self.source != Source::Given(None)
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let (setup, brief) = match self.source {
            Source::Run(fact) if OF_A_CHASE.contains(&fact) => (Some(on_maze(setup)?.into()), None),
            Source::Run(_) => (setup.cloned(), Some(Brief::new(setup, Tying::Fixed)?)),
            _ => (None, None),
        };
        Ok(Box::new(Posed { number: self.clone(), setup, brief, right: OnceCell::new() }))
    }
}

struct Posed {
    number: Number,
    setup: Option<Setup>,
    brief: Option<Brief>,
    /// Worked out only when it is wanted, and not at each key.
    right: OnceCell<Result<Option<i64>, Message>>,
}

fn measured(fact: Measure, setup: &Setup) -> Result<i64, Message> {
    let value = fact.of_run(setup)?.map(|value| msg!("verbatim", text = value).to_string());
    value.and_then(|value| number_in(&value)).ok_or(msg!("fact-none"))
}

fn written(millionths: i64) -> Answer {
    Answer::typed([(millionths as f64 / 1e6).to_string()])
}

impl Posed {
    fn right(&self) -> Result<Option<i64>, Message> {
        let work_out = || match (&self.number.source, &self.setup) {
            (Source::Run(fact), Some(setup)) => measured(*fact, setup).map(Some),
            (Source::Problem(fact, problem, options), _) => {
                let count = fact.of_problem(&Puzzle::read(problem, false)?.problem, *options);
                count.map(|count| Some(count as i64 * 1_000_000)).ok_or(msg!("fact-none"))
            }
            (Source::Given(given), _) => Ok(*given),
            _ => Ok(None),
        };
        self.right.get_or_init(work_out).clone()
    }

    /// Off a graph, a cost with a diagonal in it is as good to one decimal.
    fn is_near(&self, answer: &Answer, right: i64) -> bool {
        let is_rounded = self.setup.as_ref().is_some_and(|setup| !setup.world.is_graph())
            && right % 1_000_000 != 0;
        let within = self.number.within.map_or(if is_rounded { 55_000 } else { 0 }, Cost::to_bits);
        readings(answer.field(0)).any(|given| given.abs_diff(right) <= within)
    }

    /// On a puzzle no rule settles every tie, so these are the counts that it can come to.
    fn counts_by_any_ties(&self) -> Vec<i64> {
        let (
            Some(brief),
            Source::Run(fact @ (Measure::Expanded | Measure::MostOpen | Measure::Cost)),
        ) = (self.brief.as_ref().filter(|brief| brief.setup.is_puzzle()), &self.number.source)
        else {
            return Vec::new();
        };
        let (quest, mut waiting, mut counts) = (brief.quest(), vec![Vec::new()], Vec::new());
        let (mut work, is_short) = (0, brief.course(None, 100).has_ended);
        while let Some(mut taken) = waiting.pop().filter(|_| is_short && work < MOST_TIE_BREAKS) {
            let mut replica = brief.replica(&quest, None);
            taken.iter().for_each(|&node| replica.take(node));
            while let Some((&first, others)) =
                brief.allowed(&replica).split_first().filter(|_| taken.len() < 400)
            {
                waiting.extend(others.iter().map(|&other| [&taken[..], &[other]].concat()));
                replica.take(first);
                taken.push(first);
            }
            work += taken.len();
            let found = brief.record(&taken).result.ok();
            counts.extend(found.map(|found| match fact {
                Measure::Expanded => found.expanded as i64 * 1_000_000,
                Measure::MostOpen => found.most_open as i64 * 1_000_000,
                _ => found.cost.unwrap_or_default().to_bits() as i64,
            }));
        }
        counts.sort();
        counts.dedup();
        counts
    }

    /// What each wrong version that is only another setting would come to.
    fn of_wrong_versions(&self) -> Vec<(Mistake, i64)> {
        let (Some(brief), Source::Run(fact @ (Measure::Cost | Measure::Expanded))) =
            (self.brief.as_ref().filter(|brief| !brief.setup.is_puzzle()), &self.number.source)
        else {
            return Vec::new();
        };
        let of = |mistake: Mistake| {
            let mut setup = brief.setup.clone();
            let options = &mut setup.sides.search;
            match mistake {
                Mistake::LowestH => options.algorithm = Algorithm::Greedy,
                Mistake::LowestG if *fact == Measure::Expanded => {
                    options.heuristic = Some(Distance::Zero)
                }
                Mistake::EarlyGoal if brief.setup.world.is_graph() => {
                    options.goal_test = GoalTest::Add
                }
                Mistake::NoReopening | Mistake::QueueForStack | Mistake::StackForQueue => {
                    *options = mistake.bend(*options)
                }
                _ => return None,
            }
            Some((mistake, measured(*fact, &setup).ok()?))
        };
        Mistake::possible_in(brief.options()).into_iter().filter_map(of).collect()
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        let (Source::Run(fact), Some(setup)) = (&self.number.source, &self.setup) else {
            return None;
        };
        let asked = Message::new(format!("ask-fact-{fact}"), Vec::new());
        Some(
            setup.worded(match fact {
                Measure::Best | Measure::Dx | Measure::Dy | Measure::Starts => asked,
                Measure::H => conventions::heuristic(setup, setup.sides.search)
                    .into_iter()
                    .fold(asked, Message::then),
                _ if self.brief.is_some() => conventions::under(asked, setup, true),
                _ => asked.then(msg!(
                    "convention-rule",
                    name = rule_name(setup.sides.thief_rule().name())
                )),
            }),
        )
    }

    fn input(&self, _: &[String]) -> Input {
        Input::Fields(vec![Field::typed(0, msg!("question-your-answer"))])
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        match self.right() {
            Ok(None) => Verdict::Unmarked,
            Ok(Some(right))
                if self.is_near(answer, right)
                    || self
                        .counts_by_any_ties()
                        .into_iter()
                        .any(|count| self.is_near(answer, count)) =>
            {
                Verdict::Right(msg!("right-number"))
            }
            Ok(_) => Verdict::Wrong(Mistake::after(msg!("wrong-number"), &self.mistakes(answer))),
            Err(cause) => Verdict::Unfinished(cause),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let far = |right: i64| {
            -1_000_000 - right.abs() - self.number.within.unwrap_or_default().to_bits() as i64
        };
        Ok(self.right()?.map(|right| [right, far(right)].map(written)))
    }

    fn other_right_answers(&self) -> Vec<Answer> {
        self.counts_by_any_ties()
            .into_iter()
            .filter(|&count| self.right() != Ok(Some(count)))
            .map(written)
            .collect()
    }

    fn scene(&self, _: Option<&Answer>, _: bool) -> Option<Scene> {
        self.setup.as_ref().map(Scene::bare)
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        readings(answer.field(0)).next().is_some()
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        (!answer.is_empty() && !self.is_complete(answer))
            .then(|| msg!("graph-not-number", text = excerpt(answer.field(0))))
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let is_wrong =
            self.right().is_ok_and(|right| right.is_some_and(|right| !self.is_near(answer, right)));
        let fitting = self
            .of_wrong_versions()
            .into_iter()
            .filter(|&(_, value)| is_wrong && self.is_near(answer, value));
        fitting.map(|(mistake, _)| mistake).collect()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        self.of_wrong_versions()
            .into_iter()
            .map(|(mistake, value)| (mistake, written(value)))
            .collect()
    }

    /// The length of the run, whatever is asked of it.
    fn difficulty(&self) -> Option<usize> {
        self.right().ok()?;
        let length = if self.brief.is_some() { Measure::Expanded } else { Measure::Steps };
        measured(length, self.setup.as_ref()?).ok().map(|length| (length / 1_000_000) as usize)
    }
}
