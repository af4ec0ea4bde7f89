//! A graph's H beside the true costs, and what is wrong with it.

use egui::{Grid, Label, RichText, Sense, Ui};

use super::Request;
use crate::explain::{faults_of_h, verdict_on_h};
use crate::graph::{Graph, MOST_DRAWN};
use crate::search::Review;
use crate::text::{Lang, Message, msg, not_a_formula};
use crate::ui::Look;
use crate::ui::theme::{BODY, bold};
use crate::ui::widgets::prose;

const MOST_FAULTS: usize = 20;

fn headings() -> [Message; 3] {
    [msg!("table-node"), msg!("verbatim", text = "H"), msg!("review-true-cost")]
}

fn cells(graph: &Graph, review: &Review) -> impl Iterator<Item = [String; 3]> {
    graph.nodes().zip(&review.costs).map(|(node, (h, cost))| {
        [
            graph.name(node).to_owned(),
            h.in_full(),
            cost.map_or("∞".to_owned(), |cost| cost.in_full()),
        ]
    })
}

pub fn faults(ui: &mut Ui, graph: &Graph, review: &Review, requests: &mut Vec<Request>) {
    ui.label(prose(ui, &ui.tr(verdict_on_h(review)), BODY));
    for (node, fault) in faults_of_h(graph, review).take(MOST_FAULTS) {
        let words = RichText::new(ui.tr(fault)).size(BODY - 1.0).color(ui.palette().blocked.ink);
        requests.extend(
            ui.add(Label::new(words).wrap().sense(Sense::hover()))
                .hovered()
                .then_some(Request::Point(node)),
        );
    }
    let more = (review.too_high.len() + review.inconsistent.len()).saturating_sub(MOST_FAULTS);
    if more > 0 {
        ui.weak(ui.tr(msg!("history-more", more = more)));
    }
}

pub fn table(ui: &mut Ui, graph: &Graph, review: &Review) {
    Grid::new("review").min_row_height(18.0).spacing([22.0, 2.0]).show(ui, |ui| {
        for heading in headings() {
            ui.label(RichText::new(ui.tr(heading)).font(bold(BODY - 1.0)).weak());
        }
        ui.end_row();
        for (node, row) in graph.nodes().zip(cells(graph, review)).take(MOST_DRAWN) {
            let is_too_high = review.too_high.binary_search(&node).is_ok();
            for text in row.map(RichText::new) {
                ui.label(if is_too_high {
                    text.font(bold(BODY)).color(ui.palette().blocked.ink)
                } else {
                    text
                });
            }
            ui.end_row();
        }
    });
}

/// For a spreadsheet.
pub fn rows(graph: &Graph, review: &Review, lang: Lang) -> Vec<Vec<String>> {
    let body = cells(graph, review).map(|row| row.map(|cell| not_a_formula(&cell)).into());
    [headings().map(|heading| heading.text(lang)).into()].into_iter().chain(body).collect()
}
