//! The strips that tell what has happened. A notice is at the bottom, where it moves no button.

use egui::{Panel, ScrollArea, Ui};

use super::{App, strip};
use crate::files::IN_BROWSER;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::widgets::speak;

fn tells_of_keeping(notice: &Message) -> bool {
    ["store-file-changed", "store-other-window", "store-unreadable"].contains(&notice.id())
}

impl App {
    pub(super) fn tell(&mut self, notice: Message) {
        self.desk.notices.retain(|earlier| *earlier != notice);
        self.desk.notices.push(notice);
    }

    pub(super) fn notices(&mut self, ui: &mut Ui) {
        let palette = ui.palette();
        if let Some(cause) = self.keeper.failure.clone() {
            let warning = ui.tr(if IN_BROWSER {
                msg!("browser-failing", cause = cause)
            } else {
                msg!("store-failing", cause = cause)
            });
            Panel::top("failure")
                .frame(strip(palette.blocked.fill))
                .show(ui, |ui| speak(&ui.label(warning)));
        }
        let id = ui.scope_id().with("told");
        if self.desk.notices.is_empty() {
            return ui.data_mut(|data| data.remove::<Vec<String>>(id));
        }
        let text: Vec<String> =
            self.desk.notices.iter().map(|notice| notice.text(ui.lang())).collect();

        let before: Vec<String> =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), text.clone()));
        // Where the first new one begins. If it is only told again, it has moved to the end.
        let first_new = (before != text).then(|| {
            text.iter().position(|words| !before.contains(words)).unwrap_or(text.len() - 1)
        });
        Panel::bottom("notices").frame(strip(palette.current.fill)).show(ui, |ui| {
            ui.horizontal(|ui| {
                from_right(ui, |ui| {
                    if ui.button(ui.tr(msg!("bar-dismiss"))).clicked() {
                        self.desk.notices.clear();
                    }
                    if self.desk.notices.iter().any(tells_of_keeping)
                        && ui.button(ui.tr(msg!("menu-kept"))).clicked()
                    {
                        self.desk.notices.clear();
                        self.show_kept();
                    }
                    ui.vertical(|ui| {
                        ui.add_space(5.0);
                        let area =
                            ScrollArea::vertical().max_height(90.0).min_scrolled_height(90.0);
                        // If the scroll bar wrapped them anew as it came, it would push the newest out of view.
                        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
                        area.show(ui, |ui| {
                            ui.set_max_width(width);
                            ui.spacing_mut().item_spacing.y = 0.0;
                            let labels = Vec::from_iter(text.iter().map(|words| ui.label(words)));
                            labels.iter().for_each(speak);
                            if let Some(first) = first_new {
                                let new = labels[first].rect.union(labels[labels.len() - 1].rect);
                                let seen = new.with_max_y(new.top() + new.height().min(90.0));
                                ui.scroll_to_rect(seen, Some(egui::Align::Max));
                            }
                        });
                    });
                });
            });
        });
    }
}
