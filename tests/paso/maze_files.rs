use paso::maze::{MAX_BYTES, MAX_MARKS, MAX_SIDE, builtin};
use paso::{Lang, Maze, Pos, ReadError, Tile, Warning};
use proptest::prelude::*;

use crate::support::ROOT;
use crate::support::*;

const CLEAN: &str = "title: Canción\nwrap: no\n\n#####\n#S.o#\n# 7G#\n##-H#\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_kind_of_cell_is_read() {
    use Tile::*;
    let maze = maze(CLEAN);
    let tiles: Vec<Tile> = maze.cells().map(|cell| maze.tile(cell)).collect();
    assert_eq!(
        tiles[5..],
        [
            Wall,
            Bare,
            Dot,
            Pill,
            Wall,
            Wall,
            Bare,
            Terrain(7),
            Bare,
            Wall,
            Wall,
            Wall,
            Door,
            House,
            Wall
        ]
    );
    assert_eq!(
        (maze.title(), maze.wraps(), maze.width(), maze.height()),
        (Some("Canción"), false, 5, 4)
    );
    assert_eq!((maze.starts(), maze.goals()), (&[Pos::new(1, 1)][..], &[Pos::new(3, 2)][..]));
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let variants: Vec<Vec<u8>> = vec![
        format!("\u{feff}{CLEAN}").into(),
        utf16(&CLEAN.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\r\r\n").into(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "  \t\n").into(),
        format!("\n \n{CLEAN}\n  \n\n").into(),
        CLEAN.replace("title: ", "").into(),
        CLEAN.replace("\n\n", "\n").into(),
        CLEAN.replace('S', "s").replace('G', "g").into(),
        CLEAN.replace('G', "E").into(),
        CLEAN.replace("title:", "TITLE :").replace("wrap: no", "Wrap:No").into(),
        CLEAN.replace("# 7", "#_7").into(),
        CLEAN.replace("# 7", "#\u{a0}7").into(),
    ];
    for bytes in variants {
        assert_eq!(Maze::read(&bytes), Maze::read(CLEAN), "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn short_rows_are_padded_and_a_broken_border_is_pointed_out() {
    let warnings = |text: &str| Maze::read(text).unwrap().warnings;
    assert_eq!(maze("S\n..G"), maze("S__\n..G"));
    assert_eq!(warnings("S\n..G"), []);
    assert_eq!(warnings("####\n#SG\n####"), [Warning::BorderOpened { line: 2 }]);
    assert_eq!(warnings("wrap: yes\n####\n#SG\n####"), []);
    assert_eq!(maze("S.\n  \n.G").height(), 3, "a row of spaces is floor");
}

#[test]
fn an_odd_header_gets_a_warning_and_the_same_grid() {
    let file = Maze::read("author: Ana\nS.G").unwrap();
    assert_eq!(
        (file.maze, file.warnings),
        (maze("S.G"), vec![Warning::UnknownKey { line: 1, key: "author".into() }])
    );
    let latin_1 = Maze::read(b"title: Canci\xf3n\nS.G").unwrap();
    assert_eq!((latin_1.maze.width(), latin_1.warnings), (3, vec![Warning::LostLetters]));
}

#[test]
fn a_first_line_is_a_title_unless_it_is_a_row_with_a_slip() {
    for title in ["My maze", "# Maze one", "Ej. 1", "Maze 2: the trap", "Práctica No. 12"] {
        assert_eq!(maze(&format!("{title}\nS.G")).title(), Some(title));
    }
    assert_eq!(
        Maze::read("##x##\n#S.G#"),
        Err(ReadError::UnknownSymbol { line: 1, column: 3, symbol: 'x' })
    );
    assert_eq!(
        Maze::read("S.:.G\n....."),
        Err(ReadError::UnknownSymbol { line: 1, column: 3, symbol: ':' })
    );
    assert_eq!(
        Maze::read("S:..G\n....."),
        Err(ReadError::UnknownSymbol { line: 1, column: 2, symbol: ':' })
    );
}

#[test]
fn a_broken_file_gets_its_place_and_cause() {
    for (text, error) in [
        ("", ReadError::NoGrid),
        (" \n\n", ReadError::NoGrid),
        ("title: only\n", ReadError::NoGrid),
        ("S.G\n.ñ?", ReadError::UnknownSymbol { line: 2, column: 2, symbol: 'ñ' }),
        ("S.G\n.\t.", ReadError::UnknownSymbol { line: 2, column: 2, symbol: '\t' }),
        ("S..\n\n..G", ReadError::GapInGrid { line: 2 }),
        ("wrap: maybe\nS.G", ReadError::BadWrap { line: 1, column: 7, value: "maybe".into() }),
        ("S\0.\0G\0", ReadError::NotText),
    ] {
        assert_eq!(Maze::read(text), Err(error), "{text:?}");
    }
    let message = Maze::read("S.G\n..?").unwrap_err().message();
    assert!(message.text(Lang::Es).starts_with("Línea 2, columna 3: '?' no es un tipo de celda."));
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(maze(&".".repeat(MAX_SIDE)).width(), 4096);
    assert_eq!(maze(&(".\n".repeat(MAX_SIDE) + "\n\n")).height(), 4096);
    assert_eq!(maze(&"G".repeat(MAX_MARKS)).goals().len(), 256);
    assert_eq!(Maze::read(".".repeat(MAX_SIDE + 1)), Err(ReadError::TooWide { line: 1 }));
    assert_eq!(Maze::read(".\n".repeat(MAX_SIDE + 1)), Err(ReadError::TooTall { line: 4097 }));
    assert_eq!(
        Maze::read("G".repeat(MAX_MARKS + 1)),
        Err(ReadError::TooManyMarks { line: 1, column: 257 })
    );
    assert_eq!(Maze::read(vec![b'.'; MAX_BYTES + 1]), Err(ReadError::TooLarge));
}

#[test]
fn every_file_in_mazes_is_built_in_clean_and_titled() {
    let mut found = 0;
    for entry in std::fs::read_dir(format!("{ROOT}/mazes")).unwrap() {
        let path = entry.unwrap().path();
        let builtin = builtin::named(path.file_stem().unwrap().to_str().unwrap()).unwrap();
        let file = Maze::read(std::fs::read(&path).unwrap()).unwrap();
        assert_eq!((file.maze, file.warnings), (builtin.maze(), vec![]));
        assert_ne!(builtin.title().text(Lang::En), builtin.title().text(Lang::Es));
        assert_ne!(builtin.caption().text(Lang::En), builtin.caption().text(Lang::Es));
        found += 1;
    }
    assert_eq!(found, builtin::all().chain([builtin::ROUND]).count());
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_whole_maze_or_a_message(
        bytes in prop_oneof![any::<Vec<u8>>(), "(wrap:|title:|yes|[#.SG_ \n\r:é9o-]){0,40}".prop_map(Vec::from)]
    ) {
        match Maze::read(bytes) {
            Ok(file) => {
                let last = Pos::new(file.maze.width() - 1, file.maze.height() - 1);
                prop_assert!(file.maze.contains(last));
                prop_assert_eq!(file.maze.cells().map(|cell| (cell, file.maze.tile(cell))).last().unwrap().0, last);
                prop_assert!(file.maze.starts().iter().chain(file.maze.goals()).all(|&mark| file.maze.is_floor(mark)));
            }
            Err(error) => prop_assert_ne!(error.message().text(Lang::En), error.message().text(Lang::Es)),
        }
    }
}
