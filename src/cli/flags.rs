//! Flags that follow from a description of settings.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Error};

use super::values::Refusal;
use crate::setting::{self, Described, Form, Setting, Words};

/// Those that were given of a group of the settings of a `Whole`.
pub struct Flags<Group, Whole = Group>(Words, PhantomData<(Group, Whole)>);

impl<Group: Described<Whole>, Whole: Clone + 'static> Flags<Group, Whole> {
    /// `usual`, changed as the flags say.
    pub fn over(&self, mut usual: Whole) -> Whole {
        setting::take(&Group::settings(), &mut usual, &self.0);
        usual
    }
}

/// Takes a value if the setting does.
#[derive(Clone)]
struct Parser<Whole>(Setting<Whole>);

impl<Whole: Clone + Default + 'static> TypedValueParser for Parser<Whole> {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, Error> {
        let setting = self.0.clone();
        let check = move |word: String| {
            setting.set(&mut Whole::default(), &word).map(|()| word).map_err(Refusal)
        };
        StringValueParser::new().try_map(check).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let Form::Choice(values) = &self.0.form else { return None };
        Some(Box::new(values.iter().cloned().map(PossibleValue::new)))
    }
}

impl<Group: Described<Whole>, Whole: Clone + Default + 'static> clap::Args for Flags<Group, Whole> {
    fn augment_args(command: Command) -> Command {
        command.args(Group::settings().into_iter().map(|setting| {
            let arg = Arg::new(setting.key.clone()).long(setting.key.clone());
            if setting.form == Form::Flag {
                return arg.action(ArgAction::SetTrue);
            }
            let usual = Some(setting.get(&Whole::default())).filter(|word| word != "auto");
            let arg = arg.value_name(setting.placeholder.clone()).default_values(usual);
            arg.allow_negative_numbers(true).value_parser(Parser(setting))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Group: Described<Whole>, Whole> clap::FromArgMatches for Flags<Group, Whole> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = Group::settings()
            .into_iter()
            .filter(|setting| matches.value_source(&setting.key) == Some(ValueSource::CommandLine));
        let word = |setting: Setting<Whole>| match setting.form {
            Form::Flag => Some((setting.key, true.to_string())),
            _ => matches.get_one::<String>(&setting.key).map(|word| (setting.key, word.clone())),
        };
        Ok(Self(given.filter_map(word).collect(), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
