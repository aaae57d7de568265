//! Simulations on grids of pixels, each drawn with `draw_pixels`.

mod fire;
mod fluid;
mod grass;
mod grid;
mod lanes;
mod life;
mod sand;
mod terrain;

pub use fire::Fire;
pub use fluid::Fluid;
pub use grass::Grass;
pub use grid::SimulationError;
pub use life::Life;
pub use sand::{Matter, Sand};
pub use terrain::Terrain;
