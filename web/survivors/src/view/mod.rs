//! Everything that is seen. Nothing here changes the world.

mod art;
mod effects;
pub mod hud;
pub mod scene;
pub mod ship;
mod sky;
pub mod words;

pub use art::Art;
pub use effects::Effects;
