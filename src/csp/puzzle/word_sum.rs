//! A sum in which each letter stands for a different digit.

use std::fmt;

use crate::csp::{Problem, Value};
use crate::text::{Message, list, msg};

pub const SEND_MORE: &str = "SEND + MORE = MONEY";
const MOST_WORDS: usize = 8;
const LONGEST_WORD: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSum {
    /// In capitals. The last is the total.
    pub words: Vec<Vec<char>>,
}

impl WordSum {
    pub(super) fn read(line: &str) -> Result<Self, Message> {
        let line = line.to_uppercase();
        let (parts, total) = line.split_once('=').ok_or_else(|| msg!("puzzle-bad-sum"))?;
        let words: Vec<Vec<char>> =
            parts.split('+').chain([total]).map(|word| word.trim().chars().collect()).collect();
        let is_word =
            |word: &Vec<char>| !word.is_empty() && word.iter().all(|letter| letter.is_alphabetic());
        if words.len() < 3 || !words.iter().all(is_word) {
            return Err(msg!("puzzle-bad-sum"));
        }
        let sum = Self { words };
        if sum.words.len() > MOST_WORDS || sum.width() > LONGEST_WORD {
            return Err(msg!("puzzle-long-sum", words = MOST_WORDS, letters = LONGEST_WORD));
        }
        match sum.letters().len() {
            letters @ 11.. => Err(msg!("puzzle-many-letters", letters = letters)),
            _ => Ok(sum),
        }
    }

    pub fn width(&self) -> usize {
        self.words.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Each word's letter in a column, counted from the right.
    fn column(&self, column: usize) -> impl Iterator<Item = Option<char>> {
        self.words.iter().map(move |word| word.iter().rev().nth(column).copied())
    }

    /// Each once, from the rightmost column on.
    fn letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for letter in (0..self.width()).flat_map(|column| self.column(column)).flatten() {
            letters.extend((!letters.contains(&letter)).then_some(letter));
        }
        letters
    }

    /// Such as `9567 + 1085 = 10652`.
    pub(crate) fn in_digits(&self, problem: &Problem, values: &[Value]) -> String {
        let digit = |sign: char| {
            problem.named(&sign.to_string()).map_or(sign.to_string(), |var| values[var].to_string())
        };
        self.to_string().chars().map(digit).collect()
    }

    /// The variable for what is carried into a column.
    pub(crate) fn carry(column: usize) -> String {
        format!("c{column}")
    }

    /// A constraint for each column, as it is added by hand. One constraint for the whole sum could
    /// not be checked until every letter had a digit.
    pub(super) fn statement(&self, leading_zeros: bool) -> String {
        let (mut declared, mut variables, mut constraints) =
            (Vec::new(), String::new(), String::new());
        for column in 0..self.width() {
            let mut parts: Vec<_> =
                self.column(column).map(|letter| letter.map(String::from)).collect();
            for letter in parts.iter().flatten() {
                if !declared.contains(letter) {
                    declared.push(letter.clone());
                    variables += &format!("{letter}: 0..9\n");
                }
            }
            let mut total = parts.pop().flatten().unwrap_or("0".to_owned());
            if column + 1 < self.width() {
                variables += &format!("{}: 0..{}\n", Self::carry(column + 1), self.words.len() - 2);
                total += &format!(" + 10 × {}", Self::carry(column + 1));
            }
            parts.insert(0, (column > 0).then(|| Self::carry(column)));
            constraints += &format!(
                "{} = {total}\n",
                parts.into_iter().flatten().collect::<Vec<_>>().join(" + ")
            );
        }
        let may_not_lead = |letter: &char| {
            !leading_zeros && self.words.iter().any(|word| word.len() > 1 && word[0] == *letter)
        };
        let firsts: String = self
            .letters()
            .into_iter()
            .filter(may_not_lead)
            .map(|letter| format!("{letter} ≠ 0\n"))
            .collect();
        let different = if declared.len() > 1 {
            format!("different({})\n", list(declared))
        } else {
            String::new()
        };
        [variables, firsts, different, constraints].concat()
    }
}

impl fmt::Display for WordSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words: Vec<String> = self.words.iter().map(String::from_iter).collect();
        let total = words.pop().unwrap_or_default();
        write!(f, "{} = {total}", words.join(" + "))
    }
}
