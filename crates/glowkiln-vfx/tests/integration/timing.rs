//! Keyframes, phase and frequency.

use serde_json::{Value, json};

use crate::drafts::{draft, frame};

fn in_mode(mode: &str, layer: Value) -> Value {
    let mut draft = draft(json!([layer]));
    draft["baked"]["bake"]["loopMode"] = mode.into();
    draft
}

fn opacity_at(mode: &str, keys: &Value, t: f32) -> u8 {
    frame(&in_mode(mode, json!({ "template": "linearGradient", "opacity": keys })), t)[3]
}

#[test]
fn keys_hold_at_their_ends_but_lead_round_in_a_loop() {
    let keys = json!([{ "t": 0.25, "value": 0.2 }, { "t": 0.75, "value": 1 }]);
    assert_eq!([0.0, 0.25, 0.5, 0.75, 1.0].map(|t| opacity_at("once", &keys, t)), [51, 51, 153, 255, 255]);
    assert_eq!([0.0, 0.875].map(|t| opacity_at("parameterized", &keys, t)), [51, 255]);
    assert_eq!([0.0, 0.125, 0.5, 0.875].map(|t| opacity_at("loop", &keys, t)), [153, 102, 153, 204]);
}

#[test]
fn an_ease_shapes_the_way_to_its_key() {
    for (ease, expected) in [("linear", 64), ("in", 4), ("out", 147), ("inOut", 40), ("step", 0)] {
        let keys = json!([{ "t": 0, "value": 0 }, { "t": 1, "value": 1, "ease": ease }]);
        assert_eq!(opacity_at("once", &keys, 0.25), expected, "{ease}");
        assert_eq!(opacity_at("once", &keys, 1.0), 255, "{ease}");
    }
}

#[test]
fn a_layers_time_is_t_times_frequency_plus_phase() {
    let shifted = in_mode("loop", json!({ "template": "flame", "frequency": 3, "phase": 0.125 }));
    assert_eq!(frame(&shifted, 0.5), frame(&in_mode("loop", json!({ "template": "flame" })), 0.625));
}

#[test]
fn a_burst_comes_again_in_a_loop_but_not_in_once() {
    let layer = json!({ "template": "shockwave", "frequency": 2, "phase": -0.5 });
    let shows = |mode, t| frame(&in_mode(mode, layer.clone()), t).iter().any(|&byte| byte > 0);
    assert_eq!([0.0, 0.5, 0.95].map(|t| shows("once", t)), [false, true, false]);
    assert_eq!([0.0, 0.5, 0.95].map(|t| shows("loop", t)), [true; 3]);
}
