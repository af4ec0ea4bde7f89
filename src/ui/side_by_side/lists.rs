//! The open and closed lists, as tables.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Request, Shared};
use crate::figure::{Tone, numbers_shown, tray_size};
use crate::graph::Node;
use crate::search::{Algorithm, Names, Row, SearchAt};
use crate::text::{Message, msg};
use crate::ui::layout::{Carve, column};
use crate::ui::theme::{SMALL, bold, regular};
use crate::ui::widgets::Describe;
use crate::ui::{Look, paint};

const ROW_HEIGHT: f32 = 20.0;
/// Where the columns after the first end, as shares of the width.
const COLUMN_ENDS: [f32; 4] = [0.5, 0.615, 0.73, 0.97];

const COLUMN_ENDS_WITH_NAMES: [f32; 4] = [0.44, 0.555, 0.67, 0.98];

const COLUMN_ENDS_WITH_STATES: [f32; 4] = [0.58, 0.68, 0.78, 0.98];
/// Three lists share the width, and each has only G.
const COLUMN_ENDS_FOR_G: [f32; 4] = [0.66, 0.66, 0.66, 0.98];

/// The share of the width that a number has.
fn number_share(ends: [f32; 4]) -> f32 {
    if ends == COLUMN_ENDS_FOR_G { 0.17 } else { ends[1] - ends[0] }
}

struct Table<'a> {
    name: &'static str,
    title: Message,
    tone: Tone,
    rows: usize,
    entry: &'a dyn Fn(usize) -> Row,
    /// The row that matters most: the next to be taken, or the last closed.
    key_row: usize,
}

pub fn show(ui: &mut Ui, at: SearchAt, shared: &Shared, requests: &mut Vec<Request>) {
    let palette = ui.palette();
    let (open, closed, way) = (at.open(), at.expanded(), at.way_here());
    let (forward, backward) = open.split_at(open.partition_point(|row| !row.entry.is_backward));
    let (of_forward, of_backward) = (|row| forward[row], |row| backward[row]);
    let (of_closed, of_way) = (|row| at.closed(row), |row: usize| at.run.row(way[row].number));
    let waiting = |title| Table {
        name: "open",
        title,
        tone: palette.open,
        rows: forward.len(),
        entry: &of_forward,
        key_row: 0,
    };
    let done = |title| Table {
        name: "closed",
        title,
        tone: palette.closed,
        rows: closed,
        entry: &of_closed,
        key_row: closed.saturating_sub(1),
    };
    let closed_list = done(match at.run.options.tree {
        true => msg!("lists-expanded", rows = closed),
        false => msg!("lists-closed", rows = closed),
    });
    let tables = match at.run.options.algorithm {
        Algorithm::Bidirectional => {
            let (title, rows) = (msg!("lists-backward", rows = backward.len()), backward.len());
            let other = Table {
                name: "backward",
                title,
                tone: palette.dy,
                rows,
                entry: &of_backward,
                key_row: 0,
            };
            vec![waiting(msg!("lists-forward", rows = forward.len())), other, closed_list]
        }
        own if own.deepens() => {
            let (title, rows) = (msg!("lists-path", rows = way.len()), way.len());
            let path = Table {
                name: "path",
                title,
                tone: palette.current,
                rows,
                entry: &of_way,
                key_row: rows.saturating_sub(1),
            };
            vec![waiting(msg!("lists-stack", rows = open.len())), path]
        }
        _ => vec![waiting(msg!("lists-open", rows = open.len())), closed_list],
    };
    // Names need the whole width, if there is height to spare.
    let mut room = ui.max_rect();
    let is_stacked = !at.run.names.are_cells() && room.height() > 200.0 && room.width() < 600.0;
    let rects = match (is_stacked, tables.len()) {
        (true, 2) => vec![room.cut_top((room.height() * 0.55).round()), room],
        (true, _) => {
            [&room.cut_top((room.height() * 0.55).round()).halves(10.0)[..], &[room]].concat()
        }
        (false, 2) => room.halves(10.0).into(),
        (false, _) => {
            let last = room
                .cut_right((room.width() / 3.0).round())
                .shrink2(vec2(3.0, 0.0))
                .translate(vec2(3.0, 0.0));
            [&room.halves(6.0)[..], &[last]].concat()
        }
    };
    for (table, rect) in tables.iter().zip(rects) {
        table.show(&mut column(ui, table.name, rect), at, shared, requests);
    }
}

/// A state of tiles goes by its number, and is spelt out where there is room.
fn name(at: SearchAt, node: Node, width: f32) -> String {
    match &at.run.names {
        Names::Tiles(tiles) if width > 280.0 && tiles.tray.places().len() < 10 => {
            format!("{}  {}", at.run.label(node), tiles.tray.name(node).replace(' ', ""))
        }
        Names::Tiles(_) => at.run.label(node),
        names => names.of(node),
    }
}

impl Table<'_> {
    fn show(&self, ui: &mut Ui, at: SearchAt, shared: &Shared, requests: &mut Vec<Request>) {
        let (line, shown) = (at.line, |numbers| numbers_shown(at.run.options.algorithm, numbers));
        let (palette, names) = (ui.palette(), &at.run.names);
        let ends = match names {
            _ if at.run.options.algorithm == Algorithm::Bidirectional => COLUMN_ENDS_FOR_G,
            Names::Graph(_) => COLUMN_ENDS_WITH_NAMES,
            Names::Round(_) | Names::Tiles(_) => COLUMN_ENDS_WITH_STATES,
            Names::Cells => COLUMN_ENDS,
        };
        // On a round's board, it is a cell that is chosen.
        let is_same = |one: Node, other: Node| match names {
            Names::Round(_) => one.cell() == other.cell(),
            _ => one == other,
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let (head, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let title = self.title.text(ui.lang());
        response.describe(Role::ColumnHeader, self.title.clone());
        ui.painter().rect_filled(head, 4, self.tone.fill);
        let [first, second, third] = shown(["F", "G", "H"].map(str::to_owned));
        let heads = [title, first, second, third, ui.tr(msg!("legend-parent"))];
        cells(ui, head, ends, heads, |_| bold(SMALL), self.tone.ink);

        // A whole number of rows, so that none is cut and the last can be scrolled to exactly.
        let fit = (ui.available_height() / ROW_HEIGHT + 0.2).max(1.0) as usize;
        let height = fit as f32 * ROW_HEIGHT;
        let mut area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(height)
            .max_height(height);
        if let Some(row) = self.row_to_reveal(ui, line, shared) {
            area = area.vertical_scroll_offset((row + 1).saturating_sub(fit) as f32 * ROW_HEIGHT);
        }
        area.show_rows(ui, ROW_HEIGHT, self.rows, |ui, rows| {
            for row in rows {
                let Row { entry, parent } = (self.entry)(row);
                let (rect, response) =
                    ui.allocate_exact_size(vec2(head.width(), ROW_HEIGHT), Sense::CLICK);
                let parent = parent.map_or("–".to_owned(), |parent| match names {
                    Names::Round(_) => parent.node.cell().to_string(),
                    _ => name(at, parent.node, 0.0),
                });
                response.describe(
                    Role::Row,
                    msg!(
                        "lists-row",
                        list = self.title.clone(),
                        cell = names.of(entry.node),
                        f = entry.f(),
                        g = entry.g,
                        h = entry.h,
                        parent = parent.as_str()
                    ),
                );
                requests.extend(response.hovered().then_some(Request::Point(entry.node)));
                requests.extend(response.clicked().then_some(Request::Select(entry.node)));
                if row == self.key_row {
                    ui.painter().rect_filled(
                        rect,
                        4,
                        self.tone.fill.lerp_to_gamma(palette.card, 0.6),
                    );
                }
                if let Names::Tiles(tiles) = names {
                    response.on_hover_ui_at_pointer(|ui| {
                        let (_, rect) = ui.allocate_space(tray_size(tiles.tray) * 26.0);
                        paint::tray(ui, rect, tiles, entry.node, None);
                    });
                }
                if [shared.pointed, shared.selected]
                    .into_iter()
                    .flatten()
                    .any(|node| is_same(node, entry.node))
                {
                    ui.painter().rect_stroke(
                        rect,
                        4,
                        Stroke::new(1.5, palette.ink),
                        StrokeKind::Inside,
                    );
                }
                let [first, second, third] = shown([entry.f(), entry.g, entry.h].map(|cost| {
                    if names.graph().is_some() { cost.in_full() } else { format!("{cost:.1}") }
                }));
                let texts = [name(at, entry.node, rect.width()), first, second, third, parent];
                // A digit is about two thirds of its size wide.
                let column = rect.width() * number_share(ends);
                let size = (1.42 * column
                    / texts[1..4].iter().map(String::len).max().unwrap_or(1) as f32)
                    .floor()
                    .min(14.0);
                cells(
                    ui,
                    rect,
                    ends,
                    texts,
                    |column| if column == 1 { bold(size) } else { regular(size) },
                    palette.ink,
                );
            }
        });
    }

    /// After a step, the key row; after the pointer moves on a board, that cell's row.
    fn row_to_reveal(&self, ui: &Ui, line: usize, shared: &Shared) -> Option<usize> {
        let pointed = shared.pointed.filter(|_| !ui.rect_contains_pointer(ui.max_rect()));
        let now = (line, self.rows, pointed);
        let before = ui.data_mut(|data| data.get_temp_mut_or(ui.scope_id(), None).replace(now));
        if before.is_none_or(|(line, rows, _)| (line, rows) != (now.0, now.1)) {
            return Some(self.key_row);
        }
        let node = pointed.filter(|_| before != Some(now))?;
        (0..self.rows).find(|&row| (self.entry)(row).entry.node == node)
    }
}

/// A name that is too long for its column is cut short.
fn cells(
    ui: &Ui,
    rect: Rect,
    ends: [f32; 4],
    texts: [String; 5],
    font: impl Fn(usize) -> FontId,
    colour: Color32,
) {
    let widths = [ends[0] - number_share(ends) * 0.85, 1.0, 1.0, 1.0, ends[3] - ends[2]]
        .map(|share| share * rect.width() - 3.0);
    for (column, text) in texts.into_iter().enumerate() {
        let is_name = text.contains(char::is_alphabetic) && !text.contains('·');
        let mut job = LayoutJob::simple_singleline(text, font(column), colour);
        job.wrap =
            TextWrapping::truncate_at_width(if is_name { widths[column] } else { f32::INFINITY });
        let galley = ui.painter().layout_job(job);
        let x =
            column.checked_sub(1).map_or(6.0, |after| rect.width() * ends[after] - galley.size().x);
        ui.painter().galley(
            pos2(rect.left() + x, rect.center().y - galley.size().y / 2.0),
            galley,
            colour,
        );
    }
}
