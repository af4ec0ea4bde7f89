//! Setting, doing and marking homework in the window.

use std::fs;
use std::io::read_to_string;

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use paso::homework::Homework;

use super::Window;
use super::layout::LAPTOP;
use crate::gradebooks::{QUIZ, answered, unzipped};
use crate::rosters::list_file;
use crate::student::{HOMEWORK, answer, class_list, slip_of};
use crate::support::{fenced, notebook, roster_of};

#[test]
fn a_class_is_set_a_zip_and_its_hand_ins_are_marked() {
    let mut window = Window::reading(HOMEWORK);
    window.press("File");
    window.press("Set as homework…");
    window.drop_file("class.csv", &class_list(3));
    window.says("3 students, from Student Ñ1 to Student Ñ3");
    window.press("A notebook each, in a zip…");
    window.until("Folder");
    window.run_steps(3);
    window.save_here();
    window.press("Close");

    window.press("File");
    window.press("Mark homework…");
    let mut zip = zip::ZipArchive::new(fs::File::open(window.file("lesson.zip")).unwrap()).unwrap();
    for place in 0..2 {
        let copy = read_to_string(zip.by_index(place).unwrap()).unwrap();
        window.drop_file("back.md", &answer(&copy, slip_of(place)));
    }
    window.until("2 of 3 marked. The mean is 4.0 out of 5.");
    window.press("By question");
    window.says("2 × takes the lowest H");
    window.says("Student Ñ3: Nothing was handed in.");
    window.press("Give back");
    let saved = |window: &Window| fs::read_to_string(window.file("lesson - marks.csv")).unwrap();
    window.press("Save the table of marks…");
    window.save_here();
    assert!(saved(&window).contains("Student Ñ2,2,4,5"));
    window.press("Save the table of marks…");
    window.press("1,5 (Spain, South America)");
    window.save_here();
    window.press("Replace");
    assert!(
        saved(&window).starts_with("\u{feff}name;number;")
            && saved(&window).contains("Student Ñ2;2;4;5")
    );
}

impl Window {
    /// Into whatever has the focus.
    fn types(&mut self, text: &str) {
        self.event(Event::Text(text.to_owned()));
        self.run_steps(2);
    }

    fn begin_marking(&mut self) {
        self.press("File");
        self.press("Mark homework…");
    }

    /// As after a crash, with the same teacher at the desk.
    fn come_back(&mut self) -> Self {
        self.wait(1.5);
        let mut window = Self::at_home(self.1.clone(), paso::Lang::En, LAPTOP, None);
        window.press("Continue as student 1 (no name)");
        window
    }
}

#[test]
fn a_question_is_listed_under_its_search_only_if_it_names_that_last() {
    let ask = |id, kind| fenced(&[id, kind, "maze = 'wall'", "algo = 'bfs'", "graded = true"]);
    let sheet =
        [ask("id = 'a'", "ask = 'order'"), ask("id = 'b'", "ask = 'code'\nwrite = 'search'")]
            .concat();
    let mut window = Window::reading(&sheet);
    window.begin_marking();
    window.drop_file("class.csv", "Name\nAna\n");
    window.press("See the marks");
    window.press("By question");
    window.says("1. Breadth first. Give the cells");
    window.says("2. Write search(problem). Algorithm: Breadth first.");
}

/// A hand-in for each student on the list, with those words.
fn hand_ins(list: &str, words: &[&str]) -> Vec<String> {
    let (homework, students) =
        (Homework::new(&notebook(QUIZ)).unwrap(), roster_of(list).unwrap().students);
    students
        .iter()
        .zip(words)
        .map(|(own, words)| answered(&homework.copy_for(own).unwrap(), true, words))
        .collect()
}

#[test]
fn written_answers_are_scored_by_keyboard_and_outlast_a_restart_and_late_work() {
    let list = "Name,Mark /10\nAna,\nBea,\nEva,\nLeo,\nMar,\n";
    let files = hand_ins(list, &["Porque sí", "Otra idea", "porque  SÍ", "La tercera", "Tarde"]);
    let mut window = Window::reading(QUIZ);
    window.begin_marking();
    window.drop_file("class.csv", list);
    files[..4].iter().for_each(|file| window.drop_file("back.md", file));
    window.until("4 of 5 marked");
    window.press("By question");
    window.press("Score question 3");
    window.says("Ana · Question 3");
    window.types("7");
    window.keys(&[Key::Enter]);
    window.says("Type a number from 0 to 2");
    window.keys(&[Key::Backspace]);
    window.types("0,5");
    window.keys(&[Key::Tab]);
    window.types("Falta el porqué");
    window.keys(&[Key::Enter]);
    window.says("Otra idea");
    window.types("2");
    window.keys(&[Key::Enter]);
    window.says("Leo · Question 3");
    window.keys(&[Key::ArrowDown]);
    window.keys(&[Key::Enter]);
    window.says("Every answer to question 3 has its score.");

    let mut window = window.come_back();
    window.until("4 of 5 marked. The mean is 3.9 out of 5.");
    window.drop_file("late.md", &files[4]);
    window.until("Mar, Question 3: ?");
    window.says("Eva, Question 3: 0.5");
    window.press("Ana, Question 1: 1");
    window.types("0");
    window.keys(&[Key::Escape]);
    window.press("Give back");
    window.says("one answer has no score yet");
    window.press("Save the gradebook…");
    window.save_here();
    let comment = "de 5. Pregunta 3: 0.5 de 2. Falta el porqué.";
    assert_eq!(
        fs::read_to_string(window.file("class - marked.csv")).unwrap(),
        format!(
            "\u{feff}Name,Mark /10,comentario\nAna,5,2.5 de 5. Pregunta 1: 0 de 1. Pregunta 3: 0.5 de 2. Falta el porqué.\nBea,10,5 de 5.\nEva,7,3.5 {comment}\nLeo,7,3.5 {comment}\nMar,,\n"
        )
    );
    window.press("Save the feedback, in a zip…");
    window.until("Folder");
    window.run_steps(3);
    window.save_here();
    let pages = unzipped(&fs::read(window.file("lesson - retroalimentación.zip")).unwrap());
    assert!(
        pages.len() == 4
            && pages[3].1.contains("La tercera")
            && pages[3].1.contains("Falta el porqué")
    );
}

#[test]
fn two_windows_and_a_second_class_lose_no_marks() {
    let (list, mut one) = ("Ana\nBea", Window::reading(QUIZ));
    one.begin_marking();
    hand_ins(list, &["Uno", "Dos"]).iter().for_each(|file| one.drop_file("back.md", file));
    one.until("2 of 2 marked");
    let mut two = one.come_back();
    one.press("By student");
    for (window, name, mark) in [(&mut one, "Ana", "1"), (&mut two, "Bea", "2")] {
        window.until("2 of 2 marked");
        window.press(&format!("{name}, Question 3: ?"));
        window.types(mark);
        window.wait(1.5);
    }
    let mut three = two.come_back();
    three.until("The mean is 4.5 out of 5.");
    three.press("Classes");
    three.press("Another class");
    three.drop_file("back.md", &hand_ins("Zoe", &["Tres"])[0]);
    three.until("1 of 1 marked. The mean is 3.0 out of 3.");
    three.press("Erase this class…");
    three.press("Erase its files and my marks");
    three.wait(1.5);
    let kept = crate::support::files_under(&three.file("paso"));
    let holds = |words| kept.iter().any(|path| fs::read_to_string(path).unwrap().contains(words));
    assert!(holds("Bea") && !holds("Zoe"));
    three.begin_marking();
    three.until("The mean is 4.5 out of 5.");
}

#[test]
fn a_misread_list_is_corrected_in_its_table() {
    let mut window = Window::reading(QUIZ);
    window.press("File");
    window.press("Set as homework…");
    window.drop_file("canvas.csv", &list_file("canvas.csv").bytes);
    window.says("2 students, from Núñez, Ana to Pérez, José");
    window.says("2 rows are left out");
    window.press("Row 5 is a student");
    window.press("Row 3 is a student");
    window.press("What column D “SIS Login ID” holds");
    window.get_all_by_label("Name").last().unwrap().click();
    window.run_steps(3);
    window.says("2 students, from Pérez, José jperez to Student, Test abc123");
    window.drop_file("broken.xlsx", "PK\u{3}\u{4}");
    window.says("It is damaged");
    window.says("2 students, from Pérez");
}

#[test]
fn a_personal_copy_knows_its_student() {
    let copy = Homework::new(&notebook(QUIZ))
        .unwrap()
        .copy_for(&crate::homework::ticket("Ana Gil"))
        .unwrap();
    let mut window = Window::new(paso::Lang::En, LAPTOP, None);
    window.drop_file("Ana Gil - quiz.md", &copy);
    window.says("Ana Gil · Tarea de búsqueda");
    window.press("Hand in");
    window.save_here();
    let handed_in = fs::read_to_string(window.file("Ana Gil - quiz - answers.md")).unwrap();
    assert!(handed_in.contains("student = \"Ana Gil\""));
}

#[test]
fn every_kind_of_answer_fits_the_marking_page() {
    let mut faults = Vec::new();
    for (original, lang, size) in [
        (include_str!("../../fixtures/release-1/every-kind.md"), paso::Lang::En, LAPTOP),
        (include_str!("../../../docs/examples/search-sheet.md"), paso::Lang::Es, super::PROJECTOR),
    ] {
        let mut own = notebook(original);
        for cell in own.document.clone().questions() {
            let task =
                cell.activity.question.as_ref().unwrap().ask.set(own.setup(cell).as_ref()).unwrap();
            task.examples().into_iter().flatten().for_each(|[_, wrong]| own.give(cell, wrong));
        }
        own.work.student = Some("Ana".to_owned());
        let mut window = Window::new(paso::Lang::En, size, None);
        window.drop_file("lesson.md", original);
        window.begin_marking();
        window.drop_file("back.md", &own.write().unwrap());
        window.until("1 of 1 marked");
        window.press("By student");
        window.press("Ana");
        if lang == paso::Lang::Es {
            window.press("Español");
        }
        for question in 0..=own.document.questions().count() {
            window.settle();
            window.says("Ana · ");
            faults
                .extend(window.faults().iter().map(|fault| format!("{lang} {question}: {fault}")));
            window.keys(&[Key::PageDown]);
        }
    }
    // Above a board, a long answer is cut to one line, and is whole under the pointer.
    faults.retain(|fault| !(fault.contains(": \"(") && fault.contains("…\" at")));
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_file_for_everyone_shows_its_questions_once_it_has_a_number() {
    let mut teacher = Window::reading(HOMEWORK);
    for name in ["File", "Set as homework…", "One file for everyone…"] {
        teacher.press(name);
    }
    teacher.save_here();
    let mut window =
        Window::reading(&fs::read_to_string(teacher.file("lesson - homework.md")).unwrap());
    window.omits("Question 1");
    window.type_in("Student number", "17");
    window.keys(&[Key::Enter]);
    window.run_steps(3);
    window.says("Homework for student number 17");
    window.says("Question 1");
}
