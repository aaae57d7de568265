//! Particles' motion, budget and drawing.

use crate::canvas::*;

const THROWN: Emitter =
    Emitter::new(&[Color::WHITE]).aim(-1.0, 0.0).speed(80.0..80.0).life(9.0..9.0).count(1);

fn after(emitter: Emitter, wind: f32, steps: u32, dt: f32) -> (Vec2, Vec2) {
    let mut particles = Particles::new(1, 4);
    particles.wind = wind;
    particles.burst(&emitter, Vec2::ZERO);
    (0..steps).for_each(|_| particles.update(dt));
    particles.iter().next().unwrap()
}

#[check]
fn flight_does_not_depend_on_the_step() {
    for drag in [0.0, 0.001, 2.0, 300.0] {
        let emitter = THROWN.drag(drag).gravity(vec2(0.0, 90.0));
        let (once, often) = (after(emitter, 25.0, 1, 2.0), after(emitter, 25.0, 480, 1.0 / 240.0));
        assert!(
            once.0.distance(often.0) < 0.01 && once.1.distance(often.1) < 0.01,
            "{drag}: {once:?} {often:?}"
        );
    }
}

#[check]
fn drag_is_exponential_toward_the_wind() {
    assert!((after(THROWN.drag(2.0), 0.0, 60, DT).1.length() - 80.0 * libm::expf(-2.0)).abs() < 0.01);
    assert!(after(THROWN.drag(4.0), 25.0, 8, 1.0).1.distance(vec2(25.0, 0.0)) < 0.01);
}

#[check]
fn a_floor_bounces_and_then_holds() {
    let falling = THROWN.aim(1.0, 0.0).floor(1.0);
    let kept = after(falling, 0.0, 1, DT).1 / (Vec2::from_angle(1.0) * 80.0);
    assert!(kept.distance(vec2(0.6, -0.35)) < 1e-4, "{kept}");
    assert_eq!(after(falling.gravity(vec2(0.0, 400.0)), 0.0, 400, DT).0.y, 0.5);
}

#[check]
fn the_budget_drops_the_oldest() {
    let mut particles = Particles::new(1, 3);
    (0..20).for_each(|x| particles.burst(&THROWN, vec2(x as f32, 0.0)));
    assert_eq!(particles.iter().map(|(at, _)| at.x).collect::<Vec<_>>(), [17.0, 18.0, 19.0]);
    particles.burst(&THROWN.count(u32::MAX), Vec2::ZERO);
    particles.update(DT);
    assert_eq!(particles.len(), 3);
    particles.update(10.0);
    assert!(particles.is_empty());
}

#[check]
fn a_stream_keeps_a_rate_below_one_a_step() {
    let mut particles = Particles::new(1, 1000);
    (0..3000).for_each(|_| particles.stream(&THROWN.rate(10.0), Vec2::ZERO, DT));
    assert!((440..560).contains(&particles.len()), "{}", particles.len());
}

#[check]
fn shapes_hold_their_particles() {
    let places = |shape| {
        let mut particles = Particles::new(1, 200);
        particles.burst(&Emitter::new(&[]).shape(shape).count(200), Vec2::ZERO);
        particles.iter().map(|(at, _)| at).collect::<Vec<_>>()
    };
    assert!(places(EmitterShape::Ring(9.0)).iter().all(|at| (at.length() - 9.0).abs() < 1e-3));
    assert!(places(EmitterShape::Line(vec2(8.0, 8.0))).iter().all(|at| at.x == at.y && at.x.abs() <= 4.0));
    let furthest = places(EmitterShape::Disc(9.0)).iter().map(|at| at.length()).fold(0.0, f32::max);
    assert!((8.5..9.001).contains(&furthest));
    let corner =
        places(EmitterShape::Box(vec2(20.0, 4.0))).iter().fold(Vec2::ZERO, |most, at| most.max(at.abs()));
    assert_eq!(corner.ceil(), vec2(10.0, 2.0));
}

#[check]
fn a_particle_is_one_whole_pixel_that_steps_down_its_ramp() {
    let mut particles = Particles::new(1, 1);
    particles.burst(&THROWN.inks(&GREYS[1..]).speed(0.3..0.3), vec2(10.4, 20.7));
    for &ink in GREYS[1..].iter().rev() {
        let picture = drawn(0.0, |ctx| particles.draw(ctx));
        assert_eq!((count(&picture, ink), count(&picture, Color::BLACK)), (1, 96 * 64 - 1));
        particles.update(3.1);
    }
}

#[check]
fn a_stateless_burst_flies_as_a_pooled_one_does() {
    let emitter = THROWN.drag(1.0).gravity(vec2(0.0, 60.0));
    let mut particles = Particles::new(1, 1);
    particles.burst(&emitter, vec2(10.0, 50.0));
    (0..60).for_each(|_| particles.update(DT));
    let stateless = |seconds| drawn(0.0, |ctx| emitter.draw_burst(ctx, 1, vec2(10.0, 50.0), seconds));
    assert!(stateless(1.0) == drawn(0.0, |ctx| particles.draw(ctx)));
    assert_eq!([-0.1, 1.0, 9.1].map(|seconds| count(&stateless(seconds), Color::WHITE)), [0, 1, 0]);
}
