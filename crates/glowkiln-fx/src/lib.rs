//! Effects for 2D games, each a few lines to use and the same for the same seed and time.

mod weather;

pub use weather::Wind;
