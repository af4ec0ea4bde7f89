//! What a page must do differently from a window.

use egui::{
    Context, Event, FullOutput, OutputCommand, Plugin, Pos2, RawInput, TouchDeviceId, TouchId,
    TouchPhase, Ui, ViewportCommand,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn copy(text: &str);
    fn fullscreen(is_on: bool);
    #[wasm_bindgen(js_name = isByTouch)]
    fn is_by_touch() -> bool;
    #[wasm_bindgen(js_name = prefersStill)]
    pub fn prefers_still() -> bool;
}

/// Cells are laid out for this width, so a narrower page is drawn smaller, down to `LEAST_ZOOM`.
const LEAST_WIDTH: f32 = 980.0;
const LEAST_ZOOM: f32 = 0.7;

#[derive(Default)]
pub struct Page {
    /// The zoom that was last chosen here. Once the user chooses another, his stays.
    fitted: Option<f32>,
}

impl Plugin for Page {
    fn debug_name(&self) -> &'static str {
        "page"
    }

    /// egui would learn of a touch screen from the first swipe, and lose it.
    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if ctx.cumulative_frame_nr() == 0 && is_by_touch() {
            let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Cancel);
            input.events.push(Event::Touch { device_id, id, phase, pos: Pos2::ZERO, force: None });
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let zoom = ui.zoom_factor();
        // In fiftieths, so that rounding in the page's width cannot make it flutter.
        let fits = (ui.content_rect().width() * zoom / LEAST_WIDTH * 50.0 + 0.1).floor() / 50.0;
        let fits = fits.clamp(LEAST_ZOOM, 1.0);
        if zoom == self.fitted.unwrap_or(1.0) && zoom != fits {
            ui.set_zoom_factor(*self.fitted.insert(fits));
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        // eframe can neither copy on a plain http page, nor fill the screen.
        output.platform_output.commands.retain(|command| match command {
            OutputCommand::CopyText(text) => {
                copy(text);
                false
            }
            _ => true,
        });
        for command in
            output.viewport_output.values_mut().flat_map(|viewport| viewport.commands.drain(..))
        {
            if let ViewportCommand::Fullscreen(is_on) = command {
                fullscreen(is_on);
            }
        }
    }
}
