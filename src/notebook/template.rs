//! What can be added to a notebook. Each works as it comes, and shows the keys worth changing.

use strum::VariantArray;
use toml_edit::Value;

use super::{Document, Markup, Part, View};
use crate::text::{Lang, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub name: Message,
    pub(crate) form: Form,
    /// Its keys, after those that say what it is.
    keys: String,
    /// Whether it is of no use until its author has typed something.
    pub(crate) needs_words: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text,
    Notes,
    Maze,
    Cell(View),
    /// With the value of `ask`.
    Question(&'static str),
}

/// Some keys, and then a small maze.
pub(super) fn on_room(keys: &str) -> String {
    let room = ".........\n.........\n....#....\n.S..#..G.\n....#....\n.........\n.........";
    format!("{keys}maze = '''\n{room}\n'''")
}

const SMALL_GRAPH: &str = "pane = \"table\"\ngraph = '''
start: S
goal: G

S - A: 2
S - B: 4
A - B: 1
A - G: 7
B - G: 3

h(S) = 5
h(A) = 4
h(B) = 2
'''";

impl Template {
    /// In the order of the menu.
    pub fn all(lang: Lang) -> Vec<Self> {
        let ready = |name, form, keys| Self { name, form, keys, needs_words: false };
        let blank = |name, form, keys| Self { name, form, keys, needs_words: true };
        let ask = |name, kind, keys| ready(name, Form::Question(kind), keys);
        let quoted = |message: Message| Value::from(message.text(lang)).to_string();
        let prompt = format!("prompt = {}", quoted(msg!("template-prompt")));
        let [right, wrong] = [msg!("template-right"), msg!("template-wrong")].map(quoted);

        let mut all = vec![
            blank(msg!("add-text"), Form::Text, String::new()),
            blank(msg!("notes-title"), Form::Notes, String::new()),
        ];
        all.extend(View::VARIANTS.iter().filter_map(|&view| {
            view.template().map(|(name, keys)| ready(name, Form::Cell(view), keys))
        }));
        all.extend([
            ready(msg!("add-graph"), Form::Cell(View::Search), SMALL_GRAPH.to_owned()),
            ready(
                msg!("add-tiles"),
                Form::Cell(View::Search),
                "pane = \"slide\"\npuzzle = \"4 1 2 / _ 5 3 / 7 8 6\"".to_owned(),
            ),
            ready(
                msg!("maze-round"),
                Form::Cell(View::SideBySide),
                "maze = \"round\"\ncollect = true".to_owned(),
            ),
            ready(
                msg!("measure-depth"),
                Form::Cell(View::Experiment),
                "measure = \"depth\"".to_owned(),
            ),
            blank(msg!("add-maze"), Form::Maze, on_room("")),
            ask(msg!("add-next-cell"), "next-cell", on_room("step = 3\n")),
            ask(msg!("add-costs"), "costs", on_room("step = 3\n")),
            ask(msg!("add-move"), "move", on_room("step = 2\n")),
            ask(msg!("add-by-hand"), "search", on_room("")),
            ask(msg!("add-outcome"), "outcome", on_room("")),
            ask(msg!("add-challenge"), "challenge", on_room("goal = \"trap\"\nmost = 3\n")),
            ask(msg!("add-moment"), "moment", "maze = \"barrio\"".to_owned()),
            ask(
                msg!("add-target"),
                "target",
                on_room("ghost = \"pinky\"\nrules = \"arcade\"\nfacing = \"left\"\n"),
            ),
            ask(
                msg!("add-swerve"),
                "swerve",
                on_room("facing = \"left\"\nghosts = [[0, 0], [1, 1], [0, 0], [0, 0]]\n"),
            ),
            ask(msg!("add-chaser"), "code", on_room("write = \"chaser\"\n")),
            ask(msg!("add-heuristic"), "code", on_room("write = \"heuristic\"\n")),
            ask(msg!("add-aim"), "code", on_room("write = \"target\"\n")),
            ask(
                msg!("add-own-pilot"),
                "code",
                "write = \"pilot\"\nrules = \"arcade\"\nmaze = \"orchard\"".to_owned(),
            ),
            ask(msg!("add-trace"), "trace", on_room("")),
            blank(
                msg!("add-choice"),
                Form::Question("choice"),
                format!("{prompt}\nchoices = [{right}, {wrong}]\nanswer = 1"),
            ),
            blank(msg!("add-written"), Form::Question("text"), prompt),
        ]);
        all
    }

    pub(crate) fn is_question(&self) -> bool {
        matches!(self.form, Form::Question(_))
    }

    /// The new part, with an id that neither the document nor the work in it has used.
    pub fn part(&self, document: &Document, is_used: impl Fn(&str) -> bool, lang: Lang) -> Part {
        let is_taken = |name: &str| {
            is_used(name)
                || document.cell(name).is_some()
                || document.place_of_world(name).is_some()
        };
        let unused = |stem: &str| {
            (1..)
                .map(|number| format!("{stem}-{number}"))
                .find(|name| !is_taken(name))
                .unwrap_or_default()
        };
        let head = match self.form {
            Form::Text => return Part::new(Markup::Text, ""),
            Form::Notes => return Part::new(Markup::Notes { summary: self.name.text(lang) }, ""),
            Form::Maze => format!("define = \"{}\"", unused("maze")),
            Form::Cell(view) => format!("show = \"{view}\"\nid = \"{}\"", unused("cell")),
            Form::Question(kind) => {
                format!("ask = \"{kind}\"\nid = \"{}\"\ngraded = false", unused("question"))
            }
        };
        Part::new(Markup::Toml, format!("{head}\n{}", self.keys))
    }
}
