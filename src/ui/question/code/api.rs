//! All that a script can use, in one table.

use egui::{Grid, Label, RichText, Ui};

use crate::script::Role;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::widgets::fold;

pub fn table(ui: &mut Ui, role: Role) {
    let moves = matches!(role, Role::Chaser | Role::Pilot);
    let rows = [
        (role != Role::Heuristic, "x, y", msg!("api-own-cell")),
        (role == Role::Heuristic, "x, y", msg!("api-guessed-cell")),
        (role == Role::Chaser, "target_x, target_y", msg!("api-target")),
        (role == Role::Heuristic, "goal_x, goal_y", msg!("api-goal")),
        (role == Role::Target, "player_x, player_y", msg!("api-player")),
        (role == Role::Target, "facing", msg!("api-facing")),
        (role == Role::Target, "blinky_x, blinky_y", msg!("api-blinky")),
        (role == Role::Pilot, "ghosts", msg!("api-ghosts")),
        (role == Role::Pilot, "food(x, y)", msg!("api-food")),
        (moves, "last", msg!("api-last")),
        (moves, "memory", msg!("api-memory")),
        (moves, "can_go(way)", msg!("api-can-go")),
        (role != Role::Heuristic, "clockwise(way), opposite(way)", msg!("api-clockwise")),
        (role != Role::Heuristic, "step_x(way), step_y(way)", msg!("api-step")),
        (true, "free(x, y), cost(x, y)", msg!("api-free")),
        (true, "width, height", msg!("api-size")),
        (true, "abs, min, max, sqrt", msg!("api-maths")),
        (true, "print(value)", msg!("api-print")),
        (true, "return", msg!("api-returns", wanted = role.wanted())),
    ];
    fold(ui, msg!("code-api"), |ui| {
        Grid::new("api")
            .min_row_height(22.0)
            .min_col_width(160.0)
            .max_col_width(380.0)
            .spacing([16.0, 3.0])
            .show(ui, |ui| {
                for (_, code, meaning) in rows.into_iter().filter(|row| row.0) {
                    ui.add(
                        Label::new(RichText::new(code).monospace().color(ui.palette().open.ink))
                            .extend(),
                    );
                    ui.add(Label::new(ui.tr(meaning)).wrap());
                    ui.end_row();
                }
            });
    });
}
