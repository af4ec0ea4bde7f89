//! The file system and the clock, for the window and the commands alike.

mod book;
mod desk;
mod lesson;
mod maze;
mod recent;
mod slot;
mod student;
mod watch;

pub use book::{Book, Source};
pub use desk::Desk;
pub use lesson::{NotebookFile, is_notebook, read_notebook, twin_of};
pub use maze::{Opened, export_for, map_beside, read_maze, read_scenario};
pub use student::{Student, home};
pub use watch::{Seen, Watch};

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Instant;

use crate::maze::MAX_BYTES;
use crate::text::{Message, msg};

pub fn in_file(path: &Path, cause: Message) -> Message {
    msg!("file-problem", name = path.display().to_string(), cause = cause)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, even if it never ends.
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes beside the file and then renames, so that a crash leaves either the old or the new.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Message> {
    let attempt = || -> io::Result<()> {
        let folder = std::path::absolute(path)?.parent().unwrap_or(path).to_owned();
        // Created as any file is: the default of a temporary one is for its owner alone.
        let mut file = tempfile::Builder::new()
            .prefix(".paso-")
            .make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents.as_ref())?;
        file.as_file().sync_all()?;
        if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.persist(path)?;
        Ok(())
    };
    attempt().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => in_file(path, msg!("file-no-folder")),
        _ => failure(path, &error),
    })
}

/// Words such as a title or a student's name, as a file name that is safe on any system.
pub fn name_from(words: &str, ending: &str) -> String {
    let safe = words.replace(|c: char| !c.is_alphanumeric() && !"-_()".contains(c), " ");
    let name = safe.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("{}.{ending}", name[..name.floor_char_boundary(150)].trim_end())
}

/// Where a file is saved unless the user says otherwise.
pub fn documents() -> PathBuf {
    dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default()
}

/// A path as it is typed or pasted. Windows puts quotes around one that is copied.
pub fn typed_path(text: &str) -> PathBuf {
    text.trim().trim_matches('"').into()
}

fn failure(path: &Path, error: &io::Error) -> Message {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => msg!("file-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("file-denied"),
        io::ErrorKind::IsADirectory => msg!("file-is-folder"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("file-disk-full"),
        _ => msg!("file-other", cause = error.to_string()),
    };
    in_file(path, cause)
}

/// The clock that experiments are timed by.
pub fn clock() -> f64 {
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST.elapsed().as_secs_f64()
}
