//! The teacher's own class list, given back with the marks in it.

use super::headings::{
    self, ACCOUNT, ASIDE, COMMENT, FINAL, ID, MARK, MAXIMUM, NUMBER, POINTS, mentions,
};
use super::table::{Filling, Fillings};
use super::{Choices, Line, Roster, Use};
use crate::homework::{Marks, Row};
use crate::maze::Cost;
use crate::text::{Lang, Message, decimal, list, msg, plain_words};

/// Where the marks go. A column past the table's last is a new one.
pub struct Gradebook<'a> {
    roster: &'a Roster,
    /// Nothing while the teacher has yet to say.
    pub mark: Option<usize>,
    pub comment: Option<usize>,
    /// The columns that could be meant for marks.
    pub candidates: Vec<usize>,
    out_of: Option<u32>,
}

/// Canvas ends an assignment's heading with its own number for it.
fn assignment_in(heading: &str) -> Option<&str> {
    let (title, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().ok().map(|_| title)
}

/// As in "Mark /20", "Mark (out of 20)", "Nota sobre 10", "Nota (0-10)" and "Nota (10 pts)".
fn maximum_in(heading: &str) -> Option<f64> {
    let heading = heading.to_lowercase();
    let number = |text: &str| decimal(text.trim_matches(|c: char| " .:()[]".contains(c)));
    let after = |sign: &str| {
        let (before, after) = heading.rsplit_once(sign)?;
        // 12/10 is a date.
        let is_date = before.ends_with(|c: char| c.is_ascii_digit());
        number(after.trim_start_matches([' ', '.', ':']).split(' ').next()?).filter(|_| !is_date)
    };
    let before =
        |unit: &str| number(heading.split_once(unit)?.0.trim_end().rsplit([' ', '(', '[']).next()?);
    let stated = ["/", "out of", "sobre", "max", "máx", "0-", "0–", "0 a ", "0 to ", "pts:"]
        .into_iter()
        .find_map(after);
    stated.or_else(|| ["pts", "points", "puntos"].into_iter().find_map(before))
}

impl<'a> Gradebook<'a> {
    /// `title` is the homework's, which a column may have too.
    pub fn of(roster: &'a Roster, choices: &Choices, title: &str) -> Self {
        let Roster { table, reading, .. } = roster;
        let heading = |column| reading.heading(table, column);
        let holds_only = |column, test: fn(&str) -> bool| {
            let mut cells = roster.lines().map(|line| line.cell(column));
            cells.all(|cell| cell.is_empty() || cell == "-" || test(cell))
        };
        let is_empty = |&column: &usize| holds_only(column, |_| false);
        let may_hold_marks = |&column: &usize| match heading(column) {
            words if reading.is_canvas => assignment_in(words).is_some(),
            words if roster.is_moodles() => {
                mentions(words, &[MARK]) && plain_words(words).len() == 1
            }
            words => {
                !["", "#"].contains(&words)
                    && !headings::is_heading(words, &[ID, NUMBER, ACCOUNT])
                    && (mentions(words, &[MARK]) || !mentions(words, &[ASIDE, ACCOUNT]))
                    && (maximum_in(words).is_some() || !mentions(words, &[COMMENT, MAXIMUM]))
                    && holds_only(column, |cell| decimal(cell).is_some())
            }
        };
        let free = (0..table.width).filter(|column| {
            !reading.names.contains(column)
                && ![reading.number, reading.address, reading.rounded].contains(&Some(*column))
        });
        let candidates = Vec::from_iter(free.clone().filter(may_hold_marks));
        let mut gradebook = Self {
            roster,
            mark: None,
            comment: None,
            candidates: candidates.clone(),
            out_of: choices.out_of,
        };
        let only = |test: &dyn Fn(usize) -> bool| {
            let mut fitting = candidates.iter().copied().filter(|&column| test(column));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let is_titled = |column| {
            let (words, title) = (plain_words(heading(column)), plain_words(title));
            !title.is_empty() && words.windows(title.len()).any(|own| own == title)
        };
        // Marks that are there already may be another homework's.
        let awaits_marks = |column| {
            let has_maximum = gradebook.maximum(column, roster.line(0)).is_some();
            let is_sum = mentions(heading(column), &[FINAL]) && !has_maximum;
            is_empty(&column) && !is_sum && (has_maximum || mentions(heading(column), &[MARK]))
        };
        let guess = match candidates.len() {
            _ if roster.is_moodles() => only(&|_| true),
            0 => Some(table.width),
            2.. if reading.is_canvas => only(&is_titled),
            _ => only(&is_titled).or(only(&awaits_marks)),
        };
        let chosen = |purpose, guess| {
            choices.columns.get(&purpose).map_or(guess, |own: &Vec<usize>| own.first().copied())
        };
        let mark = chosen(Use::Mark, guess).map(|column| column.min(table.width));

        let comments = free.filter(|&column| mentions(heading(column), &[COMMENT]));
        let guess = match comments.clone().next_back() {
            found if roster.is_moodles() => found,
            // Canvas would take a new column for a new assignment.
            _ if reading.is_canvas => None,
            _ => Some(comments.into_iter().find(is_empty).unwrap_or(table.width)),
        };
        let new = table.width + usize::from(mark == Some(table.width));
        let comment =
            chosen(Use::Comment, guess).map(|own| if own < table.width { own } else { new });
        (gradebook.mark, gradebook.comment) = (mark, comment.filter(|&own| Some(own) != mark));
        gradebook
    }

    /// The most that the sheet allows, if it says.
    fn maximum(&self, mark: usize, line: &Line) -> Option<f64> {
        let Roster { table, reading, .. } = self.roster;
        let in_a_column = (0..table.width)
            .filter(|&own| own != mark && mentions(reading.heading(table, own), &[MAXIMUM]))
            .find_map(|own| decimal(line.cell(own)).filter(|_| !self.candidates.contains(&own)));
        let above = &table.lines[reading.heading.unwrap_or(0)..*reading.students.first()?];
        let in_a_row = above
            .iter()
            .filter(|own| {
                own.filled().next().is_some_and(|cell| mentions(cell, &[POINTS, MAXIMUM]))
            })
            .find_map(|own| decimal(own.cell(mark)));
        self.out_of
            .map(f64::from)
            .or(in_a_row)
            .or(maximum_in(reading.heading(table, mark)))
            .or(in_a_column)
            .filter(|&most| most > 0.0)
    }

    fn marks_column(&self) -> Result<usize, Message> {
        let named = self.candidates.iter().take(30).map(|&column| self.roster.column_name(column));
        self.mark.ok_or(msg!("gradebook-which", columns = list(named)))
    }

    /// What will be written where.
    pub fn account(&self) -> Result<Message, Message> {
        let mark = self.marks_column()?;
        let named = |column: Option<usize>| match column {
            None => msg!("roster-no-column"),
            Some(column) if column >= self.roster.table.width => msg!("gradebook-new-column"),
            Some(column) => msg!("verbatim", text = self.roster.column_name(column)),
        };
        let scale = match self.maximum(mark, self.roster.line(0)) {
            Some(most) => msg!("gradebook-scaled", maximum = Cost::near(most)),
            None if self.roster.is_moodles() => return Err(msg!("gradebook-scale")),
            None => msg!("gradebook-unscaled"),
        };
        Ok(msg!(
            "gradebook-account",
            mark = named(Some(mark)),
            comment = named(self.comment),
            scale = scale
        ))
    }

    /// A warning, if the marks and comments will take the place of others.
    pub fn covers(&self, marks: &Marks) -> Option<Message> {
        let marked =
            self.roster.lines().zip(&marks.rows).filter(|(_, row)| row.final_mark().is_some());
        let is_filled = |line: &Line| {
            [self.mark, self.comment]
                .into_iter()
                .flatten()
                .any(|own| !["", "-"].contains(&line.cell(own)))
        };
        let rows =
            Vec::from_iter(marked.filter(|(line, _)| is_filled(line)).map(|(line, _)| line.number));
        (!rows.is_empty()).then(|| {
            msg!("gradebook-covers", count = rows.len(), lines = list(rows.iter().take(10)))
        })
    }

    fn fillings(&self, marks: &Marks, lang: Lang) -> Result<Fillings, Message> {
        let (mark, Roster { table, reading, .. }) = (self.marks_column()?, self.roster);
        if let Some(&column) = [Some(mark), self.comment].iter().flatten().find(|&&column| {
            reading.names.contains(&column)
                || [reading.number, reading.participant].contains(&Some(column))
        }) {
            return Err(msg!("gradebook-in-use", column = self.roster.column_name(column)));
        }
        if marks.out_of == Cost::ZERO {
            return Err(msg!("gradebook-nothing-scored"));
        }
        let mut fillings = Fillings::new();
        let headings = [(Some(mark), msg!("mark-mark")), (self.comment, msg!("mark-comment"))];
        for (column, heading) in headings {
            if let Some((column, row)) =
                column.filter(|&own| own >= table.width).zip(reading.heading)
            {
                let own = fillings.entry(table.lines[row].number).or_default();
                own.insert(column, Filling::Text(heading.text(lang)));
            }
        }
        for (line, row) in self.roster.lines().zip(&marks.rows) {
            let Some(earned) = row.final_mark() else { continue };
            let scale = self.maximum(mark, line).map_or(1.0, |most| most / marks.out_of.to_f64());
            let scaled = Cost::near((100.0 * scale * earned.to_f64()).round() / 100.0);
            let own = fillings.entry(line.number).or_default();
            own.insert(mark, Filling::Number(scaled));
            own.extend(self.comment.map(|column| (column, self.comment_on(marks, row, lang))));
        }
        Ok(fillings)
    }

    /// Moodle takes a comment for HTML.
    fn comment_on(&self, marks: &Marks, row: &Row, lang: Lang) -> Filling {
        let words = marks.comment_on(row, lang);
        Filling::Text(match self.roster.is_moodles() {
            true => quick_xml::escape::partial_escape(words).into_owned(),
            false => words,
        })
    }

    /// A file of the list's own kind, or CSV if that is the `ending`.
    pub fn write(&self, marks: &Marks, lang: Lang, ending: &str) -> Result<Vec<u8>, Message> {
        let (table, fillings) = (&self.roster.table, self.fillings(marks, lang)?);
        match &*ending.to_lowercase() {
            own if own == table.ending() => table.filled(&fillings),
            "xlsx" | "ods" | "xls" => Err(msg!("gradebook-ending", ending = table.ending())),
            _ => table.filled_as_text(&fillings),
        }
    }
}
