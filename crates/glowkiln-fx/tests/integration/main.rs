//! How the effects behave. Their pictures are tested by the gallery.

mod canvas;
mod light;
mod particles;
mod scenery;
mod screen;
mod simulations;
