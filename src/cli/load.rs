//! Finding what a command names, and checking that it will do.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::args::EndArgs;
use super::{Console, Failure};
use crate::files::{self, Opened};
use crate::maze::{Maze, Problem, ProblemError, builtin};
use crate::notebook::Link;
use crate::notebook::course::COURSE;
use crate::search::Options;
use crate::text::{Message, list, msg};
use crate::ui::Opening;

/// The maze, with any warnings told on standard error.
pub fn maze(name: &Path, console: &Console) -> Result<Maze, Failure> {
    let Opened { maze, warnings, .. } = with_warnings(name)?;
    for warning in &warnings {
        console.warn(warning);
    }
    Ok(maze)
}

/// A file, or else a built-in maze of that name.
pub fn with_warnings(name: &Path) -> Result<Opened, Message> {
    if let Some(builtin) = name.to_str().and_then(builtin::named).filter(|_| !name.is_file()) {
        return Ok(builtin.maze().into());
    }
    if !name.exists() {
        let names = list(builtin::all().map(|builtin| builtin.name));
        return Err(msg!("cli-no-such-maze", name = name.display().to_string(), builtins = names));
    }
    files::read_maze(name)
}

/// A link, or the one to a replay's start. Nothing if the word is meant for neither.
pub fn link(word: &Path) -> Option<Result<Link, Message>> {
    if files::is_replay(word) {
        return Some(files::read_replay(word).and_then(Link::to_replay));
    }
    word.to_str().filter(|_| !word.exists()).and_then(Link::read)
}

/// What the window is to open. A file that cannot be read is refused before there is a window.
pub fn opening(file: Option<PathBuf>, lesson: Option<u64>) -> Result<Option<Opening>, Message> {
    Ok(Some(match (file, lesson) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => return Err(msg!("cli-file-or-lesson")),
        (None, Some(number)) => Opening::Lesson(COURSE[number as usize - 1]),
        (Some(word), None) if let Some(link) = link(&word) => Opening::Link(link?.into()),
        (Some(path), None) if files::is_notebook(&path) => {
            files::read_notebook(&path)?;
            Opening::Notebook(path)
        }
        (Some(name), None) => Opening::Maze(with_warnings(&name)?.named_after(&name)),
    }))
}

pub fn problem(maze: &Maze, ends: EndArgs) -> Result<Problem<'_>, Failure> {
    Problem::between(maze, ends.from, ends.to).map_err(|error| match error {
        ProblemError::Missing(_) => msg!("cli-give-ends", cause = error.message()).into(),
        _ => error.into(),
    })
}

/// The search's options, if it can run on this maze.
pub fn fitting(options: Options, maze: &Maze) -> Result<Options, Message> {
    options.unfit_for(maze).map_or(Ok(options), Err)
}

/// A slip in one word of a command must not cost a file.
pub fn keep_apart(outputs: &[&Path], inputs: &[&Path]) -> Result<(), Message> {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut written = HashSet::new();
    for out in outputs {
        if inputs.iter().any(|input| input.exists() && real(input) == real(out)) {
            return Err(files::in_file(out, msg!("homework-is-input")));
        }
        if files::holds_work(out) {
            return Err(files::in_file(out, msg!("homework-has-work")));
        }
        if !written.insert(real(out)) {
            return Err(files::in_file(out, msg!("cli-written-twice")));
        }
    }
    Ok(())
}
