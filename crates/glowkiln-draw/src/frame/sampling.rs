//! Reading pictures between their pixels as a GPU does, for the software renderer and effects' CPU twins.

use glam::{IVec2, Vec2};
use glowkiln_paint::rows::whole_bits;
use glowkiln_paint::{Picture, Pixel};
use wide::{f32x4, i32x4, u16x8};

/// A pixel with 16 bits for each channel, so that one multiplication weighs all four.
#[inline(always)]
fn spread(pixel: Pixel) -> u64 {
    let word = u64::from(bytemuck::cast::<Pixel, u32>(pixel));
    (word | word << 24) & 0x00ff_00ff_00ff_00ff
}

#[inline(always)]
fn mix(a: u64, b: u64, weight: u64) -> u64 {
    ((a * (256 - weight) + b * weight + 0x0080_0080_0080_0080) >> 8) & 0x00ff_00ff_00ff_00ff
}

/// Blends the top left, top right, bottom left and bottom right pixels; `weights` run from 0 to 256.
#[inline(always)]
pub fn mix_four(corners: [Pixel; 4], weights: IVec2) -> Pixel {
    let [a, b, c, d] = corners;
    let (across, down) = (weights.x as u64, weights.y as u64);
    let mixed = mix(mix(spread(a), spread(b), across), mix(spread(c), spread(d), across), down);
    bytemuck::cast((mixed | mixed >> 24) as u32)
}

/// The pixel up and to the left of `at`, and the weights of its neighbours for [`mix_four`].
#[inline(always)]
pub fn neighbours(at: Vec2) -> (IVec2, IVec2) {
    let fixed = (at * 256.0 - 127.5).floor().as_ivec2();
    (fixed >> 8, fixed & 255)
}

/// The colour at `at`, in pixels, with the picture's edges going on for ever.
#[inline(always)]
pub fn sample(picture: &Picture, at: Vec2) -> Pixel {
    sample_within(picture, at, IVec2::ZERO, picture.size().as_ivec2() - 1)
}

/// Like [`sample`], reading only the pixels from `first` to `last`.
#[inline(always)]
pub fn sample_within(picture: &Picture, at: Vec2, first: IVec2, last: IVec2) -> Pixel {
    let (corner, weights) = neighbours(at);
    let (near, far) = (corner.max(first).min(last), (corner + 1).max(first).min(last));
    let (pixels, width) = (picture.pixels(), picture.width() as i32);
    let read = |x: i32, y: i32| pixels[(y * width + x) as usize];
    mix_four([read(near.x, near.y), read(far.x, near.y), read(near.x, far.y), read(far.x, far.y)], weights)
}

/// Sets every pixel of `picture` to `color_at(its centre, its index)`.
#[inline(always)]
pub fn shade(picture: &mut Picture, mut color_at: impl FnMut(Vec2, usize) -> Pixel) {
    let width = picture.width() as usize;
    for (y, row) in picture.pixels_mut().chunks_exact_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = color_at(Vec2::new(x as f32, y as f32) + 0.5, y * width + x);
        }
    }
}

/// A pixel's channels from 0 to 255, to compute with.
#[inline(always)]
pub fn channels(pixel: Pixel) -> glam::Vec4 {
    let words = u16x8::from_u8x16_low(bytemuck::cast([pixel; 4])).interleave_low(u16x8::ZERO);
    bytemuck::cast(bytemuck::cast::<_, i32x4>(words).round_float())
}

/// The pixel nearest to channels from 0 to 255.
#[inline(always)]
pub fn from_channels(channels: glam::Vec4) -> Pixel {
    let channels = bytemuck::cast::<_, f32x4>(channels) + 0.5;
    // NaN becomes 0.
    let bytes: [u8; 16] =
        whole_bits((channels & channels.simd_gt(f32x4::ZERO)).fast_min(f32x4::splat(255.0)).floor());
    Pixel { r: bytes[0], g: bytes[4], b: bytes[8], a: bytes[12] }
}
