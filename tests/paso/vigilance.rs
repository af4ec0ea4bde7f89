//! How a game tells that a chaser is in vigilance.

use paso::Pos;
use paso::game::vigilance::Watch;

/// The length of the cycle seen after each move along a row of cells.
fn cycles(columns: &[i32], player_moves: bool) -> Vec<usize> {
    let mut watch = Watch::default();
    let after_move = |pair: &[i32]| {
        if player_moves {
            watch.player_moved();
        }
        watch.chaser_moved(Pos::new(pair[0], 0), Pos::new(pair[1], 0));
        watch.cycle().len()
    };
    columns.windows(2).map(after_move).collect()
}

#[test]
fn a_b_a_b_is_vigilance_until_he_leaves() {
    for player_moves in [false, true] {
        assert_eq!(cycles(&[0, 1, 0, 1, 0, 1, 2], player_moves), [0, 0, 2, 2, 2, 0]);
    }
}

#[test]
fn a_longer_loop_counts_only_while_the_player_stands_still() {
    let laps = [9, 0, 1, 2, 0, 1, 2, 0];
    assert_eq!(cycles(&laps, false), [0, 0, 0, 0, 0, 3, 3]);
    assert_eq!(cycles(&laps, true), [0; 7]);
}
