//! What a class sends back: files under any names, in folders and in zips.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::{in_file, read, system};
use crate::homework::HandIn;
use crate::text::{Message, msg};

const MOST_FILES: usize = 3_000;
const MOST_DEPTH: usize = 5;
/// Of one hand-in, and of all together.
const MOST_BYTES: usize = 4 << 20;
const MOST_IN_ALL: usize = 256 << 20;

#[derive(Default)]
pub struct HandIns {
    pub files: Vec<HandIn>,
    bytes: usize,
    visited: usize,
    /// The teacher's own files, which may lie among them.
    passed_over: Vec<PathBuf>,
}

/// What systems and editors leave beside files.
fn is_litter(name: &str) -> bool {
    let is_hidden = |part: &str| {
        (part.starts_with('.') && !part.trim_matches('.').is_empty()) || part.starts_with("~$")
    };
    name.split(['/', '\\'])
        .any(|part| is_hidden(part) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part))
}

fn real(path: &Path) -> Option<PathBuf> {
    Some(system::folder_of(path).ok()?.join(path.file_name()?))
}

impl HandIns {
    pub fn gather(paths: &[PathBuf], passed_over: &[&Path]) -> Result<Vec<HandIn>, Message> {
        let mut all = Self {
            passed_over: passed_over.iter().filter_map(|path| real(path)).collect(),
            ..Self::default()
        };
        for path in paths {
            if system::is_folder(path) {
                all.folder(path, "", 0)?;
            } else {
                let bytes = read(path);
                // One that was named alone, and is not there, is the teacher's slip.
                let bytes = if paths.len() == 1 { Ok(bytes?) } else { bytes };
                all.file(
                    path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                    bytes,
                    0,
                )?;
            }
        }
        match paths {
            [path] if all.files.is_empty() => Err(in_file(path, msg!("mark-nothing"))),
            _ if all.files.is_empty() => Err(msg!("mark-nothing")),
            _ => Ok(all.files),
        }
    }

    fn visit(&mut self, bytes: usize) -> Result<(), Message> {
        (self.visited, self.bytes) = (self.visited + 1, self.bytes + bytes);
        if self.visited > MOST_FILES || self.bytes > MOST_IN_ALL {
            Err(msg!("mark-too-many", files = MOST_FILES, size = MOST_IN_ALL >> 20))
        } else {
            Ok(())
        }
    }

    fn folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), Message> {
        self.visit(0)?;
        for entry in system::list(folder).into_iter().filter(|entry| !is_litter(&entry.name)) {
            let (path, name) = (folder.join(&entry.name), format!("{prefix}{}", entry.name));
            if entry.is_folder && depth < MOST_DEPTH {
                self.folder(&path, &format!("{name}/"), depth + 1)?;
            } else if real(&path).is_none_or(|path| !self.passed_over.contains(&path)) {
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
        self.visit(bytes.as_ref().map_or(0, Vec::len))?;
        let bytes = match bytes {
            // Word's files are zips too.
            Ok(bytes) if bytes.starts_with(b"PK") && depth < 3 => {
                match ZipArchive::new(Cursor::new(bytes)) {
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
                }
            }
            Ok(bytes) if bytes.len() > MOST_BYTES => {
                Err(msg!("read-too-large", limit = MOST_BYTES >> 20))
            }
            other => other,
        };
        self.files.push(HandIn { file: file.replace(char::is_control, " "), bytes });
        Ok(())
    }

    fn unzip(
        &mut self,
        mut zip: ZipArchive<Cursor<Vec<u8>>>,
        prefix: &str,
        depth: usize,
    ) -> Result<(), Message> {
        for index in 0..zip.len() {
            let name =
                zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            if is_litter(&name) || name.ends_with(['/', '\\']) {
                continue;
            }
            let mut bytes = Vec::new();
            let is_read = zip.by_index(index).is_ok_and(|entry| {
                entry.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).is_ok()
            });
            self.file(
                format!("{prefix}{name}"),
                is_read.then_some(bytes).ok_or(msg!("mark-bad-zip")),
                depth + 1,
            )?;
        }
        Ok(())
    }
}
