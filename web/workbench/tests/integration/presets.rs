//! What must hold for every preset.

use glowkiln_paint::Picture;
use glowkiln_paint::testing::{Tolerance, assert_picture, difference};
use glowkiln_vfx::{Effect, LoopMode, Painter, Templates};
use glowkiln_workbench::{PRESETS, best_moment};

fn presets() -> Vec<Effect> {
    let read =
        |json| Effect::from_json(json, &Templates::standard()).unwrap_or_else(|mistake| panic!("{mistake}"));
    PRESETS.iter().map(read).collect()
}

fn frame(effect: &Effect, t: f32) -> Picture {
    let (mut rgba, size) = (Vec::new(), effect.frames().tile_size);
    Painter::default().paint(effect, t, &mut rgba);
    Picture::from_straight_rgba(size, size, &rgba).unwrap()
}

#[test]
fn every_looping_preset_joins_up() {
    for effect in presets().iter().filter(|effect| effect.frames().loop_mode == LoopMode::Loop) {
        let step = |from: f32, to: f32| difference(&frame(effect, from), &frame(effect, to)).mean;
        let gap = effect.frames().time_of(1);
        let usual = [0.1, 0.3, 0.5, 0.7].map(|t| step(t, t + gap)).into_iter().fold(0.0, f32::max);
        assert!(step(1.0 - gap, 0.0) <= usual * 1.5, "{effect:?} jumps");
    }
}

#[test]
fn no_preset_is_cut_off_by_its_tile_unless_it_repeats() {
    let mut cut = Vec::new();
    for effect in
        presets().iter().filter(|effect| !["laser-beam", "water-tile"].contains(&&*effect.definition().id))
    {
        let (grid, size) = (effect.picture(), effect.frames().tile_size as usize);
        let on_edge = |along: usize| along.is_multiple_of(size) || along % size == size - 1;
        let edges = grid.rows().enumerate().flat_map(|(y, row)| {
            row.iter().enumerate().filter(move |&(x, _)| on_edge(x) || on_edge(y)).map(|(_, pixel)| pixel.a)
        });
        cut.extend(
            edges.max().filter(|&alpha| alpha > 12).map(|alpha| (effect.definition().id.clone(), alpha)),
        );
    }
    assert_eq!(cut, []);
}

#[test]
fn the_picture_in_the_docs_shows_the_presets_as_they_are() {
    const SIDE: u32 = 96;
    const COLUMNS: u32 = 9;
    let tiles: Vec<Picture> = presets()
        .iter()
        .map(|effect| {
            let tile = frame(effect, best_moment(effect));
            if tile.width() < 64 { tile.resized_unsmoothed(SIDE, SIDE) } else { tile.resized(SIDE, SIDE) }
                .unwrap()
        })
        .collect();
    let sheet = Picture::from_fn(COLUMNS * SIDE, (tiles.len() as u32).div_ceil(COLUMNS) * SIDE, |x, y| {
        let tile = tiles.get((y / SIDE * COLUMNS + x / SIDE) as usize);
        let pixel = tile.and_then(|tile| tile.pixel(x % SIDE, y % SIDE)).unwrap_or_default();
        pixel.over(glowkiln_paint::Color::hex(0x14121f).premultiplied())
    });
    let reference = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/images/effect-presets.png");
    assert_picture(&sheet.unwrap(), reference, Tolerance::ROUNDING);
}
