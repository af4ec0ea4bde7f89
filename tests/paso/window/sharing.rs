//! Links and figures, from a cell's menu.

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::notebook::{Link, Origin};
use paso::ui::Opening;

use super::{PROJECTOR, SEARCH, Window};
use crate::support::{fenced, maze, named};

impl Window {
    pub fn copy_link(&mut self) -> String {
        self.press("Link or figure");
        self.get_by_label("Copy link").click();
        for _ in 0..3 {
            self.step();
            if let Some(OutputCommand::CopyText(link)) =
                self.output().platform_output.commands.first().cloned()
            {
                self.run_steps(2);
                return link;
            }
        }
        panic!("nothing was copied:\n{}", self.text());
    }

    fn paste_link(&mut self, link: &str) {
        self.event(Event::Paste(link.to_owned()));
        self.run_steps(5);
    }

    pub fn following(link: &str) -> Self {
        let mut window = Self::new(Lang::En, PROJECTOR, Opening::of_link(link));
        window.run_steps(5);
        window
    }

    fn figure(&mut self, item: &str, name: &str) -> Vec<u8> {
        self.press("Link or figure");
        self.press(item);
        self.until("File name");
        self.run_steps(3);
        self.type_in("File name", name);
        self.save_here();
        std::fs::read(self.file(name)).unwrap()
    }

    pub fn svg(&mut self) -> String {
        String::from_utf8(self.figure("This step as SVG…", "step.svg")).unwrap()
    }
}

#[test]
fn a_link_lands_on_the_same_maze_settings_and_line() {
    let mut teacher = Window::showing(maze("S..#.\n.#...\n...#G"));
    teacher.press("Algorithm");
    teacher.press("Dijkstra");
    teacher.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown]);
    let link = teacher.copy_link();
    assert!(link.starts_with("paso.html#paso1-"));
    let mut student = Window::following(&link);
    student.says("Dijkstra");
    student.says("Line ");
    assert_eq!(student.svg(), teacher.svg());
}

#[test]
fn a_link_to_a_game_lands_on_its_moment_and_on_the_move_that_was_open() {
    let mut teacher = Window::showing(named("barrio"));
    teacher.press("The city game");
    teacher.keys(&[Key::ArrowLeft]);
    teacher.wait(3.0);
    teacher.keys(&[Key::Space]);
    let mut student = Window::following(&teacher.copy_link());
    student.says("Paul at (3,11)");
    student.says("Thief 1: vigilance from 0:01.5");
    teacher.keys(&[Key::Num2]);
    teacher.keys(&[Key::ArrowRight]);
    student.paste_link(&teacher.copy_link());
    assert_eq!(student.svg(), teacher.svg());
}

#[test]
fn a_link_keeps_a_students_drawing_and_a_damaged_one_changes_nothing() {
    let link = Window::showing(named("wall")).copy_link();
    let mut student = Window::showing(maze("title: Mine\n\nS.....G"));
    let cell = student.cell(SEARCH, 7, (3, 0));
    [true, false]
        .into_iter()
        .for_each(|pressed| student.button(cell, PointerButton::Secondary, pressed));
    student.paste_link(&link[..link.len() - 5]);
    student.says("This link is damaged");
    student.says("Paul at (6,0)");

    student.paste_link(&link);
    student.says("Undo (Ctrl+Z) brings yours back");
    student.omits("Paul at (6,0)");
    let kept = crate::support::files_under(student.1.path());
    assert!(
        kept.iter()
            .filter_map(|path| std::fs::read_to_string(path).ok())
            .any(|text| text.starts_with("title: Mine") && text.contains('#'))
    );
    student.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    student.run_steps(3);
    student.says("Paul at (6,0)");
}

#[test]
fn a_link_brings_a_teachers_own_lesson_and_work_in_it_is_kept() {
    let question = fenced(&["ask = 'text'\nid = 'why'\nprompt = 'Why?'"]);
    let link = Window::reading(&format!("# Own lesson\n\n{question}")).copy_link();
    let mut student = Window::following(&link);
    student.type_in("Your answer", "Because");
    student.wait(1.0);
    let mut later = student.restarted();
    later.state_mut().open(Opening::of_link(&link).unwrap());
    later.press("Continue as student 1 (no name)");
    later.says("Because");
}

#[test]
fn a_link_whose_lesson_has_gone_opens_its_cell_alone() {
    let mut teacher =
        Window::reading(&fenced(&["show = 'astar'\nmaze = 'trap'\nalgo = 'bfs'\nstep = 4"]));
    let link = Link {
        origin: Origin::Lesson("gone".to_owned()),
        ..Link::read(&teacher.copy_link()).unwrap().unwrap()
    };
    let mut student = Window::new(Lang::En, PROJECTOR, Some(Opening::Link(link.into())));
    student.run_steps(5);
    assert_eq!(student.svg(), teacher.svg());
}

#[test]
fn a_link_of_the_first_format_opens() {
    let window = Window::following(include_str!("../../fixtures/link-format-1.txt"));
    window.says("Dijkstra");
    window.says("Line ");
}

#[test]
fn a_graded_question_gives_away_only_what_is_on_show() {
    let mut window = Window::reading(&fenced(&[
        "ask = 'next-cell'\nid = 'q'\nmaze = 'trap'\nstep = 3\ngraded = true",
    ]));
    let svg = window.svg();
    assert!(svg.contains("3 expanded") && !svg.contains("Step "), "{svg}");
    window.press("Link or figure");
    for item in ["The run as an animated GIF…", "The lists as CSV…"] {
        assert!(window.get_by_label(item).accesskit_node().is_disabled(), "{item}");
    }
}

#[test]
fn every_kind_of_cell_gives_a_figure_and_its_lists() {
    for (cell, words, heading) in [
        ("show = 'next-step'\nmaze = 'trap'", "just walks", "board,list"),
        ("show = 'city'\nmaze = 'barrio'", "Lives: 3", "thief,mode"),
        ("show = 'map'\nmaze = 'trap'", "Is trapped", "x,y,fate"),
        ("show = 'map'\nmaze = 'wall'\ncolour = 'targets'", "The stronger", "x,y,starts"),
    ] {
        let mut window = Window::reading(&fenced(&[cell]));
        window.run_steps(20);
        assert!(window.svg().contains(words), "{cell}");
        assert!(
            window.figure("The lists as CSV…", "lists.csv")[3..].starts_with(heading.as_bytes()),
            "{cell}"
        );
    }
}

#[test]
fn an_animation_is_made_between_frames() {
    let mut window = Window::showing(crate::support::named("trap"));
    window.press("Link or figure");
    window.press("The run as an animated GIF…");
    window.says("Drawing the frames…");
    window.press("Cancel");
    let mut window = Window::showing(maze("S..G"));
    assert!(window.figure("The run as an animated GIF…", "run.gif").starts_with(b"GIF89a"));
}
