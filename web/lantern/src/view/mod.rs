//! Everything that is drawn.

mod art;
mod figures;
pub mod hud;
mod place;
mod sparks;
mod stage;
mod tiling;
mod weather;

pub use art::Art;
pub use figures::draw_wren;
pub use place::Place;
pub use stage::Stage;
