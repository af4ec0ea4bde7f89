//! The kinds of cell.

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nobody enters it.
    Wall,
    /// Floor with nothing on it.
    Bare,
    /// Floor that holds a dot or a money bag in a game.
    Dot,
    /// Floor that holds a power pill or a chest in a game.
    Pill,
    /// Floor that costs from 1 to 9 to enter.
    Terrain(u8),
    /// The ghost house or jail: wall to all but those going in or out.
    House,
    /// The door of the house.
    Door,
}

impl Tile {
    /// Whether anyone may walk on it.
    pub const fn is_floor(self) -> bool {
        !matches!(self, Self::Wall | Self::House | Self::Door)
    }

    /// Its character in a `.maze` file.
    pub(super) const fn symbol(self) -> u8 {
        match self {
            Self::Wall => b'#',
            // A space could be lost at the end of a row.
            Self::Bare => b'_',
            Self::Dot => b'.',
            Self::Pill => b'o',
            Self::Terrain(cost) => b'0' + cost,
            Self::House => b'H',
            Self::Door => b'-',
        }
    }

    pub(super) fn from_symbol(symbol: u8) -> Self {
        // A table, because a search asks millions of times and a match would branch.
        static BY_SYMBOL: [Tile; 256] = {
            let (mut table, mut place) = ([Tile::Wall; 256], 0);
            while place < Tile::ALL.len() {
                table[Tile::ALL[place].symbol() as usize] = Tile::ALL[place];
                place += 1;
            }
            table
        };
        BY_SYMBOL[usize::from(symbol)]
    }

    /// Bit 0 says that a symbol's cell is floor, and bit 8 that it is mud.
    #[inline]
    pub(super) fn footing_of(symbol: u8) -> u32 {
        static BY_SYMBOL: [u32; 256] = {
            let (mut table, mut place) = ([0; 256], 0);
            while place < Tile::ALL.len() {
                table[Tile::ALL[place].symbol() as usize] = match Tile::ALL[place] {
                    Tile::Terrain(2..) => 1 << 8 | 1,
                    tile => tile.is_floor() as u32,
                };
                place += 1;
            }
            table
        };
        BY_SYMBOL[usize::from(symbol)]
    }

    /// Its place in [`Self::ALL`].
    pub(crate) fn place(self) -> usize {
        match self {
            Self::Wall => 0,
            Self::Bare => 1,
            Self::Dot => 2,
            Self::Pill => 3,
            Self::House => 4,
            Self::Door => 5,
            Self::Terrain(cost) => 5 + usize::from(cost),
        }
    }

    #[doc(hidden)]
    pub const ALL: [Self; 15] = {
        use Tile::*;
        [
            Wall,
            Bare,
            Dot,
            Pill,
            House,
            Door,
            Terrain(1),
            Terrain(2),
            Terrain(3),
            Terrain(4),
            Terrain(5),
            Terrain(6),
            Terrain(7),
            Terrain(8),
            Terrain(9),
        ]
    };
}
