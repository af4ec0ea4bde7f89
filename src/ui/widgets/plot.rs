//! A plot that is only to be read. The wheel over it scrolls the page.

use std::ops::RangeInclusive;

use egui::{Sense, Ui, Vec2};
use egui_plot::{GridInput, GridMark, Plot};

use crate::ui::Look;

/// Its grid lines are on round numbers from zero, a readable distance apart and never under `finest`.
pub fn still_plot(ui: &Ui, finest: f64) -> Plot<'static> {
    let marks = move |input: GridInput| {
        let mut round = (0..15)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * finest * 10_f64.powi(power)));
        let step_size = round.find(|&step| step >= input.base_step_size).unwrap_or(f64::MAX);
        ((input.bounds.0 / step_size).ceil() as u32..=(input.bounds.1 / step_size) as u32)
            .map(|count| GridMark { value: f64::from(count) * step_size, step_size })
            .collect()
    };
    Plot::new("plot")
        .min_size(Vec2::ZERO)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
        .grid_color(ui.palette().rule)
        .x_grid_spacer(marks)
        .y_grid_spacer(marks)
}

/// egui_plot's own labels drop a decimal where the lines are 0.5 apart, and read 0, 0, 1, 2, 2.
pub fn mark_label(mark: GridMark, _: &RangeInclusive<f64>) -> String {
    let decimals = (-mark.step_size.log10().floor()).max(0.0) as usize;
    format!("{:.decimals$}", mark.value)
}
