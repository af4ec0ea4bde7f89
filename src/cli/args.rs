//! The command line's grammar. Its help is in the catalogues, as `help-NAME`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::values::{cell, choice, number, parsed, pilots, script, size};
use crate::chase::{NextStep, Reading, Rule, RuleName, Tie};
use crate::csp::{Method, ValueOrder, VariableOrder};
use crate::game::pacman::Source;
use crate::maze::Pos;
use crate::maze::generate::{Kind, MOST_DENSITY, Recipe};
use crate::notebook::View;
use crate::notebook::course::COURSE;
use crate::pilot::thesis::{Priority, SwitchedOff, Tuning};
use crate::script::Script;
use crate::search::{Algorithm, Corners, Distance, Moves, Options, Order, Ties, Weight};
use crate::text::Lang;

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
    Assign(AssignArgs),
    Mark(MarkArgs),
    Render(Box<RenderArgs>),
}

#[derive(clap::Args)]
pub struct DiffArgs {
    #[command(flatten)]
    pub route: RouteArgs,
    #[arg(value_name = "TRACE")]
    pub printed: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub moves: MoveArgs,
}

#[derive(clap::Args)]
pub struct AssignArgs {
    pub notebook: PathBuf,
    #[arg(long, value_name = "CSV")]
    pub roster: Option<PathBuf>,
    #[arg(long = "out", value_name = "DIR")]
    pub folder: PathBuf,
    #[arg(long, value_name = "HTML", requires = "roster")]
    pub worksheet: Option<PathBuf>,
    #[arg(long, value_name = "HTML", requires = "roster")]
    pub key: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct MarkArgs {
    #[arg(value_name = "DIR", required = true)]
    pub hand_ins: Vec<PathBuf>,
    #[arg(long, value_name = "NOTEBOOK")]
    pub original: PathBuf,
    #[arg(long, value_name = "CSV")]
    pub roster: Option<PathBuf>,
    #[arg(long = "out", value_name = "CSV")]
    pub marks: PathBuf,
    #[arg(long)]
    pub json: bool,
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
    pub moves: MoveArgs,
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
    pub invert: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct GenerateArgs {
    #[arg(value_parser = choice::<Kind>())]
    pub kind: Kind,
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(i32, i32)>,
    #[arg(long, value_name = "N", default_value_t, value_parser = number(0, u64::MAX))]
    pub seed: u64,
    #[arg(long, value_name = "N", default_value_t = Recipe::new(Kind::Scattered).density.into(), value_parser = number(0, MOST_DENSITY.into()))]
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
    #[command(flatten)]
    pub moves: MoveArgs,
    #[arg(long = "script", value_name = "FILE", conflicts_with = "heuristic", value_parser = script)]
    own_heuristic: Option<Script>,
}

#[derive(clap::Args)]
pub struct ChaseArgs {
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub rule: RuleArgs,
    #[command(flatten)]
    pub search: SearchArgs,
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
    pub search: SearchArgs,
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

#[derive(clap::Args, Clone, Copy)]
pub struct EndArgs {
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = cell)]
    pub from: Option<Pos>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = cell)]
    pub to: Option<Pos>,
}

#[derive(clap::Args)]
pub struct RuleArgs {
    #[arg(long, default_value_t, value_parser = choice::<RuleName>())]
    rule: RuleName,
    #[arg(long = "script", value_name = "FILE", conflicts_with = "rule", value_parser = script)]
    own_rule: Option<Script>,
    #[arg(long, default_value_t, value_parser = choice::<Reading>())]
    reading: Reading,
    #[arg(long, default_value_t, value_parser = choice::<Tie>())]
    on_tie: Tie,
    #[arg(long)]
    flee: bool,
}

impl RuleArgs {
    pub fn next_step(&self) -> NextStep {
        NextStep { reading: self.reading, tie: self.on_tie, flees: self.flee }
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
    #[arg(long, default_value_t, value_parser = choice::<Algorithm>())]
    algo: Algorithm,
    #[arg(long, default_value_t, value_parser = choice::<Ties>())]
    ties: Ties,
    #[arg(long, default_value_t, value_parser = parsed::<Order>)]
    order: Order,
    #[arg(long, value_parser = choice::<Distance>())]
    heuristic: Option<Distance>,
    #[arg(long, default_value_t, allow_hyphen_values = true, value_parser = parsed::<Weight>)]
    weight: Weight,
    #[arg(long)]
    reopen: bool,
}

impl SearchArgs {
    /// With four moves.
    pub fn options(&self) -> Options {
        let &Self { algo: algorithm, ties, order, heuristic, weight, reopen } = self;
        Options { algorithm, ties, order, heuristic, weight, reopen, ..Options::default() }
    }
}

#[derive(clap::Args)]
pub struct MoveArgs {
    #[arg(long, value_parser = choice::<Moves>())]
    moves: Option<Moves>,
    #[arg(long, default_value_t, value_parser = choice::<Corners>())]
    corners: Corners,
    #[arg(long)]
    blackboard: bool,
}

impl MoveArgs {
    pub fn added_to(&self, options: Options) -> Options {
        let &Self { moves, corners, blackboard } = self;
        let usual = options.algorithm.usual_moves();
        Options { moves: moves.unwrap_or(usual), corners, blackboard, ..options }
    }
}

impl SolveArgs {
    pub fn options(&self) -> Options {
        let options = self.moves.added_to(self.search.options());
        Options {
            heuristic: self.own_heuristic.map(Distance::Script).or(options.heuristic),
            ..options
        }
    }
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
    #[arg(long, default_value_t, value_parser = choice::<Priority>())]
    pub priority: Priority,
    #[arg(long, value_name = "RULES", default_value_t, value_parser = parsed::<SwitchedOff>)]
    pub off: SwitchedOff,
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
        Tuning { priority: self.priority, off: self.off }
    }
}

#[derive(clap::Args)]
pub struct CspArgs {
    #[arg(required = true)]
    pub problem: Vec<String>,
    #[arg(long, default_value_t, value_parser = choice::<Method>())]
    pub algo: Method,
    #[arg(long)]
    pub all: bool,
    #[arg(long, value_name = "ORDER", default_value_t, value_parser = choice::<VariableOrder>())]
    pub variables: VariableOrder,
    #[arg(long, value_name = "ORDER", default_value_t, value_parser = choice::<VariableOrder>())]
    pub tie_break: VariableOrder,
    #[arg(long, value_name = "ORDER", default_value_t, value_parser = choice::<ValueOrder>())]
    pub values: ValueOrder,
    #[arg(long, value_name = "N", default_value_t, value_parser = number(0, u64::MAX))]
    pub seed: u64,
    #[arg(long)]
    pub leading_zeros: bool,
    #[arg(long, value_name = "N", default_value_t = 100_000_000, value_parser = number(1, u32::MAX.into()))]
    pub budget: u64,
    #[arg(long)]
    pub json: bool,
}
