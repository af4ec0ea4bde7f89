//! Which cell does A* take next?

use super::{Answer, Scene, Task, Verdict};
use crate::compare::LIVE_BUDGET;
use crate::graph::Node;
use crate::maze::{Maze, Pos, Problem};
use crate::mistake::{Mistake, Replica};
use crate::search::{Quest, RecordedSearch, SearchAt, Status, Ties};
use crate::setup::OnMaze;
use crate::text::{Message, msg};

/// The board shows each cell's right G, so a lack of re-parenting cannot mislead.
const ON_THE_BOARD: [Mistake; 3] = [Mistake::LowestH, Mistake::LowestG, Mistake::Walker];

pub struct NextCell {
    setup: OnMaze,
    run: RecordedSearch,
    step: usize,
    ties_fixed: bool,
}

impl NextCell {
    /// If the search is over by `step`, it asks about the last cell taken.
    pub fn new(setup: &OnMaze, step: usize, ties_fixed: bool) -> Result<Self, Message> {
        let run = setup.record_search(LIVE_BUDGET)?;
        let last = step.min(run.steps.last_step() - 1);
        let step = (0..=last).rfind(|&step| !run.after(step).open().is_empty()).unwrap_or(0);
        Ok(Self { setup: setup.clone(), run, step, ties_fixed })
    }

    fn taken(&self) -> Pos {
        self.run.after(self.step).open()[0].entry.node.cell()
    }

    fn choices(&self, mistake: Option<Mistake>) -> Vec<Pos> {
        choices(&self.setup.world, self.run.after(self.step), mistake)
    }
}

/// What a version of A* could take next, having taken the same cells so far.
fn choices(maze: &Maze, at: SearchAt, mistake: Option<Mistake>) -> Vec<Pos> {
    let Ok(problem) = Problem::new(maze) else { return Vec::new() };
    let quest = Quest::from(&problem);
    let mut replica = Replica::new(&quest, at.run.options, mistake);
    (0..at.expanded()).for_each(|row| replica.take(at.closed(row).entry.node));
    replica.choices().into_iter().map(Node::cell).collect()
}

fn may_take(at: SearchAt, cell: Pos, ties_fixed: bool) -> bool {
    let Some((own, Status::Open)) = at.cell(cell) else { return false };
    let first = at.open()[0].entry;
    if ties_fixed { own.entry == first } else { own.entry.f() == first.f() }
}

/// Why A* would not take this cell next, if it would not.
pub fn objection(maze: &Maze, at: SearchAt, cell: Pos, ties_fixed: bool) -> Option<Message> {
    let f = match at.cell(cell) {
        _ if may_take(at, cell, ties_fixed) => return None,
        Some((own, Status::Open)) => own.entry.f(),
        Some(_) => return Some(msg!("wrong-cell-closed", cell = cell)),
        None if maze.is_floor(cell) => return Some(msg!("wrong-cell-unseen", cell = cell)),
        None => return Some(msg!("wrong-cell-wall", cell = cell)),
    };
    let fits = |mistake| choices(maze, at, Some(mistake)).contains(&cell);
    Some(match () {
        () if may_take(at, cell, false) => {
            msg!("wrong-cell-tie", cell = cell, rule = tie_rule(at.run.options.ties))
        }
        () if fits(Mistake::LowestH) => msg!("wrong-cell-lowest-h", cell = cell, f = f),
        () if fits(Mistake::Walker) => msg!("wrong-cell-walker", cell = cell, f = f),
        () if fits(Mistake::LowestG) => msg!("wrong-cell-lowest-g", cell = cell, f = f),
        () => msg!("wrong-cell-higher", cell = cell, f = f),
    })
}

pub fn has_a_wrong_choice(at: SearchAt, ties_fixed: bool) -> bool {
    at.open().iter().any(|row| !may_take(at, row.entry.node.cell(), ties_fixed))
}

fn tie_rule(ties: Ties) -> Message {
    match ties {
        Ties::LowH => msg!("tie-rule-low-h"),
        Ties::Name => msg!("tie-rule-reading"),
        Ties::Fifo => msg!("tie-rule-fifo"),
        Ties::Lifo => msg!("tie-rule-lifo"),
    }
}

/// Ends a prompt with what happens in a tie, so that no student has to guess.
pub fn with_ties(prompt: Message, ties: Ties, ties_fixed: bool) -> Message {
    let ties = if ties_fixed { tie_rule(ties) } else { msg!("tie-rule-any") };
    msg!("ask-with-ties", prompt = prompt, ties = ties)
}

impl Task for NextCell {
    fn prompt(&self) -> Option<Message> {
        Some(with_ties(msg!("ask-next-cell"), self.run.options.ties, self.ties_fixed))
    }

    fn hint(&self) -> Option<Message> {
        Some(with_ties(msg!("hint-next-cell"), self.run.options.ties, self.ties_fixed))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Cell(cell) = answer else { return Verdict::other_kind() };
        let at = self.run.after(self.step);
        let f = at.open()[0].entry.f();
        match objection(&self.setup.world, at, cell, self.ties_fixed) {
            Some(reason) => Verdict::Wrong(reason),
            None if self.ties_fixed
                && at.open().get(1).is_some_and(|second| second.entry.f() == f) =>
            {
                Verdict::Right(msg!("right-cell-wins-tie", cell = cell, f = f))
            }
            None if cell == self.taken() => Verdict::Right(msg!("right-cell", cell = cell, f = f)),
            None => {
                Verdict::Right(msg!("right-cell-tied", cell = cell, f = f, taken = self.taken()))
            }
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let at = self.run.after(self.step);
        let open = at.open();
        let open = open.iter().map(|row| row.entry.node.cell());
        let mut cells = open.chain(self.setup.world.cells());
        let wrong = cells.find(|&cell| !may_take(at, cell, false));
        Ok(Some([self.taken(), wrong.ok_or(msg!("ask-nothing"))?].map(Answer::Cell)))
    }

    fn can_go_wrong(&self) -> bool {
        has_a_wrong_choice(self.run.after(self.step), self.ties_fixed)
    }

    fn other_right_answers(&self) -> Vec<Answer> {
        let tied =
            self.choices(None).into_iter().filter(|&cell| !self.ties_fixed && cell != self.taken());
        tied.map(Answer::Cell).collect()
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let shows_step = practice && answer.is_some_and(|answer| self.mark(answer).is_right());
        let line = self.run.after(self.step + usize::from(shows_step)).line;
        let chosen = if let Some(&Answer::Cell(cell)) = answer { vec![cell] } else { Vec::new() };
        Some(Scene { chosen, ..Scene::at(&self.setup, line) })
    }

    fn click(&self, _: Option<&Answer>, cell: Pos, _: bool) -> Option<Answer> {
        Some(Answer::Cell(cell))
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let would_take =
            |mistake| answer.cell().is_some_and(|cell| self.choices(mistake).contains(&cell));
        let is_right = would_take(None);
        ON_THE_BOARD.into_iter().filter(|&mistake| !is_right && would_take(Some(mistake))).collect()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let answers = |mistake| {
            self.choices(Some(mistake)).into_iter().map(move |cell| (mistake, Answer::Cell(cell)))
        };
        ON_THE_BOARD.into_iter().flat_map(answers).collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.run.after(self.step).open().len())
    }
}
