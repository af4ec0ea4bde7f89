//! A class list: the table as the school gave it, how it was read, and the students in it.

mod gradebook;
mod headings;
mod ods;
mod reading;
mod table;
mod workbook;
mod xlsx;

pub use gradebook::Gradebook;
pub use reading::{Choices, Reading, Use};
pub use table::{Line, Table};

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::notebook::{LONGEST_NAME, Ticket};
use crate::text::{Message, excerpt, list, msg};

const MOST_STUDENTS: usize = 1_000;
/// Of the rows left out, so many are told one by one.
const MOST_TOLD: usize = 20;

/// A class list as the teacher gave it, and what he has corrected in its reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListFile {
    /// Empty if it was pasted.
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub choices: Choices,
}

impl ListFile {
    pub fn table(&self) -> Result<Arc<Table>, Message> {
        Table::read(self.bytes.clone(), self.choices.sheet).map(Arc::new)
    }
}

#[derive(Clone, Debug)]
pub struct Roster {
    pub table: Arc<Table>,
    pub reading: Reading,
    /// One for each of the reading's rows.
    pub students: Vec<Ticket>,
    /// What looks wrong in it.
    pub doubts: Vec<Message>,
}

/// The places of the items that are alike, a group for each.
fn alike<T: Ord>(items: impl Iterator<Item = T>) -> Vec<Vec<usize>> {
    let mut places = BTreeMap::<T, Vec<usize>>::new();
    items.enumerate().for_each(|(place, item)| places.entry(item).or_default().push(place));
    places.into_values().filter(|places| places.len() > 1).collect()
}

impl Roster {
    pub fn of(table: Arc<Table>, choices: &Choices) -> Result<Self, Message> {
        let reading = Reading::of(&table, choices);
        match reading.students.len() {
            0 => return Err(msg!("roster-empty")),
            1..=MOST_STUDENTS => {}
            _ => return Err(msg!("roster-too-long", limit = MOST_STUDENTS)),
        }
        let mut roster = Self { table, reading, students: Vec::new(), doubts: Vec::new() };
        roster.students =
            roster.lines().map(|line| roster.ticket(line)).collect::<Result<_, _>>()?;
        if let Some(column) = roster.reading.rounded {
            roster.doubts.push(msg!("roster-rounded", column = roster.column_name(column)));
        }
        if let Some(column) = roster.reading.second_block {
            roster.doubts.push(msg!("roster-two-blocks", column = roster.column_name(column)));
        }
        roster.tell_twins_apart();
        Ok(roster)
    }

    /// Each student's row.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.reading.students.iter().map(|&row| &self.table.lines[row])
    }

    fn line(&self, student: usize) -> &Line {
        &self.table.lines[self.reading.students[student]]
    }

    fn ticket(&self, line: &Line) -> Result<Ticket, Message> {
        let (name, number) = (self.reading.name_in(line), self.reading.number_in(line));
        let fault = |cause: Message| Err(cause.at_line(line.number));
        let mut own = self.reading.names.iter().chain(&self.reading.number);
        if own.any(|column| line.swallowing.contains(column)) {
            return fault(msg!("roster-open-quote"));
        }
        if name.chars().count().max(number.chars().count()) > LONGEST_NAME {
            return fault(msg!("roster-long-name", limit = LONGEST_NAME));
        }
        if name.is_empty() && number.is_empty() {
            return fault(msg!("roster-nobody"));
        }
        Ok(Ticket { name, number, twin: 0 })
    }

    /// The rows that are neither a student nor the headings.
    pub fn left_out(&self) -> impl Iterator<Item = &Line> {
        let Reading { heading, students, .. } = &self.reading;
        let is_left_out = move |row| Some(row) != *heading && students.binary_search(&row).is_err();
        let rows = self.table.lines.iter().enumerate();
        rows.filter(move |&(row, _)| is_left_out(row)).map(|(_, line)| line)
    }

    /// Each row left out, and each doubt.
    pub fn remarks(&self) -> Vec<Message> {
        let told = self.left_out().take(MOST_TOLD);
        let told = told
            .map(|line| msg!("roster-skipped", line = line.number, text = excerpt(&line.words())));
        let count = self.left_out().skip(MOST_TOLD).count();
        let more = (count > 0).then(|| msg!("roster-more-skipped", count = count));
        told.chain(more).chain(self.doubts.clone()).collect()
    }

    /// By something of their own if they have it, since the next download may be in another order.
    fn tell_twins_apart(&mut self) {
        for place in alike(self.students.iter()).concat() {
            let own = self.account_of(place).unwrap_or_default();
            if self.students[place].number.is_empty() {
                self.students[place].number = own.chars().take(LONGEST_NAME).collect();
            }
        }
        let lines = |own: &Self, places: &[usize]| {
            list(places.iter().take(MOST_TOLD).map(|&place| own.line(place).number))
        };
        for places in alike(self.students.iter()) {
            let name = excerpt(&self.students[places[0]].label());
            self.doubts.push(msg!("roster-twins", lines = lines(self, &places), name = name));
            (1..).zip(places).for_each(|(twin, place)| self.students[place].twin = twin);
        }
        for places in alike(self.students.iter().map(|own| Ticket::plain_number(&own.number))) {
            let Ticket { number, twin, .. } = &self.students[places[0]];
            if !number.is_empty() && *twin == 0 {
                let (lines, number) = (lines(self, &places), excerpt(number));
                self.doubts.push(msg!("roster-one-number", lines = lines, number = number));
            }
        }
    }

    /// Moodle's own number for a student, if the list is its grading worksheet.
    pub fn participant(&self, student: usize) -> Option<&str> {
        reading::participant_in(self.line(student).cell(self.reading.participant?))
    }

    /// That number or else his address, which stay the same when his name is corrected.
    pub(super) fn account_of(&self, student: usize) -> Option<&str> {
        let address = self.reading.address.map(|column| self.line(student).cell(column));
        let is_own = |address: &&str| {
            let sharing = self
                .lines()
                .filter(|line| self.reading.address.is_some_and(|own| line.cell(own) == *address));
            address.contains('@') && sharing.count() == 1
        };
        self.participant(student).or(address.filter(is_own))
    }

    pub fn is_moodles(&self) -> bool {
        self.reading.participant.is_some()
    }

    pub fn column_name(&self, column: usize) -> String {
        self.reading.column_name(&self.table, column)
    }

    /// What was taken for what.
    pub fn account(&self) -> Message {
        let named = |columns: &[usize]| match columns {
            [] => msg!("roster-no-column"),
            _ => msg!("verbatim", text = list(columns.iter().map(|&own| self.column_name(own)))),
        };
        msg!(
            "roster-account",
            count = self.students.len(),
            names = named(&self.reading.names),
            number = named(self.reading.number.as_slice()),
            address = named(self.reading.address.as_slice())
        )
    }
}
