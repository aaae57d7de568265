//! What is fuzzed, and the limits that are tried. A case is named by its subject and its seed.

mod damage;
mod dice;
mod limits;
mod stage;
mod subjects;

#[path = "../../../crates/glowkiln-world/tests/integration/aseprite_writer.rs"]
mod aseprite_writer;

pub use dice::Dice;
pub use limits::{Limit, limits};
pub use subjects::{SUBJECTS, Subject};
