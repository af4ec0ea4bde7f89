//! A graph made to fit a board, with the largest letters at which nothing collides.

mod road;

pub(crate) use road::Road;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::Card;
use crate::graph::{Graph, Node};

const FONTS: [f32; 11] = [26.0, 24.0, 22.0, 20.0, 18.0, 17.0, 16.0, 15.0, 14.0, 13.0, 12.0];
/// The letters of a chart that has had to grow larger than its board.
const LEAST_FONT: f32 = 13.0;
/// How much more one axis may be stretched than the other.
const MOST_STRETCH: f32 = 1.9;
/// Pixels to a unit, where there is nothing to measure by.
const USUAL_SCALE: f32 = 150.0;

/// How a graph's own positions become pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub size: Vec2,
    pub font: f32,
    scale: Vec2,
    offset: Vec2,
}

impl Framing {
    pub(crate) fn to_pixels(self, position: Pos2) -> Pos2 {
        (position.to_vec2() * self.scale + self.offset).to_pos2().round()
    }

    pub(crate) fn to_position(self, pixel: Pos2) -> Pos2 {
        ((pixel.to_vec2() - self.offset) / self.scale).to_pos2()
    }
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub framing: Framing,
    /// One for each node.
    pub cards: Vec<Card>,
    pub roads: Vec<Road>,
    /// How many costs lie on a card or on each other, and how many edges pass under a card.
    pub clashes: usize,
}

impl Chart {
    /// `numbers` has the width that each node's need. If the graph will not go in `room`, the chart
    /// is larger than that.
    pub fn fit(graph: &Graph, numbers: &[f32], room: Vec2) -> Self {
        let (positions, room) = (apart(graph.positions()), room.max(Vec2::splat(60.0)));
        let framed = |size, font| framing(graph, &positions, numbers, size, font);
        let is_roomy = |&framing: &Framing| {
            let cards = cards(graph, &positions, numbers, framing);
            // Letters beyond the size of the text are worth having only while the edges stay long.
            let gap = (9.0 * (framing.font - 15.0)).clamp(0.5 * framing.font, 60.0);
            let is_clear = |(node, card): (usize, &Card)| {
                cards[..node].iter().all(|&other| card.gap_to(other) > gap)
            };
            Rect::from_min_size(Pos2::ZERO, framing.size).contains_rect(bounds(&cards))
                && cards.iter().enumerate().all(is_clear)
        };
        let in_room = FONTS.into_iter().map(|font| framed(room, font));
        let sizes = std::iter::successors(Some(room * 1.15), |&size| Some(size * 1.2)).take(16);
        let grown = sizes.map(|size| framed(size, LEAST_FONT));
        let tries = if graph.edges().len() > 60 { 1 } else { 3 };
        let mut best: Option<Self> = None;
        for framing in in_room.filter(is_roomy).chain(grown.clone().filter(is_roomy).take(tries)) {
            let chart = Self::new(graph, &positions, numbers, framing);
            if chart.clashes == 0 {
                return chart;
            }
            best = best.filter(|best| best.clashes <= chart.clashes).or(Some(chart));
        }
        best.unwrap_or_else(|| {
            Self::new(graph, &positions, numbers, grown.last().expect("there are several"))
        })
    }

    /// In a framing that must hold still, as while the graph is edited.
    pub(crate) fn in_framing(graph: &Graph, numbers: &[f32], framing: Framing) -> Self {
        Self::new(graph, &graph.positions(), numbers, framing)
    }

    fn new(graph: &Graph, positions: &[Pos2], numbers: &[f32], framing: Framing) -> Self {
        let cards = cards(graph, positions, numbers, framing);
        let (roads, clashes) = road::lay(graph, &cards, framing);
        Self { framing, cards, roads, clashes }
    }

    pub fn card(&self, node: Node) -> Card {
        self.cards[node.index()]
    }

    pub(crate) fn node_at(&self, point: Pos2) -> Option<Node> {
        self.cards.iter().rposition(|card| card.distance(point) <= 3.0).map(Node::at)
    }

    /// The nearest one whose line or cost is under the point.
    pub(crate) fn road_at(&self, point: Pos2) -> Option<&Road> {
        let near = self.roads.iter().map(|road| (road.distance(point), road));
        near.filter(|(distance, _)| *distance < 8.0)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, road)| road)
    }

    /// The node that an arrow key leads to.
    pub(crate) fn node_toward(&self, from: Node, way: Vec2) -> Option<Node> {
        let remoteness = |node: usize| {
            let offset = self.cards[node].rect.center() - self.card(from).rect.center();
            (offset.dot(way) > 0.0)
                .then(|| (offset.dot(way) + 2.0 * offset.dot(way.rot90()).abs(), node))
        };
        let nearest =
            (0..self.cards.len()).filter_map(remoteness).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, node)| Node::at(node))
    }

    /// The clear place that is nearest to a point, for a new card.
    pub(crate) fn room_near(&self, point: Pos2) -> Pos2 {
        let (size, font) = (self.framing.size, self.framing.font);
        let places = (1..16).flat_map(|y| {
            (1..24).map(move |x| pos2(size.x * x as f32 / 24.0, size.y * y as f32 / 16.0))
        });
        let crowding = |&place: &Pos2| {
            let cards = self.cards.iter().map(|card| card.distance(place) / 1.8);
            let clearance = cards
                .chain(self.roads.iter().map(|road| road.distance(place)))
                .fold(2.5 * font, f32::min);
            let rim = (place - (size / 2.0).to_pos2()).abs() - size / 2.0 + Vec2::splat(2.2 * font);
            (place - point).length() + 100.0 * (rim.max_elem().max(0.0) - clearance)
        };
        places.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(point)
    }
}

/// Nodes that were given one position could never be told apart.
fn apart(mut positions: Vec<Pos2>) -> Vec<Pos2> {
    let step = (Rect::from_points(&positions).size().max_elem() / 6.0).max(1.0);
    for node in 0..positions.len() {
        while positions[..node].contains(&positions[node]) {
            let far_out = positions[node].to_vec2().abs() * 1e-4;
            positions[node] += vec2(step, step / 2.0).max(far_out);
        }
    }
    positions
}

fn cards(graph: &Graph, positions: &[Pos2], numbers: &[f32], framing: Framing) -> Vec<Card> {
    let nodes = || {
        graph.nodes().map(|node| {
            (framing.to_pixels(positions[node.index()]), graph.name(node), numbers[node.index()])
        })
    };
    let circles =
        nodes().map(|(centre, name, width)| Card::circle(centre, name, width, framing.font));
    let cards = || {
        nodes().map(|(centre, name, width)| Card::new(centre, name, width, framing.font)).collect()
    };
    circles.collect::<Option<_>>().unwrap_or_else(cards)
}

fn bounds(cards: &[Card]) -> Rect {
    cards.iter().map(|card| card.rect).reduce(Rect::union).unwrap_or(Rect::ZERO)
}

/// The largest scale at which every card is inside, with room for its marks.
fn framing(graph: &Graph, positions: &[Pos2], numbers: &[f32], size: Vec2, font: f32) -> Framing {
    let mut framing = Framing { size, font, scale: Vec2::ZERO, offset: Vec2::ZERO };
    let halves = Vec::from_iter(
        cards(graph, positions, numbers, framing).iter().map(|card| card.rect.size() / 2.0),
    );
    let room = size - Vec2::splat(1.3 * font);
    let most = |axis: usize| {
        let nodes = || positions.iter().zip(&halves);
        let pairs = nodes()
            .flat_map(|a| nodes().map(move |b| (a.0[axis] - b.0[axis], a.1[axis] + b.1[axis])));
        let limits = pairs
            .filter(|&(apart, _)| apart > 0.0)
            .map(|(apart, halves)| (room[axis] - halves).max(1.0) / apart);
        limits.fold(f32::INFINITY, f32::min)
    };
    let scale = vec2(most(0), most(1));
    let least = Some(scale.min_elem())
        .filter(|least| least.is_finite())
        .unwrap_or(USUAL_SCALE / MOST_STRETCH);
    framing.scale = scale.min(Vec2::splat(least * MOST_STRETCH));
    framing.offset =
        size / 2.0 - bounds(&cards(graph, positions, numbers, framing)).center().to_vec2();
    framing
}
