//! What a class sends back: files under any names, in folders and in zips.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::{failure, in_file, system};
use crate::homework::HandIn;
use crate::notebook::decoded;
use crate::text::{Message, msg};

const MOST_FILES: usize = 3_000;
const MOST_DEPTH: usize = 5;
/// Folders and zips: enough for each file to lie as deep as it may.
const MOST_HOLDERS: usize = MOST_FILES * MOST_DEPTH;
const MOST_ZIP_DEPTH: usize = 3;
/// Of one hand-in.
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Default)]
pub struct HandIns {
    pub files: Vec<HandIn>,
    bytes: usize,
    unpacked: usize,
    holders: usize,
    /// The teacher's own files, which may lie among them.
    passed_over: Vec<PathBuf>,
}

fn too_many() -> Message {
    msg!("mark-too-many", files = MOST_FILES, size = HandIns::MOST_IN_ALL >> 20)
}

/// A hand-in or a zip, as far as is needed to tell that it is too large.
fn read_from(mut source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.by_ref().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.starts_with(b"PK") {
        source.take((HandIns::MOST_IN_ALL - MOST_BYTES) as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let head = system::read(path, MOST_BYTES).map_err(|error| failure(path, &error))?;
    if head.starts_with(b"PK") && head.len() > MOST_BYTES {
        return system::read(path, HandIns::MOST_IN_ALL).map_err(|error| failure(path, &error));
    }
    Ok(head)
}

/// Whether a file is a student's work, under any name and in any encoding, or a zip with some.
pub fn holds_work(path: &Path) -> bool {
    let is_work = |bytes: &[u8]| decoded(bytes).0.contains("\n[work");
    let is_zip_of_work = || {
        let mut found = HandIns::default();
        let _ = found.add(path);
        found.files.iter().any(|file| file.bytes.as_deref().is_ok_and(is_work))
    };
    system::is_file(path)
        && (super::read(path).is_ok_and(|bytes| is_work(&bytes)) || is_zip_of_work())
}

/// What systems and editors leave beside files.
fn is_litter(name: &str) -> bool {
    let is_hidden = |part: &str| {
        (part.starts_with('.') && !part.trim_matches('.').is_empty()) || part.starts_with("~$")
    };
    name.split(['/', '\\'])
        .any(|part| is_hidden(part) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn real(path: &Path) -> Option<PathBuf> {
    Some(system::folder_of(path).ok()?.join(path.file_name()?))
}

impl HandIns {
    /// The bytes of all together, and so of one zip.
    pub const MOST_IN_ALL: usize = 256 << 20;

    pub fn gather(paths: &[PathBuf], passed_over: &[&Path]) -> Result<Self, Message> {
        let mut all = Self {
            passed_over: passed_over.iter().filter_map(|path| real(path)).collect(),
            ..Self::default()
        };
        // One that was named alone, and is not there, is the teacher's slip.
        if let [path] = paths
            && !system::is_folder(path)
        {
            all.file(name_of(path), Ok(read(path)?), 0)?;
        } else {
            paths.iter().try_for_each(|path| all.add(path))?;
        }
        match paths {
            [path] if all.files.is_empty() => Err(in_file(path, msg!("mark-nothing"))),
            _ if all.files.is_empty() => Err(msg!("mark-nothing")),
            _ => Ok(all),
        }
    }

    pub(super) fn check_count(files: usize) -> Result<(), Message> {
        (files <= MOST_FILES).then_some(()).ok_or_else(too_many)
    }

    fn add(&mut self, path: &Path) -> Result<(), Message> {
        match system::is_folder(path) {
            true => self.folder(path, "", 0),
            false => self.file(name_of(path), read(path), 0),
        }
    }

    fn push(&mut self, file: HandIn) -> Result<(), Message> {
        self.bytes += file.bytes.as_ref().map_or(0, Vec::len);
        self.files.push(file);
        let fits = self.files.len() <= MOST_FILES && self.bytes <= Self::MOST_IN_ALL;
        fits.then_some(()).ok_or_else(too_many)
    }

    fn enter(&mut self) -> Result<(), Message> {
        self.holders += 1;
        (self.holders <= MOST_HOLDERS).then_some(()).ok_or_else(too_many)
    }

    fn folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), Message> {
        self.enter()?;
        for entry in system::list(folder).into_iter().filter(|entry| !is_litter(&entry.name)) {
            let (path, name) = (entry.path, format!("{prefix}{}", entry.name));
            if real(&path).is_some_and(|path| self.passed_over.contains(&path)) {
                continue;
            }
            if entry.is_folder && depth < MOST_DEPTH {
                self.folder(&path, &format!("{name}/"), depth + 1)?;
            } else {
                let plain = system::folder_of(&path)
                    .and_then(|folder| system::file_inside(&folder, &path))
                    .ok()
                    .flatten();
                let bytes = plain.and_then(|path| read(&path).ok()).ok_or(msg!("mark-unreadable"));
                self.file(name, bytes, 1)?;
            }
        }
        Ok(())
    }

    fn file(
        &mut self,
        file: String,
        bytes: Result<Vec<u8>, Message>,
        depth: usize,
    ) -> Result<(), Message> {
        let is_zip = |bytes: &[u8]| bytes.starts_with(b"PK") && depth < MOST_ZIP_DEPTH;
        let bytes = match bytes {
            Ok(bytes) if is_zip(&bytes) && bytes.len() > Self::MOST_IN_ALL => {
                return Err(too_many());
            }
            // Word's files are zips too.
            Ok(bytes) if is_zip(&bytes) => match ZipArchive::new(Cursor::new(bytes)) {
                Ok(zip)
                    if zip
                        .index_for_name("[Content_Types].xml")
                        .or(zip.index_for_name("mimetype"))
                        .is_some() =>
                {
                    Err(msg!("mark-not-this"))
                }
                Ok(zip) => {
                    return self.unzip(
                        zip,
                        &if depth > 0 { format!("{file}/") } else { String::new() },
                        depth,
                    );
                }
                Err(_) => Err(msg!("mark-bad-zip")),
            },
            Ok(bytes) if bytes.len() > MOST_BYTES => {
                Err(msg!("read-too-large", limit = MOST_BYTES >> 20))
            }
            other => other,
        };
        self.push(HandIn { file: file.replace(char::is_control, " "), bytes })
    }

    fn unzip(
        &mut self,
        mut zip: ZipArchive<Cursor<Vec<u8>>>,
        prefix: &str,
        depth: usize,
    ) -> Result<(), Message> {
        self.enter()?;
        for index in 0..zip.len() {
            let name =
                zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            if is_litter(&name) || name.ends_with(['/', '\\']) {
                continue;
            }
            let bytes = zip.by_index(index).ok().and_then(|entry| read_from(entry).ok());
            self.unpacked += bytes.as_ref().map_or(0, Vec::len);
            // What is thrown away counts here too, or a small zip could keep Paso busy for hours.
            if self.unpacked > 2 * Self::MOST_IN_ALL {
                return Err(too_many());
            }
            self.file(format!("{prefix}{name}"), bytes.ok_or(msg!("mark-bad-zip")), depth + 1)?;
        }
        Ok(())
    }
}
