//! A live cell as data: what it shows or asks, on which maze, and in what words.

use std::sync::Arc;

use super::fields::{Fault, Fields};
use super::{Controls, Prose, Shown, View, ask, settings};
use crate::chase::Tie;
use crate::compare::Setup;
use crate::maze::Maze;
use crate::question::{Ask, Question};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The name under which its work is stored.
    pub id: String,
    pub activity: Activity,
    pub ground: Option<Ground>,
    pub controls: Option<Controls>,
    pub wording: Wording,
    /// The id of the code cell whose script it runs.
    pub code: Option<String>,
    /// Every key that a cell of its kind takes.
    pub keys: Vec<&'static str>,
}

/// What a cell is, whatever its maze and its language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    pub shown: Option<Shown>,
    pub question: Option<Question>,
    /// The step that it opens on.
    pub step: usize,
    pub pane: Option<Pane>,
    /// Whether it offers the built-in mazes, or problems.
    pub picker: bool,
}

impl Activity {
    pub fn view(&self) -> Option<View> {
        self.shown.as_ref().map(Shown::view)
    }
}

/// What a cell opens with, under or beside its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pane {
    None,
    Pseudocode,
    Rust,
}

/// The maze and settings that its author gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    /// Cells with one name share one maze. A maze drawn in a cell has a name that no other can.
    pub maze_name: String,
    pub setup: Setup,
}

/// The author's words for a question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub prompt: Option<Prose>,
    pub hint: Option<Prose>,
    /// Shown after the right answer.
    pub explain: Option<Prose>,
    pub choices: Vec<Prose>,
    /// What to say to each choice.
    pub reasons: Vec<Prose>,
}

impl Wording {
    pub(super) const KEYS: [&str; 5] = ["prompt", "hint", "explain", "choices", "reasons"];

    pub fn all(&self) -> impl Iterator<Item = &Prose> {
        let single = [&self.prompt, &self.hint, &self.explain].into_iter().flatten();
        single.chain(&self.choices).chain(&self.reasons)
    }
}

pub(super) fn own_maze_name(id: &str) -> String {
    format!("cell:{id}")
}

/// Whether the value of `maze` is a drawing, and not a name.
pub(super) fn is_drawing(value: &str) -> bool {
    value.contains(['\n', '#']) || value.chars().all(|symbol| "._SG0123456789".contains(symbol))
}

impl Cell {
    pub fn is_graded(&self) -> bool {
        self.activity.question.as_ref().is_some_and(|question| question.graded)
    }

    /// The maze and settings that its author gave it, for a cell that cannot do without.
    pub(super) fn authors_setup(&self) -> Result<&Setup, Message> {
        Ok(&self.ground.as_ref().ok_or(msg!("fault-missing", key = "maze"))?.setup)
    }

    /// A cell that asks nothing may have no id of its own, and then takes `spare_id`.
    pub(super) fn read(
        fields: &mut Fields,
        spare_id: String,
        find_maze: &dyn Fn(&str) -> Result<Arc<Maze>, Message>,
    ) -> Result<Self, Fault> {
        let mut view = fields.choice::<View>("show")?;
        let asked = ask::read(fields, &mut view)?;
        let id = match (fields.name("id")?, &asked, view) {
            (_, None, None) => return Err(fields.fault("show", msg!("fault-no-verb"))),
            (None, Some(_), _) => return Err(fields.fault("ask", msg!("fault-no-id"))),
            (id, ..) => id.unwrap_or(spare_id),
        };
        let (question, wording) = asked.unzip();
        let ask = question.as_ref().map(|question| &question.ask);
        let shown = match view {
            Some(view) if ask.is_none() => Some(view.read(fields)?),
            _ => view.map(View::usual),
        };
        let has_maze = shown.as_ref().is_some_and(Shown::needs_maze);
        let has_steps = view.is_some_and(|view| view.traits().has_steps);
        let runs_code = view.is_some_and(|view| !view.traits().runs.is_empty());
        let controls = view.map(|view| Controls::read(fields, view)).transpose()?.flatten();
        let ground = view
            .filter(|_| has_maze)
            .map(|view| Ground::read(fields, view, ask, &id, find_maze))
            .transpose()?;
        let (is_free, sets_own_step) = (ask.is_none(), ask.is_some_and(|ask| !ask.is_worded()));
        let activity = Activity {
            picker: is_free && (has_maze || has_steps) && fields.flag("picker")?,
            pane: if is_free && has_steps { fields.choice("pane")? } else { None },
            step: if has_steps && !sets_own_step { ask::step(fields)? } else { 0 },
            shown,
            question,
        };
        let code = if is_free && runs_code { fields.name("code")? } else { None };
        fields.finish()?;
        let tosses =
            ground.as_ref().is_some_and(|ground| ground.setup.next_step.tie == Tie::Random);
        if sets_own_step && tosses {
            return Err(fields.fault("on-tie", msg!("fault-random-question")));
        }
        Ok(Self {
            id,
            activity,
            ground,
            controls,
            wording: wording.unwrap_or_default(),
            code,
            keys: fields.asked.clone(),
        })
    }
}

impl Ground {
    fn read(
        fields: &mut Fields,
        view: View,
        ask: Option<&Ask>,
        id: &str,
        find_maze: &dyn Fn(&str) -> Result<Arc<Maze>, Message>,
    ) -> Result<Self, Fault> {
        let value = fields.text("maze")?.ok_or_else(|| fields.missing("maze"))?;
        let (maze, maze_name) = if is_drawing(&value) {
            (fields.drawn_maze(&value)?.into(), own_maze_name(id))
        } else {
            (find_maze(&value).map_err(|cause| fields.fault("maze", cause))?, value)
        };
        let mut setup = Setup::new(maze);
        let Some(mode) = view.traits().mode else { return Ok(Self { maze_name, setup }) };
        setup.mode = mode;
        for key in settings::keys(setup.mode).into_iter().filter(|key| ask::takes_setting(ask, key))
        {
            if let Some(value) = fields.word(key)? {
                settings::set(&mut setup, key, &value).map_err(|wanted| {
                    fields.fault(key, msg!("fault-value", key = key, wanted = wanted))
                })?;
            }
        }
        Ok(Self { maze_name, setup })
    }
}
