//! The desktop's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::Entry;

/// Where work saves itself: `PASO_HOME`, or else the system's folder for programs' data.
pub fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("PASO_HOME").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("paso")))
}

/// Where a file is saved unless the user says otherwise.
pub fn documents() -> PathBuf {
    dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default()
}

/// What comes before the `#` of a link. A program cannot know where a class keeps its page.
pub fn page_address() -> String {
    "paso.html".to_owned()
}

/// paso.html, if it lies beside the program.
pub fn own_page() -> Option<Vec<u8>> {
    fs::read(std::env::current_exe().ok()?.with_file_name("paso.html")).ok()
}

pub fn pick_file() -> Option<PathBuf> {
    rfd::FileDialog::new().pick_file()
}

pub fn pick_files() -> Vec<PathBuf> {
    rfd::FileDialog::new().pick_files().unwrap_or_default()
}

pub fn pick_folder(from: &str) -> Option<PathBuf> {
    rfd::FileDialog::new().set_directory(from).pick_folder()
}

pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, even if it never ends.
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where a path leads, through any symbolic links, even if nothing is there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let steps = std::iter::successors(Some(std::path::absolute(path)?), follow);
    Ok(steps.take(MOST_LINKS).last().unwrap_or_default())
}

/// Writes beside the file and then renames, so that a crash leaves either the old or the new.
pub fn store(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as `/dev/null`, must be written to and not replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = target_of(path)?;
    // Created as any file is: the default of a temporary one is for its owner alone.
    let mut file = tempfile::Builder::new()
        .prefix(".paso-")
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    old.inspect(|old| take_rights_of(old, file.as_file()));
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// As far as it is allowed: a memory stick keeps none, and only root can give a file away.
fn take_rights_of(old: &fs::Metadata, file: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    let _ = file.set_permissions(old.permissions());
}

pub fn late_failure() -> Option<io::Error> {
    None
}

/// Gives the user a file that he asked for.
pub fn deliver(path: &Path, contents: &[u8]) -> io::Result<()> {
    store(path, contents)
}

/// Makes a file of what came without one, and returns its path.
pub fn receive(name: &str, contents: &[u8], home: Option<&Path>) -> io::Result<PathBuf> {
    let write = |folder: PathBuf| {
        make_folder(&folder)?;
        store(&folder.join(name), contents).map(|()| folder.join(name))
    };
    // A link should open even where work cannot be saved.
    let at_home = home.and_then(|home| write(home.join("links")).ok());
    at_home.map_or_else(|| write(tempfile::tempdir()?.keep()), Ok)
}

pub fn list(folder: &Path) -> Vec<Entry> {
    let entry = |entry: fs::DirEntry| {
        let data = entry.metadata().ok()?;
        let age = data.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified = age.unwrap_or_default().as_nanos();
        Some(Entry {
            name: entry.file_name().to_string_lossy().into_owned(),
            path: entry.path(),
            modified,
            is_folder: data.is_dir(),
        })
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(entry).collect()
}

pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// It fails if the folder is there already.
pub fn claim_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder)
}

pub fn folder_of(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)?.parent().unwrap_or(path).canonicalize()
}

/// Where a path really leads, if that is a plain file inside `folder`. A symbolic link can lead
/// out of it, and a pipe would never end.
pub fn file_inside(folder: &Path, path: &Path) -> io::Result<Option<PathBuf>> {
    Ok(Some(path.canonicalize()?).filter(|real| real.starts_with(folder) && real.is_file()))
}
