//! The key beside a board, drawn with the board's own marks.

use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::chase::Rule;
use crate::compare::RunAt;
use crate::figure::{Card, Figure, Gloss, Standing, centre, numbers_shown, sprite, square};
use crate::maze::{Dir, Maze, Pos};
use crate::search::{Algorithm, Takes};
use crate::text::{Message, msg};
use crate::ui::theme::{SMALL, bold, regular};
use crate::ui::widgets::one_line;
use crate::ui::{Look, paint};

/// Room for the longest legend.
pub const HEIGHT: f32 = 230.0;
/// Two lines, or a cell with its F, G and H.
pub const HEIGHT_UNDER: f32 = 2.0 * STRIP_HEIGHT;
const CELL: Pos = Pos::new(0, 0);
/// So that a huge maze is not read on every frame.
const CELLS_READ_FOR_MUD: usize = 128 * 128;

type Entry = (Message, fn(&mut Figure));

fn entries(at: RunAt, maze: &Maze) -> Vec<Entry> {
    let start: Entry =
        (msg!("legend-start"), |figure| sprite::start_flag(figure.pen(centre(CELL), 1.0)));
    let open: Entry = (msg!("legend-open"), |figure| figure.open_tile(square(CELL)));
    let closed: Entry = (msg!("legend-closed"), |figure| figure.closed_tile(square(CELL)));
    let current: Entry = (msg!("legend-current"), |figure| figure.current_tile(square(CELL)));
    let path: Entry = (msg!("legend-path"), |figure| figure.path_tile(square(CELL)));
    let mut entries: Vec<Entry> = match at {
        RunAt::Search(at) if !at.run.names.are_cells() => vec![
            (msg!("legend-nodes"), |figure| figure.pile(square(CELL), 3, figure.palette.closed)),
            open,
            current,
            (msg!("legend-bag"), |figure| sprite::marked_bag(figure.pen(centre(CELL), 1.0), 'A')),
            path,
            start,
        ],
        RunAt::Search(at) if at.limit().is_some() => vec![
            (msg!("legend-stack"), open.1),
            (msg!("legend-tried"), closed.1),
            current,
            (msg!("legend-way"), |figure| figure.way_tile(square(CELL))),
            (msg!("legend-cut-off"), |figure| figure.cut_off_tile(square(CELL))),
            path,
        ],
        RunAt::Search(at) if at.run.options.algorithm == Algorithm::Bidirectional => vec![
            open,
            (msg!("legend-from-goal"), |figure| figure.open_back_tile(square(CELL))),
            closed,
            current,
            (msg!("legend-meeting"), |figure| figure.meeting_tile(square(CELL))),
            path,
        ],
        RunAt::Search(_) => vec![
            open,
            closed,
            current,
            path,
            (msg!("legend-parent"), |figure| {
                figure.pointer(centre(CELL), Dir::Left, 0.5, figure.palette.ink)
            }),
            start,
        ],
        RunAt::Chase(at) if matches!(at.run.rule, Rule::AStar(_)) => vec![
            open,
            closed,
            (msg!("legend-plan"), |figure| {
                figure.line(pos2(0.15, 0.5), pos2(0.85, 0.5), 0.25, figure.palette.path.ink)
            }),
            start,
        ],
        RunAt::Chase(_) => vec![
            (msg!("legend-trail"), |figure| {
                figure.line(pos2(0.3, 0.5), pos2(0.7, 0.5), 0.6, figure.palette.thief.fill);
                figure.circle(centre(CELL), 0.14, figure.palette.thief.ink);
            }),
            (msg!("legend-move"), |figure| {
                figure.pointer(centre(CELL), Dir::Right, 0.6, figure.palette.thief.ink)
            }),
            (msg!("legend-blocked"), |figure| figure.no_entry(centre(CELL), 0.45)),
            start,
        ],
    };
    if matches!(at, RunAt::Search(at) if !at.run.audit.too_high.is_empty()) {
        entries.insert(0, (msg!("legend-too-high"), |figure| figure.too_high(centre(CELL), 0.6)));
    }
    if matches!(at, RunAt::Search(_))
        && maze.cells().take(CELLS_READ_FOR_MUD).any(|cell| maze.toll(cell) > 1)
    {
        entries.insert(0, (msg!("legend-mud"), |figure| figure.mud_corner(pos2(-0.2, 1.2), 2.0)));
    }
    entries
}

/// A cell with the letters of its numbers, if the cells have any. Returns the size that it took.
fn numbers_key(ui: &Ui, corner: Pos2, size: f32, at: RunAt) -> f32 {
    let RunAt::Search(at) = at else { return 0.0 };
    if !at.run.names.are_cells() {
        return 0.0;
    }
    paint::icon(ui, Rect::from_min_size(corner, Vec2::splat(size)), |figure| {
        figure.outline(square(CELL), 0.08, 0.025, figure.palette.muted);
        figure.f_g_h(
            centre(CELL),
            numbers_shown(at.run.options.algorithm, ["F", "G", "H"].map(str::to_owned)),
        );
    });
    size + 8.0
}

pub fn beside(ui: &Ui, room: Rect, at: RunAt, maze: &Maze) {
    let (icon, size) = if room.width() > 90.0 { (20.0, 15.0) } else { (15.0, 12.0) };
    let (entries, line, muted) = (entries(at, maze), icon + 7.0, ui.palette().muted);
    let key = if matches!(at, RunAt::Search(_)) { icon * 3.0 } else { 0.0 };
    let mut top = room.top().max(room.center().y - (key + line * entries.len() as f32) / 2.0);
    if top + key <= room.bottom() {
        top += numbers_key(ui, pos2(room.left(), top), key, at);
    }
    for (name, draw) in entries {
        let rect = Rect::from_min_size(pos2(room.left(), top), Vec2::splat(icon));
        if rect.bottom() <= room.bottom() {
            paint::icon(ui, rect, draw);
            let words = one_line(
                ui.painter(),
                ui.tr(name),
                regular(size),
                muted,
                room.width() - icon - 4.0,
            );
            ui.painter().galley(
                rect.right_center() + vec2(5.0, -words.size().y / 2.0),
                words,
                muted,
            );
        }
        top += line;
    }
}

pub fn under(ui: &Ui, mut room: Rect, at: RunAt, maze: &Maze) {
    room.min.x += numbers_key(ui, room.min, HEIGHT_UNDER, at);
    flow(ui, room, entries(at, maze));
}

/// From left to right, in as many lines as there is room for. What does not fit is left out.
fn flow(ui: &Ui, room: Rect, entries: impl IntoIterator<Item = Entry>) {
    let (mut corner, muted) = (room.min, ui.palette().muted);
    for (name, draw) in entries {
        let words = ui.painter().layout_no_wrap(ui.tr(name), regular(SMALL), muted);
        let width = STRIP_HEIGHT + 1.0 + words.size().x;
        if corner.x + width > room.right() {
            corner = pos2(room.left(), corner.y + STRIP_HEIGHT);
        }
        if corner.y + STRIP_HEIGHT > room.bottom() + 0.5 {
            return;
        }
        let icon = Rect::from_min_size(corner + vec2(0.0, 1.5), Vec2::splat(STRIP_HEIGHT - 3.0));
        paint::icon(ui, icon, draw);
        ui.painter().galley(icon.right_center() + vec2(4.0, -words.size().y / 2.0), words, muted);
        corner.x += width + 10.0;
    }
}

pub const STRIP_HEIGHT: f32 = 18.0;

/// The key under a graph or a tree of tiles. What does not fit is left out.
pub fn strip(ui: &Ui, room: Rect, gloss: Gloss) {
    fn card(figure: &mut Figure, standing: Standing) {
        figure.card(Card { rect: square(CELL).shrink(0.05), radius: 0.45, font: 0.8 }, standing);
    }
    let too_high: Entry = (msg!("legend-too-high"), |figure| figure.too_high(centre(CELL), 0.6));
    let (numbers, entries): (Message, Vec<Entry>) = match gloss {
        Gloss::Search(at, _) => {
            let (algorithm, is_graph) = (at.run.options.algorithm, at.run.names.graph().is_some());
            let [open, closed] = match algorithm.deepens() {
                true => [msg!("legend-stack"), msg!("legend-tried")],
                false => [msg!("legend-open"), msg!("legend-closed")],
            };
            let has_two_ends = algorithm == Algorithm::Bidirectional;
            let entries: [(bool, Entry); 11] = [
                (true, (open, |figure| card(figure, Standing::Open))),
                (
                    has_two_ends,
                    (msg!("legend-from-goal"), |figure| card(figure, Standing::OpenBack)),
                ),
                (true, (closed, |figure| card(figure, Standing::Closed))),
                (true, (msg!("legend-current"), |figure| card(figure, Standing::Current))),
                (
                    algorithm.deepens(),
                    (msg!("legend-cut-off"), |figure| card(figure, Standing::CutOff)),
                ),
                (!at.run.audit.too_high.is_empty(), too_high),
                (
                    has_two_ends && is_graph,
                    (msg!("legend-meeting"), |figure| {
                        figure.outline(square(CELL), 0.5, 0.16, figure.palette.path.ink)
                    }),
                ),
                (
                    is_graph && !algorithm.deepens(),
                    (msg!("legend-parent"), |figure| {
                        figure.pointer(centre(CELL), Dir::Left, 0.55, figure.palette.ink)
                    }),
                ),
                (
                    is_graph,
                    (msg!("legend-goal"), |figure| {
                        figure.outline(square(CELL), 0.5, 0.08, figure.palette.ink);
                        figure.outline(square(CELL).shrink(0.18), 0.32, 0.06, figure.palette.muted);
                    }),
                ),
                (
                    !is_graph,
                    (msg!("legend-folded"), |figure| {
                        figure.circle(centre(CELL), 0.5, figure.palette.rule);
                        figure.text(centre(CELL), "+", 0.8, figure.palette.ink, true);
                    }),
                ),
                (
                    !is_graph,
                    (msg!("legend-at-home"), |figure| {
                        figure.rect(square(CELL).shrink(0.1), 0.15, figure.palette.path.fill)
                    }),
                ),
            ];
            let sums =
                is_graph && matches!(algorithm.takes(), Takes::LowestF | Takes::NewestWithinF);
            let entries =
                entries.into_iter().filter_map(|(is_used, entry)| is_used.then_some(entry));
            (msg!("verbatim", text = if sums { "G+H=F" } else { "" }), entries.collect())
        }
        _ => {
            let edge: Entry = (msg!("legend-inconsistent"), |figure| {
                figure.line(pos2(0.15, 0.5), pos2(0.85, 0.5), 0.25, figure.palette.blocked.ink)
            });
            (
                msg!("legend-beside-truth"),
                vec![(too_high.0, |figure| card(figure, Standing::AtFault)), edge],
            )
        }
    };
    let numbers = ui.painter().layout_no_wrap(ui.tr(numbers), bold(SMALL), ui.palette().ink);
    let rest = room.with_min_x(room.left() + numbers.size().x + 12.0);
    ui.painter().galley(room.min + vec2(0.0, 1.0), numbers, ui.palette().ink);
    flow(ui, rest, entries.into_iter().map(|(name, draw)| (name.about_nodes(), draw)));
}
