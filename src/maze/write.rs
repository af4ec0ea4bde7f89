//! Writing the `.maze` format. Reading it back gives the same maze.

use std::fmt;

use super::{Maze, Pos, Tile};

impl Tile {
    fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            // A space could be lost at the end of a row.
            Self::Bare => '_',
            Self::Dot => '.',
            Self::Pill => 'o',
            Self::Terrain(cost) => char::from(b'0' + cost),
            Self::House => 'H',
            Self::Door => '-',
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(f, "title: {title}")?;
        }
        if self.wrap || self.title.is_none() {
            writeln!(f, "wrap: {}", if self.wrap { "yes" } else { "no" })?;
        }
        let mut grid: Vec<char> = self.tiles.iter().map(|tile| tile.symbol()).collect();
        for (mark, cells) in [('G', &self.goals), ('S', &self.starts)] {
            for &cell @ Pos { x, y } in cells {
                let hidden = std::mem::replace(&mut grid[self.index(cell)], mark);
                if hidden != Tile::Bare.symbol() {
                    writeln!(f, "also: {x},{y} {hidden}")?;
                }
            }
        }
        writeln!(f)?;
        let mut rows = grid.chunks(self.width as usize);
        rows.try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}

impl Maze {
    /// Tells one maze from another, and is the same on every machine and in every release.
    pub(crate) fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.to_string().as_bytes())
    }
}
