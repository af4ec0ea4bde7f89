//! Homework on paper.

use paso::Lang;
use paso::homework::{Homework, Paper, Side};
use paso::notebook::course::COURSE;

use crate::homework::ticket;
use crate::support::{fenced, notebook};

#[test]
fn paper_shows_the_step_that_a_worded_question_opens_on() {
    let numbers = |step| {
        let keys = [
            "ask = 'text'",
            "id = 'why'",
            "prompt = 'Why?'",
            "show = 'astar'",
            "maze = 'wall'",
            step,
        ];
        let homework = Homework::new(&notebook(&fenced(&keys))).unwrap();
        Paper { side: Side::Questions, lang: Lang::En }
            .sheet(&homework, &ticket("Ana"))
            .matches("closed")
            .count()
    };
    assert_eq!(numbers("step = 5") - numbers("step = 2"), 3);
}

fn sheet(original: &paso::notebook::Notebook, lang: Lang) -> String {
    Paper { side: Side::Questions, lang }.sheet(&Homework::new(original).unwrap(), &ticket("Ana"))
}

#[test]
fn a_lesson_on_paper_has_its_boards_and_asks_for_no_keys() {
    for (lang, press, kept) in
        [(Lang::En, "Press", "Nobody walked"), (Lang::Es, "Presiona", "Nadie caminó")]
    {
        let page = sheet(&COURSE[1].notebook(lang), lang);
        assert!(page.contains(kept) && !page.contains(press) && !page.contains('→'), "{page}");
        assert_eq!(page.matches("<figure>").count(), 2);
        assert!(page.contains("<em>+4</em>") && !page.contains('×'));
    }
}

#[test]
fn paper_says_where_the_screen_has_more() {
    let (game, question) = (
        fenced(&["show = 'city'", "maze = 'barrio'"]),
        fenced(&["ask = 'text'", "id = 'a'", "prompt = 'Why?'"]),
    );
    let page =
        sheet(&notebook(&format!("Due on Monday.\n\nDrag Paul.\n\n{game}{question}")), Lang::En);
    assert!(
        page.contains("Due on Monday")
            && page.contains("cannot be printed")
            && !page.contains("Drag")
    );
}
