//! The file system and the clock, for the window and the commands alike.

mod book;
mod desk;
mod hand_ins;
mod hand_outs;
mod kept;
mod lesson;
mod linked;
mod marking;
mod opened;
mod page;
mod recent;
mod replay;
mod saving;
mod slot;
mod student;
mod system;
mod text;
mod versions;
mod watch;
mod world;

pub(crate) use book::Book;
pub use book::Source;
pub use desk::Desk;
pub use hand_ins::HandIns;
pub(crate) use hand_ins::holds_work;
pub(crate) use hand_outs::{feedback_names, hand_out_paths, hand_out_to, is_list, read_list};
pub use hand_outs::{hand_out_names, zipped};
pub use kept::Kept;
pub(crate) use lesson::NotebookFile;
pub use lesson::read_notebook;
pub(crate) use lesson::{is_notebook, is_picture, read_picture, twin_of};
pub use marking::Marking;
pub(crate) use page::Page;
pub(crate) use replay::{is_replay, read_replay, replay_path};
pub(crate) use student::Comfort;
pub use student::Student;
pub(crate) use student::{last_language, remember_language};
pub(crate) use system::{IN_BROWSER, documents, page_address, pick_file, pick_files, pick_folder};
pub use system::{exists, home};
pub(crate) use text::read_text;
pub(crate) use text::{language_of, read_program, read_script};
pub(crate) use watch::Seen;
pub use watch::Watch;
pub use world::read_world;
pub(crate) use world::{export_for, map_beside, read_scenario, read_world_with, titled};

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use web_time::Instant;

use crate::text::{Message, msg};

/// Whether its name ends in a dot and one of these, in any case.
pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    endings.iter().any(|ending| name.strip_suffix(ending).is_some_and(|stem| stem.ends_with('.')))
}

pub fn in_file(path: &Path, cause: Message) -> Message {
    msg!("file-problem", name = path.display().to_string(), cause = cause)
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    system::read(path, crate::maze::MAX_BYTES).map_err(|error| failure(path, &error))
}

/// Saves a file for the user.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Message> {
    system::deliver(path, contents.as_ref()).map_err(|error| write_failure(path, &error))
}

/// Saves one of Paso's own.
fn store(path: &Path, text: &str) -> Result<(), Message> {
    system::store(path, text.as_bytes()).map_err(|error| write_failure(path, &error))
}

/// A browser learns only later that something could not be stored.
pub(crate) fn late_failure() -> Option<Message> {
    system::late_failure().map(|error| write_failure(Path::new(""), &error))
}

/// Makes a file of what came without one: a link's lesson, or what a browser was given.
pub fn receive(name: &str, contents: &[u8], home: Option<&Path>) -> Result<PathBuf, Message> {
    system::receive(name, contents, home).map_err(|error| failure(Path::new(name), &error))
}

fn write_failure(path: &Path, error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::StorageFull if IN_BROWSER => msg!("browser-full"),
        io::ErrorKind::PermissionDenied if IN_BROWSER => msg!("browser-blocked"),
        io::ErrorKind::NotFound => in_file(path, msg!("file-no-folder")),
        _ => failure(path, error),
    }
}

/// Words such as a title or a student's name, as a file name that is safe on any system.
pub fn name_from(words: &str, ending: &str) -> String {
    let safe = words.replace(|c: char| !c.is_alphanumeric() && !"-_()".contains(c), " ");
    let name = safe.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("{}.{ending}", name[..name.floor_char_boundary(150)].trim_end())
}

/// A path as it is typed or pasted. Windows puts quotes around one that is copied.
pub fn typed_path(text: &str) -> PathBuf {
    text.trim().trim_matches('"').into()
}

fn failure(path: &Path, error: &io::Error) -> Message {
    let cause = match error.kind() {
        io::ErrorKind::NotFound if IN_BROWSER => msg!("browser-not-given"),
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
