//! The table of an exam: a row for each step. Each row is judged from the student's row before it,
//! so that one slip costs one row.

use super::brief::{Brief, Tying};
use super::kind::{Kind, on_graph};
use super::{Answer, Input, Scene, Task, Verdict, typed};
use crate::explain::StepRow;
use crate::graph::Node;
use crate::keys::{Fault, Fields};
use crate::mistake::{Listed, Mistake, Replica};
use crate::search::{Algorithm, GoalTest};
use crate::setup::Setup;
use crate::text::{Message, msg};

const MOST_ROWS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    tying: Tying,
    /// If only so many rows are asked for.
    first: Option<usize>,
}

impl Kind for Table {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-table"), on_graph(""))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { first: fields.number("first", 1..=MOST_ROWS)?, tying: Tying::read(fields)? })
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        let brief = Brief::new(setup, self.tying)?;
        let own = self
            .first
            .map_or_else(|| brief.whole_course(MOST_ROWS), |first| Ok(brief.course(None, first)))?;
        Ok(Box::new(Posed { rows: own.taken.len(), is_whole: self.first.is_none(), brief }))
    }
}

struct Posed {
    brief: Brief,
    /// In the right table.
    rows: usize,
    is_whole: bool,
}

#[derive(Default)]
struct Judged {
    /// The place of each wrong row's first wrong field, and why.
    slips: Vec<(usize, Message)>,
    right: usize,
    /// The rows that his own lists still call for.
    missing: usize,
    /// Whether his slips are such as one makes, and lead to the goal all the same.
    is_earnest: bool,
}

fn rows_in(fields: &[String]) -> usize {
    fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last / 2 + 1)
}

fn taken_in(brief: &Brief, answer: &Answer, row: usize) -> Result<Option<Node>, Message> {
    let entries = typed::entries(&brief.names, answer.field(2 * row))?;
    Ok(if let [only] = entries[..] { Some(only.node) } else { None })
}

/// What is wrong with an open list, and how many of the right one's nodes it lacks.
fn fault_in(brief: &Brief, replica: &Replica, written: &[Listed]) -> Option<(Message, usize)> {
    let (right, name) = (replica.open_list(), |listed: &Listed| brief.names.in_prose(listed.node));
    let (mut lacking, mut extra) = (right.clone(), Vec::new());
    for own in written {
        match lacking.iter().position(|&right| replica.agrees(*own, right)) {
            Some(place) => _ = lacking.remove(place),
            None => extra.push(own),
        }
    }
    let misnumbered = extra.iter().find(|own| lacking.iter().any(|right| right.node == own.node));
    let nodes = |all: &[Listed]| Vec::from_iter(all.iter().map(|listed| listed.node));
    let algorithm = brief.options().algorithm;
    // A stack is as often written with its top last.
    let is_in_order = algorithm.ranks()
        || nodes(written) == nodes(&right)
        || algorithm != Algorithm::Bfs && nodes(written).iter().rev().eq(&nodes(&right));
    let why = match (misnumbered, extra.first(), lacking.first()) {
        (Some(own), ..) => msg!("wrong-row-number", cell = name(own), letter = brief.letter()),
        (_, Some(own), _) => msg!("wrong-row-extra", cell = name(own)),
        (_, _, Some(right)) => msg!("wrong-row-lacks", cell = name(right)),
        _ if is_in_order => return None,
        _ => msg!("wrong-row-order"),
    };
    Some((
        why,
        lacking.iter().filter(|right| written.iter().all(|own| own.node != right.node)).count(),
    ))
}

impl Posed {
    fn judge(&self, brief: &Brief, mistake: Option<Mistake>, answer: &Answer) -> Judged {
        let quest = brief.quest();
        let (mut replica, mut judged) =
            (brief.replica(&quest, mistake), Judged { is_earnest: true, ..Judged::default() });
        let given =
            rows_in(answer.fields()).min(if self.is_whole { 2 * MOST_ROWS } else { self.rows });
        let stops_early =
            brief.options().goal_test == GoalTest::Add || mistake == Some(Mistake::EarlyGoal);
        for row in 0..given {
            let taken =
                taken_in(brief, answer, row).and_then(|node| node.ok_or(msg!("wrong-row-empty")));
            if stops_early
                && replica.has_arrived()
                && row + 1 == given
                && taken.as_ref().is_ok_and(|&node| replica.is_goal(node))
            {
                break;
            }
            let mut fault = taken
                .clone()
                .map_or_else(Some, |node| brief.objection(&replica, node))
                .map(|why| (2 * row, why));
            // One that is not open cannot be taken, so the row is read as if he had meant the right one.
            let node =
                taken.ok().filter(|&node| replica.open_entry(node).is_some()).or(replica.first());
            if node.is_some_and(|node| replica.expand(node)) && !replica.has_arrived() {
                let written = typed::entries(&brief.names, answer.field(2 * row + 1));
                let wrong = written.as_ref().map_or_else(
                    |why| Some((why.clone(), 0)),
                    |written| fault_in(brief, &replica, written),
                );
                if let (Some((_, lost)), Ok(written)) = (&wrong, &written)
                    && !answer.field(2 * row + 1).is_empty()
                {
                    judged.is_earnest &= replica.adopt(written) && *lost <= 1;
                }
                fault = fault.or(wrong.map(|(why, _)| (2 * row + 1, why)));
                replica.end_step();
            }
            judged.right += usize::from(fault.is_none());
            judged.slips.extend(fault);
        }
        judged.missing =
            replica.go_on(if self.is_whole { MOST_ROWS } else { self.rows - given }).len();
        judged.is_earnest &= judged.missing == 0 && replica.has_arrived();
        judged
    }

    fn table_of(&self, mistake: Option<Mistake>) -> Answer {
        let (quest, names) = (self.brief.quest(), &self.brief.names);
        let mut replica = self.brief.replica(&quest, mistake);
        let row = || {
            let node = replica.first()?;
            replica.expand(node);
            let open = typed::write_entries(names, &replica.open_list());
            if !replica.has_arrived() {
                replica.end_step();
            }
            Some([names.of(node), open])
        };
        Answer::typed(
            std::iter::from_fn(row)
                .take(if self.is_whole { MOST_ROWS } else { self.rows })
                .flatten(),
        )
    }
}

impl Task for Posed {
    fn prompt(&self) -> Option<Message> {
        let algorithm = self.brief.options().algorithm;
        let mut asked = if self.is_whole {
            msg!("ask-table")
        } else {
            msg!("ask-table-first", first = self.rows)
        };
        if algorithm.ranks() || algorithm.guesses() {
            asked = asked.then(msg!("ask-table-numbers", letter = self.brief.letter()));
        }
        if !algorithm.ranks() {
            asked = asked.then(msg!("ask-table-in-order"));
        }
        if self.brief.is_plain() {
            asked = asked.then(msg!("convention-search", name = msg!("rule-astar")));
        }
        Some(self.brief.stating(asked))
    }

    fn hint(&self) -> Option<Message> {
        Some(self.brief.worded(self.brief.hint().then(msg!("hint-table"))))
    }

    /// There is always a blank row, so that their number gives nothing away.
    fn input(&self, fields: &[String]) -> Input {
        let (answer, quest, names) = (Answer::typed(fields), self.brief.quest(), &self.brief.names);
        let rows = if self.is_whole { (rows_in(fields) + 1).min(2 * MOST_ROWS) } else { self.rows };
        let (replica, mut so_far) = (self.brief.replica(&quest, None), Vec::new());
        let closed = |row| match taken_in(&self.brief, &answer, row) {
            Ok(Some(node))
                if !self.brief.options().algorithm.deepens() && !self.brief.setup.is_puzzle() =>
            {
                so_far.retain(|&other| other != node || self.brief.options().tree);
                so_far.extend(Some(node).filter(|&node| !replica.is_goal(node)));
                typed::write_nodes(names, &so_far)
            }
            _ => String::new(),
        };
        let closed = (0..rows).map(closed).collect();
        let headings = StepRow::headings(self.brief.options(), names).into();
        Input::Table { headings, first: typed::write_entries(names, &replica.open_list()), closed }
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let judged = self.judge(&self.brief, None, answer);
        let why = match judged.slips.first() {
            None if judged.missing == 0 => return Verdict::Right(msg!("right-table")),
            None => msg!("wrong-table-short"),
            Some((place, why)) => msg!(
                "wrong-table",
                row = place / 2 + 1,
                why = why.clone(),
                slips = judged.slips.len()
            ),
        };
        Verdict::Wrong(self.brief.worded(Mistake::after(why, &self.mistakes(answer))))
    }

    fn slips(&self, answer: &Answer) -> Vec<usize> {
        self.judge(&self.brief, None, answer).slips.into_iter().map(|(place, _)| place).collect()
    }

    /// An earnest slip that shortens the search costs no more than any other.
    fn parts(&self, answer: &Answer) -> [usize; 2] {
        let judged = self.judge(&self.brief, None, answer);
        let left = self.rows.saturating_sub(judged.slips.len() + usize::from(judged.missing > 0));
        [
            if judged.is_earnest && judged.right > 0 { left } else { left.min(judged.right) },
            self.rows,
        ]
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        Ok(Some([self.table_of(None), Answer::typed(["–"])]))
    }

    fn has_many_answers(&self) -> bool {
        self.brief.leaves_ties()
    }

    fn in_words(&self, answer: &Answer) -> Message {
        let rows = (0..rows_in(answer.fields())).map(|row| {
            format!("{}. {}: {}", row + 1, answer.field(2 * row), answer.field(2 * row + 1))
        });
        msg!("verbatim", text = Vec::from_iter(rows).join("\n"))
    }

    fn scene(&self, _: Option<&Answer>, _: bool) -> Option<Scene> {
        Some(Scene::bare(&self.brief.setup))
    }

    /// It is what the next row takes.
    fn pick(&self, so_far: Option<&Answer>, node: Node, _: bool) -> Option<Answer> {
        let row = so_far.map_or(0, |answer| rows_in(answer.fields()));
        (row < if self.is_whole { 2 * MOST_ROWS } else { self.rows })
            .then(|| Answer::with_field(so_far, 2 * row, self.brief.names.of(node)))
    }

    fn is_complete(&self, answer: &Answer) -> bool {
        rows_in(answer.fields()) >= self.rows.min(2)
    }

    fn unreadable(&self, answer: &Answer) -> Option<Message> {
        answer
            .fields()
            .iter()
            .take(4 * MOST_ROWS)
            .find_map(|field| typed::entries(&self.brief.names, field).err())
    }

    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        self.brief.versions_that(|brief, mistake| {
            let judged = self.judge(brief, mistake, answer);
            judged.slips.is_empty() && judged.missing == 0
        })
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        Mistake::possible_in(self.brief.options())
            .into_iter()
            .map(|mistake| (mistake, self.table_of(Some(mistake))))
            .collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some(self.rows)
    }
}
