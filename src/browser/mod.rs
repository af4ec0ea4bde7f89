//! Paso in a web page. `web/page.js` starts it, and passes on files and links.

mod mirror;
mod page;

use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::web_sys::HtmlCanvasElement;
use eframe::{CreationContext, WebOptions, WebRunner};
use egui::Context;
use wasm_bindgen::prelude::*;

use crate::cli;
use crate::files;
use crate::runner;
use crate::script::{Manner, run_elsewhere};
use crate::text::{Lang, msg};
use crate::ui::{App, Look, Opening, export};

#[wasm_bindgen]
pub struct Paso {
    runner: WebRunner,
    ctx: Context,
    received: Vec<PathBuf>,
}

#[wasm_bindgen]
impl Paso {
    pub async fn start(canvas: HtmlCanvasElement, locale: String) -> Result<Self, JsValue> {
        let (runner, lang) = (WebRunner::new(), Lang::for_locale(&locale));
        run_elsewhere(Manner::NeverWaiting, runner::launch);
        let shared = Rc::new(OnceCell::new());
        let made = shared.clone();
        let create = move |creation: &CreationContext| {
            let ctx = made.get_or_init(|| creation.egui_ctx.clone());
            let app = App::new(files::home(), lang);
            App::prepare(ctx, app.lang());
            ctx.set_still(page::prefers_still());
            ctx.add_plugin(page::Page::default());
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        runner
            .start(
                canvas,
                WebOptions { dithering: false, ..WebOptions::default() },
                Box::new(create),
            )
            .await?;
        Ok(Self { runner, ctx: shared.get().cloned().unwrap_or_default(), received: Vec::new() })
    }

    fn with_app<R>(&self, act: impl FnOnce(&mut App) -> R) -> Option<R> {
        self.ctx.request_repaint();
        self.runner.app_mut::<App>().map(|mut app| act(&mut app))
    }

    /// One byte more than this is enough to refuse a file.
    pub fn limit() -> usize {
        files::HandIns::MOST_IN_ALL
    }

    pub fn icon() -> String {
        export::icon_svg()
    }

    /// Holds a file until `open_received`. One that could not be read has no contents.
    pub fn receive(&mut self, name: &str, contents: Option<Vec<u8>>) {
        // A whole class may have called theirs the same.
        let namesakes = self.received.iter().filter(|path| path.ends_with(name)).count();
        let name =
            &if namesakes > 0 { format!("{}/{name}", namesakes + 1) } else { name.to_owned() };
        let path = contents.and_then(|contents| files::receive(name, &contents, None).ok());
        self.received.push(path.unwrap_or_else(|| name.into()));
    }

    pub fn open_received(&mut self) {
        let paths = std::mem::take(&mut self.received);
        self.with_app(|app| app.open_files(paths));
    }

    /// The notebook that the page was saved with.
    pub fn open_own(&self, name: &str, contents: &[u8]) {
        let opening =
            files::receive(name, contents, None).map_or_else(Opening::Failed, Opening::Notebook);
        self.with_app(|app| app.open(opening));
    }

    pub fn open_link(&self, fragment: &str) {
        let unknown = || Opening::Failed(msg!("link-damaged"));
        self.with_app(|app| app.open(Opening::of_link(fragment).unwrap_or_else(unknown)));
    }

    /// Saves at once, and returns whether all work is safe.
    pub fn save(&self) -> bool {
        self.with_app(App::save).unwrap_or(true)
    }

    pub fn hear_of_saving(&self, at_once: bool) {
        self.with_app(|app| app.hear_of_saving(at_once));
    }

    pub fn panic_message(&self) -> Option<String> {
        self.runner.panic_summary().map(|summary| summary.message())
    }

    pub fn speak_to_screen_readers(&self) {
        self.ctx.enable_accesskit();
        self.ctx.add_plugin(mirror::Mirror::default());
        self.ctx.request_repaint();
    }

    /// What a command prints, so that the page's results can be checked against the desktop's.
    pub fn command(line: &str) -> String {
        let words: Vec<OsString> = line.split_whitespace().map(OsString::from).collect();
        let mut printed = Vec::new();
        cli::run(&words, Lang::En, &mut printed, |_, _, _| Ok(()));
        String::from_utf8_lossy(&printed).into_owned()
    }
}
