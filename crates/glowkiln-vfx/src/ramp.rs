//! A palette spread into a table, so that a tone becomes a colour in one look-up.

use glowkiln_paint::Color;
use wide::f32x4;

/// Enough that neighbouring entries differ by about one level in a palette of five colours.
pub(crate) const RAMP_STEPS: usize = 1024;

/// Premultiplied colours from the palette's first to its last.
#[derive(Clone)]
pub(crate) struct Ramp(Box<[f32x4; RAMP_STEPS]>);

impl Ramp {
    pub fn new(palette: &[Color]) -> Self {
        let last = palette.len() - 1;
        let stops: Vec<f32x4> = palette.iter().map(|&color| premultiplied(color)).collect();
        Self(Box::new(std::array::from_fn(|step| {
            let place = (step * last) as f32 / (RAMP_STEPS - 1) as f32;
            let stop = place as usize;
            stops[stop] + (stops[(stop + 1).min(last)] - stops[stop]) * (place - stop as f32)
        })))
    }

    #[inline(always)]
    pub fn color(&self, step: u32) -> f32x4 {
        self.0[step as usize % RAMP_STEPS]
    }
}

/// Red, green, blue and alpha, each from 0 to 1.
pub(crate) fn premultiplied(Color { r, g, b, a }: Color) -> f32x4 {
    f32x4::from_array([r, g, b, 255].map(f32::from)) * (f32::from(a) / 255.0) / 255.0
}
