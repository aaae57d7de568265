//! Steps that several readers take: text, paths, unpacking and keeping a picture.

use glowkiln_draw::{Atlas, AtlasError, Sprite};
use glowkiln_paint::Bake;

use super::FileProblem;

#[cfg(any(feature = "sheet-json", feature = "tiled"))]
pub(super) fn text(bytes: &[u8]) -> Result<&str, FileProblem> {
    let text = str::from_utf8(bytes).map_err(|_| FileProblem::damaged("this is not UTF-8 text"))?;
    Ok(text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']))
}

/// The path of `target`, which the file at `path` refers to. Equal files get equal paths.
#[cfg(any(feature = "sheet-json", feature = "tiled"))]
pub(super) fn beside(path: &str, target: &str) -> String {
    let absolute = target.starts_with('/') || target.contains(':');
    let mut joined =
        path[..path.rfind(['/', '\\']).filter(|_| !absolute).map_or(0, |end| end + 1)].to_owned();
    for part in target.split(['/', '\\']).filter(|&part| part != ".") {
        let parent = joined.trim_end_matches('/').rfind('/').map_or(0, |end| end + 1);
        if part == ".." && !matches!(&joined[parent..], "" | "/" | "./" | "../") {
            joined.truncate(parent);
        } else {
            joined += part;
            joined += "/";
        }
    }
    joined.pop();
    joined
}

/// Exactly `length` bytes from a decompressor, which is never asked for more.
#[cfg(any(feature = "aseprite", feature = "tiled-zlib", feature = "tiled-zstd"))]
pub(super) fn unpack(packed: &mut dyn std::io::Read, length: usize) -> Result<Vec<u8>, FileProblem> {
    let damaged =
        || FileProblem::damaged("compressed data is damaged, or is not of the size that the file states");
    let mut bytes = Vec::new();
    // Room is doubled as data comes, since the stated length may be a lie, but never past that length.
    while bytes.len() < length {
        let (filled, more) = (bytes.len(), bytes.len().max(1 << 16).min(length - bytes.len()));
        bytes.reserve_exact(more);
        bytes.resize(filled + more, 0);
        packed.read_exact(&mut bytes[filled..]).map_err(|_| damaged())?;
    }
    if matches!(packed.read(&mut [0]), Ok(0)) { Ok(bytes) } else { Err(damaged()) }
}

/// Adds a picture, or finds the one that an earlier reading of the same file added.
pub(super) fn keep(atlas: &mut Atlas, name: &str, picture: impl Bake) -> Result<Sprite, AtlasError> {
    match atlas.add(name, picture) {
        Err(AtlasError::Duplicate(_)) => atlas.find(name),
        added => added,
    }
}
