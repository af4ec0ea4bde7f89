//! The maze on the screen, with the ghosts' minds over it.

use egui::{Rect, Role, Sense, Ui};

use crate::explain::GHOST_NAMES;
use crate::figure::{Figure, Pose};
use crate::game::Playable;
use crate::game::pacman::{Pacman, Phase, Reach};
use crate::pilot::Thinking;
use crate::text::msg;
use crate::ui::game::{Deck, Request, banner, chaser_button};
use crate::ui::widgets::{Describe, Viewport, is_by_touch, swipe};

pub fn draw(
    figure: &mut Figure,
    game: &Pacman,
    pose: Pose,
    watched: [bool; 4],
    thinking: Option<&Thinking>,
    is_still: bool,
) {
    let mut tags = Vec::new();
    figure.pacman(game, pose, |figure| {
        thinking.into_iter().for_each(|thinking| figure.thinking(game, thinking));
        for choice in
            (0..4).filter(|&ghost| watched[ghost]).filter_map(|ghost| game.next_choice(ghost))
        {
            tags.extend(figure.mind(game.maze(), &choice, Reach::Junction, is_still));
        }
    });
    figure.tags(tags);
}

pub fn show(
    ui: &mut Ui,
    room: Rect,
    deck: &Deck<Pacman>,
    watched: [bool; 4],
    thinking: Option<&Thinking>,
) -> Option<Request> {
    let (game, pose) = (deck.session.game(), deck.pose(ui));
    let viewport = Viewport::whole(
        game.maze(),
        room.with_min_x(room.left() + 12.0).with_min_y(room.top() + 12.0),
    );
    viewport.axes(ui);
    viewport.draw(ui, |figure| {
        draw(figure, game, pose, watched, thinking, !deck.is_running() && deck.session.end() > 0)
    });
    let board = ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::DRAG);
    board.describe(Role::Canvas, msg!("pacman-board", cell = game.player.cell));

    let mut request = swipe(&board).map(Request::Steer);
    for (index, ghost) in game.ghosts.iter().enumerate().filter(|(_, ghost)| ghost.is_in_street()) {
        let name = msg!("pacman-ghost-at", ghost = GHOST_NAMES[index], cell = ghost.walker.cell);
        if chaser_button(ui, viewport, index, pose.spot(game.maze(), &ghost.walker), name) {
            request = Some(Request::Explain(index));
        }
    }

    let score = msg!("banner-score", score = game.score);
    let words = match game.phase {
        Phase::Won => Some((msg!("pacman-banner-won"), score)),
        Phase::Lost => Some((msg!("pacman-banner-lost"), score)),
        _ if deck.session.end() > 0 || deck.is_running() => None,
        _ if deck.pilot.is_some() => Some((msg!("pilot-banner"), msg!("pilot-banner-how"))),
        _ => {
            let how = if is_by_touch(ui) {
                msg!("pacman-banner-touch")
            } else {
                msg!("pacman-banner-keys")
            };
            Some((msg!("pacman-banner-start"), how))
        }
    };
    // Above the middle, to leave the ghosts and the player in view.
    words.into_iter().for_each(|(title, detail)| {
        banner(ui, viewport.screen.split_top_bottom_at_fraction(0.4).0, title, detail)
    });
    request
}
