//! Gathers the modules that the interpreter carries: ours from `lib`, and Python's own.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=lib");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // The usual megabyte is too little for `MOST_DEPTH` calls.
        println!("cargo::rustc-link-arg-examples=-zstack-size=16777216");
    }
    #[cfg(feature = "interpreter")]
    library::gather()?;
    Ok(())
}

#[cfg(feature = "interpreter")]
mod library {
    use std::path::{Path, PathBuf};
    use std::{env, fs, io};

    const STANDARD: &str = "__future__ _collections_abc _weakrefset abc annotationlib ast bisect \
        collections/__init__ collections/_defaultdict contextlib copy enum functools heapq keyword numbers \
        operator random re/__init__ re/_casefix re/_compiler re/_constants re/_parser reprlib \
        string/__init__ types typing weakref";

    pub fn gather() -> io::Result<()> {
        let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
        let folder = out.join("lib");
        let _ = fs::remove_dir_all(&folder);
        for package in ["collections", "re", "string"] {
            fs::create_dir_all(folder.join(package))?;
        }
        for file in STANDARD.split_whitespace().map(|module| format!("{module}.py")) {
            fs::copy(Path::new(rustpython_pylib::LIB_PATH).join(&file), folder.join(&file))?;
        }
        for own in fs::read_dir("lib")? {
            let own = own?;
            if own.path().extension().is_some_and(|ending| ending == "py") {
                fs::copy(own.path(), folder.join(own.file_name()))?;
            }
        }
        // The macro takes only a literal.
        fs::write(out.join("library.rs"), format!("rustpython_vm::py_freeze!(dir = {folder:?})"))
    }
}
