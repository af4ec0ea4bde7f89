//! Whose a hand-in is, and of which homework. A verdict rests on the file, the original and the list.

use std::fs;
use std::io::{Cursor, Write};

use paso::Lang;
use paso::files::{HandIns, zipped};
use paso::homework::{HandIn, Homework, Row, Status};
use paso::notebook::course::{COURSE, EARLIER};
use paso::notebook::{Notebook, Ticket};

use crate::homework::{homework, mark, ticket};
use crate::student::{HOMEWORK, answer};
use crate::support::{fenced, give_right, notebook, total};

fn signed(text: &str, name: &str) -> String {
    let mut own = notebook(text);
    own.work.student = Some(name.to_owned());
    own.write().unwrap()
}

fn notes(row: &Row) -> String {
    Vec::from_iter(row.notes.iter().map(ToString::to_string)).join(" ")
}

/// Makes a hand-in from a number and a name.
fn for_everyone() -> impl Fn(&str, &str) -> String {
    let shared = notebook(&homework().copy_for(&Ticket::default()).unwrap());
    move |number, name| {
        let own = Homework::claim(&shared, &Ticket::of_number(number).unwrap()).unwrap();
        signed(&answer(&own.write().unwrap(), None), name)
    }
}

#[test]
fn work_on_the_teachers_own_mazes_gets_one_verdict_in_any_company() {
    let (homework, list) = (homework(), "Ana\nEva\nLeo");
    let [ana, eva] =
        ["Ana", "Eva"].map(|name| answer(&homework.copy_for(&ticket(name)).unwrap(), None));
    let leo = signed(&answer(HOMEWORK, None), "Leo");
    let alone = mark(&homework, &[("c", &leo)], list).rows.remove(2);
    assert_eq!(mark(&homework, &[("a", &ana), ("b", &eva), ("c", &leo)], list).rows[2], alone);
    assert!(total(&alone) == Some(5.0) && notes(&alone).contains("mazes of your original"));

    let class = mark(&homework, &[("c", &leo), ("d", &signed(&leo, "Eva"))], "Eva\nLeo");
    assert_eq!(class.summary().last().unwrap().1.len(), 1, "it is said once of a whole class");
}

#[test]
fn a_classmates_number_does_not_give_him_the_mark() {
    let list = "Number,Name\n1,Student A\n2,Student B\n3,Eva María Soto";
    let (homework, under) = (homework(), for_everyone());
    let rows = |number, name| mark(&homework, &[("x", &under(number, name))], list).rows;
    let swapped = rows("1", "Student B");
    assert_eq!((swapped[0].status, total(&swapped[1])), (Status::Missing, Some(5.0)));
    assert!(notes(&swapped[1]).contains("number 1, which belongs to Student A"));
    assert!(notes(&rows("1", "Pepe")[0]).contains("signed “Pepe”"));
    assert!(notes(&rows("9", "student b")[1]).contains("number 9, which is not on the list"));
    let plain = rows("3", "SOTO, Eva").remove(2);
    assert_eq!((total(&plain), plain.notes), (Some(5.0), Vec::new()));

    let both = mark(&homework, &[("x", &under("1", "Ana")), ("y", &under("1", "Leo"))], "");
    assert!(notes(&both.rows[0]).contains("signed “Leo”"));
    let borrowed = signed(&answer(&homework.copy_for(&ticket("Ana")).unwrap(), None), "Leo");
    assert!(
        notes(&mark(&homework, &[("x", &borrowed)], "Ana\nLeo").rows[0]).contains("signed “Leo”")
    );
}

#[test]
fn a_list_of_names_alone_is_matched_by_signature() {
    let under = for_everyone();
    let files = [under("17", "nuñez ana"), under("18", "Luis Mora"), under("19", "Eva")];
    let files = Vec::from_iter(files.iter().map(|text| ("x", &**text)));
    let marks = mark(&homework(), &files, "Ana Núñez\nLuis Pérez Mora\nEva Gil\nEva Soto");
    use Status::*;
    let rows = Vec::from_iter(marks.rows.iter().map(|row| row.status));
    assert_eq!(rows, [Marked, Marked, Missing, Missing, Unlisted]);
    assert!(marks.rows[0].notes.is_empty() && notes(&marks.rows[1]).contains("signed “Luis Mora”"));
}

fn quiz(title: &str, prompts: [&str; 3]) -> String {
    let question = |(number, prompt)| {
        let (id, prompt) = (format!("id = 'question-{number}'"), format!("prompt = '{prompt}'"));
        fenced(&["ask = 'choice'", &id, &prompt, "choices = [1, 2]", "answer = 2"])
    };
    format!("# {title}\n\nDue soon.\n\n{}", String::from_iter((1..).zip(prompts).map(question)))
}

#[test]
fn another_homework_with_the_same_ids_is_told_from_a_corrected_original() {
    let set = quiz("Lab", ["One?", "Two?", "Three?"]);
    let copy = Homework::new(&notebook(&set)).unwrap().copy_for(&ticket("Ana")).unwrap();
    let done = answer(&copy, None);
    let lines =
        done.lines().filter(|line| !line.starts_with("identity") && !line.starts_with("version"));
    let released = Vec::from_iter(lines).join("\n");
    let verdict = |file: &str, original: &str| {
        let row = mark(&Homework::new(&notebook(original)).unwrap(), &[("x", file)], "Ana")
            .rows
            .remove(0);
        (total(&row), notes(&row))
    };
    for (original, is_marked, said, said_of_released) in [
        (set.replace("Due soon", "Due on Monday"), true, "", ""),
        (set.replace("Two?", "Two, then?"), true, "has changed since", "in question 2."),
        (
            quiz("Lab", ["Four?", "Five?", "Three?"]),
            false,
            "another notebook, “Lab”",
            "in question 1, 2.",
        ),
        (set.replace("# Lab", "# Week 2"), false, "another notebook, “Lab”", "Its title is “Lab”"),
    ] {
        for (file, is_marked, said) in
            [(&done, is_marked, said), (&released, true, said_of_released)]
        {
            let (total, notes) = verdict(file, &original);
            assert_eq!(
                (total, notes.is_empty()),
                (is_marked.then_some(3.0), said.is_empty()),
                "{notes}"
            );
            assert!(notes.contains(said), "{notes}");
        }
    }
    assert_eq!(
        verdict(&done, &set.replace("answer = 2", "answer = 1")),
        (Some(0.0), String::new())
    );
    let (total, notes) = verdict(&done.replace("version = 2", "version = 3"), &set);
    assert!(total.is_none() && notes.contains("newer Paso"));
}

#[test]
fn a_lesson_is_marked_by_the_edition_and_language_that_it_was_set_from() {
    let today = Homework::new(&COURSE[1].notebook(Lang::En)).unwrap();
    for set in [COURSE[1].notebook(Lang::Es), EARLIER[0].notebook(Lang::Es)] {
        let copy = notebook(&Homework::new(&set).unwrap().copy_for(&ticket("Ana")).unwrap());
        for (mut own, noted) in [(copy, 0), (set, 1)] {
            give_right(&mut own, "graded-next");
            let row = mark(&today, &[("x", &own.write().unwrap())], "").rows.remove(0);
            assert_eq!((total(&row), row.notes.len()), (Some(1.0), noted), "{}", notes(&row));
        }
    }
    let ids =
        |lesson: Notebook| Vec::from_iter(lesson.document.questions().map(|cell| cell.id.clone()));
    for old in EARLIER {
        let new = COURSE.iter().find(|lesson| lesson.name == old.name).unwrap();
        assert_eq!(ids(old.notebook(Lang::En)), ids(new.notebook(Lang::En)));
    }
}

#[test]
fn wherever_a_hand_in_is_cut_it_gets_no_mark_in_silence() {
    let homework = Homework::new(&notebook(&quiz("Lab", ["¿Uno?", "¿Dos?", "¿Tres?"]))).unwrap();
    let whole = answer(&homework.copy_for(&ticket("Ñu")).unwrap(), None);
    let wide = Vec::from_iter(format!("\u{feff}{whole}").encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, last_letters) in [(whole.as_bytes(), 1), (&wide, 2)] {
        for length in 0..bytes.len() - last_letters {
            let marked =
                homework.mark(HandIn { file: "x".into(), bytes: Ok(bytes[..length].to_vec()) });
            assert!(marked.marks.is_err() || !marked.notes.is_empty(), "{length}");
            if length > bytes.len() - 100 {
                assert!(marked.marks.unwrap_err().to_string().contains("cut short"));
                assert_eq!(marked.ticket, Some(ticket("Ñu")));
            }
        }
    }
}

fn gathered(zip: Vec<u8>) -> Result<Vec<HandIn>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.zip");
    fs::write(&path, zip).unwrap();
    HandIns::gather(&[path], &[]).map(|all| all.files).map_err(|cause| cause.to_string())
}

#[test]
fn a_zip_is_read_up_to_the_stated_limits() {
    let many =
        |count| zipped(&Vec::from_iter((0..count).map(|n| (format!("{n}/a.md"), "a".to_owned()))));
    assert_eq!(gathered(many(3_000)).unwrap().len(), 3_000);
    assert!(gathered(many(3_001)).err().unwrap().contains("At most 3000 files"));

    let stored = |files: &[(&str, &[u8])]| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let plain = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for (name, bytes) in files {
            zip.start_file(*name, plain).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let inner = stored(&[("photo.jpg", &vec![0; 5 << 20]), ("ana.md", b"a")]);
    let files = gathered(stored(&[("film.mp4", &vec![0; 65 << 20]), ("ana.zip", &inner)])).unwrap();
    let read = Vec::from_iter(files.iter().map(|file| (&*file.file, file.bytes.is_ok())));
    assert_eq!(read, [("film.mp4", false), ("ana.zip/photo.jpg", false), ("ana.zip/ana.md", true)]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_whose_name_is_not_text_is_marked_too() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(std::ffi::OsStr::from_bytes(b"Nu\xa4ez.md")), "a").unwrap();
    let all = HandIns::gather(&[folder.path().to_owned()], &[]).unwrap();
    assert_eq!(all.files[0].bytes, Ok(b"a".to_vec()));
}
