//! Puzzles in the window: sliding, searching and playing, and Paul's round.

use egui::Key;
use paso::world::Sample;

use super::*;
use crate::support::fenced;

fn on(name: &str) -> Window {
    Window::new(
        Lang::En,
        PROJECTOR,
        Some(Opening::World(Sample::named(name).unwrap().world().into())),
    )
}

#[test]
fn tiles_are_searched_as_a_tree_and_the_solution_is_played() {
    let mut window = on("five-moves");
    window.keys(&[Key::ArrowRight]);
    window.says("Search tree, with 4 entries");
    window.says("1 2 / 4 5 3 / 7 8 6, F 5, G 1, H 4, parent #1");
    window.omits("Draw walls");
    window.keys(&[Key::End]);
    window.says("Path of cost 5");
    window.press("Solution");
    window.keys(&[Key::ArrowRight]);
    window.says("Tile 4 slides down. Moves left: 4.");
    window.keys(&[Key::End]);
    window.says("Solved, in 5 moves.");
    window.rests();
}

#[test]
fn a_student_slides_the_tiles_and_searches_from_where_they_are() {
    let mut window = on("five-moves");
    window.press("Slide");
    window.press("Slide tile 4 down");
    window.says("You have made 1 move. Out of place: 4.");
    window.keys(&[Key::ArrowDown]);
    window.says("You have made 1 move.");
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowUp, Key::ArrowUp] {
        window.keys(&[key]);
    }
    window.says("Solved, in 5 moves. It cannot be done in fewer.");
    window.press("Take back");
    window.press("Take back");
    window.press("Search from here");
    window.keys(&[Key::End]);
    window.says("Path of cost 2");
    window.press("Restore it");
    window.press("Slide");
    window.says("Tiles: 4 1 2 / _ 5 3 / 7 8 6");
    window.rests();
}

#[test]
fn a_typed_or_shuffled_puzzle_is_kept_over_a_restart_and_a_faulty_one_is_not_taken() {
    let mut window = Window::reading(&fenced(&[
        "show = 'astar'",
        "id = 'own'",
        "puzzle = 'eight'",
        "pane = 'slide'",
    ]));
    let tray = |window: &Window| {
        window.text().lines().find(|line| line.starts_with("Tiles: ")).unwrap().to_owned()
    };
    window.press("Shuffle");
    let first = tray(&window);
    window.press("Shuffle");
    assert_ne!(tray(&window), first);
    for (typed, said) in [
        ("1 2 / 2 _", "Tile 2 is there twice"),
        ("2 1 / 3 _", "has no solution"),
        ("1 2 3 / _ 4 5", "Tiles: 1 2 3 / _ 4 5"),
    ] {
        window.type_in("Start", typed);
        window.keys(&[Key::Enter]);
        window.run_steps(2);
        window.says(said);
    }
    assert!(window.state_mut().save());
    let lesson = Some(Opening::Notebook(window.file("lesson.md")));
    let mut again = Window::at_home(window.1.clone(), Lang::En, PROJECTOR, lesson);
    let resume = again.text().lines().find(|line| line.starts_with("Continue")).unwrap().to_owned();
    again.press(&resume);
    again.says("Tiles: 1 2 3 / _ 4 5");
}

#[test]
fn a_search_that_outgrows_its_budget_says_how_far_it_got() {
    let mut window =
        Window::reading(&fenced(&["show = 'astar'", "puzzle = 'fifteen'", "algo = 'bfs'"]));
    window.keys(&[Key::End]);
    window.says("outgrew its budget after");
    window.says("It may need to keep all 10");
    window.keys(&[Key::ArrowLeft]);
    window.says("has waited longest");
}

#[test]
fn one_cell_of_a_round_is_many_nodes_and_paul_walks_both_routes() {
    let mut window = on("round");
    window.says("Nearest bag");
    window.keys(&[Key::End]);
    let board = window.get_all_by_label(SEARCH).next().unwrap().rect();
    window.click_at(board.center() + vec2(0.0, board.height() * 2.0 / 7.0));
    window.says("The cell (6,5) holds 2 nodes so far.");
    window.says("A left: F = 16 + 9 = 25, expanded");
    window.press("Race");
    window.says("Paul sets off from (6,3), with 6 bags to collect.");
    window.keys(&[Key::End]);
    window.says("Cost 35: 10 more");
    window.rests();
}

#[test]
fn a_search_with_a_limit_shows_it_with_its_stack_and_one_from_both_ends_has_two_lists() {
    let cell = |algo: &str, step: &str| {
        Window::reading(&fenced(&["show = 'astar'", "graph = 'romania'", algo, step]))
    };
    let window = cell("algo = 'ida'", "step = 3");
    for words in [
        "Limit: F ≤ 393",
        "Stack · 1: Sibiu, F 393",
        "Path · 1: Arad",
        "cuts off Timisoara, Zerind",
    ] {
        window.says(words);
    }
    cell("algo = 'ids'", "step = 2").says("Limit: 1 move");
    let window = cell("algo = 'bidirectional'", "step = 3");
    for words in ["From the goal: Bucharest", "Open → · 3: Zerind", "Open ← · 4: Urziceni"] {
        window.says(words);
    }
}
