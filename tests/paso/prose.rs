//! Pictures and formulas in a lesson's text.

use std::fs;
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use paso::files::read_notebook;
use paso::homework::{Homework, Paper, Side};
use paso::notebook::Picture;
use paso::{Lang, notebook::Notebook};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::homework::ticket;
use crate::support::{fenced, notebook};

const SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle r="9"/></svg>"#;

pub fn raster(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb([200, 30, 30])).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// With the warnings.
fn lesson(markdown: &str) -> (Notebook, String) {
    let folder = TempDir::new().unwrap();
    let own = folder.path().join("unit");
    fs::create_dir_all(own.join("img")).unwrap();
    for (name, bytes) in [
        ("img/mi árbol.png", raster(30, 20, ImageFormat::Png)),
        ("photo.JPG", raster(3200, 100, ImageFormat::Jpeg)),
        ("plan.svg", SVG.into()),
        ("short.png", raster(30, 20, ImageFormat::Png)[..60].into()),
        ("../private.png", raster(5, 5, ImageFormat::Png)),
        ("lesson.md", markdown.into()),
    ] {
        fs::write(own.join(name), bytes).unwrap();
    }
    let file = read_notebook(&own.join("lesson.md")).unwrap();
    (file.notebook, String::from_iter(file.warnings.iter().map(|warning| warning.text(Lang::En))))
}

fn on_paper(notebook: &Notebook) -> String {
    Paper { side: Side::Questions, lang: Lang::En }
        .sheet(&Homework::new(notebook).unwrap(), &ticket("Ana"))
}

fn question() -> String {
    fenced(&["ask = 'text'", "id = 'a'", "prompt = 'Why?'"])
}

#[test]
fn pictures_go_with_a_saved_notebook_and_a_worksheet() {
    let text = "![A tree](img/mi%20árbol.png)\n\n![](photo.JPG) ![\"><b>](plan.svg)\n\n";
    let (read, warnings) = lesson(&format!("{text}{}", question()));
    assert_eq!(warnings, "");
    for copy in [read.write(), read.write_student_copy(), read.write_hand_in()] {
        let copy = notebook(&copy.unwrap());
        let sizes = ["img/mi árbol.png", "photo.JPG", "plan.svg"]
            .map(|name| copy.document.picture(name).unwrap().size);
        assert_eq!(sizes, [[30, 20], [1600, 50], [40, 20]]);
    }
    let page = on_paper(&read);
    for kind in ["png", "jpeg", "svg+xml"] {
        assert_eq!(page.matches(&format!("src=\"data:image/{kind};base64,")).count(), 1, "{kind}");
    }
    assert!(!page.contains("\"><b>"));
}

#[test]
fn a_notebook_of_format_2_keeps_its_picture() {
    let kept = notebook(include_str!("../fixtures/notebook-format-2-picture.md"));
    assert_eq!(
        kept.document.picture("dot.png").unwrap().pixels().unwrap()[(0, 0)].0,
        [200, 30, 30, 255]
    );
}

#[test]
fn a_picture_in_the_notes_stays_out_of_a_students_copy() {
    let (read, _) =
        lesson("Hello.\n\n<details>\n<summary>Notes</summary>\n\n![](plan.svg)\n\n</details>\n");
    assert!(read.document.picture("plan.svg").is_some());
    assert!(notebook(&read.write_student_copy().unwrap()).document.picture("plan.svg").is_none());
}

#[test]
fn a_picture_that_cannot_be_had_is_named_and_the_lesson_opens() {
    for (name, cause) in [
        ("short.png", "cut short"),
        ("../private.png", "folder"),
        ("lesson.md", "not a PNG"),
        ("none.png", "none.png"),
    ] {
        let (read, warnings) = lesson(&format!("![]({name})"));
        assert!(warnings.contains(name) && warnings.contains(cause), "{warnings}");
        assert!(read.document.picture(name).is_none());
    }
    let reaching = SVG.replace("<circle", "<image href=\"private.png\"/><circle");
    assert!(
        Picture::read(reaching.as_bytes()).unwrap_err().text(Lang::En).contains("holds another")
    );
}

#[test]
fn formulas_are_set_and_prices_are_not() {
    let set = |source: &str| {
        let page = on_paper(&notebook(&format!("START {source} END\n\n{}", question())));
        let inner = page.split_once("START ").unwrap().1.split_once(" END").unwrap().0;
        inner.replace("<i>", "").replace("</i>", "").replace('\u{a0}', " ")
    };
    for (source, expected) in [
        ("$f(n) = g(n) + h(n)$", "f(n) = g(n) + h(n)"),
        ("$O(b^d)$", "O(b<sup>d</sup>)"),
        (r"$h_1 \le h^*$", "h<sub>1</sub> ≤ h<sup>∗</sup>"),
        (r"$\sqrt{2}$ or $\frac{a+b}{2}$", "√2 or (a + b)/2"),
        (r"$\charé$ $\color{#aéaaa}$", r"$\charé$ $\color{#aéaaa}$"),
        ("It costs $5 or $6.", "It costs $5 or $6."),
        (r"$\nothing{<b>}$", r"$\nothing{&lt;b&gt;}$"),
    ] {
        assert_eq!(set(source), expected);
    }
}

#[test]
fn a_formula_in_its_title_does_not_change_which_homework_it_is() {
    let identity =
        |title: &str| notebook(&format!("# {title}\n\n{}", question())).document.identity();
    assert_eq!(identity("On $b^d$"), identity(r"On \$b^d\$"));
    assert_ne!(identity("On $b^d$"), identity("On bd"));
    assert_eq!(notebook("# On $b^{d/2}$").document.blocks[0].proses()[0].words(), "On b^(d/2)");
}

proptest! {
    #![proptest_config(crate::support::seeded(2000))]
    #[test]
    fn any_formula_leaves_the_words_around_it(formula in r"(\\(frac|sqrt|left|right|text|begin|end|le|not|char|color|hspace)|[a-c1é^_{}()&#%'\\\[\] ]){1,12}") {
        let read = notebook(&format!("Before ${formula}$ after"));
        let words = read.document.blocks[0].proses()[0].words();
        prop_assert!(words.starts_with("Before") && words.ends_with("after"), "{}", words);
    }
}
