//! Each search, and next step, in Python. It is real code, which expands what the Rust does.

use crate::search::{Algorithm, Options, Ties};
use crate::world::World;

pub(super) const NEXT_STEP: &str = include_str!("../chase/next_step.py");

/// What a line of the Rust holds, and what the line of Python that does the same holds.
const COUNTERPARTS: [(&str, &[&str]); 19] = [
    ("space.is_goal(next)", &[]),
    ("path_to", &["return path", "return with_cells"]),
    ("ending_in", &["return path"]),
    ("take_lowest", &["= heappop("]),
    ("open.pop", &["= open_list.pop"]),
    ("is_goal(current", &["is_goal(current"]),
    ("closed.add", &["closed.add("]),
    (".has(next)", &["node in closed", "node in path", "node in own.closed"]),
    ("neighbours(", &["neighbours(current", "exits(current"]),
    ("has_way_as_cheap", &["<= new_g"]),
    ("tree.set", &["parent[node] ="]),
    ("start", &["open_list = "]),
    ("open.add", &["heappush(o"]),
    ("open.push", &["open_list.append("]),
    ("cut_off.add", &["cut_off.append("]),
    ("Measure", &["dy = "]),
    ("Compare", &["if abs(dx)"]),
    ("Wish", &["while not can_go"]),
    ("Turn", &["clockwise(way)"]),
];

/// The line of Python, from 0, for a line of Rust.
pub(super) fn counterpart(rust: &str, python: &str) -> Option<usize> {
    let (_, signs) = COUNTERPARTS.iter().find(|(sign, _)| rust.contains(sign))?;
    python.lines().position(|line| signs.iter().any(|sign| line.contains(sign)))
}

/// With that search's rule for ties, and its reopening.
pub fn python_of(world: &World, options: Options) -> String {
    let text = match options.algorithm {
        Algorithm::AStar => include_str!("../search/python/astar.py"),
        Algorithm::Dijkstra => include_str!("../search/python/dijkstra.py"),
        Algorithm::Greedy => include_str!("../search/python/greedy.py"),
        Algorithm::Bfs => include_str!("../search/python/bfs.py"),
        Algorithm::Dfs => include_str!("../search/python/dfs.py"),
        Algorithm::Jps => include_str!("../search/python/jps.py"),
        Algorithm::Ids => include_str!("../search/python/ids.py"),
        Algorithm::Ida => include_str!("../search/python/ida.py"),
        Algorithm::Bidirectional => include_str!("../search/python/bidirectional.py"),
        Algorithm::Nearest => include_str!("../search/python/nearest.py"),
    };
    // Cells go in reading order. A graph's names, and states, go as Python compares them.
    let place = match world {
        World::Maze(_) if options.collect => {
            "sum(2 ** (ord(bag) - 65) for bag in node[2]), node[1], node[0]"
        }
        World::Maze(_) => "node[::-1]",
        _ => "node",
    };
    let tie = match options.ties {
        Ties::Fifo => "count".to_owned(),
        Ties::Lifo => "-count".to_owned(),
        Ties::LowH if options.algorithm.guesses() => format!("h, {place}"),
        Ties::LowH | Ties::Name => place.to_owned(),
    };
    let mut text = text.replace("tie = count", &format!("tie = {tie}"));
    if !tie.contains("count") {
        text = Vec::from_iter(text.lines().filter(|line| !line.trim().starts_with("count ")))
            .join("\n");
    }
    if options.reopen && options.algorithm.can_reopen() {
        text = text.replace("            if node in closed:\n                continue\n", "");
        text = text
            .replace("g[node] = new_g\n", "g[node] = new_g\n            closed.discard(node)\n");
    }
    if options.algorithm == Algorithm::Dfs && world.is_graph() && !options.order.is_as_written() {
        text = text.replace("problem.neighbours(current)", "reversed(problem.neighbours(current))");
    }
    text
}
