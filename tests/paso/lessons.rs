//! Lesson files: the built-in ones, and whatever a teacher may write.

use std::fs;

use paso::files::read_notebook;
use paso::notebook::course::{self, COURSE};
use paso::notebook::{Content, Edit, Markup, Notebook, Part, Template, check, compare_twins};
use paso::question::{Answer, Attempt};
use paso::{Lang, Maze};
use proptest::prelude::*;
use strum::VariantArray;

use crate::support::{any_maze, fenced, named, notebook, seeded};

fn faults(markdown: &str) -> Vec<String> {
    check(&notebook(markdown)).faults.iter().map(|fault| fault.message.to_string()).collect()
}

fn sources(notebook: &Notebook) -> Vec<(Markup, String)> {
    notebook.document.parts().into_iter().map(|part| (part.kind, part.source)).collect()
}

#[test]
fn built_in_twins_match_part_for_part() {
    for lesson in course::all() {
        let [mut english, spanish] = [Lang::En, Lang::Es].map(|lang| lesson.notebook(lang));
        english.translate(Lang::Es);
        assert_eq!(sources(&english), sources(&spanish), "{}", lesson.name);
        english.translate(Lang::En);
        assert_eq!(english, lesson.notebook(Lang::En));
    }
}

#[test]
fn each_lesson_opens_with_something_to_do_and_has_notes_and_credit() {
    for (lesson, &lang) in
        COURSE.iter().flat_map(|lesson| Lang::VARIANTS.iter().map(move |lang| (lesson, lang)))
    {
        let blocks = lesson.notebook(lang).document.blocks.clone();
        let first_cell = blocks.iter().position(|block| block.cell().is_some()).unwrap();
        let before = blocks[..first_cell].iter().filter(|block| block.part.kind == Markup::Text);
        assert!(
            before.map(|block| block.part.source.len()).sum::<usize>() < 300,
            "{}",
            lesson.name
        );
        assert!(blocks.iter().any(|block| matches!(block.content, Content::Notes(_))));
        let credit = &blocks.last().unwrap().part.source;
        assert!(credit.contains("### Source") || credit.contains("### Fuente"), "{credit}");
    }
}

#[test]
fn each_lesson_is_in_one_unit_and_keeps_its_number() {
    let mut names = Vec::from_iter(course::in_order().map(|lesson| lesson.name));
    names.retain(|name| !name.starts_with("homework"));
    names.sort_unstable();
    assert_eq!(names, Vec::from_iter(COURSE.iter().map(|lesson| lesson.name)));
    for (number, lesson) in (1..).zip(COURSE) {
        assert!(lesson.name.starts_with(&format!("{number:02}-")));
    }
}

#[test]
fn every_template_works_as_it_comes() {
    let mut lab = course::LAB.notebook(Lang::Es);
    for template in Template::all(Lang::Es) {
        let part = template.part(&lab.document, |_| false, Lang::Es);
        lab.edit(Edit::Insert(1, part));
    }
    let report = check(&lab);
    assert_eq!((report.cells, report.questions, report.faults), (37, 22, Vec::new()));
}

#[test]
fn a_fault_names_its_line_and_spares_the_other_cells() {
    let good = fenced(&["show = 'astar'", "maze = 'wall'"]);
    for (lines, fault) in [
        (&["show = 'astar'", "mase = 'wall'"][..], "Line 5: There is no key “mase”"),
        (&["show = astar"], "Line 4: This is not valid TOML"),
        (&["show = “astar”"], "Line 4: These quotes are curly"),
        (&["show = 'astar'", "maze = 'wal'"], "Line 5: There is no maze called “wal”"),
        (&["show = 'astar'", "maze = '''", "S.#", ".?G", "'''"], "Line 7, column 2"),
        (
            &["show = 'astar'", "maze = 'wall'", "step = -1"],
            "Line 6: That is not a value for “step”",
        ),
        (&["show = 'astar'", "maze = 'wall'", "flee = true"], "Line 6: “flee” does nothing"),
        (&["ask = 'costs'", "maze = 'wall'"], "Line 4: A question needs an id"),
    ] {
        let markdown = format!("# Title\n\n{}{good}", fenced(lines));
        let found = faults(&markdown);
        assert!(found.len() == 1 && found[0].starts_with(fault), "{lines:?}: {found:?}");
        assert_eq!(notebook(&markdown).document.cells().count(), 1);
    }
}

#[test]
fn the_check_catches_what_would_fail_in_class() {
    let challenge = |maze, more| {
        fenced(&["ask = 'challenge'", "id = 'c'", "goal = 'trap'", "most = 1", maze, more])
    };
    let run = fenced(&["show = 'astar'", "id = 'a'", "maze = 'wall'"]);
    for (markdown, fault) in [
        (challenge("maze = 'pocket'", ""), "meets the challenge before anything is changed"),
        (String::new(), "The file is empty"),
        (fenced(&["show = 'city'", "maze = 'island'"]), "reach"),
        (challenge("maze = 'S..G'", ""), "No solution to this challenge was found"),
        (
            challenge("maze = 'field'", "solution = [[0, 0]]"),
            "The model answer is marked wrong: (0,0)",
        ),
        (
            fenced(&["ask = 'next-cell'", "id = 'n'", "maze = 'wall'", "step = 13"]),
            "Its step is too late",
        ),
        (fenced(&["show = 'astar'", "maze = '..G'"]), "start"),
        (format!("It costs [9](#a.cost).\n\n{run}"), "The text says “9”, but the run gives “8”"),
    ] {
        let found = faults(&markdown);
        assert!(found.len() == 1 && found[0].contains(fault), "{markdown}: {found:?}");
    }
    assert_eq!(faults(&format!("It costs [8](#a.cost).\n\n{run}")), [""; 0]);
}

#[test]
fn the_check_warns_of_a_question_that_cannot_be_got_wrong_and_of_a_partial_key() {
    let warnings = |lesson: &Notebook| {
        let report = check(lesson);
        assert_eq!(report.faults, []);
        Vec::from_iter(report.warnings.iter().map(|warning| warning.message.to_string()))
    };
    let released = warnings(&course::EARLIER[0].notebook(Lang::En));
    assert!(released.len() == 2 && released[0].contains("cannot be got wrong"), "{released:?}");
    assert!(released[1].contains("only “(4,3)”, but “(4,3) or (5,1) or "), "{released:?}");
    for keys in [
        "ask = 'search'\nmaze = 'S..G'",
        "ask = 'challenge'\ngoal = 'catch'\nchange = 'remove-walls'\nmost = 1\nmaze = 'S#G'",
    ] {
        assert_eq!(warnings(&notebook(&fenced(&["id = 'q'", keys]))).len(), 1, "{keys}");
    }
}

#[test]
fn twins_may_differ_only_in_their_words() {
    let choice = |prompt, answer| {
        fenced(&["ask = 'choice'", "id = 'q'", prompt, "choices = [1, 2]", answer])
    };
    let differ = |twin: &str| {
        let own = notebook(&choice("prompt = 'Which?'", "answer = 1"));
        compare_twins(&own.document, &notebook(twin).document).is_some()
    };
    let same = choice("prompt = '¿Cuál?'", "answer = 1");
    assert!(!differ(&same));
    assert!(differ(&choice("prompt = '¿Cuál?'", "answer = 2")));
    assert!(differ(""));
    assert!(differ(&(same + &*fenced(&["show = 'astar'", "maze = 'wall'"]))));
}

#[test]
fn a_lesson_opens_as_windows_saves_it() {
    let clean = include_str!("../../lessons/es/02-a-star.md");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("año 2").join("Lección ñ.md");
    fs::create_dir(path.parent().unwrap()).unwrap();
    let crlf = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    for bytes in
        [crlf.as_bytes().to_vec(), crlf.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        fs::write(&path, bytes).unwrap();
        assert_eq!(read_notebook(&path).unwrap().notebook, notebook(clean));
    }
}

#[test]
fn a_lesson_reads_mazes_only_from_its_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("own");
    fs::create_dir_all(own.join("mazes")).unwrap();
    let outside = folder.path().join("outside.maze");
    for path in [&outside, &own.join("mazes/inside.maze")] {
        fs::write(path, "S.G").unwrap();
    }
    let mut refused = vec![
        "../outside.maze",
        "mazes/../../outside.maze",
        "..\\outside.maze",
        outside.to_str().unwrap(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, own.join("link.maze")).unwrap();
        refused.push("link.maze");
    }
    let open = |name: &str| {
        fs::write(own.join("a.md"), fenced(&["show = 'astar'", &format!("maze = '{name}'")]))
            .unwrap();
        read_notebook(&own.join("a.md")).unwrap().notebook
    };
    for name in refused {
        let fault = open(name).document.blocks[0].faults[0].message.to_string();
        assert!(fault.contains("own folder"), "{name}: {fault}");
    }
    // Once saved, it needs the file no more.
    let saved = notebook(&open("mazes/inside.maze").write().unwrap());
    assert_eq!(
        saved
            .document
            .cells()
            .next()
            .unwrap()
            .ground
            .as_ref()
            .unwrap()
            .setup
            .world
            .maze()
            .unwrap()
            .width(),
        3
    );
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let saved = notebook("# A").write().unwrap();
    let newer = saved.replace("format 2", "format 3");
    let cause = Notebook::read_alone(newer.as_bytes()).unwrap_err().to_string();
    assert!(cause.contains("newer Paso, in format 3"), "{cause}");
}

#[test]
fn only_mazes_may_make_a_notebook_large() {
    let rows = format!("{}\n", ".".repeat(1500)).repeat(1500);
    assert!(
        Notebook::read_alone(rows.as_bytes()).unwrap_err().to_string().contains("2 MB of text")
    );
    assert_eq!(
        notebook(&fenced(&["show = 'astar'", "maze = '''", &rows, "'''"])).document.cells().count(),
        1
    );
}

#[test]
fn a_student_copy_gives_nothing_away() {
    let graded = [
        "ask = 'choice' # SECRET",
        "id = 'q'",
        "graded = true",
        "prompt = 'Which?'",
        "choices = [1, 2]",
    ];
    let secrets = ["answer = 2", "hint = 'SECRET'", "reasons = ['SECRET', 'SECRET']"];
    let lesson = format!(
        "# A\n\nText <!-- SECRET --> on.\n\n- item <details>SECRET</details>\n\n<DETAILS open>\nSECRET\n\n## SECRET\n</DETAILS>\n\n{}",
        fenced(&[&graded[..], &secrets].concat())
    );
    let copy = notebook(&lesson).write_student_copy().unwrap();
    assert!(!copy.contains("SECRET") && !copy.contains("answer"), "{copy}");
    let report = check(&notebook(&copy));
    assert_eq!((report.questions, report.faults), (1, Vec::new()));
}

#[test]
fn a_shared_maze_changes_in_every_cell_but_a_graded_one() {
    let cell = |verb, id, more| fenced(&[verb, id, "maze = 'm'", more]);
    let mut lesson = notebook(&format!(
        "[?](#b.cost)\n\n{}{}{}{}",
        cell("show = 'astar'", "id = 'a'", ""),
        cell("show = 'next-step'", "id = 'b'", ""),
        cell("ask = 'costs'", "id = 'c'", "graded = true"),
        fenced(&["define = 'm'", "maze = 'wall'"])
    ));
    let document = lesson.document.clone();
    let [a, b, graded] = ["a", "b", "c"].map(|id| document.cell(id).unwrap());
    let (fact, _) = document.blocks[0].proses()[0].facts().next().unwrap();
    let mut setup = lesson.setup(a).unwrap();
    setup.world = named("detour").into();
    lesson.change(a, &setup);
    assert_eq!(
        [b, graded].map(|cell| lesson.setup(cell).unwrap().world.maze().unwrap().width()),
        [4, 7]
    );
    assert_eq!(fact.value(&lesson).unwrap().to_string(), "5");
    assert_eq!(notebook(&lesson.write().unwrap()).work, lesson.work);
    lesson.reset(b);
    assert!(lesson.work.is_empty());
}

#[test]
fn a_stored_choice_follows_its_words_when_they_are_reordered() {
    let lesson = |choices| {
        notebook(&fenced(&["ask = 'choice'", "id = 'q'", "graded = true", "prompt = '?'", choices]))
    };
    let mut answered = lesson("choices = ['a', 'b', 'c']");
    answered.work.answers.insert("q".into(), Attempt::of(Answer::Choice(2)));
    let after =
        |choices| answered.rebased(lesson(choices).document).work.answers["q"].answer.clone();
    assert_eq!(
        ["choices = ['b', 'a']", "choices = ['a', 'B']"].map(after),
        [1, 2].map(Answer::Choice)
    );
}

#[test]
fn four_moves_stay_chosen_after_jump_point_search() {
    let mut lesson = notebook(&fenced(&["show = 'astar'", "maze = 'wall'"]));
    let cell = lesson.document.cells().next().unwrap().clone();
    let mut setup = lesson.setup(&cell).unwrap();
    setup.sides.search.algorithm = paso::Algorithm::Jps;
    for moves in [paso::Moves::Eight, paso::Moves::Four] {
        setup.sides.search.moves = moves;
        lesson.change(&cell, &setup);
        assert_eq!(lesson.setup(&cell).as_ref(), Some(&setup));
    }
}

fn scraps() -> impl Strategy<Value = String> {
    let scraps = [
        "\n",
        "\n\n",
        "```",
        "```paso\n",
        "~~~",
        "<details>",
        "</details>",
        "<summary>",
        "</summary>",
        "<!--",
        "-->",
        "# ",
        "## ",
        "- ",
        "> ",
        "    ",
        "|a|b|\n|-|-|\n",
        "ñ",
        "İ",
        "[x](#a.cost)",
        "[work]",
        "show = 'astar'\n",
        "maze = 'wall'\n",
        "id = 'a'\n",
        "<pre>",
        "\"\"\"",
        "=",
    ];
    prop::collection::vec(prop::sample::select(scraps.to_vec()), 0..14)
        .prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_written_maze_reads_back_the_same(maze in any_maze()) {
        prop_assert_eq!(Maze::read(maze.to_string()).unwrap().maze, maze);
    }

    #[test]
    fn no_markdown_makes_the_reader_panic(text in scraps()) {
        if let Ok(read) = Notebook::read_alone(text.as_bytes()) {
            check(&read);
            prop_assert!(Notebook::read_saved(read.write().unwrap().as_bytes()).is_ok());
        }
    }

    #[test]
    fn nothing_typed_in_a_block_can_harm_the_rest_when_saved(text in scraps(), kind in 0..3_usize) {
        let mut lesson = notebook(&fenced(&["ask = 'costs'", "id = 'kept'", "maze = 'wall'"]));
        let kind = [Markup::Text, Markup::Toml, Markup::Notes { summary: "Notes".into() }][kind].clone();
        lesson.edit(Edit::Insert(0, Part::new(kind, text)));
        let saved = Notebook::read_saved(lesson.write().unwrap().as_bytes()).unwrap();
        prop_assert!(saved.document.cell("kept").is_some());
        prop_assert_eq!(saved.work, lesson.work);
    }
}
