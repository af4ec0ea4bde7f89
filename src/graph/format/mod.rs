//! Graph files: ours, and the ones that teachers already have.

mod builder;
mod dot;
mod edge_line;
mod export;
mod number;
mod own;
mod python;
mod sheet;
mod states;
mod token;

pub use export::Export;
pub(crate) use number::cost_from;
pub(crate) use states::State;

use super::Graph;
use crate::maze::{MAX_BYTES, ReadError};
use crate::text::{Message, error_with_message, msg};
use builder::Builder;

/// A graph as read, with what looked odd in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphFile {
    pub graph: Graph,
    pub warnings: Vec<Message>,
    /// Whether anything in the text, such as a `start:`, shows that it was meant for a graph.
    pub is_surely_a_graph: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphError {
    pub line: Option<usize>,
    pub cause: Message,
    pub is_surely_a_graph: bool,
}

impl GraphError {
    pub fn message(&self) -> Message {
        self.cause.clone().at_line(self.line)
    }
}

error_with_message!(GraphError);

/// A line, and what is wrong on it.
type Fault = (usize, Message);

impl Graph {
    /// Reads a `.graph`, an edge list, a matrix, Python's dictionaries or DOT.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<GraphFile, GraphError> {
        let whole = |cause| GraphError { line: None, cause, is_surely_a_graph: false };
        if bytes.as_ref().len() > MAX_BYTES {
            return Err(whole(ReadError::TooLarge.message()));
        }
        let (text, _, lost_letters) = encoding_rs::UTF_8.decode(bytes.as_ref());
        if text.contains('\0') {
            return Err(whole(msg!("graph-not-text")));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut builder = Builder::default();
        let read = match () {
            () if dot::is_one(&text) => dot::read,
            () if python::is_one(&text) => python::read,
            () => own::read,
        };
        let read = read(&text, &mut builder);
        // Names that differ only in a lost letter would become one node.
        let lost = text.find(char::REPLACEMENT_CHARACTER).filter(|_| lost_letters);
        let lost = lost.map(|at| (text[..at].matches('\n').count() + 1, msg!("file-not-utf8")));
        let is_surely_a_graph = builder.is_surely_a_graph;
        let file = lost.map_or(read, Err).and_then(|()| builder.finish());
        file.map_err(|(line, cause)| GraphError { line: Some(line), cause, is_surely_a_graph })
    }
}
