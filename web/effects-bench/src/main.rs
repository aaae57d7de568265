//! glowkiln's turn at the scenes that `tests/effects/README.md` describes.

// Natively there is no page to choose a scene.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

#[cfg(target_arch = "wasm32")]
mod page;
mod scene;
#[cfg(target_arch = "wasm32")]
mod software;

fn main() {
    #[cfg(target_arch = "wasm32")]
    page::start();
}
