//! Sentences, with their terms in the colours that the boards use.

use egui::text::LayoutJob;
use egui::{Response, TextFormat, Ui};

use super::Describe;
use crate::ui::Look;
use crate::ui::theme::{bold, regular};

/// Lays out text that may hold `[tone:words]`. Never give it a user's text.
pub fn prose(ui: &Ui, text: &str, size: f32) -> LayoutJob {
    let palette = ui.palette();
    let mut job = LayoutJob::default();
    let plain = |job: &mut LayoutJob, text| {
        job.append(text, 0.0, TextFormat::simple(regular(size), palette.ink))
    };
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('[')
        && let Some((marked, after)) = after.split_once(']')
        && let Some((name, words)) = marked.split_once(':')
    {
        let tone = palette.tone(name);
        debug_assert!(tone.is_some(), "no tone {name}");
        plain(&mut job, before);
        job.append(
            words,
            0.0,
            TextFormat::simple(bold(size), tone.map_or(palette.ink, |tone| tone.ink)),
        );
        rest = after;
    }
    plain(&mut job, rest);
    job
}

/// A sentence that a screen reader speaks whenever it changes.
pub fn announce(ui: &mut Ui, text: &str, size: f32) -> Response {
    ui.add(egui::Label::new(prose(ui, text, size)).wrap()).spoken()
}
