//! A run of an author's words, with its styles, facts and links.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use egui::text::LayoutJob;
use egui::{Align, CursorIcon, FontId, OpenUrl, Role, Sense, Stroke, TextFormat, Ui, WidgetInfo};
use strum::VariantArray;

use super::Reading;
use crate::notebook::Level;
use crate::notebook::{Reference, Span};
use crate::text::{Lang, msg};
use crate::ui::Look;
use crate::ui::theme::{bold, regular};
use crate::ui::widgets::Describe;

/// The tone of each term that the boards have a colour for. In bold, it takes that colour.
static TERMS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let lists = [
        ("open", msg!("terms-open")),
        ("closed", msg!("terms-closed")),
        ("path", msg!("terms-path")),
        ("thief", msg!("terms-thief")),
        ("vigilance", msg!("terms-vigilance")),
        ("dx", msg!("terms-dx")),
        ("dy", msg!("terms-dy")),
        ("blinky", msg!("verbatim", text = "blinky")),
        ("pinky", msg!("verbatim", text = "pinky")),
        ("inky", msg!("verbatim", text = "inky")),
        ("clyde", msg!("verbatim", text = "clyde")),
    ];
    let mut terms = HashMap::new();
    for ((tone, list), &lang) in
        lists.iter().flat_map(|list| Lang::VARIANTS.iter().map(move |lang| (list, lang)))
    {
        terms.extend(list.text(lang).split(", ").map(|term| (term.to_owned(), *tone)));
    }
    terms
});

/// What pointing at some characters does.
enum Spot {
    Opens(String),
    Tells(String),
}

pub struct Words {
    pub job: LayoutJob,
    spots: Vec<(Range<usize>, Spot)>,
}

impl Words {
    pub fn new(ui: &Ui, spans: &[Span], reading: Reading, is_bold: bool) -> Self {
        let (palette, size) = (ui.palette(), reading.size);
        let mut words = Self { job: LayoutJob::default(), spots: Vec::new() };
        let mut from = 0;
        for span in spans {
            let font = if is_bold || span.bold { bold(size) } else { regular(size) };
            let term = span.bold.then(|| TERMS.get(&span.text.to_lowercase())).flatten();
            let tone = term.and_then(|name| palette.tone(name));
            let mut format = TextFormat {
                italics: span.italic,
                line_height: Some((size * if is_bold { 1.3 } else { 1.45 }).round()),
                valign: Align::Center,
                ..TextFormat::simple(font, tone.map_or(palette.ink, |tone| tone.ink))
            };
            if span.code {
                (format.font_id, format.color) =
                    (FontId::monospace((size * 0.92).round()), palette.flight.ink);
            }
            if span.key {
                (format.font_id, format.background) = (bold(size - 2.0), palette.rule);
                (format.line_height, format.expand_bg) = (None, 2.0);
            }
            if span.level != Level::Base {
                let valign = if span.level == Level::Raised { Align::Min } else { Align::Max };
                (format.font_id.size, format.valign, format.line_height) =
                    ((0.72 * size).round(), valign, None);
            }
            if span.struck {
                format.strikethrough = Stroke::new(1.0, format.color);
            }
            let (text, spot) = match &span.link {
                None if span.key => (format!("\u{a0}{}\u{a0}", span.text), None),
                None => (span.text.clone(), None),
                Some(Reference::Web(url)) => {
                    (format.color, format.underline) =
                        (palette.open.ink, Stroke::new(1.0, palette.open.ink));
                    (span.text.clone(), Some(Spot::Opens(url.clone())))
                }
                Some(Reference::Fact(fact)) => {
                    (format.font_id, format.color) = (bold(size), palette.current.ink);
                    match reading.facts.value(fact, reading.notebook) {
                        Ok(value) => (ui.tr(value), Some(Spot::Tells(ui.tr(msg!("fact-is-live"))))),
                        Err(cause) => ("—".to_owned(), Some(Spot::Tells(ui.tr(cause)))),
                    }
                }
            };
            let to = from + text.chars().count();
            words.spots.extend(spot.map(|spot| (from..to, spot)));
            words.job.append(&text, 0.0, format);
            from = to;
        }
        words
    }

    pub fn show(mut self, ui: &mut Ui, role: Role) {
        self.job.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(self.job);
        let has_link = self.spots.iter().any(|(_, spot)| matches!(spot, Spot::Opens(_)));
        let (rect, response) = ui.allocate_exact_size(
            galley.size(),
            if has_link { Sense::CLICK } else { Sense::hover() },
        );
        response.describe_as(WidgetInfo::labeled(role, true, galley.text()));
        let pointed = response
            .hover_pos()
            .map(|point| usize::from(galley.cursor_from_pos(point - rect.min).index));
        ui.painter().galley(rect.min, galley, ui.palette().ink);
        let is_pointed = |range: &Range<usize>| {
            pointed.is_some_and(|at| (range.start..=range.end).contains(&at))
        };
        match self.spots.into_iter().find(|(range, _)| is_pointed(range)) {
            Some((_, Spot::Opens(url))) => {
                let response = response
                    .on_hover_cursor(CursorIcon::PointingHand)
                    .on_hover_text_at_pointer(&url);
                if response.clicked() {
                    ui.open_url(OpenUrl::new_tab(url));
                }
            }
            Some((_, Spot::Tells(words))) => drop(response.on_hover_text_at_pointer(words)),
            None => {}
        }
    }
}
