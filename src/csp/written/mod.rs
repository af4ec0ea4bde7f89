//! A problem as a teacher writes it: a line declares variables, or states a constraint.
//!
//! ```text
//! Ana, Beto, Carla: 1..3   # their seats
//! different(Ana, Beto, Carla)
//! if Ana = 1 then abs(Beto - Carla) > 1
//! ```

mod formula;
mod token;
mod word_order;

use super::{Constraint, Expr, Problem, Value, Variable};
use crate::text::{Message, excerpt, msg};
use token::{Token, tokens, unexpected};

/// Enough for a sudoku. A domain must fit the bits of a `Domain`.
const MOST_VARIABLES: usize = 100;
const MOST_VALUES: usize = 100;
const MOST_CONSTRAINTS: usize = 2_000;
const LONGEST_LINE: usize = 500;
const LONGEST_NAME: usize = 30;

const COLON: Token = Token::Sign(":");

impl Problem {
    /// The error names the line.
    pub fn read(text: &str) -> Result<Self, Message> {
        let at = |line: usize| move |cause: Message| msg!("fault", line = line, cause = cause);
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split('#').next().unwrap_or("").trim();
            if line.chars().count() > LONGEST_LINE {
                return Err(at(number)(msg!("csp-long-line", limit = LONGEST_LINE)));
            }
            lines.push((
                number,
                line,
                tokens(line.trim_end_matches([';', ','])).map_err(at(number))?,
            ));
        }
        // Variables first, so that a constraint may come before those that it names.
        let declarations = lines.iter().filter_map(|(number, _, tokens)| {
            let colon = tokens.iter().position(|&token| token == COLON)?;
            Some((*number, &tokens[..colon], &tokens[colon + 1..]))
        });
        let lists = declarations.clone().take(MOST_VARIABLES);
        let mut problem = Self::with_words(lists.filter_map(|(.., values)| names_in(values).ok()));
        for (number, names, values) in declarations {
            problem.declare(names, values).map_err(at(number))?;
        }
        if problem.variables.is_empty() {
            let first = lines.iter().find(|(.., tokens)| !tokens.is_empty());
            return Err(at(first.map_or(1, |line| line.0))(msg!("csp-no-variables")));
        }
        for (number, line, tokens) in &lines {
            if !tokens.is_empty() && !tokens.contains(&COLON) {
                problem.constrain(*number, line, tokens).map_err(at(*number))?;
            }
        }
        Ok(problem)
    }

    fn with_words<'a>(lists: impl Iterator<Item = Vec<&'a str>>) -> Self {
        let mut problem = Self::default();
        for group in word_order::ordered(&Vec::from_iter(lists)) {
            let places = problem.words.len() as Value..(problem.words.len() + group.len()) as Value;
            problem.disputed.extend((group.len() > 1).then_some(places));
            problem.words.extend(group.into_iter().map(str::to_owned));
        }
        problem
    }

    fn declare(&mut self, names: &[Token], values: &[Token]) -> Result<(), Message> {
        let takes_words = matches!(values.first(), Some(Token::Word(_)));
        let mut domain = if takes_words { self.words_in(values)? } else { numbers(values)? };
        domain.sort();
        domain.dedup();
        if domain.len() > MOST_VALUES {
            return Err(msg!("csp-many-values", limit = MOST_VALUES));
        }
        for name in names_in(names)? {
            if self.named(name).is_some() || self.words.iter().any(|word| word == name) {
                return Err(msg!("csp-name-twice", name = name));
            }
            if self.variables.len() == MOST_VARIABLES {
                return Err(msg!("csp-many-variables", limit = MOST_VARIABLES));
            }
            let (name, domain) = (name.to_owned(), domain.clone());
            self.variables.push(Variable { name, domain, takes_words, constraints: Vec::new() });
        }
        Ok(())
    }

    fn words_in(&self, tokens: &[Token]) -> Result<Vec<Value>, Message> {
        let place_of = |word: &str| {
            let place = self.words.iter().position(|known| known == word);
            place
                .map(|place| place as Value)
                .ok_or(msg!("csp-many-variables", limit = MOST_VARIABLES))
        };
        names_in(tokens)?.into_iter().map(place_of).collect()
    }

    fn constrain(&mut self, line: usize, text: &str, tokens: &[Token]) -> Result<(), Message> {
        let [first, Token::Sign("("), names @ .., Token::Sign(")")] = tokens else {
            return self.add(formula::read(self, tokens)?, text.to_owned(), line);
        };
        if first.meaning() != "different" {
            return self.add(formula::read(self, tokens)?, text.to_owned(), line);
        }
        let names = names_in(names)?;
        if names.len() < 2 {
            return Err(msg!("csp-different-needs-two"));
        }
        for (place, later) in names.iter().enumerate() {
            for earlier in &names[..place] {
                let test = formula::read(
                    self,
                    &[Token::Word(earlier), Token::Sign("!="), Token::Word(later)],
                )?;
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

/// With commas between them, or only spaces.
fn names_in<'a>(tokens: &[Token<'a>]) -> Result<Vec<&'a str>, Message> {
    let name = |&token: &Token<'a>| match token {
        Token::Word(word) if word.chars().count() <= LONGEST_NAME => Ok(word),
        Token::Word(word) => Err(msg!("csp-long-name", name = excerpt(word), limit = LONGEST_NAME)),
        _ => Err(unexpected(Some(token))),
    };
    let names: Vec<_> = tokens
        .iter()
        .filter(|&&token| token != Token::Sign(","))
        .map(name)
        .collect::<Result<_, _>>()?;
    if names.is_empty() { Err(msg!("csp-no-names")) } else { Ok(names) }
}

/// Numbers and ranges, such as `-1, 3..5`.
fn numbers(mut tokens: &[Token]) -> Result<Vec<Value>, Message> {
    let number = |tokens: &mut &[Token]| {
        let is_negative = tokens.first() == Some(&Token::Sign("-"));
        *tokens = &tokens[usize::from(is_negative)..];
        match tokens.split_off_first().copied() {
            Some(Token::Number(number)) => Ok(if is_negative { -number } else { number } as Value),
            other => Err(unexpected(other)),
        }
    };
    let mut values = Vec::new();
    loop {
        let first = number(&mut tokens)?;
        let last = match tokens {
            // `1-9` is meant for a range, and would pass for 1 and −9.
            [Token::Sign(".." | "-"), rest @ ..] => {
                tokens = rest;
                number(&mut tokens)?
            }
            _ => first,
        };
        if last < first {
            return Err(msg!("csp-backward-range", first = first, last = last));
        }
        values.extend((first..=last).take(MOST_VALUES + 1));
        tokens = tokens.strip_prefix(&[Token::Sign(",")]).unwrap_or(tokens);
        if tokens.is_empty() {
            return Ok(values);
        }
    }
}
