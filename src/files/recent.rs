//! The mazes and graphs that a student has opened, saved or drawn over.

use std::cmp::Reverse;
use std::path::Path;

use super::world::read_world_alone;
use super::{failure, store, system};
use crate::text::Message;
use crate::world::World;

const FOLDER: &str = "mazes";

/// Named by its contents, so that one maze is listed once.
pub fn add(student: &Path, world: &World) -> Result<(), Message> {
    let (folder, text) = (student.join(FOLDER), world.to_string());
    system::make_folder(&folder).map_err(|error| failure(&folder, &error))?;
    store(&folder.join(format!("{:08x}.{}", crc32fast::hash(text.as_bytes()), world.key())), &text)
}

/// The latest first.
pub fn list(student: &Path, most: usize) -> Vec<World> {
    let folder = student.join(FOLDER);
    let mut files = system::list(&folder);
    files.retain(|entry| World::KEYS.iter().any(|key| entry.name.ends_with(&format!(".{key}"))));
    files.sort_by_key(|entry| Reverse(entry.modified));
    files
        .iter()
        .filter_map(|entry| Some(read_world_alone(&entry.path).ok()?.world))
        .take(most)
        .collect()
}
