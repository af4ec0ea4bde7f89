//! The race as two plots: how far each chaser still is, and how hard he has worked.

use egui::{RichText, Ui};
use egui_plot::{Line, LineStyle, MarkerShape, Points};

use super::side::Drawn;
use crate::compare::Progress;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::{Carve, column};
use crate::ui::theme::{SMALL, bold, regular};
use crate::ui::widgets::still_plot;

pub fn distance(ui: &mut Ui, scene: Drawn) {
    let values = |progress: &Progress| {
        progress.distance_left.iter().map(|cost| cost.map(|cost| cost.to_f64())).collect()
    };
    race_plot(ui, scene, msg!("plot-distance"), values);
}

pub fn work(ui: &mut Ui, scene: Drawn) {
    race_plot(ui, scene, msg!("plot-work"), |progress| {
        progress.work.iter().map(|&cells| Some(cells as f64)).collect()
    });
}

/// Draws both sides as far as the cursor, on axes that fit the whole race.
fn race_plot(
    ui: &mut Ui,
    scene: Drawn,
    title: Message,
    values: impl Fn(&Progress) -> Vec<Option<f64>>,
) {
    let Some(progress) = &scene.comparison.progress else { return };
    let palette = ui.palette();
    let title = ui.tr(title);
    let series = progress.each_ref().map(values);
    let Some(highest) = series.iter().flatten().flatten().copied().reduce(f64::max) else {
        ui.weak(ui.tr(msg!("plot-no-distance")));
        return;
    };
    let steps = &scene.comparison.steps;
    // A step's values belong to its end, so a step half done is not plotted yet.
    let step = steps.step_of(scene.transport.line);
    let done = step - usize::from(scene.transport.line < steps.last_line_of(step));
    let name = |side| super::heading::name(scene.comparison.at(side, 0));
    let styles = [
        (name(0), palette.path.ink, LineStyle::Solid, MarkerShape::Circle, "●"),
        (name(1), palette.thief.ink, LineStyle::dashed_dense(), MarkerShape::Diamond, "◆"),
    ];

    let mut rect = ui.max_rect();
    let mut key = column(ui, "key", rect.cut_right(138.0));
    key.label(RichText::new(&title).small().weak());
    let mut drawn = Vec::new();
    for (values, (name, colour, style, marker, symbol)) in series.iter().zip(styles) {
        let so_far = values.iter().take(done + 1).enumerate();
        let points: Vec<[f64; 2]> =
            so_far.filter_map(|(step, value)| Some([step as f64, (*value)?])).collect();
        let (name, latest) = (ui.tr(name), points.last().copied());
        let value = latest.map_or("–".to_owned(), |[_, value]| value.to_string());
        key.label(
            RichText::new(format!("{symbol} {name}: {value}")).font(bold(SMALL)).color(colour),
        );
        let tip = Points::new("", Vec::from_iter(latest)).color(colour).shape(marker).radius(5.0);
        drawn.push((Line::new(name, points).color(colour).style(style).width(2.5), tip));
    }
    let (right, top) = (steps.last_step().max(1) as f64, highest.max(1.0));
    let plot = still_plot(ui, 1.0)
        .grid_spacing(22.0..=23.0)
        .custom_x_axes(vec![egui_plot::AxisHints::new_x().label_spacing(20.0..=21.0)])
        .custom_y_axes(vec![
            egui_plot::AxisHints::new_y().label_spacing(14.0..=15.0).min_thickness(26.0),
        ]);
    let mut ui = column(ui, "plot", rect);
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, regular(12.0));
    let shown = plot.show(&mut ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
            [-0.03 * right, -0.1 * top],
            [1.03 * right, 1.12 * top],
        ));
        for (line, tip) in drawn {
            plot.line(line);
            plot.points(tip);
        }
    });
    shown.response.accessible_name(title);
}
