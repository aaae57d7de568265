//! Touch the pond, and the koi come to your finger. Every picture is a PNG, and nothing is painted.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

const WATER: Color = Color::hex(0x0d3b47);
/// The PNGs have two pixels for each game unit.
const SCALE: f32 = 0.5;
const RIPPLE_SECONDS: f32 = 1.6;
/// Where each lily pad floats, as a share of the screen.
const PADS: [(f32, f32); 7] =
    [(0.12, 0.1), (0.33, 0.05), (0.9, 0.3), (0.06, 0.62), (0.82, 0.9), (0.95, 0.77), (0.2, 0.95)];

struct Koi {
    at: Smooth<Vec2>,
    velocity: Vec2,
    goal: Vec2,
    /// The phase of its tail's beat.
    beat: f32,
}

struct Pond {
    bodies: [Sprite; 2],
    tail: Sprite,
    pad: Sprite,
    lotus: Sprite,
    ripple: Sprite,
    koi: Vec<Koi>,
    /// Where each is, and its age from 0 to 1.
    ripples: Vec<(Vec2, f32)>,
}

impl Game for Pond {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut load = |url, width, height| -> Result<Sprite> {
            let sprite = boot.atlas.reserve(url, width, height)?;
            boot.load(sprite, url);
            Ok(sprite)
        };
        let bodies = [load("assets/kohaku.png", 140, 104)?, load("assets/ogon.png", 140, 104)?];
        let tail = load("assets/tail.png", 100, 56)?;
        let pad = load("assets/pad.png", 184, 184)?;
        let lotus = load("assets/lotus.png", 108, 108)?;
        let ripple = load("assets/ripple.png", 192, 192)?;
        let koi = (0..9).map(|_| {
            let at = somewhere(boot);
            Koi { at: Smooth::new(at), velocity: boot.rng.direction() * 40.0, goal: at, beat: 0.0 }
        });
        Ok(Self { bodies, tail, pad, lotus, ripple, koi: koi.collect(), ripples: Vec::new() })
    }

    fn update(&mut self, tick: &mut Tick) {
        let finger = tick.input.pointers().next().map(|pointer| pointer.at);
        if let Some(at) = finger.filter(|_| self.ripples.last().is_none_or(|&(_, age)| age > 0.15)) {
            self.ripples.push((at, 0.0));
        }
        self.ripples.retain_mut(|(_, age)| {
            *age += tick.dt / RIPPLE_SECONDS;
            *age < 1.0
        });
        for (index, koi) in self.koi.iter_mut().enumerate() {
            if let Some(finger) = finger {
                koi.goal = finger + Vec2::from_angle(index as f32 * 2.4) * 45.0;
            } else if koi.goal.distance(koi.at.get()) < 60.0 {
                koi.goal = somewhere(tick);
            }
            // A fish cannot stop or turn on the spot, so it circles what it is after.
            let (speed, agility) = if finger.is_some() { (150.0, 3.0) } else { (45.0, 0.8) };
            let wanted = (koi.goal - koi.at.get()).normalize_or_zero();
            let turn = koi.velocity.perp() * koi.velocity.perp_dot(wanted).clamp(-1.0, 1.0) * agility;
            let pace = koi.velocity.length() + (speed - koi.velocity.length()) * tick.dt;
            koi.velocity = (koi.velocity + turn * tick.dt).normalize_or(Vec2::X) * pace;
            koi.at.move_by(tick, koi.velocity * tick.dt);
            koi.beat = (koi.beat + pace * tick.dt / 9.0) % TAU;
        }
    }

    fn draw(&self, ctx: &mut Context) {
        let (size, time) = (ctx.size(), ctx.moment().time as f32);
        let shadow = Color::BLACK.with_alpha(0.25);
        for (offset, tint) in [(vec2(7.0, 12.0), shadow), (Vec2::ZERO, Color::WHITE)] {
            for (index, koi) in self.koi.iter().enumerate() {
                let (at, sway) = (koi.at.at(ctx) + offset, Vec2::from_angle(koi.beat).y);
                let (heading, scale) = (koi.velocity.to_angle() - sway * 0.08, SCALE + index as f32 * 0.015);
                let root = at - Vec2::from_angle(heading) * 62.0 * scale;
                put(ctx, self.tail, root, scale, heading + sway * 0.45, tint);
                put(ctx, self.bodies[index % 2], at, scale, heading, tint);
            }
        }
        for &(at, age) in &self.ripples {
            put(ctx, self.ripple, at, 0.1 + age, 0.0, Color::WHITE.with_alpha(1.0 - age));
        }
        for (index, place) in PADS.into_iter().enumerate() {
            let (angle, scale) = (index as f32 * 2.0 + time * 0.03, SCALE + (index % 3) as f32 * 0.08);
            let at = Vec2::from(place) * size + Vec2::from_angle(angle * 9.0) * 4.0;
            put(ctx, self.pad, at + vec2(9.0, 16.0), scale, angle, shadow);
            put(ctx, self.pad, at, scale, angle, Color::WHITE);
            if index % 2 == 0 {
                put(ctx, self.lotus, at, SCALE, angle, Color::WHITE);
            }
        }
    }
}

fn put(ctx: &mut Context, sprite: Sprite, at: Vec2, scale: f32, angle: f32, tint: Color) {
    ctx.sprite(sprite, at).scale(scale).turn(angle).tint(tint);
}

fn somewhere(tick: &mut Tick) -> Vec2 {
    vec2(tick.rng.range(0.1..0.9), tick.rng.range(0.1..0.9)) * tick.screen.bounds().size()
}

fn main() {
    glowkiln::run::<Pond>(Config::expand(390, 390).background(WATER));
}

#[cfg(test)]
mod tests;
