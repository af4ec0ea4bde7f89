//! A spreadsheet with headings: a row for each edge, or a matrix.

use super::builder::Builder;
use super::edge_line::{EdgeLine, SEPARATORS, places_of, unquoted};
use super::number::{cost_from, number_from};
use crate::graph::name::folded;
use crate::maze::Cost;
use crate::text::{Message, excerpt, msg, not_a_formula};

pub const MOST_CAPTIONS: usize = 5;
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
    /// How many empty columns stand to the left of the table.
    margin: usize,
    width: usize,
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
    let parts = name.split(';').map(|part| {
        part.strip_prefix('\'').filter(|rest| not_a_formula(rest) != *rest).unwrap_or(part)
    });
    Vec::from_iter(parts).join(";")
}

/// Headings are often in capitals where the rows' names are not.
fn column_of(names: &[String], row: &str) -> Option<usize> {
    let alike = || names.iter().position(|name| folded(name) == folded(row));
    names.iter().position(|name| name == row).or_else(alike)
}

impl Sheet {
    /// The sheet that these lines begin, if any, and how many captions stand above its headings.
    pub(crate) fn among(lines: &[&str]) -> Option<(usize, Self)> {
        // A row of several cells that ends in a number is an edge.
        let is_caption = |line: &&str| {
            let cost = EdgeLine::read(line).and_then(|edge| edge.cost);
            line.contains(char::is_alphabetic)
                && (cost.and_then(number_from).is_none()
                    || !line.trim_end_matches(SEPARATORS).contains(SEPARATORS))
        };
        let captions = lines.iter().copied().take_while(is_caption).count();
        (0..=captions.min(MOST_CAPTIONS)).find_map(|above| {
            let line = lines.get(above)?;
            let sheet = Self::headed_by(line, lines.get(above + 1).unwrap_or(&""))?;
            // Further down, two words are likelier an edge, and numbers a row of a maze.
            let is_plain = sheet.separator != ' '
                && cells(line, sheet.separator).len() > 2
                && line.contains(char::is_alphabetic);
            (above == 0 || is_plain).then_some((above, sheet))
        })
    }

    /// Nothing if the line is an edge, and no row of headings.
    fn headed_by(line: &str, next: &str) -> Option<Self> {
        let separator =
            SEPARATORS.into_iter().find(|&sign| line.trim_end().contains(sign)).unwrap_or(' ');
        let [mut headings, mut below] = [line, next].map(|line| Self::cells_of(line, separator));
        while headings.pop_if(|last| last.is_empty()).is_some() {}
        let margin = headings
            .iter()
            .zip(&below)
            .take_while(|(above, below)| above.is_empty() && below.is_empty())
            .count();
        headings.drain(..margin);
        below.drain(..margin);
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
        let is_corner_blank = headings.first()?.is_empty();
        let corner = usize::from(is_corner_blank || below.len() <= headings.len());
        let names = headings.get(corner..)?;
        let has_own_row = below.first().is_some_and(|first| column_of(names, first).is_some());
        // A slip in such a sheet is then told as a slip in a matrix.
        let can_be_nothing_else =
            is_corner_blank && names.iter().all(|name| name.contains(char::is_alphabetic));
        let is_matrix = names.len() > 1
            && (can_be_nothing_else
                || has_own_row
                    && below[1..].iter().all(is_entry)
                    && (is_corner_blank || !names.iter().any(is_number)));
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
        Some(Self { separator, margin, width: margin + headings.len(), columns })
    }

    fn cells_of(line: &str, separator: char) -> Vec<String> {
        let mut cells = cells(line, separator);
        cells.retain(|cell| separator != ' ' || !cell.is_empty());
        cells
    }

    /// Whether the line has a cell under every heading.
    pub fn is_filled_by(&self, line: &str) -> bool {
        self.separator != ' ' && cells(line, self.separator).len() >= self.width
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
        let cells =
            Vec::from_iter(Self::cells_of(text, self.separator).into_iter().skip(self.margin));
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        match &mut self.columns {
            Columns::Edges { ends, cost, direction } => {
                let has_costs = cost.is_some();
                let cost = cost.map(cell).filter(|cost| !cost.is_empty());
                let is_one_way = direction
                    .is_some_and(|column| ONE_WAY.contains(&folded(cell(column)).as_str()));
                let [from, to] = ends.map(|end| unguarded(cell(end)));
                if to.is_empty() && cost.is_none() {
                    return builder.node(&from).map(drop);
                }
                if from.is_empty() || to.is_empty() {
                    return Err(msg!("graph-one-end"));
                }
                if has_costs && cost.is_none() {
                    builder.warn(msg!("graph-no-cost").at_line(line));
                }
                builder.edge(
                    line,
                    [&from, &to],
                    cost.map_or(Ok(Cost::whole(1)), cost_from)?,
                    !is_one_way,
                )
            }
            Columns::Matrix { names, has_above, has_below } => {
                let own = column_of(names, cell(0));
                let own = own.ok_or_else(|| msg!("graph-no-column", name = excerpt(cell(0))))?;
                if cells.iter().skip(names.len() + 1).any(|extra| !extra.is_empty()) {
                    return Err(msg!("graph-long-row", columns = names.len()));
                }
                for (column, entry) in cells.iter().skip(1).enumerate() {
                    let is_blank = NO_EDGE.contains(&entry.to_lowercase().as_str());
                    let cost = if is_blank { Cost::ZERO } else { cost_from(entry)? };
                    if cost > Cost::ZERO {
                        builder.edge(line, [&names[own], &names[column]], cost, false)?;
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
