//! The workbench without a browser. `tests/site/workbench.test.js` drives the page itself.

#![cfg(not(target_arch = "wasm32"))]

mod presets;
mod session;
