//! A table as charts: lines where its rows are numbers, and bars where they are kinds.

use std::ops::Range;

use egui::{Align2, Color32, Label, Rect, RichText, Ui, Vec2, vec2};
use egui_plot::{
    AxisHints, Bar, BarChart, Line, LineStyle, MarkerShape, PlotBounds, PlotPoint, Points, Text,
};

use crate::experiment::Table;
use crate::text::Lang;
use crate::ui::Look;
use crate::ui::export::Subject;
use crate::ui::layout::{Carve, column};
use crate::ui::theme::{BODY, SMALL, bold, regular};
use crate::ui::widgets::{mark_label, still_plot};

/// How each series is told from the others, with colour or without.
fn styles(ui: &Ui) -> [(Color32, LineStyle, MarkerShape, &'static str); 5] {
    let palette = ui.palette();
    [
        (palette.thief.ink, LineStyle::dashed_dense(), MarkerShape::Diamond, "◆"),
        (palette.path.ink, LineStyle::Solid, MarkerShape::Circle, "●"),
        (palette.dy.ink, LineStyle::dotted_dense(), MarkerShape::Square, "■"),
        (palette.open.ink, LineStyle::dashed_loose(), MarkerShape::Up, "▲"),
        (palette.vigilance.ink, LineStyle::Solid, MarkerShape::Down, "▼"),
    ]
}

/// Every chart has the same series, so one key serves them all. Returns where it ends.
fn key(ui: &mut Ui, table: &Table) -> f32 {
    let names = table.charts[0].1.clone().filter_map(|column| table.columns[column].clone());
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing) = (18.0, vec2(16.0, 2.0));
    let shown = ui.horizontal_wrapped(|ui| {
        for (name, (colour, _, _, symbol)) in names.zip(styles(ui)) {
            let words =
                RichText::new(format!("{symbol} {}", ui.tr(name))).font(bold(SMALL)).color(colour);
            ui.add(Label::new(words).extend());
        }
    });
    shown.response.rect.bottom() + 4.0
}

impl Subject for Table {
    fn width(&self) -> f32 {
        (self.charts.len() as f32 * 400.0).max(760.0)
    }

    fn draw(&mut self, ui: &mut Ui, _: Option<usize>) {
        let (_, room) = ui.allocate_space(vec2(self.width(), 380.0));
        show(&mut column(ui, "charts", room), self);
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        self.written(lang)
    }
}

pub fn show(ui: &mut Ui, table: &Table) {
    let mut whole = ui.max_rect();
    if table.places.is_some() {
        whole.min.y = key(&mut column(ui, "key", whole), table);
    }
    let width = (whole.width() + 20.0) / table.charts.len() as f32;
    for (place, (title, columns)) in table.charts.iter().enumerate() {
        let mut rect = Rect::from_min_size(
            whole.min + vec2(width * place as f32, 0.0),
            vec2(width - 20.0, whole.height()),
        );
        let (ui, title) = (&mut column(ui, &place.to_string(), rect), ui.tr(title.clone()));
        let head = rect.cut_top(if table.charts.len() > 2 { 38.0 } else { 20.0 });
        column(ui, "title", head).add(Label::new(RichText::new(&title).font(bold(BODY))).wrap());
        let means = (0..table.rows.len())
            .flat_map(|row| columns.clone().filter_map(move |column| table.mean(row, column)));
        let whole = table.shares.contains(&columns.start).then_some(100.0);
        let top = means.chain(whole).reduce(f64::max).filter(|&top| top > 0.0).unwrap_or(100.0);
        let response = match &table.places {
            Some(places) => lines(ui, rect, table, columns.clone(), places, top),
            None => bars(&mut column(ui, "plot", rect), table, columns.start, top),
        };
        response.accessible_name(title);
    }
}

fn lines(
    ui: &mut Ui,
    rect: Rect,
    table: &Table,
    columns: Range<usize>,
    places: &[f64],
    top: f64,
) -> egui::Response {
    let is_logarithmic = table.logarithmic.contains(&columns.start);
    let height_of = |mean: f64| if is_logarithmic { mean.max(1.0).log10() } else { mean };
    let mut drawn = Vec::new();
    for (column, (colour, style, marker, _)) in columns.zip(styles(ui)) {
        let name = table.columns[column].clone().map(|name| ui.tr(name)).unwrap_or_default();
        let points: Vec<[f64; 2]> = places
            .iter()
            .enumerate()
            .filter_map(|(row, &x)| Some([x, height_of(table.mean(row, column)?)]))
            .collect();
        drawn.push((
            Line::new(&name, points.clone()).color(colour).style(style).width(2.0),
            Points::new(name, points).color(colour).shape(marker).radius(4.5),
        ));
    }
    let (ui, right) = (&mut column(ui, "plot", rect), places.last().copied().unwrap_or(1.0));
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, regular(SMALL));
    let x_axis = AxisHints::new_x().label(ui.tr(table.variable.clone())).label_spacing(21.0..=22.0);
    let mut y_axis =
        AxisHints::new_y().formatter(mark_label).label_spacing(18.0..=19.0).min_thickness(42.0);
    let (mut left, mut top, mut finest) = (0.0, height_of(top), 0.001);
    if is_logarithmic {
        y_axis = y_axis
            .formatter(|mark, _| format!("{:.0}", 10_f64.powf(mark.value)))
            .min_thickness(62.0);
        (left, top, finest) = (places[0], top.max(5.0), 1.0);
    }
    let plot = still_plot(ui, finest)
        .grid_spacing(if is_logarithmic { 22.0..=23.0 } else { 40.0..=41.0 })
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis]);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [left - 0.03 * (right - left), -0.04 * top],
            [right + 0.04 * (right - left), 1.08 * top],
        ));
        for (line, points) in drawn {
            plot.line(line);
            plot.points(points);
        }
    });
    shown.response
}

/// Lying down, with each name and number over its bar, so that no axis is needed.
fn bars(ui: &mut Ui, table: &Table, column: usize, top: f64) -> egui::Response {
    let (palette, rows) = (ui.palette(), table.rows.len());
    let bar = |row| {
        Some(
            Bar::new(-(row as f64), table.mean(row, column)?)
                .width(0.36)
                .fill(palette.open.ink)
                .stroke(egui::Stroke::NONE),
        )
    };
    let chart =
        BarChart::new("", (0..rows).filter_map(bar).collect()).horizontal().allow_hover(false);
    let track = |row| {
        Bar::new(-(row as f64), top).width(0.36).fill(palette.control).stroke(egui::Stroke::NONE)
    };
    let tracks = BarChart::new("", (0..rows).map(track).collect()).horizontal().allow_hover(false);
    let names: Vec<String> = table.rows.iter().map(|name| ui.tr(name.clone())).collect();
    let plot = still_plot(ui, 1.0)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .set_margin_fraction(Vec2::ZERO);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [0.0, 0.7 - rows.max(5) as f64],
            [top * 1.02, 0.7],
        ));
        plot.bar_chart(tracks);
        plot.bar_chart(chart);
        for (row, name) in names.into_iter().enumerate() {
            let words = RichText::new(format!("{name}   {}", table.shown(row, column)))
                .size(BODY)
                .color(palette.ink);
            plot.text(
                Text::new("", PlotPoint::new(0.0, 0.22 - row as f64), words)
                    .anchor(Align2::LEFT_BOTTOM),
            );
        }
    });
    shown.response
}
