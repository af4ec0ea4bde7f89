//! How a problem is to be searched.

use super::{Method, ValueOrder, VariableOrder};
use crate::setting::{Described, Setting};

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

/// Without the seed, whose range depends on where it is stored.
impl Described for Options {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::choice("algo", |own: &mut Self| &mut own.method),
            Setting::flag("all", |own: &mut Self| &mut own.all),
            Setting::choice("variables", |own: &mut Self| &mut own.variables).taking("ORDER"),
            Setting::choice("tie-break", |own: &mut Self| &mut own.tie_break).taking("ORDER"),
            Setting::choice("values", |own: &mut Self| &mut own.values).taking("ORDER"),
        ]
    }
}
