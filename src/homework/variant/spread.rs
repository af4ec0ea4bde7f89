//! Making a class's answers differ. Nobody knows the class, so each student's ticket puts him in one of
//! a few groups, and his variant is changed until its answer falls in that group too.

use super::{Dice, Draft, Flaws, Pattern, hash};
use crate::notebook::Ticket;
use crate::question::{Answer, Ask};
use crate::text::{Message, msg};

const GROUPS: u64 = 7;
/// How many students are tried, to see whether it works.
const TRIED: usize = GROUPS as usize;

/// Numbers that follow one another are in different groups.
fn group_of(ticket: &Ticket) -> u64 {
    let number = Ticket::plain_number(&ticket.number).parse::<u64>();
    (number.unwrap_or_else(|_| hash(&ticket.label())) % GROUPS + ticket.twin as u64) % GROUPS
}

impl Pattern {
    fn answer_on(&self, draft: &Draft) -> Option<Answer> {
        let (ask, setup) = self.posed(draft);
        ask.set(Some(&setup)).ok()?.examples().ok()?.map(|[right, _]| right)
    }

    /// The teacher's own answer is the worst to have, since it is in his notes.
    fn sameness(&self, draft: &Draft, group: u64) -> u8 {
        match self.answer_on(draft) {
            answer if answer.is_none() || answer == self.authors_answer => 2,
            // Whole searches of different mazes are different already.
            Some(Answer::Search(_) | Answer::Trace(_)) => 0,
            answer => u8::from(hash(&serde_json::json!(answer).to_string()) % GROUPS != group),
        }
    }

    pub(super) fn spread(&self, draft: Draft, ticket: &Ticket, dice: &mut Dice) -> Draft {
        // Every student would be steered away from the one answer that its author wanted.
        if matches!(self.ask, Ask::Outcome(_)) {
            return draft;
        }
        let group = group_of(ticket);
        let sameness = self.sameness(&draft, group);
        if sameness == 0 {
            return draft;
        }
        let own = self.flaws_of(&draft, |_| true).unwrap_or(self.flaws).max(self.flaws);
        // Where the answer is itself the measure of the work, it can differ only if that does.
        let is_its_measure = matches!(self.ask, Ask::Number(_) | Ask::Costs(_));
        let slack =
            own.unlike + if is_its_measure { self.difficulty.unwrap_or(0) / 5 + 1 } else { 0 };
        let is_fit = |flaws: Flaws| {
            (flaws.hidden, flaws.confused) <= (own.hidden, own.confused) && flaws.unlike <= slack
        };
        let (mut best, mut roaming) = ((sameness, draft.clone()), draft);
        for _ in 0..self.tries() {
            if best.0 == 0 {
                break;
            }
            let mut next = roaming.clone();
            self.change(&mut next, false, dice);
            if self.flaws_of(&next, is_fit).is_some() {
                let sameness = self.sameness(&next, group);
                if sameness < best.0 {
                    best = (sameness, next.clone());
                }
                roaming = next;
            }
        }
        best.1
    }

    /// Unless few students will share an answer, and none will have the teacher's.
    pub(super) fn remark_on_answers(&self) -> Option<Message> {
        let answer = |number: usize| {
            self.answer_on(
                &self.draft_for(&Ticket { number: number.to_string(), ..Ticket::default() }, true),
            )
        };
        let answers = Vec::from_iter((1..=TRIED).filter_map(answer));
        let sharing = |answer: &Answer| answers.iter().filter(|&other| other == answer).count();
        match (self.authors_answer.as_ref().map_or(0, sharing), answers.iter().map(sharing).max()?)
        {
            (same @ 1.., _) => Some(msg!("homework-answer-is-yours", same = same, tried = TRIED)),
            (_, same) => (2 * same >= TRIED)
                .then(|| msg!("homework-answers-alike", same = same, tried = TRIED)),
        }
    }
}
