//! What the symbols of a home-made maze most likely mean.

use super::legend::Symbol;
use super::own;
use super::rows::{Cell, FLOOR, GOAL, START, WALL};
use crate::maze::Tile;

const WALLS: &str =
    "# 1 -1 X x * + W w % @ = █ ▓ ▒ ■ ◼ ◾ ▇ ⬛ 🧱 🟫 🟦 🌲 🌳 🚧 ❌ true wall muro pared";
/// These go together, where there are some that stand upright.
const LINES: &str = "| + - │ ─ ┌ ┐ └ ┘ ├ ┤ ┬ ┴ ┼ ║ ═ ╔ ╗ ╚ ╝ ╠ ╣ ╦ ╩ ╬ ╴ ╵ ╶ ╷";
const FLOORS: &str = "0 . _ - O o · • □ ░ ◻ ◽ ⬜ false floor path libre";
/// The likeliest first. Of those after the slash, a maze has only one.
const STARTS: &str = "S s 2 / start inicio A I P @ o * 🐭 🐁 🚶 🏃 🤖 🟢";
const GOALS: &str = "G g E e F f 3 / goal end meta fin B T M D X x $ * 9 🧀 🏁 🎯 🚩 🏆 🔴";

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|own| own == name || (own.len() > 2 && own.eq_ignore_ascii_case(name)))
}

pub fn is_floor(name: &str) -> bool {
    is_among(FLOORS, name)
}

/// Whether it is a cell in some maze or other.
pub fn is_known(name: &str) -> bool {
    name != "/" && [WALLS, FLOORS, STARTS, GOALS].iter().any(|list| is_among(list, name))
}

struct Guesses<'a> {
    symbols: &'a [Symbol],
    /// With whether it is only a guess.
    meanings: Vec<(Option<Cell>, bool)>,
}

impl<'a> Guesses<'a> {
    fn left(&self) -> Vec<&'a Symbol> {
        let all = self.symbols.iter().zip(&self.meanings);
        all.filter(|(_, (meaning, _))| meaning.is_none()).map(|(symbol, _)| symbol).collect()
    }

    fn give(&mut self, test: impl Fn(&Symbol) -> bool, meaning: Cell, is_doubtful: bool) {
        for (symbol, own) in self.symbols.iter().zip(&mut self.meanings) {
            if own.0.is_none() && test(symbol) {
                *own = (Some(meaning), is_doubtful);
            }
        }
    }

    fn has(&self, name: &str) -> bool {
        self.symbols.iter().any(|own| own.name == name)
    }

    fn is_given(&self, meaning: Cell) -> bool {
        self.meanings.iter().any(|(own, _)| *own == Some(meaning))
    }

    fn commonest(&self, test: impl Fn(&Symbol) -> bool) -> Option<&'a Symbol> {
        self.left().into_iter().rev().filter(|own| test(own)).max_by_key(|own| own.count)
    }

    /// There is one symbol for them, so that a stray one is pointed out as a slip.
    fn walls(&mut self) {
        if ["|", "│", "║"].iter().any(|own| self.has(own)) {
            return self.give(|own| is_among(LINES, &own.name), WALL, false);
        }
        let cells: usize = self.symbols.iter().map(|own| own.count).sum();
        let floors =
            self.symbols.iter().filter(|own| own.name == " " || is_floor(&own.name)).count();
        let could_be = |own: &Symbol| match &*own.name {
            " " | "." | "_" | "-" => false,
            name if is_floor(name) => floors > 1 && 4 * own.count > cells,
            name => {
                own.count > 5 && 5 * own.count > cells
                    || own.count > 1 && !name.is_ascii() && !name.contains(char::is_alphabetic)
            }
        };
        let is_usual =
            |own: &Symbol| is_among(WALLS, &own.name) && !(own.name == "1" && self.has("-1"));
        match (
            self.commonest(is_usual),
            self.commonest(could_be).filter(|own| !is_among("2 3 G S", &own.name)),
        ) {
            (Some(wall), other) if wall.count > 1 || other.is_none() => {
                self.give(|own| own == wall, WALL, wall.name.eq_ignore_ascii_case("true"))
            }
            (_, other) => self.give(|own| Some(own) == other, WALL, true),
        }
    }

    fn floors(&mut self) {
        self.give(|own| own.name == " ", FLOOR, false);
        for name in [".", "_"] {
            self.give(|own| own.name == name, own::meaning(name).unwrap_or(FLOOR), false);
        }
        let has_floor = self.symbols.iter().any(|own| [" ", ".", "_"].contains(&&*own.name));
        self.give(|own| own.name == "-", FLOOR, has_floor);
        // One alone, among the floor of another kind, is a slip.
        let is_alone = |own: &Symbol| {
            own.count == 1 && (own.name != "0" || self.symbols.iter().any(|own| own.name == "#"))
        };
        let kinds =
            self.symbols.iter().filter(|own| is_floor(&own.name) || own.name == " ").count();
        let is_pill = |own: &Symbol| own.name == "o" && kinds > 1;
        let symbols = self.symbols;
        let floors = Vec::from_iter(symbols.iter().filter(|own| {
            is_floor(&own.name)
                && !is_pill(own)
                && !(is_alone(own) && (kinds > 1 || own.name == "0"))
        }));
        self.give(|own| floors.contains(&own), FLOOR, false);
        if kinds == 0 {
            let other = self
                .commonest(|own| own.count > 2 && !own.name.contains(|c: char| c.is_ascii_digit()));
            self.give(|own| Some(own) == other, FLOOR, true);
        }
    }

    fn ends(&mut self) {
        let lists = [(STARTS, START), (GOALS, GOAL)]
            .map(|(list, end)| (list.split_once(" / ").unwrap_or_default(), end));
        for ((usual, _), end) in lists {
            self.give(|own| is_among(usual, &own.name), end, false);
        }
        if self.left().iter().filter(|own| own.count == 1 && is_among("X Y", &own.name)).count()
            == 2
        {
            self.give(|own| own.name == "X", START, true);
        }
        for ((_, others), end) in lists {
            let is_free = |name: &&str| {
                self.left().iter().any(|own| own.count == 1 && is_among(name, &own.name))
            };
            if let Some(name) = others.split(' ').find(is_free).filter(|_| !self.is_given(end)) {
                self.give(
                    |own| is_among(name, &own.name),
                    end,
                    name.is_ascii() && name.len() == 1 && !"AB".contains(name),
                );
            }
        }
        let (left, missing) = (
            self.left(),
            Vec::from_iter([START, GOAL].into_iter().filter(|&end| !self.is_given(end))),
        );
        if left.len() == missing.len()
            && left.iter().all(|own| own.count == 1 && own.name.chars().count() == 1)
        {
            left.into_iter()
                .zip(missing)
                .for_each(|(symbol, end)| self.give(|own| own == symbol, end, true));
        }
    }

    fn costs(&mut self, is_doubtful: bool) {
        for cost in 1..=9 {
            let name = cost.to_string();
            self.give(
                |own| own.name == name,
                (Tile::Terrain(cost), None),
                is_doubtful && cost == 1,
            );
        }
    }
}

/// For each symbol, its meaning if it has one, and whether the person should be told that it is a guess.
pub fn meanings(symbols: &[Symbol]) -> Vec<(Option<Cell>, bool)> {
    let mut guesses = Guesses { symbols, meanings: vec![(None, false); symbols.len()] };
    let is_digit = |own: &Symbol, digits: &str| own.name.len() == 1 && digits.contains(&own.name);
    let has_floor = symbols.iter().any(|own| own.name == " " || is_floor(&own.name));
    if !has_floor && symbols.iter().any(|own| is_digit(own, "456789")) {
        guesses.costs(true);
    }
    guesses.walls();
    let is_wall =
        |(own, meaning): (&Symbol, &(_, _))| meaning.0 == Some(WALL) && !is_digit(own, "01");
    if symbols.iter().zip(&guesses.meanings).any(is_wall) {
        guesses.costs(false);
    }
    guesses.floors();
    if guesses.has("S")
        || guesses.has("G")
        || symbols.iter().any(|own| own.name == "o" && own.count > 1)
    {
        guesses.give(|own| own.name == "o", (Tile::Pill, None), false);
    }
    guesses.ends();
    guesses.meanings
}
