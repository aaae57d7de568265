//! Everything that is seen. Nothing here changes the world.

mod art;
mod effects;
pub mod hud;
mod lettering;
mod particle;
pub mod scene;
pub mod ship;
mod sky;
mod swarm;
pub mod words;

pub use art::Art;
#[cfg(test)]
pub use art::slot;
pub use effects::Effects;
