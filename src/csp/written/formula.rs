//! Reading one constraint.

use std::ops::Range;

use super::token::{Token, unexpected};
use crate::csp::{Expr, Kind, Operator, Problem, Value, Variable};
use crate::text::{Message, excerpt, list, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Number,
    Word,
    Time,
    Truth,
}

/// Part of a formula, with the farthest from zero that it can be.
#[derive(Clone)]
struct Term {
    expr: Expr,
    kind: Sort,
    reach: i64,
    /// The words that it can be, if it is a variable or a value.
    words: Vec<Value>,
    /// What it is divided by. Fractions stay exact by being multiplied out where they are compared.
    divisor: Option<Box<Self>>,
}

/// How tightly each thing binds.
const ALL: u8 = 0;
const OR: u8 = 1;
const AND: u8 = 2;
const COMPARISON: u8 = 3;
const SUM: u8 = 4;
const PRODUCT: u8 = 5;

/// Each division can double the size of a formula.
const MOST_DIVISIONS: usize = 6;

struct Reader<'a> {
    problem: &'a Problem,
    tokens: &'a [Token<'a>],
}

pub fn read(problem: &Problem, tokens: &[Token]) -> Result<Expr, Message> {
    if tokens.iter().filter(|own| ["/", "mod"].contains(&own.meaning())).count() > MOST_DIVISIONS {
        return Err(msg!("csp-many-divisions", limit = MOST_DIVISIONS));
    }
    let mut reader = Reader { problem, tokens };
    let term = reader.term(ALL)?;
    match reader.next() {
        None if term.kind == Sort::Truth => Ok(term.expr),
        None => Err(msg!("csp-no-comparison")),
        extra => Err(unexpected(extra)),
    }
}

fn operator(token: Token) -> Option<(Operator, u8)> {
    Some(match token.meaning() {
        "implies" => (Operator::Implies, ALL),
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
        "*" | "/" => (Operator::Multiply, PRODUCT),
        "mod" => (Operator::Remainder, PRODUCT),
        _ => return None,
    })
}

/// For terms that are no fractions.
fn combine_whole(operator: Operator, a: Term, b: Term) -> Result<Term, Message> {
    use {Operator::*, Sort::*};
    let (kind, reach) = match (operator, a.kind, b.kind) {
        (And | Or | Implies, Truth, Truth) => (Truth, Some(1)),
        (And | Or | Implies, ..) => return Err(msg!("csp-no-comparison")),
        (_, Truth, _) | (_, _, Truth) => return Err(msg!("csp-chained")),
        (Multiply, Number, Number) => (Number, a.reach.checked_mul(b.reach)),
        (Multiply, Time, Number) | (Multiply, Number, Time) => (Time, a.reach.checked_mul(b.reach)),
        (Remainder, Number, Number) | (Remainder, Time, Time) => (b.kind, Some(b.reach)),
        (Add | Subtract, Time, Time) => (Time, a.reach.checked_add(b.reach)),
        (Add | Subtract, Number, Number) | (Subtract, Word, Word) => {
            (Number, a.reach.checked_add(b.reach))
        }
        // The day after `monday` is `monday + 1`.
        (Add | Subtract, Word, Number) | (Add, Number, Word) => {
            (Word, a.reach.checked_add(b.reach))
        }
        (Equal | Unequal | Less | AtMost | More | AtLeast, a, b) if a == b => (Truth, Some(1)),
        (_, Word, _) | (_, _, Word) => return Err(msg!("csp-word-and-number")),
        _ => return Err(msg!("csp-time-and-number")),
    };
    let reach = reach.ok_or_else(|| msg!("csp-overflows"))?;
    Ok(Term {
        expr: Expr::Binary(operator, [a.expr, b.expr].into()),
        kind,
        reach,
        words: Vec::new(),
        divisor: None,
    })
}

/// What is divided, and what by.
fn parted(mut term: Term) -> (Term, Term) {
    let divisor = term.divisor.take().map_or(constant(1, Sort::Number), |own| *own);
    (term, divisor)
}

fn over(term: Term, divisor: Term) -> Term {
    Term { divisor: Some(divisor.into()), ..term }
}

fn turned_over(term: Term) -> Result<Term, Message> {
    let (above, below) = parted(term);
    // Both are kept below, so that a division by zero stays one.
    let times = |a, b| combine_whole(Operator::Multiply, a, b);
    match above.kind {
        Sort::Number => Ok(over(times(below.clone(), below.clone())?, times(above, below)?)),
        _ => Err(msg!("csp-bad-divisor")),
    }
}

/// A comparison that would divide by zero is false.
fn combine(operator: Operator, a: Term, b: Term) -> Result<Term, Message> {
    use Operator::*;
    let is_whole = a.divisor.is_none() && b.divisor.is_none();
    let may_be_zero = operator == Remainder && !matches!(b.expr, Expr::Number(1..));
    if is_whole && !may_be_zero {
        return combine_whole(operator, a, b);
    }
    let times = |a, b| combine_whole(Multiply, a, b);
    let ((a, under_a), (b, under_b)) = (parted(a), parted(b));
    let under_both = times(under_a.clone(), under_b.clone())?;
    let is_not_zero = |term: Term| combine_whole(Unequal, constant(0, term.kind), term);
    match operator {
        Remainder if is_whole => {
            let one_or_zero = Term { kind: Sort::Number, ..is_not_zero(b.clone())? };
            Ok(over(combine_whole(Remainder, a, b)?, one_or_zero))
        }
        Remainder => Err(msg!("csp-mod-of-fraction")),
        Multiply => Ok(over(times(a, b)?, under_both)),
        Add | Subtract => {
            Ok(over(combine_whole(operator, times(a, under_b)?, times(b, under_a)?)?, under_both))
        }
        _ => {
            let gap = combine_whole(Subtract, times(a, under_b)?, times(b, under_a)?)?;
            let (zero, signed) = (constant(0, gap.kind), times(gap, under_both.clone())?);
            combine_whole(And, is_not_zero(under_both)?, combine_whole(operator, signed, zero)?)
        }
    }
}

fn absolute(term: Term) -> Result<Term, Message> {
    if !matches!(term.kind, Sort::Number | Sort::Time) {
        return Err(msg!("csp-word-and-number"));
    }
    let divisor = term.divisor.map(|own| absolute(*own).map(Box::new)).transpose()?;
    Ok(Term { expr: Expr::Abs(term.expr.into()), divisor, ..term })
}

fn constant(number: i64, kind: Sort) -> Term {
    let words = Vec::from_iter((kind == Sort::Word).then_some(number as Value));
    Term { expr: Expr::Number(number), kind, reach: number, words, divisor: None }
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
            let divides = self.next() == Some(Token::Sign("/"));
            let other = self.term(binds + 1)?;
            let other = if divides { turned_over(other)? } else { other };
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
        let inner = self.term(ALL)?;
        self.expect(")").map(|()| inner)
    }

    fn operand(&mut self) -> Result<Term, Message> {
        let token = self.next().ok_or_else(|| unexpected(None))?;
        match (token, token.meaning()) {
            (Token::Number(number), _) => Ok(constant(number, Sort::Number)),
            (Token::Time(minutes), _) => Ok(constant(minutes, Sort::Time)),
            (Token::Word(word), _)
                if let Some(term) = self.named(word).filter(|_| !self.is_keyword(token)) =>
            {
                Ok(term)
            }
            (_, "(") => self.bracketed(),
            (_, "-") => combine(Operator::Subtract, constant(0, Sort::Number), self.operand()?),
            (_, "abs") => absolute(self.expect("(").and_then(|()| self.bracketed())?),
            (_, "|") => absolute(self.term(SUM).and_then(|own| self.expect("|").map(|()| own))?),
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
            (Token::Word(word), _) => Err(self.unknown(word)),
            _ => Err(unexpected(Some(token))),
        }
    }

    /// A value may be called `si` or `no`. Only the keyword has an operand straight after it.
    fn is_keyword(&self, token: Token) -> bool {
        let begins_operand = |next: &Token| match *next {
            Token::Word(word) if next.meaning().is_empty() => self.named(word).is_some(),
            next => {
                matches!(next, Token::Number(_) | Token::Time(_))
                    || ["(", "abs", "not"].contains(&next.meaning())
            }
        };
        !["", "mod"].contains(&token.meaning()) && self.tokens.first().is_some_and(begins_operand)
    }

    /// With what may have been meant.
    fn unknown(&self, word: &str) -> Message {
        let (name, letters) =
            (excerpt(word), word.trim_start_matches(|c: char| c.is_ascii_digit()));
        if letters.len() < word.len() && self.problem.named(letters).is_some() {
            let meant = format!("{} * {letters}", &word[..word.len() - letters.len()]);
            return msg!("csp-unknown-name-like", name = name, meant = meant);
        }
        let likeness = |own: &String| {
            let (own, word) = (own.to_lowercase(), word.to_lowercase());
            if own.split(' ').any(|part| part == word) {
                1.0
            } else {
                strsim::normalized_damerau_levenshtein(&own, &word)
            }
        };
        let all = self.problem.variables.iter().map(|own| &own.name).chain(&self.problem.words);
        match all
            .filter(|own| likeness(own) >= 0.6)
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        {
            Some(meant) => msg!("csp-unknown-name-like", name = name, meant = meant.as_str()),
            None => msg!("csp-unknown-name", name = name),
        }
    }

    fn named(&self, word: &str) -> Option<Term> {
        let Problem { variables, words, .. } = self.problem;
        let Some(var) = self.problem.named(word) else {
            return Some(constant(
                words.iter().position(|known| known == word)? as i64,
                Sort::Word,
            ));
        };
        let Variable { domain, kind, .. } = &variables[var];
        Some(Term {
            expr: Expr::Variable(var),
            kind: match kind {
                Kind::Number => Sort::Number,
                Kind::Time => Sort::Time,
                Kind::Word => Sort::Word,
            },
            reach: domain.iter().map(|&value| i64::from(value).abs()).max()?,
            words: if *kind == Kind::Word { domain.clone() } else { Vec::new() },
            divisor: None,
        })
    }
}
