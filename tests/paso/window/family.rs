//! Any two algorithms, the vigilance map and the experiments, in the window.

use egui::Key;

use super::Window;
use crate::support::{fenced, named};

const MAP: &str = "Vigilance map";

#[test]
fn either_side_takes_any_algorithm_and_a_dearer_path_is_explained() {
    let mut window = Window::showing(named("swamp"));
    for (menu, choice) in [("Algorithm", "Breadth first"), ("Algorithm on the right", "Dijkstra")] {
        window.press(menu);
        window.press(choice);
    }
    window.press("Last (End)");
    window.says("14 more than the best");
    window.says("path of cost 14");
    window.rests();
}

#[test]
fn one_button_goes_to_where_two_runs_part() {
    let cell = "show = 'side-by-side'\nmaze = 'pocket'\nleft = 'next-step'\nright = 'no-reverse'";
    let mut window = Window::reading(&fenced(&[cell]));
    window.press("First difference");
    window.says("Step 7 of");
}

#[test]
fn the_map_follows_the_target_while_it_is_still_held() {
    let mut window = Window::reading(&fenced(&["show = 'map'\nmaze = 'S.#.G'"]));
    window.says("Has no path: 2");
    window.click_at(window.cell(MAP, 5, (2, 0)));
    window.says("Catches him by a shortest path: 4");

    let mut window = Window::reading(&fenced(&["show = 'map'\nmaze = 'S..#.G'"]));
    window.says("Has no path: 3");
    window.button(window.cell(MAP, 6, (5, 0)), egui::PointerButton::Primary, true);
    window.hover_at(window.cell(MAP, 6, (1, 0)));
    window.run_steps(3);
    window.says("Has no path: 2");
}

#[test]
fn the_editor_and_the_game_lay_both_maps_over_their_boards() {
    for page in ["Editor", "The city game"] {
        let mut window = Window::showing(named("barrio"));
        window.press(page);
        window.press("Map");
        window.press("Fate of each start");
        window.says("Is trapped: ");
        window.press("Hiding places");
        window.until("The best place is safe from");
    }
}

#[test]
fn each_thief_takes_a_rule_of_his_own() {
    let mut window = Window::showing(named("barrio"));
    window.press("The city game");
    window.press("Rule of thief 2");
    window.press("Arcade");
    window.says("Rule of thief 1\nNext step");
    window.says("Rule of thief 2\nArcade");
}

#[test]
fn an_experiment_fills_its_table_and_saves_it() {
    let mut window =
        Window::reading(&fenced(&["show = 'experiment'\nmeasure = 'rules'\nmaze = 'wall'"]));
    window.press("Run it");
    window.until("Run it again");
    window.press("Table");
    // 816 of 992.
    window.says("Next step\n82.3");
    window.press("Save as CSV…");
    window.type_in("Folder", &window.file("").display().to_string());
    window.type_in("File name", "rules");
    window.keys(&[Key::Enter]);
    let saved = std::fs::read_to_string(window.file("rules.csv")).unwrap();
    assert!(saved.contains("Next step,82.2"), "{saved}");
}

#[test]
fn two_like_searches_are_headed_by_what_tells_them_apart() {
    let cell =
        "show = 'side-by-side'\nmaze = 'trap'\nright = 'astar'\nright-heuristic = 'euclidean'";
    let window = Window::reading(&fenced(&[cell]));
    window.says("H: Manhattan");
    window.says("H: Euclidean");
}
