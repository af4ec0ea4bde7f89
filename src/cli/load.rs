//! Finding what a command names, and checking that it will do.

use strum::VariantArray;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::args::{EndArgs, SolveArgs};
use super::{Console, Failure};
use crate::files;
use crate::maze::{End, Hints, Maze, Pos, Problem, ProblemError};
use crate::notebook::Link;
use crate::notebook::course::COURSE;
use crate::search::{Options, Quest, Round};
use crate::text::{Message, excerpt, list, msg};
use crate::ui::Opening;
use crate::world::{Opened, Sample, World};

/// The maze, graph or puzzle, with any warnings told on standard error.
pub fn world(name: &Path, console: &Console) -> Result<World, Failure> {
    let Opened { world, warnings, .. } = with_warnings(name, &console.hints)?;
    warnings.iter().for_each(|warning| console.warn(warning));
    Ok(world)
}

/// The same for a command that takes only a maze.
pub fn maze(name: &Path, console: &Console) -> Result<Maze, Failure> {
    match world(name, console)? {
        World::Maze(maze) => Ok(Arc::unwrap_or_clone(maze)),
        other => Err(files::in_file(name, other.not_here()).into()),
    }
}

/// A file, or else a built-in one of that name.
pub fn with_warnings(name: &Path, hints: &Hints) -> Result<Opened, Message> {
    if let Some(sample) = name.to_str().and_then(Sample::named).filter(|_| !name.is_file()) {
        return match sample.world() {
            world if *hints == Hints::default() => Ok(world.into()),
            world => Opened::read_with(world.to_string().as_bytes(), hints),
        };
    }
    if !name.exists() {
        let names = list(Sample::all().map(Sample::name));
        return Err(msg!("cli-no-such-maze", name = name.display().to_string(), builtins = names));
    }
    files::read_world_with(name, hints)
}

/// A link, or the one to a replay's start. Nothing if the word is meant for neither.
pub fn link(word: &Path) -> Option<Result<Link, Message>> {
    if files::is_replay(word) {
        return Some(files::read_replay(word).and_then(Link::to_replay));
    }
    word.to_str().filter(|_| !word.exists()).and_then(Link::read)
}

/// What the window is to open. A file that cannot be read is refused before there is a window.
pub fn opening(
    file: Option<PathBuf>,
    lesson: Option<u64>,
    hints: &Hints,
) -> Result<Option<Opening>, Message> {
    Ok(Some(match (file, lesson) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => return Err(msg!("cli-file-or-lesson")),
        (None, Some(number)) => Opening::Lesson(COURSE[number as usize - 1]),
        (Some(word), None) if let Some(link) = link(&word) => Opening::Link(link?.into()),
        (Some(path), None) if files::is_notebook(&path) => {
            files::read_notebook(&path)?;
            Opening::Notebook(path)
        }
        (Some(path), None) if path.is_file() && *hints == Hints::default() => {
            Opening::of_file(path)?
        }
        (Some(name), None) => Opening::World(files::titled(with_warnings(&name, hints)?, &name)),
    }))
}

impl EndArgs {
    /// On a maze.
    pub fn cells(&self) -> Result<[Option<Pos>; 2], Message> {
        let cell = |flag: &str, text: &Option<String>| {
            let bad = |text: &str| {
                msg!(
                    "cli-bad-value",
                    arg = format!("--{flag} <X,Y>"),
                    value = text,
                    cause = msg!("bad-cell")
                )
            };
            text.as_deref().map(|text| Pos::parse(text).ok_or_else(|| bad(text))).transpose()
        };
        Ok([cell("from", &self.from)?, cell("to", &self.to)?])
    }

    /// Marks them on a graph or a puzzle. A maze's are given to its [`Problem`].
    pub fn mark(&self, world: &mut World) -> Result<(), Message> {
        for (end, name) in [(End::Start, &self.from), (End::Goal, &self.to)] {
            let node = match (&*world, name) {
                (World::Graph(graph), Some(name)) => graph
                    .find(name)
                    .ok_or_else(|| msg!("graph-unknown-node", name = excerpt(name)))?,
                (World::Tiles(tiles), Some(name)) => tiles.tray.state(name)?,
                _ => continue,
            };
            world.place(end, node);
        }
        Ok(())
    }

    /// The world that a command names, with these ends.
    pub fn on(&self, name: &Path, console: &Console) -> Result<World, Failure> {
        let mut world = world(name, console)?;
        self.mark(&mut world)?;
        Ok(world)
    }

    pub fn quest<'a>(&self, world: &'a World, options: Options) -> Result<Quest<'a>, Message> {
        match world {
            World::Maze(maze) if options.collect => {
                Ok(Quest::Round(Round::new(maze, self.cells()?[0], options)?))
            }
            World::Maze(maze) => Ok(Quest::Maze(Cow::Owned(problem(maze, self.cells()?)?))),
            _ => Quest::new(world, options)
                .map_err(|error| world.worded(msg!("cli-give-ends", cause = error.message()))),
        }
    }
}

impl SolveArgs {
    /// What is asked in the world that it names, if that can be searched.
    pub fn quest<'a>(&self, world: &'a World) -> Result<(Quest<'a>, Options), Message> {
        let options = self.options(world);
        let quest = self.route.ends.quest(world, options)?;
        quest.refuses(options).map_or(Ok((quest, options)), Err)
    }
}

pub fn problem(maze: &Maze, [from, to]: [Option<Pos>; 2]) -> Result<Problem<'_>, Message> {
    Problem::between(maze, from, to).map_err(|error| match error {
        ProblemError::Missing(_) => msg!("cli-give-ends", cause = error.message()),
        _ => error.into(),
    })
}

/// The search's options, if it can run on this maze.
pub fn fitting(options: Options, maze: &Maze) -> Result<Options, Message> {
    options.unfit_for(maze).map_or(Ok(options), Err)
}

/// The same for any world.
pub fn fitting_world(options: Options, world: &World) -> Result<Options, Message> {
    options.unfit_for_world(world).map_or(Ok(options), Err)
}

/// The format that a file's name asks for.
pub fn format_of<Format: VariantArray + Display + Copy>(path: &Path) -> Result<Format, Message> {
    let endings = || list(Format::VARIANTS.iter().map(|format| format!(".{format}")));
    files::export_for(path)
        .ok_or_else(|| files::in_file(path, msg!("cli-no-format", endings = endings())))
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
