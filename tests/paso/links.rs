//! The code in a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use paso::Lang;
use paso::notebook::{Link, Notebook, Origin, Position, course};

use crate::support::{fenced, notebook};

fn code(notebook: &Notebook, builtin: Option<&str>) -> String {
    let cell = notebook.document.cells().next().unwrap();
    Link::code_for(notebook, builtin, cell, Position::default()).unwrap().0
}

fn trap() -> String {
    code(&course::SIDE_BY_SIDE.notebook(Lang::En), Some("free-side-by-side"))
}

fn packed(json: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    format!("paso1-{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn refusal(text: &str) -> String {
    Link::read(text).unwrap().unwrap_err().to_string()
}

#[test]
fn every_cell_of_the_course_is_found_again_in_the_other_language() {
    for lesson in course::all() {
        let [english, spanish] = [Lang::En, Lang::Es].map(|lang| lesson.notebook(lang));
        for cell in english.document.cells() {
            let (code, left_out) =
                Link::code_for(&english, Some(lesson.name), cell, Position::default()).unwrap();
            let link = Link::read(&code).unwrap().unwrap();
            let twin = link.cell_in(&spanish).unwrap();
            assert_eq!(link.controls, english.controls(cell));
            assert_eq!((link.setup, left_out), (spanish.setup(twin), None));
            assert!(code.len() < 1000, "{}: {}", cell.id, code.len());
        }
    }
}

#[test]
fn a_link_reads_the_same_however_it_was_passed_on() {
    let code = trap();
    let (head, tail) = code.split_at(70);
    for text in [
        format!("file:///C:/Clase%20B/paso.html#{code}"),
        format!("  {code}\r\n"),
        format!("<https://example.org/paso.html?lang=es#{code}>."),
        format!("See paso.html#{head}\r\n {tail},"),
        format!("\"{code}\""),
    ] {
        assert_eq!(Link::read(&text), Link::read(&code), "{text}");
    }
    for other in ["S.#.G", "paso.html", "paso-1.maze", "pasos-de-ana.md", ""] {
        assert_eq!(Link::read(other), None, "{other}");
    }
}

#[test]
fn a_changed_or_missing_letter_never_gives_another_link() {
    let code = trap();
    for at in "paso1-".len()..code.len() {
        assert!(refusal(&code[..at]).contains("damaged"), "cut at {at}");
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        let changed = Link::read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).unwrap();
        assert!(
            changed.is_err() || Some(&changed) == Link::read(&code).as_ref(),
            "changed at {at}"
        );
    }
}

#[test]
fn one_that_is_too_large_or_too_new_is_refused() {
    assert!(refusal(&format!("paso1-{}", "A".repeat(32_004))).contains("too much"));
    assert!(refusal(&packed(&" ".repeat(3 << 20))).contains("too much"));
    assert!(refusal(&trap().replacen("paso1", "paso3", 1)).contains("newer"));
    let unknown =
        r#"{"origin":"none","cell":"a","show":"chess","maze":"SG","settings":{},"position":{}}"#;
    assert!(refusal(&packed(unknown)).contains("newer"));
}

#[test]
fn a_teachers_own_lesson_goes_without_its_notes_and_answers() {
    let graded = "ask = 'choice'\nid = 'q'\nprompt = 'Which?'\nchoices = ['a', 'b']\nanswer = 2\ngraded = true";
    let board = fenced(&["show   =   'astar'  # untidy\nmaze = 'trap'"]);
    let lesson =
        notebook(&format!("# Own\n\n<details>SECRET</details>\n\n{board}{}", fenced(&[graded])));
    let link = Link::read(&code(&lesson, None)).unwrap().unwrap();
    let Origin::Text(text) = &link.origin else { panic!("{link:?}") };
    assert!(
        text.contains("Which?") && !text.contains("SECRET") && !text.contains("answer"),
        "{text}"
    );
    assert!(link.cell_in(&notebook(text)).is_some());
}

#[test]
fn a_lesson_too_long_for_a_link_leaves_the_cell_to_go_alone() {
    let noise: String =
        (0..9000_u32).map(|n| format!("{:x} ", crc32fast::hash(&n.to_le_bytes()))).collect();
    let lesson = notebook(&format!("{}\n{noise}", fenced(&["show = 'astar'\nmaze = 'trap'"])));
    let cell = lesson.document.cells().next().unwrap();
    let (code, left_out) = Link::code_for(&lesson, None, cell, Position::default()).unwrap();
    assert!(left_out.unwrap().to_string().contains("too much"));
    assert_eq!(Link::read(&code).unwrap().unwrap().origin, Origin::None);
}
