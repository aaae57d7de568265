//! Limits on synthesis and on what plays at once.

use glowkiln::prelude::*;
use glowkiln::sound::{Command, Mixer};

use super::{HELD, Limit, honoured};

pub const LIMITS: &[Limit] = &[
    Limit::new("sound: seconds", 180, &["180 s"], |seconds| {
        let notes = "x ".repeat(seconds as usize);
        Ok(Music::new(60.0).steps_per_beat(1).track(Synth::KICK, &notes).compose().map(drop)?)
    }),
    Limit::new("sound: seconds of a note", 30, &["30 s"], |seconds| {
        Ok(Synth::new(Wave::Sine, 440.0)
            .attack(5.0)
            .hold(15.0)
            .decay(seconds as f32 - 20.0)
            .compose()
            .map(drop)?)
    }),
    Limit::new("sound: different notes of 9.9 s", 18, &["different notes 180 s"], |notes| {
        tracks(notes, "x", |track| note(9.9).pitch(200.0 + track as f32))
    }),
    Limit::new("sound: tracks of 179 s", 64, &["64 notes"], |count| {
        tracks(count, &"C4:20 ".repeat(9), |_| note(19.9))
    })
    .mib(48),
    Limit::new("voices", 24, HELD, |sounds| all_play(sounds, 1)),
    Limit::new("voices of one sound", 4, HELD, |times| all_play(1, times)),
];

fn note(seconds: f32) -> Synth {
    Synth::new(Wave::Sine, 440.0).attack(0.0).decay(seconds)
}

fn tracks(count: u32, notes: &str, synth: fn(u32) -> Synth) -> Result<()> {
    let music =
        (0..count).fold(Music::new(60.0).steps_per_beat(1), |music, at| music.track(synth(at), notes));
    Ok(music.compose().map(drop)?)
}

/// Starts long sounds a tenth of a second apart, and is honoured if none is cut short.
fn all_play(sounds: u32, times: u32) -> Result<()> {
    let (mut mixer, mut now, mut playing) = (Mixer::default(), 0.0, 0);
    for _ in 0..sounds {
        let sound = mixer.reserve();
        mixer.loaded(sound, 60.0);
        for _ in 0..times {
            mixer.play(sound);
            now += 0.1;
            mixer.mix(Some(now), &mut |command| match command {
                Command::Start { .. } => playing += 1,
                Command::Fade { gain: 0.0, .. } => playing -= 1,
                _ => {}
            });
        }
    }
    honoured(playing == sounds * times)
}
