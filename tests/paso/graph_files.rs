//! Graph files, as people really type and save them.

use paso::graph::{Export, Graph};
use paso::world::{Opened, Sample};
use proptest::prelude::*;
use strum::VariantArray;

use crate::support::*;

/// Each way that can be taken, in order.
fn ways(graph: &Graph) -> String {
    let ways = graph
        .links_by_name()
        .ways()
        .map(|(from, to, cost)| format!("{}>{} {cost:.6}", graph.name(from), graph.name(to)));
    Vec::from_iter(ways).join(", ")
}

#[test]
fn an_edge_may_be_typed_in_many_ways() {
    let groups: [(&str, &[&str]); 9] = [
        (
            "A>B 3, B>A 3",
            &[
                "A - B: 3",
                "A-B 3",
                "A B 3",
                "A,B,3",
                "A, B, 3",
                "A;B;3",
                "A\tB\t3",
                "A -- B: 3",
                "A–B: 3 # km",
                "A <-> B = 3",
                "A-B,3",
                "A  B  3",
                "A - B: 3\nB - A: 3,0",
                "\"A\",\"B\",\"3\",,",
            ],
        ),
        (
            "A>B 1.5",
            &[
                "A -> B: 1.5",
                "A→B 1,5",
                "A->B: 1,5",
                "B <- A: 1.5",
                "\u{feff}A\u{a0}->\u{a0}B: 1.5\r\n",
                "```\nA -> B: 1.5\n```",
            ],
        ),
        ("A>B 1.5, B>A 1.5", &["A;B;1,5", "A B 1,5", "A,B,\"1,5\""]),
        (
            "#1>Room #2 3, Room #2>#1 3",
            &["Room #2 - \"#1\": 3 #km", "from,to,cost\n# in km, roughly\n#1,Room #2,3"],
        ),
        ("A>B 1, B>A 1", &["A - B", "A-B", "A,B"]),
        ("1>2 1, 2>1 1", &["1 - 2", "1-2", "1 2 1"]),
        ("Room 1>Room 2 1, Room 2>Room 1 1", &["Room 1 - Room 2"]),
        (
            "Arad>Cluj-Napoca 5, Cluj-Napoca>Arad 5",
            &["Cluj-Napoca - Arad: 5", "Cluj-Napoca,Arad,5", "Cluj-Napoca - Arad 5"],
        ),
        (
            "El Puerto>Ñandú 4, Ñandú>El Puerto 4",
            &["El  Puerto - Ñandú: 4", "El Puerto,N\u{303}andu\u{301},4"],
        ),
    ];
    for (wanted, texts) in groups {
        for text in texts {
            assert_eq!(
                Graph::read(text).map(|file| (ways(&file.graph), file.warnings)),
                Ok((wanted.to_owned(), vec![])),
                "{text}"
            );
        }
    }
}

#[test]
fn every_format_gives_the_same_graph() {
    let own =
        graph("start: S\ngoal: G\nS - A: 2\nS - G: 7\nA - G: 1.5\nh(S) = 3\nh(A) = 1\nh(G) = 0");
    for text in [
        "Inicio: S\nMETA: g\nS-A 2\nS-G 7\nA-G 1,5\nh(S)=3, h(A)=1; H(G): 0",
        "start: S,,\ngoal: G,,\nfrom,to,cost\nS,A,2\nS,G,7\nA,G,1.5\nh(S) = 3\nh(A) = 1\nh(G) = 0",
        "start: S\ngoal: G\n;S;A;G\nS;0;2;7\nA;2;-;1,5\nG;7;1,5;\nh(S) = 3\nh(A) = 1\nh(G) = 0",
        "import heapq\ngraph = {\n  'S': {'A': 2, 'G': 7},  # two\n  'A': [('S', 2), ('G', 1.5)],\n  \"G\": [(7, 'S'), (1.5, 'A')],\n}\nheuristic = {'S': 3, 'A': 1, 'G': 0}\nstart = 'S'\ngoal = 'G'\ndef f(start=1):\n    goal = {1: 2}\n",
        r#"{"start": "S", "goal": ["G"], "graph": {"S": {"A": 2, "G": 7}, "A": {"S": 2, "G": 1.5}, "G": {"S": 7, "A": 1.5}}, "h": {"S": 3, "A": 1, "G": 0}}"#,
        "// roads\nstrict graph roads {\n  start=S; node [shape=circle]\n  S [label=\"S\\nh=3\"]; A [h=1]; G [h=0, shape=doublecircle]\n  S -- A [label=2]\n  S -- G [weight=\"7\"]; subgraph { A -- G [label=\"1.5\"] }\n}",
    ] {
        let opened =
            Opened::read(text.as_bytes()).unwrap_or_else(|cause| panic!("{text}: {cause}"));
        assert_eq!(
            (opened.world.to_string(), opened.warnings),
            (own.to_string(), vec![]),
            "{text}"
        );
    }
    for text in [
        "Origen;Destino;Distancia\n1;2;3\n2;3;1",
        "sep=;\nfrom;to;cost\n1;2;3\n2;3;1",
        ",from,to,cost\n,1,2,3\n,2,3,1",
        ",,1,2,3\n,1,0,3,0\n,2,3,0,1\n,3,0,1,0",
        "weight\tsource\ttarget\n3\t1\t2\n1\t2\t3",
        ",1,2,3\n1,0,3,0\n2,3,0,1\n3,0,1,0",
    ] {
        let opened = Opened::read(text.as_bytes()).unwrap();
        assert_eq!(
            opened.world.graph().map(|graph| ways(graph)).as_deref(),
            Some("1>2 3, 2>1 3, 2>3 1, 3>2 1"),
            "{text}"
        );
    }
    assert_eq!(ways(&graph(",FARO,ARENAL\nArenal,2,0\nFaro,0,0")), "ARENAL>FARO 2");
    assert!(Opened::read(b"A,B,3\nB,C,1").unwrap().world.is_graph());
    assert_eq!(ways(&graph("digraph { a -> {b c} -> d }")), "a>b 1, a>c 1, b>d 1, c>d 1");
}

#[test]
fn a_fault_is_told_with_its_line() {
    let deep = format!("g = {}", "{".repeat(100_000));
    for (text, line, cause) in [
        ("A - B: 1\nB - C: -2", 2, "negative"),
        ("A B -2", 1, "negative"),
        ("A - B: 1\n\nh(C) = 2", 3, "called “C”"),
        ("start: X\nA - B", 1, "called “X”"),
        ("A - B: 1\nB -> A: 2", 2, "but 1 on line 1"),
        ("A - B: 1,500", 1, "decimals or thousands"),
        ("A - B: far", 1, "not a number"),
        ("A - B: inf", 1, "not a number"),
        ("A - B: 1e99", 1, "too large"),
        ("A - B - C", 1, "not an edge"),
        ("A,B,1,5", 1, "not an edge"),
        ("A - B\nh(A) = 1\nh(A) = 2", 3, "another value"),
        ("A - B\nat(A) = 1", 2, "not a position"),
        (",A,B\nA,0,1\nC,1,0", 3, "no column"),
        (",A,B\nC,0,1\nB,1,0", 2, "no column"),
        (",A,B\nA,0,far\nB,1,0", 2, "not a number"),
        ("from,to,cost\nA,B,1\nTotal,,1", 3, "a total"),
        ("g = {'A': {'B': 1},\n 'B': {'A': 1}", 2, "bracket"),
        ("graph {\n a -- b [label=-1]\n}", 2, "negative"),
        (&deep, 1, "not expected"),
    ] {
        let error = Graph::read(text).unwrap_err();
        assert!(
            error.line == Some(line) && error.to_string().contains(cause),
            "{text:.40}: {error}"
        );
    }
    let many = String::from_iter((0..=50_000).map(|pair| format!("a{pair} b{pair} 1\n")));
    assert!(Graph::read(many).unwrap_err().to_string().contains("at most 100000 nodes"));
    assert!(
        Graph::read(b"A - B\nCa\xf1a - B")
            .unwrap_err()
            .to_string()
            .starts_with("Line 2: It is not text in UTF-8")
    );
}

#[test]
fn what_looks_like_a_slip_gets_a_warning() {
    for (text, warning) in [
        ("a - B\nA - B", "differ only in case"),
        ("from,to,cost\nA,B,\nB,C,2", "cost is blank"),
        ("Roads of the island,,\n,,\nfrom,to,cost\nA,B,2", "above the headings"),
        ("Roads 2026\n,A,B\nA,0,2\nB,2,0", "above the headings"),
        ("A - B\nB - C\nh(A) = 1", "no value for B, C"),
        ("A - B\nh1(A) = 1\nh1(B) = 0", "no table called h"),
        ("Far Town - B: 1\nA - Far Town 3", "put a colon"),
        (",A,B,C\nA,0,1,2\nB,,0,3\nC,,,0", "half of the matrix"),
    ] {
        let warnings = Graph::read(text).unwrap().warnings;
        assert!(
            warnings.len() == 1 && warnings[0].to_string().contains(warning),
            "{text}: {warnings:?}"
        );
    }
    for sample in Sample::GRAPHS {
        assert_eq!(Graph::read(sample.world().to_string()).unwrap().warnings, []);
    }
}

#[test]
fn a_broken_maze_is_still_told_as_a_maze() {
    for text in ["S.x\n..G", "title: Mine\nS.?\n..G", "hello world", "0,1,0\n1,x,0\n0,0"] {
        let as_maze = paso::Maze::read(text).map(drop).map_err(|error| error.message());
        assert_eq!(Opened::read(text.as_bytes()).map(drop), as_maze, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_is_written_reads_back_whatever_its_names(mut graph in any_graph(), names in prop::collection::vec("[a-c1-2 ,;:=#\"'()<>.→\\\\{-]{1,7}|start|h\\(a\\)|=1\\+1", 3)) {
        for name in &names {
            let _ = graph.rename(graph.nodes().next_back().unwrap(), name);
        }
        graph.set_title(&names[0]);
        graph.put(graph.start().unwrap(), egui::pos2(-1.5, 0.25));
        for &export in Export::VARIANTS {
            let (bytes, lost) = export.write(&graph);
            let read = Graph::read(&bytes).map(|file| file.graph);
            let read = read.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&bytes)));
            if lost.is_empty() {
                prop_assert_eq!(read.to_string(), graph.to_string());
            } else {
                prop_assert_eq!(read.edges().len(), graph.edges().len());
            }
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "(graph \\{|g = \\{|from,to\n|,a,b\n|)([ab1é ,;:=#\"'(){}\\[\\]\n\t→“\\\\-]|h\\(|at\\(|->|start){0,40}") {
        if let Ok(file) = Graph::read(&text) {
            prop_assert_eq!(graph(&file.graph.to_string()), file.graph);
        }
    }
}
