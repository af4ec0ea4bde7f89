//! The command line's grammar. Its help is in the catalogues, as `help-NAME`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::flags::Flags;
use super::homework::{AssignArgs, MarkArgs, PageArgs};
use super::values::{cell, choice, number, pilots, script, size, table};
use crate::chase::{NextStep, Rule, RuleName};
use crate::csp;
use crate::game::pacman::Source;
use crate::maze::Pos;
use crate::maze::generate::{Generator, MOST_DENSITY, Recipe};
use crate::maze::{Hints, Meaning, ReadAs};
use crate::notebook::course::COURSE;
use crate::notebook::{Pane, View};
use crate::pilot::thesis::Tuning;
use crate::script::Script;
use crate::search::{Algorithm, Distance, Moving, Options};
use crate::text::Lang;
use crate::trace::Budget;
use crate::world::World;

#[derive(Parser)]
#[command(name = "paso", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(1, COURSE.len() as u64))]
    pub lesson: Option<u64>,

    #[arg(long, global = true, value_parser = choice::<Lang>())]
    lang: Option<Lang>,
    #[arg(long, global = true, value_name = "WAY", value_parser = choice::<ReadAs>())]
    read_as: Option<ReadAs>,
    #[arg(long, global = true)]
    invert: bool,
    #[arg(long, global = true, value_name = "X=MEANING", allow_hyphen_values = true, value_parser = super::values::symbol)]
    symbol: Vec<(String, Meaning)>,
}

impl Args {
    pub fn hints(&self) -> Hints {
        Hints { read_as: self.read_as, invert: self.invert, symbols: self.symbol.clone() }
    }
}

#[derive(Subcommand)]
pub enum Command {
    Solve(SolveArgs),
    Trace(SolveArgs),
    Chase(ChaseArgs),
    Census(CensusArgs),
    Scen(ScenArgs),
    Play(PlayArgs),
    Csp(CspArgs),
    Check(CheckArgs),
    Convert(ConvertArgs),
    Generate(GenerateArgs),
    Diff(DiffArgs),
    Test(TestArgs),
    Audit(AuditArgs),
    Assign(AssignArgs),
    Mark(MarkArgs),
    Page(PageArgs),
    Render(Box<RenderArgs>),
    Licences,
}

#[derive(clap::Args)]
pub struct TestArgs {
    #[arg(value_name = "FILE.py")]
    pub program: PathBuf,
    #[arg(long, default_value_t, value_parser = choice::<Algorithm>())]
    pub algo: Algorithm,
    #[arg(long, value_name = "MAZE_OR_GRAPH")]
    pub on: Option<PathBuf>,
    #[arg(long)]
    pub reopen: bool,
    #[arg(long)]
    pub watch: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct DiffArgs {
    #[command(flatten)]
    pub route: RouteArgs,
    #[arg(value_name = "TRACE")]
    pub printed: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
}

#[derive(clap::Args)]
pub struct RenderArgs {
    #[arg(value_name = "FILE")]
    pub source: PathBuf,
    #[arg(long = "out")]
    pub figure: PathBuf,
    #[arg(long, value_name = "N", value_parser = number(0, u32::MAX.into()))]
    pub step: Option<u64>,
    #[arg(long, value_name = "ID")]
    pub cell: Option<String>,
    #[arg(long, value_parser = choice::<View>())]
    pub show: Option<View>,
    #[arg(long, value_parser = choice::<Pane>())]
    pub pane: Option<Pane>,
    #[arg(long)]
    pub race: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub note: Option<String>,
    #[arg(long)]
    pub dark: bool,
    #[command(flatten)]
    pub ends: EndArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub rule: RuleArgs,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ConvertArgs {
    #[arg(value_name = "IN")]
    pub maze: PathBuf,
    pub out: PathBuf,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct GenerateArgs {
    #[arg(value_parser = choice::<Generator>())]
    pub kind: Generator,
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(i32, i32)>,
    #[arg(long, value_name = "N", default_value_t, value_parser = number(0, u64::MAX))]
    pub seed: u64,
    #[arg(long, value_name = "N", default_value_t = Recipe::new(Generator::Scattered).density.into(), value_parser = number(0, MOST_DENSITY.into()))]
    pub density: u64,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[arg(long = "script", value_name = "FILE", conflicts_with = "heuristic", value_parser = script)]
    own_heuristic: Option<Script>,
    #[arg(id = "work", long = "budget", value_name = "N", default_value_t = Budget::SILENT.0 as u64, value_parser = number(1, 1_000_000_000_000))]
    budget: u64,
}

#[derive(clap::Args)]
pub struct ChaseArgs {
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub rule: RuleArgs,
    #[command(flatten)]
    pub search: Flags<Options>,
    #[arg(long, value_name = "N", default_value_t, value_parser = number(0, u64::MAX))]
    pub seed: u64,
}

#[derive(clap::Args)]
pub struct CensusArgs {
    pub maze: PathBuf,
    #[command(flatten)]
    pub rule: RuleArgs,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = cell)]
    pub to: Option<Pos>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ScenArgs {
    #[arg(value_name = "FILE")]
    pub scenario: PathBuf,
    #[arg(long)]
    pub map: Option<PathBuf>,
    #[command(flatten)]
    pub search: Flags<Options>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number(1, u32::MAX.into()))]
    pub every: u64,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct RouteArgs {
    pub maze: PathBuf,
    #[command(flatten)]
    pub ends: EndArgs,
    #[arg(long)]
    pub json: bool,
}

// Cells or names, according to what the file turns out to be.
#[derive(clap::Args)]
pub struct EndArgs {
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub from: Option<String>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub to: Option<String>,
}

#[derive(clap::Args)]
pub struct RuleArgs {
    #[arg(long, default_value_t, value_parser = choice::<RuleName>())]
    rule: RuleName,
    #[arg(long = "script", value_name = "FILE", conflicts_with = "rule", value_parser = script)]
    own_rule: Option<Script>,
    #[command(flatten)]
    settings: Flags<NextStep>,
}

impl RuleArgs {
    pub fn next_step(&self) -> NextStep {
        self.settings.over(NextStep::default())
    }

    pub fn name(&self) -> RuleName {
        self.own_rule.map_or(self.rule, RuleName::Script)
    }

    pub fn rule(&self, search: Options) -> Rule {
        self.name().with(self.next_step(), search)
    }
}

#[derive(clap::Args)]
pub struct SearchArgs {
    #[command(flatten)]
    choices: Flags<Options>,
    #[command(flatten)]
    moves: Flags<Moving, Options>,
    #[arg(long, conflicts_with = "to")]
    collect: bool,
}

impl SearchArgs {
    pub fn over(&self, usual: Options) -> Options {
        let options = self.choices.over(usual);
        self.moves.over(Options {
            moves: options.algorithm.usual_moves(),
            collect: self.collect,
            ..options
        })
    }
}

impl SolveArgs {
    pub fn budget(&self) -> Budget {
        Budget(self.budget.try_into().unwrap_or(usize::MAX))
    }

    pub fn options(&self, world: &World) -> Options {
        let options = self.search.over(Options::usual_on(world));
        Options {
            heuristic: self.own_heuristic.map(Distance::Script).or(options.heuristic),
            ..options
        }
    }
}

#[derive(clap::Args)]
pub struct AuditArgs {
    pub graph: PathBuf,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub to: Option<String>,
    #[arg(id = "table", long = "heuristic", value_name = "TABLE", value_parser = table)]
    pub table: Option<Distance>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(value_parser = ["city", "pacman", "ms-pacman"])]
    pub game: String,
    #[arg(long, value_parser = choice::<Source>())]
    pub rules: Option<Source>,
    #[arg(long)]
    pub maze: Option<PathBuf>,
    #[arg(long, default_value = "random", value_parser = pilots())]
    pub pilot: String,
    #[command(flatten)]
    tuning: Flags<Tuning>,
    #[arg(long, value_name = "RULE", value_parser = choice::<RuleName>())]
    chaser: Option<RuleName>,
    #[arg(long = "chaser-script", value_name = "FILE", conflicts_with = "chaser", value_parser = script)]
    own_rule: Option<Script>,
    #[arg(long = "target-script", value_name = "FILE", value_parser = script)]
    pub own_target: Option<Script>,
    #[arg(long = "pilot-script", value_name = "FILE", conflicts_with = "pilot", value_parser = script)]
    pub own_pilot: Option<Script>,
    #[arg(long, value_name = "N", default_value_t, value_parser = number(0, u64::MAX))]
    pub seed: u64,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number(1, 100_000))]
    pub runs: u64,
    #[arg(long, value_name = "N", value_parser = number(0, 86_400))]
    pub seconds: Option<u64>,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

impl PlayArgs {
    pub fn chaser(&self) -> Option<RuleName> {
        self.own_rule.map(RuleName::Script).or(self.chaser)
    }

    pub fn tuning(&self) -> Tuning {
        self.tuning.over(Tuning::default())
    }
}

#[derive(clap::Args)]
pub struct CspArgs {
    #[arg(required = true)]
    pub problem: Vec<String>,
    #[command(flatten)]
    pub settings: Flags<csp::Options>,
    #[arg(long, value_name = "N", default_value_t, value_parser = number(0, u64::MAX))]
    pub seed: u64,
    #[arg(long)]
    pub leading_zeros: bool,
    #[arg(long, value_name = "N", default_value_t = 100_000_000, value_parser = number(1, u32::MAX.into()))]
    pub budget: u64,
    #[arg(long)]
    pub json: bool,
}
