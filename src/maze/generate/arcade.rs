//! A maze in Pac-Man's style: symmetric, with a house, tunnels and no dead end.
//!
//! It draws the left half and mirrors it. The half begins as a lattice of streets around small
//! blocks of wall. Streets are then closed at random, which joins the blocks into larger pieces.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Dice, mark};
use crate::maze::{Dir, End, Maze, Pos, Tile};

const MOST_BLOCKS_IN_A_PIECE: usize = 3;

/// Places for streets from 1 to `last`, about three cells apart, with the wider gaps anywhere.
fn streets(last: i32, least_gaps: i32, dice: &mut Dice) -> Vec<i32> {
    let (span, gaps) = (last - 1, (last / 3).max(least_gaps));
    let mut widths: Vec<i32> =
        (0..gaps).map(|gap| span / gaps + i32::from(gap < span % gaps)).collect();
    widths.shuffle(dice);
    let places = widths.into_iter().scan(1, |place, width| {
        *place += width;
        Some(*place)
    });
    [1].into_iter().chain(places).collect()
}

/// Sets a rectangle of cells, and its mirror image.
fn lay(maze: &mut Maze, from: Pos, to: Pos, tile: Tile) {
    for (x, y) in (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| (x, y))) {
        maze.set_tile(Pos::new(x, y), tile);
        maze.set_tile(Pos::new(maze.width - 1 - x, y), tile);
    }
}

/// The street between two crossings, and the blocks on either side of it.
struct Street {
    ends: [Pos; 2],
    blocks: [usize; 2],
}

/// Blocks that have been joined. Each points toward the one that speaks for its piece.
struct Pieces {
    parent: Vec<usize>,
    size: Vec<usize>,
    /// Whether it reaches the border or the middle. Joining two that do would cut the half in two.
    is_moored: Vec<bool>,
}

impl Pieces {
    fn root(&self, block: usize) -> usize {
        if self.parent[block] == block { block } else { self.root(self.parent[block]) }
    }

    fn join(&mut self, blocks: [usize; 2]) -> bool {
        let [a, b] = blocks.map(|block| self.root(block));
        let size = self.size[a] + self.size[b];
        let joins =
            a != b && size <= MOST_BLOCKS_IN_A_PIECE && !(self.is_moored[a] && self.is_moored[b]);
        if joins {
            (self.parent[b], self.size[a]) = (a, size);
            self.is_moored[a] |= self.is_moored[b];
        }
        joins
    }
}

pub fn draw(maze: &mut Maze, dice: &mut Dice) {
    let middle = (maze.width - 1) / 2;
    let (xs, ys) = (streets((maze.width - 4) / 2, 2, dice), streets(maze.height - 2, 4, dice));
    let (inner, bottom) = (xs.len() - 1, ys.len() - 1);
    ys.iter().for_each(|&y| lay(maze, Pos::new(1, y), Pos::new(middle, y), Tile::Dot));
    xs.iter().for_each(|&x| lay(maze, Pos::new(x, 1), Pos::new(x, ys[bottom]), Tile::Dot));

    // The house takes the two middle rows of blocks, and has a street with no dots all round it.
    let roof = (bottom - 2) / 2;
    let (left, top, low) = (xs[inner - 1], ys[roof], ys[roof + 2]);
    lay(maze, Pos::new(left, top), Pos::new(middle, low), Tile::Bare);
    lay(maze, Pos::new(left + 1, top + 1), Pos::new(middle, low - 1), Tile::Wall);
    lay(maze, Pos::new(left + 2, top + 2), Pos::new(middle, low - 2), Tile::House);
    lay(maze, Pos::new(middle, top + 1), Pos::new(middle, top + 1), Tile::Door);
    let home = ys[(roof + 4).min(bottom)];
    let tunnels = if bottom >= 8 && dice.random_bool(0.5) {
        vec![roof - 1, roof + 3]
    } else {
        vec![roof + 1]
    };
    tunnels
        .iter()
        .for_each(|&row| lay(maze, Pos::new(0, ys[row]), Pos::new(0, ys[row]), Tile::Bare));
    maze.wrap = true;

    // Block (column, row) is to the left of that column's street, and under that row's.
    let block = |column: usize, row: usize| row * (inner + 2) + column;
    let count = block(0, bottom);
    let is_moored =
        (0..count).map(|block| [0, inner + 1].contains(&(block % (inner + 2)))).collect();
    let mut pieces = Pieces { parent: (0..count).collect(), size: vec![1; count], is_moored };
    // A block in the middle has its mirror image for a neighbour, and counts for both.
    (0..bottom).for_each(|row| pieces.size[block(inner + 1, row)] = 2);
    for house in
        [roof, roof + 1].into_iter().flat_map(|row| [block(inner, row), block(inner + 1, row)])
    {
        pieces.size[house] = MOST_BLOCKS_IN_A_PIECE;
    }
    let mut closable = Vec::new();
    for (column, row) in (0..bottom).flat_map(|row| (0..=inner).map(move |column| (column, row))) {
        let crossing = Pos::new(xs[column], ys[row]);
        let blocks = [block(column, row), block(column + 1, row)];
        closable.push(Street { ends: [crossing, Pos::new(crossing.x, ys[row + 1])], blocks });
        if row > 0 && column < inner {
            let blocks = [block(column + 1, row - 1), block(column + 1, row)];
            closable
                .push(Street { ends: [crossing, Pos::new(xs[column + 1], crossing.y)], blocks });
        }
    }
    // The streets across the middle join the two halves, which the ring round the house does anyway.
    let mut follows_closed = false;
    for &y in ys[1..bottom].iter().filter(|&&y| y != home && !(top..=low).contains(&y)) {
        if !std::mem::take(&mut follows_closed) && dice.random_bool(0.5) {
            follows_closed = true;
            lay(maze, Pos::new(xs[inner] + 1, y), Pos::new(middle, y), Tile::Wall);
        }
    }
    closable.shuffle(dice);
    for Street { ends: [from, to], blocks } in closable {
        let has_way_to_spare = |&cell: &Pos| {
            Dir::ALL
                .into_iter()
                .filter(|&dir| cell.toward(dir).x > 0 && !maze.is_blocked(cell, dir))
                .count()
                > 2
        };
        if [from, to].iter().all(has_way_to_spare) && pieces.join(blocks) {
            let dir = if from.x == to.x { Dir::Down } else { Dir::Right };
            lay(maze, from.toward(dir), to.toward(dir.opposite()), Tile::Wall);
        }
    }

    for y in [ys[1], ys[bottom - 1]] {
        lay(maze, Pos::new(1, y), Pos::new(1, y), Tile::Pill);
    }
    lay(maze, Pos::new(middle, home), Pos::new(middle, home), Tile::Bare);
    mark(maze, End::Start, &[Pos::new(xs[inner], top), Pos::new(maze.width - 1 - xs[inner], top)]);
    mark(maze, End::Goal, &[Pos::new(middle, home)]);
}
