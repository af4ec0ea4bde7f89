//! `convert` and `generate`: the commands that make the file of a maze, a graph or a puzzle.

use serde_json::json;

use super::args::{ConvertArgs, GenerateArgs};
use super::load::format_of;
use super::{Console, Failure, load};
use crate::files;
use crate::graph;
use crate::maze::Export;
use crate::maze::generate::Recipe;
use crate::text::{list, msg};
use crate::tiles;
use crate::world::World;

pub fn convert(args: &ConvertArgs, console: &mut Console) -> Result<(), Failure> {
    load::keep_apart(&[&args.out], &[])?;
    let (format, bytes, lost, remarks) = match load::world(&args.maze, console)? {
        World::Maze(maze) => {
            let export: Export = format_of(&args.out)?;
            let (bytes, losses) = export.write(&maze);
            let lost = losses.iter().map(ToString::to_string).collect();
            (
                export.to_string(),
                bytes,
                lost,
                Vec::from_iter(losses.into_iter().map(|loss| loss.message())),
            )
        }
        World::Tiles(tiles) => {
            let export: tiles::Export = format_of(&args.out)?;
            (export.to_string(), tiles.to_string().into_bytes(), Vec::new(), Vec::new())
        }
        World::Graph(graph) => {
            let export: graph::Export = format_of(&args.out)?;
            let (bytes, lost) = export.write(&graph);
            let remark = (!lost.is_empty()).then(|| msg!("graph-loses", parts = list(&lost)));
            (
                export.to_string(),
                bytes,
                Vec::from_iter(lost.into_iter().map(str::to_owned)),
                Vec::from_iter(remark),
            )
        }
    };
    files::write(&args.out, bytes)?;
    if args.json {
        return console.json(&json!({ "format": format, "lost": lost }));
    }
    console.say(&msg!("save-done", name = args.out.display().to_string()))?;
    remarks.iter().try_for_each(|remark| console.say(remark))
}

pub fn generate(args: &GenerateArgs, console: &mut Console) -> Result<(), Failure> {
    let (width, height) = args.size.unwrap_or(args.kind.usual());
    let maze =
        Recipe { kind: args.kind, width, height, seed: args.seed, density: args.density as u32 }
            .make()?;
    if args.json {
        return console.json(&json!({ "maze": maze.to_string() }));
    }
    console.write(|out| write!(out, "{maze}"))
}
