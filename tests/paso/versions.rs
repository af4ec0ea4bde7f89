//! Saved work that meets another window's, or a new version of its file.

use std::fs;
use std::path::PathBuf;

use paso::Lang;
use paso::files::{Desk, Source};
use paso::homework::Homework;
use paso::notebook::course::{COURSE, EARLIER};
use paso::notebook::{Edit, Notebook, Ticket};
use paso::question::Answer;
use tempfile::TempDir;

use crate::homework::{homework, ticket};
use crate::saved_work::{desk_of, saved_with, write, written};
use crate::student::HOMEWORK;
use crate::support::{examples, fenced, give, give_right, notebook};

fn act(desk: &mut Desk, change: impl FnOnce(&mut Notebook)) {
    desk.book_mut().apply(None, change);
    desk.save().unwrap();
}

fn answered(desk: &Desk) -> Vec<&str> {
    let own = desk.book().notebook();
    own.document
        .questions()
        .filter(|cell| own.answer(cell).is_some())
        .map(|cell| &*cell.id)
        .collect()
}

#[test]
fn what_two_windows_disagree_on_is_kept_and_can_be_brought_back() {
    let home = TempDir::new().unwrap();
    let mut first = saved_with(&home, "Ana", "start");
    saved_with(&home, "Ana", "second window");
    write(&mut first, "first window");
    first.save().unwrap();
    assert!(first.notices[0].to_string().starts_with("Another window"));
    for [on_show, kept] in [["first window", "second window"], ["second window", "first window"]] {
        let mut desk = desk_of(&home, "Ana");
        assert_eq!((written(&desk).unwrap().as_str(), desk.kept().len()), (on_show, 1));
        desk.bring_back(&desk.kept()[0]).unwrap();
        desk.save().unwrap();
        assert_eq!(written(&desk).unwrap(), kept);
    }
}

#[test]
fn one_question_answered_in_both_windows_costs_no_other_answer() {
    let home = TempDir::new().unwrap();
    desk_of(&home, "Ana").save().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| desk_of(&home, "Ana"));
    [&mut first, &mut second]
        .into_iter()
        .for_each(|desk| desk.turn_to(&Source::Builtin(COURSE[1])));
    let [_, wrong] = examples(first.book().notebook(), "mud-costs");
    act(&mut first, |own| give(own, "mud-costs", wrong));
    let ids = ["first-costs", "mud-costs", "hard-work"];
    ids.iter().for_each(|id| act(&mut first, |own| give_right(own, id)));
    act(&mut second, |own| give_right(own, "mud-costs"));
    assert_eq!((answered(&second), second.notices.len()), (ids.to_vec(), 0));

    // Undo takes back only what was done in this window.
    second.book_mut().undo(Lang::En);
    second.save().unwrap();
    let mut later = desk_of(&home, "Ana");
    later.turn_to(&Source::Builtin(COURSE[1]));
    assert_eq!(answered(&later), ids);
}

#[test]
fn a_file_opened_in_one_window_stays_listed_whatever_the_other_saves() {
    let (home, mut titles) = (TempDir::new().unwrap(), Vec::new());
    desk_of(&home, "Ana").save().unwrap();
    for (mut desk, title) in
        [desk_of(&home, "Ana"), desk_of(&home, "Ana")].into_iter().zip(["One", "Two"])
    {
        let path = home.path().join(format!("{title}.md"));
        fs::write(&path, format!("# {title}")).unwrap();
        desk.open(&path).unwrap();
        desk.save().unwrap();
        titles.push(title.to_owned());
    }
    let listed = Vec::from_iter(desk_of(&home, "Ana").books().iter().map(|book| book.title()));
    assert!(titles.iter().all(|title| listed.contains(title)), "{listed:?}");
}

#[test]
fn a_save_that_covered_anothers_unseen_loses_neither() {
    let home = TempDir::new().unwrap();
    let mut desk = saved_with(&home, "Ana", "ours");
    let mut theirs = COURSE[0].notebook(Lang::En);
    let id = theirs.document.questions().next().unwrap().id.clone();
    give_right(&mut theirs, &id);
    fs::write(home.path().join("student-1/01-the-chase.md"), theirs.write().unwrap()).unwrap();
    desk.reconcile();
    desk.save().unwrap();
    assert_eq!(answered(&desk_of(&home, "Ana")), [&id, "what-he-knows"]);
}

#[test]
fn a_hand_in_shows_nothing_of_the_last_one_under_its_file_name() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("homework.md");
    let mut desk = desk_of(&home, "Teacher");
    let hand_ins =
        [("Ana", &["next", "move"][..]), ("Eva", &["cheapest"]), ("Eva", &["move"]), ("Ana", &[])];
    for (round, (name, ids)) in hand_ins.into_iter().enumerate() {
        let mut own = notebook(HOMEWORK);
        ids.iter().for_each(|id| give_right(&mut own, id));
        own.work.student = Some(name.to_owned());
        fs::write(&path, own.write_hand_in().unwrap()).unwrap();
        if round % 2 == 0 {
            desk = desk_of(&home, "Teacher");
        }
        desk.open(&path).unwrap();
        desk.book_mut().undo(Lang::En);
        desk.save().unwrap();
        assert_eq!((answered(&desk), desk.notices.len()), (ids.to_vec(), 0));
    }
}

#[test]
fn next_weeks_homework_under_one_file_name_begins_blank_and_last_weeks_is_kept() {
    let home = TempDir::new().unwrap();
    let (path, mut desk) = (home.path().join("homework.md"), desk_of(&home, "Ana"));
    let mut set = |original: &str| {
        let copy = Homework::new(&notebook(original)).unwrap().copy_for(&ticket("Ana"));
        fs::write(&path, copy.unwrap()).unwrap();
        desk.open(&path).unwrap();
        let found = answered(&desk).len();
        act(&mut desk, |own| give(own, "cheapest", Answer::Choice(original.len() % 3 + 1)));
        (found, desk.kept().len())
    };
    assert_eq!(set(HOMEWORK), (0, 0));
    assert_eq!(set(&HOMEWORK.replace("sure to", "certain to")), (1, 0));
    assert_eq!(set(&HOMEWORK.replace("# Homework", "# More homework")), (0, 1));
}

#[test]
fn a_wrong_number_can_be_reset_after_a_restart_with_the_file_gone() {
    let home = TempDir::new().unwrap();
    let (path, mut desk) = (home.path().join("all.md"), desk_of(&home, "Ana"));
    fs::write(&path, homework().copy_for(&Ticket::default()).unwrap()).unwrap();
    desk.open(&path).unwrap();
    desk.set_place(0);
    act(&mut desk, |own| *own = Homework::claim(own, &Ticket::of_number("8").unwrap()).unwrap());
    fs::remove_file(&path).unwrap();
    let mut desk = desk_of(&home, "Ana");
    desk.book_mut().reset(Lang::En).unwrap();
    assert_eq!(desk.book().notebook().document.ticket(), Some(&Ticket::default()));
}

#[test]
fn a_student_keeps_the_edition_of_a_lesson_whose_question_he_has_answered() {
    for (id, edition) in [("graded-next", EARLIER[0]), ("graded-costs", COURSE[1])] {
        let (home, mut saved) = (TempDir::new().unwrap(), EARLIER[0].notebook(Lang::Es));
        desk_of(&home, "Ana").save().unwrap();
        give_right(&mut saved, id);
        fs::write(home.path().join("student-1/02-a-star.md"), saved.write().unwrap()).unwrap();
        let mut desk = desk_of(&home, "Ana");
        desk.turn_to(&Source::Builtin(COURSE[1]));
        let text = |own: &Notebook| {
            Vec::from_iter(own.document.parts().into_iter().map(|part| part.source))
        };
        assert_eq!(
            (answered(&desk), text(desk.book().notebook())),
            (vec![id], text(&edition.notebook(Lang::En)))
        );
    }
}

#[test]
fn a_chaser_that_was_written_in_rhai_is_still_on_show_and_still_right() {
    let (home, mut saved) = (TempDir::new().unwrap(), EARLIER[2].notebook(Lang::En));
    desk_of(&home, "Ana").save().unwrap();
    give_right(&mut saved, "next-step");
    fs::write(home.path().join("student-1/06-your-own-chaser.md"), saved.write().unwrap()).unwrap();
    let mut desk = desk_of(&home, "Ana");
    desk.turn_to(&Source::Builtin(COURSE[5]));
    let own = desk.book().notebook();
    assert_eq!((&own.work.answers, own.progress(&own.document.blocks).0), (&saved.work.answers, 1));
    assert!(own.write().unwrap().contains("Rhai on one page"));
}

#[test]
fn a_wrong_answer_that_was_saved_as_done_is_not_done() {
    let home = TempDir::new().unwrap();
    let mut desk = desk_of(&home, "Ana");
    desk.turn_to(&Source::Builtin(COURSE[1]));
    act(&mut desk, |own| {
        give_right(own, "when-to-stop");
        own.work.answers.get_mut("when-to-stop").unwrap().answer = Answer::Choice(1);
    });
    let own = desk_of(&home, "Ana").books()[1].notebook().clone();
    assert_eq!((own.work.answers.len(), own.progress(&own.document.blocks).0), (1, 0));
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
    assert_eq!(desk.kept()[0].notebook.as_ref().unwrap().document.title().unwrap(), "Edited here");

    // The memory stick has gone, and the work has not.
    fs::remove_file(&path).unwrap();
    let desk = desk_of(&home, "Ana");
    assert_eq!((desk.book().title(), written(&desk)), ("Three".into(), Some("because".into())));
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
        notebook.change(&cell, &paso::setup::Setup::new(drawing));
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
