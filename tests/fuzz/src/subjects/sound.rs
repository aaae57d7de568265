//! Music's notation, and the synthesiser's settings.

use glowkiln::prelude::*;
use glowkiln::sound::Clip;

use crate::dice::one_of;
use crate::stage::digest;
use crate::{Dice, damage};

pub fn notes(dice: &mut Dice) -> Vec<u8> {
    damage::text(dice, include_str!("../../samples/notes.txt"))
}

pub fn compose(file: &[u8]) -> Result<u64> {
    let notes = str::from_utf8(file)?;
    let lead = Synth::new(Wave::Saw, 440.0).decay(0.02).sustained().echo(0.05, 0.2);
    Ok(listen(&Music::new(400.0).track(lead, notes).track(lead.pan(1.0), "x").compose()?))
}

pub fn synth(dice: &mut Dice) -> Result<()> {
    let mut synth = Synth::new(dice.pick(&[Wave::Sine, Wave::Square, Wave::Saw]), 440.0).decay(0.02);
    dice.steps(5, |dice| {
        let [a, b] = [(); 2]
            .map(|()| if dice.chance(0.7) { dice.pick(&[0.0, 1e-40, 0.8, 1.0]) } else { dice.number() });
        let [hertz, other] = [(); 2].map(|()| dice.pick(&[10.0, 900.0, 16_000.0]));
        one_of!(
            dice,
            (a, b, hertz, other),
            [
                synth = synth.pitch(hertz).slide(a * 96.0),
                synth = synth.attack(a / 8.0).hold(b / 8.0).sustained(),
                synth = synth.noise(a).drive(b * 20.0),
                synth = synth.vibrato(a * 96.0, b * 200.0),
                synth = synth.metal(a * 20.0, b * 20.0),
                synth = synth.chorus(a * 24.0).pan(-b),
                synth = synth.low_pass(hertz, other),
                synth = synth.high_pass(hertz).volume(a),
                synth = synth.arpeggio(&[i8::MIN, 0, i8::MAX], a / 8.0),
                synth = synth.echo(a / 8.0, b).delay(b),
            ]
        );
    });
    listen(&synth.compose()?);
    listen(&Music::new(400.0).steps_per_beat(16).track(synth, "Cb0 B#8").compose()?);
    Ok(())
}

fn listen(clip: &Clip) -> u64 {
    let mut heard = 0;
    clip.read(&mut |_, _, samples| {
        assert!(
            samples.iter().all(|sample| sample.abs() <= 1.0),
            "a sample is out of range, or not a number"
        );
        heard =
            digest((heard, samples.iter().fold(0, |sum: u32, sample| sum.wrapping_add(sample.to_bits()))));
    });
    heard
}
