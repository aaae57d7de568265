//! Live layers, kept layers and the order of stages.

use glowkiln_soft::paint_layer;

use crate::rig::*;

#[picture_test]
fn a_darkness_layer_has_holes() {
    let mut rig = Rig::new(32, 32);
    rig.background = Color::WHITE;
    let picture = rig.draw(|ctx| {
        let darkness = ctx.layer(ctx.size(), |ctx| {
            ctx.fill(Color::BLACK.with_alpha(0.8));
            ctx.set_blend(Blend::DestinationOut);
            ctx.fill_circle(vec2(8.0, 8.0), 6.0);
        });
        ctx.draw_image(darkness, 0.0, 0.0);
    });
    assert_near(at(&picture, 8, 8), [255; 4]);
    assert_near(at(&picture, 8, 24), [51, 51, 51, 255]);
}

#[picture_test]
fn layers_nest_repeat_and_leave_the_state_alone() {
    let mut rig = Rig::new(8, 2);
    let picture = rig.draw(|ctx| {
        ctx.translate(0.0, 1.0);
        ctx.set_fill_style(BLUE);
        ctx.save();
        let outer = ctx.layer(vec2(2.0, 1.0), |ctx| {
            ctx.restore();
            ctx.fill(GREEN);
            let inner = ctx.layer(Vec2::ONE, |ctx| ctx.fill(RED));
            ctx.draw_image(inner, 0.0, 0.0);
            ctx.save();
        });
        ctx.fill_rect(0.0, -1.0, 8.0, 1.0);
        ctx.set_fill_style(Pattern::new(outer));
        ctx.fill_rect(0.0, 0.0, 8.0, 1.0);
    });
    assert_eq!(picture, painted(8, 2, |x, y| if y == 0 { BLUE } else { [RED, GREEN][x as usize % 2] }));
}

#[picture_test]
fn a_layer_of_an_earlier_frame_is_refused() {
    let mut rig = Rig::new(4, 4);
    let mut kept = None;
    rig.draw(|ctx| kept = Some(ctx.layer(ctx.size(), |ctx| ctx.fill(RED))));
    assert_eq!(red_area(&rig.draw_unchecked(|ctx| ctx.draw_image(kept.unwrap(), 0.0, 0.0))), 0.0);
    assert!(rig.ctx.take_error().unwrap().to_string().contains("lasts for one frame"));
}

#[picture_test]
fn carved_terrain_stays_carved_and_uploads_only_the_holes() {
    let mut rig = Rig::new(128, 64);
    let terrain = rig.ctx.atlas_mut().reserve("terrain", 128, 64).unwrap();
    paint_layer(&mut rig.ctx, terrain, |ctx| ctx.fill(RED)).unwrap();
    rig.draw(|ctx| ctx.draw_image(terrain, 0.0, 0.0));
    for x in [20.0, 100.0] {
        paint_layer(&mut rig.ctx, terrain, |ctx| {
            ctx.set_blend(Blend::DestinationOut);
            ctx.fill_circle(vec2(x, 30.0), 5.0);
        })
        .unwrap();
    }
    for most_uploaded in [2 * 14 * 14 * 4, 0] {
        let picture = rig.draw(|ctx| ctx.draw_image(terrain, 0.0, 0.0));
        assert!((128.0 * 64.0 - red_area(&picture) - 157.0).abs() < 2.0);
        assert!(rig.stats.uploaded_bytes <= most_uploaded);
    }
}

#[picture_test]
fn a_kept_layer_can_be_drawn_into_itself() {
    let mut rig = Rig::new(4, 1);
    let strip = rig.add(painted(4, 1, |x, _| Color::rgb(x as u8, 0, 0)));
    paint_layer(&mut rig.ctx, strip, |ctx| ctx.draw_image(strip, 1.0, 0.0)).unwrap();
    let expected = painted(4, 1, |x, _| Color::rgb(x.saturating_sub(1) as u8, 0, 0));
    assert_eq!(rig.draw(|ctx| ctx.draw_image(strip, 0.0, 0.0)), expected);
}

#[picture_test]
fn stages_run_in_their_order_whatever_the_order_of_calls() {
    let mut rig = Rig::new(5, 1);
    let cover = |from: f32, color: Color| {
        move |ctx: &mut Context| {
            ctx.set_fill_style(color);
            ctx.fill_rect(from, 0.0, 5.0, 1.0);
        }
    };
    let picture = rig.draw(|ctx| {
        ctx.overlay(cover(4.0, BLUE));
        ctx.ui(cover(3.0, GREEN));
        ctx.fade(Color::BLACK, 0.5);
        ctx.over_lit(cover(2.0, RED));
        ctx.light(Light::cells(&solid(1, 1, GREEN), Rect::new(0.0, 0.0, 5.0, 1.0)).added(0.0));
        cover(1.0, Color::WHITE)(ctx);
    });
    let expected = [Color::BLACK, Color::hex(0x008000), Color::hex(0x800000), GREEN, BLUE];
    assert!(difference(&picture, &painted(5, 1, |x, _| expected[x as usize])).worst_pixel <= 1);
}
