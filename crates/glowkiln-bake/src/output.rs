//! The output folder, which is changed only once everything new is ready.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Component, Path, PathBuf};

use glowkiln_vfx::Manifest;
use serde::{Deserialize, Serialize};

use crate::BakeError;
use crate::error::cannot;

/// The hidden folder, inside the output, that holds the record, the lock and files on their way in or out.
const WORK: &str = ".glowkiln-bake";
const RECORD: &str = ".glowkiln-bake/record.json";

/// What the last bake made, and from what. It only saves work: without it, everything is baked again.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// A fingerprint of the path that was baked.
    pub source: u64,
    /// By path from the output folder.
    pub grids: BTreeMap<String, Made>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Made {
    /// A fingerprint of all that the pixels depend on.
    pub from: u64,
    /// A fingerprint of the PNG.
    pub png: u64,
}

pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// An output folder, held against other bakes until this is dropped.
pub(crate) struct Output {
    folder: PathBuf,
    pub earlier: Record,
    _lock: File,
}

impl Output {
    pub fn open(folder: &Path) -> Result<Self, BakeError> {
        let (work, manifest) = (folder.join(WORK), folder.join(Manifest::FILE));
        if !folder.join(RECORD).exists()
            && fs::read(&manifest).is_ok_and(|json| Manifest::from_json(&json).is_err())
        {
            return Err(BakeError::ForeignManifest(manifest));
        }
        fs::create_dir_all(&work).map_err(cannot("write in", folder))?;
        if !work.join(".gitignore").exists() {
            fs::write(work.join(".gitignore"), "*\n").map_err(cannot("write in", &work))?;
        }
        let lock = File::options().create(true).append(true).read(true).open(work.join("lock"));
        let lock = lock.and_then(|file| file.lock().map(|()| file)).map_err(cannot("lock", &work))?;
        let earlier = fs::read(folder.join(RECORD)).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let output = Self { folder: folder.to_owned(), earlier: earlier.unwrap_or_default(), _lock: lock };
        output.sweep();
        Ok(output)
    }

    /// Whether a grid is still as it was made.
    pub fn holds(&self, path: &str, made: Made) -> bool {
        fs::read(self.folder.join(path)).is_ok_and(|png| fingerprint(&png[..]) == made.png)
    }

    /// Writes a file aside, unless the folder has those bytes already. Returns whether it did.
    pub fn stage(&self, path: &str, bytes: &[u8]) -> Result<bool, BakeError> {
        let target = self.folder.join(path);
        let same_size = target.metadata().is_ok_and(|metadata| metadata.len() == bytes.len() as u64);
        if same_size && fs::read(&target).is_ok_and(|held| held == bytes) {
            return Ok(false);
        }
        let staged = self.aside("new", path);
        make_parent(&staged).and_then(|()| fs::write(&staged, bytes)).map_err(cannot("write", &target))?;
        Ok(true)
    }

    /// Moves the staged grids into place, then the manifest, and removes the grids whose definitions have gone.
    /// If a move fails, the earlier ones are undone. Returns the paths that were removed.
    pub fn commit(
        &self,
        mut staged: Vec<String>,
        manifest: &Manifest,
        record: &Record,
    ) -> Result<Vec<String>, BakeError> {
        let record_json = serde_json::to_string(record).expect("its keys are text");
        for (path, text) in [(Manifest::FILE, manifest.to_json()), (RECORD, record_json)] {
            if self.stage(path, text.as_bytes())? {
                staged.push(path.to_owned());
            }
        }
        // All that is slow or likely to fail comes first, so that the change itself is only renames.
        for path in &staged {
            self.keep_earlier(path).map_err(cannot("replace", &self.folder.join(path)))?;
        }
        for (done, path) in staged.iter().enumerate() {
            if let Err(cause) = fs::rename(self.aside("new", path), self.folder.join(path)) {
                staged[..done].iter().for_each(|path| self.undo(path));
                return Err(cannot("replace", &self.folder.join(path))(cause));
            }
        }
        Ok(self.remove_stale(record))
    }

    fn keep_earlier(&self, path: &str) -> io::Result<()> {
        let (target, kept) = (self.folder.join(path), self.aside("old", path));
        make_parent(&target)?;
        if target.is_file() {
            make_parent(&kept)?;
            // FAT and some shared folders have no hard links.
            fs::hard_link(&target, &kept).or_else(|_| fs::copy(&target, &kept).map(drop))?;
        }
        Ok(())
    }

    fn undo(&self, path: &str) {
        let (target, kept) = (self.folder.join(path), self.aside("old", path));
        // The error that led here is the one to report.
        let _ = if kept.exists() { fs::rename(kept, target) } else { fs::remove_file(target) };
    }

    /// Removes only what an earlier bake of the same source made, and nobody has changed since.
    fn remove_stale(&self, record: &Record) -> Vec<String> {
        // Where letter case is ignored, a grid renamed from `Fire` to `fire` is still the same file.
        let current: Vec<String> = record.grids.keys().map(|path| path.to_lowercase()).collect();
        let stale = self.earlier.grids.iter().filter(|&(path, &made)| {
            self.earlier.source == record.source
                && !current.contains(&path.to_lowercase())
                && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
                && self.holds(path, made)
                && fs::remove_file(self.folder.join(path)).is_ok()
        });
        stale.map(|(path, _)| path.clone()).collect()
    }

    fn aside(&self, side: &str, path: &str) -> PathBuf {
        self.folder.join(WORK).join(side).join(path)
    }

    /// Clears away staged and kept files, which are usually not there.
    fn sweep(&self) {
        for side in ["new", "old"] {
            let _ = fs::remove_dir_all(self.aside(side, ""));
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.sweep();
    }
}

fn make_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
