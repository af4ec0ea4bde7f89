//! Pseudocode and source, with the lines that have just run lit.

use egui::text::LayoutJob;
use egui::{Align, Align2, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use egui_extras::syntax_highlighting::{CodeTheme, TokenType, highlight};

use super::{Describe, prose};
use crate::explain::{Listing, Source};
use crate::ui::Look;

const GUTTER: f32 = 30.0;

/// Between two lines.
const LEADING: f32 = 3.0;

fn set(ui: &Ui, listing: &Listing) -> Vec<(f32, LayoutJob)> {
    let lines = listing.lines.iter();
    lines
        .map(|(depth, line)| (*depth as f32 * 16.0, prose(ui, &ui.tr(line.clone()), 14.0)))
        .collect()
}

pub fn pseudocode(ui: &mut Ui, listing: Listing) {
    lit_lines(ui, "pseudocode", set(ui, &listing), &listing.lit);
}

/// The room that shows it whole.
pub fn pseudocode_size(ui: &Ui, listing: Listing) -> egui::Vec2 {
    const WIDEST: f32 = 400.0;
    let size = set(ui, &listing).into_iter().fold(egui::Vec2::ZERO, |all, (indent, mut job)| {
        job.wrap.max_width = WIDEST - GUTTER - indent;
        let line = ui.painter().layout_job(job).size();
        vec2(all.x.max(GUTTER + indent + line.x), all.y + line.y + LEADING)
    });
    (size + vec2(4.0, 1.0)).ceil()
}

/// Lines of a user's own, of which one may be lit.
pub fn listed<'a>(
    ui: &mut Ui,
    name: &str,
    lines: impl Iterator<Item = &'a str>,
    lit: Option<usize>,
) {
    let plain = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let mut job =
            LayoutJob::simple(code.to_owned(), FontId::monospace(13.0), ui.palette().ink, 0.0);
        job.append(
            comment,
            0.0,
            egui::TextFormat::simple(FontId::proportional(13.0), ui.palette().muted),
        );
        job
    };
    let lines = lines.map(|line| (0.0, plain(line))).collect();
    lit_lines(ui, name, lines, lit.as_slice());
}

/// Rhai is near enough to Rust to be coloured alike.
pub(super) fn syntax(is_python: bool) -> &'static str {
    if is_python { "py" } else { "rs" }
}

pub(super) fn code_theme(ui: &Ui) -> CodeTheme {
    let palette = ui.palette();
    let mut theme = CodeTheme::from_style(ui.style());
    for (token, colour) in [
        (TokenType::Comment, palette.muted),
        (TokenType::Keyword, palette.flight.ink),
        (TokenType::Function, palette.ink),
        (TokenType::Literal, palette.ink),
        (TokenType::StringLiteral, palette.path.ink),
        (TokenType::Punctuation, palette.muted),
    ] {
        theme.format_mut(token).color = colour;
    }
    theme
}

pub fn source_code(ui: &mut Ui, source: &Source) {
    let theme = code_theme(ui);
    let lines = source.text.lines().map(|line| {
        // Half-width indents keep deep lines whole in a narrow pane.
        let indent = (line.len() - line.trim_start().len()) as f32 * 3.5;
        (indent, highlight(ui, ui.style(), &theme, line.trim_start(), syntax(source.is_python)))
    });
    let lines = lines.collect();
    lit_lines(ui, source.name, lines, &source.lit);
}

/// Numbered lines, each with its indent. It scrolls to the current one whenever that changes.
fn lit_lines(ui: &mut Ui, name: &str, lines: Vec<(f32, LayoutJob)>, lit: &[usize]) {
    let palette = ui.palette();
    let current = lit.last().copied();
    let memo = ui.scope_id().with(name);
    // egui would centre the line on what is in view of the page, so it waits until the pane is.
    let pane = ui.available_rect_before_wrap().y_range().shrink(2.0);
    let moved = ui.clip_rect().y_range().contains(pane.center())
        && ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(memo, None), current) != current
        });
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, (indent, mut job)) in lines.into_iter().enumerate() {
                job.wrap.max_width = ui.available_width() - GUTTER - indent;
                let galley = ui.painter().layout_job(job);
                let (rect, response) = ui.allocate_exact_size(
                    vec2(ui.available_width(), galley.size().y.max(15.0) + LEADING),
                    Sense::hover(),
                );
                if current == Some(number) {
                    ui.painter().rect_filled(rect, 4, palette.current.fill);
                    ui.painter().rect_filled(
                        Rect::from_min_size(rect.min, vec2(4.0, rect.height())),
                        2,
                        palette.current.ink,
                    );
                    if moved {
                        ui.scroll_to_rect(rect, Some(Align::Center));
                    }
                } else if lit.contains(&number) {
                    ui.painter().rect_filled(
                        rect,
                        4,
                        palette.current.fill.lerp_to_gamma(palette.card, 0.65),
                    );
                }
                response.describe_as(WidgetInfo::selected(
                    Role::ListItem,
                    true,
                    current == Some(number),
                    galley.text(),
                ));
                let margin = rect.min + vec2(GUTTER - 8.0, 3.0);
                ui.painter().text(
                    margin,
                    Align2::RIGHT_TOP,
                    number + 1,
                    FontId::monospace(11.0),
                    palette.muted,
                );
                ui.painter().galley(rect.min + vec2(GUTTER + indent, 1.5), galley, palette.ink);
            }
        },
    );
}
