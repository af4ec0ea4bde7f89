//! A class list coming in, and its notebooks going out.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::{SimpleFileOptions, ZipWriter};

use super::{failure, in_file, name_from, read_text, system, write};
use crate::homework::Roster;
use crate::text::Message;

pub fn read_roster(path: &Path) -> Result<Roster, Message> {
    Roster::read(&read_text(path)?).map_err(|cause| in_file(path, cause))
}

/// A file name for each student. No two are the same, even where capitals do not count.
pub fn hand_out_names(roster: &Roster, stem: &str) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &crate::notebook::Ticket| {
        let label = student.label();
        let who = [
            &label[..label.floor_char_boundary(70)],
            if student.name.is_empty() { "" } else { &student.number },
        ]
        .join(" ");
        let who =
            who[..who.floor_char_boundary(90)].trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut names = (1..).map(|copy| {
            name_from(
                &if copy > 1 {
                    format!("{who} ({copy}) - {stem}")
                } else {
                    format!("{who} - {stem}")
                },
                "md",
            )
        });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    roster.students.iter().map(name).collect()
}

pub fn hand_out_to(folder: &Path, notebooks: &[(String, String)]) -> Result<(), Message> {
    system::make_folder(folder).map_err(|error| failure(folder, &error))?;
    notebooks.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

pub fn zipped(notebooks: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in notebooks {
        zip.start_file(name, SimpleFileOptions::default()).expect("no two have one name");
        zip.write_all(text.as_bytes()).expect("memory takes any write");
    }
    zip.finish().expect("memory takes any write").into_inner()
}
