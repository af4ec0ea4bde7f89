//! Whose a hand-in is. Any match that is less than plain comes with a note.

use super::Marked;
use crate::notebook::Ticket;
use crate::text::{Message, excerpt, msg, name_words};

/// A class list, ready to be searched.
pub struct Class<'a>(Vec<Listed<'a>>);

struct Listed<'a> {
    ticket: &'a Ticket,
    number: String,
    words: Vec<String>,
}

/// Whether one name is the other, or is short for it. A blank agrees with any.
fn agree(a: &[String], b: &[String]) -> bool {
    let within = |short: &[String], long: &[String]| short.iter().all(|word| long.contains(word));
    within(a, b) || within(b, a)
}

impl<'a> Class<'a> {
    pub fn of(students: &'a [Ticket]) -> Self {
        let listed = |ticket: &'a Ticket| Listed {
            ticket,
            number: Ticket::plain_number(&ticket.number),
            words: name_words(&ticket.name),
        };
        Self(students.iter().map(listed).collect())
    }

    /// Nothing if two students fit.
    fn only(&self, fits: impl Fn(&Listed) -> bool) -> Option<usize> {
        let mut places = (0..self.0.len()).filter(|&place| fits(&self.0[place]));
        places.next().filter(|_| places.next().is_none())
    }

    fn numbered(&self, ticket: &Ticket) -> Option<usize> {
        let number = Ticket::plain_number(&ticket.number);
        self.only(|student| !number.is_empty() && student.number == number)
    }

    fn signer(&self, signed: &[String]) -> Option<usize> {
        let is_short_for =
            |student: &Listed| !student.words.is_empty() && agree(&student.words, signed);
        let place =
            self.only(|student| student.words == signed).or_else(|| self.only(is_short_for));
        place.filter(|_| !signed.is_empty())
    }

    /// His name may have been corrected on the list since. But another class may have his number.
    fn renamed(&self, ticket: &Ticket) -> Option<usize> {
        let words = name_words(&ticket.name);
        self.numbered(ticket).filter(|&place| {
            let listed = &self.0[place].words;
            let shared = listed.iter().filter(|word| words.contains(word)).count();
            2 * shared >= listed.len().min(words.len())
        })
    }

    /// The file's place on the list, if it has one, and what the teacher should know of that.
    pub fn place(&self, file: &Marked) -> (Option<usize>, Vec<Message>) {
        let signed = name_words(&file.signed);
        let signer = self.signer(&signed);
        let signature = |is_odd: bool| is_odd.then(|| file.signature());
        let is_loose = signer.is_some_and(|signer| self.0[signer].words != signed);
        let Some(ticket) = &file.ticket else {
            return (signer, Vec::from_iter(signature(is_loose)));
        };
        // Only the file for everyone leaves the student to say who he is.
        if !ticket.name.is_empty() {
            let exact = self.only(|student| student.ticket == ticket);
            let renamed = self.renamed(ticket).filter(|_| exact.is_none());
            let set_for = renamed.map(|_| msg!("mark-set-for", name = excerpt(&ticket.label())));
            let is_odd = !agree(&name_words(&ticket.name), &signed);
            return (exact.or(renamed), set_for.into_iter().chain(signature(is_odd)).collect());
        }
        let number = excerpt(&ticket.number);
        let (place, note) = match (self.numbered(ticket), signer) {
            (Some(owner), _) if agree(&self.0[owner].words, &signed) => {
                (Some(owner), signature(signer.is_some_and(|signer| signer != owner)))
            }
            (Some(owner), None) => (Some(owner), signature(true)),
            (Some(owner), Some(_)) => {
                let name = excerpt(&self.0[owner].ticket.label());
                (signer, Some(msg!("mark-classmates-number", number = number, name = name)))
            }
            (None, Some(place)) if !self.0[place].number.is_empty() => {
                (signer, Some(msg!("mark-unknown-number", number = number)))
            }
            (None, _) => (signer, signature(is_loose)),
        };
        (place, Vec::from_iter(note))
    }
}

/// Whose a file is that has no place on the list, as far as the file itself tells.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stranger {
    Named(Ticket),
    Numbered(String),
    Signed(Vec<String>),
    /// By its place among the files, since two may have one name.
    Unknown(usize),
}

impl Marked {
    pub(super) fn stranger(&self, place: usize) -> Stranger {
        match (&self.ticket, name_words(&self.signed)) {
            (Some(ticket), _) if !ticket.name.is_empty() => Stranger::Named(ticket.clone()),
            (Some(ticket), _) => Stranger::Numbered(Ticket::plain_number(&ticket.number)),
            (None, words) if words.is_empty() => Stranger::Unknown(place),
            (None, words) => Stranger::Signed(words),
        }
    }

    pub(super) fn name(&self) -> String {
        let ticketed =
            self.ticket.as_ref().filter(|ticket| !ticket.name.is_empty()).map(Ticket::label);
        ticketed
            .or(Some(self.signed.trim().to_owned()).filter(|name| !name.is_empty()))
            .unwrap_or(self.file.clone())
    }

    pub(super) fn signature(&self) -> Message {
        msg!("mark-signed", name = excerpt(&self.signed))
    }

    /// Whether two files may be signed by one person.
    pub(super) fn is_signed_like(&self, other: &Self) -> bool {
        agree(&name_words(&self.signed), &name_words(&other.signed))
    }
}
