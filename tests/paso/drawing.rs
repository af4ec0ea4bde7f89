//! The editor's tools, with no window.

use paso::edit::{Easel, Effort, Ink, Survey, Tool, line};
use paso::maze::generate::{Generator, Recipe};
use paso::{End, Maze, Options, Pos, Problem, Tile};
use proptest::prelude::*;
use strum::VariantArray;

use crate::support::{any_maze, maze, seeded};

fn easel(text: &str) -> Easel {
    Easel::new(maze(text).into())
}

fn stroke(easel: &mut Easel, tool: Tool, points: &[(i32, i32)]) {
    easel.tool = tool;
    easel.press(Pos::new(points[0].0, points[0].1), false);
    points.iter().for_each(|&(x, y)| easel.drag(Pos::new(x, y)));
    easel.release();
}

#[track_caller]
fn shows(easel: &Easel, expected: &str) {
    assert_eq!(easel.maze().to_string(), maze(expected).to_string());
}

#[test]
fn each_tool_draws_its_shape() {
    let blank = "_____\n_____\n_____\n_____";
    for (tool, expected) in [
        (Tool::Brush, "#____\n#____\n#__#_\n####_"),
        (Tool::Line, "##___\n_##__\n__##_\n_____"),
        (Tool::Rectangle, "####_\n#__#_\n####_\n_____"),
        (Tool::Block, "####_\n####_\n####_\n_____"),
    ] {
        let mut easel = easel(blank);
        stroke(&mut easel, tool, &[(0, 0), (0, 3), (3, 3), (3, 2)]);
        shows(&easel, expected);
        easel.undo();
        shows(&easel, blank);
    }
}

#[test]
fn fill_keeps_to_its_region_and_mirrors_reflect_it() {
    let mut easel = easel("_#_#_\n#___#\n_#_#_");
    (easel.ink, easel.mirror) = (Ink::Tile(Tile::Terrain(4)), [true, false]);
    stroke(&mut easel, Tool::Fill, &[(0, 0)]);
    shows(&easel, "4#_#4\n#___#\n_#_#_");
    easel.mirror = [true, true];
    stroke(&mut easel, Tool::Eraser, &[(1, 0)]);
    shows(&easel, "4___4\n#___#\n_____");
}

#[test]
fn marks_are_placed_dragged_added_and_erased_but_never_buried() {
    let mut easel = easel("S_#_G");
    stroke(&mut easel, Tool::Block, &[(0, 0), (4, 0)]);
    shows(&easel, "S###G");
    easel.undo();
    stroke(&mut easel, Tool::Brush, &[(0, 0), (1, 0), (2, 0)]);
    shows(&easel, "_S#_G");
    easel.ink = Ink::Mark(End::Goal);
    stroke(&mut easel, Tool::Brush, &[(2, 0)]);
    shows(&easel, "_SG__");
    easel.adds_marks = true;
    stroke(&mut easel, Tool::Brush, &[(4, 0)]);
    stroke(&mut easel, Tool::Eraser, &[(1, 0)]);
    shows(&easel, "__G_G");
}

#[test]
fn a_selection_can_be_moved_on_without_harming_what_it_covered() {
    let mut easel = easel("S#_5o_");
    stroke(&mut easel, Tool::Select, &[(0, 0), (1, 0)]);
    stroke(&mut easel, Tool::Select, &[(0, 0), (3, 0)]);
    shows(&easel, "___S#_");
    stroke(&mut easel, Tool::Select, &[(4, 0), (2, 0)]);
    shows(&easel, "_S#5o_");
    easel.undo();
    shows(&easel, "S#_5o_");

    stroke(&mut easel, Tool::Select, &[(3, 0), (4, 0)]);
    let clip = easel.copy().unwrap();
    easel.delete();
    easel.paste(clip, Pos::new(1, 0));
    stroke(&mut easel, Tool::Select, &[(1, 0), (5, 0)]);
    shows(&easel, "S#___5");
}

#[test]
fn undo_has_no_limit() {
    let mut easel = easel("_");
    for count in 0..5000 {
        easel.ink = Ink::Tile(Tile::Terrain(2 + (count % 2) as u8));
        stroke(&mut easel, Tool::Brush, &[(0, 0)]);
    }
    (0..4999).for_each(|_| easel.undo());
    shows(&easel, "2");
}

#[test]
fn a_large_maze_is_surveyed_by_degrees_and_never_shows_an_old_path() {
    let large =
        Recipe { width: 601, height: 601, ..Recipe::new(Generator::Perfect) }.make().unwrap();
    let path = paso::solve(&Problem::new(&large).unwrap(), Options::default()).unwrap().path;
    let mut easel = Easel::new(large.into());
    let mut survey = Survey::new(&mut easel.draft);
    let found = |survey: &Survey| {
        survey.routes.as_ref().unwrap().search.clone().map(|solution| solution.path).ok()
    };
    survey.update(&mut easel.draft, Effort::Whole);
    assert_eq!(found(&survey).unwrap(), path);

    let (cut, beyond) = (path[path.len() - 3], path[path.len() - 2]);
    easel.press(cut, false);
    survey.update(&mut easel.draft, Effort::InPassing);
    assert_eq!(found(&survey), None);
    easel.release();
    let slices = (1..100).find(|_| {
        survey.update(&mut easel.draft, Effort::AtRest);
        !survey.reach.is_flooding()
    });
    assert!(slices > Some(5));
    assert_eq!(
        [beyond, path[5]].map(|cell| survey.reach.is_cut_off(easel.maze(), cell)),
        [true, false]
    );
    survey.update(&mut easel.draft, Effort::Whole);
    assert_eq!(found(&survey).unwrap(), []);
}

#[derive(Clone, Debug)]
enum Act {
    Take(Tool, Ink, i32, [bool; 2], bool),
    Press(Pos, bool),
    Drag(Pos),
    Tap(Pos),
    CopyTo(Pos),
    Replace(Maze),
    Plain(usize),
}

const PLAIN: [fn(&mut Easel); 7] = [
    Easel::release,
    Easel::release,
    Easel::cancel,
    Easel::undo,
    Easel::redo,
    Easel::delete,
    Easel::select_all,
];

fn any_act() -> impl Strategy<Value = Act> {
    let cell = || (-2..14, -2..12).prop_map(|(x, y)| Pos::new(x, y));
    let inks = prop_oneof![
        prop::sample::select(&Tile::ALL[..]).prop_map(Ink::Tile),
        Just(Ink::Tile(Tile::Wall)),
        Just(Ink::Mark(End::Start)),
        Just(Ink::Mark(End::Goal))
    ];
    let tools = prop_oneof![prop::sample::select(Tool::VARIANTS), Just(Tool::Select)];
    prop_oneof![
        3 => (tools, inks, 1..4, any::<[bool; 2]>(), any::<bool>()).prop_map(|(tool, ink, width, mirror, adds)| Act::Take(tool, ink, width, mirror, adds)),
        5 => (cell(), prop::bool::weighted(0.1)).prop_map(|(cell, erases)| Act::Press(cell, erases)),
        6 => cell().prop_map(Act::Drag),
        2 => cell().prop_map(Act::Tap),
        2 => cell().prop_map(Act::CopyTo),
        1 => any_maze().prop_map(Act::Replace),
        6 => (0..PLAIN.len()).prop_map(Act::Plain),
    ]
}

fn perform(easel: &mut Easel, act: Act) {
    match act {
        Act::Take(tool, ink, width, mirror, adds) => {
            (easel.tool, easel.ink, easel.width, easel.mirror, easel.adds_marks) =
                (tool, ink, width, mirror, adds);
        }
        Act::Press(cell, erases) => easel.press(cell, erases),
        Act::Drag(cell) => easel.drag(cell),
        Act::Tap(cell) => easel.tap(cell),
        Act::CopyTo(cell) => easel.copy().into_iter().for_each(|clip| easel.paste(clip, cell)),
        Act::Replace(maze) => easel.replace(maze),
        Act::Plain(which) => PLAIN[which](easel),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_is_drawn_saves_whole_and_undoes_to_the_start(start in any_maze(), acts in prop::collection::vec(any_act(), 1..60)) {
        let mut easel = Easel::new(start.clone().into());
        let mut survey = Survey::new(&mut easel.draft);
        for act in acts {
            perform(&mut easel, act);
            survey.update(&mut easel.draft, Effort::InPassing);
            let drawn = easel.maze();
            prop_assert!(drawn.starts().iter().chain(drawn.goals()).all(|&mark| drawn.is_floor(mark)));
            let live = survey.routes.as_ref().ok().map(|routes| routes.search.clone());
            prop_assert_eq!(live, Problem::new(drawn).ok().map(|problem| paso::solve(&problem, Options::default())));
        }
        easel.release();
        let end = Maze::clone(easel.maze());
        prop_assert_eq!(&maze(&end.to_string()), &end);
        let mut undone = 0;
        while easel.draft.can_undo() {
            easel.undo();
            undone += 1;
        }
        prop_assert_eq!(&**easel.maze(), &start);
        (0..undone).for_each(|_| easel.redo());
        prop_assert_eq!(&**easel.maze(), &end);
    }

    #[test]
    fn a_line_has_no_gap(from in (-50..50, -50..50), to in (-50..50, -50..50)) {
        let (from, to) = (Pos::new(from.0, from.1), Pos::new(to.0, to.1));
        let cells: Vec<Pos> = line(from, to).take(500).collect();
        prop_assert_eq!((cells[0], cells.last()), (from, Some(&to)));
        prop_assert!(cells.windows(2).all(|pair| pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1));
    }
}
