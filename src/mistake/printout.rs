//! What a student's program prints: a cell a line, as `x,y` or as an event of `paso trace`.

use serde::Deserialize;

use crate::maze::Pos;
use crate::text::{Message, excerpt, msg};

#[derive(Deserialize)]
struct Event {
    event: Option<String>,
    cell: Option<Pos>,
}

/// The cells expanded. Empty lines, comments after `#`, a heading and other events are passed over.
pub fn read_cells(text: &str) -> Result<Vec<Pos>, Message> {
    let mut cells = Vec::new();
    for (number, line) in (1_usize..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim_start_matches('\u{feff}').trim();
        let fault =
            || msg!("fault", line = number, cause = msg!("diff-no-cell", text = excerpt(line)));
        if line.starts_with('{') {
            let Event { event, cell } = serde_json::from_str(line).map_err(|_| fault())?;
            if event.is_none_or(|name| name == "expand") {
                cells.push(cell.ok_or_else(fault)?);
            }
            continue;
        }
        let code = line.split('#').next().unwrap_or("");
        let parts: Vec<&str> = code
            .split(|c: char| c.is_whitespace() || ",;()[]\"".contains(c))
            .filter(|part| !part.is_empty())
            .collect();
        match parts[..] {
            [] | ["x" | "X", "y" | "Y"] => {}
            [x, y] => cells.push(
                x.parse()
                    .ok()
                    .zip(y.parse().ok())
                    .map(|(x, y)| Pos::new(x, y))
                    .ok_or_else(fault)?,
            ),
            _ => return Err(fault()),
        }
    }
    if cells.is_empty() { Err(msg!("diff-empty")) } else { Ok(cells) }
}

pub fn print_cells(cells: &[Pos]) -> String {
    cells.iter().map(|cell| format!("{},{}\n", cell.x, cell.y)).collect()
}
