//! How the effects behave. Their pictures are tested by the gallery.

mod light;
