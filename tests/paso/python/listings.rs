//! The Python tab is real code, and Python plays every part that Rhai does.

use paso::explain::python_of;
use paso::script::{Script, Value};
use paso::search::RecordedSearch;
use paso::setup::{Mode, Runner, Setup};
use paso::trace::Budget;
use paso::trial::Run;
use paso::world::Sample;
use paso::{Algorithm, Problem, Rule, Ties};
use strum::VariantArray;

use super::{check, words};
use crate::commands::json_in;
use crate::support::named;

pub const NEXT_STEP: &str = include_str!("../../../src/chase/next_step.py");

#[track_caller]
fn agrees(setup: &Setup) {
    let options = setup.sides.search;
    let run = Run::of(Script::python(&python_of(&setup.world, options)), setup, false);
    let ours = RecordedSearch::new(setup.quest().unwrap(), options, Budget::SILENT);
    let about = format!("{options:?} on {:?}: {:?}", setup.world.title(), run.result);
    let (solution, theirs) =
        (ours.result.clone().unwrap(), Vec::from_iter(run.expansions().map(|(_, node)| node)));
    assert_eq!(theirs, Vec::from_iter(ours.taken().take(solution.expanded)), "{about}");
    let path = run.result.as_ref().map(|path| Value::items(path).map_or(0, <[_]>::len));
    assert_eq!(path, Ok(solution.path.len()), "{about}");
}

fn setup(name: &str, algorithm: Algorithm) -> Setup {
    let mut setup = Setup::new(Sample::named(name).unwrap().world()).in_mode(Mode::Search);
    setup.sides.set_collect(algorithm == Algorithm::Nearest);
    setup.sides.choose(0, Runner::Search(algorithm));
    setup
}

#[test]
fn each_search_in_python_expands_what_the_rust_does() {
    for &algorithm in Algorithm::VARIANTS {
        let worlds: &[&str] = match algorithm {
            Algorithm::Jps => &["wall", "trap", "island", "pocket"],
            Algorithm::Nearest => &["round"],
            Algorithm::Ids | Algorithm::Ida => &["detour", "shortcut", "romania", "five-moves"],
            Algorithm::Dfs => &["wall", "swamp", "island", "romania", "towns"],
            _ => &["wall", "swamp", "island", "tunnel", "romania", "shortcut", "five-moves"],
        };
        for (name, &ties) in
            worlds.iter().flat_map(|name| Ties::VARIANTS.iter().map(move |ties| (name, ties)))
        {
            let mut setup = setup(name, algorithm);
            // Its neighbours come in another order, which only these two rules can see.
            if algorithm != Algorithm::Jps || matches!(ties, Ties::LowH | Ties::Name) {
                setup.sides.search.ties = ties;
                agrees(&setup);
            }
        }
    }
    let mut reopening = setup("shortcut", Algorithm::AStar);
    reopening.sides.search.reopen = true;
    agrees(&reopening);
}

#[test]
fn each_passes_its_own_check() {
    for &algorithm in
        Algorithm::VARIANTS.iter().filter(|own| !matches!(own, Algorithm::Jps | Algorithm::Nearest))
    {
        let setup = setup("wall", algorithm);
        let found = check(algorithm, &python_of(&setup.world, setup.sides.search));
        assert_eq!(found.failed, 0, "{algorithm}: {}", words(&found));
    }
}

#[test]
fn next_step_in_python_walks_as_the_rust_does() {
    for maze in ["wall", "trap", "pocket", "boxed-in", "tunnel", "city"].map(named) {
        let walk = |rule| paso::chase(&Problem::new(&maze).unwrap(), rule, 0).unwrap();
        assert_eq!(walk(Rule::Script(Script::python(NEXT_STEP))), walk(Rule::default()));
    }
}

#[test]
fn python_plays_as_rhai_does_in_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let ghost = "if ghosts.len() > 0 && ghosts[0].x < x && can_go(\"right\") { \"right\" } else";
    for (name, rhai, python) in [
        ("chaser", crate::scripts::NEXT_STEP, NEXT_STEP),
        (
            "h",
            "abs(x - goal_x)",
            "def h(node, problem):\n    return abs(node[0] - problem.goal[0])",
        ),
        (
            "aim",
            "[player_x + step_x(facing), blinky_y]",
            "def aim(player_x, facing, blinky_y):\n    return player_x + step_x(facing), blinky_y",
        ),
        (
            "pilot",
            &format!(
                "memory.push(x); if memory.len() > 5 {{ memory.clear(); opposite(last) }} else {ghost} {{ clockwise(last) }}"
            ),
            "def pilot(x, ghosts, last, memory):\n    memory.append(x)\n    if len(memory) > 5:\n        memory.clear()\n        \
             return opposite(last)\n    if ghosts and ghosts[0].x < x and can_go('right'):\n        return 'right'\n    return clockwise(last)",
        ),
    ] {
        std::fs::write(folder.path().join(format!("{name}.rhai")), rhai).unwrap();
        std::fs::write(folder.path().join(format!("{name}.py")), python).unwrap();
    }
    for command in [
        "solve swamp --script h.rhai --json",
        "chase trap --script chaser.rhai --json",
        "play city --seconds 30 --chaser-script chaser.rhai --json",
        "play pacman --seconds 30 --target-script aim.rhai --pilot-script pilot.rhai --save game.replay --json",
    ] {
        assert_eq!(
            json_in(folder.path(), command),
            json_in(folder.path(), &command.replace(".rhai", ".py")),
            "{command}"
        );
    }
    assert!(std::fs::read_to_string(folder.path().join("game.replay")).unwrap().contains("python"));
    json_in(folder.path(), "check game.replay --json");
}

#[test]
fn one_heuristic_in_python_serves_tiles_and_a_teachers_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let misplaced = "def h(node, problem):\n    return sum(a != b and a != 0 for a, b in zip(node, problem.goal))";
    std::fs::write(folder.path().join("h.py"), misplaced).unwrap();
    std::fs::write(folder.path().join("jugs.py"), include_str!("../../../docs/examples/jugs.py"))
        .unwrap();
    let solved = |words: &str| json_in(folder.path(), &format!("solve {words} --json"));
    assert_eq!(solved("five-moves --script h.py"), solved("five-moves --heuristic misplaced"));
    let poured = solved("jugs.py --algo bfs");
    assert_eq!((&poured["cost"], &poured["path"][0]), (&6.into(), &"(0, 0)".into()));
    assert_eq!(solved("jugs.py --script h.py")["found"], poured["found"]);
}
