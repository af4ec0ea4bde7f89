//! Sharing a side's card between its board, its lists or working, and its code.
//!
//! A few shapes are tried, and the one that shows most is taken. None depends on the step, so
//! nothing jumps about as a run goes on.

use egui::{Rect, Vec2};

use crate::ui::layout::Carve;

/// The strip of tabs over a pane, with the gap under it.
pub const TABS: f32 = 28.0;
/// A pane of lists of this height shows eight rows of each.
const EIGHT_ROWS: f32 = 226.0;

/// How well a room of some size serves: 0 is not at all, 1 is well, and more is a luxury.
pub type Fit<'a> = &'a dyn Fn(Vec2) -> f32;

pub struct Needs<'a> {
    pub board: Fit<'a>,
    /// With the least width of use.
    pub data: Option<(Fit<'a>, f32)>,
    pub code: Option<Code>,
}

#[derive(Clone, Copy)]
pub struct Code {
    /// What shows it whole.
    pub size: Vec2,
    /// What it is worth to show it whole. A good board is worth 4, and good lists 3.
    pub worth: f32,
    /// Whether it must be shown, if only in part.
    pub is_asked: bool,
}

/// The numbers are the panes' widths and heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    BoardAlone,
    DataBeside(f32),
    DataUnder(f32),
    CodeBeside(f32),
    CodeUnder(f32),
    /// Beside the board, the data over the code.
    Column {
        width: f32,
        code: f32,
    },
    Columns {
        data: f32,
        code: f32,
    },
    /// The data beside the board, and the code under both.
    Footer {
        data: f32,
        code: f32,
    },
    /// Under the board, the data beside the code.
    Row {
        height: f32,
        code: f32,
    },
}

pub struct Parts {
    pub board: Rect,
    pub data: Option<Rect>,
    pub code: Option<Rect>,
}

impl Shape {
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub fn cut(self, mut room: Rect) -> Parts {
        let (data, code) = match self {
            Self::BoardAlone => (None, None),
            Self::DataBeside(width) => (Some(room.cut_right(width)), None),
            Self::DataUnder(height) => (Some(room.cut_bottom(height)), None),
            Self::CodeBeside(width) => (None, Some(room.cut_right(width))),
            Self::CodeUnder(height) => (None, Some(room.cut_bottom(height))),
            Self::Column { width, code } => {
                let mut column = room.cut_right(width);
                let code = column.cut_bottom(code);
                (Some(column), Some(code))
            }
            Self::Columns { data, code } => {
                let code = room.cut_right(code);
                (Some(room.cut_right(data)), Some(code))
            }
            Self::Footer { data, code } => {
                let code = room.cut_bottom(code);
                (Some(room.cut_right(data)), Some(code))
            }
            Self::Row { height, code } => {
                let mut row = room.cut_bottom(height);
                let code = row.cut_right(code);
                (Some(row), Some(code))
            }
        };
        Parts { board: room, data, code }
    }
}

impl Needs<'_> {
    fn shapes(&self, room: Vec2) -> Vec<Shape> {
        let mut shapes = vec![Shape::BoardAlone];
        let (half, least) = ((room * 0.46).round(), self.data.map_or(0.0, |(_, least)| least));
        let widths = [least, least + 30.0, least + 110.0, 2.0 * least + 10.0, half.x];
        let heights = [TABS + 84.0, TABS + 120.0, EIGHT_ROWS, EIGHT_ROWS + 60.0, half.y];
        if self.data.is_some() {
            shapes = [widths.map(Shape::DataBeside), heights.map(Shape::DataUnder)].concat();
        }
        let Some(Code { size, is_asked, .. }) = self.code else { return shapes };
        if is_asked {
            shapes.clear();
        }
        let sizes = [size.x, size.x * 0.8].map(|x| [size.y, size.y * 0.7, 120.0].map(|y| (x, y)));
        for (x, y) in sizes.concat().into_iter().map(|(x, y)| (x.round(), y.round())) {
            if self.data.is_none() {
                shapes.extend([Shape::CodeBeside(x), Shape::CodeUnder(y)]);
                continue;
            }
            for data in widths {
                shapes.push(Shape::Column { width: data.max(x), code: y });
                shapes.extend([Shape::Columns { data, code: x }, Shape::Footer { data, code: y }]);
            }
            shapes.extend(heights.map(|height| Shape::Row { height: height.max(y), code: x }));
        }
        shapes
    }

    fn score(&self, parts: &Parts) -> f32 {
        let all = [Some(parts.board), parts.data, parts.code];
        if all.iter().flatten().any(|part| part.size().min_elem() < 80.0) {
            return -100.0;
        }
        let data = self.data.zip(parts.data).map_or(0.0, |((fit, least), pane)| {
            if pane.width() < least { -3.0 } else { fit(pane.size()) }
        });
        let code = self.code.zip(parts.code).map_or(0.0, |(code, pane)| {
            let shown = (pane.size() / code.size).min(Vec2::splat(1.0));
            match shown.x * shown.y {
                0.999.. => code.worth,
                share if code.is_asked => code.worth * 0.8 * share,
                _ => -1.0,
            }
        });
        4.0 * (self.board)(parts.board.size()) + 3.0 * data + code
    }

    /// The best shape of each kind, with its score.
    pub fn choices(&self, room: Rect) -> Vec<(Shape, f32)> {
        let mut best: Vec<(Shape, f32)> = Vec::new();
        for shape in self.shapes(room.size()) {
            let score = self.score(&shape.cut(room));
            match best.iter_mut().find(|(other, _)| shape.is_like(*other)) {
                Some(rival) if score > rival.1 => *rival = (shape, score),
                Some(_) => {}
                None => best.push((shape, score)),
            }
        }
        best
    }
}

/// The fit of something that is good at one size, and a little better at up to twice that.
pub fn fit(size: f32, good: f32) -> f32 {
    let share = (size / good).max(0.0);
    if share < 1.0 { 0.85 * share } else { 1.0 + 0.4 * (share - 1.0).min(1.0) }
}

/// The same for a drawing that can take any shape.
pub fn fit_area(size: Vec2, good: Vec2) -> f32 {
    let shares = (size / good).max(Vec2::ZERO);
    fit((shares.x * shares.y).sqrt().min(1.2 * shares.min_elem()), 1.0)
}
