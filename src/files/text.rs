//! Plain text on disk: a constraint problem, a script or a trace.

use std::path::Path;

use super::{in_file, read};
use crate::maze::MAX_BYTES;
use crate::notebook::decoded;
use crate::script::{Language, Script};
use crate::text::{Message, msg};

/// In UTF-8, or in UTF-16 with its byte-order mark.
pub fn read_text(path: &Path) -> Result<String, Message> {
    let bytes = read(path)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    match bytes.len() {
        size if size > MAX_BYTES => Err(msg!("read-too-large", limit = MAX_BYTES >> 20)),
        _ if is_malformed || text.contains('\0') => Err(msg!("file-not-utf8")),
        _ => Ok(text.into_owned()),
    }
    .map_err(|cause| in_file(path, cause))
}

/// An old editor may have saved a comment's accents in another encoding, and that is no reason to refuse it.
pub(crate) fn read_program(path: &Path) -> Result<String, Message> {
    Ok(decoded(&read(path)?).0)
}

/// By its file's name, or else by its text.
pub(crate) fn read_script(path: &Path) -> Result<Script, Message> {
    let text = read_program(path)?;
    Ok(Script::new(language_of(path).unwrap_or(Language::of(&text)), &text))
}

/// Notepad adds `.txt` to a file that is saved without care.
pub(crate) fn language_of(path: &Path) -> Option<Language> {
    match path.to_string_lossy().to_lowercase().trim_end_matches(".txt").rsplit_once('.')?.1 {
        "py" => Some(Language::Python),
        "rhai" => Some(Language::Rhai),
        _ => None,
    }
}
