//! A scenery draws what its sprites would, one by one.

use crate::rig::*;

#[derive(Clone, Copy)]
struct Placed {
    sprite: Sprite,
    at: Vec2,
    scale: Vec2,
    angle: f32,
    tint: Color,
}

/// Row after row down a world that is ten screens high.
fn scattered(rng: &mut Rng, sprites: &[Sprite], count: u32) -> (Vec<Placed>, Scenery) {
    let mut scenery = Scenery::new();
    let place = |index: u32| {
        let it = Placed {
            sprite: sprites[rng.below(sprites.len() as u32) as usize],
            at: vec2(rng.range(-8.0..72.0), index as f32 * 640.0 / count as f32),
            scale: vec2(rng.range(-3.0..3.0), rng.range(0.4..3.0)),
            angle: rng.angle() * rng.below(2) as f32,
            tint: Color::hex(rng.u32() | 0x808080).with_alpha(rng.range(0.5..1.5)),
        };
        scenery.add(it.sprite, it.at).stretch(it.scale).turn(it.angle).tint(it.tint);
        it
    };
    ((0..count).map(place).collect(), scenery)
}

fn gradient(blue: u8) -> Picture {
    painted(6, 5, |x, y| Color::rgba(40 * x as u8, 50 * y as u8, blue, 200))
}

#[picture_test]
fn a_scenery_matches_its_sprites_in_any_state() {
    let mut rig = Rig::new(64, 64);
    let inks = solid(3, 4, GREEN).indexed(&Palette::new(&[GREEN]).unwrap());
    let inks = rig.ctx.atlas_mut().add("inks", inks).unwrap();
    let sprites = [rig.add(gradient(0)), inks, rig.add(gradient(255).with_density(2.0))];
    let (placed, scenery) = scattered(&mut Rng::new(1), &sprites, 1200);
    let states: [fn(&mut Context); 10] = [
        |_| {},
        |ctx| ctx.set_blend(Blend::Lighter),
        |ctx| ctx.set_blend(Blend::Multiply),
        |ctx| ctx.set_blend(Blend::DestinationOut),
        |ctx| ctx.set_tint(Color::rgba(255, 128, 60, 150)),
        |ctx| ctx.set_image_smoothing(false),
        |ctx| ctx.set_palette(&[RED]),
        |ctx| ctx.set_outline(BLUE),
        |ctx| ctx.clip_rect(9.0, 0.0, 30.0, 640.0),
        |ctx| ctx.rotate(0.02),
    ];
    for (index, state) in states.into_iter().enumerate() {
        for (background, down) in [(Color::hex(0x406080), 140.0), (Color::CLEAR, 270.0)] {
            rig.background = background;
            let [kept, one_by_one] = [true, false].map(|kept| {
                rig.draw(|ctx| {
                    ctx.set_camera(Camera::at(vec2(32.0, down)).zoom(1.25));
                    ctx.sprite(sprites[0], vec2(20.0, down)).scale(4.0);
                    state(ctx);
                    if kept {
                        ctx.draw_scenery(&scenery);
                    }
                    for it in placed.iter().filter(|_| !kept) {
                        ctx.sprite(it.sprite, it.at).stretch(it.scale).turn(it.angle).tint(it.tint);
                    }
                    ctx.set_blend(Blend::SourceOver);
                    ctx.sprite(sprites[0], vec2(40.0, down)).scale(4.0);
                })
            });
            let gap = difference(&kept, &one_by_one);
            assert!(gap.mean < 0.3 && gap.worst_block < 1.0, "state {index} on {background:?}: {gap:?}");
        }
    }
}

#[picture_test]
fn only_the_stretch_in_view_is_drawn_and_in_one_call() {
    let mut rig = Rig::new(64, 64);
    let sprite = rig.add(gradient(0));
    let (_, scenery) = scattered(&mut Rng::new(2), &[sprite], 10_000);
    rig.draw(|ctx| ctx.draw_scenery(&scenery));
    assert!(rig.stats.draws == 1 && (1000..1600).contains(&rig.stats.quads), "{:?}", rig.stats);
    rig.draw(|ctx| {
        ctx.translate(200.0, 0.0);
        ctx.draw_scenery(&scenery);
    });
    assert_eq!(rig.stats.quads, 0);
}

#[picture_test]
fn a_scenery_follows_additions_patches_and_frees() {
    let mut rig = Rig::new(8, 4);
    let (late, mut scenery) = (rig.ctx.atlas_mut().reserve("late", 4, 4).unwrap(), Scenery::new());
    scenery.add(late, vec2(2.0, 2.0));
    assert_eq!(red_area(&rig.draw(|ctx| ctx.draw_scenery(&scenery))), 0.0);
    rig.ctx.atlas_mut().patch(late, solid(4, 4, RED)).unwrap();
    assert_eq!(red_area(&rig.draw(|ctx| ctx.draw_scenery(&scenery))), 16.0);
    scenery.add(late, vec2(6.0, 2.0));
    assert_eq!(red_area(&rig.draw(|ctx| ctx.draw_scenery(&scenery))), 32.0);
    rig.ctx.atlas_mut().free(late);
    rig.add(solid(4, 4, RED));
    assert_eq!(red_area(&rig.draw_unchecked(|ctx| ctx.draw_scenery(&scenery))), 0.0);
    assert!(rig.ctx.take_error().unwrap().to_string().contains("freed"));
}
