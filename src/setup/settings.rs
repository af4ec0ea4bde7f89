//! The sides as words. They are the same in a lesson, in a student's saved work and in a link.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Mode, Runner, Setup, Sides};
use crate::chase::{NextStep, RuleName};
use crate::script::Script;
use crate::search::{Moves, Moving, Options, Order};
use crate::setting::{self, Described, Form, Setting, Words, choice};
use crate::text::{Message, list, msg};
use crate::world::World;

/// Those that mean something in a mode, in the order in which they are to be set.
pub fn of(mode: Mode) -> &'static [Setting<Sides>] {
    static ALL: LazyLock<[Vec<Setting<Sides>>; 3]> = LazyLock::new(|| {
        let of_a_search =
            || Options::settings().into_iter().filter(|setting| setting.key != "algo");
        let left = Vec::from_iter(
            of_a_search().map(|own| own.inside(|sides: &mut Sides| &mut sides.search)),
        );
        let right = of_a_search()
            .map(|own| own.inside(|sides: &mut Sides| &mut sides.right_search).on_the_right());
        let moves = Vec::from_iter(
            Moving::settings()
                .into_iter()
                .map(|own| own.inside(|sides: &mut Sides| &mut sides.search)),
        );
        let wish = Vec::from_iter(
            NextStep::settings()
                .into_iter()
                .map(|own| own.inside(|sides: &mut Sides| &mut sides.next_step)),
        );
        let mode_now =
            |sides: &Sides| if sides.mode == Mode::Race { "race" } else { "think" }.to_owned();
        let collect = Setting::new(
            "collect",
            Form::Flag,
            |sides: &Sides| sides.search.collect.to_string(),
            |sides: &mut Sides, word| {
                word.parse()
                    .map(|collect| sides.set_collect(collect))
                    .map_err(|_| msg!("wanted-flag"))
            },
        );
        let pair = vec![
            collect.clone(),
            Setting::new("mode", Form::among(["think", "race"]), mode_now, set_mode),
            runner("left", 0, any_runner),
            runner("right", 1, any_runner),
        ];
        let algorithm = runner("algo", 0, |word| choice(word).map(Runner::Search));
        let rule = runner("rule", 1, |word| {
            scripted(word).map_or_else(|| choice(word).map(Runner::Chase), Ok)
        });
        [
            [pair, left.clone(), right.collect(), moves.clone(), wish.clone()].concat(),
            [vec![collect, algorithm], left, moves].concat(),
            [vec![rule], wish].concat(),
        ]
    });
    match mode {
        Mode::Think | Mode::Race => &ALL[0],
        Mode::Search => &ALL[1],
        Mode::Chase => &ALL[2],
    }
}

fn set_mode(sides: &mut Sides, word: &str) -> Result<(), Message> {
    sides.mode = match word {
        "think" => Mode::Think,
        "race" => Mode::Race,
        _ => return Err(msg!("bad-choice", values = "think, race")),
    };
    Ok(())
}

fn runner(key: &str, side: usize, read: fn(&str) -> Result<Runner, Message>) -> Setting<Sides> {
    let set =
        move |sides: &mut Sides, word: &str| read(word).map(|runner| sides.choose(side, runner));
    let offered = Runner::all().filter(|runner| read(&runner.to_string()).is_ok());
    Setting::new(
        key,
        Form::among(offered),
        move |sides: &Sides| sides.runner(side).to_string(),
        set,
    )
}

fn scripted(word: &str) -> Option<Runner> {
    Script::in_setting(word).map(|script| Runner::Chase(RuleName::Script(script)))
}

fn any_runner(word: &str) -> Result<Runner, Message> {
    let named = scripted(word).or_else(|| Runner::all().find(|runner| runner.to_string() == word));
    named.ok_or_else(|| msg!("bad-choice", values = list(Runner::all())))
}

impl Sides {
    pub(crate) fn words(&self) -> Words {
        setting::words(of(self.mode), self)
    }

    /// Takes all that it understands. Returns whether that was everything meant for it.
    pub(crate) fn take(&mut self, words: &Words) -> bool {
        setting::take(of(self.mode), self, words)
    }

    /// The words that turn `old` into this.
    pub(crate) fn differences(&self, old: &Self) -> Words {
        setting::differences(of(self.mode), old, self)
    }
}

/// How one goes to another process. The thief's memory and the student's picks stay behind.
impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.world, self.sides.mode, self.sides.words()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (world, mode, words): (World, Mode, Words) = Deserialize::deserialize(deserializer)?;
        let mut setup = Self::new(world).in_mode(mode);
        setup.sides.take(&words);
        Ok(setup)
    }
}

/// The settings whose values depend on the world and the search, each with those that are worth
/// offering. One that has none has no effect there.
pub(crate) fn offered(setup: &Setup) -> Vec<(String, Vec<String>)> {
    fn words<V: ToString>(values: impl IntoIterator<Item = V>) -> Vec<String> {
        values.into_iter().map(|value| value.to_string()).collect()
    }
    let (world, sides, mut all) = (&setup.world, &setup.sides, Vec::new());
    let runs = |runner: &Runner| match *runner {
        Runner::Search(algorithm) => sides.search.offers(algorithm, world),
        Runner::Chase(_) => setup.has_cells(),
    };
    all.extend(["left", "right"].map(|key| (key.to_owned(), words(Runner::all().filter(runs)))));
    all.push((
        "algo".to_owned(),
        words(Runner::all().filter(|runner| runs(runner) && matches!(runner, Runner::Search(_)))),
    ));
    let mut idle = Vec::new();
    for (side, prefix) in ["", "right-"].into_iter().enumerate() {
        let (options, searches) = (sides.options(side), sides.rules[side].is_none());
        let (algorithm, key) = (options.algorithm, |key: &str| format!("{prefix}{key}"));
        all.push((key("heuristic"), words(options.distances_on(world))));
        all.extend(
            world.is_graph().then(|| (key("order"), words([Order::BY_NAME, Order::AS_WRITTEN]))),
        );
        let matter = [
            ("heuristic", algorithm.guesses()),
            ("weight", algorithm.has_weight()),
            ("ties", algorithm.ranks()),
            ("free-ties", algorithm.ranks() && world.is_graph()),
            ("reopen", algorithm.can_reopen() && !options.tree),
            ("tree", !algorithm.needs_closed_list() && !algorithm.deepens()),
            ("goal-test", algorithm.can_test_early()),
            ("order", true),
        ];
        idle.extend(
            matter
                .into_iter()
                .filter(|&(_, matters)| !(matters && searches))
                .map(|(own, _)| key(own)),
        );
    }
    let (has_diagonals, walks) = (
        sides.search.moves == Moves::Eight,
        sides.in_use().iter().any(|&side| sides.rules[side].is_some()),
    );
    let matter = [
        ("moves", world.is_maze()),
        ("collect", world.is_maze()),
        ("mode", setup.has_cells()),
        ("corners", has_diagonals),
        ("blackboard", has_diagonals),
        ("reading", walks),
        ("on-tie", walks),
        ("flee", walks),
    ];
    idle.extend(matter.into_iter().filter(|&(_, matters)| !matters).map(|(key, _)| key.to_owned()));
    all.into_iter().chain(idle.into_iter().map(|key| (key, Vec::new()))).collect()
}
