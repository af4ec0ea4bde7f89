//! Searches on graphs: the figures that courses publish, a referee, and graphs in lessons and links.

use paso::explain::StepRow;
use paso::graph::{Graph, Node, Table};
use paso::notebook::{Link, Notebook, Pane, Position, check};
use paso::search::{Flaw, Review};
use paso::world::{Sample, World};
use paso::{Algorithm, Cost, End, GoalTest, Lang, Options, Ties};
use proptest::prelude::*;
use serde_json::json;

use crate::commands::{json, within};
use crate::support::*;

fn sample(name: &str) -> World {
    Sample::named(name).unwrap().world()
}

#[test]
fn the_reference_costs_and_orders_come_out() {
    for (words, cost, order) in [
        ("towns", 11.0, "El Puerto, Arenal, Bosque, Cruce, Faro"),
        ("towns --tree", 11.0, "El Puerto, Arenal, Bosque, Cruce, Cruce, Faro"),
        ("towns --goal-test add", 16.0, "El Puerto, Arenal"),
        ("towns --algo dijkstra", 11.0, "El Puerto, Bosque, Arenal, Cruce, Dique, Faro"),
        ("towns --algo greedy", 13.0, "El Puerto, Cruce, Faro"),
        ("towns --algo bfs", 16.0, "El Puerto, Arenal, Bosque, Cruce"),
        ("towns --algo dfs", 19.5, "El Puerto, Arenal, Cruce, Bosque, Dique, Faro"),
        ("shortcut", 8.0, "S, B, C, D, A"),
        ("shortcut --reopen", 6.0, "S, B, C, D, A, C"),
        ("shortcut --tree", 6.0, "S, B, C, D, A, C"),
        ("romania", 418.0, "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti"),
        ("romania --algo greedy", 450.0, "Arad, Sibiu, Fagaras"),
    ] {
        let found = json(&format!("solve {words} --json"));
        assert_eq!(
            (found["cost"].as_f64(), &found["order"]),
            (Some(cost), &json!(Vec::from_iter(order.split(", ")))),
            "{words}"
        );
    }
}

#[test]
fn the_commands_take_names_and_give_them_back() {
    let found = json("solve romania --from iasi --to Urziceni --heuristic zero --json");
    assert_eq!(
        (&found["path"], &found["most_open"]),
        (&json!(["Iasi", "Vaslui", "Urziceni"]), &json!(2))
    );
    assert_eq!(
        json("audit shortcut --json"),
        json!({ "admissible": true, "consistent": false, "too_high": [], "inconsistent": [["A", "C"]] })
    );
    assert_eq!(json("audit romania --json")["consistent"], true);
    assert_eq!(json("audit shortcut --to C --json")["too_high"], json!(["A", "C"]));

    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| within(folder.path(), words);
    for flags in ["", "--tree", "--goal-test add", "--algo dfs", "--algo bfs --order written"] {
        std::fs::write(folder.path().join("trace"), run(&format!("trace towns {flags}")).out)
            .unwrap();
        assert_eq!(run(&format!("diff towns trace {flags}")).code, 0, "{flags}");
    }
    std::fs::write(folder.path().join("trace"), "El Puerto\ncruce\nFaro\n").unwrap();
    let greedy = run("diff towns trace --json");
    assert!(
        greedy.code == 1
            && greedy.out.contains(r#""mistake":"lowest-h""#)
            && greedy.out.contains(r#""ours":"Arenal""#),
        "{}",
        greedy.out
    );

    for (words, cause) in [
        ("solve towns --from Nowhere", "called “Nowhere”"),
        ("solve towns --heuristic h2", "no table h2"),
        ("solve towns --heuristic manhattan", "is for a maze"),
        ("solve towns --algo jps", "is for a maze"),
        ("solve wall --order written", "is for a graph"),
        ("solve wall --from Arad", "a column and a row"),
        ("solve island --tree --algo bfs", "too many paths"),
        ("chase towns", "needs a maze"),
        ("audit wall", "needs a graph"),
        ("render towns --show map --out x.svg", "needs a maze"),
        ("convert towns x.maze", ".graph, .dot, .csv"),
    ] {
        let ran = run(words);
        assert!(ran.code == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

fn taken(text: &str, change: impl FnOnce(&mut Options)) -> String {
    let world = World::from(graph(text));
    let mut options = Options::usual_on(&world);
    change(&mut options);
    let names = audited(world.clone(), options)
        .taken()
        .map(|node| world.graph().unwrap().name(node).to_owned())
        .collect::<Vec<_>>();
    names.join(" ")
}

#[test]
fn each_convention_has_its_own_order() {
    let star =
        "start: S\ngoal: G\nnode: G\nS -> n10: 2\nS -> Él: 1\nS -> n2: 2\nS -> f: 2\nh(Él) = 1";
    for (ties, order) in [
        (Ties::Name, "S Él f n2 n10"),
        (Ties::LowH, "S f n2 n10 Él"),
        (Ties::Fifo, "S Él f n2 n10"),
        (Ties::Lifo, "S n10 n2 f Él"),
    ] {
        assert_eq!(taken(star, |options| options.ties = ties), order, "{ties}");
    }
    let blind = |algorithm, order: &str| {
        taken(star, |options| {
            (options.algorithm, options.order) = (algorithm, order.parse().unwrap())
        })
    };
    assert_eq!(
        [blind(Algorithm::Bfs, "name"), blind(Algorithm::Dfs, "name")],
        ["S Él f n2 n10"; 2]
    );
    assert_eq!(
        [blind(Algorithm::Bfs, "written"), blind(Algorithm::Dfs, "written")],
        ["S n10 Él n2 f", "S f n2 Él n10"]
    );
}

#[test]
fn a_dearer_path_is_blamed_on_its_true_cause() {
    let blame = |world: World, goal_test| {
        let mut options = Options::usual_on(&world);
        options.goal_test = goal_test;
        audited(world, options).shortfall().map(|(_, flaw)| flaw)
    };
    assert_eq!(blame(sample("towns"), GoalTest::Take), None);
    assert_eq!(blame(sample("towns"), GoalTest::Add), Some(Flaw::StopsEarly));
    assert_eq!(blame(sample("shortcut"), GoalTest::Take), Some(Flaw::Inconsistent));
    assert_eq!(
        blame(graph("start: S\ngoal: G\nS A 1\nA G 1\nS G 3\nh(A) = 9").into(), GoalTest::Take),
        Some(Flaw::TooHigh)
    );
}

#[test]
fn the_exam_table_has_both_lists_after_each_step() {
    let (world, mut options) = (sample("shortcut"), Options::usual_on(&sample("shortcut")));
    options.reopen = true;
    let run = audited(world, options);
    let rows = StepRow::all(run.after(5), Lang::En).into_iter().map(|row| row.join(" | "));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "Step | Taken | Open list (F) | Closed list",
            "0 | – | S (2) | –",
            "1 | S (2) | B (3), D (5), A (6) | S",
            "2 | B (3) | C (5), D (5), A (6) | S, B",
            "3 | C (5) | D (5), A (6), G (8) | S, B, C",
            "4 | D (5) | A (6), G (8) | S, B, C, D",
            "5 | A (6) | C (3), G (8) | S, B, D, A",
        ]
    );
}

fn millionths(cost: Cost) -> u64 {
    (cost.to_f64() * 1e6).round() as u64
}

/// From the edges as they were written, without Paso's own lists of neighbours.
fn referee(graph: &Graph, from: Node) -> Option<u64> {
    let next = |&node: &Node| {
        let ends = graph
            .edges()
            .iter()
            .filter(move |edge| edge.from == node || (edge.is_two_way && edge.to == node));
        ends.map(move |edge| {
            (if edge.from == node { edge.to } else { edge.from }, millionths(edge.cost))
        })
    };
    pathfinding::prelude::dijkstra(&from, next, |node| graph.goals().contains(node))
        .map(|(_, cost)| cost)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_path_is_real_and_is_the_cheapest_unless_it_is_flagged((graph, options) in any_graph_search()) {
        let (run, start) = (audited(graph.clone(), options), graph.start().unwrap());
        let found = run.result.clone().unwrap();
        prop_assert_eq!(run.shortfall().map(|(best, _)| best).or(found.cost).map(millionths), referee(&graph, start));
        if let Some(cost) = found.cost {
            let steps = found.path.windows(2).map(|pair| millionths(graph.cost(pair[0], pair[1]).unwrap()));
            prop_assert_eq!(steps.sum::<u64>(), millionths(cost));
            prop_assert!(found.path[0] == start && graph.is_goal(*found.path.last().unwrap()));
        }
    }

    #[test]
    fn the_audit_agrees_with_the_referee(graph in any_graph()) {
        let review = Review::new(&graph, Options::default());
        let is_too_high = |&node: &Node| referee(&graph, node).is_some_and(|cost| millionths(graph.h(Table::H, node)) > cost);
        prop_assert_eq!(review.too_high, Vec::from_iter(graph.nodes().filter(is_too_high)));
    }
}

#[test]
fn a_lesson_runs_on_graphs_and_keeps_a_students_changes() {
    let text = [
        fenced(&["define = 'own'", "graph = \"\"\"\nstart: S\ngoal: G\nS - A: 1\nA - G: 2.125\n\"\"\""]),
        fenced(&["show = 'astar'", "id = 'one'", "graph = 'own'", "pane = 'table'"]),
        fenced(&["show = 'side-by-side'", "id = 'two'", "graph = 'romania'", "right-tree = true"]),
        "From [S](#one.start) for [3.125](#one.cost); [418](#two.cost) and [450](#two.right-cost).\n".to_owned(),
    ];
    let mut lesson = notebook(&text.concat());
    assert_eq!(check(&lesson).faults, []);

    let cell = lesson.document.cell("two").unwrap().clone();
    let mut setup = lesson.setup(&cell).unwrap();
    setup.world.place(End::Start, setup.world.graph().unwrap().named("Lugoj").unwrap());
    setup.sides.search.goal_test = GoalTest::Add;
    lesson.change(&cell, &setup);
    let saved = Notebook::read_saved(lesson.write().unwrap().as_bytes()).unwrap();
    assert_eq!(saved.setup(&cell), Some(setup.clone()));

    let position = Position { pane: Some(Pane::Tree), ..Position::default() };
    let (code, _) = Link::code_for(&lesson, None, &cell, position.clone()).unwrap();
    let link = Link::read(&code).unwrap().unwrap();
    assert_eq!(
        (&code[..6], link.setup.clone(), link.position.clone()),
        ("paso2-", Some(setup), position)
    );
    assert_eq!(check(&notebook(&link.alone().unwrap())).faults, []);
}

#[test]
fn what_needs_a_maze_refuses_a_graph_and_does_not_get_one_by_sharing() {
    for keys in [
        &["show = 'city'"][..],
        &["ask = 'move'", "id = 'q'"],
        &["show = 'side-by-side'", "right = 'next-step'"],
        &["show = 'side-by-side'", "mode = 'race'"],
    ] {
        let faults = check(&notebook(&fenced(&[keys, &["graph = 'towns'"]].concat()))).faults;
        assert!(faults[0].message.to_string().contains("needs a maze"), "{keys:?}: {faults:?}");
    }
    let cells = [&["show = 'side-by-side'", "id = 'free'"], &["ask = 'move'", "id = 'asked'"]];
    let mut lesson =
        notebook(&cells.map(|keys| fenced(&[&keys[..], &["maze = 'wall'"]].concat())).concat());
    let [free, asked] = ["free", "asked"].map(|id| lesson.document.cell(id).unwrap().clone());
    let authors = lesson.setup(&free).unwrap();
    lesson.change(&free, &authors.moved_to(sample("towns")));
    assert_eq!(
        [&free, &asked].map(|cell| lesson.setup(cell).unwrap().world),
        [sample("towns"), sample("wall")]
    );
    lesson.change(&free, &lesson.setup(&free).unwrap().moved_to(sample("wall")));
    assert_eq!((lesson.setup(&free), lesson.work.is_empty()), (Some(authors), true));
}
