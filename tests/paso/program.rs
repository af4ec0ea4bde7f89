//! Where Cargo puts the `paso` program. It tells only the tests of the program's own package.

use std::env;
use std::path::PathBuf;

pub fn program() -> PathBuf {
    let own = env::current_exe().expect("a test has a file");
    let build = own.ancestors().nth(2).expect("a test is in `deps`");
    build.join(format!("paso{}", env::consts::EXE_SUFFIX))
}
