//! A pilot's scores game by game, the levels that she reached, and other people's figures.

use egui::{Align2, Color32, Rect, RichText, Role, Sense, Stroke, Ui, vec2};
use egui_plot::{AxisHints, Bar, BarChart, HLine, LineStyle, PlotBounds};

use crate::experiment::{CONTEST, Played, THESIS_BEST, THESIS_MEAN, mean_score};
use crate::explain::pilot::pilot_name;
use crate::explain::rules_name;
use crate::notebook::Cockpit;
use crate::pilot::Planner;
use crate::pilot::thesis::Tuning;
use crate::text::{Lang, Message, msg};
use crate::ui::Look;
use crate::ui::export::{Poster, Subject};
use crate::ui::layout::{Carve, column, row};
use crate::ui::theme::{BODY, GAP, SMALL, bold, regular};
use crate::ui::widgets::{Describe, still_plot};

#[derive(Clone)]
pub struct Results {
    pub cockpit: Cockpit,
    pub seeds: usize,
    /// Those played so far.
    pub games: Vec<Played>,
}

fn heading(ui: &mut Ui, room: &mut Rect, name: &str, title: Message) -> Ui {
    let mut line = row(ui, name, room.cut_top(20.0));
    line.label(RichText::new(ui.tr(title)).font(bold(BODY)));
    line
}

/// Upright bars from 1 to `last`, with lines across them.
fn columns(
    ui: &mut Ui,
    along: Message,
    heights: Vec<(u32, u32)>,
    (last, top): (u32, u32),
    lines: Vec<HLine>,
) {
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, regular(SMALL));
    let (name, fill) = (ui.tr(along), ui.palette().open.ink);
    let bars = heights.into_iter().map(|(place, height)| {
        Bar::new(place.into(), height.into()).width(0.72).fill(fill).stroke(Stroke::NONE)
    });
    let plot = still_plot(ui, 1.0)
        .grid_spacing(24.0..=25.0)
        .show_grid([false, true])
        .custom_x_axes(vec![AxisHints::new_x().label(&name).label_spacing(20.0..=21.0)])
        .custom_y_axes(vec![
            AxisHints::new_y().label_spacing(18.0..=19.0).min_thickness(if lines.is_empty() {
                24.0
            } else {
                52.0
            }),
        ]);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [0.3, 0.0],
            [f64::from(last) + 0.7, f64::from(top) * 1.08],
        ));
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        lines.into_iter().for_each(|line| plot.hline(line));
    });
    shown.response.accessible_name(name);
}

impl Results {
    pub fn title(&self) -> Message {
        msg!("scores-title", games = self.seeds)
    }

    pub fn method(&self) -> Message {
        let Cockpit { rules, pilot, tuning } = self.cockpit;
        let mut who = pilot_name(pilot);
        if pilot == Some(Planner::Thesis) && tuning != Tuning::default() {
            who = msg!("scores-tuned", pilot = who);
        }
        msg!("scores-how", pilot = who, rules = rules_name(rules), last = self.seeds - 1)
    }

    pub fn poster(self) -> Poster {
        Poster::new(self.title(), self.method(), self)
    }

    fn best(&self) -> Option<u32> {
        self.games.iter().map(|game| game.score).max()
    }

    pub fn show(&self, ui: &mut Ui, mut room: Rect) {
        let mut upper = room.cut_top((room.height() * 0.5).round());
        let levels = upper.cut_right((upper.width() * 0.3).round());
        self.scores(ui, upper.with_max_x(upper.right() - GAP));
        self.levels(ui, levels);
        self.beside_others(ui, room);
    }

    fn scores(&self, ui: &mut Ui, mut room: Rect) {
        let palette = ui.palette();
        let mut key = heading(ui, &mut room, "scores key", msg!("scores-each"));
        let mut lines = Vec::new();
        for (mean, name, sign, colour, style) in [
            (mean_score(&self.games), msg!("scores-own-mean"), "━", palette.ink, LineStyle::Solid),
            (
                Some(THESIS_MEAN),
                msg!("scores-thesis-mean"),
                "╍",
                palette.thief.ink,
                LineStyle::dashed_dense(),
            ),
        ] {
            key.label(
                RichText::new(format!("{sign} {}", ui.tr(name))).font(bold(SMALL)).color(colour),
            );
            lines.extend(
                mean.map(|mean| HLine::new("", mean).color(colour).style(style).width(2.0)),
            );
        }
        let heights = (1..).zip(&self.games).map(|(place, game)| (place, game.score)).collect();
        let top = self.best().unwrap_or(0).max(THESIS_BEST);
        columns(
            &mut column(ui, "scores", room),
            msg!("scores-game"),
            heights,
            (self.seeds as u32, top),
            lines,
        );
    }

    fn levels(&self, ui: &mut Ui, mut room: Rect) {
        heading(ui, &mut room, "levels key", msg!("scores-levels"));
        let last = self.cockpit.rules.last_level;
        let counts: Vec<_> = (1..=last)
            .map(|level| {
                (level, self.games.iter().filter(|game| game.level == level).count() as u32)
            })
            .collect();
        let top = counts.iter().map(|&(_, count)| count).fold(5, u32::max);
        columns(
            &mut column(ui, "levels", room),
            msg!("scores-level"),
            counts,
            (last, top),
            Vec::new(),
        );
    }

    /// In three groups, because they were scored in three different games.
    fn beside_others(&self, ui: &mut Ui, mut room: Rect) {
        heading(ui, &mut room, "others key", msg!("scores-others"));
        let palette = ui.palette();
        let pair = |mean, best| vec![(msg!("scores-mean"), mean), (msg!("scores-best"), best)];
        let places = (1_u32..)
            .zip(CONTEST)
            .map(|(place, score)| (msg!("scores-place", place = place), Some(score)));
        let groups: [(Message, Color32, Vec<_>); 3] = [
            (
                msg!("scores-here", games = self.games.len()),
                palette.open.ink,
                pair(mean_score(&self.games), self.best()),
            ),
            (msg!("scores-thesis"), palette.thief.ink, pair(Some(THESIS_MEAN), Some(THESIS_BEST))),
            (msg!("scores-contest"), palette.closed.ink, places.collect()),
        ];
        let (top, height) = (
            self.best().unwrap_or(0).max(CONTEST[0]) as f32,
            ((room.height() - 24.0) / 9.0).min(26.0),
        );
        for (group, (title, colour, bars)) in groups.into_iter().enumerate() {
            let mut band = room.cut_top(height * bars.len() as f32);
            room.min.y += 4.0;
            let title = ui.tr(title);
            column(ui, &format!("group {group}"), band.cut_left(270.0))
                .add(egui::Label::new(RichText::new(&title).size(14.0).color(colour)).wrap());
            for (place, (name, score)) in bars.into_iter().enumerate() {
                let mut line = Rect::from_min_size(
                    band.min + vec2(0.0, height * place as f32),
                    vec2(band.width(), height),
                );
                ui.painter().text(
                    line.cut_left(64.0).right_center(),
                    Align2::RIGHT_CENTER,
                    ui.tr(name.clone()),
                    regular(14.0),
                    palette.ink,
                );
                let Some(score) = score else { continue };
                let bar = line
                    .with_max_x(line.left() + (line.width() - 70.0) * score as f32 / top)
                    .shrink2(vec2(0.0, 3.0));
                ui.painter().rect_filled(bar, 3, colour);
                ui.painter().text(
                    bar.right_center() + vec2(6.0, 0.0),
                    Align2::LEFT_CENTER,
                    score,
                    bold(14.0),
                    palette.ink,
                );
                let said = msg!("scores-bar", group = title.as_str(), name = name, score = score);
                ui.interact(line, ui.scope_id().with((group, place)), Sense::hover())
                    .describe(Role::Label, said);
            }
        }
    }
}

impl Subject for Results {
    fn width(&self) -> f32 {
        960.0
    }

    fn draw(&mut self, ui: &mut Ui, _: Option<usize>) {
        let (_, room) = ui.allocate_space(vec2(self.width(), 540.0));
        self.show(ui, room);
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let head = [msg!("lab-seed"), msg!("scores-score"), msg!("scores-level")]
            .map(|name| name.text(lang));
        let body = self.games.iter().map(|game| {
            vec![game.seed.to_string(), game.score.to_string(), game.level.to_string()]
        });
        [head.to_vec()].into_iter().chain(body).collect()
    }
}
