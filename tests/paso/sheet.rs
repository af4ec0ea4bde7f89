//! The example exercise sheet, set for a class that makes known slips. The student's searches share
//! no code with those that Paso marks by.

use std::collections::{BTreeMap, BTreeSet};

use paso::graph::{Graph, Node, Table};
use paso::homework::{HandIn, Homework};
use paso::mistake::Mistake;
use paso::notebook::{Cell, Notebook, Ticket, course};
use paso::question::Answer;
use paso::search::Review;
use paso::{Algorithm, Lang};

use crate::student::class_list;
use crate::support::roster_of;

const SHEET: &str = include_str!("../../docs/examples/search-sheet.md");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    QueueForStack,
    EarlyGoal,
    OneSum,
    Witness,
}

struct Pencil {
    /// What is taken, and the open list after it.
    rows: Vec<(Node, Vec<(Node, f64)>)>,
    path: Vec<Node>,
}

fn by_pencil(graph: &Graph, algorithm: Algorithm, stops_early: bool) -> Pencil {
    let start = graph.start().unwrap();
    let (mut open, mut known, mut rows) =
        (vec![start], BTreeMap::from([(start, (0.0, None))]), Vec::new());
    let key = |known: &BTreeMap<Node, (f64, Option<Node>)>, node: Node| {
        let (g, h) = (known[&node].0, graph.h(Table::H, node).to_f64());
        match algorithm {
            Algorithm::AStar => g + h,
            Algorithm::Greedy => h,
            _ => g,
        }
    };
    let goal = graph.goals()[0];
    while !(stops_early && open.contains(&goal)
        || rows.last().is_some_and(|row: &(Node, _)| row.0 == goal))
    {
        if !matches!(algorithm, Algorithm::Bfs | Algorithm::Dfs) {
            open.sort_by(|&a, &b| key(&known, a).total_cmp(&key(&known, b)).then(a.cmp(&b)));
        }
        let (node, mut pushed) = (open.remove(0), 0);
        for (next, cost) in graph
            .nodes()
            .filter_map(|next| Some((next, graph.cost(node, next)?)))
            .filter(|_| node != goal)
        {
            let (g, is_open) = (known[&node].0 + cost.to_f64(), open.contains(&next));
            let is_better = is_open
                && (algorithm == Algorithm::Dfs
                    || algorithm != Algorithm::Bfs && g < known[&next].0);
            if is_better || !known.contains_key(&next) {
                known.insert(next, (g, Some(node)));
                open.retain(|&other| other != next);
                open.insert(if algorithm == Algorithm::Dfs { pushed } else { open.len() }, next);
                pushed += 1;
            }
        }
        rows.push((node, open.iter().map(|&own| (own, key(&known, own))).collect()));
    }
    let mut path = Vec::from_iter(std::iter::successors(Some(goal), |node| known[node].1));
    path.reverse();
    Pencil { rows, path }
}

/// His answer, and the share of its points that he should lose.
fn answer(notebook: &Notebook, cell: &Cell, slip: Slip) -> (Answer, f64) {
    let setup = notebook.setup(cell);
    let task = cell.activity.question.as_ref().unwrap().ask.set(setup.as_ref()).unwrap();
    let model = task.examples().unwrap().map_or(Answer::Choice(1), |[right, _]| right);
    let Some((graph, algorithm)) =
        setup.as_ref().and_then(|setup| Some((setup.world.graph()?, setup.sides.search.algorithm)))
    else {
        return (model, 0.0);
    };
    let names = |nodes: &mut dyn Iterator<Item = Node>| {
        Vec::from_iter(nodes.map(|node| graph.name(node))).join(" ")
    };
    let mut right = by_pencil(graph, algorithm, false);
    match &*cell.id {
        "pregunta-5" => {
            let rows = right.rows.len();
            right.rows[rows - 2]
                .1
                .iter_mut()
                .filter(|own| graph.is_goal(own.0) && slip == Slip::OneSum)
                .for_each(|goal| goal.1 -= 0.5);
            let open = |open: &[(Node, f64)]| {
                Vec::from_iter(open.iter().map(|(node, f)| format!("{}({f})", graph.name(*node))))
                    .join(", ")
            };
            let fields = right
                .rows
                .iter()
                .flat_map(|(node, after)| [graph.name(*node).to_owned(), open(after)]);
            (Answer::typed(fields), if slip == Slip::OneSum { 1.0 / rows as f64 } else { 0.0 })
        }
        "pregunta-6" if slip == Slip::Witness => (Answer::typed(["yes", "", "no", "G S"]), 0.25),
        "pregunta-6" => (model, 0.0),
        _ => {
            let own = match (slip, algorithm) {
                (Slip::QueueForStack, Algorithm::Dfs) => by_pencil(graph, Algorithm::Bfs, false),
                _ => by_pencil(
                    graph,
                    algorithm,
                    slip == Slip::EarlyGoal && algorithm == Algorithm::Dijkstra,
                ),
            };
            let wrong = usize::from(own.rows != right.rows) + usize::from(own.path != right.path);
            (
                Answer::typed([
                    names(&mut own.rows.iter().map(|row| row.0)),
                    names(&mut own.path.into_iter()),
                ]),
                wrong as f64 / 2.0,
            )
        }
    }
}

#[test]
fn thirty_students_with_known_slips_earn_their_part_marks() {
    let homework = Homework::new(&Notebook::read_alone(SHEET.as_bytes()).unwrap()).unwrap();
    let roster = roster_of(&class_list(30)).unwrap();
    let slips = [Slip::None, Slip::QueueForStack, Slip::EarlyGoal, Slip::OneSum, Slip::Witness];
    let (mut files, mut expected, mut answers) =
        (Vec::new(), Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for (ticket, slip) in roster.students.iter().zip(slips.into_iter().cycle()) {
        let mut own = Notebook::read_alone(homework.copy_for(ticket).unwrap().as_bytes()).unwrap();
        let mut lost = 0.0;
        for cell in own.document.clone().questions() {
            let (given, share) = answer(&own, cell, slip);
            lost += share * cell.activity.question.as_ref().unwrap().points.unwrap().to_f64();
            answers
                .entry(cell.id.clone())
                .or_default()
                .insert(format!("{:?}", answer(&own, cell, Slip::None).0));
            own.give(cell, given);
        }
        let audited = own.setup(own.document.cell("pregunta-6").unwrap()).unwrap();
        let review = Review::new(audited.world.graph().unwrap(), audited.sides.search);
        assert!(review.too_high.is_empty() && !review.inconsistent.is_empty());
        assert_eq!(lost > 0.0, slip != Slip::None, "{slip:?}");
        expected.push((12.0 - lost, slip));
        files.push(homework.mark(HandIn {
            file: ticket.number.clone(),
            bytes: Ok(own.write_hand_in().unwrap().into_bytes()),
        }));
    }
    let marks = homework.gather(files, Some(&roster));
    for (row, (total, slip)) in marks.rows.iter().zip(expected) {
        assert!(
            (crate::support::total(row).unwrap() - total).abs() < 0.006,
            "{slip:?} should earn {total}: {row:?}"
        );
        let named = match slip {
            Slip::QueueForStack => vec![Mistake::QueueForStack],
            Slip::EarlyGoal => vec![Mistake::EarlyGoal],
            _ => Vec::new(),
        };
        assert_eq!(Vec::from_iter(row.mistakes()), named, "{slip:?}");
    }
    answers.remove("pregunta-9");
    assert!(answers.values().all(|different| different.len() >= 3), "{answers:?}");
}

#[test]
fn no_student_has_the_answer_in_the_teachers_notes_to_lesson_two() {
    let original = course::COURSE[1].notebook(Lang::En);
    let homework = Homework::new(&original).unwrap();
    let fifth = |notebook: &Notebook| {
        let cell = notebook.document.questions().nth(4).unwrap();
        let task = cell.activity.question.as_ref().unwrap().ask.set(notebook.setup(cell).as_ref());
        format!("{:?}", task.unwrap().examples().unwrap().unwrap()[0])
    };
    let copy = |number: usize| {
        homework.copy_for(&Ticket { number: number.to_string(), ..Ticket::default() }).unwrap()
    };
    let answers = BTreeSet::from_iter(
        (1..=5).map(|number| fifth(&Notebook::read_alone(copy(number).as_bytes()).unwrap())),
    );
    assert!(answers.len() >= 4 && !answers.contains(&fifth(&original)), "{answers:?}");
}
