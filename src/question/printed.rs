//! A whole search by the student's own program, in any language.

use super::brief::{Brief, MOST_TAKEN, Tying};
use super::kind::{Kind, on_room};
use super::{Answer, Input, Task, Verdict};
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::mistake::{Diagnosis, Mistake, diagnose, print_cells, read_cells, read_nodes, tidied};
use crate::setup::Setup;
use crate::text::{Message, msg};

/// Twice what the largest maze of a question could need.
const LONGEST_TRACE: usize = 50_000;

/// A trace as it is stored: JSON Lines are long, and only their cells matter.
pub fn tidy_trace(text: &str, setup: &Setup) -> Result<String, Message> {
    let loose = setup.quest().ok().and_then(|quest| tidied(text, &quest));
    let text = loose.as_deref().unwrap_or(text);
    let cells = (text.contains('{') && !text.contains("\"left\":"))
        .then(|| read_cells(text).ok())
        .flatten();
    let text = cells.map_or(text.replace("\r\n", "\n"), |cells| print_cells(&cells));
    if text.len() > LONGEST_TRACE {
        Err(msg!("diff-too-long", limit = LONGEST_TRACE))
    } else {
        Ok(text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace(Tying);

impl Kind for Trace {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-trace"), on_room(""))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Tying::read(fields).map(Self)
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let brief = Brief::new(setup, self.0)?;
        Ok(Box::new(Printed { own: brief.whole_course(MOST_TAKEN)?.taken, brief }))
    }
}

struct Printed {
    brief: Brief,
    own: Vec<Node>,
}

impl Printed {
    fn print(&self, nodes: &[Node]) -> Answer {
        Answer::Trace(match self.brief.names.are_cells() {
            true => print_cells(&Vec::from_iter(nodes.iter().map(|node| node.cell()))),
            false => nodes.iter().map(|&node| self.brief.names.of(node) + "\n").collect(),
        })
    }

    /// The verdict, and the wrong versions that fit.
    fn judge(&self, answer: &Answer) -> Result<(Verdict, Vec<Mistake>), Message> {
        let Answer::Trace(text) = answer else { return Ok((Verdict::other_kind(), Vec::new())) };
        let (quest, brief) = (self.brief.quest(), &self.brief);
        let nodes = match brief.names.are_cells().then(|| read_cells(text)).transpose()? {
            None => read_nodes(text, &quest)?,
            Some(cells) => {
                let nodes: Option<Vec<Node>> =
                    cells.iter().map(|&cell| quest.node_at(cell)).collect();
                // Only this can tell of a cell that is off the maze, or of rows taken for columns.
                let Some(nodes) = nodes.filter(|_| !brief.is_plain() || brief.holds_ties) else {
                    let found: Diagnosis = diagnose(&quest, brief.options(), &cells);
                    let verdict =
                        if found.difference.is_none() { Verdict::Right } else { Verdict::Wrong };
                    return Ok((verdict(found.account(cells.len())), found.fitting));
                };
                nodes
            }
        };
        let mut replica = brief.replica(&quest, None);
        let agreed = brief.follow(&mut replica, &nodes);
        let why = match nodes.get(agreed).and_then(|&node| brief.objection(&replica, node)) {
            None if brief.finish(&mut replica) => {
                return Ok((Verdict::Right(msg!("right-order")), Vec::new()));
            }
            why => why.unwrap_or(msg!("wrong-stops-early", taken = agreed)),
        };
        let fitting = brief.mistakes(&nodes, None);
        let account = msg!(
            "diff-differs",
            step = agreed + 1,
            why = why,
            mistake = Mistake::account(&fitting)
        );
        Ok((Verdict::Wrong(brief.worded(account)), fitting))
    }
}

impl Task for Printed {
    fn prompt(&self) -> Option<Message> {
        Some(match self.brief.is_plain() {
            true if self.brief.holds_ties => self.brief.stating(msg!("ask-trace")),
            true => msg!("ask-trace"),
            false => self.brief.stating(msg!("ask-trace-of-any")),
        })
    }

    fn hint(&self) -> Option<Message> {
        Some(if self.brief.names.are_cells() { msg!("hint-trace") } else { self.brief.hint() })
    }

    fn input(&self, _: &[String]) -> Input {
        Input::Elsewhere
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        self.judge(answer).map_or_else(Verdict::Unfinished, |(verdict, _)| verdict)
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        Ok(Some([self.print(&self.own), self.print(&[self.own[0]; 3])]))
    }

    fn has_many_answers(&self) -> bool {
        !self.brief.holds_ties
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        matches!(answer, Answer::Trace(_)) && self.unreadable(answer).is_none()
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        let Answer::Trace(text) = answer else { return None };
        if self.brief.names.are_cells() {
            read_cells(text).err()
        } else {
            read_nodes(text, &self.brief.quest()).err()
        }
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        self.judge(answer).map(|(_, fitting)| fitting).unwrap_or_default()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        self.brief
            .mistaken(MOST_TAKEN)
            .into_iter()
            .map(|(mistake, nodes)| (mistake, self.print(&nodes)))
            .collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.own.len())
    }
}
