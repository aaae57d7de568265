//! Asks the page for the code that a published game keeps in a second file: see [`Deferred`].

#[cfg(doc)]
use glowkiln_draw::Deferred;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = glowkilnRequestDeferred)]
    fn request() -> Result<bool, JsValue>;
}

/// Whether deferred functions can be called. If not, they are on their way, or the page says why not.
pub(super) fn has_arrived() -> bool {
    // Only a page whose wasm was split has the function.
    request().unwrap_or(true)
}
