//! What the computer gives: a disk on the desktop, and a little storage in a browser.
//! Both files have the same functions.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod chosen;

pub use chosen::*;

pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// A file or a folder inside another.
pub struct Entry {
    /// To show and to match. What is not text in it has been replaced.
    pub name: String,
    pub path: std::path::PathBuf,
    /// Larger is later.
    pub modified: u128,
    pub is_folder: bool,
}
