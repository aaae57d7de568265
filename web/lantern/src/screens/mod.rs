//! The title, the story and the areas.

mod area;
mod menu;
mod tale;
mod title;
mod vista;

pub use area::{AREAS, Area};
pub use tale::Tale;
pub use title::Title;
