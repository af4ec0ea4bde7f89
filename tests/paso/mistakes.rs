//! Naming the mistake in a list of expanded cells.

use paso::maze::Problem;
use paso::maze::generate::{Generator, Recipe};
use paso::mistake::{Diagnosis, Mistake, diagnose, read_cells};
use paso::{Lang, Maze, Options, Pos};

use crate::student::{Habit, search};
use crate::support::{cells, maze, named};

/// Every other one has mud.
fn mazes() -> impl Iterator<Item = Maze> {
    (0..150).map(|seed| {
        let recipe = Recipe { kind: Generator::Scattered, width: 11, height: 8, seed, density: 25 };
        let plain = recipe.make().unwrap();
        if seed % 2 == 0 { plain } else { maze(&plain.to_string().replace("....", "..3.")) }
    })
}

fn judge(maze: &Maze, cells: &[Pos]) -> Diagnosis {
    diagnose(&(&Problem::new(maze).unwrap()).into(), Options::default(), cells)
}

fn habits(seed: u64) -> [Habit; 4] {
    [Habit::LowH, Habit::Oldest, Habit::Newest, Habit::Coin(seed)]
}

#[test]
fn no_right_run_is_accused_however_it_breaks_ties() {
    for (seed, maze) in (0..).zip(mazes()) {
        for habit in habits(seed) {
            let run = search(&maze, None, habit);
            for run in [&run[..], run.strip_suffix(maze.goals()).unwrap_or(&run)] {
                let clean = Diagnosis { difference: None, fitting: Vec::new() };
                assert_eq!(judge(&maze, run), clean, "{habit:?}\n{maze}");
            }
        }
    }
}

#[test]
fn each_wrong_version_is_named_wherever_it_shows() {
    for slip in Mistake::OF_A_SEARCH {
        let (mut shown, mut alone) = (0, 0);
        for (seed, maze) in (0..).zip(mazes()) {
            for habit in habits(seed) {
                let found = judge(&maze, &search(&maze, Some(slip), habit));
                if found.difference.is_some() {
                    assert!(found.fitting.contains(&slip), "{slip} {habit:?} {found:?}\n{maze}");
                    shown += 1;
                    alone += usize::from(found.fitting.len() == 1);
                }
            }
        }
        assert!(shown >= 30 && alone * 2 > shown, "{slip}: {alone} alone of {shown}");
    }
}

#[test]
fn swapped_row_and_column_is_named() {
    for maze in mazes() {
        let run = search(&maze, None, Habit::Oldest);
        let found = judge(&maze, &Vec::from_iter(run.iter().map(|cell| Pos::new(cell.y, cell.x))));
        assert_eq!(found.fitting, [Mistake::SwappedRowColumn], "{maze}");
    }
}

#[test]
fn the_first_real_difference_is_told_with_its_reason() {
    let wall = named("wall");
    let told = |run: &[Pos]| judge(&wall, run).account(run.len()).text(Lang::En);
    let right = search(&wall, None, Habit::LowH);
    assert!(told(&right[..3]).starts_with("Expansion 4: the trace has ended"));
    assert!(told(&[&right[..], &right[..1]].concat()).contains("the search is over"));
    let twice = told(&[right[0], right[1], right[1]]);
    assert!(
        twice.starts_with("Expansion 3:") && twice.ends_with("known mistakes fits."),
        "{twice}"
    );
}

#[test]
fn a_trace_reads_as_programs_really_print_it() {
    let events = "{\"event\":\"add\",\"cell\":[9,9]}\n{\"event\":\"expand\",\"cell\":[1,2]}\n{\"event\":\"expand\",\"cell\":[3,4]}";
    for text in [
        "1,2\n3,4",
        "\u{feff}x,y\r\n1, 2\r\n\r\n3, 4\r\n",
        "(1, 2)\n[3, 4] # goal",
        "1 2\r3;4",
        events,
    ] {
        assert_eq!(read_cells(text), Ok(cells(&[(1, 2), (3, 4)])), "{text}");
    }
    assert!(read_cells("1,2\nTraceback").unwrap_err().text(Lang::En).starts_with("Line 2"));
    assert!(read_cells("\n\n").is_err());
}

#[test]
fn a_trace_is_read_as_programs_really_print_it() {
    let folder = tempfile::tempdir().unwrap();
    let diff = |world: &str, printed: String| {
        std::fs::write(folder.path().join("own.txt"), &printed).unwrap();
        let found =
            crate::commands::json_in(folder.path(), &format!("diff {world} own.txt --json"));
        assert_eq!(found["same"], true, "{printed}");
    };
    let maze = crate::support::named("wall");
    let problem = paso::Problem::new(&maze).unwrap();
    let run = paso::search::RecordedSearch::new(
        &problem,
        Default::default(),
        paso::trace::Budget::SILENT,
    );
    let cells = Vec::from_iter(run.taken().map(|node| (node.cell().x, node.cell().y)));
    diff("wall", format!("{cells:?}"));
    diff(
        "wall",
        format!(
            "Expanded: {:?}\nPath: [(1, 2), (5, 2)]",
            Vec::from_iter(cells.iter().map(|&(x, y)| [x, y]))
        ),
    );
    let lines = |line: fn(usize, (i32, i32)) -> String| {
        String::from_iter((1..).zip(&cells).map(|(step, &cell)| line(step, cell)))
    };
    diff(
        "wall",
        lines(|step, cell| format!("Iteration {step}: {cell:?} f=7, from (0, 0)\r\n")) + "Cost: 8",
    );
    diff("wall", lines(|_, (x, y)| format!("Cell[x={x}, y={y}]\n")));
    diff(
        "wall",
        format!(
            "Start (1, 2), goal (5, 2)\n{}",
            lines(|_, (x, y)| format!("Node(x={x}, y={y}, g=1)\n"))
        ),
    );
    let towns = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"];
    diff("romania", format!("{towns:?}"));
    diff("romania", towns.join(" -> "));
    diff(
        "romania",
        String::from_iter(
            (1..).zip(towns).map(|(step, town)| format!("Step {step}: {town} f = 366\n")),
        ),
    );
}

#[test]
fn a_right_astar_with_another_h_is_told_so_and_is_given_no_mistake() {
    let maze = crate::support::named("field");
    let problem = paso::Problem::new(&maze).unwrap();
    let mut euclidean = paso::Options::default();
    euclidean.heuristic = Some(paso::Distance::Euclidean);
    let run = paso::search::RecordedSearch::new(&problem, euclidean, paso::trace::Budget::SILENT);
    let cells = Vec::from_iter(run.taken().map(|node| node.cell()));
    let found = paso::mistake::diagnose(&(&problem).into(), Default::default(), &cells);
    let told = found.account(cells.len()).to_string();
    assert!(found.fitting.is_empty() && told.contains("It is a right A* with “Euclid"), "{told}");
}
