//! What can be added to a notebook. Each works as it comes, and shows the keys worth changing.

use crate::question::{Ask, on_graph, on_room};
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
    /// Whether it is among those that most teachers want.
    pub(crate) is_common: bool,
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

/// The kinds of question that lead the menu.
const COMMON_QUESTIONS: [&str; 6] = ["choice", "order", "table", "number", "audit", "text"];

impl Template {
    /// In the order of the menu.
    pub fn all(lang: Lang) -> Vec<Self> {
        let common = |name, form, keys| Self { name, form, keys, is_common: true };
        let other =
            |name, form, keys: &str| Self { name, form, keys: keys.to_owned(), is_common: false };
        let mut all = vec![
            common(msg!("add-text"), Form::Text, String::new()),
            common(msg!("add-graph"), Form::Cell(View::Search), on_graph("pane = \"table\"\n")),
            common(
                msg!("add-tiles"),
                Form::Cell(View::Search),
                "pane = \"slide\"\npuzzle = \"4 1 2 / _ 5 3 / 7 8 6\"".to_owned(),
            ),
            common(msg!("add-shared-graph"), Form::Maze, on_graph("")),
            common(msg!("notes-title"), Form::Notes, String::new()),
        ];
        all.extend(View::VARIANTS.iter().filter_map(|&view| {
            let (name, keys) = view.template()?;
            Some(Self { name, form: Form::Cell(view), keys, is_common: view == View::SideBySide })
        }));
        all.extend([
            other(
                msg!("maze-round"),
                Form::Cell(View::SideBySide),
                "maze = \"round\"\ncollect = true",
            ),
            other(msg!("measure-depth"), Form::Cell(View::Experiment), "measure = \"depth\""),
            other(msg!("add-maze"), Form::Maze, &on_room("")),
        ]);
        let [prompt, right, wrong] =
            [msg!("template-prompt"), msg!("template-right"), msg!("template-wrong")]
                .map(|words| Value::from(words.text(lang)));
        all.extend(Ask::templates().into_iter().map(|(kind, name, keys)| {
            let keys = match kind {
                "choice" | "text" => format!(
                    "prompt = {prompt}\n{}",
                    keys.replace("\"\", \"\"", &format!("{right}, {wrong}"))
                ),
                _ => keys,
            };
            Self {
                name,
                form: Form::Question(kind),
                keys,
                is_common: COMMON_QUESTIONS.contains(&kind),
            }
        }));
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
            Form::Maze => {
                let stem =
                    if self.is_common { msg!("template-graph") } else { msg!("template-maze") };
                format!("define = \"{}\"", unused(&stem.text(lang)))
            }
            Form::Cell(view) => format!("show = \"{view}\"\nid = \"{}\"", unused("cell")),
            Form::Question(kind) => {
                format!(
                    "ask = \"{kind}\"\nid = \"{}\"\npoints = 1",
                    unused(&msg!("template-question").text(lang))
                )
            }
        };
        let mut part = Part::new(Markup::Toml, format!("{head}\n{}", self.keys).trim_end());
        // A teacher who has shared a graph means to use it.
        let shared = document.worlds().filter(|(_, world)| world.is_graph()).last();
        if let Some((name, _)) =
            shared.filter(|_| self.form != Form::Maze && self.keys.contains("graph ="))
        {
            part.amend(|toml| toml["graph"] = toml_edit::value(name));
        }
        part
    }
}
