//! Editing a maze or a graph: the tools, their undo, what a drawing is good for, and random graphs.

mod area;
mod dots;
mod draft;
mod easel;
mod graph_draft;
mod random_graph;
mod reach;
mod survey;

pub(crate) use area::BLOCK;
pub(crate) use area::{Area, Touched};
pub use dots::with_dots;
pub(crate) use draft::Draft;
pub use easel::{Easel, Ink, Tool, line};
pub(crate) use graph_draft::GraphDraft;

pub use random_graph::{GraphRecipe, Guessing};
pub(crate) use reach::Reach;
pub use survey::{Effort, Survey};
