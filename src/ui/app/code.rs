//! Students' code, for the whole window: letting it run, stopping it, and taking it from a file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Align2, Area, Event, Order, Ui, vec2};

use super::{App, Opening, strip};
use crate::files::{self, Seen, Source, Watch};
use crate::notebook::{Cell, Notebook};
use crate::question::Answer;
use crate::script::{self, Patience};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::widgets::speak;

/// Code is run, and its faults are told, only after so many seconds without a key.
const PAUSE: f64 = 0.6;
/// Most runs are over sooner, and need no notice.
const NOTICE_AFTER: f64 = 0.7;
const LOOK_EVERY: Duration = Duration::from_millis(8);

/// What has to wait for a puzzle in Python to run.
pub enum Delayed {
    Files(Vec<PathBuf>),
    Notebook(PathBuf),
    Reload,
}

/// A file from the student's own editor, and the cell that takes it each time that it is saved.
struct Followed {
    book: Source,
    cell: String,
    path: PathBuf,
    watch: Option<Watch>,
    seen: Seen,
}

#[derive(Default)]
pub struct Code {
    typed_at: f64,
    busy_since: Option<f64>,
    marking: Patience,
    delayed: Option<(Patience, Delayed)>,
    followed: Option<Followed>,
}

impl App {
    /// Whether all that this reading needs has run. If not, `again` is done when it may have.
    pub(super) fn is_ready<T>(
        &mut self,
        read: impl FnOnce() -> T,
        again: impl FnOnce() -> Delayed,
    ) -> bool {
        let mut patience = Patience::default();
        patience.attempt(read);
        if patience.is_waiting() {
            self.code.delayed = Some((patience, again()));
        }
        !patience.is_waiting()
    }

    pub(super) fn reload(&mut self) {
        let Source::File(path) = self.desk.book().source.clone() else { return };
        if self.is_ready(|| files::read_notebook(&path), || Delayed::Reload) {
            self.desk.reload();
        }
    }

    pub(super) fn pause_typing(&mut self) {
        if self.desk.book().notebook().is_typing_code() {
            self.desk.book_mut().apply(None, Notebook::pause_typing);
        }
    }

    /// Before the page is drawn.
    pub(super) fn hear_from_code(&mut self, ui: &Ui) {
        script::exchange();
        let (now, has_typed) = ui.input(|input| {
            let is_typing = |event: &Event| {
                matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_))
            };
            (input.time, input.events.iter().any(is_typing))
        });
        self.code.typed_at = if has_typed { now } else { self.code.typed_at };
        if now - self.code.typed_at >= PAUSE {
            self.pause_typing();
        }
        if self.desk.book().notebook().has_unmarked()
            && (self.code.marking.is_due() || !self.code.marking.is_waiting())
        {
            let book = self.desk.book_mut();
            self.code.marking.attempt(|| book.apply(None, Notebook::mark_the_unmarked));
        }
        match self
            .code
            .delayed
            .take_if(|(patience, _)| patience.is_due())
            .map(|(_, delayed)| delayed)
        {
            Some(Delayed::Files(paths)) => self.open_files(paths),
            Some(Delayed::Notebook(path)) => self.open(Opening::Notebook(path)),
            Some(Delayed::Reload) => self.reload(),
            None => {}
        }
        self.follow_file(ui);
    }

    /// After the page is drawn.
    pub(super) fn let_code_run(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        if self.desk.book().notebook().is_typing_code() {
            ui.request_repaint_after_secs((self.code.typed_at + PAUSE - now).max(0.0) as f32);
        }
        if script::exchange() {
            ui.request_repaint();
        }
        self.code.busy_since = script::is_busy().then(|| self.code.busy_since.unwrap_or(now));
        if self.code.busy_since.is_some() {
            ui.request_repaint_after(LOOK_EVERY);
        }
        let (words, label, act): (_, _, fn()) = match self.code.busy_since {
            _ if self.dialog.is_some() && !script::is_stopped() => return,
            Some(since) if now - since > NOTICE_AFTER => {
                (msg!("script-waiting"), msg!("code-stop"), script::stop)
            }
            _ if script::is_stopped() => {
                (msg!("script-stopped"), msg!("code-run-again"), script::resume)
            }
            _ => return,
        };
        let area = Area::new(ui.scope_id().with("running"))
            .order(Order::Foreground)
            .anchor(Align2::CENTER_TOP, vec2(0.0, 44.0));
        area.show(ui.ctx(), |ui| {
            strip(ui.palette().current.fill).corner_radius(9).show(ui, |ui| {
                ui.horizontal(|ui| {
                    speak(&ui.add(egui::Label::new(ui.tr(words)).extend()));
                    if ui.button(ui.tr(label)).clicked() {
                        act();
                        ui.request_repaint();
                    }
                })
            })
        });
    }

    /// Gives a program to the code cell in view. Nothing if the file is no program, or there is no such cell.
    pub(super) fn take_program(&mut self, path: &Path) -> Option<()> {
        let language = files::language_of(path)?;
        let (sheet, desk) = self.sheet();
        let cell = sheet
            .question_in_view(&desk.book().notebook().document, |cell| cell.exercise().is_some())?;
        desk.notices.clear();
        let (wanted, seen) = (cell.exercise()?.language, Seen::of(path));
        let taken = match language == wanted {
            true => self.read_into(&cell, path),
            false => Err(msg!("code-other-language", language = wanted.name())),
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.code.followed = (taken.is_ok() && !files::IN_BROWSER).then(|| Followed {
            book: self.desk.book().source.clone(),
            cell: cell.id.clone(),
            path: path.to_owned(),
            watch: None,
            seen,
        });
        self.tell(match (taken, &self.code.followed) {
            (Err(cause), _) => cause,
            (_, Some(_)) => msg!("code-followed", name = name),
            (_, None) => msg!("code-taken", name = name),
        });
        Some(())
    }

    /// It is one step of undo, so what it replaces is not lost.
    fn read_into(&mut self, cell: &Cell, path: &Path) -> Result<(), Message> {
        let text = files::read_program(path)?;
        let limit = cell.exercise().map_or(0, |exercise| exercise.language.longest());
        if text.chars().count() > limit {
            return Err(files::in_file(path, msg!("script-long", limit = limit)));
        }
        self.pause_typing();
        self.desk
            .book_mut()
            .apply(None, |notebook| notebook.record(cell, Answer::Code(text), None));
        Ok(())
    }

    /// A change that is saved while he is in another notebook waits for him to come back.
    fn follow_file(&mut self, ui: &Ui) {
        let book = self.desk.book();
        let Some(followed) = self.code.followed.as_mut().filter(|own| own.book == book.source)
        else {
            return;
        };
        if followed.watch.take_if(|watch| watch.has_changed()).is_some() {
            followed.seen = Seen::of(&followed.path);
            let (cell, path) =
                (book.notebook().document.cell(&followed.cell).cloned(), followed.path.clone());
            cell.and_then(|cell| self.read_into(&cell, &path).err())
                .into_iter()
                .for_each(|cause| self.tell(cause));
            return ui.request_repaint();
        }
        let ctx = ui.ctx().clone();
        followed.watch.get_or_insert_with(|| {
            Watch::new(followed.seen.clone(), move || ctx.request_repaint())
        });
    }
}
