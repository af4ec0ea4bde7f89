//! Work that saves itself, on a computer that is shared, crashes and has its files damaged.

use std::fs;
use std::path::{Path, PathBuf};

use paso::Lang;
use paso::files::{self, Desk, Student};
use paso::notebook::{Edit, Notebook};
use paso::question::{Answer, Attempt};
use tempfile::TempDir;

use crate::support::fenced;

fn desk_of(home: &TempDir, name: &str) -> Desk {
    let known = Student::all(home.path()).into_iter().find(|student| student.name() == name);
    Desk::new(Some(home.path().to_owned()), known.unwrap_or_else(|| Student::new(name)), Lang::En)
}

fn write(desk: &mut Desk, words: &str) {
    let attempt =
        Attempt { answer: Answer::Text(words.to_owned()), maze: None, mistakes: 0, done: true };
    desk.book_mut().apply(None, |notebook| {
        drop(notebook.work.answers.insert("what-he-knows".into(), attempt))
    });
}

fn written(desk: &Desk) -> Option<String> {
    desk.book()
        .notebook()
        .work
        .answers
        .get("what-he-knows")
        .map(|attempt| attempt.answer.in_words().to_string())
}

fn saved_with(home: &TempDir, name: &str, words: &str) -> Desk {
    let mut desk = desk_of(home, name);
    write(&mut desk, words);
    desk.save().unwrap();
    desk
}

fn first_lesson(home: &TempDir) -> PathBuf {
    home.path().join("student-1/01-the-chase.md")
}

fn holds(folder: &Path, words: &str) -> bool {
    fs::read_dir(folder)
        .unwrap()
        .any(|entry| fs::read_to_string(entry.unwrap().path()).unwrap().contains(words))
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
        |text| text.replace("format 1", "format 9"),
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
    }
}

#[test]
fn two_windows_keep_both_versions() {
    let home = TempDir::new().unwrap();
    let mut first = saved_with(&home, "Ana", "start");
    saved_with(&home, "Ana", "second window");
    write(&mut first, "first window");
    first.save().unwrap();
    let folder = home.path().join("student-1");
    assert!(holds(&folder, "first window") && holds(&folder, "second window"));
    assert!(first.notices[0].to_string().starts_with("Another window"));
}

#[test]
fn answers_given_in_two_windows_end_up_together() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (saved_with(&home, "Ana", "start"), desk_of(&home, "Ana"));
    second.book_mut().apply(None, |notebook| {
        let attempt = notebook.work.answers["what-he-knows"].clone();
        notebook.work.answers.insert("another".into(), attempt);
    });
    second.save().unwrap();
    write(&mut first, "changed");
    first.save().unwrap();
    let later = desk_of(&home, "Ana");
    assert_eq!(
        (written(&later).unwrap(), later.book().notebook().work.answers.len()),
        ("changed".into(), 2)
    );
    assert!(first.notices.is_empty());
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
fn a_write_replaces_the_file_whole() {
    let folder = TempDir::new().unwrap();
    let (path, link) = (folder.path().join("a.md"), folder.path().join("old.md"));
    files::write(&path, "old").unwrap();
    // A write in place would show through the second name.
    fs::hard_link(&path, &link).unwrap();
    files::write(&path, "new").unwrap();
    assert_eq!([&path, &link].map(|path| fs::read_to_string(path).unwrap()), ["new", "old"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_new_version_of_a_file_keeps_the_answers_and_any_edits() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("mine.md");
    let version = |title: &str| {
        let question = fenced(&["ask = 'text'", "id = 'what-he-knows'", "prompt = 'Why?'"]);
        fs::write(&path, format!("# {title}\n\n{question}")).unwrap();
    };
    version("One");
    let mut desk = desk_of(&home, "Ana");
    desk.open(&path).unwrap();
    write(&mut desk, "because");
    version("Two");
    desk.reload();
    assert_eq!((desk.book().title(), written(&desk)), ("Two".into(), Some("because".into())));

    desk.book_mut().apply(None, |notebook| notebook.edit(Edit::Rewrite(0, "# Edited here".into())));
    version("Three");
    desk.reload();
    assert_eq!(desk.book().title(), "Three");
    assert!(desk.notices[0].to_string().starts_with("The file has changed"));
    desk.set_place(0);
    desk.save().unwrap();
    assert!(holds(&home.path().join("student-1"), "Edited here"));

    // The memory stick has gone, and the work has not.
    fs::remove_file(&path).unwrap();
    let desk = desk_of(&home, "Ana");
    assert_eq!((desk.book().title(), written(&desk)), ("Three".into(), Some("because".into())));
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
    assert_eq!((changed.search.ties, changed.maze.width()), (paso::Ties::Fifo, 4));
}

#[test]
fn a_drawing_is_kept_when_the_teacher_changes_its_maze() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("mine.md");
    let version = |maze| fs::write(&path, fenced(&["show = 'astar'", "id = 'own'", maze])).unwrap();
    version("maze = 'S..G'");
    let mut desk = desk_of(&home, "Ana");
    desk.open(&path).unwrap();
    let drawing = crate::support::maze("S#5#G");
    desk.book_mut().apply(None, |notebook| {
        let cell = notebook.document.cell("own").unwrap().clone();
        notebook.change(&cell, &paso::compare::Setup::new(drawing));
    });
    desk.save().unwrap();

    version("maze = 'S...G'");
    let mut desk = desk_of(&home, "Ana");
    assert!(desk.notices[0].to_string().contains("gallery"));
    desk.save().unwrap();
    let kept = |file: &PathBuf| fs::read_to_string(file).unwrap().contains("S#5#G");
    assert!(crate::support::files_under(home.path()).iter().any(kept));
    assert_eq!(desk_of(&home, "Ana").notices, []);
}
