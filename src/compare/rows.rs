//! The lists of a comparison at one line, for a spreadsheet.

use super::{Comparison, RunAt};
use crate::maze::Pos;
use crate::search::Entry;
use crate::text::{Lang, Message, msg};

impl Comparison {
    /// Headings, and then each side's open and closed lists in their order, or its trail.
    pub fn rows(&self, line: usize, lang: Lang) -> Vec<Vec<String>> {
        let parent = |axis: &str| msg!("csv-parent", axis = axis).text(lang);
        let head =
            [msg!("csv-side"), msg!("csv-list"), msg!("csv-place")].map(|name| name.text(lang));
        let numbers = ["x", "y", "F", "G", "H"].map(str::to_owned);
        let mut rows = vec![[&head[..], &numbers, &[parent("x"), parent("y")]].concat()];
        let xy = |cell: Option<Pos>| {
            cell.map(|cell| [cell.x, cell.y].map(|n| n.to_string())).unwrap_or_default()
        };
        let listed = |Entry { node, parent }: Entry| {
            let costs = [node.f(), node.g, node.h].map(|cost| format!("{cost:.3}"));
            [&xy(Some(node.cell))[..], &costs, &xy(parent)].concat()
        };
        for side in 0..self.sides.len() {
            let mut add = |list: Message, entries: &mut dyn Iterator<Item = Vec<String>>| {
                let list = list.text(lang);
                rows.extend(entries.zip(1..).map(|(entry, place): (_, usize)| {
                    [vec![(side + 1).to_string(), list.clone(), place.to_string()], entry].concat()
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
                    let walked = |&cell| [xy(Some(cell)).to_vec(), vec![String::new(); 5]].concat();
                    add(msg!("legend-trail"), &mut at.trail().iter().map(walked));
                }
            }
        }
        rows
    }
}
