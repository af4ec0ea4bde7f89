//! `solve` and `chase`: the commands that go from a start to a goal.

use serde_json::json;

use super::args::{ChaseArgs, SolveArgs};
use super::load::{fitting, fitting_world, problem};
use super::{Console, Failure, load};
use crate::chase::{Outcome, REPEAT_LIMIT, Rule};
use crate::explain::flaw;
use crate::graph::{MOST_DRAWN, Node};
use crate::maze::Pos;
use crate::search::{Audit, Event, Options, Solution, Workspace};
use crate::text::{list, msg};
use crate::trace::{Budget, Recorder, SourceLine, Stop};

fn spaced(cells: &[Pos]) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")
}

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

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let world = args.route.ends.on(&args.route.maze, console)?;
    let (quest, options) =
        (args.route.ends.quest(&world)?, fitting_world(args.options(&world), &world)?);
    let (workspace, names) = (&mut Workspace::default(), quest.names());
    let mut order = Expanded(Vec::new(), Budget::SILENT);
    let solution = match world.graph() {
        Some(_) => quest.search(options, workspace, &mut (&mut order as &mut dyn Recorder<Event>)),
        None => quest.search(options, workspace, &mut order.1),
    }?;
    let Solution { cost, expanded, ref path, most_open } = solution;
    let shortfall =
        cost.and_then(|own| Audit::new(&quest, options, cost, Budget::SILENT).shortfall(own));
    if args.route.json {
        let (best, all) = (shortfall.map(|(best, _)| best).or(cost), |nodes: &[Node]| {
            Vec::from_iter(nodes.iter().map(|&node| names.json(node)))
        });
        let mut told = json!({ "found": cost.is_some(), "cost": cost, "best_cost": best, "expanded": expanded, "path": all(path) });
        if world.is_graph() {
            (told["order"], told["most_open"]) = (all(&order.0).into(), most_open.into());
        }
        return console.json(&told);
    }
    let mut say = |message| console.say(&world.worded(message));
    let named = |nodes: &[Node]| Vec::from_iter(nodes.iter().map(|&node| names.of(node)));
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
            say(msg!(
                "cli-path",
                cells = named(path).join(if world.is_graph() { " → " } else { " " })
            ))?;
        }
    }
    if (1..=MOST_DRAWN).contains(&order.0.len()) {
        say(msg!("cli-order", nodes = list(named(&order.0))))?;
    }
    Ok(())
}

pub fn chase(args: &ChaseArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let rule = args.rule.rule(fitting(args.search.over(Options::default()), &maze)?);
    let chase = crate::chase::chase(&problem(&maze, args.route.ends.cells()?)?, rule, args.seed)?;
    if args.route.json {
        return console.json(&chase);
    }
    let steps = chase.steps;
    console.say(&match chase.outcome {
        Outcome::Caught => msg!("cli-caught", steps = steps),
        Outcome::BoxedIn => msg!("cli-boxed-in"),
        Outcome::NoPath => msg!("cli-chase-no-path"),
        Outcome::Vigilance => msg!("cli-vigilance", steps = steps, cycle = spaced(&chase.cycle)),
        Outcome::Undecided if matches!(rule, Rule::Script(_)) => {
            msg!("chase-undecided-script", steps = steps)
        }
        Outcome::Undecided => msg!("cli-undecided", steps = steps, limit = REPEAT_LIMIT),
    })?;
    console.say(&msg!("cli-path", cells = spaced(&chase.path)))
}
