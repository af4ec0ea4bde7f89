//! Files as a release saved them, which must open for ever. Others of `tests/fixtures` are opened
//! beside the tests of their kind.

use paso::game::pacman::Replay;
use paso::notebook::{Controls, Link, Notebook};
use paso::script::{Role, Script};
use paso::{Algorithm, Distance, Options};
use paso::{Maze, Pos, Tile};

use crate::scripts::NEXT_STEP;
use crate::support::cells;

#[test]
fn a_maze_of_format_1_has_every_cell_and_mark() {
    let file = Maze::read(include_str!("../../fixtures/maze-format-1.maze")).unwrap();
    let maze = file.maze;
    assert!(
        file.warnings.is_empty()
            && maze.to_string().starts_with("title: Every kind of cell, año 1\nwrap: yes")
    );
    assert_eq!([maze.starts(), maze.goals()], [cells(&[(0, 1), (3, 2)]), cells(&[(6, 1), (5, 2)])]);
    let tiles = cells(&[(0, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 1), (5, 1), (1, 2)]);
    let tiles = Vec::from_iter(tiles.into_iter().map(|cell: Pos| maze.tile(cell)));
    use Tile::*;
    assert_eq!(tiles, [Wall, Door, Terrain(5), Dot, Pill, Bare, Terrain(9), House]);
}

#[test]
fn a_notebook_of_format_1_keeps_its_code_and_its_problem() {
    let notebook =
        Notebook::read_saved(include_bytes!("../../fixtures/notebook-format-1-code.md")).unwrap();
    let cell = |id| notebook.document.cell(id).unwrap();
    assert!(notebook.is_done(cell("own")) && notebook.code_in(cell("own")) == Some(NEXT_STEP));
    let setup = notebook.setup(cell("run")).unwrap();
    let mut running = setup.sides.clone();
    running.plug(Script::rhai(NEXT_STEP), Role::Chaser);
    assert_eq!(setup.sides, running);
    assert!(
        matches!(notebook.controls(cell("lab")), Some(Controls::Lab(lab)) if &*lab.problem == "queens 6")
    );
}

#[test]
fn a_replay_of_format_1_plays_against_the_code_in_it() {
    let replay =
        Replay::read(include_bytes!("../../fixtures/replay-format-1-code.replay")).unwrap();
    assert_eq!(replay.play().unwrap().game().score, 1880);
}

#[test]
fn a_replay_of_format_2_plays_by_the_second_edition_of_the_rules() {
    let text = include_str!("../../fixtures/replay-format-2.replay");
    let replay = Replay::read(text.as_bytes()).unwrap();
    assert_eq!(replay.play().unwrap().game().score, 5660);
    assert_eq!(replay.write().unwrap(), text);
}

#[test]
fn a_link_of_format_2_lands_on_its_game() {
    let link = Link::read(include_str!("../../fixtures/link-format-2.txt")).unwrap().unwrap();
    assert_eq!(link.position.replay.unwrap().0.play().unwrap().game().score, 5660);
}

#[test]
fn a_notebook_of_format_2_keeps_an_answers_own_maze_and_the_one_being_tried() {
    let mut own =
        Notebook::read_saved(include_bytes!("../../fixtures/notebook-format-2.md")).unwrap();
    let cell = own.document.cell("pushed-back").unwrap().clone();
    let paul = |own: &Notebook| own.setup(&cell).unwrap().world.maze().unwrap().goals()[0];
    own.check_what_is_done();
    assert_eq!((own.is_done(&cell), paul(&own)), (true, Pos::new(8, 6)));
    own.go_back(&cell);
    assert_eq!(paul(&own), Pos::new(6, 0));
}

#[test]
fn a_notebook_and_a_link_of_format_2_keep_a_graph_and_its_conventions() {
    let own =
        Notebook::read_saved(include_bytes!("../../fixtures/notebook-format-2-graph.md")).unwrap();
    let link = Link::read(include_str!("../../fixtures/link-format-2-graph.txt")).unwrap().unwrap();
    let setup = own.setup(own.document.cell("own").unwrap()).unwrap();
    assert!(
        setup
            .world
            .to_string()
            .ends_with("A -> Far Town: 1.5\n\nh(A) = 1\nh(S) = 3\n\nat(A) = 1, 0.5\n")
    );
    assert!(setup.sides.search.tree && setup.sides.search.goal_test == paso::GoalTest::Add);
    assert_eq!(link.setup, Some(setup));
}

#[test]
fn a_notebook_and_a_link_of_format_2_keep_tiles_and_a_round() {
    let own =
        Notebook::read_saved(include_bytes!("../../fixtures/notebook-format-2-puzzle.md")).unwrap();
    let [tiles, round] =
        ["own", "bags"].map(|id| own.setup(own.document.cell(id).unwrap()).unwrap());
    assert!(tiles.world.to_string().contains("start: 1 2 3 / _ 4 5"));
    let (Options { algorithm, heuristic, .. }, collecting) =
        (tiles.sides.search, round.sides.search);
    assert_eq!((algorithm, heuristic), (Algorithm::Ida, Some(Distance::Misplaced)));
    assert_eq!((collecting.collect, collecting.heuristic), (true, Some(Distance::Farthest)));
    let link =
        Link::read(include_str!("../../fixtures/link-format-2-puzzle.txt")).unwrap().unwrap();
    assert_eq!(
        (link.setup, link.position.pane),
        (Some(tiles), Some(paso::notebook::Pane::Solution))
    );
}
