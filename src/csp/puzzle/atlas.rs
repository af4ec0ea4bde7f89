//! Maps to colour, drawn in tiles. Two regions are neighbours if their tiles touch.

use crate::csp::Var;
use crate::maze::{Dir, Pos};
use crate::text::{Message, list, msg};

pub const MOST_COLOURS: usize = 5;

#[derive(Debug)]
pub struct Atlas {
    pub name: &'static str,
    pub title: fn() -> Message,
    pub fewest_colours: usize,
    /// Each region's tile, and its variable's name.
    pub regions: &'static [(u8, &'static str)],
    pub rows: &'static [&'static str],
}

pub static ATLASES: [Atlas; 2] = [
    Atlas {
        name: "south-america",
        title: || msg!("puzzle-south-america"),
        fewest_colours: 4,
        regions: &[
            (b'c', "CO"),
            (b'v', "VE"),
            (b'g', "GY"),
            (b's', "SR"),
            (b'f', "GF"),
            (b'e', "EC"),
            (b'p', "PE"),
            (b'b', "BR"),
            (b'o', "BO"),
            (b'y', "PY"),
            (b'h', "CL"),
            (b'a', "AR"),
            (b'u', "UY"),
        ],
        rows: &[
            "....ccvvvv...........",
            "..ccccvvvvvgg........",
            "..cccccvvvgggsssfff..",
            "..cccccbbbgggsssfffb.",
            "eeeccccbbbbbbbbbbbbb.",
            "eeeppcbbbbbbbbbbbbbbb",
            "ppppppbbbbbbbbbbbbbbb",
            ".ppppbbbbbbbbbbbbbbbb",
            ".pppppooobbbbbbbbbbb.",
            "..ppppoooobbbbbbbbbb.",
            "...pppoooooobbbbbbb..",
            "....hhoooyyybbbbbbb..",
            "....hhaaayyyybbbbb...",
            "....hhaaaaayybbb.....",
            "...hhhaaaaaaabb......",
            "...hhhaaaaaabbb......",
            "...hhaaaaaauuu.......",
            "...hhaaaaaauuu.......",
            "...hhaaaaa...........",
            "...hhaaa.............",
            "...hhaa..............",
            "....hha..............",
        ],
    },
    Atlas {
        name: "australia",
        title: || msg!("puzzle-australia"),
        fewest_colours: 3,
        regions: &[
            (b'w', "WA"),
            (b'n', "NT"),
            (b'q', "QLD"),
            (b's', "SA"),
            (b'x', "NSW"),
            (b'v', "VIC"),
            (b't', "TAS"),
        ],
        rows: &[
            ".......nnn..q...",
            "....wwnnn...qq..",
            "..wwwwnnnnqqqq..",
            "wwwwwwnnnnqqqqq.",
            "wwwwwwnnnnqqqqqq",
            "wwwwwwsssssqqqqq",
            "wwwwwwsssssqqqqq",
            ".wwwwwsssssxxxxx",
            ".www....sssxxxx.",
            "..........svvxx.",
            "...........vvv..",
            "................",
            "............tt..",
        ],
    },
];

impl Atlas {
    /// Every tile of land, with its region.
    pub(crate) fn land(&self) -> impl Iterator<Item = (Pos, Var)> {
        let places = (0..self.rows.len() as i32)
            .flat_map(|y| (0..self.rows[0].len() as i32).map(move |x| Pos::new(x, y)));
        places.filter_map(|place| Some((place, self.region_at(place)?)))
    }

    pub(crate) fn region_at(&self, place: Pos) -> Option<Var> {
        let tile = self.rows.get(place.y as usize)?.as_bytes().get(place.x as usize)?;
        self.regions.iter().position(|(own, _)| own == tile)
    }

    pub(super) fn statement(&self, colours: usize) -> String {
        let beside = |(place, region): (Pos, Var)| {
            Dir::ALL.map(|dir| Some((region, self.region_at(place.toward(dir))?)))
        };
        let borders = self.land().flat_map(beside).flatten().filter(|(a, b)| a < b);
        let name = |region: Var| self.regions[region].1;
        let constraints = std::collections::BTreeSet::from_iter(borders)
            .into_iter()
            .map(|(a, b)| format!("{} ≠ {}\n", name(a), name(b)));
        format!(
            "{}: 1..{colours}\n{}",
            list((0..self.regions.len()).map(name)),
            constraints.collect::<String>()
        )
    }
}

impl PartialEq for Atlas {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Atlas {}
