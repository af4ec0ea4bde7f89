//! A space while it is being searched, with all that the search's containers share.

use std::cell::{RefCell, RefMut};
use std::panic::Location;

use super::bins::Bins;
use super::workspace::Tables;
use super::{Status, Workspace};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Event, Exit, Options, Solution, Space};
use crate::trace::{Recorder, SourceLine, Stop};

/// The path from the start to a goal, if there is one.
pub type Found = Result<Option<Vec<Node>>, Stop>;

pub trait Log: Recorder<Event> {}

impl<R: Recorder<Event>> Log for R {}

pub struct Watched<'a, S, R> {
    space: &'a S,
    pub(super) options: Options,
    state: RefCell<State<'a, R>>,
}

pub(super) struct State<'a, R> {
    pub tables: Tables,
    pub bins: Bins,
    pub picks: Vec<Node>,
    log: &'a mut R,
    /// Why the search must end. It learns of that when it next takes a node.
    stop: Option<Stop>,
    /// The entry that was last taken, and the one last added.
    pub taken: Entry,
    pub added: Entry,
    /// What the tree knew of a node until it was last set: its G, and whether it was closed.
    pub replaced: Option<(Cost, bool)>,
    pub entries: u32,
    pub expanded: usize,
    pub open: usize,
    pub most_open: usize,
}

impl<R: Log> State<'_, R> {
    #[inline(always)]
    pub fn note(&mut self, event: Event, source: SourceLine) {
        if let Err(stop) = self.log.note_at(event, source) {
            std::hint::cold_path();
            self.stop.get_or_insert(stop);
        }
    }

    #[inline(always)]
    pub fn check(&mut self) -> Result<(), Stop> {
        if self.stop.is_some() { self.stop.take().map_or(Ok(()), Err) } else { Ok(()) }
    }
}

impl<'a, S: Space, R: Log> Watched<'a, S, R> {
    /// Runs an algorithm. `stop` ends it before it has taken any node.
    pub fn run(
        space: &'a S,
        options: Options,
        workspace: &mut Workspace,
        log: &'a mut R,
        stop: Option<Stop>,
        algorithm: impl FnOnce(&Self, Options) -> Found,
    ) -> Result<Solution<Node>, Stop> {
        let Workspace { mut tables, mut bins, picks } = std::mem::take(workspace);
        tables.reset(space.size());
        bins.clear(space.usual_cost());
        let (taken, added, replaced, entries, expanded, open, most_open) = Default::default();
        let state = State {
            tables,
            bins,
            picks,
            log,
            stop,
            taken,
            added,
            replaced,
            entries,
            expanded,
            open,
            most_open,
        };
        let watched = Self { space, options, state: state.into() };
        let found = algorithm(&watched, options);

        let State { tables, bins, stop, expanded, most_open, .. } = watched.state.into_inner();
        (workspace.tables, workspace.bins) = (tables, bins);
        let mut path = stop.map_or(found, Err)?.unwrap_or_default();
        let mut cost = path.last().and_then(|&goal| workspace.tables.g(space.slot(goal)));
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
        Ok(Solution { cost, expanded, path, most_open })
    }

    pub fn inner(&self) -> &'a S {
        self.space
    }

    #[inline(always)]
    pub(super) fn state(&self) -> RefMut<'_, State<'a, R>> {
        self.state.borrow_mut()
    }

    /// For what no container sees.
    #[track_caller]
    #[inline(always)]
    pub fn note(&self, event: Event) {
        self.state().note(event, Location::caller());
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
        Neighbours { watched: self, from, exits, source: Location::caller() }
    }

    /// Whether a node has this status, which is then noted as the reason for passing it over.
    #[track_caller]
    #[inline(always)]
    pub(super) fn skips(&self, node: Node, status: Status, event: fn(Node) -> Event) -> bool {
        let mut state = self.state();
        let is_skipped = state.tables.is(self.space.slot(node), status);
        if is_skipped {
            state.note(event(self.space.place(node)), Location::caller());
        }
        is_skipped
    }
}

struct Neighbours<'w, 'a, S, R, Exits> {
    watched: &'w Watched<'a, S, R>,
    from: Node,
    exits: Exits,
    source: SourceLine,
}

impl<S: Space, R: Log, Exits: Iterator<Item = Exit>> Iterator for Neighbours<'_, '_, S, R, Exits> {
    type Item = (Node, Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (from, source) = (self.from, self.source);
            match self.exits.next()? {
                Exit::To(next, cost) => return Some((next, cost)),
                Exit::Wall(dir) => self.watched.state().note(Event::SkipWall { from, dir }, source),
                Exit::OnPath(place) => self.watched.state().note(Event::SkipOnPath(place), source),
            }
        }
    }
}
