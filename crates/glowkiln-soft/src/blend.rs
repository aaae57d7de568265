//! Blending a row of source pixels into a row of the target.

use glowkiln_draw::frame::Blending;
use glowkiln_draw::frame::rows::{Four, by_fours, group};
use glowkiln_paint::{Color, Pixel};

pub(crate) fn blend(target: &mut [Pixel], source: &[Pixel], blending: Blending, additive: bool) {
    let kept = Four::new(
        [Pixel { a: if additive && blending == Blending::Over { 0 } else { 255 }, ..Pixel::white(255) }; 4],
    );
    by_fours(&mut target[..source.len()], |below, index| {
        let (source, below) = (Four::new(group(source, index)), Four::new(below));
        let mixed = match blending {
            Blending::Over if !additive => source.over(below),
            Blending::Over | Blending::Add => source.times(kept).plus(below),
            Blending::Erase => below.times(source.alpha().inverse()),
            Blending::Multiply | Blending::MultiplyOpaque => {
                source.times_plus(below.plus(below.alpha().inverse()), below, source.alpha().inverse())
            }
        };
        mixed.pixels()
    });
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
