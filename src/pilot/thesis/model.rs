//! One move, as a constraint problem. Its variables are the four directions and Loop, each 0 or 1.
//! The window is constant, so the rules that hold on it decide which constraints there are.

use super::{Lay, RULES, Standing, SwitchedOff, Window};
use crate::csp::{self, Options, Problem};
use crate::maze::Dir;
use crate::trace::Budget;

/// In the order of `Dir::ALL`, and then Loop.
const NAMES: [&str; 5] = ["Up", "Right", "Down", "Left", "Loop"];
const LOOP: usize = 4;

/// A constraint, by what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    OneWay,
    /// No rule holds that way.
    Closed(Dir),
    /// Loop says whether the way that she takes is merely open.
    SetsLoop(Dir, Standing),
    /// This way is preferred, so she may not settle for an open one.
    NoSettling(Dir),
    /// Of two ways that stand alike, the later in the order gives way.
    Yields {
        dir: Dir,
        to: Dir,
        both: Standing,
    },
}

impl Clause {
    /// In the text form, with these names for the variables.
    pub fn written(self, names: [&str; 5]) -> String {
        let (name, looping) = (|dir: Dir| names[dir as usize], names[LOOP]);
        let flag = |standing| u8::from(standing == Standing::Open);
        match self {
            Self::OneWay => format!("{} = 1", names[..LOOP].join(" + ")),
            Self::Closed(dir) => format!("{} = 0", name(dir)),
            Self::SetsLoop(dir, standing) => {
                format!("if {} = 1 then {looping} = {}", name(dir), flag(standing))
            }
            Self::NoSettling(_) => format!("{looping} = 0"),
            Self::Yields { dir, both, .. } => {
                format!("if {looping} = {} then {} = 0", flag(both), name(dir))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub window: Window,
    pub order: [Dir; 4],
    /// Each rule that holds, by its place in `RULES`, and how it lies.
    pub holding: Vec<(usize, Lay)>,
    /// One for each of the problem's constraints.
    pub clauses: Vec<Clause>,
    pub problem: Problem,
    /// With no solution, she keeps her direction.
    pub went: Option<Dir>,
    /// Whether Loop is 1: she is walking with nothing to eat or to flee.
    pub loops: bool,
}

impl Move {
    pub fn solve(window: Window, order: [Dir; 4], off: SwitchedOff) -> Self {
        let mut holding = Vec::new();
        for dir in order {
            let in_use = (0..RULES.len()).filter(|&rule| !off.0[rule]);
            holding
                .extend(in_use.filter_map(|rule| Some((rule, RULES[rule].holds(&window, dir)?))));
        }
        let clauses = clauses(order, |dir| standing(&holding, dir));
        let lines: Vec<String> = clauses.iter().map(|clause| clause.written(NAMES)).collect();
        let statement = format!("{}: 0..1\n{}", NAMES.join(", "), lines.join("\n"));
        let problem = Problem::read(&statement).expect("every clause is well formed");

        let solution = csp::solve(&problem, Options::default(), &mut Budget::SILENT.clone()).first;
        let is_set = |var: usize| solution.as_ref().is_some_and(|values| values[var] == 1);
        let went = Dir::ALL.into_iter().find(|&dir| is_set(dir as usize));
        Self { window, order, holding, clauses, problem, went, loops: is_set(LOOP) }
    }

    pub(crate) fn standing(&self, dir: Dir) -> Option<Standing> {
        standing(&self.holding, dir)
    }

    /// The first constraint that a move this way would break.
    pub fn forbids(&self, dir: Dir) -> Option<Clause> {
        let mut values = [0; 5];
        (values[dir as usize], values[LOOP]) =
            (1, (self.standing(dir) == Some(Standing::Open)).into());
        let broken = self
            .problem
            .constraints
            .iter()
            .position(|constraint| constraint.test.value(&values) == 0)?;
        Some(self.clauses[broken])
    }
}

fn standing(holding: &[(usize, Lay)], dir: Dir) -> Option<Standing> {
    holding.iter().filter(|(_, lay)| lay.dir == dir).map(|&(rule, _)| RULES[rule].makes).max()
}

fn clauses(order: [Dir; 4], standing: impl Fn(Dir) -> Option<Standing>) -> Vec<Clause> {
    let first_that_is = |wanted| order.into_iter().find(|&dir| standing(dir) == Some(wanted));
    let mut clauses = vec![Clause::OneWay];
    clauses.extend(first_that_is(Standing::Preferred).map(Clause::NoSettling));
    for dir in order {
        let Some(own) = standing(dir) else {
            clauses.push(Clause::Closed(dir));
            continue;
        };
        clauses.push(Clause::SetsLoop(dir, own));
        if let Some(first) = first_that_is(own)
            && first != dir
        {
            clauses.push(Clause::Yields { dir, to: first, both: own });
        }
    }
    clauses
}
