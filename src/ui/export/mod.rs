//! Figures to take away. The window's own drawing code runs off screen, and its shapes become SVG.
//! PNG and GIF are rendered from that SVG, so all of them show the same thing.

mod board;
mod changes;
mod film;
mod icon;
mod picture;
mod svg;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Context, FontId, Pos2, RawInput, Rect, Sense, Theme, Ui, Vec2, vec2};

use super::Look;
use super::layout::column;
use super::theme::{self, BODY, GAP, bold, regular};
use crate::text::{Lang, Message, msg};
use crate::world::{Sample, World};
pub use board::{AXES, board_size, place_board};
pub use film::Film;
pub use icon::{icon, icon_svg};
pub(super) use picture::drawing;

const MARGIN: f32 = 20.0;
/// Taller than any figure.
const PAPER_HEIGHT: f32 = 4000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Medium {
    Png,
    Svg,
    Gif,
    Csv,
}

/// What a cell puts in a figure.
pub trait Subject {
    fn width(&self) -> f32;
    /// Draws a frame of its film, or else the moment on show. Every frame takes the same room.
    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>);
    /// How long each frame lasts, in hundredths of a second.
    fn film(&self) -> Vec<u16> {
        Vec::new()
    }
    /// Its numbers, under a row of headings.
    fn rows(&self, lang: Lang) -> Vec<Vec<String>>;
    /// Whether it gives away only what is on show.
    fn is_picture_only(&self) -> bool {
        false
    }
}

/// A subject under a title.
pub struct Poster {
    pub title: Option<Message>,
    pub note: Option<Message>,
    subject: Box<dyn Subject>,
}

impl Poster {
    pub fn new(title: Message, note: Message, subject: impl Subject + 'static) -> Self {
        Self { title: Some(title), note: Some(note), subject: Box::new(subject) }
    }

    /// One that is built in has its title in both languages.
    pub fn of_world(world: &(impl Into<World> + Clone), subject: impl Subject + 'static) -> Self {
        let world = world.clone().into();
        let own = world.title().map(|title| msg!("verbatim", text = title));
        let title = Sample::titled_as(&world).map(Sample::title).or(own);
        Self { title, note: None, subject: Box::new(subject) }
    }

    pub fn offers(&self, kind: Medium) -> bool {
        match kind {
            Medium::Png | Medium::Svg => true,
            Medium::Gif => !self.subject.is_picture_only() && self.subject.film().len() > 1,
            Medium::Csv => !self.subject.is_picture_only(),
        }
    }

    pub fn make(mut self, kind: Medium, lang: Lang, theme: Theme) -> Making {
        let studio = Studio::new(lang, theme);
        Making::Done(match kind {
            Medium::Svg => self.svg(&studio).into_bytes(),
            Medium::Png => picture::png(&self.svg(&studio), self.words(lang)),
            Medium::Csv => crate::text::csv(self.subject.rows(lang)),
            Medium::Gif => return Making::Film(Film::new(self, studio).into()),
        })
    }

    fn words(&self, lang: Lang) -> [Option<String>; 2] {
        [&self.title, &self.note].map(|words| words.as_ref().map(|words| words.text(lang)))
    }

    fn svg(&mut self, studio: &Studio) -> String {
        let (size, shapes) = self.shapes(studio, None);
        svg::write(size, Some(studio.0.palette().card), &self.words(studio.0.lang()), &shapes)
    }

    /// With the size of the whole.
    fn shapes(
        &mut self,
        studio: &Studio,
        frame: Option<usize>,
    ) -> (Vec2, Vec<egui::epaint::ClippedShape>) {
        let words = self.words(studio.0.lang());
        let width = self.subject.width().ceil();
        let mut draw = |ui: &mut Ui| {
            let room = Rect::from_min_size(Pos2::new(MARGIN, MARGIN), vec2(width, PAPER_HEIGHT));
            let (ui, palette) = (&mut column(ui, "poster", room), ui.palette());
            let styles = [(bold(22.0), palette.ink), (regular(BODY), palette.muted)];
            for (text, (font, colour)) in words.iter().zip(styles) {
                text.iter().for_each(|text| heading(ui, text, font.clone(), colour));
            }
            self.subject.draw(ui, frame);
            vec2(width, ui.min_rect().height().ceil()) + Vec2::splat(2.0 * MARGIN)
        };
        // A chart learns from a first pass how wide its axes are.
        if frame.is_none() {
            studio.shoot(&mut draw);
        }
        studio.shoot(draw)
    }
}

/// A file, or the work that is left to make it.
pub enum Making {
    Done(Vec<u8>),
    Film(Box<Film>),
}

/// Users' words, which are cut short rather than let crowd the figure out.
fn heading(ui: &mut Ui, text: &str, font: FontId, colour: Color32) {
    let line = text.chars().take(2000).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let mut job = LayoutJob::simple_singleline(line, font, colour);
    job.wrap = TextWrapping { max_width: ui.available_width(), max_rows: 4, ..Default::default() };
    let galley = ui.painter().layout_job(job);
    let (rect, _) = ui.allocate_exact_size(galley.size() + vec2(0.0, GAP / 2.0), Sense::hover());
    ui.painter().galley(rect.min, galley, colour);
}

/// A window that nobody sees.
struct Studio(Context);

impl Studio {
    fn new(lang: Lang, theme: Theme) -> Self {
        let ctx = Context::default();
        theme::install(&ctx);
        ctx.set_lang(lang);
        ctx.set_theme(theme);
        Self(ctx)
    }

    /// `draw` returns the size of what it drew.
    fn shoot(
        &self,
        mut draw: impl FnMut(&mut Ui) -> Vec2,
    ) -> (Vec2, Vec<egui::epaint::ClippedShape>) {
        let paper = Rect::from_min_size(Pos2::ZERO, Vec2::splat(PAPER_HEIGHT));
        let (input, mut size) =
            (RawInput { screen_rect: Some(paper), ..RawInput::default() }, Vec2::ZERO);
        let mut output = self.0.run_ui(input, |ui| size = draw(ui));
        output.textures_delta.clear();
        (size, output.shapes)
    }
}
