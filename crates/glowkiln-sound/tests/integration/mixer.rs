//! Which voices play.

use std::collections::BTreeMap;

use glowkiln_sound::*;

/// A mixer and a device that keeps each voice's latest gain.
#[derive(Default)]
struct Desk {
    mixer: Mixer,
    voices: BTreeMap<u32, (Playback, f32)>,
    now: f64,
}

impl Desk {
    fn sound(&mut self, seconds: f32) -> Sound {
        let sound = self.mixer.reserve();
        self.mixer.loaded(sound, seconds);
        sound
    }

    /// Mixes after `seconds`, and gives what can be heard, oldest first.
    fn after(&mut self, seconds: f64) -> Vec<(Sound, f32)> {
        self.now += seconds;
        self.mixer.mix(Some(self.now), &mut |command| match command {
            Command::Start { voice, playback, gain } => {
                assert!(self.voices.insert(voice, (playback, gain)).is_none())
            }
            Command::Fade { voice, gain, .. } => self.voices.get_mut(&voice).unwrap().1 = gain,
            Command::End { voice } => assert!(self.voices.remove(&voice).is_some()),
        });
        self.voices
            .values()
            .filter(|(_, gain)| *gain > 0.0)
            .map(|(playback, gain)| (playback.sound, *gain))
            .collect()
    }
}

#[test]
fn a_hundred_hits_in_one_frame_are_the_loudest_one() {
    let mut desk = Desk::default();
    let hit = desk.sound(1.0);
    for count in 0..100 {
        desk.mixer.play(hit).volume(if count == 40 { 0.75 } else { 0.5 });
    }
    assert_eq!(desk.after(0.0), [(hit, 0.75)]);
    desk.mixer.play(hit);
    assert_eq!(desk.after(0.008).len(), 1, "nor does the next frame of a 120 Hz screen double it");
}

#[test]
fn voices_are_capped_without_cutting_music_or_a_rare_sound_and_all_are_let_go() {
    let mut desk = Desk::default();
    let (music, fanfare) = (desk.sound(1.0), desk.sound(10.0));
    let shots = [(); 10].map(|()| desk.sound(10.0));
    desk.mixer.play_music(music);
    desk.mixer.play(fanfare);
    for frame in 0..100 {
        shots.iter().take(1 + frame / 5).for_each(|&shot| drop(desk.mixer.play(shot)));
        let heard = desk.after(0.05);
        assert_eq!(heard[..2], [(music, 1.0), (fanfare, 1.0)]);
        assert!(heard.iter().filter(|(sound, _)| *sound == shots[0]).count() <= MAX_VOICES_PER_SOUND);
        assert!(heard.len() <= MAX_VOICES + 1 && (frame < 99 || heard.len() == MAX_VOICES + 1));
    }
    desk.mixer.stop_music();
    desk.after(0.0);
    desk.after(11.0);
    assert!(desk.voices.is_empty() && desk.mixer.is_idle());
}

#[test]
fn while_locked_or_loading_effects_are_dropped_and_music_waits() {
    let mut desk = Desk::default();
    let (shot, music) = (desk.sound(1.0), desk.mixer.reserve());
    desk.mixer.play(shot);
    desk.mixer.play_music(music);
    desk.mixer.mix(None, &mut |command| panic!("{command:?} while locked"));
    assert_eq!(desk.after(0.0), []);
    desk.mixer.loaded(music, 8.0);
    assert_eq!(desk.after(0.0), [(music, 1.0)]);
}

#[test]
fn new_music_replaces_the_old_and_the_same_music_plays_on() {
    let mut desk = Desk::default();
    let (title, battle) = (desk.sound(8.0), desk.sound(8.0));
    for (music, voices) in [(title, 1), (title, 1), (battle, 2), (title, 3)] {
        desk.mixer.play_music(music);
        assert_eq!((desk.after(0.1), desk.voices.len()), (vec![(music, 1.0)], voices));
    }
}

#[test]
fn group_volumes_multiply_and_reach_voices_that_are_playing() {
    let mut desk = Desk::default();
    let (music, shot, speech) = (desk.sound(8.0), desk.sound(8.0), desk.sound(8.0));
    desk.mixer.play_music(music);
    desk.mixer.play(shot);
    desk.mixer.play(speech).group(Group::named("speech"));
    desk.after(0.0);
    desk.mixer.set_volume(Group::MUSIC, 0.5);
    desk.mixer.set_volume(Group::EFFECTS, 0.0);
    desk.mixer.set_volume(Group::ALL, 0.5);
    assert_eq!(desk.after(0.1), [(music, 0.0625), (speech, 0.25)]);
}

#[test]
fn a_loop_follows_its_volume_and_ends_at_zero_or_when_freed() {
    let mut desk = Desk::default();
    let waterfall = desk.sound(1.0);
    for volume in [0.25, 0.5, 0.0, 1.0] {
        desk.mixer.play(waterfall).looped().volume(volume);
        assert_eq!(desk.after(5.0), Vec::from_iter((volume > 0.0).then_some((waterfall, volume))));
    }
    desk.mixer.free(waterfall);
    desk.mixer.play(waterfall).looped();
    assert_eq!(desk.after(0.1), []);
}

#[test]
fn varied_pitch_stays_in_range_and_bad_numbers_never_reach_the_device() {
    let mut desk = Desk::default();
    let shot = desk.sound(0.1);
    let mut pitches = [(); 50].map(|()| {
        desk.mixer.play(shot).vary(12.0).pitch(1.0).pan(f32::NAN).volume(f32::INFINITY);
        desk.after(1.0);
        let (playback, gain) = desk.voices.values().next().unwrap();
        assert_eq!((playback.pan, *gain), (0.0, 4.0));
        playback.pitch
    });
    pitches.sort_by(f32::total_cmp);
    assert!((0.5..0.6).contains(&pitches[0]) && (1.7..2.0).contains(&pitches[49]), "{pitches:?}");
}
