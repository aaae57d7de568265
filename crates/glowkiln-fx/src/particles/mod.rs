//! Particles: kept in a pool, or worked out from the time.

mod emitter;
mod kind;
mod pool;
mod presets;
mod rising_text;
mod stateless;

pub use emitter::{Emitter, EmitterShape};
pub use pool::Particles;
pub use rising_text::RisingText;
