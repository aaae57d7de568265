//! The distance field, its shadows and radiance cascades.

use std::f32::consts::TAU;

use super::*;

const SIDE: u32 = 64;

static SHOW_DISTANCE: Shader = Shader::new("show", "").with_twin(|inputs, picture| {
    for (pixel, field) in picture.pixels_mut().iter_mut().zip(inputs.picture("field").pixels()) {
        *pixel = Pixel { r: field.a, a: 255, ..*field };
    }
});

/// Some black boxes and, first, `glowing` white ones.
fn boxes(rng: &mut Rng, glowing: usize) -> Picture {
    let mut rect =
        |_| Rect::new(rng.range(0.0..56.0), rng.range(0.0..56.0), rng.range(4.0..12.0), rng.range(4.0..12.0));
    let rects: Vec<Rect> = (0..7).map(&mut rect).collect();
    shapes(|at| {
        let index = rects.iter().position(|rect| rect.contains(at.as_vec2()))?;
        Some(if index < glowing { Color::WHITE } else { Color::BLACK })
    })
}

fn shapes(color_at: impl Fn(IVec2) -> Option<Color>) -> Picture {
    Picture::from_fn(SIDE, SIDE, |x, y| color_at(uvec2(x, y).as_ivec2()).unwrap_or_default().premultiplied())
        .unwrap()
}

fn plain_light() -> GlobalLight {
    let shading = Shading::smooth().haze(0.0);
    GlobalLight { ambient: Color::BLACK, strength: 1.0, shading, ..GlobalLight::default() }
}

fn lit(light: &GlobalLight, shapes: &Picture) -> Picture {
    Stage::new(SIDE, SIDE).draw(|ctx| light.draw(ctx, |ctx| ctx.draw_pixels(shapes, 0.0, 0.0))).clone()
}

/// How far a pixel lies outside a diamond whose edge is a diagonal line of single pixels.
fn outside_diamond(at: IVec2) -> i32 {
    (at - 30).abs().element_sum() - 21
}

#[test]
fn the_field_is_nearly_always_the_true_distance_and_never_far_over() {
    let (mut rng, mut inexact) = (Rng::new(4), 0);
    for _ in 0..20 {
        let shapes = boxes(&mut rng, 0);
        let solid: Vec<Vec2> = centers(&shapes).filter(|(_, pixel)| pixel.a > 0).map(|(at, _)| at).collect();
        let mut stage = Stage::new(SIDE, SIDE);
        let field = stage.draw(|ctx| {
            let field = DistanceField::new(ctx, u32::MAX, |ctx| ctx.draw_pixels(&shapes, 0.0, 0.0));
            ctx.finish(&SHOW_DISTANCE).set("field", field.layer());
        });
        for (point, pixel) in centers(field) {
            let nearest = solid.iter().map(|at| at.distance(point)).fold(f32::MAX, f32::min);
            let (found, nearest) = (f32::from(pixel.r) / 4.0, nearest.min(64.0));
            assert!(found >= nearest - 0.25 && found * 0.875 <= nearest, "{point}: {found} for {nearest}");
            inexact += u32::from(found > nearest + 0.01);
        }
    }
    assert!(inexact < 20 * SIDE * SIDE / 1000, "{inexact}");
}

#[test]
fn cascades_agree_with_a_thousand_rays_from_each_pixel() {
    let mut rng = Rng::new(5);
    let ways: Vec<Vec2> = (0..1000).map(|ray| Vec2::from_angle(TAU * (ray as f32 + 0.5) / 1000.0)).collect();
    for _ in 0..3 {
        let shapes = boxes(&mut rng, 2);
        let light_along = |from: Vec2, way: Vec2| {
            let points = (0..).map(|step| (from + way * 0.4 * step as f32).floor().as_ivec2().as_uvec2());
            let met = points.map_while(|at| shapes.pixel(at.x, at.y)).find(|pixel| pixel.a > 0);
            met.map_or(0.0, |pixel| f32::from(pixel.r) / 255.0)
        };
        let picture = lit(&plain_light(), &shapes);
        let open = centers(&picture).zip(shapes.pixels()).step_by(7).filter(|(_, shape)| shape.a == 0);
        let error = |(point, pixel): (Vec2, Pixel)| {
            let mean = ways.iter().map(|&way| light_along(point, way)).sum::<f32>() / 1000.0;
            (f32::from(pixel.r) - 255.0 * mean.sqrt()).abs()
        };
        let mut errors: Vec<f32> = open.map(|(pixel, _)| error(pixel)).collect();
        errors.sort_by(f32::total_cmp);
        let (mean, high) =
            (errors.iter().sum::<f32>() / errors.len() as f32, errors[errors.len() * 95 / 100]);
        println!("mean error {mean} of 255, 95th percentile {high}");
        assert!(mean < 6.0 && high < 20.0);
    }
}

#[test]
fn no_light_crosses_a_wall_of_single_pixels_either_way() {
    let square = |at: IVec2| (at - ivec2(33, 29)).abs().max_element() - 18;
    for outside in [outside_diamond, square] {
        for (side, bounce) in [(-1, 0.0), (1, 0.0), (-1, 1.0)] {
            // Glowing specks lie all over one side, some against the wall.
            let glows = |at: IVec2| outside(at) * side > 0 && hash::cell(6, at.x, at.y).is_multiple_of(23);
            let shapes =
                shapes(|at| (outside(at) == 0).then_some(Color::BLACK).or(glows(at).then_some(Color::WHITE)));
            let sky = if side > 0 { Color::WHITE } else { Color::BLACK };
            let picture = lit(&GlobalLight { bounce, sky, strength: 50.0, ..plain_light() }, &shapes);
            for (point, pixel) in centers(&picture).filter(|(point, _)| outside(point.as_ivec2()) != 0) {
                assert_eq!(
                    pixel.r > 0,
                    outside(point.as_ivec2()) * side > 0,
                    "{point}, side {side}, bounce {bounce}"
                );
            }
        }
    }
}

#[test]
fn a_bounce_lights_what_the_source_cannot_see() {
    let is_wall = |at: IVec2| at.y < 2 || (at.x / 2 == 15 && at.y > 20);
    let glows = |at: IVec2| (at - ivec2(18, 50)).length_squared() < 30;
    let shapes = shapes(|at| is_wall(at).then_some(Color::BLACK).or(glows(at).then_some(Color::WHITE)));
    let [direct, bounced] =
        [0.0, 1.0].map(|bounce| red(&lit(&GlobalLight { bounce, ..plain_light() }, &shapes), 44, 40));
    assert!(direct == 0 && bounced > 10, "{direct} {bounced}");
}

#[test]
fn shadows_from_a_field_are_soft_and_let_nothing_through() {
    let (mut stage, mut lights) = (Stage::new(SIDE, SIDE), darkness());
    let shapes = shapes(|at| {
        (outside_diamond(at) == 0 || (at - ivec2(26, 30)).length_squared() < 4).then_some(Color::BLACK)
    });
    let mut partly_lit = |softness: f32| {
        lights.lamps = vec![Lamp::point(vec2(18.5, 30.5), 900.0, Color::WHITE).soft(softness)];
        let picture = stage.draw(|ctx| {
            let field = DistanceField::new(ctx, u32::MAX, |ctx| ctx.draw_pixels(&shapes, 0.0, 0.0));
            lights.draw_among(ctx, &field);
        });
        assert!(
            centers(picture).all(|(point, pixel)| outside_diamond(point.as_ivec2()) <= 0 || pixel.r == 0)
        );
        assert!(red(picture, 30, 18) > 240 && red(picture, 40, 30) == 0);
        (22..39).filter(|&y| (10..240).contains(&red(picture, 38, y))).count()
    };
    assert!(partly_lit(0.0) == 0 && partly_lit(2.0) >= 2);
}
