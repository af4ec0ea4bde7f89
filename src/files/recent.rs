//! The mazes that a student has opened, saved or drawn over. Old ones leave the list, not the disk.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::maze::read_maze_alone;
use super::{failure, write};
use crate::maze::Maze;
use crate::text::Message;

const FOLDER: &str = "mazes";
const MOST_LISTED: usize = 15;

/// Named by its contents, so that one maze is listed once.
pub fn add(student: &Path, maze: &Maze) -> Result<(), Message> {
    let (folder, text) = (student.join(FOLDER), maze.to_string());
    fs::create_dir_all(&folder).map_err(|error| failure(&folder, &error))?;
    write(&folder.join(format!("{:08x}.maze", crc32fast::hash(text.as_bytes()))), text)
}

/// The latest first.
pub fn list(student: &Path) -> Vec<Arc<Maze>> {
    let entries = fs::read_dir(student.join(FOLDER)).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "maze"))
        .collect();
    files.sort_by_cached_key(|entry| {
        Reverse(entry.metadata().and_then(|data| data.modified()).ok())
    });
    files
        .iter()
        .filter_map(|entry| Some(read_maze_alone(&entry.path()).ok()?.maze.into()))
        .take(MOST_LISTED)
        .collect()
}
