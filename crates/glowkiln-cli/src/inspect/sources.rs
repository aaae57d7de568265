//! The artist's files that were read, which must not be written over.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glowkiln_paint::Picture;
use glowkiln_world::{FileError, Files, Folder};

#[derive(Default)]
pub struct Sources {
    folder: Folder,
    read: RefCell<BTreeSet<PathBuf>>,
}

impl Sources {
    pub fn include(&self, file: &Path) -> bool {
        file.canonicalize().is_ok_and(|file| self.read.borrow().contains(&file))
    }

    fn note(&self, path: &str) -> &Folder {
        self.read.borrow_mut().extend(Path::new(path).canonicalize());
        &self.folder
    }
}

impl Files for Sources {
    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, FileError> {
        self.note(path).bytes(path)
    }

    fn picture(&self, path: &str) -> Result<Picture, FileError> {
        self.note(path).picture(path)
    }
}
