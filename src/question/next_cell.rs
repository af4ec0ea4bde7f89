//! Which cell does A* take next?

use super::{Answer, Scene, Task, Verdict};
use crate::compare::{LIVE_BUDGET, Setup};
use crate::maze::{Maze, Pos, Problem};
use crate::mistake::{Mistake, Replica};
use crate::search::{RecordedSearch, SearchAt, Status, Ties};
use crate::text::{Message, msg};

/// The board shows each cell's right G, so a lack of re-parenting cannot mislead.
const ON_THE_BOARD: [Mistake; 3] = [Mistake::LowestH, Mistake::LowestG, Mistake::Walker];

pub struct NextCell {
    setup: Setup,
    run: RecordedSearch,
    step: usize,
    ties_fixed: bool,
}

impl NextCell {
    /// If the search is over by `step`, it asks about the last cell taken.
    pub fn new(setup: &Setup, step: usize, ties_fixed: bool) -> Result<Self, Message> {
        let run = setup.record_search(LIVE_BUDGET)?;
        let last = step.min(run.steps.last_step() - 1);
        let step = (0..=last).rfind(|&step| !run.after(step).open().is_empty()).unwrap_or(0);
        Ok(Self { setup: setup.clone(), run, step, ties_fixed })
    }

    fn taken(&self) -> Pos {
        self.run.after(self.step).open()[0].node.cell
    }

    /// What a version of A* could take next, having taken the same cells so far.
    fn choices(&self, mistake: Option<Mistake>) -> Vec<Pos> {
        let Ok(problem) = Problem::new(&self.setup.maze) else { return Vec::new() };
        let (mut replica, at) =
            (Replica::new(&problem, self.run.options, mistake), self.run.after(self.step));
        (0..at.expanded()).for_each(|row| replica.take(at.closed(row).node.cell));
        replica.choices()
    }
}

/// Why A* would not take this cell next, if it would not.
pub fn objection(maze: &Maze, at: SearchAt, cell: Pos, ties_fixed: bool) -> Option<Message> {
    let node = match at.cell(cell) {
        Some((entry, Status::Open)) => entry.node,
        Some(_) => return Some(msg!("wrong-cell-closed", cell = cell)),
        None if maze.is_floor(cell) => return Some(msg!("wrong-cell-unseen", cell = cell)),
        None => return Some(msg!("wrong-cell-wall", cell = cell)),
    };
    let open: Vec<_> = at.open().iter().map(|entry| entry.node).collect();
    let f = node.f();
    if f == open[0].f() {
        let loses_tie = ties_fixed && cell != open[0].cell;
        return loses_tie
            .then(|| msg!("wrong-cell-tie", cell = cell, rule = tie_rule(at.run.options.ties)));
    }
    let is_beside_last = at.current().is_some_and(|last| maze.direction(last.cell, cell).is_some());
    Some(if open.iter().all(|other| node.h <= other.h) {
        msg!("wrong-cell-lowest-h", cell = cell, f = f)
    } else if is_beside_last {
        msg!("wrong-cell-walker", cell = cell, f = f)
    } else if open.iter().all(|other| node.g <= other.g) {
        msg!("wrong-cell-lowest-g", cell = cell, f = f)
    } else {
        msg!("wrong-cell-higher", cell = cell, f = f)
    })
}

pub fn has_a_wrong_choice(maze: &Maze, at: SearchAt, ties_fixed: bool) -> bool {
    at.open().iter().any(|entry| objection(maze, at, entry.node.cell, ties_fixed).is_some())
}

fn tie_rule(ties: Ties) -> Message {
    match ties {
        Ties::LowH => msg!("tie-rule-low-h"),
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
        let f = at.open()[0].node.f();
        match objection(&self.setup.maze, at, cell, self.ties_fixed) {
            Some(reason) => Verdict::Wrong(reason),
            None if self.ties_fixed
                && at.open().get(1).is_some_and(|second| second.node.f() == f) =>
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
        let open = open.iter().map(|entry| entry.node.cell);
        let mut cells = open.chain(self.setup.maze.cells());
        let wrong = cells.find(|&cell| objection(&self.setup.maze, at, cell, false).is_some());
        Ok(Some([self.taken(), wrong.ok_or(msg!("ask-nothing"))?].map(Answer::Cell)))
    }

    fn can_go_wrong(&self) -> bool {
        has_a_wrong_choice(&self.setup.maze, self.run.after(self.step), self.ties_fixed)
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
