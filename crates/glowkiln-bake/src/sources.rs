//! Finds and reads the definitions.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use glowkiln_vfx::{Claims, Effect, Manifest, Templates, limits};
use walkdir::{DirEntry, WalkDir};

use crate::BakeError;
use crate::error::cannot;

/// The definitions' names, sizes and times at one moment. Two that differ mean that it is time to bake again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

impl Snapshot {
    pub(crate) fn of(source: &Path, out: &Path) -> Self {
        let files = find(source, out).unwrap_or_default();
        Self(files.into_iter().map(|file| (file.clone(), stamp(&file).ok())).collect())
    }
}

/// A file's size and the time that it last changed.
pub(crate) fn stamp(file: &Path) -> io::Result<(u64, SystemTime)> {
    let metadata = file.metadata()?;
    Ok((metadata.len(), metadata.modified()?))
}

/// The one file, or every definition under the folder, in order of name.
pub(crate) fn find(source: &Path, out: &Path) -> Result<Vec<PathBuf>, BakeError> {
    if !source.metadata().map_err(cannot("read", source))?.is_dir() {
        return Ok(vec![source.to_owned()]);
    }
    let our_manifest = out.join(Manifest::FILE).canonicalize().ok();
    let is_ours = |entry: &DirEntry| {
        entry.file_name() == Manifest::FILE && entry.path().canonicalize().ok() == our_manifest
    };
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let mut files = Vec::new();
    let walk = WalkDir::new(source).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
        let entry = match entry {
            Ok(entry) => entry,
            // Editors mark an open file with a hidden link that leads nowhere.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => {
                let path = error.path().unwrap_or(source).to_owned();
                return Err(cannot("read", &path)(error.into()));
            }
        };
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_schema = name == "schema.json" || name.ends_with(".schema.json");
        if entry.file_type().is_file() && name.ends_with(".json") && !is_schema && !is_ours(&entry) {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() { Err(BakeError::NoDefinitions(source.to_owned())) } else { Ok(files) }
}

/// Reads every file, and fails with the mistakes in all of them.
pub(crate) fn read(files: &[PathBuf], templates: &Templates) -> Result<Vec<Effect>, BakeError> {
    let (mut effects, mut mistakes, mut claims) = (Vec::new(), Vec::new(), Claims::default());
    for file in files {
        let mut bytes = Vec::new();
        let most = limits::BYTES as u64 + 1;
        File::open(file)
            .and_then(|open| open.take(most).read_to_end(&mut bytes))
            .map_err(cannot("read", file))?;
        let effect = Effect::from_json(&bytes, templates).and_then(|effect| {
            claims.claim(effect.definition(), &bytes, &file.display().to_string()).map(|()| effect)
        });
        match effect {
            Ok(effect) => effects.push(effect),
            Err(mistake) => mistakes.push((file.clone(), mistake)),
        }
    }
    if mistakes.is_empty() { Ok(effects) } else { Err(BakeError::Mistakes(mistakes)) }
}
