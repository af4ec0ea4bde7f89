//! The page for marking, which takes the place of its notebook.

use egui::Ui;

use super::App;
use crate::ui::dialog::Dialog;
use crate::ui::marking::{MarkingPage, Wish};

impl App {
    /// That class, or a new one.
    pub(super) fn mark(&mut self, class: Option<usize>) {
        self.stop_typing();
        self.marking =
            MarkingPage::new(&mut self.desk, class).map_err(|cause| self.tell(cause)).ok();
    }

    /// Goes on with the class that was on show when the teacher left.
    pub(super) fn resume_marking(&mut self) {
        self.marking = None;
        self.desk.class_on_show().into_iter().for_each(|class| self.mark(Some(class)));
    }

    pub(super) fn follow_marking(&mut self) {
        self.marking.take_if(|page| !page.is_on(&self.desk));
        if let Some(page) = self.marking.take_if(|page| page.is_outdated(&self.desk)) {
            self.mark(Some(page.class));
        }
        self.desk.show_class(self.marking.as_ref().map(|page| page.class));
    }

    pub(super) fn marking_page(&mut self, ui: &mut Ui) {
        let Some(page) = &mut self.marking else { return };
        let Some(wish) = page.show(ui, &mut self.desk, self.dialog.is_none()) else { return };
        match wish {
            Wish::Leave => self.marking = None,
            Wish::Class(class) => self.mark(class),
            Wish::Save(made) => self.dialog = Some(Dialog::save_made(*made)),
        }
        ui.request_repaint();
    }
}
