//! The desktop's window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{App, Opening, export};
use crate::files;
use crate::script::{Manner, set_manner};
use crate::text::Lang;

/// Opens the window, and returns when it is closed. The error is the system's own account.
pub fn open_window(
    opening: Option<Opening>,
    system: Lang,
    asked: Option<Lang>,
) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Paso")
        .with_app_id("paso")
        .with_icon(export::icon())
        .with_inner_size([1280.0, 860.0])
        .with_min_inner_size([640.0, 480.0])
        .with_clamp_size_to_monitor_size(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    // The windowing libraries panic when a library of the system's is missing. Until Paso itself
    // has started, that is only another reason why there is no window.
    let has_started = Arc::new(AtomicBool::new(false));
    let (started, usual) = (has_started.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if started.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let create = |creation: &eframe::CreationContext| {
        has_started.store(true, Ordering::Relaxed);
        // Clamping leaves no room for a title or a taskbar, which would hide Play on a laptop.
        // It is asked for here, because on X11 a window that is still hidden is not maximised.
        creation.egui_ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
        set_manner(Manner::NeverWaiting);
        let mut app = App::new(files::home(), system);
        asked.into_iter().for_each(|lang| app.insist_on(lang));
        App::prepare(&creation.egui_ctx, app.lang());
        opening.into_iter().for_each(|opening| app.open(opening));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let run = AssertUnwindSafe(|| eframe::run_native("Paso", options, Box::new(create)));
    match panic::catch_unwind(run) {
        Ok(ended) => ended.map_err(|error| without_source_line(&error.to_string())),
        Err(cause) if has_started.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(cause) => {
            let said = cause.downcast_ref::<String>().map(String::as_str);
            Err(said.or(cause.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned())
        }
    }
}

/// winit begins its errors with a place in its own source, which tells a user nothing.
fn without_source_line(error: &str) -> String {
    let after = error.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after.map_or(error, |(_, cause)| cause).to_owned()
}
