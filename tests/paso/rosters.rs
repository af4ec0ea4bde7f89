//! Class lists, as spreadsheets save them.

use paso::Lang;
use paso::files::hand_out_names;
use paso::homework::Roster;

fn names(text: &str) -> Vec<String> {
    Roster::read(text).unwrap().students.iter().map(|student| student.label()).collect()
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
    assert_eq!(Roster::read("Number,Name\n10.0,Ana").unwrap().students[0].number, "10");
}

#[test]
fn a_title_is_reported_and_an_empty_list_refused() {
    let skipped = Roster::read("Group 4B\nName\nAna").unwrap().skipped;
    assert!(skipped[0].text(Lang::En).contains("Group 4B"));
    for text in ["", "Name\n", ";;\n;;", &"Ana\n".repeat(1001)] {
        assert!(Roster::read(text).is_err(), "{text}");
    }
}

#[test]
fn each_student_gets_a_harmless_file_name_of_his_own() {
    let list = "Name\nAna\nAna\nANA\n../x\n=1+1\n<b>\nCON\nC:\\x\n.\n";
    assert_eq!(names(list)[..3], ["Ana (1)", "Ana (2)", "ANA"]);
    let mut files = hand_out_names(&Roster::read(list).unwrap(), "work");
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
