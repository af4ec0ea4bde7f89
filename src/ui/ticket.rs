//! The card that says whose homework a notebook is, or asks.

use egui::{RichText, TextEdit, Ui, vec2};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, WidgetFor};
use super::export::Poster;
use super::theme::{CONTROL_HEIGHT, GAP, HEADING, bold};
use super::widgets::{is_entered, main_button};

use crate::notebook::{Docket, Ticket};
use crate::text::msg;

#[derive(Default)]
pub struct TicketCell {
    typed: String,
}

impl TicketCell {
    fn ask(&mut self, ui: &mut Ui) -> Option<Ticket> {
        ui.label(ui.tr(msg!("ticket-ask")));
        let row = ui.horizontal(|ui| {
            let name = ui.tr(msg!("ticket-number"));
            let field = TextEdit::singleline(&mut self.typed)
                .hint_text(&name)
                .char_limit(40)
                .margin(vec2(8.0, 5.0));
            let field = ui.add_sized(vec2(220.0, CONTROL_HEIGHT), field).accessible_name(name);
            let ticket = Ticket::of_number(&self.typed);
            let begins =
                ui.add_enabled(ticket.is_some(), main_button(ui, msg!("ticket-begin"))).clicked();
            ticket.filter(|_| begins || is_entered(&field))
        });
        row.inner
    }
}

impl WidgetFor<Docket> for TicketCell {
    fn open(_: &Docket, _: Makings) -> Option<Self> {
        Some(Self::default())
    }
}

impl CellWidget for TicketCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let ticket = stage.cell.ticket()?;
        stage.as_wide_as_prose(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            if ticket.is_blank() {
                return self.ask(ui).map(Change::Claim);
            }
            let title = if ticket.name.is_empty() {
                msg!("ticket-for-number", number = ticket.label())
            } else {
                msg!("ticket-for", name = ticket.label())
            };
            ui.label(RichText::new(ui.tr(title)).font(bold(HEADING)));
            ui.label(ui.tr(msg!("ticket-about")));
            if ticket.name.is_empty() && stage.reading.notebook.work.edited {
                ui.weak(ui.tr(msg!("ticket-wrong-number", reset = msg!("menu-reset"))));
            }
            None
        })
    }

    fn poster(&self) -> Option<Poster> {
        None
    }
}
