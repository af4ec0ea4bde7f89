//! Mazes as people make them in their own projects: written in every style, and read back.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use paso::maze::generate::{Generator, Recipe};
use paso::maze::{Export, Hints, Meaning};
use paso::{Maze, Pos, ReadError};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use crate::commands::within;
use crate::support::ROOT;
use crate::support::seeded;

/// Rows of `#`, `_`, `S` and `G`.
type Grid = Vec<Vec<char>>;

fn grid_of(maze: &Maze) -> Grid {
    let symbol = |cell| match () {
        () if maze.starts().contains(&cell) => 'S',
        () if maze.goals().contains(&cell) => 'G',
        () if maze.is_floor(cell) => '_',
        () => '#',
    };
    (0..maze.height())
        .map(|y| (0..maze.width()).map(|x| symbol(Pos::new(x, y))).collect())
        .collect()
}

fn shown(grid: &Grid) -> String {
    Vec::from_iter(grid.iter().map(String::from_iter)).join("\n")
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    Maze::read(bytes).map_or_else(|cause| cause.to_string(), |file| shown(&grid_of(&file.maze)))
}

/// Walls here and there, with a wall all round if it is `closed`.
fn scattered(seed: u64, is_closed: bool) -> Grid {
    let dice = &mut Dice::seed_from_u64(seed);
    let (width, height) = (dice.random_range(7..16), dice.random_range(6..12));
    let mut cell = |x, y| {
        let is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        if (is_closed && is_border) || dice.random_bool(0.3) { '#' } else { '_' }
    };
    let mut grid: Grid = (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect();
    (grid[1][1], grid[height - 2][width - 2]) = ('S', 'G');
    grid
}

/// Passages one cell wide, with gaps in two of its sides.
fn passages(seed: u64) -> Grid {
    let dice = &mut Dice::seed_from_u64(seed);
    let [width, height] = [(); 2].map(|()| 2 * dice.random_range(4..10) + 1);
    let maze = Recipe { width, height, seed, ..Recipe::new(Generator::Perfect) }.make().unwrap();
    let mut grid = grid_of(&maze);
    grid.iter_mut().flatten().filter(|own| **own != '#').for_each(|own| *own = '_');
    let (right, bottom) = (width as usize - 1, height as usize - 1);
    let sides = [(3, 0), (0, 3), (right, 5), (5, bottom)];
    let first = dice.random_range(0..3);
    for ((x, y), end) in [(sides[first], 'S'), (sides[dice.random_range(first + 1..4)], 'G')] {
        grid[y][x] = end;
    }
    grid
}

/// Wall, floor, start and goal.
const SETS: [[&str; 4]; 12] = [
    ["#", ".", "S", "G"],
    ["X", ".", "S", "E"],
    ["*", "-", "S", "F"],
    ["+", "_", "A", "B"],
    ["W", "O", "S", "G"],
    ["█", "░", "S", "G"],
    ["⬛", "⬜", "🐭", "🧀"],
    ["🌵", "◻\u{fe0f}", "S", "G"],
    ["#", "-", "S", "G"],
    ["#", "0", "S", "G"],
    ["1", "0", "S", "G"],
    ["x", "o", "s", "e"],
];
const AMONG_BLANKS: [&str; 8] = ["#", "X", "*", "+", "W", "█", "🧱", "1"];

fn rows(grid: &Grid, set: [&str; 4], cell: impl Fn(&str) -> String, between: &str) -> Vec<String> {
    let symbol = |own: &char| cell(set["#_SG".find(*own).unwrap()]);
    grid.iter().map(|row| Vec::from_iter(row.iter().map(symbol)).join(between)).collect()
}

fn each(rows: &[String], row: impl Fn(usize, &str) -> String, between: &str) -> String {
    Vec::from_iter(rows.iter().enumerate().map(|(y, own)| row(y, own))).join(between)
}

fn in_symbols(grid: &Grid, set: [&str; 4]) -> Vec<String> {
    let (plain, joined) =
        (rows(grid, set, str::to_owned, ""), |between| rows(grid, set, str::to_owned, between));
    let quoted = rows(grid, set, |own| format!("'{own}'"), ", ");
    let (table, width) = (each(&joined(" | "), |_, row| format!("| {row} |"), "\n"), grid[0].len());
    let (rule, numbers) =
        ("|---".repeat(width), String::from_iter((0..width).map(|x| format!("| {x} "))));
    vec![
        plain.join("\n"),
        joined(" ").join("\n"),
        joined(",").join("\n"),
        format!("{}|\n{rule}|\n{table}", "| ".repeat(width)),
        table.replacen('\n', &format!("\n{rule}|\n"), 1),
        format!(
            "My maze\n\n| {numbers}|\n|:-:{rule}|\n{}",
            each(&joined(" | "), |y, row| format!("| **{y}** | {row} |"), "\n")
        ),
        format!(
            "maze = [{}]  # the 2nd\nprint(maze[0])",
            each(&quoted, |_, row| format!("[{row}]"), ",\n        ")
        ),
        format!("char[][] m = {{\n{}\n}};", each(&quoted, |_, row| format!("  {{{row}}}"), ",\n")),
        format!(
            "STEPS = [(0, 1), (1, 0)]\nROWS = [\n{}]",
            each(&plain, |_, row| format!("    \"{row}\",\n"), "")
        ),
        format!("grid = [{}]", each(&plain, |_, row| format!("list(\"{row}\")"), ", ")),
        format!(
            "def main():\n    maze = \"\"\"\n{}    \"\"\"",
            each(&plain, |_, row| format!("    {row}\n"), "")
        ),
    ]
}

fn in_numbers(grid: &Grid, set: [&str; 4]) -> Vec<String> {
    let (commas, spaces) =
        (rows(grid, set, str::to_owned, ", "), rows(grid, set, str::to_owned, " "));
    let bracketed = each(&commas, |_, row| format!("[{row}]"), ", ");
    vec![
        format!("maze = [{}]", each(&commas, |_, row| format!("({row})"), ", ")),
        format!("maze = (\n{})", each(&commas, |_, row| format!("    ({row}),\n"), "")),
        format!("[{bracketed}]"),
        format!("{{\"start\": [0, 1], \"cells\": [{bracketed}], \"goal\": [1, 0]}}"),
        format!("M = [{}];", spaces.join("; ")),
        spaces.join("; "),
        spaces.join("\n"),
        format!(
            "room = [None] * 9\n{}",
            each(&commas, |y, row| format!("room[{y}] = [{row}]"), "\n")
        ),
        each(&commas, |y, row| format!("grid[{y}] = new int[]{{{row}}};"), "\n"),
        format!("room = []\n{}", each(&commas, |_, row| format!("room.append([{row}])"), "\n")),
    ]
}

const BLACK: Rgb<u8> = Rgb([0, 0, 0]);
const WHITE: Rgb<u8> = Rgb([255, 255, 255]);

/// `sizes` are those of the even columns and rows, and of the odd.
fn painted(grid: &Grid, sizes: [usize; 2], has_colours: bool) -> RgbImage {
    let spread =
        |count| Vec::from_iter((0..count).flat_map(|place: usize| vec![place; sizes[place % 2]]));
    let (columns, rows) = (spread(grid[0].len()), spread(grid.len()));
    RgbImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| {
        match grid[rows[y as usize]][columns[x as usize]] {
            '#' => BLACK,
            'S' if has_colours => Rgb([230, 20, 30]),
            'G' if has_colours => Rgb([20, 200, 60]),
            _ => WHITE,
        }
    })
}

fn framed(picture: &RgbImage, margin: u32, colour: Rgb<u8>) -> RgbImage {
    let mut all = RgbImage::from_pixel(
        picture.width() + 2 * margin,
        picture.height() + 2 * margin + 3,
        colour,
    );
    imageops::replace(&mut all, picture, margin.into(), margin.into());
    all
}

fn ruled(grid: &Grid, side: u32, line: Rgb<u8>) -> RgbImage {
    let plain = painted(grid, [side as usize; 2], true);
    let pixel = |x, y| if x % side == 0 || y % side == 0 { line } else { plain[(x, y)] };
    RgbImage::from_fn(plain.width() + 1, plain.height() + 1, pixel)
}

fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_maze_in_any_symbols_and_any_layout_reads_back(seed: u64, is_closed: bool) {
        let grid = scattered(seed, is_closed);
        let closed = scattered(seed, true);
        let mut unmarked = grid.clone();
        unmarked.iter_mut().flatten().filter(|own| **own != '#').for_each(|own| *own = '_');
        let all = SETS.map(|set| (&grid, in_symbols(&grid, set))).into_iter()
            .chain(AMONG_BLANKS.map(|wall| (&closed, in_symbols(&closed, [wall, " ", "S", "G"]))))
            .chain([(&grid, in_numbers(&grid, ["1", "0", "2", "3"]))])
            .chain([["True", "False"], ["true", "false"]].map(|[wall, floor]| (&unmarked, in_numbers(&unmarked, [wall, floor, "", ""]))));
        let mut wrong = Vec::new();
        for (grid, texts) in all {
            wrong.extend(texts.into_iter().filter(|text| read(text) != shown(grid)).map(|text| format!("{text}\n=>\n{}\n", read(&text))));
        }
        prop_assert!(wrong.is_empty(), "{}: {}", wrong.len(), wrong[..wrong.len().min(6)].join("\n"));
    }
}

proptest! {
    // Each case writes and reads 24 pictures.
    #![proptest_config(seeded(16))]

    #[test]
    fn a_picture_of_a_maze_reads_back(seed: u64, side in 10..24_u32, margin in 1..40_u32, wall in 1..4_usize) {
        let (grid, open, square) = (passages(seed), scattered(seed, false), [side as usize; 2]);
        let (plain, thin) = (painted(&grid, square, false), painted(&grid, [wall, side as usize], false));
        let (width, height) = (plain.width() * 9 / 7, plain.height() * 9 / 7);
        let pictures = [
            (&grid, "small cells", painted(&grid, [wall + 1; 2], false)),
            (&grid, "many pixels", plain.clone()),
            (&grid, "smoothed", imageops::resize(&plain, width, height, imageops::Triangle)),
            (&grid, "a margin", framed(&plain, margin, WHITE)),
            (&grid, "thin walls", thin.clone()),
            (&grid, "thin walls and a margin", framed(&thin, margin, WHITE)),
            (&grid, "black lines", framed(&ruled(&grid, side, BLACK), margin, WHITE)),
            (&open, "colours", painted(&open, square, true)),
            (&open, "open, with grey lines", framed(&ruled(&open, side, Rgb([200; 3])), margin, WHITE)),
            (&open, "open, with black lines", framed(&ruled(&open, side, BLACK), margin, WHITE)),
            (&open, "open, with white lines", ruled(&open, side, WHITE)),
        ];
        for (grid, style, picture) in pictures {
            for format in [ImageFormat::Png, ImageFormat::Jpeg] {
                let found = read(saved(&picture, format));
                prop_assert!(found == shown(grid), "{style} as {format:?}:\n{}\n=>\n{:.600}", shown(grid), found);
            }
        }
        for grid in [&grid, &open] {
            prop_assert_eq!(read(saved(&painted(grid, [1; 2], true), ImageFormat::Png)), shown(grid));
        }
    }
}

#[test]
fn each_kind_that_was_misread_has_its_cost() {
    let folder = std::path::Path::new(ROOT).join("tests/fixtures/home-made");
    let cost = |words: &str| {
        let ran = within(&folder, &format!("solve {words} --json"));
        serde_json::from_str::<serde_json::Value>(&ran.out)
            .map_or(ran.err, |json| json["cost"].to_string())
    };
    for (words, expected) in [
        ("spaced.txt", "6"),
        ("ones-blank.txt --from 1,0 --to 5,1", "9"),
        ("dash.txt", "7"),
        ("letters.txt", "6"),
        ("strings.py", "3"),
        ("tuples.py", "5"),
        ("row-by-row.py --from 0,0 --to 5,4", "19"),
        ("weights.py --read-as costs --from 0,0 --to 2,0", "4"),
        ("indented.lay --from 1,1", "2"),
        ("picture-scaled.png", "24"),
        ("picture-margin.png", "24"),
        ("picture-colour.png", "24"),
        ("picture-jpeg.jpg", "24"),
        ("spaced.txt --read-as characters", "10"),
        ("picture-scaled.png --read-as pixels", "423"),
        ("letters.txt --symbol X=floor --symbol space=9", "10"),
        ("row-by-row.py --invert --from 0,1 --to 4,1", "4"),
        ("picture-colour.png --symbol black=floor", "12"),
    ] {
        assert_eq!(cost(words), expected, "{words}");
    }
    assert!(within(&folder, "solve weights.py").err.contains(
        "could also be costs. To choose, open the file in the window, or use --read-as costs"
    ));
    assert!(cost("letters.txt --symbol Q=wall").contains("It has “X”, “S”, “ ”, “E”"));
    assert!(cost("romania --invert").contains("invert"));
    for command in ["chase", "census", "trace"] {
        let [plain, swapped] =
            ["", "--invert"].map(|flag| within(&folder, &format!("{command} tuples.py {flag}")));
        assert!(swapped.code < 2 && plain.out != swapped.out, "{command}: {}", swapped.err);
    }
}

#[test]
fn a_symbol_that_means_nothing_is_shown_until_it_is_given_a_meaning() {
    let text = b"XXXXX\nXS??X\nX ?GX\nXXXXX";
    let survey = Maze::survey(text, &Hints::default());
    let unknown = Vec::from_iter(
        survey
            .symbols
            .iter()
            .filter(|own| own.meaning.is_none())
            .map(|own| (&*own.name, own.count)),
    );
    assert!(survey.file.is_err() && survey.draft.is_some() && unknown == [("?", 3)], "{unknown:?}");
    let hints =
        Hints { symbols: vec![("?".to_owned(), Meaning::named("5").unwrap())], ..Hints::default() };
    assert_eq!(Maze::survey(text, &hints).file.unwrap().maze.toll(Pos::new(2, 1)), 5);
}

#[test]
fn wide_rooms_of_our_own_light_walls_and_dark_margins() {
    let grid = passages(1);
    let wide = Maze::survey(
        &saved(&painted(&grid, [1, 5], false), ImageFormat::Png),
        &Hints { read_as: Some(paso::maze::ReadAs::Pixels), ..Hints::default() },
    );
    let wide = wide.file.unwrap().maze;
    assert_eq!(Maze::read(Export::Png.write(&wide).0).unwrap().maze.width(), wide.width());
    let thin = framed(&painted(&grid, [2, 20], false), 15, WHITE);
    let mut chalked = thin.clone();
    image::imageops::invert(&mut chalked);
    assert_eq!(read(saved(&chalked, ImageFormat::Png)), read(saved(&thin, ImageFormat::Png)));
    let closed = scattered(3, true);
    assert_eq!(
        read(saved(&framed(&painted(&closed, [12; 2], true), 17, BLACK), ImageFormat::Png)),
        shown(&closed)
    );
}

#[test]
fn a_huge_or_damaged_jpeg_is_refused() {
    let whole = saved(&painted(&passages(1), [8; 2], false), ImageFormat::Jpeg);
    for length in [3, 100, whole.len() / 2, whole.len() - 3] {
        assert!(
            matches!(Maze::read(&whole[..length]), Err(ReadError::BadPicture { .. })),
            "{length}"
        );
    }
    let (mut huge, frame) =
        (whole.clone(), whole.windows(2).position(|own| own == [0xff, 0xc0]).unwrap());
    huge[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    assert_eq!(Maze::read(huge), Err(ReadError::PictureTooLarge { width: 12_288, height: 12_288 }));
}

#[test]
fn other_peoples_habits() {
    for (text, grid) in [
        ("##F\n.S.", "##G\n_S_"),
        ("I *\n* M", "S_#\n#_G"),
        ("1 0 Y\n1 0 1\nX 0 1", "#_G\n#_#\nS_#"),
        ("2 3\n# 2 S\nE 3 1", "#_S\nG__"),
        ("A **\n*  B\n\nB* *\n*  A", "S_##\n#__G"),
        ("+--+---+\n|S | G |\n+--+---+", "########\n#S_#_G_#\n########"),
        ("┌──┐\n│SG│\n└──┘", "####\n#SG#\n####"),
        ("%%%%\n%SG%\n%%%%", "####\n#SG#\n####"),
        ("🧱🧱🧱🧱\n🐭    🧀\n🧱🧱🧱🧱", "####\nS__G\n####"),
        ("0, -1, 0\n0, 0, -1", "_#_\n__#"),
    ] {
        assert_eq!(read(text), grid, "{text}");
    }
}
