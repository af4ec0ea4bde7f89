//! `render`: a figure of a maze, of a lesson's cell or of a link.

use std::sync::Arc;

use egui::Theme;
use indicatif::ProgressIterator;
use serde_json::json;
use strum::VariantArray;

use super::args::{EndArgs, RenderArgs};
use super::load::{fitting, problem};
use super::progress;
use super::{Console, Failure, load};
use crate::chase::Rule;
use crate::compare::{Mode, Setup};

use crate::files::{self, in_file};
use crate::game::Millis;
use crate::maze::End;
use crate::notebook::{Activity, Controls, Notebook, Position, View};
use crate::search::Options;
use crate::text::{Message, list, msg};
use crate::ui::export::{Kind, Making};
use crate::ui::{Makings, When, poster};

/// A cell, wherever it came from.
struct Chosen {
    activity: Activity,
    setup: Option<Setup>,
    controls: Option<Controls>,
    position: Option<Position>,
}

pub fn render(args: &RenderArgs, console: &mut Console) -> Result<(), Failure> {
    let endings = || list(Kind::VARIANTS.iter().map(|kind| format!(".{kind}")));
    let kind = Kind::of(&args.figure)
        .ok_or_else(|| in_file(&args.figure, msg!("cli-no-format", endings = endings())))?;
    load::keep_apart(&[&args.figure], &[&args.source])?;
    let Chosen { activity, mut setup, controls, position } = choose(args, console)?;
    if let Some(setup) = &mut setup {
        let EndArgs { from, to } = args.ends;
        if activity.view().is_some_and(|view| view.traits().has_steps) {
            problem(&setup.maze, args.ends)?;
        } else if from.or(to).is_some() {
            // It needs no more than the end that is given.
            problem(&setup.maze, EndArgs { from: from.or(to), to: to.or(from) })?;
        }
        for (end, cell) in [(End::Start, from), (End::Goal, to)] {
            cell.map(|cell| Arc::make_mut(&mut setup.maze).place(end, cell));
        }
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
    let options = args.moves.added_to(args.search.options());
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
            let (view, maze) =
                (args.show.unwrap_or(View::SideBySide), load::maze(&args.source, console)?);
            let mut setup = Setup { search: fitting(options, &maze)?, ..Setup::new(maze) };
            setup.mode =
                if args.race { Mode::Race } else { view.traits().mode.unwrap_or_default() };
            (setup.rules[1], setup.next_step) = (Some(args.rule.name()), args.rule.next_step());
            (view, Some(setup), None, None)
        }
    };
    if view.traits().alone.is_none() || (!view.traits().has_maze && position.is_none()) {
        return Err(msg!("cli-experiment-needs-lesson").into());
    }
    Ok(Chosen {
        activity: Activity { shown: Some(view.usual()), ..Activity::default() },
        setup,
        controls,
        position,
    })
}

/// By its id or its number, among those that have something to draw.
fn cell_of(notebook: &Notebook, name: Option<&str>) -> Result<Chosen, Message> {
    let cells = || notebook.document.cells().filter(|cell| cell.activity.shown.is_some());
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
