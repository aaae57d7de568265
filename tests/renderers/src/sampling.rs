//! No bleed, no seams, no fringes, no sparkle.

use crate::rig::*;

#[picture_test]
fn a_sprite_that_shrank_over_the_light_still_shrinks_smoothly_in_the_scene() {
    let mut rig = Rig::new(8, 8);
    let lines = Picture::from_fn(32, 32, |x, _| Pixel::white(if x % 4 == 0 { 255 } else { 0 })).unwrap();
    let sprite = rig.add(lines.with_density(4.0));
    let picture = rig.draw(|ctx| {
        ctx.over_lit(|ctx| _ = ctx.sprite(sprite, vec2(-40.0, 4.0)));
        ctx.sprite(sprite, vec2(4.0, 4.0));
    });
    assert!(picture.pixels().iter().all(|pixel| pixel.r.abs_diff(64) < 3));
}

#[picture_test]
fn a_part_of_a_sheet_never_shows_its_neighbours() {
    let mut rig = Rig::new(48, 48);
    let sheet = rig.add(painted(24, 24, |x, y| if (x / 8, y / 8) == (1, 1) { GREEN } else { RED }));
    let cell = rig.ctx.atlas_mut().grid(sheet, 8, 8).unwrap()[4];
    let mut rng = Rng::new(1);
    for round in 0..24 {
        let (at, scale) = (vec2(24.0, 24.0) + rng.direction(), rng.range(0.2..4.0));
        let angle = if round % 4 < 2 { 0.0 } else { rng.angle() };
        let picture = rig.draw_unchecked(|ctx| {
            ctx.set_image_smoothing(round % 2 == 0);
            ctx.sprite(cell, at).scale(scale).turn(angle);
            ctx.sprite_part(sheet, Rect::new(8.0, 8.0, 8.0, 8.0), at).scale(scale).turn(angle);
            ctx.set_fill_style(Pattern::new(cell).scale(scale).offset(at));
            ctx.fill_rect(0.0, 0.0, 12.0, 48.0);
        });
        assert_eq!((red_area(&picture), at_middle(&picture)), (0.0, [0, 255, 0, 255]));
    }
}

fn at_middle(picture: &Picture) -> [u8; 4] {
    at(picture, 6, 24)
}

#[picture_test]
fn tiles_neither_gap_nor_overlap_at_any_offset_zoom_or_turn() {
    let mut rig = Rig::new(64, 64);
    let tile = rig.add(solid(16, 16, Color::hex(0x640000)));
    let mut rng = Rng::new(2);
    for round in 0..60 {
        let center = if round < 8 { vec2(0.5, 0.25) * round as f32 } else { rng.direction() * 20.0 };
        let zoom = if round < 8 { 1.0 } else { rng.range(0.45..3.0) };
        let angle = if round % 3 == 2 { rng.angle() } else { 0.0 };
        let picture = rig.draw(|ctx| {
            ctx.set_camera(Camera::at(center).zoom(zoom).turn(angle));
            ctx.set_image_smoothing(round % 2 == 0);
            // Adding shows an overlap as clearly as a gap.
            ctx.set_blend(Blend::Lighter);
            for index in 0..18 * 18 {
                ctx.draw_image(tile, (index % 18 - 9) as f32 * 16.0, (index / 18 - 9) as f32 * 16.0);
            }
        });
        let wrong = picture.pixels().iter().filter(|pixel| pixel.r.abs_diff(100) > 1).count();
        assert_eq!(wrong, 0, "at {center}, zoom {zoom}, angle {angle}");
    }
}

#[picture_test]
fn white_on_white_has_no_dark_fringe() {
    let mut rig = Rig::new(32, 32);
    rig.background = Color::WHITE;
    let sprite = rig.add(solid(4, 4, Color::WHITE).padded(2).unwrap());
    let picture = rig.draw(|ctx| _ = ctx.sprite(sprite, vec2(16.3, 15.6)).turn(0.4).scale(3.3));
    assert!(picture.pixels().iter().all(|pixel| pixel.r >= 254));
}

#[picture_test]
fn fine_detail_at_a_quarter_of_its_size_does_not_sparkle() {
    let mut rig = Rig::new(16, 16);
    // One lit texel in sixteen: a single tap would see all of it or none.
    let dots = rig.add(painted(128, 128, |x, y| if x % 4 == 0 && y % 4 == 0 { RED } else { Color::BLACK }));
    for step in 0..16 {
        let picture = rig.draw(|ctx| _ = ctx.sprite(dots, Vec2::splat(8.0 + step as f32 / 16.0)).scale(0.25));
        assert!(picture.pixels().iter().all(|pixel| pixel.r.abs_diff(16) <= 2), "at step {step}");
    }
}

#[picture_test]
fn unsmoothed_sprites_keep_every_pixel_at_half_pixel_positions() {
    let art = painted(5, 3, |x, y| Color::rgb(50 * x as u8 + 9, 80 * y as u8, 0));
    let mut rig = Rig::on(Screen::new(
        Scaling::Pixels(uvec2(5, 3), PixelFit::Whole),
        Surface::new(vec2(5.0, 3.0), 1.0),
    ));
    let sprite = rig.add(art.clone());
    for at in [vec2(2.5, 1.5), vec2(2.0, 1.0), vec2(2.9, 1.9)] {
        assert_eq!(rig.draw(|ctx| _ = ctx.sprite(sprite, at)), art);
    }
}

#[picture_test]
fn a_sprite_turns_clockwise_and_flips_about_its_pivot() {
    let mut rig = Rig::new(16, 16);
    let barrel = painted(4, 1, |x, _| if x == 3 { RED } else { BLUE }).with_pivot(Vec2::ZERO);
    let (turret, base) = (rig.add(barrel), vec2(8.0, 8.0));
    let picture = rig.draw(|ctx| {
        ctx.sprite(turret, base).turn(std::f32::consts::FRAC_PI_2);
        ctx.sprite(turret, base).flip_x().flip_y();
    });
    assert_eq!([at(&picture, 7, 11), at(&picture, 4, 7)], [[255, 0, 0, 255]; 2]);
    assert_eq!(red_area(&picture), 2.0);
}

#[picture_test]
fn a_pivot_far_outside_the_picture_still_places_it() {
    let mut rig = Rig::new(4, 4);
    let sprite = rig.add(solid(4, 4, RED).with_pivot(vec2(-9000.0, 0.0)));
    assert_eq!(rig.draw(|ctx| _ = ctx.sprite(sprite, vec2(-9000.0, 0.0))), solid(4, 4, RED));
}

#[picture_test]
fn tint_alpha_and_flash_combine() {
    let mut rig = Rig::new(3, 1);
    let sprite = rig.add(solid(1, 1, Color::rgb(200, 100, 0)).with_pivot(Vec2::ZERO));
    let picture = rig.draw(|ctx| {
        ctx.saving(|ctx| {
            ctx.set_tint(Color::rgb(128, 255, 255));
            ctx.set_global_alpha(0.5);
            ctx.sprite(sprite, Vec2::ZERO).tint(Color::rgb(255, 128, 255));
        });
        ctx.set_flash(Color::WHITE, 1.0);
        ctx.sprite(sprite, Vec2::X).alpha(0.5);
        ctx.set_flash(BLUE, 0.5);
        ctx.sprite(sprite, 2.0 * Vec2::X);
    });
    assert_near(at(&picture, 0, 0), [50, 25, 0, 255]);
    assert_near(at(&picture, 1, 0), [128, 128, 128, 255]);
    assert_near(at(&picture, 2, 0), [100, 50, 128, 255]);
}

#[picture_test]
fn a_nine_slice_stretches_its_middle_and_keeps_its_corners() {
    let panel = |width: u32, height: u32| {
        let band = |at: u32, size: u32| 100 * (u8::from(at >= 2) + u8::from(at >= size - 2));
        painted(width, height, |x, y| Color::rgb(band(x, width), band(y, height), 0))
    };
    let mut rig = Rig::new(40, 20);
    let slice = NineSlice::new(rig.add(panel(6, 6)), 2.0);
    assert_eq!(rig.draw(|ctx| ctx.nine_slice(slice, Rect::new(0.0, 0.0, 40.0, 20.0))), panel(40, 20));
}

#[picture_test]
fn remembered_parts_match_parts_made_at_boot_as_the_state_changes() {
    let mut rig = Rig::new(64, 64);
    let sheets =
        [0, 200].map(|blue| rig.add(painted(64, 64, |x, y| Color::rgb(4 * x as u8, 4 * y as u8, blue))));
    let mut rng = Rng::new(5);
    // More than there are slots, so that some must share one.
    let mut part = |index: usize| {
        let [x, y, width, height] = [56, 56, 8, 8].map(|below| rng.below(below) as f32);
        let (sheet, rect) = (sheets[index % 2], Rect::new(x, y, width + 1.0, height + 1.0));
        (sheet, rect, rig.ctx.atlas_mut().part(sheet, rect).unwrap())
    };
    let parts: Vec<_> = (0..1500).map(&mut part).collect();
    for (seed, kinds) in [(0, 1500), (1, 12), (2, 12)] {
        let [by_rect, by_handle] = [true, false].map(|by_rect| {
            let mut rng = Rng::new(seed);
            rig.draw(|ctx| {
                ctx.set_image_smoothing(false);
                ctx.set_global_alpha(0.2);
                for _ in 0..2500 {
                    let (sheet, rect, part) = parts[rng.below(kinds) as usize];
                    let at = vec2(rng.range(-20.0..80.0), rng.range(-20.0..80.0)).round();
                    let to = Rect::at(at, 2.0 * rect.size());
                    match (rng.below(200), by_rect) {
                        (0, _) => ctx.set_transform(Affine2::from_translation(at.signum())),
                        (1, _) => ctx.translate(1.0, -2.0),
                        (2..100, true) => ctx.draw_image_part(sheet, rect, to),
                        (2..100, false) => ctx.draw_image_scaled(part, to),
                        (_, true) => _ = ctx.sprite_part(sheet, rect, at).scale(6.0),
                        (_, false) => _ = ctx.sprite(part, at).scale(6.0),
                    }
                }
            })
        });
        assert_eq!(by_rect, by_handle, "seed {seed}");
    }
}
