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

/// A sentence that a screen reader speaks whenever it changes.
pub fn announce(ui: &mut Ui, text: &str, size: f32) -> Response {
    let label = ui.add(egui::Label::new(sentence(ui, text, size)).wrap());
    speak(&label);
    label
}

/// What went wrong, in red and aloud.
pub fn complain(ui: &mut Ui, cause: Message) {
    let words = RichText::new(ui.tr(cause)).color(ui.palette().blocked.ink);
    speak(&ui.add(egui::Label::new(words).wrap()));
}
