//! What is saved: how far the night has got, and the player's settings.

use glowkiln::prelude::*;
use serde::{Deserialize, Serialize};

/// The stars that lie hidden in all the areas together.
pub const STARS: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How many beacons are alight, which is also the area to play.
    pub beacons: u8,
    /// The Tiled id of the last fire that was lit in that area.
    pub fire: Option<u32>,
    /// A bit for each star that was found, by its `number`.
    pub stars: u32,
    pub seconds: f32,
    /// How often the flame went out.
    pub losses: u32,
}

impl Save for Progress {
    const NAME: &'static str = "progress";
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub muted: bool,
}

impl Save for Settings {
    const NAME: &'static str = "settings";
}

impl Settings {
    pub fn apply(tick: &mut Tick) {
        let volume = if tick.saved::<Self>().muted { 0.0 } else { 1.0 };
        tick.mixer().set_volume(Group::ALL, volume);
    }
}
