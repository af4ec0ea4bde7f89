//! Python's errors as a beginner needs them: in his language, at their line, and with what to do.

use paso_python::{MOST_DEPTH, Raised};

use super::puzzle::MOST_STATES;
use crate::script::Role;
use crate::text::{Message, excerpt, msg};

const OPENS_A_BLOCK: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];

pub fn explain(raised: &Raised, text: &str, role: Role) -> Message {
    if raised.column.is_some() || raised.class == "SyntaxError" {
        let (line, cause) = of_syntax(raised, text);
        return cause.at_line(line.clamp(1, text.lines().count().max(1)));
    }
    let code = raised.line.and_then(|line| text.lines().nth(line.checked_sub(1)?));
    of_running(raised, role, code.unwrap_or_default()).at_line(raised.line)
}

/// The text with its strings and comments blanked, so that what is left is code.
fn bare(text: &str) -> String {
    let (mut bare, mut closer, mut rest) = (String::new(), None::<&str>, text);
    while let Some(next) = rest.chars().next() {
        let opener =
            ["\"\"\"", "'''", "\"", "'", "#"].into_iter().find(|own| rest.starts_with(own));
        let mut length = next.len_utf8();
        match (closer, opener) {
            (Some(end), _) if next == '\n' && end.len() == 1 => closer = None,
            (Some(end), _) if rest.starts_with(end) => (closer, length) = (None, end.len()),
            (Some(_), _)
                if rest.starts_with("\\\"")
                    || rest.starts_with("\\'")
                    || rest.starts_with("\\\\") =>
            {
                length = 2
            }
            (None, Some("#")) => closer = Some("\n"),
            (None, Some(quote)) => {
                (closer, length) = (Some(quote), quote.len());
                bare.push('0');
            }
            (None, None) if next != '\n' => bare.push(next),
            _ => {}
        }
        bare.extend((next == '\n').then_some(next));
        rest = &rest[length..];
    }
    bare
}

/// What a word processor or a PDF puts in place of a space, a quotation mark or a minus.
fn stray_character(code: &str) -> Option<Message> {
    let stray = code
        .chars()
        .find(|c| !c.is_ascii() && !c.is_alphanumeric() || c.is_control() && *c != '\t')?;
    let number = format!("U+{:04X}", u32::from(stray));
    Some(match stray {
        '“' | '”' | '‘' | '’' | '´' => {
            msg!("python-curly-quote", sign = stray.to_string())
        }
        '–' | '—' | '−' => msg!("python-long-dash", sign = stray.to_string()),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            msg!("python-invisible", number = number)
        }
        _ if stray.is_whitespace() || stray.is_control() => {
            msg!("python-invisible", number = number)
        }
        _ => msg!("script-unexpected", sign = stray.to_string()),
    })
}

/// The first bracket that has no partner, with its line.
fn lone_bracket(code: &str) -> Option<(usize, Message)> {
    let mut open: Vec<(usize, usize)> = Vec::new();
    let unclosed = |(line, kind): (usize, usize)| {
        let [open, close] = ["([{", ")]}"].map(|signs| &signs[kind..=kind]);
        (line, msg!("python-unclosed", open = open, close = close))
    };
    for (line, sign) in
        (1..).zip(code.lines()).flat_map(|(line, text)| text.chars().map(move |sign| (line, sign)))
    {
        match ("([{".find(sign), ")]}".find(sign)) {
            (Some(kind), _) => open.push((line, kind)),
            (_, Some(kind)) => match open.pop() {
                Some(last) if last.1 != kind => return Some(unclosed(last)),
                None => return Some((line, msg!("python-unopened", sign = sign.to_string()))),
                Some(_) => {}
            },
            _ => {}
        }
    }
    open.pop().map(unclosed)
}

/// The parser's own words are few and far from the cause, so the text itself is looked at.
fn of_syntax(raised: &Raised, text: &str) -> (usize, Message) {
    let (code, line, said) = (bare(text), raised.line.unwrap_or(1), raised.message.to_lowercase());
    let mut strays =
        (1..).zip(code.lines()).filter_map(|(line, code)| Some((line, stray_character(code)?)));
    if let Some(stray) = strays.next().filter(|stray| stray.0 <= line) {
        return stray;
    }
    if said.contains("unterminated") || said.contains("closing quote") {
        return (line, msg!("python-open-string"));
    }
    if let Some(bracket) = lone_bracket(&code).filter(|bracket| bracket.0 <= line) {
        return bracket;
    }
    let own = code.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
    let first = own.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let assigns =
        own.replace("==", "").replace("<=", "").replace(">=", "").replace("!=", "").contains('=');
    let cause = match first {
        _ if raised.class == "TabError" || said.contains("tabs") => msg!("python-tabs"),
        _ if said.contains("expected an indented block") => msg!("python-needs-indent"),
        _ if said.contains("unexpected indent") => msg!("python-stray-indent"),
        _ if said.contains("unindent") => msg!("python-uneven-indent"),
        "else" if own.starts_with("else if") => msg!("python-elif"),
        _ if OPENS_A_BLOCK.contains(&first) && !own.ends_with(':') && !own.contains(": ") => {
            msg!("python-no-colon", word = first)
        }
        "if" | "elif" | "while" if assigns => msg!("script-bad-comparison"),
        _ if ["&&", "||"].iter().any(|sign| own.contains(sign)) => msg!("python-and-or"),
        "print" if !own.contains('(') => msg!("python-print"),
        _ if own.ends_with("++") => msg!("python-plus-plus"),
        _ if said.contains("outside function") => msg!("python-outside-function"),
        _ => msg!("python-syntax", detail = String::from_iter(raised.message.chars().take(120))),
    };
    (line, cause)
}

/// What stands between the `nth` pair of single quotes.
fn quoted(message: &str, nth: usize) -> &str {
    message.split('\'').nth(2 * nth + 1).unwrap_or_default()
}

/// With the known name that is most like the wrong one, if any is near.
fn suggesting(cause: Message, wrong: &str, known: &[String]) -> Message {
    let distance =
        |name: &String| strsim::osa_distance(&name.to_lowercase(), &wrong.to_lowercase());
    let nearest = known.iter().filter(|name| *name != wrong).min_by_key(|name| distance(name));
    match nearest.filter(|name| distance(name) <= (wrong.chars().count() / 3).min(2)) {
        Some(name) => msg!("python-meant", cause = cause, name = name.as_str()),
        None => cause,
    }
}

fn of_running(
    Raised { class, message, known, inside, .. }: &Raised,
    role: Role,
    code: &str,
) -> Message {
    let detail = String::from_iter(message.chars().take(200));
    let (first, says) = (quoted(message, 0), |words: &str| message.contains(words));
    let in_heap = matches!(inside.as_deref(), Some("heapq" | "queue"));
    match class.as_str() {
        "NoFunction" if message == "puzzle" => msg!("python-no-puzzle"),
        "NoFunction" | "WrongParameters" => {
            msg!("python-no-function", line_of_code = role.signature())
        }
        "NoSuchParameter" => {
            let cause = msg!(
                "python-no-parameter",
                name = excerpt(message),
                line_of_code = role.signature()
            );
            suggesting(cause, message, known)
        }
        "Unavailable" => msg!("python-unavailable", name = excerpt(message)),
        "NotACell" => msg!("python-not-a-cell"),
        "NoPairs" => msg!("python-pairs"),
        "TooManyStates" => msg!("python-puzzle-large", limit = MOST_STATES),
        "NameError"
            if ["heapq", "math", "collections", "random", "itertools", "queue"]
                .contains(&first) =>
        {
            msg!("python-needs-import", name = first)
        }
        "NameError" => suggesting(msg!("python-no-name", name = excerpt(first)), first, known),
        "UnboundLocalError" => msg!("python-no-value-yet", name = excerpt(first)),
        "AttributeError" if first == "NoneType" => msg!("python-none"),
        "AttributeError" if says("has no attribute") => {
            let name = quoted(message, 1);
            suggesting(
                msg!("python-no-attribute", kind = excerpt(first), name = excerpt(name)),
                name,
                known,
            )
        }
        "TypeError" if says("not supported between") && in_heap => {
            msg!("python-heap-compare", kind = excerpt(quoted(message, 1)))
        }
        "TypeError"
            if says("not supported between") && quoted(message, 1) == quoted(message, 2) =>
        {
            msg!("python-compare", kind = excerpt(quoted(message, 1)))
        }
        "TypeError" if says("unhashable") => msg!("python-unhashable"),
        "TypeError" if says("NoneType") => msg!("python-none"),
        "IndexError" | "ValueError" | "Empty" if says("empty") || in_heap => msg!("python-empty"),
        "ValueError" if says("values to unpack") && code.contains("neighb") => msg!("python-pairs"),
        "ValueError" if says("values to unpack") => msg!("python-unpack", detail = detail),
        "IndexError" => msg!("python-index"),
        "KeyError" => msg!("python-key", key = excerpt(message)),
        "ZeroDivisionError" => msg!("python-zero"),
        "RecursionError" => msg!("script-recursion", limit = MOST_DEPTH),
        "MemoryError" => msg!("backstop-memory"),
        _ => msg!("python-raised", kind = excerpt(class), detail = detail),
    }
}
