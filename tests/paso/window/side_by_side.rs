use egui::accesskit::Toggled;
use egui::{Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{CHASE, SEARCH, Window};
use crate::support::{maze, named};

impl Window {
    fn lit_code(&self) -> Vec<String> {
        let lines = self.query_all_by_role(Role::ListItem).map(|node| node.accesskit_node());
        lines
            .filter(|line| {
                line.toggled() == Some(Toggled::True) || line.is_selected() == Some(true)
            })
            .filter_map(|line| line.label())
            .collect()
    }
}

#[test]
fn buttons_step_both_sides() {
    let mut window = Window::showing(named("wall"));
    window.says("Step 0 of 13");
    window.press("Forward (→)");
    window.press("Forward (→)");
    window.says("(2,2) has the lowest F (1 + 3 = 4), so A* closes it and opens (2,1), (2,3).");
    window.says("|Dx| = 3 > |Dy| = 0, so he wants to go right; that is blocked, so the corrector turns once and he goes down.");
    window.says("Open · 5: (2,1), F 6, G 2, H 4, parent (2,2)\nOpen · 5: (2,3), F 6");
    window.says("Closed · 2: (2,2), F 4, G 1, H 3, parent (1,2)");
    window.press("Back (←)");
    window.says("(1,2) is the only open cell");
    window.press("Last (End)");
    window.says("path of cost 8, found in 12 expansions");
    window.says("Caught in 8 steps");
    window.says("Closed · 12: (5,1)");
    window.press("First (Home)");
    window.says("Step 0 of 13");
    window.rests();
}

#[test]
fn keys_step_by_line_and_light_the_code() {
    let mut window = Window::showing(named("wall"));
    window.press("Pseudocode");
    window.keys(&[Key::ArrowRight, Key::ArrowDown]);
    window.says("(2,2) has the lowest F (1 + 3 = 4), so A* takes it.");
    window.says("His place (2,2) minus Paul's (5,2) gives Dx = −3 and Dy = 0.");
    assert_eq!(
        window.lit_code(),
        [
            "take the cell with the lowest F = G + H",
            "Dx = thief.x − Paul.x;  Dy = thief.y − Paul.y"
        ]
    );
    window.press("Rust");
    window.keys(&[Key::ArrowRight; 3]);
    assert_eq!(window.lit_code()[0], "for (next, cost) in space.neighbours(current) {");
    window.says("The way right is blocked, so the corrector turns clockwise and tries down.");
    window.keys(&[Key::L]);
    window.says("Step 2 of 13");
}

#[test]
fn vigilance_is_named_when_the_state_repeats_and_not_before() {
    let mut window = Window::showing(named("pocket"));
    window.keys(&[Key::ArrowRight; 6]);
    window.omits("igilance");
    window.keys(&[Key::ArrowRight]);
    window.says("He is back at (5,5), just as in step 5, so he will repeat the same moves for ever: this is vigilance.");
}

#[test]
fn the_scrubber_goes_anywhere() {
    let mut window = Window::showing(named("trap"));
    let rail = window.get_by_label("Position in the run").rect();
    window.drag(rail.left_center() + vec2(5.0, 0.0), rail.center());
    window.says("Step 14 of 28");
    window.says("14 expanded");
    window.drag(rail.center(), rail.right_center() + vec2(80.0, 0.0));
    window.says("Path of cost 12");
}

#[test]
fn play_keeps_its_speed_pauses_and_stops_at_the_end() {
    let mut window = Window::showing(named("trap"));
    window.keys(&[Key::Space]);
    window.wait(3.2);
    window.says("Step 4 of 28");
    window.press("Pause (Space)");
    window.rests();
    window.says("Step 4 of 28");
    window.keys(&[Key::Plus; 4]);
    window.press("Play (Space)");
    window.wait(2.0);
    window.says("Step 28 of 28");
    window.says("Play (Space)");
    window.rests();
}

#[test]
fn dragging_an_end_reruns_both_sides_before_it_is_dropped() {
    let mut window = Window::showing(named("trap"));
    window.keys(&[Key::End]);
    window.button(window.cell(SEARCH, 9, (7, 3)), PointerButton::Primary, true);
    for (cell, cost) in [((4, 3), 3), ((5, 3), 3), ((3, 3), 2)] {
        window.hover_at(window.cell(SEARCH, 9, cell));
        window.run_steps(2);
        window.says(&format!("Path of cost {cost}"));
        window.says(&format!("Caught in {cost} steps"));
    }
    window.button(window.cell(SEARCH, 9, (3, 3)), PointerButton::Primary, false);
    window.drag(window.cell(CHASE, 9, (1, 3)), window.cell(CHASE, 9, (3, 3)));
    window.says("The start, (3,3), is already the goal");
    window.says("he catches him in 0 steps");
    window.press("Restore it");
    window.says("Path of cost 12");
}

#[test]
fn walls_come_and_go_and_never_bury_an_end() {
    let mut window = Window::showing(named("trap"));
    window.keys(&[Key::End]);
    window.click_at(window.cell(CHASE, 9, (5, 3)));
    window.says("Path of cost 6");
    window.says("Caught in 6 steps");
    window.press("Draw walls");
    window.click_at(window.cell(SEARCH, 9, (7, 3)));
    window.says("Path of cost 6");
    window.drag(window.cell(SEARCH, 9, (6, 0)), window.cell(SEARCH, 9, (6, 6)));
    window.says("so there is no path to the goal");
    window.says("Vigilance");
}

#[test]
fn the_keyboard_alone_edits_a_maze() {
    let mut window = Window::showing(maze("S..G\n...."));
    window.keys(&[Key::End]);
    // The first press chooses the start.
    window.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
    window.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
    window.keys(&[Key::W]);
    window.says("Path of cost 5");
    window.key_press_modifiers(Modifiers::SHIFT, Key::ArrowDown);
    window.keys(&[Key::G]);
    window.says("Path of cost 2");
}

#[test]
fn a_cells_history_leads_back_to_its_lines() {
    let mut window = Window::showing(named("better-parent"));
    window.keys(&[Key::End]);
    window.click_at(window.cell(SEARCH, 7, (3, 2)));
    window.says("Step 4  (3,2) is new: it joins the open list with parent (3,1)");
    window.get_by_label_contains("its G drops from 4 to 2").click();
    window.run_steps(3);
    window.says("5 expanded");
    window.omits("(3,2) is not the goal");
}

#[test]
fn settings_rerun_both_sides() {
    let mut window = Window::showing(named("wall"));
    window.keys(&[Key::End]);
    window.press("Settings");
    window.press("The oldest");
    window.says("found in 24 expansions");
    window.press("Listing");
    window.says("Vigilance");
    window.press("↑ up");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::Home, Key::ArrowRight]);
    window.says("opens (2,2), (1,3), (0,2), (1,1).");
}

#[test]
fn a_race_plots_distance_and_work() {
    let mut window = Window::showing(named("trap"));
    window.press("Race");
    window.keys(&[Key::ArrowRight; 3]);
    window.says("● A*: 9\n◆ Next step: 13");
    window.says("◆ Next step: 3\n");
    window.keys(&[Key::End]);
    window.says("Caught in 12 steps");
    window.says("Vigilance");
    window.rests();
}

#[test]
fn a_maze_with_no_ends_asks_for_them_even_in_one_cell() {
    let mut window = Window::showing(maze("#"));
    window.says("This maze has no start (S). Click a cell");
    window.click_at(window.cell("Board of the maze", 1, (0, 0)));
    window.says("This maze has no goal (G). Click a cell");
    window.click_at(window.cell("Board of the maze", 1, (0, 0)));
    window.keys(&[Key::End]);
    window.says("a path of cost 0, with no expansion");
}

#[test]
fn a_long_run_stops_at_its_budget_and_can_be_run_whole() {
    let field = format!("{}\n", ".".repeat(150)).repeat(150);
    let mut window = Window::showing(maze(&format!("S\n{field}{}\nG", "#".repeat(150))));
    window.keys(&[Key::End]);
    window.says("It had reached F = 372, with 151 on the open list. It may need to expand all 22 950 cells.");
    window.press("Run it all");
    window.says("The open list is empty after 22650 expansions");
    window.press("See all");
    window.rests();
}
