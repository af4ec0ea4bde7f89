//! The two pilots made of constraints. Their scores are a benchmark's business.

use paso::Dir::{self, *};
use paso::Pos;
use paso::game::pacman::{MS_2010, MS_ARCADE, PACMAN_ARTICLE, Pacman, Rules, maps_from};
use paso::game::{Playable, Session};
use paso::pilot::lookahead::{Outlook, plan};
use paso::pilot::thesis::*;
use paso::pilot::{Pilot, Planner, fly, fly_on};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::constraints::pumpkin;
use crate::support::{maze, named};

fn game(rules: &'static Rules, seed: u64) -> Pacman {
    Pacman::new(rules, maps_from(&named("orchard").into(), rules.title).unwrap(), seed)
}

/// Rows around `@`, parted by slashes. All else is wall.
fn window(drawing: &str) -> Window {
    let cells = || {
        (0..)
            .zip(drawing.split('/'))
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, sign)| (x, y, sign)))
    };
    let ((own_x, own_y, _), mut window): ((i32, i32, char), _) =
        (cells().find(|cell| cell.2 == '@').unwrap(), [[Thing::Wall; 7]; 7]);
    for (x, y, sign) in cells() {
        window[(y - own_y + 3) as usize][(x - own_x + 3) as usize] = match sign {
            '.' => Thing::Dot,
            'o' => Thing::PowerPill,
            'X' => Thing::Ghost,
            '#' => Thing::Wall,
            _ => Thing::Empty,
        };
    }
    Window(window)
}

#[test]
fn each_rule_holds_where_the_thesis_says_in_every_direction_and_on_either_side() {
    for (drawing, going_right) in [
        ("@___", vec![1]),
        ("@__X", vec![]),
        ("@X__", vec![]),
        ("@#__", vec![]),
        ("@__#/##_", vec![2, 4]),
        ("##X/@__#/##X", vec![]),
        ("##X/@__#", vec![4]),
        ("@_##", vec![5]),
        ("@_#X", vec![33]),
        ("@_#.", vec![]),
        ("__@___/X", vec![1, 6]),
        ("X##@___", vec![1, 30]),
        ("X@_##", vec![5]),
        ("_@___/X", vec![1, 103]),
        ("_@___/_/X", vec![1, 105]),
        ("@o__", vec![1, 42, 78]),
        ("@_._", vec![1, 42, 82]),
        ("@__.", vec![1, 42, 86]),
        ("@___/##.", vec![1, 2, 43]),
        ("@_.#", vec![4, 45]),
        ("@.##", vec![5, 46]),
        ("@.#_", vec![33, 75]),
        ("@_##/#_/#_/#.", vec![5, 94]),
        (".@_##/##_/##_/##.", vec![5]),
        ("@___/###.", vec![1, 112]),
        ("#./@___/###.", vec![1]),
    ] {
        let drawn = window(drawing);
        for lay in Dir::ALL.into_iter().flat_map(Lay::either_side) {
            let mut turned = drawn;
            for (ahead, aside) in
                (-3..=3).flat_map(|ahead| (-3..=3).map(move |aside| (ahead, aside)))
            {
                let to = lay.offset((ahead, aside));
                turned.0[(to.y + 3) as usize][(to.x + 3) as usize] =
                    drawn.at(Pos::new(ahead, aside));
            }
            let holding: Vec<u8> = RULES
                .iter()
                .filter(|rule| rule.holds(&turned, lay.dir).is_some())
                .map(|rule| rule.numbers[0])
                .collect();
            assert_eq!(holding, going_right, "{drawing} {lay:?}");
        }
    }
    assert_eq!(Lay { dir: Up, is_mirrored: false }.offset((2, 1)), Pos::new(1, -2));
}

#[test]
fn the_three_orders_are_the_thesiss() {
    let orders: Vec<_> = Priority::VARIANTS.iter().map(|priority| priority.order(Right)).collect();
    assert_eq!(orders, [[Right, Down, Up, Left], [Right, Up, Down, Left], [Right, Left, Up, Down]]);
}

#[test]
fn a_move_is_the_first_preferred_or_else_open_way_and_pumpkin_agrees() {
    use Thing::*;
    let (dice, mut kinds) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), [0; 3]);
    for round in 0..300 {
        let things = [
            &[Empty, Empty, Empty, Wall, Wall, Ghost][..],
            &[Empty, Empty, Dot, PowerPill, Wall, Wall, Ghost],
        ][round % 2];
        let window = Window([(); 7].map(|()| [(); 7].map(|()| *things.choose(dice).unwrap())));
        let order = Priority::VARIANTS[round % 3].order(*Dir::ALL.choose(dice).unwrap());
        let solved = Move::solve(window, order, SwitchedOff::default());

        let first = |wanted| {
            order.into_iter().find(|&dir| {
                RULES.iter().any(|rule| rule.makes == wanted && rule.holds(&window, dir).is_some())
            })
        };
        let expected = first(Standing::Preferred)
            .map(|dir| (dir, false))
            .or(first(Standing::Open).map(|dir| (dir, true)));
        assert_eq!(solved.went.map(|dir| (dir, solved.loops)), expected);
        let values = expected.map(|(way, loops)| {
            Dir::ALL.iter().map(|&dir| dir == way).chain([loops]).map(i32::from).collect()
        });
        assert_eq!(pumpkin::solutions(&solved.problem), values.into_iter().collect());
        assert!(
            Dir::ALL
                .into_iter()
                .all(|dir| solved.forbids(dir).is_none() == (solved.went == Some(dir)))
        );
        kinds[expected.map_or(2, |(_, loops)| loops.into())] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 20), "{kinds:?}");
}

#[test]
fn switching_a_rule_off_changes_the_move() {
    let (window, order) = (window("#_/#_/#_/X@___"), [Up, Right, Left, Down]);
    let solve = |off: &str| Move::solve(window, order, off.parse().unwrap());
    assert_eq!(
        [solve("none").went, solve("70").went, solve("30, 1").went],
        [Some(Right), Some(Up), None]
    );
    assert_eq!(solve("").forbids(Up), Some(Clause::NoSettling(Right)));
    assert!("8".parse::<SwitchedOff>().is_err());
}

#[test]
fn she_sees_nothing_beyond_the_edge_and_the_house_as_wall() {
    let game = Pacman::new(
        &MS_2010,
        maps_from(&maze("G.oS\n#-##\n#H##").into(), MS_2010.title).unwrap(),
        0,
    );
    let seen = Window::around_player(&game);
    let things = [(-1, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (1, 2)]
        .map(|(x, y)| seen.at(Pos::new(x, y)));
    use Thing::*;
    assert_eq!(things, [Empty, Dot, PowerPill, Ghost, Wall, Wall, Wall]);
}

#[test]
fn after_twelve_empty_cells_she_heads_for_the_first_dot_or_after_five_with_few_left() {
    for (dots, moves, limit) in [(51, 12, 180), (50, 5, 80)] {
        let street = format!("#{}{}G_##", ".".repeat(dots), "_".repeat(30));
        let wall = "#".repeat(street.len());
        let drawing = [&wall, &street, &wall, &wall, &format!("S{}", &wall[1..])]
            .map(String::as_str)
            .join("\n");
        let mut session = Session::new(Pacman::new(
            &MS_2010,
            maps_from(&maze(&drawing).into(), MS_2010.title).unwrap(),
            0,
        ));
        let (mut pilot, mut counts) = (Thesis::default(), Vec::new());
        while session.game().score == 0 {
            counts.push(pilot.think(session.game()).1);
            let turn = session.game().player_next_turn();
            fly_on(&mut pilot, &mut session, turn).unwrap();
        }
        assert_eq!(counts.iter().position(|counter| counter.seeking.is_some()), Some(moves));
        assert_eq!(
            (counts[moves].count, counts[moves].limit(), counts[moves].seeking),
            (16 * moves as u32, limit, Some(Pos::new(1, 1)))
        );
        let fed = pilot.think(session.game()).1;
        assert_eq!((fed.count, fed.seeking), (0, None));
    }
}

#[test]
fn a_pilots_game_is_the_same_in_slices_and_after_a_rewind() {
    for (planner, length) in [(Planner::Thesis, 90_000), (Planner::Lookahead, 2_000)] {
        let whole = fly(&mut *planner.pilot(Tuning::default()), game(&MS_2010, 1), length).unwrap();
        let (mut pilot, mut session) =
            (planner.pilot(Tuning::default()), Session::new(game(&MS_2010, 1)));
        for _ in 0..2 {
            (session.now()..=length)
                .step_by(17)
                .chain([length])
                .for_each(|time| fly_on(&mut *pilot, &mut session, time).unwrap());
            assert_eq!(session.game(), whole.game());
            session.seek(length / 2).unwrap();
            session.take_over();
        }
        assert!(whole.game().score > 100);
    }
}

#[test]
fn lookahead_cannot_see_the_dice_and_her_route_is_safe_whatever_they_say() {
    struct Doubter(usize);
    impl Pilot<Pacman> for Doubter {
        fn steer(&mut self, game: &Pacman) -> Result<Option<Dir>, paso::Stop> {
            let own = plan(game)?;
            let mut other = game.imagined(987);
            assert_eq!(plan(&other)?, own);
            assert_eq!((own.outlook, own.route.len()), (Outlook::Safe, 33));
            for pair in own.route.windows(2).take(8) {
                let dir = Dir::ALL
                    .into_iter()
                    .find(|&dir| game.maze().neighbour(pair[0], dir) == pair[1])
                    .unwrap();
                other.play_move(dir, &mut Default::default())?;
            }
            assert_eq!((other.player(), other.lives_lost), (own.route[8], 0));
            self.0 += own.ruled_out.len();
            Ok(own.first_move)
        }
    }
    let mut doubter = Doubter(0);
    fly(&mut doubter, game(&MS_ARCADE, 3), 8_000).unwrap();
    assert!(doubter.0 > 100);
}

#[test]
fn lookahead_says_when_she_is_trapped_and_copes_with_ghosts_who_search() {
    let cornered =
        Pacman::new(&MS_ARCADE, maps_from(&maze("__G__S.").into(), MS_ARCADE.title).unwrap(), 0);
    let doomed = plan(&cornered).unwrap();
    assert!(
        matches!(doomed.outlook, Outlook::Trapped { .. }) && doomed.first_move == Some(Left),
        "{doomed:?}"
    );
    let against_astar =
        fly(&mut *Planner::Lookahead.pilot(Tuning::default()), game(&PACMAN_ARTICLE, 0), 1_000)
            .unwrap();
    assert!(against_astar.game().score >= 50);
}
