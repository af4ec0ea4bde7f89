//! The table of the ghosts' rules, a row at a time.

use std::collections::HashSet;

use paso::game::pacman::*;
use paso::game::{Playable, Session};
use paso::{Dir, Pos, Rule};

use super::{after, apart, on, times, when};
use crate::support::{cells, maze, named};

const ARTICLE: &Rules = &PACMAN_ARTICLE;
const ARCADE: &Rules = &PACMAN_ARCADE;
const BLINKY: usize = 0;
const PINKY: usize = 1;
const INKY: usize = 2;
const CLYDE: usize = 3;

fn plaza() -> Streets {
    Streets::for_tableau(&named("plaza").into()).unwrap()
}

/// With Blinky at (9,20), unless he is the one asked about.
fn choice(rules: &Rules, ghost: usize, own: (i32, i32), player: (i32, i32), facing: Dir) -> Choice {
    let mut ghosts = [Pos::new(9, 20); 4];
    ghosts[ghost] = Pos::new(own.0, own.1);
    Tableau { player: Pos::new(player.0, player.1), facing, ghosts }
        .choice(&plaza(), rules, ghost, None)
        .unwrap()
}

/// By the article's rules and by the arcade's, with the player at (12,23).
fn targets(ghost: usize, own: (i32, i32), facing: Dir) -> [(i32, i32); 2] {
    [ARTICLE, ARCADE]
        .map(|rules| choice(rules, ghost, own, (12, 23), facing).aim.unwrap().target)
        .map(|cell| (cell.x, cell.y))
}

fn blinky(
    rules: &Rules,
    mode: Mode,
    own: (i32, i32),
    last_move: Dir,
    player: (i32, i32),
) -> Situation {
    let mut situation = choice(rules, BLINKY, own, player, Dir::Left).situation;
    (situation.mode, situation.chaser.last_move) = (mode, Some(last_move));
    situation
}

fn way(streets: &Streets, rules: &Rules, situation: &Situation, seed: u64) -> Dir {
    let (dice, lists) = (&mut rand::SeedableRng::seed_from_u64(seed), &mut Default::default());
    situation.clone().choose(streets, rules, dice, lists).unwrap().0.went.unwrap()
}

#[test]
fn the_article_plans_and_the_arcade_only_compares() {
    let went = |rules| choice(rules, BLINKY, (6, 14), (26, 14), Dir::Left).went;
    assert_eq!(
        [went(ARTICLE), went(ARCADE)],
        [Some(Dir::Left), Some(Dir::Right)],
        "only A* knows the tunnel"
    );
}

#[test]
fn a_target_in_a_wall_or_outside_becomes_floor_only_for_a_star() {
    let followed = |rules, ghost| match choice(rules, ghost, (6, 14), (12, 23), Dir::Down).act {
        Act::Follow { rule, target } => (rule == Rule::Arcade, target.x, target.y),
        act => panic!("{act:?}"),
    };
    assert_eq!(
        [followed(ARTICLE, PINKY), followed(ARTICLE, INKY)],
        [(false, 12, 23), (false, 18, 29)]
    );
    assert_eq!([followed(ARCADE, PINKY), followed(ARCADE, INKY)], [(true, 12, 27), (true, 15, 30)]);
}

#[test]
fn on_his_own_target_pinky_swerves_away() {
    let met = choice(ARTICLE, PINKY, (12, 23), (13, 23), Dir::Left);
    assert_eq!((met.act, met.went), (Act::StepAside, Some(Dir::Left)));
}

#[test]
fn blinky_aims_at_the_player() {
    assert_eq!(targets(BLINKY, (1, 1), Dir::Up), [(12, 23); 2]);
}

#[test]
fn pinky_aims_ahead_and_in_the_arcade_up_overflows() {
    assert_eq!(targets(PINKY, (1, 1), Dir::Right), [(13, 23), (16, 23)]);
    assert_eq!(targets(PINKY, (1, 1), Dir::Down), [(12, 24), (12, 27)]);
    assert_eq!(targets(PINKY, (1, 1), Dir::Up), [(12, 22), (8, 19)]);
}

#[test]
fn inky_doubles_an_arrow_from_himself_or_from_blinky() {
    assert_eq!(targets(INKY, (6, 14), Dir::Right), [(22, 32), (19, 26)]);
    assert_eq!(targets(INKY, (6, 14), Dir::Up), [(18, 28), (11, 22)]);
}

#[test]
fn clyde_at_exactly_eight_cells_is_shy_only_in_the_article() {
    let [article, arcade] = targets(CLYDE, (20, 23), Dir::Left);
    assert!(plaza().loops[CLYDE].contains(&Pos::new(article.0, article.1)));
    assert_eq!(arcade, (12, 23));
    assert_eq!(targets(CLYDE, (19, 23), Dir::Left)[1], (0, 32));
    assert_eq!(targets(CLYDE, (20, 24), Dir::Left), [(12, 23); 2]);
}

/// Each ghost's cells after a hundred moves of scatter.
fn haunts(rules: &'static Rules) -> [HashSet<Pos>; 4] {
    let streets = plaza();
    [0, 1, 2, 3].map(|ghost| {
        let mut situation = blinky(rules, Mode::Scatter, (13, 11), Dir::Up, (12, 23));
        let walk = (0..200).map(|_| {
            situation.scene.corner = streets.scatter_target(rules, ghost, situation.scene.own);
            let went = way(&streets, rules, &situation, 0);
            situation.scene.own = streets.maze.neighbour(situation.scene.own, went);
            (situation.chaser.cell, situation.chaser.last_move) = (situation.scene.own, Some(went));
            situation.scene.own
        });
        walk.collect::<Vec<_>>()[100..].iter().copied().collect()
    })
}

#[test]
fn in_scatter_each_ends_up_circling_in_his_own_corner() {
    for rules in [ARTICLE, ARCADE] {
        for (haunt, corner) in
            haunts(rules).iter().zip([(true, false), (false, false), (true, true), (false, true)])
        {
            assert!(
                haunt.len() > 10 && haunt.iter().all(|cell| (cell.x > 13, cell.y > 15) == corner),
                "{haunt:?}"
            );
        }
    }
    assert_eq!(haunts(ARTICLE), plaza().loops.map(HashSet::from_iter));
}

#[test]
fn a_frightened_ghost_flees_in_the_article_and_turns_at_random_in_the_arcade() {
    let ways = |rules| {
        let (streets, situation) =
            (plaza(), blinky(rules, Mode::Frightened, (6, 14), Dir::Down, (9, 14)));
        (0..40).map(|seed| way(&streets, rules, &situation, seed)).collect::<HashSet<_>>()
    };
    assert_eq!(ways(ARTICLE), [Dir::Left].into());
    assert_eq!(ways(ARCADE), [Dir::Left, Dir::Down, Dir::Right].into());
}

/// The seconds in which Blinky turned straight back, in the first minute.
fn reversals(game: Pacman) -> Vec<u32> {
    let (mut session, mut found) = (Session::new(game), Vec::new());
    for time in 1..60_000 {
        let before = session.game().ghosts[BLINKY].walker;
        session.seek(time).unwrap();
        let now = session.game().ghosts[BLINKY].walker;
        found.extend(
            (now.moved_at == time && time > 1 && now.cell == before.from).then_some(time / 1000),
        );
    }
    found
}

#[test]
fn an_arcade_ghost_turns_back_only_and_always_at_a_swap_or_a_power_pill() {
    assert_eq!(reversals(on(ARCADE, 1, &apart("___"))), [7, 27, 34, 54, 59]);
    assert_eq!(reversals(on(ARCADE, 1, &apart("o__"))), [0, 13, 33, 40]);
    assert_eq!(
        reversals(on(ARCADE, 17, &apart("o__"))),
        [0, 5, 25, 30, 50, 55],
        "a pill with no fright"
    );
}

#[test]
fn an_article_ghost_turns_back_whenever_that_is_shorter() {
    let went =
        |rules| way(&plaza(), rules, &blinky(rules, Mode::Chase, (10, 23), Dir::Left, (12, 23)), 0);
    assert_eq!([went(ARTICLE), went(ARCADE)], [Dir::Right, Dir::Left]);
}

#[test]
fn nobody_passes_through_head_on() {
    for (gap, level) in (1..12).flat_map(|gap| [1, 2, 5].map(|level| (gap, level))) {
        let mut session = Session::new(on(ARCADE, level, &format!("S{}G.", "_".repeat(gap))));
        let has_passed = |game: &Pacman| game.player().x <= game.ghosts[BLINKY].walker.cell.x;
        when(&mut session, has_passed);
        assert_eq!(
            (session.game().ghosts[BLINKY].walker.cell, session.game().lives),
            (session.game().player(), 2),
            "{gap}"
        );
    }
}

#[test]
fn one_power_pill_makes_the_ghosts_worth_200_400_800_and_1600() {
    // They are all in a blind alley, and the player walks down it.
    let session = after(on(ARCADE, 6, "S____________o_G........."), 3_000);
    let eaten = session.events().iter().filter_map(|(_, event)| match *event {
        Event::GhostEaten { points, .. } => Some(points),
        _ => None,
    });
    assert_eq!(eaten.collect::<Vec<_>>(), [200, 400, 800, 1600]);
}

#[test]
fn the_tunnel_leads_round_and_slows_only_ghosts() {
    let mut session =
        Session::new(on(ARCADE, 1, "wrap: yes\n\n#S#.#####\n###_#####\n___G_____\n#########"));
    when(&mut session, |game| game.player() == Pos::new(8, 2));
    assert_eq!((session.game().player.from, session.game().player.pace), (Pos::new(0, 2), 132));

    let plaza = on(ARCADE, 1, "plaza");
    let slowed: Vec<_> =
        plaza.maze().cells().filter(|&cell| plaza.ghost_speed(PINKY, cell) == 3_788).collect();
    assert_eq!(slowed, cells(&[0, 1, 2, 3, 4, 5, 22, 23, 24, 25, 26, 27].map(|x| (x, 14))));
    let in_tunnel = |level| on(&MS_ARCADE, level, "plaza").ghost_speed(PINKY, Pos::new(0, 14));
    assert_eq!([3, 4].map(in_tunnel), [4_261, 8_049]);
}

#[test]
fn in_ms_pacman_blinky_and_pinky_draw_their_corners_in_the_one_scatter() {
    let corners = |rules, ghost: usize| {
        let mut session = Session::new(on(rules, 3, "plaza"));
        let corner = |tenth: u32| {
            session.seek(tenth * 100).map(|()| session.game().ghosts[ghost].corner).unwrap()
        };
        (0..50).map(corner).collect::<HashSet<_>>().len()
    };
    assert_eq!(
        [0, 1, 2, 3].map(|ghost| corners(&MS_ARCADE, ghost) > 1),
        [true, true, false, false]
    );
    assert_eq!(corners(ARCADE, BLINKY), 1);
    let session = after(on(&MS_ARCADE, 1, &apart("_")), 90_000);
    assert_eq!(
        [Period::Chase, Period::Scatter].map(|period| times(&session, Event::Period(period))),
        [vec![7_000], vec![]]
    );
}

#[test]
fn in_2010_a_ghost_leaves_a_corridor_to_another_if_he_has_a_choice() {
    let went = |rules, others: &[(i32, i32)]| {
        let mut situation = blinky(rules, Mode::Chase, (12, 23), Dir::Left, (1, 23));
        situation.others = [0, 1, 2, 3].map(|place| cells(others).get(place).copied());
        way(&plaza(), rules, &situation, 0)
    };
    let mut frightened = blinky(&MS_2010, Mode::Frightened, (12, 23), Dir::Left, (1, 23));
    frightened.others[1] = Some(Pos::new(7, 25));
    assert!((0..20).all(|seed| way(&plaza(), &MS_2010, &frightened, seed) == Dir::Up));
    assert_eq!([went(&MS_2010, &[]), went(&MS_2010, &[(7, 25)])], [Dir::Left, Dir::Up]);
    assert_eq!(
        [went(&MS_2010, &[(7, 25), (12, 21)]), went(&MS_ARCADE, &[(7, 25)])],
        [Dir::Left; 2]
    );
}

#[test]
fn a_maze_that_cannot_be_played_says_what_it_lacks() {
    for (text, cause) in
        [("S..", "needs a G"), ("..G", "needs an S"), ("S_G", "one dot"), ("S.G#.", "(4,0)")]
    {
        let said = PacMap::check(&maze(text)).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
    assert!(PacMap::check(&maze("H-.G")).is_ok());
}

#[test]
fn a_turn_back_in_a_corridor_is_the_move_that_is_explained() {
    let (mut session, mut turns) = (Session::new(on(&PACMAN_ARTICLE, 1, "plaza")), 0);
    for time in 1..20_000 {
        let before = session.game().ghosts.clone();
        session.seek(time).unwrap();
        for (old, new) in before.iter().zip(&session.game().ghosts) {
            let turns_back = new.walker.moved_at == time && new.walker.cell == old.walker.from;
            if turns_back && old.is_in_street() && old.walker.from != old.walker.cell {
                let (when, choice) = new.last_choice.as_ref().unwrap();
                assert_eq!((*when, choice.went), (time, Some(new.walker.facing)));
                turns += usize::from(exits(session.game().maze(), old.walker.cell).count() == 2);
            }
        }
    }
    assert!(turns > 0);
}
