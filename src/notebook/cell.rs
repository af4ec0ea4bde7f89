//! A live cell as data: what it shows or asks, on which maze, and in what words.

use std::sync::Arc;

use super::fields::{Fault, Fields};
use super::{Cabinet, Controls, Prose, Ticket, ask, ghosts, settings};
use crate::chase::{RuleName, Tie};
use crate::compare::{Mode, Setup};

use crate::experiment::{Measure, THESIS_GAMES};
use crate::game::pacman::{Tableau, Title};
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
    pub view: Option<View>,
    pub question: Option<Question>,
    /// The step that it opens on.
    pub step: usize,
    pub pane: Option<Pane>,
    /// Whether it offers the built-in mazes, or problems.
    pub picker: bool,
    /// Whether a map opens on the hiding places.
    pub hiding: bool,
    /// What an experiment measures, and over how many seeds.
    pub experiment: Option<(Measure, usize)>,
    /// How many games a cell of scores plays.
    pub games: usize,
    pub cabinet: Option<Cabinet>,
    pub tableau: Option<Tableau>,
    /// The one ghost whose mind it opens on, if not all.
    pub ghost: Option<usize>,
    /// The rule that the city's thieves begin with, if not the usual.
    pub chaser: Option<RuleName>,
    pub ticket: Option<Ticket>,
}

impl Activity {
    pub fn watched(&self) -> [bool; 4] {
        [0, 1, 2, 3].map(|index| self.ghost.is_none_or(|ghost| ghost == index))
    }
}

/// What a map colours.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Colour {
    Starts,
    Targets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    SideBySide,
    #[strum(serialize = "astar")]
    Search,
    #[strum(serialize = "next-step")]
    Chase,
    City,
    Map,
    Experiment,
    Pacman,
    MsPacman,
    Targets,
    Constraints,
    Scores,
    Homework,
}

impl View {
    pub(crate) fn has_steps(self) -> bool {
        matches!(self, Self::SideBySide | Self::Search | Self::Chase)
    }

    /// The mode of its setup. One that has none takes no settings.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::SideBySide => Some(Mode::Think),
            Self::Search => Some(Mode::Search),
            Self::Chase | Self::Map => Some(Mode::Chase),
            _ => None,
        }
    }

    pub(crate) fn has_maze(self) -> bool {
        !matches!(self, Self::Constraints | Self::Scores | Self::Homework)
    }

    pub fn game(self) -> Option<Title> {
        match self {
            Self::Pacman => Some(Title::Pacman),
            Self::MsPacman => Some(Title::MsPacman),
            _ => None,
        }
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
        let mut activity = Activity { view, question, ..Activity::default() };
        if view == Some(View::Experiment) {
            let measure: Measure =
                fields.choice("measure")?.ok_or_else(|| fields.missing("measure"))?;
            let seeds = if measure.has_seeds() { fields.number("seeds", 1..=1000)? } else { None };
            activity.experiment = Some((measure, seeds.unwrap_or(20)));
        }
        if view == Some(View::Scores) {
            activity.games = fields.number("seeds", 1..=200)?.unwrap_or(THESIS_GAMES);
        }
        let has_maze = view.is_none_or(View::has_maze)
            && activity.experiment.is_none_or(|(measure, _)| measure.needs_maze());
        let controls = view.map(|view| Controls::read(fields, view)).transpose()?.flatten();
        let is_lab = view == Some(View::Constraints);
        let ask = activity.question.as_ref().map(|question| &question.ask);
        let ground = view
            .filter(|_| has_maze)
            .map(|view| Ground::read(fields, view, ask, &id, find_maze))
            .transpose()?;
        let steps_through = is_lab || view.is_some_and(View::has_steps);
        let sets_own_step = ask.is_some_and(|ask| !ask.is_worded());
        if ask.is_none() && (has_maze || is_lab) {
            activity.picker = fields.flag("picker")?;
        }
        if ask.is_none() && steps_through {
            activity.pane = fields.choice("pane")?;
        }
        activity.cabinet =
            view.and_then(View::game).map(|title| ghosts::cabinet(fields, title)).transpose()?;
        if view == Some(View::Targets) && ask.is_none() {
            activity.tableau = Some(ghosts::tableau(fields)?);
        }
        if activity.cabinet.is_some() || activity.tableau.is_some() {
            activity.ghost = ghosts::ghost(fields)?;
        }
        if view == Some(View::Map) {
            activity.hiding = fields.choice("colour")? == Some(Colour::Targets);
        }
        if !sets_own_step && steps_through {
            activity.step = ask::step(fields)?;
        }
        if view == Some(View::Homework) {
            activity.ticket = Some(Ticket::read(fields)?);
        }
        let code = if activity.question.is_none() && activity.ticket.is_none() {
            fields.name("code")?
        } else {
            None
        };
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
        let Some(mode) = view.mode() else { return Ok(Self { maze_name, setup }) };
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
