//! The title, the story, the areas and the pause menu.

mod area;
mod menu;
mod pause;
mod tale;
mod title;
mod vista;

pub use area::{AREAS, Area};
#[cfg(test)]
pub use pause::Pause;
pub use tale::Tale;
pub use title::Title;
