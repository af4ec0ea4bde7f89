//! A program's run, to be stepped through by line or by expansion, beside Paso's own search.

use std::collections::BTreeSet;

use super::run::{node_in, space_of};
use super::{Flaw, Judgement, Run};
use crate::compare::LIVE_BUDGET;
use crate::graph::Node;
use crate::script::{Script, Value};
use crate::search::{Exit, RecordedSearch, SearchAt, Space};
use crate::setup::Setup;
use crate::text::Message;
use crate::trace::Steps;

/// One place in the run. The first is before it begins, and the last is its end.
#[derive(Clone, Copy, Default)]
struct Frame {
    line: usize,
    /// How much it has asked of `problem`.
    asked: usize,
    /// Its place among the run's notes, which a long run outlasts.
    moment: Option<usize>,
}

pub struct Film {
    pub setup: Setup,
    pub run: Run,
    frames: Vec<Frame>,
    /// A step is an expansion, and the last is the way to the end.
    pub steps: Steps,
    /// Where it first does what no right search could, and what that is.
    pub difference: Option<(usize, Message)>,
    wrong: Option<Node>,
    /// It takes the program's side in every tie.
    ours: Option<RecordedSearch>,
}

/// What a program has done so far.
#[derive(Default)]
pub struct Progress {
    pub expanded: Vec<Node>,
    pub found: BTreeSet<Node>,
    /// What it returned, once it has.
    pub path: Vec<Node>,
    /// The node that it is about to take, wrongly.
    pub wrong: Option<Node>,
}

fn frames(run: &Run) -> Vec<Frame> {
    let noted = run.notes.moments.iter().enumerate();
    let noted = noted.map(|(place, moment)| Frame {
        line: moment.line,
        asked: moment.asked,
        moment: Some(place),
    });
    let mut frames = Vec::from_iter([Frame::default()].into_iter().chain(noted));
    let last = frames[frames.len() - 1];
    for (place, _) in run.expansions().filter(|&(place, _)| place >= last.asked) {
        frames.push(Frame { line: run.asked[place].line, asked: place, moment: None });
    }
    if frames.len() == 1 || !run.notes.is_whole || last.asked < run.asked.len() {
        frames.push(Frame { line: run.last_line, asked: run.asked.len(), moment: None });
    }
    frames
}

/// The frame at which the line that asks this is about to run.
fn asking(frames: &[Frame], place: usize) -> usize {
    frames.partition_point(|frame| frame.asked <= place) - 1
}

/// An expansion ends where the loop over its neighbours does, or else at the next one.
fn steps(run: &Run, frames: &[Frame]) -> Steps {
    let (last, calls) = (
        frames.len() - 1,
        Vec::from_iter(
            run.expansions().map(|(place, _)| (asking(frames, place), run.asked[place].line)),
        ),
    );
    let mut ends = vec![0];
    for (index, &(call, line)) in calls.iter().enumerate() {
        let next = calls.get(index + 1).map_or(last - 1, |next| next.0);
        ends.push(
            (call + 1..next)
                .rfind(|&frame| frames[frame].line == line)
                .map_or(next, |frame| frame + 1),
        );
    }
    ends.retain(|&end| end < last);
    ends.dedup();
    Steps::ending_at(ends, last)
}

impl Film {
    /// Unless it `is_judged`, nothing in it tells whether the program is right.
    pub fn new(script: Script, setup: &Setup, is_judged: bool, is_one_of_many: bool) -> Self {
        let run = Run::of(script, setup, true);
        let (frames, judgement) = (frames(&run), Judgement::of(setup, &run, is_one_of_many));
        let departure =
            judgement.departure.filter(|own| is_judged || matches!(own.flaw, Flaw::Fault(_)));
        let difference = departure.as_ref().map(|departure| {
            let frame = departure.place.map_or(frames.len() - 1, |place| asking(&frames, place));
            (frame, departure.in_words(setup, Some(&run)))
        });
        let wrong = departure
            .and_then(|own| run.expansions().find(|&(place, _)| Some(place) == own.place))
            .map(|(_, node)| node);
        let ours = setup.quest().ok().filter(|_| is_judged).map(|quest| {
            let path =
                run.result.as_ref().ok().and_then(Value::items).filter(|_| difference.is_none());
            let goal = path.and_then(|path| node_in(&quest, path.last()?));
            RecordedSearch::driven(
                &quest,
                setup.sides.search,
                &Vec::from_iter(judgement.taken.into_iter().chain(goal)),
                LIVE_BUDGET,
            )
        });
        Self {
            setup: setup.clone(),
            steps: steps(&run, &frames),
            run,
            frames,
            difference,
            wrong,
            ours,
        }
    }

    fn frame(&self, at: usize) -> Frame {
        self.frames[at.min(self.frames.len() - 1)]
    }

    pub fn is_at_end(&self, at: usize) -> bool {
        at >= self.frames.len() - 1
    }

    fn is_at_difference(&self, at: usize) -> bool {
        self.difference.as_ref().is_some_and(|(frame, _)| *frame == at)
    }

    /// The line that is about to run, from 1.
    pub fn line(&self, at: usize) -> Option<usize> {
        Some(self.frame(at).line).filter(|&line| line > 0)
    }

    /// Each with whether it has changed since another frame. Nothing where they were not kept.
    pub fn variables(&self, at: usize, since: usize) -> Option<Vec<(&str, &Value, bool)>> {
        let places = |at| Some(&self.run.notes.moments[self.frame(at).moment?].variables);
        let variable = |place: &usize| {
            let (name, value) = &self.run.notes.variables[*place];
            (name.as_str(), value, places(since).is_some_and(|before| !before.contains(place)))
        };
        Some(places(at)?.iter().map(variable).collect())
    }

    pub fn printed(&self, at: usize) -> &str {
        let noted = self.frame(at).moment.map(|moment| self.run.notes.moments[moment].printed);
        &self.run.printed[..noted.unwrap_or(if at == 0 { 0 } else { self.run.printed.len() })]
    }

    fn expanded(&self, at: usize) -> impl Iterator<Item = Node> {
        let asked = self.frame(at).asked;
        self.run.expansions().take_while(move |&(place, _)| place < asked).map(|(_, node)| node)
    }

    pub fn progress(&self, at: usize) -> Progress {
        let Ok(quest) = self.setup.quest() else { return Progress::default() };
        let (space, expanded) = (space_of(&quest, &self.setup), Vec::from_iter(self.expanded(at)));
        let found = expanded
            .iter()
            .flat_map(|&node| space.exits(node).filter_map(Exit::open).map(|(next, _)| next));
        let returned =
            self.run.result.as_ref().ok().and_then(Value::items).filter(|_| self.is_at_end(at));
        Progress {
            found: found.chain([space.start()]).collect(),
            path: returned
                .unwrap_or_default()
                .iter()
                .filter_map(|item| node_in(&quest, item))
                .collect(),
            wrong: self.wrong.filter(|_| self.is_at_difference(at)),
            expanded,
        }
    }

    /// Paso's search after as many expansions. At the difference, it has just made its own choice.
    pub fn ours(&self, at: usize) -> Option<SearchAt<'_>> {
        let ours = self.ours.as_ref()?;
        let done = match ours.options.algorithm.deepens() {
            true => self.expanded(at).count(),
            false => BTreeSet::from_iter(self.expanded(at)).len(),
        };
        Some(match ours.before_take(done) {
            _ if self.is_at_end(at) && !self.is_at_difference(at) => ours.at(usize::MAX),
            Some(before) if self.is_at_difference(at) => ours.at(before.line + 1),
            before => before.unwrap_or(ours.at(usize::MAX)),
        })
    }
}
