//! Opening a maze that is not plainly ours, and correcting how it was read.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use paso::Lang;

use super::layout::LAPTOP;
use super::{PROJECTOR, Window};

impl Window {
    fn take(&mut self, symbol: &str, meaning: &str) {
        self.press(&format!("What {symbol} means"));
        self.get_all_by_label(meaning).last().unwrap().click();
        self.run_steps(3);
    }

    fn paste(&mut self, text: &str) {
        self.event(Event::Paste(text.to_owned()));
        self.run_steps(3);
    }

    /// What is open in the editor.
    fn accept(&mut self) {
        self.keys(&[Key::Enter]);
        self.run_steps(2);
        self.press("Editor");
    }
}

#[test]
fn a_symbol_is_given_its_meaning_and_only_then_does_the_maze_open() {
    let mut window = Window::new(Lang::En, LAPTOP, None);
    window.drop_file("mine.txt", "XXXXX\nXS~GX\nX???X\nXXXXX\n");
    window.says("Is this your maze?");
    window.take("?", "Wall");
    window.take("~", "Cost 7");
    window.accept();
    window.says("path of cost 8");

    window.paste("S.G\n.?.\n.?.");
    window.says("Line 2, column 2");
    window.keys(&[Key::Enter]);
    window.press("Cancel");
    window.says("path of cost 8");
    window.paste("S..G");
    window.says("path of cost 3");
}

#[test]
fn numbers_can_be_costs_and_colours_can_be_swapped() {
    let mut window = Window::new(Lang::En, LAPTOP, None);
    window.drop_file("w.py", "m = [['S', 3, 'G'], [0, 0, 0], [3, 1, 3]]");
    window.says("could also be costs");
    window.press("Numbers are costs; 0 is wall");
    window.omits("could also be costs");
    window.accept();
    window.says("path of cost 4");

    window.drop_file("p.png", include_bytes!("../../fixtures/home-made/picture-colour.png"));
    window.take("Black", "Cost 2");
    window.accept();
    window.says("9 × 7");
    window.omits("path of cost 24");
}

#[test]
fn the_open_dialog_takes_a_pasted_maze_or_graph() {
    let mut window = Window::new(Lang::En, LAPTOP, None);
    for (text, shown) in [
        ("S - A: 1\r\nA - G: 2\r\nstart: S\r\ngoal: G", "graph"),
        ("S . #\n# . G\n", "Is this your maze?"),
    ] {
        window.key_press_modifiers(egui::Modifiers::COMMAND, Key::O);
        window.run_steps(3);
        window.paste(text);
        window.omits("Open a file");
        window.says(shown);
    }
}

#[test]
fn it_fits_in_both_languages() {
    for (lang, size) in [(Lang::En, LAPTOP), (Lang::Es, LAPTOP), (Lang::Es, PROJECTOR)] {
        let files: [&[u8]; 3] = [
            "⬛⬛⬛⬛\n🐭⬜⬜🧀\n⬛⬛⬛⬛".as_bytes(),
            include_bytes!("../../fixtures/home-made/weights.py"),
            include_bytes!("../../fixtures/home-made/picture-jpeg.jpg"),
        ];
        for file in files {
            let mut window = Window::new(lang, size, None);
            window.drop_file("theirs", file);
            window.settle();
            let dialog =
                Vec::from_iter(window.faults().into_iter().filter(|own| own.contains("is cut")));
            assert_eq!(dialog, [""; 0], "{lang} {size}");
            window.says(if lang == Lang::En {
                "Is this your maze?"
            } else {
                "¿Es este tu laberinto?"
            });
        }
    }
}
