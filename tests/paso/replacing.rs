//! Writing where a file already is.

use std::fs;

use paso::files::{self, zipped};
use tempfile::TempDir;

use crate::commands::within;
use crate::student::{HOMEWORK, answer};

#[test]
fn no_command_writes_over_a_hand_in() {
    let (folder, done) = (TempDir::new().unwrap(), answer(HOMEWORK, None));
    let wide = Vec::from_iter(format!("\u{feff}{done}").encode_utf16().flat_map(u16::to_le_bytes));
    let (path, zip) =
        (|name: &str| folder.path().join(name), zipped(&[("a.md".into(), done.clone())]));
    fs::create_dir(path("back")).unwrap();
    fs::write(path("work.md"), HOMEWORK).unwrap();
    fs::write(path("class.csv"), "Name\nAna").unwrap();
    let assign = "assign work.md --roster class.csv";
    for (line, name, bytes) in [
        (
            "mark back --original work.md --out back/ana.txt".to_owned(),
            "back/ana.txt",
            done.as_bytes(),
        ),
        (format!("{assign} --out set --key back/eva.md"), "back/eva.md", done.as_bytes()),
        (format!("{assign} --out set --worksheet back/leo.md"), "back/leo.md", &wide),
        (format!("{assign} --out back.zip"), "back.zip", &zip),
        (format!("{assign} --out back"), "back/Ana - work.md", &wide),
        ("convert wall back/max.csv".to_owned(), "back/max.csv", done.as_bytes()),
    ] {
        fs::write(path(name), bytes).unwrap();
        let ran = within(folder.path(), &line);
        assert!(ran.code == 2 && ran.err.contains("student's work"), "{line}: {}", ran.err);
        assert!(fs::read(path(name)).unwrap() == bytes && !path("set").exists(), "{line}");
    }
    // What a command wrote itself, it may write again.
    for _ in 0..2 {
        assert_eq!(
            within(folder.path(), &format!("{assign} --out set.zip --key key.html")).code,
            0
        );
    }
}

#[test]
fn a_write_replaces_the_file_whole() {
    let folder = TempDir::new().unwrap();
    let (path, link) = (folder.path().join("a.md"), folder.path().join("old.md"));
    files::write(&path, "old").unwrap();
    // A write in place would show through the second name.
    fs::hard_link(&path, &link).unwrap();
    files::write(&path, "new").unwrap();
    assert_eq!([&path, &link].map(|path| fs::read_to_string(path).unwrap()), ["new", "old"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let [real, link, pipe] = ["real", "link", "pipe"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    files::write(&link, "first").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    files::write(&link, "second").unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap() == "second");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let both_ends = fs::File::options().read(true).write(true).open(&pipe).unwrap();
    files::write(&pipe, "piped").unwrap();
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    drop(both_ends);
}
