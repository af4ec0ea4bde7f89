//! How a problem is to be searched.

use super::{Method, ValueOrder, VariableOrder};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub method: Method,
    pub variables: VariableOrder,
    /// Among variables that `variables` cannot tell apart. A tie after this goes to the first declared.
    pub tie_break: VariableOrder,
    pub values: ValueOrder,
    /// For a random order.
    pub seed: u64,
    /// Whether to go on after the first solution.
    pub all: bool,
}
