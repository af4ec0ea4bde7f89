//! Work that saves itself, on a computer that is shared, crashes and has its files damaged.

use std::fs;
use std::path::PathBuf;

use paso::Lang;
use paso::files::{self, Desk, Student};
use paso::notebook::Notebook;
use paso::question::{Answer, Attempt};
use tempfile::TempDir;

pub fn desk_of(home: &TempDir, name: &str) -> Desk {
    let known = Student::all(home.path()).into_iter().find(|student| student.name() == name);
    Desk::new(Some(home.path().to_owned()), known.unwrap_or_else(|| Student::new(name)), Lang::En)
}

pub fn write(desk: &mut Desk, words: &str) {
    let attempt = Attempt { done: true, ..Attempt::of(Answer::Text(words.to_owned())) };
    desk.book_mut().apply(None, |notebook| {
        drop(notebook.work.answers.insert("what-he-knows".into(), attempt))
    });
}

pub fn written(desk: &Desk) -> Option<String> {
    desk.book()
        .notebook()
        .work
        .answers
        .get("what-he-knows")
        .map(|attempt| attempt.answer.in_words().to_string())
}

pub fn saved_with(home: &TempDir, name: &str, words: &str) -> Desk {
    let mut desk = desk_of(home, name);
    write(&mut desk, words);
    desk.save().unwrap();
    desk
}

fn first_lesson(home: &TempDir) -> PathBuf {
    home.path().join("student-1/01-the-chase.md")
}

#[test]
fn each_student_finds_his_own_work_whatever_he_typed() {
    let home = TempDir::new().unwrap();
    let work =
        [("Ana", "uno"), ("../<b>José</b>", "```\n\"\"\" \u{27}'' </details>\n\n[work]\r\0ñ")];
    for (name, words) in work {
        saved_with(&home, name, words);
    }
    for (name, words) in work {
        let desk = desk_of(&home, name);
        assert_eq!((written(&desk).as_deref(), desk.notices.len()), (Some(words), 0));
    }
    assert_eq!(written(&desk_of(&home, "New")), None);
    assert_eq!(files::name_from("../<b>José</b>: =1+1", "md"), "b José b 1 1.md");
}

#[test]
fn looking_around_leaves_nothing_behind() {
    let home = TempDir::new().unwrap();
    let mut desk = desk_of(&home, "");
    desk.set_place(4);
    desk.speak(Lang::Es);
    desk.save().unwrap();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_never_overwritten() {
    let damages: [fn(&str) -> String; 4] = [
        |text| text[..text.floor_char_boundary(text.len() / 2)].to_owned(),
        |_| String::new(),
        |text| text.replace("mistakes =", "mistakes"),
        |text| text.replace("format 2", "format 9"),
    ];
    for damage in damages {
        let home = TempDir::new().unwrap();
        saved_with(&home, "Ana", "old");
        let damaged = damage(&fs::read_to_string(first_lesson(&home)).unwrap());
        fs::write(first_lesson(&home), &damaged).unwrap();
        let desk = saved_with(&home, "Ana", "new");
        assert!(desk.notices[0].to_string().contains("01-the-chase.md"), "{:?}", desk.notices);
        assert_eq!(fs::read_to_string(first_lesson(&home)).unwrap(), damaged);
        assert_eq!(written(&desk_of(&home, "Ana")).unwrap(), "new");
        assert_eq!(desk.kept()[0].bytes().unwrap(), damaged.as_bytes());
    }
}

/// This test program again, as a student who saves ever longer work in `home` until he is stopped.
/// `limits` are commands for the shell that starts it.
#[cfg(unix)]
fn keep_saving(home: &TempDir, limits: &str) -> std::process::Child {
    let line = format!(
        "{limits} exec \"$0\" --exact saved_work::a_student_who_keeps_saving --ignored --nocapture"
    );
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", &line])
        .arg(std::env::current_exe().unwrap())
        .env("PASO_SAVING_IN", home.path());
    command.stdout(std::process::Stdio::piped()).spawn().unwrap()
}

#[test]
#[ignore = "other tests run it as a program"]
fn a_student_who_keeps_saving() {
    let Some(home) = std::env::var_os("PASO_SAVING_IN").map(PathBuf::from) else { return };
    let mut desk = Desk::new(Some(home.clone()), Student::all(&home).remove(0), Lang::En);
    for length in 1..1000 {
        write(&mut desk, &"x".repeat(length * 1000));
        match desk.save() {
            Ok(()) => println!("saved {}", length * 1000),
            Err(cause) => return println!("failed, unsaved: {}, {cause}", desk.has_unsaved_work()),
        }
    }
}

#[test]
#[cfg(unix)]
fn a_kill_in_mid_save_or_a_full_disk_leaves_the_last_save_whole() {
    use std::io::{BufRead, BufReader};
    for round in 0..12 {
        let home = TempDir::new().unwrap();
        saved_with(&home, "Ana", "x");
        // Past a limit on its size, a write is cut short just as on a full disk.
        let is_full = round == 0;
        let mut child =
            keep_saving(&home, if is_full { "trap '' XFSZ; ulimit -f 64;" } else { "" });
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut told: Vec<String> = said
            .by_ref()
            .filter(|line| line.contains("ave"))
            .take(if is_full { 999 } else { 3 })
            .collect();
        std::thread::sleep(std::time::Duration::from_micros(round * 370));
        child.kill().unwrap();
        child.wait().unwrap();
        told.extend(said);
        let saved = told.iter().filter_map(|line| line.rsplit_once("saved ")?.1.parse().ok()).max();
        let desk = desk_of(&home, "Ana");
        assert!(
            saved.is_some_and(|saved: usize| written(&desk).unwrap().len() >= saved),
            "{told:?}"
        );
        assert_eq!(desk.notices, []);
        assert_eq!(told.iter().any(|line| line.contains("failed, unsaved: true")), is_full);
    }
}

#[test]
fn a_save_that_fails_keeps_the_work_and_the_student() {
    let home = TempDir::new().unwrap();
    let blocked = home.path().join("a file");
    fs::write(&blocked, "").unwrap();
    let mut desk = Desk::new(Some(blocked.clone()), Student::new("Ana"), Lang::En);
    write(&mut desk, "kept");
    assert!(desk.hand_over(Student::new("Luis")).is_err());
    assert_eq!((desk.student().name(), written(&desk).unwrap().as_str()), ("Ana", "kept"));
    fs::remove_file(blocked).unwrap();
    desk.save().unwrap();
    assert!(!desk.has_unsaved_work());
}

#[test]
fn every_kind_of_work_saved_in_format_1_opens_whole() {
    let saved = include_str!("../fixtures/notebook-format-1.md");
    let notebook = Notebook::read_saved(saved.as_bytes()).unwrap();
    assert_eq!(notebook.work.student.as_deref(), Some("Ana Núñez"));
    assert_eq!(notebook.document.questions().count(), 9);
    for cell in notebook.document.questions() {
        let task = cell
            .activity
            .question
            .as_ref()
            .unwrap()
            .ask
            .set(notebook.setup(cell).as_ref())
            .unwrap();
        let answer = notebook.answer(cell).unwrap();
        assert!(task.mark(answer).is_right() || matches!(answer, Answer::Text(_)), "{}", cell.id);
    }
    let changed = notebook.setup(notebook.document.cell("cell-1").unwrap()).unwrap();
    assert_eq!(
        (changed.sides.search.ties, changed.world.maze().unwrap().width()),
        (paso::Ties::Fifo, 4)
    );
}

#[test]
fn a_teacher_who_tries_a_students_copy_does_not_take_her_name() {
    for (has_class, name) in [(false, "Ana"), (true, "")] {
        let home = TempDir::new().unwrap();
        let mut desk = desk_of(&home, "");
        if has_class {
            desk.note_assigned(paso::homework::ListFile {
                bytes: b"Ana".as_slice().into(),
                ..Default::default()
            });
        }
        desk.hand_in(&home.path().join("answers.md"), "Ana").unwrap();
        assert_eq!(desk.student().name(), name);
    }
}
