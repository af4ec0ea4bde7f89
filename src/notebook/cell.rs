//! A live cell as data: what it shows or asks, on which maze, and in what words.

use super::{Controls, Exhibit, Prose, View, ask};
use crate::chase::Tie;
use crate::graph::Graph;
use crate::keys::{Entry, Fault, Fields};
use crate::question::{Ask, Question, read_step};
use crate::setup::settings;
use crate::setup::{OnMaze, Setup};
use crate::text::{Message, msg};
use crate::world::World;
use strum::VariantArray;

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
}

/// What a cell is, whatever its maze and its language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    pub exhibit: Option<Exhibit>,
    pub question: Option<Question>,
    /// The step that it opens on.
    pub step: usize,
    pub pane: Option<Pane>,
    /// Whether it offers the built-in mazes, or problems.
    pub picker: bool,
    /// Whether it has no Python tab, since students are to write that themselves.
    pub hides_python: bool,
}

impl Activity {
    pub fn view(&self) -> Option<View> {
        self.exhibit.as_ref().map(Exhibit::view)
    }
}

/// What a cell opens with, under or beside its boards.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Pane {
    None,
    Pseudocode,
    Python,
    Rust,
    Tree,
    Table,
    /// A graph's H beside the true costs.
    Audit,
    /// The path that solves a puzzle, a move at a time.
    Solution,
    /// Tiles for the student to slide.
    Slide,
}

impl Pane {
    /// Whether it is a view of the whole search, which a figure or a link takes along.
    pub(crate) fn is_view(self) -> bool {
        !matches!(self, Self::None | Self::Pseudocode | Self::Python | Self::Rust)
    }

    /// Why a cell of this kind cannot show it, if it cannot.
    pub(crate) fn unfit(self, view: Option<View>, setup: Option<&Setup>) -> Option<Message> {
        let is_search = view.is_some_and(View::is_search) && setup.is_some();
        if self.is_view() && !is_search {
            Some(msg!("pane-needs-search"))
        } else {
            self.unfit_for(setup?)
        }
    }

    pub(crate) fn unfit_for(self, setup: &Setup) -> Option<Message> {
        match self {
            Self::Audit if !setup.world.is_graph() => Some(msg!("pane-needs-graph")),
            Self::Solution if !setup.is_puzzle() => Some(msg!("pane-needs-puzzle")),
            Self::Slide if setup.world.tiles().is_none() => Some(msg!("pane-needs-tiles")),
            _ => None,
        }
    }
}

/// The world and settings that its author gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    /// Cells with one name share one world. One drawn in a cell has a name that no other can.
    pub world_name: String,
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

pub(super) fn own_world_name(id: &str) -> String {
    format!("cell:{id}")
}

/// Whether the value of `maze`, `graph` or `puzzle` is the thing itself, and not a name.
pub(super) fn is_drawing(key: &str, value: &str) -> bool {
    (key == "puzzle" && !value.contains(char::is_alphabetic))
        || value.contains(['\n', '#'])
        || value.chars().all(|symbol| "._SG0123456789".contains(symbol))
}

/// Only searches run on graphs and tiles.
fn runs_on(view: Option<View>, ask: Option<&Ask>, world: &World) -> bool {
    (world.is_maze() || view.is_some_and(View::is_search)) && ask.is_none_or(|ask| ask.fits(world))
}

impl Cell {
    pub fn is_graded(&self) -> bool {
        self.activity.question.as_ref().is_some_and(|question| question.graded)
    }

    pub(crate) fn can_run_on(&self, world: &World) -> bool {
        runs_on(
            self.activity.view(),
            self.activity.question.as_ref().map(|question| &question.ask),
            world,
        )
    }

    /// The same as [`Self::authors_setup`], for a cell that runs only on mazes.
    pub(super) fn authors_maze(&self) -> Result<OnMaze, Message> {
        self.authors_setup()?.on_maze()
    }

    /// The world and settings that its author gave it, for a cell that cannot do without.
    pub(super) fn authors_setup(&self) -> Result<&Setup, Message> {
        Ok(&self.ground.as_ref().ok_or(msg!("fault-missing", key = "maze"))?.setup)
    }

    /// A cell that asks nothing may have no id of its own, and then takes `spare_id`.
    pub(super) fn read(
        fields: &mut Fields,
        spare_id: String,
        find_world: &dyn Fn(&str) -> Result<World, Message>,
    ) -> Result<Self, Fault> {
        fields.describe(
            "show",
            Entry::among(View::VARIANTS.iter().filter(|view| view.template().is_some())),
        );
        let mut view = fields.choice::<View>("show")?;
        let asked = ask::read(fields, &mut view)?;
        let id = match (fields.name("id")?, &asked, view) {
            (_, None, None) => return Err(fields.fault("show", msg!("fault-no-verb"))),
            (None, Some(_), _) => return Err(fields.fault("ask", msg!("fault-no-id"))),
            (id, ..) => id.unwrap_or(spare_id),
        };
        let (question, wording) = asked.unzip();
        let ask = question.as_ref().map(|question| &question.ask);
        let exhibit = match view {
            Some(view) if ask.is_none() => Some(view.read(fields)?),
            _ => view.map(View::usual),
        };
        let has_maze = exhibit.as_ref().is_some_and(Exhibit::needs_maze);
        let has_steps = view.is_some_and(|view| view.traits().has_steps);
        let runs_code = view.is_some_and(|view| !view.traits().runs.is_empty());
        let controls = view.map(|view| Controls::read(fields, view)).transpose()?.flatten();
        let ground = view
            .filter(|_| has_maze)
            .map(|view| Ground::read(fields, view, ask, &id, find_world))
            .transpose()?;
        let (is_free, sets_own_step) = (ask.is_none(), ask.is_some_and(|ask| !ask.is_worded()));
        let activity = Activity {
            picker: is_free && (has_maze || has_steps) && fields.flag("picker")?,
            pane: if is_free && has_steps { fields.choice("pane")? } else { None },
            hides_python: is_free && has_steps && has_maze && fields.flag("hide-python")?,
            step: if has_steps && !sets_own_step { read_step(fields)? } else { 0 },
            exhibit,
            question,
        };
        let setup = ground.as_ref().map(|ground| &ground.setup);
        if let Some(cause) = activity.pane.and_then(|pane| pane.unfit(view, setup)) {
            return Err(fields.fault("pane", cause));
        }
        let code = if is_free && runs_code { fields.name("code")? } else { None };
        fields.finish()?;
        let tosses =
            ground.as_ref().is_some_and(|ground| ground.setup.sides.next_step.tie == Tie::Random);
        if sets_own_step && tosses {
            return Err(fields.fault("on-tie", msg!("fault-random-question")));
        }
        Ok(Self { id, activity, ground, controls, wording: wording.unwrap_or_default(), code })
    }
}

impl Ground {
    fn read(
        fields: &mut Fields,
        view: View,
        ask: Option<&Ask>,
        id: &str,
        find_world: &dyn Fn(&str) -> Result<World, Message>,
    ) -> Result<Self, Fault> {
        let (key, value) = fields.world_key()?;
        let (world, world_name) = if is_drawing(key, &value) {
            (fields.drawn(key, &value)?, own_world_name(id))
        } else {
            let worded = |cause: Message| match key {
                "graph" => cause.about_nodes(),
                "puzzle" => cause.about_states(),
                _ => cause,
            };
            (find_world(&value).map_err(|cause| fields.fault(key, worded(cause)))?, value)
        };
        if !runs_on(Some(view), ask, &world) {
            let wants_graph = view.is_search()
                && !world.is_graph()
                && ask.is_some_and(|ask| ask.fits(&Graph::default().into()));
            return Err(fields
                .fault(key, if wants_graph { msg!("ask-needs-graph") } else { world.not_here() }));
        }
        let mut setup = Setup::new(world);
        if let Some(mode) = view.traits().mode {
            setup.sides.mode = mode;
            let taken = settings::of(mode)
                .iter()
                .filter(|setting| ask.is_none_or(|ask| ask.takes(&setting.key)));
            fields.settings(taken, &mut setup.sides)?;
            for (key, values) in settings::offered(&setup) {
                fields.narrow(
                    &key,
                    if values.is_empty() { Entry::Idle } else { Entry::Among(values) },
                );
            }
            setup.unfit().map_or(Ok(()), |cause| Err(fields.fault(key, cause)))?;
        }
        Ok(Self { world_name, setup })
    }
}
