//! Writing a maze in a format that may not hold all of it.

use std::borrow::Cow;

use super::{Format, berkeley, moving_ai, picture};
use crate::maze::{MAX_SIDE, Maze, Pos, Tile};
use crate::text::{Message, msg};

/// A format that can be written. It displays as its files' ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Export {
    Maze,
    Map,
    Lay,
    Csv,
    Png,
}

/// What would be different on opening the file again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Loss {
    Title,
    Wrap,
    Starts,
    Goals,
    Terrain,
    Dots,
    Pills,
    House,
    /// A wall was put round it, which moves every cell.
    OpenBorder,
    /// It would not open as this format at all.
    Everything,
}

impl Loss {
    pub fn message(self) -> Message {
        match self {
            Self::Title => msg!("loss-title"),
            Self::Wrap => msg!("loss-wrap"),
            Self::Starts => msg!("loss-starts"),
            Self::Goals => msg!("loss-goals"),
            Self::Terrain => msg!("loss-terrain"),
            Self::Dots => msg!("loss-dots"),
            Self::Pills => msg!("loss-pills"),
            Self::House => msg!("loss-house"),
            Self::OpenBorder => msg!("loss-open-border"),
            Self::Everything => msg!("loss-everything"),
        }
    }
}

impl Export {
    pub fn format(self) -> Format {
        match self {
            Self::Maze => Format::Maze,
            Self::Map => Format::MovingAi,
            Self::Lay => Format::Berkeley,
            Self::Csv => Format::Array,
            Self::Png => Format::Png,
        }
    }

    /// The file, and what it does not hold. That is found by reading it back, so it cannot be wrong.
    pub fn write(self, maze: &Maze) -> (Vec<u8>, Vec<Loss>) {
        // A layout's first row gives its width, so that row cannot end in floor.
        let needs_wall = self == Self::Lay && maze.is_floor(Pos::new(maze.width - 1, 0));
        let maze = match needs_wall && maze.width.max(maze.height) as usize + 2 <= MAX_SIDE {
            true => Cow::Owned(maze.walled()),
            false => Cow::Borrowed(maze),
        };
        let bytes = match self {
            Self::Maze => return (maze.to_string().into(), Vec::new()),
            Self::Map => moving_ai::write(&maze).into(),
            Self::Lay => berkeley::write(&maze).into(),
            Self::Csv => super::array::write(&maze).into(),
            Self::Png => picture::write(&maze),
        };
        let read = Maze::read(&bytes).ok().filter(|file| file.format == self.format());
        let mut losses = read.map_or(vec![Loss::Everything], |file| differences(&maze, &file.maze));
        losses.extend(matches!(maze, Cow::Owned(_)).then_some(Loss::OpenBorder));
        (bytes, losses)
    }
}

fn differences(old: &Maze, new: &Maze) -> Vec<Loss> {
    if (old.width, old.height) != (new.width, new.height)
        || old.cells().any(|cell| old.is_floor(cell) != new.is_floor(cell))
    {
        return vec![Loss::Everything];
    }
    let mut is_changed = [false; 256];
    old.tiles
        .iter()
        .zip(&new.tiles)
        .for_each(|(&old, &new)| is_changed[usize::from(old)] |= old != new);
    let lost = |tile: Tile| is_changed[usize::from(tile.symbol())];
    let losses = [
        (Loss::Title, old.title != new.title),
        (Loss::Wrap, old.wrap != new.wrap),
        (Loss::Starts, old.starts != new.starts),
        (Loss::Goals, old.goals != new.goals),
        (Loss::Terrain, (1..=9).map(Tile::Terrain).any(lost)),
        (Loss::Dots, lost(Tile::Dot)),
        (Loss::Pills, lost(Tile::Pill)),
        (Loss::House, lost(Tile::House) || lost(Tile::Door)),
    ];
    losses.into_iter().filter(|&(_, is_lost)| is_lost).map(|(loss, _)| loss).collect()
}

/// A line for each row, and a symbol for each cell.
pub(super) fn rows(maze: &Maze, separator: &str, symbol: impl Fn(Pos) -> char) -> String {
    let mut text = String::new();
    for cell in maze.cells() {
        text.push(symbol(cell));
        text += if cell.x + 1 == maze.width { "\n" } else { separator };
    }
    text
}
