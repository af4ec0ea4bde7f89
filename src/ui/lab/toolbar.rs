//! The row of choices above the searches: which problem, and how much to look for.

use egui::{Button, DragValue, RichText, TextEdit, Ui};
use strum::VariantArray;

use super::{LabCell, Page};
use crate::csp::puzzle::{ATLASES, MOST_COLOURS, Picture, QUEENS, SEND_MORE, in_language};
use crate::notebook::Lab;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::Offer;
use crate::ui::layout::bar_end;
use crate::ui::theme::{HEADING, bold};
use crate::ui::widgets::{checkbox, menu, segmented};

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Shelf {
    Queens,
    Sum,
    Map,
    Own,
}

impl Shelf {
    pub fn of(problem: &str) -> Self {
        match Picture::named(problem) {
            Ok(Picture::Queens(_)) => Self::Queens,
            Ok(Picture::Sum(_)) => Self::Sum,
            Ok(Picture::Map { .. }) => Self::Map,
            Ok(Picture::Written) | Err(_) => Self::Own,
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Queens => msg!("lab-queens"),
            Self::Sum => msg!("lab-sum"),
            Self::Map => msg!("lab-map"),
            Self::Own => msg!("puzzle-own"),
        }
    }
}

fn switch(ui: &mut Ui, label: Message, is_on: bool) -> bool {
    ui.add(Button::new(ui.tr(label)).selected(is_on)).clicked()
}

fn number(ui: &mut Ui, value: &mut usize, range: std::ops::RangeInclusive<usize>, name: Message) {
    let name = ui.tr(name);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (sign, next) in [("−", *value - 1), ("+", *value + 1)] {
            let button = ui.add_enabled(range.contains(&next), Button::new(sign));
            if button.accessible_name(format!("{name} {sign}1")).clicked() {
                *value = next;
            }
            if sign == "−" {
                ui.add(DragValue::new(value).range(range.clone()).speed(0.05))
                    .on_hover_text(&name)
                    .accessible_name(&name);
            }
        }
    });
}

impl LabCell {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, lab: &mut Lab, offer: Offer) {
        let offer = if self.has_picker { Offer::All } else { offer };
        if self.has_picker {
            self.choose_kind(ui, lab);
        } else if self.kind == Shelf::Queens {
            ui.label(RichText::new(ui.tr(self.kind.name())).font(bold(HEADING)));
        }
        self.particulars(ui, lab);
        if (self.page == Page::Growth && !self.is_queens())
            || (self.page == Page::Editor && self.kind != Shelf::Own)
        {
            self.page = Page::Search;
        }
        bar_end(ui, |ui| {
            if self.is_queens()
                && (self.page == Page::Growth || offer.has(msg!("measure-queens")))
                && switch(ui, msg!("measure-queens"), self.page == Page::Growth)
            {
                self.page = if self.page == Page::Growth { Page::Search } else { Page::Growth };
            }
            if self.page != Page::Editor && offer.has(msg!("lab-compare")) {
                lab.compares ^= switch(ui, msg!("lab-compare"), lab.compares);
            }
            if offer.has(msg!("lab-all")) {
                segmented(
                    ui,
                    &mut lab.sides[0].all,
                    [(false, msg!("lab-first")), (true, msg!("lab-all"))],
                );
            }
        });
    }

    fn choose_kind(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let before = self.kind;
        menu(ui, &mut self.kind, Shelf::VARIANTS.iter().copied(), Shelf::name, msg!("lab-problem"));
        if self.kind == before {
            return;
        }
        if before == Shelf::Own {
            lab.own_problem = lab.problem.clone();
        }
        self.page = if self.kind == Shelf::Own { Page::Editor } else { Page::Search };
        lab.problem = match self.kind {
            Shelf::Queens => "queens 6".into(),
            Shelf::Sum => SEND_MORE.into(),
            Shelf::Map => format!("map {}", ATLASES[0].name).into(),
            Shelf::Own if !lab.own_problem.is_empty() => std::mem::take(&mut lab.own_problem),
            // He starts from the problem that he was looking at.
            Shelf::Own => self.runs.as_ref().map_or(lab.problem.clone(), |runs| {
                in_language(&runs.puzzle.statement, ui.lang()).into()
            }),
        };
    }

    fn particulars(&mut self, ui: &mut Ui, lab: &mut Lab) {
        match (self.kind, Picture::named(&lab.problem)) {
            (Shelf::Queens, Ok(Picture::Queens(size))) => {
                let mut new = size;
                number(ui, &mut new, QUEENS, msg!("axis-queens"));
                if new != size {
                    lab.problem = format!("queens {new}").into();
                }
            }
            (Shelf::Map, Ok(Picture::Map { atlas, colours })) => {
                let mut new = (atlas, colours);
                menu(ui, &mut new.0, &ATLASES, |atlas| (atlas.title)(), msg!("lab-which-map"));
                number(ui, &mut new.1, 1..=MOST_COLOURS, msg!("lab-colours"));
                ui.label(ui.tr(msg!("lab-colours")));
                if new != (atlas, colours) {
                    lab.problem = format!("map {} {}", new.0.name, new.1).into();
                }
            }
            (Shelf::Sum, picture) => {
                let mut text = match picture {
                    Ok(Picture::Sum(sum)) if !lab.problem.contains('=') => sum.to_string(),
                    _ => lab.problem.trim_end_matches('\n').to_owned(),
                };
                let field =
                    TextEdit::singleline(&mut text).char_limit(120).desired_width(200.0).margin(6);
                if ui.add(field).accessible_name(ui.tr(msg!("lab-sum"))).changed() {
                    lab.problem = text.into();
                }
                checkbox(ui, &mut lab.leading_zeros, msg!("lab-leading-zeros"));
            }
            _ => {
                if switch(ui, msg!("lab-edit"), self.page == Page::Editor) {
                    self.page = if self.page == Page::Editor { Page::Search } else { Page::Editor };
                }
            }
        }
    }
}
