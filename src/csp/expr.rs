//! A constraint's formula. True is 1, and false is 0.

use super::{Value, Var};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i64),
    Variable(Var),
    Abs(Box<Self>),
    Not(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Never negative.
    Remainder,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    And,
    Or,
    Implies,
}

impl Expr {
    /// It cannot overflow: a formula that might is refused when it is read.
    pub fn value(&self, values: &[Value]) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(var) => values[*var].into(),
            Self::Abs(inner) => inner.value(values).abs(),
            Self::Not(inner) => 1 - inner.value(values),
            Self::Binary(operator, sides) => {
                let (a, b) = (sides[0].value(values), sides[1].value(values));
                match operator {
                    Operator::Add => a + b,
                    Operator::Subtract => a - b,
                    Operator::Multiply => a * b,
                    Operator::Remainder => a.checked_rem_euclid(b).unwrap_or(0),
                    Operator::Equal => (a == b).into(),
                    Operator::Unequal => (a != b).into(),
                    Operator::Less => (a < b).into(),
                    Operator::AtMost | Operator::Implies => (a <= b).into(),
                    Operator::More => (a > b).into(),
                    Operator::AtLeast => (a >= b).into(),
                    Operator::And => a & b,
                    Operator::Or => a | b,
                }
            }
        }
    }

    /// With repeats.
    pub(super) fn variables(&self) -> Vec<Var> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Variable(var) => vec![*var],
            Self::Abs(inner) | Self::Not(inner) => inner.variables(),
            Self::Binary(_, sides) => sides.iter().flat_map(Self::variables).collect(),
        }
    }
}
