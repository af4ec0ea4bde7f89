//! Reading a lesson, and answering its questions.

use egui::{Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::notebook::course::COURSE;
use paso::ui::Opening;

use super::{CHASE, PROJECTOR, SEARCH, Window};
use crate::support::fenced;

fn asking(lines: &[&str]) -> Window {
    Window::reading(&fenced(&[&["id = 'q'"], lines].concat()))
}

#[test]
fn every_lesson_draws_whole_in_both_languages() {
    for (lang, file, notes, hint, question) in [
        (Lang::En, "File", "Show the teacher's notes", "Hint", "Question"),
        (Lang::Es, "Archivo", "Mostrar las notas para docentes", "Pista", "Pregunta"),
    ] {
        for &lesson in COURSE {
            let document = lesson.notebook(lang).document;
            let credit = document.blocks.last().unwrap().part.source.trim_end();
            let end = &credit[credit.floor_char_boundary(credit.len() - 24)..];
            let end = &end.replace(['*', '\\'], "");
            let mut window = Window::new(lang, PROJECTOR, Some(Opening::Lesson(lesson)));
            let timing = if lang == Lang::En { "Timing:" } else { "Tiempo:" };
            window.omits(timing);
            window.press(file);
            window.press(notes);
            let mut read = window.text();
            for _ in 0..60 {
                if read.contains(end) {
                    break;
                }
                window.keys(&[Key::End]);
                window
                    .query_all_by_label(hint)
                    .filter(|node| node.accesskit_node().role() == Role::Button)
                    .for_each(|hint| hint.click_accesskit());
                window.run_steps(2);
                read += &window.text();
                window.keys(&[Key::PageDown]);
                read += &window.text();
            }
            assert!(read.contains(end) && read.contains(timing), "{}", lesson.name);
            // A dash stands for a fact with no value, and the rest for markup left raw.
            for flaw in ["—", "**", "](", "[open:", "[dx:", "\\"] {
                assert!(!read.contains(flaw), "{flaw} in {}", lesson.name);
            }
            for number in 1..=lesson.notebook(lang).document.questions().count() {
                assert!(
                    read.contains(&format!("{question} {number} · ")),
                    "{} {number}",
                    lesson.name
                );
            }
            window.rests();
        }
    }
}

#[test]
fn a_mistake_gets_its_reason_and_the_next_a_hint() {
    let mut window = asking(&["ask = 'next-cell'", "maze = 'wall'", "step = 5"]);
    window.click_at(window.cell(SEARCH, 7, (1, 0)));
    window.says("A* does not walk");
    window.omits("Look at every open cell");
    window.click_at(window.cell(SEARCH, 7, (3, 2)));
    window.says("(3,2) is a wall");
    window.says("Look at every open cell");
    window.click_at(window.cell(SEARCH, 7, (1, 3)));
    window.says("✓ Right");
    window.says("1 of 1 question done");
    window.press("Reset this cell");
    window.says("0 of 1 question done");
    window.press("Undo (Ctrl+Z)");
    window.says("✓ Right");
    window.rests();
}

#[test]
fn a_graded_question_gives_no_verdict_and_locks_its_board() {
    let mut window = asking(&["ask = 'next-cell'", "maze = 'wall'", "step = 2", "graded = true"]);
    let board = window.text();
    window.keys(&[Key::ArrowRight, Key::End, Key::Space]);
    window.drag(window.cell(SEARCH, 7, (5, 2)), window.cell(SEARCH, 7, (6, 0)));
    let wall = window.cell(SEARCH, 7, (3, 2));
    [true, false]
        .into_iter()
        .for_each(|pressed| window.button(wall, PointerButton::Secondary, pressed));
    window.wait(2.0);
    assert_eq!(window.text(), board);
    let said = [(2, 1), (6, 4)].map(|(x, y)| {
        window.click_at(window.cell(SEARCH, 7, (x, y)));
        window.text().replace(&format!("stored: ({x},{y})"), "stored: there")
    });
    assert_eq!(said[0], said[1]);
    assert!(said[0].contains("stored: there") && !said[0].contains("Hint"));
}

#[test]
fn typed_answers_are_marked_on_the_maze_that_is_showing() {
    let mut window = asking(&["ask = 'move'", "maze = 'field'"]);
    window.type_in("Dx", "−6");
    window.press("Check");
    window.says("choose a direction");
    window.type_in("Dy", "-4");
    window.press("→ right");
    window.press("Check");
    window.says("✓ Right");
    window.drag(window.cell(CHASE, 9, (7, 5)), window.cell(CHASE, 9, (0, 6)));
    window.omits("✓ Right");
    window.type_in("Dx", "1");
    window.type_in("Dy", "-5");
    window.press("↓ down");
    window.press("Check");
    window.says("Dx = 1 and Dy = −5, and he goes down");
}

#[test]
fn a_whole_search_can_be_driven_by_keyboard() {
    let mut window = asking(&["ask = 'search'", "maze = 'S.G'"]);
    for arrow in [Key::ArrowUp, Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft, Key::ArrowLeft] {
        window.omits("✓ Right");
        window.key_press_modifiers(Modifiers::SHIFT, arrow);
        window.keys(&[Key::Enter]);
    }
    window.says("You expanded 2 cells and found a path of cost 2.");
}

#[test]
fn a_challenge_is_solved_by_clicking_walls_in() {
    let mut window = asking(&[
        "ask = 'challenge'",
        "goal = 'trap'",
        "most = 2",
        r#"maze = ".....\nS...G\n.....""#,
    ]);
    window.click_at(window.cell(CHASE, 5, (2, 1)));
    window.says("by a way that costs 6");
    window.click_at(window.cell(CHASE, 5, (1, 2)));
    window.says("✓ Right");
}

#[test]
fn vigilance_is_caught_in_a_real_game() {
    let mut window = asking(&["ask = 'moment'", "maze = 'barrio'"]);
    window.press("Choose this moment");
    window.says("neither thief is repeating");
    window.keys(&[Key::Space]);
    window.wait(4.0);
    window.press("Choose this moment");
    window.says("Thief 1 keeps walking the same cells");
    window.rests();
}

#[test]
fn the_prose_and_the_other_cells_follow_a_shared_maze() {
    let cell = |view| {
        fenced(&[
            &format!("show = '{view}'"),
            &format!("id = '{view}'"),
            "maze = 'wall'",
            "step = 99",
        ])
    };
    let mut window = Window::reading(&format!(
        "He [?](#next-step.outcome).\n\n{}{}",
        cell("astar"),
        cell("next-step")
    ));
    window.says("He catches Paul in 8 steps.");
    window.click_at(window.cell(SEARCH, 7, (3, 2)));
    window.says("He catches Paul in 4 steps.");
    window.says("Caught in 4 steps");
}

#[test]
fn a_faulty_cell_says_so_in_its_place() {
    let cell = |maze| fenced(&["show = 'astar'", maze]);
    let mut window =
        Window::reading(&format!("# A\n\n{}{}", cell("maze = 'wal'"), cell("maze = 'wall'")));
    window.says("Line 5: There is no maze called “wal”");
    window.keys(&[Key::End]);
    window.says("Path of cost 8");
}

#[test]
fn switching_language_keeps_the_place_and_the_answers() {
    let mut window = Window::new(Lang::En, vec2(1280.0, 800.0), Some(Opening::Lesson(COURSE[1])));
    window.press("Parents: 0 of 2 questions done");
    window.keys(&[Key::PageDown]);
    window.press("When it takes the goal from the open list");
    window.press("Español");
    window.says("Cuando toma la meta de la lista abierta");
    window.says("✓ Correcto");
    window.says("2. A*: 1 de 10");
}

#[test]
fn tab_reaches_a_question_far_down_the_page() {
    let choice = fenced(&[
        "ask = 'choice'",
        "id = 'q'",
        "prompt = 'Far?'",
        "choices = ['yes', 'no']",
        "answer = 1",
    ]);
    let mut window = Window::reading(&format!("{}{choice}", "## Heading\n\nWords.\n\n".repeat(30)));
    window.omits("Far?");
    window.get_by_label("Edit").focus();
    window.run_steps(2);
    window.keys(&[Key::Tab]);
    window.run_steps(5);
    assert!(
        window
            .ctx
            .content_rect()
            .contains_rect(window.get_by_role_and_label(Role::RadioButton, "yes").rect())
    );
    window.keys(&[Key::Space]);
    window.says("✓ Right");
}

#[test]
fn the_question_in_view_is_answered_and_corrected_by_keyboard() {
    let mut window = asking(&["ask = 'costs'", "maze = 'wall'", "step = 1"]);
    for digit in ["2", "4", "7"] {
        window.keys(&[Key::Tab]);
        window.event(egui::Event::Text(digit.into()));
    }
    window.keys(&[Key::Enter]);
    window.says("Not yet");
    window.keys(&[Key::Backspace]);
    window.event(egui::Event::Text("6".into()));
    window.keys(&[Key::Enter]);
    window.says("F = G + H = 2 + 4 = 6.");
}

#[test]
fn a_prediction_comes_before_the_transport() {
    let mut window = asking(&["ask = 'outcome'", "maze = 'wall'"]);
    window.omits("Step 0 of");
    window.press("He never catches Paul");
    window.says("Step 0 of 8");
}
