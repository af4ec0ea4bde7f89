//! A game as its mazes, rules, seed and inputs, which is all that it takes to play it again.

use serde::{Deserialize, Serialize};

use super::{Edition, Input, PacMap, Pacman, Rules, Source, Title};
use crate::game::session::FOR_A_SEEK;
use crate::game::{Millis, Playable, Session};
use crate::maze::Maze;
use crate::script::{Errand, limited};
use crate::text::{Message, msg};

/// The newest. A replay is written in the oldest format that holds it.
const FORMAT: u32 = 2;
const MOST_BYTES: usize = 8 << 20;
const LONGEST_HOURS: Millis = 3;
const MOST_MAZES: usize = 4;
/// The cells that the ghosts may examine while it opens: a few seconds' worth.
const MOST_WORK: u64 = 100_000_000;

/// These names never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    game: Title,
    rules: Source,
    /// As text, because TOML's numbers hold only half of the seeds.
    seed: String,
    length: Millis,
    mazes: Vec<String>,
    inputs: Vec<(Millis, Input)>,
    #[serde(default = "Edition::first", skip_serializing_if = "Edition::is_first")]
    edition: Edition,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    /// Of the replay as JSON, so that line ends and spacing do not count.
    checksum: u32,
    replay: Replay,
}

/// Playing a game's inputs as far as a time.
#[derive(Serialize, Deserialize)]
pub struct Playing(pub Replay, pub Millis);

impl Errand for Playing {
    const NAME: &str = "pacman";

    fn run(self) {
        self.0.relive(self.1);
    }
}

impl Replay {
    /// As it was played live, as far as a time.
    pub(crate) fn relive(&self, until: Millis) -> Option<Session<Pacman>> {
        Session::relive(self.start().ok()?, self.inputs.clone(), until).ok()
    }

    /// All of the recording, wherever it is rewound to.
    pub fn of(session: &Session<Pacman>) -> Self {
        let game = session.latest();
        Self {
            game: game.rules.title,
            rules: game.rules.source,
            seed: game.seed.to_string(),
            length: session.end(),
            mazes: game.maps.iter().map(|map| map.maze().to_string()).collect(),
            inputs: session.all_inputs().to_vec(),
            edition: game.edition,
        }
    }

    /// Format 1 has only the first edition of the rules.
    pub(crate) fn format(&self) -> u32 {
        if self.edition.is_first() { 1 } else { FORMAT }
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<Pacman, Message> {
        let damaged = || msg!("replay-damaged");
        let map = |text| PacMap::new(Maze::read(text)?.maze.into());
        if !(1..=MOST_MAZES).contains(&self.mazes.len())
            || !self.inputs.is_sorted_by_key(|&(time, _)| time)
        {
            return Err(damaged());
        }
        if self.length > LONGEST_HOURS * 3_600_000 {
            return Err(msg!("replay-too-long", hours = LONGEST_HOURS));
        }
        let (maps, seed) = (
            self.mazes.iter().map(map).collect::<Result<_, _>>()?,
            self.seed.parse().map_err(|_| damaged())?,
        );
        Ok(Pacman::new(Rules::named(self.game, Some(self.rules))?, maps, seed)
            .in_edition(self.edition))
    }

    /// The game, played to the end of its recording.
    pub fn play(&self) -> Result<Session<Pacman>, Message> {
        limited(FOR_A_SEEK, || self.play_in_parts())
    }

    fn play_in_parts(&self) -> Result<Session<Pacman>, Message> {
        let mut session = Session::replay(self.start()?, self.inputs.clone(), 0)?;
        while session.end() < self.length && !session.game().is_over() {
            session.seek((session.end() + 10_000).min(self.length))?;
            if session.game().work > MOST_WORK {
                return Err(msg!("replay-too-long", hours = LONGEST_HOURS));
            }
        }
        Ok(session)
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(&serde_json::to_vec(self).expect("a replay is plain data"))
    }

    /// It refuses to write what could not be read back, and played.
    pub fn write(&self) -> Result<String, Message> {
        let file = File { format: self.format(), checksum: self.checksum(), replay: self.clone() };
        let mut toml = toml_edit::ser::to_document(&file).expect("a replay is plain data");
        toml["replay"] = toml["replay"].clone().into_table().expect("it is a table").into();
        let text = format!("# A Paso replay\n{toml}");
        let opened = Self::read(text.as_bytes()).and_then(|replay| replay.play());
        opened.map(|_| text).map_err(|cause| msg!("replay-would-not-open", cause = cause))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        // A newer one may have any shape, so its version is read first, and alone.
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        if bytes.len() > MOST_BYTES {
            return Err(msg!("read-too-large", limit = MOST_BYTES >> 20));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        let text = text.split(['\n', '\r']).map(str::trim_end).collect::<Vec<_>>().join("\n");
        let damaged = |_| msg!("replay-damaged");
        if toml_edit::de::from_str::<Version>(&text).map_err(damaged)?.format > FORMAT {
            return Err(msg!("replay-newer"));
        }
        let File { checksum, replay, .. } = toml_edit::de::from_str(&text).map_err(damaged)?;
        if checksum != replay.checksum() {
            return Err(msg!("replay-damaged"));
        }
        replay.start()?;
        Ok(replay)
    }
}
