//! A search that outgrows its budget: how far it got, and what it would need.

use super::lists::Reach;
use super::space::MOST_STATES;
use super::{Options, Quest, Takes, Workspace};
use crate::maze::Cost;
use crate::text::{Message, grouped, msg};
use crate::trace::Budget;

/// Enough to record breadth-first search over the whole 8-puzzle. Each line of a puzzle's
/// recording takes more time and memory than one of a maze's.
const MOST_LINES: usize = 1_500_000;
/// What a state takes in all of a search's tables, as `benches/puzzles.rs` measures it.
const BYTES_A_STATE: f64 = 90.0;

impl Quest<'_> {
    /// The part of a budget that may be spent on a recording.
    pub(super) fn affordable(&self, options: Options, budget: Budget) -> Budget {
        let has_no_end = self.layout().is_none() || options.algorithm.deepens();
        if has_no_end { Budget(budget.0.min(MOST_LINES)) } else { budget }
    }

    /// Of the search that was last stopped in this workspace.
    pub fn outgrown(&self, options: Options, workspace: &Workspace) -> Message {
        let reach = &workspace.reach;
        let (got, need) = match reach.passes.last() {
            Some(&(limit, _)) => {
                (msg!("outgrown-limit", limit = self.names().cost(limit)), passes_need(reach))
            }
            None => (self.lists_got(options, reach), self.lists_need(options, reach)),
        };
        self.names().worded(msg!(
            "outgrown",
            expanded = grouped(reach.expanded as u64),
            got = got,
            need = need
        ))
    }

    fn lists_got(&self, options: Options, Reach { taken, open, .. }: &Reach) -> Message {
        let (takes, open) = (options.algorithm.takes(), grouped(*open as u64));
        if taken.g == Cost::ZERO || matches!(takes, Takes::LowestH | Takes::Newest) {
            return msg!("outgrown-open", open = open);
        }
        let key = self.names().cost(takes.key(taken.g, taken.h));
        msg!("outgrown-key", letter = takes.letter(), key = key, open = open)
    }

    fn lists_need(&self, options: Options, reach: &Reach) -> Message {
        let states = match self {
            _ if options.tree => return msg!("outgrown-paths"),
            Self::Maze(problem) => {
                return msg!("outgrown-nodes", nodes = grouped(problem.maze.area() as u64));
            }
            Self::Graph { graph, .. } => {
                return msg!("outgrown-nodes", nodes = grouped(graph.nodes().len() as u64));
            }
            Self::Tiles(tiles) => tiles.tray.states(),
            Self::Round(round) => round.states(),
        };
        let need = msg!(
            "outgrown-states",
            states = grouped(states),
            memory = memory(states as f64 * BYTES_A_STATE)
        );
        let is_full = reach.expanded + reach.open >= MOST_STATES;
        if is_full {
            msg!("outgrown-full", need = need, limit = grouped(MOST_STATES as u64))
        } else {
            need
        }
    }
}

/// It supposes that this pass outgrows the last as much as that did the one before.
fn passes_need(reach: &Reach) -> Message {
    match reach.passes[..] {
        [.., (_, first), (_, second), (_, third)] if third - second > second - first => {
            let growth = (third - second) as f64 / (second - first) as f64;
            let pass = ((third - second) as f64 * growth).max((reach.expanded - third) as f64);
            let unit = 10_f64.powf((pass.log10().floor() - 1.0).max(0.0));
            msg!(
                "outgrown-growth",
                growth = format!("{growth:.1}"),
                pass = grouped(((pass / unit).ceil() * unit) as u64)
            )
        }
        _ => msg!("outgrown-time"),
    }
}

fn memory(bytes: f64) -> String {
    let thousands = (bytes.log(1000.0) as usize).clamp(1, 5);
    format!(
        "{:.0} {}B",
        bytes / 1000_f64.powi(thousands as i32),
        ["k", "M", "G", "T", "P"][thousands - 1]
    )
}
