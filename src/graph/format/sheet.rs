//! A spreadsheet with headings: a row for each edge, or a matrix.

use super::builder::Builder;
use super::edge_line::{SEPARATORS, places_of, unquoted};
use super::number::{cost_from, number_from};
use crate::graph::name::folded;
use crate::maze::Cost;
use crate::text::{Message, excerpt, msg, not_a_formula};

const FROM: [&str; 9] =
    ["from", "source", "src", "origin", "node1", "origen", "desde", "de", "nodo1"];
const TO: [&str; 10] =
    ["to", "target", "dst", "destination", "node2", "destino", "hasta", "hacia", "a", "nodo2"];
const COST: [&str; 9] =
    ["cost", "weight", "distance", "length", "costo", "coste", "peso", "distancia", "km"];
const DIRECTION: [&str; 5] = ["type", "directed", "direction", "dirigido", "sentido"];
const ONE_WAY: [&str; 9] =
    ["directed", "one-way", "yes", "true", "1", "si", "verdadero", "->", "→"];
const NO_EDGE: [&str; 9] = ["", "-", "–", "—", "x", "inf", "infinity", "∞", "."];

pub struct Sheet {
    separator: char,
    columns: Columns,
}

enum Columns {
    Edges {
        ends: [usize; 2],
        cost: Option<usize>,
        direction: Option<usize>,
    },
    /// Each cell leads from its row's node to its column's.
    Matrix {
        names: Vec<String>,
        has_above: bool,
        has_below: bool,
    },
}

fn cells(line: &str, separator: char) -> Vec<String> {
    let (mut cells, mut first) = (Vec::new(), 0);
    for place in places_of(line, &separator.to_string()).chain([line.len()]) {
        cells.push(unquoted(&line[std::mem::replace(&mut first, place + 1)..place]));
    }
    cells
}

/// Without the marks that keep a spreadsheet from taking a name for a formula.
fn unguarded(name: &str) -> String {
    let parts = name.split(';').map(|part| part.strip_prefix('\'').filter(|rest| not_a_formula(rest) != *rest).unwrap_or(part));
    Vec::from_iter(parts).join(";")
}

impl Sheet {
    /// Nothing if the line is an edge, and no row of headings.
    pub(crate) fn headed_by(line: &str, next: &str) -> Option<Self> {
        let separator =
            SEPARATORS.into_iter().find(|&sign| line.trim_end().contains(sign)).unwrap_or(' ');
        let [mut headings, below] = [line, next].map(|line| Self::cells_of(line, separator));
        while headings.pop_if(|last| last.is_empty()).is_some() {}
        let column = |words: &[&str]| {
            headings
                .iter()
                .position(|own| words.contains(&folded(own).replace([' ', '_'], "").as_str()))
        };
        let is_number = |text: &String| number_from(text).is_some();
        let is_entry =
            |text: &String| is_number(text) || NO_EDGE.contains(&text.to_lowercase().as_str());
        let (cost, direction) = (column(&COST), column(&DIRECTION));
        // The corner of a matrix is blank, or a label, or left out.
        let corner = usize::from(below.len() <= headings.len() || headings.first()?.is_empty());
        let names = headings.get(corner..)?;
        let is_matrix = names.len() > 1
            && below.first().is_some_and(|first| names.contains(first))
            && below[1..].iter().all(is_entry)
            && (headings[0].is_empty() || !names.iter().any(is_number));
        let columns = match column(&FROM).zip(column(&TO)) {
            Some((from, to)) if !headings.iter().any(is_number) && !is_matrix => {
                let third = (0..headings.len())
                    .find(|&other| ![Some(from), Some(to), direction].contains(&Some(other)));
                Columns::Edges { ends: [from, to], cost: cost.or(third), direction }
            }
            _ if is_matrix && (separator != ' ' || names.len() > 2) && below.len() > 2 => {
                Columns::Matrix { names: names.to_vec(), has_above: false, has_below: false }
            }
            _ if separator != ' '
                && headings.len() > 2
                && !is_number(&headings[2])
                && below.get(2).is_some_and(is_number)
                && cost == Some(2) =>
            {
                Columns::Edges { ends: [0, 1], cost, direction }
            }
            _ => return None,
        };
        Some(Self { separator, columns })
    }

    fn cells_of(line: &str, separator: char) -> Vec<String> {
        let mut cells = cells(line, separator);
        cells.retain(|cell| separator != ' ' || !cell.is_empty());
        cells
    }

    pub fn begin(&self, builder: &mut Builder) -> Result<(), Message> {
        builder.is_surely_a_graph = true;
        let Columns::Matrix { names, .. } = &self.columns else { return Ok(()) };
        for name in names {
            if builder.knows(name) {
                return Err(msg!("graph-name-taken", name = excerpt(name)));
            }
            builder.node(name)?;
        }
        Ok(())
    }

    pub fn row(&mut self, line: usize, text: &str, builder: &mut Builder) -> Result<(), Message> {
        let cells = Self::cells_of(text, self.separator);
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        match &mut self.columns {
            Columns::Edges { ends, cost, direction } => {
                let cost = cost.map(cell).filter(|cost| !cost.is_empty());
                let is_one_way = direction
                    .is_some_and(|column| ONE_WAY.contains(&folded(cell(column)).as_str()));
                let [from, to] = ends.map(|end| unguarded(cell(end)));
if to.is_empty() && cost.is_none() {
                    return builder.node(&from).map(drop);
                }
                builder.edge(
                    line,
                    [&from, &to], cost.map_or(Ok(Cost::whole(1)), cost_from)?,
                    !is_one_way,
                )
            }
            Columns::Matrix { names, has_above, has_below } => {
                let own = names.iter().position(|name| name == cell(0));
                let own = own.ok_or_else(|| msg!("graph-no-column", name = excerpt(cell(0))))?;
                if cells.iter().skip(names.len() + 1).any(|extra| !extra.is_empty()) {
                    return Err(msg!("graph-long-row", columns = names.len()));
                }
                for (column, entry) in cells[1..].iter().enumerate() {
                    let is_blank = NO_EDGE.contains(&entry.to_lowercase().as_str());
                    let cost = if is_blank { Cost::ZERO } else { cost_from(entry)? };
                    if cost > Cost::ZERO {
                        builder.edge(line, [cell(0), &names[column]], cost, false)?;
                        *(if column > own { &mut *has_above } else { &mut *has_below }) = true;
                    }
                }
                Ok(())
            }
        }
    }

    pub fn end(self, builder: &mut Builder) {
        if let Columns::Matrix { has_above, has_below, .. } = self.columns {
            builder.pair_up();
            if has_above != has_below {
                builder.warn(msg!("graph-half-matrix"));
            }
        }
    }
}
