//! The smooth light, the light map, glow and bloom.

use crate::rig::*;

const GREY: Color = Color::hex(0x646464);

#[picture_test]
fn light_is_scaled_up_smoothly_multiplied_and_a_tenth_added() {
    let mut rig = Rig::new(40, 4);
    rig.background = GREY;
    let cells = painted(2, 1, |x, _| if x == 0 { Color::BLACK } else { Color::rgb(255, 128, 0) });
    let picture = rig.draw(|ctx| {
        ctx.translate(0.5, 0.0);
        ctx.light(Light::cells(&cells, Rect::new(0.0, 0.0, 40.0, 4.0)));
    });
    assert_near(at(&picture, 3, 0), [0, 0, 0, 255]);
    assert_near(at(&picture, 20, 1), [63, 31, 0, 255]);
    assert_near(at(&picture, 39, 3), [126, 63, 0, 255]);
}

#[picture_test]
fn light_from_a_layer_can_over_brighten() {
    let mut rig = Rig::new(8, 8);
    rig.background = GREY;
    let picture = rig.draw(|ctx| {
        let lamps = ctx.layer_at_density(ctx.size(), 0.25, |ctx| ctx.fill(Color::rgb(255, 128, 0)));
        ctx.light(Light::layer(lamps, ctx.screen().bounds()).gain(2.0).added(0.0));
    });
    assert_near(at(&picture, 4, 4), [200, 100, 0, 255]);
}

#[picture_test]
fn the_light_map_multiplies_one_picture_pixel_by_pixel() {
    let mut rig = Rig::new(2, 2);
    let figure = rig.add(solid(2, 1, Color::WHITE));
    let cells = painted(2, 1, |x, _| [RED, BLUE][x as usize]);
    let picture = rig.draw(|ctx| {
        ctx.draw_image(figure, 0.0, 0.0);
        ctx.set_light_map(true);
        ctx.draw_image(figure, 0.0, 1.0);
        ctx.light(Light::cells(&cells, Rect::new(0.0, 0.0, 2.0, 2.0)).map_only());
    });
    assert_eq!(picture, painted(2, 2, |x, y| if y == 0 { Color::WHITE } else { [RED, BLUE][x as usize] }));
    assert_eq!(rig.stats.draws, 1);
}

fn lamp(ctx: &mut Context, x: f32, side: f32) {
    ctx.saving(|ctx| {
        ctx.set_glow(1.0);
        ctx.set_fill_style(RED);
        ctx.fill_rect(x, 44.0, side, side);
    });
}

#[picture_test]
fn what_glows_stays_bright_in_the_dark_and_blooms_unless_it_is_hidden() {
    let mut rig = Rig::new(96, 96);
    let night = solid(1, 1, Color::BLACK);
    let mut frame = |hidden: bool| {
        rig.draw(|ctx| {
            lamp(ctx, 44.0, 8.0);
            ctx.set_fill_style(GREEN);
            ctx.fill_rect(40.0, 40.0, if hidden { 16.0 } else { 2.0 }, 16.0);
            ctx.light(Light::cells(&night, ctx.screen().bounds()));
            ctx.bloom(Bloom::default());
        })
    };
    let picture = frame(false);
    let [core, near, far] = [48, 53, 60].map(|x| at(&picture, x, 48)[0]);
    assert!(core == 255 && near > 50 && (4..near / 2).contains(&far), "{core} {near} {far}");
    assert!(picture.pixels().iter().all(|pixel| pixel.g == 0));
    assert_eq!(red_area(&frame(true)), 0.0);
}

#[picture_test]
fn the_glow_layer_alone_leaves_the_scene_under_it() {
    let mut rig = Rig::new(32, 32);
    rig.background = BLUE;
    let picture = rig.draw(|ctx| {
        ctx.glow_layer(|ctx| ctx.fill(RED));
        ctx.bloom(Bloom { near: 0.25, far: 0.25, ..Bloom::default() });
    });
    assert_near(at(&picture, 16, 16), [128, 0, 255, 255]);
}

#[picture_test]
fn bloom_holds_steady_as_a_small_light_moves() {
    let mut rig = Rig::new(96, 96);
    let totals: Vec<f32> = (0..8)
        .map(|step| {
            red_area(&rig.draw(|ctx| {
                lamp(ctx, 40.0 + step as f32, 5.0);
                ctx.bloom(Bloom::default());
            }))
        })
        .collect();
    assert!(
        totals[0] > 45.0 && totals.iter().all(|total| (total / totals[0] - 1.0).abs() < 0.05),
        "{totals:?}"
    );
}
