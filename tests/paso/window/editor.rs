//! The maze editor in the window.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use paso::Lang;
use paso::maze::generate::{Generator, Recipe};
use paso::notebook::course;
use paso::ui::Opening;

use super::{PROJECTOR, Window};
use crate::support::{fenced, maze};

/// On the blank maze: 15 × 11, from (2,5) to (12,5).
fn editor() -> Window {
    Window::new(Lang::En, PROJECTOR, Some(Opening::Lesson(course::EDITOR)))
}

impl Window {
    /// The middle of a cell, when a maze of this size is seen whole.
    fn spot(&self, (width, height): (i32, i32), (x, y): (i32, i32)) -> Pos2 {
        let (room, size) =
            (self.get_by_label("Board of the editor").rect(), vec2(width as f32, height as f32));
        let pixels = (room.size() / size).min_elem().min(104.0).floor();
        room.center() + (vec2(x as f32 + 0.5, y as f32 + 0.5) - size / 2.0) * pixels
    }

    fn at(&self, cell: (i32, i32)) -> Pos2 {
        self.spot((15, 11), cell)
    }

    fn chord(&mut self, modifiers: Modifiers, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key_press_modifiers(modifiers, key));
        self.run_steps(3);
    }

    fn send(&mut self, event: Event) {
        self.event(event);
        self.run_steps(3);
    }
}

#[test]
fn the_routes_follow_a_stroke_and_a_fast_one_leaves_no_gap() {
    let mut window = editor();
    window.says("A* finds a path of cost 10. The thief catches Paul in 10 steps.");
    window.button(window.at((7, 0)), PointerButton::Primary, true);
    window.send(Event::PointerMoved(window.at((7, 5))));
    window.says("path of cost 12");
    window.button(window.at((10, 10)), PointerButton::Primary, false);
    window.says("A* finds no path. The thief ends up pacing");
    window.press("Undo (Ctrl+Z)");
    window.says("path of cost 10");
    window.chord(Modifiers::COMMAND, &[Key::Y]);
    window.says("no path");
    window.rests();
}

#[test]
fn the_brush_stops_when_the_pointer_leaves_the_window() {
    let mut window = editor();
    window.button(window.at((7, 0)), PointerButton::Primary, true);
    window.send(Event::PointerGone);
    window.send(Event::PointerMoved(window.at((7, 10))));
    window.says("(7,10) Floor");
    window.says("path of cost 10");
}

#[test]
fn the_keyboard_alone_draws_selects_and_moves() {
    let mut window = editor();
    window.keys(&[Key::Space]);
    window.says("(7,5) Wall");
    window.keys(&[Key::L, Key::Num9, Key::ArrowUp, Key::Space]);
    window.chord(Modifiers::COMMAND, &[Key::ArrowUp]);
    window.keys(&[Key::Space, Key::ArrowDown]);
    window.says("(7,1) Mud of cost 9");
    window.keys(&[Key::M, Key::Space, Key::Space, Key::Space, Key::ArrowRight, Key::Space]);
    window.says("(8,1) Mud of cost 9");
    window.keys(&[Key::ArrowLeft]);
    window.says("(7,1) Floor");
    window.keys(&[Key::W]);
    window.chord(Modifiers::SHIFT, &[Key::ArrowUp]);
    window.chord(Modifiers::SHIFT | Modifiers::COMMAND, &[Key::ArrowDown]);
    window.says("no path");
    window.keys(&[Key::G, Key::ArrowLeft, Key::Enter]);
    window.says("path of cost 9");
}

#[test]
fn what_is_copied_pastes_in_place_and_other_text_is_a_whole_maze() {
    let mut window = editor();
    window.click_at(window.at((0, 0)));
    window.press("Select and move");
    window.click_at(window.at((0, 0)));
    window.send(Event::Copy);
    window.send(Event::PointerMoved(window.at((7, 5))));
    window.send(Event::Paste("wrap: no\r\n\r\n#\r\n".into()));
    window.says("(7,5) Wall · 15 × 11");
    window.send(Event::Paste("2\t1\t3\n0\t1\t0".into()));
    window.press("Swap walls and floor");
    window.keys(&[Key::Enter]);
    window.says("path of cost 2");
    window.send(Event::Paste("1,0\n1,7".into()));
    window.says("Line 2, column 2: “7”");
    window.press("Cancel");
    window.says("path of cost 2");
    let picture = egui::ColorImage::from_gray([3, 2], &[0, 255, 0, 0, 255, 0]);
    window.send(Event::PasteImage(picture.into()));
    window.keys(&[Key::Enter]);
    window.says("path of cost 1.");
}

#[test]
fn it_says_what_a_maze_lacks_and_one_click_plays_it() {
    let mut window = editor();
    window.says("at least one money bag");
    window.press("Lay the bags");
    window.press("City game");
    window.says("163 bags");
    window.press("Editor");
    window.press("Eraser");
    window.click_at(window.at((2, 5)));
    window.says("For a search: This maze has no start (S).");
    window.chord(Modifiers::COMMAND, &[Key::Z]);
    window.press("Compare");
    window.says("Step 0 of 11");
}

#[test]
fn a_drawing_survives_a_crash_and_being_replaced() {
    let mut window = editor();
    window.click_at(window.at((7, 5)));
    window.wait(0.6);
    let mut window = window.restarted();
    window.press("Continue as student 1 (no name)");
    window.says("path of cost 12");
    window.press("New");
    window.press("Pac-Man style");
    window.press("Make");
    window.says("28 × 31 ↔");
    window.wait(0.6);
    let mut window = window.restarted();
    window.press("Continue as student 1 (no name)");
    window.press("Gallery");
    window.press("Your maze, 15 × 11");
    window.says("path of cost 12");
}

#[test]
fn a_maze_is_titled_resized_wrapped_and_saved() {
    let mut window = editor();
    window.press("Size and more");
    window.type_in("Title", "../Mi laberinto");
    window.press("Opposite edges join");
    window.says("path of cost 5");
    window.get_all_by_label("Height").last().unwrap().focus();
    window.run_steps(2);
    window.chord(Modifiers::COMMAND, &[Key::A]);
    window.send(Event::Text("6".into()));
    window.keys(&[Key::Enter]);
    window.press("Resize");
    window.keys(&[Key::Escape]);
    window.press("Save…");
    window.press("Moving AI map (.map)");
    window.says("The edges no longer join. The starts are not kept");
    window.press("Paso maze (.maze)");
    window.save_here();
    let saved = maze(&std::fs::read_to_string(window.file("Mi laberinto.maze")).unwrap());
    assert_eq!((saved.title(), saved.wraps(), saved.height()), (Some("../Mi laberinto"), true, 6));
}

#[test]
fn a_broken_file_leaves_the_drawing_untouched() {
    let mut window = editor();
    window.click_at(window.at((7, 5)));
    window.drop_file("a.map", "type octile\nheight 100000\nwidth 100000\nmap\n");
    window.says("a.map: Line 2: 100000 cells is over the limit of 4096");
    window.says("path of cost 12");
    window.drop_file("a.lay", "%%%%\n%P.%\n%%%%");
    window.keys(&[Key::Enter]);
    window.says("path of cost 1.");
    window.chord(Modifiers::COMMAND, &[Key::Z]);
    window.says("path of cost 12");
}

#[test]
fn it_opens_inside_a_cell_and_the_lesson_follows() {
    let cell = fenced(&["show = 'astar'", "id = 'a'", "maze = 'wall'"]);
    let mut window = Window::reading(&format!("It costs [?](#a.cost).\n\n{cell}"));
    window.press("Edit this maze");
    window.press("Eraser");
    window.click_at(window.spot((7, 5), (3, 2)));
    window.press("Done");
    window.says("It costs 4.");
    window.press("Undo (Ctrl+Z)");
    window.says("It costs 8.");
    Window::reading(&fenced(&["ask = 'costs'", "id = 'q'", "maze = 'wall'", "graded = true"]))
        .omits("Edit this maze");
}

#[test]
fn a_large_maze_zooms_paints_and_comes_to_rest() {
    let mut window = Window::new(Lang::Es, PROJECTOR, Some(Opening::Lesson(course::EDITOR)));
    let large =
        Recipe { width: 1001, height: 701, ..Recipe::new(Generator::Perfect) }.make().unwrap();
    window.state_mut().open(Opening::World(large.into()));
    window.run_steps(3);
    window.says("A* necesita más tiempo.");
    window.keys(&[Key::ArrowDown, Key::Num4, Key::Space]);
    for _ in 0..12 {
        window.keys(&[Key::Plus, Key::ArrowRight, Key::Space]);
    }
    window.says("Lodo de costo 4 · 1001 × 701");
    window.press("Ver todo");
    for menu in ["Nuevo", "Tamaño y más", "Teclas", "Galería"] {
        window.press(menu);
        window.keys(&[Key::Escape]);
    }
    window.wait(1.5);
    window.rests();
}

#[test]
fn the_click_that_closes_a_menu_draws_nothing() {
    let mut window = editor();
    window.press("Map");
    let (pos, button, modifiers) = (window.at((11, 5)), PointerButton::Primary, Modifiers::NONE);
    let click =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    window.input_mut().events.extend(click);
    window.run_steps(3);
    window.omits("No map");
    window.says("path of cost 10");
}

#[test]
fn a_title_is_the_mazes_as_it_is_typed_and_is_one_step_of_undo() {
    let mut window = editor();
    window.press("Size and more");
    window.type_in("Title", "Mi ");
    window.send(Event::Text("casa".into()));
    window.press("Save…");
    window.save_here();
    let saved = std::fs::read_to_string(window.file("Mi casa.maze")).unwrap();
    assert!(saved.starts_with("title: Mi casa\n"));
    window.chord(Modifiers::COMMAND, &[Key::Z]);
    window.press("Size and more");
    assert_eq!(window.get_by_label("Title").value().unwrap_or_default(), "");
}
