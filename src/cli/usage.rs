//! Help and complaints about the command line, in the user's language. clap speaks only English.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, Error, FromArgMatches};

use super::args::Args;
use super::values::Refusal;
use crate::text::{Lang, Message, list, msg, variant_named};

/// The value of `--lang`, which is needed before the rest can be parsed.
pub fn language_in(words: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.find(|&part| part == "--lang").and_then(|_| variant_named(parts.next()?))
}

pub fn parse(words: &[OsString], lang: Lang) -> Result<Args, Error> {
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let command = Args::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    Args::from_arg_matches(&translated(command, lang).try_get_matches_from(words)?)
}

fn translated(command: Command, lang: Lang) -> Command {
    let help = |name: &str| Message::new(format!("help-{}", name.replace('_', "-")), Vec::new());
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", msg!("cli-usage").text(lang));
    let about = help(command.get_name()).text(lang);
    command
        .about(about)
        .help_template(template)
        .subcommand_help_heading(msg!("cli-commands").text(lang))
        .mut_args(|arg| {
            let mut text = help(arg.get_id().as_str());
            let takes_value = arg.get_action().takes_values();
            let values = list(arg.get_possible_values().iter().map(|value| value.get_name()));
            if takes_value && !values.is_empty() {
                text = msg!("cli-help-values", help = text, values = values);
            }
            if let (true, [default]) = (takes_value, arg.get_default_values()) {
                text = msg!(
                    "cli-help-default",
                    help = text,
                    default = default.to_string_lossy().as_ref()
                );
            }
            let heading =
                if arg.is_positional() { msg!("cli-arguments") } else { msg!("cli-options") };
            let arg = arg.help(text.text(lang)).help_heading(heading.text(lang));
            arg.hide_possible_values(takes_value).hide_default_value(takes_value)
        })
        .mut_subcommands(|subcommand| translated(subcommand, lang))
}

pub fn complaint(error: &Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let refusal = error.source().and_then(|source| source.downcast_ref::<Refusal>());
    match (error.kind(), refusal) {
        (_, Some(Refusal(cause))) => {
            msg!("cli-bad-value", arg = arg, value = value, cause = cause.clone())
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => msg!("cli-needs-value", arg = arg),
        (ErrorKind::InvalidValue, _) => {
            let cause = msg!("bad-choice", values = context(ContextKind::ValidValue));
            msg!("cli-bad-value", arg = arg, value = value, cause = cause)
        }
        (ErrorKind::MissingRequiredArgument, _) => msg!("cli-missing", arg = arg),
        (ErrorKind::ArgumentConflict, _) if context(ContextKind::PriorArg) != arg => {
            msg!("cli-not-both", arg = arg, other = context(ContextKind::PriorArg))
        }
        (ErrorKind::ArgumentConflict, _) => msg!("cli-twice", arg = arg),
        (ErrorKind::InvalidUtf8, _) => msg!("cli-not-text"),
        _ => msg!(
            "cli-unexpected",
            arg = format!("{arg}{}", context(ContextKind::InvalidSubcommand))
        ),
    }
}
