//! Blending a row of source pixels into a row of the target.

use glowkiln_draw::frame::Blending;
use glowkiln_draw::frame::sampling::{channels, from_channels};
use glowkiln_paint::Pixel;

pub(crate) fn blend(target: &mut [Pixel], source: &[Pixel], blending: Blending, additive: bool) {
    match blending {
        Blending::Over if additive => {
            each(target, source, |source, below| add(Pixel { a: 0, ..source }, below))
        }
        Blending::Over => each(target, source, Pixel::over),
        Blending::Add => each(target, source, add),
        Blending::Erase => each(target, source, |source, below| below.faded(255 - source.a)),
        Blending::Multiply | Blending::MultiplyOpaque => each(target, source, |source, below| {
            let (source, below) = (channels(source), channels(below));
            from_channels((source * (below + 255.0 - below.w) + below * (255.0 - source.w)) / 255.0)
        }),
    }
}

#[inline(always)]
fn each(target: &mut [Pixel], source: &[Pixel], mix: impl Fn(Pixel, Pixel) -> Pixel) {
    target.iter_mut().zip(source).for_each(|(below, &source)| *below = mix(source, *below));
}

#[inline(always)]
pub(crate) fn add(a: Pixel, b: Pixel) -> Pixel {
    let (a, b): ([u8; 4], [u8; 4]) = (bytemuck::cast(a), bytemuck::cast(b));
    bytemuck::cast::<[u8; 4], Pixel>(std::array::from_fn(|channel| a[channel].saturating_add(b[channel])))
}
