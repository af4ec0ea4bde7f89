//! Constraint problems on disk.

use std::path::Path;

use super::{failure, in_file, read};
use crate::text::{Message, msg};

/// The text of one, in UTF-8, or in UTF-16 with its byte-order mark.
pub fn read_problem(path: &Path) -> Result<String, Message> {
    let bytes = read(path).map_err(|error| failure(path, &error))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed { Err(in_file(path, msg!("csp-not-utf8"))) } else { Ok(text.into_owned()) }
}
