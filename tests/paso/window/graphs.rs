//! Graphs in the window: stepping, the three views, and the editor.

use egui::{Event, Key, Modifiers};
use paso::world::Sample;

use super::*;
use crate::support::fenced;

const BOARD: &str = "Board of the graph";
const TEXT: &str = "The graph as text";

fn on(name: &str) -> Window {
    Window::new(
        Lang::En,
        PROJECTOR,
        Some(Opening::World(Sample::named(name).unwrap().world().into())),
    )
}

fn editing(name: &str) -> Window {
    let mut window = on(name);
    window.press("Editor");
    window
}

impl Window {
    fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.keys(&[key]);
            self.run_steps(2);
        }
    }

    fn enter(&mut self, text: &str) {
        self.event(Event::Text(text.to_owned()));
        self.run_steps(2);
        self.tap(&[Key::Enter]);
    }
}

#[test]
fn a_graph_is_stepped_beside_greedy_search_and_its_views_follow_the_cursor() {
    let mut window = on("romania");
    window.keys(&[Key::ArrowRight; 3]);
    window.says("Rimnicu Vilcea has the lowest F (220 + 193 = 413)");
    window.says("Fagaras has the lowest H (176)");
    window.omits("Draw walls");
    window.press("Table");
    window.says("2; Sibiu (393); Rimnicu Vilcea (413), Fagaras (415), Timisoara (447), Zerind (449), Oradea (671); Arad, Sibiu");
    window.omits("4; Fagaras");
    window.press("Tree");
    window.says("Search tree, with 9 entries");
    window.keys(&[Key::Home]);
    window.says("Search tree, with 1 entry");
    window.press("H");
    window.says("H is admissible and consistent.");
    window.rests();
}

#[test]
fn a_maze_has_the_table_and_the_tree_too() {
    let mut window = Window::reading(&fenced(&[
        "show = 'astar'",
        "maze = 'wall'",
        "pane = 'table'",
        "step = 2",
    ]));
    window.says("1; (1,2) 4; (2,2) 4, (1,1) 6, (0,2) 6, (1,3) 6; (1,2)");
    window.press("Tree");
    window.says("Search tree, with 7 entries");
}

#[test]
fn the_keys_move_the_start_and_the_search_is_run_again() {
    let mut window = on("shortcut");
    window.keys(&[Key::End]);
    window.says("because H is not consistent");
    for _ in 0..2 {
        window.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
        window.run_steps(2);
    }
    window.tap(&[Key::S, Key::Home]);
    window.omits("only the start, S,");
    window.says("You have changed this graph.");
    window.press("Restore it");
    window.says("only the start, S,");
}

#[test]
fn a_graph_is_built_by_keyboard_alone_and_each_step_can_be_undone() {
    let mut window = editing("towns");
    window.press("New");
    window.press("Empty graph");
    window.tap(&[Key::N, Key::S, Key::N, Key::G, Key::Enter]);
    window.enter("Far Town");
    window.tap(&[Key::J, Key::ArrowLeft, Key::J]);
    window.enter("2,5");
    window.says("start: A\ngoal: Far Town\n\nFar Town - A: 2.5\n");
    window.says("path of cost 2.5");

    window.tap(&[Key::D]);
    window.says("there is no path");
    window.tap(&[Key::D, Key::ArrowLeft, Key::H]);
    window.enter("7");
    window.press("Check H");
    window.says("it is too high at 1 node");

    for _ in 0..4 {
        window.press("Undo (Ctrl+Z)");
    }
    window.says("Far Town - A: 1\n");
    window.press("Redo (Ctrl+Y)");
    window.press("Compare");
    window.keys(&[Key::End]);
    window.says("Path of cost 2.5");
}

#[test]
fn the_pointer_adds_and_drags_nodes() {
    let mut window = editing("shortcut");
    window.type_in(TEXT, "start: S\ngoal: G\nS - G: 2\nat(S) = 0, 0\nat(G) = 4, 0");
    let board = window.get_by_label(BOARD).rect();
    window.drag(board.left_center() + vec2(50.0, 0.0), board.left_center() + vec2(50.0, 90.0));
    window.run_steps(2);
    window.omits("at(S) = 0, 0\n");
    window.says("at(G) = 4, 0");
    let corner = board.right_top() + vec2(-90.0, 70.0);
    for pressed in [true, false, true, false] {
        window.event(Event::PointerMoved(corner));
        window.event(Event::PointerButton {
            pos: corner,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.run_steps(3);
    window.says("node: A");
}

#[test]
fn faulty_text_names_its_line_and_the_last_good_graph_is_kept_over_a_restart() {
    let mut window = editing("shortcut");
    window.type_in(TEXT, "start: S\ngoal: G\nS - G: 12");
    window.type_in(TEXT, "start: S\ngoal: G\nS - G: -1");
    window.says("Line 3: -1 is negative");
    window.says("path of cost 12");
    assert!(window.state_mut().save());

    let mut again = Window::at_home(window.1.clone(), Lang::En, PROJECTOR, None);
    let resume = again.text().lines().find(|line| line.starts_with("Continue")).unwrap().to_owned();
    again.press(&resume);
    again.press("Editor");
    again.says("S - G: 12");
    again.press("New");
    again.press("A maze instead");
    again.omits(TEXT);
    again.press("Gallery");
    again.press("Your graph, 2 nodes");
    again.says("S - G: 12");
}
