use egui::{Event, Key, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::support::{maze, named};

fn game(maze: paso::Maze) -> Window {
    let mut window = Window::showing(maze);
    window.press("The city game");
    window
}

/// Paul has stood still for ten seconds, and the game is paused.
fn ten_seconds_in() -> Window {
    let mut window = game(named("barrio"));
    window.keys(&[Key::ArrowDown]);
    window.wait(10.0);
    window.keys(&[Key::Space]);
    window
}

impl Window {
    /// Drags the playhead, while the timeline is still half a minute long.
    fn rewind_to(&mut self, seconds: f32) {
        let track = self.get_by_label("Timeline").rect().shrink(6.0);
        self.drag(track.center(), track.left_center() + vec2(track.width() * seconds / 30.0, 0.0));
    }
}

#[test]
fn the_game_waits_for_a_key_then_runs_until_paused() {
    let mut window = game(named("barrio"));
    window.rests();
    window.says("Press an arrow key");
    window.keys(&[Key::A]);
    window.wait(1.1);
    window.says("Paul at (7,11)");
    window.says("Budget: $100 of $1500");
    window.keys(&[Key::Space]);
    window.rests();
    window.says("Paul at (7,11)");
}

#[test]
fn speed_scales_game_time() {
    let mut window = game(named("barrio"));
    window.press("Speed");
    window.press("2×");
    window.keys(&[Key::ArrowRight]);
    window.wait(1.0);
    window.says("Paul at (13,11)");
}

#[test]
fn losing_focus_or_leaving_the_page_pauses() {
    let mut window = game(named("barrio"));
    window.keys(&[Key::ArrowLeft]);
    window.event(Event::WindowFocused(false));
    window.rests();
    window.says("Paul at (9,11)");
    window.keys(&[Key::ArrowLeft]);
    window.press("Side by side");
    window.rests();
    window.press("The city game");
    window.says("Paused.");
}

#[test]
fn turn_by_turn_nothing_moves_without_a_key() {
    let mut window = game(named("barrio"));
    window.press("Turn by turn");
    window.keys(&[Key::ArrowUp, Key::W, Key::Space, Key::ArrowLeft]);
    window.rests();
    window.says("Paul at (8,8)");
    window.keys(&[Key::Backspace]);
    window.says("Paul at (9,8)");
    window.keys(&[Key::Enter, Key::ArrowRight]);
    window.says("Paul at (10,8)");
}

#[test]
fn vigilance_is_marked_and_rewinding_undoes_it() {
    let mut window = ten_seconds_in();
    window.says("Both thieves are in vigilance");
    window.says("Thief 1: vigilance from 0:");
    window.rewind_to(0.7);
    window.says("Thief 1 at (2,1)");
    window.says("Thief 1\nNormal");
    window.keys(&[Key::ArrowLeft, Key::W]);
    window.says("Thief 1 at (1,1)");
    window.says(" / 0:10");
    window.rests();
}

#[test]
fn clicking_a_thief_opens_his_move_side_by_side() {
    let mut window = ten_seconds_in();
    window.rewind_to(0.7);
    window.press("Thief 2 at (16,1)");
    window.says(
        "thief 2 is at (17,1) and Paul at (9,11). |Dx| = 8 < |Dy| = 10, so he wants to go down;",
    );
    window.says("the corrector turns once and he goes left. A* would have gone left too, on a path of cost 18.");
    window.says("Step 1 of 18");
    window.keys(&[Key::Escape]);
    window.rewind_to(1.2);
    window.keys(&[Key::Num1]);
    window.says("and he goes left. A* would have gone right instead, on a path of cost 17.");
    window.press("Think");
    window.says("A* would have gone right instead");
    window.press("Settings");
    window.press("Table");
    window.says("You have changed this moment");
}

#[test]
fn playing_on_replaces_the_future() {
    let mut window = ten_seconds_in();
    window.rewind_to(2.25);
    window.keys(&[Key::Num1]);
    window.press("Play on from here");
    window.says("0:02.2 / 0:02.2");
    window.keys(&[Key::ArrowUp]);
    window.wait(0.4);
    window.says("Paul at (9,10)");
}

#[test]
fn the_same_keys_against_astar_lose_a_life() {
    let mut window = ten_seconds_in();
    window.press("Replay with A*");
    window.says("Next step: vigilance × 2, 0 lives lost\nA*: vigilance × 0, 1 life lost");
    window.wait(9.2);
    window.says("A thief caught Paul: 2 lives left.");
    window.wait(1.5);
    window.rests();
}

#[test]
fn a_game_is_won_or_lost_and_can_start_again() {
    let mut window = game(maze("S__G.."));
    window.keys(&[Key::ArrowRight]);
    window.wait(0.6);
    window.says("the thieves are in flight");
    window.rests();
    window.says("The city is safe! Your score: 3200.");
    window.press("Play again");
    window.keys(&[Key::ArrowDown]);
    window.wait(12.0);
    window.says("The thieves win this one.");
    window.rests();
    window.keys(&[Key::Enter]);
    window.says("Lives: 3");
}

#[test]
fn a_swipe_steers_and_a_tap_does_not() {
    let mut window = game(named("barrio"));
    window.press("Turn by turn");
    let at = window.get_by_label_contains("The city, with Paul").rect().center() + vec2(0.0, 90.0);
    window.drag(at, at + vec2(-10.0, 0.0));
    window.says("Paul at (9,11)");
    for (along, cell) in [(-80.0, "(8,11)"), (-80.0, "(7,11)"), (80.0, "(8,11)")] {
        window.drag(at, at + vec2(along, 20.0));
        window.says(&format!("Paul at {cell}"));
    }
}

#[test]
fn a_city_that_was_changed_is_put_back_by_picking_it() {
    let keys = ["show = 'city'", "id = 'own'", "maze = 'barrio'", "picker = true"];
    let mut book = crate::support::notebook(&crate::support::fenced(&keys));
    let (cell, text) = (book.document.cell("own").unwrap().clone(), named("barrio").to_string());
    let last_wall = text.rfind('#').unwrap();
    book.change(&cell, &paso::setup::Setup::new(maze(&format!("{}_", &text[..last_wall]))));
    let mut window = Window::reading(&book.write().unwrap());
    window.says("Reset this cell");
    window.press("Maze");
    window.get_all_by_label("The neighbourhood").last().unwrap().click();
    window.run_steps(3);
    window.omits("Reset this cell");
}

#[test]
fn a_replay_from_the_middle_of_vigilance_counts_only_what_follows() {
    // Whichever way he was about to pace, and from just before it is seen.
    for seconds in (8..19).map(|half| half as f32 / 2.0 + 0.2) {
        let mut window = ten_seconds_in();
        window.rewind_to(seconds);
        window.press("Replay with A*");
        window.says("Next step: vigilance × 2, 0 lives lost\nA*: vigilance × 0,");
    }
}

#[test]
fn a_game_that_is_cut_short_or_replaced_can_be_gone_back_to() {
    let mut window = ten_seconds_in();
    window.omits("Back to the earlier game");
    window.rewind_to(2.25);
    window.press("Play on from here");
    window.press("Back to the earlier game");
    window.says("0:02.2 / 0:10");
    window.press("New game");
    window.press("Back to the earlier game");
    window.says("0:02.2 / 0:10");
    window.drop_file("lane.maze", "S__G..");
    window.press("The city game");
    window.says("Paul at (3,0)");
    window.press("Back to the earlier game");
    window.says("The neighbourhood");
    window.says("0:02.2 / 0:10");
}
