//! The camera that follows.

use glowkiln::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::scripted::*;

#[test]
fn the_camera_catches_up_but_never_shows_what_is_out_of_bounds() -> Result<()> {
    let mut game = setup().start()?;
    let mut camera = FollowCamera::new(Vec2::ZERO).within(Rect::new(0.0, 0.0, 100.0, 10.0));
    let mut chase = |camera: &mut FollowCamera, x: f32, steps| {
        let mut middle = Vec2::NAN;
        for _ in 0..steps {
            game.step().unwrap();
            game.with(|_, tick| {
                camera.follow(tick, vec2(x, 0.0));
                middle = camera.to_world(tick, vec2(8.0, 8.0));
            });
        }
        middle.round()
    };
    assert_eq!(chase(&mut camera, -50.0, 1), vec2(8.0, 5.0));
    assert_eq!(chase(&mut camera, 58.0, 7), vec2(39.0, 5.0));
    assert_eq!(chase(&mut camera, 500.0, 60), vec2(92.0, 5.0));
    camera.dead_zone = vec2(10.0, 0.0);
    camera.jump(vec2(50.0, 0.0));
    assert_eq!([54.0, 60.0].map(|x| chase(&mut camera, x, 60).x), [50.0, 55.0]);
    Ok(())
}
