//! Measurements of samples.

use std::f64::consts::TAU;

use glowkiln_sound::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;

pub fn between(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[(from * RATE) as usize..(to * RATE) as usize]
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn biggest_jump(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |jump, pair| jump.max((pair[1] - pair[0]).abs()))
}

/// Hertz, from the rising zero crossings.
pub fn pitch(samples: &[f32]) -> f32 {
    let rising = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<f32> = rising.map(|(index, pair)| index as f32 + pair[0] / (pair[0] - pair[1])).collect();
    (times.len() - 1) as f32 * RATE / (times[times.len() - 1] - times[0])
}

pub fn cents(heard: f32, expected: f32) -> f32 {
    libm::log2f(heard / expected).abs() * 1200.0
}

/// The amplitude at one frequency, under a Hann window.
pub fn level_at(samples: &[f32], hertz: f32) -> f32 {
    let count = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - libm::cos(TAU * index as f64 / count));
        let (sin, cos) = libm::sincos(TAU * f64::from(hertz / RATE) * index as f64);
        (real, imaginary) = (real + windowed * cos, imaginary + windowed * sin);
    }
    (2.0 * libm::hypot(real, imaginary) / count) as f32
}

/// Roughly what a phone's speaker gives: nothing much below 300 Hz.
pub fn through_a_phone(samples: &[f32]) -> Vec<f32> {
    let mut lows = [0.0; 2];
    let thin = |sample: f32, low: &mut f32| {
        *low += (sample - *low) * (std::f32::consts::TAU * 300.0 / RATE);
        sample - *low
    };
    samples.iter().map(|&sample| lows.iter_mut().fold(sample, thin)).collect()
}
