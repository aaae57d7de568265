//! Blending a row of source pixels into a row of the target.

use glowkiln_draw::frame::Blending;
use glowkiln_paint::rows::{Four, by_fours};
use glowkiln_paint::{Color, Pixel};

/// Rows are worked on in these. The last is filled up with clear pixels, which no blend shows.
pub(crate) type Group = [Pixel; 4];

/// Where a row goes: from the first of `pixels` on, and again `stride` further on until there are `rows`.
pub(crate) struct Rows<'a> {
    pub pixels: &'a mut [Pixel],
    pub stride: usize,
    pub rows: usize,
}

#[inline(always)]
pub(crate) fn blend(target: Rows<'_>, source: &[Group], blending: Blending, additive: bool) {
    const COLOR_ALONE: Group = [Pixel { a: 0, ..Pixel::white(255) }; 4];
    match blending {
        Blending::Over if additive => {
            target.mix(source, false, |source, below| source.times(Four::new(COLOR_ALONE)).plus(below));
        }
        Blending::Over => target.mix(source, true, Four::over),
        Blending::Add => target.mix(source, false, Four::plus),
        Blending::Erase => target.mix(source, true, |source, below| below.times(source.alpha().inverse())),
        Blending::Multiply | Blending::MultiplyOpaque => target.mix(source, false, |source, below| {
            source.times_plus(below.plus(below.alpha().inverse()), below, source.alpha().inverse())
        }),
    }
}

impl Rows<'_> {
    /// `opaque_hides` says that what lies under an opaque pixel makes no difference.
    #[inline(never)]
    fn mix(self, source: &[Group], opaque_hides: bool, mix: impl Fn(Four, Four) -> Four) {
        let Self { pixels, stride, mut rows } = self;
        // The last rows' clear pixels may lie past the picture's end.
        while rows == 1 || rows > 0 && (rows - 1) * stride + 4 * source.len() > pixels.len() {
            let (whole, rest) = pixels[(rows - 1) * stride..].as_chunks_mut();
            for (below, &source) in whole.iter_mut().zip(source) {
                *below = mix(Four::new(source), Four::new(*below)).pixels();
            }
            if let Some(&last) = source.get(whole.len()) {
                by_fours(rest, |below, _| mix(Four::new(last), Four::new(below)).pixels());
            }
            rows -= 1;
        }
        if rows == 0 {
            return;
        }
        let (bits, mut first) = (bytemuck::cast::<Group, u128>, 0);
        for same in source.chunk_by(|&a, &b| bits(a) == bits(b)) {
            let (source, is_opaque) = (Four::new(same[0]), same[0].iter().all(|pixel| pixel.a == 255));
            let shown = if bits(same[0]) == 0 { 0 } else { rows };
            for start in (0..shown).map(|row| first + row * stride) {
                let groups = pixels[start..].as_chunks_mut().0.iter_mut().take(same.len());
                if is_opaque && opaque_hides {
                    groups.for_each(|below| *below = mix(source, source).pixels());
                } else {
                    groups.for_each(|below| *below = mix(source, Four::new(*below)).pixels());
                }
            }
            first += 4 * same.len();
        }
    }
}

pub(crate) fn tint(row: &mut [Group], tint: Color) {
    let tint = Four::new([tint.premultiplied(); 4]);
    row.iter_mut().for_each(|group| *group = Four::new(*group).times(tint).pixels());
}

#[inline(always)]
pub(crate) fn add(a: Pixel, b: Pixel) -> Pixel {
    let (a, b): ([u8; 4], [u8; 4]) = (bytemuck::cast(a), bytemuck::cast(b));
    bytemuck::cast::<[u8; 4], Pixel>(std::array::from_fn(|channel| a[channel].saturating_add(b[channel])))
}
