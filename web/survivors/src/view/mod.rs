//! Everything that is seen. Nothing here changes the world.

mod art;
pub mod cover;
mod effects;
pub mod hud;
mod lettering;
mod particle;
pub mod scene;
mod ship;
mod sky;
mod swarm;
mod warnings;
pub mod words;

pub use art::Art;
#[cfg(test)]
pub use art::EFFECT_TILE;
pub use effects::Effects;
