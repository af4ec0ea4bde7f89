//! `audit`: whether a graph's H is admissible, and whether it is consistent.

use serde_json::json;

use super::args::{AuditArgs, EndArgs};
use super::load::fitting_world;
use super::{Console, Failure};
use crate::explain::{faults_of_h, verdict_on_h};
use crate::files::in_file;
use crate::maze::{End, ProblemError};
use crate::search::{Options, Review};
use crate::text::{msg, untoned};

pub fn audit(args: &AuditArgs, console: &mut Console) -> Result<(), Failure> {
    let world = EndArgs { from: None, to: args.to.clone() }.on(&args.graph, console)?;
    let graph = world.graph().ok_or_else(|| in_file(&args.graph, msg!("pane-needs-graph")))?;
    if graph.goals().is_empty() {
        return Err(
            in_file(&args.graph, world.worded(ProblemError::Missing(End::Goal).message())).into()
        );
    }
    let options =
        fitting_world(Options { heuristic: args.table, ..Options::usual_on(&world) }, &world)?;
    let (review, name) = (Review::new(graph, options), |node| graph.name(node));
    if args.json {
        return console.json(&json!({
            "admissible": review.too_high.is_empty(),
            "consistent": review.inconsistent.is_empty(),
            "too_high": Vec::from_iter(review.too_high.iter().map(|&node| name(node))),
            "inconsistent": Vec::from_iter(review.inconsistent.iter().map(|&(from, to, _)| [from, to].map(name))),
        }));
    }
    console.say(&msg!("verbatim", text = untoned(&verdict_on_h(&review).text(console.lang))))?;
    faults_of_h(graph, &review).try_for_each(|(_, fault)| console.say(&fault))
}
