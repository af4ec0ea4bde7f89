//! Which language is spoken: one just chosen, or the student's own, or the last one chosen here.

use std::path::PathBuf;

use egui::Ui;

use super::App;
use crate::files;
use crate::text::Lang;
use crate::ui::Look;
use crate::ui::dialog::Dialog;

pub struct Language {
    home: Option<PathBuf>,
    /// Nothing while it is the system's.
    pub chosen: Option<Lang>,
    /// Whether it was chosen by the one who is about to say who he is.
    is_his: bool,
}

impl Language {
    pub fn new(home: Option<PathBuf>) -> Self {
        Self { chosen: home.as_deref().and_then(files::last_language), home, is_his: false }
    }
}

impl App {
    pub fn lang(&self) -> Lang {
        self.desk.lang()
    }

    /// Begins in this language, whatever was chosen before.
    pub fn insist_on(&mut self, lang: Lang) {
        self.desk.speak(lang);
        (self.language.chosen, self.language.is_his) = (Some(lang), true);
    }

    pub(super) fn follow_language(&mut self, ui: &Ui) {
        if ui.lang() != self.lang() {
            self.choose_language(ui.lang());
            self.language.is_his = true;
        }
        self.language.is_his &= self.dialog.as_ref().is_some_and(Dialog::is_welcome);
    }

    fn choose_language(&mut self, lang: Lang) {
        self.desk.speak(lang);
        self.language.chosen = Some(lang);
        self.language.home.iter().for_each(|home| files::remember_language(home, lang));
    }

    /// For a student who has just come to the desk.
    pub(super) fn greet(&mut self, ui: &Ui) {
        let own = self.desk.student().comfort().lang.filter(|_| !self.language.is_his);
        own.into_iter().for_each(|lang| self.choose_language(lang));
        ui.set_lang(self.lang());
    }
}
