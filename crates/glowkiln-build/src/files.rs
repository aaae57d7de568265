//! A built page's files, in memory.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

use crate::error::Result;

/// How wasm-bindgen ends the name of a page's wasm.
pub(crate) const WASM_ENDING: &str = "_bg.wasm";
/// How the name ends of the wasm that holds what most players never run.
pub(crate) const DEFERRED_ENDING: &str = "_deferred.wasm";

/// Each file's bytes, by its path from the page with `/` between folders.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The name and bytes of the page's own wasm.
pub(crate) fn wasm(files: &Files) -> Option<(&String, &Vec<u8>)> {
    files.iter().find(|(name, _)| name.ends_with(WASM_ENDING) && !name.contains('/'))
}

/// The name of the page's deferred wasm, if it has one.
pub(crate) fn deferred(files: &Files) -> Option<&String> {
    files.keys().find(|name| name.ends_with(DEFERRED_ENDING) && !name.contains('/'))
}

pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The path from `folder` to a `file` in it, with `/` between folders.
pub(crate) fn path_within(folder: &Path, file: &Path) -> String {
    file.iter().skip(folder.iter().count()).map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Reads `folder`, without the hidden files that file managers leave and static hosts won't serve.
pub(crate) fn read(folder: &Path) -> Result<Files> {
    let shown = |entry: &walkdir::DirEntry| !is_hidden(entry.file_name());
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder).min_depth(1).into_iter().filter_entry(shown) {
        let entry = entry.map_err(io::Error::from)?;
        if entry.file_type().is_file() {
            files.insert(path_within(folder, entry.path()), fs_err::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Makes `folder` hold `files` and nothing else, but for the folders named in `keep`.
pub(crate) fn replace(folder: &Path, files: &Files, keep: &[&str]) -> Result<()> {
    fs_err::create_dir_all(folder)?;
    for entry in fs_err::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            fs_err::remove_file(entry.path())?;
        } else if !keep.iter().any(|name| entry.file_name() == *name) {
            fs_err::remove_dir_all(entry.path())?;
        }
    }
    for (name, bytes) in files {
        let file = folder.join(name);
        fs_err::create_dir_all(file.parent().unwrap_or(folder))?;
        fs_err::write(file, bytes)?;
    }
    Ok(())
}
