//! Blending a row of source pixels into a row of the target.

use bytemuck::cast;
use glowkiln_draw::frame::Blending;
use glowkiln_paint::rows::{Four, by_fours, is_opaque, over_row};
use glowkiln_paint::{Color, Pixel};

/// Rows are worked on in these. The last is filled up with clear pixels, which no blend shows.
pub(crate) type Group = [Pixel; 4];

/// In groups. A wide picture is mostly opaque or clear; in a narrow one, finding out costs more than it saves.
const WIDE_ROW: usize = 16;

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
            target.mix::<false>(source, |source, below| source.times(Four::new(COLOR_ALONE)).plus(below));
        }
        Blending::Over => target.mix::<true>(source, Four::over),
        Blending::Add => target.mix::<false>(source, Four::plus),
        Blending::Erase => target.mix::<false>(source, |source, below| below.times(source.alpha().inverse())),
        Blending::Multiply | Blending::MultiplyOpaque => target.mix::<false>(source, Four::multiplied),
    }
}

impl Rows<'_> {
    /// `IS_OVER` says that `mix` is source-over, under which opaque and clear pixels need no arithmetic.
    #[inline(never)]
    fn mix<const IS_OVER: bool>(self, source: &[Group], mix: impl Fn(Four, Four) -> Four) {
        let Self { pixels, stride, mut rows } = self;
        let mix = |source: Group, below: Group| mix(Four::new(source), Four::new(below)).pixels();
        // The last rows' clear pixels may lie past the picture's end.
        while rows == 1 || rows > 0 && (rows - 1) * stride + 4 * source.len() > pixels.len() {
            rows -= 1;
            let row = &mut pixels[rows * stride..];
            if IS_OVER && source.len() >= WIDE_ROW {
                over_row(row, source.as_flattened());
                continue;
            }
            let (whole, rest) = row.as_chunks_mut();
            whole.iter_mut().zip(source).for_each(|(below, &source)| *below = mix(source, *below));
            if let Some(&last) = source.get(whole.len()) {
                by_fours(rest, |below, _| mix(last, below));
            }
        }
        if rows == 0 {
            return;
        }
        let (bits, mut first) = (cast::<Group, u128>, 0);
        for same in source.chunk_by(|&a, &b| bits(a) == bits(b)) {
            let (source, shown) = (same[0], if bits(same[0]) == 0 { 0 } else { rows });
            for start in (0..shown).map(|row| first + row * stride) {
                let groups = pixels[start..].as_chunks_mut().0.iter_mut().take(same.len());
                if IS_OVER && is_opaque(source) {
                    groups.for_each(|below| *below = source);
                } else {
                    groups.for_each(|below| *below = mix(source, *below));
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
