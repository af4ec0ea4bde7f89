//! The city on the screen, with its clickable thieves and the banner at the start and the end.

use egui::{Rect, Role, Sense, Ui};

use crate::figure::spot_of_thief;
use crate::game::city::{City, Phase};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::game::{Deck, Request, banner, chaser_button};
use crate::ui::map::Overlay;
use crate::ui::widgets::{Describe, Viewport, is_by_touch, swipe};

pub fn show(ui: &mut Ui, room: Rect, deck: &Deck<City>, overlay: &Overlay) -> Option<Request> {
    let (city, pose) = (deck.session.game(), deck.pose(ui));
    let viewport = Viewport::whole(
        &city.map.maze,
        room.with_min_x(room.left() + 14.0).with_min_y(room.top() + 12.0),
    );
    viewport.axes(ui);
    viewport.draw(ui, |figure| {
        figure.city(city, pose, ui.lang(), |figure| overlay.draw(figure, &city.map.maze))
    });
    let board = ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::DRAG);
    board.describe(Role::Canvas, msg!("city-board", cell = city.paul.cell));

    let mut request = swipe(&board).map(Request::Steer);
    for (index, thief) in
        city.thieves.iter().enumerate().filter(|(_, thief)| thief.sentence.is_none())
    {
        let name = msg!("city-thief-at", thief = index + 1, cell = thief.walker.cell);
        if chaser_button(ui, viewport, index, spot_of_thief(city, pose, index), name) {
            request = Some(Request::Explain(index));
        }
    }

    let words = match city.phase {
        Phase::Won => Some((msg!("banner-won"), msg!("banner-score", score = city.score))),
        Phase::Lost => Some((msg!("banner-lost"), msg!("banner-score", score = city.score))),
        _ if deck.session.end() == 0 && !deck.is_running() => {
            let how =
                if is_by_touch(ui) { msg!("banner-start-touch") } else { msg!("banner-start-how") };
            Some((msg!("banner-start"), how))
        }
        _ => None,
    };
    if let Some((title, detail)) = words {
        banner(ui, viewport.screen, title, detail);
    }
    request
}
