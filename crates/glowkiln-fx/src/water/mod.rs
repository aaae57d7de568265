//! Water: what it mirrors, what it bends, and what sparkles on it.

mod caustics;
mod reflection;
mod refraction;
mod surface;
mod waterfall;

pub use caustics::Caustics;
pub use reflection::Water;
pub use refraction::{Displacement, Ripple};
pub use surface::{Foam, Glints};
pub use waterfall::Waterfall;
