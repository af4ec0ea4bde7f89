//! Maze files on disk.

use std::path::Path;

use super::{in_file, read};
use crate::maze::{End, Export, Format, Maze, MazeFile, Query, ReadError, Scenario};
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
    pub(crate) fn named_after(mut self, path: &Path) -> Self {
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
    let bytes = read(path)?;
    match Maze::read(&bytes) {
        Err(ReadError::Scenario) => first_query(path),
        read => named(path, read),
    }
}

/// It reads this one file, and none that it may name.
pub(super) fn read_maze_alone(path: &Path) -> Result<Opened, Message> {
    named(path, Maze::read(read(path)?))
}

fn named(path: &Path, read: Result<MazeFile, ReadError>) -> Result<Opened, Message> {
    let opened = Opened::from(read.map_err(|error| in_file(path, error.message()))?);
    Ok(Opened {
        warnings: opened.warnings.into_iter().map(|warning| in_file(path, warning)).collect(),
        ..opened
    })
}

/// A scenario's queries. The error names the file.
pub fn read_scenario(path: &Path) -> Result<Vec<Query>, Message> {
    let bytes = read(path)?;
    Ok(Scenario::read(&bytes).map_err(|error| in_file(path, error.message()))?.queries)
}

/// The map that a query names, from the scenario's own folder.
pub fn map_beside(scenario: &Path, query: &Query) -> Result<Opened, Message> {
    read_maze_alone(&scenario.with_file_name(&query.map))
        .map_err(|cause| in_file(scenario, msg!("scenario-no-map", cause = cause)))
}

fn first_query(path: &Path) -> Result<Opened, Message> {
    let queries = read_scenario(path)?;
    let (query, mut opened) = (&queries[0], map_beside(path, &queries[0])?);
    query.on(&opened.maze).map_err(|cause| in_file(path, cause))?;
    opened.maze.place(End::Start, query.start);
    opened.maze.place(End::Goal, query.goal);
    opened.warnings.push(in_file(path, msg!("scenario-first", count = queries.len())));
    Ok(opened)
}

/// The format that a file's name asks for.
pub fn export_for(path: &Path) -> Option<Export> {
    variant_named(&path.extension()?.to_str()?.to_lowercase())
}
