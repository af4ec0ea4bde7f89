//! The `.graph` file: a statement a line, as a teacher types them from an exercise sheet.

use super::Fault;
use super::builder::{Builder, Remark};
use super::edge_line::{EdgeLine, SEPARATORS, places_of, split, unquoted};
use super::number::{cost_from, number_from};
use super::sheet::{MOST_CAPTIONS, Sheet};
use crate::graph::name::folded;
use crate::graph::{Spot, Table};
use crate::maze::Cost;
use crate::text::{Message, excerpt, msg};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Title,
    Start,
    Goal,
    /// Nodes that no edge names.
    Node,
}

impl Key {
    pub fn named(word: &str) -> Option<Self> {
        Some(match folded(word.get(..20).unwrap_or(word).trim()).as_str() {
            "title" | "titulo" => Self::Title,
            "start" | "inicio" => Self::Start,
            "goal" | "goals" | "meta" | "metas" => Self::Goal,
            "node" | "nodes" | "nodo" | "nodos" => Self::Node,
            _ => return None,
        })
    }
}

pub fn read(text: &str, builder: &mut Builder) -> Result<(), Fault> {
    let (mut sheet, mut has_edges) = (None::<Sheet>, false);
    let mut costless = Vec::new();
    // Text copied from a chat or a web page comes in a Markdown fence.
    let mut lines = (1..).zip(text.lines()).filter(|(_, raw)| !raw.trim().starts_with("```"));
    while let Some((number, raw)) = lines.next() {
        let (mut line, at_line) = (without_comment(raw), |cause| (number, cause));
        // A `#` that would cut a sheet's row short is part of a name.
        if sheet.as_ref().is_some_and(|sheet| sheet.is_filled_by(raw) && !sheet.is_filled_by(&line))
        {
            line = raw.to_owned();
        }

        if bare(&line).is_empty() || statement(number, bare(&line), builder).map_err(at_line)? {
            continue;
        }
        if !std::mem::replace(&mut has_edges, true) {
            let below = lines.clone().map(|(number, raw)| (number, without_comment(raw)));
            let below = below.filter(|(_, line)| !bare(line).is_empty()).take(MOST_CAPTIONS + 1);
            let top = Vec::from_iter([(number, line.clone())].into_iter().chain(below));
            if let Some((captions, found)) =
                Sheet::among(&Vec::from_iter(top.iter().map(|(_, line)| line.as_str())))
            {
                for (number, line) in &top[..captions] {
                    caption(*number, bare(line), builder).map_err(|cause| (*number, cause))?;
                }
                let headings = top[captions].0;
                if captions > 0 {
                    lines.find(|&(number, _)| number == headings);
                }
                found.begin(builder).map_err(|cause| (headings, cause))?;
                sheet = Some(found);
                continue;
            }
        }
        match &mut sheet {
            Some(sheet) => sheet.row(number, &line, builder).map_err(at_line)?,
            None => costless.extend(edge(number, bare(&line), builder).map_err(at_line)?),
        }
    }
    sheet.into_iter().for_each(|sheet| sheet.end(builder));
    for (line, name) in costless {
        if name.rsplit_once(' ').is_some_and(|(rest, _)| builder.knows(rest)) {
            builder.warn(msg!("graph-cost-in-name", name = name).at_line(line));
        }
    }
    Ok(())
}

/// A line above a sheet's headings. Excel's `sep=` says only what the headings show.
fn caption(line: usize, text: &str, builder: &mut Builder) -> Result<(), Message> {
    if !statement(line, text, builder)? && !text.starts_with("sep=") {
        builder.warn(msg!("graph-caption", text = excerpt(text)).at_line(line));
    }
    Ok(())
}

fn without_comment(line: &str) -> String {
    // "Room #2" is a name.
    let begins_one = |&place: &usize| {
        let is_number = line[place + 1..].starts_with(|c: char| c.is_ascii_digit());
        line[..place].trim().is_empty()
            || line[..place].ends_with(char::is_whitespace) && !is_number
    };
    let comment = line.contains('#').then(|| places_of(line, "#").find(begins_one)).flatten();
    line[..comment.unwrap_or(line.len())].replace('\u{a0}', " ")
}

/// A spreadsheet pads its rows with empty cells.
fn bare(line: &str) -> &str {
    line.trim_end_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)).trim_start()
}

/// Returns a last name that ends in what may have been meant for the cost.
fn edge(
    line: usize,
    text: &str,
    builder: &mut Builder,
) -> Result<Option<(usize, String)>, Message> {
    let edge = EdgeLine::read(text).ok_or_else(|| msg!("graph-bad-line", text = excerpt(text)))?;
    let [from, to] = edge.names.map(unquoted);
    builder.is_surely_a_graph |=
        edge.cost.is_some() && [&from, &to].iter().all(|name| name.contains(char::is_alphabetic));
    let cost = edge.cost.map_or(Ok(Cost::whole(1)), |cost| cost_from(&unquoted(cost)))?;
    builder.edge(line, [&from, &to], cost, edge.is_two_way)?;

    let ends_in_number = to.trim_end_matches(')').ends_with(|c: char| c.is_ascii_digit());
    Ok((edge.cost.is_none() && ends_in_number && to.contains(' ')).then_some((line, to)))
}

/// Takes any line that is not an edge. Returns whether it was one such.
fn statement(line: usize, text: &str, builder: &mut Builder) -> Result<bool, Message> {
    let Some((key, value)) = text.split_once([':', '=']) else { return Ok(false) };
    let Some(key) = Key::named(key) else { return about_nodes(line, text, builder) };
    // A name may hold a comma, but the start is one node.
    let names = match key {
        Key::Title | Key::Start => vec![value],
        Key::Goal | Key::Node => {
            split(value, ",").into_iter().flat_map(|part| split(part, ";")).collect()
        }
    };
    for name in names.into_iter().map(unquoted).filter(|name| !name.is_empty()) {
        match key {
            Key::Title => builder.title(&name),
            Key::Start => builder.remark(line, &name, Remark::Start),
            Key::Goal => builder.remark(line, &name, Remark::Goal),
            Key::Node => drop(builder.node(&name)?),
        }
    }
    Ok(true)
}

/// `h(S) = 3` or `at(S) = 0, 2`. A sheet often has several on a line.
fn about_nodes(line: usize, text: &str, builder: &mut Builder) -> Result<bool, Message> {
    let mut next = call(text);
    let is_one = next.is_some();
    while let Some((table, name, rest)) = next {
        // The value runs to the word before the next bracket, if that word begins another.
        let word = rest
            .find('(')
            .and_then(|bracket| rest[..bracket].trim_end().rfind([' ', ',', ';', '\t']));
        next = word.and_then(|place| call(&rest[place + 1..]));
        let value = bare(word.filter(|_| next.is_some()).map_or(rest, |place| &rest[..place]));
        let remark = match table {
            Some(table) => Remark::Guess(table, cost_from(value)?),
            None => Remark::At(
                spot_from(value).ok_or_else(|| msg!("graph-bad-spot", text = excerpt(value)))?,
            ),
        };
        builder.remark(line, &unquoted(name), remark);
    }
    Ok(is_one)
}

/// The table, or none for `at`, then the name, and what follows the equals sign.
fn call(text: &str) -> Option<(Option<Table>, &str, &str)> {
    let (word, rest) = text.split_once('(')?;
    let table = Table::named(word.trim());
    if table.is_none() && !word.trim().eq_ignore_ascii_case("at") {
        return None;
    }
    let sides = |close: usize| {
        Some((&rest[..close], rest[close + 1..].trim_start().strip_prefix(['=', ':'])?))
    };
    places_of(rest, ")").find_map(sides).map(|(name, value)| (table, name, value))
}

pub fn spot_from(text: &str) -> Option<Spot> {
    let text = text.trim().trim_matches(['(', ')', '[', ']', '!']);
    let (x, y) = [";", ", ", " ", ","].into_iter().find_map(|sign| text.split_once(sign))?;
    let thousandths = |text: &str| {
        let number =
            number_from(text.trim_matches([',', ' '])).filter(|number| number.abs() < 1e9)?;
        Some((number * 1000.0).round() as i64)
    };
    Some([thousandths(x)?, thousandths(y)?])
}
