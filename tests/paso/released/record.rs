//! Pinning a release. At its commit, copy the last release's folder to the next number, and run
//! `cargo test released::record -- --ignored`. It rewrites the newest folder's results.

use std::fs;
use std::path::Path;

use paso::files::zipped;
use paso::game::pacman::{ALL_RULES, Replay};
use paso::homework::Homework;
use paso::notebook::{Cell, Link, Notebook, Position, Ticket, View, course};
use paso::question::{Answer, Task};
use paso::{Lang, Pos};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;
use strum::VariantArray;

use super::{Bench, ending_of, releases};
use crate::support::{notebook, roster_of};

/// What some clicks anywhere on the board come to.
fn clicked(task: &dyn Task, cells: &[Pos], dice: &mut Dice) -> Option<Answer> {
    (0..12)
        .fold(None, |so_far, _| task.click(so_far.as_ref(), *cells.choose(dice)?, false).or(so_far))
}

/// Half are right. The rest are known mistakes, other wrong answers, or blank.
fn any_answer(own: &Notebook, cell: &Cell, original: &Notebook, dice: &mut Dice) -> Option<Answer> {
    let ask = |cell: &Cell| cell.activity.question.clone().unwrap().ask;
    let (setup, authors) = (own.setup(cell), original.document.cell(&cell.id).unwrap());
    let task = ask(cell).set(setup.as_ref()).unwrap();
    // A student's copy lacks the right choice, and a solution in code.
    let from_author = || ask(authors).set(original.setup(authors).as_ref()).unwrap().examples();
    let Some([right, wrong]) = task.examples().ok().flatten().or_else(|| from_author().unwrap())
    else {
        return dice.random_ratio(3, 4).then(|| Answer::Text("Porque sí; =1+1".into()));
    };
    let cells = Vec::from_iter(setup.iter().flat_map(|setup| setup.world.maze().unwrap().cells()));
    let other = match (dice.random_range(0..10), &right) {
        (0..4, _) => Some(right),
        (4, _) => task.other_right_answers().pop().or(Some(right)),
        (roll, Answer::Code(code)) if roll < 8 => {
            let slips = [("y - target_y", "target_y - y"), ("abs(x", "2 * abs(x"), ("up", "down")];
            let (old, new) = slips.choose(dice)?;
            Some(Answer::Code(code.replace(old, new)))
        }
        (5..7, _) => task.mistaken().into_iter().choose(dice).map(|(_, answer)| answer),
        (7..9, _) => clicked(&*task, &cells, dice),
        _ => return None,
    };
    other.or(Some(wrong))
}

fn hand_in(
    mut own: Notebook,
    original: &Notebook,
    name: &str,
    dice: &mut Dice,
) -> (String, String) {
    for cell in own.document.clone().questions() {
        any_answer(&own, cell, original, dice).into_iter().for_each(|given| own.give(cell, given));
    }
    own.work.student = Some(name.to_owned());
    (format!("{:04x}.md", dice.random::<u16>()), own.write().unwrap())
}

/// A zip for each way of giving it out: a copy each, one file for everyone, and as it is.
fn classes(
    original: &Notebook,
    students: &[Ticket],
    dice: &mut Dice,
) -> [(&'static str, Vec<u8>); 3] {
    let homework = Homework::new(original).unwrap();
    let copy = |ticket: &Ticket| notebook(&homework.copy_for(ticket).unwrap());
    let shared = copy(&Ticket::default());
    let claimed = |ticket: &Ticket| {
        Homework::claim(&shared, &Ticket::of_number(&ticket.number).unwrap()).unwrap()
    };
    let mut class = |students: &[Ticket], own: &dyn Fn(&Ticket) -> Notebook| {
        let each = |ticket: &Ticket| hand_in(own(ticket), original, &ticket.name, dice);
        zipped(&Vec::from_iter(students.iter().map(each)))
    };
    let few = &students[..students.len().div_ceil(6)];
    [
        ("each", class(students, &copy)),
        ("everyone", class(few, &claimed)),
        ("as-it-is", class(few, &|_| original.clone())),
    ]
}

fn commands() -> Vec<String> {
    let mut lines = Vec::new();
    let searches = ["astar", "dijkstra", "greedy", "bfs", "dfs", "jps"]
        .iter()
        .map(|algo| format!("--algo {algo}"))
        .chain(
            [
                "--ties fifo --order udrl",
                "--ties lifo",
                "--heuristic euclidean",
                "--heuristic zero",
                "--heuristic chebyshev --moves 8 --corners any",
                "--moves 8 --corners one-free",
                "--moves 8 --blackboard",
                "--weight 2.5",
                "--weight 3 --reopen",
                "--algo greedy --reopen",
                "--algo dfs --order ldru --moves 8",
                "--algo bfs --moves 8",
                "--script guess.rhai --reopen",
            ]
            .map(str::to_owned),
        );
    for options in searches {
        for maze in ["wall", "pocket", "swamp", "island", "tunnel", "trap", "city"] {
            lines.push(format!("solve {maze} {options}"));
        }
        lines.push(format!("trace better-parent {options}"));
        lines.push(format!("diff wall printed.txt {options}"));
    }
    lines.extend(
        ["swamp --weight 3 --reopen", "island", "tunnel"].map(|rest| format!("trace {rest}")),
    );
    for rule in ["next-step", "no-reverse", "arcade", "closed-list", "astar"] {
        for maze in ["wall", "pocket", "trap", "island", "tunnel", "boxed-in", "city"] {
            lines.push(format!("chase {maze} --rule {rule}"));
        }
        lines.push(format!("census pocket --rule {rule}"));
        lines.push(format!("play city --pilot careful --chaser {rule} --runs 2 --seconds 90"));
    }
    for options in [
        "--reading listing",
        "--reading table",
        "--flee",
        "--on-tie horizontal",
        "--on-tie random --seed 3",
        "--script chaser.rhai",
    ] {
        lines.push(format!("chase trap {options}"));
    }
    for algo in ["gt", "bt", "bj", "fc", "mac"] {
        for problem in [
            "queens 5 --all",
            "map australia 3",
            "problem.txt --all",
            "queens 6 --variables first-fail --values min-conflicts",
        ] {
            lines.push(format!("csp {problem} --algo {algo}"));
        }
    }
    for kind in paso::maze::generate::Generator::VARIANTS {
        lines.push(format!("generate {kind} --seed 7"));
    }
    lines.extend(
        [
            "csp send-more --algo fc",
            "census trap --to 1,1",
            "scen small.scen",
            "convert swamp out.lay",
            "play ms-pacman --rules 2010 --pilot thesis --runs 2",
            "check every-kind.md wall small.map",
            "assign every-kind.md --out set",
            "solve wall --from 0,0 --to 6,4",
        ]
        .map(str::to_owned),
    );
    lines.into_iter().map(|line| format!("{line} --json")).collect()
}

fn replays(bench: &Bench) -> Vec<(String, String)> {
    let ways = [
        "--pilot still",
        "--pilot random --seed 4",
        "--pilot careful --seed 9",
        "--pilot thesis",
        "--pilot careful --chaser next-step",
        "--pilot random --chaser-script chaser.rhai --seconds 60",
    ];
    let mut lines = vec!["pacman --pilot lookahead".to_owned()];
    for rules in ALL_RULES {
        lines.extend(ways.map(|way| format!("{} --rules {} {way}", rules.title, rules.source)));
    }
    let saved = |line: String| {
        assert_eq!(bench.run(&format!("play {line} --save game.replay")).code, 0, "{line}");
        (line, fs::read_to_string(bench.0.path().join("game.replay")).unwrap())
    };
    lines.into_iter().map(saved).collect()
}

/// To each cell of the course that can be drawn, in mid-run, and to some games.
fn links(replays: &[(String, String)]) -> Vec<String> {
    let code = |own: &Notebook, name, cell: &Cell, position| {
        Link::code_for(own, Some(name), cell, position).unwrap().0
    };
    let mut codes = Vec::new();
    for lesson in course::all() {
        let own = lesson.notebook(Lang::En);
        let is_quick = |cell: &&Cell| {
            cell.activity
                .view()
                .is_some_and(|view| ![View::Experiment, View::Scores].contains(&view))
        };
        for (line, cell) in (9..).step_by(7).zip(own.document.cells().filter(is_quick)) {
            let position = Position { line, by_line: line % 2 == 0, ..Position::default() };
            codes.push(code(&own, lesson.name, cell, position));
        }
    }
    let (city, pacman) = (course::CITY.notebook(Lang::En), course::PACMAN.notebook(Lang::En));
    for swap in [json!("up"), json!("astar"), json!(["arcade", "no-reverse"])] {
        let keys = json!([[600, "left"], [4000, "up"], [11_900, swap], [15_000, "right"]]);
        let game = serde_json::from_value(json!({ "moment": { "keys": keys, "time": 40_000 } }));
        let position = Position { game: Some(game.unwrap()), ..Position::default() };
        codes.push(code(&city, course::CITY.name, city.document.cells().next().unwrap(), position));
    }
    for (_, text) in replays.iter().filter(|(name, _)| name.contains("random")) {
        let replay = Some((Replay::read(text.as_bytes()).unwrap(), 45_000));
        let (cell, position) =
            (pacman.document.cells().next().unwrap(), Position { replay, ..Position::default() });
        codes.push(code(&pacman, course::PACMAN.name, cell, position));
    }
    codes.into_iter().map(|code| format!("render {code} --out lists.csv")).collect()
}

fn record_runs(release: &Path, name: &str, lines: Vec<String>) {
    let bench = Bench::of(release);
    let runs = lines.iter().map(|line| format!("{}\n", json!(bench.run(line))));
    fs::write(release.join(name), String::from_iter(runs)).unwrap();
}

#[test]
#[ignore = "it rewrites the fixtures, and is run once at a release"]
fn record() {
    let (release, dice) = (&releases().pop().unwrap(), &mut Dice::seed_from_u64(1));
    let read = |name| fs::read_to_string(release.join(name)).unwrap();
    let class = roster_of(&read("class.csv")).unwrap().students;
    fs::create_dir_all(release.join("hand-ins")).unwrap();
    let mut marking = |path: &str, original: &Notebook, students: &[Ticket]| {
        classes(original, students, dice).map(|(way, zip)| {
            let name =
                format!("hand-ins/{}-{way}.zip", path.trim_end_matches(".md").replace('/', "-"));
            fs::write(release.join(&name), zip).unwrap();
            let roster = if students.len() == class.len() { "--roster class.csv" } else { "" };
            format!("mark {name} --original {path} {roster} --out marks.csv --json")
        })
    };
    let every_kind = marking("every-kind.md", &notebook(&read("every-kind.md")), &class);
    let lessons = course::COURSE.iter().zip([Lang::En, Lang::Es].into_iter().cycle());
    let lessons = Vec::from_iter(lessons.flat_map(|(lesson, lang)| {
        marking(&format!("{lang}/{}.md", lesson.name), &lesson.notebook(lang), &class[..4])
    }));
    record_runs(release, "marks.jsonl", every_kind.into());
    record_runs(release, "course-marks.jsonl", lessons);
    record_runs(release, "commands.jsonl", commands());

    let replays = replays(&Bench::of(release));
    let endings =
        replays.iter().map(|(name, text)| format!("{}: {}", json!(name), ending_of(text)));
    let endings = Vec::from_iter(endings).join(",\n");
    fs::write(release.join("replays.json"), format!("{{\n{endings}\n}}\n")).unwrap();
    fs::write(release.join("replays.zip"), zipped(&replays)).unwrap();
    record_runs(release, "links.jsonl", links(&replays));
}
