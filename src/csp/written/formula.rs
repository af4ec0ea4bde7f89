//! Reading one constraint.

use std::ops::Range;

use super::token::{Token, unexpected};
use crate::csp::{Expr, Operator, Problem, Value, Variable};
use crate::text::{Message, excerpt, list, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Number,
    Word,
    Truth,
}

/// Part of a formula, with the farthest from zero that it can be.
struct Term {
    expr: Expr,
    kind: Sort,
    reach: i64,
    /// The words that it can be, if it is a variable or a value.
    words: Vec<Value>,
}

/// How tightly each thing binds.
const OR: u8 = 1;
const AND: u8 = 2;
const COMPARISON: u8 = 3;
const SUM: u8 = 4;
const PRODUCT: u8 = 5;

struct Reader<'a> {
    problem: &'a Problem,
    tokens: &'a [Token<'a>],
}

pub fn read(problem: &Problem, tokens: &[Token]) -> Result<Expr, Message> {
    let mut reader = Reader { problem, tokens };
    let term = reader.term(OR)?;
    match reader.next() {
        None if term.kind == Sort::Truth => Ok(term.expr),
        None => Err(msg!("csp-no-comparison")),
        extra => Err(unexpected(extra)),
    }
}

fn operator(token: Token) -> Option<(Operator, u8)> {
    Some(match token.meaning() {
        "or" => (Operator::Or, OR),
        "and" => (Operator::And, AND),
        "=" => (Operator::Equal, COMPARISON),
        "!=" => (Operator::Unequal, COMPARISON),
        "<" => (Operator::Less, COMPARISON),
        "<=" => (Operator::AtMost, COMPARISON),
        ">" => (Operator::More, COMPARISON),
        ">=" => (Operator::AtLeast, COMPARISON),
        "+" => (Operator::Add, SUM),
        "-" => (Operator::Subtract, SUM),
        "*" => (Operator::Multiply, PRODUCT),
        _ => return None,
    })
}

fn combine(operator: Operator, a: Term, b: Term) -> Result<Term, Message> {
    use {Operator::*, Sort::*};
    let (kind, reach) = match (operator, a.kind, b.kind) {
        (And | Or | Implies, Truth, Truth) => (Truth, Some(1)),
        (And | Or | Implies, ..) => return Err(msg!("csp-no-comparison")),
        (_, Truth, _) | (_, _, Truth) => return Err(msg!("csp-chained")),
        (Multiply, Number, Number) => (Number, a.reach.checked_mul(b.reach)),
        (Add | Subtract, Number, Number) | (Subtract, Word, Word) => {
            (Number, a.reach.checked_add(b.reach))
        }
        // The day after `monday` is `monday + 1`.
        (Add | Subtract, Word, Number) | (Add, Number, Word) => {
            (Word, a.reach.checked_add(b.reach))
        }
        (Equal | Unequal | Less | AtMost | More | AtLeast, a, b) if a == b => (Truth, Some(1)),
        _ => return Err(msg!("csp-word-and-number")),
    };
    let reach = reach.ok_or_else(|| msg!("csp-overflows"))?;
    Ok(Term {
        expr: Expr::Binary(operator, [a.expr, b.expr].into()),
        kind,
        reach,
        words: Vec::new(),
    })
}

fn constant(number: i64, kind: Sort) -> Term {
    let words = Vec::from_iter((kind == Sort::Word).then_some(number as Value));
    Term { expr: Expr::Number(number), kind, reach: number, words }
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        self.tokens.split_off_first().copied()
    }

    fn expect(&mut self, meaning: &str) -> Result<(), Message> {
        match self.next() {
            Some(token) if token.meaning() == meaning => Ok(()),
            other => Err(unexpected(other)),
        }
    }

    /// As much as binds at least this tightly.
    fn term(&mut self, least: u8) -> Result<Term, Message> {
        let mut term = self.operand()?;
        while let Some((operator, binds)) = self.tokens.first().copied().and_then(operator)
            && binds >= least
        {
            self.next();
            let other = self.term(binds + 1)?;
            self.check_order(operator, &term, &other)?;
            term = combine(operator, term, other)?;
        }
        Ok(term)
    }

    /// Refuses to compare or count words whose lines contradict each other.
    fn check_order(&self, operator: Operator, a: &Term, b: &Term) -> Result<(), Message> {
        use Operator::*;
        let is_used = |disputed: &&Range<Value>| {
            let has = |term: &Term| term.words.iter().any(|word| disputed.contains(word));
            match operator {
                Less | AtMost | More | AtLeast => has(a) && has(b),
                Add | Subtract => has(a) || has(b),
                _ => false,
            }
        };
        self.problem.disputed.iter().find(is_used).map_or(Ok(()), |disputed| {
            let words = disputed.clone().take(6).map(|word| &self.problem.words[word as usize]);
            Err(msg!("csp-no-order", words = list(words)))
        })
    }

    fn bracketed(&mut self) -> Result<Term, Message> {
        let inner = self.term(OR)?;
        self.expect(")").map(|()| inner)
    }

    fn operand(&mut self) -> Result<Term, Message> {
        let token = self.next().ok_or_else(|| unexpected(None))?;
        match (token, token.meaning()) {
            (Token::Number(number), _) => Ok(constant(number, Sort::Number)),
            (Token::Word(word), _)
                if let Some(term) = self.named(word).filter(|_| !self.is_keyword(token)) =>
            {
                Ok(term)
            }
            (_, "(") => self.bracketed(),
            (_, "-") => combine(Operator::Subtract, constant(0, Sort::Number), self.operand()?),
            (_, "abs") => match self.expect("(").and_then(|()| self.bracketed())? {
                inner if inner.kind == Sort::Number => {
                    Ok(Term { expr: Expr::Abs(inner.expr.into()), ..inner })
                }
                _ => Err(msg!("csp-word-and-number")),
            },
            (_, "not") => match self.term(COMPARISON)? {
                inner if inner.kind == Sort::Truth => {
                    Ok(Term { expr: Expr::Not(inner.expr.into()), ..inner })
                }
                _ => Err(msg!("csp-no-comparison")),
            },
            (_, "if") => {
                let condition = self.term(OR)?;
                // "If this, then that" is often written with its comma.
                self.tokens = self.tokens.strip_prefix(&[Token::Sign(",")]).unwrap_or(self.tokens);
                self.expect("then")?;
                combine(Operator::Implies, condition, self.term(OR)?)
            }
            (Token::Word(word), _) => Err(msg!("csp-unknown-name", name = excerpt(word))),
            _ => Err(unexpected(Some(token))),
        }
    }

    /// A value may be called `si` or `no`. Only the keyword has an operand straight after it.
    fn is_keyword(&self, token: Token) -> bool {
        let begins_operand = |next: &Token| match *next {
            Token::Word(word) if next.meaning().is_empty() => self.named(word).is_some(),
            next => {
                matches!(next, Token::Number(_)) || ["(", "abs", "not"].contains(&next.meaning())
            }
        };
        !token.meaning().is_empty() && self.tokens.first().is_some_and(begins_operand)
    }

    fn named(&self, word: &str) -> Option<Term> {
        let Problem { variables, words, .. } = self.problem;
        let Some(var) = self.problem.named(word) else {
            return Some(constant(
                words.iter().position(|known| known == word)? as i64,
                Sort::Word,
            ));
        };
        let Variable { domain, takes_words, .. } = &variables[var];
        Some(Term {
            expr: Expr::Variable(var),
            kind: if *takes_words { Sort::Word } else { Sort::Number },
            reach: domain.iter().map(|&value| i64::from(value).abs()).max()?,
            words: if *takes_words { domain.clone() } else { Vec::new() },
        })
    }
}
