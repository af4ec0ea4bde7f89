//! Python's dictionaries: one of neighbours, and any of H. JSON is written alike.

use super::Fault;
use super::builder::{Builder, Remark};
use super::number::{cost_from, number_from};
use super::own::Key;
use super::token::{Token, Tokens};
use crate::graph::Table;
use crate::graph::name::folded;
use crate::maze::Cost;
use crate::text::{excerpt, msg};

const DEEPEST: usize = 6;

/// With the line that it begins on.
struct Literal(usize, Value);

enum Value {
    Word(String),
    Quoted(String),
    /// A list, a tuple or a set.
    List(Vec<Literal>),
    Dictionary(Vec<[Literal; 2]>),
}

pub fn is_one(text: &str) -> bool {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['#', '`']));
    let assigns = |line: &str| {
        let (name, value) = line.split_once('=').unwrap_or_default();
        value.trim_start().starts_with('{')
            && name.starts_with(char::is_alphabetic)
            && !name.contains(['(', '"'])
    };
    match lines.next() {
        Some(first) if first.starts_with("from,") || first.starts_with("title:") => false,
        first => {
            first.is_some_and(|first| first.starts_with('{'))
                || first.into_iter().chain(lines).take(1000).any(assigns)
        }
    }
}

pub fn read(text: &str, builder: &mut Builder) -> Result<(), Fault> {
    let mut reader = Reader { builder, has_graph: false };
    for (name, literal) in assignments(text)? {
        reader.take(&name, &literal)?;
    }
    if reader.has_graph { Ok(()) } else { Err((1, msg!("graph-no-dictionary"))) }
}

/// Each `name = literal` that is in no function. The rest of the program is passed over.
fn assignments(text: &str) -> Result<Vec<(String, Literal)>, Fault> {
    let is_at_margin: Vec<bool> = text.lines().map(|line| !line.starts_with([' ', '\t'])).collect();
    let has_functions = text.lines().any(|line| line.starts_with("def "));
    let (mut tokens, mut found, mut last) = (Tokens::new(text), Vec::new(), (0, String::new()));
    while let Some(token) = tokens.next() {
        let line = tokens.line;
        let counts = !has_functions || is_at_margin.get(line - 1) == Some(&true);
        match token {
            Token::Sign("{") if last.0 == 0 => {
                found.push((String::new(), literal(token, &mut tokens, 0)?))
            }
            Token::Word(word) if last.0 != line => last.1 = word.to_owned(),
            Token::Sign("=") if counts && !last.1.is_empty() => {
                let Some(first) = tokens.next() else { break };
                let is_wanted = first == Token::Sign("{") || Key::named(&last.1).is_some();
                let name = std::mem::take(&mut last.1);
                if is_wanted {
                    found.push((name, literal(first, &mut tokens, 0)?));
                }
            }
            _ => {}
        }
        last.0 = line;
    }
    Ok(found)
}

fn literal(first: Token, tokens: &mut Tokens, depth: usize) -> Result<Literal, Fault> {
    let line = tokens.line;
    let close = match first {
        Token::Word(word) => return Ok(Literal(line, Value::Word(word.to_owned()))),
        Token::Quoted(text) => return Ok(Literal(line, Value::Quoted(text))),
        Token::Sign("{") if depth < DEEPEST => "}",
        Token::Sign("[") if depth < DEEPEST => "]",
        Token::Sign("(") if depth < DEEPEST => ")",
        other => return Err(tokens.unexpected(Some(other))),
    };
    let inner = |tokens: &mut Tokens| match tokens.next() {
        Some(token) => literal(token, tokens, depth + 1),
        None => Err(tokens.unexpected(None)),
    };
    let (mut items, mut pairs) = (Vec::new(), Vec::new());
    while !tokens.skip_sign(close) {
        let item = inner(tokens)?;
        if tokens.skip_sign(":") {
            pairs.push([item, inner(tokens)?])
        } else {
            items.push(item)
        }
        if tokens.skip_sign(close) {
            break;
        }
        if !tokens.skip_sign(",") {
            let other = tokens.next();
            return Err(tokens.unexpected(other));
        }
    }
    match (items.first(), pairs.is_empty()) {
        (_, true) => Ok(Literal(line, Value::List(items))),
        (None, false) => Ok(Literal(line, Value::Dictionary(pairs))),
        (Some(stray), false) => Err(stray.is_no_neighbour()),
    }
}

impl Literal {
    fn text(&self) -> Result<&str, Fault> {
        match &self.1 {
            Value::Word(text) | Value::Quoted(text) => Ok(text),
            _ => Err(self.is_no_neighbour()),
        }
    }

    fn is_no_neighbour(&self) -> Fault {
        (self.0, msg!("graph-bad-neighbours"))
    }

    fn is_number(&self) -> bool {
        matches!(&self.1, Value::Word(word) if number_from(word).is_some())
    }

    fn cost(&self) -> Result<Cost, Fault> {
        match &self.1 {
            // As NetworkX writes it.
            Value::Dictionary(pairs) if pairs.len() == 1 => pairs[0][1].cost(),
            _ => cost_from(self.text()?).map_err(|cause| (self.0, cause)),
        }
    }
}

struct Reader<'a> {
    builder: &'a mut Builder,
    has_graph: bool,
}

impl Reader<'_> {
    fn take(&mut self, name: &str, literal: &Literal) -> Result<(), Fault> {
        let is_part = |[key, value]: &[Literal; 2]| {
            let is_nested = matches!(&value.1, Value::Dictionary(_));
            is_nested && key.text().is_ok_and(|key| ["graph", "grafo"].contains(&key))
        };
        match (Key::named(name), &literal.1) {
            (Some(Key::Node), _) => {}
            (Some(_), Value::List(all)) => all.iter().try_for_each(|one| self.take(name, one))?,
            (Some(Key::Title), _) => self.builder.title(literal.text()?),
            (Some(Key::Start), _) => self.builder.remark(literal.0, literal.text()?, Remark::Start),
            (Some(Key::Goal), _) => self.builder.remark(literal.0, literal.text()?, Remark::Goal),
            (None, Value::Dictionary(parts)) if parts.iter().any(is_part) => {
                parts.iter().try_for_each(|[key, value]| self.take(key.text()?, value))?;
            }
            (None, Value::Dictionary(pairs))
                if pairs.iter().all(|[_, value]| value.text().is_ok()) =>
            {
                self.guesses(name, pairs)?;
            }
            (None, Value::Dictionary(pairs)) if !self.has_graph => self.graph(pairs)?,
            (None, Value::Dictionary(_)) => self.pass_over(name, literal.0),
            (None, _) => {}
        }
        Ok(())
    }

    fn pass_over(&mut self, name: &str, line: usize) {
        self.builder.warn(msg!("graph-passed-over", name = excerpt(name)).at_line(line));
    }

    fn guesses(&mut self, name: &str, pairs: &[[Literal; 2]]) -> Result<(), Fault> {
        let plain = folded(name);
        let is_of_h = plain.starts_with('h')
            || ["heur", "estim", "sld", "straight"].iter().any(|word| plain.contains(word));
        if !is_of_h {
            self.pass_over(name, pairs[0][0].0);
            return Ok(());
        }
        let number = plain.trim_start_matches(|c: char| !c.is_ascii_digit());
        let table = Table::named(&format!("h{number}")).unwrap_or_default();
        for [node, h] in pairs {
            self.builder.remark(node.0, node.text()?, Remark::Guess(table, h.cost()?));
        }
        Ok(())
    }

    fn graph(&mut self, pairs: &[[Literal; 2]]) -> Result<(), Fault> {
        (self.has_graph, self.builder.is_surely_a_graph) = (true, true);
        for [node, neighbours] in pairs {
            let from = node.text()?;
            self.builder.node(from).map_err(|cause| (node.0, cause))?;
            let mut join = |to: &Literal, cost: Option<&Literal>| {
                let cost = cost.map_or(Ok(Cost::whole(1)), Literal::cost)?;
                self.builder
                    .edge(to.0, [from, to.text()?], cost, false)
                    .map_err(|cause| (to.0, cause))
            };
            match &neighbours.1 {
                Value::Dictionary(costs) => {
                    costs.iter().try_for_each(|[to, cost]| join(to, Some(cost)))?
                }
                Value::List(all) => all.iter().try_for_each(|one| match &one.1 {
                    Value::List(pair) => match &pair[..] {
                        [cost, to] if cost.is_number() && !to.is_number() => join(to, Some(cost)),
                        [to, cost] => join(to, Some(cost)),
                        _ => Err(one.is_no_neighbour()),
                    },
                    _ => join(one, None),
                })?,
                Value::Word(word) if ["None", "null"].contains(&word.as_str()) => {}
                _ => return Err(neighbours.is_no_neighbour()),
            }
        }
        self.builder.pair_up();
        Ok(())
    }
}
