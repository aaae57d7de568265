//! What harms the ship: enemies' hulls, slow balls of plasma, and zones that are marked before they burn.

use glowkiln::prelude::*;

use super::{Event, Player, World};

const PLASMA_RADIUS: f32 = 4.0;
const PLASMA_DAMAGE: f32 = 0.1;
const PLASMA_LIFE: f32 = 4.5;
const ZONE_DAMAGE: f32 = 0.18;
const RAM_DAMAGE: f32 = 0.1;
/// Seconds for which a zone burns.
const BURN: f32 = 0.3;

pub struct Plasma {
    pub at: Smooth,
    /// Seconds left.
    pub life: f32,
    pub velocity: Vec2,
}

/// Everything within `radius` of a line, which for a bomb is a single point.
pub struct Zone {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// Seconds until it burns. Below 0 it is burning.
    pub fuse: f32,
}

impl Zone {
    pub const BOMB_RADIUS: f32 = 56.0;

    /// The point of its line that is nearest to `point`.
    pub fn nearest_to(&self, point: Vec2) -> Vec2 {
        let line = self.to - self.from;
        self.from + line * ((point - self.from).dot(line) / line.length_squared().max(1.0)).clamp(0.0, 1.0)
    }
}

#[derive(Default)]
pub struct Hazards {
    pub plasma: Vec<Plasma>,
    pub zones: Vec<Zone>,
}

impl Hazards {
    pub(super) fn fire(&mut self, from: Vec2, angle: f32, speed: f32) {
        let heading = Vec2::from_angle(angle);
        self.plasma.push(Plasma {
            at: Smooth::new(from + heading * 20.0),
            life: PLASMA_LIFE,
            velocity: heading * speed,
        });
    }

    pub(super) fn laser(&mut self, from: Vec2, angle: f32) {
        self.zones.push(Zone { from, to: from + Vec2::from_angle(angle) * 700.0, radius: 13.0, fuse: 0.9 });
    }

    pub(super) fn bomb(&mut self, at: Vec2, fuse: f32) {
        self.zones.push(Zone { from: at, to: at, radius: Zone::BOMB_RADIUS, fuse });
    }
}

impl World {
    pub(super) fn move_hazards(&mut self, tick: &Tick) {
        let ship = self.player.at.get();
        let mut damage = self.first_touching(ship, Player::RADIUS).map_or(0.0, |_| RAM_DAMAGE);
        self.hazards.plasma.retain_mut(|plasma| {
            plasma.at.move_by(tick, plasma.velocity * tick.dt);
            plasma.life -= tick.dt;
            let hits = plasma.at.get().distance(ship) < PLASMA_RADIUS + Player::RADIUS;
            if hits {
                damage = PLASMA_DAMAGE;
            }
            !hits && plasma.life > 0.0
        });
        self.hazards.zones.retain_mut(|zone| {
            if (0.0..tick.dt).contains(&zone.fuse) && zone.from == zone.to {
                self.events.push(Event::Exploded { at: zone.from, radius: zone.radius });
            }
            zone.fuse -= tick.dt;
            if zone.fuse < 0.0 && zone.nearest_to(ship).distance(ship) < zone.radius {
                damage = ZONE_DAMAGE;
            }
            zone.fuse > -BURN
        });
        if damage > 0.0 {
            self.hurt_player(damage);
        }
    }
}
