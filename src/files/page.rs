//! paso.html with a notebook in it, so that a student needs only one file. `web/page.js` opens it.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{in_file, read, system};
use crate::text::{Message, msg};

const PLACE: &str = "<meta name=\"notebook\" content=\"";

/// The page's text, around the place for a notebook.
pub struct Page([String; 2]);

impl Page {
    /// One that has a notebook in it already will do.
    fn of(html: &[u8]) -> Option<Self> {
        let (head, rest) = str::from_utf8(html).ok()?.split_once(PLACE)?;
        let rest = &rest[rest.find('"')?..];
        rest.trim_end().ends_with("</html>").then(|| Self([head.to_owned(), rest.to_owned()]))
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        Self::of(&read(path)?).ok_or(in_file(path, msg!("page-not-paso")))
    }

    /// The one that is running, or one that lies beside the program.
    pub fn at_hand() -> Option<Self> {
        Self::of(&system::own_page()?)
    }

    /// Both are in Base64, so that nothing in them can be taken for markup.
    pub fn with(&self, file_name: &str, notebook: &str) -> Vec<u8> {
        let ([head, rest], [name, text]) =
            (&self.0, [file_name, notebook].map(|own| STANDARD.encode(own)));
        format!("{head}{PLACE}{name} {text}{rest}").into_bytes()
    }
}
