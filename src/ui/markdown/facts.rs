//! The values of the facts in a notebook's prose, kept until their cell changes.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::notebook::{Fact, Grounds, Notebook};
use crate::script::waited_in;
use crate::text::{Message, msg};

type Value = Result<Message, Message>;

/// It holds for one document. Only a fact that is on show is ever worked out.
#[derive(Default)]
pub struct Facts(RefCell<HashMap<Fact, (Grounds, Value)>>);

impl Facts {
    pub(super) fn value(&self, fact: &Fact, notebook: &Notebook) -> Value {
        let (mut known, grounds) = (self.0.borrow_mut(), fact.grounds(notebook));
        let value = match known.remove(fact) {
            Some((then, value)) if then == grounds => value,
            _ => match waited_in(|| fact.value(notebook)) {
                (_, true) => return Ok(msg!("verbatim", text = "…")),
                (value, false) => value,
            },
        };
        known.insert(fact.clone(), (grounds, value.clone()));
        value
    }
}
