//! The settings, which both the title and the pause show.

use glowkiln::prelude::*;

use super::sheet;
use crate::profile::Profile;

/// Says whether the player has finished with them.
pub fn show(ui: &mut Ui, profile: &mut Profile, tick: &mut Tick) -> bool {
    let (mut changed, mut done) = (false, false);
    let dismissed = sheet(ui, tick, 680.0, &mut |ui, _| {
        ui.title("Settings");
        ui.grid(300.0, |ui| {
            for (name, volume) in [("Music", &mut profile.music), ("Effects", &mut profile.effects)] {
                let mut share = *volume as f32 / 100.0;
                changed |= ui.slider(name, &mut share).changed();
                *volume = (share * 100.0).round() as u32;
            }
            let Profile { bloom, shake, damage_numbers, .. } = profile;
            for (name, on) in
                [("Bloom", bloom), ("Shake and buzz", shake), ("Damage numbers", damage_numbers)]
            {
                changed |= ui.toggle(name, on).changed();
            }
        });
        ui.space();
        done = ui.button("Done").primary().clicked();
    });
    if changed {
        profile.store(tick);
    }
    done || dismissed
}
