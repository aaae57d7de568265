//! What can go wrong while painting.

use crate::Picture;

/// Why a picture could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PaintError {
    /// A side was zero or past [`Picture::MAX_SIDE`].
    #[error("a picture of {width}×{height} px: each side must be from 1 to {}", Picture::MAX_SIDE)]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
}
