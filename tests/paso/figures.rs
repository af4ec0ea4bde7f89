//! `paso render`, and the files that it writes.

use std::process::Command;

use egui_plot::GridMark;
use paso::ui::mark_label;
use resvg::usvg::roxmltree::Document;

use crate::program::program;
use crate::support::fenced;

/// The figure, or else the complaint. `input` is saved under its name first.
fn render(input: (&str, &str), ending: &str, flags: &[&str]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    if !input.1.is_empty() {
        std::fs::write(folder.path().join(input.0), input.1).unwrap();
    }
    let out = folder.path().join(format!("figure.{ending}"));
    let mut command = Command::new(program());
    command.args(["render", input.0, "--lang", "en", "--out"]).arg(&out).args(flags);
    let ran = command.current_dir(&folder).env_remove("DISPLAY").output().unwrap();
    assert_eq!(ran.status.code(), Some(if out.exists() { 0 } else { 2 }), "{ran:?}");
    std::fs::read(out).map_err(|_| String::from_utf8(ran.stderr).unwrap())
}

/// The lines of text that an SVG shows.
fn words(svg: Result<Vec<u8>, String>) -> Vec<String> {
    let svg = String::from_utf8(svg.unwrap()).unwrap();
    let document = Document::parse(&svg).unwrap();
    let lines = document.descendants().filter(|node| node.has_tag_name("text"));
    lines.map(|line| line.children().filter_map(|span| span.text()).collect()).collect()
}

#[track_caller]
fn has(words: &[String], wanted: &[&str]) {
    for wanted in wanted {
        assert!(words.iter().any(|line| line.contains(wanted)), "no {wanted:?} in {words:?}");
    }
}

#[test]
fn a_figure_is_of_the_step_and_the_settings_asked_for() {
    let trap = |flags: &[&str]| words(render(("trap", ""), "svg", flags));
    has(&trap(&[]), &["The trap", "Step 28 of 28", "Path of cost 12", "Vigilance"]);
    has(&trap(&["--step", "2"]), &["Step 2 of 28", "2 expanded", "Dx −5"]);
    has(
        &trap(&["--from", "0,0", "--to", "2,0", "--algo", "dijkstra"]),
        &["Dijkstra", "Path of cost 2"],
    );
    has(&trap(&["--show", "map", "--rule", "arcade"]), &["Arcade", "Is trapped: "]);
    has(&words(render(("barrio", ""), "svg", &["--show", "city"])), &["Lives: 3"]);
}

#[test]
fn a_lessons_cell_is_found_by_id_or_number() {
    let lesson = fenced(&["show = 'astar'\nmaze = 'S.G'"])
        + &*fenced(&["show = 'experiment'\nid = 'all'\nmeasure = 'rules'\nmaze = 'wall'"]);
    let cell = |flags: &[&str]| render(("lesson.md", &lesson), "svg", flags);
    has(&words(cell(&[])), &["Path of cost 2"]);
    has(&words(cell(&["--cell", "all"])), &["Next step   82.3"]);
    assert_eq!(cell(&["--cell", "2"]), cell(&["--cell", "all"]));
    assert!(cell(&["--cell", "3"]).unwrap_err().contains("from 1 to 2"));
    assert!(cell(&["--algo", "bfs"]).unwrap_err().contains("its own view and settings"));
}

#[test]
fn a_title_and_a_note_stay_text() {
    let (title, note) = ("</text><script>&amp; [path:x] ¿fi?", "=1+1 ]]> \u{1}\u{ffff}<!--");
    let maze = format!("title: {title}\n\nS..G");
    let figure = |ending| render(("file.maze", &maze), ending, &["--note", note]);
    has(&words(figure("svg")), &[title, "=1+1 ]]>", "<!--"]);
    let png = png::Decoder::new(std::io::Cursor::new(figure("png").unwrap())).read_info().unwrap();
    let stored: Vec<_> =
        png.info().utf8_text.iter().map(|chunk| chunk.get_text().unwrap()).collect();
    assert_eq!(stored, [title, note]);
    assert!(!String::from_utf8(figure("csv").unwrap()).unwrap().contains(['=', '<']));
}

#[test]
fn the_lists_are_in_the_order_on_show() {
    let csv = render(("file.maze", "S.G\n..."), "csv", &["--step", "1"]).unwrap();
    let rows = [
        "\u{feff}board,list,place,x,y,F,G,H,parent x,parent y",
        "1,open,1,1,0,2,1,1,0,0",
        "1,open,2,0,1,4,1,3,0,0",
        "1,closed,1,0,0,2,0,2,,",
        "2,trail,1,0,0,,,,,",
        "2,trail,2,1,0,,,,,",
    ];
    assert_eq!(String::from_utf8(csv).unwrap().lines().collect::<Vec<_>>(), rows);
}

#[test]
fn an_animation_leaves_no_trace_of_its_earlier_frames() {
    let figure = |ending| render(("file.maze", "S..G"), ending, &["--show", "next-step"]).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(std::io::Cursor::new(figure("gif"))).unwrap();
    let (width, mut shown, mut frames) = (usize::from(film.width()), Vec::new(), 0);
    while let Some(frame) = film.read_next_frame().unwrap() {
        let (left, top, across) =
            (usize::from(frame.left), usize::from(frame.top), usize::from(frame.width));
        shown.resize(shown.len().max(frame.buffer.len()), 0);
        for (at, new) in frame.buffer.chunks(4).enumerate().filter(|(_, new)| new[3] > 0) {
            shown[4 * ((top + at / across) * width + left + at % across)..][..4]
                .copy_from_slice(new);
        }
        frames += 1;
    }
    // The start, and three moves with three frames of gliding each.
    assert_eq!(frames, 13);

    let still = resvg::tiny_skia::Pixmap::decode_png(&figure("png")).unwrap();
    assert_eq!(still.width() as usize, 2 * width);
    // Down to the sentence, wherever the picture is of one flat colour, the film's is the same.
    let mut compared = 0;
    for (x, y) in (2..width as u32 - 2).flat_map(|x| (2..270).map(move |y| (x, y))) {
        let colour = still.pixel(2 * x, 2 * y).unwrap();
        if (0..64).all(|at| still.pixel(2 * x + at % 8 - 3, 2 * y + at / 8 - 3) == Some(colour)) {
            let filmed = &shown[(y as usize * width + x as usize) * 4..][..3];
            assert_eq!(filmed, [colour.red(), colour.green(), colour.blue()], "at {x},{y}");
            compared += 1;
        }
    }
    assert!(compared > 100_000, "{compared}");
}

#[test]
fn mazes_of_any_shape_are_drawn() {
    let (long, tall) = (format!("S{}G", ".".repeat(4094)), format!("S\n{}G", ".\n".repeat(4094)));
    for maze in [&long, &tall, "SG"] {
        assert!(render(("file.maze", maze), "png", &[]).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    for (ending, flags, cause) in [
        ("jpg", &[][..], ".png, .svg, .gif, .csv"),
        ("png", &["--step", "29"], "from 0 to 28"),
        ("png", &["--from", "3,1"], "wall"),
        ("png", &["--show", "map", "--to", "30,1"], "outside"),
        ("png", &["--show", "map", "--step", "1"], "has steps"),
        ("gif", &["--show", "map"], "Nothing moves"),
        ("png", &["--cell", "1"], "is for a lesson"),
    ] {
        let complaint = render(("trap", ""), ending, flags).unwrap_err();
        assert!(complaint.contains(cause), "{flags:?}: {complaint}");
    }
}

#[test]
fn labels_that_would_cover_each_other_move_apart() {
    use egui::{Rect, pos2};
    use paso::figure::{Figure, LIGHT, Shape};

    let mut figure =
        Figure::new(Rect::from_min_max(pos2(0.0, 0.0), pos2(20.0, 20.0)), 20.0, &LIGHT);
    let wanted = [pos2(5.0, 5.0), pos2(5.2, 5.0), pos2(5.0, 5.1), pos2(15.0, 5.0)];
    figure.tags(wanted.map(|at| (at, "145".to_owned(), LIGHT.closed)).into());
    let placed = figure.shapes.iter().map(|shape| match shape {
        Shape::Tag { centre, size, .. } => (*centre, *size),
        _ => panic!("only tags were drawn"),
    });
    let placed: Vec<_> = placed.collect();
    assert_eq!([placed[0].0, placed[3].0], [wanted[0], wanted[3]]);
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert!((placed[a].0.y - placed[b].0.y).abs() >= 1.4 * placed[a].1, "{placed:?}");
    }
}

#[test]
fn a_plots_labels_keep_the_decimals_of_their_step() {
    for (step_size, third) in
        [(0.5, "1.5"), (0.05, "0.15"), (0.1, "0.3"), (0.002, "0.006"), (20.0, "60")]
    {
        assert_eq!(mark_label(GridMark { value: 3.0 * step_size, step_size }, &(0.0..=1.0)), third);
    }
}
