//! Sliding tiles as a space. Every move costs 1.

use super::{Exit, Space};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::coded::Coded;
use crate::search::{Distance, Names, Options, Weight};
use crate::tiles::Tiles;
use crate::trace::Stop;

#[derive(Clone)]
pub struct Sliding {
    start: Node,
    pub(super) goal: Node,
    size: usize,
    /// By where the gap's bits are: where those of the tiles beside it are, and how many those are.
    beside: [([u8; 4], u8); 16],
    /// What each byte of a state, which is two tiles, adds to H.
    shares: [[u8; 256]; 8],
    weight: Weight,
    coded: Option<Box<Coded>>,
}

impl Sliding {
    pub fn new(tiles: &Tiles, options: Options) -> Self {
        let (tray, mut dirs) = (tiles.tray, options.order.dirs());
        if options.algorithm.deepens() {
            dirs.reverse();
        }
        let (mut beside, mut of_tile) = ([([0; 4], 0); 16], [[0; 16]; 16]);
        for place in tray.places() {
            let (shifts, count) = &mut beside[tray.shift(place) / 4];
            for other in dirs.iter().filter_map(|&dir| tray.place(tray.cell(place).toward(dir))) {
                shifts[usize::from(*count)] = tray.shift(other) as u8;
                *count += 1;
            }
            // The gap is no tile. To count it would make H too high.
            for tile in tray.places().skip(1) {
                let steps = tray.steps(place, tray.find(tiles.goal, tile)) as u8;
                of_tile[tray.shift(place) / 4][tile] = match options.distance() {
                    Distance::Manhattan => steps,
                    Distance::Misplaced => steps.min(1),
                    _ => 0,
                };
            }
        }
        let share =
            |byte: usize, two: usize| of_tile[2 * byte][two % 16] + of_tile[2 * byte + 1][two / 16];
        Self {
            start: tiles.start,
            goal: tiles.goal,
            size: tray.states().try_into().unwrap_or(usize::MAX),
            beside,
            shares: std::array::from_fn(|byte| std::array::from_fn(|two| share(byte, two))),
            weight: options.weight,
            coded: Coded::new(options, || Names::Tiles(tiles.clone()), tiles.start, &[tiles.goal]),
        }
    }
}

impl Space for Sliding {
    fn start(&self) -> Node {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: Node) -> bool {
        state == self.goal
    }

    #[inline(always)]
    fn h(&self, state: Node) -> Result<Cost, Stop> {
        if let Some(coded) = &self.coded {
            return coded.h(state);
        }
        let shares = self.shares.iter().zip(state.0.to_le_bytes());
        let moves = shares.map(|(share, two)| u32::from(share[usize::from(two)])).sum();
        Ok(self.weight.of(Cost::whole(moves)))
    }

    #[inline(always)]
    fn exits(&self, Node(bits): Node) -> impl Iterator<Item = Exit> {
        let is_tile = bits | bits >> 1 | bits >> 2 | bits >> 3;
        let gap = (!is_tile & 0x1111_1111_1111_1111).trailing_zeros() % 64;
        let (shifts, count) = &self.beside[gap as usize / 4];
        shifts[..usize::from(*count)].iter().map(move |&shift| {
            let tile = bits >> shift & 15;
            Exit::To(Node(bits ^ tile << shift ^ tile << gap), Cost::whole(1))
        })
    }

    fn size(&self) -> usize {
        self.size
    }
}
