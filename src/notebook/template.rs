//! What can be added to a notebook. Each works as it comes, and shows the keys worth changing.

use strum::VariantArray;
use toml_edit::Value;

use super::{Content, Document, Kind, Part};
use crate::text::{Lang, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Template {
    Text,
    Notes,
    SideBySide,
    Search,
    Chase,
    City,
    Pacman,
    Targets,
    Map,
    Experiment,
    Constraints,
    Pilot,
    Scores,
    Maze,
    NextCell,
    Costs,
    Move,
    ByHand,
    Outcome,
    Challenge,
    Moment,
    Target,
    Swerve,
    Chaser,
    Heuristic,
    Aim,
    OwnPilot,
    Trace,
    Choice,
    Written,
}

const ROOM: &str =
    "'''\n.........\n.........\n....#....\n.S..#..G.\n....#....\n.........\n.........\n'''";

impl Template {
    pub fn name(self) -> Message {
        match self {
            Self::Text => msg!("add-text"),
            Self::Notes => msg!("notes-title"),
            Self::SideBySide => msg!("page-side-by-side"),
            Self::Search => msg!("rule-astar"),
            Self::Chase => msg!("rule-next-step"),
            Self::City => msg!("page-city"),
            Self::Pacman => msg!("page-pacman"),
            Self::Targets => msg!("targets-title"),
            Self::Target => msg!("add-target"),
            Self::Swerve => msg!("add-swerve"),
            Self::Map => msg!("map-title"),
            Self::Experiment => msg!("add-experiment"),
            Self::Constraints => msg!("lab-title"),
            Self::Pilot => msg!("add-pilot"),
            Self::Scores => msg!("add-scores"),
            Self::Maze => msg!("add-maze"),
            Self::NextCell => msg!("add-next-cell"),
            Self::Costs => msg!("add-costs"),
            Self::Move => msg!("add-move"),
            Self::ByHand => msg!("add-by-hand"),
            Self::Outcome => msg!("add-outcome"),
            Self::Challenge => msg!("add-challenge"),
            Self::Moment => msg!("add-moment"),
            Self::Chaser => msg!("add-chaser"),
            Self::Heuristic => msg!("add-heuristic"),
            Self::Aim => msg!("add-aim"),
            Self::OwnPilot => msg!("add-own-pilot"),
            Self::Trace => msg!("add-trace"),
            Self::Choice => msg!("add-choice"),
            Self::Written => msg!("add-written"),
        }
    }

    pub(crate) fn is_question(self) -> bool {
        self as usize >= Self::NextCell as usize
    }

    /// Whether it is of no use until its author has typed something.
    pub(crate) fn needs_words(self) -> bool {
        matches!(self, Self::Text | Self::Notes | Self::Maze | Self::Choice | Self::Written)
    }

    /// The new part, with an id that neither the document nor the work in it has used.
    pub fn part(self, document: &Document, is_used: impl Fn(&str) -> bool, lang: Lang) -> Part {
        let unused = |stem: &str| {
            let is_taken = |name: &str| {
                let is_maze =
                    |content: &Content| matches!(content, Content::Maze(known, _) if known == name);
                is_used(name)
                    || document.cell(name).is_some()
                    || document.blocks.iter().any(|block| is_maze(&block.content))
            };
            (1..)
                .map(|number| format!("{stem}-{number}"))
                .find(|name| !is_taken(name))
                .unwrap_or_default()
        };
        let quoted = |message: Message| Value::from(message.text(lang)).to_string();
        let show = |view, maze| {
            format!("show = \"{view}\"\nid = \"{}\"\npicker = true\nmaze = {maze}", unused("cell"))
        };
        let ask = |kind, rest: String| {
            format!("ask = \"{kind}\"\nid = \"{}\"\ngraded = false\n{rest}", unused("question"))
        };
        let on_room = |keys| format!("{keys}maze = {ROOM}");
        let prompt = format!("prompt = {}", quoted(msg!("template-prompt")));
        let source = match self {
            Self::Text => return Part::new(Kind::Text, ""),
            Self::Notes => return Part::new(Kind::Notes { summary: self.name().text(lang) }, ""),
            Self::SideBySide => show("side-by-side", ROOM),
            Self::Search => show("astar", ROOM),
            Self::Chase => show("next-step", ROOM),
            Self::City => show("city", "\"barrio\""),
            Self::Pacman => show("pacman", "\"plaza\"\nrules = \"arcade\""),
            Self::Targets => show("targets", "\"barrio\"\nfacing = \"left\""),
            Self::Target => {
                ask("target", on_room("ghost = \"pinky\"\nrules = \"arcade\"\nfacing = \"left\"\n"))
            }
            Self::Swerve => ask(
                "swerve",
                on_room("facing = \"left\"\nghosts = [[0, 0], [1, 1], [0, 0], [0, 0]]\n"),
            ),
            Self::Map => show("map", ROOM),
            Self::Experiment => show("experiment", "\"pocket\"\nmeasure = \"rules\""),
            Self::Constraints => format!(
                "show = \"constraints\"\nid = \"{}\"\npicker = true\nproblem = \"queens 4\"",
                unused("cell")
            ),
            Self::Pilot => show("ms-pacman", "\"orchard\"\nrules = 2010\npilot = \"thesis\""),
            Self::Scores => format!("show = \"scores\"\nid = \"{}\"\nseeds = 40", unused("cell")),
            Self::Maze => format!("define = \"{}\"\nmaze = {ROOM}", unused("maze")),
            Self::NextCell => ask("next-cell", on_room("step = 3\n")),
            Self::Costs => ask("costs", on_room("step = 3\n")),
            Self::Move => ask("move", on_room("step = 2\n")),
            Self::ByHand => ask("search", on_room("")),
            Self::Outcome => ask("outcome", on_room("")),
            Self::Challenge => ask("challenge", on_room("goal = \"trap\"\nmost = 3\n")),
            Self::Moment => ask("moment", "maze = \"barrio\"".to_owned()),
            Self::Chaser => ask("code", on_room("write = \"chaser\"\n")),
            Self::Heuristic => ask("code", on_room("write = \"heuristic\"\n")),
            Self::Aim => ask("code", on_room("write = \"target\"\n")),
            Self::OwnPilot => {
                ask("code", "write = \"pilot\"\nrules = \"arcade\"\nmaze = \"orchard\"".to_owned())
            }
            Self::Trace => ask("trace", on_room("")),
            Self::Choice => {
                let [right, wrong] = [msg!("template-right"), msg!("template-wrong")].map(quoted);
                ask("choice", format!("{prompt}\nchoices = [{right}, {wrong}]\nanswer = 1"))
            }
            Self::Written => ask("text", prompt),
        };
        Part::new(Kind::Toml, source)
    }
}
