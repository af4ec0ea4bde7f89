//! Mazes, graphs and puzzles on disk.

use strum::VariantArray;

use std::fmt::Display;
use std::path::Path;

use super::{in_file, read};
use crate::maze::{End, Hints, Maze, Query, ReadError, Scenario};
use crate::notebook::decoded;
use crate::script::{Script, python};
use crate::text::{Message, msg, variant_named};
use crate::world::Opened;
use crate::world::World;

/// The error and each warning name the file. A scenario gives its map, with its first search's ends.
pub fn read_world(path: &Path) -> Result<Opened, Message> {
    read_world_with(path, &Hints::default())
}

pub(crate) fn read_world_with(path: &Path, hints: &Hints) -> Result<Opened, Message> {
    let bytes = read(path)?;
    match opened(path, &bytes, hints) {
        Err(_) if *hints == Hints::default() && Maze::read(&bytes) == Err(ReadError::Scenario) => {
            first_query(path)
        }
        opened => opened,
    }
}

/// An untitled one takes its file's name, to be known by in the gallery.
pub(crate) fn titled(mut opened: Opened, path: &Path) -> Opened {
    if opened.world.title().is_none() {
        opened.world.set_title(&path.file_stem().unwrap_or_default().to_string_lossy());
    }
    opened
}

/// It reads this one file, and none that it may name.
pub(super) fn read_world_alone(path: &Path) -> Result<Opened, Message> {
    opened(path, &read(path)?, &Hints::default())
}

/// A program that holds a maze or a graph is read for that. One that defines a puzzle is run.
fn read_python(bytes: &[u8]) -> Result<Opened, Message> {
    let text = decoded(bytes).0;
    let is_real = |opened: &Opened| {
        opened.world.maze().is_none_or(|maze| maze.width().min(maze.height()) > 2)
    };
    match Opened::read(bytes) {
        read if read.as_ref().is_ok_and(is_real) || !python::defines_puzzle(&text) => read,
        read => match python::puzzle(Script::python(&text)) {
            Err(cause) if cause.id() == "python-no-puzzle" => read.map_err(|_| cause),
            puzzle => Ok(World::from(puzzle?).into()),
        },
    }
}

fn opened(path: &Path, bytes: &[u8], hints: &Hints) -> Result<Opened, Message> {
    let name = path.to_string_lossy().to_lowercase();
    // Notepad adds `.txt` to one that is saved without care.
    let read = match name.trim_end_matches(".txt").rsplit_once('.').map(|(_, ending)| ending) {
        _ if *hints != Hints::default() => Opened::read_with(bytes, hints),
        Some("graph" | "dot" | "gv") => Opened::read_graph(bytes),
        Some("puzzle") => Opened::read_tiles(bytes),
        Some("py") => read_python(bytes),
        _ => Opened::read(bytes),
    };
    let opened = read.map_err(|cause| in_file(path, cause))?;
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
    read_world_alone(&scenario.with_file_name(&query.map))
        .map_err(|cause| in_file(scenario, msg!("scenario-no-map", cause = cause)))
}

fn first_query(path: &Path) -> Result<Opened, Message> {
    let queries = read_scenario(path)?;
    let (query, mut opened) = (&queries[0], map_beside(path, &queries[0])?);
    query.on(opened.world.only_maze()?).map_err(|cause| in_file(path, cause))?;
    opened.world.place(End::Start, query.start.into());
    opened.world.place(End::Goal, query.goal.into());
    opened.warnings.push(in_file(path, msg!("scenario-first", count = queries.len())));
    Ok(opened)
}

/// The format that a file's name asks for.
pub fn export_for<Export: VariantArray + Display + Copy>(path: &Path) -> Option<Export> {
    variant_named(&path.extension()?.to_str()?.to_lowercase())
}
