//! Class lists, as spreadsheets save them.

use crate::support::{ROOT, roster_in, roster_of};
use paso::Lang;
use paso::files::hand_out_names;
use paso::homework::ListFile;

pub fn list_file(name: &str) -> ListFile {
    let path = format!("{ROOT}/tests/fixtures/class-lists/{name}");
    ListFile {
        name: name.to_owned(),
        bytes: std::fs::read(path).unwrap().into(),
        ..ListFile::default()
    }
}

fn names(text: &str) -> Vec<String> {
    roster_of(text).unwrap().students.iter().map(|student| student.label()).collect()
}

#[test]
fn every_usual_shape_gives_the_same_class() {
    for text in [
        "Ana Núñez\nJosé Pérez",
        "name\nAna Núñez\nJosé Pérez\n",
        "\u{feff}Nº;Nombre\r\n1;Ana Núñez\r\n;\r\n2;José Pérez\r\n",
        "Programación I, sección B;;\n;;\nNombres;Apellidos;Correo\nAna;Núñez;a@x.test\nJosé;Pérez;j@x.test",
        "sep=;\nID;Student name\n7;\"Ana  Núñez \"\n8;José Pérez",
        "Class list\nAna Nu\u{301}n\u{303}ez\n\nJose\u{301} Pe\u{301}rez",
        "20231\tAna Núñez\r20232\tJosé Pérez",
        "Lista de alumnos\nAlumno/a\nAna Núñez\nJosé Pérez",
        "Nombre;Apellido 1;Apellido 2\nAna;Núñez;\nJosé;Pérez;",
        "ID,Participante\n7,Ana Núñez\n8,José Pérez",
        "Email,First name,Last name\na@x.test,Ana,Núñez\nj@x.test,José,Pérez",
    ] {
        assert_eq!(names(text), ["Ana Núñez", "José Pérez"], "{text}");
    }
}

#[test]
fn a_name_made_of_a_headings_words_is_still_a_student() {
    assert_eq!(names("Student 1\nStudent A"), ["Student 1", "Student A"]);
    assert_eq!(names("Number;Name\n1;First student\n2;Student"), ["First student", "Student"]);
}

#[test]
fn a_number_is_the_same_with_a_point_after_it() {
    assert_eq!(roster_of("Number,Name\n10.0,Ana").unwrap().students[0].number, "10");
}

#[test]
fn a_title_is_reported_and_an_empty_list_refused() {
    let skipped = roster_of("Group 4B\nName\nAna").unwrap().remarks();
    assert!(skipped[0].text(Lang::En).contains("Group 4B"));
    for text in ["", "Name\n", ";;\n;;", &"Ana\n".repeat(1001)] {
        assert!(roster_of(text).is_err(), "{text}");
    }
}

#[test]
fn each_student_gets_a_harmless_file_name_of_his_own() {
    let list = "Name\nAna\nAna\nANA\n../x\n=1+1\n<b>\nCON\nC:\\x\n.\n";
    assert_eq!(names(list)[..3], ["Ana (1)", "Ana (2)", "ANA"]);
    let mut files = hand_out_names(&roster_of(list).unwrap(), "work", false);
    assert!(
        files.iter().all(|file| !file.contains(['/', '\\', '<', ':']) && !file.starts_with('.')),
        "{files:?}"
    );
    files.iter_mut().for_each(|file| *file = file.to_lowercase());
    files.sort();
    files.dedup();
    assert_eq!(files.len(), 9);
}

#[test]
fn a_name_that_could_head_a_column_is_still_a_name() {
    assert_eq!(names("Ana,López\nRut,García\nEva,Soto"), ["Ana López", "Rut García", "Eva Soto"]);
    assert_eq!(names("RUT,Cursante\n1234-5,Ana\n2345-6,Eva"), ["Ana", "Eva"]);
}

#[test]
fn schools_lists_give_their_students_and_tell_what_is_left_out() {
    let (three, two) = ("Ana Núñez 1|José Peña 2|Li Wei 3", "Ana Núñez |José Pérez ");
    let long = "Ana Núñez 202401000001|José Pérez 202401000002|Li Wei 202401000003";
    for (name, students, left_out) in [
        ("titlename.csv", three, &[1, 2][..]),
        ("footer.csv", three, &[5]),
        ("excel-ansi.csv", three, &[]),
        ("cuenta.csv", "Ana Núñez 20240101|José Peña 20240102", &[]),
        ("forename.csv", "Núñez Ana 101|Núñez José 102", &[]),
        ("classroom.csv", "Núñez Ana |Pérez José ", &[2, 3]),
        ("sci.csv", "Ana Núñez |José Peña ", &[]),
        ("canvas.csv", "Núñez, Ana 20230012|Pérez, José 20230013", &[2, 5]),
        ("moodle-participants.csv", two, &[]),
        ("moodle-worksheet.csv", two, &[]),
        ("plain.xlsx", long, &[1, 8]),
        ("plain.ods", long, &[1, 8]),
    ] {
        let roster = roster_in(&list_file(name)).unwrap();
        let each = roster.students.iter().map(|own| format!("{} {}", own.label(), own.number));
        assert_eq!(Vec::from_iter(each).join("|"), students, "{name}");
        assert_eq!(Vec::from_iter(roster.left_out().map(|line| line.number)), left_out, "{name}");
        assert_eq!(roster.doubts.len(), usize::from(name == "sci.csv"), "{name}");
    }
    assert!(roster_in(&list_file("sci.csv")).unwrap().doubts[0].to_string().contains("rounded"));
}

#[test]
fn row_numbers_serve_only_when_there_is_no_other() {
    for (text, number) in [
        ("1,A123,Ana Gil\n2,A124,Eva Soto", "A123"),
        ("ID,Registro,Nombre\n1,550123,Ana\n2,550124,Eva", "550123"),
        ("No.,Name,Phone number\n1,Ana,5550123\n2,Eva,5550124", "1"),
        ("No.;Número de cuenta;Nombre\n1;20.240.101;Ana\n2;20.240.102;Eva", "20.240.101"),
        ("```\nName,Test no 1\nAna,7.25\nEva,9.75\n```", ""),
        ("Name,Quiz no 1\nAna,7\nEva,9", ""),
    ] {
        assert_eq!(roster_of(text).unwrap().students[0].number, number, "{text}");
    }
}

#[test]
fn nobody_is_merged_or_lost_in_silence() {
    let refusal = |text: &str| roster_of(text).unwrap_err().to_string();
    assert!(
        roster_in(&list_file("quote.csv"))
            .unwrap_err()
            .to_string()
            .contains("Line 2: A quotation mark")
    );
    assert!(refusal("No,Name\n1,\"Ana\n2,Eva\"\n3,Leo").contains("quotation mark"));
    assert!(refusal("Name,Notes\nAna,\"late\nEva,\n").contains("quotation mark"));
    assert_eq!(names("Name,Notes\n\"Ana\nGil\",\"one,\ntwo\"\nEva,"), ["Ana Gil", "Eva"]);
    assert_eq!(names("No.,Nombre\n1,Ana\n,Aprobados\n,Firma del docente"), ["Ana"]);
    let doubt = |text| roster_of(text).unwrap().doubts[0].to_string();
    assert!(doubt("Name\nAna\nEva\nAna").contains("Rows 2, 4 are all “Ana”"));
    assert!(doubt("No.,Nombre,No.,Nombre\n1,Ana,2,Eva").contains("begins again in column D"));
    assert!(doubt("ID,Name\n7001,Ana\n7001,Eva").contains("same number, 7001"));
}

#[test]
fn a_huge_or_damaged_list_is_refused_with_its_cause() {
    let read = |bytes: &[u8]| {
        roster_in(&ListFile { bytes: bytes.into(), ..ListFile::default() }).unwrap_err().to_string()
    };
    assert!(
        read(("a\n".repeat(200_000) + "a,b\n".repeat(200_001).as_str()).as_bytes())
            .contains("10000 rows")
    );
    assert!(read(&b"a,".repeat(400_000)).contains("1000 columns"));
    for name in ["plain.xlsx", "plain.ods"] {
        let whole = list_file(name).bytes;
        assert!(read(&whole[..whole.len() / 2]).contains("damaged"));
        let far = crate::gradebooks::unzipped(&whole).into_iter().map(|(name, text)| {
            let text = text.replace("r=\"C8\"", "r=\"XFD1048576\"");
            (
                name,
                text.replacen(
                    "<table:table-row ",
                    "<table:table-row table:number-rows-repeated=\"900000\" ",
                    1,
                ),
            )
        });
        assert!(read(&paso::files::zipped(&Vec::from_iter(far))).contains("at most"), "{name}");
    }
}
