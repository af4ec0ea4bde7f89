//! The line of an edge, bent if that takes it round a card, and the place for its cost.

use emath::{Pos2, Rect, Vec2, vec2};

use super::Framing;
use crate::figure::Card;
use crate::figure::card::width_of;
use crate::graph::{Graph, Node};
use crate::maze::Cost;

/// With more, lines go straight, and only the costs at the node in hand are shown.
const MOST_LAID_WITH_CARE: usize = 1_000;
const SEGMENTS: usize = 12;

#[derive(Clone, Debug)]
pub struct Road {
    pub from: Node,
    pub to: Node,
    pub cost: Cost,
    pub is_two_way: bool,
    /// From the edge of one card to that of the other.
    pub points: Vec<Pos2>,
    pub label: Rect,
    pub is_label_placed: bool,
}

fn distance_to_segment(point: Pos2, from: Pos2, to: Pos2) -> f32 {
    let along = (point - from).dot(to - from) / (to - from).length_sq().max(1e-6);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

impl Road {
    pub fn leads(&self, from: Node, to: Node) -> bool {
        [self.from, self.to] == [from, to]
            || (self.is_two_way && [self.to, self.from] == [from, to])
    }

    /// To its line or its cost.
    pub fn distance(&self, point: Pos2) -> f32 {
        self.distance_to_line(point).min(self.label.distance_to_pos(point))
    }

    fn distance_to_line(&self, point: Pos2) -> f32 {
        self.points
            .windows(2)
            .map(|ends| distance_to_segment(point, ends[0], ends[1]))
            .fold(f32::INFINITY, f32::min)
    }

    /// The point at a share of its length, and the way that it is heading there.
    pub fn at(&self, share: f32) -> (Pos2, Vec2) {
        let along = share * (self.points.len() - 1) as f32;
        let segment = (along as usize).min(self.points.len() - 2);
        let (from, to) = (self.points[segment], self.points[segment + 1]);
        (from.lerp(to, along - segment as f32), (to - from).normalized())
    }

    fn length(&self) -> f32 {
        self.points.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
    }
}

/// A curve whose middle is `bend` to one side. Both ends are just clear of their cards.
fn curve(from: Card, to: Card, bend: f32) -> Vec<Pos2> {
    let (start, end) = (from.rect.center(), to.rect.center());
    let control = start.lerp(end, 0.5) + (end - start).normalized().rot90() * 2.0 * bend;
    let at = |share: f32| start.lerp(control, share).lerp(control.lerp(end, share), share);
    let leaves = |card: Card, mut inside: f32, mut outside: f32| {
        for _ in 0..10 {
            let middle = (inside + outside) / 2.0;
            *(if card.distance(at(middle)) < 0.0 { &mut inside } else { &mut outside }) = middle;
        }
        outside
    };
    let (first, last, segments) =
        (leaves(from, 0.0, 1.0), leaves(to, 1.0, 0.0), if bend == 0.0 { 1 } else { SEGMENTS });
    (0..=segments).map(|step| at(first + (last - first) * step as f32 / segments as f32)).collect()
}

/// An edge from a node to itself.
fn ring(card: Card) -> Vec<Pos2> {
    let centre = card.corner(vec2(1.0, -1.0)) + vec2(0.35, -0.35) * card.font;
    let at =
        |step| centre + Vec2::angled(2.9 + 5.2 * step as f32 / SEGMENTS as f32) * 0.8 * card.font;
    (0..=SEGMENTS).map(at).collect()
}

/// The roads, and how many clashes could not be avoided.
pub fn lay(
    graph: &Graph,
    cards: &[Card],
    Framing { size, font, .. }: Framing,
) -> (Vec<Road>, usize) {
    let (page, mut clashes) = (Rect::from_min_size(Pos2::ZERO, size), 0);
    let takes_care = graph.pairs().nth(MOST_LAID_WITH_CARE).is_none();
    let mut roads = Vec::new();
    for [a, b] in graph.pairs() {
        let (there, back) = (graph.cost(a, b), graph.cost(b, a).filter(|_| a != b));
        let is_two_way = there == back;
        let has_twin = back.is_some() && !is_two_way;
        for (from, to, cost) in [(a, b, there), (b, a, back.filter(|_| has_twin))] {
            let Some(cost) = cost else { continue };
            let label = Rect::from_center_size(
                Pos2::ZERO,
                vec2(width_of(&cost.in_full()) + 0.3, 1.1) * font,
            );
            let mut road = Road {
                from,
                to,
                cost,
                is_two_way,
                points: Vec::new(),
                label,
                is_label_placed: takes_care,
            };
            let bends: &[f32] = if has_twin {
                &[0.9, 1.8, 2.8, 4.0]
            } else {
                &[0.0, 1.2, -1.2, 2.2, -2.2, 3.2, -3.2, 4.4, -4.4]
            };
            let tries = bends.iter().take(if takes_care { usize::MAX } else { 1 }).map(|bend| {
                let [start, end] = [from, to].map(|node| cards[node.index()]);
                road.points = if from == to { ring(start) } else { curve(start, end, bend * font) };
                (if takes_care { obstacles(&road, cards, page) } else { 0 }, road.clone())
            });
            let (hits, road) = first_clear(tries);
            clashes += hits;
            roads.push(road);
        }
    }
    // The shortest have least choice, so they choose first.
    roads.sort_by(|a, b| a.length().total_cmp(&b.length()));
    for place in 0..roads.len() {
        let (clashes_here, label) = if takes_care {
            place_label(&roads, place, cards, page)
        } else {
            (0, roads[place].label.translate(roads[place].at(0.5).0.to_vec2()))
        };
        (roads[place].label, clashes) = (label, clashes + clashes_here);
    }
    (roads, clashes)
}

/// The first that hits nothing, or else the first that hits least.
fn first_clear<T>(tries: impl Iterator<Item = (usize, T)>) -> (usize, T) {
    let mut best: Option<(usize, T)> = None;
    for (hits, next) in tries {
        if hits == 0 {
            return (0, next);
        }
        best = best.filter(|best| best.0 <= hits).or(Some((hits, next)));
    }
    best.expect("there is always a first try")
}

fn obstacles(road: &Road, cards: &[Card], page: Rect) -> usize {
    let (reach, steps) =
        (Rect::from_points(&road.points).expand(6.0), (road.length() / 6.0) as usize + 1);
    let points = || (0..=steps).map(|step| road.at(step as f32 / steps as f32).0);
    let others = cards.iter().enumerate().filter(|&(node, card)| {
        ![road.from, road.to].contains(&Node::at(node)) && card.rect.intersects(reach)
    });
    let hit =
        others.filter(|(_, card)| points().any(|point| card.distance(point) < 0.3 * card.font));
    hit.count() + usize::from(!road.points.iter().all(|&point| page.contains(point)))
}

/// On its line if there is room, and otherwise beside it. It should not lie on another line either.
fn place_label(roads: &[Road], place: usize, cards: &[Card], page: Rect) -> (usize, Rect) {
    const CLASH: usize = 100;
    let (road, size) = (&roads[place], roads[place].label.size());
    let shares = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
    let across = |heading: Vec2| heading.abs().dot(size);
    let tries = [0.0, 1.0, -1.0]
        .into_iter()
        .flat_map(|side| shares.map(|share| (side, share)))
        .map(|(side, share)| {
            let (point, heading) = road.at(share);
            let rect = Rect::from_center_size(
                point + heading.rot90() * side * (across(heading.rot90()) / 2.0 + 2.0),
                size,
            );
            let label = Card { rect, radius: size.y / 3.0, font: 0.0 };
            let on_cards = cards
                .iter()
                .filter(|card| card.rect.intersects(rect.expand(2.0)) && card.gap_to(label) < 1.5)
                .count();
            let on_labels =
                roads[..place].iter().filter(|other| other.label.intersects(rect)).count();
            let is_under = |&(index, other): &(usize, &Road)| {
                index != place && other.distance_to_line(rect.center()) < size.length() / 2.0
            };
            // Some of the line must still show at each end, and all of an arrowhead.
            let to_end = road.length() * share.min(1.0 - share) - across(heading) / 2.0;
            let hides_line =
                side == 0.0 && to_end < size.y * if road.is_two_way { 0.5 } else { 0.8 };
            let hard = on_cards + on_labels + usize::from(!page.contains_rect(rect));
            (
                CLASH * hard
                    + roads.iter().enumerate().filter(is_under).count().min(20)
                    + 30 * usize::from(hides_line),
                rect,
            )
        });
    let (penalty, rect) = first_clear(tries);
    (penalty / CLASH, rect)
}
