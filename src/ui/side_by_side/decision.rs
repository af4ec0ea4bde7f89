//! A chase rule's working for one move, filled in as it goes.

use egui::{Grid, RichText, ScrollArea, Ui};

use crate::chase::{Bar, ChaseAt, Decision, Rule};
use crate::explain;
use crate::maze::Dir;
use crate::text::{Message, msg, signed};
use crate::ui::Look;
use crate::ui::theme::BODY;
use crate::ui::widgets::prose;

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
            "[dx:Dx] = {} − {} = [dx:{dx}]      [dy:Dy] = {} − {} = [dy:{dy}]",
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

pub fn show(ui: &mut Ui, at: ChaseAt) {
    let rows = if at.run.rule == Rule::Arcade { arcade(ui, at) } else { next_step(ui, at) };
    let row_height = (ui.available_height() / 4.0 - 1.0).clamp(20.0, 36.0);
    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        Grid::new("decision").min_row_height(row_height).spacing([16.0, 0.0]).show(ui, |ui| {
            for (name, working) in rows {
                ui.label(RichText::new(ui.tr(name)).weak());
                match working {
                    Some(working) => ui.label(prose(ui, &working, BODY + 1.0)),
                    None => ui.weak("…"),
                };
                ui.end_row();
            }
        });
    });
}
