//! Whose a hand-in is. Any match that is less than plain comes with a note.

use super::list::Line;
use super::{Marked, Roster};
use crate::notebook::Ticket;
use crate::text::{Message, excerpt, msg, name_words};

/// A class list, ready to be searched.
pub struct Class<'a>(Vec<Listed<'a>>);

struct Listed<'a> {
    ticket: &'a Ticket,
    number: String,
    words: Vec<String>,
    participant: Option<&'a str>,
    line: &'a Line,
}

impl Listed<'_> {
    /// Whether a ticket could have come from his row, read in another way or corrected since.
    fn could_have_given(&self, ticket: &Ticket, signed: &[String]) -> bool {
        let (words, number) = (name_words(&ticket.name), Ticket::plain_number(&ticket.number));
        let cells = || self.line.cells.iter().take(50);
        let is_part = |cell: &Vec<String>| cell.iter().all(|word| words.contains(word));
        let is_made_of_cells = || {
            let parts =
                Vec::from_iter(cells().map(|cell| name_words(cell)).filter(is_part)).concat();
            words.iter().all(|word| parts.contains(word))
        };
        let is_signed_for =
            !signed.is_empty() && agree(&self.words, signed) && agree(&self.words, &words);
        let was_row_number = number.len() <= 3;
        let has_number = || {
            number.is_empty()
                || self.number.is_empty()
                || was_row_number
                || ticket.number.to_uppercase().contains("E+")
                || cells().any(|cell| Ticket::plain_number(cell.trim_end_matches(".0")) == number)
        };
        !words.is_empty()
            && (words == self.words || is_signed_for || is_made_of_cells())
            && has_number()
    }
}

/// What the teacher's scores know a student by.
pub(super) fn known_as(ticket: &Ticket) -> String {
    format!("{} #{}", ticket.label(), ticket.number)
}

/// Whether one name is the other, or is short for it. A blank agrees with any.
fn agree(a: &[String], b: &[String]) -> bool {
    let within = |short: &[String], long: &[String]| short.iter().all(|word| long.contains(word));
    within(a, b) || within(b, a)
}

impl<'a> Class<'a> {
    pub fn of(roster: Option<&'a Roster>) -> Self {
        let Some(roster) = roster else { return Self(Vec::new()) };
        let listed = |(place, (ticket, line)): (usize, (&'a Ticket, &'a Line))| Listed {
            ticket,
            number: Ticket::plain_number(&ticket.number),
            words: name_words(&ticket.name),
            participant: roster.participant(place),
            line,
        };
        Self(roster.students.iter().zip(roster.lines()).enumerate().map(listed).collect())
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

    /// The list may have been misread when the homework was set.
    fn misread(&self, ticket: &Ticket, signed: &[String]) -> Option<usize> {
        let fits = |&place: &usize| self.0[place].could_have_given(ticket, signed);
        let rows = Vec::from_iter((0..self.0.len()).filter(fits));
        let signer = self.signer(signed).filter(|place| rows.contains(place));
        match rows[..] {
            [only] => Some(only),
            _ => signer.or_else(|| rows.get(ticket.twin.checked_sub(1)?).copied()),
        }
    }

    /// The file's place on the list, if it has one, and what the teacher should know of that.
    pub fn place(&self, file: &Marked) -> (Option<usize>, Vec<Message>) {
        let (owner, mut notes) = self.owner(file);
        let sender = file
            .participant()
            .and_then(|own| self.only(|student| student.participant == Some(own)));
        let is_personal = file.ticket.as_ref().is_some_and(|ticket| !ticket.name.is_empty());
        // Moodle knows who sent a file, which is surer than anything typed in it.
        match (owner, sender) {
            (Some(owner), Some(sender)) if owner != sender => {
                let name = |place: usize| excerpt(&self.0[place].ticket.label());
                let is_namesake = self.0[owner].words == self.0[sender].words;
                let note = msg!("mark-sent-by", sender = name(sender), owner = name(owner));
                notes.push(note);
                (Some(if is_personal && !is_namesake { owner } else { sender }), notes)
            }
            (None, Some(_)) if is_personal => {
                notes.extend(file.ticket.iter().map(set_for));
                (sender, notes)
            }
            _ => (owner.or(sender), notes),
        }
    }

    fn owner(&self, file: &Marked) -> (Option<usize>, Vec<Message>) {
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
            // Rows are numbered afresh when a student joins, so a whole name is surer than a number.
            let misread = || self.misread(ticket, &signed);
            let namesake = || {
                self.only(|own| {
                    own.words == name_words(&ticket.name) && own.could_have_given(ticket, &signed)
                })
            };
            let place = exact.or_else(namesake).or_else(|| self.renamed(ticket)).or_else(misread);
            let set_for = (place != exact).then(|| set_for(ticket));
            let is_odd = !agree(&name_words(&ticket.name), &signed);
            return (place, set_for.into_iter().chain(signature(is_odd)).collect());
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

fn set_for(ticket: &Ticket) -> Message {
    let number =
        if ticket.number.is_empty() { String::new() } else { format!(", {}", ticket.number) };
    msg!("mark-set-for", name = excerpt(&ticket.label()) + excerpt(&number).as_str())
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

    /// Moodle's number for whoever sent it, from a folder such as `Ana Gil_4711_assignsubmission_file`.
    fn participant(&self) -> Option<&str> {
        Some(self.file.split_once("_assignsubmission_")?.0.rsplit_once('_')?.1)
    }

    pub(super) fn known_as(&self) -> String {
        let number = self.ticket.as_ref().map(|ticket| Ticket::plain_number(&ticket.number));
        match (&self.ticket, name_words(&self.signed).join(" ")) {
            (Some(ticket), _) if !ticket.name.is_empty() => known_as(ticket),
            (None, signed) if signed.is_empty() => format!("{} {}", self.file, self.stamp),
            (_, signed) => {
                let sender = self.participant().unwrap_or_default();
                format!("{signed} #{} @{sender}", number.unwrap_or_default())
            }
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
