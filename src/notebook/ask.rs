//! Reading the keys that every question has.

use super::{View, Wording};
use crate::keys::{Entry, Fault, Fields};
use crate::maze::Cost;
use crate::question::{Ask, Board, Question};
use crate::text::{list, msg};

pub(super) const KEYS: [&str; 5] = ["graded", "points", "prompt", "hint", "explain"];
const MOST_POINTS: u32 = 1_000;

impl From<Board> for View {
    fn from(board: Board) -> Self {
        match board {
            Board::Search => Self::Search,
            Board::Chase => Self::Chase,
            Board::City => Self::City,
            Board::Targets => Self::Targets,
        }
    }
}

/// The question, if the block asks one. It also sets the view that the question needs.
pub fn read(
    fields: &mut Fields,
    view: &mut Option<View>,
) -> Result<Option<(Question, Wording)>, Fault> {
    if !fields.has("ask") {
        return Ok(None);
    }
    let mut wording = Wording {
        prompt: fields.prose("prompt")?,
        hint: fields.prose("hint")?,
        explain: fields.prose("explain")?,
        ..Wording::default()
    };
    let (graded, points) = (fields.flag("graded")?, fields.amount("points")?);
    if points > Some(Cost::whole(MOST_POINTS)) {
        return Err(fields.fault("points", msg!("bad-number", least = 0, most = MOST_POINTS)));
    }
    let Some(ask) = Ask::read(fields)? else { return Ok(None) };
    if matches!(ask, Ask::Choice(_)) {
        (wording.choices, wording.reasons) = (fields.proses("choices")?, fields.proses("reasons")?);
    }
    let views = Vec::from_iter(ask.boards().iter().map(|&board| View::from(board)));
    fields.narrow("show", if ask.is_worded() { Entry::among(&views) } else { Entry::Idle });
    if ask.is_worded() && wording.prompt.is_none() {
        return Err(fields.missing("prompt"));
    }
    match *view {
        Some(shown) if !views.contains(&shown) => {
            return Err(fields.fault("show", msg!("fault-wrong-view", views = list(views))));
        }
        None if !ask.is_worded() => *view = Some(views[0]),
        _ => {}
    }
    Ok(Some((Question { ask, graded, points }, wording)))
}
