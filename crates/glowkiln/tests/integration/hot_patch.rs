//! Pictures that are saved again while the game runs.

use glowkiln::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::scripted::*;

fn save(game: &mut Headless<Scripted>, path: &str, picture: Picture) -> bool {
    game.tick().hot_patch(path, &picture)
}

#[test]
fn a_load_is_painted_again_and_later_loads_get_the_new_picture() -> Result<()> {
    let mut game = setup().start()?;
    step_with(&mut game, |game, tick| {
        drop(tick.load_into(game.slot, "./red.png?v=1", |png| png.clone().tinted(GREEN)))
    })?;
    step_with(&mut game, |_, tick| drop(tick.prefetch("red.png")))?;
    game.step()?;
    assert!(save(&mut game, "red.png", square(32, Color::WHITE)));
    assert_eq!(color_at(&mut game, 8, 8), GREEN);
    step_with(&mut game, |game, tick| drop(tick.load(game.slot, "red.png")))?;
    game.step()?;
    assert_eq!(color_at(&mut game, 8, 8), Color::WHITE);
    Ok(())
}

#[test]
fn a_picture_that_was_added_as_it_is_gets_patched_while_it_keeps_its_size() -> Result<()> {
    let mut game = setup().start()?;
    step_with(&mut game, |_, tick| drop(tick.prefetch("red.png").required()))?;
    step_with(&mut game, |game, tick| {
        game.slot = tick.atlas.add("sheet", tick.picture("red.png").unwrap()).unwrap()
    })?;
    for color in [GREEN, BLUE] {
        assert!(save(&mut game, "red.png", square(16, color)));
        assert_eq!(color_at(&mut game, 8, 8), color);
    }
    assert!(!save(&mut game, "red.png", square(32, RED)));
    Ok(())
}

#[test]
fn only_a_file_that_the_game_made_something_else_of_needs_a_restart() -> Result<()> {
    let mut game = setup().start()?;
    step_with(&mut game, |_, tick| drop(tick.load_bytes("red.png", |_, _| Ok(()))))?;
    assert_eq!(["red.png", "green.png"].map(|path| save(&mut game, path, square(16, BLUE))), [false, true]);
    Ok(())
}
