//! What is called done, what is handed in and what is marked are one thing.

use paso::Lang;
use paso::homework::{Homework, Mark, Row};
use paso::notebook::Notebook;
use paso::notebook::course::COURSE;
use paso::question::Answer;

use crate::homework::mark;
use crate::support::{draw, examples, fenced, give, give_right, notebook, total};

fn lesson(number: usize) -> Notebook {
    COURSE[number - 1].notebook(Lang::En)
}

fn marked(original: &Notebook, hand_in: &str) -> Row {
    mark(&Homework::new(original).unwrap(), &[("a", hand_in)], "").rows.remove(0)
}

/// The ids of those that are done, having checked that just those earn a mark.
#[track_caller]
fn done(own: &Notebook, original: &Notebook) -> Vec<String> {
    let marks = marked(original, &own.write_hand_in().unwrap()).marks.unwrap();
    let questions = own.document.questions().zip(marks);
    let done = questions.filter(|(cell, mark)| {
        assert_eq!(own.is_done(cell), *mark == Mark::Right, "{}", cell.id);
        own.is_done(cell)
    });
    done.map(|(cell, _)| cell.id.clone()).collect()
}

#[test]
fn answers_stay_when_their_shared_maze_is_changed() {
    let mut own = lesson(4);
    let ids = ["pushed-back", "drawn-again"];
    ids.iter().for_each(|id| give_right(&mut own, id));
    let before = ids.map(|id| own.answer(own.document.cell(id).unwrap()).cloned());
    draw(&mut own, "source", "S.#..\n..#..\n.....\n..G..");
    assert_eq!(ids.map(|id| own.answer(own.document.cell(id).unwrap()).cloned()), before);
    assert_eq!(done(&own, &lesson(4)), ids);

    let cell = own.document.cell(ids[0]).unwrap().clone();
    own.reset(&cell);
    assert_eq!(
        (own.setup(&cell).unwrap().world.maze().unwrap().width(), done(&own, &lesson(4)).len()),
        (5, 1)
    );
}

#[test]
fn an_answer_on_a_changed_practice_maze_is_marked_on_that_maze() {
    let mut own = lesson(2);
    draw(&mut own, "lists", ".......\n...#...\n.S...G.\n...#...\n.......");
    assert_ne!(examples(&own, "first-costs"), examples(&lesson(2), "first-costs"));
    give_right(&mut own, "first-costs");

    // Format 1 had only the fingerprint of the maze, beside the maze itself.
    let mut released = own.clone();
    released.work.answers.values_mut().for_each(|attempt| attempt.drawing = None);
    assert_eq!(notebook(&released.write().unwrap()).work, own.work);

    draw(&mut own, "lists", "S...G");
    assert_eq!(done(&own, &lesson(2)), ["first-costs"]);
    let notes = marked(&lesson(2), &own.write_hand_in().unwrap()).notes;
    assert!(
        notes
            .iter()
            .any(|note| note.to_string().contains("changed the practice maze in question 1"))
    );
}

#[test]
fn a_right_answer_is_kept_while_the_question_is_tried_on_another_maze() {
    let (mut own, id) = (lesson(4), "pushed-back");
    let cell = own.document.cell(id).unwrap().clone();
    give_right(&mut own, id);
    let first = own.clone();
    draw(&mut own, id, "G......S");
    assert_eq!(
        (own.answer(&cell), own.setup(&cell).unwrap().world.maze().unwrap().height()),
        (None, 1)
    );
    let [right, wrong] = examples(&own, id);
    give(&mut own, id, wrong.clone());
    own.check_what_is_done();
    assert_eq!((own.answer(&cell), done(&own, &lesson(4))), (Some(&wrong), vec![id.to_owned()]));

    let mut back = own.clone();
    back.go_back(&cell);
    assert_eq!((back.answer(&cell), back.setup(&cell)), (first.answer(&cell), first.setup(&cell)));
    give(&mut own, id, right.clone());
    assert_eq!(
        (&own.work.answers[id].answer, done(&own, &lesson(4))),
        (&right, vec![id.to_owned()])
    );
}

#[test]
fn a_maze_of_his_own_earns_nothing_where_the_question_is_graded() {
    let question = |more| notebook(&fenced(&["ask = 'move'", "id = 'q'", "maze = 'pocket'", more]));
    let copy =
        Homework::new(&question("")).unwrap().copy_for(&crate::homework::ticket("Ana")).unwrap();
    for (mut own, original) in [
        (question(""), question("graded = true")),
        (notebook(&copy.replace("graded = true", "")), question("")),
    ] {
        draw(&mut own, "q", "SG");
        give_right(&mut own, "q");
        assert_eq!(total(&marked(&original, &own.write().unwrap())), Some(0.0));
    }
}

#[test]
fn a_right_answer_counts_whatever_is_tried_after_it() {
    let mut own = lesson(6);
    let doubled = Answer::Code("2 * (abs(x - goal_x) + abs(y - goal_y))".into());
    for (id, later) in [("guess", doubled), ("tested", Answer::Choice(1))] {
        give_right(&mut own, id);
        give(&mut own, id, later.clone());
        assert_eq!(own.answer(own.document.cell(id).unwrap()), Some(&later));
    }
    assert_eq!(done(&own, &lesson(6)), ["guess", "tested"]);
    assert_eq!(notebook(&own.write().unwrap()).work, own.work);
    assert!(!own.write_hand_in().unwrap().contains("2 * (abs"));
}

#[test]
fn code_that_was_never_checked_is_done_once_it_is_to_be_handed_in() {
    let mut own = lesson(6);
    let ([right, _], cell) = (examples(&own, "guess"), own.document.cell("guess").unwrap().clone());
    own.record(&cell, right, None);
    assert!(!own.is_done(&cell));
    own.check_code();
    assert_eq!(done(&own, &lesson(6)), ["guess"]);
}

#[test]
fn done_follows_the_authors_changes_there_and_back() {
    let version = |keys| notebook(&fenced(&["ask = 'move'", "id = 'q'", keys]));
    let first = version("maze = 'pocket'");
    let mut own = first.clone();
    give_right(&mut own, "q");
    for changed in ["maze = 'pocket'\nstep = 2", "maze = 'wall'"].map(version) {
        let rebased = own.rebased(changed.document.clone());
        assert_eq!(done(&rebased, &changed), [""; 0]);
        assert_eq!(done(&rebased.rebased(first.document.clone()), &first), ["q"]);
    }
}

#[test]
fn what_is_stored_of_a_graded_answer_does_not_say_whether_it_is_right() {
    let stored = |choice, graded| {
        let keys = [
            "ask = 'choice'",
            "id = 'q'",
            "prompt = '?'",
            "choices = [1, 2]",
            "answer = 1",
            graded,
        ];
        let mut own = notebook(&fenced(&keys));
        give(&mut own, "q", Answer::Choice(choice));
        (own.work.answers["q"].mistakes, own.work.answers["q"].done)
    };
    assert_eq!([1, 2].map(|choice| stored(choice, "graded = true")), [(0, true); 2]);
    assert_eq!([1, 2].map(|choice| stored(choice, "")), [(0, true), (1, false)]);
}
