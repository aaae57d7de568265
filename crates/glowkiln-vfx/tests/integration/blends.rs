//! How layers join, and what is left of them after a PNG.

use glowkiln_paint::{Color, Picture};
use glowkiln_vfx::DrawBlend;
use serde_json::{Value, json};

use crate::drafts::{SIZE, draft, effect, frame};

fn flat(color: &str, blend: &str, opacity: f32) -> Value {
    json!({ "template": "linearGradient", "palette": [color], "blend": blend, "opacity": opacity })
}

/// The premultiplied pixel that a game gets from the PNG.
fn assert_decodes_to(layers: Value, expected: [u8; 4]) {
    let pixel =
        Picture::from_png(&effect(&draft(layers.clone())).bake().png_bytes).unwrap().pixel(5, 5).unwrap();
    let actual = [pixel.r, pixel.g, pixel.b, pixel.a];
    assert!(actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{actual:?} from {layers}");
}

#[test]
fn each_blend_follows_its_formula() {
    for (blend, expected) in [
        ("alpha", [128, 96, 128, 255]),
        ("additive", [192, 128, 128, 255]),
        ("multiply", [96, 48, 0, 255]),
        ("screen", [160, 112, 128, 255]),
        ("erase", [64, 32, 0, 128]),
    ] {
        assert_decodes_to(json!([flat("#804000", "alpha", 1.0), flat("#8080ff", blend, 0.5)]), expected);
    }
}

#[test]
fn light_over_nothing_survives_the_png() {
    assert_decodes_to(json!([flat("#c86432", "additive", 0.5)]), [100, 50, 25, 100]);
    assert_decodes_to(json!([flat("#c86432", "screen", 0.02)]), [4, 2, 1, 4]);
}

#[test]
fn dark_smoke_keeps_its_alpha_through_the_png() {
    assert_decodes_to(json!([flat("#000000", "alpha", 0.6)]), [0, 0, 0, 153]);
    assert_decodes_to(
        json!([flat("#00000099", "alpha", 1.0), flat("#640000", "additive", 1.0)]),
        [100, 0, 0, 153],
    );
}

#[test]
fn multiply_shows_only_where_there_is_something_below() {
    assert_decodes_to(json!([flat("red", "multiply", 1.0)]), [0; 4]);
}

#[test]
fn the_entry_says_additive_only_when_nothing_covers() {
    let blend = |draft: &Value| effect(draft).entry().blend;
    let mut light = draft(
        json!([{ "template": "glow" }, { "template": "irisMask" }, { "template": "box", "muted": true }]),
    );
    assert_eq!(blend(&light), DrawBlend::Additive);
    light["baked"]["postChain"] = json!([{ "step": "pixelate" }]);
    assert_eq!(blend(&light), DrawBlend::Alpha);
    assert_eq!(blend(&draft(json!([{ "template": "glow" }, { "template": "box" }]))), DrawBlend::Alpha);
}

#[test]
fn an_inverted_shape_that_erases_clips_the_layers_below() {
    let clip = json!({ "template": "circle", "blend": "erase", "params": { "invert": true } });
    let rgba = frame(&draft(json!([flat("red", "alpha", 1.0), clip])), 0.0);
    assert_eq!(rgba[..4], [0; 4]);
    assert_eq!(rgba[SIZE * SIZE / 2 * 4..][..4], [255, 0, 0, 255]);
}

#[test]
fn a_mask_runs_from_nothing_to_everything() {
    for mask in ["wipeMask", "sweepMask", "dissolveMask"] {
        for (amount, alpha) in [(0, 0), (1, 255)] {
            let layers =
                json!([flat("red", "alpha", 1.0), { "template": mask, "params": { "amount": amount } }]);
            assert!(
                frame(&draft(layers), 0.0).chunks(4).all(|pixel| pixel[3] == alpha),
                "{mask} at {amount}"
            );
        }
    }
}

#[test]
fn pixelate_leaves_only_whole_cells_of_the_palettes_inks() {
    let mut draft = draft(json!([{ "template": "flame" }, { "template": "glow" }]));
    draft["baked"]["postChain"] = json!([{ "step": "pixelate", "params": { "cell": 2, "dither": 1 } }]);
    let inks = [0x401080, 0xe03020, 0xffc040, 0xffffff].map(Color::hex);
    let rgba = frame(&draft, 0.3);
    let (pixels, _) = rgba.as_chunks::<4>();
    for (index, &[r, g, b, a]) in pixels.iter().enumerate() {
        assert!(a == 0 || inks.contains(&Color::rgba(r, g, b, a)));
        assert_eq!([r, g, b, a], pixels[index / SIZE / 2 * 2 * SIZE + index % SIZE / 2 * 2]);
    }
    assert!(pixels.contains(&[255, 192, 64, 255]));
}
