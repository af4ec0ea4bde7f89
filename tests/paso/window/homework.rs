//! Setting, doing and marking homework in the window.

use std::fs;
use std::io::read_to_string;

use egui::Key;

use super::Window;
use crate::student::{HOMEWORK, answer, class_list, slip_of};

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
    window.press("Mark the files");
    window.until("2 of 3 marked. The mean is 4.0 out of 5.");
    window.click_at(egui::pos2(20.0, 740.0));
    window.says("2 × takes the lowest H");
    window.says("Student Ñ3: Nothing was handed in.");
    window.press("Save the marks…");
    window.keys(&[Key::Escape, Key::Escape]);
    window.run_steps(3);
    window.says("2 of 3 marked");
    window.press("Save the marks…");
    window.save_here();
    assert!(
        fs::read_to_string(window.file("lesson - marks.csv")).unwrap().contains("Student Ñ2,2,4,5")
    );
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
