//! `solve`: a search, and what it found.

use serde_json::json;

use super::args::SolveArgs;
use super::{Console, Failure};
use crate::explain::{flaw, slide};
use crate::graph::{MOST_DRAWN, Node};
use crate::search::{Audit, Event, Names, Options, Quest, Solution, Workspace};
use crate::text::{Message, list, msg};
use crate::trace::{Budget, Recorder, SourceLine, Stop};

/// Keeps the nodes that are expanded, in order.
struct Expanded(Vec<Node>, Budget);

impl Recorder<Event> for Expanded {
    fn note_at(&mut self, event: Event, _: SourceLine) -> Result<(), Stop> {
        if let Event::Expand(entry) = event {
            self.0.push(entry.node);
        }
        self.1.note(event)
    }

    fn keeps_notes(&self) -> bool {
        true
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.1
    }
}

/// Why a search was stopped, with how far it had got.
pub fn stopped(stop: Stop, quest: &Quest, options: Options, workspace: &Workspace) -> Message {
    if stop == Stop::OverBudget { quest.outgrown(options, workspace) } else { stop.message() }
}

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let world = args.route.ends.on(&args.route.maze, console)?;
    let ((quest, options), workspace) = (args.quest(&world)?, &mut Workspace::default());
    let searched = quest.search(options, workspace, &mut args.budget());
    let solution = searched.map_err(|stop| stopped(stop, &quest, options, workspace))?;
    // Only now is it known that they are not too many to keep.
    let mut order = Expanded(Vec::new(), args.budget());
    if world.is_graph() {
        quest.search(options, workspace, &mut (&mut order as &mut dyn Recorder<Event>))?;
    }
    let (Solution { cost, expanded, ref path, most_open, ref limits }, names) =
        (solution, quest.names());
    let audit = cost.map(|_| Audit::new(&quest, options, cost, args.budget())).unwrap_or_default();
    let (shortfall, reason) = (cost.and_then(|own| audit.shortfall(own)), quest.hopeless());
    let reason = reason.map(|why| why.text(console.lang));

    if args.route.json {
        let best = shortfall.map(|(best, _)| best).or(cost.filter(|_| !audit.is_in_doubt));
        let all = |nodes: &[Node]| Vec::from_iter(nodes.iter().map(|&node| names.json(node)));
        let mut told = json!({ "found": cost.is_some(), "cost": cost, "best_cost": best, "expanded": expanded, "path": all(path) });
        let others = [
            ("order", world.is_graph().then(|| json!(all(&order.0)))),
            ("most_open", Some(json!(most_open))),
            ("limits", options.algorithm.deepens().then(|| json!(limits))),
            ("reason", reason.map(|reason| json!(reason))),
        ];
        others
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
            .for_each(|(key, value)| told[key] = value);
        return console.json(&told);
    }

    if let Some(reason) = reason {
        return console.say(&msg!("verbatim", text = reason));
    }
    let mut say = |message| console.say(&names.worded(message));
    match cost {
        None => say(msg!("cli-no-path", expanded = expanded))?,
        Some(cost) => {
            say(msg!("cli-found", cost = names.cost(cost), expanded = expanded))?;
            if let Some((best, why)) = shortfall {
                say(msg!(
                    "cli-dearer",
                    extra = names.cost(cost - best),
                    best = names.cost(best),
                    why = flaw(why)
                ))?;
            }
            say(route(&names, path))?;
        }
    }
    if (1..=MOST_DRAWN).contains(&order.0.len()) {
        say(msg!("cli-order", nodes = list(order.0.iter().map(|&node| names.of(node)))))?;
    }
    if !limits.is_empty() {
        say(msg!("cli-limits", limits = list(limits.iter().map(|&limit| names.cost(limit)))))?;
    }
    say(msg!("cli-most-open", most = most_open))
}

fn route(names: &Names, path: &[Node]) -> Message {
    let joined = |name: &dyn Fn(Node) -> String, between| {
        Vec::from_iter(path.iter().map(|&node| name(node))).join(between)
    };
    match names {
        Names::Tiles(tiles) if path.len() > 1 => {
            let slides = path.windows(2).filter_map(|pair| slide(tiles.tray, pair[0], pair[1]));
            msg!("cli-slides", tiles = list(slides.map(|(tile, _)| tile)))
        }
        Names::Graph(_) | Names::Tiles(_) => {
            msg!("cli-path", cells = joined(&|node| names.of(node), " → "))
        }
        Names::Cells | Names::Round(_) => {
            msg!("cli-path", cells = joined(&|node| node.cell().to_string(), " "))
        }
    }
}
