//! One tableau by the article's rules and by the arcade's.

use std::rc::Rc;

use egui::{Rect, RichText, Ui, vec2};

use super::board;
use crate::explain::{GHOST_NAMES, aim_parts, ghost, ghost_move, rules_name};
use crate::game::pacman::{Choice, PACMAN_ARCADE, PACMAN_ARTICLE, Rules, Streets, Tableau};
use crate::text::{Lang, Message, msg};
use crate::ui::Look;
use crate::ui::export::Subject;
use crate::ui::layout::{Carve, column, row};
use crate::ui::theme::{BODY, GAP, HEADING, bold};
use crate::ui::widgets::{Viewport, announce};

pub static SIDES: [&Rules; 2] = [&PACMAN_ARTICLE, &PACMAN_ARCADE];
const WORDS_HEIGHT: f32 = 116.0;

#[derive(Clone)]
pub struct Pair {
    pub streets: Rc<Streets>,
    pub tableau: Tableau,
    /// The one ghost whose mind is on show, if not all.
    pub ghost: Option<usize>,
}

impl Pair {
    fn minds(&self, rules: &Rules) -> Vec<Choice> {
        let shown = (0..4).filter(|&index| self.ghost.is_none_or(|ghost| ghost == index));
        shown
            .filter_map(|index| self.tableau.choice(&self.streets, rules, index, None).ok())
            .collect()
    }

    /// Returns where its board is.
    pub fn side(&self, ui: &mut Ui, mut room: Rect, rules: &Rules) -> Viewport {
        row(ui, "heading", room.cut_top(24.0))
            .label(RichText::new(ui.tr(rules_name(rules))).font(bold(HEADING)));
        let minds = self.minds(rules);
        let words: Vec<String> = match &minds[..] {
            [one] => vec![
                aim_parts(one, rules)
                    .into_iter()
                    .chain([ghost_move(one)])
                    .map(|part| ui.tr(part))
                    .collect::<Vec<_>>()
                    .join(" "),
            ],
            all => all.iter().filter_map(in_short).map(|line| ui.tr(line)).collect(),
        };
        announce(&mut column(ui, "words", room.cut_bottom(WORDS_HEIGHT)), &words.join("\n"), BODY);
        let viewport = board::place(ui, &self.streets.maze, room);
        viewport.draw(ui, |figure| {
            board::draw(figure, &self.streets.maze, self.tableau, [true; 4], &minds)
        });
        viewport
    }
}

fn in_short(choice: &Choice) -> Option<Message> {
    let (name, target) = (ghost(choice.situation.ghost), choice.aim?.target);
    Some(match choice.went {
        Some(dir) => msg!("targets-line", ghost = name, target = target, dir = dir),
        None => msg!("targets-line-still", ghost = name, target = target),
    })
}

impl Subject for Pair {
    fn width(&self) -> f32 {
        1120.0
    }

    fn draw(&mut self, ui: &mut Ui, _: Option<usize>) {
        let board = (self.width() / 2.0 / board::visible(&self.streets.maze).aspect_ratio())
            .clamp(80.0, 640.0);
        let (_, room) = ui.allocate_space(vec2(self.width(), board + WORDS_HEIGHT + 32.0));
        for (rules, rect) in SIDES.into_iter().zip(room.halves(3.0 * GAP)) {
            self.side(&mut column(ui, &rules.source.to_string(), rect), rect, rules);
        }
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let head = [
            msg!("csv-rules"),
            msg!("csv-ghost"),
            msg!("csv-target", axis = "x"),
            msg!("csv-target", axis = "y"),
        ];
        let mut rows = vec![head.map(|name| name.text(lang)).to_vec()];
        for rules in SIDES {
            rows.extend(self.minds(rules).iter().filter_map(|choice| {
                let (target, name) = (choice.aim?.target, GHOST_NAMES[choice.situation.ghost]);
                Some(vec![
                    rules.source.to_string(),
                    name.to_owned(),
                    target.x.to_string(),
                    target.y.to_string(),
                ])
            }));
        }
        rows
    }
}
