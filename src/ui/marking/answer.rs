//! One answer on its student's own problem, beside the right one.

use egui::{Label, Rect, RichText, ScrollArea, Ui};

use crate::figure::Tone;
use crate::homework::{Mark, Review};
use crate::notebook::Pane;
use crate::question::{Answer, Ask, Scene};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::{CellWidget, Offer, Stage};
use crate::ui::layout::{Carve, card, column, in_scroll, row};
use crate::ui::markdown::{Facts, Reading};
use crate::ui::question::checked_widget;
use crate::ui::side_by_side::{Marks, SideBySide};
use crate::ui::targets::Asked;
use crate::ui::theme::{BODY, GAP, PROSE, SMALL, bold};
use crate::ui::widgets::{prose, sentence};

const TALLEST_WORDS: f32 = 70.0;

enum Board {
    Run(Box<SideBySide>),
    Ghosts(Box<Asked>),
}

enum Layout {
    /// A program or a game, in the cell where it runs.
    Live(Box<dyn CellWidget>),
    /// A board for each answer.
    Pair([Board; 2]),
    /// The answers are in words, beside the problem if it has a board.
    Words(Option<Board>),
}

pub(super) struct AnswerView {
    review: Review,
    facts: Facts,
    layout: Layout,
}

impl Board {
    fn of(review: &Review, answer: Option<&Answer>, is_wrong: bool) -> Option<Self> {
        if let Some(staging) = review.task.staging(answer, true) {
            return Some(Self::Ghosts(Asked { staging, is_wrong, cursor: None }.into()));
        }
        let scene = review.task.scene(answer, true);
        let setup = scene.as_ref().map(|own| &own.setup).or(review.setup())?;
        let mut run =
            SideBySide::at_step(setup.clone(), review.cell.activity.step, Some(Pane::None));
        let mut marks =
            Marks { locks_transport: true, locks_maze: true, is_wrong, ..Marks::default() };
        if let Some(Scene { line, grain, asked, chosen, hides_working, .. }) = scene {
            run.go_to(line, grain);
            (marks.asked, marks.chosen, marks.hides_working) = (asked, chosen, hides_working);
        }
        run.mark(marks);
        Some(Self::Run(run.into()))
    }

    fn show(&mut self, ui: &mut Ui, name: &str, rect: Rect, stage: Stage) {
        let ui = &mut column(ui, name, rect);
        match self {
            Self::Run(run) => {
                run.dress(stage);
                run.boards(ui, rect);
            }
            Self::Ghosts(asked) => drop(asked.show(ui, rect, false)),
        }
    }
}

impl Layout {
    fn of(review: &Review) -> Self {
        let ask = review.cell.activity.question.as_ref().map(|question| &question.ask);
        let has_cells = review.setup().is_some_and(|own| own.has_cells());
        let runs = matches!(ask, Some(Ask::Code(_) | Ask::Moment(_)))
            || (matches!(ask, Some(Ask::Trace(_))) && has_cells);
        if runs && review.given.is_some() {
            return Self::Live(checked_widget(&review.cell));
        }
        let (given, right) = (review.given.as_ref(), review.right.as_ref());
        let is_wrong = matches!(review.mark, Mark::Wrong(_) | Mark::Partly(..))
            && !matches!(ask, Some(Ask::Challenge(_)));
        let differ = review.task.scene(given, true) != review.task.scene(right, true)
            || review.task.staging(given, true).is_some();
        let differ = differ && !matches!(right, Some(Answer::Typed { .. }));
        let own = Board::of(review, given, is_wrong).filter(|_| review.cell.exercise().is_none());
        match (
            own,
            right
                .filter(|_| differ && review.mark != Mark::Right)
                .and_then(|_| Board::of(review, right, false)),
        ) {
            (Some(own), Some(other)) => Self::Pair([own, other]),
            (own, _) => Self::Words(own),
        }
    }
}

/// A strip of words as tall as they need, up to a limit.
fn strip(ui: &mut Ui, name: &str, room: &mut Rect, add: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().max_height(TALLEST_WORDS).auto_shrink([false, true]);
    let shown = area.show(&mut column(ui, name, *room), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        add(ui);
    });
    room.cut_top(shown.content_size.y.min(TALLEST_WORDS));
}

impl AnswerView {
    pub fn new(review: Review) -> Self {
        Self { layout: Layout::of(&review), review, facts: Facts::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, mut room: Rect, has_keys: bool, is_written: bool) {
        let Self { review, facts, layout } = self;
        let reading = Reading { notebook: &review.notebook, facts, size: BODY };
        let stage = Stage {
            cell: &review.cell,
            setup: review.setup(),
            controls: None,
            attempt: review.notebook.attempt(&review.cell),
            number: 0,
            reading,
            room,
            locks_maze: true,
            fills: true,
            is_slide: false,
            is_editing: false,
            is_opening: false,
            offer: Offer::NamedIn(&[]),
            shows_notes: false,
            has_keys,
            starts_tab: false,
        };
        if let Layout::Live(widget) = layout {
            let area = ScrollArea::vertical().auto_shrink(false);
            let shown = area.show(&mut column(ui, "live", room), |ui| {
                let room = Rect::from_min_size(ui.cursor().min, room.size());
                widget.show(ui, Stage { room, offer: Offer::All, ..stage })
            });
            // The teacher may try a repair. It is not kept.
            shown
                .inner
                .into_iter()
                .for_each(|change| change.apply(&mut review.notebook, &review.cell, false));
            return;
        }
        strip(ui, "prompt", &mut room, |ui| {
            review.cell.wording.prompt.iter().for_each(|own| reading.show(ui, own));
            review
                .task
                .prompt()
                .into_iter()
                .for_each(|own| drop(ui.label(prose(ui, &ui.tr(own), BODY))));
        });
        let answers =
            [(msg!("review-given"), &review.given), (review.right_heading(), &review.right)];
        let tones = [tone_of(ui, &review.mark), ui.palette().path];
        let words = |ui: &mut Ui, side: usize, size| {
            said(ui, review, answers[side].0.clone(), answers[side].1.as_ref(), tones[side], size);
        };
        match layout {
            Layout::Pair(boards) => {
                strip(ui, "why", &mut room, |ui| why(ui, review, reading));
                let mut halves = room.halves(GAP);
                for (side, (board, half)) in boards.iter_mut().zip(&mut halves).enumerate() {
                    let (heading, answer) = answers[side].clone();
                    let line = &mut row(ui, &format!("words {side}"), half.cut_top(22.0));
                    line.label(
                        RichText::new(ui.tr(heading)).font(bold(BODY)).color(tones[side].ink),
                    );
                    let lines = answer.iter().flat_map(|own| review.lines(own, ui.lang()));
                    let words = Vec::from_iter(lines.take(300).map(|own| own.words)).join("; ");
                    let words = if answer.is_some() { words } else { ui.tr(msg!("review-blank")) };
                    line.add(Label::new(words).truncate());
                    board.show(ui, &format!("board {side}"), *half, stage);
                }
            }
            Layout::Words(board) => {
                if let Some(board) = board {
                    board.show(ui, "board", room.cut_left((room.width() * 0.42).round()), stage);
                }
                in_scroll(ui, "words", card(ui, room), |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    if review.right.is_some() && review.mark != Mark::Right {
                        ui.columns(2, |sides| {
                            (0..2).for_each(|side| words(&mut sides[side], side, BODY))
                        });
                    } else {
                        words(ui, 0, if is_written { PROSE + 1.0 } else { BODY });
                    }
                    ui.add_space(GAP);
                    why(ui, review, reading);
                    review.cell.wording.explain.iter().for_each(|own| reading.show(ui, own));
                    if is_written {
                        ui.add_space(2.0 * GAP);
                        ui.label(RichText::new(ui.tr(msg!("marking-keys"))).size(SMALL).weak());
                    }
                });
            }
            Layout::Live(_) => {}
        }
    }
}

fn tone_of(ui: &Ui, mark: &Mark) -> Tone {
    match mark {
        Mark::Right => ui.palette().path,
        Mark::Wrong(_) | Mark::Partly(..) | Mark::Blank => ui.palette().blocked,
        Mark::ToRead(_) => ui.palette().open,
    }
}

fn said(
    ui: &mut Ui,
    review: &Review,
    heading: Message,
    answer: Option<&Answer>,
    tone: Tone,
    size: f32,
) {
    ui.label(RichText::new(ui.tr(heading)).font(bold(SMALL)).color(tone.ink));
    let Some(answer) = answer else { return drop(ui.weak(ui.tr(msg!("review-blank")))) };
    for line in review.lines(answer, ui.lang()).into_iter().take(300) {
        ui.label(
            match line.is_slip {
                true => RichText::new(format!("{} ✗", line.words)).color(ui.palette().blocked.ink),
                false => RichText::new(line.words),
            }
            .size(size),
        );
    }
}

fn why(ui: &mut Ui, review: &Review, reading: Reading) {
    if review.why.is_none() && review.reason().is_none() {
        return;
    }
    ui.label(RichText::new(ui.tr(msg!("review-told"))).font(bold(SMALL)).color(ui.palette().muted));
    review.why.iter().for_each(|own| drop(ui.label(sentence(ui, &ui.tr(own.clone()), BODY))));
    review.reason().into_iter().for_each(|own| reading.show(ui, own));
}
