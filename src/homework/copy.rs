//! The notebook that a student is given.

use std::sync::Arc;

use toml_edit::{Item, Value, value};

use super::{Homework, Set};
use crate::notebook::{
    Block, Docket, Document, Fact, Markup, Notebook, Part, Ticket, Work, draw_in,
    with_facts_blanked,
};
use crate::text::Message;

fn blank_strings(item: &mut Value, blanked: &dyn Fn(&str) -> String) {
    match item {
        Value::Array(array) => array.iter_mut().for_each(|item| blank_strings(item, blanked)),
        Value::String(text) if blanked(text.value()) != *text.value() => {
            *item = blanked(text.value()).into()
        }
        _ => {}
    }
}

impl Homework {
    /// Whether the fact may stay live. Its written value is from the teacher's maze, and goes anyway.
    fn blanking(&self, fact: &Fact) -> Option<bool> {
        let place = self.original.questions().position(|cell| cell.id == fact.cell)?;
        (self.patterns[place].is_some() || fact.name == "answer")
            .then(|| ["start", "goal"].contains(&fact.name.as_str()))
    }

    fn part_for(&self, block: &Block, set: Option<Set>) -> Part {
        let blanked = |source: &str| with_facts_blanked(source, |fact| self.blanking(fact));
        let mut part = block.part.clone();
        if part.kind == Markup::Text {
            part.source = blanked(&part.source);
        }
        let Some(set) = set else { return part };
        part.amend(|toml| {
            toml["graded"] = value(true);
            for key in ["prompt", "choices"] {
                toml.get_mut(key)
                    .and_then(Item::as_value_mut)
                    .into_iter()
                    .for_each(|item| blank_strings(item, &blanked));
            }
            if let Some(setup) = set.setup.filter(|_| set.is_varied) {
                toml.remove("solution");
                draw_in(toml, &setup.world);
                set.ask.step().into_iter().for_each(|step| toml["step"] = value(step as i64));
            }
        });
        part
    }

    /// With the answers still in it. His ticket follows the title.
    pub(super) fn document_for(&self, ticket: &Ticket) -> Arc<Document> {
        self.document_of(ticket, self.questions(Some(ticket).filter(|ticket| !ticket.is_blank())))
    }

    pub(super) fn document_of<'a>(
        &self,
        ticket: &Ticket,
        mut sets: impl Iterator<Item = Set<'a>>,
    ) -> Arc<Document> {
        let is_ticket = |block: &&Block| block.cell().is_some_and(|cell| cell.ticket().is_some());
        let blocks = self.original.blocks.iter().filter(|block| !is_ticket(block));
        let mut parts: Vec<Part> = blocks
            .map(|block| self.part_for(block, block.question().and_then(|_| sets.next())))
            .collect();
        let docket = Docket { ticket: ticket.clone(), ..self.docket.clone() };
        parts.insert(usize::from(parts[0].kind == Markup::Text), docket.part());
        Document::new(parts, Default::default()).into()
    }

    /// For a blank ticket, it is the one file for everyone.
    pub fn copy_for(&self, ticket: &Ticket) -> Result<String, Message> {
        Notebook { document: self.document_for(ticket), work: Work::default() }.write_student_copy()
    }

    /// Makes the file for everyone into one student's own.
    pub fn claim(notebook: &Notebook, ticket: &Ticket) -> Result<Notebook, Message> {
        let document = Self::of(notebook.document.clone(), super::VERSION)?.document_for(ticket);
        Ok(Notebook { document, work: Work { edited: true, ..notebook.work.clone() } })
    }
}
