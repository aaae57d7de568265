//! The entries about particles, water, weather, simulations, finishes and transitions.

mod parallax;

entries! {
    parallax.on_palette(),
}
