//! Where is a ghost aiming? And where must the player stand to make Pinky swerve?

use super::kind::{Board, Kind, on_maze, on_room};
use crate::game::pacman::Title;
use crate::keys::ghosts;
use crate::keys::{Fault, Fields};
use crate::setup::Setup;
use std::rc::Rc;

use super::{Answer, Task, Verdict};
use crate::explain::{aim_parts, ghost, ghost_move, source_name};
use crate::game::Ways;
use crate::game::pacman::{
    Aims, Choice, PACMAN_ARCADE, PACMAN_ARTICLE, Reason, Rules, Source, Streets, Tableau,
};
use crate::maze::Pos;
use crate::setup::OnMaze;
use crate::text::{Message, msg};

/// The cells around a maze in which a target can still be seen and clicked.
pub const MARGIN: i32 = 2;
const PINKY: usize = 1;

/// What the board shows while one of these is open.
#[derive(Clone)]
pub struct Staging {
    pub streets: Rc<Streets>,
    pub rules: &'static Rules,
    pub tableau: Tableau,
    /// The ghosts who matter.
    pub present: [bool; 4],
    pub mind: Option<Choice>,
    pub chosen: Option<Pos>,
}

impl Staging {
    /// The player stands on the maze's `G`.
    pub(super) fn new(
        setup: &OnMaze,
        rules: &'static Rules,
        tableau: Tableau,
        ghost: usize,
    ) -> Result<Self, Message> {
        let streets = Streets::for_tableau(&setup.world)?;
        let player = setup.world.goals()[0];
        let needs_blinky = ghost == 2 && rules.aims.inky_looks_from_blinky;
        let present = [0, 1, 2, 3].map(|other| other == ghost || (other == 0 && needs_blinky));
        let tableau = Tableau { player, ..tableau }.on(&streets);
        Ok(Self { streets: streets.into(), rules, tableau, present, mind: None, chosen: None })
    }
}

pub struct Target {
    staging: Staging,
    choice: Choice,
    target: Pos,
}

impl Target {
    pub fn new(
        setup: &OnMaze,
        rules: &'static Rules,
        tableau: Tableau,
        ghost: usize,
    ) -> Result<Self, Message> {
        let staging = Staging::new(setup, rules, tableau, ghost)?;
        let choice = staging.tableau.choice(&staging.streets, rules, ghost, None)?;
        let is_in_view = |&Pos { x, y }: &Pos| {
            (-MARGIN..setup.world.width() + MARGIN).contains(&x)
                && (-MARGIN..setup.world.height() + MARGIN).contains(&y)
        };
        let target =
            choice.aim.map(|aim| aim.target).filter(is_in_view).ok_or(msg!("ask-target-far"))?;
        Ok(Self { staging, choice, target })
    }

    fn objection(&self, cell: Pos) -> Message {
        let (situation, rules) = (&self.choice.situation, self.staging.rules);
        let by = |aims| situation.mind.personality.aim(situation.scene, aims).target;
        let other = if rules.source == Source::Article { &PACMAN_ARCADE } else { &PACMAN_ARTICLE };
        match self.choice.aim.map(|aim| aim.reason) {
            _ if cell == by(Aims { overflows: false, ..rules.aims }) => {
                msg!("wrong-target-overflow", cell = cell)
            }
            Some(Reason::Doubled { pivot, .. }) if cell == pivot => {
                msg!("wrong-target-pivot", cell = cell)
            }
            _ if cell == situation.scene.player => msg!("wrong-target-player", cell = cell),
            _ if cell == by(other.aims) => {
                msg!("wrong-target-other", cell = cell, rules = source_name(other.source))
            }
            _ => msg!("wrong-target", cell = cell),
        }
    }
}

impl Task for Target {
    fn prompt(&self) -> Option<Message> {
        let (Staging { rules, tableau, .. }, name) =
            (&self.staging, ghost(self.choice.situation.ghost));
        Some(msg!(
            "ask-target",
            ghost = name,
            rules = source_name(rules.source),
            player = tableau.player,
            dir = tableau.facing
        ))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Cell(cell) = answer else { return Verdict::other_kind() };
        if cell != self.target && !self.other_right_answers().contains(answer) {
            return Verdict::Wrong(self.objection(cell));
        }
        let parts = aim_parts(&self.choice, self.staging.rules).into_iter();
        Verdict::Right(parts.reduce(Message::then).unwrap_or(msg!("right-choice")))
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let mut cells = self.staging.streets.maze.cells().map(Answer::Cell);
        let wrong =
            cells.find(|answer| !self.mark(answer).is_right()).ok_or(msg!("ask-nothing"))?;
        Ok(Some([Answer::Cell(self.target), wrong]))
    }

    /// By the article's rules a wall becomes the nearest floor, and either is his target.
    fn other_right_answers(&self) -> Vec<Answer> {
        let is_article = self.staging.rules.source == Source::Article;
        let floor = is_article.then(|| self.staging.streets.nearest_open(self.target));
        Vec::from_iter(floor.filter(|&floor| floor != self.target).map(Answer::Cell))
    }

    fn staging(&self, answer: Option<&Answer>, practice: bool) -> Option<Staging> {
        let is_shown = practice && answer.is_some_and(|answer| self.mark(answer).is_right());
        Some(Staging {
            mind: is_shown.then(|| self.choice.clone()),
            chosen: answer.and_then(Answer::cell),
            ..self.staging.clone()
        })
    }

    fn click(&self, _: Option<&Answer>, cell: Pos, _: bool) -> Option<Answer> {
        Some(Answer::Cell(cell))
    }

    /// The sum is the same on any maze.
    fn difficulty(&self) -> Option<usize> {
        Some(1)
    }
}

pub struct Swerve(Staging);

impl Swerve {
    pub fn new(setup: &OnMaze, rules: &'static Rules, tableau: Tableau) -> Result<Self, Message> {
        Ok(Self(Staging::new(setup, rules, tableau, PINKY)?))
    }

    /// Pinky's move, if a player in this cell would meet him head on.
    fn meeting(&self, player: Pos) -> Option<Choice> {
        let Staging { streets, rules, tableau, .. } = &self.0;
        let ahead = std::iter::successors(Some(player), |cell| Some(cell.toward(tableau.facing)));
        ahead
            .take_while(|&cell| streets.is_open(cell))
            .skip(1)
            .find(|&cell| cell == tableau.ghosts[PINKY])?;
        Tableau { player, ..*tableau }
            .choice(streets, rules, PINKY, Some(tableau.facing.opposite()))
            .ok()
    }
}

impl Task for Swerve {
    fn has_many_answers(&self) -> bool {
        true
    }

    fn prompt(&self) -> Option<Message> {
        Some(msg!(
            "ask-swerve",
            ghost = ghost(PINKY),
            rules = source_name(self.0.rules.source),
            dir = self.0.tableau.facing
        ))
    }

    fn hint(&self) -> Option<Message> {
        Some(msg!("hint-swerve"))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Cell(cell) = answer else { return Verdict::other_kind() };
        let Some((Some(aim), choice)) = self.meeting(cell).map(|choice| (choice.aim, choice))
        else {
            return Verdict::Wrong(msg!("wrong-swerve-line", cell = cell));
        };
        let (maze, own) = (&*self.0.streets.maze, choice.situation.scene.own);
        let to_player = Ways::to(maze, &[cell]);
        match choice.went.map(|dir| to_player.length(maze, maze.neighbour(own, dir))) {
            Some(after) if after > to_player.length(maze, own) => {
                Verdict::Right(msg!("right-swerve", target = aim.target, did = ghost_move(&choice)))
            }
            _ => Verdict::Wrong(msg!("wrong-swerve-comes", target = aim.target)),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let find = |is_right| {
            self.0
                .streets
                .maze
                .cells()
                .map(Answer::Cell)
                .find(|answer| self.mark(answer).is_right() == is_right)
        };
        let (right, wrong) = find(true).zip(find(false)).ok_or(msg!("ask-nothing"))?;
        Ok(Some([right, wrong]))
    }

    fn can_go_wrong(&self) -> bool {
        let mut in_line = self.0.streets.maze.cells().filter(|&cell| self.meeting(cell).is_some());
        in_line.any(|cell| !self.mark(&Answer::Cell(cell)).is_right())
    }

    fn staging(&self, answer: Option<&Answer>, practice: bool) -> Option<Staging> {
        let player = answer
            .and_then(Answer::cell)
            .filter(|&cell| self.0.streets.is_open(cell))
            .unwrap_or(self.0.tableau.player);
        let mind = self.meeting(player).filter(|_| practice && answer.is_some());
        Some(Staging { tableau: Tableau { player, ..self.0.tableau }, mind, ..self.0.clone() })
    }

    fn click(&self, _: Option<&Answer>, cell: Pos, _: bool) -> Option<Answer> {
        self.0.streets.is_open(cell).then_some(Answer::Cell(cell))
    }
}

/// The player stands on the maze's `G`, wherever the tableau has him.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    ghost: usize,
    rules: &'static Rules,
    tableau: Tableau,
}

impl Kind for Aim {
    fn templates() -> Vec<(Message, String)> {
        vec![(
            msg!("add-target"),
            on_room("ghost = \"pinky\"\nrules = \"arcade\"\nfacing = \"left\"\n"),
        )]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self {
            ghost: ghosts::ghost(fields)?.ok_or_else(|| fields.missing("ghost"))?,
            rules: ghosts::rules(fields, Title::Pacman)?,
            tableau: ghosts::tableau(fields)?,
        })
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::Targets]
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Target::new(&on_maze(setup)?, self.rules, self.tableau, self.ghost)?))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bluff {
    rules: &'static Rules,
    tableau: Tableau,
}

impl Kind for Bluff {
    fn templates() -> Vec<(Message, String)> {
        vec![(
            msg!("add-swerve"),
            on_room("facing = \"left\"\nghosts = [[0, 0], [1, 1], [0, 0], [0, 0]]\n"),
        )]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { rules: ghosts::rules(fields, Title::Pacman)?, tableau: ghosts::tableau(fields)? })
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::Targets]
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Swerve::new(&on_maze(setup)?, self.rules, self.tableau)?))
    }
}
