//! The processor time of one frame of the editor, with a small maze and a huge one wholly in view.
//!
//! Run with `cargo bench --bench editor_frame`. `docs/performance.md` has the figures.

mod frames;

use std::error::Error;
use std::process::ExitCode;

use egui::{Event, Modifiers, PointerButton, Pos2, pos2};
use frames::{MOST_MILLIS, Screen, median};
use paso::maze::generate::{Generator, Recipe};
use paso::notebook::course;
use paso::ui::Opening;

const FRAMES_A_STROKE: usize = 60;

/// Round and round the middle of the board, at about 900 pixels a second.
fn pointer(frame: usize) -> Pos2 {
    let turn = frame as f32 / 20.0;
    pos2(1070.0 + 300.0 * turn.cos(), 540.0 + 300.0 * (1.1 * turn).sin())
}

fn events(frame: usize, paints: bool) -> Vec<Event> {
    let (pos, button, modifiers) = (pointer(frame), PointerButton::Primary, Modifiers::NONE);
    let pressed = [(0, true), (FRAMES_A_STROKE - 1, false)]
        .into_iter()
        .find(|&(at, _)| paints && frame % FRAMES_A_STROKE == at);
    let click =
        pressed.map(|(_, pressed)| Event::PointerButton { pos, button, pressed, modifiers });
    [Event::PointerMoved(pos)].into_iter().chain(click).collect()
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut small = None;
    let mut passes = true;
    for (kind, width, height) in [
        (Generator::Pacman, 28, 31),
        (Generator::Perfect, 2048, 2048),
        (Generator::Scattered, 2048, 2048),
        (Generator::Rooms, 2048, 2048),
    ] {
        let maze = Recipe { width, height, ..Recipe::new(kind) }
            .make()
            .map_err(|cause| cause.to_string())?;
        let home = folder.path().join(kind.to_string());
        let saved = || std::fs::read(home.join("student-1/free-editor.md"));
        let mut screen = Screen::new(
            home.clone(),
            [Opening::World(maze.into()), Opening::Lesson(course::EDITOR)],
        );
        let mut run = |frames, paints| {
            (0..frames).map(|frame| screen.frame(events(frame, paints))).collect::<Vec<_>>()
        };
        // Until the reachable floor has been found.
        run(300, false);
        let unpainted = saved()?;
        let (mut resting, mut painting) = (run(300, false), run(10 * FRAMES_A_STROKE, true));
        run(600, false);
        assert!(saved()? != unpainted, "the strokes did not reach the maze");
        let medians = [median(&mut resting), median(&mut painting)];
        let [rest, paint] = medians;
        let (high, slowest) = (painting[painting.len() * 95 / 100], painting[painting.len() - 1]);
        println!(
            "{kind} {width}x{height}: {rest:.2} ms at rest; {paint:.2} ms painting, {high:.2} at the 95th percentile, {slowest:.0} at most."
        );
        let small = small.get_or_insert(medians);
        passes &= medians
            .iter()
            .zip(small)
            .all(|(&large, small)| large <= 3.0 * *small && large < MOST_MILLIS);
    }
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
