//! Variables, their domains, and the constraints on them.

use std::ops::Range;

use super::Expr;

/// A variable's place in its problem.
pub type Var = usize;
pub type Value = i32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    pub variables: Vec<Variable>,
    pub constraints: Vec<Constraint>,
    /// The values that are words, such as `red`. Each stands for its place here.
    pub words: Vec<String>,
    /// Each run of words that have no order, because the lines that list them disagree.
    pub disputed: Vec<Range<Value>>,
}

/// What a variable's values stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// Minutes after midnight.
    Time,
    /// A place among the problem's words.
    Word,
}

pub(super) fn time_of_day(minutes: i64) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// In ascending order.
    pub domain: Vec<Value>,
    pub kind: Kind,
    /// The places of the constraints that name it.
    pub constraints: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// The variables that it names, in order. There is at least one.
    pub scope: Vec<Var>,
    pub test: Expr,
    /// As it was written, and on which line, from 1.
    pub text: String,
    pub line: usize,
}

impl Problem {
    pub fn named(&self, name: &str) -> Option<Var> {
        self.variables.iter().position(|variable| variable.name == name)
    }

    /// A value as its author wrote it.
    pub(crate) fn spell(&self, var: Var, value: Value) -> String {
        match self.variables[var].kind {
            Kind::Number => value.to_string(),
            Kind::Time => time_of_day(value.into()),
            Kind::Word => self.words[value as usize].clone(),
        }
    }

    /// Such as `A = 1, B = red`.
    pub fn spell_all(&self, values: impl IntoIterator<Item = (Var, Value)>) -> String {
        crate::text::list(values.into_iter().map(|(var, value)| {
            format!("{} = {}", self.variables[var].name, self.spell(var, value))
        }))
    }
}
