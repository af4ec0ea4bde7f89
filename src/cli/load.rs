//! Finding the maze that a command names.

use std::path::Path;

use super::{Console, Failure};
use crate::files;
use crate::maze::{Maze, builtin};
use crate::text::{Message, list, msg};

/// The maze, with any warnings told on standard error.
pub fn maze(name: &Path, console: &Console) -> Result<Maze, Failure> {
    let (maze, warnings) = with_warnings(name)?;
    for warning in &warnings {
        console.warn(warning);
    }
    Ok(maze)
}

/// A file, or else a built-in maze of that name.
pub fn with_warnings(name: &Path) -> Result<(Maze, Vec<Message>), Message> {
    if let Some(builtin) = name.to_str().and_then(builtin::named).filter(|_| !name.is_file()) {
        return Ok((builtin.maze(), Vec::new()));
    }
    if !name.exists() {
        let names = list(builtin::all().map(|builtin| builtin.name));
        return Err(msg!("cli-no-such-maze", name = name.display().to_string(), builtins = names));
    }
    files::read_maze(name)
}
