//! One move of one thief, opened side by side.

use egui::{Rect, Ui, Vec2};

use super::panel;
use crate::explain;
use crate::game::Playable;
use crate::game::Session;
use crate::game::city::City;
use crate::script::Patience;
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::ui::game::{Deck, Request, clock, moment_bar};
use crate::ui::layout::{Carve, card, column, from_right, row};
use crate::ui::side_by_side::SideBySide;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING};
use crate::ui::widgets::announce_within;
use crate::ui::{Look, paint};

pub struct Moment {
    pub thief: usize,
    /// The moment as it was. The account holds only while the cell still shows it.
    setup: Setup,
    account: Message,
    patience: Patience,
    pub cell: SideBySide,
}

impl Moment {
    /// His latest move, or his first if he has made none. A thief in jail decides nothing.
    pub fn of(session: &Session<City>, index: usize) -> Option<Self> {
        let city = session.game();
        let thief = city.thieves.get(index).filter(|thief| thief.sentence.is_none())?;
        let choice = thief.last_choice.clone().unwrap_or_else(|| city.next_choice(index));
        let mut patience = Patience::default();
        let account = patience.attempt(|| explain::moment(&city.map.maze, &choice)).map_or_else(
            Message::from,
            |[why, other]| {
                let (time, cell) = (clock(session.now()), choice.chaser.cell);
                msg!(
                    "moment-account",
                    time = time,
                    thief = index + 1,
                    cell = cell,
                    target = choice.target,
                    why = why,
                    other = other
                )
            },
        );
        let setup = Setup::of_choice(&city.map.maze, &choice);
        Some(Self {
            thief: index,
            cell: SideBySide::of_moment(setup.clone()),
            setup,
            account,
            patience,
        })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        deck: &Deck<City>,
        has_keys: bool,
    ) -> Option<Request> {
        if self.patience.is_due()
            && let Some(again) = Self::of(&deck.session, self.thief)
        {
            *self = again;
        }
        let mut bar = row(ui, "moment bar", rect.cut_top(CONTROL_HEIGHT));
        let mut request = moment_bar(&mut bar, deck.session.game().is_over(), has_keys);
        if deck.session.end() > 0 && bar.button(ui.tr(panel::replay_label(deck))).clicked() {
            request = Some(Request::Replay);
        }
        from_right(&mut bar, |ui| {
            self.cell.settings(ui);
            self.cell.mode_switch(ui);
        });

        rect.min.y += GAP / 2.0;
        let mut room = card(ui, rect.cut_top(58.0));
        rect.min.y += GAP / 2.0;
        let portrait = Rect::from_min_size(room.min, Vec2::splat(room.height()));
        paint::thief(ui, portrait, self.thief);
        room.min.x = portrait.right() + GAP;
        let shown = self.cell.setup();
        let is_intact = shown.clone().in_mode(self.setup.sides.mode) == self.setup;
        let account = ui.tr(if is_intact { self.account.clone() } else { msg!("moment-changed") });
        let size = if room.width() > 1400.0 { HEADING } else { BODY };
        announce_within(&mut row(ui, "account", room), &account, size);
        self.cell.show_moment(&mut column(ui, "moment", rect), rect, has_keys);
        request
    }
}
