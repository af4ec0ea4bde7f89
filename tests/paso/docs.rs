//! The manual tells the truth: its commands run, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::program;
use crate::support::ROOT;
use crate::support::files_under;

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files_under(&Path::new(ROOT).join("docs"))
        .into_iter()
        .chain([Path::new(ROOT).join("README.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
#[cfg(unix)]
fn every_command_runs_and_prints_what_is_shown() {
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    for name in ["docs", "lessons"] {
        std::os::unix::fs::symlink(Path::new(ROOT).join(name), folder.path().join(name)).unwrap();
    }
    for (_, page) in pages() {
        for (line, next) in page.lines().zip(page.lines().skip(1)) {
            let Some(words) = line.trim_start_matches("$ ").strip_prefix("paso ") else { continue };
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", &format!("\"$0\" {words}")]).arg(program());
            let ran = shell.current_dir(&folder).output().unwrap();
            assert!(ran.status.success(), "{line}: {}", String::from_utf8_lossy(&ran.stderr));
            assert!(!line.starts_with('$') || ran.stdout.trim_ascii() == next.as_bytes(), "{line}");
            count += 1;
        }
    }
    assert!(count >= 7);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let mut broken = Vec::new();
    for (path, page) in pages() {
        // What is between backticks is an example.
        let page: String = page.split('`').step_by(2).collect();
        let links = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        let is_fact = |link: &str| link.starts_with('#') && link.contains('.');
        for link in links.filter(|link| !link.starts_with("http") && !is_fact(link)) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            if !target.exists()
                || !(heading.is_empty() || fs::read_to_string(target).is_ok_and(has_heading))
            {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
