//! Replays on disk.

use std::path::{Path, PathBuf};

use super::{has_ending, in_file, read};
use crate::game::pacman::Replay;
use crate::text::Message;

pub fn is_replay(path: &Path) -> bool {
    has_ending(path, &["replay", "replay.txt"])
}

/// With the ending that it will be known by.
pub fn replay_path(path: PathBuf) -> PathBuf {
    if is_replay(&path) { path } else { path.with_added_extension("replay") }
}

pub fn read_replay(path: &Path) -> Result<Replay, Message> {
    Replay::read(&read(path)?).map_err(|cause| in_file(path, cause))
}
