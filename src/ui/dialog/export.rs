//! Saving a maze, in our format or in one that cannot hold all of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{RichText, Ui};
use strum::VariantArray;

use super::Step;
use super::destination::Destination;
use super::form::title;
use crate::files::{self, Desk};
use crate::maze::{Export, Loss, Maze};
use crate::text::{Lang, msg};
use crate::ui::Look;

pub struct SaveMaze {
    maze: Arc<Maze>,
    export: Export,
    written: (Vec<u8>, Vec<Loss>),
    destination: Destination,
}

impl SaveMaze {
    pub fn new(maze: Arc<Maze>, lang: Lang) -> Self {
        let name = maze.title().filter(|title| title.contains(char::is_alphanumeric));
        let file = files::name_from(name.unwrap_or(&msg!("picker-name").text(lang)), "maze");
        let export = Export::Maze;
        Self {
            written: export.write(&maze),
            maze,
            export,
            destination: Destination::new(file, None),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        title(ui, msg!("export-title"));
        let file = &mut self.destination.file;
        // A typed ending chooses the format too, so that the two can never disagree.
        let typed = files::export_for(Path::new(file.trim()));
        let mut export = typed.unwrap_or(self.export);
        ui.scope(|ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (24.0, 2.0);
            for &offered in Export::VARIANTS {
                if ui
                    .radio_value(
                        &mut export,
                        offered,
                        format!("{} (.{offered})", ui.tr(offered.format().name())),
                    )
                    .changed()
                    && typed.is_some()
                {
                    *file = Path::new(file.trim())
                        .with_extension(offered.to_string())
                        .display()
                        .to_string();
                }
            }
        });
        if std::mem::replace(&mut self.export, export) != export {
            self.written = export.write(&self.maze);
        }
        let (bytes, losses) = &self.written;
        let (words, tone) =
            match losses.iter().map(|loss| ui.tr(loss.message())).collect::<Vec<_>>().join(" ") {
                none if none.is_empty() => (ui.tr(msg!("export-whole")), ui.palette().path),
                losses => (losses, ui.palette().thief),
            };
        ui.label(RichText::new(words).color(tone.ink));
        let with_ending = |path: PathBuf| {
            if files::export_for(&path).is_some() {
                path
            } else {
                path.with_added_extension(export.to_string())
            }
        };
        self.destination.show(ui, desk, None, with_ending, |desk, path| {
            files::write(path, bytes)?;
            desk.remember(&self.maze);
            Ok(())
        })
    }
}
