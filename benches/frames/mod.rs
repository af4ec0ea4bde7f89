//! The real window with no display, timed a frame at a time.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::path::PathBuf;

use cpu_time::ThreadTime;
use egui::{
    Context, Event, FullOutput, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    RawInput, Rect, TouchPhase, pos2, vec2,
};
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

    fn run(&mut self, events: Vec<Event>) -> FullOutput {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        output
    }

    /// The processor's milliseconds for all that comes before the graphics card: layout, and
    /// turning the shapes into triangles.
    pub fn frame(&mut self, events: Vec<Event>) -> f64 {
        let started = ThreadTime::now();
        let output = self.run(events);
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        started.elapsed().as_secs_f64() * 1000.0
    }

    /// The shortest name that begins so, and the place of what has it.
    pub fn find(&mut self, name: &str) -> (String, Rect) {
        (0..5).for_each(|_| _ = self.run(Vec::new()));
        self.ctx.enable_accesskit();
        let tree = self.run(Vec::new()).platform_output.accesskit_update.expect("it was enabled");
        self.ctx.disable_accesskit();
        let named = tree.nodes.iter().filter_map(|(_, node)| node.label().zip(node.bounds()));
        let (label, bounds) = named
            .filter(|(label, _)| label.starts_with(name))
            .min_by_key(|(label, _)| label.len())
            .expect(name);
        let corners = [(bounds.x0, bounds.y0), (bounds.x1, bounds.y1)];
        (label.to_owned(), corners.map(|(x, y)| pos2(x as f32, y as f32)).into())
    }

    pub fn click(&mut self, name: &str) {
        let (pos, button, modifiers) =
            (self.find(name).1.center(), PointerButton::Primary, Modifiers::NONE);
        for pressed in [true, false] {
            self.run(vec![
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers },
            ]);
        }
    }
}

pub fn wheel(over: Pos2, points: f32) -> Vec<Event> {
    let (unit, phase, delta) = (MouseWheelUnit::Point, TouchPhase::Move, vec2(0.0, points));
    let (modifiers, source) = (Modifiers::NONE, MouseWheelSource::Wheel);
    vec![Event::PointerMoved(over), Event::MouseWheel { unit, delta, phase, modifiers, source }]
}

/// It leaves the times sorted.
pub fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn peak_megabytes() -> Result<f64, Box<dyn std::error::Error>> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
    Ok(words.nth(1).ok_or("no peak in /proc/self/status")?.parse::<f64>()? * 1024.0 / 1e6)
}
