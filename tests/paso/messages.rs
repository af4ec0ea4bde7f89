//! The two catalogues and the code that uses them must agree.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use paso::chase::RuleName;
use paso::{Algorithm, Lang};
use strum::VariantArray;

use crate::support::source_files;

fn words_after(text: &str, sign: &str) -> BTreeSet<String> {
    let word = |rest: &str| {
        rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || "_-".contains(c)).collect()
    };
    text.split(sign).skip(1).map(word).collect()
}

/// Each message's variables, by its id.
fn catalogue(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(lang.catalogue()).unwrap().body {
        if let Entry::Message(message) = entry {
            let variables = words_after(
                &format!("{message:?}"),
                "VariableReference { id: Identifier { name: \"",
            );
            assert!(
                messages.insert(message.id.name.to_owned(), variables).is_none(),
                "{} twice",
                message.id.name
            );
        }
    }
    // A twin for puzzles or graphs is needed only where a language's words differ.
    for ending in ["-state", "-node"] {
        let twins = Vec::from_iter(
            messages.keys().filter_map(|id| Some(id.strip_suffix(ending)?.to_owned())),
        );
        for id in twins {
            if let Some(variables) = messages.get(&id).cloned() {
                assert_eq!(messages.remove(&format!("{id}{ending}")), Some(variables), "{id}");
            }
        }
    }
    messages
}

/// Each `msg!` in the source: its id and the names of its arguments.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let mut uses = Vec::new();
    for (_, source) in source_files() {
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let source = Vec::from_iter(code).join("\n");
        for (at, opening) in source.match_indices("msg!(") {
            let (mut depth, mut outermost) = (1, String::new());
            for c in source[at + opening.len()..].chars() {
                depth += i32::from(c == '(') - i32::from(c == ')');
                match depth {
                    0 => break,
                    1 => outermost.push(c),
                    _ => {}
                }
            }
            let names = outermost
                .split(',')
                .filter_map(|argument| Some(argument.split_once(" = ")?.0.trim().to_owned()));
            uses.push((outermost.split('"').nth(1).unwrap().to_owned(), names.collect()));
        }
    }
    uses
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, spanish) = (catalogue(Lang::En), catalogue(Lang::Es));
    for id in english.keys().chain(spanish.keys()) {
        assert_eq!(english.get(id), spanish.get(id), "{id}");
    }
}

#[test]
fn the_code_gives_each_message_its_variables_and_uses_them_all() {
    let mut unused = catalogue(Lang::En);
    let all = unused.clone();
    for (id, names) in uses() {
        assert_eq!(all.get(&id), Some(&names), "{id}");
        unused.remove(&id);
    }
    // These are looked up by an algorithm's name.
    let rules = RuleName::VARIANTS.iter().map(|rule| format!("rule-{rule}"));
    let searches = Algorithm::VARIANTS.iter().map(|search| format!("algo-{search}"));
    for name in rules.chain(searches).chain(["rule-script".to_owned()]) {
        let endings =
            ["", "-motto", "-start"].into_iter().take(2 + usize::from(name.starts_with("rule")));
        for id in endings.map(|ending| format!("{name}{ending}")).filter(|id| id != "rule-script") {
            assert!(all.contains_key(&id), "no {id}");
            unused.remove(&id);
        }
    }
    for method in paso::csp::Method::VARIANTS {
        assert!(unused.remove(&format!("method-{method}")).is_some(), "no name for {method}");
    }
    // These are looked up by a maze's or an argument's name; other tests ask for each one.
    unused.retain(|id, _| {
        !["maze-", "sample-", "help-", "key-", "value-", "ask-fact-"]
            .iter()
            .any(|start| id.starts_with(start))
    });
    assert_eq!(unused, BTreeMap::new());
}

#[test]
fn a_locale_chooses_the_language() {
    assert_eq!(["es", "es-SV", "ES_cl.UTF-8"].map(Lang::for_locale), [Lang::Es; 3]);
    assert_eq!(["en-GB", "est", "C", ""].map(Lang::for_locale), [Lang::En; 4]);
}

/// One that is misspelt would be shown as it is typed, brackets and all.
#[test]
fn every_tone_in_a_message_is_in_the_palette() {
    for lang in [Lang::En, Lang::Es] {
        let lines = lang.catalogue().lines().filter(|line| !line.starts_with('#'));
        let marks = lines
            .flat_map(|line| line.split('[').skip(1))
            .filter_map(|rest| Some(rest.split_once(':')?.0));
        let names =
            Vec::from_iter(marks.filter(|name| name.chars().all(|c| c.is_ascii_lowercase())));
        assert!(names.contains(&"thief"));
        for name in names {
            assert!(paso::figure::LIGHT.tone(name).is_some(), "{name}");
        }
    }
}
