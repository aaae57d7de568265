//! Pixels kept on the CPU, with what a renderer must upload to catch up with them.

use glam::UVec2;
use glowkiln_paint::{Picture, PixelRect};

/// Past this many in a frame, one more upload call costs more than the unchanged pixels between two.
const MAX_CHANGED_RECTS: usize = 32;

/// A picture that remembers when and where it changed.
pub struct Stored {
    picture: Picture,
    changed_at: u64,
    /// What changed at `changed_at`.
    changed: Vec<PixelRect>,
    changed_before_at: u64,
}

impl Stored {
    pub(crate) fn new(picture: Picture, clock: u64) -> Self {
        Self { picture, changed_at: clock, changed: Vec::new(), changed_before_at: clock }
    }

    /// The pixels.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Calls `each` with the rectangles that a renderer lacks if the last frame it drew had the clock `since`.
    pub fn changes(&self, since: u64, each: &mut dyn FnMut(PixelRect)) {
        if self.changed_before_at >= since {
            each(PixelRect::at(UVec2::ZERO, self.picture.size()));
        } else if self.changed_at >= since {
            self.changed.iter().copied().for_each(each);
        }
    }

    pub(crate) fn write(&mut self, corner: UVec2, pixels: &Picture, clock: u64) {
        copy_pixels(pixels, &mut self.picture, corner);
        self.mark(PixelRect::at(corner, pixels.size()), clock);
    }

    /// Takes the pixels of `new`, which has the same size.
    pub(crate) fn write_changed_rows(&mut self, new: &Picture, clock: u64) {
        let width = new.width() as usize;
        for (y, new_row) in new.pixels().chunks_exact(width).enumerate() {
            let row = &mut self.picture.pixels_mut()[y * width..][..width];
            if !same_pixels(row, new_row) {
                row.copy_from_slice(new_row);
                self.mark(PixelRect::new(0, y as u32, new.width(), 1), clock);
            }
        }
    }

    fn mark(&mut self, rect: PixelRect, clock: u64) {
        if self.changed_at != clock {
            self.changed_before_at = std::mem::replace(&mut self.changed_at, clock);
            self.changed.clear();
        }
        let full = self.changed.len() >= MAX_CHANGED_RECTS;
        let continues =
            |last: &PixelRect| (last.x, last.width, last.bottom()) == (rect.x, rect.width, rect.y);
        match self.changed.last_mut() {
            Some(last) if full || continues(last) || *last == rect => *last = last.union(rect),
            _ => {
                self.changed.reserve(MAX_CHANGED_RECTS - self.changed.len());
                self.changed.push(rect);
            }
        }
    }
}

/// Compares without an early exit, which vectorises; wasm's `memcmp` goes byte by byte.
pub(crate) fn same_pixels(a: &[glowkiln_paint::Pixel], b: &[glowkiln_paint::Pixel]) -> bool {
    let (a, b): (&[u32], &[u32]) = (bytemuck::cast_slice(a), bytemuck::cast_slice(b));
    a.iter().zip(b).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

/// Copies all of `from` into `to`, where it must fit.
pub(crate) fn copy_pixels(from: &Picture, to: &mut Picture, corner: UVec2) {
    let (width, stride) = (from.width() as usize, to.width() as usize);
    let rows = to.pixels_mut().chunks_exact_mut(stride).skip(corner.y as usize);
    for (row, from_row) in rows.zip(from.pixels().chunks_exact(width)) {
        row[corner.x as usize..][..width].copy_from_slice(from_row);
    }
}
