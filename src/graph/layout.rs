//! Where to draw the nodes that have no `at`.
//!
//! It is stress majorisation (Gansner, Koren and North, 2004): two nodes should be as far apart on
//! the page as the number of edges between them. Several beginnings are tried, and the tidiest
//! result is kept. Only exact arithmetic and square roots are used, so every machine agrees.

use std::collections::VecDeque;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use super::{Graph, Node};

/// How near two nodes may be, in edges.
const NEAREST: f32 = 0.8;
const ROUNDS: usize = 90;
/// The pairs of nodes that all the beginnings may weigh between them, in each round.
const EFFORT: usize = 20_000;
const MOST_BEGINNINGS: usize = 40;
/// With more edges, crossings are too many to be worth counting.
const MOST_COMPARED: usize = 150;

struct Puzzle {
    pairs: Vec<[usize; 2]>,
    /// How far apart each two nodes should be, in edges.
    wanted: Vec<Vec<f32>>,
    fixed: Vec<Option<Pos2>>,
}

impl Graph {
    /// Where each node goes, in no particular unit. The graph must be small enough to draw.
    pub fn positions(&self) -> Vec<Pos2> {
        let given = |node| self.spots.get(&node).map(|&[x, y]| pos2(x as f32, y as f32) / 1000.0);
        let mut fixed: Vec<_> = self.nodes().map(given).collect();
        if let Some(all) = fixed.iter().copied().collect() {
            return all;
        }
        let pairs = Vec::from_iter(self.pairs().map(|pair| pair.map(Node::index)));
        let wanted = hops(fixed.len(), &pairs);
        let unit = length_of_an_edge(&fixed, &wanted);
        fixed.iter_mut().flatten().for_each(|spot| *spot = *spot / unit);
        let puzzle = Puzzle { pairs, wanted, fixed };

        let beginnings = (EFFORT / self.names.len().pow(2)).clamp(1, MOST_BEGINNINGS);
        let tries = (0..beginnings as u64).map(|seed| puzzle.relaxed(seed));
        let best = tries.map(|spots| (puzzle.untidiness(&spots), spots));
        let (_, spots) = best.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let spots = puzzle.untangled(spots);
        if self.spots.is_empty() { self.turned(spots) } else { spots }
    }

    /// Fixes each node where it is drawn, so that a change moves none unasked.
    pub(crate) fn pin(&mut self) {
        if self.spots.len() < self.names.len() && self.is_drawable() {
            self.nodes()
                .zip(self.positions())
                .for_each(|(node, position)| self.put(node, position));
        }
    }

    /// The nodes that are joined in either direction, each two once.
    pub fn pairs(&self) -> impl Iterator<Item = [Node; 2]> {
        let ways = self.by_name.ways();
        ways.filter(|&(from, to, _)| from <= to || self.cost(to, from).is_none())
            .map(|(from, to, _)| [from, to])
    }

    /// So that it is wide, and reads from the start toward the goal.
    fn turned(&self, spots: Vec<Pos2>) -> Vec<Pos2> {
        let start = self.start.unwrap_or_default().index();
        let turn = |across: Vec2| -> Vec<Pos2> {
            let own = |&spot: &Pos2| spot - spots[start];
            spots.iter().map(own).map(|at| pos2(at.dot(across), at.dot(across.rot90()))).collect()
        };
        let merit = |spots: &Vec<Pos2>| {
            let frame = Rect::from_points(spots);
            let goal = self.goals.first().map_or(frame.center(), |goal| spots[goal.index()]);
            frame.width() - frame.height() + 1.5 * goal.x + frame.left()
        };
        let sides = (-6..=6).flat_map(|step| [vec2(6.0, step as f32), vec2(step as f32, 6.0)]);
        let turns = sides.flat_map(|way| [way, -way]).map(|way| turn(way / length(way)));
        turns.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default()
    }
}

fn length(way: Vec2) -> f32 {
    way.length_sq().sqrt().max(1e-4)
}

/// The fewest edges between each two nodes. Those with no path between them are kept a little apart.
fn hops(nodes: usize, pairs: &[[usize; 2]]) -> Vec<Vec<f32>> {
    let mut beside = vec![Vec::new(); nodes];
    for &[a, b] in pairs {
        beside[a].push(b);
        beside[b].push(a);
    }
    let from = |first: usize| {
        let (mut hops, mut waiting) = (vec![None; nodes], VecDeque::from([(first, 0.0)]));
        hops[first] = Some(0.0);
        while let Some((node, count)) = waiting.pop_front() {
            for &next in &beside[node] {
                if hops[next].is_none() {
                    hops[next] = Some(count + 1.0);
                    waiting.push_back((next, count + 1.0));
                }
            }
        }
        let apart = (nodes as f32).sqrt().max(2.0) * 0.75;
        hops.into_iter().map(|count| count.unwrap_or(apart)).collect()
    };
    (0..nodes).map(from).collect()
}

/// In the unit of the spots that are given.
fn length_of_an_edge(fixed: &[Option<Pos2>], wanted: &[Vec<f32>]) -> f32 {
    let given = || fixed.iter().enumerate().filter_map(|(node, spot)| Some((node, (*spot)?)));
    let pairs =
        given().flat_map(|(a, at)| given().map(move |(b, other)| (at - other, wanted[a][b])));
    let (drawn, hops) =
        pairs.fold((0.0, 0.0), |sum, (way, hops)| (sum.0 + length(way), sum.1 + hops));
    if hops > 0.0 { drawn / hops } else { 1.0 }
}

impl Puzzle {
    fn relaxed(&self, seed: u64) -> Vec<Pos2> {
        let (dice, nodes) = (&mut Dice::seed_from_u64(seed), self.fixed.len());
        // Distances from a few nodes are a fair first guess, which a large graph needs.
        let [one, other, third] =
            [(); 3].map(|()| &self.wanted[dice.random_range(0..nodes as u32) as usize]);
        let farthest = (0..nodes).max_by(|&a, &b| one[a].total_cmp(&one[b])).unwrap_or(0);
        let mut begin = |node: usize| {
            let guess = pos2(one[node] - self.wanted[farthest][node], other[node] - third[node]);
            guess + vec2(dice.random(), dice.random()) * if seed == 0 { 0.5 } else { 4.0 }
        };
        let mut spots: Vec<Pos2> =
            (0..nodes).map(|node| self.fixed[node].unwrap_or(begin(node))).collect();
        let free = (0..nodes).filter(|&node| self.fixed[node].is_none() && nodes > 1);
        for node in std::iter::repeat_n(free, ROUNDS).flatten() {
            let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
            for other in (0..nodes).filter(|&other| other != node) {
                let (way, wanted) = (spots[node] - spots[other], self.wanted[node][other]);
                let weight = 1.0 / (wanted * wanted);
                sum += (spots[other].to_vec2() + way * (wanted / length(way))) * weight;
                weights += weight;
            }
            spots[node] = (sum / weights).to_pos2();
        }
        self.spread(spots)
    }

    /// Stress lets two nodes with the same neighbours come very near. That would shrink all the rest.
    fn spread(&self, mut spots: Vec<Pos2>) -> Vec<Pos2> {
        let nodes = spots.len();
        let pairs = (0..nodes)
            .flat_map(|a| (0..nodes).map(move |b| (a, b)))
            .filter(|&(a, b)| a != b && self.fixed[a].is_none());
        for (node, other) in std::iter::repeat_n(pairs, 25).flatten() {
            let way = spots[node] - spots[other];
            if way.length_sq() < NEAREST * NEAREST {
                spots[node] += way * (0.55 * (NEAREST / length(way) - 1.0));
            }
        }
        spots
    }

    /// Stress knows nothing of crossings, so if any are left, single nodes are tried elsewhere.
    fn untangled(&self, mut spots: Vec<Pos2>) -> Vec<Pos2> {
        let (nodes, edges, dice) = (spots.len(), self.pairs.len(), &mut Dice::seed_from_u64(0));
        if edges > MOST_COMPARED || self.tangles(&spots) == 0 {
            return spots;
        }
        let (tries, mut least) =
            ((100 * EFFORT / (nodes + edges).pow(2)).min(3_000), self.untidiness(&spots));
        for done in 0..tries {
            let [node, other] = [(); 2].map(|()| dice.random_range(0..nodes as u32) as usize);
            let (old, step) = (spots[node], vec2(dice.random(), dice.random()) - Vec2::splat(0.5));
            // Now and then a leap, to beside some other node.
            spots[node] = if done % 3 == 0 { spots[other] + step * 2.4 } else { old + step * 0.4 };
            match self.fixed[node].map_or_else(|| self.untidiness(&spots), |_| f32::INFINITY) {
                untidiness if untidiness < least => least = untidiness,
                _ => spots[node] = old,
            }
        }
        spots
    }

    /// Tangles count most, then nodes that are too near, and then the stress.
    fn untidiness(&self, spots: &[Pos2]) -> f32 {
        let mut sum = 2.5 * self.tangles(spots) as f32;
        for (a, row) in self.wanted.iter().enumerate() {
            for (b, wanted) in row.iter().enumerate().take(a) {
                let apart = length(spots[a] - spots[b]);
                let error = apart / wanted - 1.0;
                sum += error * error + 6.0 * (NEAREST - apart).max(0.0);
            }
        }
        sum
    }

    /// Edges that cross, and nodes that are near another's edge.
    fn tangles(&self, spots: &[Pos2]) -> usize {
        let mut sum = 0;
        let side =
            |[a, b]: [usize; 2], c: usize| (spots[b] - spots[a]).rot90().dot(spots[c] - spots[a]);
        let parts = |edge, [c, d]: [usize; 2]| side(edge, c) * side(edge, d) < 0.0;
        for &edge @ [a, b] in self.pairs.iter().filter(|_| self.pairs.len() <= MOST_COMPARED) {
            let apart = self
                .pairs
                .iter()
                .filter(|&&other| other < edge && !other.contains(&a) && !other.contains(&b));
            let crossed = apart.filter(|&&other| parts(edge, other) && parts(other, edge)).count();
            let is_near = |&node: &usize| {
                let round = length(spots[node] - spots[a]) + length(spots[node] - spots[b]);
                !edge.contains(&node) && round < length(spots[a] - spots[b]) + 0.25
            };
            sum += crossed + (0..spots.len()).filter(is_near).count();
        }
        sum
    }
}
