//! A class list coming in, and a file for each student going out.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::{SimpleFileOptions, ZipWriter};

use super::{failure, has_ending, name_from, read, system, write};
use crate::homework::{ListFile, Marks, Roster};
use crate::text::Message;

/// By its name.
pub fn is_list(path: &Path) -> bool {
    has_ending(path, &["csv", "tsv", "xlsx", "xls", "ods"])
}

pub fn read_list(path: &Path) -> Result<ListFile, Message> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(ListFile { name, bytes: read(path)?.into(), ..ListFile::default() })
}

/// Gives out file names. No two are the same, even where capitals do not count.
struct Namer<'a> {
    stem: &'a str,
    ending: &'a str,
    /// The list, if each file is to lie in the folder that Moodle knows its student by.
    moodle: Option<&'a Roster>,
    taken: HashSet<String>,
}

impl Namer<'_> {
    fn name(&mut self, place: usize, label: &str, number: &str) -> String {
        // Moodle finds its number between the first two underscores.
        let label = if self.moodle.is_some() { &label.replace('_', " ") } else { label };
        let label = label[..label.floor_char_boundary(70)]
            .trim_start_matches(|c: char| !c.is_alphanumeric());
        let who = [label, number].join(" ");
        let (who, stem) = (&who[..who.floor_char_boundary(90)], self.stem);
        let mut names = (1..).map(|copy| match copy {
            1 => name_from(&format!("{who} - {stem}"), self.ending),
            _ => name_from(&format!("{who} ({copy}) - {stem}"), self.ending),
        });
        let name = names.find(|name| self.taken.insert(name.to_lowercase())).unwrap_or_default();
        let listed = self.moodle.filter(|roster| place < roster.students.len());
        match listed.and_then(|roster| roster.participant(place)) {
            Some(participant) => {
                let owner = name_from(label, "");
                format!(
                    "{}_{participant}_assignsubmission_file/{name}",
                    owner.trim_end_matches('.')
                )
            }
            None => name,
        }
    }
}

/// For each student's notebook.
pub fn hand_out_names(roster: &Roster, stem: &str, for_moodle: bool) -> Vec<String> {
    let moodle = for_moodle.then_some(roster);
    let mut namer = Namer { stem, ending: "md", moodle, taken: HashSet::new() };
    let students = roster.students.iter().enumerate();
    Vec::from_iter(students.map(|(place, student)| {
        namer.name(
            place,
            &student.label(),
            if student.name.is_empty() { "" } else { &student.number },
        )
    }))
}

/// For each row's page of feedback.
pub fn feedback_names(marks: &Marks, roster: Option<&Roster>, stem: &str) -> Vec<String> {
    let moodle = roster.filter(|roster| roster.is_moodles());
    let mut namer = Namer { stem, ending: "html", moodle, taken: HashSet::new() };
    let rows = marks.rows.iter().enumerate();
    rows.map(|(place, row)| namer.name(place, &row.name, &row.number.replace('_', " "))).collect()
}

fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

/// All that [`hand_out_to`] would write.
pub fn hand_out_paths(out: &Path, names: &[String]) -> Vec<std::path::PathBuf> {
    let inside = names.iter().filter(|_| !is_zip(out)).map(|name| out.join(name));
    inside.chain([out.to_owned()]).collect()
}

/// To a folder, or to a zip if it is named as one.
pub fn hand_out_to(out: &Path, files: &[(String, String)]) -> Result<(), Message> {
    if is_zip(out) {
        return write(out, zipped(files));
    }
    files.iter().try_for_each(|(name, text)| {
        let path = out.join(name);
        let folder = path.parent().unwrap_or(out);
        system::make_folder(folder).map_err(|error| failure(folder, &error))?;
        write(&path, text)
    })
}

pub fn zipped(files: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("no two have one name");
        zip.write_all(text.as_bytes()).expect("memory takes any write");
    }
    zip.finish().expect("memory takes any write").into_inner()
}
