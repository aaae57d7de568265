//! What joins maps and sheets to a running game: their loading, and a camera that follows.

mod files;
mod follow;

pub use follow::FollowCamera;
