//! PNG, at one pixel a cell: dark is wall, and the gaps in the top and bottom rows are the ends.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Transformations};

use super::{Format, MazeFile, ReadError, Warning};
use crate::maze::{End, MAX_SIDE, Maze, Pos, Tile};

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let damaged = |error: DecodingError| ReadError::BadPicture { detail: error.to_string() };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    // Either may be compressed, and neither says where the walls are.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;

    from_pixels(frame.width, frame.height, &pixels[..frame.buffer_size()])
}

/// Each pixel is grey or RGB, with or without alpha, at a byte a channel.
pub fn from_pixels(width: u32, height: u32, pixels: &[u8]) -> Result<MazeFile, ReadError> {
    check_size(width, height)?;
    let mut file = MazeFile::new(Format::Png, width as usize, None);
    let tile = |pixel: &[u8]| if is_dark(pixel) { Tile::Wall } else { Tile::Bare }.symbol();
    let pixels = pixels.chunks(pixels.len() / (width * height) as usize);
    file.maze.tiles = pixels.clone().map(tile).collect();
    let has_shades = |dark| {
        let mut alike = pixels.clone().filter(|pixel| is_dark(pixel) == dark);
        alike.next().is_some_and(|first| alike.any(|pixel| pixel != first))
    };
    if has_shades(true) || has_shades(false) {
        file.warn(Warning::OtherColours);
    }
    file.maze.height = height as i32;
    for (end, y) in [(End::Start, 0), (End::Goal, file.maze.height - 1)] {
        let maze = &mut file.maze;
        let gaps: Vec<Pos> =
            (0..maze.width).map(|x| Pos::new(x, y)).filter(|&cell| maze.is_floor(cell)).collect();
        if maze.height > 1 && gaps.len() < maze.width as usize {
            maze.set_marks(end, gaps.first().copied());
            if gaps.len() > 1 {
                file.warn(Warning::SeveralGaps { cell: gaps[0] });
            }
        }
    }
    Ok(file)
}

fn check_size(width: u32, height: u32) -> Result<(), ReadError> {
    match width.max(height) as usize {
        _ if width.min(height) == 0 => Err(ReadError::NoGrid),
        ..=MAX_SIDE => Ok(()),
        _ => Err(ReadError::PictureTooLarge { width, height }),
    }
}

/// As it would look on white paper.
fn is_dark(pixel: &[u8]) -> bool {
    let channel = |index: usize| u32::from(pixel[index]);
    let brightness = if pixel.len() < 3 {
        channel(0)
    } else {
        (299 * channel(0) + 587 * channel(1) + 114 * channel(2)) / 1000
    };
    let opacity = if pixel.len().is_multiple_of(2) { channel(pixel.len() - 1) } else { 255 };
    (255 - brightness) * opacity > 127 * 255
}

pub fn write(maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, maze.width as u32, maze.height as u32);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::Eight);
    let pixels: Vec<u8> =
        maze.cells().map(|cell| if maze.is_floor(cell) { 255 } else { 0 }).collect();
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("a maze has a valid size, and memory takes any write");
    bytes
}
