//! Limits on an effect's definition and manifest.

use glowkiln::prelude::*;
use serde_json::{Value, json};

use super::Limit;
use crate::stage::stage;

pub const LIMITS: &[Limit] = &[
    Limit::new("effect: frames", 1024, &["frameCount", "1024"], |frames| {
        bake("/baked/bake", sized(frames, 4))
    }),
    Limit::new("effect: fewest frames", 1, &["frameCount", "1024"], |frames| {
        bake("/baked/bake", sized(frames, 4))
    })
    .least(),
    Limit::new("effect: frames a second", 240, &["fps", "240"], |fps| bake("/baked/bake/fps", fps.into())),
    Limit::new("effect: frames in 100 s", 10, &["fps", "0.1"], |frames| {
        bake("/baked/bake/fps", (f64::from(frames) / 100.0).into())
    })
    .least(),
    Limit::new("effect: smallest tile", 4, &["tileSize", "1024"], |side| bake("/baked/bake", sized(1, side)))
        .least(),
    Limit::new("effect: tile", 1024, &["tileSize", "1024"], |side| bake("/baked/bake", sized(1, side)))
        .mib(48),
    Limit::new("effect: frames of 512 px", 256, &["8192"], |frames| bake("/baked/bake", sized(frames, 512)))
        .mib(80),
    Limit::new("effect: layers", 64, &["layers", "64"], |layers| {
        bake("/baked/layers", (0..layers).map(|_| json!({ "template": "flame" })).collect())
    }),
    Limit::new("effect: a layer's frequency", 64, &["frequency", "64"], |cycles| {
        bake("/baked/layers/0", json!({ "template": "flame", "frequency": cycles }))
    }),
    Limit::new("effect: a layer's phase", 64, &["phase", "64"], |cycles| {
        bake("/baked/layers/0", json!({ "template": "flame", "phase": cycles }))
    }),
    Limit::new("effect: post steps", 64, &["postChain", "64"], |steps| {
        bake("/baked/postChain", (0..steps).map(|_| json!({ "step": "bloom" })).collect())
    }),
    Limit::new("effect: colours", 256, &["palette", "256"], |colors| {
        bake("/baked/palette", (0..colors).map(|_| "red").collect())
    }),
    Limit::new("effect: keys", 256, &["opacity", "256"], |keys| {
        let keys = (0..keys).map(|key| json!({ "t": f64::from(key) / 256.0, "value": key % 2 }));
        bake("/baked/layers/0/opacity", keys.collect())
    }),
    Limit::new("effect: anchors", 256, &["anchors", "256"], |anchors| {
        bake("/anchors", (0..anchors).map(|at| json!({ "name": at.to_string(), "x": 0, "y": 0 })).collect())
    }),
    Limit::new("effect: bytes of an id", 120, &["id", "too long"], |bytes| {
        bake("/id", "a".repeat(bytes as usize).into())
    }),
    Limit::new("effect: bytes of a category", 120, &["category", "too long"], |bytes| {
        bake("/category", "a".repeat(bytes as usize).into())
    }),
    Limit::new("effect: bytes", 4 << 20, &["4 MiB"], |bytes| {
        bake("/name", "a".repeat(bytes as usize - definition().to_string().len()).into())
    }),
    Limit::new("manifest: frames", 1024, &["manifest.json", "1024"], |frames| {
        load(|entry| vfx::Entry { frame_count: frames, grid_cols: 64, grid_rows: 64, ..entry })
    }),
    Limit::new("manifest: frames in 100 s", 1, &["manifest.json", "fps"], |frames| {
        load(|entry| vfx::Entry { fps: f64::from(frames) / 100.0, ..entry })
    })
    .least(),
];

/// Loads the definition's effect from a manifest whose entry was changed.
fn load(change: impl Fn(vfx::Entry) -> vfx::Entry) -> Result<()> {
    let entry = vfx::Effect::from_json(definition().to_string(), &vfx::Templates::standard())?.entry();
    let effects =
        BakedEffects::new("manifest.json", vfx::Manifest::new(vec![change(entry)]).to_json().as_bytes())?;
    stage().start()?.tick().load_effect(&effects, "a").map(drop)
}

fn sized(frames: u32, side: u32) -> Value {
    json!({ "frameCount": frames, "fps": 24, "tileSize": side, "loopMode": "loop" })
}

fn definition() -> Value {
    let layers = json!([{ "template": "glow", "opacity": 1 }]);
    let baked = json!({ "bake": sized(4, 16), "palette": ["red"], "layers": layers, "postChain": [] });
    json!({ "id": "a", "name": "", "category": "a", "kind": "baked", "anchors": [], "baked": baked })
}

/// Bakes the definition with `value` at one place in it.
fn bake(place: &str, value: Value) -> Result<()> {
    let mut definition = definition();
    *definition.pointer_mut(place).expect("the place is there") = value;
    vfx::Effect::from_json(definition.to_string(), &vfx::Templates::standard())?.bake();
    Ok(())
}
