//! Vectors give the same bits natively and in wasm, or a replay from a phone would not replay in a test.

use crate::rig::*;

#[picture_test]
fn vectors_take_their_sines_and_powers_from_libm() {
    let mut rng = Rng::new(1);
    for size in [1e-4, 1.0, 7.0, 1e3, 1e9] {
        for _ in 0..20_000 {
            let (at, power) = (rng.direction() * rng.range(0.0..size), rng.range(-3.0..3.0));
            assert_eq!(Vec2::from_angle(at.x), vec2(libm::cosf(at.x), libm::sinf(at.x)));
            assert_eq!(at.to_angle(), libm::atan2f(at.y, at.x));
            assert_eq!(at.exp().x, libm::expf(at.x));
            assert_eq!(at.abs().powf(power).x, libm::powf(at.x.abs(), power));
            assert_eq!(at.length(), libm::sqrtf(at.length_squared()));
        }
    }
}

#[picture_test]
fn a_quad_turns_by_its_angle_and_exactly_at_quarters() {
    use glowkiln_draw::frame::Quad;
    let mut rng = Rng::new(2);
    for _ in 0..20_000 {
        let angle = rng.range(-1.0..1.0) * [7.0, 1e3, 1e6][rng.below(3) as usize];
        let error = Quad::turn(angle).x_axis.distance(Vec2::from_angle(angle));
        let is_quarter = Quad::turn(angle).x_axis.abs().min_element() == 0.0;
        assert!(error < if is_quarter { 2e-5 } else { 3e-7 }, "{error} at {angle}");
    }
    for (quarters, way) in [(1.0, Vec2::Y), (-2.0, Vec2::NEG_X), (7.0, Vec2::NEG_Y), (12.0, Vec2::X)] {
        assert_eq!(Quad::turn(quarters * std::f32::consts::FRAC_PI_2).x_axis, way);
    }
}

#[picture_test]
fn the_compiler_does_not_work_out_constant_angles_in_its_own_way() {
    macro_rules! compare {
        ($($y:literal)*) => {$(assert_eq!(vec2(-3.0, $y).to_angle(), libm::atan2f($y, -3.0));)*};
    }
    compare!(1.0 2.0 4.0 5.0 6.0 7.0 8.0 9.0 10.0 11.0 12.0 13.0);
}
