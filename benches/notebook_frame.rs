//! The processor time of one frame of a short notebook, and of a long one.
//!
//! Run with `cargo bench --bench notebook_frame`. `docs/performance.md` has the figures.

mod frames;

use std::error::Error;
use std::process::ExitCode;

use frames::{MOST_MILLIS, Screen, median, wheel};
use paso::ui::Opening;

/// The same five cells over and over, each under a heading and a paragraph.
fn lesson(cells: usize) -> String {
    let kinds = [
        "show = 'side-by-side'",
        "ask = 'next-cell'",
        "show = 'astar'",
        "ask = 'move'",
        "show = 'next-step'",
    ];
    let section = |(index, kind)| {
        let words =
            format!("A\\* expands [?](#c{index}.expanded) cells, and keeps an **open list**. ")
                .repeat(4);
        format!(
            "## Part {index}\n\n{words}\n\n```paso\n{kind}\nid = 'c{index}'\nmaze = 'trap'\nstep = 5\n```\n\n"
        )
    };
    kinds.iter().cycle().take(cells).enumerate().map(section).collect()
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut screens = Vec::new();
    for cells in [5, 50] {
        let path = folder.path().join(format!("{cells}.md"));
        std::fs::write(&path, lesson(cells))?;
        screens.push((
            Screen::new(folder.path().join(cells.to_string()), [Opening::Notebook(path)]),
            Vec::new(),
        ));
    }
    // Each is scrolled down and up its whole length, in turns, so that noise falls on both alike.
    for frame in 0..3000 {
        for ((screen, times), turns_after) in screens.iter_mut().zip([100, 1000]) {
            let points = if frame / turns_after % 2 == 0 { -35.0 } else { 35.0 };
            times.push(screen.frame(wheel(egui::pos2(1900.0, 500.0), points)));
        }
    }
    let [short, long] = [0, 1].map(|index| median(&mut screens[index].1));
    let slowest = screens[1].1[screens[1].1.len() * 99 / 100];
    println!(
        "5 cells: {short:.2} ms. 50 cells: {long:.2} ms, {:.2} times as much; 99th percentile {slowest:.2} ms.",
        long / short
    );
    Ok(if long <= 2.0 * short && long < MOST_MILLIS {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
