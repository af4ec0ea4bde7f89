//! The file system, for the window and the commands alike.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::maze::{MAX_BYTES, Maze};
use crate::text::{Message, msg};

/// Reads a maze file. The error and each warning name the file.
pub fn read_maze(path: &Path) -> Result<(Maze, Vec<Message>), Message> {
    let in_file =
        |cause: Message| msg!("file-problem", name = path.display().to_string(), cause = cause);
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, even if it never ends.
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| in_file(cause_of(&error)))?;
    let file = Maze::read(bytes).map_err(|error| in_file(error.message()))?;
    Ok((file.maze, file.warnings.iter().map(|warning| in_file(warning.message())).collect()))
}

fn cause_of(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("file-not-found"),
        io::ErrorKind::PermissionDenied => msg!("file-denied"),
        io::ErrorKind::IsADirectory => msg!("file-is-folder"),
        _ => msg!("file-other", cause = error.to_string()),
    }
}
