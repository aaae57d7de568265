//! Readers for artists' files, and where they get those files from.

#[cfg(feature = "aseprite")]
mod aseprite;
mod error;
#[cfg(feature = "palette-files")]
mod palette;
#[cfg(any(feature = "aseprite", feature = "sheet-json", feature = "tiled"))]
mod reading;
#[cfg(feature = "sheet-json")]
mod sheet_json;
#[cfg(feature = "tiled")]
mod tiled;

use std::borrow::Cow;
use std::io::Read;
use std::path::PathBuf;

use glowkiln_draw::Atlas;
use glowkiln_paint::Picture;

pub use error::{FileError, FileProblem};
#[cfg(feature = "palette-files")]
pub use palette::read_palette;

use crate::Sheet;

/// Where a reader gets a file, and the files that it refers to.
pub trait Files {
    /// The bytes at `path`.
    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, FileError>;

    /// The picture at `path`.
    fn picture(&self, path: &str) -> Result<Picture, FileError>;
}

/// A file that another refers to, by its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// One that is read with [`Files::picture`].
    Picture(String),
    /// One that is read with [`Files::bytes`], and may refer to more.
    Bytes(String),
}

/// [`Files`] on a disk, for tools and tests. Its pictures must be PNGs.
#[derive(Clone, Debug, Default)]
pub struct Folder(pub PathBuf);

impl Files for Folder {
    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, FileError> {
        const MAX_BYTES: u64 = 64 << 20;
        let mut bytes = Vec::new();
        let read = std::fs::File::open(self.0.join(path))
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        match read {
            Ok(length) if length as u64 <= MAX_BYTES => Ok(bytes.into()),
            Ok(_) => Err(FileProblem::TooLarge("a file may have 64 MiB").in_file(path)),
            Err(error) => Err(FileProblem::Unavailable(error.to_string()).in_file(path)),
        }
    }

    fn picture(&self, path: &str) -> Result<Picture, FileError> {
        Picture::from_png(&self.bytes(path)?).map_err(|error| FileProblem::from(error).in_file(path))
    }
}

/// Whether `bytes` start as an Aseprite file does.
fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

impl Sheet {
    /// Reads an Aseprite file, or a JSON sheet and its pictures, into `atlas`.
    #[cfg_attr(not(any(feature = "aseprite", feature = "sheet-json")), expect(unused_variables))]
    pub fn read(path: &str, files: &dyn Files, atlas: &mut Atlas) -> Result<Self, FileError> {
        let bytes = files.bytes(path)?;
        if is_aseprite(&bytes) || path.ends_with(".ase") || path.ends_with(".aseprite") {
            #[cfg(feature = "aseprite")]
            return aseprite::read(path, &bytes, atlas).map_err(|problem| problem.in_file(path));
            #[cfg(not(feature = "aseprite"))]
            return Err(FileProblem::FeatureOff("aseprite").in_file(path));
        }
        #[cfg(feature = "sheet-json")]
        return sheet_json::read(path, files, atlas);
        #[cfg(not(feature = "sheet-json"))]
        Err(FileProblem::FeatureOff("sheet-json").in_file(path))
    }

    /// The files that the sheet at `path` refers to. A damaged one refers to none.
    #[cfg_attr(not(feature = "sheet-json"), expect(unused_variables))]
    pub fn needs(path: &str, bytes: &[u8]) -> Vec<Need> {
        #[cfg(feature = "sheet-json")]
        return sheet_json::needs(path, bytes);
        #[cfg(not(feature = "sheet-json"))]
        Vec::new()
    }
}
