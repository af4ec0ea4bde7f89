//! A picture of a maze: its colours say what is wall, and the walls' edges say where the cells are.

mod colours;
mod lattice;

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use png::{BitDepth, ColorType, Encoder};

use super::legend::{Hints, Legend, Meaning, ReadAs, Symbol};
use super::{Format, MazeFile, ReadError, Warning};
use crate::maze::{End, MAX_SIDE, Maze, Pos, Tile};
use colours::Colours;
use lattice::Lattice;

/// In a picture that Paso writes, whose wide rooms might pass for large cells.
const NOTE: &str = "Paso maze, one pixel a cell";

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes)
        .ok()
        .filter(|own| [ImageFormat::Png, ImageFormat::Jpeg].contains(own))
}

pub fn is_one(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

/// Its size is checked before any room is taken for it.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, ReadError> {
    let damaged = |error: ImageError| ReadError::BadPicture { detail: error.to_string() };
    let format = format_of(bytes).ok_or(ReadError::NoGrid)?;
    let (width, height) = match format {
        // The decoder would read on, as far as the pixels, before it told the size.
        ImageFormat::Png => png::Decoder::new(Cursor::new(bytes))
            .read_header_info()
            .map(png::Info::size)
            .unwrap_or_default(),
        _ => ImageReader::with_format(Cursor::new(bytes), format)
            .into_dimensions()
            .map_err(damaged)?,
    };
    if width.max(height) as usize > MAX_SIDE {
        return Err(ReadError::PictureTooLarge { width, height });
    }
    // A JPEG that stops short would be filled out with grey.
    let last = |marker: u8| bytes.windows(2).rposition(|own| own == [0xff, marker]);
    if format == ImageFormat::Jpeg && last(0xd9) < last(0xda) {
        return Err(ReadError::BadPicture { detail: "JPEG".to_owned() });
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(8 * u64::from(width) * u64::from(height) + (8 << 20));
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// Settles which colours are walls and finds their cells. The flag says that the light ones are.
fn cells_in(colours: &mut Colours, bytes: &[u8], legend: &mut Legend) -> (Option<Lattice>, bool) {
    let is_ours =
        bytes[..bytes.len().min(200)].windows(NOTE.len()).any(|own| own == NOTE.as_bytes());
    let has_pixel_cells = is_ours || legend.reads_as(ReadAs::Pixels);
    let find = |colours: &Colours| (!has_pixel_cells).then(|| Lattice::find(colours)).flatten();
    colours.settle(legend);
    let mut lattice = find(colours);
    let has_walls = lattice.as_ref().map_or(colours.has_walls(), |own| own.walls.contains(&true));
    if !has_walls && legend.hints.symbols.is_empty() && colours.wall_off_the_darkest() {
        lattice = find(colours);
    }
    // Thin light lines on a dark ground are the walls.
    let has_floor = lattice.as_ref().is_some_and(|own| own.walls.contains(&false));
    if !has_floor && *legend.hints == Hints::default() && colours.is_mostly_wall() {
        colours.swap();
        if let Some(swapped) = find(colours).filter(|own| own.walls.contains(&true)) {
            return (Some(swapped), true);
        }
        colours.swap();
    }
    (lattice, false)
}

pub fn read(bytes: &[u8], legend: &mut Legend) -> Result<MazeFile, ReadError> {
    let mut colours = Colours::of(&decode(bytes)?);
    let (lattice, is_swapped) = cells_in(&mut colours, bytes, legend);
    let format =
        if format_of(bytes) == Some(ImageFormat::Jpeg) { Format::Jpeg } else { Format::Png };
    let has_cells = lattice.is_some();
    let lattice = lattice.unwrap_or_else(|| Lattice::of_pixels(&colours));
    let [columns, rows] = &lattice.bands;
    let mut file = MazeFile::new(format, columns.len(), None);
    let middles = rows
        .iter()
        .flat_map(|y| columns.iter().map(move |x| [x, y].map(|own| own.start.midpoint(own.end))));
    let tile = |([x, y], &is_wall): ([usize; 2], &bool)| match colours.meaning_at(x, y).0 {
        _ if is_wall => Tile::Wall.symbol(),
        own => if own.is_floor() { own } else { Tile::Bare }.symbol(),
    };
    file.maze.tiles = middles.zip(&lattice.walls).map(tile).collect();
    file.maze.height = rows.len() as i32;

    colours.tell(legend, lattice.cell_area() / 4).into_iter().for_each(|doubt| file.warn(doubt));
    let walls =
        legend.symbols.iter().filter(|own| is_swapped && own.meaning == Some(Meaning::WALL));
    walls
        .max_by_key(|own| own.count)
        .and_then(Symbol::doubt)
        .into_iter()
        .for_each(|own| file.warn(own));
    if !has_cells && colours.has_shades {
        file.warn(Warning::OtherColours);
    }
    for end in [End::Start, End::Goal] {
        let mut counts = std::collections::BTreeMap::new();
        let cells = colours.pixels_of(end).map(|pixel| lattice.cell_at(pixel));
        cells
            .filter(|&cell| file.maze.is_floor(cell))
            .for_each(|cell| *counts.entry(cell).or_insert(0) += 1);
        let fullest = counts.into_iter().rev().max_by_key(|&(_, count)| count);
        file.maze.set_marks(end, fullest.map(|(cell, _)| cell));
    }
    take_gaps(&mut file);
    Ok(file)
}

/// The ends that no colour gives are gaps in the border: at the top and the bottom, or else its only two.
fn take_gaps(file: &mut MazeFile) {
    let maze = &file.maze;
    let (right, bottom) = (maze.width - 1, maze.height - 1);
    let row = |y| Vec::from_iter((0..=right).map(|x| Pos::new(x, y)));
    let column = |x| Vec::from_iter((1..bottom).map(|y| Pos::new(x, y)));
    let sides = [row(0), column(0), column(right), row(bottom)];
    let gaps = sides.each_ref().map(|side| {
        let runs = side.split(|&cell| !maze.is_floor(cell));
        Vec::from_iter(runs.filter(|run| !run.is_empty() && run.len() < side.len().max(2)))
    });
    let is_free = |run: &&[Pos]| !run.iter().any(|&cell| maze.is_marked(cell));
    let free = Vec::from_iter(gaps.concat().into_iter().filter(is_free));
    let missing = Vec::from_iter(
        [End::Start, End::Goal].into_iter().filter(|&end| maze.marks(end).is_empty()),
    );
    let is_plain = free.len() == missing.len()
        && (missing.len() < 2 || gaps[0].is_empty() || gaps[3].is_empty());
    let open = sides.iter().flatten().filter(|&&cell| maze.is_floor(cell)).count();
    let is_enclosed = open == gaps.concat().concat().len() && right > 1;
    for (place, end) in missing.into_iter().enumerate().filter(|_| bottom > 0) {
        let edge = if end == End::Start { &gaps[0] } else { &gaps[3] };
        let runs = if is_plain && is_enclosed { vec![free[place]] } else { edge.clone() };
        let cells =
            Vec::from_iter(runs.concat().into_iter().filter(|&cell| !file.maze.is_marked(cell)));
        file.maze.set_marks(end, cells.first().copied());
        if cells.len() > 1 {
            file.warn(Warning::SeveralGaps { cell: cells[0] });
        }
    }
}

pub fn write(maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, maze.width as u32, maze.height as u32);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::Eight);
    let pixels: Vec<u8> =
        maze.cells().map(|cell| if maze.is_floor(cell) { 255 } else { 0 }).collect();
    let noted = encoder.add_text_chunk("Comment".to_owned(), NOTE.to_owned());
    let written = noted.and_then(|()| encoder.write_header()?.write_image_data(&pixels));
    written.expect("a maze has a valid size, and memory takes any write");
    bytes
}
