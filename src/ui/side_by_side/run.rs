//! One run at one line, drawn and told alike on the screen and in a figure.

use crate::notebook::Pane;
use egui::Pos2;

use super::Marks;
use crate::chase::Decision;
use crate::compare::{Run, RunAt};
use crate::explain::{self, Grain};
use crate::figure::{Figure, Gloss};
use crate::maze::{Maze, Tile};
use crate::search::{RecordedSearch, SearchAt};
use crate::text::{Lang, Message, msg};

#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub at: RunAt<'a>,
    pub grain: Grain,
    pub marks: Option<&'a Marks>,
}

impl Showing<'_> {
    /// Whether a search is to show only its world. A round's bags have letters only in its drawing.
    pub fn is_bare(self) -> bool {
        self.hides_working() && matches!(self.at, RunAt::Search(at) if !at.run.options.collect)
    }

    /// The audit takes a graph's board too, to show where its faults are.
    pub fn gloss<'run>(self, at: SearchAt<'run>, view: Option<Pane>) -> Gloss<'run> {
        match at.run.audit.review.as_ref().filter(|_| view == Some(Pane::Audit)) {
            _ if self.is_bare() => Gloss::Guesses(at.run.options.table()),
            Some(review) => Gloss::Review(review),
            None => Gloss::Search(at, self.grain == Grain::Line),
        }
    }

    fn hides_working(self) -> bool {
        self.marks.is_some_and(|marks| marks.hides_working)
    }

    /// `thief` and `plan` are a chase's.
    pub fn draw(
        self,
        figure: &mut Figure,
        maze: &Maze,
        thief: Pos2,
        plan: Option<&RecordedSearch>,
        lang: Lang,
    ) {
        figure.ground(maze);
        match self.at {
            RunAt::Search(_) if self.is_bare() => {
                figure.tolls(maze, |_| true);
                figure.ends(maze, |_| false);
            }
            RunAt::Search(at) => figure.search(maze, at, self.grain == Grain::Line),
            RunAt::Chase(at) => {
                let decision =
                    if self.hides_working() { Decision::default() } else { at.decision() };
                figure.chase(maze, at, &decision, thief, plan, lang);
            }
        }
        let Some(marks) = self.marks else { return };
        for (place, cell) in marks.chosen.iter().map(|node| node.cell()).enumerate() {
            figure.chosen(cell, marks.is_wrong && place + 1 == marks.chosen.len());
        }
        if matches!(self.at, RunAt::Chase(_)) && !marks.chosen.is_empty() {
            figure.lift_tags();
        }
        if let (Some(cell), RunAt::Search(at)) = (marks.asked.map(|node| node.cell()), self.at) {
            figure.asked(
                cell,
                at.cell(cell).is_some() || matches!(maze.tile(cell), Tile::Terrain(2..)),
            );
        }
    }

    pub fn sentence(self, run: &Run) -> Message {
        match (run.why_stopped(), self.at) {
            (_, RunAt::Search(_)) if self.hides_working() => msg!("verbatim", text = ""),
            (Some(why), at) if at.line() == run.steps().last_line() => why,
            (_, RunAt::Chase(at)) if self.hides_working() => {
                msg!("chase-stands", cell = at.cell(), target = at.run.target)
            }
            (_, at) => explain::sentence(at, self.grain),
        }
    }
}
