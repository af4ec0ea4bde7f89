//! A whole search by the student's own program, in any language.

use super::{Answer, Task, Verdict};
use crate::maze::{Pos, Problem};
use crate::mistake::{Diagnosis, Mistake, Replica, diagnose, print_cells, read_cells};
use crate::search::Ties;
use crate::setup::OnMaze;
use crate::text::{Message, msg};

/// Twice what the largest maze of a question could need.
const LONGEST_TRACE: usize = 50_000;

/// A trace as it is stored: JSON Lines are long, and only their cells matter.
pub fn tidy_trace(text: &str) -> Result<String, Message> {
    let cells = text.contains('{').then(|| read_cells(text).ok()).flatten();
    let text = cells.map_or(text.replace("\r\n", "\n"), |cells| print_cells(&cells));
    if text.len() > LONGEST_TRACE {
        Err(msg!("diff-too-long", limit = LONGEST_TRACE))
    } else {
        Ok(text)
    }
}

/// The cells that a search takes, however they are given.
pub(super) struct Expansions(OnMaze);

impl Expansions {
    pub fn new(setup: &OnMaze) -> Result<Self, Message> {
        Problem::new(&setup.world)?;
        Ok(Self(setup.clone()))
    }

    pub fn problem(&self) -> Problem<'_> {
        Problem::new(&self.0.world).expect("it was checked when it was set")
    }

    pub fn diagnose(&self, cells: &[Pos]) -> Diagnosis {
        diagnose(&(&self.problem()).into(), self.0.sides.search, cells)
    }

    pub fn by(&self, mistake: Option<Mistake>, ties: Ties) -> Vec<Pos> {
        let problem = self.problem();
        let taken = Replica::new(&(&problem).into(), self.0.sides.search, mistake).run(ties);
        taken.into_iter().map(|node| node.cell()).collect()
    }

    /// With the oldest cell first, no cell of a plain maze ever needs a better parent, so that
    /// mistake is tried only with the question's own ties.
    pub(crate) fn mistaken(&self) -> impl Iterator<Item = (Mistake, Vec<Pos>)> {
        let own = self.0.sides.search.ties;
        let other = if own == Ties::Fifo { Ties::LowH } else { Ties::Fifo };
        let versions = Mistake::OF_A_SEARCH
            .into_iter()
            .flat_map(move |mistake| [(mistake, own), (mistake, other)]);
        let tried = versions.filter(|&version| version != (Mistake::NoReparent, Ties::Fifo));
        tried.map(|(mistake, ties)| (mistake, self.by(Some(mistake), ties)))
    }
}

pub struct Printed(Expansions);

impl Printed {
    pub fn new(setup: &OnMaze) -> Result<Self, Message> {
        Expansions::new(setup).map(Self)
    }
}

impl Task for Printed {
    fn prompt(&self) -> Option<Message> {
        Some(msg!("ask-trace"))
    }

    fn hint(&self) -> Option<Message> {
        Some(msg!("hint-trace"))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let Answer::Trace(text) = answer else { return Verdict::other_kind() };
        match read_cells(text).map(|cells| (self.0.diagnose(&cells), cells.len())) {
            Ok((found, cells)) if found.difference.is_none() => {
                Verdict::Right(found.account(cells))
            }
            Ok((found, cells)) => Verdict::Wrong(found.account(cells)),
            Err(cause) => Verdict::Unfinished(cause),
        }
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let right = self.0.by(None, Ties::LowH);
        Ok(Some([&right[..], &[right[0]; 2]].map(print_cells).map(Answer::Trace)))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        matches!(answer, Answer::Trace(text) if read_cells(text).is_ok())
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        if let Answer::Trace(text) = answer { read_cells(text).err() } else { None }
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let Answer::Trace(text) = answer else { return Vec::new() };
        read_cells(text).map(|cells| self.0.diagnose(&cells).fitting).unwrap_or_default()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        self.0
            .mistaken()
            .map(|(mistake, cells)| (mistake, Answer::Trace(print_cells(&cells))))
            .collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.0.by(None, Ties::LowH).len())
    }
}
