//! A question on another maze: as hard, and one on which each known mistake gives a wrong answer.
//!
//! Homework that is out with students is marked on these mazes, so they must never change within
//! a version of homework. The fixtures of each release pin them.

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use crate::maze::{End, Maze, Pos, Problem, Tile};
use crate::mistake::Mistake;
use crate::notebook::Ticket;
use crate::question::{Ask, Challenge};
use crate::search::{Options, solve};
use crate::setup::OnMaze;
use crate::text::{Message, msg};

/// A smaller maze has too few variants for a class, and no room to go wrong in.
const LEAST_SIZE: (i32, i32) = (9, 7);
const LEAST_WALLS_PERCENT: usize = 18;
/// How far a variant's difficulty may be from its pattern's.
const ALIKE_PERCENT: usize = 15;
/// How many cells' worth of mazes one climb may try.
const CLIMB: usize = 30_000;
const CLIMBS: usize = 4;

/// What is wrong with a maze for a question, the worst first. The least is best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// Wrong versions that would pass, and those that would be taken for another too.
    hidden: usize,
    confused: usize,
    unlike: usize,
}

#[derive(Clone)]
struct Draft {
    maze: Maze,
    step: usize,
}

/// A maze that is fit for a question, which every variant is to match.
pub struct Pattern {
    seed: u64,
    ask: Ask,
    setup: OnMaze,
    has_path: bool,
    draft: Draft,
    difficulty: Option<usize>,
    flaws: Flaws,
}

fn hash(words: &str) -> u64 {
    crc32fast::hash(words.as_bytes()).into()
}

fn has_path(maze: &Maze) -> bool {
    Problem::new(maze)
        .ok()
        .and_then(|problem| solve(&problem, Options::default()).ok()?.cost)
        .is_some()
}

/// Off the border, if that is all wall.
fn any_cell(maze: &Maze, dice: &mut Dice) -> Pos {
    let is_walled = !maze.cells().any(|cell| maze.is_on_border(cell) && maze.is_floor(cell));
    let [x, y] = [maze.width(), maze.height()]
        .map(|side| dice.random_range(i32::from(is_walled)..side - i32::from(is_walled)));
    Pos::new(x, y)
}

fn move_end(maze: &mut Maze, end: End, dice: &mut Dice) {
    let cell = any_cell(maze, dice);
    if let Some(&old) = maze.marks(end).first()
        && maze.is_floor(cell)
        && !maze.is_marked(cell)
    {
        maze.place(end, cell);
        exchange(maze, [old, cell]);
    }
}

fn exchange(maze: &mut Maze, [a, b]: [Pos; 2]) {
    let tiles = [maze.tile(a), maze.tile(b)];
    maze.set_tile(a, tiles[1]);
    maze.set_tile(b, tiles[0]);
}

fn swap_tiles(maze: &mut Maze, dice: &mut Dice) {
    let mut unlike = (0..20).map(|_| [(); 2].map(|()| any_cell(maze, dice)));
    let differ = |&[a, b]: &[Pos; 2]| {
        (maze.is_floor(a), maze.toll(a)) != (maze.is_floor(b), maze.toll(b))
            && !maze.is_marked(a)
            && !maze.is_marked(b)
    };
    if let Some(pair) = unlike.find(differ) {
        exchange(maze, pair);
    }
}

fn with_room(maze: &Maze, dice: &mut Dice) -> Maze {
    let (width, height) = (maze.width().max(LEAST_SIZE.0), maze.height().max(LEAST_SIZE.1));
    let corner = Pos::new((maze.width() - width) / 2, (maze.height() - height) / 2);
    let mut maze = maze.part(corner, width, height, Tile::Dot);
    let walls = maze.cells().filter(|&cell| !maze.is_floor(cell) || maze.toll(cell) > 1).count();
    for _ in walls..maze.area() * LEAST_WALLS_PERCENT / 100 {
        maze.set_wall(any_cell(&maze, dice), true);
    }
    maze
}

impl Pattern {
    /// Nothing if the question can be set only on its own maze.
    pub fn of(id: &str, ask: Ask, setup: OnMaze) -> Option<Self> {
        let seed = hash(id) << 32 | u64::from(setup.world.fingerprint());
        let difficulty = ask.set_on(Some(&setup)).ok()?.difficulty();
        let (ask, is_roomy) = match ask {
            // Its author's solution is for his own maze.
            Ask::Challenge(challenge) => (
                Ask::Challenge(Challenge { solution: None, ..challenge }),
                difficulty.map(|_| true)?,
            ),
            Ask::Costs { .. } => (ask, false),
            _ => difficulty.map(|_| (ask.clone(), matches!(ask, Ask::Target { .. })))?,
        };
        let dice = &mut Dice::seed_from_u64(seed);
        let mut maze =
            if is_roomy { Maze::clone(&setup.world) } else { with_room(&setup.world, dice) };
        maze.set_title("");
        let draft = Draft { maze, step: ask.step().unwrap_or(0) };
        let mut pattern = Self {
            seed,
            has_path: has_path(&setup.world),
            ask,
            setup,
            draft,
            difficulty,
            flaws: Flaws::default(),
        };
        (pattern.draft, pattern.flaws) =
            pattern.climb(pattern.draft.clone(), 2 * CLIMBS, true, dice)?;
        let (ask, setup) = pattern.posed(&pattern.draft);
        (pattern.ask, pattern.difficulty, pattern.flaws.unlike) =
            (ask.clone(), ask.set_on(Some(&setup)).ok()?.difficulty(), 0);
        Some(pattern)
    }

    pub(crate) fn variant(&self, ticket: &Ticket) -> (Ask, OnMaze) {
        let who =
            format!("{}\n{}\n{}", ticket.name, Ticket::plain_number(&ticket.number), ticket.twin);
        let dice = &mut Dice::seed_from_u64(self.seed ^ hash(&who));
        let afresh = (0..CLIMBS).find_map(|_| {
            let mut draft = self.draft.clone();
            (0..draft.maze.area() / 4).for_each(|_| self.change(&mut draft, false, dice));
            self.climb(draft, 1, false, dice).filter(|&(_, flaws)| flaws <= self.flaws)
        });
        // Failing that, it wanders from the pattern by changes that keep it as good.
        let wander = || {
            (0..self.tries()).fold(self.draft.clone(), |draft, _| {
                let mut next = draft.clone();
                self.change(&mut next, false, dice);
                if self.flaws_of(&next).is_some_and(|flaws| flaws <= self.flaws) {
                    next
                } else {
                    draft
                }
            })
        };
        self.posed(&afresh.map_or_else(wander, |(draft, _)| draft))
    }

    pub(crate) fn remark(&self) -> Option<Message> {
        let (ask, setup) = self.posed(&self.draft);
        let task = ask.set_on(Some(&setup)).ok()?;
        let passes = |(mistake, answer): &(Mistake, _)| !task.mistakes(answer).contains(mistake);
        task.mistaken()
            .into_iter()
            .find(passes)
            .map(|(mistake, _)| msg!("homework-overlooks", name = mistake.name()))
    }

    fn posed(&self, draft: &Draft) -> (Ask, OnMaze) {
        (self.ask.at_step(draft.step), self.setup.with(draft.maze.clone()))
    }

    /// To judge a challenge is to solve it.
    fn tries(&self) -> usize {
        if matches!(self.ask, Ask::Challenge(_)) {
            12
        } else {
            (CLIMB / self.draft.maze.area()).max(30)
        }
    }

    fn change(&self, draft: &mut Draft, moves_step: bool, dice: &mut Dice) {
        match dice.random_range(0..8_u32) {
            _ if matches!(self.ask, Ask::Target { .. }) => {
                move_end(&mut draft.maze, End::Goal, dice)
            }
            0 => move_end(&mut draft.maze, End::Start, dice),
            1 => move_end(&mut draft.maze, End::Goal, dice),
            2 if moves_step && let Some(authors) = self.ask.step() => {
                draft.step = authors + dice.random_range(0..8_u32) as usize
            }
            _ => swap_tiles(&mut draft.maze, dice),
        }
    }

    /// Nothing if the question cannot be set on it at all.
    fn flaws_of(&self, draft: &Draft) -> Option<Flaws> {
        if has_path(&draft.maze) != self.has_path {
            return None;
        }
        let (ask, setup) = self.posed(draft);
        let task = ask.set_on(Some(&setup)).ok()?;
        let own = task.difficulty()?;
        let wanted = self.difficulty.unwrap_or(own);
        let steps_moved = self.ask.step().map_or(0, |step| step.abs_diff(draft.step));
        let mut flaws = Flaws {
            unlike: own.abs_diff(wanted).saturating_sub((wanted * ALIKE_PERCENT / 100).max(1))
                + steps_moved,
            ..Flaws::default()
        };
        for (mistake, answer) in task.mistaken() {
            let named = task.mistakes(&answer);
            flaws.hidden += usize::from(!named.contains(&mistake));
            flaws.confused += usize::from(named.len() > 1);
        }
        Some(flaws)
    }

    /// Keeps each small change that makes things no worse, until they are as good as the pattern.
    fn climb(
        &self,
        mut draft: Draft,
        length: usize,
        moves_step: bool,
        dice: &mut Dice,
    ) -> Option<(Draft, Flaws)> {
        let mut flaws = self.flaws_of(&draft);
        let mut best = flaws.map(|flaws| (draft.clone(), flaws));
        for _ in 0..length * self.tries() {
            if flaws.is_some_and(|flaws| flaws <= self.flaws) {
                break;
            }
            let mut next = draft.clone();
            self.change(&mut next, moves_step, dice);
            let found = self.flaws_of(&next);
            let is_no_worse = |found: Flaws, flaws: Flaws| {
                // While a mistake is hidden, lesser flaws must not hold it back from roaming.
                found <= flaws || (flaws.hidden > self.flaws.hidden && found.hidden == flaws.hidden)
            };
            if flaws.is_none_or(|flaws| found.is_some_and(|found| is_no_worse(found, flaws))) {
                (draft, flaws) = (next, found);
            }
            if let Some(flaws) =
                flaws.filter(|flaws| best.as_ref().is_none_or(|best| *flaws < best.1))
            {
                best = Some((draft.clone(), flaws));
            }
        }
        best
    }
}
