//! A space while it is being searched, with all that the search's containers share.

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
        let (tables, waiting) = workspace.begin(space.size(), space.usual_cost(), is_numbered);
        let (waiting, tally) = (&RefCell::new(waiting), &Tally::default());
        let watched = Watched { space, log, options, tables, waiting, tally };
        let found = algorithm(&watched, options);
        watched.log.check()?;

        let (space, mut path) = (&watched.space, found?.unwrap_or_default());
        let mut cost = path.last().and_then(|&goal| tables.g(space.slot(goal)));
        // A reopened node may have made the path cheaper than the goal's G says.
        if options.reopen && !options.tree {
            let step = |pair: &[Node]| {
                space.exits(pair[0]).filter_map(Exit::open).find(|exit| exit.0 == pair[1])
            };
            cost = cost.map(|_| {
                path.windows(2).filter_map(step).fold(Cost::ZERO, |sum, step| sum + step.1)
            });
        }
        path.iter_mut().for_each(|node| *node = space.place(*node));
        Ok(Solution {
            cost,
            expanded: tally.expanded.get(),
            path,
            most_open: tally.most_open.get(),
        })
    }

    #[track_caller]
    #[inline(always)]
    pub fn note(&self, event: Event) {
        self.log.note(event, Location::caller());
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
        let (from, exits) = (self.space.place(node), self.space.exits(node));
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
