//! The game around a scene, and what the measuring script sees of it.

use std::cell::Cell;

use glowkiln::Handle;
use glowkiln::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::scene::Scene;

/// Enough for the particles to reach their full number, and for the browser to optimise the code.
const WARM_UP_STEPS: u64 = 150;

thread_local! {
    static RUNNING: Cell<Option<Handle<Bench>>> = const { Cell::new(None) };
}

struct Bench(Scene);

impl Game for Bench {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Scene::new(boot.query("scene").unwrap_or("fire")).map(Self)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.step();
        if tick.steps() == WARM_UP_STEPS {
            web_sys::window().and_then(|window| window.document()).inspect(|page| page.set_title("ready"));
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.0.draw(ctx);
    }
}

pub fn start() {
    let query = web_sys::window().and_then(|window| window.location().search().ok()).unwrap_or_default();
    let config = match () {
        () if query.contains("scene=software") => return,
        () if query.contains("scene=particles") => Config::pixel_art(640, 360),
        () if query.contains("scene=fluid") => Config::pixel_art(128, 72),
        () => Config::pixel_art(320, 180),
    };
    RUNNING.set(Some(glowkiln::run(config)));
}

/// Steps the scene this many times without drawing it.
#[wasm_bindgen]
pub fn advance(steps: u32) {
    RUNNING.get().and_then(|game| game.with(|bench, _| (0..steps).for_each(|_| bench.0.step())));
}
