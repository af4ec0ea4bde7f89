//! The columns of a list: a name, the numbers that its search goes by, and the parent.

use crate::maze::Cost;
use egui::{Color32, Painter, Rect, pos2};

use crate::figure::numbers_shown;
use crate::graph::Node;
use crate::search::{Names, Row, SearchAt};
use crate::ui::theme::{bold, regular};
use crate::ui::widgets::one_line;

pub type Texts = [String; 5];

const PADDING: f32 = 4.0;

/// The widths of each, which are the same all through a run.
#[derive(Clone, Copy)]
pub struct Columns([f32; 5]);

impl Columns {
    /// As narrow as they can be read.
    pub fn least(at: SearchAt) -> Self {
        let (name, number, parent) = match &at.run.names {
            Names::Cells => (76.0, 23.0, 49.0),
            Names::Round(_) => (112.0, 26.0, 44.0),
            Names::Tiles(_) => (86.0, 24.0, 46.0),
            Names::Graph(graph) => {
                let letters = graph.nodes().take(300).map(|node| graph.name(node).chars().count());
                let name = 6.6 * letters.max().unwrap_or(0).min(14) as f32;
                (name.max(82.0), 31.0, (0.85 * name).max(44.0))
            }
        };
        // The first entries and the path's cost tell how long the numbers run.
        let early = (0..at.run.entries().min(4)).map(|number| at.run.row(number as u32).entry.f());
        let costs = early.chain(at.run.result.as_ref().ok().and_then(|solution| solution.cost));
        let letters = costs.map(|cost| written(at, cost).len()).max().unwrap_or(0).min(5);
        let number = (8.0 + 8.6 * letters as f32).max(number);
        let [first, second, third] = shown(at, ["F", "G", "H"].map(str::to_owned))
            .map(|letter| if letter.is_empty() { 0.0 } else { number });
        Self([name, first, second, third, parent])
    }

    pub fn width(self) -> f32 {
        self.0.iter().sum::<f32>() + 2.0 * PADDING
    }

    pub fn stretched(self, width: f32) -> Self {
        Self(self.0.map(|own| own * (width - 2.0 * PADDING) / (self.width() - 2.0 * PADDING)))
    }

    /// In a heading all are bold, and in a row only the number that the search goes by.
    pub fn paint(
        self,
        painter: &Painter,
        rect: Rect,
        texts: Texts,
        ink: Color32,
        is_heading: bool,
    ) {
        let (mut left, size) =
            (rect.left() + PADDING, (rect.height() * 0.68).round() - f32::from(is_heading));
        for (column, (text, width)) in texts.into_iter().zip(self.0).enumerate() {
            let font = if is_heading || column == 1 { bold(size) } else { regular(size) };
            if !text.is_empty() {
                let galley =
                    one_line(painter, text, font, ink, width - if column == 0 { 0.0 } else { 3.0 });
                let x = if column == 0 { left } else { left + width - galley.size().x };
                painter.galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, ink);
            }
            left += width;
        }
    }

    pub fn texts(self, at: SearchAt, Row { entry, parent }: Row) -> Texts {
        let names = &at.run.names;
        let parent = parent.map_or("–".to_owned(), |parent| match names {
            Names::Round(_) => parent.node.cell().to_string(),
            _ => name(at, parent.node, 0.0),
        });
        let numbers = [entry.f(), entry.g, entry.h];
        let [first, second, third] = shown(at, numbers.map(|cost| written(at, cost)));
        [name(at, entry.node, self.0[0]), first, second, third, parent]
    }
}

fn written(at: SearchAt, cost: Cost) -> String {
    if at.run.names.graph().is_some() { cost.in_full() } else { format!("{cost:.1}") }
}

pub fn shown(at: SearchAt, f_g_h: [String; 3]) -> [String; 3] {
    numbers_shown(at.run.options.algorithm, f_g_h)
}

/// A state of tiles goes by its number, and is spelt out where there is room.
fn name(at: SearchAt, node: Node, width: f32) -> String {
    match &at.run.names {
        Names::Tiles(tiles) if width > 125.0 && tiles.tray.places().len() < 10 => {
            format!("{}  {}", at.run.label(node), tiles.tray.name(node).replace(' ', ""))
        }
        Names::Tiles(_) => at.run.label(node),
        names => names.of(node),
    }
}
