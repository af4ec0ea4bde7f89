//! A browser's files. Work is kept in its IndexedDB, a key for each path. A file that the user
//! opens is held under its bare name until the page is closed. `web/page.js` and
//! `web/storage.js` are the other half.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::{deflate, inflate};
use wasm_bindgen::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

use super::Entry;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    #[wasm_bindgen(js_name = address)]
    pub(crate) fn page_address() -> String;
    #[wasm_bindgen(js_name = pickFiles)]
    fn open_picker();
    fn source() -> String;
    fn download(name: &str, contents: &[u8]);
}

#[wasm_bindgen(js_namespace = storage)]
extern "C" {
    fn keys() -> Vec<String>;
    fn get(key: &str) -> Option<String>;
    fn set(key: &str, value: &str);
    /// The name of the error, while something is yet to be stored because of one.
    fn failure() -> Option<String>;
}

thread_local! {
    static RECEIVED: RefCell<HashMap<PathBuf, Vec<u8>>> = RefCell::default();
}

pub fn home() -> Option<PathBuf> {
    Some("paso".into())
}

pub fn documents() -> PathBuf {
    PathBuf::new()
}

pub fn own_page() -> Option<Vec<u8>> {
    Some(source().into_bytes())
}

/// The page hands over what was chosen later, as if it had been dropped.
pub fn pick_file() -> Option<PathBuf> {
    pick_files().pop()
}

pub fn pick_files() -> Vec<PathBuf> {
    open_picker();
    Vec::new()
}

pub fn pick_folder(_: &str) -> Option<PathBuf> {
    None
}

pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if let Some(bytes) = RECEIVED.with_borrow(|files| files.get(path).cloned()) {
        return Ok(bytes);
    }
    let value = get(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
    let packed = value.split_once(' ').and_then(|(_, packed)| STANDARD.decode(packed).ok());
    let bytes =
        packed.and_then(|packed| inflate::decompress_to_vec_zlib_with_limit(&packed, limit).ok());
    Ok(bytes.ok_or(ErrorKind::InvalidData)?)
}

/// As the time, a space, and the contents by zlib in Base64, which is how format 1 has it.
pub fn store(path: &Path, contents: &[u8]) -> io::Result<()> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let packed = STANDARD.encode(deflate::compress_to_vec_zlib(contents, 1));
    set(&path.to_string_lossy(), &format!("{now} {packed}"));
    Ok(())
}

pub fn late_failure() -> Option<io::Error> {
    let is_full = failure()? == "QuotaExceededError";
    Some(if is_full { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied }.into())
}

pub fn deliver(path: &Path, contents: &[u8]) -> io::Result<()> {
    download(&path.to_string_lossy(), contents);
    Ok(())
}

pub fn receive(name: &str, contents: &[u8], _: Option<&Path>) -> io::Result<PathBuf> {
    RECEIVED.with_borrow_mut(|files| files.insert(name.into(), contents.to_vec()));
    Ok(name.into())
}

/// A folder is as new as the newest file in it.
pub fn list(folder: &Path) -> Vec<Entry> {
    let (prefix, mut entries) = (format!("{}/", folder.display()), BTreeMap::new());
    for key in keys() {
        let Some(inside) = key.strip_prefix(&prefix) else { continue };
        let (name, is_folder) =
            inside.split_once('/').map_or((inside, false), |(name, _)| (name, true));
        let modified =
            get(&key).and_then(|value| value.split_once(' ')?.0.parse().ok()).unwrap_or(0);
        let entry = entries.entry(name.to_owned()).or_insert(Entry {
            name: name.to_owned(),
            path: folder.join(name),
            modified,
            is_folder,
        });
        entry.modified = entry.modified.max(modified);
    }
    entries.into_values().collect()
}

pub fn exists(path: &Path) -> bool {
    get(&path.to_string_lossy()).is_some()
}

/// What a browser saves goes to its downloads, and replaces nothing.
pub fn is_file(_: &Path) -> bool {
    false
}

pub fn is_folder(_: &Path) -> bool {
    false
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn claim_folder(folder: &Path) -> io::Result<()> {
    if list(folder).is_empty() { Ok(()) } else { Err(ErrorKind::AlreadyExists.into()) }
}

pub fn folder_of(_: &Path) -> io::Result<PathBuf> {
    Ok(PathBuf::new())
}

/// A browser tells no folders, so a lesson's maze is any opened file of that name.
pub fn file_inside(_: &Path, path: &Path) -> io::Result<Option<PathBuf>> {
    Ok(path.file_name().map(PathBuf::from))
}
