//! Turns thumbs, keys and gamepads into what the player means to do.

use glowkiln::prelude::*;

use crate::world::Intent;

pub const LEAP: Action = Action::new("leap").key(Key::Space).key(Key::Z).pad(PadButton::South);

/// How far the stick must tilt to run, to dig and to leap.
const RUN_TILT: f32 = 0.25;
const DIG_TILT: f32 = 0.55;
const LEAP_TILT: f32 = 0.65;
/// The strip along the top that is left to the pause button.
const HUD_HEIGHT: f32 = 34.0;

/// The left half of the screen is a stick and the right half leaps. So does pushing the stick up, for one thumb.
#[derive(Default)]
pub struct Controls {
    was_up: bool,
}

impl Controls {
    pub fn read(&mut self, tick: &mut Tick) -> Intent {
        let all = tick.screen.overlay_bounds();
        tick.input.touch_button(LEAP, Rect::between(vec2(all.center().x, HUD_HEIGHT), all.max()));

        let stick = tick.input.stick();
        let is_up = stick.y < -LEAP_TILT * if self.was_up { 0.7 } else { 1.0 };
        let flicked = is_up && !self.was_up;
        self.was_up = is_up;
        Intent {
            run: if stick.x.abs() > RUN_TILT { stick.x.signum() } else { 0.0 },
            dig: stick.y > DIG_TILT,
            leap: flicked || tick.input.pressed(LEAP),
        }
    }
}
