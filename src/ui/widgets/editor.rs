//! A field for several lines of code, with their numbers.

use egui::{
    Align2, FontId, Frame, Margin, Response, ScrollArea, Stroke, TextBuffer, TextEdit, Ui, pos2,
};
use egui_extras::syntax_highlighting::highlight;

use super::code::{code_theme, syntax};
use super::indent::indent_keys;
use crate::script::Language;
use crate::text::Message;
use crate::ui::Look;

const GUTTER: i8 = 34;
const SIZE: f32 = 15.0;
/// A search in Python has more lines, and longer ones.
const PYTHON_SIZE: f32 = 13.0;

/// The lines to pick out, from 1.
#[derive(Clone, Copy, Default)]
pub struct Marked {
    pub faulty: Option<usize>,
    pub current: Option<usize>,
}

/// It fills its room. A script is coloured. Once he writes in it, Tab indents until he leaves;
/// until then Tab passes through, so that it is no trap.
pub fn code_editor(
    ui: &mut Ui,
    text: &mut String,
    name: Message,
    marked: Marked,
    language: Option<Language>,
) -> Response {
    let (palette, room, theme) = (ui.palette(), ui.available_rect_before_wrap(), code_theme(ui));
    let font =
        FontId::monospace(if language == Some(Language::Python) { PYTHON_SIZE } else { SIZE });
    ui.painter().rect_filled(room, 7, palette.floor);
    let mut colour = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = highlight(
            ui,
            ui.style(),
            &theme,
            text.as_str(),
            syntax(language == Some(Language::Python)),
        );
        job.sections.iter_mut().for_each(|section| section.format.font_id = font.clone());
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let memo = ui.scope_id().with("current");
    let lit = marked.current.or(marked.faulty);
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(memo, None), lit)) != lit;
    let writing = ui.scope_id().with("writing");
    let is_writing = ui.data(|data| data.get_temp(writing)).unwrap_or(false);
    let id = ui.scope_id().with("code");
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let is_indented = language
        .is_some_and(|language| has_focus && indent_keys(ui, id, text, language, is_writing));
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let mut shown = area.show(ui, |ui| {
        let frame = Frame::NONE.inner_margin(Margin { left: GUTTER, right: 8, top: 6, bottom: 6 });
        let mut field = TextEdit::multiline(text).id(id).font(font.clone()).frame(frame);
        if let Some(language) = language {
            field =
                field.layouter(&mut colour).lock_focus(is_writing).char_limit(language.longest());
        }
        let (behind, mut bands) = (ui.painter().add(egui::Shape::Noop), Vec::new());
        let output =
            field.desired_width(f32::INFINITY).min_size(egui::vec2(0.0, room.height())).show(ui);
        let (mut number, mut begins_line) = (0, true);
        for row in &output.galley.rows {
            let band = row
                .rect()
                .translate(output.galley_pos.to_vec2())
                .with_min_x(room.left())
                .with_max_x(room.right());
            number += usize::from(begins_line);
            let mark = match Some(number) {
                line if line == marked.faulty => Some((palette.blocked, "!")),
                line if line == marked.current => Some((palette.current, "▶")),
                _ => None,
            };
            bands.extend(mark.map(|(tone, _)| {
                egui::Shape::rect_filled(band, 0, tone.fill.lerp_to_gamma(palette.floor, 0.3))
            }));
            if has_moved
                && lit == Some(number)
                && !output.response.has_focus()
                && !ui.clip_rect().contains_rect(band)
            {
                ui.scroll_to_rect(band, None);
            }
            if std::mem::replace(&mut begins_line, row.ends_with_newline)
                && ui.is_rect_visible(band)
            {
                let (ink, sign) = mark.map_or((palette.muted, ""), |(tone, sign)| (tone.ink, sign));
                let at = pos2(room.left() + f32::from(GUTTER) - 8.0, band.center().y);
                ui.painter().text(
                    at,
                    Align2::RIGHT_CENTER,
                    format!("{sign}{number}"),
                    FontId::monospace(11.0),
                    ink,
                );
            }
        }
        ui.painter().set(behind, bands);
        output.response.response
    });
    if is_indented {
        shown.inner.mark_changed();
    }
    let field = &shown.inner;
    let is_writing =
        field.has_focus() && (is_writing || field.changed() || field.is_pointer_button_down_on());
    ui.data_mut(|data| data.insert_temp(writing, is_writing));
    ui.painter().rect_stroke(room, 7, Stroke::new(1.0, palette.rule), egui::StrokeKind::Inside);
    shown.inner.accessible_name(ui.tr(name))
}
