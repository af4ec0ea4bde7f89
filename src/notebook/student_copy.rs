//! A lesson as it is given to students.

use toml_edit::DocumentMut;

use super::file::stamped;
use super::picture::without_stray_pictures;
use super::prose::without_comments;
use super::{Markup, Notebook, Part};
use crate::text::{Message, msg};

/// The keys that would give an answer away.
pub(super) const SECRETS: [&str; 5] = ["answer", "reasons", "hint", "explain", "solution"];

impl Notebook {
    /// The lesson with no work, notes or comments, and nothing that answers a graded question.
    pub fn write_student_copy(&self) -> Result<String, Message> {
        let mut parts = Vec::new();
        for block in &self.document.blocks {
            // There is no telling what a faulty block would give away.
            if let (Some(fault), Markup::Text | Markup::Toml) =
                (block.faults.first(), &block.part.kind)
            {
                return Err(msg!("notebook-copy-faulty", fault = fault.message.clone()));
            }
            let source = match block.part.kind {
                Markup::Notes { .. } => continue,
                Markup::Text => without_comments(&block.part.source),
                Markup::Toml => without_secrets(
                    &block.part.source,
                    block.cell().is_some_and(|cell| cell.is_graded()),
                ),
            };
            parts.push(Part::new(block.part.kind.clone(), source));
        }
        stamped(without_stray_pictures(parts))
    }
}

fn without_secrets(source: &str, is_graded: bool) -> String {
    let mut toml: DocumentMut = source.parse().unwrap_or_default();
    toml.retain(|key, _| !(is_graded && SECRETS.contains(&key)));
    // Comments live in the space around values and between the items of a list.
    for array in toml.iter_mut().filter_map(|(_, item)| item.as_array_mut()) {
        array.fmt();
    }
    toml.fmt();
    toml.set_trailing("");
    toml.to_string().trim().to_owned()
}
