//! No number, however wild, makes a drawing call panic, hang, or upset GL.

use crate::rig::*;

const WILD: [f32; 12] =
    [0.0, -0.0, 1e-30, -1e-6, 0.5, 1e5, -3e9, 1e30, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];

fn call(ctx: &mut Context, rng: &mut Rng, sprites: [Sprite; 3], font: Font, depth: u32) {
    let [a, b, c, d, e] =
        [(); 5].map(|()| if rng.chance(0.25) { WILD[rng.below(12) as usize] } else { rng.range(-8.0..24.0) });
    let (at, to, rect, sprite) =
        (vec2(a, b), vec2(c, d), Rect::new(a, b, c, d), sprites[rng.below(3) as usize]);
    let stops = |gradient: Gradient| gradient.stop(e, RED).stop(a, BLUE);
    match rng.below(38) {
        0 => ctx.save(),
        1 => ctx.restore(),
        2 => ctx.reset(),
        3 => ctx.translate(a, b),
        4 => ctx.rotate(a),
        5 => ctx.scale(a / 8.0, b / 8.0),
        6 => ctx.set_transform(Affine2::from_cols_array(&[a, b, c, d, e, 0.0])),
        7 => ctx.set_camera(Camera::at(at).zoom(c).turn(d).following(to, sprite).sub_pixel()),
        8 => ctx.clip_rect(a, b, c, d),
        9 => ctx.set_blend([Blend::Lighter, Blend::Multiply, Blend::DestinationOut][rng.below(3) as usize]),
        10 => ctx.set_image_smoothing(a > 8.0),
        11 => ctx.set_line_width(a),
        12 => ctx.set_fill_style(&stops(Gradient::between_circles(at, c, to, e))),
        13 => ctx.set_stroke_style(&stops(Gradient::linear(at, to))),
        14 => ctx.set_fill_style(Pattern::new(sprite).scale(c).offset(at)),
        15 => ctx.fill_rect(a, b, c, d),
        16 => ctx.stroke_round_rect(rect, e),
        17 => ctx.line(at, to),
        18 => ctx.stroke_arc(at, c, d, e),
        19 => ctx.fill_ellipse(at, to),
        20 => ctx.fill_polygon(&[at, to, vec2(e, a)]),
        21 => ctx.fill_fan(at, &[to, vec2(e, a), vec2(b, c)]),
        22 => _ = ctx.sprite(sprite, at).stretch(to).turn(e).alpha(a),
        23 => _ = ctx.sprite_part(sprite, rect, at).turn(e),
        24 => ctx.draw_image_part(sprite, rect, Rect::new(e, d, b, a)),
        25 => ctx.nine_slice(NineSlice::new(sprite, e), rect),
        26 => ctx.draw_triangles(
            sprite,
            &[at, to, vec2(e, a)].map(|at| Vertex { at, source: at.perp() }),
            &[[0, 1, 2]],
        ),
        27 => ctx.set_font(font, a),
        28 => ctx.stroke_text("W\n€", a, b),
        29 => ctx.fill(&stops(Gradient::conic(at, c))),
        30 => ctx.set_outline(RED.with_alpha(a)),
        31 => ctx.set_clean_rotation(a > 8.0),
        32 => ctx.set_dither_alpha(a),
        33 => ctx.light(Light::cells(&solid(2, 2, RED), rect).gain(e)),
        34 if depth == 0 => ctx.bloom(Bloom { near: a, far: b, radius: c }),
        35 => {
            let mut scenery = Scenery::new();
            scenery.add(sprite, at).stretch(to).turn(e).alpha(a);
            ctx.draw_scenery(&scenery);
        }
        36 => {
            let rim: Vec<_> = (0..14).map(|index| [at, to, vec2(e, a)][index % 3] + index as f32).collect();
            if a > 8.0 { ctx.fill_fan(to, &rim) } else { ctx.fill_polygon(&rim) }
        }
        _ if depth < 2 => {
            let layer = ctx.layer_at_density(at.min(Vec2::splat(16.0)), c.min(2.0), |ctx| {
                (0..6).for_each(|_| call(ctx, rng, sprites, font, depth + 1));
            });
            ctx.draw_image(layer, d, e);
        }
        _ => ctx.set_glow(a),
    }
}

#[picture_test]
fn wild_numbers_leave_the_next_frame_right() {
    let mut rig = Rig::new(16, 16);
    *rig.ctx.atlas_mut() = Atlas::default();
    let palette = Palette::new(&[RED]).unwrap();
    let indexed = rig.ctx.atlas_mut().add("inks", solid(3, 2, RED).indexed(&palette)).unwrap();
    let sprites = [rig.add(solid(5, 7, RED)), rig.add(solid(2100, 2, BLUE)), indexed];
    let font = rig.ctx.atlas_mut().add_font(Typeface::sans());
    for seed in 0..if cfg!(target_arch = "wasm32") { 100 } else { 3000 } {
        let mut rng = Rng::new(seed);
        rig.draw_unchecked(|ctx| (0..30).for_each(|_| call(ctx, &mut rng, sprites, font, 0)));
    }
    rig.ctx.take_error();
    assert_eq!(red_area(&rig.draw(|ctx| ctx.draw_image(indexed, 1.0, 1.0))), 6.0);
}
