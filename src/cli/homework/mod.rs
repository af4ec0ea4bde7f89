//! The commands that set homework and mark it.

mod assign;
mod list;
mod mark;

pub use assign::{AssignArgs, PageArgs};
pub(super) use assign::{assign, page};
pub use mark::MarkArgs;
pub(super) use mark::mark;

use std::path::Path;

use crate::files::{self, in_file};
use crate::homework::Homework;
use crate::text::Message;

fn read_homework(path: &Path) -> Result<Homework, Message> {
    Homework::new(&files::read_notebook(path)?.notebook).map_err(|cause| in_file(path, cause))
}
