//! What a student's program prints: a place a line, as `x,y`, as a name or as an event of `paso trace`.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::graph::Node;
use crate::maze::Pos;
use crate::search::Quest;
use crate::text::{Message, excerpt, msg, without_comment};

#[derive(Deserialize)]
struct Event<Place> {
    event: Option<String>,
    #[serde(alias = "node")]
    cell: Option<Place>,
    /// The bags, on a round.
    #[serde(default)]
    left: String,
}

/// What is expanded. Empty lines and other events are passed over. `plain` reads a line that is not
/// JSON, and `stored` the place in one that is.
fn read<Stored: DeserializeOwned, Place>(
    text: &str,
    plain: impl Fn(&str) -> Result<Option<Place>, ()>,
    stored: impl Fn(Stored, &str) -> Option<Place>,
    complaint: impl Fn(String) -> Message,
) -> Result<Vec<Place>, Message> {
    let mut places = Vec::new();
    for (number, line) in (1_usize..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim_start_matches('\u{feff}').trim();
        let fault = || complaint(excerpt(line)).at_line(number);
        if line.starts_with('{') {
            let Event { event, cell, left } = serde_json::from_str(line).map_err(|_| fault())?;
            if event.is_none_or(|name| name == "expand") {
                places.push(cell.and_then(|cell| stored(cell, &left)).ok_or_else(fault)?);
            }
        } else if !line.is_empty() {
            places.extend(plain(line).map_err(|()| fault())?);
        }
    }
    if places.is_empty() { Err(msg!("diff-empty")) } else { Ok(places) }
}

/// Comments after `#` and a heading are passed over.
pub fn read_cells(text: &str) -> Result<Vec<Pos>, Message> {
    let plain = |line: &str| {
        let parts =
            without_comment(line).split(|c: char| c.is_whitespace() || ",;()[]\"".contains(c));
        match Vec::from_iter(parts.filter(|part| !part.is_empty()))[..] {
            [] | ["x" | "X", "y" | "Y"] => Ok(None),
            [x, y] => Ok(Some(Pos::new(x.parse().map_err(drop)?, y.parse().map_err(drop)?))),
            _ => Err(()),
        }
    };
    read(text, plain, |cell, _| Some(cell), |text| msg!("diff-no-cell", text = text))
}

/// The same for a graph or a puzzle: a name a line, with or without quotes.
pub fn read_nodes(text: &str, quest: &Quest) -> Result<Vec<Node>, Message> {
    let names = quest.names();
    let plain = |line: &str| match (
        names.graph().and_then(|graph| graph.named(line)),
        without_comment(line),
    ) {
        (None, "") => Ok(None),
        (node, name) => {
            node.or_else(|| names.find(name.trim_matches(['"', '\'', ',']))).map(Some).ok_or(())
        }
    };
    let stored = |name: Value, left: &str| match name {
        Value::String(name) => names.find(&name),
        other => names.find(&format!("{other} {left}")),
    };
    read(text, plain, stored, |text| msg!("diff-no-node", text = text))
        .map_err(|fault| names.worded(fault))
}

pub fn print_cells(cells: &[Pos]) -> String {
    cells.iter().map(|cell| format!("{},{}\n", cell.x, cell.y)).collect()
}
