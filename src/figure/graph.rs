//! A graph as a textbook draws it, with a search on it or with its H beside the true costs.

use ecolor::Color32;
use emath::vec2;

use super::card::{numbers_of, width_of};
use super::chart::{Chart, Road};
use super::{Figure, Shape, Sketch, Standing, sprite};
use crate::graph::{Graph, Node, Table};
use crate::search::{Entry, Event, RecordedSearch, Review, SearchAt, Status};

/// What is shown on a graph.
#[derive(Clone, Copy)]
pub enum Gloss<'a> {
    /// Only a table of H.
    Guesses(Option<Table>),
    /// The flag is whether it goes line by line.
    Search(SearchAt<'a>, bool),
    Review(&'a Review),
    Sketch(&'a Sketch),
}

fn guess(graph: &Graph, table: Option<Table>, node: Node) -> String {
    let table = table.filter(|_| graph.tables().next().is_some());
    table.map(|table| format!("H {:.6}", graph.h(table, node))).unwrap_or_default()
}

fn beside_truth(review: &Review, node: Node) -> String {
    match review.costs[node.index()] {
        (h, Some(cost)) => format!("{h:.6} {} {cost:.6}", if h > cost { ">" } else { "≤" }),
        (h, None) => format!("{h:.6} ≤ ∞"),
    }
}

/// Whether a search can take a road from an entry to a node. From the goal it goes against the arrows.
fn grows(road: &Road, from: Entry, to: Node) -> bool {
    if from.is_backward { road.leads(to, from.node) } else { road.leads(from.node, to) }
}

/// The room that each node's numbers need at any step of a run, so that no card changes its size.
pub fn room_for_numbers(graph: &Graph, run: Option<&RecordedSearch>) -> Vec<f32> {
    let table = run.map_or(Some(Table::H), |run| run.options.table());
    let mut widths = Vec::from_iter(graph.nodes().map(|node| width_of(&guess(graph, table, node))));
    let Some(run) = run else { return widths };
    let entries =
        (0..run.at(usize::MAX).entries().min(5_000) as u32).map(|number| run.row(number).entry);
    let found = entries.map(|entry| (entry.node, numbers_of(run, entry)));
    let judged = run
        .audit
        .review
        .iter()
        .flat_map(|review| graph.nodes().map(|node| (node, beside_truth(review, node))));
    for (node, text) in found.chain(judged) {
        widths[node.index()] = widths[node.index()].max(width_of(&text));
    }
    // Circles look best all of one size.
    let widest = widths.iter().copied().fold(0.0, f32::max);
    if graph.nodes().all(|node| graph.name(node).chars().count() < 3) {
        vec![widest; widths.len()]
    } else {
        widths
    }
}

impl Figure {
    pub fn graph(&mut self, graph: &Graph, chart: &Chart, gloss: Gloss) {
        let (palette, font) = (self.palette, chart.framing.font);
        let events = if let Gloss::Search(at, _) = gloss { at.step_events() } else { Vec::new() };
        let mut roads = Vec::from_iter(
            chart.roads.iter().map(|road| (self.stress(road, gloss, &events), road)),
        );
        roads.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        for &((width, colour), road) in &roads {
            self.road(road, width * font.min(20.0), colour, font);
        }
        let in_hand = if let Gloss::Search(at, _) = gloss {
            at.current().map(|entry| entry.node)
        } else {
            None
        };
        let is_legible = font * self.pixels >= 7.0;
        roads.retain(|(_, road)| {
            let is_near = in_hand.is_some_and(|node| [road.from, road.to].contains(&node));
            is_legible && (road.is_label_placed || is_near)
        });
        for (_, road) in &roads {
            self.rect(road.label, road.label.height() / 3.0, palette.card);
        }
        for node in graph.nodes() {
            self.node(graph, chart, node, gloss);
        }
        // After the nodes, which on a crowded board would cover a digit.
        for ((width, colour), road) in roads {
            let is_plain = width < 0.15;
            let ink = if is_plain { palette.ink } else { colour };
            self.text(road.label.center(), road.cost.in_full(), font * 0.95, ink, !is_plain);
        }
        if let Gloss::Sketch(sketch) = gloss {
            self.sketch_marks(chart, sketch);
        }
        if let Gloss::Search(at, _) = gloss
            && at.limit().is_none()
        {
            // In a tree search, a node has a parent for each path to it.
            if at.path().is_empty() && !at.run.options.tree {
                self.parents(chart, |node| Some(at.node(node)?.0.parent?.node));
            }
            if let Some((node, _)) = at.meeting().filter(|_| at.path().is_empty()) {
                let (card, out) = (chart.card(node), 0.3 * font.min(20.0));
                self.outline(card.rect.expand(out), card.radius + out, 0.7 * out, palette.path.ink);
            }
        }
    }

    /// The width of a road, in units of the font, and its colour.
    fn stress(&self, road: &Road, gloss: Gloss, events: &[Event]) -> (f32, Color32) {
        let palette = self.palette;
        let plain = (0.09, palette.muted.lerp_to_gamma(palette.card, 0.2));
        match gloss {
            Gloss::Guesses(_) => plain,
            Gloss::Sketch(Sketch { path, links, .. }) => match (road.from, road.to) {
                _ if path.windows(2).any(|pair| road.leads(pair[0], pair[1])) => {
                    (0.34, palette.path.ink)
                }
                (a, b)
                    if links.get(&b) == Some(&a)
                        || road.is_two_way && links.get(&a) == Some(&b) =>
                {
                    (0.17, palette.ink)
                }
                _ => plain,
            },
            Gloss::Review(review) => {
                let is_at_fault =
                    review.inconsistent.iter().any(|&(from, to, _)| road.leads(from, to));
                if is_at_fault { (0.28, palette.blocked.ink) } else { plain }
            }
            Gloss::Search(at, by_line) => {
                let is_parent = |(parent, child)| {
                    at.node(child)
                        .and_then(|(row, _)| row.parent)
                        .is_some_and(|own| own.node == parent && grows(road, own, child))
                };
                let recent = if by_line { &events[events.len() - 1..] } else { events };
                let leads_to =
                    |node: Node| at.current().is_some_and(|current| grows(road, current, node));
                let is_in_hand = at
                    .current()
                    .is_some_and(|current| [road.from, road.to].contains(&current.node));
                if at.path().windows(2).any(|pair| road.leads(pair[0], pair[1])) {
                    (0.34, palette.path.ink)
                } else if is_in_hand
                    && recent
                        .iter()
                        .filter_map(|event| event.opened())
                        .any(|next| leads_to(next.node))
                {
                    (0.24, palette.open.ink)
                } else if by_line && recent[0].passed_over().is_some_and(leads_to) {
                    (0.22, palette.current.ink)
                } else if at.limit().is_some() {
                    let is_on_way =
                        at.way_here().windows(2).any(|pair| road.leads(pair[0].node, pair[1].node));
                    if is_on_way { (0.3, palette.current.ink) } else { plain }
                } else if [(road.from, road.to), (road.to, road.from)].into_iter().any(is_parent) {
                    (0.17, palette.ink)
                } else {
                    plain
                }
            }
        }
    }

    pub(crate) fn road(&mut self, road: &Road, width: f32, colour: Color32, font: f32) {
        let (mut points, width) = (road.points.clone(), self.at_least(width, 1.0));
        let (tip, heading) = road.at(1.0);
        let head = 0.55 * font.min(20.0) + 1.2 * width;
        if !road.is_two_way {
            points.retain(|point| point.distance(tip) > head);
            points.push(tip - heading * head * 0.8);
            self.arrowhead(tip - heading * head / 2.0, heading, head, colour);
        }
        self.shapes.push(Shape::Path { points, width, colour });
    }

    /// As on a maze, each node points to its parent. A one-way edge already shows which that is.
    pub(super) fn parents(&mut self, chart: &Chart, parent_of: impl Fn(Node) -> Option<Node>) {
        let size = 0.55 * chart.framing.font.min(20.0);
        for road in chart.roads.iter().filter(|road| road.is_two_way) {
            for (child, parent, share, sense) in
                [(road.from, road.to, 0.0, 1.0), (road.to, road.from, 1.0, -1.0)]
            {
                if parent_of(child) == Some(parent) {
                    let (end, heading) = road.at(share);
                    self.arrowhead(
                        end + heading * sense * (size / 2.0 + 3.0),
                        heading * sense,
                        size,
                        self.palette.ink,
                    );
                }
            }
        }
    }

    fn node(&mut self, graph: &Graph, chart: &Chart, node: Node, gloss: Gloss) {
        let (card, font) = (chart.card(node), chart.framing.font);
        let (standing, numbers, is_too_high) = match gloss {
            Gloss::Guesses(table) => (Standing::Unseen, guess(graph, table, node), false),
            Gloss::Sketch(sketch) => {
                let held = sketch
                    .held
                    .get(&node)
                    .filter(|held| !held.is_empty() || !sketch.links.contains_key(&node));
                (
                    sketch.standing(node),
                    held.map(|held| if held.is_empty() { "•" } else { held }.to_owned())
                        .unwrap_or_default(),
                    false,
                )
            }
            Gloss::Review(review) => {
                let is_too_high = review.too_high.binary_search(&node).is_ok();
                (
                    if is_too_high { Standing::AtFault } else { Standing::Unseen },
                    beside_truth(review, node),
                    false,
                )
            }
            Gloss::Search(at, _) => {
                // With a limit, a node on the way to the current one shows its numbers on that way.
                let on_way = at
                    .limit()
                    .and_then(|_| at.way_here().into_iter().find(|entry| entry.node == node));
                let known = on_way
                    .map(|entry| (at.run.row(entry.number), Status::Closed))
                    .or(at.node(node));
                let cut_off = at.cut_off(node).filter(|_| known.is_none());
                let standing = match known {
                    _ if at.path().contains(&node) => Standing::OnPath,
                    _ if at.path().is_empty()
                        && at.current().is_some_and(|current| current.node == node) =>
                    {
                        Standing::Current
                    }
                    _ if cut_off.is_some() => Standing::CutOff,
                    known => known
                        .map_or(Standing::Unseen, |(row, status)| Standing::of(row.entry, status)),
                };
                let numbers = known.map(|(row, _)| row.entry).or(cut_off).map_or_else(
                    || guess(graph, at.run.options.table(), node),
                    |entry| numbers_of(at.run, entry),
                );
                (standing, numbers, at.run.audit.too_high.binary_search(&node).is_ok())
            }
        };
        if graph.is_goal(node) {
            let out = 0.27 * font.min(20.0);
            self.rect(card.rect.expand(out), card.radius + out, self.palette.card);
            self.outline(
                card.rect.expand(out),
                card.radius + out,
                self.at_least(0.4 * out, 1.0),
                self.palette.ink,
            );
        }
        self.card(card, standing);
        let is_faint = standing == Standing::Unseen && matches!(gloss, Gloss::Search(..));
        self.card_words(card, graph.name(node), numbers, is_faint);
        if graph.start() == Some(node) {
            let size = self.at_least(1.25 * font, 12.0);
            sprite::start_flag(
                self.pen(card.corner(vec2(-1.0, -1.0)) + vec2(0.05, -0.3) * size, size),
            );
        }
        if is_too_high {
            self.too_high(card.rect.center_top() - vec2(0.0, 0.1 * font), 0.6 * font.min(20.0));
        }
    }
}
