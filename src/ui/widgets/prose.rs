//! Sentences, with their terms in the colours that the boards use.

use egui::text::LayoutJob;
use egui::{Response, RichText, TextFormat, Ui};

use super::speak;
use crate::text::Message;
use crate::ui::Look;
use crate::ui::theme::{bold, regular};

/// Lays out text that may hold `[tone:words]`. Any other square bracket stands for itself.
pub fn prose(ui: &Ui, text: &str, size: f32) -> LayoutJob {
    let palette = ui.palette();
    let mut job = LayoutJob::default();
    let plain = |job: &mut LayoutJob, text| {
        job.append(text, 0.0, TextFormat::simple(regular(size), palette.ink))
    };
    let mut rest = text;
    while let Some(at) = rest.find('[') {
        let marked = rest[at + 1..].split_once(']').and_then(|(marked, after)| {
            let (name, words) = marked.split_once(':')?;
            Some((palette.tone(name)?, words, after))
        });
        plain(&mut job, &rest[..at + usize::from(marked.is_none())]);
        marked.inspect(|(tone, words, _)| {
            job.append(words, 0.0, TextFormat::simple(bold(size), tone.ink))
        });
        rest = marked.map_or(&rest[at + 1..], |(.., after)| after);
    }
    plain(&mut job, rest);
    job
}

/// Prose in which "G = 0" does not break across lines.
pub fn sentence(ui: &Ui, text: &str, size: f32) -> LayoutJob {
    prose(ui, &text.replace(" = ", "\u{a0}=\u{a0}"), size)
}

pub fn sentence_height(ui: &Ui, text: &str, size: f32, width: f32) -> f32 {
    let mut job = sentence(ui, text, size);
    job.wrap.max_width = width;
    ui.painter().layout_job(job).size().y
}

/// Text shrinks this far to fit its room.
const SMALLEST: f32 = 10.0;

/// The largest size, up to `size`, at which a sentence fits a room.
pub fn size_to_fit(ui: &Ui, text: &str, mut size: f32, room: egui::Vec2) -> f32 {
    while size > SMALLEST && sentence_height(ui, text, size, room.x) > room.y + 1.0 {
        size -= 1.0;
    }
    size
}

pub fn fitted(ui: &Ui, text: &str, size: f32, room: egui::Vec2) -> LayoutJob {
    sentence(ui, text, size_to_fit(ui, text, size, room))
}

/// A line that shrinks to fit a width, and only then is cut short.
pub fn one_line(
    painter: &egui::Painter,
    text: String,
    mut font: egui::FontId,
    ink: egui::Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let whole = painter.layout_no_wrap(text.clone(), font.clone(), ink);
    if whole.size().x <= width {
        return whole;
    }
    font.size = (font.size * (width - 1.0) / whole.size().x).floor().max(SMALLEST);
    let mut job = LayoutJob::simple_singleline(text, font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width + 2.0);
    painter.layout_job(job)
}

/// A sentence that a screen reader speaks whenever it changes.
pub fn announce(ui: &mut Ui, text: &str, size: f32) -> Response {
    let label = ui.add(egui::Label::new(sentence(ui, text, size)).wrap());
    speak(&label);
    label
}

/// The same in the whole of `ui`, at a smaller size if it must be.
pub fn announce_within(ui: &mut Ui, text: &str, size: f32) -> Response {
    announce(ui, text, size_to_fit(ui, text, size, ui.max_rect().size()))
}

/// What went wrong, in red and aloud.
pub fn complain(ui: &mut Ui, cause: Message) {
    let words = RichText::new(ui.tr(cause)).color(ui.palette().blocked.ink);
    speak(&ui.add(egui::Label::new(words).wrap()));
}
