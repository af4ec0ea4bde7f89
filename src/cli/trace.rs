//! `trace`: each event of a search, as a line of JSON.

use serde::Serialize;
use serde_json::Value;

use super::args::SolveArgs;
use super::solve::stopped;
use super::{Console, Failure};
use crate::maze::{Cost, Way};
use crate::search::{Bags, Event, Names, Workspace};
use crate::trace::{Budget, Recorder, SourceLine, Stop};
use crate::world::World;

/// Programs read these, so their names and their order never change. On a graph or tiles, `cell` is a name.
#[derive(Serialize)]
struct Line {
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dir: Option<Way>,
    #[serde(skip_serializing_if = "Option::is_none")]
    g: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    old_g: Option<Cost>,
    /// The letters of the bags, on a round.
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Cost>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    backward: bool,
}

/// Prints each event as it comes, so that a trace of any length takes no memory.
struct Printer<'a, 'b> {
    console: &'a mut Console<'b>,
    world: &'a World,
    names: Names,
    budget: Budget,
    printed: Result<(), Failure>,
}

impl Printer<'_, '_> {
    fn line(&self, event: Event) -> Line {
        let (name, entry, parent, old_g) = match event {
            Event::CutOff { next, parent } => ("cut-off", Some(next), Some(parent), None),
            Event::Forget => ("forget", None, None, None),
            Event::Meet { .. } => ("meet", None, None, None),
            Event::Enough => ("enough", None, None, None),
            Event::Start(entry) | Event::Pass { start: entry, .. } => {
                ("start", Some(entry), None, None)
            }
            Event::Take(entry) => ("take", Some(entry), None, None),
            Event::Found(entry) => ("found", Some(entry), None, None),
            Event::Expand(entry) => ("expand", Some(entry), None, None),
            Event::SkipWall { .. } => ("skip-wall", None, None, None),
            Event::SkipClosed(_) => ("skip-closed", None, None, None),
            Event::SkipOpen(_) => ("skip-open", None, None, None),
            Event::SkipOnPath(_) => ("skip-on-path", None, None, None),
            Event::NoJump { .. } => ("no-jump", None, None, None),
            Event::Add { next, parent } | Event::Again { next, parent } => {
                ("add", Some(next), Some(parent), None)
            }
            Event::Improve { next, parent, old_g } => {
                ("improve", Some(next), Some(parent), Some(old_g))
            }
            Event::Reopen { next, parent, old_g } => {
                ("reopen", Some(next), Some(parent), Some(old_g))
            }
            Event::Keep { old_g, .. } => ("keep", None, None, Some(old_g)),
            Event::NoPath => ("no-path", None, None, None),
        };
        let (cell, dir) = match (event, self.world.maze()) {
            (Event::SkipWall { from, dir }, Some(maze)) => {
                (Some(serde_json::json!(maze.beyond(from.cell(), dir))), Some(dir))
            }
            (Event::NoJump { dir }, _) => (None, Some(dir)),
            _ => (event.node().map(|node| self.names.json(node)), None),
        };
        let g =
            if let Event::Keep { g, .. } = event { Some(g) } else { entry.map(|entry| entry.g) };
        let (h, f) = entry.map(|entry| (entry.h, entry.f())).unzip();
        Line {
            event: name,
            cell,
            dir,
            g,
            h,
            f,
            parent: parent.map(|parent| self.names.json(parent)),
            old_g,
            left: event
                .node()
                .filter(|_| matches!(self.names, Names::Round(_)))
                .map(|node| Bags::left_in(node).to_string()),
            limit: if let Event::Pass { limit, .. } = event { Some(limit) } else { None },
            cost: if let Event::Meet { cost, .. } = event { Some(cost) } else { None },
            backward: entry.is_some_and(|entry| entry.is_backward),
        }
    }
}

impl Recorder<Event> for Printer<'_, '_> {
    fn note_at(&mut self, event: Event, _: SourceLine) -> Result<(), Stop> {
        self.budget.note(event)?;
        let line = self.line(event);
        self.printed = self.console.json(&line);
        if self.printed.is_err() || self.console.is_unread {
            self.budget = Budget(0);
        }
        Ok(())
    }

    fn keeps_notes(&self) -> bool {
        true
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

pub fn trace(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let world = &args.route.ends.on(&args.route.maze, console)?;
    let ((quest, options), workspace) = (args.quest(world)?, &mut Workspace::default());
    let mut printer =
        Printer { console, world, names: quest.names(), budget: args.budget(), printed: Ok(()) };
    let searched =
        quest.search(options, workspace, &mut (&mut printer as &mut dyn Recorder<Event>));
    printer.printed?;
    if !console.is_unread {
        searched.map_err(|stop| stopped(stop, &quest, options, workspace))?;
    }
    Ok(())
}
