//! The formats that teachers already have. Every sample here was made for these tests.

use paso::files::read_world;
use paso::maze::{Export, Loss};
use paso::{Format, Maze, Pos, ReadError, Warning};
use proptest::prelude::*;
use strum::VariantArray;

use crate::support::{any_maze, cells, maze, named, seeded};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const LAY: &str = "%%%%%\n%P o%\n% %.%\n%%%%%\n";
const CS50: &str = "##A#\n  B#\n#\n";
const MOUSE: &str = "o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n";
const CSV: &str = "S,0,1\n1,0,0\n0,1,F\n";
const CSV_AS_OURS: &str = "S_#\n#__\n_#G";

/// Its grid and marks, whatever its title.
fn drawn(bytes: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let maze = Maze::read(bytes).unwrap_or_else(|error| panic!("{error}\n{text}")).maze;
    maze.to_string().split_once("\n\n").unwrap().1.trim_end().to_owned()
}

fn png(
    width: u32,
    height: u32,
    colour: png::ColorType,
    depth: png::BitDepth,
    pixels: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == png::ColorType::Indexed {
        encoder.set_palette(&[255, 255, 255, 0, 0, 90][..]);
    }
    let mut writer = encoder.write_header().unwrap();
    if !pixels.is_empty() {
        writer.write_image_data(pixels).unwrap();
    }
    drop(writer);
    bytes
}

#[test]
fn each_text_format_reads_the_same_however_it_is_saved() {
    for (clean, format, ours) in [
        (MAP, Format::MovingAi, "___#\n###_"),
        (LAY, Format::Berkeley, "#####\n#S_o#\n#_#G#\n#####"),
        (CS50, Format::Cs50, "##S#\n__G#\n#___"),
        (MOUSE, Format::Micromouse, "#####\n#G__#\n###_#\n#S__#\n#####"),
        (CSV, Format::Array, CSV_AS_OURS),
    ] {
        let file = Maze::read(clean).unwrap();
        assert_eq!((file.format, file.warnings), (format, Vec::new()));
        let mut variants: Vec<Vec<u8>> = vec![
            clean.into(),
            clean.trim_end().into(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
            format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', "  \n").into(),
            format!("\n\n{clean}\n \n").into(),
            format!("```text\n{clean}```\n").into(),
        ];
        if format != Format::MovingAi {
            variants.push(format!("Laberinto A, 10% del grupo B\n\n{clean}").into());
        }
        for bytes in variants {
            assert_eq!(drawn(&bytes), ours, "{:?}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn an_array_reads_the_same_from_any_spreadsheet_or_language() {
    for text in [
        "S;0;1\n1;0;0\n0;1;F",
        "S\t0\t1\n1\t0\t0\n0\t1\tG",
        "S 0 1\n1  0 0\n0 1 E",
        "201\n100\n013",
        "s, 0, 1,\n1, 0, 0,\n0, 1, f",
        "\"S\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n\"0\",\"1\",\"F\"",
        "2.0,0.0,1.0\n1E+00,0.000e+00,0.0\n0.0,1.0,3.0",
        "2,0;0,0;1,0\n1,0;0,0;0,0\n0,0;1,0;3,0",
        "sep=;\nS;0;1\n1;0;0\n0;1;F",
        "Mi laberinto;;;;\n;;;;\n;S;0;1;\n;1;0;0;\n;0;1;F;\n;;;;",
        "Maze 1\ncol1,col2,col3\nS,0,1\n1,0,0\n0,1,F",
        ",a,b,c\n0,S,0,1\n1,1,0,0\n2,0,1,F",
        "S,,1\n1,,\n,1,F",
        "S,0,1\n\n1,0,0\n\n0,1,F",
        "{2,0,1},\n{1,0,0},\n{0,1,3}",
        "[[2, 0, 1], [1, 0, 0], [0, 1, 3]]",
        "[[2 0 1]\n [1 0 0]\n [0 1 3]]",
        "import x\n\nmaze = [\n    ['S', 0, 1],  # row 0\n    [1, 0, 0],\n    [0, 1, 'G'],\n]\nstart = [0, 0]",
        "// 3 x 3\nint maze[3][3] = {\n\t{2, 0, 1}, // top\n\t{1, 0, 0},\n\t{0, 1, 3}\n};",
        "int[][] m = new int[][] {{2,0,1},\n{1,0,0},\n{0,1,3}};",
        "np.array([[2, 0, 1],\n  [1, 0,\n   0],\n  [0, 1, 3]])",
        "int m[] = {\n  2,0,1,\n  1,0,0,\n  0,1,3\n};",
        "rows = [\"S01\", \"100\",\n  \"01F\"]",
        "(2, 0, 1),\n(1, 0, 0),\n(0, 1, 3),",
        "3 3\n2 0 1\n1 0 0\n0 1 3",
        ",0,1,2\n0,S,0,1\n1,1,0,0\n2,0,1,F",
        "[[2. 0. 1.]\n [1. 0. 0.]\n [0. 1. 3.]]",
        "array([[2, 0, 1],\n  [1, 0, 0],\n  [0, 1, 3]], dtype=int8)",
        "start = [0, 0]\nmaze = [[2,0,1], [1,0,0], [0,1,3]]\nprint(maze[0][1)",
    ] {
        assert_eq!(drawn(text), CSV_AS_OURS, "{text}");
    }
    assert_eq!(drawn("S,,1\n,,\n,1,F"), "S_#\n___\n_#G", "a blank row of blank floor");
    assert_eq!(drawn(",0,1,2,3,4\n0,S,0,1,0,0\n1,1,0,0,0,0\n2,0,0,0,0,F"), "S_#__\n#____\n____G");
    assert_eq!(
        drawn("0,1,2,3\n0,0,0,0"),
        "_#SG\n____",
        "a first row that only looks like a heading"
    );
}

#[test]
fn a_line_with_the_size_is_no_row() {
    for size in ["2 5", "5x2", "2"] {
        assert_eq!(
            Maze::read(format!("{size}\n#S.G#\n#...#")),
            Maze::read("#S.G#\n#...#"),
            "{size}"
        );
    }
}

#[test]
fn each_format_finds_its_own_ends() {
    let ends = |text: &str| (maze(text).starts().to_vec(), maze(text).goals().to_vec());
    assert_eq!(ends("%%%%%%\n%G1.P%\n%%%%%%"), (cells(&[(1, 1), (2, 1)]), cells(&[(4, 1)])));
    assert_eq!(ends("%%%%%\n%P..%\n%%%%%"), (cells(&[(1, 1)]), Vec::new()));
    let unmarked = |columns: usize| {
        let (posts, row) =
            (format!("{}+\n", "+--".repeat(columns)), format!("{}|\n", "|  ".repeat(columns)));
        ends(&format!("{}{posts}", format!("{posts}{row}").repeat(3)))
    };
    assert_eq!(unmarked(4), (cells(&[(1, 5)]), cells(&[(3, 3), (5, 3)])));
    assert_eq!(unmarked(5).1, cells(&[(5, 3)]));
    assert_eq!(drawn("+  +--+\n|     |\n+--+  +"), "#S###\n#___#\n###G#", "a way in and a way out");
    assert_eq!([drawn("A.█\n..B"), drawn("A.█\n. B")], ["S_#\n__G", "S##\n#_G"]);
}

#[test]
fn a_maze_of_ours_is_not_taken_for_another() {
    for title in ["Type A maze", "Version 2", "Maze 10, B", "100% of A to B", "type: easy"] {
        let file = Maze::read(format!("{title}\nS1.\n.#G")).unwrap();
        assert_eq!((file.format, file.maze.height()), (Format::Maze, 2), "{title}");
    }
    for (text, symbol) in [("#####\n#S0G#", '0'), ("#####\n#S%G#", '%'), ("#####\n#S,G#", ',')] {
        assert_eq!(Maze::read(text), Err(ReadError::UnknownSymbol { line: 2, column: 3, symbol }));
    }
}

#[test]
fn a_broken_file_gets_its_line_and_cause() {
    for (text, cause) in [
        (MAP.replace("octile", "hex"), "Line 1: this map's type is “hex”"),
        (MAP.replace("width 4\n", ""), "Line 3: a Moving AI map begins"),
        (MAP.replace("height 2", "height 0"), "Line 2: a Moving AI map begins"),
        (MAP.replace("height 2", "height 3"), "Line 6: the map has 2 rows, but its header says 3"),
        (MAP.replace("OTW.", "OT"), "Line 6: this row has 2 cells, and should have 4"),
        (MAP.replace('T', "#"), "Line 6, column 2: '#' does not belong"),
        (MAP.replace(['2', '4'], "100000"), "Line 2: 100000 cells is over the limit of 4096"),
        (LAY.replace(" o", "??"), "Line 2, column 3: '?'"),
        (MOUSE.replace("| S  ", "| S x"), "Line 4, column 5: 'x'"),
        (MOUSE.replace("o   o", "o - o"), "Line 3, column 6"),
        (MOUSE[..40].to_owned(), "Line 4: a Micromouse maze needs"),
        (CSV.replace("1,0,0", "1,0"), "Line 2: this row has 2 cells, and should have 3"),
        (CSV.replace("1,0,0", "1,,0"), "Line 2, column 2: this cell is empty"),
        (CSV.replace("S,0,1", "S,0"), "Line 1: this row has 2 cells, and should have 3"),
        (CSV.replace("S,0,1", "l,l,l"), "Line 1, column 1: “l” is not"),
        ("XXXXX\n#S.G#".to_owned(), "Line 1, column 1: 'X'"),
        (
            "steps = [[0,1],[1,0]]\nm = [[0,1,1],\n[1,0,0,\n[0,1,0]]".to_owned(),
            "Line 3: the brackets",
        ),
        (CSV.replace("1,0,0", "1,5,0"), "Line 2, column 2: “5” is not"),
        (CSV.replace("S,0,1", "S,O,1"), "Line 1, column 2: “O” is not"),
        ("{0,1},\n{0,1,\n{1,0}".to_owned(), "Line 2: the brackets"),
        ("[[0,1],\n0,1],\n[1,0]]".to_owned(), "Line 2: the brackets"),
        ("[[0,1],\n[1,0]".to_owned(), "Line 2: the brackets"),
        ("0,".repeat(4097), "Line 1: this row is over the limit"),
        ("\n".repeat(1_000_001) + "S.G", "It is over the limit of 1000000 lines"),
    ] {
        let message = Maze::read(&text).expect_err(&text).to_string();
        assert!(message.starts_with(cause), "{text}\n{message}");
    }
}

#[test]
fn a_guess_is_never_silent() {
    let guessed = |symbol: &str, word| Warning::Guessed {
        symbol: symbol.to_owned(),
        taken_for: paso::maze::Meaning::named(word).unwrap().name(),
    };
    for (text, warning) in [
        (LAY.replace("%.%", "%.%.%"), Warning::RowCut { line: 3 }),
        (LAY.replace("%.%", "%."), Warning::BorderOpened { line: 3 }),
        ("##A#\nb B#".to_owned(), Warning::OddWall { line: 2, column: 1, symbol: 'b' }),
        (format!("{MOUSE}\nContest of 2019"), Warning::TextAfterGrid { line: 7 }),
        ("0,1\n\n1,0".to_owned(), Warning::EmptyRow { line: 2 }),
        ("1,2,2\n0,3,1".to_owned(), Warning::NumberedEnds),
        ("000\n010\n000".to_owned(), Warning::MaybeInverted),
        ("1,1,2\n1,3,1".to_owned(), Warning::NumberedEnds),
        ("S,1,G\n,1,\n,,".to_owned(), Warning::BlankMargins),
        ("0,1,2,3\n0,0,0,0".to_owned(), Warning::MaybeHeading { line: 1 }),
        (
            "a = [[0,1,0],[0,1,0]]\nb = [[0,1,0,1],[0,1,0,1]]".to_owned(),
            Warning::SeveralArrays { line: 2 },
        ),
        ("11111\n1S1G1".to_owned(), Warning::DigitsAreTerrain { line: 1 }),
        ("2 9\n#S.G#\n#...#".to_owned(), Warning::DigitsAreTerrain { line: 1 }),
        ("  ####\n  #SG#".to_owned(), Warning::SpacesAreFloor { line: 1 }),
        ("######\n#S-.G#".to_owned(), guessed("-", "floor")),
        ("True,False\nFalse,True".to_owned(), guessed("True", "wall")),
        ("#####\n#S.$#".to_owned(), guessed("$", "goal")),
    ] {
        assert_eq!(Maze::read(&text).unwrap().warnings, [warning], "{text}");
    }
    assert_eq!(Maze::read(LAY.replace("%.%", "%.%%")), Maze::read(LAY), "spare wall is no guess");
}

#[test]
fn a_picture_of_any_depth_is_dark_for_wall() {
    use png::{BitDepth::*, ColorType::*};
    let walls = [true, false, true, true, false, false, true, true, false];
    let pixels = |wall: &[u8], floor: &[u8]| -> Vec<u8> {
        walls.iter().flat_map(|&is_wall| if is_wall { wall } else { floor }).copied().collect()
    };
    for picture in [
        png(3, 3, Grayscale, One, &[0b0100_0000, 0b0110_0000, 0b0010_0000]),
        png(3, 3, Indexed, Eight, &pixels(&[1], &[0])),
        png(3, 3, Grayscale, Sixteen, &pixels(&[60, 255], &[200, 0])),
        png(3, 3, Rgb, Eight, &pixels(&[0, 0, 255], &[255, 255, 0])),
        png(3, 3, Rgba, Eight, &pixels(&[0, 0, 0, 255], &[0, 0, 0, 0])),
    ] {
        assert_eq!(drawn(&picture), "#S#\n#__\n##G");
        assert!(matches!(
            Maze::read(&picture[..picture.len() - 24]),
            Err(ReadError::BadPicture { .. })
        ));
    }
    let shaded = png(3, 1, Rgb, Eight, &[0, 0, 0, 40, 40, 40, 255, 255, 255]);
    assert_eq!(Maze::read(shaded).unwrap().warnings, [Warning::OtherColours]);
    let huge = png(100_000, 100_000, Grayscale, One, &[]);
    assert_eq!(
        Maze::read(huge),
        Err(ReadError::PictureTooLarge { width: 100_000, height: 100_000 })
    );
}

#[test]
fn a_scenario_opens_the_map_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let open = |query: &str| {
        std::fs::write(folder.path().join("a.scen"), format!("version 1.0\r\n{query}\r\n"))
            .unwrap();
        read_world(&folder.path().join("a.scen"))
            .map(|opened| Maze::clone(opened.world.maze().unwrap()))
            .map_err(|cause| cause.to_string())
    };
    std::fs::write(folder.path().join("my map.map"), MAP).unwrap();
    for query in
        ["0\tmaps/x/my map.map\t4\t2\t0\t0\t2\t0\t2", "0 C:\\maps\\my map.map 4 2 0 0 2 0 2.00"]
    {
        assert_eq!(open(query).unwrap().goals(), [Pos::new(2, 0)]);
    }
    for (query, cause) in [
        ("0 other.map 4 2 0 0 2 0 2", "other.map: There is no such file"),
        ("0 my map.map 5 2 0 0 2 0 2", "Line 2: It is for a map of 5 × 2"),
        ("0 my map.map 4 2 3 0 2 0 2", "Line 2: The start (3,0) is on a wall"),
        ("0 my map.map 4 2 0 0 2 0", "Line 2: a scenario has"),
    ] {
        assert!(open(query).unwrap_err().contains(cause), "{:?}", open(query));
    }
}

#[test]
fn an_export_says_what_it_cannot_hold() {
    use Loss::*;
    let lost = |export: Export, maze: Maze| export.write(&maze).1;
    assert_eq!(lost(Export::Map, named("detour")), [Title, Starts, Goals, Terrain, Dots]);
    assert_eq!(lost(Export::Csv, named("market")), [Title, Wrap, Dots, Pills, House]);
    assert_eq!(lost(Export::Lay, named("barrio")), [Title, House]);
    assert_eq!(lost(Export::Lay, maze("S.G")), [OpenBorder]);
    assert_eq!(lost(Export::Png, maze("#S#\n#_#\n#G#")), []);
    assert_eq!(Export::Lay.write(&maze(LAY)), (LAY.into(), Vec::new()));
}

/// A good file of some format, with a few of its bytes changed, dropped or repeated.
fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let texts = [
        MAP,
        LAY,
        CS50,
        MOUSE,
        CSV,
        "m = [[0, 1],\n[2, 3]]",
        "[\"01\",\n\"10\"]",
        "version 1\n0 a.map 1 1 0 0 0 0 0",
    ];
    let mut files: Vec<Vec<u8>> = texts.map(Vec::from).into();
    files.push(Export::Png.write(&named("wall")).0);
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"\n\r ,;\t0o+|-%[]\"=A"[..])];
    (
        prop::sample::select(files),
        prop::collection::vec((any::<prop::sample::Index>(), byte, 0..4), 1..6),
    )
        .prop_map(|(mut file, harms)| {
            for (place, byte, kind) in harms {
                match (place.index(file.len()), kind) {
                    (place, 0) => file[place] = byte,
                    (place, 1) => file.insert(place, byte),
                    (place, 2) => file.truncate(place + 1),
                    (place, _) => _ = file.drain(1.min(place)..place),
                }
            }
            file
        })
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_damage_makes_a_reader_panic_or_gives_a_maze_that_cannot_be_saved(bytes in damaged_file()) {
        _ = paso::maze::Scenario::read(&bytes);
        if let Ok(file) = Maze::read(&bytes) {
            prop_assert_eq!(maze(&file.maze.to_string()), file.maze);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_export_opens_again_with_the_same_walls(maze in any_maze()) {
        for export in Export::VARIANTS {
            prop_assert!(!export.write(&maze).1.contains(&Loss::Everything), "{} of {}", export, maze);
        }
    }
}
