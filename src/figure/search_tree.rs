//! The search tree: a card for each time that a node was put on the open list, under its parent.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::card::{numbers_of, width_of};
use super::{Card, Figure, Standing};
use crate::search::{Event, Row, SearchAt};

/// The entries after these are left out.
pub const MOST_IN_TREE: usize = 1_000;
/// A tree of up to so many is laid out whole from the first step, so that nothing moves as it grows.
const MOST_HELD_STILL: usize = 40;
const FONT: f32 = 16.0;
const BETWEEN: Vec2 = vec2(14.0, 26.0);

/// In pixels, at its full size.
pub struct SearchTree {
    /// By their entries' numbers.
    pub cards: Vec<Card>,
    pub size: Vec2,
}

/// The left and the right edge of each level of a branch, from its deepest up.
type Outline = Vec<[f32; 2]>;

impl SearchTree {
    pub fn new(at: SearchAt) -> Self {
        let (run, all) = (at.run, at.run.at(usize::MAX).entries());
        let count = if all <= MOST_HELD_STILL { all } else { at.entries().min(MOST_IN_TREE) };
        let rows = Vec::from_iter((0..count as u32).map(|number| run.row(number)));
        let card = |row: &Row| {
            Card::new(
                Pos2::ZERO,
                &run.names.of(row.entry.node),
                width_of(&numbers_of(run, row.entry)),
                FONT,
            )
        };
        let mut cards = Vec::from_iter(rows.iter().map(card));
        let mut children = vec![Vec::new(); count];
        for row in &rows {
            row.parent
                .inspect(|parent| children[parent.number as usize].push(row.entry.number as usize));
        }

        // A child has a higher number than its parent, so going backward meets it first.
        let (mut outlines, mut offsets) = (vec![Outline::new(); count], vec![0.0; count]);
        for parent in (0..count).rev() {
            let mut outline = Outline::new();
            for &child in &children[parent] {
                offsets[child] = set_beside(&mut outline, std::mem::take(&mut outlines[child]));
            }
            let middle = children[parent].last().map_or(0.0, |&last| offsets[last] / 2.0);
            children[parent].iter().for_each(|&child| offsets[child] -= middle);
            outline.iter_mut().flatten().for_each(|edge| *edge -= middle);
            outline.push([cards[parent].rect.left(), cards[parent].rect.right()]);
            outlines[parent] = outline;
        }
        for (number, row) in rows.iter().enumerate() {
            let above =
                row.parent.map_or(Pos2::ZERO, |parent| cards[parent.number as usize].rect.center());
            let step = vec2(offsets[number], 2.5 * FONT + BETWEEN.y);
            cards[number].rect = cards[number].rect.translate(above.to_vec2() + step);
        }
        let bounds =
            cards.iter().fold(Rect::NOTHING, |all, card| all.union(card.rect)).expand(12.0);
        cards.iter_mut().for_each(|card| card.rect = card.rect.translate(-bounds.min.to_vec2()));
        Self { cards, size: bounds.size() }
    }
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
        let path = match at.event() {
            Event::Found(goal) => Vec::from_iter(run.ancestry(goal).map(|entry| entry.number)),
            _ => Vec::new(),
        };
        let shown = || (0..at.entries() as u32).zip(&tree.cards);
        for (number, card) in shown() {
            let Some(parent) = run.row(number).parent else { continue };
            let (width, colour) =
                if path.contains(&number) { (4.5, palette.path.ink) } else { (1.5, palette.muted) };
            let above = tree.cards[parent.number as usize].rect.center_bottom();
            self.line(above, card.rect.center_top(), width, colour);
        }
        let near = self.visible.expand(20.0);
        for (number, &card) in shown().filter(|(_, card)| near.intersects(card.rect)) {
            let (entry, status) = (run.row(number).entry, at.status(number));
            let standing = match status {
                _ if path.contains(&number) => Standing::OnPath,
                _ if path.is_empty() && at.current() == Some(entry) => Standing::Current,
                status => status.map_or(Standing::Unseen, Standing::from),
            };
            self.card(card, standing);
            self.card_words(
                card,
                &run.names.of(entry.node),
                numbers_of(run, entry),
                status.is_none(),
            );
            if status.is_none() {
                let rect = card.rect.shrink(5.0);
                self.line(rect.left_bottom(), rect.right_top(), 1.5, palette.blocked.ink);
            }
            if let Some(step) = at.step_that_took(number) {
                let centre = pos2(card.rect.left(), card.rect.top() - 2.0);
                let size =
                    vec2(width_of(&step.to_string()) * 12.0 + 8.0, 17.0).max(Vec2::splat(17.0));
                self.rect(Rect::from_center_size(centre, size), 8.5, palette.accent);
                self.text(centre, step, 12.0, palette.card, true);
            }
        }
    }
}
