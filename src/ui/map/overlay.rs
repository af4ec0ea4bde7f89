//! The two maps as a layer over any board: a cell's own, the editor's, or the game's.

use std::sync::Arc;

use egui::{Rect, Sense, Ui, Vec2};
use strum::VariantArray;

use crate::chase::Rule;
use crate::experiment::{Census, FateMap, MOST_FLOOR, Prospect, Tally};
use crate::figure::Figure;
use crate::maze::{Maze, Pos};
use crate::script::Patience;
use crate::text::{Message, msg};
use crate::trace::Stop;
use crate::ui::job::Job;
use crate::ui::{Look, paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Starts,
    Targets,
}

impl Layer {
    pub fn of(hiding: bool) -> Self {
        if hiding { Self::Targets } else { Self::Starts }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::Starts => msg!("map-starts-means"),
            Self::Targets => msg!("map-targets-means"),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Starts => msg!("map-starts"),
            Self::Targets => msg!("map-targets"),
        }
    }
}

#[derive(Clone)]
pub enum Picture {
    Fates(FateMap),
    /// For each cell, the share of starts that never reach it.
    Hiding(Vec<Option<f32>>),
}

/// All that a picture depends on. The hiding places do not depend on the target.
type Subject = (Layer, Arc<Maze>, Rule, Option<Pos>);

#[derive(Default)]
pub struct Overlay {
    pub layer: Option<Layer>,
    made: Option<(Subject, Result<Picture, Message>)>,
    counting: Option<Counting>,
    patience: Patience,
}

type Counting = Job<Result<(Pos, Tally), Stop>>;

impl Overlay {
    /// Call it every frame, before drawing.
    pub fn update(&mut self, ui: &Ui, maze: &Arc<Maze>, rule: Rule, target: Option<Pos>) {
        self.aim(maze, rule, target);
        let counted = self.counting.as_mut().map(|job| job.work(ui)).unwrap_or_default();
        self.add(maze, counted);
    }

    /// Made at one go, with no window to keep waiting.
    pub fn whole(
        layer: Layer,
        maze: &Arc<Maze>,
        rule: Rule,
        target: Option<Pos>,
    ) -> Result<Self, Message> {
        let mut overlay = Self { layer: Some(layer), ..Self::default() };
        overlay.aim(maze, rule, target);
        let counted = overlay.counting.take().map(Job::finish).unwrap_or_default();
        overlay.add(maze, counted);
        match overlay.made {
            Some((_, Err(cause))) => Err(cause),
            _ => Ok(overlay),
        }
    }

    /// A copy, if there is a picture and it is complete.
    pub fn finished(&self) -> Option<Self> {
        self.picture().filter(|_| self.counting.is_none())?;
        Some(Self { layer: self.layer, made: self.made.clone(), ..Self::default() })
    }

    fn aim(&mut self, maze: &Arc<Maze>, rule: Rule, target: Option<Pos>) {
        let subject = self
            .layer
            .map(|layer| (layer, maze.clone(), rule, target.filter(|_| layer == Layer::Starts)));
        if subject.as_ref() != self.made.as_ref().map(|(subject, _)| subject)
            || self.patience.is_due()
        {
            self.counting = None;
            self.made = self.patience.attempt(|| {
                subject.map(|subject| (subject.clone(), make(subject, &mut self.counting)))
            });
        }
    }

    fn add(&mut self, maze: &Maze, counted: Vec<Result<(Pos, Tally), Stop>>) {
        let Some((_, picture)) = &mut self.made else { return };
        let Ok(Picture::Hiding(shares)) = picture else { return };
        let added = counted.into_iter().try_for_each(|counted| {
            let (cell, tally) = counted?;
            shares[maze.index(cell)] =
                Some((tally.pairs - tally.caught) as f32 / tally.pairs.max(1) as f32);
            Ok::<_, Stop>(())
        });
        self.counting.take_if(|job| job.is_done() || added.is_err());
        if let Err(stop) = added {
            *picture = Err(stop.message());
        }
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.made.as_ref()?.1.as_ref().ok()
    }

    pub fn draw(&self, figure: &mut Figure, maze: &Maze) {
        match self.picture() {
            Some(Picture::Fates(map)) => figure.fates(maze, map),
            Some(Picture::Hiding(shares)) => figure.hiding_places(maze, shares),
            None => {}
        }
    }

    /// What the colours mean, with how many cells have each, or why there is no map.
    pub fn legend(&self, ui: &mut Ui) {
        let entry = |ui: &mut Ui, words: Message, draw: &dyn Fn(&mut Figure, Rect)| {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
                paint::icon(ui, rect, |figure| draw(figure, figure.visible));
                ui.add(egui::Label::new(ui.tr(words)).wrap());
            });
        };
        ui.spacing_mut().interact_size.y = 24.0;
        match self.made.as_ref().map(|(_, picture)| picture) {
            None => {}
            Some(Err(cause)) => _ = ui.label(ui.tr(cause.clone())),
            Some(Ok(Picture::Fates(map))) => {
                for &fate in Prospect::VARIANTS
                    .iter()
                    .filter(|&&fate| fate != Prospect::CutOff || map.count(fate) > 0)
                {
                    entry(
                        ui,
                        msg!("map-count", name = fate.name(), count = map.count(fate)),
                        &|figure, cell| figure.fate_tile(cell, fate),
                    );
                }
                entry(
                    ui,
                    msg!("map-count", name = msg!("map-cycles"), count = map.cycles.len()),
                    &|figure, cell| {
                        figure.circle(cell.center(), 0.46, figure.palette.vigilance.ink);
                        figure.circle(cell.center(), 0.36, figure.palette.vigilance.fill);
                    },
                );
            }
            Some(Ok(Picture::Hiding(_))) if let Some(job) = &self.counting => {
                job.bar(ui, ui.available_width().min(220.0))
            }
            Some(Ok(Picture::Hiding(shares))) => {
                let best = shares.iter().flatten().copied().fold(0.0, f32::max);
                let percent = format!("{:.0}", best * 100.0);
                entry(ui, msg!("map-hiding-means", percent = percent), &|figure, cell| {
                    figure.hiding_tile(cell, best.max(0.1), false)
                });
            }
        }
    }

    /// For a board that has other uses.
    pub fn choices(&mut self, ui: &mut Ui) {
        ui.radio_value(&mut self.layer, None, ui.tr(msg!("map-none")));
        for layer in [Layer::Starts, Layer::Targets] {
            ui.radio_value(&mut self.layer, Some(layer), ui.tr(layer.name()));
        }
    }
}

fn make(
    (layer, maze, rule, target): Subject,
    counting: &mut Option<Counting>,
) -> Result<Picture, Message> {
    // It is made again with every move of the target.
    if maze.area() > MOST_FLOOR {
        return Err(msg!("map-too-large", limit = MOST_FLOOR));
    }
    Ok(match layer {
        Layer::Starts => {
            Picture::Fates(FateMap::new(&maze, rule, target.ok_or(msg!("problem-no-goal"))?)?)
        }
        Layer::Targets => {
            *counting = Some(Job::new(Census::new(maze.clone(), rule)?));
            Picture::Hiding(vec![None; maze.area()])
        }
    })
}
