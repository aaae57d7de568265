//! Changes to the atlas and to pixel buffers reach the screen, and only they are uploaded.

use crate::rig::*;

#[picture_test]
fn a_patch_shows_at_once_and_uploads_only_its_rectangle() {
    let mut rig = Rig::new(32, 32);
    rig.add(solid(100, 100, GREEN));
    let enemy = rig.ctx.atlas_mut().reserve("enemy", 32, 32).unwrap();
    let frame = |rig: &mut Rig| (rig.draw(|ctx| ctx.draw_image(enemy, 0.0, 0.0)), rig.stats.uploaded_bytes);
    assert_eq!(frame(&mut rig), (solid(32, 32, Color::BLACK), 100 * 100 * 4));
    rig.ctx.atlas_mut().patch(enemy, solid(32, 32, RED)).unwrap();
    assert_eq!(frame(&mut rig), (solid(32, 32, RED), 32 * 32 * 4));
    assert_eq!(frame(&mut rig).1, 0);
    rig.ctx.atlas_mut().patch_at(enemy, uvec2(4, 8), &solid(2, 3, BLUE)).unwrap();
    let expected =
        painted(32, 32, |x, y| if (4..6).contains(&x) && (8..11).contains(&y) { BLUE } else { RED });
    assert_eq!(frame(&mut rig), (expected, 2 * 3 * 4));
}

#[picture_test]
fn a_wide_patch_keeps_its_shape() {
    let mut rig = Rig::new(32, 32);
    let ship = rig.ctx.atlas_mut().reserve_with("ship", 32, 32, solid(4, 4, BLUE)).unwrap();
    assert_eq!(rig.draw(|ctx| ctx.draw_image(ship, 0.0, 0.0)), solid(32, 32, BLUE));
    rig.ctx.atlas_mut().patch(ship, solid(128, 64, RED)).unwrap();
    let expected = painted(32, 32, |_, y| if (8..24).contains(&y) { RED } else { Color::BLACK });
    assert_eq!(rig.draw(|ctx| ctx.draw_image(ship, 0.0, 0.0)), expected);
}

#[picture_test]
fn freed_room_shows_neither_the_old_picture_nor_the_new() {
    let mut rig = Rig::new(8, 8);
    let old = rig.add(solid(8, 8, RED));
    rig.draw(|ctx| ctx.draw_image(old, 0.0, 0.0));
    let uv = rig.ctx.atlas().region(old).unwrap().uv;
    rig.ctx.atlas_mut().free(old);
    let new = rig.ctx.atlas_mut().reserve("new", 8, 8).unwrap();
    assert_eq!(rig.ctx.atlas().region(new).unwrap().uv, uv);
    assert_eq!(red_area(&rig.draw(|ctx| _ = ctx.sprite(new, vec2(4.0, 4.0)))), 0.0);
    rig.ctx.atlas_mut().patch(new, solid(8, 8, RED)).unwrap();
    assert_eq!(red_area(&rig.draw_unchecked(|ctx| _ = ctx.sprite(old, vec2(4.0, 4.0)))), 0.0);
    assert_eq!(rig.ctx.take_error(), Some(AtlasError::Stale("sprite").into()));
}

#[picture_test]
fn a_new_page_keeps_the_earlier_ones() {
    let mut rig = Rig::new(2, 1);
    let first = rig.add(solid(200, 200, RED));
    rig.draw(|_| {});
    let second = rig.add(solid(200, 200, GREEN));
    let picture = rig.draw(|ctx| {
        ctx.draw_image(first, 0.0, 0.0);
        ctx.draw_image(second, 1.0, 0.0);
    });
    assert_eq!(picture, painted(2, 1, |x, _| [RED, GREEN][x as usize]));
}

#[picture_test]
fn a_picture_larger_than_a_page_draws_as_one_that_fits() {
    let large = painted(600, 300, |x, y| Color::rgb((x * 37) as u8, (y * 59) as u8, (x ^ y) as u8));
    let mut rig = Rig::new(96, 96);
    let window = PixelRect::new(205, 200, 100, 100);
    let (small, large) =
        (rig.add(large.cropped(window).unwrap()), rig.add(large.with_pivot(vec2(255.0, 250.0))));
    for (angle, scale) in [(0.0, 1.0), (0.0, 3.3), (0.7, 2.0)] {
        let [tiled, whole] = [large, small]
            .map(|sprite| rig.draw(|ctx| _ = ctx.sprite(sprite, vec2(48.0, 48.0)).turn(angle).scale(scale)));
        assert!(difference(&tiled, &whole).worst_pixel <= 4, "{:?}", difference(&tiled, &whole));
    }
}

#[picture_test]
fn draw_pixels_uploads_only_the_rows_that_changed() {
    let mut rig = Rig::new(64, 32);
    let mut fire = solid(64, 32, BLUE);
    let mut frame = |fire: &Picture| {
        assert_eq!(&rig.draw(|ctx| ctx.draw_pixels(fire, 0.0, 0.0)), fire);
        rig.stats.uploaded_bytes / (64 * 4)
    };
    assert_eq!([frame(&fire), frame(&fire)], [32, 0]);
    for row in [0, 1, 31] {
        fire.pixels_mut()[row * 64 + 5] = RED.premultiplied();
    }
    assert_eq!(frame(&fire), 3);
}

#[picture_test]
fn a_buffer_rewritten_within_a_frame_shows_each_state() {
    let mut rig = Rig::new(4, 1);
    let colors = [RED, RED, GREEN, BLUE];
    let mut buffer = solid(1, 1, RED);
    for _ in 0..3 {
        let picture = rig.draw(|ctx| {
            for (x, color) in colors.into_iter().enumerate() {
                buffer.fill(color);
                ctx.draw_pixels(&buffer, x as f32, 0.0);
            }
        });
        assert_eq!(picture, painted(4, 1, |x, _| colors[x as usize]));
    }
}

#[picture_test]
fn a_buffer_drawn_many_times_is_kept_once() {
    let (mut rig, buffer) = (Rig::new(4, 1), solid(1, 1, RED));
    for _ in 0..2 {
        assert_eq!(
            red_area(&rig.draw(|ctx| (0..4).for_each(|x| ctx.draw_pixels(&buffer, x as f32, 0.0)))),
            4.0
        );
    }
    assert_eq!(rig.ctx.atlas().region_count(), 1);
}

#[picture_test]
fn buffers_and_layers_of_changing_sizes_do_not_pile_up() {
    let mut rig = Rig::new(8, 8);
    for side in 1..40 {
        rig.draw(|ctx| {
            ctx.draw_pixels(&solid(side, side, RED), 0.0, 0.0);
            ctx.layer(Vec2::splat(side as f32), |ctx| ctx.fill(RED));
        });
    }
    assert!(rig.ctx.atlas().region_count() <= 3);
    assert!(rig.stats.texture_bytes <= (256 * 256 + 3 * 40 * 40) * 4);
}

#[cfg(target_arch = "wasm32")]
#[picture_test]
fn a_new_renderer_uploads_everything_again() {
    let mut rig = Rig::new(8, 8);
    let sprite = rig.add(solid(8, 8, Color::WHITE));
    let cells = solid(2, 2, GREEN);
    let scene = |ctx: &mut Context| {
        ctx.draw_image(sprite, 0.0, 0.0);
        ctx.light(Light::cells(&cells, Rect::new(0.0, 0.0, 8.0, 8.0)));
    };
    rig.draw(scene);
    rig.draw(scene);
    rig.gl = gl::Gl::new();
    assert_eq!(rig.draw(scene), solid(8, 8, GREEN));
}
