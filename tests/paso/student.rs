//! A simulated student. His A* and his slips share no code with the versions that Paso marks by.

use std::collections::BTreeMap;

use paso::mistake::{Mistake, print_cells};
use paso::notebook::Notebook;
use paso::question::{Answer, Ask};
use paso::{Dir, Maze, Pos};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;

pub const HOMEWORK: &str = include_str!("../../docs/examples/homework.md");

/// How he breaks a tie.
#[derive(Clone, Copy, Debug)]
pub enum Habit {
    LowH,
    Oldest,
    Newest,
    Coin(u64),
}

/// The cells that he takes, with the goal.
pub fn search(maze: &Maze, slip: Option<Mistake>, habit: Habit) -> Vec<Pos> {
    let (start, goal) = (maze.starts()[0], maze.goals()[0]);
    let h = |cell: Pos| (cell.x - goal.x).abs() + (cell.y - goal.y).abs();
    let (mut open, mut g, mut taken) = (vec![start], BTreeMap::from([(start, 0)]), Vec::new());
    let mut dice = Dice::seed_from_u64(if let Habit::Coin(seed) = habit { seed } else { 0 });
    while !open.is_empty() && taken.last() != Some(&goal) {
        let key = |cell: &Pos| match slip {
            Some(Mistake::LowestH) => h(*cell),
            Some(Mistake::LowestG) => g[cell],
            _ => g[cell] + h(*cell),
        };
        let lowest = open.iter().map(key).min();
        let tied: Vec<Pos> =
            open.iter().copied().filter(|cell| Some(key(cell)) == lowest).collect();
        let cell = *match habit {
            Habit::LowH => tied.iter().min_by_key(|&&cell| (h(cell), cell)),
            Habit::Oldest => tied.first(),
            Habit::Newest => tied.last(),
            Habit::Coin(_) => tied.choose(&mut dice),
        }
        .unwrap();
        open.retain(|&other| other != cell && slip != Some(Mistake::Walker));
        taken.push(cell);
        for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            let next = Pos::new(cell.x + dx, cell.y + dy);
            if !maze.is_floor(next) || taken.contains(&next) {
                continue;
            }
            let cost = g[&cell] + maze.toll(next) as i32;
            if !open.contains(&next) {
                open.push(next);
                g.insert(next, cost);
            } else if cost < g[&next] && slip != Some(Mistake::NoReparent) {
                g.insert(next, cost);
            }
        }
    }
    taken
}

/// His hand-in. The slip shows in his program or in his thief's move, and all else is right.
pub fn answer(copy: &str, slip: Option<Mistake>) -> String {
    let mut notebook = Notebook::read_alone(copy.as_bytes()).unwrap();
    for cell in notebook.document.clone().questions() {
        let (ask, setup) = (&cell.activity.question.as_ref().unwrap().ask, notebook.setup(cell));
        let right = ask.set(setup.as_ref()).unwrap().examples().unwrap().map(|[right, _]| right);
        let answer = match (right, slip) {
            (None, _) => Answer::Choice(2),
            (Some(Answer::Move { dx, dy, dir }), Some(Mistake::DxSign)) => {
                Answer::Move { dx: -dx, dy, dir }
            }
            (Some(Answer::Move { dx, dy, dir }), Some(Mistake::DySign)) => {
                Answer::Move { dx, dy: -dy, dir }
            }
            (Some(Answer::Move { dx, dy, .. }), Some(Mistake::Anticlockwise)) => {
                let maze = setup.as_ref().unwrap().world.maze().unwrap();
                let thief = Pos::new(maze.goals()[0].x + dx, maze.goals()[0].y + dy);
                let ways = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
                let wish = if dx.abs() > dy.abs() { 2 - dx.signum() } else { 1 - dy.signum() };
                let mut turns = ways.into_iter().cycle().skip(wish as usize);
                Answer::Move {
                    dx,
                    dy,
                    dir: turns.find(|&dir| !maze.is_blocked(thief, dir)).unwrap(),
                }
            }
            _ if matches!(ask, Ask::Trace(_)) => Answer::Trace(print_cells(&search(
                setup.unwrap().world.maze().unwrap(),
                slip,
                Habit::LowH,
            ))),
            (Some(right), _) => right,
        };
        notebook.give(cell, answer);
    }
    notebook.write().unwrap()
}

/// What the student at a place on the class list gets wrong.
pub fn slip_of(place: usize) -> Option<Mistake> {
    use Mistake::*;
    let slips = [LowestH, LowestH, LowestG, Walker, NoReparent, DxSign, DySign, Anticlockwise];
    slips.get(place % 10).copied()
}

pub fn class_list(students: usize) -> String {
    (1..=students).fold("Number;Name\n".to_owned(), |list, n| format!("{list}{n};Student Ñ{n}\n"))
}
