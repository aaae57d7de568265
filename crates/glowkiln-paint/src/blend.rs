//! The ways in which one picture's pixels mix with another's.

use bytemuck::cast;
use glam::Vec3;
use wide::{f32x4, i32x4, u32x4};

use crate::Pixel;
use crate::rows::{Four, mix_rows, over_row, whole_bits};

/// How a source mixes with what is below it, as Canvas 2D's `globalCompositeOperation` defines it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlendMode {
    /// Neither.
    Clear,
    /// The source alone: Canvas 2D's `copy`.
    Source,
    /// What is below alone.
    Destination,
    /// The source over what is below.
    #[default]
    SourceOver,
    /// The source behind what is below.
    DestinationOver,
    /// The source, only where something is below.
    SourceIn,
    /// What is below, only where the source is.
    DestinationIn,
    /// The source, only where nothing is below.
    SourceOut,
    /// What is below, with the source cut out of it.
    DestinationOut,
    /// The source over what is below, and kept within it.
    SourceAtop,
    /// What is below over the source, and kept within it.
    DestinationAtop,
    /// Each where the other is not.
    Xor,
    /// The sum: Canvas 2D's `lighter`.
    Plus,
    /// The product of every channel, alpha too.
    Modulate,
    /// The product of the colours, which darkens.
    Multiply,
    /// The opposite of multiplying, which lightens.
    Screen,
    /// Multiplies where what is below is dark, and screens where it is light.
    Overlay,
    /// The lesser of each channel.
    Darken,
    /// The greater of each channel.
    Lighten,
    /// Brightens what is below, by as much as the source is light.
    ColorDodge,
    /// Darkens what is below, by as much as the source is dark.
    ColorBurn,
    /// Multiplies where the source is dark, and screens where it is light.
    HardLight,
    /// A gentler [`HardLight`](Self::HardLight).
    SoftLight,
    /// How far apart each channel is.
    Difference,
    /// A gentler [`Difference`](Self::Difference).
    Exclusion,
    /// What is below, with the source's hue.
    Hue,
    /// What is below, with the source's saturation.
    Saturation,
    /// What is below, with the source's hue and saturation.
    Color,
    /// What is below, with the source's luminosity.
    Luminosity,
}

/// The red, green and blue of four pixels, from 0 to 1.
type Colors = [f32x4; 3];

impl BlendMode {
    /// The colour that a mode from [`Multiply`](Self::Multiply) on makes of two opaque ones, with channels from 0
    /// to 1. The modes before it mix no colours, and give `source`.
    pub fn mix(self, below: Vec3, source: Vec3) -> Vec3 {
        let [below, source] = [below, source].map(|color| color.to_array().map(f32x4::splat));
        Vec3::from(self.mix_colors(below, source).map(|channel| channel.to_array()[0]))
    }

    /// Blends `source` into the start of `row`.
    pub(crate) fn blend_row(self, row: &mut [Pixel], source: &[Pixel]) {
        let (inside, outside) = (Four::alpha, |pixels: Four| pixels.alpha().inverse());
        match self {
            Self::Clear => mix_rows(row, source, |_, _| Four::new([Pixel::CLEAR; 4])),
            Self::Source => mix_rows(row, source, |source, _| source),
            Self::Destination => {}
            Self::SourceOver => over_row(row, source),
            Self::DestinationOver => mix_rows(row, source, |source, below| below.over(source)),
            Self::SourceIn => mix_rows(row, source, |source, below| source.times(inside(below))),
            Self::DestinationIn => mix_rows(row, source, |source, below| below.times(inside(source))),
            Self::SourceOut => mix_rows(row, source, |source, below| source.times(outside(below))),
            Self::DestinationOut => mix_rows(row, source, |source, below| below.times(outside(source))),
            Self::SourceAtop => {
                mix_rows(row, source, |source, below| {
                    source.times_plus(inside(below), below, outside(source))
                });
            }
            Self::DestinationAtop => {
                mix_rows(row, source, |source, below| {
                    source.times_plus(outside(below), below, inside(source))
                });
            }
            Self::Xor => {
                mix_rows(row, source, |source, below| {
                    source.times_plus(outside(below), below, outside(source))
                });
            }
            Self::Plus => mix_rows(row, source, Four::plus),
            Self::Modulate => mix_rows(row, source, Four::times),
            Self::Multiply => mix_rows(row, source, Four::multiplied),
            Self::Screen => mix_rows(row, source, |source, below| source.plus(below.times(source.inverse()))),
            _ => mix_rows(row, source, |source, below| self.blend_floats(source, below)),
        }
    }

    fn blend_floats(self, source: Four, below: Four) -> Four {
        let ((source, source_alpha), (below, below_alpha)) = (straight(source), straight(below));
        let (mixed, both) = (self.mix_colors(below, source), source_alpha * below_alpha);
        let byte = |level: f32x4| whole_bits::<_, u32x4>(level * 255.0) & u32x4::splat(255);
        let channel = |index: usize| {
            byte(
                source[index] * (source_alpha - both)
                    + below[index] * (below_alpha - both)
                    + mixed[index] * both,
            )
        };
        let alpha = byte(source_alpha + below_alpha - both);
        Four::new(cast(channel(0) | channel(1) << 8 | channel(2) << 16 | alpha << 24))
    }

    #[inline]
    fn mix_colors(self, below: Colors, source: Colors) -> Colors {
        match self {
            Self::Multiply => each(below, source, |below, source| below * source),
            Self::Screen => each(below, source, |below, source| below + source - below * source),
            Self::Overlay => each(source, below, hard_light),
            Self::Darken => each(below, source, f32x4::fast_min),
            Self::Lighten => each(below, source, f32x4::fast_max),
            Self::ColorDodge => each(below, source, |below, source| ratio(below, 1.0 - source)),
            Self::ColorBurn => each(below, source, |below, source| 1.0 - ratio(1.0 - below, source)),
            Self::HardLight => each(below, source, hard_light),
            Self::SoftLight => each(below, source, soft_light),
            Self::Difference => each(below, source, |below, source| (below - source).abs()),
            Self::Exclusion => each(below, source, |below, source| below + source - 2.0 * below * source),
            Self::Hue => with_luminosity(with_saturation(source, below), below),
            Self::Saturation => with_luminosity(with_saturation(below, source), below),
            Self::Color => with_luminosity(source, below),
            Self::Luminosity => with_luminosity(below, source),
            _ => source,
        }
    }
}

/// The colours with straight alpha, and that alpha.
#[inline(always)]
fn straight(pixels: Four) -> (Colors, f32x4) {
    let bits: i32x4 = cast(pixels.pixels());
    let channel = |shift: u32| f32x4::from_i32x4(bits >> shift & i32x4::splat(255));
    let alpha = channel(24);
    ([ratio(channel(0), alpha), ratio(channel(8), alpha), ratio(channel(16), alpha)], alpha / 255.0)
}

#[inline(always)]
fn each(a: Colors, b: Colors, mix: impl Fn(f32x4, f32x4) -> f32x4) -> Colors {
    [mix(a[0], b[0]), mix(a[1], b[1]), mix(a[2], b[2])]
}

/// From 0 to 1, even where `by` is 0.
#[inline(always)]
fn ratio(value: f32x4, by: f32x4) -> f32x4 {
    ((value / by) & value.simd_gt(0.0)).fast_min(f32x4::ONE)
}

#[inline(always)]
fn hard_light(below: f32x4, source: f32x4) -> f32x4 {
    source.simd_lt(0.5).select(2.0 * below * source, 1.0 - 2.0 * (1.0 - below) * (1.0 - source))
}

#[inline(always)]
fn soft_light(below: f32x4, source: f32x4) -> f32x4 {
    let lifted = below.simd_le(0.25).select(((16.0 * below - 12.0) * below + 4.0) * below, below.sqrt());
    below + (2.0 * source - 1.0) * source.simd_le(0.5).select(below * (1.0 - below), lifted - below)
}

fn least_and_most([r, g, b]: Colors) -> (f32x4, f32x4) {
    (r.fast_min(g).fast_min(b), r.fast_max(g).fast_max(b))
}

fn with_saturation(colors: Colors, from: Colors) -> Colors {
    let ((least, most), (from_least, from_most)) = (least_and_most(colors), least_and_most(from));
    colors.map(|channel| ratio(channel - least, most - least) * (from_most - from_least))
}

fn with_luminosity(colors: Colors, from: Colors) -> Colors {
    let luminosity = |[r, g, b]: Colors| 0.3 * r + 0.59 * g + 0.11 * b;
    let (light, own) = (luminosity(from), luminosity(colors));
    let (least, most) = least_and_most(colors);
    // The tone shrinks until every channel fits.
    let fit = ratio(light, (own - least).abs()).fast_min(ratio(1.0 - light, (most - own).abs()));
    colors.map(|channel| light + (channel - own) * fit)
}
