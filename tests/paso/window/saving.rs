//! Files and saved work, from the window.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;
use egui_kittest::kittest::Queryable;
use paso::Lang;

use super::{PROJECTOR, Window};
use crate::support::{fenced, notebook};

fn quiz() -> Window {
    let text = |id| fenced(&["ask = 'text'", id, "prompt = 'Why?'"]);
    Window::reading(&format!(
        "# Quiz\n\n<details>SECRET</details>\n\n{}{}",
        text("id = 'a'"),
        text("id = 'b'")
    ))
}

impl Window {
    /// As after a crash: nothing is told that the window is closing.
    pub fn restarted(self) -> Self {
        Self::at_home(self.1.clone(), Lang::En, PROJECTOR, None)
    }

    pub fn save_here(&mut self) {
        self.type_in("Folder", self.file("").to_str().unwrap());
        self.press("Save");
    }

    pub fn drop_file(&mut self, name: &str, contents: &(impl AsRef<[u8]> + ?Sized)) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        let path = self.file(name);
        fs::write(&path, contents).unwrap();
        self.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        self.run_steps(3);
    }
}

#[test]
fn work_is_back_after_a_crash_and_a_new_student_loses_none_of_it() {
    let mut window = quiz();
    window.type_in("Your answer", "Porque sí");
    window.press("Your name");
    window.type_in("The name on this work", "Ana");
    window.keys(&[Key::Enter]);
    window.wait(0.6);

    let mut window = window.restarted();
    window.type_in("Someone else? Type your name", "Luis");
    window.press("New student");
    window.says("1. The chase");
    window.press("Luis");
    window.omits("The name on this work");
    window.press("Continue as Ana");
    window.says("Porque sí");
    window.rests();
    window.restarted().says("Continue as Luis");
}

#[test]
fn handing_in_lists_what_is_unanswered_and_saves_one_named_file() {
    let mut window = quiz();
    window.type_in("Your answer", "Because");
    window.press("Hand in");
    window.says("1 question has no answer yet:");
    assert!(
        window.query_by_label("Question 2").is_some()
            && window.query_by_label("Question 1").is_none()
    );
    window.save_here();
    window.says("Type your name");
    window.type_in("The name on this work", "José/Núñez");
    window.press("Save");
    let text = fs::read_to_string(window.file("José Núñez - lesson.md")).unwrap();
    let work = notebook(&text).work;
    assert_eq!((work.student.as_deref(), work.answers.len()), (Some("José/Núñez"), 1));
    assert!(!text.contains("SECRET"));
    window.key_press_modifiers(egui::Modifiers::COMMAND, Key::O);
    window.run_steps(4);
    window.event(egui::Event::Text(format!(
        "\"{}\"",
        window.file("José Núñez - lesson.md").display()
    )));
    window.keys(&[Key::Enter]);
    window.says("José/Núñez's work");
}

#[test]
fn the_next_file_is_offered_the_same_folder_but_not_the_next_students() {
    let mut window = Window::new(Lang::En, PROJECTOR, None);
    let folder = window.1.path().display().to_string();
    let begin_saving = |window: &mut Window| {
        window.press("File");
        window.press("Student copy…");
    };
    begin_saving(&mut window);
    window.save_here();
    begin_saving(&mut window);
    assert!(
        window.text().lines().any(|line| Path::new(line) == Path::new(&folder)),
        "{}",
        window.text()
    );
    window.press("Cancel");
    window.press("Your name");
    window.type_in("The name on this work", "Ana");
    window.keys(&[Key::Enter]);
    window.press("Ana");
    window.type_in("Someone else? Type your name", "Luis");
    window.press("New student");
    begin_saving(&mut window);
    window.says("Folder");
    window.omits(&folder);
}

#[test]
fn a_student_copy_has_no_notes_and_replaces_a_file_only_when_told() {
    let mut window = quiz();
    let copy = window.file("lesson (student copy).md");
    fs::write(&copy, "older").unwrap();
    window.press("File");
    window.press("Student copy…");
    window.save_here();
    assert_eq!(fs::read_to_string(&copy).unwrap(), "older");
    window.press("Replace");
    let text = fs::read_to_string(&copy).unwrap();
    assert!(text.contains("Why?") && !text.contains("SECRET"));
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_changes_nothing() {
    let mut window = Window::new(Lang::En, PROJECTOR, None);
    window.drop_file("mía.MD", "# Dropped");
    window.says("Dropped");
    window.drop_file("newer.md", "<!-- paso notebook, format 7 -->");
    window.says("newer.md: It was saved by a newer Paso");
    window.says("Dropped");
    window.drop_file("a.maze", "S..G");
    window.keys(&[Key::End]);
    window.says("Path of cost 3");
}

#[test]
fn a_lesson_reloads_when_its_file_is_saved() {
    let mut window = quiz();
    window.type_in("Your answer", "Kept");
    let path = window.file("lesson.md");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("# Quiz", "# A harder quiz"))
        .unwrap();
    // The watch runs on a real clock. The limit only keeps a failure from hanging.
    for _ in 0..600 {
        if window.text().contains("A harder quiz") {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
        window.run_steps(2);
    }
    window.says("A harder quiz");
    window.says("Kept");
}

#[test]
fn work_that_cannot_be_saved_is_warned_of() {
    let mut window = quiz();
    fs::write(window.file("paso"), "a file, where the folder should be").unwrap();
    window.type_in("Your answer", "Unsaved");
    window.says("Your work is not being saved");
}

#[test]
fn a_dialog_that_a_click_opened_takes_what_is_typed() {
    let mut window = Window::showing(crate::support::named("trap"));
    window.press("Editor");
    window.press("Open…");
    window.run_steps(4);
    window.event(egui::Event::Text("nowhere.maze".to_owned()));
    window.keys(&[Key::Enter]);
    window.says("nowhere.maze");
}
