//! Maze files on disk.

use std::path::Path;

use super::{failure, in_file, read};
use crate::maze::{End, Export, Format, Maze, MazeFile, Problem, ReadError, Scenario};
use crate::text::{Message, msg, variant_named};

/// A maze, and what the user should be told of where it came from.
#[derive(Clone)]
pub struct Opened {
    pub maze: Maze,
    pub warnings: Vec<Message>,
    /// Whether its format leaves a doubt as to which cells are the walls.
    pub may_be_inverted: bool,
}

impl Opened {
    /// An untitled maze takes its file's name, to be known by in the gallery.
    pub fn named_after(mut self, path: &Path) -> Self {
        if self.maze.title().is_none() {
            self.maze.set_title(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        self
    }
}

impl From<Maze> for Opened {
    fn from(maze: Maze) -> Self {
        Self { maze, warnings: Vec::new(), may_be_inverted: false }
    }
}

impl From<MazeFile> for Opened {
    fn from(file: MazeFile) -> Self {
        let warnings = file.warnings.iter().map(|warning| warning.message()).collect();
        Self { maze: file.maze, warnings, may_be_inverted: file.format == Format::Array }
    }
}

/// The error and each warning name the file. A scenario gives its map, with its first search's ends.
pub fn read_maze(path: &Path) -> Result<Opened, Message> {
    let bytes = read(path).map_err(|error| failure(path, &error))?;
    match Maze::read(&bytes) {
        Err(ReadError::Scenario) => first_query(path, &bytes).map_err(|cause| in_file(path, cause)),
        read => named(path, read),
    }
}

/// It reads this one file, and none that it may name.
pub(super) fn read_maze_alone(path: &Path) -> Result<Opened, Message> {
    named(path, Maze::read(read(path).map_err(|error| failure(path, &error))?))
}

fn named(path: &Path, read: Result<MazeFile, ReadError>) -> Result<Opened, Message> {
    let opened = Opened::from(read.map_err(|error| in_file(path, error.message()))?);
    Ok(Opened {
        warnings: opened.warnings.into_iter().map(|warning| in_file(path, warning)).collect(),
        ..opened
    })
}

fn first_query(path: &Path, bytes: &[u8]) -> Result<Opened, Message> {
    let queries = Scenario::read(bytes)?.queries;
    let query = &queries[0];
    let mut opened = read_maze_alone(&path.with_file_name(&query.map))
        .map_err(|cause| msg!("scenario-no-map", cause = cause))?;
    let maze = &mut opened.maze;
    let at_line = |cause: Message| msg!("fault", line = query.line, cause = cause);
    if (maze.width(), maze.height()) != (query.width, query.height) {
        return Err(at_line(msg!(
            "scenario-other-size",
            width = query.width,
            height = query.height
        )));
    }
    Problem::between(maze, Some(query.start), Some(query.goal))
        .map_err(|error| at_line(error.message()))?;
    maze.place(End::Start, query.start);
    maze.place(End::Goal, query.goal);
    opened.warnings.push(in_file(path, msg!("scenario-first", count = queries.len())));
    Ok(opened)
}

/// The format that a file's name asks for.
pub fn export_for(path: &Path) -> Option<Export> {
    variant_named(&path.extension()?.to_str()?.to_lowercase())
}
