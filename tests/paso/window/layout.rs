//! Everything fits, and can be read, on a laptop, a monitor and a projector.

use egui::{Key, Rect, Role, Theme, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::figure::contrast;
use paso::notebook::course::{self, Lesson};
use paso::notebook::{Cell, Link, Origin, Position, View};
use paso::question::Ask;
use paso::ui::Opening;

use super::inspector::Painting;
use super::{PROJECTOR, SEARCH, Window};
use crate::support::named;

pub(super) const LAPTOP: Vec2 = vec2(1366.0, 650.0);
const MONITOR: Vec2 = vec2(1920.0, 1080.0);

impl Window {
    fn painting(&self) -> Painting {
        Painting::of(&self.output().shapes)
    }

    fn rects(&self, role: Role) -> Vec<Rect> {
        self.query_all_by_role(role).map(|node| node.rect()).collect()
    }

    pub(super) fn faults(&self) -> Vec<String> {
        self.painting().faults(
            self.ctx.content_rect(),
            &self.rects(Role::Canvas),
            &self.rects(Role::ScrollBar),
        )
    }

    /// Whether a control with one of these names is in view, if there is any.
    fn shows_one(&self, names: &[&str]) -> bool {
        let screen = self.ctx.content_rect();
        let mut all = names.iter().flat_map(|name| self.query_all_by_label(name)).peekable();
        all.peek().is_none() || all.any(|node| screen.contains_rect(node.rect()))
    }

    /// Skips to the end of all that glides.
    pub(super) fn settle(&mut self) {
        self.input_mut().time = Some(self.ctx.time() + 1.0);
        self.run_steps(3);
    }

    pub(super) fn visit(&mut self, lesson: Lesson, cell: &str) {
        let origin = Origin::Lesson(lesson.name.to_owned());
        let link = Link {
            origin,
            cell: cell.to_owned(),
            view: None,
            setup: None,
            controls: None,
            position: Position::default(),
        };
        self.state_mut().open(Opening::Link(link.into()));
        self.run_steps(5);
    }

    fn rows_of(&self, list: &str) -> usize {
        let painting = self.painting();
        let is_seen = |rect: Rect| {
            painting
                .words
                .iter()
                .any(|words| rect.contains_rect(words.ink) && words.clip.contains_rect(words.ink))
        };
        let rows = self.query_all_by_role(Role::Row);
        rows.filter(|row| {
            row.accesskit_node().label().is_some_and(|label| label.starts_with(list))
                && is_seen(row.rect())
        })
        .count()
    }

    /// How many times a line is painted whole.
    pub(super) fn paints(&self, line: &str) -> usize {
        let painting = self.painting();
        painting
            .words
            .iter()
            .filter(|words| words.text.contains(line) && words.clip.contains_rect(words.ink))
            .count()
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// The transport that is nearest to one that has none is another cell's.
fn has_transport(cell: &Cell) -> bool {
    match &cell.activity.question {
        Some(question) => matches!(question.ask, Ask::Code(_) | Ask::Trace(_) | Ask::Moment(_)),
        None => !matches!(
            cell.activity.view(),
            Some(View::Map | View::Experiment | View::Scores | View::Targets)
        ),
    }
}

/// Each cell as it opens, some steps in, and at its end.
fn walk(lessons: impl Iterator<Item = Lesson>, lang: Lang, size: Vec2, zoom: f32) -> Vec<String> {
    let mut faults = Vec::new();
    let mut window = Window::new(lang, size, None);
    window.run_steps(1);
    window.ctx.set_zoom_factor(zoom);
    for lesson in lessons {
        for cell in lesson.notebook(lang).document.cells() {
            window.visit(lesson, &cell.id);
            let mut found = window.faults();
            for keys in [&[Key::ArrowRight; 6][..], &[Key::End]] {
                let before = window.output().shapes.clone();
                window.taps(keys);
                window.settle();
                if window.output().shapes != before {
                    found.extend(window.faults());
                }
            }
            if has_transport(cell)
                && !window.shows_one(&[
                    "Play (Space)",
                    "Reproducir (Espacio)",
                    "Pause (Space)",
                    "Pausar (Espacio)",
                ])
            {
                found.push("the transport is out of view".to_owned());
            }
            // A variable's long value is cut to its line, and is whole under the pointer.
            found.retain(|fault| !(fault.starts_with("\"= ") && fault.contains("…\" at")));
            found.sort();
            found.dedup();
            faults.extend(
                found.iter().map(|fault| {
                    format!("{lang:?} {} {} {}: {fault}", size.x, lesson.name, cell.id)
                }),
            );
        }
    }
    faults
}

fn walk_the_course(size: Vec2) {
    assert_none(&[Lang::En, Lang::Es].map(|lang| walk(course::all(), lang, size, 1.0)).concat());
}

#[test]
fn every_cell_fits_a_laptop() {
    walk_the_course(LAPTOP);
}

/// Spanish is the longer, and English has fitted the two smaller screens.
#[test]
fn every_cell_fits_a_monitor() {
    assert_none(&walk(course::all(), Lang::Es, MONITOR, 1.0));
}

#[test]
fn every_cell_fits_a_projector() {
    walk_the_course(PROJECTOR);
}

#[test]
fn the_free_pages_fit_in_spanish_with_larger_text() {
    assert_none(&walk(course::FREE_PLAY.into_iter(), Lang::Es, vec2(1366.0, 768.0), 1.3));
}

#[test]
fn every_slide_is_whole() {
    let mut faults = Vec::new();
    for (lang, size) in [(Lang::Es, PROJECTOR), (Lang::En, LAPTOP)] {
        for &lesson in course::COURSE {
            let (mut window, document) =
                (Window::new(lang, size, None), lesson.notebook(lang).document);
            window.visit(lesson, &document.cells().next().unwrap().id);
            window.keys(&[Key::F5]);
            for key in [Key::PageUp, Key::PageDown] {
                let mut before = String::new();
                for slide in 0.. {
                    window.key_press_modifiers(egui::Modifiers::SHIFT, key);
                    window.run_steps(4);
                    if std::mem::replace(&mut before, window.text()) == before {
                        break;
                    }
                    if key == Key::PageUp {
                        continue;
                    }
                    let mut found = window.faults();
                    let is_long = |bar: &Rect| bar.height() > 0.6 * size.y;
                    found.extend(
                        window
                            .rects(Role::ScrollBar)
                            .iter()
                            .any(is_long)
                            .then(|| "it scrolls".to_owned()),
                    );
                    let place = format!("{lang:?} {} slide {slide}", lesson.name);
                    faults.extend(found.iter().map(|fault| format!("{place}: {fault}")));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_inspector_finds_each_kind_of_fault() {
    let harness = egui_kittest::Harness::builder()
        .with_context_setup(|ctx| paso::ui::App::prepare(ctx, Lang::En));
    let harness = harness.build_ui(|ui| {
        let write = |painter: &egui::Painter, x, y, text| {
            painter.text(
                egui::pos2(x, y),
                egui::Align2::LEFT_TOP,
                text,
                egui::FontId::default(),
                egui::Color32::GRAY,
            )
        };
        let (painter, strip) =
            (ui.painter(), |y| Rect::from_min_size(egui::pos2(10.0, y), vec2(30.0, 30.0)));
        write(painter, 20.0, 20.0, "under");
        write(painter, 25.0, 22.0, "over");
        write(&ui.painter_at(strip(50.0)), 20.0, 55.0, "clipped");
        painter.rect_filled(strip(100.0), 8, egui::Color32::LIGHT_GRAY);
        write(painter, 20.0, 105.0, "spilling");
        let hidden = write(painter, 20.0, 155.0, "hidden");
        painter.circle_filled(hidden.center(), 6.0, egui::Color32::RED);
        write(painter, 20.0, 200.0, "sound");
    });
    let painting = Painting::of(&harness.output().shapes);
    let faults = painting.faults(Rect::EVERYTHING, &[], &[]);
    assert_eq!(faults.len(), 4, "{faults:?}");
    for (fault, end) in
        faults.iter().zip(["overlaps \"under\"", "is cut", "overflows", "is covered"])
    {
        assert!(fault.ends_with(end), "{fault}");
    }
    assert!(painting.contrast(&painting.words[3]) < 2.0);
}

fn side_by_side(size: Vec2, steps: usize) -> Window {
    let mut window = Window::new(Lang::En, size, Some(Opening::World(named("trap").into())));
    window.keys(&vec![Key::ArrowRight; steps]);
    window.settle();
    window
}

#[test]
fn a_laptop_shows_both_boards_with_the_lists_and_the_working() {
    let window = side_by_side(LAPTOP, 6);
    window.says("Open · 7");
    assert_eq!(window.rows_of("Open"), 7);
    let mut longer = Window::new(Lang::En, LAPTOP, Some(Opening::World(named("field").into())));
    longer.keys(&[Key::End]);
    longer.settle();
    assert!(longer.rows_of("Open") >= 8, "{}", longer.text());
    assert!(window.rows_of("Closed") >= 3);
    assert!(window.paints("Dx") > 0);
    let (painting, board) = (window.painting(), window.get_by_label(SEARCH).rect());
    let numbers =
        Vec::from_iter(painting.words.iter().filter(|words| board.contains_rect(words.ink)));
    assert!(numbers.len() >= 3 * 13, "{}", numbers.len());
    assert!(numbers.iter().all(|number| number.size >= 10.0));
}

#[test]
fn a_projector_tells_closed_cells_from_the_floor() {
    for theme in [Theme::Light, Theme::Dark] {
        let mut window = side_by_side(PROJECTOR, 3);
        window.ctx.set_theme(theme);
        window.settle();
        let (maze, board) = (named("trap"), window.get_by_label(SEARCH).rect());
        let (start, side) = (maze.starts()[0], board.width() / maze.width() as f32);
        let spot = board.min + vec2(start.x as f32 + 0.2, start.y as f32 + 0.5) * side;
        let closed = window.painting().colour_at(spot);
        let floor = if theme == Theme::Light {
            paso::figure::LIGHT.floor
        } else {
            paso::figure::DARK.floor
        };
        assert!(contrast(closed, floor) >= 1.5, "{theme:?}: {closed:?} on {floor:?}");
    }
}

#[test]
fn the_whole_pseudocode_shows_beside_one_search_on_a_laptop_and_beside_two_on_a_monitor() {
    let window = side_by_side(MONITOR, 6);
    for line in [
        "put the start on",
        "there is no path",
        "until the thief reaches",
        "move one cell that way",
    ] {
        assert_eq!(window.paints(line), 1, "{line}");
    }
    for world in ["maze = \"trap\"", "graph = \"towns\"", "puzzle = \"eight\""] {
        let mut window = Window::reading(&format!("```paso\nshow = \"astar\"\n{world}\n```"));
        window.set_size(LAPTOP);
        window.settle();
        assert_eq!(
            ["put the start on", "there is no", "Open ·"].map(|line| window.paints(line)),
            [1; 3],
            "{world}"
        );
    }
}

#[test]
fn a_students_search_fits_before_and_after_its_check() {
    let bug = crate::python::changed(crate::python::ASTAR, &[("h(other)", "h(node)")]);
    let starter = format!("starter = '''\n{bug}'''");
    let mut faults = Vec::new();
    for (size, lang) in [(LAPTOP, Lang::Es), (MONITOR, Lang::En), (PROJECTOR, Lang::Es)] {
        for world in ["maze = 'swamp'", "graph = 'shortcut'", "puzzle = 'five-moves'"] {
            let mut window = Window::new(lang, size, None);
            window.drop_file(
                "lab.md",
                &crate::support::fenced(&[
                    "ask = 'code'",
                    "id = 'own'",
                    "write = 'search'",
                    world,
                    &starter,
                ]),
            );
            window.keys(&[Key::ArrowRight, Key::ArrowRight]);
            for _ in 0..2 {
                window.wait(0.6);
                // A long value ends in an ellipsis, and is whole under the pointer.
                let is_value = |fault: &str| fault.starts_with("\"= ") && fault.contains("…\" at");
                let found = window.faults().into_iter().filter(|fault| !is_value(fault));
                faults.extend(found.map(|fault| format!("{size} {world}: {fault}")));
                assert!(window.shows_one(&["Forward (→)", "Avanzar (→)"]));
                window.press(if lang == Lang::Es { "Comprobar" } else { "Check" });
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_power_stands_above_its_base_and_an_index_below() {
    let window = Window::reading("$x^y z_w$");
    let shapes = window.output().shapes.iter();
    let mut galleys = shapes.filter_map(|own| {
        if let egui::Shape::Text(text) = &own.shape { Some(&text.galley) } else { None }
    });
    let formula = galleys.find(|galley| galley.text() == "xyzw").unwrap();
    let [x, y, z, w] = [0, 1, 2, 3].map(|place| formula.rows[0].glyphs[place].pos.y);
    assert!(y < x - 4.0 && x == z && w > z + 1.0, "{x} {y} {z} {w}");
}

#[test]
fn a_new_notice_is_in_view_under_many_old_ones() {
    // At some of these, a notice just fits its line until a scroll bar comes.
    for width in (994..=1036).step_by(6) {
        let mut window = Window::reading("Text.");
        window.set_size(vec2(width as f32, PROJECTOR.y));
        for number in 0..9 {
            window.drop_file(&format!("empty-{number}.txt"), "");
            window.wait(0.5);
            assert_eq!(window.paints(&format!("empty-{number}.txt")), 1, "{width}: {number}");
        }
    }
}

#[test]
fn what_a_replay_came_to_is_in_view_with_the_hint_and_the_timeline() {
    for (lang, size, replay, result) in [
        (Lang::En, vec2(1366.0, 640.0), "Replay with A*", "A*:"),
        (Lang::Es, LAPTOP, "Repetir con A*", "A*:"),
    ] {
        let mut window = Window::new(lang, size, None);
        window.visit(course::COURSE[3], "catch-it");
        window.keys(&[Key::ArrowLeft]);
        window.wait(6.0);
        window.keys(&[Key::Space]);
        window.press(replay);
        window.wait(1.0);
        assert_eq!(window.paints(result), 1, "{}", window.text());
        let game = window
            .rects(Role::ScrollBar)
            .into_iter()
            .filter(|bar| bar.right() < size.x - 20.0 && bar.left() > size.x / 2.0);
        assert_eq!(game.count(), 0, "{lang:?}: the panel scrolls");
        assert_none(&window.faults());
    }
}

#[test]
fn the_exercise_sheet_and_its_forms_fit() {
    for size in [LAPTOP, PROJECTOR] {
        let mut window = Window::reading(include_str!("../../../docs/examples/search-sheet.md"));
        window.set_size(size);
        window.run_steps(2);
        window.press("Español");
        for _ in 0..10 {
            window.settle();
            assert_none(&window.faults());
            window.taps(&[Key::PageDown]);
        }
        window.press("Editar");
        window.get_all_by_label("Modificar").next_back().unwrap().click_accesskit();
        window.settle();
        window.says("Tipo de pregunta");
        assert_none(&window.faults());
    }
}
