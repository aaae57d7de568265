//! Effects on the whole screen: finishes, transitions, and the feel of a blow.

mod crt;
mod feel;
mod finishes;
mod transition;

pub use crt::Crt;
pub use feel::{Flash, Pace, Shake, Squash};
pub use finishes::Finishes;
pub use transition::Transition;
