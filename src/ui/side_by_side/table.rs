//! The table that students write in exams: a row for each step.

use std::sync::Arc;

use egui::{Galley, Pos2, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::Request;
use crate::explain::Grain;
use crate::explain::StepRow;
use crate::search::SearchAt;
use crate::ui::Look;
use crate::ui::theme::{BODY, bold, regular};
use crate::ui::widgets::Describe;

/// A spreadsheet has more of both.
const MOST_ROWS: usize = 40;
const MOST_LISTED: usize = 14;
const PADDING: f32 = 4.0;

/// The rows that were last worked out, and their line.
#[derive(Default)]
pub struct Table(Option<(usize, Vec<Cells>)>);

/// A step, and its row.
type Cells = (usize, [String; 4]);

/// Rows set in type, the headings first.
pub struct Typeset {
    widths: [f32; 4],
    rows: Vec<(Option<usize>, [Arc<Galley>; 4])>,
}

impl Table {
    pub fn set(&mut self, ui: &Ui, at: SearchAt, width: f32) -> Typeset {
        self.0.take_if(|(line, _)| *line != at.line);
        let (_, rows) = self.0.get_or_insert_with(|| {
            let steps = (at.step() + 1).saturating_sub(MOST_ROWS)..=at.step();
            // An entry is kept on one line.
            let whole = |cell: String| cell.replace(' ', "\u{a0}").replace(",\u{a0}", ", ");
            (
                at.line,
                steps
                    .map(|step| (step, StepRow::new(at, step, MOST_LISTED).into_cells().map(whole)))
                    .collect(),
            )
        });
        let (palette, size) = (ui.palette(), if width > 600.0 { BODY + 1.0 } else { BODY - 1.0 });
        let longest = at.run.names.graph().map_or(9, |graph| {
            graph.nodes().take(300).map(|node| graph.name(node).chars().count()).max().unwrap_or(0)
                + 6
        });
        let (step, taken) = (
            3.1 * size,
            (0.56 * size * if at.run.options.tree { 4 * longest } else { longest } as f32)
                .max(4.8 * size)
                .min(0.27 * width),
        );
        let rest = width - step - taken;
        let widths = [step, taken, 0.6 * rest, 0.4 * rest];
        let colours = [palette.muted, palette.current.ink, palette.open.ink, palette.closed.ink];
        let set = |texts: [String; 4], is_heading: bool| {
            std::array::from_fn(|column| {
                let font = if is_heading || column == 1 { bold(size) } else { regular(size) };
                let colour = if is_heading || column == 0 { colours[column] } else { palette.ink };
                ui.painter().layout(
                    texts[column].clone(),
                    font,
                    colour,
                    widths[column] - 2.0 * PADDING,
                )
            })
        };
        let headings = (
            None,
            set(
                StepRow::headings(at.run.options, &at.run.names).map(|heading| ui.tr(heading)),
                true,
            ),
        );
        let body = rows.iter().map(|(step, cells)| (Some(*step), set(cells.clone(), false)));
        Typeset { widths, rows: [headings].into_iter().chain(body).collect() }
    }

    /// A click on a row goes to its step.
    pub fn show(&mut self, ui: &mut Ui, side: usize, at: SearchAt, requests: &mut Vec<Request>) {
        let has_moved = self.0.as_ref().is_none_or(|(line, _)| *line != at.line);
        let (room, table) = (ui.available_size(), self.set(ui, at, ui.available_width() - 8.0));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut add_row = |ui: &mut Ui, row: usize| {
            let (rect, response) =
                ui.allocate_exact_size(vec2(room.x - 8.0, table.height_of(row)), Sense::CLICK);
            let (step, cells) = &table.rows[row];
            let words = cells.each_ref().map(|cell| cell.text().replace('\u{a0}', " ")).join("; ");
            response.describe_as(WidgetInfo::labeled(Role::Row, true, words));
            table.paint_row(ui, row, rect.min);
            let end_of = |step| Request::Jump {
                side,
                line: at.run.steps.last_line_of(step),
                grain: Grain::Step,
            };
            requests.extend(step.filter(|_| response.clicked()).map(end_of));
        };
        add_row(ui, 0);
        let mut area =
            ScrollArea::vertical().id_salt("table").auto_shrink(false).min_scrolled_height(0.0);
        if has_moved {
            area = area.vertical_scroll_offset((table.height() - room.y).max(0.0));
        }
        area.show(ui, |ui| (1..table.rows.len()).for_each(|row| add_row(ui, row)));
    }
}

impl Typeset {
    fn height_of(&self, row: usize) -> f32 {
        self.rows[row].1.iter().map(|cell| cell.size().y).fold(0.0, f32::max).ceil() + 2.0 * PADDING
    }

    pub fn height(&self) -> f32 {
        (0..self.rows.len()).map(|row| self.height_of(row)).sum()
    }

    fn paint_row(&self, ui: &Ui, row: usize, corner: Pos2) {
        let (palette, painter) = (ui.palette(), ui.painter());
        let rect = Rect::from_min_size(corner, vec2(self.widths.iter().sum(), self.height_of(row)));
        if row + 1 == self.rows.len() {
            painter.rect_filled(rect, 0, palette.current.fill.lerp_to_gamma(palette.card, 0.65));
        }
        painter.hline(
            rect.x_range(),
            rect.bottom() - 0.5,
            Stroke::new(1.0, if row == 0 { palette.muted } else { palette.rule }),
        );
        let mut left = corner.x;
        for (cell, width) in self.rows[row].1.iter().zip(self.widths) {
            painter.galley(pos2(left + PADDING, corner.y + PADDING), cell.clone(), palette.ink);
            left += width;
        }
    }

    pub fn paint(&self, ui: &Ui, mut corner: Pos2) {
        for row in 0..self.rows.len() {
            self.paint_row(ui, row, corner);
            corner.y += self.height_of(row);
        }
    }
}
