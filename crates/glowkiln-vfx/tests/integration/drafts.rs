//! Small definitions for tests to change and paint.

use glowkiln_vfx::{About, Effect, Group, Painter, Templates, post_steps};
use serde_json::{Value, json};

/// Not a multiple of the eight pixels that are painted at once.
pub const SIZE: usize = 37;

pub fn draft(layers: Value) -> Value {
    json!({ "id": "test", "name": "Test", "category": "fx", "kind": "baked", "baked": {
        "bake": { "frameCount": 4, "fps": 24, "tileSize": SIZE, "loopMode": "loop" },
        "palette": ["#401080", "#e03020", "#ffc040", "#ffffff"],
        "layers": layers,
    }})
}

pub fn effect(draft: &Value) -> Effect {
    Effect::from_json(draft.to_string(), &Templates::standard()).unwrap_or_else(|mistake| panic!("{mistake}"))
}

pub fn frame(draft: &Value, t: f32) -> Vec<u8> {
    let mut rgba = Vec::new();
    Painter::default().paint(&effect(draft), t, &mut rgba);
    rgba
}

pub fn templates_and_steps() -> Vec<About> {
    Templates::standard().iter().chain(post_steps()).collect()
}

/// A definition that shows one template or post step.
pub fn showing(about: &About, params: Value) -> Value {
    match about.group {
        Group::Post => {
            let mut draft = draft(
                json!([{ "template": "sigil", "params": { "width": 0.1 } }, { "template": "sphere", "params": { "radius": 0.4 } }]),
            );
            draft["baked"]["postChain"] = json!([{ "step": about.name, "params": params }]);
            draft
        }
        Group::Mask => {
            draft(json!([{ "template": "radialGradient" }, { "template": about.name, "params": params }]))
        }
        _ => draft(json!([{ "template": about.name, "params": params }])),
    }
}
