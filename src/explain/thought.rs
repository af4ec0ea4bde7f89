//! One move of a ghost, told a line at a time: his mode, his target, his rule's working, and his move.

use rand::SeedableRng;

use super::pacman::{GHOST_NAMES, ghost};
use super::{Grain, rule_name, sentence};
use crate::chase::{Event, RecordedChase, Rule, RuleName};
use crate::compare::{LIVE_BUDGET, Run, RunAt};
use crate::game::pacman::{Act, Choice, Mind, Mode, Reason, Rules, Situation, Streets};
use crate::maze::{Dir, Pos, Problem};
use crate::script::MOST_LINES_SEEN;
use crate::search::{RecordedSearch, Workspace};
use crate::text::{Message, msg};
use crate::trace::{Budget, Steps};

/// More than any rule notes in one move.
const ONE_MOVE: Budget = Budget(32);

/// How his target is built, a sentence for each part.
pub fn aim_parts(choice: &Choice, rules: &Rules) -> Vec<Message> {
    let (Some(aim), scene) = (choice.aim, choice.situation.scene) else { return Vec::new() };
    let (target, player, dir) = (aim.target, scene.player, scene.facing);
    let ahead = |cells: i32, cell: Pos| {
        msg!("aim-ahead", player = player, dir = dir, cells = cells as u32, cell = cell)
    };
    let measured = |squared: i32| msg!("aim-measure", player = player, squared = squared);
    let mut parts = match aim.reason {
        Reason::Script => vec![msg!("aim-own", target = target)],
        Reason::Player => vec![msg!("aim-player", target = target)],
        Reason::Ahead { cells, straight } if straight == target => {
            vec![ahead(cells, straight), msg!("aim-is", target = target)]
        }
        Reason::Ahead { cells, straight } => {
            vec![ahead(cells, straight), msg!("aim-overflow", cells = cells, cell = target)]
        }
        Reason::Doubled { straight, pivot, from } => {
            let spilt = ahead(2, straight).then(msg!("aim-overflow", cells = 2, cell = pivot));
            let whose = if rules.aims.inky_looks_from_blinky {
                ghost(0)
            } else {
                ghost(choice.situation.ghost)
            };
            vec![
                if pivot == straight { ahead(2, straight) } else { spilt },
                msg!("aim-arrow", ghost = whose, from = from, pivot = pivot),
                msg!("aim-doubled", pivot = pivot, from = from, target = target),
            ]
        }
        Reason::Far { squared } => vec![measured(squared), msg!("aim-far", target = target)],
        Reason::Near { squared } => vec![measured(squared), msg!("aim-near", target = target)],
        Reason::Scatter if rules.scatters_in_loops => vec![msg!("aim-loop", target = target)],
        Reason::Scatter => vec![msg!("aim-corner", target = target)],
    };
    let floor = match choice.act {
        Act::Follow { target, .. } => target,
        Act::StepAside => scene.own,
        Act::Reverse | Act::Random => target,
    };
    if let Some(last) = parts.last_mut().filter(|_| floor != target) {
        *last = last.clone().then(msg!("aim-floor", cell = floor));
    }
    parts
}

/// What he does, and why.
pub fn ghost_move(choice: &Choice) -> Message {
    let Some(dir) = choice.went else { return msg!("ghost-stays") };
    match (choice.act, choice.avoided) {
        (_, Some(wanted)) => msg!("ghost-avoids", wanted = wanted, dir = dir),
        (Act::Reverse, _) => msg!("ghost-reverses", dir = dir),
        (Act::Random, _) => msg!("ghost-random", dir = dir),
        (Act::StepAside, _) => msg!("ghost-steps-aside", dir = dir),
        (Act::Follow { rule: Rule::AStar(_), .. }, _) => msg!("ghost-planned", dir = dir),
        (Act::Follow { rule: Rule::Arcade, .. }, _) => msg!("ghost-nearest", dir = dir),
        (Act::Follow { .. }, _) => msg!("ghost-goes", dir = dir),
    }
}

pub struct Thought {
    pub choice: Choice,
    pub steps: Steps,
    mode: Message,
    aim: Vec<Message>,
    /// His rule at work, and those of its lines that are shown.
    working: Option<(Run, Vec<usize>)>,
    ending: Message,
}

impl Thought {
    pub fn new(choice: Choice, streets: &Streets, rules: &Rules) -> Self {
        let (aim, working) = (aim_parts(&choice, rules), working(&choice, streets));
        let worked = aim.len() + working.as_ref().map_or(0, |(_, lines)| lines.len());
        let mut last_lines = vec![0, aim.len(), worked];
        last_lines.dedup();
        let ending = match other_way(&choice, streets, rules) {
            Some((rule, dir)) if Some(dir) == choice.went => {
                msg!("ghost-other-agrees", did = ghost_move(&choice), rule = rule_name(rule))
            }
            Some((rule, dir)) => msg!(
                "ghost-other-differs",
                did = ghost_move(&choice),
                rule = rule_name(rule),
                dir = dir
            ),
            None => ghost_move(&choice),
        };
        Self {
            mode: mode(&choice.situation),
            steps: Steps::ending_at(last_lines, worked + 1),
            choice,
            aim,
            working,
            ending,
        }
    }

    /// How many parts of the target are built by this line, and whether that is all of them.
    pub fn built(&self, line: usize) -> (usize, bool) {
        (line.min(self.aim.len()), line >= self.aim.len())
    }

    /// His rule at this line, once it has begun.
    pub(crate) fn working_at(&self, line: usize) -> Option<RunAt<'_>> {
        let (run, lines) = self.working.as_ref()?;
        Some(run.at(*lines.get(line.checked_sub(self.aim.len() + 1)?).or(lines.last())?))
    }

    /// The sentences so far. Of a search's hundreds, only the latest.
    pub(crate) fn sentences(&self, line: usize) -> Vec<Message> {
        let worked = self.aim.len() + 1..=line.min(self.steps.last_line() - 1);
        let most = if matches!(self.working, Some((Run::Search(_), _))) { 1 } else { usize::MAX };
        let mut working: Vec<_> =
            worked.rev().take(most).filter_map(|line| self.working_at(line)).map(told).collect();
        working.reverse();
        let ending = (line == self.steps.last_line()).then(|| self.ending.clone());
        [self.mode.clone()]
            .into_iter()
            .chain(self.aim.iter().take(line).cloned())
            .chain(working)
            .chain(ending)
            .collect()
    }
}

fn mode(situation: &Situation) -> Message {
    let (ghost, cell, own) =
        (ghost(situation.ghost), situation.scene.own, situation.mind.personality as usize);
    match situation.mode {
        Mode::Frightened => msg!("thought-frightened", ghost = ghost, cell = cell),
        Mode::Scatter => msg!("thought-scatter", ghost = ghost, cell = cell),
        _ if own == situation.ghost => msg!("thought-chase", ghost = ghost, cell = cell),
        _ => msg!("thought-chase-as", ghost = ghost, cell = cell, other = GHOST_NAMES[own]),
    }
}

fn working(choice: &Choice, streets: &Streets) -> Option<(Run, Vec<usize>)> {
    let (Act::Follow { rule, target }, maze) = (choice.act, &*streets.maze) else { return None };
    if let Rule::AStar(options) = rule {
        let problem = Problem { maze, start: choice.situation.scene.own, goals: vec![target] };
        let run = RecordedSearch::new(&problem, options, Budget(10 * LIVE_BUDGET.0));
        let lines = (0..=run.steps.last_step()).map(|step| run.steps.last_line_of(step)).collect();
        return Some((Run::Search(run), lines));
    }
    let budget = if matches!(rule, Rule::Script(_)) {
        Budget(ONE_MOVE.0 + MOST_LINES_SEEN)
    } else {
        ONE_MOVE
    };
    let run = RecordedChase::new(maze, choice.situation.chaser.clone(), target, rule, 0, budget);
    let is_working = |&line: &usize| {
        !matches!(
            run.at(line).event(),
            Event::Walk { .. } | Event::Caught | Event::NoPath | Event::BoxedIn
        )
    };
    let lines = (1..=run.steps.last_line()).take_while(is_working).collect();
    Some((Run::Chase(run), lines))
}

/// As for a thief, but for the two sentences that name Paul.
fn told(at: RunAt) -> Message {
    match at {
        RunAt::Search(_) => sentence(at, Grain::Step),
        RunAt::Chase(chase) => match chase.event() {
            Event::Measure { dx, dy } => msg!(
                "ghost-measure",
                cell = chase.cell(),
                target = chase.run.target,
                dx = dx,
                dy = dy
            ),
            Event::Weigh { dir, squared } => msg!("ghost-weigh", dir = dir, squared = squared),
            _ => sentence(at, Grain::Line),
        },
    }
}

/// The move that the other kind of rule would make toward the same target.
fn other_way(choice: &Choice, streets: &Streets, rules: &Rules) -> Option<(RuleName, Dir)> {
    choice.aim.filter(|_| choice.act != Act::Reverse)?;
    let mind = choice.situation.mind;
    let rule = if mind.rule == RuleName::AStar { RuleName::Arcade } else { RuleName::AStar };
    let situation = Situation { mind: Mind { rule, ..mind }, ..choice.situation.clone() };
    let (other, _) = situation
        .choose(streets, rules, &mut SeedableRng::seed_from_u64(0), &mut Workspace::default())
        .ok()?;
    Some((rule, other.went?))
}
