//! A node as a card: its name, over its numbers. Cards are measured in pixels.

use emath::{Pos2, Rect, Vec2, vec2};

use super::{Figure, Tone};
use crate::search::{Entry, RecordedSearch, Status, Takes};

/// The size of the numbers, as a share of the name's.
const NOTE: f32 = 0.86;
/// A longer name is cut short on its card.
const LONGEST_SHOWN: usize = 22;

/// A little more than it takes in our typeface, in units of its size.
pub(super) fn width_of(text: &str) -> f32 {
    let width = |c: char| match c {
        'i' | 'l' | 'I' | 'j' | 'í' | ' ' | '.' | ',' | '\'' => 0.29,
        'f' | 'r' | 't' | '(' | ')' | '1' => 0.43,
        'm' | 'w' | 'M' | 'W' => 0.96,
        '\u{2000}'.. => 1.0,
        _ if c.is_uppercase() => 0.72,
        _ => 0.63,
    };
    text.chars().map(width).sum()
}

fn shown(name: &str) -> String {
    let end = name.char_indices().nth(LONGEST_SHOWN).map(|(end, _)| end);
    end.map_or(name.to_owned(), |end| format!("{}…", name[..end].trim_end()))
}

/// The numbers that a search has found for a node.
pub(super) fn numbers_of(run: &RecordedSearch, entry: Entry) -> String {
    let [g, h, f] = [entry.g, entry.h, entry.f()].map(|cost| run.names.cost(cost));
    match run.options.algorithm.takes() {
        Takes::LowestF | Takes::NewestWithinF => format!("{g}+{h}={f}"),
        Takes::LowestH => format!("H {h}"),
        Takes::LowestG | Takes::Oldest | Takes::Newest => format!("G {g}"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub rect: Rect,
    pub radius: f32,
    pub font: f32,
}

/// What a search has made of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unseen,
    Open,
    Current,
    Closed,
    OnPath,
    /// Its H is too high.
    AtFault,
    /// It is past the limit.
    CutOff,
    /// In the search from the goal.
    OpenBack,
    ClosedBack,
}

impl Standing {
    pub(crate) fn of(entry: Entry, status: Status) -> Self {
        match (status, entry.is_backward) {
            (Status::Taken, _) => Self::Current,
            (Status::Open, false) => Self::Open,
            (Status::Open, true) => Self::OpenBack,
            (Status::Closed, false) => Self::Closed,
            (Status::Closed, true) => Self::ClosedBack,
        }
    }
}

impl Card {
    /// With room for numbers so wide.
    pub fn new(centre: Pos2, name: &str, numbers_width: f32, font: f32) -> Self {
        let size =
            vec2(width_of(&shown(name)).max(numbers_width * NOTE).max(1.7) + 0.85, 2.5) * font;
        Self { rect: Rect::from_center_size(centre, size), radius: 0.75 * font, font }
    }

    /// Nothing if the name or the numbers are too long for one.
    pub fn circle(centre: Pos2, name: &str, numbers_width: f32, font: f32) -> Option<Self> {
        let width = (numbers_width * NOTE + 0.9).max(2.9) * font;
        let card = Self {
            rect: Rect::from_center_size(centre, Vec2::splat(width)),
            radius: width / 2.0,
            font,
        };
        (width_of(name) < 1.7 && width < 4.4 * font).then_some(card)
    }

    /// How far a point is outside it.
    pub fn distance(self, point: Pos2) -> f32 {
        let inner = (self.rect.size() / 2.0 - Vec2::splat(self.radius)).max(Vec2::ZERO);
        ((point - self.rect.center()).abs() - inner).max(Vec2::ZERO).length() - self.radius
    }

    pub fn gap_to(self, other: Self) -> f32 {
        let grown =
            Rect::from_center_size(self.rect.center(), self.rect.size() + other.rect.size());
        Self { rect: grown, radius: self.radius + other.radius, ..self }
            .distance(other.rect.center())
    }

    /// A point on its edge, toward a corner.
    pub(crate) fn corner(self, toward: Vec2) -> Pos2 {
        self.rect.center() + toward * (self.rect.size() / 2.0 - Vec2::splat(0.29 * self.radius))
    }
}

impl Figure {
    /// As on a maze, a closed one is square and bare, so that it differs without colour.
    pub(crate) fn card(&mut self, Card { rect, radius, font }: Card, standing: Standing) {
        let palette = self.palette;
        let (Tone { ink, fill }, edge) = match standing {
            Standing::Unseen => (Tone { ink: palette.muted, fill: palette.card }, 0.07),
            Standing::Open => (palette.open, 0.14),
            Standing::Current => (palette.current, 0.24),
            Standing::Closed => return self.rect(rect, radius * 0.62, palette.closed.fill),
            Standing::OnPath => (palette.path, 0.18),
            Standing::AtFault => (palette.blocked, 0.18),
            Standing::CutOff => (Tone { fill: palette.card, ..palette.blocked }, 0.07),
            Standing::OpenBack => (palette.dy, 0.14),
            Standing::ClosedBack => return self.rect(rect, radius * 0.62, palette.closed_back()),
        };
        self.rect(rect, radius, fill);
        self.outline(rect, radius, self.at_least(edge * font.min(18.0), 1.0), ink);
    }

    /// Words too small to read are left out.
    pub(super) fn card_words(
        &mut self,
        Card { rect, font, .. }: Card,
        name: &str,
        numbers: String,
        is_faint: bool,
    ) {
        let (palette, pixels) = (self.palette, font * self.pixels);
        let has_numbers = !numbers.is_empty() && pixels >= 8.0;
        if pixels >= 4.5 {
            let rise = if has_numbers { 0.5 * font } else { 0.0 };
            self.text(rect.center() - vec2(0.0, rise), shown(name), font, palette.ink, true);
        }
        if has_numbers {
            let ink = if is_faint { palette.muted } else { palette.ink };
            self.text(rect.center() + vec2(0.0, 0.56 * font), numbers, font * NOTE, ink, false);
        }
    }

    /// Shows which card is pointed at, or chosen. A ring would pass for the goal.
    pub(crate) fn brackets(&mut self, card: Card, pixels: f32) {
        let rect = card.rect.expand((1.5 + pixels) / self.pixels.min(1.0));
        self.corners(rect, 0.22 * rect.size().min_elem(), pixels / self.pixels, self.palette.ink);
    }
}
