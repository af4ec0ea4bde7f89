//! Reading the value of one argument.

use std::fmt::Display;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::files;
use crate::graph::Table;
use crate::maze::{Meaning, Pos};
use crate::pilot::{Planner, Simple};
use crate::script::Script;
use crate::search::Distance;
use crate::text::{Message, msg, variant_named};

/// Why a value was refused. It travels through clap as an error, to be told in the right language.
#[derive(Debug)]
pub struct Refusal(pub Message);

impl Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

pub fn choice<T: VariantArray + Display + Copy + Send + Sync>() -> impl TypedValueParser<Value = T>
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string))
        .map(|name| variant_named(&name).expect("clap has checked the name"))
}

pub fn pilots() -> PossibleValuesParser {
    let simple = Simple::VARIANTS.iter().map(Simple::to_string);
    PossibleValuesParser::new(simple.chain(Planner::VARIANTS.iter().map(Planner::to_string)))
}

pub fn number(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            Refusal(msg!("bad-number", least = least.to_string(), most = most.to_string()))
        })
    }
}

pub fn script(path: &str) -> Result<Script, Refusal> {
    files::read_script(path.as_ref()).map_err(Refusal)
}

pub fn cell(text: &str) -> Result<Pos, Refusal> {
    Pos::parse(text).ok_or_else(|| Refusal(msg!("bad-cell")))
}

pub fn size(text: &str) -> Result<(i32, i32), Refusal> {
    let side = |text: &str| text.trim().parse().ok();
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| Refusal(msg!("bad-size")))
}

pub fn table(text: &str) -> Result<Distance, Refusal> {
    let table =
        Table::named(text).map(Distance::Table).or((text == "zero").then_some(Distance::Zero));
    table.ok_or_else(|| Refusal(msg!("bad-choice", values = "h, h1, h2…, zero")))
}

/// Such as `X=wall`, `space=floor` or `red=5`.
pub fn symbol(text: &str) -> Result<(String, Meaning), Refusal> {
    let (name, word) = text.rsplit_once('=').unwrap_or_default();
    let name = if name == "space" { " " } else { name.trim_end_matches('\u{fe0f}') };
    let meaning = Meaning::named(word).filter(|_| !name.is_empty());
    meaning.map(|own| (name.to_owned(), own)).ok_or(Refusal(msg!("bad-symbol")))
}
