//! Graphviz DOT. An edge's cost is its `cost`, `label`, `weight` or `len`, and a node's H its `h`.

use super::Fault;
use super::builder::{Builder, Remark};
use super::number::{cost_from, number_from};
use super::own::{Key, spot_from};
use super::token::{Token, Tokens};
use crate::graph::Table;
use crate::maze::Cost;
use crate::text::{Message, excerpt, msg};

const DEEPEST: usize = 20;

type Attributes = Vec<(String, String)>;

/// What `node […]` and `edge […]` have set, for the rest of their braces.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    builder: &'a mut Builder,
}

pub fn is_one(text: &str) -> bool {
    let first = Vec::from_iter(Tokens::new(text).take(4));
    let is_keyword = |token: &Token| matches!(token, Token::Word(word) if ["strict", "graph", "digraph"].contains(&word.to_lowercase().as_str()));
    first.first().is_some_and(is_keyword)
        && first.contains(&Token::Sign("{"))
        && !first[..2].contains(&Token::Sign("="))
        && !first.contains(&Token::Sign(":"))
}

pub fn read(text: &str, builder: &mut Builder) -> Result<(), Fault> {
    builder.is_surely_a_graph = true;
    let mut reader = Reader { tokens: Tokens::new(text), builder };
    reader.tokens.find(|token| *token == Token::Sign("{"));
    reader.block(Defaults::default(), 0)?;
    reader.tokens.next().map_or(Ok(()), |extra| Err(reader.tokens.unexpected(Some(extra))))
}

fn value_of<'a>(attributes: &'a Attributes, key: &str) -> Option<&'a str> {
    attributes.iter().rfind(|(own, _)| own == key).map(|(_, value)| value.trim())
}

impl Reader<'_> {
    fn at_line<T>(&self, result: Result<T, Message>) -> Result<T, Fault> {
        result.map_err(|cause| (self.tokens.line, cause))
    }

    fn attributes(&mut self) -> Result<Attributes, Fault> {
        let mut all = Vec::new();
        while self.tokens.skip_sign("[") {
            while !self.tokens.skip_sign("]") {
                let key = self.tokens.name()?.to_lowercase();
                all.push((
                    key,
                    if self.tokens.skip_sign("=") { self.tokens.name()? } else { String::new() },
                ));
                let _ = self.tokens.skip_sign(",") || self.tokens.skip_sign(";");
            }
        }
        Ok(all)
    }

    /// The statements up to a closing brace. Returns the nodes that they name.
    fn block(&mut self, mut defaults: Defaults, depth: usize) -> Result<Vec<String>, Fault> {
        let mut named = Vec::new();
        loop {
            let first = match self.tokens.next() {
                Some(Token::Sign("}")) => return Ok(named),
                Some(Token::Sign(";" | ",")) => continue,
                Some(Token::Word("node")) => {
                    defaults.node.extend(self.attributes()?);
                    continue;
                }
                Some(Token::Word("edge")) => {
                    defaults.edge.extend(self.attributes()?);
                    continue;
                }
                Some(Token::Word("graph")) => {
                    self.attributes()?
                        .iter()
                        .for_each(|(key, value)| self.setting(key, value, depth));
                    continue;
                }
                Some(Token::Word(key)) if self.tokens.skip_sign("=") => {
                    let value = self.tokens.name()?;
                    self.setting(key, &value, depth);
                    continue;
                }
                first => first,
            };
            let (mut groups, mut is_two_way) = (vec![self.group(first, &defaults, depth)?], false);
            while let Some(sign) = ["->", "--"].into_iter().find(|sign| self.tokens.skip_sign(sign))
            {
                is_two_way = sign == "--";
                let next = self.tokens.next();
                groups.push(self.group(next, &defaults, depth)?);
            }
            let own = self.attributes()?;
            let done = match &groups[..] {
                [nodes] => nodes.iter().try_for_each(|node| self.describe(node, &own)),
                _ => self.join(&groups, is_two_way, &[defaults.edge.clone(), own].concat()),
            };
            self.at_line(done)?;
            named.extend(groups.into_iter().flatten().filter(|_| depth > 0));
        }
    }

    /// One node, or several in braces.
    fn group(
        &mut self,
        first: Option<Token>,
        defaults: &Defaults,
        depth: usize,
    ) -> Result<Vec<String>, Fault> {
        let name = match first {
            Some(Token::Word("subgraph") | Token::Sign("{")) if depth < DEEPEST => {
                if first != Some(Token::Sign("{")) {
                    self.tokens.find(|token| *token == Token::Sign("{"));
                }
                return self.block(defaults.clone(), depth + 1);
            }
            Some(Token::Word(word)) => word.to_owned(),
            Some(Token::Quoted(text)) => text,
            other => return Err(self.tokens.unexpected(other)),
        };
        // A port says only where the line is drawn.
        while self.tokens.skip_sign(":") {
            self.tokens.name()?;
        }
        if !self.builder.knows(&name) {
            let made = self.builder.node(&name).and_then(|_| self.describe(&name, &defaults.node));
            self.at_line(made)?;
        }
        Ok(vec![name])
    }

    fn setting(&mut self, key: &str, value: &str, depth: usize) {
        let line = self.tokens.line;
        match Key::named(key).or((key == "label" && depth == 0).then_some(Key::Title)) {
            Some(Key::Title) => self.builder.title(value),
            Some(Key::Start) => self.builder.remark(line, value, Remark::Start),
            Some(Key::Goal) => {
                value.split(',').for_each(|goal| self.builder.remark(line, goal, Remark::Goal))
            }
            Some(Key::Node) | None => {}
        }
    }

    fn describe(&mut self, node: &str, attributes: &Attributes) -> Result<(), Message> {
        for (key, value) in attributes {
            // A label such as `A\nh=5` is how H is usually shown.
            let in_label = value.to_lowercase().replace(' ', "");
            let in_label = in_label.rsplit_once("h=").map(|(_, h)| h.trim_end_matches(')'));
            let remark = match (key.as_str(), value.as_str()) {
                ("start", "true") => Remark::Start,
                ("goal", "true") | ("shape", "doublecircle") => Remark::Goal,
                ("pos", _) if let Some([x, y]) = spot_from(value) => Remark::At([x, -y]),
                ("label" | "xlabel", _) if let Some(h) = in_label => {
                    Remark::Guess(Table::H, cost_from(h)?)
                }
                _ if let Some(table) = Table::named(key) => Remark::Guess(table, cost_from(value)?),
                _ => continue,
            };
            self.builder.remark(self.tokens.line, node, remark);
        }
        Ok(())
    }

    fn join(
        &mut self,
        groups: &[Vec<String>],
        is_two_way: bool,
        attributes: &Attributes,
    ) -> Result<(), Message> {
        let line = self.tokens.line;
        let mut values = ["cost", "label", "weight", "len"]
            .into_iter()
            .filter_map(|key| value_of(attributes, key));
        let cost = values.clone().find(|value| number_from(value).is_some());
        if let (None, Some(words)) = (cost, values.next()) {
            self.builder.warn(msg!("graph-wordy-label", text = excerpt(words)).at_line(line));
        }
        let cost = cost.map_or(Ok(Cost::whole(1)), cost_from)?;
        let direction = value_of(attributes, "dir");
        let is_two_way =
            direction.map_or(is_two_way, |direction| ["both", "none"].contains(&direction));
        for pair in groups.windows(2) {
            for (from, to) in
                pair[0].iter().flat_map(|from| pair[1].iter().map(move |to| (from, to)))
            {
                let ends = if direction == Some("back") { [to, from] } else { [from, to] };
                self.builder.edge(line, ends.map(String::as_str), cost, is_two_way)?;
            }
        }
        Ok(())
    }
}
