//! `render`: a figure of a maze or a graph, of a lesson's cell or of a link.

use std::sync::Arc;

use egui::Theme;
use indicatif::ProgressIterator;
use serde_json::json;

use super::args::RenderArgs;
use super::load::{fitting_world, problem};
use super::progress;
use super::{Console, Failure, load};
use crate::chase::Rule;
use crate::setup::{Mode, Setup};
use crate::world::World;

use crate::files;
use crate::game::Millis;
use crate::maze::End;
use crate::notebook::{Activity, Controls, Notebook, Pane, Position, View};
use crate::search::Options;
use crate::text::{Message, list, msg};
use crate::ui::export::{Making, Medium};
use crate::ui::{Makings, When, poster};

/// A cell, wherever it came from.
struct Chosen {
    activity: Activity,
    setup: Option<Setup>,
    controls: Option<Controls>,
    position: Option<Position>,
}

pub fn render(args: &RenderArgs, console: &mut Console) -> Result<(), Failure> {
    let kind: Medium = load::format_of(&args.figure)?;
    load::keep_apart(&[&args.figure], &[&args.source])?;
    let Chosen { mut activity, mut setup, controls, mut position } = choose(args, console)?;
    if let Some(setup) = &mut setup {
        args.ends.mark(&mut setup.world)?;
        let has_steps = activity.view().is_some_and(|view| view.traits().has_steps);
        if has_steps {
            args.ends.quest(&setup.world, setup.sides.search)?;
        }
        if let World::Maze(maze) = &mut setup.world {
            let [from, to] = args.ends.cells()?;
            // A round begins at Paul's mark.
            let [from, to] = if setup.sides.search.collect { [None, from] } else { [from, to] };
            if !has_steps && from.or(to).is_some() {
                // It needs no more than the end that is given.
                problem(maze, [from.or(to), to.or(from)])?;
            }
            for (end, cell) in [(End::Start, from), (End::Goal, to)] {
                cell.map(|cell| Arc::make_mut(maze).place(end, cell));
            }
        }
    }
    let is_played = args.race && setup.as_ref().is_some_and(Setup::is_puzzle);
    if let Some(pane) = args.pane.or(is_played.then_some(Pane::Solution)) {
        if !activity.view().is_some_and(View::is_search) {
            return Err(msg!("pane-needs-search").into());
        }
        pane.unfit(activity.view(), setup.as_ref()).map_or(Ok(()), Err)?;
        activity.pane = Some(pane);
        position.iter_mut().for_each(|position| position.pane = Some(pane));
    }
    let mut poster = poster(
        Makings { activity: &activity, setup: setup.as_ref(), controls: controls.as_ref() },
        When { position: position.as_ref(), step: args.step.map(|step| step as usize) },
    )?;
    let verbatim =
        |text: &Option<String>| text.as_deref().map(|text| msg!("verbatim", text = text));
    poster.title = verbatim(&args.title).or(poster.title);
    poster.note = verbatim(&args.note).or(poster.note);
    if !poster.offers(kind) {
        return Err(msg!("figure-no-film").into());
    }
    let bytes =
        match poster.make(kind, console.lang, if args.dark { Theme::Dark } else { Theme::Light }) {
            Making::Done(bytes) => bytes,
            Making::Film(film) => {
                let progress = progress(film.len());
                film.progress_with(progress).flatten().flatten().collect()
            }
        };
    files::write(&args.figure, &bytes)?;
    if args.json {
        return console.json(&json!({ "format": kind.to_string(), "bytes": bytes.len() }));
    }
    console.say(&msg!("save-done", name = args.figure.display().to_string()))
}

fn choose(args: &RenderArgs, console: &Console) -> Result<Chosen, Failure> {
    let link = load::link(&args.source).transpose()?;
    let is_notebook = link.is_none() && files::is_notebook(&args.source);
    if args.cell.is_some() && !is_notebook {
        return Err(msg!("cli-cell-needs-lesson").into());
    }
    let options = args.search.over(Options::default());
    let has_settings = args.show.is_some()
        || args.race
        || options != Options::default()
        || args.rule.rule(options) != Rule::default();
    if has_settings && (is_notebook || link.is_some()) {
        return Err(msg!("cli-own-settings").into());
    }
    if is_notebook {
        return Ok(cell_of(&files::read_notebook(&args.source)?.notebook, args.cell.as_deref())?);
    }
    let (view, setup, controls, position) = match link {
        Some(mut link) => {
            let view = link.view.ok_or(msg!("figure-nothing"))?;
            if files::is_replay(&args.source) {
                link.position.replay.iter_mut().for_each(|(_, time)| *time = Millis::MAX);
            }
            (view, link.setup, link.controls, Some(link.position))
        }
        None => {
            let world = load::world(&args.source, console)?;
            let usual = if world.is_maze() { View::SideBySide } else { View::Search };
            let view = args.show.unwrap_or(usual);
            let search = fitting_world(args.search.over(Options::usual_on(&world)), &world)?;
            let mut setup = Setup::new(world).in_mode(view.traits().mode.unwrap_or_default());
            setup.sides.set_collect(search.collect);
            (setup.sides.search, setup.sides.next_step) = (search, args.rule.next_step());
            let races = args.race && !setup.is_puzzle();
            if setup.has_cells() {
                setup.sides.rules[1] = Some(args.rule.name());
            } else if races || args.rule.rule(options) != Rule::default() || !view.is_search() {
                return Err(setup.worded(msg!("graph-not-here")).into());
            }
            setup.sides.mode = if races { Mode::Race } else { setup.sides.mode };
            setup.sides.fit(&setup.world);
            (view, Some(setup), None, None)
        }
    };
    if view.traits().alone.is_none() || (!view.traits().has_maze && position.is_none()) {
        return Err(msg!("cli-experiment-needs-lesson").into());
    }
    Ok(Chosen {
        activity: Activity { exhibit: Some(view.usual()), ..Activity::default() },
        setup,
        controls,
        position,
    })
}

/// By its id or its number, among those that have something to draw.
fn cell_of(notebook: &Notebook, name: Option<&str>) -> Result<Chosen, Message> {
    let cells = || notebook.document.cells().filter(|cell| cell.activity.exhibit.is_some());
    let name = name.unwrap_or("1");
    let by_number = || cells().nth(name.parse::<usize>().ok()?.checked_sub(1)?);
    let cell =
        cells().find(|cell| cell.id == name).or_else(by_number).ok_or_else(|| {
            match cells().count() {
                0 => msg!("figure-nothing"),
                last => msg!(
                    "cli-no-such-cell",
                    last = last,
                    ids = list(cells().map(|cell| &cell.id).take(30))
                ),
            }
        })?;
    Ok(Chosen {
        activity: cell.activity.clone(),
        setup: notebook.setup(cell),
        controls: notebook.controls(cell),
        position: None,
    })
}
