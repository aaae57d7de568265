//! Starts the probe, and gives the tests their way in through `window.wasmBindings`.

use std::cell::OnceCell;

use glowkiln::Handle;
use glowkiln::prelude::*;
use wasm_bindgen::prelude::*;

use crate::probe::Probe;

thread_local! {
    static HANDLE: OnceCell<Handle<Probe>> = const { OnceCell::new() };
}

fn config() -> Config {
    let search = web_sys::window().and_then(|window| window.location().search().ok()).unwrap_or_default();
    let config = search.split(['?', '&']).fold(Config::expand(360, 360), |config, setting| match setting {
        "fit" => Config::fit(360, 360),
        "pixels" => Config::pixel_art(320, 180),
        "inside" => config.inside("#holder"),
        "landscape" => config.orientation(Orientation::Landscape),
        "large-pages" => config.atlas(AtlasLimits { page_size: 4096, ..AtlasLimits::default() }),
        _ => config,
    });
    config.background(Color::hex(0x203040))
}

pub fn start() {
    HANDLE.with(|handle| {
        handle.get_or_init(|| glowkiln::run(config()));
    });
}

/// Sends the game a command, which it obeys in its next step.
#[wasm_bindgen]
pub fn send(command: &str) {
    HANDLE.with(|handle| handle.get().map(|handle| handle.send(command)));
}

/// What the game sees, as JSON: `null` before it has booted and after it has failed.
#[wasm_bindgen]
pub fn state() -> String {
    let state = HANDLE.with(|handle| handle.get()?.with(|probe, tick| probe.state(tick)));
    state.unwrap_or_default().to_string()
}

/// What the game sees, as JSON, after a replay has been played headless with one file to hand.
#[wasm_bindgen]
pub fn replayed(replay: &[u8], url: &str, file: &[u8]) -> std::result::Result<String, String> {
    let played = Headless::<Probe>::setup(config()).file(url, file).replay(replay);
    Ok(played.map_err(|error| error.to_string())?.with(|probe, tick| probe.state(tick)).to_string())
}
