//! The entries about maps, animation and collision.

mod autotiles;
mod isle;
mod isometric;

entries! {
    isometric.inks(&isle::INKS),
    autotiles.on_palette(),
}
