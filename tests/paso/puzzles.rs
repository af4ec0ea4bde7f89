//! Sliding tiles, Paul's round, and the searches with a limit or two ends: known figures, and plain
//! searches written out a second time.

use std::collections::{HashMap, VecDeque};

use paso::compare::Walk;
use paso::experiment::{Contender, Experiment, effective_branching};
use paso::figure::SearchTree;
use paso::graph::Node;
use paso::search::{Bags, Quest, RecordedSearch, Workspace};
use paso::tiles::{Tiles, Tray};
use paso::trace::Budget;
use paso::world::{Sample, World};
use paso::{Algorithm, Cost, Distance, End, Lang, Maze, Options, Pos, Solution, Stop, Tile};
use proptest::prelude::*;
use serde_json::json;

use crate::commands::{json, json_in, within};
use crate::referee::{millionths, moves, referee};
use crate::support::*;

fn solved(world: &World, options: Options) -> Result<Solution<Node>, Stop> {
    Quest::new(world, options).unwrap().search(
        options,
        &mut Workspace::default(),
        &mut Budget(300_000),
    )
}

fn guessing(algorithm: Algorithm, distance: Distance, world: &World) -> Options {
    let mut options = running(algorithm, world);
    (options.heuristic, options.collect) = (Some(distance), world.is_maze());
    options
}

/// The fewest moves to the goal from every state within `most` of it, on plain lists of tiles.
fn moves_to_goal(tiles: &Tiles, most: u32) -> HashMap<Vec<usize>, u32> {
    let name = tiles.tray.name(tiles.goal);
    let columns = name.split('/').next().unwrap().split_whitespace().count();
    let goal = laid_out(tiles.tray, tiles.goal);
    let (mut known, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    while let Some(state) = queue.pop_front().filter(|state| known[state] < most) {
        let (gap, moves) = (state.iter().position(|&tile| tile == 0).unwrap(), known[&state]);
        let apart = |place: usize| {
            (place % columns).abs_diff(gap % columns) + (place / columns).abs_diff(gap / columns)
        };
        for place in (0..state.len()).filter(|&place| apart(place) == 1) {
            let mut next = state.clone();
            next.swap(gap, place);
            known.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                moves + 1
            });
        }
    }
    known
}

fn laid_out(tray: Tray, state: Node) -> Vec<usize> {
    tray.places().map(|place| tray.tile(state, place)).collect()
}

/// The cheapest walk from a cell over some bags, by Dijkstra's algorithm on plain values.
fn cheapest_round(maze: &Maze, from: Pos, bags: Vec<Pos>) -> Option<u64> {
    let onward = |(cell, left): &(Pos, Vec<Pos>)| {
        let step = |(to, cost): (Pos, u64)| {
            ((to, Vec::from_iter(left.iter().copied().filter(|&bag| bag != to))), cost)
        };
        Vec::from_iter(moves(maze, *cell, Options::default()).into_iter().map(step))
    };
    pathfinding::prelude::dijkstra(&(from, bags), onward, |(_, left)| left.is_empty())
        .map(|(_, cost)| cost)
}

fn bags_of(maze: &Maze) -> Vec<Pos> {
    maze.cells().filter(|&cell| maze.tile(cell) == Tile::Dot).collect()
}

#[test]
fn the_textbook_positions_take_26_and_31_moves() {
    for (name, start, moves) in
        [("eight", "7 2 4 / 5 _ 6 / 8 3 1", 26), ("hardest", "8 6 7 / 2 5 4 / 3 _ 1", 31)]
    {
        for how in ["", "--heuristic misplaced", "--algo ida", "--algo bfs", "--algo bidirectional"]
        {
            let told = json(&format!("solve {name} --json {how}"));
            assert_eq!((&told["cost"], &told["path"][0]), (&json!(moves), &json!(start)), "{how}");
            assert_eq!(told["path"].as_array().unwrap().len(), moves + 1);
        }
    }
    let told = json("solve eight --algo ida --json");
    assert_eq!(
        (&told["limits"], &told["path"][26]),
        (&json!([18, 20, 22, 24, 26]), &json!("_ 1 2 / 3 4 5 / 6 7 8"))
    );
    assert_eq!(json("solve five-moves --algo ids --json")["limits"], json!([0, 1, 2, 3, 4, 5]));
}

#[test]
fn the_8_puzzle_has_181_440_states_and_just_those_are_solvable() {
    let mut tiles = Tiles::solved(Tray::new(3, 3).unwrap());
    let known = moves_to_goal(&tiles, u32::MAX);
    assert_eq!(
        (known.len(), tiles.tray.states(), known.values().max()),
        (181_440, 181_440, Some(&31))
    );
    for seed in 0..300 {
        let mut state = laid_out(tiles.tray, tiles.shuffled(50 + seed % 2, seed as u64).start);
        state.swap(seed % 9, seed / 9 % 9);
        tiles.start = tiles.tray.state(&format!("{state:?}")).unwrap();
        assert_eq!(tiles.is_solvable(), known.contains_key(&state), "{state:?}");
    }
}

#[test]
fn an_unsolvable_start_is_answered_at_once_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.puzzle"),
        "start: 1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 _",
    )
    .unwrap();
    for algo in ["astar", "bfs", "ids", "ida", "bidirectional"] {
        let told = json_in(folder.path(), &format!("solve a.puzzle --json --algo {algo}"));
        assert_eq!((&told["cost"], &told["expanded"]), (&json!(null), &json!(0)));
        assert!(told["reason"].as_str().unwrap().contains("1 swap away and the gap 0 steps"));
    }
}

#[test]
fn the_newer_searches_on_the_textbook_graphs() {
    let told = json("solve romania --algo ida --json");
    assert_eq!(
        (&told["cost"], &told["limits"]),
        (&json!(418), &json!([366, 393, 413, 415, 417, 418]))
    );
    let told = json("solve romania --algo ids --json");
    assert_eq!(
        (&told["cost"], &told["best_cost"], &told["limits"]),
        (&json!(450), &json!(418), &json!([0, 1, 2, 3]))
    );
    assert_eq!(json("solve shortcut --algo ida --json")["cost"], 6);
    // The two ends first meet at M, which is not on the cheapest path.
    let world =
        World::from(graph("start: S\ngoal: G\nS - M: 5\nM - G: 5\nS - A: 3\nA - B: 3\nB - G: 3"));
    let run = audited(world.clone(), running(Algorithm::Bidirectional, &world));
    let mut meetings = Vec::from_iter(
        (0..=run.steps.last_line()).filter_map(|line| Some(run.at(line).meeting()?.1)),
    );
    meetings.dedup();
    assert_eq!(
        (meetings, run.cost()),
        (vec![Cost::whole(10), Cost::whole(9)], Some(Cost::whole(9)))
    );
}

#[test]
fn going_to_the_nearest_bag_is_dearer_than_the_best_round() {
    let maze = named("round");
    let best = cheapest_round(&maze, maze.goals()[0], bags_of(&maze)).unwrap() / 1_000_000;
    let hasty = json("solve round --collect --algo nearest --json");
    assert_eq!(json("solve round --collect --json")["cost"], best);
    assert!(hasty["best_cost"] == best && hasty["cost"].as_u64().unwrap() > best);
}

#[test]
fn what_cannot_be_searched_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (words, cause) in [
        ("solve round --collect --algo bidirectional", "a round can end at any bag"),
        ("solve city --collect", "at most 30 bags"),
        ("solve wall --algo nearest", "is for a round"),
        ("solve eight --algo jps", "this is a puzzle"),
        ("solve eight --heuristic octile", "Choose from: manhattan, misplaced, zero"),
        ("solve towns --algo ida --goal-test add", "cannot go with"),
        ("chase eight", "only searches can run"),
        ("solve fifteen --algo bfs --budget 5000", "paso: The search outgrew its budget after"),
        (
            "solve fifteen --algo dijkstra --budget 5000",
            "10\u{a0}461\u{a0}394\u{a0}944\u{a0}000 states",
        ),
        ("solve hardest --algo ids --budget 50000", "Each pass takes about"),
    ] {
        let ran = within(folder.path(), words);
        assert!(ran.code == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn a_solution_is_played_even_if_its_recording_was_cut_short() {
    let world = Sample::named("hardest").unwrap().world();
    let (options, quest) = (Options::default(), Quest::new(&world, Options::default()).unwrap());
    let run = RecordedSearch::new(quest.clone(), options, Budget(500));
    assert!(run.remark.clone().unwrap().text(Lang::En).contains("all 181\u{a0}440 states"));
    assert_eq!(Walk::of(&quest, options, Some(&paso::compare::Run::Search(run))).moves(), 31);
}

#[test]
fn a_folded_tree_fits_its_room_and_keeps_the_current_node_with_its_children() {
    let (world, room) = (Sample::named("eight").unwrap().world(), egui::vec2(700.0, 320.0));
    for algorithm in [Algorithm::AStar, Algorithm::Dfs, Algorithm::Ida] {
        let run = RecordedSearch::new(
            Quest::new(&world, Options::default()).unwrap(),
            running(algorithm, &world),
            Budget(1_500),
        );
        for at in (0..=run.steps.last_step()).map(|step| run.after(step)) {
            let tree = SearchTree::around(at, room);
            assert!((tree.size - room).max_elem() <= 0.0);
            let fresh = at.step_events().into_iter().filter_map(|event| event.opened());
            assert!(fresh.chain(at.current()).all(|entry| tree.card(entry.number).is_some()));
            for (place, card) in tree.cards.iter().enumerate() {
                assert!(tree.cards[..place].iter().all(|other| !other.rect.intersects(card.rect)));
            }
        }
    }
}

#[test]
fn the_experiment_on_depth_ranks_the_searches_and_gives_their_branching() {
    // The textbook's example: 52 nodes for a solution at depth 5.
    assert_eq!(format!("{:.2}", effective_branching(52, 5)), "1.92");
    let searches = ["bfs", "astar misplaced", "astar", "ida"].map(String::from);
    let Experiment { mut table, trials } =
        Experiment::depth(Contender::read_all(&searches).unwrap(), 1);
    trials
        .take(4 * 7)
        .for_each(|trial| trial.unwrap().into_iter().for_each(|sample| table.add(sample)));
    let at_depth_14 =
        |chart: usize| [0, 1, 2, 3].map(|search| table.mean(6, 4 * chart + search).unwrap());
    let [expanded, most_open, branching] = [0, 1, 2].map(at_depth_14);
    assert!(expanded[0] > expanded[1] && expanded[1] > expanded[2]);
    assert!(most_open[3] < 15.0 && most_open[0] > 1_000.0);
    assert_eq!(branching[0], effective_branching(expanded[0] as usize, 14));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn on_tiles_every_optimal_search_takes_the_fewest_moves_and_no_h_is_too_high(tiles in any_tiles(9)) {
        use Algorithm::*;
        let (known, world) = (moves_to_goal(&tiles, 9), World::from(tiles.clone()));
        let fewest = known[&laid_out(tiles.tray, tiles.start)];
        let blind = [Bfs, Dijkstra, Ids, Bidirectional].map(|algorithm| running(algorithm, &world));
        let distances = [Distance::Manhattan, Distance::Misplaced, Distance::Zero];
        let informed = [AStar, Ida].map(|algorithm| distances.map(|distance| guessing(algorithm, distance, &world)));
        for options in blind.into_iter().chain(informed.into_iter().flatten()) {
            let found = solved(&world, options).unwrap();
            prop_assert_eq!(found.cost, Some(Cost::whole(fewest)));
            let left = Vec::from_iter(found.path.iter().map(|&state| known[&laid_out(tiles.tray, state)]));
            prop_assert_eq!(left, Vec::from_iter((0..=fewest).rev()));
        }
        for distance in distances {
            for entry in audited(world.clone(), guessing(AStar, distance, &world)).events().filter_map(|event| event.opened()) {
                prop_assert!(known.get(&laid_out(tiles.tray, entry.node)).is_none_or(|&moves| entry.h <= Cost::whole(moves)));
            }
        }
    }

    #[test]
    fn on_a_round_every_optimal_search_is_cheapest_and_no_h_is_too_high(maze in any_round()) {
        let (bags, world) = (bags_of(&maze), World::from(maze.clone()));
        let best = cheapest_round(&maze, maze.goals()[0], bags.clone());
        for distance in [Distance::SpanningTree, Distance::Farthest, Distance::Count, Distance::Zero] {
            let run = audited(world.clone(), guessing(Algorithm::AStar, distance, &world));
            prop_assert_eq!(run.cost().map(millionths), best);
            for entry in run.events().filter_map(|event| event.opened()).take(25) {
                let left = Bags::left_in(entry.node).iter().map(|bag| bags[bag]).collect();
                prop_assert!(Some(millionths(entry.h)) <= cheapest_round(&maze, entry.node.cell(), left));
            }
        }
        for algorithm in [Algorithm::Dijkstra, Algorithm::Ida] {
            let found = solved(&world, guessing(algorithm, Distance::SpanningTree, &world));
            prop_assert_eq!(found.unwrap().cost.map(millionths), best);
        }
        let hasty = audited(world.clone(), guessing(Algorithm::Nearest, Distance::Zero, &world));
        prop_assert_eq!(hasty.shortfall().map(|(best, _)| best).or(hasty.cost()).map(millionths), best);
    }

    #[test]
    fn on_a_maze_the_newer_searches_agree_with_dijkstra(maze in any_maze(), eight: bool) {
        let world = World::from(maze.clone());
        for algorithm in NEWER {
            let mut options = running(algorithm, &world);
            options.moves = if eight { paso::Moves::Eight } else { paso::Moves::Four };
            // Without a closed list, an open floor has too many paths to try.
            let Ok(found) = solved(&world, options) else {
                prop_assert_ne!(algorithm, Algorithm::Bidirectional);
                continue;
            };
            if algorithm == Algorithm::Ids {
                let onward = |&cell: &Pos| moves(&maze, cell, options).into_iter().map(|(to, _)| to);
                let shortest = pathfinding::prelude::bfs(&maze.starts()[0], onward, |cell| maze.goals().contains(cell));
                prop_assert_eq!(found.path.len(), shortest.unwrap_or_default().len());
            } else {
                prop_assert_eq!(found.cost.map(millionths), referee(&maze, maze.starts()[0], maze.goals(), options));
            }
            let price = |pair: &[Node]| moves(&maze, pair[0].cell(), options).into_iter().find(|step| step.0 == pair[1].cell()).unwrap().1;
            prop_assert_eq!(found.path.windows(2).map(price).sum::<u64>(), found.cost.map_or(0, millionths));
        }
    }

    #[test]
    fn on_a_graph_the_newer_searches_agree_with_dijkstra(graph in any_graph()) {
        let onward = |&node: &Node| Vec::from_iter(graph.links_by_name().from(node).iter().map(|&(to, cost)| (to, millionths(cost))));
        let is_goal = |node: &Node| graph.goals().contains(node);
        for start in graph.nodes() {
            let mut world = World::from(graph.clone());
            world.place(End::Start, start);
            let start = world.graph().unwrap().start().unwrap();
            let is_goal = |node: &Node| is_goal(node) && world.graph().unwrap().goals().contains(node);
            let best = pathfinding::prelude::dijkstra(&start, onward, is_goal).map(|(_, cost)| cost);
            let shortest = pathfinding::prelude::bfs(&start, |node| onward(node).into_iter().map(|(to, _)| to), is_goal);
            let [ids, ida, both] = NEWER.map(|algorithm| audited(world.clone(), running(algorithm, &world)));
            prop_assert_eq!(ids.result.unwrap().path.len(), shortest.unwrap_or_default().len());
            prop_assert_eq!(both.cost().map(millionths), best);
            prop_assert_eq!(ida.shortfall().map(|(best, _)| best).or(ida.cost()).map(millionths), best);
            prop_assert!(ida.shortfall().is_none() || !ida.audit.too_high.is_empty());
        }
    }
}
