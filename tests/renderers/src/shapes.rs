//! Shapes cover the area that geometry says, and polygons that touch leave no seam.

use std::f32::consts::{PI, TAU};

use crate::rig::*;

const MIDDLE: Vec2 = vec2(32.3, 31.6);

fn regular(corners: u32, radius: impl Fn(u32) -> f32) -> Vec<Vec2> {
    (0..corners).map(|i| MIDDLE + Vec2::from_angle(i as f32 * TAU / corners as f32) * radius(i)).collect()
}

#[picture_test]
fn each_shape_covers_its_true_area() {
    type Draw = fn(&mut Context);
    let shapes: [(f32, Draw); 12] = [
        (PI * 400.0, |ctx| ctx.fill_circle(MIDDLE, 20.0)),
        (PI * 200.0, |ctx| ctx.fill_ellipse(MIDDLE, vec2(20.0, 10.0))),
        (TAU * 60.0, |ctx| ctx.stroke_circle(MIDDLE, 20.0)),
        (200.0, |ctx| ctx.fill_sector(MIDDLE, 20.0, 6.0, 7.0)),
        (1000.0, |ctx| ctx.fill_sector(MIDDLE, 20.0, 1.0, 6.0)),
        (120.0, |ctx| ctx.stroke_arc(MIDDLE, 20.0, 1.0, 3.0)),
        (150.0, |ctx| ctx.line(vec2(9.0, 9.0), vec2(39.0, 49.0))),
        (600.0 - (4.0 - PI) * 64.0, |ctx| ctx.fill_round_rect(Rect::at(MIDDLE, vec2(-30.0, 20.0)), 8.0)),
        (800.0, |ctx| ctx.fill_polygon(&regular(4, |_| 20.0))),
        (PI * 400.0, |ctx| ctx.fill_polygon(&regular(90, |_| 20.0))),
        (PI * 400.0, |ctx| ctx.fill_polygon(&regular(16_384, |_| 20.0))),
        (PI * 400.0, |ctx| ctx.fill_fan(MIDDLE + 9.0, &regular(90, |_| 20.0))),
    ];
    let mut rig = Rig::new(64, 64);
    for (index, (area, draw)) in shapes.into_iter().enumerate() {
        for smooth in [true, false] {
            let picture = rig.draw(|ctx| {
                ctx.set_image_smoothing(smooth);
                ctx.set_fill_style(RED);
                ctx.set_stroke_style(RED);
                ctx.set_line_width(3.0);
                draw(ctx);
            });
            let error = (red_area(&picture) / area - 1.0).abs();
            assert!(error < if smooth { 0.01 } else { 0.06 }, "shape {index} is off by {error}");
            assert_eq!(picture.pixels().iter().any(|pixel| (1..255).contains(&pixel.r)), smooth);
        }
    }
}

#[picture_test]
fn any_polygon_is_filled_as_its_baked_shape_is() {
    let mut rig = Rig::new(64, 64);
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let points: Vec<_> =
            (0..3 + seed).map(|_| vec2(rng.range(-9.0..70.0), rng.range(-9.0..70.0))).collect();
        let mut baked = solid(64, 64, Color::BLACK);
        baked.draw_shape(&Shape::polygon(&points).fill(RED)).unwrap();
        let drawn = rig.draw(|ctx| {
            ctx.set_fill_style(RED);
            ctx.fill_polygon(&points);
        });
        let gap = difference(&drawn, &baked);
        assert!(gap.mean < 1.0 && gap.worst_block < 6.0, "seed {seed}: {gap:?}");
    }
}

#[picture_test]
fn unsmoothed_polygons_that_share_sides_cover_each_pixel_once() {
    let mut rig = Rig::new(64, 64);
    let dim = Color::hex(0x640000);
    for seed in 0..30 {
        let mut rng = Rng::new(seed);
        // Half pixels put corners and sides exactly on pixel centres.
        let middle = (1..seed)
            .map(|index| vec2(rng.range(0.0..128.0), index as f32 * 128.0 / seed as f32).round() / 2.0);
        let border: Vec<_> = [vec2(32.5, 0.0)].into_iter().chain(middle).chain([vec2(32.5, 64.0)]).collect();
        let picture = rig.draw(|ctx| {
            ctx.set_image_smoothing(false);
            ctx.set_blend(Blend::Lighter);
            ctx.set_fill_style(dim);
            ctx.fill_polygon(&[&border[..], &[vec2(0.0, 64.0), Vec2::ZERO]].concat());
            let backward: Vec<_> = border.iter().rev().copied().collect();
            ctx.fill_polygon(&[&backward[..], &[vec2(64.0, 0.0), vec2(64.0, 64.0)]].concat());
        });
        assert_eq!(picture, solid(64, 64, dim), "seed {seed}");
    }
}

#[picture_test]
fn fans_and_meshes_have_no_seams_inside() {
    let mut rig = Rig::new(64, 64);
    let dim = Color::hex(0x640000);
    let cloth = rig.add(solid(4, 4, dim));
    let corners = [vec2(8.5, 8.5), vec2(56.5, 8.5), vec2(56.5, 56.5), vec2(8.5, 56.5)];
    let vertices = corners.map(|at| Vertex { at, source: at / 16.0 });
    for mesh in [false, true] {
        let picture = rig.draw(|ctx| {
            ctx.set_blend(Blend::Lighter);
            ctx.set_fill_style(dim);
            if mesh {
                ctx.draw_triangles(cloth, &vertices, &[[0, 1, 2], [0, 3, 2]]);
            } else {
                ctx.fill_fan(vec2(32.5, 32.5), &regular(16, |i| if i % 2 == 0 { 30.0 } else { 22.0 }));
            }
        });
        let inside = picture.cropped(PixelRect::new(19, 19, 26, 26)).unwrap();
        assert!(inside.pixels().iter().all(|pixel| pixel.r == 100));
        assert!(picture.pixels().iter().any(|pixel| (20..80).contains(&pixel.r)), "the outline is smooth");
    }
}

#[picture_test]
fn a_triangle_maps_its_image() {
    let mut rig = Rig::new(16, 16);
    let ramp = rig.add(painted(16, 16, |x, y| Color::rgb(16 * x as u8, 16 * y as u8, 0)));
    let vertices =
        [Vec2::ZERO, vec2(16.0, 0.0), vec2(0.0, 16.0)].map(|at| Vertex { at, source: vec2(at.y, at.x) });
    let picture = rig.draw(|ctx| ctx.draw_triangles(ramp, &vertices, &[[0, 1, 2]]));
    assert_near(at(&picture, 2, 9), [144, 32, 0, 255]);
    assert_near(at(&picture, 12, 12), [0, 0, 0, 255]);
}

#[picture_test]
fn mistakes_are_reported_and_draw_nothing() {
    let mut rig = Rig::new(64, 64);
    let comb = (0..600).map(|index| vec2(index as f32 / 10.0, 64.0 * (index % 2) as f32)).collect();
    for (points, rule) in [(regular(16_385, |_| 20.0), "16,384 points"), (comb, "256 sides")] {
        rig.draw_unchecked(|ctx| ctx.fill_polygon(&points));
        assert!(rig.ctx.take_error().unwrap().to_string().contains(rule));
        assert_eq!(rig.stats.quads, 0);
    }
    let picture = rig.draw_unchecked(|ctx| {
        ctx.set_fill_style("tomato");
        ctx.set_fill_style("tomatoe");
        ctx.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    assert_eq!(at(&picture, 0, 0), [255, 99, 71, 255]);
    assert_eq!(rig.ctx.take_error().unwrap().to_string(), "\"tomatoe\" is not a CSS colour");
}

#[picture_test]
fn gradients_that_change_every_frame_take_no_atlas_room() {
    let mut rig = Rig::new(64, 1);
    for step in 0..5 {
        let stripes = (0..64).fold(Gradient::linear((0.5, 0.0), (63.5, 0.0)), |gradient, x| {
            gradient.stop(x as f32 / 63.0, if (x + step) % 5 == 0 { RED } else { BLUE })
        });
        let expected = painted(64, 1, |x, _| if (x + step) % 5 == 0 { RED } else { BLUE });
        assert!(difference(&rig.draw(|ctx| ctx.fill(&stripes)), &expected).worst_pixel <= 2);
    }
    assert_eq!((rig.ctx.atlas().region_count(), rig.stats.uploaded_bytes), (0, 0));
}
