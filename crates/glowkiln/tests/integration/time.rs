//! Game time, and the values that follow it.

use glowkiln::prelude::*;

use crate::scripted::*;

/// A white dot that moves 8 units in each step in which the right arrow is held.
#[derive(Default)]
struct Runner {
    at: Smooth,
    camera: Smooth<Camera>,
    is_followed: bool,
    presses: u32,
}

impl Game for Runner {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let camera = Camera::at(vec2(32.0, 0.5)).into();
        Ok(Self { camera, is_followed: boot.query("follow").is_some(), ..Self::default() })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.presses += u32::from(tick.input.pressed(Key::Space));
        if tick.input.held(Key::Right) {
            self.at.move_by(tick, vec2(4.0, 0.0));
            self.at.move_by(tick, vec2(4.0, 0.0));
        }
        if self.is_followed {
            self.camera.set(tick, Camera::at(self.at.get() + vec2(0.0, 0.5)));
        }
    }

    fn draw(&self, ctx: &mut Context) {
        let at = self.at.at(ctx);
        ctx.set_camera(self.camera.at(ctx));
        ctx.set_fill_style(Color::WHITE);
        ctx.fill_rect(at.x, 0.0, 1.0, 1.0);
    }
}

struct Pause;

impl Level for Pause {
    type Game = Runner;
    fn update(&mut self, _: &mut Runner, _: &mut Tick) {}
    fn draw(&self, _: &Runner, _: &mut Context) {}
}

fn running(query: &str) -> Result<Headless<Runner>> {
    let mut game = Headless::setup(Config::fit(64, 1)).query(query, "").start()?;
    game.key_down(Key::Right);
    game.run(2)?;
    Ok(game)
}

/// Where the dot is drawn a quarter, half and all of the way through the last step.
fn dots(game: &mut Headless<Runner>) -> [usize; 3] {
    [0.25, 0.5, 1.0].map(|between| {
        game.picture_between(between).unwrap().pixels().iter().position(|pixel| pixel.r > 200).unwrap()
    })
}

#[test]
fn a_smooth_position_glides_through_the_step_that_moved_it_and_then_rests() -> Result<()> {
    let mut game = running("")?;
    assert_eq!(dots(&mut game), [10, 12, 16]);
    game.key_up(Key::Right);
    game.step()?;
    assert_eq!(dots(&mut game), [16; 3]);
    Ok(())
}

#[test]
fn a_jump_is_not_seen_on_its_way() -> Result<()> {
    let mut game = running("")?;
    game.with(|runner, _| runner.at.jump(vec2(40.0, 0.0)));
    assert_eq!(dots(&mut game), [40; 3]);
    Ok(())
}

#[test]
fn a_followed_position_holds_still_between_steps() -> Result<()> {
    assert_eq!(dots(&mut running("follow")?), [32; 3]);
    Ok(())
}

#[test]
fn nothing_shivers_under_a_menu_or_in_a_hit_stop() -> Result<()> {
    let stops: [fn(&mut Tick); 2] = [|tick| tick.open(|_, _| Ok(Pause)), |tick| tick.hit_stop(1.0)];
    for stop in stops {
        let mut game = running("")?;
        stop(game.tick());
        game.run(2)?;
        assert_eq!(dots(&mut game), [16; 3]);
    }
    Ok(())
}

#[test]
fn a_hit_stop_skips_steps_and_keeps_a_press_for_afterwards() -> Result<()> {
    let mut game = running("")?;
    game.tick().hit_stop(0.1);
    game.tick().hit_stop(0.05);
    game.press(Key::Space)?;
    game.run(5)?;
    assert_eq!((game.tick().steps(), game.game().presses), (2, 0));
    game.run(2)?;
    assert_eq!((game.tick().steps(), game.game().presses), (4, 1));
    Ok(())
}

#[test]
fn the_time_scale_changes_dt_but_not_the_pace_of_steps() -> Result<()> {
    let mut game = Headless::<Scripted>::start(Config::fit(16, 16).steps_per_second(50))?;
    for scale in [0.25, f32::NAN, f32::INFINITY] {
        game.tick().set_time_scale(scale);
    }
    game.run(100)?;
    assert_eq!((game.tick().dt, game.tick().real_dt(), game.game().updates), (0.005, 0.02, 100));
    assert!((game.tick().time() - 0.5).abs() < 1e-9);
    Ok(())
}

#[test]
fn a_tween_waits_travels_and_arrives_on_time() -> Result<()> {
    let mut game = setup().start()?;
    let line = Tween::new(game.tick(), 0.0, 100.0, 0.5);
    let tweens = [line, line.ease(ease::in_quad), line.delay(0.5), line.looping(), line.back_and_forth()];
    for (steps, expected) in [(6, [20.0, 4.0, 0.0, 20.0, 20.0]), (30, [100.0, 100.0, 20.0, 20.0, 80.0])] {
        game.run(steps)?;
        assert_eq!(tweens.map(|tween| tween.at(game.tick()).round()), expected);
    }
    let mut turned = tweens[2];
    turned.go(game.tick(), 0.0, 0.1);
    game.run(3)?;
    assert_eq!((turned.at(game.tick()).round(), turned.is_done(game.tick())), (10.0, false));
    game.run(3)?;
    assert_eq!((turned.at(game.tick()), turned.is_done(game.tick())), (0.0, true));
    assert_eq!(Tween::resting(RED).at(game.tick()), RED);
    Ok(())
}

#[test]
fn every_easing_runs_from_0_to_1_without_a_jump() {
    use ease::*;
    let all = [
        linear,
        in_quad,
        out_quad,
        in_cubic,
        out_cubic,
        in_out,
        in_out_sine,
        in_back,
        out_back,
        out_elastic,
        out_bounce,
    ];
    for (index, ease) in all.into_iter().enumerate() {
        assert!(ease(0.0).abs() < 1e-6 && (ease(1.0) - 1.0).abs() < 1e-6, "easing {index}");
        assert!(
            (0..1000).all(|i| (ease(i as f32 / 1000.0) - ease((i + 1) as f32 / 1000.0)).abs() < 0.02),
            "easing {index}"
        );
    }
}

#[test]
fn timers_fire_on_the_right_step_and_do_not_drift() {
    let dt = 1.0 / 60.0;
    let (mut once, mut often, mut rapid) = (Timer::after(0.5), Timer::every(0.7), Timer::every(0.001));
    assert_eq!((1..100).filter(|_| once.fires(dt)).collect::<Vec<_>>(), [30]);
    assert!(once.is_done() && once.progress() == 1.0 && Timer::default().is_done());
    once.restart();
    assert_eq!((once.advance(0.125), once.remaining(), once.progress()), (0, 0.375, 0.25));
    assert_eq!((0..60 * 3600).map(|_| often.advance(dt)).sum::<u32>(), 5142);
    assert_eq!((0..60).map(|_| rapid.advance(dt)).sum::<u32>(), 1000);
    assert_eq!([0.0, -1.0, f32::NAN].map(|dt| rapid.advance(dt)), [0; 3]);
}
