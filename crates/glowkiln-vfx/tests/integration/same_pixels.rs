//! The same reference pictures must be matched exactly, natively and in wasm, by every later release.

use glowkiln_paint::Picture;
use glowkiln_vfx::{Effect, Templates};
use serde_json::json;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::drafts::{SIZE, frame, showing, templates_and_steps};

macro_rules! assert_matches_reference {
    ($picture:expr, $name:literal) => {
        #[cfg(target_arch = "wasm32")]
        assert!($picture == Picture::from_png(include_bytes!(concat!("../references/", $name))).unwrap());
        #[cfg(not(target_arch = "wasm32"))]
        glowkiln_paint::testing::assert_picture(
            &$picture,
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/references/", $name),
            glowkiln_paint::testing::Tolerance::EXACT,
        );
    };
}

#[test]
fn every_template_and_step_matches_its_reference() {
    const COLUMNS: usize = 12;
    let tiles: Vec<Vec<u8>> = templates_and_steps()
        .iter()
        .flat_map(|about| [0.2, 0.55].map(|t| frame(&showing(about, json!({})), t)))
        .collect();
    let (width, height) = (COLUMNS * SIZE, tiles.len().div_ceil(COLUMNS) * SIZE);
    let mut sheet = vec![0; width * height * 4];
    for (index, tile) in tiles.iter().enumerate() {
        for (y, row) in tile.chunks(SIZE * 4).enumerate() {
            let start = (index / COLUMNS * SIZE + y) * width + index % COLUMNS * SIZE;
            sheet[start * 4..][..row.len()].copy_from_slice(row);
        }
    }
    let sheet = Picture::from_straight_rgba(width as u32, height as u32, &sheet).unwrap();
    assert_matches_reference!(sheet, "templates.png");
}

#[test]
fn the_frozen_definition_bakes_to_its_reference() {
    let effect =
        Effect::from_json(include_str!("../frozen/layered-v1.json"), &Templates::standard()).unwrap();
    assert_matches_reference!(Picture::from_png(&effect.bake().png_bytes).unwrap(), "layered-v1.png");
}
