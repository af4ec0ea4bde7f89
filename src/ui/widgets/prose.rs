//! Sentences, with their terms in the colours that the boards use.

use egui::text::LayoutJob;
use egui::{Response, TextFormat, Ui};

use super::Describe;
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

/// A sentence that a screen reader speaks whenever it changes.
pub fn announce(ui: &mut Ui, text: &str, size: f32) -> Response {
    // "G = 0" must not break across lines.
    let text = &text.replace(" = ", "\u{a0}=\u{a0}");
    ui.add(egui::Label::new(prose(ui, text, size)).wrap()).spoken()
}
