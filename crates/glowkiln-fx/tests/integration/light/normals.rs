//! Making normal maps, and lighting by them.

use glam::Vec3;

use super::*;

fn grey(level: f32) -> Pixel {
    Color::BLACK.mix(Color::WHITE, level).premultiplied()
}

/// The normal of a ball that fills 32 pixels.
fn ball(x: u32, y: u32) -> Option<Vec3> {
    let lean = (uvec2(x, y).as_vec2() - 15.5) / 16.0;
    (lean.length() < 1.0).then(|| lean.extend((1.0 - lean.length_squared()).sqrt()))
}

fn paint_ball(color: impl Fn(Vec3) -> Pixel) -> Picture {
    Picture::from_fn(32, 32, |x, y| ball(x, y).map_or(Pixel::CLEAR, &color)).unwrap()
}

#[test]
fn every_generator_finds_the_normals_of_a_ball() {
    let lit = |from: Vec3| paint_ball(|normal| grey(normal.dot(from)));
    let [left, right, top, bottom, heights] = [-Vec3::X, Vec3::X, -Vec3::Y, Vec3::Y, Vec3::Z].map(lit);
    let painted = |down: f32| {
        paint_ball(|normal| {
            let [r, g, b] =
                (normal * Vec3::new(127.5, 127.5 * down, 127.5) + 128.0).to_array().map(|x| x as u8);
            Pixel { r, g, b, a: 255 }
        })
    };
    let maps = [
        NormalMap::from_artist(&painted(1.0), GreenPoints::Down),
        NormalMap::from_artist(&painted(-1.0), GreenPoints::Up),
        NormalMap::from_heights(&heights, 16.0),
        NormalMap::from_sprite(&heights, 16.0),
        NormalMap::bevel(&lit(Vec3::ZERO), 16.0),
        NormalMap::from_paintings(Paintings { left: &left, right: &right, top: &top, bottom: &bottom })
            .unwrap(),
    ];
    for (index, map) in maps.iter().enumerate() {
        for (x, y) in (0..1024).map(|at| (at % 32, at / 32)) {
            let Some(normal) = ball(x, y).filter(|normal| normal.z > 0.5) else { continue };
            assert!(map.normal(x, y).dot(normal) > 0.975, "map {index} at {x}, {y}: {}", map.normal(x, y));
        }
    }
}

#[test]
fn frames_that_touch_are_bevelled_apart() {
    let sheet = Picture::from_fn(16, 8, |_, _| grey(1.0)).unwrap();
    let map = NormalMap::by_frames(&sheet, uvec2(8, 8), |frame| NormalMap::bevel(frame, 2.0)).unwrap();
    assert!(map.normal(7, 4).x > 0.4 && map.normal(8, 4).x < -0.4);
    let refusal =
        NormalMap::by_frames(&sheet, uvec2(5, 8), |frame| NormalMap::bevel(frame, 2.0)).unwrap_err();
    assert_eq!(refusal.to_string(), "a sheet must be a whole number of frames each way");
}

#[test]
fn a_ball_is_lit_alike_however_it_or_the_camera_is_turned_and_flipped() {
    let (mut stage, mut lights) = (Stage::new(64, 64), darkness());
    let sprite = stage.ctx.atlas_mut().add("ball", paint_ball(|_| grey(1.0))).unwrap();
    let normals = NormalMap::from_heights(&paint_ball(|normal| grey(normal.z)), 16.0);
    stage.ctx.atlas_mut().set_normals(sprite, normals.picture()).unwrap();
    for normals in [Normals::Relief, Normals::Lambert] {
        lights.normals = normals;
        let mut draw = |turn: f32, flip: Vec2, camera_turn: f32| {
            let camera = Camera::at(Vec2::ZERO).turn(camera_turn);
            let at = camera.to_world(vec2(0.0, 12.0), vec2(64.0, 64.0));
            lights.lamps = vec![Lamp::point(at, 900.0, Color::WHITE).height(30.0).strength(0.5)];
            let picture = stage.draw(|ctx| {
                ctx.set_camera(camera);
                ctx.sprite(sprite, Vec2::ZERO).turn(turn).stretch(flip);
                lights.draw(ctx);
            });
            [(24, 32), (40, 32), (32, 24), (32, 40)].map(|(x, y)| red(picture, x, y))
        };
        let upright = draw(0.0, Vec2::ONE, 0.0);
        assert!(upright[0] > upright[1] + 50 && upright[2] > upright[3] + 30, "{upright:?}");
        for (turn, flip, camera) in
            [(2.0, Vec2::ONE, 0.0), (0.0, vec2(-1.0, 1.0), 0.0), (-1.0, vec2(1.0, -1.0), 2.5)]
        {
            let turned = draw(turn, flip, camera);
            assert!(turned.iter().zip(upright).all(|(a, b)| a.abs_diff(b) <= 8), "{turned:?} {upright:?}");
        }
    }
}
