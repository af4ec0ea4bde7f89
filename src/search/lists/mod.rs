//! What a search keeps its nodes in. These note all that is done to them, each with the line of the
//! algorithm that did it, so the algorithms themselves have no line that is only for the window.

mod bins;
mod closed_list;
mod deepening;
mod log;
mod meeting;
mod open_list;
mod rank;
mod tree;
mod watched;
mod workspace;

pub use closed_list::ClosedList;
pub use deepening::{CutOff, Path, Visit, VisitStack};
pub use log::{Counter, Log, Relay};
pub use meeting::Meeting;
pub use open_list::{PriorityQueue, Queue, Stack};
pub use rank::Rank;
pub use tree::Tree;
pub use watched::{Found, Reach, Watched};
pub use workspace::{Status, Workspace};
