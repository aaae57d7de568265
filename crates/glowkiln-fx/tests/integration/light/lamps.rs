//! Lamps, their shadows and stepped light.

use super::*;

const WHITE_LAMP: Lamp = Lamp::point(vec2(32.0, 32.0), 30.0, Color::WHITE);

#[test]
fn shadows_agree_with_brute_force_and_soft_ones_only_take_light_away() {
    let (mut rng, mut stage, mut lights) = (Rng::new(3), Stage::new(64, 64), darkness());
    for round in 0..60 {
        let at = (vec2(rng.f32(), rng.f32()) * 32.0).round() * 2.0;
        lights.walls = tangle(&mut rng, 1 + round % 20);
        lights.lamps = vec![Lamp::point(at, 400.0, Color::WHITE)];
        let hard = stage.draw(|ctx| lights.draw(ctx)).clone();
        lights.lamps[0].softness = 3.0;
        let soft = stage.draw(|ctx| lights.draw(ctx));
        for ((point, pixel), softened) in centers(&hard).zip(soft.pixels()) {
            assert!(softened.r <= pixel.r);
            if let Some(seen) = sees(at, point, &lights.walls, 0.5) {
                assert!(
                    if seen { pixel.r > 220 } else { pixel.r == 0 },
                    "{point} from {at} in round {round}"
                );
            }
        }
    }
}

#[test]
fn a_penumbra_widens_with_distance_and_with_the_lamp() {
    let (mut stage, mut lights) = (Stage::new(128, 64), darkness());
    lights.walls.add(vec2(30.0, 40.0), vec2(30.0, 64.0));
    let mut widths = |softness: f32| {
        lights.lamps = vec![Lamp::point(vec2(10.0, 40.0), 2000.0, Color::WHITE).soft(softness)];
        let picture = stage.draw(|ctx| lights.draw(ctx));
        [50, 110].map(|x| (0..64).filter(|&y| (5..245).contains(&red(picture, x, y))).count())
    };
    assert_eq!(widths(0.0), [0, 0]);
    // A lamp of radius 4 that is 20 from an edge blurs it by 4 at 20 further on, and by 16 at 80.
    let ([near, far], [_, narrow]) = (widths(4.0), widths(2.0));
    assert!(
        (3..=4).contains(&near) && (12..=16).contains(&far) && (6..=8).contains(&narrow),
        "{near} {far} {narrow}"
    );
}

#[test]
fn the_light_at_a_point_is_what_is_drawn_under_any_camera() {
    let (mut stage, mut lights) = (Stage::new(64, 48), darkness());
    lights.ambient = Color::hex(0x102030);
    let falloffs = [Falloff::Smooth, Falloff::Linear, Falloff::Round, Falloff::Sharp];
    // More than two passes hold.
    lights.lamps.extend((0..100).map(|index| {
        let at = vec2(500.0, -300.0) + Vec2::from_angle(index as f32) * 20.0;
        let lamp = Lamp::point(at, 50.0, Color::hex(hash::mix(index))).falloff(falloffs[index as usize % 4]);
        lamp.strength(0.04).flicker(0.5, index).cone(index as f32, 1.0 + index as f32 / 10.0)
    }));
    let camera = Camera::at(vec2(505.0, -290.0)).zoom(1.5).turn(0.7);
    stage.time = 2.5;
    let picture = stage.draw(|ctx| {
        ctx.set_camera(camera);
        lights.draw(ctx);
    });
    assert!(picture.pixels().iter().any(|pixel| pixel.r > 60));
    for (point, pixel) in centers(picture) {
        let light = lights.at(camera.to_world(point, vec2(64.0, 48.0)), 2.5);
        assert!(light.r.abs_diff(pixel.r).max(light.b.abs_diff(pixel.b)) <= 4, "{light:?} {pixel:?}");
    }
    assert_eq!(stage.stats.draws, 3 + 1);
}

#[test]
fn a_cone_lights_only_its_own_angle_and_a_wall_stops_it() {
    let mut lights = darkness();
    lights.lamps.push(WHITE_LAMP.cone(std::f32::consts::FRAC_PI_2, 1.0));
    let at = |lights: &Lights, angle: f32| lights.at(WHITE_LAMP.at + Vec2::from_angle(angle) * 15.0, 0.0).r;
    assert_eq!([1.57, 1.35, 1.05, -1.57].map(|angle| at(&lights, angle)), [143, 143, 0, 0]);
    lights.walls.add(vec2(0.0, 40.0), vec2(64.0, 40.0));
    assert_eq!(at(&lights, 1.57), 0);
    lights.lamps[0].casts_shadows = false;
    assert_eq!(at(&lights, 1.57), 143);
}

#[test]
fn flicker_is_smooth_bounded_and_different_for_each_seed() {
    let run = |seed| {
        (0..600).map(|step| WHITE_LAMP.flicker(0.4, seed).flame(f64::from(step) / 60.0)).collect::<Vec<_>>()
    };
    let flames = run(1);
    assert!(flames.iter().all(|flame| (0.6..=1.0).contains(flame)));
    assert!(flames.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.07));
    assert!(flames.iter().any(|&flame| flame < 0.72) && flames.iter().any(|&flame| flame > 0.88));
    assert_ne!(flames, run(2));
}

#[test]
fn only_a_lamp_that_moved_is_worked_out_and_uploaded_again() {
    let (mut stage, mut lights) = (Stage::new(64, 64), darkness());
    let wall = Rect::new(40.0, 20.0, 4.0, 20.0);
    lights.walls.add_rect(wall);
    lights.lamps.extend(
        (0..5).map(|index| Lamp { at: vec2(20.0, 10.0 * index as f32), ..WHITE_LAMP.flicker(0.3, index) }),
    );
    let mut uploaded = |lights: &Lights| {
        stage.time += 0.1;
        stage.draw(|ctx| lights.draw(ctx));
        stage.stats.uploaded_bytes
    };
    assert!(uploaded(&lights) > 0);
    lights.lamps.reverse();
    lights.walls.clear();
    lights.walls.add_rect(wall);
    assert_eq!(uploaded(&lights), 0);
    lights.lamps[2].at.x += 1.0;
    assert_eq!(uploaded(&lights), 2048);
    lights.walls.add(vec2(10.0, 0.0), vec2(10.0, 64.0));
    assert_eq!(uploaded(&lights), 5 * 2048);
}

#[test]
fn lamps_with_senseless_numbers_give_no_light() {
    let (mut stage, mut lights) = (Stage::new(64, 64), darkness());
    lights.walls.add_rect(Rect::new(40.0, 20.0, 4.0, 20.0));
    lights.walls.add(Vec2::NAN, Vec2::ZERO);
    lights.lamps = vec![WHITE_LAMP];
    let alone = stage.draw(|ctx| lights.draw(ctx)).clone();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let lamp = WHITE_LAMP;
        lights.lamps.extend([Lamp { at: Vec2::splat(bad), ..lamp }, Lamp { at: vec2(bad, 9.0), ..lamp }]);
        lights.lamps.extend([
            Lamp { radius: bad, ..lamp },
            lamp.strength(bad),
            lamp.soft(bad),
            lamp.cone(bad, 1.0),
        ]);
        lights.lamps.extend([lamp.flicker(bad, 0), lamp.height(bad), Lamp { radius: -30.0, ..lamp }]);
    }
    assert!(*stage.draw(|ctx| lights.draw(ctx)) == alone);
}

#[test]
fn stepped_light_has_one_ink_for_each_band_and_its_dither_stays_with_the_world() {
    let greys: Vec<u32> = (0..9).map(|step| 0x1f1f1f * step + 0x070707).collect();
    let palette = Palette::hex(&greys).unwrap().with_ramps(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8]]).unwrap();
    let (mut stage, mut lights) = (Stage::new(64, 64), darkness());
    lights.lamps.push(WHITE_LAMP);
    for bands in 2..=8 {
        lights.shading = Shading::stepped(&palette, bands);
        let [still, moved] = [32.0, 33.0].map(|x| {
            let draw = |ctx: &mut Context| {
                ctx.set_camera(Camera::at(vec2(x, 32.0)));
                lights.draw(ctx);
            };
            stage.draw(draw).clone()
        });
        let shown = palette.colors().iter().filter(|ink| still.pixels().contains(&ink.premultiplied()));
        assert!(shown.eq(&palette.colors()[9 - bands as usize..]), "{bands} bands");
        assert!(still.pixels().iter().all(|pixel| palette.colors().contains(&pixel.color())));
        assert!(still.rows().zip(moved.rows()).all(|(still, moved)| still[1..] == moved[..63]));
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut stage, mut lights, mut sight) = (Stage::new(64, 64), darkness(), Visibility::default());
    let solid = |tile: IVec2| hash::cell(1, tile.x, tile.y).is_multiple_of(7);
    let mut grid = LightGrid::new(uvec2(8, 8), 8.0, 2, solid).unwrap();
    lights.walls = Walls::from_tiles(uvec2(8, 8), 8.0, solid);
    (lights.lamps, grid.lamps) = (vec![WHITE_LAMP.soft(2.0)], vec![WHITE_LAMP]);
    let mut play = || {
        for step in 0..24 {
            let at = vec2(8.0 + 2.0 * step as f32, 30.0);
            (lights.lamps[0].at, grid.lamps[0].at) = (at, at);
            grid.spread = [Spread::Flood, Spread::Sight][step % 2];
            sight.look(at, 50.0, &lights.walls);
            stage.draw(|ctx| lights.draw_with(ctx, [WHITE_LAMP]));
            stage.draw(|ctx| grid.draw(ctx));
        }
    };
    play();
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
