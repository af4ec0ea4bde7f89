//! A space while it is being searched, with all that the search's containers share.

use either::Either::{Left, Right};
use std::cell::{Cell, RefCell};
use std::panic::Location;

use super::open_list::checks_age;
use super::workspace::{Tables, Waiting};
use super::{Log, Status, Workspace};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Event, Exit, Options, Solution, Space};
use crate::trace::{SourceLine, Stop};

/// The path from the start to a goal, if there is one.
pub type Found = Result<Option<Vec<Node>>, Stop>;

/// All that changes is behind a reference, so the compiler knows that the rest does not.
pub struct Watched<'a, S, L> {
    pub(in crate::search) space: S,
    pub(super) log: L,
    pub(super) options: Options,
    pub(super) tables: Tables<'a>,
    pub(super) waiting: &'a RefCell<&'a mut Waiting>,
    pub(super) tally: &'a Tally,
}

#[derive(Default)]
pub(super) struct Tally {
    /// The entry that was last taken, and the one last added. Only notes need them.
    pub taken: Cell<Entry>,
    pub added: Cell<Entry>,
    /// What the tree knew of a node until it was last set: its G, and whether it was closed.
    pub replaced: Cell<Option<(Cost, bool)>>,
    pub entries: Cell<u32>,
    pub expanded: Cell<usize>,
    pub open: Cell<usize>,
    pub most_open: Cell<usize>,
    /// What the path that was found costs.
    pub paid: Cell<Cost>,
    pub passes: RefCell<Vec<(Cost, usize)>>,
}

/// How far a search had got when it was stopped.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    pub expanded: usize,
    pub open: usize,
    /// The node last taken. One that is not known has a G of 0.
    pub taken: Entry,
    /// The limit of each pass, and the expansions before it.
    pub passes: Vec<(Cost, usize)>,
}

impl<S: Space, L: Log> Watched<'_, S, L> {
    pub fn run(
        space: S,
        options: Options,
        workspace: &mut Workspace,
        log: L,
        algorithm: impl FnOnce(&Watched<S, L>, Options) -> Found,
    ) -> Result<Solution<Node>, Stop> {
        let is_numbered = L::KEEPS_NOTES || checks_age(options);
        let size = if options.algorithm.deepens() { 0 } else { space.size() };
        let (tables, waiting) = workspace.begin(size, space.usual_cost(), is_numbered);
        let (waiting, tally) = (&RefCell::new(waiting), &Tally::default());
        let watched = Watched { space, log, options, tables, waiting, tally };
        let found = algorithm(&watched, options);
        let (expanded, passes) = (tally.expanded.get(), tally.passes.take());
        let (space, mut path) = match watched.log.check().and(found) {
            Ok(path) => (&watched.space, path.unwrap_or_default()),
            Err(stop) => {
                workspace.reach =
                    Reach { expanded, open: tally.open.get(), taken: tally.taken.get(), passes };
                return Err(stop);
            }
        };
        let mut cost = path.last().map(|_| tally.paid.get());
        // A reopened node may have made the path cheaper than the goal's G says.
        if options.reopen && !options.tree && options.algorithm.can_reopen() {
            let step = |pair: &[Node]| {
                space.exits(pair[0]).filter_map(Exit::open).find(|exit| exit.0 == pair[1])
            };
            cost = cost.map(|_| {
                path.windows(2).filter_map(step).fold(Cost::ZERO, |sum, step| sum + step.1)
            });
        }
        path.iter_mut().for_each(|node| *node = space.place(*node));
        let limits = passes.into_iter().map(|(limit, _)| limit).collect();
        Ok(Solution { cost, expanded, path, most_open: tally.most_open.get(), limits })
    }

    #[track_caller]
    #[inline(always)]
    pub fn note(&self, event: Event) {
        self.log.note(event, Location::caller());
    }

    #[inline(always)]
    pub(super) fn entry(&self, node: Node, number: u32, g: Cost, h: Cost) -> Entry {
        Entry {
            node: self.space.place(node),
            number,
            g,
            h,
            is_backward: self.space.is_backward(node),
        }
    }

    pub fn start(&self) -> Node {
        self.space.start()
    }

    #[inline(always)]
    pub fn is_goal(&self, node: Node) -> bool {
        self.space.is_goal(node)
    }

    #[inline(always)]
    pub fn h(&self, node: Node) -> Result<Cost, Stop> {
        self.space.h(node)
    }

    /// Each with what it costs to go there.
    #[track_caller]
    #[inline(always)]
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = (Node, Cost)> {
        let (from, parent) =
            (self.space.place(node), move || self.tables.parent(self.space.slot(node)));
        let exits = if L::KEEPS_NOTES {
            Left(self.space.exits(node))
        } else {
            Right(self.space.exits_onward(node, parent))
        };
        self.log.expect(exits.size_hint().1.unwrap_or(0));
        Neighbours { log: &self.log, from, exits, source: Location::caller() }
    }

    /// Whether a node has this status, which is then noted as the reason for passing it over.
    #[track_caller]
    #[inline(always)]
    pub(super) fn skips(&self, node: Node, status: Status, event: fn(Node) -> Event) -> bool {
        let is_skipped = self.tables.is(self.space.slot(node), status);
        if is_skipped {
            self.note(event(self.space.place(node)));
        }
        is_skipped
    }
}

struct Neighbours<'a, L, Exits> {
    log: &'a L,
    from: Node,
    exits: Exits,
    source: SourceLine,
}

impl<L: Log, Exits: Iterator<Item = Exit>> Iterator for Neighbours<'_, L, Exits> {
    type Item = (Node, Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.exits.next()? {
                Exit::To(next, cost) => return Some((next, cost)),
                Exit::Wall(dir) => {
                    self.log.note(Event::SkipWall { from: self.from, dir }, self.source)
                }
                Exit::OnPath(place) => self.log.note(Event::SkipOnPath(place), self.source),
            }
        }
    }
}
