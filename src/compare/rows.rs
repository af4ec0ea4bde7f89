//! The lists of a comparison at one line, for a spreadsheet.

use super::{Comparison, RunAt};
use crate::graph::Node;
use crate::maze::Pos;
use crate::search::Row;
use crate::text::{Lang, Message, msg, not_a_formula};

impl Comparison {
    /// Headings, and then each side's open and closed lists in their order, or its trail.
    pub fn rows(&self, line: usize, lang: Lang) -> Vec<Vec<String>> {
        let names = match self.at(0, line) {
            RunAt::Search(at) => Some(&at.run.names).filter(|names| !names.are_cells()),
            RunAt::Chase(_) => None,
        };
        let head =
            [msg!("csv-side"), msg!("csv-list"), msg!("csv-place")].map(|name| name.text(lang));
        let (own, parent) = match names {
            Some(_) => {
                (vec![msg!("table-node").text(lang)], vec![msg!("legend-parent").text(lang)])
            }
            None => (
                ["x", "y"].map(str::to_owned).into(),
                ["x", "y"].map(|axis| msg!("csv-parent", axis = axis).text(lang)).into(),
            ),
        };
        let mut rows =
            vec![[&head[..], &own, &["F", "G", "H"].map(str::to_owned), &parent].concat()];

        let place = |node: Option<Node>| match (node, names) {
            (None, _) => vec![String::new(); own.len()],
            (Some(node), Some(names)) => vec![not_a_formula(&names.of(node))],
            (Some(node), None) => [node.cell().x, node.cell().y].map(|n| n.to_string()).into(),
        };
        let listed = |Row { entry, parent }: Row| {
            let decimals = if names.is_some() { 6 } else { 3 };
            let costs = [entry.f(), entry.g, entry.h].map(|cost| format!("{cost:.decimals$}"));
            [place(Some(entry.node)), costs.into(), place(parent.map(|parent| parent.node))]
                .concat()
        };
        for side in 0..self.sides.len() {
            let mut add = |list: Message, entries: &mut dyn Iterator<Item = Vec<String>>| {
                let list = list.text(lang);
                rows.extend(entries.zip(1..).map(|(entry, number): (_, usize)| {
                    [vec![(side + 1).to_string(), list.clone(), number.to_string()], entry].concat()
                }));
            };
            match self.at(side, line) {
                RunAt::Search(at) => {
                    add(msg!("legend-open"), &mut at.open().iter().copied().map(listed));
                    add(
                        msg!("legend-closed"),
                        &mut (0..at.expanded()).map(|row| listed(at.closed(row))),
                    );
                }
                RunAt::Chase(at) => {
                    let walked =
                        |&cell: &Pos| [place(Some(cell.into())), vec![String::new(); 5]].concat();
                    add(msg!("legend-trail"), &mut at.trail().iter().map(walked));
                }
            }
        }
        rows
    }
}
