//! Saving a world, in our format or in one that cannot hold all of it.

use std::path::{Path, PathBuf};

use egui::{RichText, Ui};
use strum::VariantArray;

use super::Step;
use super::destination::Destination;
use super::form::{decimal_sign, title};
use crate::files::{self, Desk};
use crate::graph;
use crate::maze;
use crate::text::{Lang, Message, list, msg, with_semicolons};
use crate::ui::Look;
use crate::world::World;

pub struct SaveWorld {
    world: World,
    /// The ending and the name of each format, ours first.
    formats: Vec<(String, Message)>,
    chosen: usize,
    /// The file, and what it lacks.
    written: (Vec<u8>, Vec<Message>),
    destination: Destination,
}

fn write(world: &World, format: usize) -> (Vec<u8>, Vec<Message>) {
    match world {
        World::Maze(maze) => {
            let (bytes, losses) = maze::Export::VARIANTS[format].write(maze);
            (bytes, losses.into_iter().map(|loss| loss.message()).collect())
        }
        World::Graph(graph) => {
            let (bytes, lost) = graph::Export::VARIANTS[format].write(graph);
            (
                bytes,
                Vec::from_iter((!lost.is_empty()).then(|| msg!("graph-loses", parts = list(lost)))),
            )
        }
        World::Tiles(tiles) => (tiles.to_string().into_bytes(), Vec::new()),
    }
}

impl SaveWorld {
    pub fn new(world: World, lang: Lang) -> Self {
        let name = world.title().filter(|title| title.contains(char::is_alphanumeric));
        let file = files::name_from(
            name.unwrap_or(&world.worded(msg!("picker-name")).text(lang)),
            world.key(),
        );
        let formats = match world {
            World::Maze(_) => Vec::from_iter(
                maze::Export::VARIANTS.iter().map(|own| (own.to_string(), own.format().name())),
            ),
            World::Graph(_) => Vec::from_iter(
                graph::Export::VARIANTS.iter().map(|own| (own.to_string(), own.name())),
            ),
            World::Tiles(_) => vec![(world.key().to_owned(), msg!("format-puzzle"))],
        };
        Self {
            written: write(&world, 0),
            world,
            formats,
            chosen: 0,
            destination: Destination::new(file, None),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        title(ui, self.world.worded(msg!("export-title")));
        let (file, formats) = (&mut self.destination.file, &self.formats);
        let format_of =
            |path: &Path| formats.iter().position(|(ending, _)| files::has_ending(path, &[ending]));
        // A typed ending chooses the format too, so that the two can never disagree.
        let typed = format_of(Path::new(file.trim()));
        let mut chosen = typed.unwrap_or(self.chosen);
        ui.scope(|ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (24.0, 2.0);
            for (offered, (ending, name)) in formats.iter().enumerate() {
                let label = format!("{} (.{ending})", ui.tr(name.clone()));
                if ui.radio_value(&mut chosen, offered, label).changed() && typed.is_some() {
                    *file = Path::new(file.trim()).with_extension(ending).display().to_string();
                }
            }
        });
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            self.written = write(&self.world, chosen);
        }
        let (bytes, losses) = &self.written;
        let (words, tone) =
            match Vec::from_iter(losses.iter().map(|loss| ui.tr(loss.clone()))).join(" ") {
                none if none.is_empty() => (ui.tr(msg!("export-whole")), ui.palette().path),
                losses => (losses, ui.palette().thief),
            };
        ui.label(RichText::new(words).color(tone.ink));
        let has_semicolons = formats[chosen].0 == "csv" && decimal_sign(ui);

        let with_ending = |path: PathBuf| {
            if format_of(&path).is_some() {
                path
            } else {
                path.with_added_extension(&formats[chosen].0)
            }
        };
        self.destination.show(ui, desk, None, with_ending, |desk, path| {
            files::write(
                path,
                if has_semicolons { with_semicolons(bytes) } else { bytes.clone() },
            )?;
            desk.remember(&self.world);
            Ok(())
        })
    }
}
