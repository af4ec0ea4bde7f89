//! Changing a maze. Whatever is done here, every start and goal stays on the floor.

use super::lanes::Kept;
use super::{End, MAX_MARKS, Maze, Pos, Tile};

impl Maze {
    pub(crate) fn filled(width: i32, height: i32, tile: Tile) -> Self {
        let tiles = vec![tile.symbol(); (width * height) as usize];
        Self {
            title: None,
            wrap: false,
            width,
            height,
            tiles,
            starts: Vec::new(),
            goals: Vec::new(),
            lanes: Kept::default(),
        }
    }

    /// Returns the tile that was there, unless nothing changed. It will not bury a mark.
    pub(crate) fn set_tile(&mut self, pos: Pos, tile: Tile) -> Option<Tile> {
        let old = self.tile(pos);
        let changes =
            self.contains(pos) && old != tile && (tile.is_floor() || !self.is_marked(pos));
        changes.then(|| {
            let index = self.index(pos);
            (self.tiles[index], self.lanes) = (tile.symbol(), Kept::default());
            old
        })
    }

    /// Builds or removes a wall. Returns whether anything changed.
    pub(crate) fn set_wall(&mut self, pos: Pos, wall: bool) -> bool {
        self.is_floor(pos) == wall
            && self.set_tile(pos, if wall { Tile::Wall } else { Tile::Dot }).is_some()
    }

    /// Keeps those that are on the floor, up to the limit.
    pub(crate) fn set_marks(&mut self, end: End, cells: impl IntoIterator<Item = Pos>) {
        let mut cells: Vec<Pos> = cells.into_iter().filter(|&cell| self.is_floor(cell)).collect();
        cells.sort();
        cells.dedup();
        cells.truncate(MAX_MARKS);
        match end {
            End::Start => self.starts = cells,
            End::Goal => self.goals = cells,
        }
    }

    /// Makes a floor cell the only start or the only goal. Returns whether anything changed.
    pub(crate) fn place(&mut self, end: End, pos: Pos) -> bool {
        let changes = self.is_floor(pos) && self.marks(end) != [pos];
        if changes {
            self.set_marks(end, [pos]);
        }
        changes
    }

    /// As one line with no space around it, which is all that a file can hold.
    pub(crate) fn set_title(&mut self, title: &str) {
        let line = title.replace(char::is_control, " ");
        self.title = Some(line.trim().to_owned()).filter(|line| !line.is_empty());
    }

    pub(crate) fn set_wrap(&mut self, wrap: bool) {
        self.wrap = wrap;
    }

    /// The part of a given size whose top left is `corner`. Where that is off the grid, it is `outside`.
    pub(crate) fn part(&self, corner: Pos, width: i32, height: i32, outside: Tile) -> Self {
        let mut part = Self {
            title: self.title.clone(),
            wrap: self.wrap,
            ..Self::filled(width, height, outside)
        };
        let (left, right) = (corner.x.max(0), (corner.x + width).min(self.width));
        for y in (corner.y.max(0)..(corner.y + height).min(self.height)).filter(|_| left < right) {
            let (from, to) = (
                self.index(Pos::new(left, y)),
                part.index(Pos::new(left - corner.x, y - corner.y)),
            );
            let length = (right - left) as usize;
            part.tiles[to..][..length].copy_from_slice(&self.tiles[from..][..length]);
        }
        for end in End::BOTH {
            part.set_marks(
                end,
                self.marks(end).iter().map(|mark| Pos::new(mark.x - corner.x, mark.y - corner.y)),
            );
        }
        part
    }

    /// With a wall all round it.
    pub(crate) fn walled(&self) -> Self {
        self.part(Pos::new(-1, -1), self.width + 2, self.height + 2, Tile::Wall)
    }

    /// With walls and floor swapped, for those who write 0 for a wall. The marks stay.
    pub(crate) fn inverted(&self) -> Self {
        let mut maze = self.clone();
        for cell in self.cells() {
            maze.set_tile(cell, if self.is_floor(cell) { Tile::Wall } else { Tile::Bare });
        }
        maze
    }
}
