//! Music from notes.

use glowkiln_sound::*;

use crate::listening::*;

const FLUTE: Synth = Synth::new(Wave::Sine, 1000.0).sustained().decay(0.0);

/// Steps of a quarter of a second.
fn one_track(instrument: Synth, notes: &str) -> Result<Clip, SoundError> {
    Music::new(60.0).track(instrument, notes).compose()
}

#[test]
fn notes_have_their_concert_pitch() {
    let samples = one_track(FLUTE, "A4 C4 F#3 Bb5 | x").unwrap().samples(0);
    for (step, hertz) in [440.0, 261.626, 184.997, 932.328, 1000.0].into_iter().enumerate() {
        let start = step as f32 / 4.0;
        assert!(cents(pitch(between(&samples, start + 0.05, start + 0.24)), hertz) < 1.0, "step {step}");
    }
}

#[test]
fn a_chord_sounds_all_its_notes_for_its_length_and_then_rests() {
    let samples = one_track(FLUTE.volume(0.2), "A4+E5:2 - . -").unwrap().samples(0);
    let held = between(&samples, 0.55, 0.74);
    assert!(level_at(held, 440.0) > 0.18 && level_at(held, 659.26) > 0.18);
    assert_eq!((peak(between(&samples, 0.77, 1.25)), samples.len()), (0.0, 55_125));
}

#[test]
fn a_note_that_rings_past_the_end_goes_on_at_the_start_with_no_click() {
    let samples = one_track(Synth::new(Wave::Sine, 440.0).decay(3.0), ". . . A3").unwrap().samples(0);
    assert!(peak(&samples[..500]) > 0.2);
    let twice = [&samples[..], &samples[..]].concat();
    assert!(biggest_jump(&twice) < 1.5 * peak(&samples) * std::f32::consts::TAU * 220.0 / 44_100.0);
}

#[test]
fn short_tracks_repeat_and_panning_makes_two_channels() {
    let clip =
        Music::new(60.0).track(FLUTE.pan(-1.0), "x .").track(FLUTE.pan(1.0), ".:3 o").compose().unwrap();
    let levels = |channel| {
        let samples = clip.samples(channel);
        [0.0, 0.25, 0.5, 0.75]
            .map(|start| (peak(between(&samples, start + 0.05, start + 0.2)) * 10.0).round())
    };
    assert_eq!((clip.channels(), levels(0), levels(1)), (2, [5.0, 0.0, 5.0, 0.0], [0.0, 0.0, 0.0, 2.0]));
}

#[test]
fn notes_read_alike_however_they_were_saved() {
    let samples = |notes| one_track(FLUTE, notes).unwrap().samples(0);
    assert_eq!(samples("\u{feff}a4\tbb3|\r\n\r\nX .\r\n"), samples("A4 Bb3 x ."));
}

#[test]
fn mistakes_are_named_with_their_place() {
    for word in ["H4", "C", "C#9", "C4:0", "C4:x", "C4+", "é4"] {
        let error = one_track(FLUTE, &format!("C4:2 {word}")).unwrap_err();
        assert_eq!(error, SoundError::Note { track: 1, step: 3, word: word.into() });
    }
    let uneven = Music::new(90.0).track(FLUTE, "C4:16").track(FLUTE, "x . .").compose();
    assert_eq!(uneven.unwrap_err(), SoundError::UnevenTrack { track: 2, steps: 3, longest: 16 });
    assert_eq!(one_track(FLUTE, ". .").unwrap_err(), SoundError::Empty);
    assert_eq!(one_track(FLUTE, "C4:60000").unwrap_err(), SoundError::TooLong);
    assert!(matches!(Music::new(0.0).compose(), Err(SoundError::Parameter { name: "tempo", .. })));
}

#[test]
fn a_draft_gives_the_same_samples_as_a_clip_in_small_pieces() {
    let music = Music::new(60.0).track(FLUTE.volume(1.0).pan(0.5), "A4+C5:2 E5 . C4:4");
    let (clip, mut draft) = (music.clone().compose().unwrap(), music.draft().unwrap());
    let (mut channels, mut pieces) = (vec![vec![f32::NAN; draft.frames()]; draft.channels()], 1);
    while draft.advance(&mut |channel, first, samples| {
        channels[channel][first..][..samples.len()].copy_from_slice(samples)
    }) {
        pieces += 1;
    }
    assert!(channels == [clip.samples(0), clip.samples(1)]);
    assert!((peak(&channels[1]) - 0.95).abs() < 1e-4, "the chord is turned down");
    assert_eq!(
        pieces,
        8 + 12 + 12,
        "the chunks of the notes, then those of both channels, measured and given"
    );
}
