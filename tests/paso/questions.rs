//! Marking, and the reason that each kind of mistake is given.

use paso::question::{Answer, Ask, Challenge, Change, Fate, Goal, Verdict, whole_number};
use paso::setup::Setup;
use paso::{Dir, Maze, Pos};
use proptest::prelude::*;

use crate::support::{any_maze, any_options, cells, maze, named, seeded};

fn asking(kind: &str, keys: &str) -> Ask {
    let lesson = format!("```paso\nask = '{kind}'\nid = 'q'\nmaze = 'wall'\n{keys}\n```");
    let notebook = paso::notebook::Notebook::read_alone(lesson.as_bytes()).unwrap();
    notebook.document.cell("q").unwrap().activity.question.clone().unwrap().ask
}

fn tying(is_fixed: bool) -> &'static str {
    if is_fixed { "ties = 'low-h'" } else { "" }
}

fn said(ask: &Ask, maze: &Maze, answer: Answer) -> String {
    match ask.set(Some(&Setup::new(maze.clone()))).unwrap().mark(&answer) {
        Verdict::Right(words) => format!("right: {words}"),
        Verdict::Wrong(words) => format!("wrong: {words}"),
        Verdict::Unfinished(words) => format!("unfinished: {words}"),
        Verdict::Unmarked => "unmarked".to_owned(),
    }
}

#[track_caller]
fn marks(ask: Ask, maze: Maze, cases: &[(Answer, &str)]) {
    for (answer, start) in cases {
        let said = said(&ask, &maze, answer.clone());
        assert!(said.starts_with(start), "{answer:?}: {said}");
    }
}

fn cell(x: i32, y: i32) -> Answer {
    Answer::Cell(Pos::new(x, y))
}

#[test]
fn any_tied_cell_is_right_unless_the_rule_is_fixed() {
    let ask = |ties_fixed| asking("next-cell", &format!("step = 2\n{}", tying(ties_fixed)));
    let loose = [
        (cell(2, 1), "right: (2,1) has the lowest F"),
        (cell(0, 2), "right: (0,2) ties"),
        (cell(2, 2), "wrong: (2,2) is already"),
        (cell(3, 2), "wrong: (3,2) is a wall"),
        (cell(5, 2), "wrong: (5,2) is not on"),
        (cell(-4, 99), "wrong"),
    ];
    marks(ask(false), named("wall"), &loose);
    marks(
        ask(true),
        named("wall"),
        &[(cell(2, 1), "right"), (cell(2, 3), "wrong: (2,3) ties for the lowest F, but loses")],
    );
}

#[test]
fn taking_a_star_for_a_walker_is_named() {
    let ask = asking("next-cell", "step = 5");
    marks(
        ask,
        named("wall"),
        &[(cell(1, 0), "wrong: (1,0) is next to the last cell, but A* does not walk")],
    );
}

#[test]
fn each_slip_in_g_h_and_f_has_its_reason() {
    let costs = |g, h, f| Answer::Costs { g, h, f };
    let cases = [
        (costs(2, 4, 6), "right"),
        (costs(2, 4, 8), "wrong: G and H are right"),
        (costs(4, 2, 6), "wrong: G and H are the wrong way round"),
        (costs(2, 6, 8), "wrong: That H is the true cost"),
        (costs(1, 4, 5), "wrong: G is not right"),
    ];
    marks(asking("costs", "step = 1"), named("wall"), &cases);
    let improved = [(costs(2, 4, 6), "right"), (costs(4, 4, 8), "wrong: That is its old G")];
    marks(asking("costs", "neighbour = 'improved'"), named("better-parent"), &improved);
}

#[test]
fn each_slip_in_a_move_has_its_reason() {
    let step = |dx, dy, dir| Answer::Move { dx, dy, dir };
    let cases = [
        (step(-3, 0, Dir::Down), "right"),
        (step(3, 0, Dir::Down), "wrong: [dx:Dx] has the wrong sign"),
        (step(0, -3, Dir::Down), "wrong: They are the wrong way round"),
        (step(-3, 0, Dir::Right), "wrong: Your numbers are right, and he does wish"),
        (
            step(-3, 0, Dir::Up),
            "wrong: Your numbers are right. He wishes to go right, and cannot; but the corrector turns clockwise",
        ),
    ];
    marks(asking("move", "step = 1"), named("wall"), &cases);
    let fates =
        [(Answer::Outcome(Fate::Longer), "right"), (Answer::Outcome(Fate::Shortest), "wrong")];
    marks(asking("outcome", ""), named("long-way"), &fates);
}

#[test]
fn a_search_by_hand_may_break_ties_its_own_way() {
    let search = |clicks: &[(i32, i32)]| Answer::Search(cells(clicks));
    let cases = [
        (search(&[(0, 0), (1, 0), (1, 1), (1, 0), (0, 0)]), "right"),
        (search(&[(0, 0), (0, 1), (1, 0), (1, 1), (0, 1), (0, 0)]), "right"),
        (search(&[(0, 0), (0, 1), (1, 1)]), "unfinished: You have taken the goal"),
        (search(&[(0, 0), (0, 1), (1, 1), (1, 0)]), "wrong: (1,0) is not the parent of (1,1)"),
        (search(&[(0, 0), (1, 1)]), "wrong: (1,1) is not on"),
    ];
    marks(asking("search", ""), maze("S.\n.G"), &cases);
}

#[test]
fn a_trap_must_keep_to_its_limit_and_leave_a_path() {
    let trap = Challenge { goal: Goal::Trap, change: Change::AddWalls, most: 3, solution: None };
    let walls = |walls: &[(i32, i32)]| Answer::Changes(cells(walls));
    let cases = [
        (walls(&[(2, 1), (1, 2)]), "right"),
        (walls(&[(2, 1)]), "unfinished"),
        (walls(&[(2, 0), (2, 1), (2, 2)]), "wrong: There is [blocked:no path]"),
        (walls(&[(2, 1), (1, 2), (4, 0), (4, 2)]), "wrong: These changes"),
        (walls(&[(4, 1)]), "wrong: These changes"),
    ];
    marks(Ask::Challenge(trap), maze(".....\nS...G\n....."), &cases);
}

#[test]
fn numbers_are_read_as_students_type_them() {
    assert_eq!(["-3", "−3", " – 3 "].map(whole_number), [Some(-3); 3]);
    assert_eq!(["+3", "3.5", "", "tres"].map(whole_number), [Some(3), None, None, None]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_any_maze_the_model_answer_passes_and_a_wrong_one_fails(
        maze in any_maze(), search in any_options(), step in 0..12_usize, flag: bool,
    ) {
        let mut setup = Setup::new(maze);
(setup.sides.search.ties, setup.sides.search.order) = (search.ties, search.order);
        let asks = [
            asking("next-cell", &format!("step = {step}\n{}", tying(flag))),
            asking("costs", &format!("step = {step}\nneighbour = '{}'", if flag { "improved" } else { "new" })),
            asking("move", &format!("step = {step}")),
            asking("search", tying(flag)),
            asking("outcome", ""),
        ];
        for (ask, task) in asks.iter().filter_map(|ask| Some((ask, ask.set(Some(&setup)).ok()?))) {
            let Ok(Some([right, wrong])) = task.examples() else { continue };
            prop_assert!(task.mark(&right).is_right() && task.is_complete(&right), "{:?}", ask);
            prop_assert!(!task.mark(&wrong).is_right(), "{:?}", ask);
        }
    }
}
