//! Three students share a computer with two windows open. They answer, draw, edit, restart and hand
//! in at random, and Paso must agree throughout with a plain record of who answered what.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use paso::files::{Desk, Source, Student};
use paso::homework::{Homework, Mark};
use paso::notebook::{Edit, Markup, Notebook, Part};
use paso::question::Answer;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::homework::{mark, ticket};
use crate::saved_work::desk_of;
use crate::support::{draw, examples, fenced, give, notebook};

const NAMES: [&str; 3] = ["Ana", "Luis", "Eva"];
const IDS: [&str; 4] = ["move", "costs", "choice", "words"];
const MAZES: [&str; 3] = ["S...\n.#..\n...G", "G.#..\n..#.S\n.....", "..S..\n.###.\n..G.."];
const RUNS: u64 = 2;
const ACTS: usize = 150;

/// The lesson as it is, and as each student's own homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Paper {
    Practice,
    Graded,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Given {
    Wrong,
    Right,
    Words(String),
}

type Record = BTreeMap<(Paper, &'static str), Given>;

fn lesson(preface: usize) -> String {
    let choice =
        ["ask = 'choice'", "id = 'choice'", "prompt = '?'", "choices = [1, 2]", "answer = 2"];
    let cells = [
        fenced(&["show = 'astar'", "id = 'board'", "maze = 'wall'"]),
        fenced(&["ask = 'move'", "id = 'move'", "maze = 'wall'"]),
        fenced(&["ask = 'costs'", "id = 'costs'", "maze = 'wall'"]),
        fenced(&choice),
        fenced(&["ask = 'text'", "id = 'words'", "prompt = 'Why?'"]),
    ];
    format!("# Class\n\nPreface {preface}.\n\n{}", cells.concat())
}

struct Tab {
    desk: Desk,
    name: &'static str,
    /// His record when this window last saved, and as it has it now.
    seen: Record,
    now: Record,
}

struct Room {
    home: TempDir,
    homework: Homework,
    saved: BTreeMap<&'static str, Record>,
    /// Each written answer that lost to another window's, with its author.
    covered: Vec<(&'static str, String)>,
    handed_in: BTreeMap<(Paper, &'static str), (String, Record)>,
}

impl Room {
    fn path(&self, paper: Paper, name: &str) -> PathBuf {
        self.home
            .path()
            .join(if paper == Paper::Practice { "class" } else { name })
            .with_extension("md")
    }

    fn sit(&self, name: &'static str, mut desk: Desk) -> Tab {
        [Paper::Practice, Paper::Graded]
            .iter()
            .for_each(|&paper| desk.open(&self.path(paper, name)).unwrap());
        desk.save().unwrap();
        let record = self.saved.get(name).cloned().unwrap_or_default();
        Tab { desk, name, seen: record.clone(), now: record }
    }

    /// The later of two windows wins, unless that would lose a right answer in practice.
    fn save(&mut self, tab: &mut Tab) {
        tab.desk.save().unwrap();
        tab.desk.refresh();
        let saved = self.saved.entry(tab.name).or_default();
        for (&key, given) in tab.now.iter().filter(|&(key, given)| tab.seen.get(key) != Some(given))
        {
            match saved.insert(key, given.clone()).filter(|other| Some(other) != tab.seen.get(&key))
            {
                Some(Given::Right) if key.0 == Paper::Practice => {
                    drop(saved.insert(key, Given::Right))
                }
                Some(Given::Words(words)) => self.covered.push((tab.name, words)),
                _ => {}
            }
        }
        (tab.seen, tab.now) = (saved.clone(), saved.clone());
    }

    fn answer(&self, tab: &mut Tab, paper: Paper, dice: &mut Dice) {
        let (id, is_right) = (*IDS.choose(dice).unwrap(), dice.random::<bool>());
        let (answer, mut given) = match id {
            "words" => {
                let words = format!("{} {}", tab.name, dice.random::<u32>());
                (Answer::Text(words.clone()), Given::Words(words))
            }
            "choice" if is_right => (Answer::Choice(2), Given::Right),
            "choice" => (Answer::Choice(1), Given::Wrong),
            _ => {
                let [right, wrong] = examples(tab.desk.book().notebook(), id);
                if is_right { (right, Given::Right) } else { (wrong, Given::Wrong) }
            }
        };
        if paper == Paper::Practice && tab.now.get(&(paper, id)) == Some(&Given::Right) {
            given = Given::Right;
        }
        tab.now.insert((paper, id), given);
        tab.desk.book_mut().apply(None, |own| give(own, id, answer));
    }

    fn act(&mut self, [tab, other]: [&mut Tab; 2], dice: &mut Dice) {
        let paper = *[Paper::Practice, Paper::Graded].choose(dice).unwrap();
        tab.desk.turn_to(&Source::File(self.path(paper, tab.name)));
        let mut change = |change: &dyn Fn(&mut Notebook)| tab.desk.book_mut().apply(None, change);
        match dice.random_range(0..20) {
            0..2 => {
                let maze = MAZES.choose(dice).unwrap();
                change(&|own| draw(own, "board", maze));
            }
            2 => change(&|own| own.edit(Edit::Insert(1, Part::new(Markup::Text, "A note.")))),
            3..6 => self.save(tab),
            6 => {
                self.save(tab);
                *tab = self.sit(tab.name, desk_of(&self.home, tab.name));
            }
            7 => {
                self.save(tab);
                let name = *[other.name, NAMES.choose(dice).unwrap()].choose(dice).unwrap();
                let known = tab.desk.students().into_iter().find(|student| student.name() == name);
                tab.desk.hand_over(known.unwrap_or_else(|| Student::new(name))).unwrap();
                let desk = std::mem::replace(&mut tab.desk, desk_of(&self.home, ""));
                *tab = self.sit(name, desk);
            }
            8 => {
                self.save(tab);
                fs::write(self.path(Paper::Practice, ""), lesson(dice.random_range(0..100)))
                    .unwrap();
                tab.desk.reload();
            }
            9 => {
                self.save(other);
                self.save(tab);
                let id = *IDS.choose(dice).unwrap();
                tab.desk
                    .book_mut()
                    .apply(None, |own| own.reset(own.document.clone().cell(id).unwrap()));
                self.saved.entry(tab.name).or_default().remove(&(paper, id));
                self.save(tab);
                self.save(other);
            }
            10..12 => {
                self.save(tab);
                let path = self.home.path().join("hand-in.md");
                tab.desk.hand_in(&path, tab.name).unwrap();
                let text = fs::read_to_string(path).unwrap();
                self.handed_in.insert((paper, tab.name), (text, tab.now.clone()));
                self.mark(paper);
            }
            _ => self.answer(tab, paper, dice),
        }
    }

    fn mark(&self, paper: Paper) {
        let of = |name| self.handed_in.get(&(paper, name));
        let files =
            Vec::from_iter(NAMES.iter().filter_map(|&name| Some(("hand-in.md", &*of(name)?.0))));
        for (row, name) in mark(&self.homework, &files, &NAMES.join("\n")).rows.iter().zip(NAMES) {
            let given = |mark: &Mark| match mark {
                Mark::Right => Some(Given::Right),
                Mark::Wrong(_) | Mark::Partly(..) => Some(Given::Wrong),
                Mark::ToRead(words) => Some(Given::Words(words.clone())),
                Mark::Blank => None,
            };
            let expected = of(name)
                .map(|(_, record)| IDS.map(|id| record.get(&(paper, id)).cloned()).to_vec());
            assert_eq!(
                row.marks.as_ref().map(|marks| marks.iter().map(given).collect()),
                expected,
                "{name}"
            );
        }
    }

    fn check(&self, tab: &Tab) {
        for (paper, id) in
            [Paper::Practice, Paper::Graded].into_iter().flat_map(|paper| IDS.map(|id| (paper, id)))
        {
            let source = Source::File(self.path(paper, tab.name));
            let own =
                tab.desk.books().iter().find(|book| book.source == source).unwrap().notebook();
            let (cell, given) = (own.document.cell(id).unwrap(), tab.now.get(&(paper, id)));
            let is_done =
                given.is_some_and(|given| paper == Paper::Graded || *given != Given::Wrong);
            assert_eq!(
                (own.answer(cell).is_some(), own.is_done(cell)),
                (given.is_some(), is_done),
                "{paper:?} {id}"
            );
            if let Some(Given::Words(words)) = given {
                assert_eq!(own.answer(cell), Some(&Answer::Text(words.clone())));
            }
        }
    }
}

/// `PASO_SEED` tries other runs.
#[test]
fn paso_always_knows_who_answered_what() {
    let first: u64 = std::env::var("PASO_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut conflicts = 0;
    for seed in (first * RUNS..).take(RUNS as usize) {
        println!("Seed {seed}");
        let homework = Homework::new(&notebook(&lesson(0))).unwrap();
        let (saved, covered, handed_in) = Default::default();
        let mut room = Room { home: TempDir::new().unwrap(), homework, saved, covered, handed_in };
        fs::write(room.path(Paper::Practice, ""), lesson(0)).unwrap();
        for name in NAMES {
            fs::write(
                room.path(Paper::Graded, name),
                room.homework.copy_for(&ticket(name)).unwrap(),
            )
            .unwrap();
        }
        let [mut one, mut two] = [(); 2].map(|()| room.sit("Ana", desk_of(&room.home, "Ana")));
        let dice = &mut Dice::seed_from_u64(seed);
        for _ in 0..ACTS {
            room.act(if dice.random() { [&mut one, &mut two] } else { [&mut two, &mut one] }, dice);
            [&one, &two].into_iter().for_each(|tab| room.check(tab));
        }
        for (name, words) in &room.covered {
            let holds = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().contains(words);
            assert!(
                desk_of(&room.home, name).kept().iter().any(|kept| holds(kept.bytes().unwrap())),
                "{words}"
            );
        }
        conflicts += room.covered.len();
        assert!(Student::all(room.home.path()).len() <= NAMES.len());
    }
    assert!(conflicts > 0, "the runs are too tame");
}
