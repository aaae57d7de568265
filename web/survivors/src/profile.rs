//! What is kept between visits.

use glowkiln::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub best_score: u32,
    pub muted: bool,
}

impl Save for Profile {
    const NAME: &'static str = "profile";
}

impl Profile {
    pub fn load(tick: &mut Tick) -> Self {
        let profile = *tick.saved::<Self>();
        profile.set_volumes(tick);
        profile
    }

    /// Keeps `score` if it is the best so far, and says whether it is.
    pub fn record(&mut self, tick: &mut Tick, score: u32) -> bool {
        let is_record = score > self.best_score;
        if is_record {
            self.best_score = score;
            *tick.saved_mut() = *self;
        }
        is_record
    }

    pub fn toggle_sound(&mut self, tick: &mut Tick) {
        self.muted = !self.muted;
        self.set_volumes(tick);
        *tick.saved_mut() = *self;
    }

    fn set_volumes(self, tick: &mut Tick) {
        tick.mixer().set_volume(Group::ALL, if self.muted { 0.0 } else { 1.0 });
        tick.mixer().set_volume(Group::MUSIC, 0.75);
    }
}
