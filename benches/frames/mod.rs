//! The real window with no display, timed a frame at a time.

use std::path::PathBuf;

use cpu_time::ThreadTime;
use egui::{Context, Event, Pos2, RawInput, Rect, vec2};
use paso::Lang;
use paso::ui::{App, Opening};

/// Half of a frame at 60 a second.
pub const MOST_MILLIS: f64 = 8.0;

pub struct Screen {
    ctx: Context,
    app: App,
    time: f64,
}

impl Screen {
    pub fn new(home: PathBuf, openings: impl IntoIterator<Item = Opening>) -> Self {
        let (ctx, mut app) = (Context::default(), App::new(Some(home), Lang::En));
        App::prepare(&ctx, Lang::En);
        openings.into_iter().for_each(|opening| app.open(opening));
        Self { ctx, app, time: 0.0 }
    }

    /// The processor's milliseconds for all that comes before the graphics card: layout, and
    /// turning the shapes into triangles.
    pub fn frame(&mut self, events: Vec<Event>) -> f64 {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let started = ThreadTime::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
        started.elapsed().as_secs_f64() * 1000.0
    }
}

/// It leaves the times sorted.
pub fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
