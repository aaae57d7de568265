//! Why a file could not be used.

use glowkiln_draw::AtlasError;
use glowkiln_paint::PaintError;

/// A file that could not be read, or that lacks what was asked of it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct FileError {
    /// The file at fault, which may be one that the first refers to.
    pub file: String,
    /// What is wrong.
    pub problem: FileProblem,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum FileProblem {
    /// It could not be fetched or opened.
    #[error("{0}")]
    Unavailable(String),
    /// It breaks its format's rules.
    #[error("{0}")]
    Damaged(String),
    /// It uses this feature of its format, which glowkiln lacks.
    #[error("glowkiln does not support {0}")]
    Unsupported(String),
    /// Reading it takes this cargo feature.
    #[error("to read this, turn on glowkiln's \"{0}\" feature")]
    FeatureOff(&'static str),
    /// It is past this limit.
    #[error("too large: {0}")]
    TooLarge(&'static str),
    /// It has nothing of the name that was asked for.
    #[error("there is no {kind} \"{name}\"; it has {known}")]
    Unknown {
        /// What was looked for: a tag, a layer and so on.
        kind: &'static str,
        /// The name that was asked for.
        name: String,
        /// The first few names that it has.
        known: String,
    },
    /// The atlas refused its pictures.
    #[error("{0}")]
    Atlas(#[from] AtlasError),
    /// One of its pictures could not be made.
    #[error("{0}")]
    Paint(#[from] PaintError),
}

impl FileProblem {
    /// The error that `file` has this problem.
    pub fn in_file(self, file: &str) -> FileError {
        FileError { file: file.into(), problem: self }
    }

    pub(crate) fn damaged(how: &str) -> Self {
        Self::Damaged(how.into())
    }

    pub(crate) fn unknown(kind: &'static str, name: &str, names: &mut dyn Iterator<Item = &str>) -> Self {
        const LISTED: usize = 20;
        let mut known = String::new();
        for (index, each) in names.filter(|each| !each.is_empty()).take(LISTED + 1).enumerate() {
            known += if index == 0 { "" } else { ", " };
            known += if index == LISTED { "…" } else { each };
        }
        Self::Unknown { kind, name: name.into(), known: if known.is_empty() { "none".into() } else { known } }
    }
}
