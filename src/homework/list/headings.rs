//! The words that schools use in class lists, in English and Spanish.

use super::Line;
use crate::text::plain_words;

/// Without accents, in small letters, and with spaces between them.
pub type Words = &'static str;

pub const NAME: Words = "name names surname surnames forename forenames firstname lastname fullname nombre nombres apellido apellidos";
/// Beside a column of names, one headed only so is the same again, or a number.
pub const PERSON: Words = "student students pupil candidate participant alumno alumna alumnos estudiante estudiantes participante";
pub const ID: Words =
    "id code carne carnet codigo matricula nie dni cedula rut legajo boleta expediente";
pub const NUMBER: Words = "number no num n nr nro numero";
pub const ACCOUNT: Words = "email mail correo user username usuario login";
const FILLER: Words = "e first last full given family middle preferred primer segundo completo paterno materno de del y and o s of the lista list address direccion electronico";
/// Columns that may hold numbers, but neither a student's own nor a mark.
pub const ASIDE: Words = "phone mobile tel telefono celular movil group groups grupo grupos section seccion class clase course curso room aula year ano age edad date fecha birth nacimiento postal zip integration modified modificacion status estado institution institucion department departamento download downloaded descarga";
pub const MARK: Words = "grade mark marks score nota calif calificacion puntuacion puntaje";
/// A column that sums up the others.
pub const FINAL: Words = "final total average promedio media";
pub const MAXIMUM: Words = "maximum max maxima maximo";
pub const COMMENT: Words =
    "comment comments feedback comentario comentarios retroalimentacion observaciones";
pub const POINTS: Words = "points puntos";
const TITLE: Words = "class list roster group section course students period grade homework clase lista listado nomina grupo seccion curso grado alumnos estudiantes tarea programming programacion";
/// What a row of totals, dates or points is called.
const LABEL: Words = "total totals totales date fecha points puntos average promedio mean count students estudiantes alumnos passed failed aprobados reprobados";
const WITH_LABEL: Words = "possible posibles class clase de del la of due";
const FIELD: Words =
    "teacher instructor docente profesor profesora subject asignatura materia school colegio";

fn is_among(word: &str, lists: &[Words]) -> bool {
    lists.iter().any(|list| list.split(' ').any(|known| known == word))
}

fn words_of(cell: &str) -> Vec<String> {
    let head = &cell[..cell.floor_char_boundary(200)];
    plain_words(&head.to_lowercase().replace("/a", "").replace("(a)", ""))
}

pub fn mentions(cell: &str, lists: &[Words]) -> bool {
    words_of(cell).iter().any(|word| is_among(word, lists))
}

/// Whether a cell is a heading with one of these words, and no word that could be someone's name.
pub fn is_heading(cell: &str, lists: &[Words]) -> bool {
    let words = words_of(cell);
    // "Apellido 2" is a heading, but "Student 2" is somebody.
    let is_known = |word: &String| {
        is_among(word, &[NAME, PERSON, ID, NUMBER, ACCOUNT, FILLER])
            || (word.len() == 1 && words.contains(&"apellido".to_owned()))
    };
    words.iter().all(is_known) && words.iter().any(|word| is_among(word, lists))
}

pub fn is_title(line: &Line) -> bool {
    line.filled().count() == 1 && line.filled().any(|cell| mentions(cell, &[TITLE]))
}

/// Such as "Course: CS1", in one cell or two.
pub fn is_field(line: &Line) -> bool {
    let mut cells = line.filled();
    let Some((label, value)) = cells.next().and_then(|cell| cell.split_once(':')) else {
        return false;
    };
    let has_value = !value.is_empty() || cells.next().is_some_and(|next| !next.ends_with(':'));
    has_value && mentions(label, &[NAME, TITLE, LABEL, FIELD])
}

/// Such as "Total: 3" or "Points Possible".
pub fn is_label(cell: &str) -> bool {
    let is_known = |word: &String| {
        is_among(word, &[LABEL, WITH_LABEL]) || word.bytes().all(|c| c.is_ascii_digit())
    };
    words_of(cell).iter().all(is_known) && mentions(cell, &[LABEL])
}

/// Where a list is signed.
pub fn is_footer(cell: &str) -> bool {
    mentions(cell, &["signature firma director directora docente"])
}

/// Canvas adds one to every course.
pub fn is_test_student(name: &str) -> bool {
    let words = words_of(name);
    words.len() > 1
        && words.iter().all(|word| is_among(word, &["student test estudiante de prueba"]))
}
