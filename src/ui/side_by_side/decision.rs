//! Next-step's working for one move, filled in as it goes.

use egui::{Grid, RichText, ScrollArea, Ui};

use crate::chase::{ChaseAt, Decision, Event};
use crate::explain;
use crate::maze::Dir;
use crate::text::{msg, signed};
use crate::ui::Look;
use crate::ui::theme::BODY;
use crate::ui::widgets::prose;

pub fn show(ui: &mut Ui, at: ChaseAt) {
    let Decision { from, offset, axis, wish, reversed, blocked, walked, .. } = at.decision();
    let target = at.run.target;
    let way = |dir: Dir| format!("{} {}", dir.arrow(), ui.tr(dir.name()));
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
    let mut tries: Vec<String> = blocked
        .iter()
        .map(|&dir| {
            format!("[blocked:{} ✗]", if blocked.len() > 2 { dir.arrow().into() } else { way(dir) })
        })
        .collect();
    match (walked, blocked.last()) {
        (Some(_), None) => tries.push(ui.tr(msg!("decision-no-turn"))),
        (Some(dir), _) => tries.push(format!("[thief:{} ✓]", way(dir))),
        (None, Some(last)) if at.event() != Event::BoxedIn => {
            tries.push(format!("{} ?", way(last.clockwise())))
        }
        (None, _) => {}
    }
    let rows = [
        (msg!("decision-measure"), measure),
        (msg!("decision-compare"), axis.and(offset).map(explain::comparison)),
        (msg!("decision-wish"), wished),
        (msg!("decision-corrector"), (!tries.is_empty()).then(|| tries.join("   ↻   "))),
    ];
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
