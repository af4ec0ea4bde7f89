//! Plain text on disk: a constraint problem, a script, a trace or a class list.

use std::path::Path;

use super::{in_file, read};
use crate::maze::MAX_BYTES;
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
