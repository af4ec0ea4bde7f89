//! A question on another maze, graph or puzzle: as hard, with the same lesson, and one on which each
//! known mistake gives a wrong answer.
//!
//! Homework that is out with students is marked on these, so they must never change within a
//! version of homework. The fixtures of each release pin them.

mod graphs;
mod mazes;
mod spread;

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use crate::compare::LIVE_BUDGET;
use crate::maze::{Cost, End};
use crate::mistake::Mistake;
use crate::notebook::Ticket;
use crate::question::{Answer, Ask, Challenge};
use crate::search::{Algorithm, Options, Workspace};
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::world::World;
use mazes::{move_bag, move_end, swap_tiles, with_room};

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
    world: World,
    step: usize,
}

/// A world that is fit for a question, which every variant is to match.
pub struct Pattern {
    seed: u64,
    ask: Ask,
    setup: Setup,
    lesson: Lesson,
    /// How far tiles are shuffled.
    moves: usize,
    authors_answer: Option<Answer>,
    draft: Draft,
    difficulty: Option<usize>,
    flaws: Flaws,
}

fn hash(words: &str) -> u64 {
    crc32fast::hash(words.as_bytes()).into()
}

/// What a variant must have in common with its original.
#[derive(PartialEq)]
struct Lesson {
    has_path: bool,
    /// On a graph, whether the search finds the cheapest path, and what each table of H is like.
    is_cheapest: bool,
    tables: Vec<[bool; 2]>,
}

fn cost_by(setup: &Setup, options: Options) -> Option<Cost> {
    let mut budget = LIVE_BUDGET;
    setup.quest().ok()?.search(options, &mut Workspace::default(), &mut budget).ok()?.cost
}

fn least_cost(setup: &Setup) -> Option<Cost> {
    let mut options =
        if setup.has_cells() { Options::default() } else { setup.sides.search.exact() };
    if setup.world.is_graph() {
        options = Options::usual_on(&setup.world).with(Algorithm::Dijkstra);
    }
    cost_by(setup, options)
}

impl Lesson {
    fn of(setup: &Setup) -> Self {
        let (least, graph) = (least_cost(setup), setup.world.graph());
        Self {
            has_path: least.is_some(),
            is_cheapest: graph.is_some() && cost_by(setup, setup.sides.search) == least,
            tables: graph.map(|graph| graphs::character(graph)).unwrap_or_default(),
        }
    }
}

impl Pattern {
    /// Nothing if the question can be set only on its own world.
    pub fn of(id: &str, ask: Ask, setup: Setup) -> Option<Self> {
        let seed = hash(id) << 32 | u64::from(setup.world.fingerprint());
        let task = ask.set(Some(&setup)).ok()?;
        let difficulty = task.difficulty();
        let (ask, is_roomy) = match ask {
            // Its author's solution is for his own maze.
            Ask::Challenge(challenge) => (
                Ask::Challenge(Challenge { solution: None, ..challenge }),
                difficulty.map(|_| true)?,
            ),
            Ask::Costs(_) => (ask, false),
            _ => difficulty.map(|_| (ask.clone(), matches!(ask, Ask::Target(_))))?,
        };
        let dice = &mut Dice::seed_from_u64(seed);
        let mut world = match setup.world.maze().filter(|_| !is_roomy && setup.has_cells()) {
            Some(maze) => with_room(maze, dice).into(),
            None => setup.world.clone(),
        };
        world.set_title("");
        let mut pattern = Self {
            seed,
            lesson: Lesson::of(&setup),
            moves: setup.world.tiles().and_then(|_| least_cost(&setup)).unwrap_or_default().to_f64()
                as usize,
            authors_answer: task.examples().ok().flatten().map(|[right, _]| right),
            draft: Draft { world, step: ask.step().unwrap_or(0) },
            ask,
            setup,
            difficulty,
            flaws: Flaws::default(),
        };
        (pattern.draft, pattern.flaws) =
            pattern.climb(pattern.draft.clone(), 2 * CLIMBS, true, dice)?;
        let (ask, setup) = pattern.posed(&pattern.draft);
        (pattern.ask, pattern.difficulty, pattern.flaws.unlike) =
            (ask.clone(), ask.set(Some(&setup)).ok()?.difficulty(), 0);
        Some(pattern)
    }

    pub(crate) fn variant(&self, ticket: &Ticket, version: usize) -> (Ask, Setup) {
        self.posed(&self.draft_for(ticket, version > 1))
    }

    fn draft_for(&self, ticket: &Ticket, spreads: bool) -> Draft {
        let who =
            format!("{}\n{}\n{}", ticket.name, Ticket::plain_number(&ticket.number), ticket.twin);
        let dice = &mut Dice::seed_from_u64(self.seed ^ hash(&who));
        let afresh = (0..CLIMBS).find_map(|_| {
            let mut draft = self.draft.clone();
            let changes = match &draft.world {
                World::Maze(maze) => maze.area() / 4,
                World::Graph(graph) => graph.nodes().len(),
                World::Tiles(_) => 1,
            };
            for _ in 0..changes {
                let mut next = draft.clone();
                self.change(&mut next, false, dice);
                // A graph that has lost its lesson seldom finds it again.
                if !next.world.is_graph() || Lesson::of(&self.posed(&next).1) == self.lesson {
                    draft = next;
                }
            }
            self.climb(draft, 1, false, dice).filter(|&(_, flaws)| flaws <= self.flaws)
        });
        // Failing that, it wanders from the pattern by changes that keep it as good.
        let wander = || {
            (0..self.tries()).fold(self.draft.clone(), |draft, _| {
                let mut next = draft.clone();
                self.change(&mut next, false, dice);
                if self.flaws_of(&next, |flaws| flaws <= self.flaws).is_some() {
                    next
                } else {
                    draft
                }
            })
        };
        let draft = afresh.map_or_else(wander, |(draft, _)| draft);
        if spreads { self.spread(draft, ticket, dice) } else { draft }
    }

    pub(crate) fn remarks(&self) -> Vec<Message> {
        self.remark_on_mistakes().into_iter().chain(self.remark_on_answers()).collect()
    }

    fn remark_on_mistakes(&self) -> Option<Message> {
        let (ask, setup) = self.posed(&self.draft);
        let task = ask.set(Some(&setup)).ok()?;
        let passes = |(mistake, answer): &(Mistake, _)| !task.mistakes(answer).contains(mistake);
        task.mistaken()
            .into_iter()
            .find(passes)
            .map(|(mistake, _)| msg!("homework-overlooks", name = mistake.name()))
    }

    fn posed(&self, draft: &Draft) -> (Ask, Setup) {
        (
            self.ask.at_step(draft.step),
            Setup { world: draft.world.clone(), sides: self.setup.sides.clone() },
        )
    }

    /// To judge a challenge is to solve it.
    fn tries(&self) -> usize {
        match &self.draft.world {
            _ if matches!(self.ask, Ask::Challenge(_)) => 12,
            _ if self.setup.is_puzzle() => {
                (CLIMB / 30 / self.difficulty.unwrap_or(1).max(1)).clamp(3, 40)
            }
            World::Maze(maze) => (CLIMB / maze.area()).max(30),
            world => (50 * CLIMB / world.bulk().max(1)).clamp(30, 150),
        }
    }

    fn change(&self, draft: &mut Draft, moves_step: bool, dice: &mut Dice) {
        match (dice.random_range(0..8_u32), &mut draft.world) {
            (_, World::Maze(maze)) if matches!(self.ask, Ask::Target(_)) => {
                move_end(Arc::make_mut(maze), End::Goal, dice)
            }
            (2, _) if moves_step && let Some(authors) = self.ask.step() => {
                draft.step = authors + dice.random_range(0..8_u32) as usize
            }
            (_, World::Graph(graph)) => graphs::change(Arc::make_mut(graph), dice),
            (roll, World::Tiles(tiles)) => {
                *tiles = tiles
                    .shuffled(
                        (self.moves + roll as usize % 5).saturating_sub(2).max(2),
                        dice.random(),
                    )
                    .into()
            }
            (_, World::Maze(maze)) if self.setup.is_puzzle() => move_bag(Arc::make_mut(maze), dice),
            (0, World::Maze(maze)) => move_end(Arc::make_mut(maze), End::Start, dice),
            (1, World::Maze(maze)) => move_end(Arc::make_mut(maze), End::Goal, dice),
            (_, World::Maze(maze)) => swap_tiles(Arc::make_mut(maze), dice),
        }
    }

    /// Nothing if the question cannot be set on it at all, or as soon as they are too many to `bear`.
    /// That is asked as the counts grow, so it must never bear more than it has refused.
    fn flaws_of(&self, draft: &Draft, bear: impl Fn(Flaws) -> bool) -> Option<Flaws> {
        let (ask, setup) = self.posed(draft);
        if Lesson::of(&setup) != self.lesson {
            return None;
        }
        let task = ask.set(Some(&setup)).ok()?;
        let own = task.difficulty()?;
        let wanted = self.difficulty.unwrap_or(own);
        let steps_moved = self.ask.step().map_or(0, |step| step.abs_diff(draft.step));
        let mut flaws = Flaws {
            unlike: own.abs_diff(wanted).saturating_sub((wanted * ALIKE_PERCENT / 100).max(1))
                + steps_moved,
            ..Flaws::default()
        };
        bear(flaws).then_some(())?;
        for (mistake, answer) in task.mistaken() {
            let named = task.mistakes(&answer);
            flaws.hidden += usize::from(!named.contains(&mistake));
            flaws.confused += usize::from(named.len() > 1);
            bear(flaws).then_some(())?;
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
        let mut flaws = self.flaws_of(&draft, |_| true);
        let mut best = flaws.map(|flaws| (draft.clone(), flaws));
        for _ in 0..length * self.tries() {
            if flaws.is_some_and(|flaws| flaws <= self.flaws) {
                break;
            }
            let mut next = draft.clone();
            self.change(&mut next, moves_step, dice);
            let is_no_worse = |found: Flaws, flaws: Flaws| {
                // While a mistake is hidden, lesser flaws must not hold it back from roaming.
                found <= flaws || (flaws.hidden > self.flaws.hidden && found.hidden == flaws.hidden)
            };
            let found =
                self.flaws_of(&next, |found| flaws.is_none_or(|flaws| is_no_worse(found, flaws)));
            if flaws.is_none() || found.is_some() {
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
