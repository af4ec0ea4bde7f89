//! All that a script can use, in one table.

use egui::{Grid, Label, RichText, Ui};

use crate::script::{Language, Role};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::widgets::fold;

type Row = (bool, &'static str, Message);

fn of_problem(role: Role) -> Vec<Row> {
    let is_search = role == Role::Search;
    vec![
        (!is_search, "node", msg!("api-node")),
        (true, "problem.start", msg!("api-start")),
        (true, "problem.goal, problem.goals", msg!("api-goals")),
        (is_search, "problem.is_goal(node)", msg!("api-is-goal")),
        (is_search, "problem.neighbours(node)", msg!("api-neighbours")),
        (is_search, "problem.h(node)", msg!("api-h")),
    ]
}

fn of_maze(role: Role) -> Vec<Row> {
    let moves = matches!(role, Role::Chaser | Role::Pilot);
    vec![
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
    ]
}

pub fn table(ui: &mut Ui, role: Role, language: Language) {
    let is_python = language == Language::Python;
    let has_problem = is_python && matches!(role, Role::Search | Role::Heuristic);
    let mut rows = if has_problem { of_problem(role) } else { of_maze(role) };
    rows.extend([
        (role != Role::Search, "free(x, y), cost(x, y)", msg!("api-free")),
        (role != Role::Search, "width, height", msg!("api-size")),
        (!is_python, "abs, min, max, sqrt", msg!("api-maths")),
        (is_python, "import", msg!("api-import")),
        (true, "print(value)", msg!("api-print")),
        (!is_python, "return", msg!("api-returns", wanted = role.wanted())),
        (is_python, "return", msg!("api-python-returns", wanted = role.wanted())),
    ]);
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
