//! Opening a lesson or a saved notebook, and the mazes and pictures in its folder.

use std::path::{Component, Path, PathBuf};

use super::system::{file_inside, folder_of};
use super::world::read_world_alone;
use super::{Seen, failure, has_ending, in_file, read};
use crate::notebook::{Notebook, Picture};
use crate::script::waited_in;
use crate::text::{Message, msg};

pub struct NotebookFile {
    pub notebook: Notebook,
    /// About the files that it names.
    pub warnings: Vec<Message>,
    /// A checksum of the file, to tell later whether it has changed.
    pub stamp: u32,
    pub seen: Seen,
}

/// By its name. Notepad adds `.txt` to one that is saved without care.
pub fn is_notebook(path: &Path) -> bool {
    has_ending(path, &["md", "markdown", "md.txt"])
}

pub fn is_picture(path: &Path) -> bool {
    has_ending(path, &["png", "jpg", "jpeg", "svg"])
}

pub fn read_picture(path: &Path) -> Result<Picture, Message> {
    Picture::read(&read(path)?).map_err(|cause| in_file(path, cause))
}

pub fn read_notebook(path: &Path) -> Result<NotebookFile, Message> {
    let (mut seen, mut warnings) = (Seen::default(), Vec::new());
    seen.add(path);
    let bytes = read(path)?;
    let folder = folder_of(path).map_err(|error| failure(path, &error))?;
    let mut find = |name: &str| {
        let named = Path::new(name);
        let outside = || in_file(named, msg!("file-outside"));
        let relative = PathBuf::from(name.replace('\\', "/"));
        // Before the system is asked: on Windows, even to look for a file can reach the network.
        let goes_inward = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !relative.components().all(goes_inward) || name.contains(':') {
            return Err(outside());
        }
        let joined = folder.join(relative);
        seen.add(&joined);
        file_inside(&folder, &joined).map_err(|error| failure(named, &error))?.ok_or_else(outside)
    };
    let mut attach = |name: &str| {
        let opened = read_world_alone(&find(name)?)?;
        warnings.extend(opened.warnings);
        Ok(opened.world)
    };
    let (read, has_waited) = waited_in(|| Notebook::read(&bytes, &mut attach));
    // A puzzle that has yet to run is no fault of the lesson's.
    let read = if has_waited { Err(msg!("script-waiting")) } else { read };
    let mut notebook = read.map_err(|cause| in_file(path, cause))?;
    warnings.extend(notebook.attach_pictures(&mut |name| read_picture(&find(name)?)));
    Ok(NotebookFile { notebook, warnings, stamp: crc32fast::hash(&bytes), seen })
}

/// Where the other language's lesson should be, for one in a pair of folders `en` and `es`.
pub fn twin_of(path: &Path) -> Option<PathBuf> {
    let folder = folder_of(path).ok()?;
    let other = match folder.file_name()?.to_str()? {
        "en" => folder.with_file_name("es"),
        "es" => folder.with_file_name("en"),
        _ => return None,
    };
    other.is_dir().then_some(other.join(path.file_name()?))
}
