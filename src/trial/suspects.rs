//! Naming a program's bug. A wrong order is named only if one known bug, and no other, would give
//! every expansion on every problem.

use std::collections::BTreeSet;

use super::version::{Again, G, H, Key, Version};
use super::{Departure, Flaw, Judgement, Run};
use crate::mistake::Mistake;
use crate::search::{Algorithm, Space};
use crate::setup::Setup;

type Tried = (Judgement, Setup, Run);

const HEAVY: [f64; 10] = [1.1, 1.2, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 10.0];
/// More than a right program that leaves old entries in its heap would make on a small problem.
const ENDLESS_REPEATS: usize = 100;

fn wrong_guesses() -> Vec<(Mistake, H)> {
    let mut all = vec![
        (Mistake::HOfParent, H::OfParent),
        (Mistake::HSquared, H::Squared),
        (Mistake::HSquared, H::Own(|[[x, y], [gx, gy], _]| (x - gx).powi(2) + (y - gy).powi(2))),
        (Mistake::HNoAbs, H::Own(|[[x, y], [gx, gy], _]| x - gx + y - gy)),
        (Mistake::HNoAbs, H::Own(|[[x, y], [gx, gy], _]| gx - x + gy - y)),
        (Mistake::HNoAbs, H::Own(|[[x, y], [gx, gy], _]| (x - gx + y - gy).abs())),
        (Mistake::HMixedXy, H::Own(|[[x, y], [gx, gy], _]| (x - gy).abs() + (y - gx).abs())),
        (Mistake::HMixedXy, H::Own(|[[x, y], [gx, gy], _]| (x - y).abs() + (gx - gy).abs())),
        (Mistake::HMixedXy, H::Own(|[[x, y], [gx, _], _]| (x - gx).abs() + (y - gx).abs())),
        (Mistake::HMixedXy, H::Own(|[[x, _], [gx, gy], _]| (x - gx).abs() + (x - gy).abs())),
        (Mistake::HToStart, H::Own(|[[x, y], _, [sx, sy]]| (x - sx).abs() + (y - sy).abs())),
    ];
    all.extend(HEAVY.map(|weight| (Mistake::HTooHeavy, H::Times(weight))));
    all
}

fn wrong_versions(algorithm: Algorithm) -> Vec<(Mistake, Version)> {
    let h = H::Times(if algorithm == Algorithm::Dijkstra { 0.0 } else { 1.0 });
    let right = Version {
        h,
        key: if algorithm == Algorithm::Greedy { Key::H } else { Key::F },
        ..Version::ASTAR
    };
    let by = |key| Version { key, ..right };
    let stacks =
        [true, false].map(|is_renewed| (Mistake::StackForQueue, by(Key::Age { is_renewed })));
    let mut all = match algorithm {
        Algorithm::Bfs => return stacks.into(),
        Algorithm::Dfs => return vec![(Mistake::QueueForStack, by(Key::Moves))],
        _ => [&stacks[..], &[(Mistake::NodeBeforeF, by(Key::Name))]].concat(),
    };
    if algorithm != Algorithm::Greedy {
        let with = |g| Version { g, ..right };
        all.extend([
            (Mistake::PopForHeappop, by(Key::MinusF)),
            (Mistake::UnitCost, with(G::Moves)),
            (Mistake::LastMoveOnly, with(G::LastMove)),
            (Mistake::CostOfCellLeft, with(G::Left)),
        ]);
    }
    if algorithm == Algorithm::AStar {
        all.extend([
            (Mistake::LowestH, by(Key::H)),
            (Mistake::Walker, by(Key::NearbyF)),
            (Mistake::LowestG, Version { h: H::Times(0.0), ..right }),
            (Mistake::GBuiltOnF, Version { g: G::OnF, ..right }),
        ]);
        all.extend(
            wrong_guesses().into_iter().map(|(mistake, h)| (mistake, Version { h, ..right })),
        );
    }
    let styles = [(Again::IfCheaper, false), (Again::IfCheaper, true), (Again::Always, false)];
    let styled = |(mistake, version)| {
        styles.map(|(again, reopens)| (mistake, Version { again, reopens, ..version }))
    };
    let mut all = Vec::from_iter(all.into_iter().flat_map(styled));
    if algorithm != Algorithm::Greedy {
        all.push((Mistake::NoReparent, Version { again: Again::Never, ..right }));
        all.push((Mistake::NotPushedAgain, Version { again: Again::Unpushed, ..right }));
        all.push((Mistake::NoReopening, right));
    }
    all
}

/// Whether it keeps that version's order, on each problem where that version can be followed.
fn fits(version: Version, tried: &[Tried]) -> bool {
    let mut telling =
        tried.iter().filter(|(_, setup, _)| setup.has_cells() || !matches!(version.h, H::Own(_)));
    let keeps_order = |(_, setup, run): &Tried| {
        let departure = Judgement::by(version, setup, run).departure;
        !departure
            .is_some_and(|own| own.place.is_some() || matches!(own.flaw, Flaw::StopsEarly { .. }))
    };
    telling.clone().any(|(judgement, ..)| judgement.departure.is_some()) && telling.all(keeps_order)
}

/// What its calls of `heapq` show.
fn misuse_of_heap(tried: &[Tried]) -> Option<Mistake> {
    let most =
        |name: &str| tried.iter().filter_map(|(.., run)| run.heap_calls.get(name)).max().copied();
    match (most("heappush").unwrap_or(0), most("heappop")) {
        _ if most("heapify").is_some_and(|calls| calls > 1) => None,
        (..=1, Some(_)) => Some(Mistake::AppendToHeap),
        (2.., None) => Some(Mistake::PopForHeappop),
        _ => None,
    }
}

/// An H that is the same for all nodes gives the order of the lowest G, but the bug is in the H.
fn of_constant_h(tried: &[Tried]) -> Option<Mistake> {
    let is_always = |is_it: fn(&crate::search::AnySpace, crate::graph::Node) -> bool| {
        tried.iter().all(|(_, setup, run)| {
            let Ok(quest) = setup.quest() else { return true };
            let space = quest.space(setup.sides.search);
            run.estimates().all(|node| node.is_some_and(|node| is_it(&space, node)))
        })
    };
    let asks_often = tried.iter().any(|(.., run)| run.estimates().count() > 1);
    match () {
        () if !asks_often => Some(Mistake::LowestG),
        () if is_always(|space, node| node == space.start()) => Some(Mistake::HToStart),
        () if is_always(|space, node| node == space.start() || space.is_goal(node)) => None,
        () => Some(Mistake::LowestG),
    }
}

fn of_order(tried: &[Tried]) -> Option<Mistake> {
    let versions = wrong_versions(tried[0].1.sides.search.algorithm);
    let fitting = versions.into_iter().filter(|&(_, version)| fits(version, tried));
    match Vec::from_iter(BTreeSet::from_iter(fitting.map(|(mistake, _)| mistake)))[..] {
        [] => misuse_of_heap(tried),
        [Mistake::LowestG] => of_constant_h(tried),
        // The highest F is always among the newest.
        [only] | [Mistake::StackForQueue, only @ Mistake::PopForHeappop] => Some(only),
        // So is a neighbour of the last node, but over many problems no stack picks the best.
        [Mistake::Walker, Mistake::StackForQueue] if tried.len() > 1 => Some(Mistake::Walker),
        _ => None,
    }
}

/// What one run shows by itself. `is_in_order` if the program keeps the right order everywhere.
fn of_ending((judgement, setup, _): &Tried, is_in_order: bool) -> Option<Mistake> {
    let is_trivial = setup.quest().is_ok_and(|quest| {
        let space = quest.space(setup.sides.search);
        space.is_goal(space.start())
    });
    Some(match &judgement.departure.as_ref().filter(|_| !is_trivial)?.flaw {
        Flaw::Backwards => Mistake::PathBackwards,
        Flaw::LacksStart(_) | Flaw::LacksGoal(_) => Mistake::PathLacksEnd,
        _ if !is_in_order => return None,
        Flaw::StopsEarly { .. } => Mistake::EarlyGoal,
        Flaw::GoesOn(_) | Flaw::OutOfTurn { is_goals_turn: true, .. } => Mistake::NoStop,
        Flaw::Longer { is_as_first_found: true, .. } => Mistake::ParentNotImproved,
        Flaw::Fault(_) if judgement.repeats > ENDLESS_REPEATS => Mistake::NoClosedList,
        Flaw::Fault(_) if judgement.is_exhausted && judgement.taken.len() > 1 => {
            Mistake::FailsOnEmpty
        }
        _ => return None,
    })
}

pub fn singled_out(tried: &[Tried]) -> Vec<Mistake> {
    let any = |test: fn(&Judgement) -> bool| tried.iter().any(|(judgement, ..)| test(judgement));
    let stops_early =
        any(|own| matches!(own.departure, Some(Departure { flaw: Flaw::StopsEarly { .. }, .. })));
    // One that does not always stop at first sight has taken the goal out of its turn.
    let is_in_order =
        !(any(Judgement::is_out_of_order) || stops_early && any(|own| own.has_patience));
    let mut found =
        BTreeSet::from_iter(tried.iter().filter_map(|tried| of_ending(tried, is_in_order)));
    if !is_in_order {
        found.extend(of_order(tried));
    } else if tried.len() == 1 {
        // On one problem, many a wrong order looks like these.
        found.retain(|found| {
            !matches!(found, Mistake::EarlyGoal | Mistake::NoStop | Mistake::ParentNotImproved)
        });
    }
    // One that fails on all problems has not been seen to fail for want of a path.
    let has_other_faults = tried.iter().any(|(own, ..)| {
        !own.is_exhausted && matches!(own.departure, Some(Departure { flaw: Flaw::Fault(_), .. }))
    });
    found.retain(|&found| found != Mistake::FailsOnEmpty || !has_other_faults);
    let lacks_more = any(|own| {
        matches!(
            own.departure,
            Some(Departure { flaw: Flaw::LacksStart(false) | Flaw::LacksGoal(false), .. })
        )
    });
    found.retain(|&found| found != Mistake::PathLacksEnd || !lacks_more);
    found.into_iter().collect()
}
