//! A problem as a teacher writes it: a line declares variables, or states a constraint.
//!
//! ```text
//! Ana, Beto, Carla: 1..3   # their seats
//! different(Ana, Beto, Carla)
//! if Ana = 1 then abs(Beto - Carla) > 1
//! ```

mod domain;
mod formula;
mod names;
mod statement;
mod token;
mod word_order;

use unicode_normalization::UnicodeNormalization;

use super::{Constraint, Expr, Kind, Problem, Value, Variable};
use crate::text::{Message, msg};
use domain::{Listed, MOST_VALUES, unbracketed};
use names::{Phrases, with_whole};
use statement::{DOMAINS, Statement, VARIABLES, is_heading};
use token::{Token, unexpected};

/// Enough for a sudoku.
const MOST_VARIABLES: usize = 100;
const MOST_CONSTRAINTS: usize = 2_000;
const LONGEST_LINE: usize = 500;

/// Its line, its names and its values.
type Declaration<'a> = (usize, &'a [Token<'a>], &'a [Token<'a>]);

fn at(line: usize) -> impl Fn(Message) -> Message {
    move |cause| cause.at_line(line)
}

/// The list in `different(A, B, C)`.
fn all_different<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    let list = match tokens {
        [Token::Word("all" | "All" | "todos" | "todas"), rest @ ..] => rest,
        _ => tokens,
    };
    let [first, Token::Sign("(" | "{"), .., Token::Sign(")" | "}")] = list else { return None };
    (first.meaning() == "different").then(|| unbracketed(&list[1..]))
}

/// A textbook may name the variables on one line, and give their domains on others.
fn without_headings(mut all: Vec<Declaration>) -> Vec<Declaration> {
    let Some(place) = all.iter().position(|own| is_heading(own.1, VARIABLES)) else { return all };
    let names = unbracketed(all[place].2);
    let is_declared = |name: &Token| {
        !matches!(name, Token::Word(_)) || all.iter().any(|own| own.1.contains(name))
    };
    match all.iter().position(|own| is_heading(own.1, DOMAINS)) {
        Some(domain) => all[domain].1 = names,
        None if names.iter().all(is_declared) => {}
        None => return all,
    }
    all.remove(place);
    all
}

impl Problem {
    /// The error names the line.
    pub fn read(text: &str) -> Result<Self, Message> {
        // An accent may be typed as part of its letter, or after it.
        let (text, mut statements) = (String::from_iter(text.nfc()), Vec::new());
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split('#').next().unwrap_or("").trim();
            if line.chars().count() > LONGEST_LINE {
                return Err(at(number)(msg!("csp-long-line", limit = LONGEST_LINE)));
            }
            let read = statement::read(line).map_err(at(number))?;
            statements.extend(read.into_iter().map(|own| (number, own)));
        }
        let (mut declarations, mut constraints) = (Vec::new(), Vec::new());
        for (line, statement) in &statements {
            match statement {
                Statement::Declares { names, values } => {
                    declarations.push((*line, &**names, &**values))
                }
                Statement::Constrains(text, tokens) => constraints.push((*line, *text, &**tokens)),
            }
        }
        let phrases = Phrases(Vec::from_iter(constraints.iter().flat_map(|&(.., tokens)| {
            match all_different(tokens).filter(|list| !list.contains(&Token::Sign(","))) {
                Some(list) => list.chunks(1).collect(),
                None => vec![tokens],
            }
        })));
        // Variables first, so that a constraint may come before those that it names.
        let mut problem = Self::declared(&without_headings(declarations), &phrases)?;
        if problem.variables.is_empty() {
            return Err(at(statements.first().map_or(1, |own| own.0))(msg!("csp-no-variables")));
        }
        let names = problem.variables.iter().map(|own| &own.name).chain(&problem.words);
        let names = Vec::from_iter(names.filter(|name| name.contains(' ')).cloned());
        for (line, text, tokens) in constraints {
            problem.constrain(line, text, &with_whole(tokens, &names)).map_err(at(line))?;
        }
        Ok(problem)
    }

    fn declared(declarations: &[Declaration], phrases: &Phrases) -> Result<Self, Message> {
        let declarations = &declarations[..declarations.len().min(MOST_VARIABLES + 1)];
        let lists = |others: &[Vec<String>]| {
            Vec::from_iter(declarations.iter().filter_map(|&(.., values)| {
                match domain::read(values, phrases, others) {
                    Ok(Listed::Words(words)) => Some(words),
                    _ => None,
                }
            }))
        };
        let (mut problem, plain) = (Self::default(), lists(&[]));
        let all = lists(&plain);
        let all =
            Vec::from_iter(all.iter().map(|own| Vec::from_iter(own.iter().map(String::as_str))));
        for group in word_order::ordered(&all) {
            let places = problem.words.len() as Value..(problem.words.len() + group.len()) as Value;
            problem.disputed.extend((group.len() > 1).then_some(places));
            problem.words.extend(group.into_iter().map(str::to_owned));
        }
        for &(line, names, values) in declarations {
            let values = domain::read(values, phrases, &plain).map_err(at(line))?;
            phrases
                .names_in(unbracketed(names))
                .and_then(|names| problem.declare(names, values))
                .map_err(at(line))?;
        }
        Ok(problem)
    }

    fn declare(&mut self, names: Vec<String>, values: Listed) -> Result<(), Message> {
        let place_of =
            |word: &String| Some(self.words.iter().position(|own| own == word)? as Value);
        let (kind, mut domain) = match values {
            Listed::Numbers(numbers) => (Kind::Number, numbers),
            Listed::Times(minutes) => (Kind::Time, minutes),
            Listed::Words(words) => (Kind::Word, words.iter().filter_map(place_of).collect()),
        };
        domain.sort();
        domain.dedup();
        if domain.len() > MOST_VALUES {
            return Err(msg!("csp-many-values", limit = MOST_VALUES));
        }
        for name in names {
            if self.named(&name).is_some() || self.words.contains(&name) {
                return Err(msg!("csp-name-twice", name = name));
            }
            if self.variables.len() == MOST_VARIABLES {
                return Err(msg!("csp-many-variables", limit = MOST_VARIABLES));
            }
            self.variables.push(Variable {
                name,
                domain: domain.clone(),
                kind,
                constraints: Vec::new(),
            });
        }
        Ok(())
    }

    fn constrain(&mut self, line: usize, text: &str, tokens: &[Token]) -> Result<(), Message> {
        let Some(list) = all_different(tokens) else {
            return self.add(formula::read(self, tokens)?, text.to_owned(), line);
        };
        let names = Vec::from_iter(list.iter().copied().filter(|&own| own != Token::Sign(",")));
        if let Some(&odd) = names.iter().find(|own| !matches!(own, Token::Word(_))) {
            return Err(unexpected(Some(odd)));
        }
        if names.len() < 2 {
            return Err(msg!("csp-different-needs-two"));
        }
        for (place, &later) in names.iter().enumerate() {
            for &earlier in &names[..place] {
                let test = formula::read(self, &[earlier, Token::Sign("!="), later])?;
                self.add(test, format!("{earlier} ≠ {later}"), line)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, test: Expr, text: String, line: usize) -> Result<(), Message> {
        let mut scope = test.variables();
        scope.sort();
        scope.dedup();
        if scope.is_empty() {
            return Err(msg!("csp-no-variable-named"));
        }
        if self.constraints.len() == MOST_CONSTRAINTS {
            return Err(msg!("csp-many-constraints", limit = MOST_CONSTRAINTS));
        }
        scope.iter().for_each(|&var| self.variables[var].constraints.push(self.constraints.len()));
        self.constraints.push(Constraint { scope, test, text, line });
        Ok(())
    }
}
