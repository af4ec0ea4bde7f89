//! The tools. A pointer and a keyboard both use them by a press, some moves and a release.

mod selection;

use std::sync::Arc;

use super::{Area, Draft};
use crate::maze::{Dir, End, Maze, Pos, Tile};
use selection::Floating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    /// A filled rectangle.
    Block,
    Fill,
    Select,
    /// It moves the view, and draws nothing.
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Tile(Tile),
    Mark(End),
}

/// A tile to lay, or `None` to erase: bare floor, with no mark on it.
type Paint = Option<Tile>;

#[derive(Clone, Debug)]
enum Gesture {
    Freehand(Paint),
    Shape {
        from: Pos,
        paint: Paint,
    },
    /// A new mark clears a wall from under itself. One that is dragged keeps to the floor.
    Mark {
        end: End,
        others: Vec<Pos>,
        is_new: bool,
    },
    Select {
        from: Pos,
    },
    /// `grip` is the cell of the selection that is held, from its corner.
    Move {
        grip: Pos,
    },
}

#[derive(Debug)]
pub struct Easel {
    pub draft: Draft,
    pub tool: Tool,
    pub ink: Ink,
    /// The side of the brush, and the thickness of lines.
    pub width: i32,
    /// Whether strokes are mirrored left to right, and top to bottom.
    pub mirror: [bool; 2],
    /// Whether a new start or goal joins the others, or takes their place.
    pub adds_marks: bool,
    selection: Option<Area>,
    floating: Option<Floating>,
    /// With the cell that it has got to.
    gesture: Option<(Gesture, Pos)>,
}

/// The cells from one to another, each beside the last: a wall so drawn has no gap at its corners,
/// and a corridor can be walked.
pub fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (columns, rows) = (i64::from(to.x - from.x).abs(), i64::from(to.y - from.y).abs());
    std::iter::successors(Some(from), move |&cell| {
        let (across, down) = (i64::from(cell.x - from.x).abs(), i64::from(cell.y - from.y).abs());
        (cell != to).then(|| match (2 * across + 1) * rows < (2 * down + 1) * columns {
            true => Pos::new(cell.x + (to.x - from.x).signum(), cell.y),
            false => Pos::new(cell.x, cell.y + (to.y - from.y).signum()),
        })
    })
}

impl Easel {
    pub fn new(maze: Arc<Maze>) -> Self {
        Self {
            draft: Draft::new(maze),
            tool: Tool::Brush,
            ink: Ink::Tile(Tile::Wall),
            width: 1,
            mirror: [false; 2],
            adds_marks: false,
            selection: None,
            floating: None,
            gesture: None,
        }
    }

    pub fn maze(&self) -> &Arc<Maze> {
        self.draft.maze()
    }

    pub(crate) fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    /// The mark that a press here would pick up.
    pub(crate) fn mark_to_drag(&self, cell: Pos) -> Option<End> {
        let drags = self.tool == Tool::Brush && matches!(self.ink, Ink::Tile(_));
        End::BOTH.into_iter().find(|&end| drags && self.maze().marks(end).contains(&cell))
    }

    /// `erases` is for the second button, which rubs out with whichever tool is in hand.
    pub fn press(&mut self, cell: Pos, erases: bool) {
        self.release();
        let marks = |end| self.maze().marks(end).to_vec();
        let paint =
            if let (Ink::Tile(tile), false) = (self.ink, erases) { Some(tile) } else { None };
        let gesture = match (self.tool, self.ink, self.mark_to_drag(cell)) {
            (Tool::Hand, ..) => return,
            (Tool::Select, ..) => self.grasp(cell),
            (_, _, Some(end)) if !erases => {
                let others = marks(end).into_iter().filter(|&mark| mark != cell).collect();
                Gesture::Mark { end, others, is_new: false }
            }
            (Tool::Eraser, ..) => Gesture::Freehand(None),
            (_, Ink::Mark(end), _) if !erases => Gesture::Mark {
                end,
                others: if self.adds_marks { marks(end) } else { Vec::new() },
                is_new: true,
            },
            (Tool::Brush, ..) => Gesture::Freehand(paint),
            (Tool::Line | Tool::Rectangle | Tool::Block, ..) => {
                Gesture::Shape { from: self.inside(cell), paint }
            }
            (Tool::Fill, ..) => {
                self.deselect();
                self.mirrored(cell)
                    .into_iter()
                    .for_each(|seed| self.fill(seed, paint.unwrap_or(Tile::Bare)));
                self.draft.finish();
                return;
            }
        };
        if self.tool != Tool::Select {
            self.deselect();
        }
        self.advance(&gesture, cell, cell);
        self.gesture = Some((gesture, cell));
    }

    pub fn drag(&mut self, cell: Pos) {
        if let Some((gesture, last)) = self.gesture.take_if(|(_, last)| *last != cell) {
            self.advance(&gesture, last, cell);
            self.gesture = Some((gesture, cell));
        }
    }

    pub fn release(&mut self) {
        if let Some((gesture, _)) = self.gesture.take() {
            let made_step = self.draft.finish();
            if let (Gesture::Move { .. }, Some(floating)) = (gesture, &mut self.floating) {
                floating.is_a_step = made_step;
            }
        }
    }

    /// A key that stands for the button: a click for a brush, and each end of a shape or a move.
    pub fn tap(&mut self, cell: Pos) {
        if self.is_pressed() {
            return self.release();
        }
        self.press(cell, false);
        if matches!(
            self.gesture,
            Some((Gesture::Freehand(_) | Gesture::Mark { is_new: true, .. }, _))
        ) {
            self.release();
        }
    }

    /// Takes an ink, and a tool that can use it.
    pub fn choose(&mut self, ink: Ink) {
        self.ink = ink;
        if matches!(self.tool, Tool::Eraser | Tool::Select | Tool::Hand) {
            self.release();
            self.tool = Tool::Brush;
        }
    }

    /// Whether a gesture of the tool in hand may begin off the grid, and come onto it.
    pub(crate) fn starts_outside(&self) -> bool {
        matches!(
            (self.tool, self.ink),
            (Tool::Eraser | Tool::Select, _) | (Tool::Brush, Ink::Tile(_))
        )
    }

    /// Takes back the gesture that is under way, and drops the selection.
    pub fn cancel(&mut self) {
        self.gesture = None;
        self.draft.abandon();
        self.deselect();
    }

    pub fn undo(&mut self) {
        self.settle();
        self.draft.undo();
    }

    pub fn redo(&mut self) {
        self.settle();
        self.draft.redo();
    }

    /// One step of undo, however much it changes.
    pub fn replace(&mut self, maze: impl Into<Arc<Maze>>) {
        self.settle();
        self.draft.replace(maze.into());
    }

    /// Returns whether it changed anything. If it `goes_on`, it is part of the last step.
    pub(crate) fn retitle(&mut self, title: &str, goes_on: bool) -> bool {
        self.settle();
        self.draft.retitle(title, goes_on)
    }

    fn settle(&mut self) {
        self.release();
        self.deselect();
    }

    fn inside(&self, cell: Pos) -> Pos {
        Area::of(self.maze()).nearest(cell)
    }

    fn advance(&mut self, gesture: &Gesture, last: Pos, cell: Pos) {
        let inside = self.inside(cell);
        match *gesture {
            Gesture::Freehand(paint) => line(last, cell).for_each(|cell| self.dab(cell, paint)),
            Gesture::Shape { from, paint } => {
                self.draft.abandon();
                let corners =
                    [from, Pos::new(inside.x, from.y), inside, Pos::new(from.x, inside.y), from];
                match self.tool {
                    Tool::Block => {
                        Area::between(from, inside).cells().for_each(|cell| self.lay(cell, paint))
                    }
                    Tool::Rectangle => corners
                        .windows(2)
                        .flat_map(|side| line(side[0], side[1]))
                        .for_each(|cell| self.dab(cell, paint)),
                    _ => line(from, inside).for_each(|cell| self.dab(cell, paint)),
                }
            }
            Gesture::Mark { is_new: false, .. } if !self.maze().is_floor(inside) => {}
            Gesture::Mark { end, ref others, is_new } => {
                self.draft.abandon();
                let cells =
                    if is_new && self.adds_marks { self.mirrored(inside) } else { vec![inside] };
                for &cell in &cells {
                    if !self.maze().is_floor(cell) {
                        self.draft.paint(cell, Tile::Bare);
                    }
                }
                self.draft.mark(end, [&others[..], &cells].concat());
            }
            Gesture::Select { from } => self.selection = Some(Area::between(from, inside)),
            Gesture::Move { grip } => self.float_to(Pos::new(inside.x - grip.x, inside.y - grip.y)),
        }
    }

    /// A cell and its reflections.
    pub fn mirrored(&self, cell: Pos) -> Vec<Pos> {
        let (far, [across, down]) = (Area::of(self.maze()).last, self.mirror);
        let columns = [cell.x].into_iter().chain(across.then_some(far.x - cell.x));
        columns
            .flat_map(|x| {
                [cell.y]
                    .into_iter()
                    .chain(down.then_some(far.y - cell.y))
                    .map(move |y| Pos::new(x, y))
            })
            .collect()
    }

    /// The cells under the brush.
    pub(crate) fn tip(&self, cell: Pos) -> Area {
        let reach = (self.width - 1) / 2;
        Area::at(Pos::new(cell.x - reach, cell.y - reach), self.width, self.width)
    }

    fn dab(&mut self, cell: Pos, paint: Paint) {
        self.tip(cell).cells().for_each(|cell| self.lay(cell, paint));
    }

    fn lay(&mut self, cell: Pos, paint: Paint) {
        for cell in self.mirrored(cell) {
            if paint.is_none() && self.maze().is_marked(cell) {
                self.unmark(Area::between(cell, cell));
            }
            self.draft.paint(cell, paint.unwrap_or(Tile::Bare));
        }
    }

    fn unmark(&mut self, area: Area) {
        for end in End::BOTH {
            let kept = self.maze().marks(end).iter().copied().filter(|&mark| !area.contains(mark));
            self.draft.mark(end, kept.collect());
        }
    }

    /// Spreads over the cells that are of the same kind as the first.
    fn fill(&mut self, seed: Pos, tile: Tile) {
        let old = self.maze().tile(seed);
        let mut frontier = std::collections::VecDeque::from([seed]);
        self.draft.paint(seed, tile);
        while let Some(cell) = frontier.pop_front() {
            for next in Dir::ALL.map(|dir| cell.toward(dir)) {
                if self.maze().tile(next) == old && self.draft.paint(next, tile) {
                    frontier.push_back(next);
                }
            }
        }
    }
}
