//! Puzzles as people type them, and as they are saved.

use paso::Lang;
use paso::tiles::Tiles;
use paso::world::{Opened, World};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn a_state_is_read_however_it_is_typed() {
    let clean = Tiles::read("puzzle: tiles\nstart: 7 2 4 / 5 _ 6 / 8 3 1").unwrap();
    for text in [
        "\u{feff}Puzzle: Tiles\r\nStart: 7 2 4/5 0 6/8 3 1  # exam\r\n",
        "rompecabezas: fichas\ninicio:\n  7 2 4\n  5 _ 6\n  8 3 1\nmeta: 123/456/78_",
        "puzzle: tiles\nstart = [[7, 2, 4], [5, 0, 6], [8, 3, 1]]",
        "puzzle: tiles\nstart: (7, 2, 4, 5, 0, 6, 8, 3, 1)",
        "```\npuzzle: tiles\nstart: 724506831\n```",
    ] {
        assert_eq!(
            Opened::read(text.as_bytes()).unwrap().world,
            World::from(clean.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_faulty_puzzle_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        ("puzzle: jugs\nstart: 1 2 / 3 _", "Line 1: Paso knows no puzzle called “jugs”"),
        ("puzzle: tiles", "has no start"),
        ("start: 1 2 3 / 4 5 / 6 7 8", "Row 2 has 2 places"),
        ("start: 1 2 3 / 4 _ 6 / 7 8 9", "no tile “9”"),
        ("start: 1 2 / 2 _", "Tile 2 is there twice"),
        ("start: 1 _ / 0 2", "two gaps"),
        ("start: 1 2 3 4 5 / 6 7 8 9 _", "5 × 2"),
        ("start: 1 2 / 3 _\ngoal: 1 2 3 / 4 5 _", "Line 2: The start is 2 × 2"),
        (&"1 ".repeat(40_000), "the limit is 64 KB"),
    ] {
        let said = Tiles::read(text).unwrap_err().message().text(Lang::En);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_seed_gives_the_same_shuffle_in_every_release() {
    let tiles = Tiles::read("start: 1 2 3 / 4 5 6 / 7 8 _").unwrap().shuffled(10, 1);
    assert_eq!(tiles.tray.name(tiles.start), "4 3 1 / 5 _ 2 / 7 8 6");
}

proptest! {
#![proptest_config(seeded(200))]

#[test]
fn what_is_written_is_read_back(tiles in any_tiles(60)) {
    prop_assert!(tiles.is_solvable());
    prop_assert_eq!(Tiles::read(tiles.to_string()).unwrap(), tiles);
}

}
