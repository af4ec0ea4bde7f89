//! A link: one cell at one moment, as a code that fits in an address.
//!
//! The code is `paso1-` or `paso2-` and then JSON, compressed by zlib, in URL-safe Base64. It holds the maze and
//! every setting, so it still opens when its lesson has changed.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::edit::draw_in;
use super::{Cell, Controls, Notebook, Pane, View, course};
use crate::explain::Grain;
use crate::game::Millis;
use crate::game::city::CityMap;
use crate::game::pacman::{Replay, Tableau};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::question::Answer;
use crate::setup::Setup;
use crate::text::{Message, msg, variant_named};
use crate::tiles::Tiles;
use crate::world::World;

const NAME: &str = "paso";
/// The newest. A link is of format 1 unless it needs more: a replay of format 2, a graph, a
/// puzzle, a convention of [`CONVENTIONS`] or a value of [`NEWER_WORDS`].
const FORMAT: u32 = 2;
/// Settings that format 1 lacks, each with the value that it takes for granted.
const CONVENTIONS: [(&str, &str); 3] =
    [("tree", "false"), ("goal-test", "take"), ("collect", "false")];
const NEWER_WORDS: [&str; 4] = ["name", "ids", "ida", "bidirectional"];
/// Longer ones do not survive mail and chat.
pub const LONGEST_CODE: usize = 32_000;
const MOST_UNPACKED: usize = 2 << 20;

/// Where a cell stands. Each kind of cell uses the parts that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    pub line: usize,
    pub by_line: bool,
    /// See [`Sides::coin`](crate::setup::Sides::coin).
    pub coin: u8,
    /// Whether a map shows the hiding places.
    pub hiding: bool,
    pub game: Option<Answer>,
    /// The thief or ghost whose move is opened from the game.
    pub thief: Option<usize>,
    /// A game of Pac-Man, and the time on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<(Replay, Millis)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tableau: Option<Tableau>,
    /// The ghosts whose minds are on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watched: Option<[bool; 4]>,
    /// The view of a search that is open beside its board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pane: Option<Pane>,
}

impl Position {
    pub fn grain(&self) -> Grain {
        if self.by_line { Grain::Line } else { Grain::Step }
    }

    /// Slow code can be played against for longer than it can be replayed at one go.
    fn check_game(&self, setup: Option<&Setup>) -> Result<(), Message> {
        if let Some((game, setup)) = self.game.as_ref().zip(setup) {
            game.game_on(CityMap::new(Maze::clone(setup.world.only_maze()?))?.into())?;
        }
        self.replay.iter().try_for_each(|(replay, _)| replay.play().map(drop))
    }
}

/// The notebook that a link is into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A built-in one, by its name.
    Lesson(String),
    /// The whole of a teacher's own, as a student copy.
    Text(String),
    /// The cell goes alone.
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub origin: Origin,
    pub cell: String,
    /// The kind of its cell, if the link holds enough to draw it.
    pub view: Option<View>,
    pub setup: Option<Setup>,
    pub controls: Option<Controls>,
    pub position: Position,
}

/// These names never change.
#[derive(Serialize, Deserialize)]
struct Stored {
    origin: Origin,
    cell: String,
    show: Option<String>,
    maze: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    graph: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    settings: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    controls: BTreeMap<String, String>,
    position: Position,
}

impl Link {
    /// The code for a cell as it stands. `builtin` names the notebook if everyone has it.
    /// With it comes the reason why the cell goes without its lesson, if it does.
    pub fn code_for(
        notebook: &Notebook,
        builtin: Option<&str>,
        cell: &Cell,
        position: Position,
    ) -> Result<(String, Option<Message>), Message> {
        let (setup, controls) = (notebook.setup(cell), notebook.controls(cell));
        position
            .check_game(setup.as_ref())
            .map_err(|cause| msg!("link-would-not-open", cause = cause))?;
        let view =
            cell.activity.view().filter(|view| setup.is_some() || view.traits().alone.is_some());
        let alone =
            Self { origin: Origin::None, cell: cell.id.clone(), view, setup, controls, position };
        let whole = match builtin {
            Some(name) => Self { origin: Origin::Lesson(name.to_owned()), ..alone.clone() }.code(),
            None => {
                let code = |notebook: &Notebook| alone.inside_copy_of(notebook)?.code();
                code(notebook).or_else(|_| code(&notebook.without_pictures()))
            }
        };
        match whole {
            Ok(code) => Ok((code, None)),
            // Alone, a question's board would run and give the answer.
            Err(cause) if alone.view.is_none() || cell.activity.question.is_some() => Err(cause),
            Err(cause) => Ok((alone.code()?, Some(cause))),
        }
    }

    /// To the start of a replay, on Pac-Man's page.
    pub(crate) fn to_replay(replay: Replay) -> Result<Self, Message> {
        let game = replay.start()?;
        let (setup, controls) =
            (Setup::new(game.maps[0].maze().clone()), Some(Controls::Game(game.rules.into())));
        let position = Position { replay: Some((replay, 0)), ..Position::default() };
        let origin = Origin::Lesson(course::PACMAN.name.to_owned());
        Ok(Self {
            origin,
            cell: "free".to_owned(),
            view: Some(View::Pacman),
            setup: Some(setup),
            controls,
            position,
        })
    }

    fn inside_copy_of(&self, notebook: &Notebook) -> Result<Self, Message> {
        let text = notebook.write_student_copy()?;
        // A cell with no id of its own is known by its words, which the copy has tidied.
        let copy = Notebook::read_alone(text.as_bytes())?;
        let mut twins = notebook.document.cells().zip(copy.document.cells());
        let twin = twins.find(|(own, _)| own.id == self.cell).map(|(_, twin)| &twin.id);
        Ok(Self {
            origin: Origin::Text(text),
            cell: twin.unwrap_or(&self.cell).clone(),
            ..self.clone()
        })
    }

    fn code(&self) -> Result<String, Message> {
        let too_long = || msg!("link-too-long", limit = LONGEST_CODE);
        let written = |key| {
            self.setup
                .as_ref()
                .filter(|own| own.world.key() == key)
                .map(|own| own.world.to_string())
        };
        let mut settings = self.setup.as_ref().map(|setup| setup.sides.words()).unwrap_or_default();
        let usual = |key: &str| {
            CONVENTIONS.iter().find(|(own, _)| key.ends_with(own)).map(|(_, usual)| *usual)
        };
        settings.retain(|key, word| usual(key) != Some(word));
        let is_newer = written("graph").or(written("puzzle")).is_some()
            || settings
                .iter()
                .any(|(key, word)| usual(key).is_some() || NEWER_WORDS.contains(&word.as_str()));
        let stored = Stored {
            origin: self.origin.clone(),
            cell: self.cell.clone(),
            show: self.view.map(|view| view.to_string()),
            maze: written("maze"),
            graph: written("graph"),
            puzzle: written("puzzle"),
            settings,
            controls: self.controls.as_ref().map(Controls::words).unwrap_or_default(),
            position: self.position.clone(),
        };
        let json = serde_json::to_vec(&stored).expect("a link is plain data");
        if json.len() > MOST_UNPACKED {
            return Err(too_long());
        }
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 7));
        let format = self.position.replay.as_ref().map_or(1, |(replay, _)| replay.format());
        let format = if is_newer { FORMAT } else { format };
        Some(format!("{NAME}{format}-{packed}"))
            .filter(|code| code.len() <= LONGEST_CODE)
            .ok_or_else(too_long)
    }

    /// Nothing if the text is not meant for a link. It may be a whole address or only the code,
    /// broken into lines by a mail program, or with a sentence's punctuation after it.
    pub fn read(text: &str) -> Option<Result<Self, Message>> {
        let code = text.rsplit('#').next()?.trim_start_matches([' ', '\t', '\r', '\n', '"', '<']);
        let (format, packed) = code.strip_prefix(NAME)?.split_once('-')?;
        Some(match format.parse().ok()? {
            1..=FORMAT => Self::unpack(packed),
            0 => Err(msg!("link-damaged")),
            _ => Err(msg!("link-newer")),
        })
    }

    fn unpack(packed: &str) -> Result<Self, Message> {
        let (damaged, too_long) =
            (|| msg!("link-damaged"), || msg!("link-too-long", limit = LONGEST_CODE));
        let packed: String = packed.split_whitespace().collect();
        if packed.len() > LONGEST_CODE {
            return Err(too_long());
        }
        let bytes = URL_SAFE_NO_PAD.decode(packed.trim_end_matches(['.', ',', ';', ')', '>', '"']));
        let json = decompress_to_vec_zlib_with_limit(&bytes.map_err(|_| damaged())?, MOST_UNPACKED)
            .map_err(|error| {
                if error.status == TINFLStatus::HasMoreOutput { too_long() } else { damaged() }
            })?;
        // The checksum has held, so what is not understood from here on is a later release's.
        let newer = || msg!("link-newer");
        let stored: Stored = serde_json::from_slice(&json).map_err(|_| newer())?;
        let view =
            stored.show.map(|show| variant_named::<View>(&show).ok_or_else(newer)).transpose()?;
        let mut controls = view.filter(|_| !stored.controls.is_empty()).and_then(View::controls);
        if !controls
            .as_mut()
            .map_or(stored.controls.is_empty(), |controls| controls.take(&stored.controls))
        {
            return Err(newer());
        }
        let maze = stored.maze.map(|text| Some(World::from(Maze::read(text).ok()?.maze)));
        let graph = stored.graph.map(|text| Some(World::from(Graph::read(text).ok()?.graph)));
        let tiles = stored.puzzle.map(|text| Tiles::read(text).ok().map(World::from));
        let setup = view.zip(maze.or(graph).or(tiles)).map(|(view, world)| {
            let world = world.filter(|world| world.is_maze() || view.is_search())?;
            let mut setup = Setup::new(world).in_mode(view.traits().mode.unwrap_or_default());
            (setup.sides.take(&stored.settings) && setup.unfit().is_none()).then_some(setup)
        });
        let setup = setup.map(|setup| setup.ok_or_else(newer)).transpose()?;
        Ok(Self {
            origin: stored.origin,
            cell: stored.cell,
            view,
            setup,
            controls,
            position: stored.position,
        })
    }

    /// Its cell in a notebook, if that is still the same kind of cell.
    pub fn cell_in<'a>(&self, notebook: &'a Notebook) -> Option<&'a Cell> {
        notebook
            .document
            .cell(&self.cell)
            .filter(|cell| self.view.is_none() || cell.activity.view() == self.view)
    }

    /// A notebook of its cell alone.
    pub fn alone(&self) -> Result<String, Message> {
        let view = self.view.ok_or(msg!("link-no-lesson"))?;
        // Of a cell that cannot go alone, the maze is still worth having.
        let (view, keys) = view.traits().alone.map_or((View::SideBySide, ""), |keys| (view, keys));
        let mut toml = toml_edit::DocumentMut::new();
        toml["show"] = toml_edit::value(view.to_string());
        if let Some(setup) = &self.setup {
            draw_in(&mut toml, &setup.world);
        }
        Ok(super::part::join(&[super::Part::new(
            super::Markup::Toml,
            format!("{toml}{keys}").trim_end(),
        )]))
    }
}
