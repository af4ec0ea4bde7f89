//! Sentences for the solution of a puzzle, as it is played.

use crate::compare::Walk;
use crate::graph::Node;
use crate::maze::Cost;
use crate::maze::Dir;
use crate::search::{Bags, Names};
use crate::text::{Message, grouped, msg};
use crate::tiles::{Tiles, Tray};

/// The tile that slides between two states, and which way.
pub fn slide(tray: Tray, from: Node, to: Node) -> Option<(usize, Dir)> {
    let gap = Dir::ALL.into_iter().find(|&dir| tray.slide(from, dir) == Some(to))?;
    Some((tray.tile(to, tray.gap(from)), gap.opposite()))
}

/// Where a student has got to, who made so many moves to reach this start.
pub fn slid(tiles: &Tiles, moves: usize, fewest: Option<Cost>) -> Message {
    let [misplaced, manhattan] = tiles.misplaced_and_manhattan();
    match (moves, fewest) {
        (0, _) if misplaced == 0 => msg!("slide-in-order"),
        (0, _) => msg!("slide-invite", misplaced = misplaced, manhattan = manhattan),
        _ if misplaced > 0 => {
            msg!("slide-so-far", moves = moves, misplaced = misplaced, manhattan = manhattan)
        }
        (_, Some(best)) if best.to_f64() < moves as f64 => {
            msg!("slide-solved-slowly", moves = moves, best = best)
        }
        (_, Some(_)) => msg!("slide-solved-best", moves = moves),
        (_, None) => msg!("slide-solved", moves = moves),
    }
}

/// After so many moves.
pub fn walked(walk: &Walk, moves: usize) -> Message {
    let expanded = match &walk.work {
        Ok(expanded) => grouped(*expanded as u64),
        Err(why) => return why.clone(),
    };
    let ((before, _), (now, paid)) = (walk.after(moves.saturating_sub(1)), walk.after(moves));
    let (left, is_over) = (Bags::left_in(now), moves >= walk.moves());
    match &walk.names {
        Names::Tiles(_) if is_over => {
            msg!("walk-solved", moves = walk.moves(), expanded = expanded)
        }
        Names::Tiles(tiles) => match slide(tiles.tray, before, now) {
            Some((tile, dir)) => {
                msg!("walk-slides", tile = tile, dir = dir, left = walk.moves() - moves)
            }
            None => msg!("walk-first-slide"),
        },
        _ if is_over => msg!("walk-collected", cost = paid, expanded = expanded),
        _ if moves == 0 => msg!("walk-sets-off", cell = now.cell(), left = left.count()),
        _ => match Bags::left_in(before).iter().find(|bag| !left.iter().any(|own| own == *bag)) {
            Some(bag) => {
                msg!("walk-picks-up", bag = Bags::letter(bag).to_string(), left = left.count())
            }
            None => msg!("walk-goes-on", cell = now.cell(), left = left.count()),
        },
    }
}
