//! The search tree: a card for each time that a node was put on the open list, under its parent.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::card::{numbers_of, width_of};
use super::{Card, Figure, Standing, Tone, numbers_shown, tray_size};
use crate::search::{Entry, Names, RecordedSearch, SearchAt};
use crate::text::grouped;
use crate::tiles::{Tiles, Tray};

/// The entries after these are left out.
pub const MOST_IN_TREE: usize = 1_000;
/// A tree of up to so many is laid out whole from the first step, so that nothing moves as it grows.
pub(super) const MOST_HELD_STILL: usize = 40;
const FONT: f32 = 16.0;
const BETWEEN: Vec2 = vec2(14.0, 26.0);

/// Room beside a tray for F, G and H.
const NUMBERS_WIDTH: f32 = 44.0;

/// In pixels, at its full size.
pub struct SearchTree {
    /// Those of the entries that it holds, rising.
    pub numbers: Vec<u32>,
    /// In the same order.
    pub cards: Vec<Card>,
    /// How many entries are folded away under each card, if any are.
    pub(super) folded: Vec<usize>,
    pub size: Vec2,
}

/// The left and the right edge of each level of a branch, from its deepest up.
type Outline = Vec<[f32; 2]>;

impl SearchTree {
    /// All that the search remembers.
    pub fn new(at: SearchAt) -> Self {
        let all = at.remembered_at_most();
        let numbers = if all.len() <= MOST_HELD_STILL { all } else { at.remembered() };
        Self::of(at.run, numbers.take(MOST_IN_TREE).collect())
    }

    /// Any entries, by rising numbers. One whose parent is not among them is a root.
    pub(super) fn of(run: &RecordedSearch, numbers: Vec<u32>) -> Self {
        let mut cards =
            Vec::from_iter(numbers.iter().map(|&number| blank_card(run, run.row(number).entry)));
        // The roots hang from a card that is not drawn, whose place is the last.
        let top = numbers.len();
        let parent_of =
            |&number| run.parent_of(number).and_then(|parent| numbers.binary_search(&parent).ok());
        let parents = Vec::from_iter(numbers.iter().map(|number| parent_of(number).unwrap_or(top)));
        let mut children = vec![Vec::new(); top + 1];
        parents.iter().enumerate().for_each(|(child, &parent)| children[parent].push(child));
        children[top].sort_by_key(|&root| run.row(numbers[root]).entry.is_backward);
        if run.options.algorithm.deepens() {
            // The last to be pushed is the first to be tried.
            children.iter_mut().for_each(|own| own.reverse());
        }

        // A child has a higher number than its parent, so going backward meets it first.
        let (mut outlines, mut offsets) = (vec![Outline::new(); top + 1], vec![0.0; top]);
        for parent in (0..top).rev().chain([top]) {
            let mut outline = Outline::new();
            for &child in &children[parent] {
                offsets[child] = set_beside(&mut outline, std::mem::take(&mut outlines[child]));
            }
            let middle = children[parent].last().map_or(0.0, |&last| offsets[last] / 2.0);
            children[parent].iter().for_each(|&child| offsets[child] -= middle);
            outline.iter_mut().flatten().for_each(|edge| *edge -= middle);
            outline.extend(cards.get(parent).map(|card| [card.rect.left(), card.rect.right()]));
            outlines[parent] = outline;
        }
        for (place, &parent) in parents.iter().enumerate() {
            let above = cards.get(parent).map_or(Pos2::ZERO, |card| card.rect.center());
            let step = vec2(offsets[place], cards[place].rect.height() + BETWEEN.y);
            cards[place].rect = cards[place].rect.translate(above.to_vec2() + step);
        }
        let bounds = cards
            .iter()
            .fold(Rect::NOTHING, |all, card| all.union(card.rect))
            .expand2(vec2(12.0, 16.0));
        cards.iter_mut().for_each(|card| card.rect = card.rect.translate(-bounds.min.to_vec2()));
        Self { numbers, cards, folded: Vec::new(), size: bounds.size() }
    }

    pub fn card(&self, number: u32) -> Option<Card> {
        Some(self.cards[self.numbers.binary_search(&number).ok()?])
    }

    /// The cards of the entries that have been made by then.
    pub fn shown(&self, at: SearchAt) -> impl Iterator<Item = (Entry, Card)> {
        let (made, all) = (at.remembered(), self.numbers.iter().zip(&self.cards));
        all.filter(move |(number, _)| made.contains(*number))
            .map(move |(&number, &card)| (at.run.row(number).entry, card))
    }
}

fn small_tray(tray: Tray) -> Vec2 {
    tray_size(tray) * 17.0
}

fn blank_card(run: &RecordedSearch, entry: Entry) -> Card {
    let Names::Tiles(tiles) = &run.names else {
        return Card::new(
            Pos2::ZERO,
            &name_of(run, entry),
            width_of(&numbers_of(run, entry)),
            FONT,
        );
    };
    let size = small_tray(tiles.tray).max(vec2(0.0, 48.0)) + vec2(NUMBERS_WIDTH + 6.0, 10.0);
    Card { rect: Rect::from_center_size(Pos2::ZERO, size), radius: 9.0, font: FONT }
}

fn name_of(run: &RecordedSearch, entry: Entry) -> String {
    if run.names.graph().is_some() { run.names.of(entry.node) } else { run.label(entry.node) }
}

/// Puts a branch as near to the right of the others as it will go. Returns where that is.
fn set_beside(others: &mut Outline, mut branch: Outline) -> f32 {
    let levels = others.iter().rev().zip(branch.iter().rev());
    let offset = levels.map(|(left, right)| left[1] + BETWEEN.x - right[0]).fold(0.0, f32::max);
    branch.iter_mut().flatten().for_each(|edge| *edge += offset);
    if branch.len() > others.len() {
        std::mem::swap(others, &mut branch);
    }
    for (own, other) in others.iter_mut().rev().zip(branch.iter().rev()) {
        *own = [own[0].min(other[0]), own[1].max(other[1])];
    }
    offset
}

impl Figure {
    /// Each card that has been taken has the number of its step. One that was replaced is struck out.
    pub(crate) fn search_tree(&mut self, tree: &SearchTree, at: SearchAt) {
        let (palette, run) = (self.palette, at.run);
        let (path, way) =
            (at.entries_of_path(), at.limit().map(|_| at.way_here()).unwrap_or_default());
        for (entry, card) in tree.shown(at) {
            let (width, colour) = match entry {
                _ if path.contains(&entry) => (4.5, palette.path.ink),
                _ if way.contains(&entry) => (3.5, palette.current.ink),
                _ => (1.5, palette.muted),
            };
            let top = card.rect.center_top();
            match run.parent_of(entry.number).map(|parent| tree.card(parent)) {
                Some(Some(parent)) => self.line(parent.rect.center_bottom(), top, width, colour),
                Some(None) => [4.0, 9.0, 14.0]
                    .into_iter()
                    .for_each(|up| self.circle(top - vec2(0.0, up), 1.6, colour)),
                None => {}
            }
        }
        let near = self.visible.expand(20.0);
        for (entry, card) in tree.shown(at).filter(|(_, card)| near.intersects(card.rect)) {
            let status = at.status(entry.number);
            let standing = match status {
                _ if path.contains(&entry) => Standing::OnPath,
                _ if path.is_empty() && at.current() == Some(entry) => Standing::Current,
                Some(status) => Standing::of(entry, status),
                None if at.was_cut_off(entry.number) => Standing::CutOff,
                None => Standing::Unseen,
            };
            self.card(card, standing);
            let corner = card.rect.left_top() - vec2(0.0, 2.0);
            if let Names::Tiles(tiles) = &run.names {
                self.state(card, tiles, run, entry);
                let tone = Tone { ink: palette.card, fill: palette.muted };
                self.pill(
                    pos2(card.rect.right() - NUMBERS_WIDTH / 2.0, corner.y - 2.0),
                    run.label(entry.node),
                    tone,
                );
            } else {
                self.card_words(
                    card,
                    &name_of(run, entry),
                    numbers_of(run, entry),
                    status.is_none(),
                );
                let tone = Tone { ink: palette.card, fill: palette.accent };
                at.step_that_took(entry.number)
                    .inspect(|step| self.pill(corner, step.to_string(), tone));
            }
            if standing == Standing::Unseen {
                let rect = card.rect.shrink(5.0);
                self.line(rect.left_bottom(), rect.right_top(), 1.5, palette.blocked.ink);
            }
        }
        for (card, &folded) in
            tree.cards.iter().zip(&tree.folded).filter(|(_, folded)| **folded > 0)
        {
            let at = card.rect.center_bottom() + vec2(0.0, 6.0);
            self.pill(
                at,
                format!("+{}", grouped(folded as u64)),
                Tone { ink: palette.ink, fill: palette.rule },
            );
        }
    }

    /// A state of tiles, beside its numbers.
    fn state(
        &mut self,
        Card { rect, .. }: Card,
        tiles: &Tiles,
        run: &RecordedSearch,
        entry: Entry,
    ) {
        let room = rect.shrink(5.0).with_max_x(rect.left() + 5.0 + small_tray(tiles.tray).x);
        let before = run.row(entry.number).parent.map(|parent| (parent.node, 1.0));
        self.tray(room, tiles, entry.node, before);
        let all = [("F", entry.f()), ("G", entry.g), ("H", entry.h)]
            .map(|(letter, cost)| format!("{letter} {cost:.1}"));
        let lines = Vec::from_iter(
            numbers_shown(run.options.algorithm, all).into_iter().filter(|line| !line.is_empty()),
        );
        for (place, line) in lines.iter().enumerate() {
            let drop = 15.5 * (place as f32 - (lines.len() - 1) as f32 / 2.0) + 1.0;
            let at = pos2(rect.right() - NUMBERS_WIDTH / 2.0 - 1.0, rect.center().y + drop);
            let size = (NUMBERS_WIDTH * 0.92 / width_of(line)).min(14.0);
            self.text(at, line, size, self.palette.ink, place == 0);
        }
    }

    fn pill(&mut self, centre: Pos2, text: String, tone: Tone) {
        let size = vec2(width_of(&text) * 12.0 + 8.0, 16.0).max(Vec2::splat(16.0));
        self.rect(Rect::from_center_size(centre, size), 8.0, tone.fill);
        self.text(centre, text, 12.0, tone.ink, true);
    }
}
