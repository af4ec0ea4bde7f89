//! The mazes that a student has opened, saved or drawn over.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use super::maze::read_maze_alone;
use super::{failure, store, system};
use crate::maze::Maze;
use crate::text::Message;

const FOLDER: &str = "mazes";

/// Named by its contents, so that one maze is listed once.
pub fn add(student: &Path, maze: &Maze) -> Result<(), Message> {
    let (folder, text) = (student.join(FOLDER), maze.to_string());
    system::make_folder(&folder).map_err(|error| failure(&folder, &error))?;
    store(&folder.join(format!("{:08x}.maze", crc32fast::hash(text.as_bytes()))), &text)
}

/// The latest first.
pub fn list(student: &Path, most: usize) -> Vec<Arc<Maze>> {
    let folder = student.join(FOLDER);
    let mut files = system::list(&folder);
    files.retain(|entry| entry.name.ends_with(".maze"));
    files.sort_by_key(|entry| Reverse(entry.modified));
    files
        .iter()
        .filter_map(|entry| Some(read_maze_alone(&entry.path).ok()?.maze.into()))
        .take(most)
        .collect()
}
