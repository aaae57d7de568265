//! Transitions between levels, and hit stops with a flash.

use glowkiln::prelude::*;

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

#[derive(Default)]
struct Trip {
    boots: u32,
    flash: Flash,
}

impl Game for Trip {
    fn boot(boot: &mut Boot) -> Result<Self> {
        boot.go_to(|_, _| Ok(Room(RED)));
        Ok(Self::default())
    }

    fn update(&mut self, tick: &mut Tick) {
        self.flash.update(tick);
    }
}

struct Room(Color);

impl Level for Room {
    type Game = Trip;

    fn update(&mut self, trip: &mut Trip, tick: &mut Tick) {
        if tick.input.pressed(Key::Space) {
            tick.hit_stop_with(&mut trip.flash, 0.1);
        }
        if tick.input.held(Key::Right) && self.0 == RED {
            tick.go_to_with(Transition::dither().seconds(1.0), |trip: &mut Trip, _| {
                trip.boots += 1;
                Ok(Room(BLUE))
            });
        }
    }

    fn draw(&self, trip: &Trip, ctx: &mut Context) {
        ctx.fill(self.0);
        trip.flash.draw(ctx);
    }
}

/// After each of so many steps, how many of the sixteen pixels are each of `colors`.
fn watch<const N: usize>(trip: &mut Headless<Trip>, steps: u32, colors: [Color; N]) -> Vec<[usize; N]> {
    let look = |_| {
        trip.step().unwrap();
        let picture = trip.picture().unwrap();
        colors.map(|color| picture.pixels().iter().filter(|pixel| pixel.color() == color).count())
    };
    (0..steps).map(look).collect()
}

#[test]
fn a_transition_covers_one_level_and_uncovers_the_next_however_often_it_is_asked_for() {
    let mut trip = Headless::<Trip>::start(Config::pixel_art(4, 4)).unwrap();
    trip.key_down(Key::Right);
    let seen = watch(&mut trip, 66, [RED, BLUE]);
    assert_eq!(
        [0, 15, 31, 47, 65].map(|step| seen[step].map(|count| count / 7)),
        [[2, 0], [1, 0], [0, 0], [0, 1], [0, 2]]
    );
    assert!(seen.is_sorted_by(|a, b| a[0] >= b[0] && a[1] <= b[1]));
    assert_eq!((trip.game().boots, trip.tick().is_changing_level()), (1, false));
}

#[test]
fn a_flash_lasts_for_its_hit_stop_unless_motion_is_reduced() {
    for (is_reduced, lit_frames) in [(false, 7), (true, 0)] {
        let mut trip = Headless::<Trip>::start(Config::pixel_art(4, 4)).unwrap();
        trip.set_reduced_motion(is_reduced);
        trip.key_down(Key::Space);
        assert_eq!(
            watch(&mut trip, 12, [Color::WHITE]).iter().filter(|seen| seen[0] == 16).count(),
            lit_frames
        );
    }
}
