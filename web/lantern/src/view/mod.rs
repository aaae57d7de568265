//! Everything that is drawn.

mod art;
mod figures;
pub mod hud;
mod scenery;
mod sparks;
mod stage;
mod tiling;
mod weather;

pub use art::Art;
pub use figures::draw_wren;
pub use scenery::Scenery;
pub use stage::Stage;
