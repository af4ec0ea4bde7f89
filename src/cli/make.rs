//! `convert` and `generate`: the commands that make a maze file.

use serde_json::json;
use strum::VariantArray;

use super::args::{ConvertArgs, GenerateArgs};
use super::{Console, Failure, load};
use crate::files::{self, in_file};
use crate::maze::Export;
use crate::maze::generate::Recipe;
use crate::text::{list, msg};

pub fn convert(args: &ConvertArgs, console: &mut Console) -> Result<(), Failure> {
    let endings = || list(Export::VARIANTS.iter().map(|export| format!(".{export}")));
    let export = files::export_for(&args.out)
        .ok_or_else(|| in_file(&args.out, msg!("cli-no-format", endings = endings())))?;
    load::keep_apart(&[&args.out], &[])?;
    let maze = load::maze(&args.maze, console)?;
    let (bytes, losses) = export.write(&if args.invert { maze.inverted() } else { maze });
    files::write(&args.out, bytes)?;
    if args.json {
        let lost: Vec<String> = losses.iter().map(ToString::to_string).collect();
        return console.json(&json!({ "format": export.to_string(), "lost": lost }));
    }
    console.say(&msg!("save-done", name = args.out.display().to_string()))?;
    losses.into_iter().try_for_each(|loss| console.say(&loss.message()))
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
