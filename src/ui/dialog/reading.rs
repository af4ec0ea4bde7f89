//! A file that is not plainly ours, beside the maze that was read from it, so that the person can correct that.

use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, ComboBox, FontId, Rect, RichText, Role, ScrollArea, Sense,
    TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::form::{confirm, title};
use super::{Outcome, Step};
use crate::maze::{End, Format, Hints, Maze, Meaning, ReadAs, Survey, Symbol, picture_in};
use crate::notebook::decoded;
use crate::text::{Message, excerpt, msg};
use crate::ui::Look;
use crate::ui::app::Opening;
use crate::ui::layout::{Carve, card, column, from_right, in_scroll};
use crate::ui::theme::{BODY, GAP, SMALL, bold};
use crate::ui::widgets::{Describe, checkbox, thumbnail};
use crate::world::{Opened, World};

pub const WIDTH: f32 = 1120.0;
const LEGEND_WIDTH: f32 = 290.0;
const MOST_SYMBOLS: usize = 20;
const LARGEST_TEXTURE: u32 = 1024;

/// A file, or what was pasted, that holds a maze in somebody else's way.
pub struct Foreign {
    /// Empty if it was pasted.
    name: String,
    bytes: Arc<[u8]>,
    survey: Survey,
}

impl Foreign {
    /// Nothing if it is plainly ours, or has too little of a maze in it to correct.
    pub fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let survey = Maze::survey(bytes, &Hints::default());
        let count = |is_known: bool| -> usize {
            survey
                .symbols
                .iter()
                .filter(|own| own.meaning.is_some() == is_known)
                .map(|own| own.count)
                .sum()
        };
        let is_worth_it = match (&survey.file, &survey.draft) {
            (Ok(file), _) => file.format != Format::Maze || !file.warnings.is_empty(),
            (_, Some(draft)) => {
                draft.height() > 1
                    && survey.symbols.len() <= MOST_SYMBOLS
                    && 2 * count(true) > count(false)
            }
            _ => false,
        };
        is_worth_it.then(|| Self { name: name.to_owned(), bytes: bytes.into(), survey })
    }
}

enum Source {
    Text(String),
    Picture(TextureHandle),
}

pub struct Reading {
    foreign: Foreign,
    hints: Hints,
    /// Made when it is first shown.
    source: Option<Source>,
    shown: Option<World>,
}

/// Paso's fonts have no emoji, so each symbol that they lack goes by its place in the list.
fn stand_in(ui: &Ui, symbols: &[Symbol], sign: char) -> char {
    let is_drawn =
        sign == '\n' || ui.fonts_mut(|fonts| fonts.has_glyph(&FontId::monospace(BODY), sign));
    let place =
        symbols.iter().position(|own| own.name.starts_with(sign)).filter(|&place| place < 26);
    if is_drawn { sign } else { place.map_or('?', |place| char::from(b'a' + place as u8)) }
}

impl Source {
    fn of(ui: &Ui, Foreign { bytes, survey, .. }: &Foreign) -> Self {
        if let Ok(mut picture) = picture_in(bytes) {
            if let Some(shrink) =
                Some(picture.width().max(picture.height()).div_ceil(LARGEST_TEXTURE))
                    .filter(|&own| own > 1)
            {
                picture = image::imageops::thumbnail(
                    &picture,
                    (picture.width() / shrink).max(1),
                    (picture.height() / shrink).max(1),
                );
            }
            let image = ColorImage::from_rgba_unmultiplied(
                [picture.width() as usize, picture.height() as usize],
                &picture,
            );
            let options = TextureOptions {
                magnification: egui::TextureFilter::Nearest,
                ..TextureOptions::LINEAR
            };
            return Self::Picture(ui.load_texture("source", image, options));
        }
        let text = decoded(&bytes[..bytes.len().min(1 << 20)])
            .0
            .replace('\u{fe0f}', "")
            .replace('\t', "  ");
        let lines = text.lines().take(150).flat_map(|line| line.chars().take(200).chain(['\n']));
        Self::Text(
            lines
                .map(|sign| stand_in(ui, &survey.symbols, sign))
                .collect::<String>()
                .trim_end()
                .to_owned(),
        )
    }

    fn show(&self, ui: &mut Ui, room: Rect) {
        match self {
            Self::Picture(texture) => {
                let rect = Rect::from_center_size(
                    room.center(),
                    texture.size_vec2() * (room.size() / texture.size_vec2()).min_elem(),
                );
                ui.painter().rect_filled(rect, 0, Color32::WHITE);
                ui.painter().image(
                    texture.id(),
                    rect,
                    Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                    Color32::WHITE,
                );
                ui.interact(rect, ui.scope_id().with("source"), Sense::hover())
                    .describe(Role::Image, msg!("picture"));
            }
            Self::Text(text) => {
                let widest = text.lines().map(|line| line.chars().count()).max().unwrap_or(1);
                let size = (room.size()
                    / vec2(0.61 * widest as f32, 1.2 * text.lines().count() as f32))
                .min_elem();
                let words = RichText::new(text).monospace().size(size.clamp(11.0, 20.0).floor());
                ScrollArea::both().auto_shrink(false).show(&mut column(ui, "source", room), |ui| {
                    ui.add(egui::Label::new(words).extend())
                });
            }
        }
    }
}

fn label_of(ui: &Ui, symbols: &[Symbol], symbol: &Symbol) -> String {
    let shown =
        String::from_iter(excerpt(&symbol.name).chars().map(|sign| stand_in(ui, symbols, sign)));
    match symbol.name.chars().next() {
        _ if symbol.colour.is_some() => ui.tr(msg!("reading-colour", colour = &*symbol.name)),
        Some(' ' | '\u{a0}') => ui.tr(msg!("reading-space")),
        Some(sign) if shown != symbol.name => format!("{shown} (U+{:X})", u32::from(sign)),
        _ => shown,
    }
}

impl Reading {
    pub fn new(foreign: Foreign) -> Self {
        let mut reading = Self { foreign, hints: Hints::default(), source: None, shown: None };
        reading.look();
        reading
    }

    fn look(&mut self) {
        let Survey { file, draft, .. } = &self.foreign.survey;
        self.shown =
            file.as_ref().ok().map(|own| &own.maze).or(draft.as_ref()).cloned().map(World::from);
    }

    fn legend(&self, ui: &mut Ui, hints: &mut Hints) {
        let symbols = &self.foreign.survey.symbols;
        ui.spacing_mut().item_spacing.y = 4.0;
        for symbol in symbols {
            let (label, mut meaning) = (label_of(ui, symbols, symbol), symbol.meaning);
            ui.horizontal(|ui| {
                if let Some([red, green, blue]) = symbol.colour {
                    let (_, swatch) = ui.allocate_space(Vec2::splat(20.0));
                    ui.painter().rect(
                        swatch,
                        4,
                        Color32::from_rgb(red, green, blue),
                        (1.0, ui.palette().muted),
                        egui::StrokeKind::Inside,
                    );
                    ui.label(&label);
                } else {
                    ui.label(RichText::new(&label).monospace().size(BODY + 1.0));
                    ui.label(RichText::new(format!("× {}", symbol.count)).size(SMALL).weak());
                }
                let chosen = match meaning {
                    Some(own) => RichText::new(ui.tr(own.name())),
                    None => RichText::new(ui.tr(msg!("gradebook-choose")))
                        .color(ui.palette().blocked.ink),
                };
                let menu = from_right(ui, |ui| {
                    ComboBox::from_id_salt(&symbol.name)
                        .width(124.0)
                        .height(420.0)
                        .selected_text(chosen)
                        .show_ui(ui, |ui| {
                            Meaning::all().for_each(|own| {
                                drop(ui.selectable_value(
                                    &mut meaning,
                                    Some(own),
                                    ui.tr(own.name()),
                                ))
                            });
                        })
                });
                menu.response.accessible_name(ui.tr(msg!("reading-meaning-of", symbol = label)));
            });
            hints.symbols.extend(
                meaning.filter(|_| meaning != symbol.meaning).map(|own| (symbol.name.clone(), own)),
            );
        }
        if ui.button(ui.tr(msg!("editor-invert"))).clicked() {
            hints.symbols = symbols
                .iter()
                .filter_map(|own| Some((own.name.clone(), own.meaning?.swapped())))
                .collect();
        }
        let is_drawn = self.foreign.survey.could_be_characters;
        let ways = [
            (
                ReadAs::Costs,
                msg!("reading-as-costs"),
                symbols.iter().any(|own| own.name.parse::<u64>().is_ok()),
            ),
            (ReadAs::Characters, msg!("reading-as-characters"), is_drawn),
            (
                ReadAs::Pixels,
                msg!("reading-as-pixels"),
                matches!(self.source, Some(Source::Picture(_))),
            ),
        ];
        for (way, label, is_offered) in ways {
            let mut is_on = hints.read_as == Some(way);
            if (is_offered || is_on) && checkbox(ui, &mut is_on, label).changed() {
                *hints = Hints { read_as: is_on.then_some(way), ..Hints::default() };
            }
        }
    }

    fn remarks(&self) -> Vec<Message> {
        match &self.foreign.survey.file {
            Err(cause) => vec![cause.message()],
            Ok(file) => {
                let lacks = |end, remark| file.maze.marks(end).is_empty().then_some(remark);
                let ends = [
                    lacks(End::Start, msg!("reading-no-start")),
                    lacks(End::Goal, msg!("reading-no-goal")),
                ];
                file.warnings
                    .iter()
                    .map(|own| own.cause())
                    .chain(ends.into_iter().flatten())
                    .collect()
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Step {
        title(ui, msg!("reading-title"));
        let height = (ui.content_rect().height() - 230.0).clamp(220.0, 620.0);
        let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), height));
        let (side, mut hints) = (room.cut_right(LEGEND_WIDTH), self.hints.clone());
        let [mut left, mut right] = room.halves(GAP);
        let name = if self.foreign.name.is_empty() {
            ui.tr(msg!("reading-pasted"))
        } else {
            excerpt(&self.foreign.name)
        };
        let size = self
            .shown
            .as_ref()
            .and_then(World::maze)
            .map(|own| format!("{} × {}", own.width(), own.height()));
        for (words, rect) in [(name, &mut left), (size.unwrap_or_default(), &mut right)] {
            ui.painter().text(
                rect.cut_top(20.0).left_center(),
                Align2::LEFT_CENTER,
                words,
                bold(BODY),
                ui.palette().ink,
            );
        }
        let source = self.source.get_or_insert_with(|| Source::of(ui, &self.foreign));
        source.show(ui, card(ui, left));
        let board = card(ui, right);
        self.shown.iter().for_each(|world| thumbnail(ui, board, world));
        in_scroll(ui, "legend", side, |ui| self.legend(ui, &mut hints));
        if hints != self.hints {
            (self.foreign.survey, self.hints) = (Maze::survey(&self.foreign.bytes, &hints), hints);
            self.look();
            ui.request_repaint();
        }

        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 58.0));
        let ink = if self.foreign.survey.file.is_ok() {
            ui.palette().thief.ink
        } else {
            ui.palette().blocked.ink
        };
        in_scroll(ui, "remarks", strip, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            self.remarks().into_iter().for_each(|own| drop(ui.colored_label(ink, ui.tr(own))));
        });
        let is_entered =
            crate::ui::widgets::take_key(ui, egui::Modifiers::NONE, egui::Key::Enter) > 0;
        let (opens, cancels) = confirm(ui, msg!("open-button"));
        let maze = self.foreign.survey.file.as_ref().ok().filter(|_| opens || is_entered);
        let opened = maze.map(|file| {
            let opened = Opened::from(file.maze.clone());
            if self.foreign.name.is_empty() {
                opened
            } else {
                crate::files::titled(opened, self.foreign.name.as_ref())
            }
        });
        Ok(opened
            .map(|own| Outcome::Open(Opening::World(own)))
            .or(cancels.then_some(Outcome::Closed)))
    }
}
