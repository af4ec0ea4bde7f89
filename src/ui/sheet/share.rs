//! Taking a cell away, as a link or as a figure.

use egui::{Button, Popup, RectAlign, Ui};
use strum::VariantArray;

use super::{Request, Sheet, Wish};
use crate::files::Book;
use crate::notebook::{Block, Cell, Document, Position};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::cell::{CellWidget, Change};
use crate::ui::export::Medium;
use crate::ui::widgets::{Icon, icon_button};

pub(super) fn menu(ui: &mut Ui, index: usize, widget: &dyn CellWidget) -> Option<Request> {
    let button = icon_button(ui, Icon::Share, msg!("share"), true);
    // A figure can take long to make, so it is asked once, as the menu opens.
    if button.clicked() {
        let poster = widget.poster();
        let offers = |kind: &Medium| poster.as_ref().is_some_and(|poster| poster.offers(*kind));
        let offered: Vec<Medium> = Medium::VARIANTS.iter().copied().filter(offers).collect();
        ui.data_mut(|data| data.insert_temp(button.id, offered));
    }
    let items = |ui: &mut Ui| {
        ui.set_min_width(250.0);
        let mut request =
            ui.button(ui.tr(msg!("share-link"))).clicked().then_some(Request::CopyLink(index));
        ui.separator();
        let offered: Vec<Medium> = ui.data(|data| data.get_temp(button.id)).unwrap_or_default();
        for &kind in Medium::VARIANTS {
            let name = match kind {
                Medium::Png => msg!("share-png"),
                Medium::Svg => msg!("share-svg"),
                Medium::Gif => msg!("share-gif"),
                Medium::Csv => msg!("share-csv"),
            };
            if ui.add_enabled(offered.contains(&kind), Button::new(ui.tr(name))).clicked() {
                request = Some(Request::Change(index, Change::Export(kind).into()));
            }
        }
        request
    };
    Popup::menu(&button).align(RectAlign::LEFT_START).gap(4.0).show(items)?.inner
}

impl Sheet {
    pub(super) fn copy_link(&self, ui: &Ui, book: &Book, cell: &Cell) -> Option<Wish> {
        let copied =
            book.link(cell, self.widgets.get(&cell.id)?.1.position()).map(|(address, notice)| {
                ui.copy_text(address);
                notice
            });
        Some(Wish::Tell(copied.unwrap_or_else(|cause| cause)))
    }

    /// Goes to a link's cell, which takes its position when it is next drawn.
    pub fn arrive(&mut self, document: &Document, id: String, position: Position) {
        let is_it = |block: &Block| block.cell().is_some_and(|cell| cell.id == id);
        let index = document.blocks.iter().position(is_it).unwrap_or(0);
        self.go_to(index);
        self.widgets.remove(&id);
        self.arriving = Some((id, position));
    }
}
