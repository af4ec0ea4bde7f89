//! Questions on every search and every space, as an exercise sheet sets them.

use paso::mistake::Mistake;
use paso::notebook::Notebook;
use paso::question::{Answer, Task, Verdict};
use paso::setup::Setup;
use paso::trace::Budget;
use proptest::prelude::*;

use crate::support::{any_maze, seeded};

fn read(keys: &str) -> Result<(Box<dyn Task>, Setup), String> {
    let notebook =
        Notebook::read_alone(format!("```paso\nid = 'q'\n{keys}\n```").as_bytes()).unwrap();
    let faults = &notebook.document.blocks[0].faults;
    let cell = notebook.document.cell("q").ok_or_else(|| faults[0].message.to_string())?;
    let setup = notebook.setup(cell);
    let task = cell
        .activity
        .question
        .as_ref()
        .unwrap()
        .ask
        .set(setup.as_ref())
        .map_err(|cause| cause.to_string())?;
    Ok((task, setup.unwrap_or(Setup::new(crate::support::named("wall")))))
}

#[track_caller]
fn task(keys: &str) -> Box<dyn Task> {
    read(keys).unwrap().0
}

/// Its part marks, and its mistakes.
fn marked(task: &dyn Task, fields: &[&str]) -> (String, Vec<Mistake>) {
    let answer = Answer::typed(fields.iter().copied());
    let [right, parts] = task.parts(&answer);
    (
        if task.mark(&answer).is_right() { "right".to_owned() } else { format!("{right}/{parts}") },
        task.mistakes(&answer),
    )
}

#[track_caller]
fn earns(task: &dyn Task, fields: &[&str], mark: &str, mistakes: &[Mistake]) {
    assert_eq!(
        marked(task, fields),
        (mark.to_owned(), mistakes.to_vec()),
        "{:?}",
        task.mark(&Answer::typed(fields.iter().copied()))
    );
}

const DIAMOND: &str = "graph = '''\nstart: S\ngoal: G\nS -> A: 1\nS -> B: 1\nA -> G: 5\nB -> C: 1\nC -> G: 1\nh(S) = 2\nh(A) = 1\nh(B) = 1\nh(C) = 1\n'''";

#[test]
fn an_order_is_read_however_it_is_written() {
    let lettered = task(&format!("ask = 'order'\n{DIAMOND}"));
    for order in [
        "S, A, B, C, G",
        "SABC",
        "s a b c g.",
        "S → A → B → C",
        "S-A-B-C-G",
        "[S;A;B;C]",
        "S->A->B->C",
        "(S, A, B, C)",
    ] {
        earns(&*lettered, &[order, "S B C G"], "right", &[]);
    }
    let towns = task("ask = 'order'\ngraph = 'towns'");
    let order = "el puerto arenal, Bosque - Cruce; FARO";
    assert_eq!(towns.slips(&Answer::typed([order, "El Puerto"])), [1]);
    assert_eq!(
        towns.unreadable(&Answer::typed(["El Puerto, Arenal, Zeta"])).unwrap().to_string(),
        "“Zeta” is not a node of this graph."
    );
    let maze = task("ask = 'order'\nmaze = 'S.G'");
    for cells in [
        "(0,0) (1,0) (2,0)",
        "0,0; 1,0; 2,0",
        "(0, 0), (1, 0), (2, 0)",
        "(0,0)→(1,0)→(2,0)",
        "(0,0)(1,0)(2,0)",
    ] {
        earns(&*maze, &[cells, cells], "right", &[]);
    }
    let tiles = task("ask = 'order'\npuzzle = '1 2 3 / 4 5 6 / 7 _ 8'");
    earns(&*tiles, &["123/456/7_8", "1 2 3 4 5 6 7 0 8, 123456780"], "right", &[]);
}

#[test]
fn wrong_orders_are_named() {
    let astar = task(&format!("ask = 'order'\n{DIAMOND}"));
    earns(&*astar, &["S B A C G", "S B C G"], "1/2", &[Mistake::WrongTies]);
    earns(&*astar, &["S A B C G", "S A G"], "1/2", &[]);
    earns(&*astar, &["S A G", "S A G"], "0/2", &[Mistake::LowestH, Mistake::EarlyGoal]);
    earns(&*astar, &["", ""], "0/2", &[]);
    earns(
        &*task(&format!("ask = 'order'\nfree-ties = true\n{DIAMOND}")),
        &["S B A C", "S B C G"],
        "right",
        &[],
    );
    earns(
        &*task(&format!("ask = 'order'\nalgo = 'dfs'\n{DIAMOND}")),
        &["S A B G", "S A G"],
        "1/2",
        &[Mistake::QueueForStack],
    );
    earns(
        &*task(&format!("ask = 'order'\nalgo = 'bfs'\n{DIAMOND}")),
        &["S B A G", "S A G"],
        "1/2",
        &[],
    );
    let reopening = task("ask = 'order'\ngraph = 'shortcut'\nreopen = true");
    assert_eq!(marked(&*reopening, &["S B C D A C", ""]).1, []);
    assert_eq!(
        marked(&*reopening, &["S B C D A G", ""]).1,
        [Mistake::NoReparent, Mistake::NoReopening]
    );
    let towns = task("ask = 'order'\ngraph = 'towns'");
    assert_eq!(
        marked(&*towns, &["El Puerto, Bosque, Arenal, Cruce, Dique, Faro", ""]).1,
        [Mistake::LowestG]
    );
}

#[test]
fn one_slip_in_a_table_costs_one_row() {
    let table = task(&format!("ask = 'table'\n{DIAMOND}"));
    earns(
        &*table,
        &["S", "B(2), A(2)", "A (2)", "B=2; G: 6", "B", "C 2+1=3 G 6", "C", "S→B→C→G (3)", "G"],
        "right",
        &[],
    );
    // He adds wrongly once, and carries that on.
    earns(
        &*table,
        &["S", "A 2, B 3", "A", "B 3, G 6", "B", "C 4, G 6", "C", "G 4", "G"],
        "4/5",
        &[],
    );
    // So wrongly that his search takes another way, and is shorter.
    earns(&*table, &["S", "A 2, B 9", "A", "B 9, G 6", "G"], "4/5", &[]);
    earns(
        &*table,
        &["S", "A 2, B 2", "B", "A 2, C 3", "A", "C 3, G 6", "C", "G 3", "G"],
        "4/5",
        &[Mistake::WrongTies],
    );
    earns(&*table, &["S", "A 2, B 2", "A", "B 2, G 6"], "2/5", &[Mistake::EarlyGoal]);
    earns(&*table, &["S", "A 2, B 2, G 0", "G"], "1/5", &[]);
    earns(&*table, &["S", "–"], "0/5", &[]);
    let stack = task(&format!("ask = 'table'\nalgo = 'dfs'\n{DIAMOND}"));
    earns(&*stack, &["S", "A B", "A", "B G", "G"], "right", &[]);
    let queue = task(&format!("ask = 'table'\nalgo = 'bfs'\n{DIAMOND}"));
    earns(&*queue, &["S", "B A", "B", "A C", "A", "C G", "C", "G", "G"], "3/4", &[]);
}

#[test]
fn numbers_are_facts_or_the_teachers() {
    let cost = task("ask = 'number'\nfact = 'cost'\ngraph = 'towns'\nalgo = 'dfs'");
    for typed in ["19.5", "19,5", " 39/2 ", "19.50"] {
        earns(&*cost, &[typed], "right", &[]);
    }
    earns(&*cost, &["16"], "0/1", &[Mistake::EarlyGoal, Mistake::QueueForStack]);
    assert!(cost.unreadable(&Answer::typed(["NaN"])).is_some());
    let own = task("ask = 'number'\nprompt = 'How many?'\nanswer = 181440");
    ["181440", "181,440", "181.440", "181 440"]
        .iter()
        .for_each(|typed| earns(&*own, &[typed], "right", &[]));
    let near = task("ask = 'number'\nprompt = 'Roughly?'\nanswer = -1.41\nwithin = 0.02");
    assert_eq!(["−1,4", "-1.44"].map(|typed| marked(&*near, &[typed]).0), ["right", "0/1"]);
    earns(
        &*task("ask = 'number'\nprompt = 'Ways?'\nfact = 'solutions'\nproblem = 'queens 6'"),
        &["4"],
        "right",
        &[],
    );
    earns(
        &*task("ask = 'number'\nfact = 'h'\npuzzle = 'eight'\nheuristic = 'misplaced'"),
        &["8"],
        "right",
        &[],
    );
    for fact in [
        "cost",
        "best",
        "expanded",
        "most-open",
        "h",
        "steps",
        "walked",
        "dx",
        "dy",
        "starts",
        "trapped",
        "astar-work",
        "thief-work",
    ] {
        let task = task(&format!("ask = 'number'\nfact = '{fact}'\nmaze = 'wall'"));
        assert!(task.prompt().unwrap().text(paso::Lang::Es).contains('¿'), "{fact}");
        assert_eq!(
            task.examples().unwrap().unwrap().map(|answer| task.mark(&answer).is_right()),
            [true, false],
            "{fact}"
        );
    }
}

#[test]
fn an_audit_wants_a_place_that_shows_it() {
    let audit = task("ask = 'audit'\ngraph = 'shortcut'");
    earns(&*audit, &["yes", "", "no", "A → C"], "right", &[]);
    earns(&*audit, &["yes", "S", "no", "c-a"], "right", &[]);
    earns(&*audit, &["yes", "", "no", "S A"], "3/4", &[]);
    earns(&*audit, &["yes", "", "yes"], "2/4", &[]);
    earns(&*audit, &["no", "A", "yes"], "0/4", &[]);
    assert!(read("ask = 'audit'\nmaze = 'wall'").err().unwrap().ends_with("needs a graph."));
}

#[test]
fn a_graph_is_changed_to_meet_a_challenge() {
    let mislead = task(&format!("ask = 'challenge'\ngoal = 'mislead'\nmost = 1\n{DIAMOND}"));
    earns(&*mislead, &["B", "6"], "right", &[]);
    for fields in [&["B", "2"][..], &["G", "9"], &["A", "0", "B", "9"], &["B", "-9"]] {
        earns(&*mislead, fields, "0/1", &[]);
    }
    let by_cost = task(&format!(
        "ask = 'challenge'\ngoal = 'inconsistent'\nchange = 'cost'\nmost = 1\n{DIAMOND}"
    ));
    earns(&*by_cost, &["S-A", "0.5"], "right", &[]);
    earns(&*by_cost, &["C-G", "0.5"], "0/1", &[]);
}

#[test]
fn a_question_states_its_conventions() {
    let prompt = |keys: &str| {
        task(&format!("ask = 'order'\ngraph = 'towns'\n{keys}")).prompt().unwrap().to_string()
    };
    let usual = prompt("");
    for words in ["Search: A*.", "alphabetical order", "Nothing that is closed", "goal is taken"] {
        assert!(usual.contains(words), "{usual}");
    }
    let others = [
        "tree = true",
        "reopen = true",
        "goal-test = 'add'",
        "ties = 'lifo'",
        "free-ties = true",
        "heuristic = 'zero'",
        "algo = 'dfs'",
        "algo = 'dfs'\norder = 'written'",
        "weight = 2",
        "",
    ];
    assert_eq!(std::collections::BTreeSet::from(others.map(prompt)).len(), others.len());
}

fn any_world() -> impl Strategy<Value = String> {
    let edges = prop::collection::btree_map((0..6_u8, 0..7_u8), (1..5_u8, any::<bool>()), 3..14);
    let graph = (edges, prop::collection::vec(0..6_u8, 7)).prop_map(|(edges, guesses)| {
        let name = |node: u8| char::from(b'A' + node);
        let edges = edges.iter().filter(|((from, to), _)| from < to && *from + *to != 1);
        let lines = edges.map(|(&(from, to), &(cost, both))| {
            format!(
                "{} {} {}: {cost}\nh({0}) = {}\n",
                name(from),
                if both { "-" } else { "->" },
                name(to),
                guesses[usize::from(from)]
            )
        });
        format!(
            "graph = '''\nstart: A\ngoal: G\nA - B: 2\nF - G: 3\n{}'''",
            String::from_iter(lines)
        )
    });
    let tiles = (1..5_usize, 0..99_u64).prop_map(|(moves, seed)| {
        let solved = paso::tiles::Tiles::solved(paso::tiles::Tray::new(3, 2).unwrap());
        format!("puzzle = '''\n{}'''", solved.shuffled(moves, seed))
    });
    let maze = any_maze().prop_map(|maze| format!("maze = '''\n{maze}'''"));
    prop_oneof![4 => graph, 1 => tiles, 2 => maze, 1 => Just("collect = true\nmaze = '''\n._G_.\n'''".to_owned())]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_kind_follows_every_search_on_every_space(
        world in any_world(),
        algo in prop::sample::select(&["astar", "dijkstra", "greedy", "bfs", "dfs", "jps", "ids", "ida", "bidirectional", "nearest"][..]),
        ties in prop::sample::select(&["name", "low-h", "fifo", "lifo"][..]),
        convention in prop::sample::select(&["", "tree = true", "reopen = true", "goal-test = 'add'"][..]),
    ) {
        let keys = format!("algo = '{algo}'\nties = '{ties}'\n{convention}\n{world}");
        let Ok((order, setup)) = read(&format!("ask = 'order'\n{keys}")) else { return Ok(()) };
        let run = setup.record_audited(0, Budget(100_000)).unwrap();
        let clicked = |nodes: Vec<_>| nodes.into_iter().fold(None, |so_far, node| order.pick(so_far.as_ref(), node, true)).unwrap().fields().concat();
        let model = order.examples().unwrap().unwrap()[0].clone();
        prop_assert_eq!(&model.fields()[0], &clicked(run.taken().collect()));
        if let Some(path) = run.result.clone().ok().map(|found| found.path).filter(|path| !path.is_empty() && algo != "jps") {
            prop_assert_eq!(&model.fields()[1], &clicked(path));
        }
        for kind in ["'order'", "'order'\nfirst = 3", "'table'", "'table'\nfirst = 2", "'search'", "'trace'", "'next-cell'\nstep = 2", "'costs'"] {
            let Ok((task, _)) = read(&format!("ask = {kind}\n{keys}")) else { continue };
            let Ok(Some([right, wrong])) = task.examples() else { continue };
            prop_assert!(task.mark(&right).is_right() && task.is_complete(&right), "{} {:?} {:?}", kind, right, task.mark(&right));
            prop_assert!(matches!(task.mark(&wrong), Verdict::Wrong(_)), "{} {:?}", kind, wrong);
            prop_assert!(task.mistakes(&right).is_empty() && task.prompt().is_some());
            task.scene(Some(&wrong), false);
        }
    }

    #[test]
    fn any_typing_gets_a_verdict(fields in prop::collection::vec("[SABCGé0-9(),;.=→ -]{0,12}", 0..7)) {
        for kind in ["'order'", "'table'", "'table'\nalgo = 'ida'", "'table'\nalgo = 'bidirectional'", "'audit'", "'number'\nfact = 'cost'"] {
            let (task, answer) = (task(&format!("ask = {kind}\n{DIAMOND}")), Answer::typed(fields.clone()));
            let [right, parts] = task.parts(&answer);
            prop_assert!(right < parts || task.mark(&answer).is_right(), "{}", kind);
        }
    }
}
