//! Checking a search: no right program fails, and each known bug is named.

use paso::Algorithm::{self, AStar, Bfs, Dfs, Dijkstra};
use paso::script::Script;
use paso::text::variant_named;
use paso::trial::{Trial, problems};

use super::{ASTAR, changed, check, programs, searching, words};

const PATHS: &str = include_str!("../../programs/right/astar_paths.py");
const WALKER: &str = "
def search(problem):
    here = problem.start
    g, path, closed = {here: 0}, {here: [here]}, set()
    while not problem.is_goal(here):
        closed.add(here)
        near = [pair for pair in problem.neighbours(here) if pair[0] not in closed]
        if not near:
            return None
        for node, cost in near:
            if node not in g or g[here] + cost < g[node]:
                g[node], path[node] = g[here] + cost, path[here] + [node]
        here = min((node for node, _ in near), key=lambda node: g[node] + problem.h(node))
    return path[here]
";

const BFS: &str = include_str!("../../programs/right/bfs_early.py");
const PUSH: &str = "heapq.heappush(frontier, (new_g + problem.h(other), other))";
const IS_BETTER: &str = "other not in closed and (other not in g or new_g < g[other])";

fn with_own_h(on_a_maze: &str) -> String {
    let own = format!(
        "def h(node, problem):\n    if isinstance(node, str):\n        return problem.h(node)\n    \
         (x, y), (gx, gy), (sx, sy) = node, problem.goal, problem.start\n    return {on_a_maze}\n"
    );
    changed(ASTAR, &[("problem.h(other)", "h(other, problem)"), ("problem.h(start)", "0")])
        + own.as_str()
}

#[track_caller]
fn names(algorithm: Algorithm, code: &str, expected: &[&str]) -> Option<String> {
    let found = check(algorithm, code);
    let named = Vec::from_iter(found.mistakes.iter().map(ToString::to_string));
    (found.failed == 0 || named != expected)
        .then(|| format!("{expected:?}, not {named:?}: {}", words(&found)))
}

#[test]
fn right_searches_pass_in_any_style() {
    for (path, code) in programs("right") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let found = check(variant_named(name.split('_').next().unwrap()).unwrap(), &code);
        assert_eq!(found.failed, 0, "{name}: {}", words(&found));
        assert_eq!(
            words(&found).contains("again"),
            name.contains("class"),
            "{name}: {}",
            words(&found)
        );
    }
    for own in
        ["abs(x - gx) + abs(y - gy)", "max(abs(x - gx), abs(y - gy))", "1.001 * problem.h(node)"]
    {
        assert_eq!(check(AStar, &with_own_h(own)).failed, 0, "{own}");
    }
}

#[test]
fn each_bug_of_order_or_of_g_is_named_in_two_styles() {
    let f = "new_g + problem.h(other)";
    let both = [
        ("lowest-h", (f, "problem.h(other)")),
        ("lowest-g", (f, "new_g")),
        ("h-of-parent", ("problem.h(other)", "problem.h(node)")),
        ("h-too-heavy", ("problem.h(other)", "2 * problem.h(other)")),
        ("h-too-heavy", ("problem.h(other)", "10 * problem.h(other)")),
        ("h-squared", ("problem.h(other)", "problem.h(other) ** 2")),
        ("h-to-start", ("problem.h(other)", "problem.h(problem.start)")),
        ("unit-cost", ("+ cost", "+ 1")),
    ];
    let mut bugs =
        Vec::from_iter(both.iter().flat_map(|&(name, change)| {
            [ASTAR, PATHS].map(|code| (name, changed(code, &[change])))
        }));
    bugs.extend([
        (
            "node-before-f",
            changed(
                ASTAR,
                &[
                    ("(problem.h(start), start)", "(start, 0)"),
                    ("f, node =", "node, f ="),
                    ("(new_g + problem.h(other), other)", "(other, new_g + problem.h(other))"),
                ],
            ),
        ),
        ("append-to-heap", changed(ASTAR, &[("heapq.heappush(frontier, ", "frontier.append(")])),
        ("append-to-heap", changed(PATHS, &[("heappush(frontier, ", "frontier.append(")])),
        ("pop-for-heappop", changed(ASTAR, &[("heapq.heappop(frontier)", "frontier.pop()")])),
        (
            "pop-for-heappop",
            changed(PATHS, &[("= heappop(frontier)", "= frontier.sort() or frontier.pop()")]),
        ),
        (
            "not-pushed-again",
            changed(
                ASTAR,
                &[
                    ("g[other] = new_g", "is_new, g[other] = other not in g, new_g"),
                    (PUSH, &format!("is_new and {PUSH}")),
                ],
            ),
        ),
        ("last-move-only", changed(ASTAR, &[("g[node] + cost", "cost")])),
        ("last-move-only", changed(PATHS, &[("g + cost", "cost")])),
        ("g-built-on-f", changed(ASTAR, &[("g[node] + cost", "f + cost")])),
        ("g-built-on-f", changed(PATHS, &[("g + cost", "f + cost")])),
        (
            "cost-of-cell-left",
            changed(
                ASTAR,
                &[
                    ("closed = set()", "closed, toll = set(), {start: 1}"),
                    ("g[node] + cost", "g[node] + toll[node]"),
                    ("parent[other] = node", "parent[other], toll[other] = node, cost"),
                ],
            ),
        ),
        ("no-reparent", changed(ASTAR, &[(IS_BETTER, "other not in g")])),
    ]);
    let faults = Vec::from_iter(bugs.iter().filter_map(|(name, code)| names(AStar, code, &[name])));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_wrong_h_is_named_and_is_never_called_lowest_g() {
    let wrong: [(&[&str], &str); 7] = [
        (&["h-no-abs"], "x - gx + y - gy"),
        (&["h-no-abs"], "gx - x + gy - y"),
        (&["h-mixed-xy"], "abs(x - gy) + abs(y - gx)"),
        (&["h-mixed-xy"], "problem.h((y, x))"),
        (&["h-to-start"], "abs(x - sx) + abs(y - sy)"),
        (&["h-squared"], "(x - gx) ** 2 + (y - gy) ** 2"),
        (&[], "3 * abs(x - gx) % 5"),
    ];
    let mut faults = Vec::from_iter(
        wrong.iter().filter_map(|(expected, h)| names(AStar, &with_own_h(h), expected)),
    );
    faults.extend(names(
        AStar,
        &changed(ASTAR, &[("problem.h(other)", "problem.h(problem.goal)")]),
        &[],
    ));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_bug_of_the_lists_or_of_the_end_is_named() {
    let early = "new_g = g + cost\n            if problem.is_goal(other):\n                return path + [other]";
    let bugs = [
        (AStar, "no-closed-list", changed(PATHS, &[("closed.add(node)", "pass")])),
        (
            Bfs,
            "no-closed-list",
            changed(BFS, &[("seen.add(node)", "pass"), ("node not in seen", "True")]),
        ),
        (
            AStar,
            "parent-not-improved",
            changed(ASTAR, &[("parent[other] = node", "parent.setdefault(other, node)")]),
        ),
        (AStar, "early-goal", changed(PATHS, &[("new_g = g + cost", early)])),
        (
            Dijkstra,
            "early-goal",
            changed(PATHS, &[("new_g = g + cost", early), (" + problem.h(other)", "")]),
        ),
        (
            AStar,
            "no-stop",
            changed(
                PATHS,
                &[
                    ("closed = set()", "closed, found = set(), None"),
                    ("return path", "found = found or path"),
                    ("return None", "return found"),
                ],
            ),
        ),
        (AStar, "fails-on-empty", changed(ASTAR, &[("while frontier:", "while True:")])),
        (AStar, "path-backwards", changed(ASTAR, &[("path[::-1]", "path")])),
        (
            AStar,
            "path-lacks-end",
            changed(ASTAR, &[("while node is not None", "while node != start")]),
        ),
        (AStar, "path-lacks-end", changed(PATHS, &[("return path", "return path[:-1]")])),
        (AStar, "walker", WALKER.to_owned()),
        (Bfs, "stack-for-queue", changed(BFS, &[("pop(0)", "pop()")])),
        (Dfs, "queue-for-stack", BFS.to_owned()),
    ];
    let faults = Vec::from_iter(
        bugs.iter().filter_map(|(algorithm, name, code)| names(*algorithm, code, &[name])),
    );
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_failure_is_told_at_its_line_with_the_programs_own_numbers() {
    let found = check(AStar, &changed(ASTAR, &[("new_g + problem.h(other)", "problem.h(other)")]));
    let told = words(&found);
    assert!(
        told.starts_with(
            "Noticed at line 19: It ends at the goal, G (F = 10 + 0 = 10), while A (F = 6 + 2 = 8)"
        ) && told.contains("In your frontier they are (0, 'G') and (2, 'A')"),
        "{told}"
    );
    assert!(found.smallest.unwrap().world.to_string().len() < 150);
}

#[test]
fn what_only_looks_like_a_known_bug_is_not_named() {
    let never_called = changed(ASTAR, &[("problem.is_goal(node)", "problem.is_goal")]);
    assert_eq!(names(AStar, &never_called, &[]), None);
    let told = |algorithm, code: &str| words(&check(algorithm, code));
    assert!(
        told(AStar, &changed(ASTAR, &[("path[::-1]", "path.reverse()")]))
            .contains("come to the goal, but returns None")
    );
    assert!(
        told(Algorithm::Ids, BFS).contains("only once")
            && told(Algorithm::Ida, ASTAR).contains("only once")
    );
    let on_mazes = changed(
        ASTAR,
        &[(
            "problem.h(other)",
            "abs(other[0] - problem.goal[0]) + abs(other[1] - problem.goal[1])",
        )],
    );
    assert!(told(AStar, &on_mazes).contains("on a graph a node is a name"));
    assert_eq!(check(AStar, &changed(ASTAR, &[("problem.h(other)", "(0 if str(other) == other else abs(other[0] - problem.goal[0]) + abs(other[1] - problem.goal[1]))")])).failed, 0);
}

#[test]
fn iterative_deepening_must_come_again_to_a_node_by_a_shorter_way() {
    let code = "def search(problem):\n    for limit in range(12):\n        stack, seen = [[problem.start]], {problem.start}\n        \
        while stack:\n            path = stack.pop()\n            if problem.is_goal(path[-1]):\n                return path\n            \
        for node, _ in problem.neighbours(path[-1])[::ORDER]:\n                if len(path) <= limit and node not in seen:\n                    \
        seen.add(node)\n                    stack.append(path + [node])";
    for order in ["1", "-1"] {
        assert!(
            words(&check(Algorithm::Ids, &code.replace("ORDER", order)))
                .contains("the shortest has")
        );
    }
}

#[test]
fn a_question_on_reopening_needs_it() {
    let mut setup = searching(AStar);
    setup.sides.search.reopen = true;
    let try_out = |code: &str| {
        Trial { script: Script::python(code), setup: setup.clone(), is_on_own_world: false }
            .findings()
    };
    assert_eq!(try_out(include_str!("../../programs/right/astar_min.py")).failed, 0);
    let found = try_out(ASTAR);
    assert_eq!(
        (found.failed, found.mistakes.iter().map(ToString::to_string).collect()),
        (1, vec!["no-reopening".to_owned()]),
        "{}",
        words(&found)
    );
}

/// Homework that is out is marked on them.
#[test]
fn the_problems_never_change_and_their_h_is_consistent() {
    let all = problems(AStar, false);
    let text = String::from_iter(all.iter().map(|setup| setup.world.to_string()));
    assert_eq!((all.len(), crc32fast::hash(text.as_bytes())), (61, 2_418_028_650));
    for setup in all.iter().filter(|setup| setup.world.is_graph()) {
        let review = paso::search::Review::new(setup.world.graph().unwrap(), setup.sides.search);
        assert!(review.inconsistent.is_empty() && review.too_high.is_empty(), "{}", setup.world);
    }
}
