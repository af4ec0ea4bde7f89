//! The open and closed lists, as tables.

use egui::{Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::arrange::TABS;
use super::list_columns::{Columns, shown};
use super::motion::Motion;
use super::side::Drawn;
use super::vessel::{self, Vessel};
use super::{Request, Shared};
use crate::figure::{Tone, tray_size};
use crate::graph::Node;
use crate::search::{Algorithm, Names, Row, SearchAt};
use crate::text::{Message, msg};
use crate::ui::layout::{Carve, column};
use crate::ui::theme::regular;
use crate::ui::widgets::{Describe, one_line};
use crate::ui::{Look, paint};

const ROW_HEIGHT: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 17.0;
const BETWEEN: f32 = 10.0;
/// Of the open list, before the closed list gets more than its least.
const GOOD_ROWS: f32 = 8.0;
const LEAST_CLOSED_ROWS: f32 = 3.0;

pub fn least_width(at: SearchAt) -> f32 {
    (Columns::least(at).width() + vessel::WIDTH).ceil()
}

/// The rooms of the lists that wait, and then that of the closed list.
fn rooms(at: SearchAt, least: f32, mut room: Rect) -> Vec<Rect> {
    let waiting = if at.run.options.algorithm == Algorithm::Bidirectional { 2 } else { 1 };
    let across = ((room.width() + BETWEEN) / (least + BETWEEN)) as usize;
    let abreast = |room: Rect, count: usize| {
        let pitch = (room.width() + BETWEEN) / count as f32;
        let size = vec2(pitch - BETWEEN, room.height()).floor();
        (0..count).map(move |place| {
            Rect::from_min_size(room.min + vec2(pitch * place as f32, 0.0).round(), size)
        })
    };
    if across > waiting {
        return abreast(room, waiting + 1).collect();
    }
    let (tiers, trim) = (if across >= waiting { 1 } else { waiting }, ROW_HEIGHT + CAPTION_HEIGHT);
    let rows = ((room.height() - ROW_HEIGHT - tiers as f32 * (trim + 4.0)) / ROW_HEIGHT).floor();
    let own =
        (rows * 0.6).max(GOOD_ROWS).min(rows - LEAST_CLOSED_ROWS).max(rows / 2.0) / tiers as f32;
    let height = trim + own.floor().max(1.0) * ROW_HEIGHT;
    let mut rooms =
        Vec::from_iter((0..tiers).flat_map(|_| abreast(room.cut_top(height), waiting / tiers)));
    rooms.push(room);
    rooms
}

/// How well a pane of this size shows them, given their [`least_width`].
pub fn fit(at: SearchAt, least: f32, size: Vec2) -> f32 {
    let rooms = rooms(at, least, Rect::from_min_size(egui::Pos2::ZERO, size - vec2(0.0, TABS)));
    if rooms.iter().any(|room| room.height() < 2.0 * ROW_HEIGHT) {
        return -1.0;
    }
    let first = rooms[0];
    let rows = ((first.height() - ROW_HEIGHT - CAPTION_HEIGHT) / ROW_HEIGHT).floor() / GOOD_ROWS;
    let roomy = (first.width() / least - 1.0).min(0.25);
    (if rows < 1.0 { 0.6 * rows } else { 1.0 + 0.2 * (rows - 1.0).min(0.5) }) + 0.2 * roomy
}

struct Table<'a> {
    name: &'static str,
    title: Message,
    tone: Tone,
    rows: usize,
    entry: &'a dyn Fn(usize) -> Row,
    /// The row that matters most: the next to be taken, or the last closed.
    key_row: usize,
    /// What holds its entries, if they wait their turn.
    vessel: Option<Vessel>,
}

pub fn show(
    ui: &mut Ui,
    at: SearchAt,
    scene: Drawn,
    motion: &mut Motion,
    requests: &mut Vec<Request>,
) {
    let vessel = Some(Vessel::of(at.run.options.algorithm.takes()));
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
        vessel,
    };
    let done = |title| Table {
        name: "closed",
        title,
        tone: palette.closed,
        rows: closed,
        entry: &of_closed,
        key_row: closed.saturating_sub(1),
        vessel: None,
    };
    let closed_list = done(match at.run.options.tree || at.run.options.reopen {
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
                vessel,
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
                vessel: None,
            };
            vec![waiting(msg!("lists-stack", rows = open.len())), path]
        }
        _ => vec![waiting(msg!("lists-open", rows = open.len())), closed_list],
    };
    let pane = ui.max_rect();
    motion.advance(ui, at.step(), at.line, ui.gliding(scene.transport.shuffle_seconds()));
    for (table, rect) in tables.iter().zip(rooms(at, least_width(at), pane)) {
        table.show(&mut column(ui, table.name, rect), pane, at, scene, motion, requests);
    }
}

impl Table<'_> {
    /// Paints all but the rows, and returns their room.
    fn frame(&self, ui: &Ui, at: SearchAt) -> (Rect, Columns) {
        let mut room = ui.max_rect();
        let head = room.with_max_y(room.top() + ROW_HEIGHT);
        room.min = head.left_bottom() + vec2(vessel::WIDTH, 0.0);
        let columns = Columns::least(at).stretched(room.width() - 2.0);
        ui.interact(head, ui.scope_id().with("head"), Sense::hover())
            .describe(Role::ColumnHeader, self.title.clone());
        ui.painter().rect_filled(head, 4, self.tone.fill);
        let [first, second, third] = shown(at, ["F", "G", "H"].map(str::to_owned));
        let heads = [ui.tr(self.title.clone()), first, second, third, ui.tr(msg!("legend-parent"))];
        columns.paint(ui.painter(), head.with_min_x(room.left()), heads, self.tone.ink, true);
        // A whole number of rows, so that none is cut and the last can be scrolled to exactly.
        let height = room.height() - self.vessel.map_or(0.0, |_| CAPTION_HEIGHT);
        room.set_height((height / ROW_HEIGHT + 0.05).floor().max(1.0) * ROW_HEIGHT);
        if let Some(vessel) = self.vessel {
            vessel.paint(ui, room.with_min_x(head.left()), self.tone);
            let words = one_line(
                ui.painter(),
                ui.tr(vessel.caption()),
                regular(12.0),
                self.tone.ink,
                head.width(),
            );
            let caption =
                Rect::from_min_size(egui::pos2(head.left(), room.bottom() + 2.0), words.size());
            ui.interact(caption, ui.scope_id().with("caption"), Sense::hover())
                .describe(Role::Label, vessel.caption());
            ui.painter().galley(caption.min, words, self.tone.ink);
        }
        (room, columns)
    }

    fn show(
        &self,
        ui: &mut Ui,
        pane: Rect,
        at: SearchAt,
        scene: Drawn,
        motion: &mut Motion,
        requests: &mut Vec<Request>,
    ) {
        let (palette, names, shared) = (ui.palette(), &at.run.names, scene.shared);
        // On a round's board, it is a cell that is chosen.
        let is_same = |one: Node, other: Node| match names {
            Names::Round(_) => one.cell() == other.cell(),
            _ => one == other,
        };
        let (room, columns) = self.frame(ui, at);
        // A row on its way from another list is seen outside this one.
        let over_pane = ui.painter_at(pane);
        let ui = &mut column(ui, "rows", room);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(room.height());
        if let Some(row) = self.row_to_reveal(ui, at.line, shared) {
            area = area
                .vertical_scroll_offset(((row + 1) as f32 * ROW_HEIGHT - room.height()).max(0.0));
        }
        let fresh = Vec::from_iter(
            at.step_events().iter().filter_map(|event| Some(event.opened()?.number)),
        );
        area.show_rows(ui, ROW_HEIGHT, self.rows, |ui, rows| {
            for place in rows {
                let row @ Row { entry, .. } = (self.entry)(place);
                let texts = columns.texts(at, row);
                let (rect, response) =
                    ui.allocate_exact_size(vec2(room.width() - 2.0, ROW_HEIGHT), Sense::CLICK);
                response.describe(
                    Role::Row,
                    msg!(
                        "lists-row",
                        list = self.title.clone(),
                        cell = names.of(entry.node),
                        f = entry.f(),
                        g = entry.g,
                        h = entry.h,
                        parent = texts[4].as_str()
                    ),
                );
                requests.extend(response.hovered().then_some(Request::Point(entry.node)));
                requests.extend(response.clicked().then_some(Request::Select(entry.node)));
                if let Names::Tiles(tiles) = names {
                    response.on_hover_ui_at_pointer(|ui| {
                        let (_, rect) = ui.allocate_space(tray_size(tiles.tray) * 26.0);
                        paint::tray(ui, rect, tiles, entry.node, None);
                    });
                }
                if !room.shrink(1.0).intersects(rect) {
                    continue;
                }
                let pose = motion.pose(entry.number, rect.min - pane.min.to_vec2());
                let rect = Rect::from_min_size(pose.corner + pane.min.to_vec2(), rect.size());
                let is_crossing =
                    place == self.key_row && !room.expand(ROW_HEIGHT).contains_rect(rect);
                let mut painter =
                    if is_crossing { over_pane.clone() } else { ui.painter().clone() };
                painter.multiply_opacity(pose.opacity);
                // The next to be taken is what a class is asked to guess.
                if place == self.key_row && !(self.vessel.is_some() && scene.transport.is_asking())
                {
                    painter.rect_filled(rect, 4, self.tone.fill.lerp_to_gamma(palette.card, 0.45));
                }
                if self.vessel.is_some() && fresh.contains(&entry.number) {
                    painter.rect_stroke(
                        rect.shrink(0.5),
                        7,
                        Stroke::new(1.0, self.tone.ink),
                        StrokeKind::Inside,
                    );
                }
                if [shared.pointed, shared.selected]
                    .into_iter()
                    .flatten()
                    .any(|node| is_same(node, entry.node))
                {
                    painter.rect_stroke(rect, 4, Stroke::new(1.5, palette.ink), StrokeKind::Inside);
                }
                columns.paint(&painter, rect, texts, palette.ink, false);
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
