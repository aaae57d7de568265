//! What a map's objects become: fires, fireflies, moonflowers and stars.

use glowkiln::prelude::*;

use super::STEP;
use super::terrain::{Cell, Terrain, cells_in};

/// A campfire, which refills the lantern and is where Wren wakes, or the beacon that ends an area.
pub struct Hearth {
    pub id: u32,
    pub foot: Vec2,
    pub is_beacon: bool,
    pub is_lit: bool,
}

impl Hearth {
    pub const LIGHT: f32 = 64.0;

    pub fn new(object: &MapObject) -> Self {
        Self { id: object.id, foot: object.at, is_beacon: object.properties.flag("beacon"), is_lit: false }
    }

    /// Where its fuel lies.
    pub fn bed(&self) -> Vec2 {
        self.foot - vec2(0.0, if self.is_beacon { 19.0 } else { 4.0 })
    }
}

/// Drifts to the lantern and feeds it, and is back a little later.
pub struct Firefly {
    pub at: Vec2,
    home: Vec2,
    away_for: f32,
}

impl Firefly {
    const LURE: f32 = 28.0;
    const ABSENCE: f32 = 7.0;

    pub fn new(home: Vec2) -> Self {
        Self { at: home, home, away_for: 0.0 }
    }

    pub fn is_here(&self) -> bool {
        self.away_for <= 0.0
    }

    /// Moves it on by a step, and says whether it reached the lantern.
    pub fn step(&mut self, lantern: Vec2) -> bool {
        self.away_for -= STEP;
        let is_lured = self.is_here() && self.at.distance(lantern) < Self::LURE;
        self.at = self.at.move_towards(if is_lured { lantern } else { self.home }, 130.0 * STEP);
        let is_caught = is_lured && self.at.distance(lantern) < 4.0;
        if is_caught {
            (self.at, self.away_for) = (self.home, Self::ABSENCE);
        }
        is_caught
    }
}

/// A bud that a flare opens into a ledge, for a while.
#[derive(Clone)]
pub struct Moonflower {
    pub petals: Rect,
    /// Seconds until it closes.
    pub open_for: f32,
}

impl Moonflower {
    pub const OPEN_SECONDS: f32 = 4.5;
    /// How far off a flare wakes it.
    pub const WAKING: f32 = 104.0;

    pub fn new(petals: Rect) -> Self {
        Self { petals, open_for: 0.0 }
    }

    /// Opens it if a flare at `flare` is near enough, and says whether it was.
    pub fn wake(&mut self, flare: Vec2) -> bool {
        let is_near = self.petals.center().distance(flare) < Self::WAKING;
        if is_near {
            self.open_for = Self::OPEN_SECONDS;
        }
        is_near
    }

    pub fn step(&mut self, terrain: &mut Terrain) {
        self.open_for -= STEP;
        let kind = if self.open_for > 0.0 { Cell::Ledge } else { Cell::Air };
        cells_in(self.petals).for_each(|cell| terrain.set(cell, kind));
    }
}

/// A fallen star, off the easy way.
pub struct Star {
    pub at: Vec2,
    /// Its bit in the save.
    pub bit: u32,
}

impl Star {
    pub fn new(object: &MapObject) -> Self {
        Self { at: object.at, bit: 1 << (object.properties.int("number").unwrap_or(0) & 31) }
    }
}
