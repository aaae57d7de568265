//! The feel of a blow: shaking, flashing and squashing.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use glowkiln_draw::Context;
use glowkiln_paint::{Color, hash};

/// What shakes and flashes need to know of a step. The engine's `Tick` is one.
pub trait Pace {
    /// The seconds that the step covers.
    fn seconds(&self) -> f32;
    /// Whether the player has asked for less shaking and flashing.
    fn wants_calm(&self) -> bool;
}

/// Camera shake in whole units. Blows add trauma, which drains away, and the shake is its square.
/// For a player who prefers reduced motion there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shake {
    /// The largest offset, in units.
    pub reach: f32,
    /// The trauma that drains in a second.
    pub recovery: f32,
    trauma: f32,
    jolts: u32,
    offset: Vec2,
}

impl Default for Shake {
    fn default() -> Self {
        Self { reach: 7.0, recovery: 1.4, trauma: 0.0, jolts: 0, offset: Vec2::ZERO }
    }
}

impl Shake {
    /// Adds trauma, up to 1 in all. A light hit is 0.4.
    pub fn add(&mut self, trauma: f32) {
        self.trauma = (self.trauma + trauma.max(0.0)).min(1.0);
    }

    /// Moves on by a step.
    pub fn update(&mut self, tick: &dyn Pace) {
        self.jolts = self.jolts.wrapping_add(1);
        let jolt = [0, 1].map(|axis| hash::unit(hash::nth(axis, self.jolts / 2)) * 2.0 - 1.0);
        let reach = if tick.wants_calm() { 0.0 } else { self.reach * self.trauma * self.trauma };
        self.offset = (Vec2::from(jolt) * reach).round();
        self.trauma = (self.trauma - self.recovery * tick.seconds()).max(0.0);
    }

    /// What to add to the camera's centre.
    pub fn offset(&self) -> Vec2 {
        self.offset
    }
}

/// A flash of one colour over the screen or over a figure. For a player who prefers reduced motion there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    /// Its colour. An opaque ink stays on the palette.
    pub color: Color,
    seconds_left: f32,
}

impl Default for Flash {
    fn default() -> Self {
        Self::new(Color::WHITE)
    }
}

impl Flash {
    /// A flash that is not lit.
    pub const fn new(color: Color) -> Self {
        Self { color, seconds_left: 0.0 }
    }

    /// Lights it for this long, and at least until the next update.
    pub fn start(&mut self, tick: &dyn Pace, seconds: f32) {
        if !tick.wants_calm() {
            self.seconds_left = self.seconds_left.max(seconds).max(f32::MIN_POSITIVE);
        }
    }

    /// Moves on by a step. Call it before anything in that step starts the flash.
    pub fn update(&mut self, tick: &dyn Pace) {
        self.seconds_left =
            if tick.wants_calm() { 0.0 } else { (self.seconds_left - tick.seconds()).max(0.0) };
    }

    /// Whether it shows.
    pub fn is_lit(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// While it is lit, covers the scene.
    pub fn draw(&self, ctx: &mut Context) {
        ctx.fade(self.color, f32::from(self.is_lit()));
    }

    /// Runs `draw`, whose pictures are silhouettes while it is lit.
    pub fn on(&self, ctx: &mut Context, draw: impl FnOnce(&mut Context)) {
        ctx.saving(|ctx| {
            if self.is_lit() {
                ctx.set_flash(self.color, f32::from(self.color.a) / 255.0);
            }
            draw(ctx);
        });
    }
}

/// Squash and stretch that springs back, in steps of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Squash {
    amount: f32,
    seconds: f32,
}

impl Squash {
    const WOBBLES_A_SECOND: f32 = 3.2;
    const DAMPING: f32 = 7.0;

    /// Flattens by this share of the height, as on landing, or stretches if it is negative, as in a jump.
    pub fn start(&mut self, amount: f32) {
        *self = Self { amount: amount.clamp(-0.9, 0.9), seconds: 0.0 };
    }

    /// Moves on by `dt` seconds.
    pub fn update(&mut self, dt: f32) {
        self.seconds += dt;
    }

    /// The stretch for a sprite of `size` pixels. The height changes by whole pixels, and the width by pairs
    /// of them, so that a sprite with its pivot between its feet stays on the grid.
    pub fn scale(&self, size: Vec2) -> Vec2 {
        let spring = libm::expf(-Self::DAMPING * self.seconds)
            * libm::cosf(TAU * Self::WOBBLES_A_SECOND * self.seconds);
        let (flat, size) = (self.amount * spring, size.max(Vec2::ONE));
        (size + vec2((size.x * flat / 2.0).round() * 2.0, -(size.y * flat).round())).max(Vec2::ONE) / size
    }
}
