//! Blending a row of source pixels into a row of the target.

use glowkiln_draw::frame::Blending;
use glowkiln_paint::rows::{Four, by_fours, group};
use glowkiln_paint::{Color, Pixel};

pub(crate) fn blend(target: &mut [Pixel], source: &[Pixel], blending: Blending, additive: bool) {
    const COLOR_ALONE: [Pixel; 4] = [Pixel { a: 0, ..Pixel::white(255) }; 4];
    match blending {
        Blending::Over if additive => {
            each(target, source, |source, below| source.times(Four::new(COLOR_ALONE)).plus(below))
        }
        Blending::Over => each(target, source, Four::over),
        Blending::Add => each(target, source, Four::plus),
        Blending::Erase => each(target, source, |source, below| below.times(source.alpha().inverse())),
        Blending::Multiply | Blending::MultiplyOpaque => each(target, source, |source, below| {
            source.times_plus(below.plus(below.alpha().inverse()), below, source.alpha().inverse())
        }),
    }
}

#[inline(always)]
fn each(target: &mut [Pixel], source: &[Pixel], mix: impl Fn(Four, Four) -> Four) {
    let (whole, rest) = source.as_chunks();
    let (start, end) = target[..source.len()].split_at_mut(4 * whole.len());
    for (below, &source) in start.as_chunks_mut().0.iter_mut().zip(whole) {
        *below = mix(Four::new(source), Four::new(*below)).pixels();
    }
    by_fours(end, |below, _| mix(Four::new(group(rest, 0)), Four::new(below)).pixels());
}

pub(crate) fn tint(row: &mut [Pixel], tint: Color) {
    let tint = Four::new([tint.premultiplied(); 4]);
    by_fours(row, |pixels, _| Four::new(pixels).times(tint).pixels());
}

#[inline(always)]
pub(crate) fn add(a: Pixel, b: Pixel) -> Pixel {
    let (a, b): ([u8; 4], [u8; 4]) = (bytemuck::cast(a), bytemuck::cast(b));
    bytemuck::cast::<[u8; 4], Pixel>(std::array::from_fn(|channel| a[channel].saturating_add(b[channel])))
}
