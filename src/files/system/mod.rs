//! What the computer gives: a disk on the desktop, and a little storage in a browser.
//! Both files have the same functions.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod chosen;

pub use chosen::*;

use std::io;
use std::path::{Path, PathBuf};

pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// A file or a folder inside another.
pub struct Entry {
    /// To show and to match. What is not text in it has been replaced.
    pub name: String,
    pub path: PathBuf,
    /// Larger is later.
    pub modified: u128,
    pub is_folder: bool,
}

/// The first free folder of those that are named so and numbered. Creating one either fails or makes
/// it this window's alone.
pub fn claim_numbered(parent: &Path, prefix: &str) -> io::Result<(u32, PathBuf)> {
    make_folder(parent)?;
    let mut number = 1;
    loop {
        let folder = parent.join(format!("{prefix}{number}"));
        match claim_folder(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| (number, folder)),
        }
    }
}
