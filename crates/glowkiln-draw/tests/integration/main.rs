//! What needs no renderer. Pictures are tested in `tests/renderers`.
#![cfg(not(target_arch = "wasm32"))]

mod atlas;
mod screen;
