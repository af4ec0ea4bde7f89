//! What each search does with the node that it takes. A test holds this to the searches themselves.

use super::{Known, Replica};
use crate::compare::LIVE_BUDGET;
use crate::graph::Node;
use crate::maze::Cost;
use crate::mistake::Mistake;
use crate::search::{
    Algorithm, Bags, Event, Exit, GoalTest, RecordedSearch, Space, Status, TwoWay,
};

impl Replica<'_, '_> {
    /// Takes a node, whatever its number. One that is not open changes nothing.
    pub fn take(&mut self, node: Node) {
        if self.expand(node) {
            self.end_step();
        }
    }

    /// Each with what the move costs.
    pub(super) fn neighbours(&self, node: Node) -> Vec<(Node, Cost)> {
        let exits = || self.space.exits(node).filter_map(Exit::open);
        match self.options.algorithm {
            _ if self.is_backward => self.space.entrances(node).filter_map(Exit::open).collect(),
            Algorithm::Bfs => exits().map(|(next, _)| (next, Cost::whole(1))).collect(),
            Algorithm::Jps => self.jumps(),
            _ => exits().collect(),
        }
    }

    /// From the node last taken. They depend on the way that it was reached, so the search itself is asked.
    fn jumps(&self) -> Vec<(Node, Cost)> {
        let run = RecordedSearch::driven(self.quest, self.options, &self.taken, LIVE_BUDGET);
        let at = run.after(self.taken.len());
        let g = at.current().map_or(Cost::ZERO, |current| current.g);
        let jump = |event: Event| match event {
            Event::Keep { node, g: reached, .. } => Some((node, reached - g)),
            _ => event.opened().map(|next| (next.node, next.g - g)),
        };
        at.step_events().into_iter().filter_map(jump).collect()
    }

    /// The first half of [`Self::take`], after which the lists are as a table shows them.
    pub(crate) fn expand(&mut self, node: Node) -> bool {
        let Some(place) = self.open_place(node).filter(|_| !self.has_arrived()) else {
            return false;
        };
        let (algorithm, before) = (self.options.algorithm, self.taken.last().copied());
        self.close(place);
        self.taken.push(node);
        self.current = place;
        if self.is_goal(node) && algorithm != Algorithm::Bidirectional {
            self.found = Some(place);
            return true;
        }
        if algorithm == Algorithm::Nearest
            && before.is_some_and(|before| Bags::left_in(before) != Bags::left_in(node))
        {
            self.open_places().into_iter().for_each(|place| self.close(place));
        }
        for (next, cost) in self.neighbours(node) {
            self.reach(self.child(next, cost));
        }
        if self.mistake == Some(Mistake::Walker) {
            self.walk_to(node);
        }
        true
    }

    pub(super) fn child(&self, node: Node, cost: Cost) -> Known {
        let (parent, mut child) = (self.known[self.current], self.root(node, self.is_backward));
        (child.entry.g, child.moves, child.parent) =
            (parent.entry.g + cost, parent.moves + 1, Some(self.current));
        child
    }

    fn wants(&self, new: Known) -> bool {
        if self.options.keeps_paths() {
            return self.way_back(self.current).all(|node| node != new.entry.node);
        }
        let Some(old) =
            self.latest(new.entry.node, self.is_backward).map(|place| self.known[place])
        else {
            return true;
        };
        match self.options.algorithm {
            Algorithm::Bfs => false,
            Algorithm::Dfs => old.status == Status::Open,
            algorithm => {
                let reopens = self.options.reopen && !algorithm.needs_closed_list();
                self.mistake != Some(Mistake::NoReparent)
                    && (old.status == Status::Open || reopens)
                    && new.entry.g < old.entry.g
            }
        }
    }

    fn reach(&mut self, new: Known) {
        if self.has_arrived() || !self.wants(new) {
            return;
        }
        let (algorithm, node) = (self.options.algorithm, new.entry.node);
        let depth =
            if algorithm == Algorithm::Ids { Cost::whole(new.moves) } else { new.entry.f() };
        if algorithm.deepens() && depth > self.limit {
            self.cut_off = Some(self.cut_off.map_or(depth, |least| least.min(depth)));
            return;
        }
        let place = self.add(new);
        if self.options.goal_test == GoalTest::Add && self.is_goal(node) {
            self.found = Some(place);
        }
        if algorithm == Algorithm::Bidirectional
            && let Some(twin) = self.latest(node, !self.is_backward)
        {
            let meeting = if self.is_backward { [twin, place] } else { [place, twin] };
            if self.meeting.is_none_or(|best| self.cost_of(meeting) < self.cost_of(best)) {
                self.meeting = Some(meeting);
            }
        }
    }

    fn cost_of(&self, [forward, backward]: [usize; 2]) -> Cost {
        self.known[forward].entry.g + self.known[backward].entry.g
    }

    /// The second half: the next pass begins, or the other end has its turn.
    pub(crate) fn end_step(&mut self) {
        if self.options.algorithm == Algorithm::Bidirectional {
            self.is_backward ^= true;
            let lowest = |end| self.open.iter().find(|own| own.0 == end).map(|own| own.1);
            let least =
                lowest(false).zip(lowest(true)).map(|(forward, backward)| forward + backward);
            if least
                .is_none_or(|least| self.meeting.is_some_and(|best| self.cost_of(best) <= least))
            {
                self.found = self.meeting.map(|[forward, _]| forward);
                self.open.clear();
            }
        } else if self.open.is_empty()
            && !self.has_arrived()
            && let Some(limit) = self.cut_off.take()
        {
            self.limit = limit;
            self.plant(self.space.start(), false);
        }
    }
}
