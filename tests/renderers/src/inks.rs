//! Indexed sprites, pixel-art looks, normals and glow masks.

use std::f32::consts::FRAC_PI_2;

use crate::rig::*;

fn palette() -> Palette {
    Palette::new(&[Color::BLACK, RED, GREEN, BLUE, Color::WHITE]).unwrap()
}

fn add_rows(rig: &mut Rig, rows: &[&str]) -> Sprite {
    rig.ctx.atlas_mut().add(&rows.concat(), IndexedPicture::from_rows(&palette(), "krgbw", rows)).unwrap()
}

fn shown(rows: &[&str]) -> Picture {
    IndexedPicture::from_rows(&palette(), ".rgbw", rows).unwrap().to_picture()
}

#[picture_test]
fn inks_are_looked_up_for_each_sprite_and_pattern() {
    let mut rig = Rig::new(4, 5);
    let (sprite, plain) = (add_rows(&mut rig, &["rg.b"]), rig.add(solid(4, 1, Color::WHITE)));
    let picture = rig.draw(|ctx| {
        ctx.draw_image(sprite, 0.0, 0.0);
        ctx.saving(|ctx| {
            ctx.set_palette(&palette().swap().replaced(&[1, 2], &[2, 4]));
            ctx.sprite(sprite, vec2(2.0, 1.5));
            ctx.sprite(plain, vec2(2.0, 2.5));
            ctx.set_fill_style(Pattern::new(sprite).offset(Vec2::X));
            ctx.fill_rect(0.0, 3.0, 4.0, 1.0);
        });
        ctx.sprite(sprite, vec2(2.3, 4.5));
    });
    assert_eq!((picture, rig.stats.draws), (shown(&["rg.b", "gw.b", "wwww", "bgw.", "rg.b"]), 1));
}

#[picture_test]
fn a_thousand_sprites_in_thirty_palettes_are_one_draw_and_one_region() {
    let mut rig = Rig::new(40, 25);
    let sprite = add_rows(&mut rig, &["r"]);
    let color = |index: u32| Color::rgb(8 * (index % 30) as u8, 9, 9);
    let picture = rig.draw(|ctx| {
        for index in 0..1000 {
            ctx.set_palette(&[color(index); 5]);
            ctx.sprite(sprite, uvec2(index % 40, index / 40).as_vec2() + 0.5);
        }
    });
    assert_eq!(picture, painted(40, 25, |x, y| color(y * 40 + x)));
    assert_eq!((rig.stats.draws, rig.ctx.atlas().region_count()), (1, 1));
}

#[picture_test]
fn all_256_inks_survive_a_patch_of_another_size() {
    let greys = Palette::hex(&(0..256).map(|ink| 0x010101 * (255 - ink)).collect::<Vec<_>>()).unwrap();
    let mut rig = Rig::new(32, 32);
    let sprite = rig.ctx.atlas_mut().reserve_with("all", 32, 32, solid(1, 1, RED)).unwrap();
    let inks = IndexedPicture::from_inks(&greys, 16, 16, |x, y| Some((y * 16 + x) as u8));
    rig.ctx.atlas_mut().patch(sprite, inks).unwrap();
    let expected = painted(32, 32, |x, y| greys.color((y / 2 * 16 + x / 2) as u8));
    assert_eq!(rig.draw(|ctx| ctx.draw_image(sprite, 0.0, 0.0)), expected);
    let mixed = rig.ctx.atlas_mut().patch_at(sprite, UVec2::ZERO, &solid(1, 1, RED));
    assert_eq!(mixed, Err(AtlasError::Mixed("all".into())));
    rig.draw_unchecked(|ctx| {
        ctx.set_palette(&palette());
        ctx.draw_image(sprite, 0.0, 0.0);
    });
    assert!(rig.ctx.take_error().unwrap().to_string().contains("a colour for every ink"));
}

#[picture_test]
fn dithered_alpha_has_sixteen_levels_and_scrolls_with_the_world() {
    let mut rig = Rig::new(4, 4);
    for level in 0..=16 {
        let alpha = level as f32 / 16.0;
        let picture = rig.draw(|ctx| {
            ctx.translate(-1.0, 2.0);
            ctx.set_dither_alpha(alpha);
            ctx.fill(RED);
        });
        let kept = |x: u32, y: u32| bayer(x as i32 + 1, y as i32 - 2) > 1.0 - alpha;
        assert_eq!(picture, painted(4, 4, |x, y| if kept(x, y) { RED } else { Color::BLACK }));
        assert_eq!(red_area(&picture), level as f32);
    }
}

#[picture_test]
fn an_outline_is_one_pixel_reaches_past_the_cell_and_ignores_its_neighbours() {
    let mut rig = Rig::new(5, 4);
    let sheet = add_rows(&mut rig, &["wwwrr.www", "wwwr..www"]);
    let cell = rig.ctx.atlas_mut().grid(sheet, 3, 2).unwrap()[1];
    let picture = rig.draw(|ctx| {
        ctx.set_outline(BLUE);
        ctx.sprite(cell, vec2(2.5, 2.0));
    });
    assert_eq!(picture, shown(&[".bb..", "brrb.", "brb..", ".b..."]));
}

/// How many separate pieces the red pixels make, counting corners as touching.
fn pieces(picture: &Picture) -> usize {
    let side = picture.width() as i32;
    let mut left: Vec<IVec2> =
        (0..).zip(picture.pixels()).filter(|p| p.1.r > 0).map(|p| ivec2(p.0 % side, p.0 / side)).collect();
    let mut count = 0;
    while let Some(seed) = left.pop() {
        let mut open = vec![seed];
        while let Some(at) = open.pop() {
            open.extend(left.extract_if(.., |other| (*other - at).abs().max_element() <= 1));
        }
        count += 1;
    }
    count
}

#[picture_test]
fn clean_rotation_keeps_a_diagonal_line_whole_where_plain_rotation_breaks_it() {
    let mut rig = Rig::new(32, 32);
    rig.agreement = Tolerance::EDGES;
    let line = rig.add(painted(16, 16, |x, y| if x == y { RED } else { Color::CLEAR }));
    let mut broken = [0, 0];
    for step in 1..30 {
        for clean in [false, true] {
            let picture = rig.draw(|ctx| {
                ctx.set_image_smoothing(false);
                ctx.set_clean_rotation(clean);
                ctx.sprite(line, vec2(16.2, 16.1)).turn(step as f32 * 0.05);
            });
            broken[usize::from(clean)] += u32::from(pieces(&picture) > 1);
            assert!(
                red_area(&picture) < 32.0 && picture.pixels().iter().all(|pixel| matches!(pixel.r, 0 | 255))
            );
        }
    }
    assert!(broken[0] > 10 && broken[1] == 0, "{broken:?}");
}

#[picture_test]
fn normals_follow_a_sheets_frames_through_turns_and_flips() {
    let mut rig = Rig::new(6, 1);
    let sheet = rig.add(solid(2, 1, Color::WHITE));
    let frames = rig.ctx.atlas_mut().grid(sheet, 1, 1).unwrap();
    let normals = painted(2, 1, |x, _| [Color::rgb(228, 128, 255), Color::rgb(128, 28, 255)][x as usize]);
    rig.ctx.atlas_mut().set_normals(sheet, &normals).unwrap();
    let picture = rig.draw(|ctx| {
        ctx.sprite(frames[0], vec2(0.5, 0.5));
        ctx.sprite(frames[1], vec2(1.5, 0.5));
        ctx.sprite(frames[0], vec2(2.5, 0.5)).turn(FRAC_PI_2);
        ctx.sprite(frames[0], vec2(3.5, 0.5)).flip_x();
        ctx.sprite(frames[0], vec2(4.5, 0.5));
        ctx.fill_rect(4.0, 0.0, 1.0, 1.0);
        for blend in [Blend::Multiply, Blend::Lighter] {
            ctx.set_blend(blend);
            ctx.fill(BLUE);
        }
        let normals = ctx.normals();
        ctx.ui(|ctx| ctx.draw_image(normals, 0.0, 0.0));
    });
    for (x, [r, g]) in (0..).zip([[228, 128], [128, 28], [128, 228], [28, 128], [128, 128], [128, 128]]) {
        assert_near(at(&picture, x, 0), [r, g, 0, 255]);
    }
}

#[picture_test]
fn a_glow_mask_keeps_its_pixels_bright_in_the_dark_and_is_freed_with_its_sprite() {
    let mut rig = Rig::new(4, 1);
    let (sprite, night) = (add_rows(&mut rig, &["rgbw"]), solid(1, 1, Color::BLACK));
    rig.ctx.atlas_mut().set_glow_mask(sprite, &shown(&[".w.r"])).unwrap();
    let picture = rig.draw(|ctx| {
        ctx.sprite(sprite, vec2(2.0, 0.5)).flip_x();
        ctx.light(Light::cells(&night, ctx.screen().bounds()));
    });
    assert_eq!(picture, shown(&["w.g."]));
    assert_eq!(rig.ctx.atlas_mut().set_normals(sprite, &night), Err(AtlasError::Map("rgbw".into())));
    rig.ctx.atlas_mut().free(sprite);
    assert_eq!(rig.ctx.atlas().region_count(), 0);
}
