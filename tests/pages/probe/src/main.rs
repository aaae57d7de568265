//! A game that does what the browser tests tell it, and tells them what it sees.
//!
//! The query string chooses its settings: `fit`, `pixels`, `inside`, `landscape` and `large-pages`.

#[cfg(target_arch = "wasm32")]
mod commands;
#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(target_arch = "wasm32")]
mod probe;

fn main() {
    #[cfg(target_arch = "wasm32")]
    exports::start();
}
