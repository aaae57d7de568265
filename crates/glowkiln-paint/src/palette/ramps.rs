//! Working out each ink's darker and lighter neighbour from the colours alone.

use glam::{Vec3, Vec3Swizzles};

use super::oklab::oklab;
use crate::Color;

/// Inks closer than this in lightness are other hues of one shade, not steps.
const LEAST_STEP: f32 = 0.035;
/// A change of hue breaks a ramp far sooner than a long step does.
const HUE_WEIGHT: f32 = 2.5;
const CHROMA_WEIGHT: f32 = 0.8;
const STEP_WEIGHT: f32 = 0.5;

pub(super) fn derive(colors: &[Color]) -> Vec<[u8; 2]> {
    let labs: Vec<Vec3> = colors.iter().map(|&color| oklab(color)).collect();
    let neighbour = |ink: u8, from: Vec3, way: f32| {
        let steps = (0..=u8::MAX).zip(&labs).filter(|(_, to)| (to.x - from.x) * way >= LEAST_STEP);
        steps
            .map(|(other, &to)| (other, cost(from, to)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(ink, |best| best.0)
    };
    (0..=u8::MAX).zip(&labs).map(|(ink, &lab)| [-1.0, 1.0].map(|way| neighbour(ink, lab, way))).collect()
}

fn cost(from: Vec3, to: Vec3) -> f32 {
    let chroma = to.yz().length() - from.yz().length();
    let hue_squared = (to.yz().distance_squared(from.yz()) - chroma * chroma).max(0.0);
    // Ramps lose their colour toward black and white, but a grey that gains one has left its ramp.
    let chroma = chroma
        * if chroma > 0.0 { HUE_WEIGHT * (1.0 - 8.0 * from.yz().length()).max(0.25) } else { CHROMA_WEIGHT };
    (STEP_WEIGHT * (to.x - from.x)) * (STEP_WEIGHT * (to.x - from.x))
        + chroma * chroma
        + HUE_WEIGHT * HUE_WEIGHT * hue_squared
}
