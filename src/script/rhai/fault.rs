//! Rhai's errors, in the student's language and at their line.

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType};

use super::{MOST_DEPTH, MOST_ITEMS, MOST_LETTERS, MOST_OPERATIONS};
use crate::text::{Message, excerpt, msg};

pub fn of_parsing(ParseError(kind, place): &ParseError, text: &str) -> Message {
    use ParseErrorType::*;
    let mut line = place.line();
    let cause = match &**kind {
        MissingToken(token, _) => {
            // Rhai points at what came instead, which may be some lines on.
            let begins_line = line.zip(place.position()).and_then(|(line, column)| {
                Some(text.lines().nth(line - 1)?.chars().take(column - 1).all(char::is_whitespace))
            });
            if token == ";" && begins_line == Some(true) {
                let is_code = |&earlier: &usize| {
                    text.lines().nth(earlier - 1).is_some_and(|code| {
                        !code.split("//").next().unwrap_or("").trim().is_empty()
                    })
                };
                line = line.and_then(|line| (1..line).rfind(is_code)).or(line);
            }
            msg!("script-missing", sign = token.as_str())
        }
        UnexpectedEOF | ExprExpected(_) => msg!("script-unfinished"),
        VariableUndefined(name) => msg!("script-no-variable", name = excerpt(name)),
        BadInput(LexError::UnterminatedString) => msg!("script-open-string"),
        BadInput(LexError::MalformedChar(_)) => msg!("script-single-quotes"),
        BadInput(
            LexError::UnexpectedInput(sign)
            | LexError::ImproperSymbol(sign, _)
            | LexError::MalformedIdentifier(sign)
            | LexError::MalformedNumber(sign),
        )
        | UnknownOperator(sign)
        | Reserved(sign) => msg!("script-unexpected", sign = excerpt(sign)),
        AssignmentToInvalidLHS(_) | MismatchedType(..) => msg!("script-bad-comparison"),
        ExprTooDeep => msg!("script-too-nested"),
        other => msg!("script-not-rhai", detail = other.to_string()),
    };
    cause.at_line(line.map(|line| line.min(text.lines().count().max(1))))
}

/// Without its line.
pub fn of_running(error: &EvalAltResult) -> Message {
    use EvalAltResult::*;
    match error {
        ErrorTooManyOperations(_) => msg!("script-endless", limit = MOST_OPERATIONS as usize),
        ErrorStackOverflow(_) => msg!("script-recursion", limit = MOST_DEPTH),
        ErrorDataTooLarge(..) | ErrorTooManyVariables(_) => {
            msg!("script-large", limit = MOST_ITEMS, letters = MOST_LETTERS)
        }
        ErrorVariableNotFound(name, _) | ErrorPropertyNotFound(name, _) => {
            msg!("script-no-variable", name = excerpt(name))
        }
        ErrorFunctionNotFound(call, _) => msg!(
            "script-no-function",
            call = call
                .replace("&str | ImmutableString | String", "string")
                .replace("i64", "int")
                .replace("f64", "float")
        ),
        ErrorArrayBounds(length, index, _) | ErrorStringBounds(length, index, _) => {
            msg!("script-out-of-range", index = index.to_string(), length = *length)
        }
        ErrorMismatchDataType(wanted, found, _) => {
            msg!("script-wrong-type", wanted = wanted.as_str(), found = found.as_str())
        }
        ErrorArithmetic(..) => msg!("script-arithmetic"),
        ErrorRuntime(value, _) => match value.clone().try_cast::<Message>() {
            Some(own) => own,
            None => msg!("script-thrown", value = excerpt(&value.to_string())),
        },
        other => msg!(
            "script-not-rhai",
            detail = other.to_string().chars().take(200).collect::<String>()
        ),
    }
}
