//! Weather, all of it moved by one wind.

mod clouds;
mod drifting;
mod parallax;
mod rain;
mod veil;
mod wind;

pub use clouds::Clouds;
pub use drifting::{Fireflies, Leaves, Motes, Snow};
pub use parallax::Parallax;
pub use rain::Rain;
pub use veil::{CloudShadows, Fog, GodRays};
pub use wind::Wind;
