//! A chase rule's working for one move, filled in as it goes.

use egui::{Label, RichText, Ui, Vec2};

use crate::chase::{Bar, ChaseAt, Decision, Rule};
use crate::explain;
use crate::maze::Dir;
use crate::text::{Message, msg, signed};
use crate::ui::Look;
use crate::ui::layout::{column, row};
use crate::ui::theme::{BODY, regular, width_of};
use crate::ui::widgets::fitted;

/// Between two sums on one line.
const APART: &str = "      ";

type Rows = Vec<(Message, Option<String>)>;

fn way(ui: &Ui, dir: Dir) -> String {
    format!("{} {}", dir.arrow(), ui.tr(dir.name()))
}

fn next_step(ui: &Ui, at: ChaseAt) -> Rows {
    let decision = at.decision();
    let trying = decision.trying().filter(|_| (1..4).contains(&decision.blocked.len()));
    let Decision { from, offset, axis, wish, reversed, blocked, walked, retreats, .. } = decision;
    let (target, way) = (at.run.target, |dir| way(ui, dir));
    let measure = offset.map(|(dx, dy)| {
        let (dx, dy) = (signed(dx), signed(dy));
        format!(
            "[dx:Dx] = {} − {} = [dx:{dx}]{APART}[dy:Dy] = {} − {} = [dy:{dy}]",
            from.x, target.x, from.y, target.y
        )
    });
    let wished = wish.map(|wish| match reversed {
        Some(away) => ui.tr(msg!("decision-fleeing", wish = way(wish), away = way(away))),
        None => format!("[thief:{}]", way(wish)),
    });
    let crossed = |&(dir, _): &(Dir, Bar)| {
        format!("[blocked:{} ✗]", if blocked.len() > 1 { dir.arrow().into() } else { way(dir) })
    };
    let mut tries: Vec<String> = blocked.iter().map(crossed).collect();
    tries.extend(match walked {
        Some(_) if blocked.is_empty() => Some(ui.tr(msg!("decision-no-turn"))),
        Some(dir) if retreats => Some(ui.tr(msg!("decision-retreat", arrow = dir.arrow()))),
        Some(dir) => Some(format!("[thief:{} ✓]", way(dir))),
        None => trying.map(|dir| format!("{} ?", way(dir))),
    });
    vec![
        (msg!("decision-measure"), measure),
        (msg!("decision-compare"), axis.and(offset).map(explain::comparison)),
        (msg!("decision-wish"), wished),
        (
            msg!("decision-corrector"),
            (!tries.is_empty()).then(|| tries.join(if retreats { "  " } else { "   ↻   " })),
        ),
    ]
}

fn arcade(ui: &Ui, at: ChaseAt) -> Rows {
    let Decision { blocked, weighed, walked, .. } = at.decision();
    let working = |dir| match (
        blocked.iter().find(|bar| bar.0 == dir),
        weighed.iter().find(|weight| weight.0 == dir),
    ) {
        (Some((_, Bar::Wall)), _) => Some(ui.tr(msg!("decision-wall"))),
        (Some(_), _) => Some(ui.tr(msg!("decision-way-back"))),
        (_, Some((_, squared))) if walked == Some(dir) => {
            Some(format!("Dx² + Dy² = [thief:{squared} ✓]"))
        }
        (_, weight) => weight.map(|(_, squared)| format!("Dx² + Dy² = {squared}")),
    };
    [Dir::Up, Dir::Left, Dir::Down, Dir::Right]
        .map(|dir| (msg!("verbatim", text = way(ui, dir)), working(dir)))
        .into()
}

/// From this width, each line of the working goes beside its name.
const WIDE: f32 = 380.0;

/// How well a pane's body of this size shows it.
pub fn fit(size: Vec2) -> f32 {
    let good = if size.x >= WIDE { 84.0 } else { 215.0 };
    if size.y < good { 0.0 } else { 1.0 + 0.1 * (size.y / good - 1.0).min(0.5) }
}

pub fn show(ui: &mut Ui, at: ChaseAt) {
    let rows = if at.run.rule == Rule::Arcade { arcade(ui, at) } else { next_step(ui, at) };
    let (mut room, is_wide) = (ui.max_rect(), ui.max_rect().width() >= WIDE);
    let height = (room.height() / 4.0).min(if is_wide { 36.0 } else { 66.0 }).floor();
    let names = rows.iter().map(|(name, _)| width_of(ui, &ui.tr(name.clone()), regular(BODY)));
    let indent = names.fold(0.0, f32::max) + 12.0;
    for (place, (name, working)) in rows.into_iter().enumerate() {
        let line = room.with_max_y(room.top() + height);
        room.min.y += height;
        let (first, second) = match is_wide {
            true => line.split_left_right_at_x(line.left() + indent),
            false => line.split_top_bottom_at_y(line.top() + 19.0),
        };
        let ui = &mut column(ui, &place.to_string(), line);
        row(ui, "name", first).label(RichText::new(ui.tr(name)).weak());
        let mut ui =
            if is_wide { row(ui, "working", second) } else { column(ui, "working", second) };
        match working {
            Some(working) => {
                let working = if is_wide { working } else { working.replace(APART, "\n") };
                ui.add(Label::new(fitted(&ui, &working, BODY + 1.0, second.size())).wrap())
            }
            None => ui.weak("…"),
        };
    }
}
