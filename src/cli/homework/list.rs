//! The flags that correct how a class list is read.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::Console;
use crate::cli::values::number;
use crate::files::{self, in_file};
use crate::homework::Roster;
use crate::homework::list::{Choices, Reading, Table, Use};
use crate::text::{Message, excerpt, list, msg};

#[derive(clap::Args)]
pub struct ListArgs {
    #[arg(long, value_name = "LIST")]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "roster")]
    sheet: Option<String>,
    #[arg(long, value_name = "N", requires = "roster", value_parser = number(0, 1_000_000))]
    heading_row: Option<u64>,
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    name_column: Vec<String>,
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    number_column: Option<String>,
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    address_column: Option<String>,
    #[arg(long, value_name = "N", requires = "roster", value_delimiter = ',', value_parser = number(1, 1_000_000))]
    skip_row: Vec<u64>,
    #[arg(long, value_name = "N", requires = "roster", value_delimiter = ',', value_parser = number(1, 1_000_000))]
    keep_row: Vec<u64>,
}

impl ListArgs {
    fn table(&self, path: &std::path::Path) -> Result<std::sync::Arc<Table>, Message> {
        let mut file = files::read_list(path)?;
        let table = file.table().map_err(|cause| in_file(path, cause))?;
        let (Some(typed), (sheets, _)) = (&self.sheet, table.sheets()) else { return Ok(table) };
        let place = sheets.iter().position(|own| own.to_lowercase() == typed.to_lowercase());
        let unknown = msg!("roster-no-such-sheet", name = excerpt(typed), sheets = list(sheets));
        file.choices.sheet = Some(place.ok_or(in_file(path, unknown))?);
        file.table().map_err(|cause| in_file(path, cause))
    }

    fn choices(&self, table: &Table, more: &[(Use, &[String])]) -> Result<Choices, Message> {
        let mut choices =
            Choices { heading: self.heading_row.map(|own| own as usize), ..Choices::default() };
        for (numbers, is_student) in [(&self.skip_row, false), (&self.keep_row, true)] {
            choices.students.extend(numbers.iter().map(|&own| (own as usize, is_student)));
        }
        for &number in choices.students.keys().chain(&choices.heading) {
            if number > 0 && !table.lines.iter().any(|line| line.number == number) {
                return Err(msg!("roster-no-such-row", line = number));
            }
        }
        let reading = Reading::of(table, &choices);
        let own = [
            (Use::Name, &self.name_column[..]),
            (Use::Number, self.number_column.as_slice()),
            (Use::Address, self.address_column.as_slice()),
        ];
        for &(purpose, typed) in own.iter().chain(more).filter(|(_, typed)| !typed.is_empty()) {
            let column = |typed: &String| match &**typed {
                "new" if matches!(purpose, Use::Mark | Use::Comment) => Ok(table.width),
                _ => reading.column_called(table, typed),
            };
            let columns = typed.iter().filter(|&own| own != "none").map(column);
            choices.columns.insert(purpose, columns.collect::<Result<_, _>>()?);
        }
        Ok(choices)
    }

    /// It says what was guessed, unless that is left to the JSON.
    pub(super) fn read(
        &self,
        more: &[(Use, &[String])],
        is_json: bool,
        console: &Console,
    ) -> Result<Option<(Roster, Choices)>, Message> {
        let Some(path) = &self.roster else { return Ok(None) };
        let table = self.table(path)?;
        let choices = self.choices(&table, more).map_err(|cause| in_file(path, cause))?;
        let roster = Roster::of(table, &choices).map_err(|cause| in_file(path, cause))?;
        let (sheets, read) = roster.table.sheets();
        if sheets.len() > 1 && self.sheet.is_none() {
            console.warn(&msg!("cli-list-sheet", name = &*sheets[read], sheets = list(sheets)));
        }
        if !is_json {
            console.warn(&msg!("cli-list-read", account = roster.account()));
        }
        roster.remarks().iter().for_each(|remark| console.warn(remark));
        Ok(Some((roster, choices)))
    }
}

pub(super) fn as_json(roster: &Roster) -> Value {
    let Roster { table, reading, .. } = roster;
    json!({
        "heading_row": reading.heading.map(|row| table.lines[row].number),
        "name_columns": Vec::from_iter(reading.names.iter().copied().map(Table::letters)),
        "number_column": reading.number.map(Table::letters),
        "address_column": reading.address.map(Table::letters),
        "left_out": Vec::from_iter(roster.left_out().map(|line| line.number)),
    })
}
