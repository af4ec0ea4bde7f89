//! Because Paso's own package has this test, `cargo test` builds the program that the others run.

#[path = "paso/program.rs"]
mod program;

#[test]
fn the_program_is_where_the_other_tests_look() {
    assert_eq!(program::program(), std::path::Path::new(env!("CARGO_BIN_EXE_paso")));
}
