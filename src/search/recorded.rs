//! A recorded search, whose lists can be read at any line without replaying it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::lists::Rank;
use super::tape::{NEVER, Pass, Stay, Tape};
use super::{
    Audit, Distance, Entry, Event, Flaw, Names, Options, Quest, Solution, Status, Workspace,
};
use crate::graph::Node;
use crate::maze::{Cost, MAX_SIDE, Pos};
use crate::text::Message;
use crate::trace::{Budget, SourceLine, Steps, Stop};
use rustc_hash::FxHashMap;

/// Stays are passed over this many at a time, in looking for the open ones.
const SHELF: usize = 256;

/// A row of the open or the closed list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub entry: Entry,
    pub parent: Option<Entry>,
}

#[derive(Clone, Debug)]
pub struct RecordedSearch {
    pub steps: Steps,
    pub result: Result<Solution<Node>, Stop>,
    pub options: Options,
    /// Empty unless it has been asked for.
    pub audit: Audit,
    pub(crate) names: Names,
    /// Why it has no path, if that was known without a search, or how far it got within its budget.
    pub remark: Option<Message>,
    /// How many of its first steps a student chose.
    picks: usize,
    tape: Tape,
    /// For each shelf of stays, the line at which the last of them ends.
    shelves: Vec<u32>,
    /// The open list last asked for, and its line. A long one is slow to sort on every frame.
    sorted: RefCell<Option<(usize, Rc<[Row]>)>>,
    /// The same for the lines about a node.
    traced: RefCell<Option<(Node, Vec<usize>)>>,
    records: OnceCell<Vec<usize>>,
    /// The same for the nodes in each cell of a round.
    piled: RefCell<Option<(usize, Rc<Piles>)>>,
}

/// For each cell of a round, the numbers of its nodes' first entries.
pub type Piles = FxHashMap<Pos, Vec<u32>>;

impl RecordedSearch {
    pub fn new<'a>(quest: impl Into<Quest<'a>>, options: Options, budget: Budget) -> Self {
        Self::in_workspace(&quest.into(), options, &mut Workspace::default(), budget)
    }

    /// A search that takes a student's `picks` from the open list, and then goes on by itself.
    pub(crate) fn driven(quest: &Quest, options: Options, picks: &[Node], budget: Budget) -> Self {
        let workspace = &mut Workspace::driven(picks);
        Self { picks: picks.len(), ..Self::in_workspace(quest, options, workspace, budget) }
    }

    pub fn in_workspace(
        quest: &Quest,
        options: Options,
        workspace: &mut Workspace,
        budget: Budget,
    ) -> Self {
        let mut tape = Tape::new(quest.layout(), quest.affordable(options, budget));
        let result = quest.search(options, workspace, &mut tape);
        if tape.len() == 0 {
            // A script failed on the start itself. A recording needs its first line.
            let blind = Options { heuristic: Some(Distance::Zero), ..options };
            return Self {
                result,
                options,
                ..Self::in_workspace(quest, blind, workspace, Budget(0))
            };
        }
        tape.finish();
        let steps = Steps::ending_at(std::mem::take(&mut tape.step_ends), tape.len() - 1);
        let last_end = |shelf: &[Stay]| shelf.iter().fold(0, |last, stay| stay.until.max(last));
        let shelves = tape.stays.chunks(SHELF).map(last_end).collect();
        let (picks, audit, sorted, traced, records, piled) = Default::default();
        let remark = match result {
            Err(Stop::OverBudget) => Some(quest.outgrown(options, workspace)),
            _ => quest.hopeless(),
        };
        Self {
            steps,
            result,
            options,
            audit,
            names: quest.names(),
            picks,
            tape,
            shelves,
            sorted,
            traced,
            records,
            piled,
            remark,
        }
    }

    /// The search just after the event at `line`, or at its end if it has fewer.
    pub fn at(&self, line: usize) -> SearchAt<'_> {
        SearchAt { run: self, line: line.min(self.steps.last_line()) }
    }

    /// The search at the end of a whole step.
    pub fn after(&self, step: usize) -> SearchAt<'_> {
        self.at(self.steps.last_line_of(step))
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator + Clone {
        (0..self.tape.len()).map(|line| self.tape.event(line))
    }

    /// The nodes that it takes, in order.
    pub fn taken(&self) -> impl Iterator<Item = Node> {
        (1..=self.steps.last_step()).filter_map(|step| Some(self.after(step).current()?.node))
    }

    /// The search as it stands when it has taken so many nodes, and is about to take another.
    pub(crate) fn before_take(&self, taken: usize) -> Option<SearchAt<'_>> {
        let mut steps =
            (1..=self.steps.last_step()).filter(|&step| self.after(step).current().is_some());
        steps.nth(taken).map(|step| self.after(step - 1))
    }

    /// The line of source that did what a line's event tells of.
    pub fn source(&self, line: usize) -> Option<SourceLine> {
        self.tape.source(line)
    }

    /// What its path costs, if it found one.
    pub fn cost(&self) -> Option<Cost> {
        self.result.as_ref().ok()?.cost
    }

    /// The cheapest cost and the reason, if the path found is known to be dearer.
    pub fn shortfall(&self) -> Option<(Cost, Flaw)> {
        self.audit.shortfall(self.cost()?)
    }

    /// What a node is called in a sentence, where there is no room for a whole tray of tiles. That
    /// goes by the order in which the run first saw it.
    pub(crate) fn label(&self, node: Node) -> String {
        match (&self.names, self.tape.states.as_ref().and_then(|states| states.get_index_of(&node)))
        {
            (Names::Tiles(_), Some(number)) => format!("#{}", number + 1),
            _ => self.names.in_prose(node),
        }
    }

    /// The entry with this number.
    pub fn row(&self, number: u32) -> Row {
        let parent = self.parent_of(number).map(|parent| self.tape.entry(parent));
        Row { entry: self.tape.entry(number), parent }
    }

    /// How many entries were ever made.
    pub(crate) fn entries(&self) -> usize {
        self.tape.stays.len()
    }

    pub(crate) fn line_that_made(&self, number: u32) -> usize {
        self.tape.stays[number as usize].since as usize
    }

    pub(crate) fn parent_of(&self, number: u32) -> Option<u32> {
        Some(self.tape.stays[number as usize].parent).filter(|&parent| parent != NEVER)
    }

    /// An entry, its parent as it was then, and so on to the start.
    pub(crate) fn ancestry(&self, entry: Entry) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(entry), |entry| self.row(entry.number).parent)
    }
}

fn node_of(cell: Pos) -> Option<Node> {
    [cell.x, cell.y].iter().all(|&side| (side as usize) < MAX_SIDE).then(|| cell.into())
}

/// A recorded search at one line.
#[derive(Clone, Copy, Debug)]
pub struct SearchAt<'run> {
    pub run: &'run RecordedSearch,
    pub line: usize,
}

impl<'run> SearchAt<'run> {
    pub fn event(self) -> Event {
        self.run.tape.event(self.line)
    }

    pub fn step(self) -> usize {
        self.run.steps.step_of(self.line)
    }

    /// How many entries have been put on the open list.
    pub fn entries(self) -> usize {
        self.run.tape.stays.partition_point(|stay| stay.since as usize <= self.line)
    }

    /// The pass that is under way, in a search that makes several, and its place among them from 1.
    pub(crate) fn pass(self) -> Option<(usize, Pass)> {
        let begun = self.run.tape.passes.partition_point(|pass| pass.line <= self.line);
        Some((begun, self.run.tape.passes[begun.checked_sub(1)?]))
    }

    pub fn limit(self) -> Option<Cost> {
        self.pass().map(|(_, pass)| pass.limit)
    }

    /// The numbers of the entries that it has made, and not forgotten by beginning again.
    pub fn remembered(self) -> std::ops::Range<u32> {
        self.pass().map_or(0, |(_, pass)| pass.first)..self.entries() as u32
    }

    /// The same with those that it will make before it next forgets.
    pub(crate) fn remembered_at_most(self) -> std::ops::Range<u32> {
        let next = self.pass().and_then(|(begun, _)| self.run.tape.passes.get(begun));
        self.remembered().start..next.map_or(self.run.tape.stays.len() as u32, |next| next.first)
    }

    /// The best meeting so far, and its cost, in a search from both ends.
    pub fn meeting(self) -> Option<(Node, Cost)> {
        let lines = &self.run.tape.meetings;
        let line = lines[..lines.partition_point(|&line| line as usize <= self.line)].last()?;
        match self.run.tape.event(*line as usize) {
            Event::Meet { node, cost } => Some((node, cost)),
            _ => None,
        }
    }

    /// The longest that the open list has been.
    pub fn most_open(self) -> usize {
        let records = self.run.records.get_or_init(|| self.run.tape.records());
        records.partition_point(|&line| line <= self.line)
    }

    /// Whether an entry is the first that its node has had.
    pub(crate) fn is_first_of_node(self, number: u32) -> bool {
        !self.remembered().contains(&self.run.tape.stays[number as usize].earlier)
    }

    pub(crate) fn was_cut_off(self, number: u32) -> bool {
        let Stay { since, until, .. } = self.run.tape.stays[number as usize];
        since == until
    }

    /// A node's latest entry in this pass, if the limit cut it off.
    pub(crate) fn cut_off(self, node: Node) -> Option<Entry> {
        let (_, pass) = self.pass()?;
        let number = self.run.tape.stays_of(node, false, self.line).next()?;
        (number >= pass.first && self.was_cut_off(number)).then(|| self.run.tape.entry(number))
    }

    /// The entries that expanding one has made so far.
    pub(crate) fn children(self, number: u32) -> impl Iterator<Item = u32> {
        let stays = &self.run.tape.stays[..self.entries()];
        let first =
            stays.partition_point(|stay| stay.since <= self.run.tape.stays[number as usize].until);
        (first as u32..stays.len() as u32)
            .take_while(move |&child| stays[child as usize].parent == number)
    }

    pub(crate) fn piles(self) -> Rc<Piles> {
        let mut piled = self.run.piled.borrow_mut();
        piled.take_if(|(line, _)| *line != self.line);
        let pile_up = || {
            let mut piles = Piles::default();
            for number in self.remembered().filter(|&number| self.is_first_of_node(number)) {
                piles.entry(self.run.tape.entry(number).node.cell()).or_default().push(number);
            }
            (self.line, piles.into())
        };
        piled.get_or_insert_with(pile_up).1.clone()
    }

    /// The entries from the start to the one in hand.
    pub(crate) fn way_here(self) -> Vec<Entry> {
        let mut way =
            Vec::from_iter(self.current().into_iter().flat_map(|last| self.run.ancestry(last)));
        way.reverse();
        way
    }

    /// The entries of the path, once it has been found. From both ends, its meeting has two.
    pub(crate) fn entries_of_path(self) -> Vec<Entry> {
        let Event::Found(last) = self.event() else { return Vec::new() };
        let twin = self.run.tape.stays_of(last.node, true, self.line).next();
        let ends = [last].into_iter().chain(twin.map(|twin| self.run.tape.entry(twin)));
        ends.flat_map(|end| self.run.ancestry(end)).collect()
    }

    /// The events of the step under way, up to this line.
    pub fn step_events(self) -> Vec<Event> {
        self.run.steps.step_so_far(self.line).map(|line| self.run.tape.event(line)).collect()
    }

    /// Whether a student chose this step's node.
    pub(crate) fn was_picked(self) -> bool {
        self.step() <= self.run.picks
    }

    /// What this step took from the open list.
    pub fn current(self) -> Option<Entry> {
        let tape = &self.run.tape;
        tape.taken_at(self.run.steps.first_line_of(self.step())).map(|number| tape.entry(number))
    }

    /// The step that took an entry, if one has.
    pub(crate) fn step_that_took(self, number: u32) -> Option<usize> {
        let until = self.run.tape.stays[number as usize].until as usize;
        (until <= self.line && self.run.tape.taken_at(until).is_some())
            .then(|| self.run.steps.step_of(until))
    }

    /// Where an entry that has been added is now. Nothing if it was replaced, dropped or cut off.
    pub fn status(self, number: u32) -> Option<Status> {
        let (tape, until) = (&self.run.tape, self.run.tape.stays[number as usize].until as usize);
        if until > self.line {
            return Some(Status::Open);
        }
        let is_closed = until < self.line && tape.taken_at(until + 1) == Some(number);
        tape.taken_at(until).map(|_| if is_closed { Status::Closed } else { Status::Taken })
    }

    /// What the search knows about a node, if it has seen it. Of several entries for one node, it is
    /// the one being expanded, or else the next to be, or else the latest.
    pub fn node(self, node: Node) -> Option<(Row, Status)> {
        let (run, first) = (self.run, self.remembered().start);
        let most = if run.options.keeps_paths() { usize::MAX } else { 1 };
        let from_end = |is_backward| {
            run.tape
                .stays_of(node, is_backward, self.line)
                .take_while(|&number| number >= first)
                .take(most)
        };
        let numbers = from_end(false).chain(from_end(true));
        let mut known =
            numbers.filter_map(|number| Some((number, self.status(number)?))).peekable();
        let latest = known.next()?;
        let (number, status) = match known.peek().map(|_| self.current().map(|entry| entry.number))
        {
            None => latest,
            Some(current) => {
                [latest].into_iter().chain(known).min_by_key(|&(number, status)| {
                    let rank = (status == Status::Open)
                        .then(|| (Rank::of(run.tape.entry(number), run.options), number));
                    (Some(number) != current, rank.is_none(), rank)
                })?
            }
        };
        Some((run.row(number), status))
    }

    /// The same for any place on or off a maze.
    pub fn cell(self, cell: Pos) -> Option<(Row, Status)> {
        self.node(node_of(cell)?)
    }

    fn ranked(self) -> impl Iterator<Item = (impl Ord + use<>, u32)> {
        let (run, line) = (self.run, self.line as u32);
        let shelves = run.tape.stays[..self.entries()].chunks(SHELF).zip(&run.shelves).enumerate();
        let stays = shelves
            .filter(move |(_, (_, last))| **last > line)
            .flat_map(|(shelf, (stays, _))| stays.iter().zip((shelf * SHELF) as u32..));
        let open = stays.filter(move |(stay, _)| stay.until > line);
        open.map(|(stay, number)| {
            ((stay.is_backward, Rank::of(run.tape.entry(number), run.options)), number)
        })
    }

    /// The open list, in the order that it would be taken. From both ends, the goal's comes after the start's.
    pub fn open(self) -> Rc<[Row]> {
        let mut sorted = self.run.sorted.borrow_mut();
        sorted.take_if(|(line, _)| *line != self.line);
        let sort = || {
            let mut open: Vec<_> = self.ranked().collect();
            open.sort_unstable();
            (self.line, open.into_iter().map(|(_, number)| self.run.row(number)).collect())
        };
        sorted.get_or_insert_with(sort).1.clone()
    }

    /// The first of the open list.
    pub fn next(self) -> Option<Entry> {
        self.next_from(false)
    }

    pub(crate) fn next_from(self, is_backward: bool) -> Option<Entry> {
        let stays = &self.run.tape.stays;
        let own =
            self.ranked().filter(|&(_, number)| stays[number as usize].is_backward == is_backward);
        own.min().map(|(_, number)| self.run.tape.entry(number))
    }

    pub fn expanded(self) -> usize {
        self.run.tape.closings.partition_point(|&line| line as usize <= self.line)
    }

    /// A row of the closed list, oldest first, below [`Self::expanded`]. A reopened node has several.
    pub fn closed(self, row: usize) -> Row {
        let tape = &self.run.tape;
        self.run.row(tape.taken_at(tape.closings[row] as usize).expect("that line closed one"))
    }

    /// The path, once the goal has been found.
    pub fn path(self) -> &'run [Node] {
        match (self.event(), &self.run.result) {
            (Event::Found(_), Ok(solution)) => &solution.path,
            _ => &[],
        }
    }

    pub(crate) fn path_in_cells(self) -> Vec<Pos> {
        self.path().iter().map(|node| node.cell()).collect()
    }

    /// The lines so far that are about a node.
    pub fn history(self, node: Node) -> Vec<usize> {
        let (tape, mut traced) = (&self.run.tape, self.run.traced.borrow_mut());
        traced.take_if(|(known, _)| *known != node);
        let about =
            || (node, (0..tape.len()).filter(|&line| tape.node_at(line) == Some(node)).collect());
        let (_, lines) = traced.get_or_insert_with(about);
        lines[..lines.partition_point(|&line| line <= self.line)].to_vec()
    }
}
