//! Sounds checked by their numbers, and the mixer by its commands.

mod effects;
mod listening;
mod mixer;
mod music;
