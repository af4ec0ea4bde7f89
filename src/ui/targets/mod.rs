//! The cell of the ghosts' targets, with no game running.

mod asked;
mod board;
mod pair;

pub use asked::Asked;

use std::sync::Arc;

use egui::{Button, CursorIcon, Label, Modifiers, Response, RichText, Role, Sense, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, WidgetFor};
use super::export::Poster;
use super::layout::{Carve, card, column};
use super::theme::{GAP, HEADING};
use super::widgets::{Describe, Picker, Viewport, announce, focus_ring, segmented, take_arrows};
use crate::explain::{GHOST_NAMES, source_name};
use crate::game::pacman::{Streets, Tableau};
use crate::maze::{Dir, Maze, Pos, builtin};
use crate::notebook::Position;
use crate::notebook::cells::targets::Targets;
use crate::text::{Message, msg};
use crate::ui::layout::bar;
use pair::{Pair, SIDES};

pub struct TargetsCell {
    maze: Arc<Maze>,
    authors: Targets,
    pair: Result<Pair, Message>,
    /// Who is being dragged: a ghost, or else the player.
    held: Option<Option<usize>>,
    picker: Option<Picker>,
}

fn pair(maze: &Arc<Maze>, authors: &Targets) -> Result<Pair, Message> {
    let streets = Streets::for_tableau(maze)?;
    let tableau = Tableau { player: maze.goals()[0], ..authors.tableau }.on(&streets);
    Ok(Pair { streets: streets.into(), tableau, ghost: authors.ghost })
}

fn cell_of(tableau: &mut Tableau, who: Option<usize>) -> &mut Pos {
    who.map_or(&mut tableau.player, |ghost| &mut tableau.ghosts[ghost])
}

fn toolbar(ui: &mut Ui, pair: &mut Pair) {
    let name = |ghost: Option<usize>| {
        ghost.map_or(msg!("targets-all"), |ghost| msg!("verbatim", text = GHOST_NAMES[ghost]))
    };
    segmented(
        ui,
        &mut pair.ghost,
        [None, Some(0), Some(1), Some(2), Some(3)].map(|ghost| (ghost, name(ghost))),
    );
    facing_buttons(ui, &mut pair.tableau.facing);
    ui.add(Label::new(RichText::new(ui.tr(msg!("targets-hint"))).weak()).truncate());
}

pub fn facing_buttons(ui: &mut Ui, facing: &mut Dir) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for dir in [Dir::Left, Dir::Up, Dir::Down, Dir::Right] {
        let name = ui.tr(msg!("targets-face", dir = dir));
        if ui
            .add(Button::new(dir.arrow()).selected(*facing == dir))
            .on_hover_text(&name)
            .accessible_name(name)
            .clicked()
        {
            *facing = dir;
        }
    }
    ui.add_space(GAP);
}

fn keys(ui: &Ui, pair: &mut Pair) {
    // With Shift first, because a key without it matches either way.
    for dir in take_arrows(ui, Modifiers::SHIFT) {
        let cell = cell_of(&mut pair.tableau, pair.ghost);
        *cell = Some(pair.streets.maze.neighbour(*cell, dir))
            .filter(|&next| pair.streets.is_open(next))
            .unwrap_or(*cell);
    }
    pair.tableau.facing = take_arrows(ui, Modifiers::NONE).pop().unwrap_or(pair.tableau.facing);
}

/// A drag takes whoever is nearest to where it began.
fn drag(board: &Response, viewport: Viewport, pair: &mut Pair, held: &mut Option<Option<usize>>) {
    if let Some(origin) =
        board.ctx.input(|input| input.pointer.press_origin()).filter(|_| board.drag_started())
    {
        let apart = |who| {
            cell_of(&mut pair.tableau.clone(), who).squared_distance(viewport.cell_at(origin))
        };
        *held = [None, Some(0), Some(1), Some(2), Some(3)]
            .into_iter()
            .min_by_key(|&who| apart(who))
            .filter(|&who| apart(who) <= 2);
    }
    if let Some((who, point)) =
        held.zip(board.interact_pointer_pos()).filter(|_| board.dragged() || board.drag_stopped())
    {
        *cell_of(&mut pair.tableau, who) = pair.streets.nearest_open(viewport.cell_at(point));
        board.ctx.request_repaint();
    }
}

impl WidgetFor<Targets> for TargetsCell {
    fn open(authors: &Targets, makings: Makings) -> Option<Self> {
        let maze = makings.maze()?;
        let picker = makings.activity.picker.then(|| Picker::new(maze));
        Some(Self {
            maze: maze.clone(),
            authors: *authors,
            pair: pair(maze, authors),
            held: None,
            picker,
        })
    }

    fn obstacle(&self) -> Option<Message> {
        self.pair.as_ref().err().cloned()
    }
}

impl CellWidget for TargetsCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let given = stage.maze()?;
        if std::mem::replace(&mut self.maze, given.clone()) != *given {
            self.pair = pair(&self.maze, &self.authors);
        }
        let (mut rect, mut maze) = (stage.claim(ui, 0.6, 500.0), given.clone());
        let bar = &mut bar(ui, &mut rect);
        self.picker.iter_mut().for_each(|picker| picker.offer(bar, builtin::all(), &mut maze));
        rect.min.y += GAP / 2.0;
        match &mut self.pair {
            Ok(pair) => {
                toolbar(bar, pair);
                if stage.has_keys {
                    keys(ui, pair);
                }
                for (rules, rect) in SIDES.into_iter().zip(rect.halves(GAP)) {
                    let ui = &mut column(ui, &rules.source.to_string(), rect);
                    let viewport = pair.side(ui, card(ui, rect), rules);
                    let board = ui
                        .interact(viewport.screen, ui.scope_id().with("board"), Sense::drag())
                        .on_hover_cursor(CursorIcon::Grab);
                    board.describe(
                        Role::Canvas,
                        msg!(
                            "targets-board",
                            rules = source_name(rules.source),
                            cell = pair.tableau.player
                        ),
                    );
                    focus_ring(&board, viewport.screen.expand(3.0));
                    drag(&board, viewport, pair, &mut self.held);
                }
            }
            Err(cause) => {
                let cause = ui.tr(cause.clone());
                announce(&mut column(ui, "unfit", card(ui, rect)), &cause, HEADING);
            }
        }
        (maze != *given).then(|| Change::World(maze.into()))
    }

    fn poster(&self) -> Option<Poster> {
        Some(Poster::of_world(&self.maze, self.pair.clone().ok()?))
    }

    fn position(&self) -> Position {
        let Ok(pair) = &self.pair else { return Position::default() };
        Position { tableau: Some(pair.tableau), thief: pair.ghost, ..Position::default() }
    }

    fn arrive(&mut self, position: &Position) {
        if let (Ok(pair), Some(tableau)) = (&mut self.pair, position.tableau) {
            (pair.tableau, pair.ghost) =
                (tableau.on(&pair.streets), position.thief.filter(|&ghost| ghost < 4));
        }
    }
}
