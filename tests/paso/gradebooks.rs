//! From the school's class list back to its gradebook, with feedback, by the commands.

use std::fs;
use std::io::{Cursor, read_to_string};
use std::path::PathBuf;

use paso::Lang;
use paso::files::zipped;
use paso::homework::list::{Choices, Gradebook, Table};
use paso::homework::{HandIn, Homework, Marks, Scores, Status};
use paso::notebook::Ticket;
use paso::question::Answer;
use tempfile::TempDir;

use crate::commands::{Ran, within};
use crate::homework::{mark, ticket};
use crate::rosters::list_file;
use crate::support::{give, give_right, notebook, roster_in, roster_of, total};

/// Three points for Paso to mark, and two for the teacher.
pub const QUIZ: &str = r#"# Tarea de búsqueda

```paso
ask = "move"
id = "move"
maze = "wall"
```

```paso
ask = "choice"
id = "choice"
prompt = "¿Cuál es la lista de la búsqueda en anchura?"
choices = ["Una pila", "Una cola"]
reasons = ["Una pila da la búsqueda en profundidad.", ""]
answer = 2
points = 2
```

```paso
ask = "text"
id = "why"
prompt = "¿Por qué?"
points = 2
```
"#;

pub fn answered(copy: &str, is_right: bool, words: &str) -> String {
    let mut own = notebook(copy);
    if is_right {
        give_right(&mut own, "move");
    } else {
        give(&mut own, "move", Answer::Move { dx: 99, dy: 99, dir: paso::Dir::Up });
    }
    give(&mut own, "choice", Answer::Choice(2));
    give(&mut own, "why", Answer::Text(words.to_owned()));
    own.write().unwrap()
}

pub fn unzipped(zip: &[u8]) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let all = 0..zip.len();
    let file = |index| {
        let name = zip.name_for_index(index).unwrap().unwrap().into_owned();
        (name, read_to_string(zip.by_index(index).unwrap()).unwrap_or_default())
    };
    all.map(file).collect()
}

struct Class(TempDir, String);

impl Class {
    /// Ana hands in right answers, José gets the move wrong, and nobody else hands in.
    fn of(list: &str, flags: &str) -> Self {
        let class = Self(TempDir::new().unwrap(), list.to_owned());
        fs::write(class.path("quiz.md"), QUIZ).unwrap();
        fs::write(class.path(list), list_file(list).bytes).unwrap();
        class.run(&format!("assign quiz.md --roster {list} --out set.zip {flags}"));
        let copies = unzipped(&class.bytes("set.zip")).into_iter().zip([true, false]);
        let back =
            copies.map(|((name, copy), is_right)| (name, answered(&copy, is_right, "<b>=1+1")));
        let mut back = Vec::from_iter(back);
        if let Some((folder, _)) = back[0].0.split_once("_file/") {
            back.push((format!("{folder}_onlinetext/onlinetext.html"), "<p>Hola</p>".to_owned()));
        }
        fs::write(class.path("back.zip"), zipped(&back)).unwrap();
        class
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    fn run(&self, words: &str) -> Ran {
        let ran = within(self.0.path(), words);
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran
    }

    fn mark(&self, flags: &str) -> Ran {
        within(
            self.0.path(),
            &format!("mark back.zip --original quiz.md --roster {} {flags}", self.1),
        )
    }

    fn cells(&self, name: &str) -> Vec<Vec<String>> {
        let table = Table::read(self.bytes(name).into(), None).unwrap();
        table.lines.into_iter().map(|line| line.cells).collect()
    }

    /// Each cell that differs from the list's, after its row and column from 0.
    fn changes(&self, name: &str) -> Vec<String> {
        let (old, new) = (self.cells(&self.1), self.cells(name));
        assert_eq!(old.len(), new.len());
        let mut changes = Vec::new();
        for (row, (old, new)) in old.iter().zip(new).enumerate() {
            let cell =
                |cells: &[String], column: usize| cells.get(column).cloned().unwrap_or_default();
            let columns =
                (0..old.len().max(new.len())).filter(|&own| cell(old, own) != cell(&new, own));
            changes.extend(columns.map(|column| format!("{row},{column} {}", cell(&new, column))));
        }
        changes
    }
}

/// How Moodle's importer of feedback files finds a file's participant and its plugin.
fn participant_of(path: &str) -> Option<u32> {
    let parts = Vec::from_iter(path.split('/').next()?.splitn(5, '_'));
    (parts.get(2..4)? == ["assignsubmission", "file"]).then(|| parts[1].parse().ok())?
}

#[test]
fn moodles_worksheet_in_spanish_comes_back_with_marks_and_its_folders_with_feedback() {
    let class = Class::of("moodle-worksheet-es.csv", "--moodle");
    let folders = |name| {
        Vec::from_iter(unzipped(&class.bytes(name)).iter().map(|own| participant_of(&own.0)))
    };
    assert_eq!(folders("set.zip"), [4711, 4712, 4713].map(Some));

    let ran = class.mark("--gradebook out.csv --feedback pages.zip");
    assert!(
        ran.err.contains("Name: B “Nombre completo”") && ran.err.contains("scaled to 10"),
        "{}",
        ran.err
    );
    assert!(
        ran.err.contains("Question 3 is yours to score") && !ran.out.contains("times"),
        "{}",
        ran.out
    );
    assert_eq!(
        class.changes("out.csv"),
        ["1,4 10", "1,9 3 de 3.", "2,4 6,67", "2,9 2 de 3. Pregunta 1: 0 de 1."]
    );
    let [old, new] =
        [&*class.1, "out.csv"].map(|name| String::from_utf8(class.bytes(name)).unwrap());
    assert_eq!([0, 3].map(|row| old.lines().nth(row)), [0, 3].map(|row| new.lines().nth(row)));

    assert_eq!(folders("pages.zip"), [4711, 4712].map(Some));
    let (_, page) = unzipped(&class.bytes("pages.zip")).remove(1);
    let own = notebook(&unzipped(&class.bytes("set.zip"))[1].1);
    let right = crate::support::examples(&own, "move")[0].in_words().text(Lang::Es);
    for words in [
        "lang=\"es\"",
        "José Pérez",
        "Tu nota: 2 de 3",
        "99",
        &right,
        "Por qué</h4>",
        "&lt;b&gt;=1+1",
    ] {
        assert!(page.contains(words), "no {words} in {page}");
    }
}

#[test]
fn canvas_gets_its_own_columns_and_no_new_one() {
    let class = Class::of("canvas.csv", "");
    assert_eq!(class.mark("--gradebook out.csv --feedback pages").code, 0);
    assert_eq!(class.changes("out.csv"), ["2,5 9", "3,5 6"]);
    assert!(
        class
            .bytes("out.csv")
            .starts_with(b"Student,ID,SIS User ID,SIS Login ID,Section,HW (77)\n    Points")
    );
    assert!(class.path("pages/Pérez José 20230013 - quiz - retroalimentación.html").exists());

    let two =
        String::from_utf8(class.bytes("canvas.csv")).unwrap().replace("(77)", "(77),Lab (78)");
    fs::write(class.path("canvas.csv"), two.replace("9.00", "9.00,5.00").replace("1,\n", "1,,\n"))
        .unwrap();
    let asked = class.mark("--gradebook two.csv");
    assert!(asked.code == 2 && asked.err.contains("F “HW (77)”, G “Lab (78)”"), "{}", asked.err);
    assert!(
        class.mark("--gradebook two.csv --mark-column Student").err.contains("who each student is")
    );
    assert!(!class.path("two.csv").exists());
    class.mark("--gradebook two.csv --mark-column g");
    assert_eq!(class.changes("two.csv"), ["2,6 5", "3,6 3.33"]);
}

#[test]
fn a_workbook_comes_back_with_its_formats_formulas_and_other_sheets() {
    for (ending, formula) in [("xlsx", "SUM(D4:D6)"), ("ods", "SUM([.D4:.D6])")] {
        let (class, out) = (Class::of(&format!("plain.{ending}"), ""), format!("out.{ending}"));
        let ran = class.mark(&format!("--gradebook {out} --feedback-lang en"));
        assert!(ran.code == 0 && ran.err.contains("sheet “Group A”"), "{}", ran.err);
        // What formulas gave is left for the spreadsheet to work out again.
        let changes =
            Vec::from_iter(class.changes(&out).into_iter().filter(|own| !own.ends_with(' ')));
        assert_eq!(
            changes,
            [
                "1,5 comment",
                "2,3 20",
                "2,5 3 of 3.",
                "3,3 13.33",
                "3,5 2 of 3. Question 1: 0 of 1."
            ],
            "{ending}"
        );
        let (old, new) = (unzipped(&class.bytes(&class.1)), unzipped(&class.bytes(&out)));
        assert!(
            old.iter().filter(|own| own.0.ends_with("styles.xml")).all(|own| new.contains(own))
        );
        assert!(new.iter().any(|own| own.1.contains(formula)));
        assert_eq!(
            Table::read(class.bytes(&out).into(), Some(1)).unwrap().lines[2].cells,
            ["Eva Soto"]
        );

        assert!(
            class
                .mark(&format!("--gradebook x.{ending} --mark-column Doubled"))
                .err
                .contains("E4 holds a formula")
        );
        class.mark("--gradebook out.csv --comment-column none");
        assert_eq!(class.changes("out.csv"), ["2,3 20", "3,3 13.33"]);
    }
}

#[test]
fn flags_correct_the_reading_and_the_json_tells_it() {
    let class = Class::of("cuenta.csv", "");
    let set = |flags: &str| {
        let ran =
            class.run(&format!("assign quiz.md --roster cuenta.csv --out again --json {flags}"));
        serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()
    };
    assert_eq!(set("")["list"]["number_column"], "B");
    let other = set("--number-column No. --skip-row 2");
    assert_eq!(
        (&other["students"][0]["number"], &other["list"]["left_out"][0]),
        (&"2".into(), &2.into())
    );
    assert_eq!(set("--number-column none")["students"][0]["number"], "");
    assert!(
        class.mark("--out m.csv --name-column Apodo").err.contains("A “No.”, B “Número de cuenta”")
    );
    assert!(class.mark("--gradebook cuenta.csv").err.contains("will not write over it"));
}

fn scored_class(list: &str) -> (Homework, Marks, Vec<String>) {
    let homework = Homework::new(&notebook(QUIZ)).unwrap();
    let students = roster_of(list).unwrap().students;
    let files = Vec::from_iter(
        students.iter().map(|own| answered(&homework.copy_for(own).unwrap(), true, "Así")),
    );
    let marks = mark(&homework, &Vec::from_iter(files.iter().map(|own| ("x", &**own))), list);
    (homework, marks, files)
}

#[test]
fn a_sheet_keeps_its_separator_and_decimal_sign_and_words_stay_text() {
    let moodle =
        "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 7,Ana,,5.00,\n";
    for (list, expected) in [
        (
            "Nombre;Nota\r\n\r\nAna;\r\n",
            "Nombre;Nota;comment\r\n\r\nAna;4,5;\"4.5 of 5. <i>;'=A1. Question 3: 1.5 of 2.\"\r\n",
        ),
        ("Ana", "Ana,4.5,4.5 of 5. <i>;'=A1. Question 3: 1.5 of 2."),
        (
            moodle,
            &moodle.replace(",,5.00,", ",4.5,5.00,4.5 of 5. &lt;i&gt;;'=A1. Question 3: 1.5 of 2."),
        ),
    ] {
        let ((_, mut marks, _), mut scores) = (scored_class(list), Scores::default());
        scores.set(&marks.rows[0], "why", Some(1.5), "");
        scores.set(&marks.rows[0], Scores::WHOLE, None, "<i>;=A1");
        marks.score(&scores);
        let roster = roster_of(list).unwrap();
        let written =
            Gradebook::of(&roster, &Choices::default(), "").write(&marks, Lang::En, "csv");
        assert_eq!(String::from_utf8(written.unwrap()).unwrap(), expected);
    }
}

#[test]
fn the_teachers_marks_survive_late_work_and_a_corrected_list() {
    let ((homework, mut marks, files), mut scores) = (scored_class("Ana\nEva"), Scores::default());
    assert_eq!(marks.out_of.to_f64(), 3.0);
    scores.set(&marks.rows[0], "why", Some(1.5), "Bien");
    scores.set(&marks.rows[0], "move", Some(0.5), "");
    marks.score(&scores);
    assert_eq!((marks.out_of.to_f64(), total(&marks.rows[0])), (5.0, Some(4.0)));
    assert!(
        marks.rows[1].final_mark().is_none()
            && homework.feedback(&marks, &marks.rows[1], Lang::En).is_none()
    );
    let fixture =
        Scores::read(include_str!("../fixtures/scores-format-1.json"), &homework).unwrap();
    assert_eq!(fixture.get(&marks.rows[0], "why"), scores.get(&marks.rows[0], "why"));
    assert!(Scores::read(&scores.write(&homework), &crate::homework::homework()).is_err());

    let scores = &mut Scores::read(&scores.write(&homework), &homework).unwrap();
    let late = answered(&homework.copy_for(&ticket("Ana")).unwrap(), true, "De otro modo");
    let mut marks =
        mark(&homework, &[("a", &late), ("b", &files[0])], "Number,Name\n7001,Eva\n7002,Ana");
    assert_eq!(total(&marks.rows[1]), None);
    marks.score(scores);
    assert_eq!((total(&marks.rows[1]), &*marks.rows[1].counting().unwrap().file), (Some(4.0), "b"));
    scores.choose(&marks.rows[1], 0);
    marks.score(scores);
    assert_eq!(total(&marks.rows[1]), Some(4.0));
    assert!(
        marks.rows[1]
            .notes
            .last()
            .unwrap()
            .to_string()
            .contains("changed since you marked it, in question 3.")
    );
}

#[test]
fn homework_set_from_a_misread_list_is_matched_to_its_corrected_row() {
    let homework = Homework::new(&notebook(QUIZ)).unwrap();
    // As format 1's release read each list's second student.
    for (list, name, number, twin) in [
        ("titlename.csv", "2", "", 0),
        ("cuenta.csv", "José Peña", "2", 0),
        ("forename.csv", "Núñez", "", 2),
        ("sci.csv", "José Peña", "2.02401E+11", 0),
        ("canvas.csv", "Pérez, José", "5002", 0),
    ] {
        let set = Ticket { name: name.into(), number: number.into(), twin };
        let done = answered(&homework.copy_for(&set).unwrap(), true, "");
        let marked = homework.mark(HandIn { file: "x".into(), bytes: Ok(done.into()) });
        let marks = homework.gather(vec![marked], Some(&roster_in(&list_file(list)).unwrap()));
        let row = &marks.rows[1];
        assert_eq!((row.status, total(row)), (Status::Marked, Some(3.0)), "{list}");
        assert!(row.name.contains("José") && row.notes[0].to_string().contains("It was set for"));
    }
    let namesake = Ticket { name: "Ana Gil".into(), number: "7009".into(), twin: 0 };
    let done = answered(&homework.copy_for(&namesake).unwrap(), true, "");
    assert_eq!(
        mark(&homework, &[("x", &done)], "ID,Name\n7001,Ana Gil").rows[1].status,
        Status::Unlisted
    );
}

#[test]
fn moodles_folder_says_whose_an_unsigned_file_is() {
    let (homework, done) = (Homework::new(&notebook(QUIZ)).unwrap(), answered(QUIZ, true, ""));
    let list = "Identifier,Full name\nParticipant 7,Ana Gil\nParticipant 8,Ana Gil";
    let marks = mark(&homework, &[("Ana Gil_8_assignsubmission_file/quiz.md", &done)], list);
    assert_eq!(
        Vec::from_iter(marks.rows.iter().map(|own| (&*own.number, total(own)))),
        [("7", None), ("8", Some(3.0))]
    );
}

#[test]
fn every_kind_of_question_has_feedback_with_its_right_answer() {
    for original in [
        include_str!("../fixtures/release-1/every-kind.md"),
        include_str!("../../docs/examples/search-sheet.md"),
    ] {
        let mut own = notebook(original);
        let (homework, mut wrong) = (Homework::new(&own).unwrap(), 0);
        for cell in own.document.clone().questions().filter(|cell| cell.exercise().is_none()) {
            let task =
                cell.activity.question.as_ref().unwrap().ask.set(own.setup(cell).as_ref()).unwrap();
            if let Ok(Some([_, answer])) = task.examples() {
                own.give(cell, answer);
                wrong += 1;
            }
        }
        let marks = mark(&homework, &[("x", &own.write().unwrap())], "");
        let page = homework.feedback(&marks, &marks.rows[0], Lang::En).unwrap();
        assert!(wrong > 5 && page.matches("right answer</h4>").count() == wrong, "{wrong} {page}");
        let is_choice = |cell: &&paso::notebook::Cell| !cell.wording.choices.is_empty();
        let choices = own.document.questions().filter(is_choice).count();
        assert!(page.matches("Why</h4>").count() >= wrong - choices, "{page}");
    }
}

#[test]
fn a_page_holds_the_notebook_as_text_and_no_answers() {
    use base64::Engine;
    let class = Class::of("cuenta.csv", "");
    fs::write(class.path("quiz.md"), QUIZ.replace("¿Por qué?", "--></script>")).unwrap();
    fs::write(class.path("paso.html"), include_str!("../../web/page.html")).unwrap();
    class.run("page quiz.md --paso paso.html --out lesson.html");
    class.run("page quiz.md --paso lesson.html --out work.html --homework");
    let page = String::from_utf8(class.bytes("work.html")).unwrap();
    let held = page.split("\"notebook\" content=\"").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(page.replace(held, ""), include_str!("../../web/page.html"));
    let decoded = |part| {
        String::from_utf8(base64::engine::general_purpose::STANDARD.decode(part).unwrap()).unwrap()
    };
    let [name, text] = &Vec::from_iter(held.split(' ').map(decoded))[..] else { panic!("{held}") };
    assert!(
        name == "quiz - homework.md" && text.contains("--></script>") && !text.contains("answer =")
    );
    assert!(
        within(class.0.path(), "page quiz.md --paso quiz.md --out x.html")
            .err
            .contains("not a whole paso.html")
    );
}

#[test]
fn a_student_who_joins_the_list_moves_nobodys_mark() {
    let (homework, _, files) = scored_class("No.,Nombre\n1,Juan García\n2,María García");
    let later = "No.,Nombre\n1,Eva Abad\n2,Juan García\n3,María García";
    let marks = mark(&homework, &[("juan", &files[0]), ("maría", &files[1])], later);
    assert_eq!(
        Vec::from_iter(marks.rows.iter().map(|row| row.files().concat())),
        ["", "juan", "maría"]
    );
}

#[test]
fn a_mark_for_missing_work_follows_its_student_and_is_pointed_out_when_work_comes() {
    let (list, mut scores) = ("Name,Email\nAna,a@x.test", Scores::default());
    let (homework, _, files) = scored_class(&list.replace("Ana", "Ana Gil"));
    scores.set(&mark(&homework, &[], list).rows[0], Scores::WHOLE, Some(0.0), "");
    let mut marks = mark(&homework, &[("late", &files[0])], &list.replace("Ana", "Ana Gil"));
    marks.score(&scores);
    assert_eq!(total(&marks.rows[0]), Some(0.0));
    assert!(
        marks
            .lacks()
            .iter()
            .any(|own| own.to_string().contains("since you gave a mark to: Ana Gil"))
    );
}

#[test]
fn the_column_for_marks_is_taken_only_where_it_is_plain() {
    for (list, told) in [
        ("Nombre,Tarea 1,Tarea dos,Calificación final\nAna,,,", "Which column"),
        ("Nombre,Institución,Tarea:Tarea 1 (Real),Tarea:Tarea 2 (Real)\nAna,,-,-", "go in D"),
        ("Nombre,Tareas,\n,Tarea 1,Tarea 2\nAna,7,", "go in C “Tarea 2”"),
        ("Nombre,Calif.\nAna,", "as points"),
        ("Nombre,Nota (0-10)\nAna,", "scaled to 10"),
        ("Nombre,Nota (20 pts)\nAna,", "scaled to 20"),
        ("Identifier,Full name,Grade,Scale\nParticipant 7,Ana,,Fail", "not by a scale"),
    ] {
        let roster = roster_of(list).unwrap();
        let account = Gradebook::of(&roster, &Choices::default(), "Tarea 2").account();
        let account = account.unwrap_or_else(|question| question).to_string();
        assert!(account.contains(told), "{list}: {account}");
    }
    let (list, choices) = (
        "Name,Tarea 2\nAna,EX",
        Choices {
            columns: [(paso::homework::list::Use::Mark, vec![1])].into(),
            ..Choices::default()
        },
    );
    let covered =
        Gradebook::of(&roster_of(list).unwrap(), &choices, "").covers(&scored_class(list).1);
    assert!(covered.unwrap().to_string().contains("replaced: 1 (2)"));
}
