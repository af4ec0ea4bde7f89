//! The thesis's rules, as data. Each is written once, and laid on the window in every direction.
//!
//! A cell is (ahead, aside). From González López and Lobos Ulloa, 2012, whose numbers they keep.

use super::{Lay, Thing, Window};
use crate::maze::Dir;
use {Standing::*, Want::*};

/// What a rule that holds makes of a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Open,
    Preferred,
}

/// What a rule asks of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Free,
    Food,
    Empty,
    Dot,
    Wall,
    Ghost,
    NoGhost,
    NoDot,
    EmptyOrGhost,
    NoDotOrGhost,
}

pub type Demand = ((i32, i32), Want);

#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    pub numbers: &'static [u8],
    pub makes: Standing,
    /// Whether the way ahead must be clear as well, as in rule 1 or in rules 2 and 3.
    pub needs_clear_way: bool,
    pub all_of: &'static [Demand],
    /// If there are any, one must hold.
    pub one_of: &'static [Demand],
}

const STRAIGHT: &[Demand] = &[((1, 0), Free), ((2, 0), Free), ((3, 0), Free)];
const BEND: &[Demand] = &[((1, 0), Free), ((2, 0), Free), ((2, 1), Free), ((3, 0), NoGhost)];
const TO_A_WALL: &[Demand] = &[((1, 0), Free), ((2, 0), Free), ((3, 0), Wall), ((2, 1), NoGhost)];
const TO_A_THICK_WALL: &[Demand] = &[((1, 0), Free), ((2, 0), Wall), ((3, 0), Wall)];
const TO_A_THIN_WALL: &[Demand] = &[((1, 0), Free), ((2, 0), Wall), ((3, 0), EmptyOrGhost)];

const fn open(numbers: &'static [u8], all_of: &'static [Demand]) -> Rule {
    Rule { numbers, makes: Open, needs_clear_way: false, all_of, one_of: &[] }
}

const fn prefer(
    numbers: &'static [u8],
    all_of: &'static [Demand],
    one_of: &'static [Demand],
) -> Rule {
    Rule { numbers, makes: Preferred, needs_clear_way: false, all_of, one_of }
}

const fn flee(
    numbers: &'static [u8],
    all_of: &'static [Demand],
    one_of: &'static [Demand],
) -> Rule {
    Rule { needs_clear_way: true, ..prefer(numbers, all_of, one_of) }
}

#[rustfmt::skip]
pub static RULES: [Rule; 19] = [
    // There is a way.
    open(&[1], STRAIGHT),
    open(&[2, 3], BEND),
    open(&[4], TO_A_WALL),
    open(&[5], TO_A_THICK_WALL),
    open(&[33], TO_A_THIN_WALL),

    // A ghost is behind her. These make a way open as well as preferred.
    flee(&[6, 7, 47, 48], &[((-1, 0), Free), ((-2, 0), Free), ((-2, 1), Ghost)], &[]),
    flee(&[30, 70], &[], &[((-1, 0), Ghost), ((-2, 0), Ghost), ((-3, 0), Ghost)]),
    flee(&[103], &[((-1, 0), Free), ((-1, 1), Ghost)], &[]),
    flee(&[105], &[((-1, 0), Free), ((-1, 1), Free), ((-1, 2), Ghost)], &[]),

    // There is food on the way. The thesis does not print 42 to 48, 70 or 75: they are our reading.
    prefer(&[42], STRAIGHT, &[((1, 0), Food), ((2, 0), Food), ((3, 0), Food)]),
    prefer(&[43, 44], BEND, &[((1, 0), Food), ((2, 0), Food), ((2, 1), Food)]),
    prefer(&[45], TO_A_WALL, &[((1, 0), Food), ((2, 0), Food)]),
    prefer(&[46], TO_A_THICK_WALL, &[((1, 0), Food)]),
    prefer(&[75], TO_A_THIN_WALL, &[((1, 0), Food)]),
    prefer(&[78], STRAIGHT, &[((1, 0), Food)]),
    prefer(&[82], STRAIGHT, &[((2, 0), Food)]),
    prefer(&[86], STRAIGHT, &[((3, 0), Food)]),

    // There is food round a corner.
    prefer(
        &[94, 96],
        &[((1, 0), Free), ((1, 1), Free), ((1, 2), Free), ((1, 3), Free),
          ((2, 0), NoGhost), ((3, 0), NoGhost), ((-1, 0), NoDotOrGhost)],
        &[((1, 1), Food), ((1, 2), Food), ((1, 3), Food)],
    ),
    prefer(
        &[112],
        &[((1, 0), Empty), ((2, 0), Empty), ((3, 0), Empty), ((3, 1), Dot),
          ((0, 1), NoDot), ((1, 1), NoDot), ((2, 1), NoDot),
          ((0, -1), NoDot), ((1, -1), NoDot), ((2, -1), NoDot)],
        &[],
    ),
];

impl Want {
    pub(crate) fn accepts(self, thing: Thing) -> bool {
        match self {
            Free => matches!(thing, Thing::Empty | Thing::Dot | Thing::PowerPill),
            Food => matches!(thing, Thing::Dot | Thing::PowerPill),
            Empty => thing == Thing::Empty,
            Dot => thing == Thing::Dot,
            Wall => thing == Thing::Wall,
            Ghost => thing == Thing::Ghost,
            NoGhost => thing != Thing::Ghost,
            NoDot => thing != Thing::Dot,
            EmptyOrGhost => matches!(thing, Thing::Empty | Thing::Ghost),
            NoDotOrGhost => !matches!(thing, Thing::Dot | Thing::Ghost),
        }
    }
}

impl Rule {
    /// The side on which it holds for a direction, if it does.
    pub fn holds(&self, window: &Window, dir: Dir) -> Option<Lay> {
        let is_clear = || {
            [open(&[], STRAIGHT), open(&[], BEND)]
                .iter()
                .any(|way| way.holds(window, dir).is_some())
        };
        let fits = |&lay: &Lay| {
            let is_met = |&(cell, want): &Demand| want.accepts(window.at(lay.offset(cell)));
            self.all_of.iter().all(is_met)
                && (self.one_of.is_empty() || self.one_of.iter().any(is_met))
        };
        Lay::either_side(dir).into_iter().find(fits).filter(|_| !self.needs_clear_way || is_clear())
    }
}
