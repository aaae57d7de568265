//! Shades: they wait at the edge of the light, and dive when it looks small enough to cross.

use glowkiln::prelude::*;

use super::{Event, STEP};

/// How near its home Wren must come to be followed.
const TERRITORY: f32 = 150.0;
const DRIFT_SPEED: f32 = 44.0;
const SHRINKING_SPEED: f32 = 80.0;
const DIVE_SPEED: f32 = 105.0;
/// The seconds that it waits by the light, that it rears up in warning, and that it can bear being lit.
const PATIENCE: f32 = 1.1;
const WARNING: f32 = 0.65;
const ENDURANCE: f32 = 0.52;
const BITE_REACH: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Lurking,
    Rearing,
    Diving,
    Fleeing,
    Banished,
}

/// The light that falls on a shade, by where it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glare {
    Lantern(Vec2),
    /// No shade can bear this for a moment.
    Fire(Vec2),
}

pub struct Shade {
    pub at: Vec2,
    pub mood: Mood,
    home: Vec2,
    velocity: Vec2,
    /// Seconds in this mood.
    age: f32,
}

impl Shade {
    pub fn new(home: Vec2) -> Self {
        Self { at: home, mood: Mood::Lurking, home, velocity: Vec2::ZERO, age: 0.0 }
    }

    pub fn go_home(&mut self) {
        *self = Self::new(self.home);
    }

    fn turn(&mut self, mood: Mood) {
        (self.mood, self.age) = (mood, 0.0);
    }

    /// Moves it on by a step. `reach` is the radius of the lantern that `prey` carries.
    pub fn step(&mut self, prey: Vec2, reach: f32, glare: Option<Glare>, events: &mut Vec<Event>) {
        let (toward, distance) = ((prey - self.at).normalize_or(Vec2::Y), prey.distance(self.at));
        let by_fire = matches!(glare, Some(Glare::Fire(_)));
        self.age += STEP;
        let wanted = match (self.mood, glare) {
            (Mood::Banished, _) => return,
            (Mood::Diving, _) => toward * DIVE_SPEED,
            (Mood::Fleeing, _) => (-toward - Vec2::Y).normalize_or(-Vec2::Y) * DIVE_SPEED,
            // It backs away upward, which keeps it in the open.
            (_, Some(Glare::Lantern(from) | Glare::Fire(from))) => {
                ((self.at - from).normalize_or_zero() - 0.3 * Vec2::Y) * SHRINKING_SPEED
            }
            (Mood::Rearing, None) => toward * DRIFT_SPEED,
            (Mood::Lurking, None) if prey.distance(self.home) < TERRITORY => toward * DRIFT_SPEED,
            (Mood::Lurking, None) => (self.home - self.at).clamp_length_max(DRIFT_SPEED),
        };
        self.velocity = self.velocity.lerp(wanted, if self.mood == Mood::Diving { 0.2 } else { 0.08 });
        self.at += self.velocity * STEP;

        match self.mood {
            Mood::Lurking if by_fire || distance > reach + 30.0 => self.age = 0.0,
            Mood::Lurking if self.age > PATIENCE => {
                self.turn(Mood::Rearing);
                events.push(Event::Hissed);
            }
            Mood::Rearing if self.age > WARNING => self.turn(Mood::Diving),
            Mood::Diving if by_fire || self.age > ENDURANCE => {
                self.turn(Mood::Fleeing);
                events.push(Event::Scorched(self.at));
            }
            Mood::Diving if distance < BITE_REACH => {
                self.turn(Mood::Fleeing);
                events.push(Event::Bitten);
            }
            Mood::Diving if distance > TERRITORY => self.turn(Mood::Lurking),
            // Only time in the light counts against it.
            Mood::Diving if glare.is_none() => self.age -= STEP,
            Mood::Fleeing if self.age > 1.0 => self.turn(Mood::Lurking),
            _ => {}
        }
    }
}
