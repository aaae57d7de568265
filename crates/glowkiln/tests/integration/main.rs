//! The engine as a game and its tests see it, through `Headless`.

#[cfg(not(target_arch = "wasm32"))]
mod feel;
#[cfg(all(feature = "vfx", not(target_arch = "wasm32")))]
mod flipbook;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
#[cfg(feature = "hot-patch")]
mod hot_patch;
mod levels;
mod loading;
mod replay;
#[cfg(not(target_arch = "wasm32"))]
mod saves;
mod scenery;
mod scripted;
#[cfg(not(target_arch = "wasm32"))]
mod sound;
mod time;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
